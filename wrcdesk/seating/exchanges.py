"""Tabu search for Swiss tables with lighter faults, over exchanges of two players."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import chain
from operator import add, sub

from wrcdesk.seating.dice import Dice
from wrcdesk.seating.ranks import Faults, Table

_UNIT = 1 << 14
"""A repeat's price, in ranks between two at a table. Those only choose among equal exchanges."""
_NEVER = 1 << 200
_LOOKS = 16
"""Players among whose exchanges the least bad is made, when none is level."""


class Exchanges:
    """Its searches share their `steps`. One step is a look at one partner."""

    def __init__(self, faults: Faults, steps: int, dice: Dice) -> None:
        self._faults, self.steps, self._dice = faults, steps, dice

    def lightest(
        self, tables: Sequence[Table], widest: int, enough: int, patience: int
    ) -> list[Table]:
        """The lightest seen, where two at a table who are over `widest` apart count as a repeat.
        It stops at a weight that is `enough`, or `patience` steps a player after its last gain."""
        hall, dice = _Hall(tables, self._faults, widest), self._dice
        self.steps -= len(hall.ranks) ** 2
        best, best_tables, last_gain = hall.weight, hall.tables(), self.steps
        while best > enough and self.steps > max(last_gain - patience * len(hall.ranks), 0):
            paying = [p for p, fee in enumerate(hall.paid) if fee >= _UNIT]
            start, cheapest, move = dice.below(len(paying)), _NEVER, None
            for p in (paying[start:] + paying[:start])[:_LOOKS]:
                self.steps -= len(hall.near[p]) + 20
                if found := hall.partner(p, cheapest, best):
                    cheapest, move = found[0], (p, found[1])
                if cheapest < _UNIT // 2:
                    break
            self.steps -= len(hall.ranks)
            hall.moves += 1
            if move:
                hall.exchange(*move, cheapest, 2 + dice.below(8))
            if hall.weight < best:
                best, best_tables, last_gain = hall.weight, hall.tables(), self.steps
        return best_tables


def _weight_in(cost: int) -> int:
    return (cost + _UNIT // 2) // _UNIT


class _Hall:
    """Tables under search. Players are indexes into `ranks`."""

    def __init__(self, tables: Sequence[Table], faults: Faults, widest: int) -> None:
        self.ranks = ranks = sorted(chain(*tables))
        self._price = price = [
            [(of(b, 0) + (abs(a - b) > widest)) * _UNIT + abs(a - b) for b in ranks]
            for a, of in ((a, faults[a].get) for a in ranks)
        ]
        self.near = [
            range(bisect_left(ranks, a - widest), bisect_right(ranks, a + widest)) for a in ranks
        ]
        self._seats = [[bisect_left(ranks, rank) for rank in table] for table in tables]
        self._at = [t for _, t in sorted((p, t) for t, at in enumerate(self._seats) for p in at)]
        self._fees = [list(map(sum, zip(*(price[p] for p in table)))) for table in self._seats]
        """By table, what each player would pay for sitting with its four."""
        self.paid = [self._fees[t][p] for p, t in enumerate(self._at)]
        self.weight = sum(each // _UNIT for each in self.paid) // 2
        self.moves = 0
        self._barred_until = [[0] * len(tables) for _ in ranks]

    def tables(self) -> list[Table]:
        return sorted(tuple(self.ranks[p] for p in sorted(table)) for table in self._seats)

    def partner(self, p: int, to_beat: int, record: int) -> tuple[int, int] | None:
        """The cost of p's best exchange, and with whom. Nobody goes back to a table that they
        have just left, unless that beats the `record` weight."""
        at, paid, row, near = self._at, self.paid, self._price[p], self.near[p]
        home, barred = at[p], self._barred_until
        here, elsewhere = self._fees[home], [fees[p] - paid[p] for fees in self._fees]
        elsewhere[home] = 2 * _NEVER
        costs = [here[q] - paid[q] + elsewhere[at[q]] - 2 * row[q] for q in near]
        while (cost := min(costs)) < to_beat:
            q = near[costs.index(cost)]
            is_free = max(barred[p][at[q]], barred[q][home]) <= self.moves
            if is_free or self.weight + _weight_in(cost) < record:
                return cost, q
            costs[q - near.start] = _NEVER
        return None

    def exchange(self, p: int, q: int, cost: int, tenure: int) -> None:
        at, seats, fees = self._at, self._seats, self._fees
        a, b, shift = at[p], at[q], list(map(sub, self._price[q], self._price[p]))
        fees[a], fees[b] = list(map(add, fees[a], shift)), list(map(sub, fees[b], shift))
        seats[a][seats[a].index(p)], seats[b][seats[b].index(q)], at[p], at[q] = q, p, b, a
        for each in (*seats[a], *seats[b]):
            self.paid[each] = fees[at[each]][each]
        self._barred_until[p][a] = self._barred_until[q][b] = self.moves + tenure
        self.weight += _weight_in(cost)
