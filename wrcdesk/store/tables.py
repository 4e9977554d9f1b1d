"""Row classes as STRICT tables: creating, reading and writing them."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, get_args

from sqlite_utils import Database

from wrcdesk.core.facts import Change, Facts, Row, schema


@cache
def columns(table: type) -> dict[str, Any]:
    return dict(table.__annotations__)


def create(db: Database, table: type) -> None:
    described = schema(table)
    types = {name: (*get_args(hint), hint)[0] for name, hint in columns(table).items()}
    db.create_table(
        described.name,
        types,
        pk=described.key if len(described.key) > 1 else described.key[0],
        not_null=[name for name, hint in columns(table).items() if not get_args(hint)],
        foreign_keys=[(name, "players", "number") for name in described.player_columns],
        strict=True,
    )


def _quoted(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def read(db: Database, tables: Sequence[type]) -> Facts:
    return Facts({table: _read_table(db, table) for table in tables})


def _read_table(db: Database, table: Any) -> dict[Any, Row]:
    described = schema(table)
    # Qualified, because SQLite reads an unknown quoted column as a string.
    fields = ", ".join(f'it."{name}"' for name in columns(table))
    found = db.execute(
        f'SELECT {fields} FROM "{described.name}" AS it ORDER BY {_quoted(described.key)}'
    ).fetchall()
    flags = [index for index, hint in enumerate(columns(table).values()) if hint is bool]
    if flags:
        found = [list(values) for values in found]
        for values in found:
            for index in flags:
                values[index] = bool(values[index])
    rows = [tuple.__new__(table, values) for values in found]
    return dict(zip(map(described.key_of, rows), rows))


@cache
def _statements(table: type) -> tuple[str, str]:
    described, names = schema(table), list(columns(table))
    marks, key = ", ".join("?" * len(names)), _quoted(described.key)
    updates = ", ".join(f'"{name}" = excluded."{name}"' for name in names)
    return (
        f'INSERT INTO "{described.name}" ({_quoted(names)}) VALUES ({marks})'
        f" ON CONFLICT ({key}) DO UPDATE SET {updates}",
        f'DELETE FROM "{described.name}" WHERE ({key}) = ({", ".join("?" * len(described.key))})',
    )


def write(db: Database, changes: Iterable[Change]) -> None:
    # An action's rows are consistent only as a whole.
    db.execute("PRAGMA defer_foreign_keys = ON")
    for table, before, after in changes:
        put, delete = _statements(table)
        if after is not None:
            db.conn.execute(put, after)
        elif before is not None:
            db.conn.execute(delete, before[: len(schema(table).key)])
