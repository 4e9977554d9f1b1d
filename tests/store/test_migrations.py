"""Upgrading a file of format version 1. tests/fixtures undoes and redoes across the upgrade."""

import shutil
from pathlib import Path

import pytest

from tests.safety.faults import public_folder, read_only, sql
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.folders import first_folder
from wrcdesk.store import backups, tables
from wrcdesk.store.migrations import format_version

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(params=["wrc", "hybrid"])
def old(request, tmp_path):
    return Path(shutil.copy(FIXTURES / "v1" / f"{request.param}.wrcdesk", tmp_path))


def columns(path):
    query = """SELECT t.name, c.name, c.type, c."notnull", c.pk
        FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"""
    return sorted(sql(path, query))


def test_an_old_file_is_backed_up_and_then_upgraded_once(old):
    history = sql(old, "SELECT id, time, sentence FROM actions")
    Desk.open(old).close()
    with Desk.open(old) as desk:
        assert desk.check() == []
    [backup] = backups.of_path([first_folder()], old)
    assert (backup.occasion, sql(backup.path, "PRAGMA user_version")) == ("migration", [(1,)])
    assert sql(old, "PRAGMA user_version") == [(format_version(),)]
    assert sql(old, "SELECT id, time, sentence FROM actions") == history


def test_an_upgraded_file_has_the_columns_of_a_new_one(old, tmp_path):
    Desk.open(old).close()
    Desk.create(tmp_path / "new.wrcdesk", old.stem, {}).close()
    assert columns(old) == columns(tmp_path / "new.wrcdesk")


def test_when_the_last_table_goes_wrong_nothing_has_happened(old, monkeypatch):
    before, create = old.read_bytes(), tables.create

    def failing(db, table):
        create(db, table)
        assert table.__name__ not in ("Voided", "StandIn")

    monkeypatch.setattr(tables, "create", failing)
    with pytest.raises(Refusal, match="cannot be upgraded"):
        Desk.open(old)
    assert old.read_bytes() == before


def test_without_a_backup_there_is_no_upgrade(old):
    before = old.read_bytes()
    first_folder().write_text("in the way")
    with pytest.raises(Refusal, match="waits for a backup"):
        Desk.open(old)
    assert old.read_bytes() == before


def test_an_old_backup_opens_for_reading_and_stays_as_it_is(old):
    with Desk.open(old) as desk:
        facts = desk.facts
    [backup] = backups.of_path([first_folder()], old)
    before = backup.path.read_bytes()
    with Desk.open(backup.path) as desk:
        assert (desk.facts, desk.check()) == (facts, [])
    assert backup.path.read_bytes() == before


def test_an_old_read_only_file_opens_and_is_never_half_upgraded(old, tmp_path):
    before = old.read_bytes()
    with public_folder() as folder:
        path = Path(shutil.copy(old, folder))
        with Desk.open(old) as upgraded, read_only(folder):
            facts, desk = upgraded.facts, Desk.open(path)
        with desk:
            path.touch()
            desk.refresh()
            assert desk.facts == facts
            with pytest.raises(Refusal, match="opened read-only"):
                desk.undo()
            desk.move_to(tmp_path / "copy.wrcdesk")
            assert desk.undo().kind == "undo"
        assert path.read_bytes() == before
