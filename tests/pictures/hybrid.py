from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.players import RemovePlayers
from wrcdesk.games.chess.sample import MadeUpField, MadeUpGames


def take(organizer, save):
    organizer.click("Chess sample")
    organizer.type("1=")
    save("hybrid-results")
    organizer.go_to("groups")
    save("hybrid-brackets")

    play = [MadeUpField(), RemovePlayers(range(24, 265)), Draw("cup")]
    play += [MadeUpGames("R32", [0]), Advance("cup"), MadeUpGames("R16", [0], last_game=2)]
    organizer.open_new("hybrid", {"name": "Club Cup", "bracket": "cup", "third-place": "yes"}, play)
    organizer.go_to("groups")
    save("hybrid-cup")
