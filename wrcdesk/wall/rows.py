"""Players' lines in aligned columns, alone or on a card."""

from collections.abc import Sequence
from typing import NamedTuple

from wrcdesk.content.area import Area
from wrcdesk.content.wall import Card, Entry
from wrcdesk.wall.slide import SMALLEST, Arrow, Flag, Ink, Panel, Sketch

RADIUS = 10


def size_for(line_height: float) -> float:
    return max(SMALLEST, round(line_height * 0.62))


class Columns(NamedTuple):
    """Widths, each with the gap that goes with it; 0 for a column that nobody needs."""

    size: float
    lead: float
    moved: float
    flag: float
    figures: tuple[float, ...]

    @property
    def padding(self) -> float:
        return self.size * 0.4

    def room_for_name(self, width: float) -> float:
        return width - 2 * self.padding - self.lead - self.moved - self.flag - sum(self.figures)


def columns_for(
    sketch: Sketch, entries: Sequence[Entry], size: float, headings: Sequence[str] = ()
) -> Columns:
    def widest(texts: Sequence[str], at_least: float = 0) -> float:
        width = max((sketch.measure(text, True) for text in texts if text), default=0) * size
        return width and max(width, at_least) + size * 0.45

    figures = [
        widest(
            ["".join(entry.figures[at : at + 1]) for entry in entries],
            sketch.measure("".join(headings[at : at + 1]), False) * SMALLEST,
        )
        for at in range(max((len(entry.figures) for entry in entries), default=0))
    ]
    moved = widest([str(abs(entry.moved)) for entry in entries if entry.moved])
    return Columns(
        size,
        widest([entry.lead for entry in entries]),
        moved and moved + size * 0.4,
        size * 1.45 * any(entry.name and entry.name.country for entry in entries),
        tuple(figures),
    )


def _figure_areas(line: Area, columns: Columns) -> list[Area]:
    x, areas = line.right - columns.padding - sum(columns.figures), []
    for width in columns.figures:
        areas.append(line.between(x, x + width))
        x += width
    return areas


def draw_headings(sketch: Sketch, line: Area, columns: Columns, headings: Sequence[str]) -> None:
    for heading, area in zip(headings, _figure_areas(line, columns)):
        if area.width:
            sketch.write(heading, area, SMALLEST, "muted", "right")


def draw_entry(sketch: Sketch, line: Area, entry: Entry, columns: Columns) -> None:
    size, x = columns.size, line.x + columns.padding
    ink: Ink = "muted" if entry.faded else "text"
    if entry.marked:
        sketch.add(Panel(line.inset(0, 1), "tint"))
        sketch.add(Panel(Area(line.x, line.y + 1, size / 5, line.height - 2), "accent"))
    if entry.lead:
        room = line.between(x, x + columns.lead - size * 0.4)
        sketch.write(entry.lead, room, size, "muted", "right")
    x += columns.lead
    if entry.moved:
        _draw_movement(sketch, line.between(x, x + columns.moved), entry.moved, size)
    x += columns.moved
    end = x + columns.flag + columns.room_for_name(line.width)
    if entry.name:
        if columns.flag:
            flag = Area(x, line.middle - size * 0.405, size * 1.08, size * 0.81)
            sketch.add(Flag(flag, entry.name.country))
        sketch.write(entry.name, line.between(x + columns.flag, end), size, ink, bold=entry.marked)
    else:
        start = x if entry.lead else line.x + columns.padding
        stop = end if any(entry.figures) else line.right - columns.padding
        sketch.write(entry.note, line.between(start, stop), size * 0.85, "muted")
    for at, (figure, area) in enumerate(zip(entry.figures, _figure_areas(line, columns)), 1):
        stands_out = at == len(entry.figures) and not entry.faded
        sketch.write(figure, area, size, "accent" if stands_out else "muted", "right", stands_out)


def _draw_movement(sketch: Sketch, room: Area, places: int, size: float) -> None:
    ink: Ink = "accent" if places > 0 else "alert"
    arrow = Area(room.x, room.middle - size * 0.2, size * 0.48, size * 0.42)
    sketch.add(Arrow(arrow, "up" if places > 0 else "down", ink))
    sketch.write(str(abs(places)), room.between(room.x + size * 0.6, room.right), size * 0.8, ink)


def draw_card(
    sketch: Sketch,
    area: Area,
    card: Card,
    columns: Columns,
    headings: Sequence[str] = (),
    head_ink: Ink = "band",
) -> None:
    """The title, if any, takes one line."""
    sketch.add(Panel(area, "card", RADIUS))
    lines = area.rows(len(card.entries) + bool(card.title))
    if card.title:
        head = lines.pop(0)
        sketch.add(Panel(head, head_ink, RADIUS))
        sketch.add(Panel(head.band(head.height / 2, head.height / 2), head_ink))
        room = head.inset(columns.padding)
        room = room.between(room.x, room.right - sum(columns.figures) * bool(headings))
        ink: Ink = "text" if head_ink == "band" else "on_accent"
        sketch.write(card.title, room, columns.size, ink, bold=True)
        draw_headings(sketch, head, columns, headings)
    for line, entry in zip(lines, card.entries):
        draw_entry(sketch, line, entry, columns)
