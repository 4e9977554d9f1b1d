"""OpenDocument spreadsheets, as LibreOffice saves them."""

from collections.abc import Mapping
from xml.parsers import expat

from wrcdesk.files.read.books.archive import Archive
from wrcdesk.files.read.books.canvas import Canvas, Run, number_text
from wrcdesk.files.read.grid import UNSAVED, Look, Sheet
from wrcdesk.files.read.limits import Allowance, check_sheets

Attributes = Mapping[str, str]

_CELLS = ("table:table-cell", "table:covered-table-cell")
_SPACES = ("text:p", "text:s", "text:tab", "text:line-break")
_STRIKES = {"style:text-line-through-style", "style:text-line-through-type"}
_BESIDE_THE_CELLS = ("draw:", "office:annotation", "table:tracked-changes", "text:ruby-text")


def _count(attributes: Attributes, what: str) -> int:
    return max(int(attributes.get(f"table:number-{what}", 1)), 1)


def _is_hidden(attributes: Attributes) -> bool:
    return attributes.get("table:visibility", "visible") != "visible"


def _shown(cell: Attributes, runs: list[Run]) -> str:
    """Empty if the runs say it."""
    text = "".join(text for text, _ in runs).strip()
    if cell.get("calcext:value-type") == "error":
        return text if text.startswith("#") else "#VALUE!"
    match cell.get("office:value-type"):
        case "float" | "currency" | "percentage" if not text.startswith("#"):
            return number_text(float(cell["office:value"]))
        case "date":
            return cell["office:date-value"].removesuffix("T00:00:00")
        case "boolean":
            return cell["office:boolean-value"].capitalize()
        case None if "table:formula" in cell and not runs:
            return UNSAVED
    return "" if text else cell.get("office:string-value", "")


class _Content:
    def __init__(self) -> None:
        self.canvases: list[Canvas] = []
        self._allowance = Allowance()
        self._styles: dict[str, Look] = {}
        self._style = ""
        self._open: list[tuple[Attributes, Look]] = [({}, "")]
        self._row = self._column = self._beside = 0
        self._runs: list[Run] = []
        self._cells: list[tuple[range, list[Run], Attributes]] = []

    def opened(self, tag: str, attributes: Attributes) -> None:
        if self._beside or tag.startswith(_BESIDE_THE_CELLS):
            self._beside += 1
            return
        style = attributes.get("table:style-name") or attributes.get("text:style-name", "?")
        look = self._styles.get(style, self._open[-1][1] if tag.startswith("text:") else "")
        self._open.append((attributes, look))
        if tag in _CELLS:
            self._runs = []
        elif tag in _SPACES:
            self.written(" ")
        elif tag == "table:table-row":
            self._column, self._cells = 0, []
        elif tag == "table:table-column":
            columns = self._next_columns(attributes)
            if _is_hidden(attributes):
                self.canvases[-1].hide_columns(columns)
        elif tag == "table:table":
            name = attributes.get("table:name", "")
            check_sheets(len(self.canvases) + 1)
            self.canvases.append(Canvas(name, self._allowance, look == "hidden"))
            self._row, self._column = 1, 0
        elif tag == "style:style":
            self._style = attributes.get("style:name", "")
        elif attributes.get("table:display") == "false" and tag == "style:table-properties":
            self._styles[self._style] = "hidden"
        elif {attributes.get(key, "none") for key in _STRIKES} != {"none"}:
            self._styles[self._style] = "struck"
        elif attributes.get("fo:font-weight") == "bold":
            self._styles[self._style] = "bold"
        elif attributes.keys() & _STRIKES:
            self._styles[self._style] = ""

    def written(self, text: str) -> None:
        if not self._beside:
            self._runs.append((text, self._open[-1][1]))

    def _next_columns(self, attributes: Attributes) -> range:
        first, self._column = self._column, self._column + _count(attributes, "columns-repeated")
        return range(first, self._column)

    def closed(self, tag: str) -> None:
        if self._beside:
            self._beside -= 1
            return
        attributes, look = self._open.pop()
        if tag in _CELLS:
            columns, text = self._next_columns(attributes), _shown(attributes, self._runs)
            runs, self._runs = [(text, look)] if text else self._runs, []
            if tag == _CELLS[0] and any(text.strip() for text, _ in runs):
                self._cells.append((columns, runs, attributes))
        elif tag == "table:table-row":
            first, self._row = self._row, self._row + _count(attributes, "rows-repeated")
            for row in range(first, self._row) if self._cells else ():
                self._put_row(row, _is_hidden(attributes))

    def _put_row(self, row: int, is_hidden: bool) -> None:
        canvas = self.canvases[-1]
        if is_hidden:
            canvas.hide_row(row)
        for columns, runs, attributes in self._cells:
            down, across = _count(attributes, "rows-spanned"), _count(attributes, "columns-spanned")
            self._allowance.cover(len(columns) * len(runs))
            for column in columns:
                canvas.put(row, column, runs)
                canvas.merge(range(row, row + down), range(column, column + across))


def read_ods(archive: Archive) -> list[Sheet]:
    content, parser = _Content(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = content.opened, content.closed
    parser.CharacterDataHandler = content.written
    parser.Parse(archive.read("content.xml"), True)
    return [canvas.sheet() for canvas in content.canvases]
