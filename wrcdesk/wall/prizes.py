"""The prize ceremony: a page names a prize, and the next one its winner."""

from functools import partial
from math import cos, pi, sin

from wrcdesk.content.area import Area
from wrcdesk.content.wall import Laureate, Presentation, Reveal
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import dotted
from wrcdesk.wall.rows import RADIUS
from wrcdesk.wall.slide import Flag, Ink, Page, Panel, Sketch

_CROWN = ((0.1, 1), (0, 0.2), (0.28, 0.55), (0.5, 0), (0.72, 0.55), (1, 0.2), (0.9, 1))
_STAR = [
    (0.5 + radius * sin(n * pi / 5), 0.5 - radius * cos(n * pi / 5))
    for n, radius in enumerate([0.5, 0.2] * 5)
]


def presentation_pages(content: Presentation, body: Area) -> list[Page]:
    opening = Reveal(tr("And now, the prizes"))
    return [partial(_draw, reveal, body) for reveal in (opening, *content.reveals)]


def _draw(reveal: Reveal, body: Area, sketch: Sketch) -> None:
    ink: Ink = "gold" if reveal.grand else "accent"
    if not reveal.winners:
        stage = body.centred(body.width - 120, 420)
        sketch.write(reveal.title, stage.band(0, 220), 150, ink, "centre", True)
        sketch.add(Panel(stage.band(236, 10).centred(220, 10), ink, 5))
        sketch.write(reveal.subtitle, stage.band(280, 90), 64, "muted", "centre")
        return
    if reveal.is_title and len(reveal.winners) <= 2:
        _draw_champion(reveal, body.inset(0, 8), sketch)
        return
    head, rest = body.inset(40, 10).cut_top(190)
    banner = head.band(0, 124)
    banner = banner.centred(max(sketch.measure(reveal.title, True) * 80 + 160, 640), 124)
    sketch.add(Panel(banner, ink, banner.height / 2))
    sketch.write(reveal.title, banner.inset(50), 80, "on_accent", "centre", True)
    sketch.write(reveal.subtitle, head.band(128, 58), 42, "muted", "centre")
    count = len(reveal.winners)
    if count == 1:
        _draw_alone(reveal.winners[0], rest.centred(rest.width, 590), ink, sketch)
        return
    across = 1 + (count > 4)
    down = -(-count // across)
    cells = rest.centred(rest.width if across > 1 else 1300, 200 * down).grid(across, down)
    for winner, cell in zip(reveal.winners, cells):
        _draw_among_others(winner, cell.inset(8, 7), sketch)


def _draw_champion(reveal: Reveal, area: Area, sketch: Sketch) -> None:
    """The one page of the day that is gold from edge to edge."""
    sketch.add(Panel(area, "gold", 4 * RADIUS))
    stage = area.centred(area.width - 160, 740)
    crown = stage.band(0, 150).centred(230, 150)
    sketch.shape(crown.band(0, 124), _CROWN, "on_accent")
    sketch.add(Panel(crown.band(134, 16).inset(22), "on_accent", 6))
    for side in (-1, 1):
        for step, size in enumerate((84, 62, 44)):
            star = Area(crown.centre + side * (230 + 115 * step) - size / 2, 0, size, size)
            sketch.shape(star._replace(y=crown.bottom - size), _STAR, "on_accent")
    title = dotted(reveal.title, reveal.subtitle)
    sketch.write(title, stage.band(170, 100), 80, "on_accent", "centre", True)
    size = 180 if len(reveal.winners) == 1 else 110
    for (name, about, figure), own in zip(reveal.winners, stage.grid(len(reveal.winners), 1)):
        sketch.write(name._replace(latin=""), own.band(280, 220), size, "on_accent", "centre", True)
        latin = name.latin if name.with_latin != name.text else ""
        line = dotted(latin, about, figure)
        sketch.write(line, own.band(505, 80), size / 3, "on_accent", "centre")
        sketch.add(Flag(own.band(610, 120).centred(160, 120), name.country))


def _draw_alone(winner: Laureate, area: Area, ink: Ink, sketch: Sketch) -> None:
    name = winner.name
    area = area if name.country else area.band(-90, area.height)
    sketch.add(Flag(area.band(0, 135).centred(180, 135), name.country))
    sketch.write(name._replace(latin=""), area.band(150, 180), 140, align="centre", bold=True)
    latin = name.latin if name.with_latin != name.text else ""
    lines: list[tuple[str, Ink]] = [(latin, "text"), (winner.about, "muted"), (winner.figure, ink)]
    for at, (text, colour) in enumerate(line for line in lines if line[0]):
        sketch.write(text, area.band(340 + 82 * at, 80), 58, colour, "centre", colour == ink)


def _draw_among_others(winner: Laureate, cell: Area, sketch: Sketch) -> None:
    sketch.add(Panel(cell, "card", 2 * RADIUS))
    flag, text = cell.inset(24, 8).cut_left(120 * bool(winner.name.country))
    sketch.add(Flag(flag.cut_left(96)[0].centred(96, 72), winner.name.country))
    above, below = text.cut_top(text.height * 0.6)
    sketch.write(winner.name, above, min(above.height / 1.25, 76), bold=True)
    figure = sketch.write(winner.figure, below.inset(0, 2), 36, "accent", bold=True)
    about = below.between(figure.right + 24 * bool(winner.figure), below.right)
    if about.width > 200:
        sketch.write(winner.about, about, 34, "muted")
