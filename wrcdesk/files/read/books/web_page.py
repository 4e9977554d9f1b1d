"""The tables of a web page. Some sites pass one off as a workbook."""

import re
from html.parser import HTMLParser

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.files.read.books.canvas import Canvas, Run
from wrcdesk.files.read.grid import Look, Sheet
from wrcdesk.files.read.limits import (
    LONGEST_TAG,
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_TAGS,
    Allowance,
    check_sheets,
    check_tags,
)

_LOOKS: dict[str, Look] = {
    **dict.fromkeys(("b", "strong", "th"), "bold"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
    **dict.fromkeys(("script", "style", "rt", "rp", "comment", ".msocomanch"), "hidden"),
}
"""By tag or class. The last two are how LibreOffice and Excel save a comment."""
_STYLES: dict[Look, re.Pattern[str]] = {
    "hidden": re.compile(r"display\s*:\s*none", re.IGNORECASE),
    "struck": re.compile("line-through", re.IGNORECASE),
}
_BREAKS = ("br", "p", "div", "li")
_EMPTY = ("br", "img", "input", "hr", "col", "wbr", "meta", "link")
_END = "wrcdesk-end"
_QUOTED = re.compile(r"""=\s*+("[^"]*+"|'[^']*+')""")
_TAG = re.compile(r"<[A-Za-z][^>]*")


def _styled(declarations: str) -> Look:
    return next((look for look, pattern in _STYLES.items() if pattern.search(declarations)), "")


def _span(text: str | None, most: int) -> int:
    return min(max(int(text[:9]), 1), most) if text and text.isdecimal() else 1


class _Table:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.row = self.column = 0
        self.row_look: Look = ""
        self.taken_until: dict[int, int] = {}
        """By column, the last row that a cell from above reaches into."""
        self.cell: tuple[int, list[Run]] | None = None
        self.open: list[tuple[str, Look]] = []
        """The cell's tag, and those in it."""

    def close_cell(self) -> None:
        if self.cell:
            self.canvas.put(self.row, *self.cell)
        self.cell, self.open = None, []


class _Tables(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.canvases: list[Canvas] = []
        self.tables: list[_Table] = []
        self.has_ended = False
        self._allowance, self._looks = Allowance(), dict(_LOOKS)

    def _look(self, tag: str, found: dict[str, str | None]) -> Look:
        if not found.keys() & {"class", "style", "hidden"}:
            return self._looks.get(tag, "")
        classes = (f".{name}" for name in (found.get("class") or "")[:999].split())
        looks = {_styled(found.get("style") or ""), *map(self._looks.get, (tag, *classes))}
        if "hidden" in found or "hidden" in looks:
            return "hidden"
        return "struck" if "struck" in looks else "bold" if "bold" in looks else ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        look, self.has_ended = self._look(tag, found := dict(attrs)), tag == _END
        if tag == "table":
            name = tr("Table {n}", context="of rows and columns", n=len(self.canvases) + 1)
            check_sheets(len(self.canvases) + 1)
            self.canvases.append(Canvas(name, self._allowance, look == "hidden"))
            self.tables.append(_Table(self.canvases[-1]))
        elif self.tables:
            self._open_within(self.tables[-1], tag, found, look)

    def _open_within(
        self, table: _Table, tag: str, found: dict[str, str | None], look: Look
    ) -> None:
        if tag == "tr":
            table.close_cell()
            table.row, table.column, table.row_look = table.row + 1, 0, look
            if look == "hidden":
                table.canvas.hide_row(table.row)
        elif tag in ("td", "th") and table.row:
            self._open_cell(table, found)
            table.open = [(tag, "struck" if table.row_look == "struck" else look)]
        elif table.cell:
            if tag in _BREAKS and look != "hidden":
                self.handle_data(" ")
            outer = table.open[-1][1]
            if tag not in _EMPTY:
                is_kept = outer in ("hidden", "struck") and look != "hidden"
                table.open.append((tag, outer if is_kept else look or outer))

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
        if self.tables and tag in ("td", "th", "tr", "table"):
            (self.tables.pop() if tag == "table" else self.tables[-1]).close_cell()
        elif self.tables:
            # It closes a few that were left open inside it, too.
            opened = self.tables[-1].open
            if tag in (inner := [name for name, _ in opened[:-9:-1]]):
                del opened[-1 - inner.index(tag) :]

    def handle_data(self, data: str) -> None:
        if self.cdata_elem == "style":
            for rule in data.split("}"):
                selectors, _, declarations = rule.partition("{")
                # Spreadsheets strike through by a class; a site hides by one what it shows later.
                if _styled(declarations) == "struck":
                    names = (each.split()[-1] for each in selectors.split(",") if each.strip())
                    self._looks |= dict.fromkeys(names, "struck")
        elif self.tables and (table := self.tables[-1]).cell and table.open[-1][1] != "hidden":
            table.cell[1].append((data, table.open[-1][1]))


def read_web_page(text: str) -> list[Sheet]:
    closing = text.count("</")
    check_tags(max(text.count("<") - closing, closing), MOST_TAGS)
    parser = _Tables()
    try:
        if all(len(tag[0]) <= LONGEST_TAG for tag in _TAG.finditer(_QUOTED.sub("", text))):
            # `close` would search to the end again for each tag that is left open.
            parser.feed(f"{text}<{_END}>")
    except (AssertionError, ValueError) as error:
        raise Refusal(tr("The web page is damaged ({cause}).", cause=error)) from None
    if not parser.has_ended:
        raise Refusal(tr("The web page is damaged or cut short: a tag is never closed."))
    if not parser.canvases:
        raise Refusal(tr("This web page or XML file holds no table."))
    for table in parser.tables:
        table.close_cell()
    return [canvas.sheet() for canvas in parser.canvases]
