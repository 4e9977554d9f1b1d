"""Which players and rounds each entry of the history concerns, read from its rows."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from wrcdesk.core.facts import Schema, schema
from wrcdesk.core.timetable import START
from wrcdesk.desk.desk import Desk
from wrcdesk.store.contents import faults_as_damage
from wrcdesk.store.journal import JournalEntry


class HistoryIndex:
    """The journal only grows, so each call reads only what is new, and rows only for a filter."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._entries: list[JournalEntry] = []
        self.undone: set[int] = set()
        """The actions and redos that were taken back."""
        self._indexed = 0
        self._concerning: defaultdict[int | str, set[int]] = defaultdict(set)
        self._schemas = {schema(table).name: schema(table) for table in desk.format.tables}
        self._seatings = [s for s in self._schemas.values() if _seats_players(s)]
        self._seated: dict[tuple[Any, ...], list[int]] = {}

    def entries(
        self, player: int | None = None, round_code: str | None = None
    ) -> list[JournalEntry]:
        """Oldest first."""
        with faults_as_damage(self._desk.path):
            self._read_entries()
            found = self._entries
            for subject in [each for each in (player, round_code) if each]:
                self._read_rows()
                found = [entry for entry in found if entry.id in self._concerning[subject]]
        return list(found)

    def _read_entries(self) -> None:
        for entry in self._desk.journal.entries(after=self._entries[-1].id if self._entries else 0):
            if entry.kind == "undo" and (target := self._entries[-1].next_undo):
                self.undone.add(target)
            self._entries.append(entry)

    def _read_rows(self) -> None:
        starts = {entry.id for entry in self._entries if entry.kind == "start"}
        last = self._entries[-1].id
        for number, name, before, after in self._desk.journal.logged(self._indexed + 1, last):
            if table := self._schemas.get(name):
                subjects = [s for row in (before, after) if row for s in self._subjects(table, row)]
                for subject in subjects if number not in starts else ():
                    self._concerning[subject].add(number)
        self._indexed = last

    def _subjects(self, table: Schema, row: dict[str, Any]) -> Iterator[Any]:
        if code := row.get("code" if table.name == "rounds" else "round"):
            yield code
        if table.name == "settings" and row["key"].startswith(START):
            yield row["key"].removeprefix(START).partition("/")[0]
        columns = ("number",) if table.name == "players" else table.player_columns
        players = [row[column] for column in columns if row.get(column)]
        if table in self._seatings:
            self._seated[_place(table, row)] = players
        yield from players
        # A result names no players, and a ruling only one: it concerns all who sat there then.
        for seating in self._seatings:
            yield from self._seated.get(_place(seating, row), ())


def _seats_players(table: Schema) -> bool:
    keyed_by_place = "round" in table.key and not set(table.key) & set(table.player_columns)
    return keyed_by_place and bool(table.player_columns)


def _place(seating: Schema, row: dict[str, Any]) -> tuple[Any, ...]:
    return seating.name, *(row.get(column) for column in seating.key)
