"""The projector's picture, for any further screen. It turns its pages by its own time."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from html import escape
from io import BytesIO
from urllib.parse import quote

from flask import Blueprint, Response, abort, current_app
from PIL import Image

from wrcdesk.content.area import Area
from wrcdesk.core.flags import flag_png
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import event_name
from wrcdesk.desk.programme import Programme
from wrcdesk.files.write.web_page import site_file
from wrcdesk.games.shared.room import PRIZES
from wrcdesk.games.shared.room_state import CEREMONY, LOGO, PUBLISHING, SHOW, show_in
from wrcdesk.paper.edition import logo_of
from wrcdesk.paper.typesetting import width_of
from wrcdesk.wall.slide import (
    BASELINE,
    HEIGHT,
    Arrow,
    Code,
    Flag,
    Item,
    Logo,
    Panel,
    Shape,
    Slide,
    Text,
    Wire,
)
from wrcdesk.wall.themes import THEMES
from wrcdesk.web.hall import Hall, the_hall
from wrcdesk.web.page import kept_up, live, sent

routes = Blueprint("wall", __name__)


class Screen(Programme):
    def __init__(self, hall: Hall) -> None:
        super().__init__(hall.desk, hall.clock, width_of)
        self._hall, self._turned = hall, hall.clock.now()
        self._seen: tuple[object, ...] = (None, None, None, None)
        self.logo: bytes | None = None

    def _catch_up(self) -> None:
        desk, before = self._desk, self._seen
        room = desk.room
        self._seen = (
            desk.facts,
            room.get(SHOW),
            room.get(LOGO),
            room.get(PUBLISHING),
            self._keeper.hall,
        )
        self.invitation = self._hall.invitation
        if self._seen[0] is not before[0] or self._seen[1:] != before[1:]:
            self.forget()
        if self._seen[1] != before[1]:
            self.show, self._turned = show_in(room), self._keeper.now()
            self.scene, self.page = self.show.at
        if self._seen[2] != before[2]:
            self.logo, self._logo_shape = None, 0
            with suppress(Refusal):
                if logo := logo_of(room):
                    width, height = Image.open(BytesIO(logo)).size
                    self.logo, self._logo_shape = logo, width / height

    def keep_up_with_a_ceremony(self) -> None:
        """Also unwatched: after a correction, the page last stepped to may name another winner."""
        if {CEREMONY, PRIZES} & {
            *show_in(self._desk.room).scenes
        } and self._desk.facts is not self._seen[0]:
            self._catch_up()
            self.deck()

    def slide(self) -> Slide:
        """A ceremony moves only with the projector's."""
        self._catch_up()
        self.deck()
        now, is_held = self._keeper.now(), self.show.paused or self.scene in (CEREMONY, PRIZES)
        if not (is_held or 0 <= now - self._turned < self.show.seconds):
            self._turned = now
            self.move(1)
        return self.slide_of(self.deck())


def _the_screen() -> Screen:
    screen: Screen = current_app.extensions["screen"]
    return screen


@routes.get("/wall")
def wall() -> Response:
    screen = _the_screen()
    slide, inks = screen.slide(), THEMES[screen.show.theme]
    items = "".join(_drawn(item, inks) for item in slide.items)
    ground, items = ("#000", "") if screen.show.blank else (inks["ground"], items)
    picture = f'<svg viewBox="0 0 {slide.width} {HEIGHT}" style="background:{ground}">{items}</svg>'
    body = kept_up(live("page", picture), 1)
    return sent(event_name(the_hall().desk.facts), body, site_file("wall.css"))


@routes.get("/logo")
def logo() -> Response:
    response = Response(_the_screen().logo or abort(404), content_type="image/png")
    response.add_etag()
    return response


def _box(area: Area) -> str:
    return f'x="{area.x:.1f}" y="{area.y:.1f}" width="{area.width:.1f}" height="{area.height:.1f}"'


def _points(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _drawn(item: Item, inks: Mapping[str, str]) -> str:
    area = item.area
    match item:
        case Text():
            # The screen's own font is made as wide as the one that was measured.
            return (
                f'<text x="{area.x:.1f}" y="{area.middle + item.size * BASELINE:.1f}" '
                f'textLength="{area.width:.1f}" lengthAdjust="spacingAndGlyphs" '
                f'font-size="{item.size:.1f}" font-weight="{700 if item.bold else 400}" '
                f'fill="{inks[item.ink]}">{escape(item.text)}</text>'
            )
        case Panel():
            return f'<rect {_box(area)} rx="{item.radius}" fill="{inks[item.ink]}"/>'
        case Flag():
            source = quote(item.country, safe="")
            return f'<image {_box(area)} href="/flag/{source}"/>' if flag_png(item.country) else ""
        case Logo():
            return f'<image {_box(area)} href="/logo"/>'
        case Arrow() | Shape():
            return f'<polygon points="{_points(item.corners)}" fill="{inks[item.ink]}"/>'
        case Wire():
            return f'<polyline points="{_points(item.points)}" stroke="{inks["line"]}"/>'
        case Code():
            marks = "".join(
                f"M{x:.2f} {y:.2f}h{w:.2f}v{h:.2f}h{-w:.2f}z" for x, y, w, h in item.marks
            )
            return f'<rect {_box(area)} fill="#fff"/><path d="{marks}"/>'
