"""The stored values that one entry of the history changed, old beside new."""

from collections.abc import Iterator, Mapping
from itertools import islice
from string import digits
from typing import Any

from wrcdesk.content.table import Cell, Column, Name, Table
from wrcdesk.core.facts import Schema, schema
from wrcdesk.core.i18n import Message, figure, msg, tr
from wrcdesk.core.settings import Option, Setting
from wrcdesk.desk.desk import Desk
from wrcdesk.store.contents import faults_as_damage
from wrcdesk.store.journal import JournalEntry, Logged

MOST_VALUES = 4000
_COLUMNS = (
    Column("row", msg("Record", context="a stored row")),
    Column("note", msg("Value")),
    Column("before", msg("Before")),
    Column("after", msg("After")),
)


def values_table(desk: Desk, entry: JournalEntry) -> Table:
    schemas = {schema(table).name: schema(table) for table in desk.format.tables}
    names = desk.format.names(desk.facts)
    rounds = {info.code: info.title for info in desk.format.rounds(desk.facts)}
    options = {option.key: option for option in desk.format.options}
    with faults_as_damage(desk.path):
        lines = (
            line
            for change in desk.journal.logged(entry.id, entry.id)
            if change.table_name in schemas
            for line in _lines(schemas[change.table_name], change, names, rounds, options)
        )
        rows = list(islice(lines, MOST_VALUES + 1))
    if len(rows) > MOST_VALUES:
        rows[-1] = [tr("… and more"), "", "", ""]
    return Table(tr("Values before and after"), _COLUMNS, tuple(rows))


def _lines(
    table: Schema,
    change: Logged,
    names: Mapping[int, Name],
    rounds: Mapping[str, str],
    options: Mapping[str, Option],
) -> Iterator[list[Cell]]:
    def shown(column: str, value: Any) -> str:
        is_player = column in table.player_columns or (table.name, column) == ("players", "number")
        if is_player and value in names:
            return names[value].text
        if column == "round" and value in rounds:
            return rounds[value]
        if column.startswith(("score", "amount")) and isinstance(value, int):
            return figure(f"{value:,}")
        if isinstance(value, bool):
            return tr("yes") if value else tr("no")
        return "–" if value in (None, "") else str(value)[:400]

    before, after = change.before or {}, change.after or {}
    row = after or before
    if table.name == schema(Setting).name and (option := options.get(row["key"])):
        old, new = (shown("", option.shown(side.get("value", ""))) for side in (before, after))
        yield [_capital(_words(table.name)), str(option.label), old, new]
        return
    values = {column: shown(column, row.get(column)) for column in table.key}
    key = ", ".join(f"{_words(c)} {v}" if v.isdecimal() else v for c, v in values.items())
    record = f"{_capital(_words(table.name))}: {key}"
    # Of a row that came or went, the empty values say nothing.
    changed = [
        column
        for column in row
        if column not in table.key and before.get(column) != after.get(column)
        if (before and after) or (row[column] is not False and row[column] != "")
    ]
    for column in changed:
        old, new = (shown(column, side.get(column)) for side in (before, after))
        yield [record, _capital(_words(column)), old, new]
    if not changed:
        yield [record, "", shown("", bool(before)), shown("", bool(after))]


def stored_name(identifier: str) -> Message:
    """Of a table or column of the file, without its number."""
    words = identifier.rstrip(digits).removesuffix("_no").replace("_", " ")
    return Message(words, context="a table or column of the file")


def _words(identifier: str) -> str:
    return f"{stored_name(identifier)} {identifier[len(identifier.rstrip(digits)) :]}".strip()


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
