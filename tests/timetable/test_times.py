"""Times as they follow, as they are typed, and as they move. Expected ones are worked by hand."""

from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wrcdesk.core.problems import Refusal
from wrcdesk.core.times import typed_time
from wrcdesk.core.timetable import Slot, Timetable
from wrcdesk.core.timetable_changes import (
    running_late,
    timetable_options,
    timetable_queries,
    usual_pattern,
    with_times,
)

FIRST = {"start.A": "2027-07-03 09:30"}
WEEKEND = FIRST | {"break": "15", "per-day": "4", "lunch": "60"}


def slots_of(codes, minutes=90, hanchan=1):
    return [Slot(c, n, f"{c}{n}", minutes) for c in codes for n in range(1, hanchan + 1)]


def lines(timetable):
    return [f"{i.start:%a %H:%M} {i.title}" for i in timetable.items if i.start]


def typed(values, slots, **changes):
    changes = {f"start.{key}": text for key, text in changes.items()}
    return with_times(values, changes, slots, timetable_options(slots, {}), date(2027, 1, 9))


def test_the_rest_follows_from_the_first_start_and_the_breaks():
    values = WEEKEND | {"registration": "45", "ceremony": "30", "break.E": "40 Photograph"}
    assert lines(Timetable(slots_of("ABCDEF"), values)) == [
        "Sat 08:45 Registration",
        "Sat 09:30 A1",
        "Sat 11:15 B1",
        "Sat 12:45 Lunch",
        "Sat 13:45 C1",
        "Sat 15:30 D1",
        "Sun 09:30 E1",
        "Sun 11:00 Photograph",
        "Sun 11:40 F1",
        "Sun 13:40 Prize ceremony",
    ]


def test_a_round_of_two_hanchan_is_given_the_time_for_two():
    slots = slots_of("AB", hanchan=2)
    timetable = Timetable(slots, FIRST | usual_pattern(slots, datetime(2027, 7, 3, 9, 30)))
    assert timetable.start("B") - timetable.start("A") >= timedelta(minutes=2 * 90)
    assert timetable.when("A", 2) == "Sat 11:15"


@pytest.mark.parametrize(("codes", "days"), [("ABCDE", 1), ("ABCDEF", 2)])
def test_a_cup_of_five_hanchan_stays_on_its_one_day(codes, days):
    usual = usual_pattern(slots_of(codes), datetime(2027, 7, 3, 9, 30))
    assert len(Timetable(slots_of(codes), FIRST | usual).days) == days


def test_with_no_break_given_no_time_is_made_up():
    timetable = Timetable(slots_of("AB", hanchan=2), FIRST | {"start.B": "2027-07-03 14:00"})
    assert lines(timetable) == ["Sat 09:30 A1", "Sat 14:00 B1"]


def test_a_tie_break_stays_on_the_day_of_the_last_game():
    games = [Slot("A", n, f"Game {n}", 300 if n < 3 else 26, False, n > 2) for n in (1, 2, 3, 4)]
    values = {"start.A": "2027-07-03 15:00", "per-day": "1", "break": "10"}
    assert lines(Timetable([*games, Slot("B", 1, "Next", 300)], values)) == [
        "Sat 15:00 Game 1",
        "Sun 15:00 Game 2",
        "Sun 20:10 Game 3",
        "Sun 20:50 Game 4",
        "Mon 15:00 Next",
    ]


def test_tie_breaks_that_are_put_on_a_third_day_have_it_to_themselves():
    games = [Slot("A", n, f"Game {n}", 300 if n < 3 else 26, False, n > 2) for n in (1, 2, 3, 4)]
    slots = [*games, Slot("B", 1, "Next", 300)]
    values = {"start.A": "2027-07-03 15:00", "per-day": "1", "break": "10"}
    assert lines(Timetable(slots, typed(values, slots, **{"A/3": "15:00"})))[1:] == [
        "Sun 15:00 Game 2",
        "Mon 15:00 Game 3",
        "Mon 15:40 Game 4",
        "Tue 15:00 Next",
    ]


def test_play_past_midnight_belongs_to_the_evening():
    values = {"start.A": "2027-07-03 21:00", "break": "10", "per-day": "3"}
    timetable = Timetable(slots_of("ABCD"), values)
    assert [timetable.day(code).day for code in "ABCD"] == [3, 3, 3, 4]
    assert timetable.start("D") == datetime(2027, 7, 4, 21)


@pytest.mark.parametrize("text", ["14:30", "14.30", "14h30", "1430", "2:30 pm", "１４：３０"])
def test_a_time_alone_is_a_time(text):
    assert typed_time(text) == time(14, 30)


@pytest.mark.parametrize("text", ["2027-07-03 9:30", "2027-07-03T09:30:20+02:00", "3.7.2027 9.30"])
def test_a_time_with_its_day(text):
    assert typed_time(text) == datetime(2027, 7, 3, 9, 30)


@pytest.mark.parametrize(
    "text", ["0027-07-03 09:30", "27-07-03 09:30", "9999-07-03", "25:00", "14:60", "13 am", "soon"]
)
def test_what_is_no_time_is_refused(text):
    with pytest.raises(Refusal):
        typed_time(text)


def test_a_time_alone_finds_its_day():
    slots = slots_of("ABCDEF")
    assert typed({}, slots, A="14:30")["start.A"] == "2027-01-09 14:30"
    assert typed(FIRST, slots, A="10:00")["start.A"] == "2027-07-03 10:00"
    assert typed(WEEKEND, slots, F="12:00")["start.F"] == "2027-07-04 12:00"
    by_hand = typed(FIRST, slots, C="9:00", B="14:30")
    assert (by_hand["start.B"], by_hand["start.C"]) == ("2027-07-03 14:30", "2027-07-04 09:00")


@st.composite
def timetables(draw):
    minutes, hanchan = draw(st.integers(30, 120)), draw(st.integers(1, 2))
    slots = slots_of("ABCDEFG"[: draw(st.integers(1, 7))], minutes, hanchan)
    values = FIRST | {"per-day": str(draw(st.integers(1, 4)))}
    for key in ("break", "lunch", "registration", "ceremony"):
        values[key] = draw(st.sampled_from(["", "0", "20", "60"]))
    followed = Timetable(slots, values)
    for slot in draw(st.lists(st.sampled_from(slots))):
        values[f"start.{slot.key}"] = f"{followed.by_key[slot.key].start:%Y-%m-%d %H:%M}"
    return slots, values


@given(timetables(), st.integers(-60, 180), st.data())
def test_running_late_moves_the_rest_of_that_day_and_nothing_else(event, minutes, data):
    slots, values = event
    before = Timetable(slots, values)
    first = before.by_key[data.draw(st.sampled_from(slots)).key]
    after = Timetable(slots, running_late(values, slots, first.key, minutes))
    for key, item in before.by_key.items():
        moves = item.start >= first.start and item.start.date() == first.start.date()
        assert after.by_key[key].start - item.start == timedelta(minutes=minutes * moves), key


@given(timetables())
def test_times_that_follow_are_never_queried(event):
    assert list(timetable_queries(Timetable(*event))) == []


@given(st.lists(st.integers(6 * 60, 22 * 60), min_size=2, max_size=5), st.integers(1, 3))
def test_every_round_that_overlaps_or_runs_backwards_is_queried_and_no_other(starts, hanchan):
    codes = "ABCDE"[: len(starts)]
    values = {f"start.{c}": f"2027-07-03 {m // 60:02}:{m % 60:02}" for c, m in zip(codes, starts)}
    queries = timetable_queries(Timetable(slots_of(codes, 90, hanchan), values))
    too_soon = [c for c, a, b in zip(codes[1:], starts, starts[1:]) if b < a + 90 * hanchan]
    assert [query.field for query in queries] == [f"start.{code}" for code in too_soon]
