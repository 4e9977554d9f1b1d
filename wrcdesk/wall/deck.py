"""A scene's pages, each framed by the event's name, its title and perhaps the clock."""

from typing import NamedTuple

from wrcdesk.content.agenda import Agenda
from wrcdesk.content.area import Area
from wrcdesk.content.phones import Invitation
from wrcdesk.content.wall import (
    Body,
    Cards,
    Ceremony,
    Content,
    Face,
    Groups,
    Knockout,
    Listing,
    Message,
    Podium,
    Presentation,
    Tiles,
)
from wrcdesk.core.i18n import tr
from wrcdesk.wall.agendas import agenda_pages
from wrcdesk.wall.brackets import group_pages, knockout_pages
from wrcdesk.wall.lists import card_pages, listing_pages, tile_pages
from wrcdesk.wall.moments import (
    ceremony_pages,
    clock_pages,
    draw_progress,
    extras_line,
    invitation_pages,
    message_pages,
    podium_pages,
)
from wrcdesk.wall.prizes import presentation_pages
from wrcdesk.wall.slide import HEIGHT, SMALLEST, Ink, Logo, Measure, Page, Panel, Sketch, Slide

_MARGIN = 40
_HEADER, _FOOTER, _STRIP = 146, 68, 114


class SlideFrame(NamedTuple):
    width: int
    event: str
    logo_shape: float = 0
    """The logo's width over its height; 0 for no logo."""
    strip: bool = False
    """Leave room for the clock."""


class Deck:
    """Counting the pages is cheap; a page is laid out only when it is asked for."""

    def __init__(self, content: Content, frame: SlideFrame, measure: Measure) -> None:
        self.content, self._frame, self._measure = content, frame, measure
        self._canvas = Area(0, 0, frame.width, HEIGHT).inset(_MARGIN)
        body = self._canvas.band(_HEADER, HEIGHT - _HEADER - (_STRIP if frame.strip else _FOOTER))
        self._pages = _pages(content.body, body, measure)

    def __len__(self) -> int:
        return len(self._pages)

    def slide(self, page: int, clock: Face | None = None) -> Slide:
        sketch = Sketch(self._measure)
        self._draw_header(sketch)
        label = self._pages[page](sketch) or ""
        if len(self) > 1 and not isinstance(self.content.body, Ceremony | Presentation):
            label = ", ".join(filter(None, [label, f"{page + 1}/{len(self)}"]))
        if clock and self._frame.strip:
            self._draw_strip(sketch, clock, label)
        else:
            line = self._canvas.band(HEIGHT - _FOOTER, _FOOTER - 6)
            taken = sketch.write(label, line, 32, align="right", bold=True)
            room = line.between(line.x, taken.x - 40)
            sketch.write(self._footnote(room.width), room, SMALLEST, "muted")
        return Slide(self._frame.width, tuple(sketch.items))

    def _footnote(self, room: float) -> str:
        """A bracket's stars are explained one by one, if there is room for that."""
        body = self.content.body
        tiers = body.bracket.tiers if isinstance(body, Knockout) else ()
        lines = (line for tier in tiers for box in tier.boxes for line in box.lines)
        stars = [
            f"* {x.name.in_latin.short_form}: {x.remark}" for x in lines if x.name and x.remark
        ]
        text = "    ".join(filter(None, [self.content.footnote, *stars]))
        if stars and self._measure(text, False) * SMALLEST > room:
            return self.content.footnote or tr("* A penalty, a tie-break or a replacement")
        return text

    def _draw_header(self, sketch: Sketch) -> None:
        content, area = self.content, self._canvas.band(20, 110)
        sketch.add(Panel(Area(area.x, area.y + 6, 8, area.height - 10), "accent", 4))
        right = area.right
        if shape := self._frame.logo_shape:
            width = min(area.height * shape, 300)
            sketch.add(Logo(area.between(right - width, right).centred(width, width / shape)))
            right -= width + 28
        area = area.between(area.x + 28, right)
        sketch.write(self._frame.event, area.band(0, 38), 30, "accent", bold=True)
        line = area.band(38, 72)
        for badge in content.badges:
            pill = line.between(right - sketch.measure(badge, True) * 30 - 44, right).inset(0, 11)
            sketch.add(Panel(pill, "gold", pill.height / 2))
            sketch.write(badge, pill, 30, "on_accent", "centre", True)
            right = pill.x - 16
        room = line.between(line.x, right)
        share = 0.55 if content.subtitle else 1
        taken = sketch.write(content.title, room._replace(width=room.width * share), 58, bold=True)
        # Lowered, so that the two sizes share a baseline.
        beside = room.between(taken.right + 26, right).band(6, room.height)
        if content.subtitle:
            sketch.write(content.subtitle, beside, 42, "muted")

    def _draw_strip(self, sketch: Sketch, face: Face, label: str) -> None:
        band = Area(0, HEIGHT - _STRIP + 14, self._frame.width, _STRIP - 14)
        ink: Ink = "alert" if face.urgent else "accent"
        sketch.add(Panel(band, "band"))
        draw_progress(sketch, band.band(0, 6), face.spent or 0, ink)
        line = band.band(6, band.height - 6).inset(_MARGIN)
        time = line.centred(400, line.height)
        sketch.write(face.time, time, 76, "alert" if face.urgent else "text", "centre", True)
        title, caption = line.between(line.x, time.x - 20).inset(0, 6).rows(2)
        sketch.write(face.title, title, 32, bold=True)
        sketch.write(face.caption, caption, SMALLEST, ink)
        above, below = line.between(time.right + 20, line.right).inset(0, 6).rows(2)
        extras = extras_line(face, sketch.measure, below.width, SMALLEST)
        sketch.write(label, above, 32, align="right", bold=True)
        aside = extras or self._footnote(below.width) or face.later
        sketch.write(aside, below, SMALLEST, "gold" if extras else "muted", "right", bool(extras))


def _pages(body: Body, area: Area, measure: Measure) -> list[Page]:
    match body:
        case Agenda():
            return agenda_pages(body, area)
        case Listing():
            return listing_pages(body, area)
        case Tiles():
            return tile_pages(body, area)
        case Cards():
            return card_pages(body, area)
        case Knockout():
            return knockout_pages(body, area)
        case Groups():
            return group_pages(body, area)
        case Ceremony():
            return ceremony_pages(body, area)
        case Podium():
            return podium_pages(body, area)
        case Presentation():
            return presentation_pages(body, area)
        case Message():
            return message_pages(body, area, measure)
        case Invitation():
            return invitation_pages(body, area)
        case Face():
            return clock_pages(body, area)
