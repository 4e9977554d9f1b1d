"""A seating that a correction has put in question."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import spaced
from wrcdesk.core.players import called
from wrcdesk.core.text import listed
from wrcdesk.games.riichi.rules.rows import Player


class Disagreement(NamedTuple):
    """How the results would seat a round that is seated otherwise."""

    round: str
    groups: Sequence[Sequence[int]]
    """Who would be together: at each table, or in each band of a stage that is seated by bands."""
    seeds: Sequence[int]
    ties: Sequence[Sequence[int]]
    """Both only where the round is seated by seeds, or by ranks and a search."""
    said: tuple[str, ...] = ()
    """In sentences: who would come in, go out, change table or change seed."""

    @property
    def due(self) -> str:
        groups = [*map(sorted, self.groups), self.seeds, *self.ties]
        return " / ".join(spaced(group) for group in groups if group)


def coming_and_going(
    facts: Facts, title: str, now: Collection[int], due: Collection[int]
) -> Iterator[str]:
    coming = [called(facts[Player][player]) for player in due if player not in now]
    going = [called(facts[Player][player]) for player in now if player not in due]
    if coming:
        text = tr("{round}: by the rules {coming} would be in, and {going} out.")
        yield text.format(round=title, coming=listed(coming), going=listed(going) or tr("nobody"))


def changes_of(facts: Facts, now: Mapping[int, object], due: Mapping[int, object]) -> str:
    """“Ada (1 → 2), Ben (2 → 1)”, of those who are in both."""
    moved = (player for player in due if now.get(player, due[player]) != due[player])
    return listed(f"{called(facts[Player][p])} ({now[p]} → {due[p]})" for p in moved)


def lots_to_draw(facts: Facts, title: str, ties: Iterable[Sequence[int]]) -> Iterator[str]:
    for tie in ties:
        text = tr("{round}: {who} are level on everything, so a lot would order them.")
        yield text.format(round=title, who=listed(called(facts[Player][player]) for player in tie))
