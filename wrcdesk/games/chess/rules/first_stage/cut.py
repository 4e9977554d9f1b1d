"""Who goes from the first stage into the cup."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.lots import spaced
from wrcdesk.games.chess.rules.first_stage.standings import Standing, standings
from wrcdesk.games.chess.rules.rows import Precedence
from wrcdesk.games.chess.rules.seeding import gone, seeds
from wrcdesk.games.chess.rules.settings import first_stage

CUT_LOT = "cut"


def points_per_game(row: Standing) -> Fraction:
    return Fraction(row.halves, 2 * row.games or 1)


def _still_in(facts: Facts) -> list[Standing]:
    return [row for row in standings(facts) if row.player not in gone(facts)]


def _best(facts: Facts, rows: Sequence[Standing]) -> list[int]:
    """All winners of pools, then all seconds: each by points per game, and then by seed."""
    placed = [
        (place, -points_per_game(row), seeds(facts)[row.player], row.player)
        for _, pool in groupby(rows, lambda row: row.pool)
        for place, row in enumerate(pool)
    ]
    return [each[-1] for each in sorted(placed)[: first_stage(facts).cut]]


@derived
def above_the_cut(facts: Facts) -> list[int]:
    """As the standings are now, best first. Whoever has left makes room."""
    return _best(facts, _still_in(facts))


@derived
def ties_at_the_cut(facts: Facts) -> list[list[int]]:
    """Players who are level on everything, and of whom only some can go on."""
    ties = [list(rows) for _, rows in groupby(_still_in(facts), lambda row: row.level)]
    # Between pools the seed counts, so it can matter which of two level players stands first.
    orders = above_the_cut(facts), _best(facts, [row for tie in ties for row in reversed(tie)])
    found = ([row.player for row in tie] for tie in ties if len(tie) > 1)
    return [tie for tie in found if any(len({p in best for p in tie}) > 1 for best in orders)]


def with_precedence(facts: Facts, players: Sequence[int], reason: str) -> Facts:
    first = max((row.position for row in facts[Precedence].values()), default=0) + 1
    tied = next(row for row in standings(facts) if row.player == players[0])
    level = (row for row in standings(facts) if (row.pool, row.rank) == (tied.pool, tied.rank))
    among = spaced(sorted(row.player for row in level))
    return facts.put(*(Precedence(p, at, among, reason) for at, p in enumerate(players, first)))
