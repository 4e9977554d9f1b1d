"""From a table's four scores to places and points, and back."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from wrcdesk.games.riichi.rules.scoring.points import TABLE_UNIT, TENTH, Points

STICK = 1000
MOST_STICKS = 40


class Scoring(NamedTuple):
    """All in table units."""

    start: int
    count_from: int
    uma: tuple[int, ...]
    sticks_to_winner: bool
    floating: tuple[tuple[int, ...], ...] = ()
    """If the uma floats: its rows for one, two and three players on `count_from` or more."""
    ties_by_seat: bool = False
    rounding: str = ""
    """“half-up” or “half-down”, if scores go to the nearest 1,000."""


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


def needs_winds(scores: Sequence[int], scoring: Scoring, placed_last: tuple[int, ...] = ()) -> bool:
    """Whether the winds at the start decide a place."""
    return scoring.ties_by_seat and len(set(_players_above(scores, placed_last))) < len(scores)


def _players_above(
    merit: Sequence[int], placed_last: tuple[int, ...], winds: str = ""
) -> tuple[int, ...]:
    """For each chair, how many finished strictly higher. With winds, the earlier wins a tie."""
    if placed_last:
        bottom = min(merit) - 1
        merit = [bottom if chair in placed_last else m for chair, m in enumerate(merit)]
    if winds:
        merit = [4 * m - "ESWN".index(wind) for m, wind in zip(merit, winds)]
    return tuple(map(sorted(merit, reverse=True).index, merit))


def _sticks_won(order: tuple[int, ...], sticks: int, scoring: Scoring) -> int:
    """By each winner."""
    return STICK * sticks // order.count(0) if scoring.sticks_to_winner else 0


def _uma_for(
    scores: Sequence[int], order: tuple[int, ...], sticks: int, scoring: Scoring
) -> tuple[int, ...]:
    if not scoring.floating:
        return scoring.uma
    won = _sticks_won(order, sticks, scoring)
    up = sum(s + won * (above == 0) >= scoring.count_from for s, above in zip(scores, order))
    return scoring.floating[up - 1] if 0 < up < 4 else scoring.uma


def uma_paid(
    scores: Sequence[int],
    sticks: int,
    scoring: Scoring,
    placed_last: tuple[int, ...] = (),
    winds: str = "",
) -> int:
    """To the whole table: nothing, if the uma sums to zero as it should."""
    order = _players_above(scores, placed_last, winds if scoring.ties_by_seat else "")
    return sum(_uma_for(scores, order, sticks, scoring))


@lru_cache(maxsize=1024)
def _at_par(
    order: tuple[int, ...], sticks: int, scoring: Scoring, uma: tuple[int, ...]
) -> tuple[Finish, ...]:
    """Each chair's finish before its own score counts, from `_players_above`."""
    found = []
    for above in order:
        level = order.count(above)
        shared, sticks_won = sum(uma[above : above + level]), 0
        if above == 0:
            shared += 4 * (scoring.count_from - scoring.start)
            sticks_won = _sticks_won(order, sticks, scoring)
        bonus = shared * TABLE_UNIT // level + sticks_won * TABLE_UNIT
        found.append(Finish(bonus, above + 1, above + level == 4, bonus))
    return tuple(found)


@lru_cache(maxsize=1 << 15)
def finishes(
    scores: tuple[int, ...],
    sticks: int,
    scoring: Scoring,
    placed_last: tuple[int, ...] = (),
    winds: str = "",
) -> Sequence[Finish]:
    """`placed_last` are chairs that come last whatever their score."""
    order, zero = (
        _players_above(scores, placed_last, winds if scoring.ties_by_seat else ""),
        scoring.count_from,
    )
    at_par = _at_par(order, sticks, scoring, _uma_for(scores, order, sticks, scoring))
    if scoring.rounding:
        return _rounded_finishes(scores, at_par, scoring)
    return [
        tuple.__new__(Finish, ((score - zero) * TABLE_UNIT + bonus, place, last, bonus))
        for score, (_, place, last, bonus) in zip(scores, at_par)
    ]


def _rounded_finishes(
    scores: Sequence[int], at_par: Sequence[Finish], scoring: Scoring
) -> list[Finish]:
    """All but the winner go to the nearest 1,000, and the winner makes the table sum to zero."""
    half, zero = 500 if scoring.rounding == "half-up" else 499, scoring.count_from
    points = [
        ((s + half) // 1000 * 1000 - zero) * TABLE_UNIT + end.bonus
        for s, end in zip(scores, at_par)
    ]
    winner = [end.place for end in at_par].index(1)
    points[winner] -= sum(points)
    return [
        end._replace(points=made, bonus=made - (score - zero) * TABLE_UNIT)
        for made, score, end in zip(points, scores, at_par)
    ]


def scores_behind(
    points: Sequence[Points],
    sticks: int,
    scoring: Scoring,
    placed_last: tuple[int, ...] = (),
    winds: str = "",
) -> tuple[int, ...] | None:
    """The table scores that give these points after uma, or None. The sum is not checked."""
    order = _players_above(points, placed_last, (winds or "ESWN") if scoring.ties_by_seat else "")
    # With no winds on record, the points themselves say who sat earlier.
    winds = winds or "".join("ESWN"[above] for above in order)
    guess = _rounded_guesses if scoring.rounding else _exact_guesses
    fitting = (
        scores
        for uma in scoring.floating or [scoring.uma]
        for scores in guess(points, _at_par(order, sticks, scoring, uma), sticks, scoring)
        if all(map(_is_written_as, finishes(scores, sticks, scoring, placed_last, winds), points))
    )
    if scoring.rounding:
        return next(fitting, None)
    return min(fitting, key=lambda s: abs(shortfall(s, sticks, scoring)), default=None)


def _is_written_as(finish: Finish, written: Points) -> bool:
    """A shared stick or oka leaves thirds, which a sheet may have rounded either way."""
    return abs(finish.points - written) < (TENTH if finish.points % TENTH else 1)


def _exact_guesses(
    points: Sequence[Points], at_par: Sequence[Finish], _: int, scoring: Scoring
) -> Iterator[tuple[int, ...]]:
    choices = [
        {
            tenths * 100 + scoring.count_from
            for tenths in ((written - end.bonus) // TENTH, -((end.bonus - written) // TENTH))
        }
        for written, end in zip(points, at_par)
    ]
    return product(*map(sorted, choices))


def _rounded_guesses(
    points: Sequence[Points], at_par: Sequence[Finish], sticks: int, scoring: Scoring
) -> Iterator[tuple[int, ...]]:
    """The hundreds are lost, so the roundest scores come first that keep the places."""
    winner = [end.place for end in at_par].index(1)
    level = [(p - end.bonus) // TABLE_UNIT + scoring.count_from for p, end in zip(points, at_par)]
    del level[winner]
    guesses = []
    for nudges in product(range(-500, 501, 100), repeat=3):
        scores = [score + nudge for score, nudge in zip(level, nudges)]
        scores.insert(winner, shortfall(scores, sticks, scoring))
        guesses.append((-len(set(scores)), sum(map(abs, nudges)), tuple(scores)))
    return (scores for *_, scores in sorted(guesses))
