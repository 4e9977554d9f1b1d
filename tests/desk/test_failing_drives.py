import random
import shutil

import pytest

from tests.safety import killing
from tests.safety.faults import (
    SETTINGS,
    Note,
    drawn_event,
    fill,
    limit_to_present_size,
    posix_only,
    public_folder,
    read_only,
    result,
    small_disk,
    sql,
    tables_in,
    wreck_table,
)
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.history import history_table
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.store.errors import DamagedFile, StorageError

LARGE = Note("note", "x" * 20_000)


def assert_carries_on(desk, path):
    """Table 1 was saved before the trouble began."""
    history = history_table(desk).rows
    desk.move_to(path)
    desk.apply(result(2))
    with Desk.open(path) as copy:
        assert (tables_in(path), copy.check()) == ([1, 2], [])
        assert history_table(copy).rows[:-1] == history
        copy.undo()
        copy.undo()
    assert tables_in(path) == []


def test_a_killed_writer_loses_nothing_that_it_acknowledged(tmp_path):
    path, lot = killing.new_event(tmp_path), random.Random(4)
    for _ in range(8):
        found = killing.kill_once(path, lot)
        assert (found["lost"], found["half-written"], found["damaged"]) == (0, 0, 0)
    assert killing.examine_backups(path)["bad backups"] == 0


def test_a_full_disk_refuses_the_action_and_keeps_the_rest(desk, tmp_path):
    desk.apply(result(1))
    before = desk.path.read_bytes()
    limit_to_present_size(desk)
    with pytest.raises(StorageError, match="disk is full"):
        desk.apply(LARGE)
    assert desk.path.read_bytes() == before
    assert_carries_on(desk, tmp_path / "copy.wrcdesk")


def test_however_little_room_a_real_disk_has_a_save_is_whole_or_absent(tmp_path):
    outcomes = set()
    with small_disk(tmp_path / "disk") as disk, drawn_event(disk / "event.wrcdesk") as desk:
        for pages in range(32):
            filler, revision = fill(disk, leaving=4096 * pages), desk.latest.id
            try:
                desk.apply(Note(f"note {pages}", LARGE.value))
            except StorageError as error:
                assert "full" in str(error)
            saved = desk.latest.id - revision
            outcomes.add(saved)
            notes = sql(desk.path, f"SELECT count(*) FROM settings WHERE key = 'note {pages}'")
            with Desk.open(desk.path) as again:
                assert (notes, again.latest, again.check()) == ([(saved,)], desk.latest, [])
            filler.unlink()
            if saved:
                break
    assert outcomes == {0, 1}


def test_a_new_event_on_a_full_disk_leaves_no_file(tmp_path):
    with small_disk(tmp_path / "disk") as disk:
        filler = fill(disk, leaving=8192)
        with pytest.raises(StorageError, match="No space left"):
            Desk.create(disk / "event.wrcdesk", "wrc", SETTINGS)
        assert list(disk.iterdir()) == [filler]


def test_a_read_only_folder_can_be_read_and_says_why_it_cannot_be_saved(tmp_path):
    with public_folder() as folder, drawn_event(folder / "event.wrcdesk") as desk:
        desk.apply(result(1))
        with read_only(folder), Desk.open(desk.path) as late:
            assert len(late.facts[Result]) == 1
            for each in (desk, late):
                with pytest.raises(StorageError, match="read-only"):
                    each.apply(result(2))
            with pytest.raises(StorageError, match="Permission denied"):
                desk.save_copy(folder / "copy.wrcdesk")
        assert_carries_on(desk, tmp_path / "copy.wrcdesk")


@posix_only
def test_a_vanished_drive_is_survived_from_memory(desk, tmp_path):
    desk.apply(result(1))
    desk.set_room("clock", 90)
    shutil.rmtree(desk.path.parent)
    for attempt in (desk.refresh, desk.undo, lambda: desk.set_room("clock", 1), desk.check):
        with pytest.raises(StorageError, match="is gone"):
            attempt()
    assert "table 1" in desk.pending("undo").sentence
    assert_carries_on(desk, tmp_path / "copy.wrcdesk")
    assert sql(desk.path, "SELECT value FROM room WHERE key = 'clock'") == [("90",)]
    assert desk.trouble is None


@posix_only
def test_saving_goes_on_when_the_drive_is_plugged_in_again(desk):
    desk.apply(result(1))
    content = desk.path.read_bytes()
    desk.path.unlink()
    with pytest.raises(StorageError):
        desk.apply(result(2))
    desk.path.write_bytes(content)
    desk.apply(result(2))
    assert (tables_in(desk.path), desk.trouble) == ([1, 2], None)


def test_a_file_damaged_while_open_is_not_written_to(desk, tmp_path):
    desk.apply(result(1))
    old = desk.path
    wreck_table(old)
    wrecked = old.read_bytes()
    for _ in range(2):
        with pytest.raises(DamagedFile):
            desk.apply(result(2))
    assert_carries_on(desk, tmp_path / "copy.wrcdesk")
    assert old.read_bytes() == wrecked


@posix_only
@pytest.mark.parametrize("later_actions", [0, 1, 3])
def test_an_older_copy_put_in_its_place_does_not_swallow_results(desk, tmp_path, later_actions):
    desk.save_copy(stale := tmp_path / "stale.wrcdesk")
    desk.apply(result(1))
    with Desk.open(stale) as elsewhere:
        for number in range(later_actions):
            elsewhere.apply(Note("note", str(number)))
    stale.replace(desk.path)
    with pytest.raises(StorageError, match="lacks the latest changes"):
        desk.refresh()
    assert_carries_on(desk, tmp_path / "copy.wrcdesk")


def test_carrying_on_never_overwrites_and_stays_put_if_it_fails(desk, tmp_path):
    (taken := tmp_path / "taken.wrcdesk").write_text("mine")
    for path, cause in ((taken, "already exists"), (tmp_path / "no" / "x", "Cannot create")):
        with pytest.raises(Refusal, match=cause):
            desk.move_to(path)
    desk.apply(result(1))
    assert (taken.read_text(), tables_in(tmp_path / "drive" / "event.wrcdesk")) == ("mine", [1])
