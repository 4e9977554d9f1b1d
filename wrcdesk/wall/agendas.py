"""The timetable: a card for each day, side by side."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from wrcdesk.content.agenda import Agenda, AgendaDay, AgendaLine
from wrcdesk.content.area import Area
from wrcdesk.wall.rows import RADIUS, size_for
from wrcdesk.wall.slide import Ink, Page, Panel, Sketch

_GAP, _NARROWEST, _WIDEST = 24, 660, 1300
_MOST_LINES, _TALLEST_LINE = 12, 104


def agenda_pages(agenda: Agenda, body: Area) -> list[Page]:
    cards = []
    for day in agenda.days:
        down = ceil(len(day.lines) / ceil(len(day.lines) / _MOST_LINES))
        starts = range(0, len(day.lines), down)
        cards += [day._replace(lines=day.lines[at : at + down]) for at in starts]
    across = min(int((body.width + _GAP) // (_NARROWEST + _GAP)), len(cards))
    return [
        partial(_draw_days, cards[start : start + across], body, across)
        for start in range(0, len(cards), across)
    ]


def _draw_days(days: Sequence[AgendaDay], body: Area, across: int, sketch: Sketch) -> None:
    lines = 1 + max(len(day.lines) for day in days)
    height = min(body.height / lines, _TALLEST_LINE)
    width = min(body.columns(across, _GAP)[0].width, _WIDEST)
    areas = body.centred((width + _GAP) * len(days) - _GAP, height * lines).columns(len(days), _GAP)
    size = max(min(size_for(height), width // 20), size_for(0))
    for day, area in zip(days, areas):
        sketch.add(Panel(area.band(0, height * (1 + len(day.lines))), "card", RADIUS))
        sketch.add(Panel(head := area.band(0, height), "band", RADIUS))
        sketch.add(Panel(head.band(height / 2, height / 2), "band"))
        sketch.write(day.title, head.inset(size / 2), size, "accent", bold=True)
        has_ends = any(line.end for line in day.lines)
        for at, line in enumerate(day.lines, start=1):
            _draw_line(line, area.band(height * at, height), size, has_ends, sketch)


def _draw_line(line: AgendaLine, area: Area, size: float, has_ends: bool, sketch: Sketch) -> None:
    ink: Ink = "text" if line.is_play else "muted"
    faint: Ink = "muted"
    if line.is_now:
        sketch.add(Panel(area, "accent", RADIUS))
        ink = faint = "on_accent"
    start, rest = area.inset(size / 2).cut_left(size * 2.95)
    end, rest = rest.cut_left(size * (3.4 if has_ends else 0.5))
    sketch.write(line.start or "–", start, size, ink, bold=True)
    if line.end:
        sketch.write(f"– {line.end}", end.band(size * 0.07, end.height), size * 0.8, faint)
    if line.proviso:
        taken = sketch.write(line.proviso, rest.cut_right(rest.width / 3)[0], 0, faint, "right")
        rest = rest.between(rest.x, taken.x - size / 2)
    sketch.write(line.title, rest, size, ink, bold=line.is_play and not line.proviso)
