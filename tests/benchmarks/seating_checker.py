"""Counts a schedule from first principles. It shares no code with the search."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple


class Marks(NamedTuple):
    """In order of priority, so that the smaller of two is the better."""

    repeats: int
    substitutes: int
    own: int
    own_spread: int
    """The most by which two players of one country differ in own meetings."""
    regional: int
    uneven_winds: int


def marks(field, rounds, regions=None):
    """`field` is each player's country, "" for a substitute. Tables are in the order of winds."""
    for tables in rounds:
        assert sorted(p for table in tables for p in table) == list(range(len(field)))
        assert all(len(table) == 4 for table in tables)
    tables = [table for tables in rounds for table in tables]
    meetings = [pair for table in tables for pair in combinations(sorted(table), 2)]
    own = [(p, q) for p, q in meetings if field[p] and field[p] == field[q]]
    burden = Counter(p for pair in own for p in pair)
    burdens = [[burden[p] for p, c in enumerate(field) if c == country] for country in set(field)]
    winds = Counter((p, wind) for table in tables for wind, p in enumerate(table))
    counts = [[winds[p, wind] for wind in range(4)] for p in range(len(field))]
    return Marks(
        repeats=len(meetings) - len(set(meetings)),
        substitutes=sum(not field[p] and not field[q] for p, q in meetings),
        own=len(own),
        own_spread=max(max(each) - min(each) for each in burdens),
        regional=sum("" != regions[p] == regions[q] for p, q in meetings) if regions else 0,
        uneven_winds=sum(max(each) - min(each) > 1 for each in counts),
    )


def own_bound(field, rounds):
    """Deal each country round the tables like cards, and count the pairs that it makes."""
    tables = len(field) // 4
    sizes = Counter(filter(None, field)).values()
    return rounds * sum(dealt // tables for size in sizes for dealt in range(size))
