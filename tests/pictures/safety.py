from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.gui.safety.guard import guard_of


def take(organizer, save):
    organizer.open_new("wrc", *format_named("wrc").sample())
    old = organizer.facts[Result]["Q2", 5, 1]
    swapped = old._replace(score1=old.score2, score2=old.score1)
    organizer.session.apply(EnterResults([swapped], "Two scores swapped"))
    guard = guard_of(organizer.session)
    guard.tick()
    guard.keeper.wait(10)
    guard.tick()
    organizer.go_to("history")
    save("history")
