"""Spreadsheets (xlsx, xls, ods), and the web pages that some sites pass off as one."""

import io
import re
from datetime import date, datetime, time
from html.parser import HTMLParser
from typing import Any
from zipfile import ZipFile

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.exchange.grid import Line, Sheet, sheet_of
from wrcdesk.exchange.limits import MOST_COLUMNS, check_extent

_FILLED_CELL = re.compile(rb"<(?:\w+:)?c [^<>]*?\br=[\"']([A-Z]{1,7})(\d{1,10})[\"'][^<>]*(?<!/)>")
_ODS_PART = re.compile(rb"<table:(?:covered-)?(table-row|table-cell|table)\b([^<>]*)>")


def is_workbook(archive: ZipFile) -> bool:
    return any(name.startswith("xl/") or name == "content.xml" for name in archive.namelist())


def check_workbook(archive: ZipFile) -> None:
    """calamine makes room for every cell up to the farthest, so one stray value at the end of a
    sheet would exhaust the memory. Measure first."""
    for name in archive.namelist():
        if name == "content.xml":
            _check_ods(archive.read(name))
        elif name.startswith("xl/") and name.endswith(".xml"):
            rows, letters = 0, b""
            for cell in _FILLED_CELL.finditer(archive.read(name)):
                rows = max(rows, int(cell[2]))
                if (len(cell[1]), cell[1]) > (len(letters), letters):
                    letters = cell[1]
            check_extent(rows, sum((c - 64) * 26**at for at, c in enumerate(letters[::-1])))


def _check_ods(content: bytes) -> None:
    rows = columns = widest = 0
    for part in _ODS_PART.finditer(content):
        repeated = re.search(rb"-repeated=[\"'](\d{1,18})", part[2])
        times = int(repeated[1]) if repeated else 1
        if part[1] == b"table":
            rows = widest = 0
        elif part[1] == b"table-row":
            rows, columns = rows + times, 0
        else:
            columns += times
            if b"value" in part[2]:
                check_extent(rows, widest := max(widest, columns))


def read_workbook(data: bytes) -> list[Sheet]:
    """Hidden sheets come last."""
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tabs = sorted(book.sheets_metadata, key=lambda tab: tab.visible != SheetVisibleEnum.Visible)
        return [
            _sheet(book.get_sheet_by_name(tab.name))
            for tab in tabs
            if tab.typ == SheetTypeEnum.WorkSheet
        ]
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException as error:
        # A panic in calamine's Rust is not an Exception.
        if isinstance(error, PasswordError) or "EncryptedPackage".encode("utf-16-le") in data:
            raise Refusal(tr("The workbook has a password. Save a copy without one.")) from None
        text = tr("The file is damaged, or is not a spreadsheet ({cause}).", cause=error)
        raise Refusal(text) from None


def _sheet(tab: Any) -> Sheet:
    last_row, last_column = tab.end or (0, 0)
    check_extent(last_row + 1, last_column + 1)
    rows = [list(map(_text, row)) for row in tab.to_python(skip_empty_area=False)]
    for (top, left), (bottom, _) in tab.merged_cell_ranges or ():
        # A table number that spans its four players holds for each of them.
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row) and any(row):
                row[left] = rows[top][left]
    return sheet_of(tab.name, map(Line, range(1, len(rows) + 1), rows))


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return value.isoformat() if isinstance(value, date) else str(value)


class _Tables(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[list[list[str]]] = []
        self._column: int | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "table":
            self.tables.append([])
            self._column = None
        elif tag == "tr" and self.tables:
            self.tables[-1].append([])
            self._column = None
            check_extent(len(self.tables[-1]), 1)
        elif tag in ("td", "th") and self.tables and self.tables[-1]:
            row, span = self.tables[-1][-1], dict(attrs).get("colspan") or ""
            self._column = len(row)
            row += [""] * (max(int(span[:4]), 1) if span.isdecimal() else 1)
            check_extent(1, min(len(row), MOST_COLUMNS + 1))
        elif tag == "br":
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table"):
            self._column = None

    def handle_data(self, data: str) -> None:
        if self._column is not None:
            self.tables[-1][-1][self._column] += data


def read_web_page(text: str) -> list[Sheet]:
    parser = _Tables()
    try:
        parser.feed(text)
    except AssertionError as error:
        raise Refusal(tr("The web page is damaged ({cause}).", cause=error)) from None
    if not parser.tables:
        raise Refusal(tr("This web page or XML file holds no table."))
    return [
        sheet_of(tr("Table {n}", n=n), map(Line, range(1, len(rows) + 1), rows))
        for n, rows in enumerate(parser.tables, start=1)
    ]
