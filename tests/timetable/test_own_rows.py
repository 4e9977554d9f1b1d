"""The organizer's own rows, and a knockout round within one day. Times are worked by hand."""

import pytest

from tests.printing.reading import Paper, printed
from tests.support.wrc_events import Enter, after
from tests.timetable.test_times import lines
from wrcdesk.core.facts import Facts
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import setting_values
from wrcdesk.core.times import stored_time
from wrcdesk.games.registry import format_named
from wrcdesk.games.shared.handouts import agenda
from wrcdesk.games.shared.room import TIMETABLE
from wrcdesk.gui.shell.settings_dialog import SettingsDialog

WRC = format_named("wrc")
DAYS = {"rounds": "3", "cut": "0", "start.Q1": "2027-07-03 09:30", "per-day": "2", "break": "30"}
ROWS = {"row.1": "Dinner", "start.row.1": "19:00", "row.2": "Speech", "start.row.2": "9:15"}
ROWS |= {"row.3": "Photo", "start.row.3": "2027-07-04 11:00"}


def changed(facts, *changes):
    return after(facts, *map(WRC.change_settings, changes))


@pytest.fixture
def event():
    return changed(Facts(), DAYS | ROWS)


def test_rows_stand_where_their_time_puts_them_and_move_nothing(event):
    assert lines(WRC.timetable(event)) == [
        *("Sat 09:15 Speech", "Sat 09:30 Round 1", "Sat 11:30 Round 2", "Sat 19:00 Dinner"),
        *("Sun 09:30 Round 3", "Sun 11:00 Photo"),
    ]
    assert "|19:00|Dinner|Sunday 4 July 2027|" in printed("wrc", event, "timetable").text


def test_they_move_with_the_rest_of_their_day(event):
    assert lines(WRC.timetable(changed(event, {"late.Q2": "20"}))) == [
        *("Sat 09:15 Speech", "Sat 09:30 Round 1", "Sat 11:50 Round 2", "Sat 19:20 Dinner"),
        *("Sun 09:30 Round 3", "Sun 11:00 Photo"),
    ]
    assert lines(WRC.timetable(changed(event, {"late": "10"})))[:2] == [
        *("Sat 09:25 Speech", "Sat 09:40 Round 1")
    ]
    assert lines(WRC.timetable(changed(event, {"late.row.1": "45"})))[2:4] == [
        *("Sat 11:30 Round 2", "Sat 19:45 Dinner")
    ]


@pytest.mark.parametrize(
    ("now", "marked"), [("09:20", ["Speech"]), ("09:31", ["Round 1"]), ("20:30", [])]
)
def test_the_wall_marks_a_row_while_it_is_under_way(event, now, marked):
    days = agenda(WRC.timetable(event), stored_time(f"2027-07-03 {now}")).days
    assert [line.title for day in days for line in day.lines if line.is_now] == marked


def test_half_a_row_is_refused_and_a_stranded_one_is_queried(event):
    for half, cause in ({"row.4": "Quiz"}, "no time"), ({"start.row.4": "20:00"}, "no title"):
        with pytest.raises(Refusal, match=cause):
            changed(event, half)
    moved = WRC.change_settings({"start.Q1": "2027-08-07 09:30"}).run(event)
    assert "Dinner is on Saturday 3 July 2027, outside the event." in [
        q.text for q in moved.queries
    ]
    assert "start.row.1" not in setting_values(changed(event, {"row.1": ""}))


def test_a_row_is_set_on_the_command_line(cli):
    cli("new", "--format", "hybrid")
    cli("set", "start.first=2027-07-03 15:00", "row.1=Opening speech", "start.row.1=14:30")
    cli("print", "timetable", "-o", cli.folder / "out.pdf")
    assert "|14:30|Opening speech|15:00|" in Paper((cli.folder / "out.pdf").read_bytes()).text


def test_rows_are_added_and_removed_in_the_window_and_outlast_fill_in(organizer):
    organizer.open_new("wrc", DAYS | ROWS, [Enter(8)])
    SettingsDialog(organizer.session, TIMETABLE).open()
    organizer.settle()
    organizer.click("Remove")
    organizer.click("Add a row")
    organizer.type("Quiz\t20:30")
    organizer.click("Add a row")
    organizer.click("Fill in")
    organizer.click("Apply")
    own = [i for i in WRC.timetable(organizer.facts).items if i.kind == "own"]
    assert [f"{i.start:%a %H:%M} {i.title}" for i in own] == [
        *("Sat 09:15 Speech", "Sat 19:00 Dinner", "Sat 20:30 Quiz")
    ]


@pytest.mark.parametrize("per_day", range(1, 8))
@pytest.mark.parametrize("rounds", range(1, 6))
def test_the_pattern_never_splits_a_knockout_round(rounds, per_day):
    typed = DAYS | {"rounds": str(rounds), "cut": "32", "per-day": str(per_day)}
    timetable = WRC.timetable(changed(Facts(), typed))
    for code in ("R32", "R16", "R8", "FINAL"):
        assert timetable.day(code, 1) == timetable.day(code, 2)
    days = [item.day for item in timetable.items]
    assert max(map(days.count, days)) <= max(per_day, 2)


def test_a_knockout_round_that_does_not_fit_its_day_opens_the_next():
    timetable = WRC.timetable(changed(Facts(), DAYS | {"cut": "4", "per-day": "4"}))
    assert lines(timetable)[2:] == [
        *("Sat 13:30 Round 3", "Sun 09:30 Final, hanchan 1", "Sun 11:30 Final, hanchan 2")
    ]
