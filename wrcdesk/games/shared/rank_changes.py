"""What a correction does to the ranking of an event that is already closed."""

from collections.abc import Callable, Iterator, Mapping

from wrcdesk.core.i18n import tr
from wrcdesk.core.text import listed

_MOST_NAMED = 5


def rank_notes(
    before: Mapping[int, int], after: Mapping[int, int], name_of: Callable[[int], str]
) -> Iterator[str]:
    """From each player's rank, the best first."""
    moved = (player for player, rank in after.items() if before.get(player, rank) != rank)
    if who := listed((f"{name_of(p)} {before[p]} → {after[p]}" for p in moved), _MOST_NAMED):
        yield tr("The final ranking changes, so check the prizes: {who}.", who=who)
