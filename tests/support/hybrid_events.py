"""Chess events as bare facts, for tests that need no file. Player n is seed n."""

from typing import NamedTuple

from tests.support.wrc_events import after
from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.results import EnterGames
from wrcdesk.games.chess.actions.settings import ChangeSettings
from wrcdesk.games.chess.rules.matches import game_of
from wrcdesk.games.chess.rules.progress import open_matches
from wrcdesk.games.chess.rules.rounds import round_codes
from wrcdesk.games.chess.rules.rows import Match, Player

COUNTRIES = ["GER", "POL", "ESP", "FRA", "ARM", "NOR", "ENG"]
VENUES = ("Berlin", "Madrid", "Yerevan")


class Enter(NamedTuple):
    """Players 1..n, in falling order of rating."""

    count_of_players: int
    venues: tuple = ("",)

    def run(self, facts):
        players = [
            Player(
                n,
                f"Player{n:04}, Test",
                country=COUNTRIES[n % len(COUNTRIES)],
                title="GM" if n <= 10 else "",
                rating=max(2800 - n, 1),
                fide_id=str(90_000_000 + n),
                venue=self.venues[n % len(self.venues)],
            )
            for n in range(1, self.count_of_players + 1)
        ]
        return Outcome(facts.put(*players), "Entered the players")


def lower_number_wins(game):
    return "1-0" if game.white < game.black else "0-1"


class Play(NamedTuple):
    """A round's open matches, played until no game is due. `result_for` takes a Game."""

    round: str
    result_for: object = lower_number_wins

    def run(self, facts):
        while due := [s for s in open_matches(facts, self.round) if s.due]:
            games = [game_of(facts, state.match, state.due[0]) for state in due]
            facts = after(facts, EnterGames([g._replace(result=self.result_for(g)) for g in games]))
        return Outcome(facts, "Played the round")


def entered(players, venues=("",), **settings):
    typed = {key.replace("_", "-"): str(value) for key, value in settings.items()}
    return after(Facts(), ChangeSettings(typed), Enter(players, venues))


def drawn(players, **settings):
    """With the preliminary round drawn if one is due, else the groups."""
    return after(entered(players, **settings), Draw("test"))


def finished(players, result_for=lower_number_wins, **settings):
    """Played to the end, and closed."""
    facts = drawn(players, **settings)
    for code in round_codes(facts):
        facts = after(facts, Play(code, result_for), Advance("test"))
    return facts


def scored(facts, key, number, upper_scores):
    """A game of a match in which its upper player scores "1", "=" or "0"."""
    game = game_of(facts, facts[Match][key], number)
    result = {"1": "1-0", "=": "1/2-1/2", "0": "0-1"}[upper_scores]
    as_white = upper_scores == "=" or game.white == facts[Match][key].upper
    return game._replace(result=result if as_white else result[::-1])


def with_games(facts, key, upper_scores):
    """Games 1, 2, … of a match, from a text such as "1=" or "10==0"."""
    for number, score in enumerate(upper_scores, start=1):
        facts = after(facts, EnterGames([scored(facts, key, number, score)]))
    return facts
