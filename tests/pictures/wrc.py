from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.sample import MadeUpResults


def take(organizer, save):
    organizer.click("Riichi mahjong sample")
    organizer.type("12\n432\n288\n215\n265")
    save("results")
    organizer.type("\n")
    organizer.go_to("players")
    save("players")
    for number in range(4, 11):
        organizer.session.apply(MadeUpResults(f"Q{number}"))
    for code in ("R32", "R16", "R8", "FINAL"):
        organizer.session.apply(Advance("pictures"))
        organizer.session.apply(MadeUpResults(code))
    organizer.go_to("knockout")
    bracket = organizer.page.bracket
    bracket.highlight(bracket.bracket.tiers[-1].boxes[0].lines[0].name.number)
    save("bracket")
