import shutil
import threading

import pytest

from tests.safety.faults import Note, drawn_event, posix_only, result, sql, tables_in, wreck_table
from wrcdesk.core.problems import Refusal
from wrcdesk.desk import backup_keeper as keeper_module
from wrcdesk.desk.backup_keeper import BackupKeeper
from wrcdesk.desk.cloud import sync_service
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.folders import backup_folders, choose_second_folder, first_folder, folder_fault
from wrcdesk.desk.rescue import back_up_now, guarded, newest_good_backup, restore
from wrcdesk.store import backups


def made(desk, folders=None):
    """Oldest first."""
    return backups.of_event(folders or backup_folders(), backups.event_mark(desk.file.memory))[::-1]


def ticked(keeper):
    keeper.tick()
    assert keeper.wait(30)


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    choose_second_folder(tmp_path / "stick")
    return tmp_path / "stick" / "wrcdesk backups"


def test_the_last_result_of_a_round_is_in_its_backup(desk):
    with guarded(desk, pytest.fail):
        for table in range(1, 6):
            desk.apply(result(table))
        desk.apply(result(1, "Q2"))
    [backup] = made(desk)
    assert (backup.occasion, tables_in(backup.path)) == ("round", [1, 2, 3, 4, 5])


def test_the_backup_for_a_drastic_action_holds_the_state_before_it(desk):
    desk.apply(Note("note", "before"))
    with guarded(desk, pytest.fail):
        desk.apply(Note("note", "after", drastic=True))
    [backup] = made(desk)
    assert sql(backup.path, "SELECT value FROM settings WHERE key = 'note'") == [("before",)]


def test_the_timer_backs_up_only_when_it_is_due_and_something_is_new(desk, monkeypatch):
    keeper = BackupKeeper(desk, desk.facts)
    ticked(keeper)
    desk.apply(result(1))
    ticked(keeper)
    assert len(made(desk)) == 1
    monkeypatch.setattr(keeper_module, "INTERVAL_SECONDS", 0)
    ticked(keeper)
    ticked(keeper)
    assert [tables_in(backup.path) for backup in made(desk)] == [[], [1]]


def test_a_missing_stick_is_a_warning_and_catches_up_when_it_is_back(desk, stick, monkeypatch):
    monkeypatch.setattr(keeper_module, "RETRY_SECONDS", 0)
    keeper, aside = BackupKeeper(desk, desk.facts), stick.rename(stick.parent.parent / "pocket")
    ticked(keeper)
    desk.apply(result(1))
    assert "Is the stick plugged in?" in keeper.faults()[0]
    assert (len(made(desk)), stick.exists()) == (1, False)
    aside.rename(stick)
    ticked(keeper)
    assert (keeper.faults(), [tables_in(b.path) for b in made(desk, [stick])]) == ([], [[1]])


def test_a_stalled_stick_holds_up_neither_saves_nor_the_other_folder(desk, stick, monkeypatch):
    go_on, write = threading.Event(), backups.write

    def stalling(root, snapshot):
        assert root != stick or go_on.wait(30)
        return write(root, snapshot)

    monkeypatch.setattr(backups, "write", stalling)
    keeper = BackupKeeper(desk, desk.facts)
    keeper.back_up("manual")
    desk.apply(result(1))
    assert keeper.destinations[0].idle.wait(30)
    assert (len(made(desk)), keeper.wait(0), tables_in(desk.path)) == (1, False, [1])
    go_on.set()
    assert keeper.wait(30)
    assert len(made(desk)) == 2


def test_a_damaged_backup_is_passed_over_and_never_restored(desk, tmp_path):
    [good] = back_up_now(desk, pytest.fail)
    desk.apply(result(1))
    [bad] = back_up_now(desk, pytest.fail)
    wreck_table(bad)
    assert newest_good_backup(desk.path).path == good
    with pytest.raises(Refusal, match="damaged"):
        restore(bad, tmp_path / "restored.wrcdesk")
    assert not (tmp_path / "restored.wrcdesk").exists()


def test_a_backup_opens_for_reading_but_is_never_changed(desk, tmp_path):
    [path] = back_up_now(desk, pytest.fail)
    before = path.read_bytes()
    with Desk.open(path) as backup:
        with pytest.raises(Refusal, match="is a backup"):
            backup.apply(result(1))
        backup.move_to(tmp_path / "copy.wrcdesk")
        backup.apply(result(1))
    assert (path.read_bytes(), tables_in(tmp_path / "copy.wrcdesk")) == (before, [1])


def test_backups_follow_an_event_to_its_copy_but_not_to_a_namesake(desk, tmp_path):
    back_up_now(desk, pytest.fail)
    desk.move_to(tmp_path / "copy.wrcdesk")
    with drawn_event(tmp_path / "elsewhere" / "event.wrcdesk") as namesake:
        assert (len(made(desk)), made(namesake)) == (1, [])


@posix_only
def test_the_stick_alone_brings_the_event_to_another_laptop(desk, stick, tmp_path):
    desk.apply(result(1))
    back_up_now(desk, pytest.fail)
    shutil.rmtree(first_folder())
    assert tables_in(newest_good_backup(tmp_path / "other" / "event.wrcdesk").path) == [1]


def test_a_folder_is_tried_by_writing_and_left_clean(stick, tmp_path):
    assert (folder_fault(stick), list(stick.iterdir())) == ("", [])
    stick.rmdir()
    assert "not there" in folder_fault(stick)
    with pytest.raises(Refusal, match="Cannot use"):
        choose_second_folder(tmp_path / "nowhere")
    choose_second_folder(None)
    assert backup_folders() == [first_folder()]


@pytest.mark.parametrize(
    ("folder", "service"),
    [
        ("Dropbox/Mahjong", "Dropbox"),
        ("Dropbox (Personal)", "Dropbox"),
        ("OneDrive - Club/Documents", "OneDrive"),
        ("Library/CloudStorage/GoogleDrive-a@example.org/x", "Google Drive"),
        ("Library/Mobile Documents/com~apple~CloudDocs", "iCloud Drive"),
        ("Nextcloud", "Nextcloud"),
        ("Documents/Drive to Paris", ""),
        ("Box of tiles", ""),
    ],
)
def test_a_synced_folder_is_known_by_its_name(tmp_path, folder, service):
    assert sync_service(tmp_path / folder / "event.wrcdesk") == service


def test_a_synced_folder_is_known_by_its_marker_or_by_the_environment(tmp_path, monkeypatch):
    (tmp_path / "a" / ".stfolder").mkdir(parents=True)
    monkeypatch.setenv("OneDrive", str(tmp_path / "b"))
    found = [sync_service(tmp_path / name / "deep" / "event.wrcdesk") for name in "abc"]
    assert found == ["Syncthing", "OneDrive", ""]
