"""A sheet while it is being read, cell by cell."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from wrcdesk.core.i18n import tr
from wrcdesk.core.text import listed
from wrcdesk.files.read.grid import GridLine, Look, Sheet, column_letters, has_content, sheet_of
from wrcdesk.files.read.limits import MOST_COLUMNS, Allowance, check_extent

_LAST_DAY = 2_958_000
_FAR_COLUMNS, _MOST_STRAYS = 15, 5

Run = tuple[str, Look]
"""A stretch of a cell's text."""


def look_of(is_bold: object, is_struck: object) -> Look:
    return "struck" if is_struck else "bold" if is_bold else ""


class Canvas:
    """Rows count from 1, and columns from 0."""

    def __init__(self, name: str, allowance: Allowance, hidden: bool = False) -> None:
        self._name, self._allowance, self._hidden = name, allowance, hidden
        self._rows: dict[int, dict[int, str]] = defaultdict(dict)
        self._looks: dict[int, Look] = {}
        self._struck: dict[int, dict[int, bool]] = defaultdict(dict)
        self._merged: list[tuple[range, range]] = []
        self._hidden_columns: set[int] = set()

    def put(self, row: int, column: int, runs: Sequence[Run]) -> None:
        """A row is bold if its first cell with a word is."""
        if row < 1:
            raise ValueError(f"row {row}")
        self._allowance.write(sum(len(text) for text, _ in runs))
        if not (looks := {look for text, look in runs if has_content(text)}):
            return
        self._allowance.enter()
        if is_struck := looks == {"struck"}:
            self._struck[row][column] = True
        elif "struck" in looks:
            self._struck[row][column] = False
        text = "".join(text for text, look in runs if is_struck or look != "struck").strip()
        self._rows[row][column] = text
        if row not in self._looks and not text[0].isdigit():
            self._looks[row] = "bold" if looks == {"bold"} else ""

    def merge(self, rows: range, columns: range) -> None:
        if rows and columns and len(rows) + len(columns) > 2:
            self._allowance.enter()
            self._merged.append((rows, columns[:MOST_COLUMNS]))

    def hide_row(self, row: int) -> None:
        self._looks[row] = "hidden"

    def hide_columns(self, columns: range) -> None:
        if columns.start < 0:
            raise ValueError(f"column {columns.start + 1}")
        self._allowance.cover(len(columns[:MOST_COLUMNS]))
        self._hidden_columns.update(range(columns.start, min(columns.stop, MOST_COLUMNS)))

    def sheet(self) -> Sheet:
        notes = self._drop_strays()
        spans, carried = self._spread_merged()
        lines = []
        for number, row in sorted(self._rows.items()):
            width = max(row, default=-1) + 1
            check_extent(1, width)
            self._allowance.cover(width)
            cells = [row.get(at, "") for at in range(width)]
            line = GridLine(number, cells, "", self._looks.get(number, ""), self._struck[number])
            if number in spans or number in carried:
                line = line._replace(spans=spans[number], carried=carried[number])
            lines.append(line)
        check_extent(len(lines), 1)
        return sheet_of(self._name, lines)._replace(
            notes=notes, hidden=self._hidden, hidden_columns=self._hidden_columns
        )

    def _drop_strays(self) -> tuple[str, ...]:
        """A few cells that are far to the right of all the others."""
        counts = Counter(at for row in self._rows.values() for at in row)
        beyond = total = counts.total()
        for near, far in pairwise(sorted(counts)):
            beyond -= counts[near]
            if far - near > _FAR_COLUMNS and beyond <= min(_MOST_STRAYS, total - beyond):
                strays = [(n, at) for n, row in self._rows.items() for at in row if at >= far]
                for number, at in strays:
                    del self._rows[number][at]
                cells = listed(f"{column_letters(at)}{number}" for number, at in strays)
                return (tr("Cells far from the list are not read: {cells}.", cells=cells),)
        return ()

    def _spread_merged(self) -> tuple[dict[int, dict[int, range]], dict[int, set[int]]]:
        """A table number that spans its four players holds for each of them."""
        spans: dict[int, dict[int, range]] = defaultdict(dict)
        carried: dict[int, set[int]] = defaultdict(set)
        numbers = sorted(self._rows)
        for rows, columns in self._merged:
            text = self._rows.get(rows[0], {}).get(columns[0], "")
            for number in numbers[bisect_left(numbers, rows[0]) : bisect_right(numbers, rows[-1])]:
                row = self._rows[number]
                self._allowance.cover(len(columns) + 9)
                # A merged cell can hide what the cells under it held before.
                for at in row.keys() & columns:
                    del row[at]
                if text and (row or number == rows[0]):
                    row[columns[0]] = text
                    if number > rows[0]:
                        carried[number].add(columns[0])
                    if len(columns) > 1:
                        spans[number][columns[0]] = columns
        return spans, carried


def number_text(value: float) -> str:
    """A formula's 30.1 - 30 is shown as 0.1, though it is a hair more."""
    return f"{round(value, 9):.15g}"


def date_text(days: float, from_1904: bool = False) -> str:
    """Spreadsheets keep a date as a count of days."""
    if not 1 <= days < _LAST_DAY - 1500:
        return number_text(days)
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    return (epoch + timedelta(seconds=round(days * 86_400))).isoformat().removesuffix("T00:00:00")
