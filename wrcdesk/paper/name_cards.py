"""Name cards for the boards: ten to a page between cut marks."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.content.area import Area
from wrcdesk.content.slips import NameCard
from wrcdesk.paper.pages import Page, PageFrame, in_batches
from wrcdesk.paper.pen import CENTRE, GREY, RIGHT, RULE, Pen

_ROWS = 5


def name_card_pages(frame: PageFrame, cards: Sequence[NameCard]) -> list[Page]:
    return [Page(partial(_draw_page, frame, batch)) for batch in in_batches(cards, 2 * _ROWS)]


def _draw_page(frame: PageFrame, cards: Sequence[NameCard], pen: Pen) -> None:
    for pair, row in zip(in_batches(cards, 2), frame.inside().rows(_ROWS)):
        pen.underline(row, 0.4, RULE, dashed=True)
        pen.line((row.centre, row.y), (row.centre, row.bottom), weight=0.4, ink=RULE, dashed=True)
        for card, cell in zip(pair, row.columns(2)):
            _draw_card(frame, card, cell.inset(14, 12), pen)


def _draw_card(frame: PageFrame, card: NameCard, area: Area, pen: Pen) -> None:
    head, rest = area.cut_top(18)
    pen.write(frame.event, pen.logo(head), 9, bold=True, ink=GREY)
    foot, rest = rest.cut_bottom(20)
    detail, name = rest.inset(0, 6).cut_bottom(19)
    pen.name(card.name, name, 24, CENTRE)
    pen.write(card.detail, detail, 13, align=CENTRE)
    pen.line((foot.x, foot.y), (foot.right, foot.y), weight=1)
    place, when = foot.cut_top(3)[1].cut_left(foot.width * 0.47)
    pen.write(card.place, place, 12, bold=True)
    pen.write(card.caption, when.cut_left(6)[1], 8.5, align=RIGHT, ink=GREY)
