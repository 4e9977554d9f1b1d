"""The tables of one event, whether on a drive or in memory."""

import json
import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Protocol, Self

from sqlite_utils import Database

from wrcdesk.core.facts import Change, Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.store import tables
from wrcdesk.store.agreement import strays
from wrcdesk.store.errors import AlteredFile, NewerFile, StorageError, damaged
from wrcdesk.store.journal import Excerpt, Journal, JournalEntry, Kind
from wrcdesk.store.migrations import Migration, format_version, migrate

APPLICATION_ID = int.from_bytes(b"WRCD", "big")


class Stored(Protocol):
    """What a game stores."""

    @property
    def tables(self) -> Sequence[type]: ...

    @property
    def migrations(self) -> Sequence[Migration]: ...

    def upgraded_room(self, room: Mapping[str, Any], facts: Facts) -> Mapping[str, Any]:
        """The keys of an older file's room that change."""


class Bookmark(NamedTuple):
    """The same in two copies of an event that agree up to an entry of their history."""

    identity: tuple[str, str]
    version: int
    entry: JournalEntry


class News(NamedTuple):
    journal: Excerpt
    room: Mapping[str, str]
    """All of it, as JSON."""


@contextmanager
def faults_as_damage(path: Path) -> Iterator[None]:
    """For reading from memory, where nothing can fail but through what the file held."""
    try:
        yield
    except (sqlite3.Error, ValueError, LookupError, TypeError) as error:
        raise damaged(path, str(error)[:120]) from error


class Contents:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.db = Database(connection, execute_plugins=False)
        self.journal = Journal(self.db)

    @classmethod
    def blank(cls, format_key: str, row_classes: Sequence[type]) -> Self:
        """A new event in memory."""
        new = cls(sqlite3.connect(":memory:"))
        new.db.execute("PRAGMA foreign_keys = ON")
        new.db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        new.db.execute(f"PRAGMA user_version = {format_version()}")
        new.db.execute("CREATE TABLE event (format TEXT NOT NULL, id TEXT NOT NULL) STRICT")
        new.db.execute("INSERT INTO event VALUES (?, ?)", [format_key, os.urandom(4).hex()])
        new.db.execute("CREATE TABLE room (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT")
        new.journal.create()
        for row_class in row_classes:
            tables.create(new.db, row_class)
        return new

    @classmethod
    def verified(cls, image: bytes, path: Path) -> Self:
        """The bytes of the file at `path`, in memory. Refuses all but a sound event."""
        if not image:
            raise damaged(path, tr("it is empty"))
        if image[18:20] == b"\2\2":
            # Some tool has switched the file to WAL, which a database in memory cannot be.
            image = image[:18] + b"\1\1" + image[20:]
        copy = cls(sqlite3.connect(":memory:"))
        try:
            with faults_as_damage(path):
                copy.db.conn.deserialize(image)
                copy.cache_little()
                copy.recognise(path)
                if (fault := copy.db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                    raise damaged(path, fault.splitlines()[-1])
                copy.identity(), copy.journal.latest(), copy.room()
        except Refusal:
            copy.close()
            raise
        return copy

    def require_agreement(self, path: Path) -> None:
        """Refuses tables that do not follow from the journal."""
        with faults_as_damage(path):
            found = list(strays(self.db))
        if found:
            tables = listed(dict.fromkeys(stray.table for stray in found))
            damage = damaged(path, tr("these tables differ from its history: {all}", all=tables))
            raise AlteredFile(str(damage))

    def upgrade(self, game: Stored, path: Path) -> None:
        """Only of tables that agree with their history. Call it inside a transaction."""
        if self.version() >= format_version():
            return
        self.require_agreement(path)
        try:
            migrate(self.db, self.version(), game.tables, game.migrations)
            for key, value in game.upgraded_room(self.room(), self.facts(game.tables)).items():
                self.set_room(key, value)
        except Exception as error:
            text = tr("{path} cannot be upgraded ({cause}). It is left as it was.")
            raise StorageError(text.format(path=path, cause=error)) from error

    def cache_little(self) -> None:
        """The twin holds the whole file, so a cache would only hold it again."""
        self.db.execute("PRAGMA cache_size = 24")

    def recognise(self, path: Path) -> None:
        if self.pragma("application_id") != APPLICATION_ID or self.version() < 1:
            raise StorageError(tr("{path} is not a wrcdesk event.", path=path))
        if self.version() > format_version():
            text = tr(
                "{path} has file format version {version}, from a newer wrcdesk. "
                "This one reads up to version {known}: update wrcdesk."
            )
            raise NewerFile(text.format(path=path, version=self.version(), known=format_version()))

    def close(self) -> None:
        self.db.close()

    def pragma(self, name: str) -> int:
        return int(self.db.execute(f"PRAGMA {name}").fetchone()[0])

    def version(self) -> int:
        return self.pragma("user_version")

    def image(self) -> bytes:
        """The bytes of a file with these contents."""
        return self.db.conn.serialize()

    def identity(self) -> tuple[str, str]:
        """The format's key, and the id that all copies and backups of the event share."""
        key, event_id = self.db.execute("SELECT format, id FROM event").fetchone()
        return key, event_id

    def facts(self, row_classes: Sequence[type]) -> Facts:
        return tables.read(self.db, row_classes)

    def record(
        self, kind: Kind, time: str, sentence: str, reason: str, changes: Sequence[Change]
    ) -> JournalEntry:
        """The one place where facts are written. Call it inside a transaction."""
        tables.write(self.db, changes)
        return self.journal.append(kind, time, sentence, reason, changes)

    def bookmark(self, revision: int) -> Bookmark:
        return Bookmark(self.identity(), self.version(), self.journal.entry(revision))

    def news_since(self, mark: Bookmark) -> News | None:
        """For a copy that ends there. None if this one does not go on from it."""
        with suppress(TypeError, sqlite3.OperationalError):
            if self.bookmark(mark.entry.id) == mark:
                return News(self.journal.excerpt(mark.entry.id), self._room_as_stored())
        return None

    def catch_up(self, news: News, game: Stored) -> list[Change] | None:
        """The changes of facts. None if the news is none that wrcdesk would have written."""
        room, first = self._room_as_stored(), self.journal.latest().id + 1
        changed = dict(news.room.items() - room.items())
        if not (news.journal.actions or changed) or room.keys() - news.room.keys():
            return None
        with suppress(sqlite3.Error, ValueError, LookupError, TypeError), self.db.atomic():
            self.journal.extend(news.journal)
            changes = self.journal.changes(first, self.journal.latest().id, game.tables)
            tables.write(self.db, changes)
            for key, value in changed.items():
                self.set_room(key, json.loads(value))
            return changes
        return None

    def _room_as_stored(self) -> dict[str, str]:
        return dict(self.db.execute("SELECT * FROM room"))

    def room(self) -> dict[str, Any]:
        return {key: json.loads(value) for key, value in self._room_as_stored().items()}

    def set_room(self, key: str, value: Any) -> None:
        self.db.execute("INSERT OR REPLACE INTO room VALUES (?, ?)", [key, json.dumps(value)])

    def broken_references(self) -> list[str]:
        return [
            tr("A row of {table} refers to a missing row of {parent}.", table=table, parent=parent)
            for table, _, parent, _ in self.db.execute("PRAGMA foreign_key_check")
        ]
