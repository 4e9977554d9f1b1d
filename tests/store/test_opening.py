import errno
import os
import random
import sqlite3

import pytest

from tests.safety.faults import DRAWN, SETTINGS, drawn_event, result, sql, wreck_table
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.history import history_table
from wrcdesk.store.errors import DamagedFile, NewerFile
from wrcdesk.store.new_files import write_new


@pytest.fixture
def path(tmp_path):
    with drawn_event(tmp_path / "event.wrcdesk") as desk:
        desk.apply(result(1))
    return desk.path


def refused(path, kind=Refusal):
    """The message of a refusal that left the folder as it was."""
    before = {each: each.read_bytes() for each in path.parent.iterdir()}
    with pytest.raises(kind) as caught:
        Desk.open(path)
    assert {each: each.read_bytes() for each in path.parent.iterdir()} == before
    assert path.name in str(caught.value)
    return str(caught.value)


def test_a_missing_file_is_not_created(tmp_path):
    assert "There is no file" in refused(tmp_path / "event.wrcdesk")


def test_a_text_file_and_another_programs_database_are_not_events(tmp_path):
    (tmp_path / "list.csv").write_text("name,country\n" * 100)
    sql(tmp_path / "other.db", "CREATE TABLE players (name)")
    for name in ("list.csv", "other.db"):
        assert "not a wrcdesk event" in refused(tmp_path / name)


@pytest.mark.parametrize("kept", [0, 1, 50, 100, 4096, 20_000, -4096, -100, -1])
def test_a_truncated_file_is_damaged(path, kept):
    path.write_bytes(path.read_bytes()[:kept])
    assert "damaged" in refused(path, DamagedFile)


@pytest.mark.parametrize("table", ["players", "changes", "room", "sqlite_autoindex_results_1"])
def test_damage_is_found_even_where_opening_need_not_read(path, table):
    wreck_table(path, table)
    assert "damaged" in refused(path, DamagedFile)


@pytest.mark.parametrize(
    "statement",
    [
        "DROP TABLE results",
        "ALTER TABLE results DROP COLUMN sticks",
        "DELETE FROM event",
        "DELETE FROM actions",
        "INSERT INTO room VALUES ('clock', '{')",
    ],
)
def test_a_file_that_lacks_a_part_is_damaged(path, statement):
    sql(path, statement)
    refused(path, DamagedFile)


def test_a_newer_file_is_refused_by_name(path):
    sql(path, "PRAGMA user_version = 7")
    assert "format version 7, from a newer wrcdesk" in refused(path, NewerFile)


def test_random_damage_gives_a_refusal_or_a_file_that_reads(path):
    whole, lot, refusals = path.read_bytes(), random.Random(1), 0
    used = [at for at, byte in enumerate(whole) if byte]
    for _ in range(150):
        at = lot.choice(used)
        content = whole[:at] + lot.randbytes(8) + whole[at + 8 :]
        path.write_bytes(content)
        try:
            with Desk.open(path) as desk:
                history_table(desk)
                desk.check()
        except Refusal:
            refusals += 1
        assert path.read_bytes() == content
    assert refusals > 75


def test_a_new_event_never_overwrites(path):
    before = path.read_bytes()
    with pytest.raises(Refusal, match="already exists"):
        Desk.create(path, "wrc", {})
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_an_event_that_fails_in_the_making_leaves_no_file(tmp_path):
    with pytest.raises(Refusal, match="not seated"):
        Desk.create(tmp_path / "event.wrcdesk", "wrc", SETTINGS, [*DRAWN, result(99)])
    assert list(tmp_path.iterdir()) == []


def test_a_new_file_has_no_name_until_it_is_on_the_disk(tmp_path, monkeypatch):
    def failing(handle):
        assert not (tmp_path / "new").exists()
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", failing)
    with pytest.raises(Refusal, match="Input/output error"):
        write_new(tmp_path / "new", b"content")
    assert list(tmp_path.iterdir()) == []


def test_a_new_file_is_made_on_a_drive_without_hard_links(tmp_path, monkeypatch):
    def unsupported(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", unsupported)
    write_new(tmp_path / "new", b"content")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"content"]


def test_the_journal_of_a_deleted_namesake_is_not_played_into_a_new_event(path):
    crashed, journal = sqlite3.connect(path), path.with_name("event.wrcdesk-journal")
    crashed.execute("PRAGMA cache_size = 1")
    crashed.execute("UPDATE changes SET after = printf('%.5000c', 'x')")
    left_behind = journal.read_bytes()
    crashed.close()
    path.unlink()
    journal.write_bytes(left_behind)
    with Desk.create(path, "wrc", {}) as desk:
        assert (desk.latest.id, desk.check()) == (1, [])
