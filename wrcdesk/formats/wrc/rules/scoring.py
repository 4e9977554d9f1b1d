"""From a table's four scores to places and points, and back."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from wrcdesk.formats.wrc.rules.points import TABLE_UNIT, TENTH, Points

STICK = 1000
MOST_STICKS = 40


class Scoring(NamedTuple):
    """All in table units."""

    start: int
    count_from: int
    uma: tuple[int, ...]
    sticks_to_winner: bool


class Finish(NamedTuple):
    points: Points
    place: int
    """The best of the places shared."""
    last: bool
    bonus: Points
    """Uma, oka and sticks won."""


def shortfall(scores: Sequence[int], sticks: int, scoring: Scoring) -> int:
    """What the sheet lacks; negative if it has too much."""
    return 4 * scoring.start - sum(scores) - STICK * sticks


def _players_above(merit: Sequence[int], placed_last: tuple[int, ...]) -> tuple[int, ...]:
    """For each chair, how many finished strictly higher."""
    if placed_last:
        bottom = min(merit) - 1
        merit = [bottom if chair in placed_last else m for chair, m in enumerate(merit)]
    return tuple(map(sorted(merit, reverse=True).index, merit))


@lru_cache(maxsize=1024)
def _at_par(order: tuple[int, ...], sticks: int, scoring: Scoring) -> tuple[Finish, ...]:
    """Each chair's finish before its own score counts, from `_players_above`."""
    found = []
    for above in order:
        level = order.count(above)
        shared, sticks_won = sum(scoring.uma[above : above + level]), 0
        if above == 0:
            shared += 4 * (scoring.count_from - scoring.start)
            sticks_won = STICK * sticks // level if scoring.sticks_to_winner else 0
        bonus = shared * TABLE_UNIT // level + sticks_won * TABLE_UNIT
        found.append(Finish(bonus, above + 1, above + level == 4, bonus))
    return tuple(found)


@lru_cache(maxsize=1 << 15)
def finishes(
    scores: tuple[int, ...], sticks: int, scoring: Scoring, placed_last: tuple[int, ...] = ()
) -> Sequence[Finish]:
    """`placed_last` are chairs that come last whatever their score."""
    at_par, zero = _at_par(_players_above(scores, placed_last), sticks, scoring), scoring.count_from
    return [
        tuple.__new__(Finish, ((score - zero) * TABLE_UNIT + bonus, place, last, bonus))
        for score, (_, place, last, bonus) in zip(scores, at_par)
    ]


def scores_behind(
    points: Sequence[Points], sticks: int, scoring: Scoring, placed_last: tuple[int, ...] = ()
) -> tuple[int, ...] | None:
    """The table scores that give these points after uma, or None. The sum is not checked."""
    bonuses = [end.bonus for end in _at_par(_players_above(points, placed_last), sticks, scoring)]
    # A shared stick or oka leaves thirds, which a sheet may have rounded either way.
    choices = [
        {
            tenths * 100 + scoring.count_from
            for tenths in ((written - bonus) // TENTH, -((bonus - written) // TENTH))
            if bonus % TENTH or (written - bonus) % TENTH == 0
        }
        for written, bonus in zip(points, bonuses)
    ]
    fitting = [
        scores
        for scores in product(*map(sorted, choices))
        if [finish.bonus for finish in finishes(scores, sticks, scoring, placed_last)] == bonuses
    ]
    return min(fitting, key=lambda s: abs(shortfall(s, sticks, scoring)), default=None)
