"""Excel's workbooks since 2007."""

import re
from contextlib import suppress
from functools import lru_cache
from posixpath import dirname, join, normpath
from typing import NamedTuple
from zipfile import ZipFile

from wrcdesk.files.read.books.canvas import Canvas, date_text, number_text
from wrcdesk.files.read.books.parts import Attributes, BookPart, Tags
from wrcdesk.files.read.grid import Look, Sheet
from wrcdesk.files.read.limits import Allowance, TooLarge

_BOOK, _LINKS = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
_YES = ("1", "true")
_DATE_FORMATS = {*range(14, 18), 22, *range(27, 32), *range(34, 37), *range(50, 59)}
_LITERALS = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].')
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")


class _Style(NamedTuple):
    is_date: bool = False
    look: Look = ""


class _Tab(NamedTuple):
    name: str
    link: str
    hidden: bool


class _Book:
    """What all sheets share."""

    def __init__(self, archive: ZipFile, allowance: Allowance) -> None:
        self.tabs: list[_Tab] = []
        self.from_1904 = False
        self.links: dict[str, tuple[str, str]] = {}
        """By id, the kind of part and its name in the archive."""
        self._members = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        for name in (_BOOK, _LINKS):
            Tags(self._note).read(archive, self._members[name], allowance)
        self.styles, self.strings = _Styles(), _Strings()
        shared = dict(self.links.values())
        for kind, part in (("styles", self.styles), ("sharedStrings", self.strings)):
            if name := shared.get(kind) or self._members.get(f"xl/{kind.lower()}.xml", ""):
                part.read(archive, name, allowance)

    def _note(self, tag: str, found: Attributes) -> None:
        if tag == "sheet":
            hidden = found.get("state", "visible") != "visible"
            self.tabs.append(_Tab(found["name"], found["id"], hidden))
        elif tag == "workbookPr" and "date1904" in found:
            self.from_1904 = found["date1904"] in _YES
        elif tag == "Relationship":
            path = normpath(join(dirname(_BOOK), found["Target"])).lstrip("/").lower()
            self.links[found["Id"]] = found["Type"].rpartition("/")[2], self._members.get(path, "")


class _Styles(BookPart):
    def __init__(self) -> None:
        super().__init__()
        self.found: dict[str, _Style] = {}
        self._dates: dict[int, bool] = {}
        self._fonts: list[Look] = []
        self._within = ""

    def opened(self, tag: str, attributes: Attributes) -> None:
        if tag in ("numFmts", "fonts", "cellXfs"):
            self._within = tag
        match self._within, tag:
            case "numFmts", "numFmt":
                code = _LITERALS.sub("", attributes.get("formatCode", "")).lower()
                self._dates[int(attributes["numFmtId"])] = bool({*code} & {"y", "d"})
            case "fonts", "font":
                self._fonts.append("")
            case "fonts", "b" | "strike" if attributes.get("val", "1") in _YES:
                self._fonts[-1] = "struck" if tag == "strike" else self._fonts[-1] or "bold"
            case "cellXfs", "xf":
                number, font = (int(attributes.get(key, 0)) for key in ("numFmtId", "fontId"))
                look = self._fonts[font] if font < len(self._fonts) else ""
                is_date = self._dates.get(number, number in _DATE_FORMATS)
                self.found[str(len(self.found))] = _Style(is_date, look)

    def closed(self, tag: str) -> None:
        if tag == self._within:
            self._within = ""


class _Texts(BookPart):
    """Gathers the runs of one cell's text, without the reading aid above Japanese names."""

    def __init__(self) -> None:
        super().__init__()
        self._runs: list[str] = []

    def _gather(self, tag: str) -> None:
        if tag == "v" or tag == "t":
            self._runs.append("".join(self.texts))
        elif tag == "rPh":
            self._runs.pop()

    def _gathered(self) -> str:
        text, self._runs = "".join(self._runs), []
        return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


class _Strings(_Texts):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def opened(self, tag: str, attributes: Attributes) -> None:
        self.texts.clear()

    def closed(self, tag: str) -> None:
        self._gather(tag)
        if tag == "si":
            self.found.append(self._gathered())


class _Cells(_Texts):
    def __init__(self, book: _Book, canvas: Canvas) -> None:
        super().__init__()
        self._book, self._canvas = book, canvas
        self._row, self._column = 0, -1
        self._cell: Attributes = {}
        self._has_formula = False

    def opened(self, tag: str, attributes: Attributes) -> None:
        self.texts.clear()
        if tag == "c":
            self._cell, self._has_formula, self._column = attributes, False, self._column + 1
            if "r" in attributes:
                self._row, self._column = _place(attributes["r"])
        elif tag == "f":
            self._has_formula = True
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), -1
            if attributes.get("hidden") in _YES:
                self._canvas.hide_row(self._row)
        elif tag == "col" and attributes.get("hidden") in _YES:
            self._canvas.hide_columns(range(int(attributes["min"]) - 1, int(attributes["max"])))
        elif tag == "mergeCell" and ":" in attributes["ref"]:
            (top, left), (bottom, right) = map(_place, attributes["ref"].split(":"))
            self._canvas.merge(range(top, bottom + 1), range(left, right + 1))

    def closed(self, tag: str) -> None:
        if tag != "c":
            self._gather(tag)
        elif self._runs or self._has_formula:
            style = self._book.styles.found.get(self._cell.get("s", "0"), _Style())
            self._canvas.put(self._row, self._column, self._shown(style), style.look)

    def _shown(self, style: _Style) -> str:
        text, kind = self._gathered(), self._cell.get("t", "n")
        if not text:
            # A program wrote the formula, and no spreadsheet has worked it out yet.
            return "#VALUE!" if self._has_formula and kind == "n" else ""
        if kind == "s":
            return self._book.strings.found[int(text)]
        if kind == "b":
            return str(text in _YES)
        if kind == "n":
            with suppress(ValueError):
                value = float(text)
                if style.is_date:
                    return date_text(value, self._book.from_1904)
                return number_text(value)
        return text.removesuffix("T00:00:00") if kind == "d" else text


def _place(reference: str) -> tuple[int, int]:
    letters = reference.rstrip("0123456789")
    return int(reference[len(letters) :]), _column(letters)


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Za-z]{1,7}", letters):
        raise ValueError(letters[:20])
    return sum((ord(c) - 64) * int(26**at) for at, c in enumerate(letters.upper()[::-1])) - 1


def read_xlsx(archive: ZipFile) -> list[Sheet]:
    allowance = Allowance()
    book = _Book(archive, allowance)
    tabs = [tab for tab in book.tabs if book.links[tab.link][0] == "worksheet"]
    parts = {tab: book.links[tab.link][1] for tab in tabs}
    sheets = {}
    # Small sheets first, so that a huge table of look-ups does not use up the list's allowance.
    for tab in sorted(parts, key=lambda tab: (tab.hidden, archive.getinfo(parts[tab]).file_size)):
        canvas = Canvas(tab.name, allowance, tab.hidden)
        try:
            _Cells(book, canvas).read(archive, parts[tab], allowance)
            sheets[tab] = canvas.sheet()
        except TooLarge as refusal:
            sheets[tab] = Sheet(tab.name, (), hidden=tab.hidden, fault=str(refusal))
    return [sheets[tab] for tab in parts]
