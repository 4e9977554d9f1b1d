import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.safety.faults import (
    drawn_event,
    fill,
    posix_only,
    result,
    small_disk,
    sql,
    tables_in,
    wreck_table,
)
from tests.support.organizer import cells
from tests.support.typist import sheet_keys
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.folders import choose_second_folder, first_folder
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.gui import laptop, safety
from wrcdesk.gui.safety.guard import guard_of
from wrcdesk.store import backups


def status(organizer):
    """The status bar's word on backups and on the file, once the backups under way are done."""
    guard = guard_of(organizer.session)
    guard.tick()
    assert guard.keeper.wait(30)
    guard.tick()
    buttons = (guard.backup_state, guard.file_state)
    return " | ".join(button.text().strip() for button in buttons if button.isVisible())


def enter(organizer, table):
    organizer.go_to("qualifying")
    organizer.type(sheet_keys(table, (45_000 + 100 * table, 35_000 - 100 * table, 25_000, 15_000)))


def assert_carries_on_with_what_was_typed(organizer, cause):
    enter(organizer, 2)
    assert "The last change was not saved" in organizer.reads()
    assert cause in organizer.reads()
    organizer.press("Return")
    assert organizer.dialog is None
    organizer.press("F2")
    path = organizer.session.desk.path
    assert (path.name, tables_in(path)) == ("Test Open (continued).wrcdesk", [1, 2])
    assert laptop.recent_events()[0][0] == path.resolve()
    assert "Cannot save" not in status(organizer)


def test_the_status_bar_says_when_the_last_backup_was_made(at_desk):
    text = status(at_desk)
    [backup] = backups.of_path([first_folder()], at_desk.session.desk.path)
    assert text == f"Backed up {backup.time:%H:%M}"


def test_typing_a_rounds_last_table_and_closing_both_make_a_backup(at_desk):
    path = at_desk.session.desk.path
    for table in range(1, 6):
        enter(at_desk, table)
    at_desk.session.apply(result(1, "Q2"))
    at_desk.press("Ctrl+W")
    held = {b.occasion: len(tables_in(b.path)) for b in backups.of_path([first_folder()], path)}
    assert (held["round"], held["closing"]) == (5, 6)


@posix_only
def test_when_the_drive_vanishes_the_typed_table_is_saved_in_a_copy(at_desk):
    enter(at_desk, 1)
    shutil.rmtree(at_desk.session.desk.path.parent)
    assert_carries_on_with_what_was_typed(at_desk, "is gone")


def test_when_the_file_is_damaged_the_typed_table_is_saved_in_a_copy(at_desk):
    enter(at_desk, 1)
    wreck_table(at_desk.session.desk.path)
    assert_carries_on_with_what_was_typed(at_desk, "is damaged")


def test_when_the_disk_is_full_the_typed_table_is_saved_in_a_copy(organizer, tmp_path):
    with small_disk(tmp_path / "disk") as disk:
        drawn_event(disk / "event.wrcdesk").close()
        organizer.window.open_event(disk / "event.wrcdesk")
        enter(organizer, 1)
        fill(disk)
        assert_carries_on_with_what_was_typed(organizer, "disk is full")


@posix_only
def test_typing_on_without_looking_neither_dismisses_the_message_nor_alters_the_sheet(at_desk):
    path = at_desk.session.desk.path
    aside = path.rename(path.with_name("aside"))
    enter(at_desk, 1)
    at_desk.type("2\n450\n350\n250\n150\n")
    at_desk.click("Stay and try again")
    assert "Cannot save" in status(at_desk)
    aside.rename(path)
    at_desk.press("F2")
    assert sql(path, "SELECT table_no, score4 FROM results") == [(1, 15_000)]
    assert "Cannot save" not in status(at_desk)


@posix_only
def test_a_vanished_drive_shows_before_anything_is_typed(at_desk, qtbot):
    shutil.rmtree(at_desk.session.desk.path.parent)
    qtbot.waitUntil(lambda: "Cannot save" in status(at_desk), timeout=20_000)
    at_desk.go_to("history")
    assert len(cells(at_desk.page.list)) == 3


def test_a_busy_file_asks_for_another_try_and_not_for_a_copy(at_desk):
    at_desk.session.desk.patience = 0
    with closing(sqlite3.connect(at_desk.session.desk.path)) as stranger:
        stranger.execute("BEGIN EXCLUSIVE")
        enter(at_desk, 1)
        assert (at_desk.dialog, "Another program" in at_desk.reads()) == (None, True)
    at_desk.press("F2")
    assert tables_in(at_desk.session.desk.path) == [1]


def test_the_window_shows_a_change_from_outside_and_keeps_half_typed_scores(at_desk, qtbot):
    at_desk.go_to("qualifying")
    at_desk.type("1\n460\n34")
    with Desk.open(at_desk.session.desk.path) as other:
        other.apply(result(4))
    qtbot.waitUntil(lambda: "table 4" in at_desk.window.last_saved.text(), timeout=20_000)
    at_desk.type("0\n250\n150\n")
    assert tables_in(at_desk.session.desk.path) == [1, 4]


def test_a_backup_is_restored_into_a_new_file_by_keyboard(at_desk):
    original = at_desk.session.desk.path
    enter(at_desk, 1)
    at_desk.press("Ctrl+S")
    status(at_desk)
    at_desk.session.apply(result(2))
    safety.show_backups(at_desk.session)
    at_desk.settle()
    at_desk.press("Return")
    assert "Round 1, table 1" in at_desk.reads()
    at_desk.press("Return")
    assert at_desk.session.desk.path == original.with_name("event (restored).wrcdesk")
    assert (list(at_desk.facts[Result]), tables_in(original)) == ([("Q1", 1, 1)], [1, 2])


def test_a_second_folder_is_chosen_and_its_absence_only_warns(at_desk, tmp_path, monkeypatch):
    (stick := tmp_path / "stick").mkdir()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(stick))
    safety.show_backups(at_desk.session)
    at_desk.settle()
    at_desk.click("Choose…")
    assert re.fullmatch(r"Backed up \d\d:\d\d, in two places", status(at_desk))
    assert {row[3] for row in cells(at_desk.dialog.list)} == {"This laptop", "Second folder"}
    at_desk.press("Escape")
    shutil.rmtree(stick)
    at_desk.press("Ctrl+S")
    assert "second folder missed" in status(at_desk)
    assert "Is the stick plugged in?" in at_desk.reads()
    assert [bool(fault) for fault in safety.backup_folder_faults().values()] == [False, True]
    enter(at_desk, 1)
    assert tables_in(at_desk.session.desk.path) == [1]


@pytest.mark.parametrize("wreck", [wreck_table, lambda path: path.write_bytes(bytes(9000))])
def test_opening_a_damaged_file_offers_its_newest_good_backup(at_desk, wreck):
    path = at_desk.session.desk.path
    enter(at_desk, 1)
    at_desk.press("Ctrl+W")
    wreck(path)
    wrecked = path.read_bytes()
    at_desk.window.open_event(path)
    at_desk.settle()
    assert "newest good backup" in at_desk.reads()
    at_desk.press("Return")
    assert (list(at_desk.facts[Result]), path.read_bytes()) == ([("Q1", 1, 1)], wrecked)


@pytest.mark.parametrize("on_another_laptop", [False, True])
def test_a_lost_event_is_restored_from_the_start_page(
    at_desk, tmp_path, monkeypatch, on_another_laptop
):
    path = at_desk.session.desk.path
    choose_second_folder(tmp_path)
    enter(at_desk, 1)
    at_desk.press("Ctrl+W")
    path.unlink()
    if on_another_laptop:
        monkeypatch.setenv("WRCDESK_HOME", str(path.parent))
    next(c for c in at_desk.window.commands() if c.title == "Restore a backup…").run()
    at_desk.settle()
    if on_another_laptop:
        assert "This laptop has no backups" in at_desk.reads()
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
        at_desk.click("Look on a USB stick…")
    at_desk.press("Return", "Return")
    assert list(at_desk.facts[Result]) == [("Q1", 1, 1)]


def test_a_newer_file_is_named_and_no_older_backup_is_pushed(at_desk):
    path = at_desk.session.desk.path
    at_desk.press("Ctrl+W")
    sql(path, "PRAGMA user_version = 99")
    at_desk.window.open_event(path)
    at_desk.settle()
    assert "from a newer wrcdesk" in at_desk.reads()
    assert "backup" not in at_desk.reads().replace(str(path), "")


def test_a_copy_is_saved_without_leaving_the_file_or_overwriting_another(at_desk, tmp_path):
    path = at_desk.session.desk.path
    enter(at_desk, 1)
    at_desk.press("Ctrl+Shift+S")
    at_desk.fill("New file", f"{path}\n")
    assert "already exists" in at_desk.reads()
    at_desk.fill("New file", f"{tmp_path / 'stick'}\n")
    assert (tables_in(tmp_path / "stick.wrcdesk"), at_desk.session.desk.path) == ([1], path)


def test_an_event_in_a_synced_folder_warns_until_it_is_moved(organizer, tmp_path):
    drawn_event(path := tmp_path / "OneDrive" / "event.wrcdesk").close()
    organizer.window.open_event(path)
    organizer.settle()
    assert "In a cloud folder" in status(organizer)
    assert "OneDrive syncs" in organizer.reads()
    organizer.click("In a cloud folder")
    organizer.press("Return")
    assert "cloud" not in status(organizer)
