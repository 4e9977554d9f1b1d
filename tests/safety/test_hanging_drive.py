"""A drive that stops answering in the middle of a statement, as a failing stick or share does."""

import os
import threading
from contextlib import contextmanager

import pytest
from PySide6.QtCore import QTimer

from tests.safety.faults import Note, result, sql, tables_in
from wrcdesk.core.problems import Refusal
from wrcdesk.desk import desk as desk_module
from wrcdesk.gui import laptop
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.safety.guard import guard_of
from wrcdesk.store import event_file
from wrcdesk.store.errors import DriveHangs, FileBusy


@pytest.fixture(autouse=True)
def no_wait_is_unnoticed(monkeypatch):
    monkeypatch.setattr("wrcdesk.core.errands._UNNOTICED_SECONDS", 0)


@contextmanager
def hanging(desk, beginning, given_up=True):
    """At the first statement that begins so, after any write. Yields what ends the hang."""
    answers, seen, way = threading.Event(), [], desk.file.probe
    with pytest.MonkeyPatch.context() as patch:

        def hold(statement):
            seen.append(statement)
            if statement.startswith(beginning) and (not beginning or "BEGIN IMMEDIATE" in seen):
                answers.wait(30)

        if given_up:
            patch.setattr(desk, "patience", 0)
            patch.setattr(event_file, "SLOW_DRIVE", 0.3)
            patch.setattr(desk_module, "_GLANCE_AT_THE_DRIVE", 0.1)
        desk.file.drive.db.conn.set_trace_callback(hold)
        yield answers
    answers.set()
    way.call(lambda: None, 30)


def test_the_clock_runs_on_while_a_save_waits(at_desk):
    keeper, faces = room_of(at_desk.session).keeper, set()
    keeper.start("Q1")
    with hanging(at_desk.session.desk, "COMMIT", given_up=False) as answers:

        def watch():
            faces.add(keeper.face().time)
            if len(faces) == 2:
                answers.set()

        keeper.ticked.connect(watch)
        at_desk.session.apply(result(1))
    assert (len(faces), tables_in(at_desk.session.desk.path)) == (2, [1])


def test_nothing_else_is_written_in_the_middle_of_that_wait(at_desk):
    desk, refusals = at_desk.session.desk, []
    with hanging(desk, "COMMIT", given_up=False) as answers:

        def intrude():
            with pytest.raises(FileBusy, match="slow to answer") as refusal:
                desk.apply(result(2))
            refusals.append(refusal)
            answers.set()

        QTimer.singleShot(0, intrude)
        desk.apply(result(1))
    assert (len(refusals), tables_in(desk.path), desk.check()) == (1, [1], [])


def test_a_save_that_hangs_is_given_up_and_the_day_goes_on_in_a_copy(at_desk):
    at_desk.session.apply(result(1))
    at_desk.go_to("qualifying")
    with hanging(at_desk.session.desk, "COMMIT"):
        at_desk.type("2\n460\n340\n250\n150\n")
        assert "does not answer" in at_desk.reads()
        at_desk.session.desk.patience = 10
        at_desk.press("Return", "F2")
        path = at_desk.session.desk.path
        assert (path.name, tables_in(path)) == ("Test Open (continued).wrcdesk", [1, 2])


def test_a_change_that_lands_late_is_told_of(at_desk):
    with hanging(at_desk.session.desk, "COMMIT"):
        at_desk.session.attempt(result(1))
        at_desk.settle()
        assert "The last change was not saved" in at_desk.reads()
    at_desk.session.desk.refresh()
    at_desk.settle()
    assert at_desk.dialog is None and "was saved after all" in at_desk.reads()
    assert not guard_of(at_desk.session).file_state.isVisible()
    assert "table 1" in at_desk.session.desk.latest.sentence


def test_and_is_not_made_twice_by_trying_again(at_desk):
    desk = at_desk.session.desk
    with hanging(desk, "COMMIT"), pytest.raises(DriveHangs):
        desk.apply(Note("penalty", "first"))
    with pytest.raises(Refusal, match="saved after all"):
        desk.apply(Note("penalty", "again"))
    assert sql(desk.path, "SELECT value FROM settings WHERE key = 'penalty'") == [("first",)]
    desk.apply(result(1))


def test_a_change_that_never_lands_can_be_made_again(at_desk):
    desk = at_desk.session.desk
    with hanging(desk, "PRAGMA data_version"), pytest.raises(DriveHangs):
        desk.apply(result(1))
    assert tables_in(desk.path) == []
    desk.apply(result(1))
    assert tables_in(desk.path) == [1]


def test_a_hang_between_saves_shows_in_the_status_bar_and_backups_go_on(at_desk, monkeypatch):
    desk, guard = at_desk.session.desk, guard_of(at_desk.session)
    with hanging(desk, ""), monkeypatch.context() as patch:
        with pytest.raises(DriveHangs):
            desk.refresh()
        patch.setattr(os.path, "realpath", lambda _: pytest.fail("it asked the drive"))
        guard.tick()
        assert "Cannot save" in guard.file_state.text()
        assert guard.keeper.wait(30) and guard.keeper.destinations[0].last
    desk.refresh()
    assert desk.trouble is None


def test_a_recent_event_on_a_dead_share_is_left_out_but_not_forgotten(tmp_path, monkeypatch):
    answers, is_file = threading.Event(), os.path.isfile
    for name in ("dead", "here"):
        (tmp_path / name).touch()
        laptop.add_recent_event(tmp_path / name, name)
    monkeypatch.setattr(os.path, "isfile", lambda p: answers.wait(30) if p.name == "dead" else True)
    assert [name for _, name in laptop.recent_events()] == ["here"]
    laptop.add_recent_event(tmp_path / "here", "here")
    answers.set()
    monkeypatch.setattr(os.path, "isfile", is_file)
    assert [name for _, name in laptop.recent_events()] == ["here", "dead"]
