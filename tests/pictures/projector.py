"""Some scenes of the projector, and the page that steers it."""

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
    def scene(key, width=640):
        room.director.show_only(key)
        save(f"projector-{key}", picture(room.director.slide, width, width * 9 // 16, "dark"))

    def play(*actions):
        for action in actions:
            organizer.session.apply(action)

    organizer.window.open_sample("wrc")
    organizer.go_to("projector")
    room = room_of(organizer.session)
    room.keeper.toggle()
    room.keeper.adjust(-25 * 60 - 18)
    room.keeper.give_extra("Table 7", 5)
    scene("clock")
    scene("find")
    organizer.click_tab("Scenes")
    organizer.click("Hand back")
    save("projector-page")
    room.keeper.stop()

    play(*(MadeUpResults(f"Q{n}") for n in range(4, 11)))
    play(Advance("sample"), MadeUpResults("R32", still_playing=(3, 8)))
    scene("bracket", width=1120)
