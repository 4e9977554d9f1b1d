"""An event's stored rows as one immutable snapshot, and values derived from it.

A row is a NamedTuple, and its class stands for its table: `facts[Player][17]`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import wraps
from operator import itemgetter
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from wrcdesk.core.i18n import language

Row = tuple[Any, ...]
R = TypeVar("R", bound=Row)
P = ParamSpec("P")
T = TypeVar("T")


class Schema(NamedTuple):
    name: str
    key: tuple[str, ...]
    key_of: Callable[[Row], Any]
    player_columns: tuple[str, ...]


_schemas: dict[type, Schema] = {}
_followed: dict[object, frozenset[type]] = {}
"""By function: the tables whose changes it can be brought up to date with."""
_MOST_BEHIND = 64
"""Rows. Past that, a value is computed anew."""


def stored(name: str, key: int = 1, players: str = "") -> Callable[[type[R]], type[R]]:
    """Declare a table. Its first `key` fields are the key; `players` names the fields that
    hold a player's number, which become foreign keys and let the history be filtered."""

    def declare(row: type[R]) -> type[R]:
        fields = cast(Any, row)._fields
        _schemas[row] = Schema(name, fields[:key], itemgetter(*range(key)), tuple(players.split()))
        return row

    return declare


def schema(row: type) -> Schema:
    return _schemas[row]


class Change(NamedTuple):
    table: type
    before: Row | None
    after: Row | None


class _Kept(NamedTuple):
    value: Any
    read: set[type]
    behind: tuple[Row, ...] = ()
    """The rows that have changed since, each as it was and as it became."""


class Facts:
    """Tables by row class, each a mapping from key to row that iterates in key order."""

    def __init__(self, tables: Mapping[type, Mapping[Any, Any]] | None = None) -> None:
        self._tables = dict(tables or {})
        self._derived: dict[tuple[Any, ...], _Kept] = {}
        self._reading: list[set[type]] = []

    def __getitem__(self, table: type[R]) -> Mapping[Any, R]:
        if self._reading:
            self._reading[-1].add(table)
        return self._tables.get(table, {})

    def __reduce__(self) -> tuple[Any, ...]:
        return Facts, (self._tables,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Facts) and not any(self.changes_to(other))

    def put(self, *rows: Row) -> "Facts":
        """With these rows added, or in place of those with their keys. Copies each table that
        it touches, so pass many rows in one call."""
        return self.changed(Change(type(row), None, row) for row in rows)

    def remove(self, *rows: Row) -> "Facts":
        return self.changed(Change(type(row), row, None) for row in rows)

    def narrowed(self, rows: Mapping[type, Iterable[Row]]) -> "Facts":
        """With only these rows, which are in key order, in their tables."""
        whole: dict[type, Mapping[Any, Any]] = {
            table: self[table] for table in (*self._tables, *_schemas)
        }
        own = {t: {_schemas[t].key_of(row): row for row in each} for t, each in rows.items()}
        return Facts(whole | own)

    def next_number(self, table: type[R]) -> int:
        """The next key of a table whose rows are simply numbered."""
        return int(max(self[table], default=0)) + 1

    def changed(self, changes: Iterable[Change]) -> "Facts":
        touched: dict[type, dict[Any, Row]] = {}
        unsorted, moved = set(), list[Row | None]()
        for table, before, after in changes:
            if table not in touched:
                touched[table] = dict(self._tables.get(table, {}))
            rows, key_of = touched[table], _schemas[table].key_of
            if after is not None:
                key = key_of(after)
                if rows and key not in rows and key < next(reversed(rows)):
                    unsorted.add(table)
                moved += rows.get(key), after
                rows[key] = after
            elif before is not None:
                moved.append(rows.pop(key_of(before), None))
        for table in unsorted:
            touched[table] = dict(sorted(touched[table].items(), key=itemgetter(0)))
        result = Facts(self._tables | touched)
        for key, kept in self._derived.items():
            if kept.read.isdisjoint(touched):
                result._derived[key] = kept
            elif key[0] in _followed and kept.read.intersection(touched) <= _followed[key[0]]:
                behind = (*kept.behind, *(row for row in moved if row and type(row) in kept.read))
                if len(behind) <= _MOST_BEHIND:
                    result._derived[key] = kept._replace(behind=behind)
        return result

    def changes_to(self, other: "Facts") -> Iterator[Change]:
        for table in self._tables | other._tables:
            old, new = self._tables.get(table, {}), other._tables.get(table, {})
            if old is new:
                continue
            for key in sorted({key for key, _ in old.items() ^ new.items()}):
                yield Change(table, old.get(key), new.get(key))


def derived(
    compute: Callable[Concatenate[Facts, P], T],
    update: Callable[[Facts, T, Sequence[Any]], T] | None = None,
) -> Callable[Concatenate[Facts, P], T]:
    """Remember a pure function of the facts until a table that it read changes.

    Callers share the result, so they must not modify it. Each language has its own.
    """

    @wraps(compute)
    def remembered(facts: Facts, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (compute, args, tuple(kwargs.items()) if kwargs else (), language())
        kept = facts._derived.get(key)
        if kept is None or kept.behind:
            read = set(kept.read if kept else ())
            facts._reading.append(read)
            try:
                if kept and update:
                    value = update(facts, kept.value, kept.behind)
                else:
                    value = compute(facts, *args, **kwargs)
                kept = facts._derived[key] = _Kept(value, read)
            finally:
                facts._reading.pop()
                if facts._reading:
                    facts._reading[-1].update(read)
        elif facts._reading:
            facts._reading[-1].update(kept.read)
        return kept.value  # type: ignore[no-any-return]  # Even `cast` is felt here.

    return remembered


def kept_up(
    update: Callable[[Facts, T, Sequence[Any]], T], *tables: type
) -> Callable[[Callable[[Facts], T]], Callable[[Facts], T]]:
    """Like `derived`, for a value that grows with the event. After a few changes to these tables,
    `update` makes it from the new facts, the old value, and those rows before and after."""

    def declare(compute: Callable[[Facts], T]) -> Callable[[Facts], T]:
        _followed[compute] = frozenset(tables)
        return derived(compute, update)

    return declare
