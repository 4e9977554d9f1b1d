"""What every reader makes of a file: sheets of text cells."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_CONTENT = re.compile(r"[^\s\x00-\x1f\u200b\ufeff]")
_RULE = re.compile(r"[-=_:+|\s]*[-=_]{3}[-=_:+|\s]*|```\w*")


class Line(NamedTuple):
    number: int
    """As a spreadsheet or an editor numbers it."""
    cells: Sequence[str]
    fault: str = ""
    """Why the cells cannot be trusted, should this be a row of the list."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if _CONTENT.search(cell)]


class Sheet(NamedTuple):
    name: str
    lines: Sequence[Line]
    """Without the blank ones."""
    separator: str = ""
    """What parted the cells, if they come from text."""

    @property
    def width(self) -> int:
        return max((len(line.cells) for line in self.lines), default=0)


def sheet_of(name: str, lines: Iterable[Line], separator: str = "") -> Sheet:
    """Leaves out blank lines, and lines that are only a drawn rule."""

    def has_content(line: Line) -> bool:
        text = "".join(line.cells)
        return bool(_CONTENT.search(text)) and not (len(text) < 999 and _RULE.fullmatch(text))

    return Sheet(name, list(filter(has_content, lines)), separator)


def column_letters(column: int) -> str:
    """0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
