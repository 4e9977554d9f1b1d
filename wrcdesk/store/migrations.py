"""Bringing a file of an older format version to today's shape, history and all.

The journal is replayed from its start. Each state is reshaped, and each entry's changes are
rewritten as the difference between the reshaped states. So undo and redo reach across an upgrade,
and no rule asks how old a file is.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from sqlite_utils import Database
from sqlite_utils.db import quote_identifier

from wrcdesk.core.facts import Change, Facts, schema
from wrcdesk.store import tables
from wrcdesk.store.journal import Journal, Logged

VERSION = 3

OldRow = dict[str, Any]
OldTables = Mapping[str, Collection[OldRow]]
"""The rows of some tables, by the tables' names."""


class Migration(NamedTuple):
    """It knows only rows as that version stored them, so it never changes once released."""

    version: int
    """The first that has its shape."""
    reads: Collection[str]
    reshaped: Callable[[OldTables], OldTables]
    """From the tables that it reads, the whole of those that it changes."""


def format_version() -> int:
    return VERSION


def _differences(
    action: int, old: OldTables, new: OldTables, keys: Mapping[str, Sequence[str]]
) -> Iterator[Logged]:
    for name, rows in new.items():
        was, now = (
            {_key(row, keys[name]): row for row in each} for each in (old.get(name, ()), rows)
        )
        for key in sorted(was.keys() | now.keys()):
            if was.get(key) != now.get(key):
                yield Logged(action, name, was.get(key), now.get(key))


def _key(row: OldRow, columns: Sequence[str]) -> tuple[Any, ...]:
    return tuple(row[column] for column in columns)


def _rewritten(
    log: Iterable[Logged], migration: Migration, keys: Mapping[str, Sequence[str]]
) -> Iterator[Logged]:
    state: dict[str, dict[tuple[Any, ...], OldRow]] = {name: {} for name in migration.reads}
    reshaped: OldTables = {}
    for action, entry in groupby(log, lambda change: change.action):
        changes = list(entry)
        read = [change for change in changes if change.table_name in state]
        for _, name, before, after in read:
            if after:
                state[name][_key(after, keys[name])] = after
            else:
                del state[name][_key(before, keys[name])]
        if read:
            old = reshaped
            reshaped = migration.reshaped(
                {name: list(rows.values()) for name, rows in state.items()}
            )
            yield from _differences(action, old, reshaped, keys)
        yield from (change for change in changes if change.table_name not in reshaped)


def migrate(
    db: Database, version: int, row_classes: Sequence[type], migrations: Sequence[Migration]
) -> None:
    """Call it inside a transaction, on tables that agree with their journal.
    A table or a column with a default that was only added needs no migration."""
    if "message" not in db["actions"].columns_dict:
        db.execute("ALTER TABLE actions ADD COLUMN message TEXT")
    journal = Journal(db)
    classes: dict[str, Any] = {schema(table).name: table for table in row_classes}
    keys = {name: schema(table).key for name, table in classes.items()}
    log: Iterable[Logged] = list(journal.logged(1, journal.latest().id))
    for migration in migrations:
        if migration.version > version:
            log = _rewritten(log, migration, keys)
    entries = defaultdict(list)
    for action, name, before, after in log:
        table = classes[name]
        entries[action].append(Change(table, before and table(**before), after and table(**after)))
    journal.rewrite(entries)
    db.execute("PRAGMA defer_foreign_keys = ON")
    for name in reversed(classes):
        db.execute(f"DROP TABLE IF EXISTS {quote_identifier(name)}")
    for table in row_classes:
        tables.create(db, table)
    facts = Facts().changed(change for changes in entries.values() for change in changes)
    tables.write(db, Facts().changes_to(facts))
    db.execute(f"PRAGMA user_version = {format_version()}")
