"""Table cards: a page each, folded across the middle, so that both faces stand upright."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.content.area import Area
from wrcdesk.content.cards import Place, Tent
from wrcdesk.paper.pages import MARGIN, Page, PageFrame
from wrcdesk.paper.pen import CENTRE, GREY, RIGHT, RULE, Pen
from wrcdesk.paper.typesetting import Block, set_line, width_of

_BELOW_FOLD, _NUMBER_WIDTH, _NUMBER_SIZE = 26, 232, 200


def tent_pages(frame: PageFrame, tents: Sequence[Tent]) -> list[Page]:
    return [Page(partial(_draw_tent, frame, tent)) for tent in tents]


def _draw_tent(frame: PageFrame, tent: Tent, pen: Pen) -> None:
    whole, inside = Area(0, 0, *frame.size()), frame.inside()
    fold = whole.height / 2
    pen.line((MARGIN, fold), (inside.right, fold), ink=RULE, dashed=True)
    face = inside.cut_bottom(inside.bottom - fold - _BELOW_FOLD)[0]
    _draw_face(frame, tent, face, pen)
    with pen.upside_down(whole):
        _draw_face(frame, tent, face, pen)


def _draw_face(frame: PageFrame, tent: Tent, area: Area, pen: Pen) -> None:
    head, body = area.cut_top(46)
    pen.underline(head, 2)
    when, event = pen.logo(head.cut_bottom(7)[1]).cut_right(200)
    pen.write(frame.event, event.cut_right(10)[1], 15, bold=True)
    pen.write(frame.subtitle, when, 17, align=RIGHT)

    if not tent.places:
        word, number = body.inset(0, 10).cut_top(36)
        pen.write(tent.word, word, 28, align=CENTRE, ink=GREY)
        _draw_number(tent.number, number, number.height * 0.88, pen)
        return
    left, right = body.inset(0, 10).cut_left(_NUMBER_WIDTH)
    word, rest = left.cut_top(22)[1].cut_top(28)
    caption, number = rest.cut_bottom(44)
    pen.write(tent.word, word, 22, align=CENTRE, ink=GREY)
    _draw_number(tent.number, number, _NUMBER_SIZE, pen)
    pen.write(tent.caption, caption.cut_bottom(14)[1], 14, align=CENTRE, ink=GREY)

    places = right.cut_left(20)[1].inset(0, 50 * (len(tent.places) < 3))
    for at, (place, row) in enumerate(zip(tent.places, places.grid(1, len(tent.places)))):
        if at:
            pen.line((row.x, row.y), (row.right, row.y), ink=RULE)
        height = 62 if place.name.with_latin != place.name.text else 50
        _draw_place(place, row.inset(0, max(row.height - height, 8) / 2), pen)


def _draw_number(number: str, area: Area, size: float, pen: Pen) -> None:
    figures = set_line(number, True)
    pen.block(Block((figures,), min(size, area.width / max(figures.width, 1))), area, CENTRE)


def _draw_place(place: Place, area: Area, pen: Pen) -> None:
    below, name = area.cut_bottom(16)
    pen.name(place.name, name, 22)
    role, detail = below.cut_right(width_of(place.role, True) * 12 + 6)
    pen.write(place.detail, detail, 11, ink=GREY)
    pen.write(place.role, role, 12, bold=True, align=RIGHT)
