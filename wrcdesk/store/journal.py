"""Every action with its rows before and after. It only grows: undo appends the inverse.

Each entry names the entries that undo and redo would invert next, so neither walks the history.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from sqlite_utils import Database

from wrcdesk.core.facts import Change, schema
from wrcdesk.core.i18n import from_json, in_english, to_json
from wrcdesk.store.tables import columns

_TABLES = (
    """CREATE TABLE actions (
        id INTEGER PRIMARY KEY,
        time TEXT NOT NULL,
        kind TEXT NOT NULL CHECK (kind IN ('start', 'do', 'undo', 'redo')),
        sentence TEXT NOT NULL,
        reason TEXT NOT NULL,
        next_undo INTEGER REFERENCES actions (id),
        next_redo INTEGER REFERENCES actions (id),
        message TEXT
    ) STRICT""",
    """CREATE TABLE changes (
        action INTEGER NOT NULL REFERENCES actions (id),
        position INTEGER NOT NULL,
        table_name TEXT NOT NULL,
        before TEXT,
        after TEXT,
        PRIMARY KEY (action, position)
    ) STRICT, WITHOUT ROWID""",
)
_NEW_ACTION = "INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
_NEW_CHANGE = "INSERT INTO changes VALUES (?, ?, ?, ?, ?)"

Kind = Literal["start", "do", "undo", "redo"]
"""The `start` is the event's creation, where undo stops."""


class JournalEntry(NamedTuple):
    id: int
    time: str
    kind: Kind
    sentence: str
    reason: str
    next_undo: int | None
    next_redo: int | None
    message: str | None = None
    """The sentence as a value, in JSON, where it is known as one."""

    @property
    def words(self) -> str:
        """The sentence in the reader's language."""
        try:
            return str(from_json(json.loads(self.message))) if self.message else self.sentence
        except (ValueError, LookupError, TypeError, AttributeError):
            return self.sentence


class Logged(NamedTuple):
    action: int
    table_name: str
    before: Any
    after: Any
    """A dict of the row's columns, or None."""


class Excerpt(NamedTuple):
    """Rows of the journal's two tables, just as they are stored."""

    actions: Sequence[tuple[Any, ...]]
    changes: Sequence[tuple[Any, ...]]


class Journal:
    def __init__(self, db: Database) -> None:
        self._db = db

    def create(self) -> None:
        for statement in _TABLES:
            self._db.execute(statement)

    def entry(self, number: int) -> JournalEntry:
        return JournalEntry(
            *self._db.execute("SELECT * FROM actions WHERE id = ?", [number]).fetchone()
        )

    def latest(self) -> JournalEntry:
        return JournalEntry(
            *self._db.execute("SELECT * FROM actions ORDER BY id DESC LIMIT 1").fetchone()
        )

    def entries(self, after: int = 0) -> list[JournalEntry]:
        found = self._db.execute("SELECT * FROM actions WHERE id > ? ORDER BY id", [after])
        return [JournalEntry(*row) for row in found]

    def excerpt(self, after: int) -> Excerpt:
        actions = self._db.execute("SELECT * FROM actions WHERE id > ? ORDER BY id", [after])
        changes = self._db.execute("SELECT * FROM changes WHERE action > ?", [after])
        return Excerpt(actions.fetchall(), changes.fetchall())

    def extend(self, excerpt: Excerpt) -> None:
        self._db.conn.executemany(_NEW_ACTION, excerpt.actions)
        self._db.conn.executemany(_NEW_CHANGE, excerpt.changes)

    def every_row(self, table: Any) -> list[Any]:
        """All that the table has ever held."""
        found = self._db.execute(
            "SELECT DISTINCT after FROM changes WHERE table_name = ? AND after IS NOT NULL",
            [schema(table).name],
        )
        return [table(**json.loads(row)) for (row,) in found]

    def logged(self, first: int, last: int) -> Iterator[Logged]:
        """The changes of these entries as they were written."""
        found = self._db.execute(
            "SELECT action, table_name, before, after FROM changes"
            " WHERE action BETWEEN ? AND ? ORDER BY action, position",
            [first, last],
        )
        for number, name, *rows in found:
            yield Logged(number, name, *(row and json.loads(row) for row in rows))

    def changes(self, first: int, last: int, tables: Sequence[type]) -> list[Change]:
        by_name: dict[str, Any] = {schema(table).name: table for table in tables}
        return [
            Change(by_name[name], *(row and by_name[name](**row) for row in (before, after)))
            for _, name, before, after in self.logged(first, last)
        ]

    def append(
        self, kind: Kind, time: str, sentence: str, reason: str, changes: Sequence[Change]
    ) -> JournalEntry:
        number, next_undo, next_redo = self._place(kind)
        value = to_json(sentence)
        message = _compact(value) if isinstance(value, dict) else None
        entry = JournalEntry(
            number, time, kind, in_english(sentence), reason, next_undo, next_redo, message
        )
        self._db.execute(_NEW_ACTION, entry)
        self._log(number, changes)
        return entry

    def rewrite(self, entries: Mapping[int, Sequence[Change]]) -> None:
        """For a migration alone: these changes in place of all that are logged."""
        self._db.execute("DELETE FROM changes")
        for number, changes in entries.items():
            self._log(number, changes)

    def _log(self, number: int, changes: Sequence[Change]) -> None:
        self._db.conn.executemany(
            _NEW_CHANGE,
            (
                (number, position, schema(table).name, _json(table, before), _json(table, after))
                for position, (table, before, after) in enumerate(changes)
            ),
        )

    def _place(self, kind: Kind) -> tuple[int, int | None, int | None]:
        """The new entry's number, and what undo and redo will invert after it."""
        number = self._db.execute("SELECT coalesce(max(id), 0) + 1 FROM actions").fetchone()[0]
        if kind == "start":
            return number, None, None
        latest = self.latest()
        if kind == "undo" and latest.next_undo:
            return number, self.entry(latest.next_undo - 1).next_undo, number
        if kind == "redo" and latest.next_redo:
            return number, number, self.entry(latest.next_redo - 1).next_redo
        return number, number, None


def _json(table: type, row: tuple[Any, ...] | None) -> str | None:
    if row is None:
        return None
    return _compact(dict(zip(columns(table), row)))


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
