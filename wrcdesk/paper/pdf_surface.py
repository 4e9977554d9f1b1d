"""Marks as a PDF.

It writes the operators itself and leaves fonts and the file to reportlab, whose `drawString` costs
several times as much.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from threading import Lock

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from wrcdesk.content.area import Area
from wrcdesk.paper.fonts import REGULAR, font
from wrcdesk.paper.surface import DASH, GAP, THICKENING, Ink, Point, red_green_blue
from wrcdesk.paper.typesetting import Run

# Compressed pages need no second, slow encoding as ASCII.
rl_config.useA85 = 0
_EMBEDDING = Lock()
"""All documents read their glyphs from the same open fonts."""


class PdfSurface:
    def __init__(self, title: str) -> None:
        self._canvas = Canvas(BytesIO(), initialFontName=font(REGULAR).fontName)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("wrcdesk")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._operators: list[str] = []
        self._encoded: dict[Run, list[tuple[str, str]]] = {}
        self._pictures: dict[bytes, str] = {}

    def finished(self) -> bytes:
        with _EMBEDDING:
            return bytes(self._canvas.getpdfdata())

    @contextmanager
    def page(self, width: float, height: float) -> Iterator[None]:
        self._canvas.setPageSize((width, height))
        self._operators.append(f"1 0 0 1 0 {height:.2f} cm")
        yield
        self._flush()
        self._canvas.showPage()

    @contextmanager
    def transformed(self, scale: float, x: float, y: float) -> Iterator[None]:
        self._operators.append(f"q {scale:.4f} 0 0 {scale:.4f} {x:.2f} {-y:.2f} cm")
        yield
        self._operators.append("Q")

    def fill(self, areas: Sequence[Area], ink: Ink) -> None:
        self._operators.append(f"{_filling(ink)} {' '.join(map(_rectangle, areas))} f")

    def frame(self, area: Area, weight: float, ink: Ink) -> None:
        self._operators.append(f"{_filling(ink).upper()} {weight} w {_rectangle(area)} S")

    def line(self, points: Sequence[Point], weight: float, ink: Ink, dashed: bool) -> None:
        stroke = f"{_filling(ink).upper()} {weight} w {_path(points)} S"
        self._operators.append(f"[{DASH} {GAP}] 0 d {stroke} [] 0 d" if dashed else stroke)

    def polygon(self, points: Sequence[Point], ink: Ink) -> None:
        self._operators.append(f"{_filling(ink)} {_path(points)} f")

    def text(self, run: Run, x: float, y: float, size: float, ink: Ink, thickened: bool) -> None:
        shown = f"{_filling(ink)} BT {x:.2f} {-y:.2f} Td"
        for subset, codes in self._encoded.get(run) or self._encode(run):
            shown += f" {subset} {size:.2f} Tf <{codes}> Tj"
        if thickened:
            outline = f"{_filling(ink).upper()} {size * THICKENING:.2f} w 2 Tr"
            self._operators.append(f"q {outline} {shown} ET Q")
        else:
            self._operators.append(f"{shown} ET")

    def picture(self, png: bytes, area: Area) -> None:
        place = f"{area.width:.2f} 0 0 {area.height:.2f} {area.x:.2f} {-area.bottom:.2f}"
        self._operators.append(f"q {place} cm")
        self._flush()
        self._canvas.doForm(self._pictures.get(png) or self._embed(png))
        self._operators.append("Q")

    def _embed(self, png: bytes) -> str:
        """Once for the whole file."""
        name = self._pictures[png] = f"picture{len(self._pictures)}"
        self._canvas.beginForm(name, 0, 0, 1, 1)
        self._canvas.drawImage(ImageReader(BytesIO(png)), 0, 0, 1, 1, mask="auto")
        self._canvas.endForm()
        return name

    def _flush(self) -> None:
        self._canvas.addLiteral("\n".join(self._operators))
        self._operators.clear()

    def _encode(self, run: Run) -> list[tuple[str, str]]:
        file = self._canvas._doc
        self._encoded[run] = [
            (run.font.getSubsetInternalName(subset, file), codes.hex())
            for subset, codes in run.font.splitString(run.text, file)
        ]
        return self._encoded[run]


@cache
def _filling(ink: Ink) -> str:
    """In capitals, the same operator sets the ink of strokes."""
    if isinstance(ink, str):
        return "{:.3f} {:.3f} {:.3f} rg".format(*red_green_blue(ink))
    return f"{ink} g"


def _path(points: Sequence[Point]) -> str:
    return " l ".join([f"{x:.2f} {-y:.2f}" for x, y in points]).replace(" l ", " m ", 1) + " l"


def _rectangle(area: Area) -> str:
    return f"{area.x:.2f} {-area.y:.2f} {area.width:.2f} {-area.height:.2f} re"
