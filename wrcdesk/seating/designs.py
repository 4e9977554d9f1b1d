"""Rounds without a repeat, from algebra. Places are numbered from 0, slot after slot."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, islice, permutations, product

from wrcdesk.seating.dice import Dice
from wrcdesk.seating.members import Round
from wrcdesk.seating.rotation import rotation_repeats

# By tables: a group, as its moduli, and a base round whose shifts through the group repeat no
# pair. Found by tests/benchmarks/seating_starters.py.
STARTERS: dict[int, tuple[tuple[int, ...], str]] = {
    6: ((7,), "21 0 7 20 22 1 9 19 23 2 12 16 14 5 15 17 13 10 11 18 8 3 4 6"),
    7: ((3, 3), "27 3 14 21 9 16 20 25 15 4 5 10 12 13 18 24 26 2 7 19 6 0 22 23 11 1 8 17"),
    8: (
        (3, 3),
        "27 8 9 21 28 3 14 20 29 0 10 19 30 6 11 24 31 7 16 18 22 12 23 25 15 1 13 17 5 2 4 26",
    ),
    9: (
        (10,),
        "30 6 18 25 31 7 13 24 32 5 14 28 33 3 11 21 34 4 17 26 35 2 12 27 23 "
        "9 20 29 8 0 1 15 19 10 16 22",
    ),
    10: (
        (11,),
        "33 9 20 25 34 0 18 28 35 5 13 31 36 6 12 26 37 10 11 24 38 "
        "4 14 22 39 1 17 23 8 27 29 32 3 2 7 16 15 19 21 30",
    ),
}
_BETTER_THAN_CYCLIC = {4: (2, 2), 8: (2, 2, 2), 9: (3, 3), 12: (2, 6), 16: (2, 2, 2, 2)}
_ATTEMPTS = 200
_EVEN_ATTEMPTS, _ROWS_TRIED = 12, 120

Row = tuple[int, ...]
"""How far each slot has moved in a round."""


def design(tables: int, rounds: int, strangers: int = 0) -> list[Round]:
    """As many of these rounds as it can give, with room for some `strangers` who are not to meet.
    Slots, which never meet, are kept if possible."""
    # A cyclic group of even order has no complete mapping, which costs it a round.
    most_with_slots = tables - (tables % 2 == 0 and tables not in _BETTER_THAN_CYCLIC)
    # At 8 tables the slots give a ninth round too, but then no three players are all strangers.
    slots_serve = tables == 8 and (strangers < 3 or rounds > 9)
    if rounds > most_with_slots and tables in STARTERS and not slots_serve:
        return _shifted(*STARTERS[tables])[:rounds]
    found = _with_slots(tables, _offsets(tables, min(rounds, most_with_slots)))
    if len(found) < rounds and tables % 4 == 0:
        found.append([list(range(first, first + 4)) for first in range(0, 4 * tables, 4)])
    return found


def sums(moduli: Sequence[int]) -> list[list[int]]:
    """The addition table of a product of cyclic groups."""
    elements = list(product(*map(range, moduli)))
    return [
        [elements.index(tuple((x + y) % m for x, y, m in zip(a, b, moduli))) for b in elements]
        for a in elements
    ]


def _shifted(moduli: Sequence[int], base: str) -> list[Round]:
    add, places = sums(moduli), [int(word) for word in base.split()]
    order = len(add)
    rounds = [[p - p % order + by[p % order] if p < 3 * order else p for p in places] for by in add]
    return [[row[first : first + 4] for first in range(0, len(row), 4)] for row in rounds]


class _Group:
    def __init__(self, order: int) -> None:
        self.order = order
        self._sums = sums(_BETTER_THAN_CYCLIC[order]) if order in _BETTER_THAN_CYCLIC else None

    def minus(self, a: int, b: int) -> int:
        return self._sums[b].index(a) if self._sums else (a - b) % self.order


def _with_slots(tables: int, offsets: Iterable[Row]) -> list[Round]:
    minus = _Group(tables).minus
    return [
        [[s * tables + minus(t, by) for s, by in enumerate(row)] for t in range(tables)]
        for row in offsets
    ]


@cache
def _offsets(tables: int, rounds: int) -> list[Row]:
    """A row of four offsets a round, such that no difference between two slots recurs."""
    if tables not in _BETTER_THAN_CYCLIC and not rotation_repeats(tables, rounds, range(4)):
        return [(0, r, 2 * r, 3 * r) for r in range(rounds)]
    minus, dice = _Group(tables).minus, Dice("offsets")
    best: list[Row] = []

    def extend(rows: list[Row], budget: list[int]) -> None:
        nonlocal best
        best = max(best, rows, key=len)
        for row in _rows_after(rows, minus, [len(rows)], order):
            if len(best) == rounds or budget[0] == 0:
                return
            budget[0] -= 1
            extend([*rows, row], budget)

    for _ in range(_ATTEMPTS):
        if len(best) < rounds:
            order = dice.shuffled(range(tables))
            extend([(0, 0, 0, 0)], [300])
    return best


def _rows_after(
    rows: Sequence[Row],
    minus: Callable[[int, int], int],
    seconds: Iterable[int],
    order: Sequence[int],
) -> Iterator[Row]:
    """Those that repeat no difference, with one of these `seconds` as the second slot's offset."""
    used = [{minus(row[y], row[x]) for row in rows} for x, y in combinations(range(4), 2)]
    for b in (b for b in seconds if b not in used[0]):
        for c in (c for c in order if c not in used[1] and minus(c, b) not in used[3]):
            for d in (d for d in order if d not in used[2] and minus(d, b) not in used[4]):
                if minus(d, c) not in used[5]:
                    yield 0, b, c, d


def even_designs(tables: int, rounds: int, dice: Dice) -> Iterator[list[Round]]:
    """Of so many rounds, in which each two tables of the first round then meet about equally
    often. None if the rounds are too many for that to be found."""
    minus = _Group(tables).minus

    def differences(row: Row) -> Counter[int]:
        return Counter(minus(x, y) for x, y in permutations(row, 2))

    for _ in range(_EVEN_ATTEMPTS):
        rows: list[Row] = [(0, 0, 0, 0)]
        met: Counter[int] = Counter()
        while len(rows) < rounds:
            orders = (dice.shuffled(range(tables)) for _ in range(_ROWS_TRIED // 4))
            options = [
                row
                for order in orders
                for row in islice(_rows_after(rows, minus, order[::-1], order), 4)
            ]
            if not options:
                break
            rows.append(
                min(
                    options,
                    key=lambda row: sum(n * (n + 2 * met[d]) for d, n in differences(row).items()),
                )
            )
            met += differences(rows[-1])
        if len(rows) == rounds:
            yield _with_slots(tables, rows)
