"""Finding and restoring backups, and guarding a single command as the window guards a day."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import islice
from pathlib import Path

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.backup_keeper import INTERVAL_SECONDS, BackupKeeper
from wrcdesk.desk.cloud import cloud_warning
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.folders import backup_folders, first_folder
from wrcdesk.store import backups
from wrcdesk.store.agreement import rebuild, strays
from wrcdesk.store.backups import Backup
from wrcdesk.store.contents import Contents, faults_as_damage
from wrcdesk.store.errors import DamagedFile, StorageError, require_recent_sqlite
from wrcdesk.store.new_files import write_new

_LONGEST_WAIT = 20
_MOST_DIFFERENCES = 12


def restore(backup: Path, new: Path) -> None:
    """Into a new file, and only if the backup is sound."""
    with closing(backups.read(backup)) as contents:
        write_new(new, contents.image())


def newest_good_backup(path: Path) -> Backup | None:
    return backups.newest_good(backups.of_path(backup_folders(), path))


def _altered(path: Path) -> Contents | None:
    """The event at this path, if it can be read but its tables and its history disagree."""
    with suppress(Refusal, OSError), faults_as_damage(path):
        contents = Contents.verified(path.read_bytes(), path)
        if any(strays(contents.db)):
            return contents
        contents.close()
    return None


def differences(path: Path) -> list[str]:
    """Each row on which the tables and the history disagree, to be held against the paper."""
    if not (contents := _altered(path)):
        return []
    with closing(contents):
        return [
            (tr("History, {table}: {row}") if in_journal else tr("File, {table}: {row}")).format(
                table=table, row=" ".join(str(value) for value in values if value not in (None, ""))
            )
            for table, in_journal, values in islice(strays(contents.db), _MOST_DIFFERENCES)
        ]


def mend(path: Path, new: Path) -> None:
    """Into a new file, with the tables as the history has them."""
    if not (contents := _altered(path)):
        raise Refusal(tr("{path} cannot be mended from its history.", path=path))
    with closing(contents), faults_as_damage(path):
        rebuild(contents.db)
        write_new(new, contents.image())


def is_better_mended(path: Path, backup: Backup | None) -> bool:
    """Than restored from this backup, which would lose what was entered after it."""
    if not (contents := _altered(path)):
        return False
    with closing(contents):
        return not backup or backup.revision < contents.journal.latest().id


def restore_newest(path: Path, new: Path) -> str:
    """`path` is an event's file, in whatever state, or one backup. Says what was done."""
    require_recent_sqlite()
    backup = backups.as_backup(path) or newest_good_backup(path)
    if is_better_mended(path, backup):
        mend(path, new)
        text = tr("Wrote {new} as the history has it. Hold these rows against the paper:", new=new)
        return "\n".join([text, *differences(path)])
    if not backup:
        raise Refusal(tr("This laptop has no good backup of {path}.", path=path))
    restore(backup.path, new)
    return tr("Restored the backup of {time:%Y-%m-%d %H:%M} as {new}.", time=backup.time, new=new)


def with_advice(damage: DamagedFile, path: Path) -> str:
    backup = newest_good_backup(path)
    if is_better_mended(path, backup):
        return f"{damage}\n{tr('To mend it from its history: wrcdesk restore FILE -o NEW')}"
    if not backup:
        return str(damage)
    text = tr(
        "Its newest good backup is of {time:%Y-%m-%d %H:%M}: {backup}\n"
        "To carry on from it: wrcdesk restore FILE -o NEW"
    )
    return f"{damage}\n{text.format(time=backup.time, backup=backup.path)}"


def back_up_now(desk: Desk, warn: Callable[[str], object]) -> list[Path]:
    """The backups that were written. It is refused only if none was."""
    keeper = BackupKeeper(desk, desk.facts)
    keeper.back_up("manual")
    keeper.wait(_LONGEST_WAIT)
    written = [each.last.path for each in keeper.destinations if each.last]
    if not written:
        raise StorageError(" ".join([tr("No backup was made."), *keeper.faults()]))
    for fault in keeper.faults():
        warn(fault)
    return written


@contextmanager
def guarded(desk: Desk, warn: Callable[[str], object]) -> Iterator[None]:
    """Backups for one command that may change the event. One that fails only warns."""
    keeper, before = BackupKeeper(desk, desk.facts), desk.latest
    desk.before_drastic.append(lambda: keeper.back_up("drastic"))
    desk.listeners.append(keeper.take_note)
    try:
        yield
        if desk.latest != before:
            if not keeper.destinations and _is_due(desk):
                keeper.back_up("timer")
            if warning := cloud_warning(desk.path):
                warn(warning)
    finally:
        keeper.wait(_LONGEST_WAIT)
    for fault in keeper.faults():
        warn(tr("Saved, but a backup failed: {cause}", cause=fault))


def _is_due(desk: Desk) -> bool:
    known = backups.of_path([first_folder()], desk.path)
    own = set(backups.of_event([first_folder()], backups.event_mark(desk.file.memory)))
    now = datetime.now().astimezone()
    return not any(abs(now - b.time).total_seconds() < INTERVAL_SECONDS for b in known if b in own)
