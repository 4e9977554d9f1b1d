"""The timetable for the notice board: as large as one page allows."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.content.agenda import Agenda, AgendaDay, AgendaLine
from wrcdesk.content.area import Area
from wrcdesk.core.text import dotted
from wrcdesk.paper.pages import Page, PageFrame
from wrcdesk.paper.pen import BLACK, GREY, RIGHT, RULE, TINT, Pen
from wrcdesk.paper.typesetting import width_of

_LOWEST_LINE, _TALLEST_LINE = 17.0, 44.0
_HEADING = 1.6
"""In lines."""


def agenda_pages(frame: PageFrame, agendas: Sequence[Agenda]) -> list[Page]:
    days = [day for agenda in agendas for day in agenda.days]
    room = frame.body().height
    height = min(room / sum(_HEADING + len(day.lines) for day in days), _TALLEST_LINE)
    height = height if height >= _LOWEST_LINE else _LOWEST_LINE * 1.2
    pages = _paged(days, room / height + 0.01)
    return [Page(partial(_draw_page, frame, page, height)) for page in pages]


def _paged(days: Sequence[AgendaDay], lines: float) -> list[list[AgendaDay]]:
    """A day is split only if it is longer than a page."""
    most = int(lines - _HEADING)
    pages: list[list[AgendaDay]] = []
    left = 0.0
    for day in days:
        for start in range(0, len(day.lines), most):
            part = day._replace(lines=day.lines[start : start + most])
            if _HEADING + len(part.lines) > left:
                pages.append([])
                left = lines
            pages[-1].append(part)
            left -= _HEADING + len(part.lines)
    return pages


def _draw_page(frame: PageFrame, days: Sequence[AgendaDay], height: float, pen: Pen) -> None:
    frame.draw_heading(pen)
    rest, size = frame.body(), min(height * 0.56, 19)
    for day in days:
        heading, rest = rest.cut_top(height * _HEADING)
        heading = heading.cut_bottom(height * 1.1)[0]
        pen.write(day.title, heading.inset(size / 2), size * 1.15, bold=True)
        for line in day.lines:
            area, rest = rest.cut_top(height)
            _draw_line(line, area, size, pen)
        pen.underline(heading, 1)


def _draw_line(line: AgendaLine, area: Area, size: float, pen: Pen) -> None:
    if not line.is_play:
        pen.fill(area, TINT)
    pen.underline(area, 0.4, RULE)
    start, rest = area.inset(size / 2).cut_left(size * 2.9)
    end, rest = rest.cut_left(size * 5)
    remark = dotted(line.proviso, line.note)
    note, title = rest.cut_right(min(width_of(remark) * size * 0.8 + size, rest.width * 0.45))
    pen.write(line.start or "–", start, size, bold=True, ink=BLACK if line.start else GREY)
    pen.write(line.end and f"– {line.end}", end, size, ink=GREY)
    pen.write(
        line.title, title.cut_right(size / 2)[1], size, bold=line.is_play and not line.proviso
    )
    pen.write(remark, note, size * 0.8, align=RIGHT, ink=GREY)
