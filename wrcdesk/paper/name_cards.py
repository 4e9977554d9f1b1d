"""Name cards for the boards: ten to a page between cut marks, a board to a row."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.content.area import Area
from wrcdesk.content.slips import NameCard, NameCards
from wrcdesk.paper.pages import Page, PageFrame, in_batches
from wrcdesk.paper.pen import CENTRE, GREY, RIGHT, RULE, Pen

_BOARDS_TO_A_PAGE = 5


def name_card_pages(frame: PageFrame, boards: Sequence[NameCards]) -> list[Page]:
    batches = in_batches(boards, _BOARDS_TO_A_PAGE)
    return [Page(partial(_draw_page, frame, batch)) for batch in batches]


def _draw_page(frame: PageFrame, boards: Sequence[NameCards], pen: Pen) -> None:
    for board, row in zip(boards, frame.inside().rows(_BOARDS_TO_A_PAGE)):
        pen.underline(row, 0.4, RULE, dashed=True)
        pen.line((row.centre, row.y), (row.centre, row.bottom), weight=0.4, ink=RULE, dashed=True)
        for card, cell in zip(board.cards, row.columns(2)):
            _draw_card(frame, card, board.caption, cell.inset(14, 12), pen)


def _draw_card(frame: PageFrame, card: NameCard, caption: str, area: Area, pen: Pen) -> None:
    head, rest = area.cut_top(18)
    pen.write(frame.event, pen.logo(head), 9, bold=True, ink=GREY)
    foot, rest = rest.cut_bottom(20)
    detail, name = rest.inset(0, 6).cut_bottom(19)
    pen.name(card.name, name, 24, CENTRE)
    pen.write(card.detail, detail, 13, align=CENTRE)
    pen.line((foot.x, foot.y), (foot.right, foot.y), weight=1)
    place, when = foot.cut_top(3)[1].cut_left(foot.width * 0.47)
    pen.write(card.place, place, 12, bold=True)
    pen.write(caption, when.cut_left(6)[1], 8.5, align=RIGHT, ink=GREY)
