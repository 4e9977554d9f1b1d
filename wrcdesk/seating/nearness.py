"""The searches of a Swiss round, in the order of its aims: the lightest faults, the narrowest
widest table, and the least spread in all. Each has so many steps, whatever the field."""

from collections.abc import Sequence
from itertools import pairwise

from wrcdesk.seating.cover import ALL_LISTED, Cover
from wrcdesk.seating.dice import Dice
from wrcdesk.seating.exchanges import Exchanges
from wrcdesk.seating.progress import report
from wrcdesk.seating.ranks import (
    ANY_COST,
    FAULT,
    Faults,
    Table,
    best_of_both,
    cost_of,
    in_order,
    spread_of,
    weight_of,
    widest_of,
)
from wrcdesk.seating.sweep import swept, swept_upwards

# In tables:
_AT_ONCE = 8
"""Up to so many are always searched as a whole."""
_COVERED, _EXCHANGED = 12, 25
"""Those nearest to the widest that each search takes in."""
_BLOCK = 64
"""A larger field is searched in blocks of ranks, each with its own steps."""
_WINDOWS = 3, 4, 5, 5, 6, 6, 7, 7, 8, 10
"""Seated anew at a time, pass after pass."""

_COVER_STEPS, _EXCHANGE_STEPS = 110_000, 500_000
_PATIENCE = 2000
_NEAR = 32
"""In ranks."""
_ROOMY = 12
"""Up to this spread there are so few tables that a cover soon tries them all."""


def nearest_tables(faults: Faults, dice: Dice) -> list[Table]:
    tables = in_order(range(len(faults)))
    if len(tables) < 2 or not weight_of(tables, faults):
        return tables
    for sweep in (swept, swept_upwards) if len(tables) > _AT_ONCE else ():
        tables = best_of_both(tables, sweep(faults), faults)
    report(0.25)
    count = -(-len(tables) // _BLOCK)
    ends = [n * len(tables) // count for n in range(count + 1)]
    blocks = [_lightened(tables[a:b], faults, dice) for a, b in pairwise(ends)]
    report(0.5)
    widest = 3
    for block in sorted(blocks, key=widest_of, reverse=True):
        block[:] = _narrowed(block, faults, widest, dice)
        widest = max(widest, widest_of(block))
    report(0.75)
    return sorted(table for block in blocks for table in _closer(block, faults, widest))


def _cover(faults: Faults) -> Cover:
    return Cover(faults, ANY_COST if len(faults) <= ALL_LISTED else _COVER_STEPS)


def _lightened(tables: list[Table], faults: Faults, dice: Dice) -> list[Table]:
    """Near ranks are tried first, but a large team's members may have to go far apart."""
    for reach, steps, patience in (
        (_NEAR, _EXCHANGE_STEPS // 3, 300),
        (len(faults), _EXCHANGE_STEPS, _PATIENCE),
    ):
        if weight_of(tables, faults) and len(faults) > max(ALL_LISTED, reach - 1):
            found = Exchanges(faults, steps, dice).lightest(tables, reach, 0, patience)
            tables = best_of_both(tables, found, faults)
    if (weight := weight_of(tables, faults)) and len(tables) <= _COVERED:
        return _cover(faults).cheapest(tables, len(faults), FAULT * weight, FAULT) or tables
    return tables


def _around_the_widest(tables: Sequence[Table], count: int) -> tuple[list[Table], list[Table]]:
    """So many tables, and the others."""
    widest = max(tables, key=spread_of)
    order = sorted(tables, key=lambda table: (table != widest, abs(sum(table) - sum(widest))))
    return order[:count], order[count:]


def _narrowed(tables: list[Table], faults: Faults, enough: int, dice: Dice) -> list[Table]:
    exchanges, cover = Exchanges(faults, _EXCHANGE_STEPS, dice), _cover(faults)
    while (widest := widest_of(tables)) > enough:
        is_crowded = len(tables) > _AT_ONCE or weight_of(tables, faults)
        if is_crowded and len(faults) > ALL_LISTED and widest > _ROOMY and exchanges.steps > 0:
            crowd, others = _around_the_widest(tables, _EXCHANGED)
            weight = weight_of(crowd, faults)
            found = exchanges.lightest(crowd, widest - 1 - widest // 32, weight, _PATIENCE)
            if (weight_of(found, faults), widest_of(found)) < (weight, widest):
                tables = found + others
                continue
            exchanges.steps = 0
        crowd, others = _around_the_widest(tables, _COVERED)
        heavier = FAULT * (weight_of(crowd, faults) + 1)
        if not (narrower := cover.cheapest(crowd, widest - 1, heavier, heavier)):
            break
        tables = narrower + others
    return tables


def _closer(tables: list[Table], faults: Faults, widest: int) -> list[Table]:
    """A few neighbouring tables at a time, where the spread is greatest first."""
    cover, tables, tried = _cover(faults), sorted(tables, key=sum), set[tuple[Table, ...]]()
    sizes = _WINDOWS if len(tables) > _AT_ONCE else (4, len(tables))
    for size in sizes:
        last = max(len(tables) - size, 0)
        spreads = list(map(spread_of, tables))
        starts = {at: sum(spreads[at : at + size]) for at in (*range(0, last, size // 2), last)}
        for at in sorted(starts, key=starts.__getitem__, reverse=True):
            if (near := tuple(tables[at : at + size])) not in tried:
                tried.add(near)
                tables[at : at + size] = cover.cheapest(near, widest, cost_of(near, faults)) or near
                tables.sort(key=sum)
    return tables
