from typing import NamedTuple

import pytest

from wrcdesk.core.actions import Outcome
from wrcdesk.desk.folders import choose_second_folder, second_folder
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.gui import laptop

PRINTABLE = ["山田 太郎", "김민준", "Łukasz Żółć", "Ярослава", "דוד לוי"]
# Egyptian hieroglyphs, which none of the fonts claims.
UNPRINTABLE = "𓀀𓀁"


class Enter(NamedTuple):
    names: list

    def run(self, facts):
        return Outcome(facts.put(*(Player(n, x) for n, x in enumerate(self.names, 1))), "Entered")


def open_check(organizer):
    organizer.press("Ctrl+K")
    organizer.type("ready for the venue\n")
    assert organizer.dialog.windowTitle() == "Ready for the venue"


@pytest.fixture
def checking(organizer):
    organizer.open_new(play=[Enter(PRINTABLE)])
    open_check(organizer)
    return organizer


def says(organizer, line):
    return organizer.find(line).accessibleDescription()


def test_names_in_many_scripts_are_ready(checking):
    assert says(checking, "Names") == "Ready. The fonts have every letter of all 5 names."


def test_a_name_that_cannot_be_printed_is_named_and_leads_to_its_player(organizer):
    organizer.open_new(play=[Enter([*PRINTABLE, UNPRINTABLE])])
    open_check(organizer)
    assert says(organizer, "Names").startswith("Not ready. 1 name")
    assert f"{UNPRINTABLE} (6)" in says(organizer, "Names")
    organizer.click("Show the player")
    assert UNPRINTABLE in organizer.reads() and "Ready for the venue" not in organizer.reads()


def test_the_events_own_name_is_checked_too(organizer):
    organizer.open_new(settings={"name": f"Open {UNPRINTABLE}"})
    open_check(organizer)
    assert "Not ready. The fonts lack 𓀀 𓀁 in the event's name" in says(organizer, "Names")


def test_backups_are_ready_only_while_a_second_folder_can_be_written(checking, tmp_path_factory):
    assert says(checking, "Backups").startswith("Needs a look")
    checking.click("Backups…")
    choose_second_folder(tmp_path_factory.mktemp("stick"))
    checking.press("Esc")
    assert says(checking, "Backups").startswith("Ready")
    second_folder().rename(second_folder().with_name("pulled out"))
    checking.click("Check again")
    assert says(checking, "Backups").startswith("Not ready")


def test_a_sound_that_fails_says_why_and_takes_the_tick_away(checking, monkeypatch):
    monkeypatch.setattr("wrcdesk.gui.projector.play_test_sound", lambda: "No device.")
    checking.find("The room can hear it").click()
    assert says(checking, "Sound").startswith("Ready")
    checking.click("Play the gong")
    assert says(checking, "Sound") == "Not ready. No device."


def test_a_pattern_on_the_laptops_only_screen_is_a_warning(checking):
    checking.click("Show a test pattern")
    assert says(checking, "Projector").startswith("Needs a look")


def test_a_test_page_counts_only_once_the_organizer_has_seen_it(checking, monkeypatch):
    printed = []
    monkeypatch.setattr("wrcdesk.gui.printing.trial_page.print_trial_page", printed.append)
    checking.click("Print a test page…")
    assert printed == [checking.session] and says(checking, "Printer").startswith("Not checked")
    checking.find("The page is whole").click()
    assert "2 of 5 ready" in checking.reads()


def test_ticks_last_for_the_day(checking):
    checking.find("The page is whole").click()
    checking.press("Esc")
    open_check(checking)
    assert says(checking, "Printer").startswith("Ready")
    checking.press("Esc")
    laptop.remember("venue-check", {"2001-01-01": ["printer"]})
    open_check(checking)
    assert says(checking, "Printer").startswith("Not checked")
