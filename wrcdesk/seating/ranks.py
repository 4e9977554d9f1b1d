"""A Swiss round as its searches see it: players are ranks from 0, and some pairs are faults."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

Table = tuple[int, ...]
"""Four ranks, the best first."""

Faults = Sequence[dict[int, int]]
"""For each rank, what it weighs to meet each other that it should not. A repeat weighs 1."""

FAULT = 1 << 24
"""In ranks of spread: more than a whole round can have."""
ANY_COST = 1 << 100


def weight_of(tables: Iterable[Table], faults: Faults) -> int:
    return sum(faults[p].get(q, 0) for table in tables for p, q in combinations(table, 2))


def spread_of(table: Table) -> int:
    return table[3] - table[0]


def widest_of(tables: Iterable[Table]) -> int:
    return max(map(spread_of, tables))


def cost_of(tables: Sequence[Table], faults: Faults) -> int:
    return FAULT * weight_of(tables, faults) + sum(map(spread_of, tables))


def in_order(players: Sequence[int]) -> list[Table]:
    return [tuple(players[first : first + 4]) for first in range(0, len(players), 4)]


def tables_headed_by(
    a: int, below: Iterable[int], faults: Faults, allowed: int
) -> Iterator[tuple[int, Table]]:
    """By spread, each table of `a` and three `below` whose faults weigh no more than `allowed`,
    after that weight."""
    passed: list[tuple[int, int]] = []
    for d in below:
        if (ends := faults[a].get(d, 0)) > allowed:
            continue
        of_d = faults[d].get
        between = [(p, w) for p, of_a in passed if (w := of_a + of_d(p, 0)) + ends <= allowed]
        for first, (b, of_b) in enumerate(between, start=1):
            three, with_b = ends + of_b, faults[b].get
            for c, of_c in between[first:]:
                if (weight := three + of_c + with_b(c, 0)) <= allowed:
                    yield weight, (a, b, c, d)
        passed.append((d, ends))


def best_of_both(one: Sequence[Table], other: Sequence[Table], faults: Faults) -> list[Table]:
    """Wherever some tables of each seating hold the same players, the cheaper of the two."""
    mine, theirs = ({p: table for table in tables for p in table} for tables in (one, other))
    chosen: list[Table] = []
    while mine:
        ours, others, waiting = [], set[Table](), [mine.popitem()[1]]
        while waiting:
            ours.append(table := waiting.pop())
            for p in table:
                mine.pop(p, None)
            for linked in {theirs[p] for p in table} - others:
                others.add(linked)
                waiting += {mine[p] for p in linked if p in mine} - set(waiting)
        chosen += ours if cost_of(ours, faults) <= cost_of([*others], faults) else others
    return sorted(chosen)
