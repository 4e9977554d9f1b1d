"""The final ranking: those who went on, then the others by the round in which each went out,
and last those of a first stage by its standings."""

from fractions import Fraction
from itertools import groupby

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import DISQUALIFIED, MOST_PLAYERS
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.rules.first_stage.cut import points_per_game
from wrcdesk.games.chess.rules.first_stage.standings import Standing, standings
from wrcdesk.games.chess.rules.matches import state_of
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.progress import qualifiers
from wrcdesk.games.chess.rules.rows import Match, Player
from wrcdesk.games.chess.rules.seeding import seeds
from wrcdesk.games.chess.rules.settings import has_knockout, settings
from wrcdesk.games.chess.rules.tree import THIRD_PLACE, knockout_codes


def _below_the_cup(facts: Facts) -> dict[int, tuple[int, bool]]:
    """Across pools, by rank and then by points per game."""

    def level(row: Standing) -> tuple[int, Fraction]:
        return row.rank or MOST_PLAYERS, -points_per_game(row) if row.pool else Fraction()

    levels = {each: -n for n, each in enumerate(sorted({*map(level, standings(facts))}), start=1)}
    return {row.player: (levels[level(row)], False) for row in standings(facts)}


@derived
def ranking(facts: Facts) -> list[tuple[int, int]]:
    """Rank and player, by how far each has come so far. Level players are listed by seed, or by
    the standings. The disqualified have no rank, and the others move up."""
    codes = knockout_codes(facts)
    reached = dict.fromkeys(seeds(facts), (0, False))
    if settings(facts).first_stage:
        reached = _below_the_cup(facts) or reached
    for at, code in enumerate(codes):
        for match in matches_of(facts, code):
            if match.key != THIRD_PLACE:
                reached |= dict.fromkeys(match.players, (at, False))
    if THIRD_PLACE in facts[Match] and (third := state_of(facts, THIRD_PLACE).winner):
        reached[third] = reached[third][0], True
    reached |= dict.fromkeys(qualifiers(facts).values(), (len(codes), False))
    ranked: list[tuple[int, int]] = []
    in_it = (player for player in reached if facts[Player][player].status != DISQUALIFIED)
    order = sorted(in_it, key=reached.__getitem__, reverse=True)
    for _, level in groupby(order, reached.__getitem__):
        ranked += [(len(ranked) + 1, player) for player in level]
    return ranked


def final_ranking(facts: Facts) -> list[tuple[int, int]]:
    if not settings(facts).closed:
        raise Refusal(tr("There is no final ranking until the event is closed."))
    return ranking(facts)


def champions(facts: Facts) -> list[int]:
    """Of a decided event that has one winner, unless its standings leave several level."""
    if has_knockout(facts):
        return [*qualifiers(facts).values()]
    return [player for rank, player in ranking(facts) if rank == 1]
