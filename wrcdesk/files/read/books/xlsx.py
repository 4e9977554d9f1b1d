"""Excel's workbooks since 2007, through openpyxl.

Its `load_workbook` either makes a cell for each that a merged range covers, without limit, or tells
nothing of what is merged and hidden. So its readers are called one by one.
"""

import re
import warnings
from datetime import date
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element, iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import COL_TAG, FORMULA_TAG, ROW_TAG, VALUE_TAG, WorkSheetParser

from wrcdesk.files.read.books.archive import Archive
from wrcdesk.files.read.books.canvas import Canvas, Run, look_of, number_text
from wrcdesk.files.read.grid import UNSAVED, Look, Sheet
from wrcdesk.files.read.limits import MOST_TAGS, Allowance, TooLarge, check_sheets, check_tags

_YES = ("1", "true")
_MOST_TAGS_IN_A_ROW = 100_000
_ESCAPED = re.compile("(?:_x[0-9A-Fa-f]{4}_)+")
"""Line ends, and the two halves of a letter such as 𠮷, which openpyxl leaves as they are."""
_REPLACED = {
    # Excel's Strict Open XML has the same tags under other addresses.
    b"purl.oclc.org/ooxml/spreadsheetml": b"schemas.openxmlformats.org/spreadsheetml/2006",
    b"purl.oclc.org/ooxml/officeDocument": b"schemas.openxmlformats.org/officeDocument/2006",
    # A typed “_x0041_” is no escape. An invisible letter, which `tidy` drops, keeps it apart.
    b"_x005F_": "_\u2060".encode(),
}


class _Book:
    def __init__(self, archive: Archive) -> None:
        self._archive, reader = archive, ExcelReader(archive.fp, rich_text=True)
        reader.archive, archive.replacing = archive, _REPLACED
        # Strings and styles take far longer than cells.
        most, archive.most_tags = archive.most_tags, MOST_TAGS
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        apply_stylesheet(archive, book := reader.wb)
        archive.most_tags = most
        check_sheets(len(reader.parser.sheets))
        self.tabs = list(reader.parser.find_sheets())
        self._parser = partial(
            WorkSheetParser, None, reader.shared_strings, True, book.epoch, book._date_formats
        )
        fonts = [look_of(font.b, font.strike) for font in book._fonts]
        self._looks = {n: fonts[style.fontId] for n, style in enumerate(book._cell_styles)}
        # A program that cannot calculate saves 0 for each formula, and asks for a calculation.
        self._is_stale = b'fullCalcOnLoad="1"' in archive.read(reader.parser.workbook_part_name)

    def draw(self, part: str, canvas: Canvas) -> None:
        cells = self._parser(rich_text=True)
        in_row = 0
        for _, element in iterparse(self._archive.open(part)):
            # A row is held whole until its end.
            check_tags(in_row := 0 if element.tag == ROW_TAG else in_row + 1, _MOST_TAGS_IN_A_ROW)
            is_hidden = element.get("hidden") in _YES
            if element.tag == ROW_TAG:
                row, found = cells.parse_row(element)
                for cell, written in zip(found, element):
                    value = UNSAVED if self._is_unsaved(written) else cell["value"]
                    if value is not None:
                        runs = _runs(value, self._looks.get(cell["style_id"], ""))
                        canvas.put(cell["row"], cell["column"] - 1, runs)
                if is_hidden:
                    canvas.hide_row(row)
                element.clear()
            elif element.tag == COL_TAG and is_hidden:
                first, last = (int(element.attrib[end]) for end in ("min", "max"))
                canvas.hide_columns(range(first - 1, last))
            elif element.tag.endswith("}mergeCell"):
                left, top, right, bottom = range_boundaries(element.get("ref"))
                canvas.merge(range(top, bottom + 1), range(left - 1, right))

    def _is_unsaved(self, cell: Element) -> bool:
        if cell.find(FORMULA_TAG) is None:
            return False
        value = cell.findtext(VALUE_TAG)
        is_empty_text = value == "" and cell.get("t") == "str"
        return not (value or is_empty_text) or (value == "0" and self._is_stale)


def _runs(value: Any, look: Look) -> list[Run]:
    """Rich text is a list. Those of its parts that have a font do not take the cell's."""
    return [
        (_text(part.text), look_of(part.font.b, part.font.strike))
        if hasattr(part, "font")
        else (_text(part), look)
        for part in (value if isinstance(value, list) else [value])
    ]


def _text(value: object) -> str:
    if isinstance(value, float):
        return number_text(value)
    if isinstance(value, date):
        return value.isoformat().removesuffix("T00:00:00")
    return _ESCAPED.sub(_unescaped, str(value))


def _unescaped(codes: re.Match[str]) -> str:
    return bytes.fromhex(re.sub("[_xX]", "", codes[0])).decode("utf-16-be", "replace")


def read_xlsx(archive: Archive) -> list[Sheet]:
    # It warns of all that it could not write back.
    with warnings.catch_warnings(action="ignore"):
        book, allowance, sheets = _Book(archive), Allowance(), {}
        tabs = [
            (tab.state != "visible", archive.getinfo(link.target).file_size, at, tab, link.target)
            for at, (tab, link) in enumerate(book.tabs)
            if link.Type.endswith("/worksheet")
        ]
        # Small sheets first, so that a huge table of look-ups does not use up the list's allowance.
        for hidden, _, at, tab, part in sorted(tabs):
            try:
                book.draw(part, canvas := Canvas(tab.name, allowance, hidden))
                sheets[at] = canvas.sheet()
            except TooLarge as refusal:
                sheets[at] = Sheet(tab.name, (), hidden=hidden, fault=str(refusal))
    return [sheets[at] for at in sorted(sheets)]
