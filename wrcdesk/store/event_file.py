"""One open event file: creating, recognising and locking it."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from wrcdesk.core.facts import Change, Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.store import tables
from wrcdesk.store.journal import Entry, Journal, Kind

SUFFIX = ".wrcdesk"
APPLICATION_ID = int.from_bytes(b"WRCD", "big")
FORMAT_VERSION = 1


class StorageError(Refusal):
    """The file could not be read or written."""


class EventFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)
        self.db = Database(connection, execute_plugins=False)
        self.journal = Journal(self.db)

    @classmethod
    def create(cls, path: Path, format_key: str, row_classes: Sequence[type]) -> "EventFile":
        try:
            path.open("x").close()
        except FileExistsError:
            raise Refusal(tr("{path} already exists. Choose another name.", path=path)) from None
        except OSError as error:
            cause = error.strerror
            raise StorageError(
                tr("Cannot create {path}: {cause}.", path=path, cause=cause)
            ) from None
        file = cls(path)
        file._configure()
        with file.writing():
            file.db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            file.db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            file.db.execute("CREATE TABLE event (format TEXT NOT NULL) STRICT")
            file.db.execute("INSERT INTO event VALUES (?)", [format_key])
            file.db.execute("CREATE TABLE room (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT")
            file.journal.create()
            for row_class in row_classes:
                tables.create(file.db, row_class)
        return file

    @classmethod
    def open(cls, path: Path) -> "EventFile":
        if not path.is_file():
            raise Refusal(tr("There is no file {path}.", path=path))
        not_an_event = Refusal(tr("{path} is not a wrcdesk event.", path=path))
        try:
            file = cls(path)
            application, version = file._pragma("application_id"), file._pragma("user_version")
        except sqlite3.DatabaseError:
            raise not_an_event from None
        if application != APPLICATION_ID:
            file.close()
            raise not_an_event
        if version > FORMAT_VERSION:
            file.close()
            raise Refusal(
                tr(
                    "{path} has file format {version}, from a newer wrcdesk. Update wrcdesk.",
                    path=path,
                    version=version,
                )
            )
        file._configure()
        return file

    def _configure(self) -> None:
        # The rollback journal stays: under WAL, a file copied while open would be incomplete.
        self.db.execute("PRAGMA synchronous = EXTRA")
        self.db.execute("PRAGMA foreign_keys = ON")

    def _pragma(self, name: str) -> int:
        return int(self.db.execute(f"PRAGMA {name}").fetchone()[0])

    def close(self) -> None:
        self.db.close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        try:
            self.db.execute(begin)
            try:
                yield
                self.db.execute("COMMIT")
            finally:
                self.db.rollback()
        except sqlite3.DatabaseError as error:
            raise StorageError(f"{self.path}: {error}") from error

    def writing(self) -> AbstractContextManager[None]:
        """All or nothing, with the write lock taken first, so that what is read inside holds."""
        return self._transaction("BEGIN IMMEDIATE")

    def reading(self) -> AbstractContextManager[None]:
        return self._transaction("BEGIN")

    def format_key(self) -> str:
        return str(self.db.execute("SELECT format FROM event").fetchone()[0])

    def facts(self, row_classes: Sequence[type]) -> Facts:
        return tables.read(self.db, row_classes)

    def record(
        self, kind: Kind, time: str, sentence: str, reason: str, changes: Sequence[Change]
    ) -> Entry:
        """The one place where facts are written. Call it inside `writing`."""
        tables.write(self.db, changes)
        return self.journal.append(kind, time, sentence, reason, changes)

    def room(self) -> dict[str, Any]:
        return {key: json.loads(value) for key, value in self.db.execute("SELECT * FROM room")}

    def set_room(self, key: str, value: Any) -> None:
        self.db.execute("INSERT OR REPLACE INTO room VALUES (?, ?)", [key, json.dumps(value)])

    def data_version(self) -> int:
        """Changes whenever another connection has written."""
        return self._pragma("data_version")

    def integrity_faults(self) -> list[str]:
        faults = [text for (text,) in self.db.execute("PRAGMA integrity_check") if text != "ok"]
        return faults + [
            tr("A row of {table} refers to a missing row of {parent}.", table=table, parent=parent)
            for table, _, parent, _ in self.db.execute("PRAGMA foreign_key_check")
        ]
