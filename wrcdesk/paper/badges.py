"""Badges in colour, on sheets of the common sizes, with the player's programme on the back."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.content.agenda import Badge
from wrcdesk.content.area import Area
from wrcdesk.content.cards import Appointment
from wrcdesk.core.flags import flag_png
from wrcdesk.core.i18n import tr, trn
from wrcdesk.paper.badge_sheets import BADGE_SHEETS, DUPLEX, FOLD
from wrcdesk.paper.flags import draw_flag
from wrcdesk.paper.pages import Page, PageFrame, in_batches
from wrcdesk.paper.pen import BLACK, CENTRE, GREY, LEFT, RIGHT, WHITE, Pen
from wrcdesk.paper.typesetting import width_of

ACCENT, PALE, GOLD = "#0f766e", "#e6f4f2", "#d9a21b"
_SAFE = 8.5
"""Nothing is nearer to a badge's edge, since no printer feeds a sheet exactly."""
_MARK = 7.0
_MOST_LINES = 24

Side = tuple[Badge, bool] | None
"""A badge and whether this is its back, or an empty place."""


def badge_pages(frame: PageFrame, badges: Sequence[Badge]) -> list[Page]:
    sheet = BADGE_SHEETS[frame.edition.paper][frame.edition.badge_size]
    grid = Area(0, 0, *frame.size()).centred(2 * sheet.width, sheet.down * sheet.height)
    cells, back = grid.grid(2, sheet.down), frame.edition.badge_back
    pages: list[list[Side]] = []
    for batch in in_batches(badges, sheet.down if back == FOLD else len(cells)):
        if back == FOLD:
            pages.append([(badge, is_back) for badge in batch for is_back in (False, True)])
            continue
        pages.append([(badge, False) for badge in batch])
        if back == DUPLEX:
            # Turned over on its long edge, left and right change places.
            places = (at ^ 1 for at in range(len(cells)))
            pages.append([(batch[at], True) if at < len(batch) else None for at in places])
    return [
        Page(partial(_draw_page, frame, cells, sides, (number, len(pages))), plain=True)
        for number, sides in enumerate(pages, start=1)
    ]


def _draw_page(
    frame: PageFrame, cells: list[Area], sides: list[Side], of: tuple[int, int], pen: Pen
) -> None:
    left, middle, right = cells[0].x, cells[1].x, cells[1].right
    top, bottom = cells[0].y, cells[-1].bottom
    folds = frame.edition.badge_back == FOLD
    for x in (left, middle, right):
        for y, outwards in ((top, -1), (bottom, 1)):
            ends = (x, y + outwards), (x, y + outwards * (1 + _MARK))
            pen.line(*ends, weight=0.4, dashed=folds and x == middle)
    for y in (*(cell.y for cell in cells[::2]), bottom):
        pen.line((left - 1 - _MARK, y), (left - 1, y), weight=0.4)
        pen.line((right + 1, y), (right + 1 + _MARK, y), weight=0.4)
    for cell, side in zip(cells, sides):
        if side:
            (_draw_back if side[1] else _draw_front)(frame, side[0], cell.inset(_SAFE, _SAFE), pen)
    if folds:
        pen.line((middle, top), (middle, cells[len(sides) - 1].bottom), ink=0.8, dashed=True)
    foot = Area(left, bottom + 0.4, right - left, 7.6).inset(_SAFE)
    frame.write_foot(pen, foot, *of)


def _draw_front(frame: PageFrame, badge: Badge, area: Area, pen: Pen) -> None:
    unit = area.height / 100
    head, rest = area.cut_top(19 * unit)
    band = pen.logo(head)
    pen.fill(band, ACCENT)
    pen.fill(band.band(band.height, 1.3 * unit), GOLD)
    pen.write(frame.event, band.inset(5 * unit, 1.5 * unit), 7.4 * unit, True, CENTRE, WHITE)

    foot, middle = rest.cut_bottom(24 * unit)
    middle = middle.inset(2 * unit, 3 * unit)
    name = badge.name
    if badge.mark:
        mark, middle = middle.cut_top(10 * unit)
        pen.write(badge.mark, mark, 8 * unit, True, CENTRE, ACCENT)
    if name.latin not in ("", name.text):
        latin, middle = middle.cut_bottom(15 * unit)
        pen.write(name.latin, latin, 10 * unit, align=CENTRE, ink=GREY)
    pen.write(name.text, middle, 21 * unit, True, CENTRE, country=name.country)

    if name.number:
        _draw_foot(badge, foot, unit, pen)
    else:
        # Staff are to be told from players across the hall.
        pen.fill(foot, ACCENT)
        pen.write(badge.affiliation, foot.inset(4 * unit, unit), 13 * unit, True, CENTRE, WHITE)


def _draw_foot(badge: Badge, foot: Area, unit: float, pen: Pen) -> None:
    name = badge.name
    if badge.slot:
        box, foot = foot.cut_right(24 * unit)
        foot = foot.cut_right(2 * unit)[1]
        pen.frame(box.inset(0.5, 0.5), 1, ACCENT)
        word, figure = box.inset(unit, unit).cut_top(7 * unit)
        pen.write(badge.slot[0], word, 5.5 * unit, align=CENTRE, ink=GREY)
        pen.write(badge.slot[1], figure, 13 * unit, True, CENTRE)
    pen.fill(foot, PALE)
    figures = str(name.number)
    number, about = foot.inset(4 * unit, 3 * unit).cut_right(
        min(width_of(figures, True) * 14 + 4, 45) * unit
    )
    pen.write(figures, number, 14 * unit, True, RIGHT, ACCENT)
    if flag_png(name.country):
        flag, about = about.cut_left(25.5 * unit)
        draw_flag(pen, name.country, flag.inset(0, 1 * unit), LEFT)
    lines = [text for text in (badge.affiliation, badge.country) if text]
    for at, (text, line) in enumerate(zip(lines, about.rows(len(lines) or 1))):
        ink = GREY if at else BLACK
        pen.write(text, line, (6.4 if at else 7.4) * unit, not at, ink=ink, country=name.country)


def _draw_back(frame: PageFrame, badge: Badge, area: Area, pen: Pen) -> None:
    head, rest = area.cut_top(area.height * 0.12)
    size, name = head.height * 0.56, badge.name
    number, who = head.inset(2).cut_right(head.width * 0.22)
    pen.write(name.latin or name.text, who, size, True, ink=ACCENT, country=name.country)
    if name.number:
        pen.write(tr("No. {n}", n=name.number), number, size, align=RIGHT, ink=ACCENT)
    pen.underline(head, 1.2, ACCENT)
    foot, rest = rest.cut_top(3)[1].cut_bottom(8)
    pen.write(frame.stamp, foot, 5, align=RIGHT, ink=GREY)
    lines = _fewer(badge.programme)
    if len(lines) < len(badge.programme) and (more := _left_out(badge.programme, lines)):
        pen.write(trn("and {n} more", "and {n} more", more), foot.inset(2), 6, ink=GREY)
    across = 1 if len(lines) <= 9 else 2
    down = max(-(-len(lines) // across), 1)
    days = [line.time.rpartition(" ")[0] for line in lines]
    # Every other day is tinted; or, if there is only one, every other line.
    order = list(dict.fromkeys(days))
    stripes = [order.index(day) for day in days] if len(order) > 1 else range(len(lines))
    parts = zip(in_batches(lines, down), in_batches(stripes, down))
    for column, (part, tints) in zip(rest.columns(across, 7), parts):
        rows = column.rows(max(down, 6))
        pen.fill_all([row for row, tint in zip(rows, tints) if tint % 2], PALE)
        _draw_lines(part, rows, pen)


def _fewer(lines: Sequence[Appointment]) -> Sequence[Appointment]:
    """Breaks give way first, and then the last rounds."""
    if len(lines) <= _MOST_LINES:
        return lines
    return [line for line in lines if not line.is_aside][:_MOST_LINES]


def _left_out(whole: Sequence[Appointment], shown: Sequence[Appointment]) -> int:
    return sum(not line.is_aside for line in whole) - len(shown)


def _draw_lines(lines: Sequence[Appointment], rows: Sequence[Area], pen: Pen) -> None:
    size = min(rows[0].height * 0.66, 10.5, rows[0].width / 16)
    times = max(width_of(line.time) for line in lines) * size
    days = [line.time.rpartition(" ")[0] for line in lines]
    for at, (line, row) in enumerate(zip(lines, rows)):
        time, rest = row.inset(2).cut_left(times + 0.1)
        title = rest.cut_left(size * 0.6 if times else 0)[1]
        is_same_day = at and days[at] == days[at - 1]
        when = line.time.rpartition(" ")[2] if is_same_day else line.time
        pen.write(when, time, size, align=RIGHT)
        pen.write(line.round, title, size, ink=GREY if line.is_aside else BLACK)
