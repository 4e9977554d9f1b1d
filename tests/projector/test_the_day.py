"""The wall is never touched, and shows at each moment what the room needs."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from json import dumps
from pathlib import Path

import pytest

from tests.projector.events import players_on, words
from tests.support import hybrid_events
from tests.support.wrc_events import DESCENDING, Enter, Play
from wrcdesk.core.prizes import Prize
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.draw import DrawSeat, FinishDraw
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.games.shared.prize_changes import SavePrize
from wrcdesk.games.shared.room_state import Publishing, publishing_in, show_in
from wrcdesk.gui.projector.room import room_of


class Watcher:
    """Somebody in the room."""

    def __init__(self, organizer, hall):
        self.organizer, self.hall, self.room = organizer, hall, room_of(organizer.session)
        organizer.press("F12")

    def after(self, *actions, minutes=0):
        for action in actions:
            self.organizer.session.apply(action)
        self.hall.now += 60 * minutes
        self.room.keeper.tick()
        self.room.director.refresh()
        return self

    def scenes(self):
        """Those of one whole turn."""
        seen = set()
        while (at := (self.room.director.scene, self.room.director.page)) not in seen:
            seen.add(at)
            self.room.director.turn()
        return {scene for scene, _ in seen}

    def reads(self):
        return words(self.room.director.slide)


def sheets(code, *tables):
    return EnterResults([Result(code, table, 1, *DESCENDING) for table in tables])


def press(organizer, title):
    assert organizer.window.view.next_button.text() == title
    organizer.next_step()
    if organizer.dialog and "Is this meant?" in organizer.reads():
        organizer.click("It is meant")


def test_a_riichi_championship(organizer, hall):
    start = datetime.fromtimestamp(hall.now + 3600).strftime("%Y-%m-%d %H:%M")
    settings = {"rounds": "2", "cut": "8", "start.Q1": start, "break": "30"}
    organizer.open_new("wrc", settings, [Enter(16)])
    wall = Watcher(organizer, hall)
    assert wall.scenes() == {"welcome", "timetable"}
    assert set(players_on(wall.after(DrawSeat(9, 3)).room.director.slide)) == {9}
    assert wall.after(FinishDraw("test"), minutes=60).scenes() == {"find"}

    organizer.start_play()
    organizer.click("It is meant")
    assert wall.after(minutes=10).scenes() == {"clock"} and "80:00" in wall.reads()
    assert wall.after(sheets("Q1", 1, 3), minutes=81).scenes() == {"missing"}
    assert {"2", "4", "+1:00"} <= set(wall.reads()) and not {"1", "3"} & set(wall.reads())
    assert wall.after(sheets("Q1", 2), minutes=5).scenes() == {"missing", "find"}
    assert wall.after(sheets("Q1", 4)).scenes() == {"standings", "find"}
    assert wall.after(minutes=15).scenes() == {"find"}

    press(organizer, "Start Round 2")
    assert wall.after(sheets("Q2", 1, 2, 3), minutes=92).scenes() == {"missing"}
    assert wall.after(minutes=10).scenes() == {"missing"}
    assert wall.after(sheets("Q2", 4)).scenes() == {"standings"}

    advance = organizer.session.desk.format.advance("test")
    assert wall.after(advance).scenes() == {"bracket"}
    press(organizer, "Start Round of 8")
    assert wall.after(minutes=1).scenes() == {"clock", "bracket"}
    assert wall.after(Play("R8", hanchan=[1]), minutes=90).scenes() == {"bracket"}
    press(organizer, "Start the clock for hanchan 2")
    assert wall.after(minutes=1).scenes() == {"clock", "bracket"}
    assert wall.after(Play("R8")).scenes() == {"bracket"}
    press(organizer, "Seat the Final")
    assert organizer.dialog is None
    press(organizer, "Start Final")
    assert wall.after(minutes=200).scenes() == {"bracket"}
    assert wall.after(Play("FINAL")).scenes() == {"suspense"}

    press(organizer, "Close the event…")
    organizer.click("Show the winners now")
    organizer.click("Close the event")
    assert wall.after().scenes() == {"podium", "ranking"}
    assert show_in(organizer.session.desk.room).scenes == ("follow",)


def test_winners_wait_unless_asked_for_and_no_prize_list_moves_the_wall(organizer, hall):
    organizer.open_new("wrc", {"rounds": "1", "cut": "0"}, [Enter(4), FinishDraw("x"), Play("Q1")])
    wall, honours = Watcher(organizer, hall), organizer.session.desk.format.honours
    organizer.next_step()
    organizer.click("Close the event")
    assert wall.after().scenes() == {"suspense"}
    assert organizer.window.view.next_button.text() == "Start the ceremony"
    organizer.go_to("projector")
    organizer.click("Show the winners now")
    assert wall.after().scenes() == {"podium", "ranking"}
    assert wall.after(SavePrize(honours, Prize(0, "most-firsts"))).scenes() == {"podium", "ranking"}


def test_a_chess_event(organizer, hall):
    organizer.open_new("hybrid", {"groups": "2"}, [hybrid_events.Enter(16)])
    wall, advance = Watcher(organizer, hall), organizer.session.desk.format.advance("test")
    organizer.go_to("draw")
    organizer.click("Draw group 1")
    assert "The draw is about to begin" in wall.after().reads()
    assert not players_on(wall.room.director.slide)
    organizer.click("Draw the rest")
    lots = []
    while wall.after().room.director.scene == "ceremony":
        lots.append(wall.room.director.page)
        wall.room.director.turning.timeout.emit()
    assert lots == list(range(13)) and wall.scenes() == {"find"}

    press(organizer, "Start the round")
    assert wall.after(minutes=61).scenes() == {"clock", "find"} and "1:01:00" in wall.reads()
    assert wall.after(hybrid_events.Play("QF")).scenes() == {"results", "bracket"}
    wall.after(advance, hybrid_events.Play("SF"), advance)
    wall.room.director.show_only("find")
    wall.after(hybrid_events.Play("FINAL"))
    assert {"Find your board", "No game is due."} <= set(wall.reads())
    wall.room.director.show_only("follow")
    assert wall.scenes() == {"results", "bracket"}
    press(organizer, "Close the event…")
    organizer.click("Close the event")
    assert wall.after().scenes() == {"results", "bracket"}
    press(organizer, "Start the ceremony")
    assert "And now, the prizes" in wall.reads()


def test_the_command_line_says_what_the_site_kept_back_and_advance_shows_the_winners(cli, tmp_path):
    path, page = cli.file, tmp_path / "site.html"
    play = [Enter(8), FinishDraw("x"), Play("Q1"), Play("Q2")]
    with Desk.create(path, "wrc", {"rounds": "2", "cut": "0"}, play) as desk:
        desk.set_room("publishing", {"winners_wait": True})

    def export(*more):
        cli("export", "site", "-o", page, *more)
        return cli.errors, page.read_text(encoding="utf-8")

    told, text = export()
    assert "kept back until you close the event" in told and "After Round 2" not in text
    told, text = export("--set", "all=yes")
    assert not told and "After Round 2" in text
    cli("advance")
    told, text = export()
    assert not told and "Champion" in text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"confirmed": ["abc"], "secret": False}, Publishing("automatic", "LAST")),
        ({"holding": True, "published": ["Q1"], "secret": False}, Publishing("by-hand", "Q1")),
        ({"holding": True, "published": ["Q2"], "secret": False}, Publishing("by-hand", "")),
        ({"frozen_after": "Q1", "secret": False}, Publishing("by-hand", "Q1")),
        ({"secret": True}, Publishing("by-hand", "BEFORE", True)),
    ],
)
@pytest.mark.parametrize("version", ["v1", "v2"])
def test_an_older_file_hides_at_least_what_it_hid(tmp_path, version, old, new):
    path = shutil.copy(Path(__file__).parents[1] / "fixtures" / version / "wrc.wrcdesk", tmp_path)
    with closing(sqlite3.connect(path)) as db, db:
        for key, value in (("publishing", old), ("show", {"scenes": ["find"], "theme": "light"})):
            db.execute("INSERT OR REPLACE INTO room VALUES (?, ?)", [key, dumps(value)])
    with Desk.open(Path(path)) as desk:
        *_, before, last = (info.code for info in desk.format.rounds(desk.facts))
        through = {"LAST": last, "BEFORE": before}.get(new.through, new.through)
        assert publishing_in(desk.room) == new._replace(through=through)
        assert show_in(desk.room)[:1] == (("follow",),) and show_in(desk.room).theme == "light"
