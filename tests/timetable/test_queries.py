"""A setting that cannot be meant is queried in both doors, and no key shows in the window."""

import re
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.wrc_events import Enter, Play, after
from wrcdesk.core.facts import Facts
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import setting_values
from wrcdesk.core.timetable_changes import timetable_options
from wrcdesk.games.chess.rules.options import OPTIONS as CHESS_OPTIONS
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.rules.plan.settings import OPTIONS

FIRST = datetime(2027, 7, 3, 9, 30)
TIMED = {"start.Q1": "2027-07-03 09:30", "rounds": "2", "cut": "0"}


@st.composite
def changes(draw):
    """A tab, a field, a key and its value; and whether that can be meant, worked out here."""
    kind = draw(st.sampled_from(["uma", "second round", "minutes"]))
    if kind == "uma":
        uma = (15 + draw(st.sampled_from([0, 0, 20, -5])), 5, -5, -15)
        return "Scoring", "Uma", "uma", ",".join(map(str, uma)), sum(uma) == 0
    if kind == "minutes":
        minutes = draw(st.sampled_from([9, 60, 100, 590]))
        return "Rounds", "Minutes a hanchan", "minutes", str(minutes), minutes in (60, 100)
    later = draw(st.integers(-200, 300))
    start = f"{FIRST + timedelta(minutes=later):%Y-%m-%d %H:%M}"
    return "Timetable", "Start of Round 2", "start.Q2", start, later >= 90


@settings(max_examples=25)
@given(changes())
def test_the_command_line_wants_a_reason_only_for_what_cannot_be_meant(cli, change):
    *_, key, value, is_meant = change
    base = [word for pair in TIMED.items() for word in ("--set", "=".join(pair))]
    for at_once in (True, False):
        cli.file.unlink(missing_ok=True)
        words = ["new", "--format", "wrc", *base, "--set", f"{key}={value}"]
        if not at_once:
            cli(*words[:-2])
            words = ["set", f"{key}={value}"]
        if not is_meant:
            assert f"({key})" in cli.refused(*words)
            words += ["--reason", "As announced"]
        cli(*words)
        assert cli.rows("history")[-1]["reason"] == ("" if is_meant else "As announced")
        with closing(sqlite3.connect(cli.file)) as db:
            assert dict(db.execute("SELECT key, value FROM settings"))[key] == value
        cli("set", "place=Elsewhere")
        assert cli.errors == ""


def test_the_window_stores_nothing_that_cannot_be_meant_until_it_is_confirmed(organizer):
    organizer.open_new(settings=TIMED)
    original = organizer.facts

    @settings(max_examples=12)
    @given(changes())
    def holds(change):
        tab, field, key, value, is_meant = change
        organizer.press("Ctrl+,")
        organizer.click_tab(tab)
        organizer.fill(field, f"{value}\n")
        assert (organizer.dialog is None) == is_meant
        if not is_meant:
            assert "Is this meant?" in organizer.reads()
            assert f"({key})" not in organizer.reads()
            organizer.press("Return")
            assert organizer.facts == original
            assert organizer.find(field).hasFocus()
            organizer.press("Return")
            organizer.click("It is meant")
        assert setting_values(organizer.facts)[key] == value
        if organizer.facts != original:
            organizer.session.invert("undo")

    holds()


def test_the_wizard_asks_once_and_at_the_step_where_it_was_typed(organizer):
    organizer.set_up("Club day")
    while "Scoring" not in organizer.reads():
        organizer.press("Return")
    organizer.fill("Uma", "50,10,-10,-30\n")
    assert "30 / 10 / −10 / −30" in organizer.reads()
    organizer.click("It is meant")
    while organizer.dialog:
        assert "Is this meant?" not in organizer.reads()
        organizer.press("Return")
    assert setting_values(organizer.facts)["uma"] == "50,10,-10,-30"


@pytest.mark.parametrize(("key", "own"), [("wrc", OPTIONS), ("hybrid", CHESS_OPTIONS)])
def test_a_refusal_names_its_setting_in_words_and_carries_the_key_apart(key, own):
    event_format = format_named(key)
    facts = after(Facts(), event_format.change_settings({}))
    options = [*own, *timetable_options(event_format.timetable(facts).slots, {})]
    if key == "wrc":
        facts = after(facts, Enter(48), FinishDraw("test"), Play("Q1"))
    refused = 0
    for option in options:
        for text in ("?", "20000", *dict(option.choices)):
            try:
                event_format.change_settings({option.key: text}).run(facts)
            except Refusal as refusal:
                refused += 1
                assert not re.search(r"\([a-z-]+(\.\S+|=\S+)?\)", str(refusal))
    assert refused > len(options)


def test_the_command_line_adds_the_key_and_refuses_the_year_27(cli):
    cli("new", "--format", "wrc")
    refusal = cli.refused("set", "start.Q3=0027-07-03 09:30")
    assert "Start of Round 3: The year 0027 cannot be meant. (start.Q3)" in refusal
