"""Score sheets and result slips. Each carries its own heading, since slips are cut apart."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.content.area import Area
from wrcdesk.content.cards import Form, FormRow
from wrcdesk.content.slips import SLIPS_TO_A_PAGE
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import dotted
from wrcdesk.paper.barcodes import draw_code
from wrcdesk.paper.pages import Page, PageFrame, in_batches
from wrcdesk.paper.pen import BLACK, CENTRE, GREY, LEFT, RIGHT, RULE, TINT, WHITE, Pen
from wrcdesk.paper.phones import beside_the_key, draw_key, has_qr_code, key_in_words
from wrcdesk.paper.slips import cut_into_slips
from wrcdesk.paper.typesetting import width_of

_NUMBER, _LAST_COLUMN, _BETWEEN_SLIPS = 92, 62, 14
_LABEL_TYPE, _WIDEST_LABELS = 9.5, 124
_TWO_LINES = 19
"""The lowest row in which a hint goes below its label."""


def form_pages(frame: PageFrame, forms: Sequence[Form]) -> list[Page]:
    if forms[0].is_slip:
        return [Page(partial(_draw_slips, frame, b)) for b in in_batches(forms, SLIPS_TO_A_PAGE)]
    return [Page(partial(_draw_sheet, frame, form)) for form in forms]


def _draw_sheet(frame: PageFrame, form: Form, pen: Pen) -> None:
    head, rest = frame.inside().inset(1, 1).cut_top(58)
    event, words = _draw_number_and_code(form, head, pen).cut_top(14)
    title, caption = words.cut_top(26)
    pen.write(frame.event, event, 10, bold=True, ink=GREY)
    pen.write(frame.title, title, 20, bold=True)
    pen.write(dotted(frame.subtitle, form.time, form.caption), caption, 12)
    key = key_in_words(frame.edition, form.identity)
    pen.write(key, rest.cut_top(10)[0].inset(10, 0), 8, align=RIGHT)
    corner = _draw_grid(form, rest.cut_top(12)[1], 64, pen)
    if has_qr_code(frame.edition, form.identity):
        pen.fill(corner.inset(1, 1), WHITE)
        draw_key(frame.edition, form.identity, corner, pen)


def _draw_slips(frame: PageFrame, forms: Sequence[Form], pen: Pen) -> None:
    for form, area in zip(forms, cut_into_slips(frame, len(forms), _BETWEEN_SLIPS, pen)):
        head, rest = area.cut_top(34)
        event, words = _draw_number_and_code(form, head, pen).cut_top(10)
        caption, below = words.cut_top(15)
        time, stamp = below.cut_left(below.width * 0.6)
        pen.write(dotted(frame.event, frame.title), event, 8, bold=True, ink=GREY)
        pen.write(dotted(frame.subtitle, form.caption), caption, 12, bold=True)
        pen.write(dotted(key_in_words(frame.edition, form.identity), form.time), time, 7.5)
        pen.write(frame.stamp, stamp, 6.5, align=RIGHT, ink=GREY)
        grid = beside_the_key(frame.edition, form.identity, rest.cut_top(3)[1], pen)
        _draw_grid(form, grid, 32, pen)


def _draw_number_and_code(form: Form, area: Area, pen: Pen) -> Area:
    """Returns the room between them."""
    badge, rest = area.cut_left(_NUMBER)
    pen.frame(badge, 1.6)
    word, number = badge.inset(8, 1 if form.is_slip else 3).cut_top(9 if form.is_slip else 12)
    pen.write(form.word, word, 9, align=CENTRE, ink=GREY)
    pen.write(form.number, number, 32, bold=True, align=CENTRE)
    rest = pen.logo(rest.cut_left(14)[1].inset(0, 0 if form.is_slip else 1))
    return draw_code(pen, form.code, rest) if form.code else rest


def _draw_grid(form: Form, area: Area, head_height: float, pen: Pen) -> Area:
    """Returns the table's cells of the last two rows, which nobody writes in."""
    widest = max(width_of(row.label, True) for row in form.rows) * _LABEL_TYPE + 12
    labels = min(max(widest, _NUMBER), _WIDEST_LABELS)

    def cells(row: Area) -> list[Area]:
        """The label's, each player's, and the table's."""
        label, rest = row.cut_left(labels)
        last, others = rest.cut_right(_LAST_COLUMN)
        return [label, *others.columns(len(form.players)), last]

    head, rest = area.cut_top(head_height)
    _draw_players(form, cells(head), pen)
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
    return cells(area.cut_bottom(unit * sum(row.height for row in form.rows[-2:]))[0])[-1]


def _draw_players(form: Form, cells: Sequence[Area], pen: Pen) -> None:
    label, *others = cells
    pen.fill(label, TINT)
    pen.write_both(form.first_column, label.inset(6), _LABEL_TYPE, bold=True)
    margin, small = (1, 8) if form.is_slip else (3, 11)
    for name, cell in zip(form.players, others):
        if name:
            about, who = cell.inset(4, margin).cut_bottom(small)
            pen.name(name, who, 12, CENTRE)
            words = dotted(tr("No. {n}", n=name.number), name.country)
            pen.write(words, about, 8, align=CENTRE, ink=GREY)
    pen.write_both(form.last_column, others[-1].inset(4, margin), _LABEL_TYPE, True, CENTRE)
    _divide(others, pen)


def _draw_row(row: FormRow, area: Area, cells: list[Area], pen: Pen) -> None:
    label, *others = cells
    if row.label:
        pen.fill(label, BLACK if row.typed_in else TINT)
    pen.line((area.x, area.y), (area.right, area.y), ink=BLACK if row.label else RULE)
    _draw_label(row, label.inset(6, max(label.height - 42, 1) / 2), pen)
    spans = len(row.cells) == 1
    others = [area.between(label.right, area.right)] if spans else others
    _divide(others, pen)
    for text, cell in zip(row.cells, others):
        if row.stressed:
            pen.write_both(text, cell.inset(6, 0.5), 12, True, CENTRE)
        else:
            pen.write_both(text, cell.inset(6, 0.5), 10, False, LEFT if spans else CENTRE, GREY)


def _draw_label(row: FormRow, area: Area, pen: Pen) -> None:
    if row.hint and (area.height >= _TWO_LINES or not row.label):
        area, hint = area.cut_top(area.height * 0.56 if row.label else 0)
        pen.write_both(row.hint, hint, 7.5, ink=WHITE if row.typed_in else GREY)
    pen.write_both(row.label, area, _LABEL_TYPE, bold=True, ink=WHITE if row.typed_in else BLACK)


def _divide(cells: Sequence[Area], pen: Pen) -> None:
    for cell in cells:
        pen.line((cell.x, cell.y), (cell.x, cell.bottom))
