"""A Swiss round: opponents who have met least, as near in rank as can be."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, permutations

from wrcdesk.seating.aims import GRAVE
from wrcdesk.seating.dice import Dice
from wrcdesk.seating.members import Member, Round
from wrcdesk.seating.nearness import nearest_tables
from wrcdesk.seating.numbering import around_pins
from wrcdesk.seating.progress import report
from wrcdesk.seating.ranks import Faults

Tables = Iterable[Sequence[int]]


def swiss_round(ranked: Sequence[Member], history: Tables, latest: Tables, seed: str) -> Round:
    """Tables of players' numbers, by best rank but for pins. `ranked` has the best first, and
    `latest` are those of `history` that were the round before.

    After the aims down to repeats, the widest table's spread is the least, and then the sum of
    all. A table's spread is its worst rank minus its best.
    """
    if len(ranked) % 4:
        raise ValueError(f"{len(ranked)} players do not fill tables of four")
    report(0)
    tables = nearest_tables(_faults(ranked, history, latest), Dice(seed))
    report(1)
    pins = {member.number: member.pinned for member in ranked if member.pinned}
    return around_pins([[ranked[p].number for p in table] for table in tables], pins)


def _faults(ranked: Sequence[Member], history: Tables, latest: Tables) -> Faults:
    """A meeting weighs as many repeats as the pair has met. Straight after their last, it weighs
    as many more as any pair has met, and so more than every other meeting."""
    rank = {member.number: p for p, member in enumerate(ranked)}
    faults: list[dict[int, int]] = [{} for _ in ranked]

    def add(tables: Tables, weight: int) -> None:
        for table in tables:
            for p, q in permutations([rank[number] for number in table if number in rank], 2):
                faults[p][q] = faults[p].get(q, 0) + weight

    add(history, 1)
    add(latest, max((max(row.values()) for row in faults if row), default=0))
    if ranked and all(len(row) == len(ranked) - 1 for row in faults):
        # What every seating pays alike only hides the tables that are as good as can be.
        least = min(min(row.values()) for row in faults)
        faults = [{q: weight - least for q, weight in row.items()} for row in faults]
    for p, q in set(_not_to_meet(ranked, rank)):
        weight = GRAVE.of_meeting(ranked[p], ranked[q]) // GRAVE.repeat
        faults[p][q] = faults[q][p] = faults[p].get(q, 0) + weight
    return faults


def _not_to_meet(ranked: Sequence[Member], rank: Mapping[int, int]) -> Iterator[tuple[int, int]]:
    alike: dict[Hashable, list[int]] = defaultdict(list)
    for p, member in enumerate(ranked):
        yield from ((min(p, rank[n]), max(p, rank[n])) for n in member.apart if n in rank)
        for label in enumerate((member.team, member.substitute, bool(member.pinned))):
            if label[1]:
                alike[label].append(p)
    for each in alike.values():
        yield from combinations(each, 2)
