"""Score sheets and result slips. Each carries its own heading, since slips are cut apart."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.content.area import Area
from wrcdesk.content.cards import Form, FormRow
from wrcdesk.core.i18n import tr
from wrcdesk.paper.barcodes import draw_code
from wrcdesk.paper.pages import Page, PageFrame, in_batches
from wrcdesk.paper.pen import BLACK, CENTRE, GREY, LEFT, RIGHT, RULE, TINT, WHITE, Pen

_LABELS, _BETWEEN_SLIPS = 92, 30


def form_pages(frame: PageFrame, forms: Sequence[Form]) -> list[Page]:
    return [
        Page(partial(_draw_page, frame, each)) for each in in_batches(forms, forms[0].to_a_page)
    ]


def _draw_page(frame: PageFrame, forms: Sequence[Form], pen: Pen) -> None:
    count = forms[0].to_a_page
    cells = frame.inside().inset(1, 1 - _BETWEEN_SLIPS / 2).grid(1, count)
    for at, (form, cell) in enumerate(zip(forms, cells), start=1):
        area = cell.inset(0, _BETWEEN_SLIPS / 2)
        if at < count:
            pen.underline(cell, ink=RULE, dashed=True)
            stamp = Area(area.x, area.bottom + 2, area.width, 10)
            pen.write(frame.stamp, stamp, 7, align=RIGHT, ink=GREY)
        head, rest = area.cut_top(58)
        _draw_heading(frame, form, head, pen)
        _draw_grid(form, rest.cut_top(8)[1], pen)


def _draw_heading(frame: PageFrame, form: Form, area: Area, pen: Pen) -> None:
    badge, rest = area.cut_left(_LABELS)
    pen.frame(badge, 1.6)
    word, number = badge.inset(8, 3).cut_top(12)
    pen.write(form.word, word, 9, align=CENTRE, ink=GREY)
    pen.write(form.number, number, 32, bold=True, align=CENTRE)
    rest = pen.logo(rest.cut_left(14)[1].inset(0, 1))
    event, rest = (draw_code(pen, form.code, rest) if form.code else rest).cut_top(14)
    title, caption = rest.cut_top(26)
    pen.write(frame.event, event, 10, bold=True, ink=GREY)
    pen.write(frame.title, title, 20, bold=True)
    pen.write(" · ".join(filter(None, (frame.subtitle, form.caption))), caption, 12)


def _draw_grid(form: Form, area: Area, pen: Pen) -> None:
    players = len(form.players)
    last_width = 62 if players > 2 else 130

    def cells(row: Area) -> list[Area]:
        last, others = row.cut_left(_LABELS)[1].cut_right(last_width)
        return [*others.grid(players, 1), last]

    head, rest = area.cut_top(64 if players > 2 else 50)
    pen.fill(head.cut_left(_LABELS)[0], TINT)
    pen.write(tr("Player"), head.cut_left(_LABELS)[0].inset(6), 9.5, bold=True)
    for name, cell in zip(form.players, cells(head)):
        if name:
            about, who = cell.inset(4, 3).cut_bottom(11)
            pen.name(name, who, 12, CENTRE)
            words = " · ".join(filter(None, (tr("No. {n}", n=name.number), name.country)))
            pen.write(words, about, 8, align=CENTRE, ink=GREY)
    pen.write(form.last_column, cells(head)[-1].inset(5), 9.5, bold=True, align=CENTRE)
    _divide(cells(head), pen)
    unit = rest.height / sum(row.height for row in form.rows)
    stressed: list[Area] = []
    for row in form.rows:
        band, rest = rest.cut_top(row.height * unit)
        _draw_row(row, band, cells(band), pen)
        if row.typed_in:
            stressed.append(band)
    for band in stressed:
        pen.frame(band, 2)
    pen.underline(head, 1.2)
    pen.frame(area, 1.2)


def _draw_row(row: FormRow, area: Area, cells: list[Area], pen: Pen) -> None:
    label, rest = area.cut_left(_LABELS)
    if row.label:
        pen.fill(label, BLACK if row.typed_in else TINT)
    pen.line((area.x, area.y), (area.right, area.y), ink=BLACK if row.label else RULE)
    label = label.inset(6, max(label.height - 34, 2) / 2)
    if row.hint:
        label, hint = label.cut_top(label.height * 0.5 * bool(row.label))
        pen.write(row.hint, hint, 7.5, ink=WHITE if row.typed_in else GREY)
    pen.write(row.label, label, 9.5, bold=True, ink=WHITE if row.typed_in else BLACK)
    spans = len(row.cells) == 1
    _divide([rest] if spans else cells, pen)
    for text, cell in zip(row.cells, [rest] if spans else cells):
        if row.stressed:
            pen.write(text, cell.inset(6, 1), 12, bold=True, align=CENTRE)
        else:
            pen.write(text, cell.inset(6, 1), 10, align=LEFT if spans else CENTRE, ink=GREY)


def _divide(cells: Sequence[Area], pen: Pen) -> None:
    for cell in cells:
        pen.line((cell.x, cell.y), (cell.x, cell.bottom))
