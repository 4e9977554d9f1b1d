"""The timetable in the window, on the wall, on paper and on the command line."""

import re
from dataclasses import dataclass
from datetime import datetime

import pytest

from tests.printing.reading import Paper, printed
from tests.projector.conftest import hall, organizer  # noqa: F401
from tests.safety.faults import sql
from tests.support import hybrid_events
from tests.support.organizer import cells
from tests.support.wrc_events import Enter, Play, after
from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.settings import with_settings
from wrcdesk.desk.desk import Desk
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.shared.room import TIMETABLE
from wrcdesk.gui.projector.room import room_of

WEEKEND = {"start.Q1": "2027-07-03 09:30", "break": "15", "per-day": "4", "lunch": "60"}
DRAWN = [Enter(16), FinishDraw("test")]


@dataclass(frozen=True)
class AsReleased:
    """Settings as the first release stored them."""

    values: dict

    def run(self, facts):
        return Outcome(with_settings(facts, self.values), "Changed settings")


def timetable(person):
    return person.session.desk.format.timetable(person.facts)


def at(clock, day=3):
    return datetime.fromisoformat(f"2027-07-{day:02} {clock}").timestamp()


def wall(person):
    director = room_of(person.session).director
    director.refresh()
    return [text.text for text in director.slide.texts]


def test_the_first_start_is_enough_and_a_time_alone_moves_what_follows(organizer):  # noqa: F811
    organizer.open_new(settings={"rounds": "6", "cut": "4"})
    organizer.go_to("clock")
    organizer.click("Timetable…")
    organizer.type("2027-07-03 09:30")
    assert organizer.find("Start of Round 3").placeholderText() == "13:45"
    assert "Sunday 4 July 2027" in organizer.reads()
    organizer.fill("Start of Round 3", "14:30")
    assert organizer.find("Start of Round 4").placeholderText() == "16:15"
    organizer.press("Return")
    times = [timetable(organizer).when(*key) for key in (["Q4"], ["Q5"], ["FINAL", 2])]
    assert times == ["Sat 16:15", "Sun 09:30", "Sun 15:30"]


def test_a_time_typed_for_a_round_that_is_then_dropped_is_forgotten(organizer):  # noqa: F811
    organizer.open_new("hybrid", {"start.QF": "2027-07-03 15:00", "per-day": "1"})
    organizer.session.open_settings(TIMETABLE)
    organizer.settle()
    organizer.fill("Start of Finals, game 5", "22:00")
    organizer.click_tab("Games")
    organizer.choose("Armageddon, if still level", "None")
    organizer.click("Apply")
    assert organizer.dialog is None
    assert timetable(organizer).slots[-1].key == "FINAL/4"


def test_the_first_start_of_a_cup_goes_to_the_round_that_its_entries_bring(organizer):  # noqa: F811
    organizer.open_new("hybrid", {"bracket": "cup"})
    organizer.session.open_settings(TIMETABLE)
    organizer.settle()
    organizer.type("2027-07-03 15:00\n")
    organizer.session.apply(hybrid_events.Enter(20))
    assert [timetable(organizer).start(code).day for code in ("R32", "R16", "FINAL")] == [3, 5, 11]


def test_the_countdown_stays_with_the_round_that_one_group_has_left(organizer, hall):  # noqa: F811
    hall.now = datetime(2027, 5, 25, 14).timestamp()
    organizer.window.open_sample("hybrid")
    assert room_of(organizer.session).keeper.face()[:2] == ("Quarter-finals, game 2", "1:00:00")


def test_running_late_moves_the_wall_and_the_countdown_but_not_tomorrow(organizer, hall):  # noqa: F811
    hall.now = at("11:05")
    organizer.open_new(settings=WEEKEND, play=[*DRAWN, Play("Q1")])
    organizer.go_to("projector")
    organizer.click("Timetable")
    keeper = room_of(organizer.session).keeper
    assert keeper.face()[:3] == ("Round 2", "10:00", "Starts in")
    assert {"11:15", "13:45", "Lunch"} <= set(wall(organizer))
    organizer.press("Ctrl+K")
    organizer.type("running late\n20")
    assert cells(organizer.find("New times")) == [
        ["Round 2", "11:15", "11:35"],
        ["Lunch", "12:45", "13:05"],
        ["Round 3", "13:45", "14:05"],
        ["Round 4", "15:30", "15:50"],
    ]
    organizer.press("Return")
    assert keeper.face()[:3] == ("Round 2", "30:00", "Starts in")
    assert {"11:35", "14:05"} <= set(wall(organizer))
    assert timetable(organizer).when("Q5") == "Sun 09:30"
    organizer.press("Ctrl+Z")
    assert keeper.face().time == "10:00"


def test_the_wall_marks_what_is_under_way_and_leaves_out_yesterday(organizer, hall):  # noqa: F811
    hall.now = at("13:00", day=4)
    organizer.open_new(settings=WEEKEND, play=DRAWN)
    days = room_of(organizer.session).keeper.agenda().days
    assert days[0].title == "Sunday 4 July 2027"
    assert [line[:3] for day in days for line in day.lines if line.is_now] == [
        ("12:45", "13:45", "Lunch")
    ]


def test_the_countdown_knows_the_second_hanchan_until_its_clock_starts(organizer, hall):  # noqa: F811
    hall.now = at("11:15")
    settings = WEEKEND | {"rounds": "1", "cut": "8", "per-day": "5", "lunch-after": "2"}
    organizer.open_new(settings=settings, play=[*DRAWN, Play("Q1"), Advance("")])
    keeper = room_of(organizer.session).keeper
    keeper.start("R8")
    assert keeper.face().later == "Round of 8, hanchan 2 at 13:45"
    hall.now = at("13:40")
    keeper.start("R8")
    assert keeper.face().later == "Final, hanchan 1 at 15:30"


def test_a_chess_round_counts_down_to_the_game_of_the_day(organizer, hall):  # noqa: F811
    hall.now = at("14:00", day=4)
    settings = {"groups": "1", "start.QF": "2027-07-03 15:00", "per-day": "1"}
    chess = format_named("hybrid")
    play = [hybrid_events.Enter(8), chess.draw("test"), chess.start_round("QF")]
    organizer.open_new("hybrid", settings, play)
    face = room_of(organizer.session).keeper.face()
    assert face[:3] == ("Quarter-finals, game 2", "1:00:00", "Starts in")


def test_the_command_line_sets_it_runs_late_and_prints_it(cli):
    cli("new", "--format", "wrc", "--set", "rounds=4", "--set", "cut=0")
    assert "no timetable yet" in cli.refused("print", "timetable", "-o", cli.folder / "t.pdf")
    assert "Nothing that is still to come" in cli.refused("set", "late=20")
    cli("set", *map("=".join, WEEKEND.items()), "ceremony=30", "start.Q3=14:30")
    assert "Round 1 (09:30 → 09:40)" in cli("set", "late=10")
    cli("set", "late.Q4=-5")
    cli("print", "timetable", "-o", cli.folder / "t.pdf")
    text = Paper((cli.folder / "t.pdf").read_bytes()).text
    for line in (
        "|Saturday 3 July 2027|09:40|– 11:10|Round 1|then 15 minutes' break|",
        "|14:40|– 16:10|Round 3|",
        "|16:20|– 17:50|Round 4|18:20|Prize ceremony|",
    ):
        assert line in text


def test_a_start_can_still_be_given_for_a_round_that_the_event_may_gain(cli):
    cli("new", "--format", "wrc", "--set", "cut=0", "--set", "start.Q12=2027-07-05 09:30")
    cli("set", "start.R32=2027-07-06 09:30")
    assert "The timetable has: Q1, Q2" in cli.refused("set", "start.Q31=14:30")


def test_a_timetable_of_the_first_release_prints_whole_with_no_time_made_up():
    wrc = format_named("wrc")
    starts = {"start.Q1": "2027-07-03 09:30", "start.Q2": "2027-07-03 11:30"}
    facts = after(
        Facts(),
        wrc.change_settings({"rounds": "2", "cut": "8"}),
        AsReleased(starts | {"start.R8": "2027-07-04 10:00"}),
    )
    text = printed("wrc", facts, "timetable").text
    assert "|09:30|– 11:00|Round 1|11:30|– 13:00|Round 2|Sunday 4 July 2027|10:00|" in text
    assert "|–|Round of 8, hanchan 2|To be announced|–|Final, hanchan 1|" in text


def test_a_long_chess_game_with_no_time_is_put_on_no_day():
    starts = {"start.QF": "2027-07-03 15:00", "start.SF": "2027-07-05 15:00"}
    text = printed(
        "hybrid", after(Facts(), format_named("hybrid").change_settings(starts)), "timetable"
    ).text
    assert re.search(r"game 1\|[^|]*\|To be announced\|–\|Quarter-finals, game 2\|", text)
    assert "|Monday 5 July 2027|15:00|Semi-finals, game 1|" in text


def test_times_follow_their_rounds_when_a_plan_renames_them(cli):
    plan = '[settings]\nbreak = 10\n[[stage]]\ncode = "{}"\nrounds = 2\nhanchan = 2\n'
    cli("new", "--format", "wrc", "--plan", cli.write(plan.format("A"), "plan.toml"))
    cli("set", "start.A1=2027-07-03 09:30", "start.A1/2=12:00", "break.A2=45 Tea")
    cli("set", f"plan={cli.write(plan.format('M'), 'plan.toml')}")
    with Desk.open(cli.file) as desk:
        times = [f"{item.start:%H:%M}" for item in desk.format.timetable(desk.facts).items]
    assert times == ["09:30", "12:00", "13:40", "15:10", "15:55"]


def test_a_players_card_has_the_times_with_lunch_and_the_ceremony():
    settings = WEEKEND | {"rounds": "8", "cut": "0", "ceremony": "30"}
    facts = after(Facts(), format_named("wrc").change_settings(settings), *DRAWN)
    text = printed("wrc", facts, "player-cards").text
    for words in ("|3|Sat 13:45|", "|8|Sun 15:30|", "|Lunch 12:45 · Prize ceremony Sun 17:30|"):
        assert text.count(words) == 16


@pytest.mark.parametrize("stored", ["27-07-03 09:30", "0027-07-03 09:30"])
def test_an_old_file_with_the_year_27_loses_that_time_alone(cli, organizer, stored):  # noqa: F811
    play = [*DRAWN, AsReleased({"start.Q1": stored, "start.Q2": "2027-07-03 11:30"})]
    Desk.create(cli.file, "wrc", {}, play).close()
    sql(cli.file, "PRAGMA user_version = 2")
    for document in ("pairings", "score-sheets", "player-cards", "timetable", "badges"):
        cli("print", document, "-o", cli.folder / "out.pdf")
    assert sql(cli.file, "SELECT key FROM settings WHERE key LIKE 'start.%'") == [("start.Q2",)]
    organizer.window.open_event(cli.file)
    organizer.go_to("clock")
    assert "Not started yet" in organizer.reads()
    organizer.click("Timetable…")
    organizer.fill("First start", "9:30\n")
    assert timetable(organizer).when("Q1") == "Sat 09:30"
    assert organizer.session.desk.check() == []
