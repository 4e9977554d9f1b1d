from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.pairing import PairRound
from wrcdesk.games.chess.actions.players import RemovePlayers
from wrcdesk.games.chess.actions.venues import DescribeVenues
from wrcdesk.games.chess.rules.rows import Venue
from wrcdesk.games.chess.rules.venues import venues
from wrcdesk.games.chess.sample import MadeUpField, MadeUpGames


def take(organizer, save):
    organizer.click("Chess sample")
    organizer.type("1=")
    save("hybrid-results")
    organizer.go_to("groups")
    save("hybrid-brackets")
    halls = [Venue(name, name) for name in venues(organizer.facts)]
    organizer.session.apply(DescribeVenues(halls, "Europe/Berlin"))
    organizer.go_to("venues")
    save("hybrid-venues")

    play = [MadeUpField(), RemovePlayers(range(24, 265)), Draw("cup")]
    play += [MadeUpGames("R32", [0]), Advance("cup"), MadeUpGames("R16", [0], last_game=2)]
    organizer.open_new("hybrid", {"name": "Club Cup", "bracket": "cup", "third-place": "yes"}, play)
    organizer.go_to("groups")
    save("hybrid-cup")

    play = [MadeUpField(), RemovePlayers(range(42, 265))]
    for code in ("Q1", "Q2", "Q3", "Q4", "Q5"):
        play += [PairRound("open"), MadeUpGames(code, [0])]
    organizer.open_new(
        "hybrid", {"name": "City Open", "bracket": "swiss", "cut": "8"}, play, "open"
    )
    organizer.go_to("standings")
    save("chess-standings")
