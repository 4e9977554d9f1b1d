"""One screenful as positioned text and shapes, on a canvas 1,080 units high."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from wrcdesk.content.area import Area
from wrcdesk.content.table import Name

HEIGHT = 1080
NARROWEST, WIDEST = 1440, 2560
SMALLEST = 28
"""No text is smaller, so that it can be read from the back of a hall."""
LEADING = 1.2
BASELINE = 0.36
"""Below a line's middle, in units of the text's size."""
_SLIGHT_SQUEEZE, _HARD_SQUEEZE = 0.86, 0.68

Ink = Literal[
    "text", "muted", "accent", "on_accent", "card", "band", "tint", "line", "gold", "alert"
]
Align = Literal["left", "centre", "right"]
Measure = Callable[[str, bool], float]
"""The width of a text, bold or not, at size 1."""


def canvas_width(width: int, height: int) -> int:
    """For a screen of this shape. One that is narrower or wider still gets margins."""
    return min(max(round(HEIGHT * width / max(height, 1)), NARROWEST), WIDEST)


class Text(NamedTuple):
    area: Area
    text: str
    size: float
    ink: Ink
    bold: bool
    squeeze: float
    """Below 1, the letters are that much narrower."""
    player: int | None
    shortened: bool
    """Nothing would fit, so it ends in an ellipsis."""


class Panel(NamedTuple):
    area: Area
    ink: Ink
    radius: float = 0


class Flag(NamedTuple):
    area: Area
    country: str


class Logo(NamedTuple):
    area: Area


class Arrow(NamedTuple):
    area: Area
    points_to: Literal["up", "down"]
    ink: Ink

    @property
    def corners(self) -> tuple[tuple[float, float], ...]:
        area = self.area
        tip, base = (area.y, area.bottom) if self.points_to == "up" else (area.bottom, area.y)
        return (area.x, base), (area.right, base), (area.centre, tip)


class Shape(NamedTuple):
    area: Area
    corners: tuple[tuple[float, float], ...]
    ink: Ink


class Wire(NamedTuple):
    area: Area
    points: tuple[tuple[float, float], ...]


class Code(NamedTuple):
    """A QR code: black on white, in any theme."""

    area: Area
    marks: tuple[Area, ...]


Item = Text | Panel | Flag | Logo | Arrow | Shape | Wire | Code


class Slide(NamedTuple):
    width: int
    items: tuple[Item, ...]
    """From back to front."""

    @property
    def texts(self) -> list[Text]:
        return [item for item in self.items if isinstance(item, Text)]


class Sketch:
    """Collects a slide's items. Whatever it writes stays inside the room that it is given."""

    def __init__(self, measure: Measure) -> None:
        self.measure = measure
        self.items: list[Item] = []

    def add(self, item: Item) -> None:
        self.items.append(item)

    def wire(self, *points: tuple[float, float]) -> None:
        xs, ys = [x for x, _ in points], [y for _, y in points]
        self.add(Wire(Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), points))

    def shape(self, area: Area, outline: Sequence[tuple[float, float]], ink: Ink) -> None:
        """The outline's corners go from 0 to 1 across and down the area."""
        corners = tuple((area.x + x * area.width, area.y + y * area.height) for x, y in outline)
        self.add(Shape(area, corners, ink))

    def write(
        self,
        what: str | Name,
        room: Area,
        size: float,
        ink: Ink = "text",
        align: Align = "left",
        bold: bool = False,
    ) -> Area:
        """One line, in the vertical middle of the room. Gives the area that it took."""
        text, size, shortened = self._fitted(what, room.width, max(size, SMALLEST), bold)
        natural = self.measure(text, bold) * size
        width = min(natural, room.width)
        x = room.x + (room.width - width) * {"left": 0, "centre": 0.5, "right": 1}[align]
        area = Area(x, room.middle - size * LEADING / 2, width, size * LEADING)
        if text:
            player = what.number if isinstance(what, Name) else None
            squeeze = width / natural if natural else 1
            self.add(Text(area, text, size, ink, bold, squeeze, player, shortened))
        return area

    def fits(self, name: Name, room: float, bold: bool) -> bool:
        """In some form, without an ellipsis."""
        return not self._fitted(name, room, SMALLEST, bold)[2]

    def _fitted(
        self, what: str | Name, room: float, size: float, bold: bool
    ) -> tuple[str, float, bool]:
        text = ""
        for text, least, squeeze in _attempts(what, size):
            width = self.measure(text, bold)
            if width * least * squeeze <= room:
                return text, max(min(size, room / width), least) if width else size, False
        while text and self.measure(text + "…", bold) * SMALLEST * _SLIGHT_SQUEEZE > room:
            text = text[: -1 - len(text) // 20].rstrip()
        return text + "…", SMALLEST, True


def _attempts(what: str | Name, size: float) -> Iterator[tuple[str, float, float]]:
    """Forms from best to worst, each with how small and how narrow it may be made."""
    if isinstance(what, str):
        yield what, SMALLEST, _HARD_SQUEEZE
        return
    for form in what.forms:
        yield form, max(SMALLEST, size * 0.6), _SLIGHT_SQUEEZE
    is_ours = not what.short and what.short_form != what.text
    if is_ours:
        yield what.short_form, SMALLEST, (_SLIGHT_SQUEEZE + _HARD_SQUEEZE) / 2
    yield what.short_form, SMALLEST, _HARD_SQUEEZE


Page = Callable[[Sketch], str | None]
"""Draws one page of a scene, and may say what is on it: “A–F”."""
