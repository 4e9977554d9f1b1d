"""Each scene of the projector, and the page that steers it."""

from datetime import datetime
from unittest.mock import patch

from tests.projector.events import picture
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.sample import MadeUpResults
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.projector.timekeeper import Timekeeper

AFTERNOON = datetime(2027, 7, 2, 16, 40).timestamp()


@patch.object(Timekeeper, "now", staticmethod(lambda: AFTERNOON))
@patch("wrcdesk.gui.projector.sound.play", lambda name: "")
def take(organizer, save):
    def open_sample(key):
        organizer.window.open_sample(key)
        organizer.go_to("projector")
        return room_of(organizer.session)

    def scene(key, name="", steps=0, theme="dark", width=640):
        room.director.show_only(key)
        room.director.step(steps)
        save(
            f"projector-{name or key}", picture(room.director.slide, width, width * 9 // 16, theme)
        )

    def play(*actions):
        for action in actions:
            organizer.session.apply(action)

    room = open_sample("wrc")
    room.director.change(announcement="Lunch is served in the foyer until 14:00.")
    for key in ("results", "standings", "announcement"):
        scene(key)
    scene("ceremony", steps=121)
    room.keeper.toggle()
    room.keeper.adjust(-25 * 60 - 18)
    room.keeper.give_extra("Table 7", 5)
    scene("clock")
    scene("pairings", theme="light")
    scene("find")
    organizer.click_tab("Scenes")
    organizer.click("Hand back")
    save("projector-page")
    room.keeper.stop()

    play(*(MadeUpResults(f"Q{n}") for n in range(4, 11)))
    play(Advance("sample"), MadeUpResults("R32", still_playing=(3, 8)))
    scene("bracket", width=1120)
    play(MadeUpResults("R32"), Advance("sample"), MadeUpResults("R16"), Advance("sample"))
    play(MadeUpResults("R8"))
    scene("bracket", "closing-in")
    play(Advance("sample"), MadeUpResults("FINAL"), Advance("sample"))
    scene("podium")
    scene("ranking")

    room = open_sample("hybrid")
    scene("bracket", "groups", width=1120)
