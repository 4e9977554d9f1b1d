"""Scenes with one thing to say: the clock, a lot, the podium, an announcement."""

from collections.abc import Iterator, Sequence
from functools import partial

from wrcdesk.content.area import Area
from wrcdesk.content.line_breaks import broken
from wrcdesk.content.phones import Invitation, dark_modules
from wrcdesk.content.wall import STILL_TO_DRAW, Ceremony, Drawn, Entry, Face, Message, Podium
from wrcdesk.core.i18n import tr
from wrcdesk.wall.rows import RADIUS, columns_for, draw_card, size_for
from wrcdesk.wall.slide import Code, Flag, Ink, Measure, Page, Panel, Sketch

_MESSAGE_SIZES = (120, 100, 84, 70, 58, 48)
_MESSAGE_LEADING = 1.35
_STEPS = 4


def draw_progress(sketch: Sketch, bar: Area, share: float, ink: Ink) -> None:
    sketch.add(Panel(bar, "line", bar.height / 2))
    if width := round(bar.width * share):
        sketch.add(Panel(bar._replace(width=width), ink, bar.height / 2))


def extras_line(face: Face, measure: Measure, room: float, size: float) -> str:
    """As many tables as fit; any others are counted."""
    for shown in range(len(face.extras), 0, -1):
        more = len(face.extras) - shown
        rest = [tr("{n} more", n=more)] if more else []
        line = "  ·  ".join([*face.extras[:shown], *rest])
        if measure(line, True) * size <= room or shown == 1:
            return line
    return ""


def clock_pages(face: Face, body: Area) -> list[Page]:
    def draw(sketch: Sketch) -> None:
        ink: Ink = "alert" if face.urgent else "text"
        area = body.centred(body.width, 820)
        sketch.write(
            face.caption, area.band(0, 90), 64, "alert" if face.urgent else "accent", "centre", True
        )
        is_figures = any(letter.isdigit() for letter in face.time)
        size = min(460, body.width / 3.7) if is_figures else 170
        sketch.write(face.time, area.band(90, 556).inset(30), size, ink, "centre", True)
        if face.spent is not None:
            bar = area.band(652, 16).inset(area.width / 10)
            draw_progress(sketch, bar, face.spent, "alert" if face.urgent else "accent")
        extras = extras_line(face, sketch.measure, area.width, 36)
        sketch.write(extras, area.band(694, 64), 52, "gold", "centre", True)
        sketch.write(face.later, area.band(764, 56), 40, "muted", "centre")

    return [draw]


def ceremony_pages(content: Ceremony, body: Area) -> list[Page]:
    """Page n has n lots out."""
    if content.is_live:
        return [partial(_draw_latest_lot, content.lots, body)]
    return [partial(_draw_lot_of_all, content.lots, n, body) for n in range(len(content.lots) + 1)]


def _draw_latest_lot(lots: Sequence[Drawn], body: Area, sketch: Sketch) -> str:
    _draw_lot(lots, len(lots), body, sketch)
    return tr("Lot {n}", n=len(lots))


def _draw_lot_of_all(lots: Sequence[Drawn], out: int, body: Area, sketch: Sketch) -> str:
    draw_progress(sketch, body.band(body.height - 12, 12), out / len(lots), "accent")
    stage = body.band(0, body.height - 40)
    if not out:
        sketch.write(tr("The draw is about to begin"), stage, 110, align="centre", bold=True)
        return ""
    _draw_lot(lots, out, stage, sketch)
    return tr("Lot {n} of {all}", n=out, all=len(lots))


def _draw_lot(lots: Sequence[Drawn], out: int, stage: Area, sketch: Sketch) -> None:
    name, outcome, card = lots[out - 1]
    split = stage.x + stage.width * 0.58
    left = stage.between(stage.x, split - 40).centred(stage.width, 560)
    sketch.add(Flag(left.band(0, 150).centred(200, 150), name.country))
    sketch.write(name, left.band(190, 150), 104, align="centre", bold=True)
    ticket = left.band(400, 150).centred(800, 150)
    sketch.add(Panel(ticket, "accent", 2 * RADIUS))
    sketch.write(outcome, ticket.inset(30), 84, "on_accent", "centre", True)

    to_come = {lot.name.number for lot in lots[out:]}
    entries = tuple(
        STILL_TO_DRAW._replace(lead=entry.lead)
        if entry.name and entry.name.number in to_come
        else entry._replace(marked=entry.name == name)
        for entry in card.entries
    )
    lines = len(entries) + 1
    area = stage.between(split, stage.right).centred(stage.width, 96 * lines)
    columns = columns_for(sketch, entries, min(size_for(area.height / lines), area.width // 15))
    draw_card(sketch, area, card._replace(entries=entries), columns)


def podium_pages(content: Podium, body: Area) -> list[Page]:
    entries = content.entries
    return [
        partial(_draw_podium, entries[start : start + _STEPS], body)
        for start in range(0, len(entries), _STEPS)
    ]


def _draw_podium(entries: Sequence[Entry], body: Area, sketch: Sketch) -> None:
    # From left to right: second, first, third, fourth.
    order = [*entries[1:2], entries[0], *entries[2:]]
    for entry, area in zip(
        order, body.centred(560 * len(order), body.height).columns(len(order), 20)
    ):
        first = entry.lead == "1"
        height = {"1": 470, "2": 370, "3": 290}.get(entry.lead, 220)
        step = area.band(area.height - height, height)
        sketch.add(Panel(step, "gold" if first else "band", 2 * RADIUS))
        ink: Ink = "on_accent" if first else "text"
        sketch.write(entry.lead, step.band(6, 146), 120, ink, "centre", True)
        figures = step.band(152, 56).inset(12)
        sketch.write(" ".join(entry.figures), figures, 44, ink if first else "muted", "centre")
        if not entry.name:
            continue
        above = step.band(-280, 280)
        sketch.add(Flag(above.band(20, 108).centred(144, 108), entry.name.country))
        name = entry.name._replace(latin="")
        sketch.write(
            name, above.band(140, 84).inset(6), 60 if first else 52, "text", "centre", True
        )
        if entry.name.with_latin != entry.name.text:
            sketch.write(entry.name.latin, above.band(224, 44), 32, "muted", "centre")


def invitation_pages(content: Invitation, body: Area) -> list[Page]:
    def draw(sketch: Sketch) -> None:
        posters = list(content.posters())
        for poster, area in zip(posters, body.columns(len(posters), 40)):
            title, rest = area.cut_top(100)
            below, room = rest.cut_bottom(130)
            side = min(room.height - 10, room.width)
            square = room.centred(side, side)
            sketch.write(poster.title, title, 56, align="centre", bold=True)
            marks = dark_modules(poster.content, square.inset(side / 10, side / 10))
            sketch.add(Code(square, tuple(marks)))
            for line, place in zip(poster.lines, below.rows(2)):
                sketch.write(line, place, 48, align="centre")

    return [draw]


def message_pages(content: Message, body: Area, measure: Measure) -> list[Page]:
    """As large as fits on one page; a text too long for that at any size is paged."""
    area = body.inset(body.width / 16)
    for size in _MESSAGE_SIZES:
        lines = list(_wrapped(content.text, area.width / size, measure))
        per_page = int(area.height // (size * _MESSAGE_LEADING))
        if len(lines) <= per_page:
            break

    def draw(page: Sequence[str], sketch: Sketch) -> None:
        block = area.centred(area.width, len(page) * size * _MESSAGE_LEADING)
        for line, room in zip(page, block.rows(len(page))):
            sketch.write(line, room, size, align="centre", bold=True)

    return [partial(draw, lines[at : at + per_page]) for at in range(0, len(lines), per_page)]


def _wrapped(text: str, room: float, measure: Measure) -> Iterator[str]:
    for paragraph in text.strip().splitlines() or [""]:
        yield from list(broken(paragraph, lambda line: measure(line, True) <= room)) or [""]
