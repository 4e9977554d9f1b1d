"""The tables of a web page. Some sites pass one off as a workbook."""

import re
from html.parser import HTMLParser

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.files.read.books.canvas import Canvas
from wrcdesk.files.read.grid import Look, Sheet, has_content
from wrcdesk.files.read.limits import MOST_COLUMNS, MOST_ROWS, MOST_TAGS, Allowance, TooLarge

_NOT_DISPLAYED = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_LOOKS: dict[str, Look] = {
    "b": "bold",
    "strong": "bold",
    "th": "bold",
    "s": "struck",
    "del": "struck",
    "strike": "struck",
}
_BREAKS = ("br", "p", "div", "li")


class _Table:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.row = self.column = 0
        self.taken_until: dict[int, int] = {}
        """By column, the last row that a cell from above reaches into."""
        self.cell: tuple[int, list[str]] | None = None
        self.look: Look = ""
        self.looking: Look = ""

    def close_cell(self) -> None:
        if self.cell:
            self.canvas.put(self.row, self.cell[0], "".join(self.cell[1]).strip(), self.look)
        self.cell, self.look, self.looking = None, "", ""


def _span(text: str | None, most: int) -> int:
    return min(max(int(text[:9]), 1), most) if text and text.isdecimal() else 1


class _Tables(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.canvases: list[Canvas] = []
        self._allowance = Allowance()
        self._open: list[_Table] = []
        self._tags = 0
        self._unseen = ""
        """The tag whose text is not shown."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = dict(attrs)
        hidden = "hidden" in found or bool(_NOT_DISPLAYED.search(found.get("style") or ""))
        self._tags += 1
        if self._tags > MOST_TAGS:
            text = tr("The web page has more than {n:,} tags, which is the limit.", n=MOST_TAGS)
            raise TooLarge(text)
        if tag == "table":
            name = tr("Table {n}", context="of rows and columns", n=len(self.canvases) + 1)
            self._allowance.enter(100)
            self.canvases.append(Canvas(name, self._allowance, hidden))
            self._open.append(_Table(self.canvases[-1]))
        elif not self._open:
            return
        table = self._open[-1]
        if tag == "tr":
            table.close_cell()
            table.row, table.column, self._unseen = table.row + 1, 0, ""
            if hidden:
                table.canvas.hide_row(table.row)
        elif tag in ("td", "th") and table.row:
            self._open_cell(table, found)
            self._unseen = tag if hidden else ""
        elif tag in _BREAKS and not hidden:
            self.handle_data(" ")
        elif tag in ("script", "style") or (hidden and tag in ("span", "div", "a")):
            self._unseen = self._unseen or tag
        table.looking = _LOOKS.get(tag, table.looking)

    def _open_cell(self, table: _Table, found: dict[str, str | None]) -> None:
        table.close_cell()
        first = table.column
        while table.taken_until.get(table.column, 0) >= table.row:
            table.column += 1
        rows = range(table.row, table.row + _span(found.get("rowspan"), MOST_ROWS))
        columns = range(table.column, table.column + _span(found.get("colspan"), MOST_COLUMNS))
        self._allowance.cover(columns.stop - first)
        if len(rows) > 1:
            table.taken_until |= dict.fromkeys(columns, rows[-1])
        table.canvas.merge(rows, columns)
        table.cell, table.column = (columns.start, []), columns.stop

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = ""
        if self._open and tag in ("td", "th", "tr", "table"):
            (self._open.pop() if tag == "table" else self._open[-1]).close_cell()
        elif self._open and tag in _LOOKS:
            self._open[-1].looking = ""

    def handle_data(self, data: str) -> None:
        if self._open and (cell := (table := self._open[-1]).cell) and not self._unseen:
            # A name that is struck through beside a new one is no struck row.
            if has_content(data):
                is_first = not any(map(has_content, cell[1][-3:]))
                table.look = table.looking if is_first or table.look == table.looking else ""
            cell[1].append(data)

    def close(self) -> None:
        super().close()
        for table in self._open:
            table.close_cell()


def read_web_page(text: str) -> list[Sheet]:
    parser = _Tables()
    try:
        parser.feed(text)
        parser.close()
    except AssertionError as error:
        raise Refusal(tr("The web page is damaged ({cause}).", cause=error)) from None
    if not parser.canvases:
        raise Refusal(tr("This web page or XML file holds no table."))
    return [canvas.sheet() for canvas in parser.canvases]
