import sqlite3
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.safety.faults import DRAWN, SETTINGS, Note, drawn_event, result, sql, tables_in
from wrcdesk.core.actions import Outcome
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import setting_values
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.rules.rows import Penalty, Result
from wrcdesk.store.journal import Journal


class Put(NamedTuple):
    rows: list

    def run(self, facts):
        return Outcome(facts.put(*self.rows), "Put rows")


def test_an_action_is_in_the_file_when_apply_returns(desk):
    desk.apply(result(2))
    assert sql(desk.path, "SELECT round, table_no, score1 FROM results") == [("Q1", 2, 45_000)]


def test_a_preview_a_refusal_and_a_repeat_write_nothing_and_tell_nobody(desk):
    desk.apply(result(1))
    before, told = desk.path.read_bytes(), []
    desk.listeners.append(lambda: told.append(1))
    assert len(desk.preview(result(2)).facts[Result]) == 2
    desk.apply(result(1))
    with pytest.raises(Refusal, match="not seated"):
        desk.apply(result(99))
    assert (desk.path.read_bytes(), told, len(desk.facts[Result])) == (before, [], 1)


def test_an_action_that_changes_nothing_leaves_redo_possible(desk):
    desk.apply(result(1))
    desk.apply(result(2))
    desk.undo()
    desk.apply(result(1))
    desk.redo()
    assert tables_in(desk.path) == [1, 2]


@settings(max_examples=15)
@given(st.lists(st.sampled_from(["do", "undo", "undo", "redo", "restart"]), max_size=30))
def test_undo_and_redo_behave_like_two_stacks_across_restarts(tmp_path_factory, steps):
    path = tmp_path_factory.mktemp("stacks") / "event.wrcdesk"
    desk, done, undone = Desk.create(path, "wrc", {}), [], []
    for number, step in enumerate(["do", "do", *steps]):
        if step == "do":
            desk.apply(Note("note", str(number)))
            done, undone = [*done, str(number)], []
        elif step == "restart":
            desk.close()
            desk = Desk.open(path)
        else:
            source, target = (done, undone) if step == "undo" else (undone, done)
            assert bool(desk.pending(step)) == bool(source)
            if source:
                getattr(desk, step)()
                target.append(source.pop())
            else:
                with pytest.raises(Refusal, match=f"Nothing to {step}"):
                    getattr(desk, step)()
        assert setting_values(desk.facts).get("note") == (done[-1] if done else None)
        stored = sql(path, "SELECT value FROM settings WHERE key = 'note'")
        assert [value for (value,) in stored] == done[-1:]
    desk.close()


def test_undo_leaves_the_state_of_the_room_alone(desk):
    desk.apply(result(1))
    desk.set_room("clock", {"ends": "11:00"})
    desk.undo()
    with Desk.open(desk.path) as again:
        assert (again.room["clock"], tables_in(desk.path)) == ({"ends": "11:00"}, [])


@pytest.mark.parametrize(
    "bad",
    [
        Penalty(1, "Q1", 1, 999, 1000, "no such player"),
        Penalty(1, "Q1", 1, 1, 10**30, "too large"),
        Penalty(1, "Q1", 1, 1, 1000, "half a character \udc80"),
    ],
)
def test_one_row_that_cannot_be_stored_keeps_the_whole_action_out(desk, bad):
    before, facts = desk.path.read_bytes(), desk.facts
    with pytest.raises(Refusal, match="cannot be stored"):
        desk.apply(Put([Result("Q1", 1, 1, 30_000, 30_000, 30_000, 30_000), bad]))
    assert (desk.path.read_bytes(), desk.facts) == (before, facts)
    desk.apply(result(2))
    assert (tables_in(desk.path), desk.check()) == ([2], [])


def test_a_crash_between_the_rows_and_their_history_leaves_neither(desk, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Journal, "append", lambda *_: 1 / 0)
        desk.apply(result(1))
    assert (tables_in(desk.path), dict(desk.facts[Result])) == ([], {})


def test_the_twin_in_memory_equals_the_file(desk):
    for step in (lambda: desk.apply(result(1)), desk.undo, desk.redo):
        step()
    desk.set_room("scene", ["clock"])
    on_drive = sqlite3.connect(desk.path)
    assert list(desk.file.memory.db.conn.iterdump()) == list(on_drive.iterdump())
    on_drive.close()


def test_saving_and_undoing_take_sqlite_as_many_steps_after_a_long_history(tmp_path):
    def steps(earlier):
        play = [*DRAWN, *(Note("note", str(n)) for n in range(earlier))]
        counted = []
        with Desk.create(tmp_path / f"{earlier}.wrcdesk", "wrc", SETTINGS, play) as desk:
            desk.apply(result(1))
            for side in (desk.file.drive, desk.file.memory):
                side.db.conn.set_progress_handler(lambda: counted.append(1), 1)
            twin = desk.file.memory
            desk.apply(result(2))
            desk.undo()
            desk.redo()
            desk.refresh()
            assert desk.file.memory is twin, "the file was read again"
        return len(counted)

    assert steps(1500) == steps(3) > 100


def test_text_stays_text_in_names_and_paths(tmp_path):
    text = "Robert'); DROP TABLE players; -- {path} %s 雀"
    with drawn_event(tmp_path / "100% #1 & {x} 雀.wrcdesk") as desk:
        desk.apply(Note("note", text))
        desk.undo()
        desk.redo()
    with Desk.open(desk.path) as again:
        assert setting_values(again.facts)["note"] == text


def test_check_notices_a_score_changed_behind_the_history(desk):
    desk.apply(result(1))
    assert desk.check() == []
    sql(desk.path, "UPDATE results SET score1 = score2, score2 = score1")
    with pytest.raises(Refusal, match="differ from its history: results"):
        desk.refresh()
    with Desk.open(desk.path) as reopened:
        [fault] = reopened.check()
    assert "results does not follow from the history" in fault


def test_check_notices_a_missing_player(desk):
    sql(desk.path, "DELETE FROM players WHERE number = 3")
    with Desk.open(desk.path) as reopened:
        assert "refers to a missing row of players" in reopened.check()[0]
