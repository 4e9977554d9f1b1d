"""The few marks that every page is made of. A PDF takes them, and so does a printer."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from wrcdesk.content.area import Area
from wrcdesk.paper.typesetting import Run

Ink = float | str
"""A grey from 0 for black to 1 for white, or a colour as "#rrggbb"."""
Point = tuple[float, float]

DASH, GAP = 4, 3
THICKENING = 1 / 40
"""Of the type's size, for bold in a font that has no bold face."""


class Surface(Protocol):
    """In points from the top left of the page."""

    def page(self, width: float, height: float) -> AbstractContextManager[None]: ...

    def transformed(self, scale: float, x: float, y: float) -> AbstractContextManager[None]:
        """With the origin at x, y. A negative scale turns things upside down."""

    def fill(self, areas: Sequence[Area], ink: Ink) -> None: ...

    def frame(self, area: Area, weight: float, ink: Ink) -> None: ...

    def line(self, points: Sequence[Point], weight: float, ink: Ink, dashed: bool) -> None: ...

    def polygon(self, points: Sequence[Point], ink: Ink) -> None: ...

    def text(self, run: Run, x: float, y: float, size: float, ink: Ink, thickened: bool) -> None:
        """From x, on the baseline y."""

    def picture(self, png: bytes, area: Area) -> None:
        """Stretched over the area."""


def red_green_blue(ink: Ink) -> tuple[float, float, float]:
    """Each from 0 to 1."""
    if not isinstance(ink, str):
        return ink, ink, ink
    red, green, blue = bytes.fromhex(ink.removeprefix("#"))
    return red / 255, green / 255, blue / 255
