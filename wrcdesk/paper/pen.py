"""What a layout draws with, in points from the top left, whichever surface lies under it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import lru_cache
from io import BytesIO

from PIL import Image

from wrcdesk.content.area import Area
from wrcdesk.content.table import Name
from wrcdesk.paper.fonts import BOLD
from wrcdesk.paper.surface import Ink, Point, Surface
from wrcdesk.paper.typesetting import LEADING, Block, fitted, width_of

BLACK, GREY, RULE, TINT, WHITE = 0.0, 0.32, 0.6, 0.93, 1.0
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_HALF_CAPITAL = 0.357
_WIDEST_LOGO = 2.6
"""Times the height of its room."""


class Pen:
    def __init__(self, surface: Surface, logo: bytes | None) -> None:
        self._surface = surface
        self.logo_png = logo

    def upside_down(self, area: Area) -> AbstractContextManager[None]:
        return self._surface.transformed(-1, area.x + area.right, area.y + area.bottom)

    def magnified(
        self, part: Area, scale: float, x: float, y: float
    ) -> AbstractContextManager[None]:
        """Draw to scale, with the corner of this part at x, y."""
        return self._surface.transformed(scale, x - part.x * scale, y - part.y * scale)

    def picture(self, png: bytes, area: Area, align: float = CENTRE) -> Area:
        """As large as fits in its own shape, midway down the area. Returns where it stands."""
        shape = _shape(png)
        width = min(area.height * shape, area.width)
        x, y = area.x + (area.width - width) * align, area.middle - width / shape / 2
        self._surface.picture(png, place := Area(x, y, width, width / shape))
        return place

    def logo(self, area: Area) -> Area:
        """At the right of the area, if there is one. Returns the room that is left."""
        if not self.logo_png:
            return area
        place = self.picture(self.logo_png, area.cut_right(area.height * _WIDEST_LOGO)[0], RIGHT)
        return area.cut_right(place.width + area.height / 4)[1]

    def fill(self, area: Area, ink: Ink) -> None:
        self._surface.fill((area,), ink)

    def fill_all(self, areas: Sequence[Area], ink: Ink = BLACK) -> None:
        """As one mark, such as the bars of a code."""
        if areas:
            self._surface.fill(areas, ink)

    def frame(self, area: Area, weight: float = 0.6, ink: Ink = BLACK) -> None:
        self._surface.frame(area, weight, ink)

    def line(
        self, *points: Point, weight: float = 0.5, ink: Ink = BLACK, dashed: bool = False
    ) -> None:
        if len(points) > 1:
            self._surface.line(points, weight, ink, dashed)

    def polygon(self, *points: Point, ink: Ink = BLACK) -> None:
        """Filled."""
        if len(points) > 2:
            self._surface.polygon(points, ink)

    def underline(
        self, area: Area, weight: float = 0.5, ink: Ink = BLACK, dashed: bool = False
    ) -> None:
        self._surface.line(((area.x, area.bottom), (area.right, area.bottom)), weight, ink, dashed)

    def write(
        self,
        text: str,
        area: Area,
        size: float,
        bold: bool = False,
        align: float = LEFT,
        ink: Ink = BLACK,
        country: str = "",
    ) -> None:
        """Midway down the area, and never outside it."""
        if text:
            self.block(fitted(text, size, area.width, area.height, bold, country), area, align, ink)

    def write_both(
        self,
        text: str,
        area: Area,
        size: float,
        bold: bool = False,
        align: float = LEFT,
        ink: Ink = BLACK,
    ) -> None:
        """“Sum / Summe”: one language over the other, wherever that lets them be larger."""
        first, _, second = text.partition(" / ")
        stacked = min(size, area.height / 2 / LEADING)
        if not second or stacked <= min(size, area.width / width_of(text, bold)) * 0.999:
            self.write(text, area, size, bold, align, ink)
            return
        blocks = [fitted(each, size, area.width, area.height / 2, bold) for each in (first, second)]
        rest = area.centred(area.width, sum(block.height for block in blocks))
        for block in blocks:
            line, rest = rest.cut_top(block.height)
            self.block(block, line, align, ink)

    def name(
        self, name: Name, area: Area, size: float, align: float = LEFT, ink: Ink = BLACK
    ) -> None:
        """In bold, over its Latin form if it has one."""
        if name.latin not in ("", name.text):
            area = area.inset(0, max(area.height - size * 2.1, 0) / 2)
            area, below = area.cut_top(area.height * 0.6)
            self.write(name.latin, below, size * 0.66, align=align, ink=ink)
        self.write(name.text, area, size, True, align, ink, name.country)

    def block(self, block: Block, area: Area, align: float = LEFT, ink: Ink = BLACK) -> None:
        lines, size = block
        y = area.y + (area.height - (len(lines) - 1) * size * LEADING) / 2 + size * _HALF_CAPITAL
        for line in lines:
            x = area.x + (area.width - line.width * size) * align
            for run in line.runs:
                # Only the Latin font has a bold face.
                thickened = line.bold and run.font.fontName != BOLD
                self._surface.text(run, x + run.x * size, y - run.rise * size, size, ink, thickened)
            y += size * LEADING


@lru_cache(maxsize=256)
def _shape(png: bytes) -> float:
    """Width over height."""
    width, height = Image.open(BytesIO(png)).size
    return width / height
