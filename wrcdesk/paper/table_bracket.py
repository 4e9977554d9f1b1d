"""A long knockout of tables, set to fill its page.

Shrunk to fit, its first round would be tiny and the later ones mostly empty paper. So the final
stands between the two tables that feed it, and each column's boxes take the room that they have.
"""

from collections.abc import Sequence
from itertools import pairwise

from wrcdesk.content.area import Area
from wrcdesk.content.bracket import Box, BoxLine, Bracket
from wrcdesk.content.table import Name
from wrcdesk.core.text import dotted
from wrcdesk.paper.pages import PageFrame
from wrcdesk.paper.pen import BLACK, GREY, RIGHT, RULE, TINT, Pen
from wrcdesk.paper.typesetting import width_of

_GUTTER, _TITLES, _GAP, _HEAD, _TALLEST_BOX = 14, 18, 5, 13, 176
_WIDE_COLUMN = 0.46
"""Of the page, for a first round that has only one line of text for each player."""
_THREE_LINES = 30


def is_long_knockout(bracket: Bracket) -> bool:
    counts = [len(tier.boxes) for tier in bracket.tiers]
    return counts in ([4, 2, 1], [8, 4, 2, 1]) and len(bracket.tiers[0].boxes[0].lines) > 2


def draw_long_knockout(frame: PageFrame, bracket: Bracket, pen: Pen) -> None:
    frame.draw_heading(pen)
    *early, semis, last = bracket.tiers
    (upper, lower), (final,) = semis.boxes, last.boxes
    stacks = [*(tier.boxes for tier in early), (upper, final, lower)]
    earlier: dict[int, Area] = {}
    for tier, boxes, column in zip(bracket.tiers, stacks, _columns(frame.body(), len(stacks))):
        title, column = column.cut_top(_TITLES)
        pen.write(tier.title, title, 12, bold=True, ink=GREY)
        cells = column.rows(len(boxes), _GAP)
        areas = [cell.centred(cell.width, _TALLEST_BOX) for cell in cells]
        for box, area in zip(boxes, areas):
            _draw_box(box, area, box is final, pen)
            for source in (earlier[n] for n in box.fed_by if n in earlier and box is not final):
                bend = area.x - _GUTTER / 2
                start, end = (source.right, source.middle), (area.x, area.middle)
                pen.line(start, (bend, source.middle), (bend, area.middle), end, weight=0.8)
        earlier = {box.number: area for box, area in zip(boxes, areas)}
    for above, below in pairwise(areas):
        pen.line((above.centre, above.bottom), (below.centre, below.y), weight=0.8)


def _columns(body: Area, count: int) -> Sequence[Area]:
    if count == 2:
        return body.columns(2, _GUTTER)
    first, rest = body.cut_left(body.width * _WIDE_COLUMN)
    return [first, *rest.cut_left(_GUTTER)[1].columns(2, _GUTTER)]


def _draw_box(box: Box, area: Area, is_final: bool, pen: Pen) -> None:
    head, rest = area.cut_top(max(_HEAD, area.height / 10))
    pen.fill(head, TINT)
    title, remarks = head.inset(5).cut_left(
        min(width_of(box.title, True) * 11 + 8, head.width - 10)
    )
    pen.write(box.title, title, 11, bold=True)
    is_close = rest.height / len(box.lines) < _THREE_LINES
    if is_close:
        said = (f"#{line.seed}: {line.remark}" for line in box.lines if line.remark)
        pen.write("; ".join(said), remarks, 8, align=RIGHT)
    for line, row in zip(box.lines, rest.rows(len(box.lines))):
        pen.underline(row, 0.3, RULE)
        if line.goes_on:
            pen.fill(row.cut_left(3)[0], BLACK)
        if line.name is None:
            pen.write(line.note, row.inset(6), 11, ink=GREY)
        elif is_close:
            _draw_in_one_line(line, line.name, row.inset(5, 0.5), pen)
        else:
            _draw_in_three_lines(line, line.name, row.inset(6, 1), pen)
    pen.frame(area, 1.8 if is_final else 0.8)


def _draw_in_one_line(line: BoxLine, name: Name, row: Area, pen: Pen) -> None:
    """The country gives way to the scores. A remark is in the box's head."""
    ink, about = GREY if line.out else BLACK, "  ".join(filter(None, line.scores)) or name.country
    seed, rest = row.cut_left(19)
    total, rest = rest.cut_right(width_of(line.starred_total, True) * 11 + 4)
    games, who = rest.cut_right(min(width_of(about) * 8 + 4, rest.width / 2))
    pen.write(f"#{line.seed}" if line.seed else "", seed.cut_right(2)[1], 8, ink=GREY)
    pen.write(name.with_latin, who, 12, line.goes_on, ink=ink, country=name.country)
    pen.write(about, games, 8, align=RIGHT, ink=GREY)
    pen.write(line.starred_total, total, 11, line.goes_on, RIGHT, ink)


def _draw_in_three_lines(line: BoxLine, name: Name, row: Area, pen: Pen) -> None:
    """The name, what there is to say of the player, and the scores."""
    ink, scores = GREY if line.out else BLACK, "  ".join(filter(None, line.scores))
    who, rest = row.cut_top(row.height * (0.42 if line.total else 0.6))
    about, figures = rest.cut_top(rest.height * (0.45 if line.total else 0.8))
    latin = name.latin if name.latin != name.text else ""
    details = [line.remark] if line.remark else [line.seed and f"#{line.seed}", name.country]
    pen.write(name.text, who, 13.5, line.goes_on, ink=ink, country=name.country)
    pen.write(dotted(latin, *details), about, 9, ink=GREY)
    total, games = figures.cut_right(width_of(line.total, True) * 12 + 3)
    pen.write(scores, games, 9, ink=GREY)
    pen.write(line.total, total.band(-2, total.height + 3), 12, line.goes_on, RIGHT, ink)
