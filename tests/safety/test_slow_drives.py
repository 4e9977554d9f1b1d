"""While a drive does not answer, the window goes on."""

import os
import threading
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.printing.test_print_page import answer_file_dialog
from tests.safety.test_window import status
from tests.support.organizer import cells
from tests.support.wrc_events import Enter
from wrcdesk.desk.folders import choose_second_folder, second_folder
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.gui import safety


class Stick:
    """A folder on which these calls hang, once it is stuck."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.answers, self.is_waited_for = folder, threading.Event(), False
        self.answers.set()
        for name in ("open", "iterdir", "mkdir"):
            monkeypatch.setattr(Path, name, self._hanging(getattr(Path, name)))

    def _hanging(self, call):
        def hang(path, *args, **kwargs):
            if path.is_relative_to(self.folder) and not self.answers.is_set():
                assert threading.current_thread() is not threading.main_thread()
                self.is_waited_for = True
                self.answers.wait()
            return call(path, *args, **kwargs)

        return hang


@pytest.fixture
def stick(organizer, tmp_path_factory, monkeypatch):
    organizer.open_new(play=[Enter(8), FinishDraw("a")])
    organizer.is_patient = False
    yield (made := Stick(tmp_path_factory.mktemp("stick"), monkeypatch))
    made.answers.set()


def export(organizer, path):
    organizer.press("Ctrl+E")
    organizer.find("File").setText(str(path))
    organizer.click("Export")


def export_the_site(organizer, path):
    organizer.session.report_requested.emit("site")
    organizer.settle()
    organizer.find("File").setText(str(path))
    organizer.click("Export")


def save_a_pdf(organizer, path):
    organizer.go_to("print")
    organizer.click("Save as PDF…")
    answer_file_dialog(organizer, path)


WAYS = {"a.csv": export, "a.html": export_the_site, "a.pdf": save_a_pdf}


@pytest.mark.parametrize("name", WAYS)
def test_a_file_is_written_once_the_drive_answers(organizer, stick, name):
    stick.answers.clear()
    WAYS[name](organizer, stick.folder / name)
    organizer.wait_for(lambda: stick.is_waited_for)
    assert organizer.dialog and os.listdir(stick.folder) == []  # noqa: PTH208
    stick.answers.set()
    organizer.wait_for(lambda: not organizer.dialog)
    assert [file.name for file in stick.folder.iterdir()] == [name]
    assert name in organizer.reads()


@pytest.mark.parametrize("name", WAYS)
def test_giving_up_on_the_drive_says_that_the_file_may_still_come(organizer, stick, name):
    stick.answers.clear()
    WAYS[name](organizer, stick.folder / name)
    organizer.wait_for(lambda: stick.is_waited_for)
    organizer.press("Escape")
    assert not organizer.dialog
    assert f"Stopped waiting for the drive. It may still write {name}." in organizer.reads()
    assert "printed" not in organizer.session.desk.room


def test_the_laptops_backups_are_listed_while_the_stick_hangs(organizer, stick):
    choose_second_folder(stick.folder)
    organizer.press("Ctrl+S")
    assert "in two places" in status(organizer)
    stick.answers.clear()
    backups = safety.show_backups(organizer.session).list
    organizer.wait_for(lambda: stick.is_waited_for)
    assert {row[3] for row in cells(backups)} == {"This laptop"}
    assert all(row[4].startswith("Drew 8 seats") for row in cells(backups))
    stick.answers.set()
    organizer.wait_for(lambda: "Second folder" in {row[3] for row in cells(backups)})


def test_a_second_folder_counts_only_once_it_has_answered(organizer, stick, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(stick.folder))
    safety.show_backups(organizer.session)
    organizer.settle()
    stick.answers.clear()
    organizer.click("Choose…")
    organizer.wait_for(lambda: stick.is_waited_for)
    assert second_folder() is None
    stick.answers.set()
    organizer.wait_for(lambda: "in two places" in status(organizer))
