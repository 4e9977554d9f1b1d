"""OpenDocument spreadsheets, as LibreOffice saves them."""

from typing import NamedTuple
from zipfile import ZipFile

from wrcdesk.files.read.books.canvas import Canvas, number_text
from wrcdesk.files.read.books.parts import Attributes, BookPart
from wrcdesk.files.read.grid import Look, Sheet
from wrcdesk.files.read.limits import Allowance

_CELLS = ("table-cell", "covered-table-cell")


class _Cell(NamedTuple):
    columns: range
    text: str
    attributes: Attributes


def _count(attributes: Attributes, what: str) -> int:
    return max(int(attributes.get(f"table:number-{what}", 1)), 1)


def _is_hidden(attributes: Attributes) -> bool:
    return attributes.get("table:visibility", "visible") != "visible"


class _Content(BookPart):
    def __init__(self, allowance: Allowance) -> None:
        super().__init__()
        self.canvases: list[Canvas] = []
        self._allowance = allowance
        self._looks: dict[str, Look] = {}
        self._style = ""
        self._row = self._column = self._comment = 0
        self._row_attributes: Attributes = {}
        self._cell_attributes: Attributes = {}
        self._cells: list[_Cell] = []

    def opened(self, tag: str, attributes: Attributes) -> None:
        if tag in _CELLS:
            self.texts.clear()
            self._cell_attributes = attributes
        elif tag in ("p", "s", "tab", "line-break"):
            self.texts.append(" ")
        elif tag == "annotation":
            self._comment = len(self.texts)
        elif tag == "table-row":
            self._row_attributes, self._column, self._cells = attributes, 0, []
        elif tag == "table-column":
            columns = self._next_columns(attributes)
            if _is_hidden(attributes):
                self.canvases[-1].hide_columns(columns)
        elif tag == "table":
            hidden = self._look(attributes) == "hidden"
            self.canvases.append(Canvas(attributes.get("table:name", ""), self._allowance, hidden))
            self._row, self._column = 1, 0
        else:
            self._note_style(tag, attributes)

    def _note_style(self, tag: str, attributes: Attributes) -> None:
        if tag == "style":
            self._style = attributes.get("style:name", "")
        elif attributes.get("table:display") == "false" and tag == "table-properties":
            self._looks[self._style] = "hidden"
        elif attributes.get("style:text-line-through-style", "none") != "none":
            self._looks[self._style] = "struck"
        elif attributes.get("fo:font-weight") == "bold":
            self._looks[self._style] = "bold"

    def _look(self, attributes: Attributes) -> Look:
        return self._looks.get(attributes.get("table:style-name", "?"), "")

    def _next_columns(self, attributes: Attributes) -> range:
        first, self._column = self._column, self._column + _count(attributes, "columns-repeated")
        return range(first, self._column)

    def closed(self, tag: str) -> None:
        if tag in _CELLS:
            columns = self._next_columns(self._cell_attributes)
            if tag == "table-cell" and (text := self._shown(self._cell_attributes)):
                self._cells.append(_Cell(columns, text, self._cell_attributes))
        elif tag == "annotation":
            del self.texts[self._comment :]
        elif tag == "table-row":
            first, self._row = self._row, self._row + _count(self._row_attributes, "rows-repeated")
            for row in range(first, self._row) if self._cells else ():
                self._put_row(row)

    def _shown(self, attributes: Attributes) -> str:
        text = "".join(self.texts).strip()
        if attributes.get("calcext:value-type") == "error":
            return text if text.startswith("#") else "#VALUE!"
        match attributes.get("office:value-type"):
            case "float" | "currency" | "percentage" if not text.startswith("#"):
                return number_text(float(attributes["office:value"]))
            case "date":
                return attributes["office:date-value"].removesuffix("T00:00:00")
            case "boolean":
                return attributes["office:boolean-value"].capitalize()
        return text or attributes.get("office:string-value", "").strip()

    def _put_row(self, row: int) -> None:
        canvas = self.canvases[-1]
        if _is_hidden(self._row_attributes):
            canvas.hide_row(row)
        for columns, text, attributes in self._cells:
            down, across = _count(attributes, "rows-spanned"), _count(attributes, "columns-spanned")
            for column in columns:
                self._allowance.cover(1)
                canvas.put(row, column, text, self._look(attributes))
                canvas.merge(range(row, row + down), range(column, column + across))


def read_ods(archive: ZipFile) -> list[Sheet]:
    allowance = Allowance()
    content = _Content(allowance)
    content.read(archive, "content.xml", allowance)
    return [canvas.sheet() for canvas in content.canvases]
