"""Brackets for the wall: one knockout closing in on its final, or small groups side by side."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.content.area import Area
from wrcdesk.content.bracket import Box, BoxLine, Bracket, Tier, lay_out
from wrcdesk.content.wall import Card, Entry, Groups, Knockout
from wrcdesk.wall.rows import Columns, columns_for, draw_card, size_for
from wrcdesk.wall.slide import SMALLEST, Ink, Page, Sketch

_LINES = 5
_GAP = 12
_GROUP_ROWS, _GROUP_TITLE, _BOX_GAP, _TALLEST_PITCH, _WIDEST_BOX = 8, 44, 18, 200, 900
_DETAILS = (("sfgt", 7.0), ("sft", 5.6), ("ft", 5.4), ("t", 4.0), ("", 0))
"""What a box shows, from most to least (seed, flag, each game, total), and the room that this
must leave for a name, in units of the text's size."""
_WHOLE = -1.0
_MATCH_DETAILS = (("srfgt", _WHOLE), ("srft", _WHOLE), ("sft", 4.6), *_DETAILS[2:])
"""A rating and the single games are shown only where they leave most names whole."""


def _entry(line: BoxLine, details: str, games: int) -> Entry:
    name = line.name and (line.name if "f" in details else line.name._replace(country=""))
    scores = (*line.scores, *[""] * games)[:games] if "g" in details else ()
    rating = [line.note if name else ""] if "r" in details else []
    # The bar keeps the games apart from their total.
    games_played = (
        ["  ".join(filter(None, scores)) + ("  |" if any(scores) else "")] if rating else scores
    )
    figures = (*rating, *games_played, line.starred_total) if "t" in details else ()
    lead = str(line.seed or "") if "s" in details else ""
    return Entry(name, lead, figures, line.note, marked=line.goes_on, faded=line.out)


def _draw_boxes(
    sketch: Sketch,
    placed: Sequence[tuple[Box, Area]],
    size: float,
    head: Ink | None,
    levels: Sequence[tuple[str, float]] = _DETAILS,
) -> None:
    """All with as much detail as leaves room for the names. With no ink for their heads they
    have no titles."""
    games = max(len(line.scores) for box, _ in placed for line in box.lines)

    def cards_with(details: str) -> tuple[list[Card], Columns]:
        cards = [
            Card(
                box.title if head else "", tuple(_entry(line, details, games) for line in box.lines)
            )
            for box, _ in placed
        ]
        return cards, columns_for(sketch, [e for card in cards for e in card.entries], size)

    for details, letters in levels:
        cards, columns = cards_with(details)
        room = columns.room_for_name(placed[0][1].width)
        entries = [entry for card in cards for entry in card.entries]
        widths = sorted(sketch.measure(e.name.text, True) for e in entries if e.name)
        needed = letters if letters != _WHOLE or not widths else 0.9 * widths[len(widths) * 3 // 4]
        if room >= size * needed and all(
            sketch.fits(entry.name, room, entry.marked) for entry in entries if entry.name
        ):
            break
    for card, (_, area) in zip(cards, placed):
        draw_card(sketch, area, card, columns, head_ink=head or "band")


def knockout_pages(content: Knockout, body: Area) -> list[Page]:
    return [partial(_draw_knockout, content.bracket.tiers, body)]


def _draw_knockout(tiers: Sequence[Tier], body: Area, sketch: Sketch) -> None:
    places = _places(tiers, body)
    for before, tier, sources, targets in zip(tiers, tiers[1:], places, places[1:]):
        by_number = {box.number: area for box, area in zip(before.boxes, sources)}
        for box, target in zip(tier.boxes, targets):
            for number in box.fed_by:
                _join(sketch, by_number[number], target)
    for tier, areas in zip(tiers, places):
        size = max(min(size_for(areas[0].height / _LINES), areas[0].width // 22), SMALLEST)
        head: Ink = "gold" if tier is tiers[-1] else "band"
        _draw_boxes(sketch, list(zip(tier.boxes, areas)), size, head)


def _places(tiers: Sequence[Tier], body: Area) -> list[list[Area]]:
    """The early rounds lie left and right. Each semi-final is fed from both sides, so the two
    stand above and below the final, in the middle; that saves two columns."""
    if len(tiers) == 1:
        return [[body.centred(1600, 680)]]
    if len(tiers) == 2:
        left, right = body.band(0, body.height * 0.46).columns(2, body.width / 30)
        final = body.band(body.height * 0.54, body.height * 0.46).centred(left.width, body.height)
        return [[left, right], [final]]
    sides = len(tiers) - 2
    gutter = body.width / 56
    # A round with no scores yet needs less room.
    weights = [
        1.45 if any(line.total for box in tier.boxes for line in box.lines) else 1.0
        for tier in tiers[: sides + 1]
    ]
    weights[0] = max(weights[0], 1.3)
    unit = (body.width - 2 * sides * gutter) / (2 * sum(weights) - weights[-1])
    places, inner = [], body
    for tier, weight in zip(tiers[:sides], weights):
        width, down = unit * weight, len(tier.boxes) // 2
        halves = [inner._replace(width=width), inner.between(inner.right - width, inner.right)]
        tallest = 330 if sides == 1 else 240
        cells = [cell for half in halves for cell in half.rows(down, _GAP)]
        places.append([cell.centred(width, tallest) for cell in cells])
        inner = inner.inset(width + gutter)
    above, final, below = inner.rows(3, 3 * _GAP)
    return [*places, [above, below], [final]]


def _join(sketch: Sketch, source: Area, target: Area) -> None:
    if source.x < target.right and target.x < source.right:
        downwards = source.middle < target.middle
        start, end = (source.bottom, target.y) if downwards else (source.y, target.bottom)
        bend = (start + end) / 2
        x, to = source.centre, target.centre
        sketch.wire((x, start), (x, bend), (to, bend), (to, end))
    else:
        start, end = (source.right, target.x) if source.x < target.x else (source.x, target.right)
        bend = (start + end) / 2
        y, to = source.middle, target.middle
        sketch.wire((start, y), (bend, y), (bend, to), (end, to))


def group_pages(content: Groups, body: Area) -> list[Page]:
    """Each across the whole wall, so that names stay whole."""
    brackets = content.brackets
    rows = max(lay_out(bracket, 1, 1, 0).height for bracket in brackets)
    cells = body.rows(min(len(brackets), max(int(_GROUP_ROWS // rows), 1), 4), 2 * _GAP)
    return [
        partial(_draw_groups, brackets[start : start + len(cells)], cells)
        for start in range(0, len(brackets), len(cells))
    ]


def _draw_groups(brackets: Sequence[Bracket], cells: list[Area], sketch: Sketch) -> None:
    boxes: list[tuple[Box, Area]] = []
    for bracket, cell in zip(brackets, cells):
        tiers, rows = bracket.tiers, lay_out(bracket, 1, 1, 0).height
        pitch = min((cell.height - _GROUP_TITLE + _BOX_GAP) / rows, _TALLEST_PITCH)
        gap = max(pitch / 5, _BOX_GAP)
        width = min((cell.width - 3 * gap * (len(tiers) - 1)) / len(tiers), _WIDEST_BOX)
        layout = lay_out(bracket, width, pitch - gap, gap)
        titles, tree = cell.centred(layout.width, layout.height + _GROUP_TITLE).cut_top(
            _GROUP_TITLE
        )
        tree = tree.band(-gap / 2, tree.height)
        for link in layout.links:
            sketch.wire(*((tree.x + x, tree.y + y) for x, y in link.points))
        for at, tier in enumerate(tiers):
            room = titles._replace(x=titles.x + at * (width + 3 * gap), width=width)
            if not at:
                taken = sketch.write(bracket.title, room, 32, "accent", bold=True)
                room = room.between(taken.right + 16, room.right + 2 * gap)
            if sketch.measure(tier.title, False) * SMALLEST <= room.width:
                sketch.write(tier.title, room, SMALLEST, "muted")
        placed = [(box, Area(tree.x + x, tree.y + y, w, h)) for box, x, y, w, h in layout.boxes]
        for box, area in placed:
            if box.aside:
                sketch.write(box.title, area.band(-40, 38), SMALLEST, "muted")
        boxes += placed
    size = max(min(size_for(boxes[0][1].height / 2), boxes[0][1].width // 17), SMALLEST)
    _draw_boxes(sketch, boxes, size, None, _MATCH_DETAILS)
