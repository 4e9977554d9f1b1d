"""The round clock in the real window, on a time source that the test moves."""

from datetime import datetime

import pytest

from tests.support.wrc_events import Enter, Play
from wrcdesk.core.clock import Clock
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.shared.room_state import restored
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.projector.timekeeper import Timekeeper

DRAWN = [Enter(16), FinishDraw("test")]


@pytest.fixture
def wait(organizer, hall):
    def wait(minutes=0, seconds=0):
        hall.now += 60 * minutes + seconds
        room_of(organizer.session).keeper.tick()
        organizer.settle()

    return wait


def status(organizer):
    button = room_of(organizer.session).status
    return " ".join(button.text().split()) if button.isVisible() else ""


def face(organizer):
    return room_of(organizer.session).keeper.face()


def first_round(organizer):
    return organizer.session.desk.format.rounds(organizer.facts)[0].state


def test_starting_the_clock_starts_the_round_and_undo_does_not_stop_it(organizer, wait):
    organizer.open_new(play=DRAWN)
    assert (first_round(organizer), status(organizer)) == ("seated", "")
    organizer.go_to("projector")
    organizer.click("Start Round 1")
    assert (first_round(organizer), status(organizer)) == ("begun", "Round 1 90:00")
    organizer.press("Ctrl+Z")
    wait(1, 1)
    assert (first_round(organizer), status(organizer)) == ("seated", "Round 1 88:59")


def test_with_no_round_seated_the_clock_says_why_it_cannot_start(organizer):
    organizer.open_new(play=[Enter(16)])
    organizer.press("Ctrl+T")
    assert "No round is seated" in organizer.reads() and status(organizer) == ""


def test_the_clock_pauses_adjusts_and_runs_into_overtime(organizer, wait, hall):
    organizer.open_new(play=DRAWN)
    organizer.go_to("clock")
    organizer.fill("Minutes", "75\t")
    organizer.click("Start round")
    wait(10)
    organizer.click("Pause")
    wait(30)
    assert status(organizer) == "Round 1 65:00 Paused"
    organizer.click("+1 min")
    organizer.click("−10 s")
    organizer.click("Resume")
    wait(seconds=50)
    assert status(organizer) == "Round 1 65:00"
    wait(67, 10)
    assert status(organizer) == "Round 1 +2:10 Overtime"
    organizer.click("Stop")
    organizer.click("Stop the clock")
    assert status(organizer) == ""


@pytest.mark.parametrize(
    ("rules", "expected"),
    [("ema", {0: "start", 75: "warning"}), ("wrc2022", {0: "start", 75: "warning", 90: "end"})],
)
def test_each_rulebook_has_its_sounds(organizer, wait, hall, rules, expected):
    organizer.open_new(settings={"rules": rules}, play=DRAWN)
    organizer.press("Ctrl+T")
    heard = {}
    for minute in range(95):
        if hall.heard:
            (heard[minute],) = hall.heard
            hall.heard.clear()
        wait(1)
    assert heard == expected


def test_the_organizer_chooses_when_it_sounds(organizer, wait, hall):
    organizer.open_new(play=DRAWN)
    organizer.go_to("clock")
    organizer.fill("Minutes left", "30, soon\n")
    assert "“soon” is not a whole number" in organizer.reads()
    organizer.fill("Minutes left", "5 30\n")
    organizer.find("At the start").click()
    organizer.find("At the end").click()
    organizer.click("Start round")
    counts = []
    for minutes in (60, 15, 10, 5):
        wait(minutes)
        counts.append(len(hall.heard))
    assert counts == [1, 1, 2, 2]


def test_a_running_clock_carries_on_after_a_restart_with_no_page_opened(organizer, hall, qtbot):
    organizer.open_new(play=DRAWN)
    organizer.press("Ctrl+T")
    path = organizer.session.desk.path
    organizer.press("Ctrl+W")
    hall.now += 74 * 60
    organizer.window.open_event(path)
    qtbot.waitUntil(lambda: status(organizer) == "Round 1 16:00")
    hall.now += 60
    qtbot.waitUntil(lambda: hall.heard == ["start", "warning"])
    assert hall.kept_awake and not {"clock", "projector"} & organizer.window.view.pages.keys()
    organizer.window.open_event(path)
    qtbot.waitUntil(lambda: status(organizer) == "Round 1 15:00")
    assert hall.heard == ["start", "warning"]
    organizer.press("Ctrl+W")
    assert not hall.kept_awake


def test_after_the_laptop_has_slept_the_time_is_true_and_a_stale_sound_is_left_out(
    organizer, wait, hall
):
    organizer.open_new(play=DRAWN)
    organizer.press("Ctrl+T")
    wait(83)
    assert (status(organizer), hall.heard) == ("Round 1 7:00", ["start"])


def test_a_sound_comes_again_if_the_clock_is_put_back_before_it(organizer, wait, hall):
    organizer.open_new(play=DRAWN)
    organizer.go_to("clock")
    organizer.click("Start round")
    wait(75, 10)
    organizer.click("+1 min")
    wait(seconds=50)
    assert hall.heard == ["start", "warning", "warning"]


def test_a_file_that_cannot_be_written_neither_stops_the_clock_nor_repeats_a_sound(
    organizer, wait, hall, monkeypatch
):
    def refuse(*_):
        raise Refusal("The disk is full.")

    organizer.open_new(play=DRAWN)
    organizer.press("Ctrl+T")
    monkeypatch.setattr(organizer.session.desk, "set_room", refuse)
    wait(75)
    wait(seconds=1)
    assert (status(organizer), hall.heard) == ("Round 1 14:59", ["start", "warning"])


def test_one_table_has_extra_time(organizer, wait):
    organizer.open_new(play=DRAWN)
    organizer.go_to("clock")
    organizer.click("Start round")
    organizer.choose("Table", "Table 3")
    organizer.fill("Extra minutes", "7\t")
    organizer.click("Set")
    wait(92)
    assert (face(organizer).time, face(organizer).extras) == ("+2:00", ("Table 3: 5:00",))
    wait(5)
    assert face(organizer).extras == ("Table 3: time is up",)


def test_starting_afresh_asks_while_time_is_left(organizer, wait):
    organizer.open_new(play=DRAWN)
    organizer.go_to("clock")
    organizer.click("Start round")
    wait(20)
    organizer.click("Start round")
    assert "70:00" in organizer.reads()
    organizer.click("Cancel")
    assert status(organizer) == "Round 1 70:00"


def test_the_final_has_no_clock_and_no_extra_time(organizer, wait, hall):
    organizer.open_new("wrc", {"rounds": "1", "cut": "4"}, [*DRAWN, Play("Q1"), Advance("test")])
    organizer.go_to("clock")
    assert not organizer.find("Minutes").isEnabled()
    organizer.click("Start round")
    for _ in range(6):
        wait(15)
    assert (status(organizer), hall.heard) == ("Final No time limit", ["start"])
    assert not organizer.find("Set").isEnabled()


def test_a_complete_round_gives_way_to_a_countdown_to_the_next(organizer, wait, hall):
    hall.now = datetime(2027, 7, 3, 9, 30).timestamp()
    organizer.open_new(settings={"start.Q2": "2027-07-03 11:30"}, play=DRAWN)
    organizer.press("Ctrl+T")
    assert face(organizer).later == "Round 2 at 11:30"
    wait(95)
    organizer.session.apply(Play("Q1"))
    wait(seconds=30)
    assert face(organizer)[:3] == ("Round 2", "24:30", "Starts in")
    assert status(organizer) == ""
    wait(26)
    assert face(organizer)[:3] == ("Round 2", "0:00", "About to start")


def test_the_top_line_restarts_the_clock_for_the_second_hanchan(organizer, wait):
    organizer.open_new(settings={"rounds": "1", "cut": "8"}, play=[*DRAWN, Play("Q1"), Advance("")])
    organizer.press("Ctrl+T")
    wait(80)
    organizer.session.apply(Play("R8", hanchan=(1,)))
    organizer.click("Start the clock for hanchan 2")
    assert status(organizer) == "Round of 8 90:00"
    assert organizer.window.view.next_button.text() == "Enter results"


def test_a_second_clock_that_was_started_by_hand_is_not_offered_again(organizer, wait):
    organizer.open_new(settings={"rounds": "1", "cut": "8"}, play=[*DRAWN, Play("Q1"), Advance("")])
    organizer.press("Ctrl+T")
    wait(100)
    organizer.go_to("clock")
    organizer.click("Start round")
    organizer.session.apply(Play("R8", hanchan=(1,)))
    assert organizer.window.view.next_button.text() == "Enter results"


def test_the_grid_turns_to_the_round_that_the_clock_starts(organizer):
    organizer.open_new(play=DRAWN)
    organizer.session.apply(Play("Q1"))
    assert organizer.page.grid.code == "Q1"
    organizer.press("Ctrl+T")
    organizer.type("1\n")
    assert organizer.page.grid.sheet.seating.key == ("Q2", 1, 1)


def test_the_top_line_offers_the_clock_for_every_further_hanchan(organizer, wait, tmp_path):
    (plan := tmp_path / "plan.toml").write_text("[[stage]]\nhanchan = 4")
    organizer.open_new(settings={"plan": str(plan)}, play=DRAWN)
    organizer.press("Ctrl+T")
    for hanchan in (1, 2, 3):
        wait(80)
        organizer.session.apply(Play("Q1", hanchan=(hanchan,)))
        organizer.click(f"Start the clock for hanchan {hanchan + 1}")
        assert status(organizer) == "Round 1 90:00"
        assert organizer.window.view.next_button.text() == "Enter results"


@pytest.mark.parametrize("jump", [3600, -3600])
def test_a_change_of_the_systems_time_moves_no_running_clock(
    organizer, hall, wait, monkeypatch, jump
):
    booted = 1000.0
    monkeypatch.setattr("wrcdesk.gui.projector.uptime.booted", lambda: booted)
    organizer.open_new(play=DRAWN)
    organizer.press("Ctrl+T")
    second_window = Timekeeper(organizer.session)
    wait(20)
    booted += jump
    wait(seconds=jump)
    second_window.tick()
    second_window.close()
    assert (status(organizer), hall.heard) == ("Round 1 70:00", ["start"])
    assert restored(Clock, organizer.session.desk.room["clock"]).left(hall.now) == 70 * 60
