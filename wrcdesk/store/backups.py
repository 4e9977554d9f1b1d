"""Backups: whole event files, named by time, revision and occasion, in a folder for each event."""

import hashlib
import os
import re
import sqlite3
import time
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple, cast

from wrcdesk.core.files import UNFINISHED
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import file_stem
from wrcdesk.store.contents import Contents
from wrcdesk.store.errors import StorageError, damaged, require_recent_sqlite
from wrcdesk.store.event_file import SUFFIX, EventFile, connect
from wrcdesk.store.journal import JournalEntry
from wrcdesk.store.new_files import write_new

Occasion = Literal["timer", "closing", "round", "drastic", "manual", "migration"]
ROUTINE = ("timer", "closing")

_TIME = "%Y-%m-%d %H.%M.%S%z"
_FILE = re.compile(
    r"(\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d[+-]\d{4}) r(\d+) "
    r"(timer|closing|round|drastic|manual|migration)\.wrcdesk"
)
_FOLDER = re.compile(r"(?P<stem>.*) (?P<place>[0-9a-f]{8})-(?P<event>[0-9a-f]{8})")
_ALWAYS_KEPT = 10
_UNFINISHED_SECONDS = 3600


class Backup(NamedTuple):
    time: datetime
    revision: int
    occasion: Occasion
    path: Path

    @property
    def file_stem(self) -> str:
        """Of the event's file."""
        return self.path.parent.name.rpartition(" ")[0]


class Snapshot(NamedTuple):
    """An event at one moment. Any thread may write it out."""

    image: bytes
    latest: JournalEntry
    source: Path
    folder_name: str
    occasion: Occasion
    time: datetime

    @classmethod
    def of(cls, file: EventFile, occasion: Occasion) -> "Snapshot":
        contents, stem = file.memory, file_stem(file.path.stem)[:40]
        name = f"{stem} {_place(file.real_path)}-{event_mark(contents)}"
        now = datetime.now().astimezone().replace(microsecond=0)
        return cls(contents.image(), contents.journal.latest(), file.path, name, occasion, now)

    def verify(self) -> None:
        with closing(Contents.verified(self.image, self.source)) as contents:
            contents.require_agreement(self.source)


def _mark(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


def _place(real_path: Path) -> str:
    """The backups of a file that no longer opens are found by where it lies."""
    return _mark(os.path.normcase(real_path))


def event_mark(contents: Contents) -> str:
    return _mark(contents.identity()[1])


def as_backup(path: Path) -> Backup | None:
    named = _FILE.fullmatch(path.name)
    if not named or not _FOLDER.fullmatch(path.absolute().parent.name):
        return None
    try:
        made = datetime.fromisoformat(named[1].replace(".", ":"))
    except ValueError:
        return None
    return Backup(made, int(named[2]), cast(Occasion, named[3]), path)


def _listed(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []


def _in_folders(folders: Iterable[Path]) -> list[Backup]:
    found = (as_backup(path) for folder in folders for path in _listed(folder))
    return newest_first(filter(None, found))


def newest_first(backups: Iterable[Backup]) -> list[Backup]:
    return sorted(backups, key=lambda backup: backup[:2], reverse=True)


def _folders(roots: Sequence[Path], part: str, wanted: str) -> list[Path]:
    named = ((path, _FOLDER.fullmatch(path.name)) for root in roots for path in _listed(root))
    return [path for path, parts in named if parts and parts[part] == wanted]


def of_any_event(roots: Sequence[Path]) -> list[Backup]:
    folders = (path for root in roots for path in _listed(root))
    return _in_folders(path for path in folders if _FOLDER.fullmatch(path.name))


def of_event(roots: Sequence[Path], mark: str) -> list[Backup]:
    """Under whichever name the event's file has had."""
    return _in_folders(_folders(roots, "event", mark))


def of_path(roots: Sequence[Path], path: Path) -> list[Backup]:
    """Of the file at this place; failing that, of one with its name, as on another drive."""
    folders = _folders(roots, "place", _place(Path(os.path.realpath(path))))
    return _in_folders(folders or _folders(roots, "stem", file_stem(path.stem)[:40]))


def read(path: Path) -> Contents:
    """A backup in memory, verified."""
    require_recent_sqlite()
    try:
        image = path.read_bytes()
    except OSError as error:
        text = tr("Cannot open {path}: {cause}.", path=path, cause=error.strerror)
        raise StorageError(text) from None
    contents = Contents.verified(image, path)
    try:
        if len(image) != contents.pragma("page_count") * contents.pragma("page_size"):
            raise damaged(path, tr("it is cut short"))
        contents.require_agreement(path)
    except Refusal:
        contents.close()
        raise
    return contents


def _verified_latest(backup: Backup) -> JournalEntry | None:
    with suppress(Refusal), closing(read(backup.path)) as contents:
        return contents.journal.latest()
    return None


def glance(backup: Backup) -> JournalEntry | None:
    """Its last entry, without the cost of verifying it."""
    with (
        suppress(sqlite3.Error, ValueError, TypeError),
        closing(connect(backup.path, "immutable=1")) as contents,
    ):
        return contents.journal.latest()
    return None


def newest_good(backups: Sequence[Backup]) -> Backup | None:
    """Within one file's backups the revision decides, since a laptop's clock may be set back."""
    files = list(dict.fromkeys(backup.path.parent.name for backup in backups))
    ranked = sorted(backups, key=lambda b: (files.index(b.path.parent.name), -b.revision))
    return next((backup for backup in ranked if _verified_latest(backup)), None)


def write(root: Path, snapshot: Snapshot) -> Backup:
    """Write a verified snapshot, read it back and thin out. A routine backup of nothing new is
    not repeated."""
    folder = root / snapshot.folder_name
    for old in _in_folders([folder]):
        repeats = snapshot.occasion in (*ROUTINE, old.occasion)
        same = old.revision == snapshot.latest.id
        if repeats and same and _verified_latest(old) == snapshot.latest:
            return old
    name = f"{snapshot.time.strftime(_TIME)} r{snapshot.latest.id} {snapshot.occasion}{SUFFIX}"
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        text = tr("Cannot create {path}: {cause}.", path=folder, cause=error.strerror)
        raise StorageError(text) from None
    backup = Backup(snapshot.time, snapshot.latest.id, snapshot.occasion, folder / name)
    try:
        write_new(backup.path, snapshot.image)
    except Refusal:
        # Another program with the same event open may have made this very backup meanwhile.
        if _verified_latest(backup) != snapshot.latest:
            raise
    _thin_out(folder)
    return backup


def kept(backups: Sequence[Backup]) -> set[Backup]:
    """Of backups listed newest first. Age counts from the newest, so a pause removes nothing."""
    by_revision = sorted(backups, key=lambda backup: backup.revision, reverse=True)
    keep = {*backups[:_ALWAYS_KEPT], *by_revision[:_ALWAYS_KEPT]}
    periods = set()
    for backup in backups:
        age = backups[0].time - backup.time
        recent = age <= timedelta(days=30)
        period = backup.time.strftime(
            "%Y-%m-%d %H" if age <= timedelta(days=2) else "%Y-%m-%d" if recent else "%Y-%m"
        )
        if period not in periods or (recent and backup.occasion not in ROUTINE):
            keep.add(backup)
        periods.add(period)
    return keep


def _thin_out(folder: Path) -> None:
    backups = _in_folders([folder])
    for backup in set(backups) - kept(backups):
        with suppress(OSError):
            backup.path.unlink()
    for part in folder.glob(f".*{UNFINISHED}"):
        with suppress(OSError):
            if time.time() - part.stat().st_mtime > _UNFINISHED_SECONDS:
                part.unlink()
