"""With made-up versions: in 1, results call their sticks `riichi`; 2 renames that; 3 adds a row."""

import pytest

from tests.safety.faults import drawn_event, result, sql, tables_in
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import setting_values
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.folders import first_folder
from wrcdesk.desk.history_index import HistoryIndex
from wrcdesk.store import backups, migrations


def rename_riichi(db):
    db["results"].transform(rename={"riichi": "sticks"})
    # Rebuilding a table that others refer to is the hard case.
    db["players"].transform(column_order=["number", "country"])


def add_setting(db):
    db["settings"].insert({"key": "new", "value": "default"})


@pytest.fixture
def old(tmp_path, monkeypatch):
    with drawn_event(tmp_path / "event.wrcdesk") as desk:
        desk.apply(result(1))
    sql(desk.path, "ALTER TABLE results RENAME COLUMN sticks TO riichi")
    monkeypatch.setattr(migrations, "STEPS", {2: rename_riichi, 3: add_setting})
    return desk.path


def test_the_format_version_is_1(tmp_path):
    drawn_event(tmp_path / "event.wrcdesk").close()
    assert sql(tmp_path / "event.wrcdesk", "PRAGMA user_version") == [(1,)]


def test_an_old_file_is_backed_up_and_then_upgraded_once(old):
    Desk.open(old).close()
    with Desk.open(old) as desk:
        assert (setting_values(desk.facts)["new"], desk.check()) == ("default", [])
        assert (desk.latest.id, "version 1 to 3" in desk.latest.sentence) == (5, True)
    [backup] = backups.of_path([first_folder()], old)
    assert (backup.occasion, sql(backup.path, "SELECT riichi FROM results")) == (
        "migration",
        [(0,)],
    )
    assert sql(old, "PRAGMA user_version") == [(3,)]


def test_undo_stops_at_the_upgrade_and_the_history_before_it_stays(old):
    with Desk.open(old) as desk:
        desk.apply(result(2))
        desk.undo()
        with pytest.raises(Refusal, match="Nothing to undo"):
            desk.undo()
        assert [entry.id for entry in HistoryIndex(desk).entries(None, "Q1")] == [3, 4, 6, 7]
    assert tables_in(old) == [1]


@pytest.mark.parametrize(
    "last_step",
    [
        lambda db: 1 / 0,
        lambda db: db.execute("DELETE FROM players"),
        lambda db: db.execute("DROP TABLE penalties"),
    ],
)
def test_when_the_last_step_goes_wrong_no_step_has_happened(old, last_step):
    before, migrations.STEPS[3] = old.read_bytes(), last_step
    with pytest.raises(Refusal, match="cannot be upgraded"):
        Desk.open(old)
    assert old.read_bytes() == before


def test_without_a_backup_there_is_no_upgrade(old):
    before = old.read_bytes()
    first_folder().write_text("in the way")
    with pytest.raises(Refusal, match="waits for a backup"):
        Desk.open(old)
    assert old.read_bytes() == before


def test_a_file_made_at_a_later_version_skips_the_earlier_steps(tmp_path, monkeypatch):
    monkeypatch.setattr(migrations, "STEPS", {2: rename_riichi})
    drawn_event(tmp_path / "event.wrcdesk").close()
    migrations.STEPS[3] = add_setting
    Desk.open(tmp_path / "event.wrcdesk").close()
    applied = sql(tmp_path / "event.wrcdesk", "SELECT name FROM _sqlite_migrations")
    assert applied == [("to_version_3",)]
