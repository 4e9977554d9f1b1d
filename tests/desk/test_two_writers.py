import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.safety.faults import Note, result, sql, tables_in
from wrcdesk.core.problems import NeedsReason, Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.store.errors import FileBusy

LEVEL = (30_000,) * 4
COUNTER = """
import sys
from pathlib import Path
from wrcdesk.core.actions import Outcome
from wrcdesk.core.settings import Setting, setting_values
from wrcdesk.desk.desk import Desk

class AddOne:
    def run(self, facts):
        count = int(setting_values(facts).get("count", 0)) + 1
        return Outcome(facts.put(Setting("count", str(count))), "Counted")

with Desk.open(Path(sys.argv[1])) as desk:
    print(flush=True)
    input()
    for _ in range(25):
        desk.apply(AddOne())
"""


@pytest.fixture
def other(desk):
    with Desk.open(desk.path) as second:
        yield second


def test_each_desk_builds_on_what_the_other_saved(desk, other):
    desk.apply(result(1))
    other.apply(result(2))
    desk.apply(result(3))
    assert (tables_in(desk.path), len(desk.facts[Result])) == ([1, 2, 3], 3)


def test_a_result_saved_elsewhere_is_not_overwritten_unseen(desk, other):
    other.apply(result(1))
    with pytest.raises(NeedsReason):
        desk.apply(result(1, scores=LEVEL))
    assert sql(desk.path, "SELECT score1 FROM results") == [(45_000,)]


def test_a_write_that_lands_while_the_rule_runs_makes_it_run_again(desk, other):
    class Overtaken:
        def run(self, facts):
            other.apply(result(1))
            return result(1, scores=LEVEL).run(facts)

    with pytest.raises(NeedsReason):
        desk.apply(Overtaken())
    assert sql(desk.path, "SELECT score1 FROM results") == [(45_000,)]


def test_undo_does_not_take_back_work_that_this_desk_has_not_shown(desk, other):
    desk.apply(result(1))
    other.apply(result(2))
    with pytest.raises(Refusal, match="changed from elsewhere"):
        desk.undo()
    assert tables_in(desk.path) == [1, 2]
    assert "table 2" in desk.undo().sentence


def test_refresh_tells_only_the_listeners_concerned(desk, other):
    told = []
    desk.listeners.append(lambda: told.append("facts"))
    desk.room_listeners.append(lambda: told.append("room"))
    desk.refresh()
    other.set_room("clock", 5)
    desk.refresh()
    other.apply(result(1))
    desk.refresh()
    assert (told, desk.room["clock"], len(desk.facts[Result])) == (["room", "facts"], 5, 1)


def test_what_another_desk_adds_is_taken_in_without_reading_the_file_again(desk, other):
    twin = desk.file.memory
    steps = (
        lambda: other.apply(result(1)),
        lambda: other.set_room("clock", [1, 2]),
        other.undo,
        lambda: (other.redo(), other.apply(result(2)), other.apply(Note("note", "x"))),
    )
    for step in steps:
        step()
        desk.refresh()
        assert desk.file.memory is twin
        assert (desk.facts, desk.room, desk.latest) == (other.facts, other.room, other.latest)
        with closing(sqlite3.connect(desk.path)) as drive:
            assert [*twin.db.conn.iterdump()] == [*drive.iterdump()]


def test_a_value_of_the_room_is_made_anew_if_another_desk_came_first(desk, other):
    def one_more():
        if not other.room.get("count"):
            other.set_room("count", 10)
        return desk.room.get("count", 0) + 1

    desk.change_room("count", one_more)
    assert sql(desk.path, "SELECT value FROM room WHERE key = 'count'") == [("11",)]


def test_a_locked_file_refuses_briefly_and_the_history_stays_readable(desk):
    desk.patience = 0
    with closing(sqlite3.connect(desk.path, isolation_level=None)) as stranger:
        stranger.execute("BEGIN EXCLUSIVE")
        for attempt in (desk.refresh, lambda: desk.apply(result(1))):
            with pytest.raises(FileBusy, match="Another program"):
                attempt()
        assert desk.pending("undo") == desk.latest
        assert desk.trouble is None
    desk.apply(result(1))
    assert tables_in(desk.path) == [1]


def test_three_processes_counting_at_once_lose_no_count(desk):
    command = [sys.executable, "-c", COUNTER, str(desk.path)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) for _ in range(3)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()
    assert [writer.returncode for writer in writers] == [0, 0, 0]
    assert sql(desk.path, "SELECT value FROM settings WHERE key = 'count'") == [("75",)]
    assert desk.check() == []


@pytest.mark.parametrize("meddled", [False, True])
def test_the_file_copied_while_open_is_whole(desk, tmp_path, meddled):
    if meddled:
        sql(desk.path, "PRAGMA journal_mode = WAL")
    desk.apply(result(1))
    desk.apply(Note("note", "last"))
    with Desk.open(Path(shutil.copy(desk.path, tmp_path / "stick.wrcdesk"))) as copy:
        assert (copy.facts, copy.latest, copy.check()) == (desk.facts, desk.latest, [])
    assert [path.name for path in desk.path.parent.iterdir()] == ["event.wrcdesk"]
