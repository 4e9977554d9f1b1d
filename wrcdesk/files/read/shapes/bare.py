"""Seatings without a header, such as Pantheon's blocks of 1-2-3-4.

Each way to read the grid is tried. It counts if every round then seats the same players once each,
and the file is taken only if just one way counts.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from wrcdesk.core.i18n import tr
from wrcdesk.core.text import tidy
from wrcdesk.files.read.grid import GridLine, Sheet
from wrcdesk.files.read.shapes.frame import Frame
from wrcdesk.files.read.shapes.labels import heading_number, players_in
from wrcdesk.files.read.values import has_word

_LABEL = re.compile(r"^[^\W\d]+ ?\d+ ?: ?")


class _Chair(NamedTuple):
    row: int
    player: str


class _Row(NamedTuple):
    block: int
    """Blank lines and headings begin the next. A heading can give its number."""
    cells: Sequence[Sequence[_Chair]]

    @property
    def chairs(self) -> list[_Chair]:
        return [chair for cell in self.cells for chair in cell]


Rounds = dict[int, list[_Chair]]
"""By round, the chairs in order: each four are a table."""


def bare_seating(sheet: Sheet) -> Sheet | None:
    rows = list(_rows(sheet.lines))
    by_rows = tr("Each row is read as a table, and each block of rows as a round.")
    is_marked = len({row.block for row in rows}) > 1
    is_dashed = all(len(row.cells) == 1 for row in rows) and any(len(r.chairs) == 4 for r in rows)
    ways = []
    if len({len(row.chairs) for row in rows}) == 1 and not (is_dashed and is_marked):
        ways = [
            (note, rounds)
            for note, rounds, may_differ in (
                (by_rows, _row_for_each_table(rows), is_marked),
                (tr("Each row is read as a round."), _row_for_each_round(rows), False),
                (tr("Each column is read as a round."), _column_for_each_round(rows), False),
                (tr("Each row is read as one player's tables."), _row_for_each_player(rows), False),
            )
            if _is_sound(rounds, may_differ)
        ]
    if is_dashed and not ways:
        # Pantheon's own shape needs no proof, so the import can name the row that is wrong.
        ways = [(by_rows, _by_blocks(rows))]
    if not ways:
        return None
    note, rounds = ways[0]
    if any(_tables(other) != _tables(rounds) for _, other in ways):
        text = tr("Either the rows or the columns could be the rounds. Add a row that names them.")
        return Sheet(sheet.name, (), fault=text)
    lines = [
        GridLine(chair.row, [str(number), str(at // 4 + 1), chair.player])
        for number, chairs in rounds.items()
        for at, chair in enumerate(chairs)
    ]
    return Frame(["round", "table", "player"], lines, (note,)).counted_from_one().sheet(sheet, 0)


def _rows(lines: Sequence[GridLine]) -> Iterator[_Row]:
    block, last, is_open = 0, 0, False
    for line in lines:
        texts = [_LABEL.sub("", tidy(text)) for text in line.filled]
        groups = [players_in(text) for text in texts]
        if len(groups) == 1 and len(groups[0]) == 1 and has_word(texts[0]):
            if number := heading_number(texts[0], "round"):
                block = int(number) - 1
            is_open = False
            continue
        if not is_open or line.number > last + 1:
            block += 1
        if len(groups) == 1 and not re.search("[-–—]", texts[0]):
            groups = [[player] for player in groups[0]]
        last, is_open = line.number, True
        yield _Row(block, [[_Chair(line.number, player) for player in group] for group in groups])


def _by_blocks(rows: Sequence[_Row]) -> Rounds:
    rounds: Rounds = {}
    for row in rows:
        chairs = row.chairs
        if len(chairs) != 4:
            text = "-".join(chair.player for chair in chairs)
            chairs = [_Chair(chairs[0].row, text)] * 4
        rounds.setdefault(row.block, []).extend(chairs)
    return rounds


def _row_for_each_table(rows: Sequence[_Row]) -> Rounds:
    """Perhaps after the table's number, or those of round and table."""
    leading = len(rows[0].chairs) - 4
    if not 0 <= leading <= 2:
        return {}
    parts: list[list[_Row]] = [list(part) for _, part in groupby(rows, lambda row: row.block)]
    numbers = [part[0].block for part in parts]
    if leading == 2:
        parts = [list(part) for _, part in groupby(rows, lambda row: row.chairs[0].player)]
        if not all(part[0].chairs[0].player.isdecimal() for part in parts):
            return {}
        numbers = [int(part[0].chairs[0].player[:9]) for part in parts]
    elif len(parts) == 1:
        size = max(len({chair.player for row in rows for chair in row.chairs[-4:]}) // 4, 1)
        parts = [list(rows[at : at + size]) for at in range(0, len(rows), size)]
        numbers = list(range(numbers[0], numbers[0] + len(parts)))
    for part in parts if leading else ():
        tables = [re.sub(r"\D", "", row.chairs[-5].player) for row in part]
        if tables not in ([str(n + first) for n in range(len(part))] for first in (0, 1)):
            return {}
    rounds = {n: [c for row in part for c in row.chairs[-4:]] for n, part in zip(numbers, parts)}
    return rounds if len(rounds) == len(parts) else {}


def _row_for_each_round(rows: Sequence[_Row]) -> Rounds:
    return {number: row.chairs for number, row in enumerate(rows, start=1)}


def _columns(rows: Sequence[_Row]) -> list[list[_Chair]]:
    if len({len(row.cells) for row in rows}) > 1:
        return []
    return [
        [chair for cell in column for chair in cell] for column in zip(*(r.cells for r in rows))
    ]


def _column_for_each_round(rows: Sequence[_Row]) -> Rounds:
    return dict(enumerate(_columns(rows), start=1))


def _row_for_each_player(rows: Sequence[_Row]) -> Rounds:
    """The cells are table numbers, perhaps after the player."""
    columns = _columns(rows)
    players = [str(number) for number in range(1, len(rows) + 1)]
    if columns and len({chair.player for chair in columns[0]}) == len(rows):
        players = [chair.player for chair in columns.pop(0)]
    rounds = {}
    for number, column in enumerate(columns, start=1):
        sizes, count = Counter(chair.player for chair in column), len(rows) // 4
        if sizes not in (Counter({str(n + first): 4 for n in range(count)}) for first in (0, 1)):
            return {}
        seated = sorted(zip(column, players), key=lambda pair: int(pair[0].player))
        rounds[number] = [_Chair(chair.row, player) for chair, player in seated]
    return rounds


def _is_sound(rounds: Rounds, may_differ: bool) -> bool:
    """Where the file itself marks its rounds, their players may differ."""
    fields = [{chair.player for chair in chairs} for chairs in rounds.values()]
    return bool(rounds) and all(
        len(field) == len(chairs) and len(chairs) % 4 == 0 and (may_differ or field == fields[0])
        for field, chairs in zip(fields, rounds.values())
    )


def _tables(rounds: Rounds) -> list[list[set[str]]]:
    return [
        [{chair.player for chair in chairs[at : at + 4]} for at in range(0, len(chairs), 4)]
        for chairs in rounds.values()
    ]
