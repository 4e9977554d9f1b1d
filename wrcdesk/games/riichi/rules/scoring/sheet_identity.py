"""What tells a score sheet from every other of its event."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from wrcdesk.core.facts import Facts, derived
from wrcdesk.games.riichi.rules.rows import Seating, Voided


@derived
def _replays(facts: Facts) -> Mapping[tuple[str, int, int], int]:
    return Counter(row.key for row in facts[Voided].values())


def _spelt(seating: Seating, replay: int) -> str:
    return ".".join(map(str, (*seating.key, *seating.players, replay)))


def sheet_identity(facts: Facts, seating: Seating) -> str:
    return _spelt(seating, _replays(facts)[seating.key])


def identities_of(facts: Facts, seatings: Iterable[Seating]) -> Iterator[str]:
    """With those of their voided hanchan, and of a replay that was undone."""
    return (_spelt(s, replay) for s in seatings for replay in range(_replays(facts)[s.key] + 2))
