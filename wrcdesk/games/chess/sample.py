"""A made-up qualification in mid-play. Every name, rating and result is drawn by lot."""

from collections.abc import Container
from dataclasses import dataclass

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import Stream
from wrcdesk.games.chess.actions.advance import MoveOn
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.results import EnterGames
from wrcdesk.games.chess.actions.withdrawals import Withdraw
from wrcdesk.games.chess.rules.ladder import BLACK_WINS, DRAW, WHITE_WINS
from wrcdesk.games.chess.rules.matches import game_of, states
from wrcdesk.games.chess.rules.rows import Game, Player
from wrcdesk.games.chess.rules.tree import FINAL, QF, SF
from wrcdesk.games.shared.made_up_names import made_up_names

SEED = "sample"
SETTINGS = {
    "name": "Sample Hybrid Qualification",
    "place": "Made-up players",
    "rating-date": "2027-05-01",
    "start.QF": "2027-05-24 15:00",
    "per-day": "1",
    "break": "15",
}
_FIELD = {"GER": 46, "POL": 44, "ESP": 42, "FRA": 40, "NED": 34, "ITA": 32, "SWE": 26}
_TITLES = ((2500, "GM"), (2400, "IM"), (2300, "FM"))
_VENUES = dict(zip(_FIELD, ("Berlin", "Warsaw", "Madrid", "Paris", "Paris", "Rome", "Berlin")))


@dataclass(frozen=True)
class MadeUpField:
    def run(self, facts: Facts) -> Outcome:
        stream, players = Stream(SEED, "ratings"), []
        for number, (first, last, country) in enumerate(made_up_names(_FIELD, SEED), start=1):
            rating = 2150 + stream.below(290) + stream.below(290)
            title = next((title for least, title in _TITLES if rating >= least), "")
            player = Player(number, f"{last}, {first}", country=country, title=title, rating=rating)
            players.append(player._replace(venue=_VENUES[country]))
        return Outcome(facts.put(*players), tr("Entered {n} made-up players", n=len(players)))


@dataclass(frozen=True)
class MadeUpGames:
    """Results of a round in these groups, up to a game. The higher rating usually wins."""

    round: str
    groups: Container[int]
    last_game: int = 5

    def run(self, facts: Facts) -> Outcome:
        games = []
        for number in range(1, self.last_game + 1):
            due = [s.match for s in states(facts, self.round) if number in s.due]
            playing = [game_of(facts, m, number) for m in due if m.group_no in self.groups]
            games += (played := [game._replace(result=_result(facts, game)) for game in playing])
            facts = EnterGames(played).run(facts).facts
        return Outcome(facts, tr("Entered {n} made-up games", n=len(games)))


def _result(facts: Facts, game: Game) -> str:
    white, black = (facts[Player][player].rating or 0 for player in (game.white, game.black))
    form = white - black + Stream(SEED, str(game.key)).below(701) - 330
    return WHITE_WINS if form > 140 else BLACK_WINS if form < -140 else DRAW


ACTIONS: tuple[Action, ...] = (
    MadeUpField(),
    Draw(SEED),
    Withdraw([77], reason="Ill"),
    MadeUpGames(QF, range(1, 37), last_game=2),
    MadeUpGames(QF, range(1, 25)),
    MoveOn(range(1, 9), SEED),
    MadeUpGames(SF, range(1, 5)),
    MoveOn(range(1, 3), SEED),
    MadeUpGames(FINAL, [1]),
)
