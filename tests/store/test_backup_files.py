from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.safety.faults import Note, drawn_event
from wrcdesk.core.problems import Refusal
from wrcdesk.store import backups
from wrcdesk.store.backups import Backup, Snapshot, kept

NOON = datetime(2027, 7, 4, 12, 55, tzinfo=UTC)


def every(step, count):
    return [Backup(NOON - n * step, count - n, "timer", Path(str(n))) for n in range(count)]


@pytest.fixture
def desk(tmp_path):
    with drawn_event(tmp_path / "event.wrcdesk") as opened:
        yield opened


def snapshot(desk, time):
    desk.apply(Note("note", str(time)))
    return Snapshot.of(desk.file, "timer")._replace(time=time)


def test_a_day_of_backups_thins_to_the_last_ten_and_one_an_hour():
    day = every(timedelta(minutes=5), 12 * 8)
    times = sorted(backup.time.strftime("%H:%M") for backup in kept(day))
    hourly = [f"{hour:02}:55" for hour in range(5, 12)]
    assert times == hourly + [f"12:{minute}" for minute in range(10, 60, 5)]


def test_older_backups_thin_to_one_a_day_and_then_one_a_month():
    days = [backup.time.date().isoformat() for backup in kept(every(timedelta(hours=6), 4 * 120))]
    assert days.count("2027-06-20") == 1
    assert sorted(day for day in days if day < "2027-06") == [
        "2027-03-31",
        "2027-04-30",
        "2027-05-31",
    ]


def test_the_end_of_a_round_outlives_its_routine_neighbours():
    day = every(timedelta(minutes=5), 50)
    day[30] = day[30]._replace(occasion="round")
    assert [backup in kept(day) for backup in day[29:32]] == [False, True, False]


def test_thinning_removes_only_its_own_files(desk, tmp_path):
    folder = backups.write(tmp_path, snapshot(desk, NOON - timedelta(minutes=30))).path.parent
    (folder / "keep this.wrcdesk").write_text("mine")
    for minutes in range(14, 0, -1):
        backups.write(tmp_path, snapshot(desk, NOON - timedelta(minutes=minutes)))
    assert len(backups.of_path([tmp_path], desk.path)) == 10
    assert (folder / "keep this.wrcdesk").exists()


def test_a_clock_set_back_neither_loses_nor_hides_the_latest_work(desk, tmp_path):
    for minutes in range(14):
        last = backups.write(tmp_path, snapshot(desk, NOON - timedelta(minutes=minutes)))
    assert backups.newest_good(backups.of_path([tmp_path], desk.path)) == last


def test_a_snapshot_with_damaged_pages_does_not_verify(desk):
    good = snapshot(desk, NOON)
    good.verify()
    with pytest.raises(Refusal, match="damaged"):
        good._replace(image=good.image[:8192] + bytes(len(good.image))).verify()
