"""Player cards and draw tickets, several to a page between cut marks."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.content.area import Area
from wrcdesk.content.cards import Appointment, Programme
from wrcdesk.core.i18n import tr
from wrcdesk.paper.pages import Page, PageFrame, in_batches
from wrcdesk.paper.pen import CENTRE, GREY, RIGHT, RULE, TINT, Pen

_MARK = 7
_MOST_ROUNDS = 40


def programme_pages(frame: PageFrame, cards: Sequence[Programme]) -> list[Page]:
    cards = [
        card._replace(appointments=tuple(part))
        for card in cards
        for part in in_batches(card.appointments, _MOST_ROUNDS) or [()]
    ]
    rounds = max(len(card.appointments) for card in cards)
    down = 4 if rounds <= 12 else 3 if rounds <= 20 else 2
    return [Page(partial(_draw_page, frame, down, batch)) for batch in in_batches(cards, 2 * down)]


def _draw_page(frame: PageFrame, down: int, cards: Sequence[Programme], pen: Pen) -> None:
    cells = frame.inside().inset(_MARK, _MARK).grid(2, down)[: len(cards)]
    corners = {
        (round(x, 2), round(y, 2))
        for cell in cells
        for x in (cell.x, cell.right)
        for y in (cell.y, cell.bottom)
    }
    for x, y in sorted(corners):
        pen.line((x - _MARK, y), (x + _MARK, y), weight=0.4)
        pen.line((x, y - _MARK), (x, y + _MARK), weight=0.4)
    for card, cell in zip(cards, cells):
        _draw_card(frame, card, cell.inset(13, 10), pen)


def _draw_card(frame: PageFrame, card: Programme, area: Area, pen: Pen) -> None:
    top, rest = area.cut_top(17)
    pen.write(frame.event, pen.logo(top), 8, bold=True, ink=GREY)
    head, rest = rest.cut_top(42)
    figures, who = head.inset(0, 3).cut_right(36 * len(card.figures))
    for (word, figure), box in zip(card.figures, figures.grid(max(len(card.figures), 1), 1)):
        box = box.cut_left(3)[1]
        pen.frame(box, 1)
        above, below = box.inset(2, 2).cut_top(9)
        pen.write(word, above, 7, align=CENTRE, ink=GREY)
        pen.write(figure, below, 17, bold=True, align=CENTRE)
    who = who.cut_right(4)[1]
    foot, rounds = rest.cut_bottom(11)
    if card.asides:
        asides, rounds = rounds.cut_bottom(12)
        pen.write(card.asides, asides.inset(2), 8)
    if card.name:
        pen.name(card.name, who, 14)
        about = " · ".join(filter(None, (card.name.country, card.container)))
        pen.write(about, foot.cut_left(foot.width / 2)[0], 7.5)
    else:
        pen.underline(who)
        pen.write(tr("Name"), who.cut_top(11)[0], 7, ink=GREY)
        pen.write(card.container, foot.cut_left(foot.width / 2)[0], 7.5, bold=True)
    pen.write(frame.stamp, foot.cut_right(foot.width / 2)[0], 6, align=RIGHT, ink=GREY)
    half = max(-(-len(card.appointments) // 2), 1)
    left, right = rounds.inset(0, 1).cut_left(rounds.width / 2)
    columns = (left.cut_right(11)[1], right.cut_left(11)[1])
    for appointments, column in zip(in_batches(card.appointments, half), columns):
        _draw_rounds(appointments, half, column, pen)


def _draw_rounds(appointments: Sequence[Appointment], rows: int, area: Area, pen: Pen) -> None:
    head, rest = area.cut_top(11)
    pen.write(tr("Round"), head.inset(2), 6.5, ink=GREY)
    pen.write(tr("Table"), head.inset(2), 6.5, align=RIGHT, ink=GREY)
    pen.underline(head, ink=RULE)
    for at, (appointment, row) in enumerate(zip(appointments, rest.grid(1, max(rows, 4)))):
        if at % 2:
            pen.fill(row, TINT)
        number, others = row.inset(2).cut_left(17)
        table, time = others.cut_right(36)
        pen.write(appointment.round, number, 9)
        pen.write(appointment.time, time, 8.5, ink=GREY)
        pen.write(appointment.table, table, 11.5, bold=True, align=RIGHT)
