"""Seating by rank from one end, a table at a time, keeping the most promising beginnings.

The best player not yet seated heads the next table. Beginnings that have seated the same players
are one, so this is dynamic programming, and exact as long as nothing has to be dropped. Sets of
players are bits counted from the head, which keeps them short in any field.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from wrcdesk.seating.ranks import ANY_COST, FAULT, Faults, Table, cost_of, tables_headed_by

_WIDTH = 24
"""Beginnings kept after each table."""
_BREADTH = 10
"""Next tables tried for each."""
_REACH, _LISTED, _BATCH = 48, 240, 24
_Option = tuple[int, int, Table]
"""A table's cost, its players as bits, and the table."""
_Trail = tuple[Table, "_Trail"] | None


def swept(faults: Faults) -> list[Table]:
    size, options, after = len(faults), _Options(faults), cache(_after)
    # The least that each can cost in the end, who is seated, the cost so far, the head, the tables.
    kept: list[tuple[int, int, int, int, _Trail]] = [(0, 0, 0, 0, None)]
    for _ in range(size // 4):
        found: dict[int, tuple[int, int, int, int, _Trail]] = {}
        limit = ANY_COST
        for _, seated, cost, head, trail in kept:
            for price, bits, table in options.fitting(head, seated, limit - cost):
                step, now, excess = after(seated | bits)
                least = cost + price + excess
                if least < limit and (now not in found or least < found[now][0]):
                    found[now] = (least, now, cost + price, head + step, (table, trail))
            if len(found) > 2 * _WIDTH:
                kept_so_far = sorted(found.values())[:_WIDTH]
                found, limit = {each[1]: each for each in kept_so_far}, kept_so_far[-1][0]
        kept = sorted(found.values())[:_WIDTH]
    tables, trail = [], kept[0][4]
    while trail:
        table, trail = trail
        tables.append(table)
    return tables[::-1]


def swept_upwards(faults: Faults) -> list[Table]:
    last = len(faults) - 1
    mirrored = [{last - q: weight for q, weight in row.items()} for row in reversed(faults)]
    tables = swept(mirrored)
    return [tuple(last - p for p in reversed(table)) for table in reversed(tables)]


def _after(seated: int) -> tuple[int, int, int]:
    """How far on the next head is, who is seated counted from there, and the spread beyond three
    a table that the others would have even if they could sit in order."""
    step = (~seated & seated + 1).bit_length() - 1
    seated >>= step
    waiting = [p for p in range(seated.bit_length() + 3) if not seated >> p & 1]
    fours = len(waiting) // 4
    return step, seated, sum(waiting[3::4]) - sum(waiting[: 4 * fours : 4]) - 3 * fours


class _Options:
    """The faultless tables that each player could head, cheapest first, listed as needed."""

    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._listed: list[list[_Option]] = [[] for _ in faults]
        self._unlisted = [self._headed_by(head) for head in range(len(faults))]

    def fitting(self, head: int, seated: int, limit: int) -> list[_Option]:
        """Those of players not yet seated. If there is none, the next four, whatever they cost."""
        listed, fitting, looked = self._listed[head], list[_Option](), 0
        while len(fitting) < _BREADTH:
            if looked == len(listed):
                listed += islice(self._unlisted[head], _BATCH)
            if not (batch := listed[looked : looked + _BATCH]):
                break
            if batch[0][0] >= limit:
                return fitting
            fitting += [option for option in batch if not option[1] & seated]
            looked += len(batch)
        if fitting or limit < FAULT:
            return fitting[:_BREADTH]
        waiting = (p for p in range(head, len(self._faults)) if not seated >> p - head & 1)
        table = tuple(islice(waiting, 4))
        return [(cost_of([table], self._faults), sum(1 << p - head for p in table), table)]

    def _headed_by(self, head: int) -> Iterator[_Option]:
        below = range(head + 1, min(head + _REACH, len(self._faults)))
        for _, table in islice(tables_headed_by(head, below, self._faults, 0), _LISTED):
            a, b, c, d = table
            yield d - a, 1 | 1 << b - a | 1 << c - a | 1 << d - a, table
