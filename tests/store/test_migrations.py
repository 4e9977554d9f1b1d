"""Upgrading a file of format version 1. tests/fixtures undoes and redoes across the upgrade."""

import shutil
from pathlib import Path

import pytest

from tests.safety.faults import public_folder, read_only, sql
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import setting_values
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.folders import first_folder
from wrcdesk.desk.upgrade import read_event
from wrcdesk.store import backups, tables
from wrcdesk.store.errors import AlteredFile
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


def test_an_upgraded_file_has_a_secret_for_its_sheets_keys(old):
    Desk.open(old).close()
    assert sql(old, "SELECT length(value) FROM room WHERE key = 'key-secret'") == [(66,)]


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


def upgraded_copy(tmp_path, fixture):
    path = Path(shutil.copy(FIXTURES / f"{fixture}.wrcdesk", tmp_path))
    Desk.open(path).close()
    return path


@pytest.mark.parametrize("fixture", ["v1/wrc", "v1/hybrid", "v2/wrc", "v2/plan", "v2/hybrid"])
def test_the_history_begins_with_every_setting_that_a_new_event_has(tmp_path, fixture):
    with Desk.open(upgraded_copy(tmp_path, fixture)) as desk:
        while desk.pending("undo"):
            desk.undo()
        due = {option.key for option in desk.format.options if option.default}
        assert due - setting_values(desk.facts).keys() <= {"rounds", "cut"}


@pytest.mark.parametrize("fixture", ["v1/wrc", "v2/wrc", "v2/incidents"])
def test_an_old_bracket_gets_its_plan_and_its_band_seeds(tmp_path, fixture):
    old, new = FIXTURES / f"{fixture}.wrcdesk", upgraded_copy(tmp_path, fixture)
    assert sql(new, "SELECT * FROM seeds") == sql(old, "SELECT * FROM seeds")
    stages = sql(new, "SELECT number, code FROM stages WHERE number > 1")
    assert stages[-1][1] == "FINAL"
    for number, code in stages:
        chairs = f"SELECT player1, player2, player3, player4 FROM seatings WHERE round = '{code}'"
        leavers = f"SELECT leaver FROM replacements WHERE round = '{code}'"
        inside = {p for row in (*sql(old, chairs), *sql(old, leavers)) for p in row if p < 9000}
        assert {
            p for (p,) in sql(new, f"SELECT player FROM band_seeds WHERE stage = {number}")
        } == inside


def test_an_old_plan_gets_the_order_at_its_cut(tmp_path):
    query = "SELECT player FROM band_seeds WHERE stage = 2 ORDER BY band, seed"
    at_the_cut = sql(FIXTURES / "v2/plan.wrcdesk", query)
    new = upgraded_copy(tmp_path, "v2/plan")
    assert at_the_cut and sql(new, "SELECT player FROM seeds ORDER BY seed") == at_the_cut


@pytest.mark.parametrize(
    ("fixture", "meant"),
    [
        ("v1/wrc", {"draw": "desk", "entries": "list", "away": "missed", "name-order": "first"}),
        ("v2/plan", {"draw": "at-once", "entries": "names", "away": "free", "leaving": "missed"}),
    ],
)
def test_what_an_old_event_did_without_a_setting_it_still_does(tmp_path, fixture, meant):
    assert meant.items() <= set(sql(upgraded_copy(tmp_path, fixture), "SELECT * FROM settings"))


def test_an_old_file_that_was_altered_is_not_rewritten_from_its_history(old):
    sql(old, "UPDATE players SET name = 'Altered' WHERE number = 1")
    before = old.read_bytes()
    for opening in (Desk.open, read_event):
        with pytest.raises(AlteredFile):
            opening(old)
    assert old.read_bytes() == before


def test_two_programs_can_open_an_old_file_at_the_same_moment(old, monkeypatch):
    write_new = backups.write_new

    def after_the_other_program(path, content):
        monkeypatch.setattr(backups, "write_new", write_new)
        write_new(path, content)
        Desk.open(old).close()
        write_new(path, content)

    monkeypatch.setattr(backups, "write_new", after_the_other_program)
    with Desk.open(old) as desk:
        assert desk.check() == []
    assert len(backups.of_path([first_folder()], old)) == 1
