from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.sample import SETTINGS, MadeUpField


def take(organizer, save):
    settings = {"name": SETTINGS["name"], "schedule": "optimised"}
    organizer.open_new(settings=settings, play=[MadeUpField(), FinishDraw("pictures")])
    organizer.go_to("draw")
    organizer.click_tab("Quality")
    save("seating-quality", organizer.page)
