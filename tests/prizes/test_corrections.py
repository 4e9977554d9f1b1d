"""A correction after closing says whose rank it changes."""

from tests.support import first_stages, wrc_events
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.results import EnterGames
from wrcdesk.games.chess.rules.rows import Game
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.rows import Result, Seating

NOTE = "The final ranking changes, so check the prizes: "


def test_in_riichi():
    facts = wrc_events.qualified(4, rounds=1, cut=0)
    scores = {1: 45_000, 2: 35_000, 3: 15_000, 4: 25_000}
    players = facts[Seating]["Q1", 1, 1].players
    correction = EnterResults([Result("Q1", 1, 1, *map(scores.get, players))], "Misread")
    assert correction.run(facts).notes == (f"{NOTE}Player 004 4 → 3, Player 003 3 → 4.",)


def test_in_chess():
    lower_wins = first_stages.PlayRounds(lambda game: "1-0" if game.white < game.black else "0-1")
    facts = wrc_events.after(first_stages.round_robin(4), lower_wins, Advance("test"))
    (game,) = (game for game in facts[Game].values() if {game.white, game.black} == {3, 4})
    turned = game._replace(result=game.result[::-1])
    notes = EnterGames([turned], "Misread").run(facts).notes
    assert notes[-1] == f"{NOTE}Player0004, Test 4 → 3; Player0003, Test 3 → 4."
