"""`wrcdesk demo` and `wrcdesk FILE`, each in a process of its own, and two windows on one file."""

import subprocess
import sys

import pytest

from tests.support.organizer import Organizer
from tests.support.wrc_events import Enter
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.rules.rows import Result

# In place of waiting for the organizer, it prints what is on the screen.
PROGRAM = """
import os, sys
from PySide6.QtWidgets import QApplication, QLabel
from wrcdesk.__main__ import main

def look(_):
    QApplication.processEvents()
    for label in QApplication.allWidgets():
        if isinstance(label, QLabel) and label.isVisible():
            print(ascii(label.text()), flush=True)
    os._exit(0)

QApplication.exec = look
main(sys.argv[1:])
"""


def on_screen(*words):
    command = [sys.executable, "-c", PROGRAM, *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout


@pytest.mark.parametrize(("key", "shown"), [("wrc", "tables in"), ("hybrid", "matches decided")])
def test_demo_opens_a_sample_in_mid_play(key, shown):
    assert shown in on_screen("demo", key)


def test_a_file_opens_on_its_event(tmp_path):
    Desk.create(path := tmp_path / "my open.wrcdesk", "wrc", {"name": "Harbour Open"}).close()
    assert "Harbour Open" in on_screen(path)


@pytest.mark.parametrize(
    ("kind", "cause"), [("missing", "no file"), ("foreign", "not a wrcdesk"), ("cut", "damaged")]
)
def test_a_file_that_does_not_open_is_explained_over_the_start_page(tmp_path, kind, cause):
    path = tmp_path / "event.wrcdesk"
    if kind == "foreign":
        path.write_text("name,country\n" * 100)
    if kind == "cut":
        Desk.create(path, "wrc", {}).close()
        path.write_bytes(path.read_bytes()[:9000])
    before = path.exists() and path.read_bytes()
    shown = on_screen(path)
    assert cause in shown and "Chess sample" in shown
    assert (path.exists() and path.read_bytes()) == before


def test_two_windows_on_one_file_each_keep_the_others_table(organizer):
    organizer.open_new(play=[Enter(16), FinishDraw("x")])
    organizer.go_to("qualifying")
    other = Organizer(organizer.folder)
    other.window.open_event(organizer.session.desk.path)
    other.go_to("qualifying")
    other.type("2\n400\n300\n300\n200\n")
    organizer.settle()
    organizer.type("1\n450\n350\n250\n150\n")
    other.wait_for(lambda: "2 of 4 tables in" in other.reads())
    other.leave()
    assert [r.score1 for r in organizer.facts[Result].values()] == [45_000, 40_000]
