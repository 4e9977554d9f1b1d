"""WRC events as bare facts, for tests that need no file."""

from pathlib import Path
from typing import NamedTuple

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.actions.settings import ChangeSettings
from wrcdesk.games.riichi.rules.plan.rounds import missing, qualifying_codes
from wrcdesk.games.riichi.rules.rows import Player, Result, Seating

COUNTRIES = ["JPN", "FRA", "JPN", "USA", "GER", "JPN", "POL", "GBR", "FRA", "BRA", "JPN", "CHN"]
DESCENDING = (45_000, 35_000, 25_000, 15_000)
BANDS_AND_TEAMS = str(Path(__file__).with_name("bands_and_teams.toml"))


class Enter(NamedTuple):
    """Players 1..n. With `seated`, 1–4 hold seat 1 of slots 1–4, 5–8 seat 2, and so on."""

    count_of_players: int
    seated: bool = False
    teams: int = 0

    def run(self, facts):
        players = [
            Player(n, f"Player {n:03}", country=COUNTRIES[n % len(COUNTRIES)])
            for n in range(1, self.count_of_players + 1)
        ]
        if self.teams:
            players = [p._replace(team=f"Team {p.number % self.teams + 1}") for p in players]
        if self.seated:
            players = [p._replace(slot=i % 4 + 1, seat=i // 4 + 1) for i, p in enumerate(players)]
        return Outcome(facts.put(*players), "Entered the players")


class Play(NamedTuple):
    """Results for a round's open hanchan. By default lower numbers score more."""

    round: str
    scores_for: object = None
    hanchan: object = range(1, 33)

    def run(self, facts):
        scores_for = self.scores_for or lower_numbers_win
        open_now = [s for s in missing(facts, self.round) if s.hanchan in self.hanchan]
        return EnterResults([Result(*s.key, *scores_for(s)) for s in open_now]).run(facts)


def lower_numbers_win(seating):
    return [DESCENDING[sorted(seating.players).index(player)] for player in seating.players]


def after(facts, *actions):
    for action in actions:
        facts = action.run(facts).facts
    return facts


def entered(players, seated=False, **settings):
    typed = {key.replace("_", "-"): str(value) for key, value in settings.items()}
    return after(Facts(), ChangeSettings(typed), Enter(players, seated))


def drawn(players, seated=False, **settings):
    return after(entered(players, seated, **settings), FinishDraw("test"))


def qualified(players, scores_for=None, **settings):
    """Qualifying played, and the cut made."""
    facts = drawn(players, **settings)
    plays = [Play(code, scores_for) for code in qualifying_codes(facts)]
    return after(facts, *plays, Advance("test"))


def with_scores(facts, key, scores_by_player, sticks=0, reason=""):
    scores = [scores_by_player[player] for player in facts[Seating][key].players]
    return after(facts, EnterResults([Result(*key, *scores, sticks)], reason))
