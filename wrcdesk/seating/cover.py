"""The best Swiss tables for a few dozen players, by branch and bound.

Every table that could be of use is listed, the dearest first, so a set of tables is the bits of
a number, and the cheapest of a set is its highest bit. The player with the fewest tables left is
seated next.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import chain, islice
from operator import neg

from wrcdesk.seating.ranks import ANY_COST, FAULT, Faults, Table, tables_headed_by

ALL_LISTED = 16
"""Up to so many players, every table is listed."""
_MOST_LISTED, _FOR_A_HEAD = 3200, 600
_LISTING = 3
"""Steps for each table listed. One step is a look at one waiting player."""


class Cover:
    """Its searches share their `steps`. While some are left, every answer is the best there is,
    unless there were more tables than it lists."""

    def __init__(self, faults: Faults, steps: int) -> None:
        self._faults, self.steps = faults, steps
        self._tables: list[Table] = []
        self._prices: list[int] = []
        """By a table's bit length. The first stands for no table at all."""
        self._holding: dict[int, int] = {}
        """Each player's tables."""
        self._reached: dict[tuple[int, ...], int] = {}
        """The least cost at which exactly these players were left waiting."""
        self._best: list[Table] | None = None
        self._to_beat = self._enough = 0

    def cheapest(
        self, tables: Sequence[Table], widest: int, to_beat: int, enough: int = 0
    ) -> list[Table] | None:
        """Other tables for the same players, none over `widest`, that cost less than `to_beat`.
        It stops at the first that cost less than `enough`."""
        if self.steps <= 0:
            return None
        players = sorted(chain(*tables))
        options = self._options(players, widest, (to_beat - 1) // FAULT)
        self._tables = [table for _, table in options]
        self._prices = [ANY_COST, *(price for price, _ in options)]
        self._holding = dict.fromkeys(players, 0)
        for at, table in enumerate(self._tables):
            for p in table:
                self._holding[p] |= 1 << at
        self._to_beat, self._enough, self._best, self._reached = to_beat, enough, None, {}
        self._seat(tuple(players), (1 << len(options)) - 1, 0, [])
        return self._best

    def _options(self, players: list[int], widest: int, heaviest: int) -> list[tuple[int, Table]]:
        """The lightest tables with their prices, as many as are listed."""
        allowed = heaviest if len(players) <= ALL_LISTED else 0
        while True:
            options: list[tuple[int, Table]] = []
            for first, head in enumerate(players, start=1):
                below = players[first : bisect_right(players, head + widest)]
                found = islice(tables_headed_by(head, below, self._faults, allowed), _FOR_A_HEAD)
                options += [(FAULT * weight + t[3] - head, t) for weight, t in found]
            self.steps -= _LISTING * len(options) + len(players) ** 2
            if allowed >= heaviest or 4 * len(options) > _MOST_LISTED or self.steps <= 0:
                return sorted(options, reverse=True)[-_MOST_LISTED:]
            allowed = min(heaviest, allowed + 1 + allowed // 3)

    def _seat(self, waiting: tuple[int, ...], fitting: int, cost: int, chosen: list[Table]) -> None:
        if not waiting:
            self._best, self._to_beat = sorted(chosen), cost if cost >= self._enough else 0
            return
        if self._reached.get(waiting, ANY_COST) <= cost:
            return
        self._reached[waiting] = cost
        self.steps -= len(waiting) + 8
        prices, holding, left = self._prices, self._holding, len(waiting) // 4
        own = [fitting & holding[p] for p in waiting]
        # Each player bears a quarter of their table, which is at best their cheapest.
        weight, spread = divmod(sum([prices[each.bit_length()] for each in own]), FAULT)
        least = weight // 4 * FAULT + (FAULT if weight % 4 else -(-spread // 4))
        if cost + least >= self._to_beat:
            return
        choices, others = min(own, key=int.bit_count), (left - 1) * prices[fitting.bit_length()]
        while choices and self.steps > 0:
            at = choices.bit_length()
            choices ^= 1 << at - 1
            if (so_far := cost + prices[at]) + others >= self._to_beat:
                break
            a, b, c, d = table = self._tables[at - 1]
            rest = fitting & ~(holding[a] | holding[b] | holding[c] | holding[d])
            too_dear = bisect_right(prices, so_far - self._to_beat, key=neg) - 1
            rest = rest >> too_dear << too_dear if too_dear > 0 else rest
            self._seat(
                tuple([p for p in waiting if p not in table]), rest, so_far, [*chosen, table]
            )
