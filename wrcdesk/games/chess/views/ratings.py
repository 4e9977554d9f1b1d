"""What a player's games are worth: the performance, and the change of rating to expect."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from wrcdesk.content.table import shown
from wrcdesk.core.elsewhere import HELPER
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.games.chess.rules.first_stage import engine
from wrcdesk.games.chess.rules.first_stage.standings import event_rating
from wrcdesk.games.chess.rules.ladder import FORFEITS, HALF_POINTS
from wrcdesk.games.chess.rules.matches import is_annulled, states
from wrcdesk.games.chess.rules.rounds import round_codes
from wrcdesk.games.chess.rules.rows import Player, Unrated
from wrcdesk.games.chess.rules.seeding import year_in
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.timetable import timetable

_WIDEST_GAP, _GAP_COUNTS_FROM = 400, 2650
"""A wider gap counts as this much, but for a player with such a rating (FIDE's B.02, 8.3.1)."""
_MOST_AT_STAKE = 700


class Worth(NamedTuple):
    performance: int
    change: int | None
    """None for an unrated player."""
    k: int


def _k_factor(facts: Facts, player: int, rating: int, games: int) -> int:
    """As far as the entry list tells it: FIDE also goes by a player's past (B.02, 8.3.3)."""
    year = (timetable(facts).days or [date.today()])[0].year
    is_junior = year - (year_in(facts[Player][player].birth) or 0) <= 18
    k = 10 if rating >= 2400 else 40 if is_junior and rating < 2300 else 20
    return min(k, _MOST_AT_STAKE // games)


def _lead(own: int, other: int) -> int:
    gap = own - other
    return gap if own >= _GAP_COUNTS_FROM else max(-_WIDEST_GAP, min(gap, _WIDEST_GAP))


@derived
def _worths(facts: Facts) -> Mapping[int, Worth]:
    """From the rated games against rated opponents, at the speed of the main games."""
    rules, scored = settings(facts), defaultdict(list)
    for state in (state for code in round_codes(facts) for state in states(facts, code)):
        for game in () if is_annulled(facts, state.match) else state.play.counted:
            is_rated = game.result not in FORFEITS and game.key not in facts[Unrated]
            if is_rated and rules.stage_of(game.game_no).kind == rules.ladder[0].kind:
                sides = zip((game.white, game.black), (game.black, game.white))
                for (player, other), halves in zip(sides, HALF_POINTS[game.result]):
                    if rating := event_rating(facts, other):
                        scored[player].append((halves, rating))
    asked = [
        (
            sum(halves for halves, _ in games),
            [rating for _, rating in games],
            [_lead(event_rating(facts, player) or rating, rating) for _, rating in games],
        )
        for player, games in scored.items()
    ]
    found = {}
    for player, (halves, ratings, _), (performance, expected) in zip(
        scored, asked, HELPER.call(engine.performances, asked)
    ):
        own = event_rating(facts, player)
        k = _k_factor(facts, player, own or 0, len(ratings))
        change = (k * (Decimal(halves) / 2 - expected)).to_integral_value(ROUND_HALF_UP)
        found[player] = Worth(performance, int(change) if own else None, k)
    return found


def rating_figures(facts: Facts, player: int) -> list[tuple[str, str]]:
    """Word and figure, in an event with a first stage."""
    if not (settings(facts).first_stage and (worth := _worths(facts).get(player))):
        return []
    figures = [(tr("Performance"), str(worth.performance))]
    if worth.change is not None:
        figures.append((tr("Expected change, K {k}", k=worth.k), shown(worth.change, "signed")))
    return figures
