"""Drawing on a PDF's pages, in points from the top left.

It writes the operators itself and leaves fonts and the file to reportlab, whose `drawString` costs
several times as much.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from wrcdesk.printing.fonts import BOLD, REGULAR, font
from wrcdesk.printing.typesetting import LEADING, Block, Line, Run, fitted
from wrcdesk.sheets.area import Area
from wrcdesk.sheets.table import Name

BLACK, GREY, RULE, TINT, WHITE = 0.0, 0.32, 0.6, 0.93, 1.0
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_HALF_CAPITAL = 0.357

# Compressed pages need no second, slow encoding as ASCII.
rl_config.useA85 = 0


class Pen:
    def __init__(self, title: str, logo: bytes | None) -> None:
        self._canvas = Canvas(BytesIO(), initialFontName=font(REGULAR).fontName)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("wrcdesk")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._operators: list[str] = []
        self._encoded: dict[Run, list[tuple[str, str]]] = {}
        self._logo_shape = self._embed_logo(logo) if logo else 0.0

    def _embed_logo(self, png: bytes) -> float:
        """Once for the whole file. Returns its width over its height."""
        image = ImageReader(BytesIO(png))
        self._canvas.beginForm("logo", 0, 0, 1, 1)
        self._canvas.drawImage(image, 0, 0, 1, 1, mask="auto")
        self._canvas.endForm()
        width, height = image.getSize()
        return float(width / height)

    @contextmanager
    def page(self, width: float, height: float) -> Iterator[None]:
        self._canvas.setPageSize((width, height))
        self._operators.append(f"1 0 0 1 0 {height:.2f} cm")
        yield
        self._flush()
        self._canvas.showPage()

    def finished(self) -> bytes:
        return bytes(self._canvas.getpdfdata())

    def _flush(self) -> None:
        self._canvas.addLiteral("\n".join(self._operators))
        self._operators.clear()

    @contextmanager
    def upside_down(self, area: Area) -> Iterator[None]:
        x, y = area.x + area.right, area.y + area.bottom
        self._operators.append(f"q -1 0 0 -1 {x:.2f} {-y:.2f} cm")
        yield
        self._operators.append("Q")

    @contextmanager
    def magnified(self, part: Area, scale: float, x: float, y: float) -> Iterator[None]:
        """Draw to scale, with the corner of this part at x, y."""
        left, top = x - part.x * scale, y - part.y * scale
        self._operators.append(f"q {scale:.4f} 0 0 {scale:.4f} {left:.2f} {-top:.2f} cm")
        yield
        self._operators.append("Q")

    def logo(self, area: Area) -> Area:
        """At the right of the area, if there is one. Returns the room that is left."""
        if not self._logo_shape:
            return area
        width = min(area.height * self._logo_shape, area.height * 2.6)
        height = width / self._logo_shape
        bottom = area.y + (area.height + height) / 2
        place = f"{width:.2f} 0 0 {height:.2f} {area.right - width:.2f} {-bottom:.2f}"
        self._operators.append(f"q {place} cm")
        self._flush()
        self._canvas.doForm("logo")
        self._operators.append("Q")
        return area.cut_right(width + area.height / 4)[1]

    def fill(self, area: Area, grey: float) -> None:
        self._operators.append(f"{grey} g {_rectangle(area)} f")

    def frame(self, area: Area, weight: float = 0.6, grey: float = BLACK) -> None:
        self._operators.append(f"{grey} G {weight} w {_rectangle(area)} S")

    def line(
        self,
        *points: tuple[float, float],
        weight: float = 0.5,
        grey: float = BLACK,
        dashed: bool = False,
    ) -> None:
        path = " l ".join([f"{x:.2f} {-y:.2f}" for x, y in points]).replace(" l ", " m ", 1)
        stroke = f"{grey} G {weight} w {path} l S"
        self._operators.append(f"[4 3] 0 d {stroke} [] 0 d" if dashed else stroke)

    def underline(
        self, area: Area, weight: float = 0.5, grey: float = BLACK, dashed: bool = False
    ) -> None:
        y = area.bottom
        self.line((area.x, y), (area.right, y), weight=weight, grey=grey, dashed=dashed)

    def write(
        self,
        text: str,
        area: Area,
        size: float,
        bold: bool = False,
        align: float = LEFT,
        grey: float = BLACK,
        country: str = "",
    ) -> None:
        """Midway down the area, and never outside it."""
        if text:
            self.block(
                fitted(text, size, area.width, area.height, bold, country), area, align, grey
            )

    def name(self, name: Name, area: Area, size: float, align: float = LEFT) -> None:
        """In bold, over its Latin form if it has one."""
        if name.latin not in ("", name.text):
            area = area.inset(0, max(area.height - size * 2.1, 0) / 2)
            area, below = area.cut_top(area.height * 0.6)
            self.write(name.latin, below, size * 0.66, align=align)
        self.write(name.text, area, size, True, align, country=name.country)

    def block(self, block: Block, area: Area, align: float = LEFT, grey: float = BLACK) -> None:
        lines, size = block
        y = area.y + (area.height - (len(lines) - 1) * size * LEADING) / 2 + size * _HALF_CAPITAL
        for line in lines:
            self._show(line, area.x + (area.width - line.width * size) * align, y, size, grey)
            y += size * LEADING

    def _show(self, line: Line, x: float, y: float, size: float, grey: float) -> None:
        for run in line.runs:
            shown = f"{grey} g BT {x + run.x * size:.2f} {run.rise * size - y:.2f} Td"
            for subset, codes in self._encoded.get(run) or self._encode(run):
                shown += f" {subset} {size:.2f} Tf <{codes}> Tj"
            if line.bold and run.font.fontName != BOLD:
                # Only the Latin font has a bold face; the others get an outline.
                self._operators.append(f"q {grey} G {size / 40:.2f} w 2 Tr {shown} ET Q")
            else:
                self._operators.append(f"{shown} ET")

    def _encode(self, run: Run) -> list[tuple[str, str]]:
        file = self._canvas._doc
        self._encoded[run] = [
            (run.font.getSubsetInternalName(subset, file), codes.hex())
            for subset, codes in run.font.splitString(run.text, file)
        ]
        return self._encoded[run]


def _rectangle(area: Area) -> str:
    return f"{area.x:.2f} {-area.y:.2f} {area.width:.2f} {-area.height:.2f} re"
