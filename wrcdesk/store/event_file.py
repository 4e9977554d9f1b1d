"""One open event file, and its twin in memory.

Every write goes to the drive first and then to the twin. Every read comes from the twin. So
history, backups and a rescue copy need nothing of a drive that is locked, slow or gone.
All that touches the drive goes through the probe, perhaps on another thread; the twin never does.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from wrcdesk.core.errands import Meanwhile
from wrcdesk.core.facts import Change, Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.store.contents import Bookmark, Contents, News, Stored, faults_as_damage
from wrcdesk.store.errors import (
    DamagedFile,
    DriveHangs,
    StorageError,
    damaged,
    explained,
    gone,
    require_recent_sqlite,
    unreadable,
)
from wrcdesk.store.migrations import format_version
from wrcdesk.store.probe import Probe

__all__ = ["SUFFIX", "EventFile", "StorageError"]

SUFFIX = ".wrcdesk"
_SMALLEST_PAGE = 512
PATIENCE = 10.0
"""Seconds to wait for another program to let go of the file."""
SLOW_DRIVE = 5.0
"""Seconds more that a window gives a drive, which may have to wake up first."""


def connect(path: Path, options: str) -> Contents:
    address = path.absolute().as_uri()
    if not address.startswith("file:///"):
        # SQLite takes a Windows share as part of the path, not as a host.
        address = address.replace("file://", "file:////", 1)
    return Contents(sqlite3.connect(f"{address}?{options}", uri=True, check_same_thread=False))


class EventFile:
    memory: Contents
    real_path: Path
    """With no links in it. Finding that out later would need the drive."""

    def __init__(self, path: Path, meanwhile: Meanwhile | None) -> None:
        self.path = path
        self._location = path.absolute()
        self._drive: Contents | None = None
        self._connected_to = (0, 0)
        self._seen: tuple[int, ...] = ()
        """The file's stamp and SQLite's data version when the twin last equalled it."""
        self._rejected: tuple[tuple[int, ...], DamagedFile] | None = None
        self.probe = Probe(path, meanwhile)

    @classmethod
    def open(
        cls, path: Path, patience: float = PATIENCE, meanwhile: Meanwhile | None = None
    ) -> "EventFile":
        require_recent_sqlite()
        file = cls(path, meanwhile)
        try:
            file._seen, image = file.probe.call(lambda: file._find(patience), patience + SLOW_DRIVE)
            file.memory = Contents.verified(image, path)
        except BaseException:
            file._let_go()
            raise
        return file

    def _find(self, patience: float) -> tuple[tuple[int, ...], bytes]:
        try:
            if not self.path.is_file():
                raise Refusal(tr("There is no file {path}.", path=self.path))
            self.real_path = Path(os.path.realpath(self.path))
            return self._fetch(patience)
        except OSError as error:
            text = tr("Cannot open {path}: {cause}.", path=self.path, cause=error.strerror)
            raise StorageError(text) from None

    def close(self) -> None:
        self._let_go()
        self.memory.close()

    def _let_go(self) -> None:
        with suppress(StorageError):
            self.probe.call(self._disconnect, SLOW_DRIVE)
        self.probe.close()

    @property
    def drive(self) -> Contents:
        if self._drive is None:
            self._connected_to = self._stamp()[:2]
            self._drive = connect(self._location, "mode=rw")
        return self._drive

    def _disconnect(self) -> None:
        if self._drive:
            with suppress(sqlite3.Error):
                self._drive.close()
        self._drive, self._seen = None, ()

    def _stamp(self) -> tuple[int, int, int, int]:
        try:
            found = self._location.stat()
        except OSError:
            raise gone(self.path) from None
        return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns

    def _state(self) -> tuple[int, ...]:
        """The stamp also tells of writes that went round SQLite, such as a sync program's."""
        return *self._stamp(), self.drive.pragma("data_version")

    @contextmanager
    def _transaction(self, patience: float, *opening: str) -> Iterator[None]:
        stamp = self._stamp()
        if self._rejected and self._rejected[0] == stamp:
            raise self._rejected[1].with_traceback(None)
        if stamp[:2] != self._connected_to:
            self._disconnect()
        try:
            db = self.drive.db
            db.execute(f"PRAGMA busy_timeout = {int(patience * 1000)}")
            try:
                for statement in opening:
                    db.execute(statement)
                yield
                db.execute("COMMIT")
            finally:
                with suppress(sqlite3.Error):
                    db.rollback()
        except (sqlite3.IntegrityError, OverflowError, UnicodeEncodeError) as error:
            raise Refusal(tr("This cannot be stored: {cause}.", cause=error)) from error
        except UnicodeDecodeError as error:
            raise damaged(self.path, tr("its tables are unreadable")) from error
        except sqlite3.Error as error:
            # A handle to a drive that was unplugged stays dead when the drive is back.
            if getattr(error, "sqlite_errorname", "") not in ("SQLITE_BUSY", "SQLITE_FULL"):
                self._disconnect()
            raise explained(self.path, error) from error

    def reading(self, patience: float = PATIENCE) -> AbstractContextManager[None]:
        return self._transaction(patience, "BEGIN", "PRAGMA schema_version")

    def _writing(self, patience: float) -> AbstractContextManager[None]:
        # The rollback journal stays: under WAL, a file copied while open would be incomplete.
        return self._transaction(
            patience,
            "PRAGMA journal_mode = DELETE",
            "PRAGMA synchronous = EXTRA",
            "PRAGMA cache_spill = OFF",
            "PRAGMA fullfsync = ON",
            "PRAGMA foreign_keys = ON",
            "BEGIN IMMEDIATE",
        )

    def _look(self, patience: float) -> tuple[int, ...]:
        with self.reading(patience):
            return self._state()

    def _fetch(self, patience: float) -> tuple[tuple[int, ...], bytes]:
        """The file's state, and its bytes in that state."""
        with self.reading(patience):
            drive, state, size = self.drive, self._state(), self._stamp()[2]
            if size < _SMALLEST_PAGE:
                raise unreadable(self.path)
            drive.db.execute("PRAGMA shrink_memory")
            drive.cache_little()
            drive.recognise(self.path)
            if size % drive.pragma("page_size"):
                raise damaged(self.path, tr("it is cut short"))
            return state, drive.image()

    def take_in(self, game: Stored, known: Facts, patience: float, slow: float) -> Facts | None:
        """The facts, if something else has written the file. On a refusal the twin is as it was."""
        state = self.probe.call(lambda: self._look(patience), patience + slow)
        if state == self._seen:
            return None
        is_committed = self._seen and state[-1] != self._seen[-1]
        if is_committed and (changes := self._follow(game, patience)) is not None:
            return known.changed(changes) if changes else known
        try:
            state, image = self.probe.call(lambda: self._fetch(patience), patience + SLOW_DRIVE)
            fresh = Contents.verified(image, self.path)
            try:
                facts = self._continuing(fresh, game)
            except Refusal:
                fresh.close()
                raise
        except DamagedFile as damage:
            self._rejected = state[:-1], damage
            raise
        self.memory.close()
        self.memory, self._seen = fresh, state
        return facts

    def _follow(self, game: Stored, patience: float) -> list[Change] | None:
        """Reads only what another wrcdesk has added: the hall's phones write all the time. Any
        other change to the file gives None, and has it read and verified whole."""
        mark = self.memory.bookmark(self.memory.journal.latest().id)
        state, news = self.probe.call(lambda: self._news(mark, patience), patience + SLOW_DRIVE)
        changes = self.memory.catch_up(news, game) if news else None
        if changes is not None:
            self._seen = state
        return changes

    def _news(self, mark: Bookmark, patience: float) -> tuple[tuple[int, ...], News | None]:
        with self.reading(patience):
            return self._state(), self.drive.news_since(mark)

    def _continuing(self, fresh: Contents, game: Stored) -> Facts:
        latest = self.memory.journal.latest()
        with faults_as_damage(self.path):
            if (
                fresh.identity() != self.memory.identity()
                or fresh.journal.latest().id < latest.id
                or fresh.journal.entry(latest.id) != latest
            ):
                text = tr("{path} was replaced by a file that lacks the latest changes.")
                raise DamagedFile(text.format(path=self.path))
            fresh.require_agreement(self.path)
            with fresh.db.atomic():
                fresh.upgrade(game, self.path)
            return fresh.facts(game.tables)

    def write(self, change: Callable[[Contents], object], patience: float) -> bool:
        """Make the change, whole or not at all. False, and nothing done, if `take_in` has news."""
        try:
            state = self.probe.call(lambda: self._save(change, patience), patience + SLOW_DRIVE)
        except DriveHangs:
            # It may be saved yet, so the file is to be read afresh.
            self._seen = ()
            raise
        if state is None:
            return False
        with self.memory.db.atomic():
            change(self.memory)
        self._seen = state
        return True

    def _save(
        self, change: Callable[[Contents], object], patience: float
    ) -> tuple[int, ...] | None:
        with self._writing(patience):
            state = self._state()
            if state != self._seen:
                return None
            if self.drive.version() < format_version():
                text = tr("{path} was opened read-only. Open it again, or carry on in a copy.")
                raise StorageError(text.format(path=self.path))
            change(self.drive)
        # It is saved, whatever becomes of the drive from here on.
        with suppress(StorageError):
            state = (*self._stamp(), state[-1])
        return state

    def upgrade(self, game: Stored) -> None:
        with self._writing(PATIENCE):
            self.drive.upgrade(game, self.path)
