"""What every reader makes of a file: sheets of text cells."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from wrcdesk.core.text import listed, tidy

_CONTENT = re.compile(r"[^\s\x00-\x1f\u200b\ufeff]")
_RULE = re.compile(r"[-=_:+|\s]*[-=_]{3}[-=_:+|\s]*|```\w*")

UNSAVED = "#NOVALUE!"
"""Stands for a formula that no spreadsheet has worked out."""

Look = Literal["", "bold", "struck", "hidden"]


def has_content(text: str) -> bool:
    return bool(_CONTENT.search(text))


class GridLine(NamedTuple):
    number: int
    """As a spreadsheet or an editor numbers it."""
    cells: Sequence[str]
    fault: str = ""
    """Why the cells cannot be trusted, should this be a row of the list."""
    look: Look = ""
    """Bold or hidden."""
    struck: Mapping[int, bool] = {}
    """By column, whether all of the cell is struck through. A part that is, is not in `cells`."""
    spans: Mapping[int, range] = {}
    """The columns that each merged cell covers, by its first."""
    carried: Collection[int] = ()
    """Columns whose cell is merged with the one above, and repeats it."""
    unseen: Mapping[str, str] = {}
    """Values of the row that are in no column, such as a TRF's rounds."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(_CONTENT.search, self.cells))

    @property
    def filled_columns(self) -> list[int]:
        return [at for at, cell in enumerate(self.cells) if cell and _CONTENT.search(cell)]


class Sheet(NamedTuple):
    name: str
    lines: Sequence[GridLine]
    """Without the blank ones."""
    separator: str = ""
    """What parted the cells, if they come from text."""
    notes: tuple[str, ...] = ()
    """What the reader passed over or rearranged."""
    hidden: bool = False
    hidden_columns: Collection[int] = ()
    fault: str = ""
    """Why it has no lines. That matters only if this is the sheet that is wanted."""
    is_reshaped: bool = False
    """Made from a wide shape: its first line is the header, and lines can share a number."""

    @property
    def width(self) -> int:
        return max((len(line.cells) for line in self.lines), default=0)


def sheet_of(name: str, lines: Iterable[GridLine], separator: str = "") -> Sheet:
    """Leaves out blank lines, and lines that are only a drawn rule."""

    def is_kept(line: GridLine) -> bool:
        text = "".join(line.cells)
        return has_content(text) and not (len(text) < 999 and _RULE.fullmatch(text))

    return Sheet(name, list(filter(is_kept, lines)), separator)


def column_letters(column: int) -> str:
    """0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def quoted_rows(lines: Sequence[GridLine]) -> str:
    once = {line.number: line for line in reversed(lines)}
    return listed((f"{n} (“{tidy(' '.join(once[n].filled)[:200])[:40]}”)" for n in sorted(once)), 4)
