"""Brackets as vector drawings: on one page, several small ones to a page, or as a poster."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from wrcdesk.content.area import Area
from wrcdesk.content.bracket import BoxLine, Bracket, Placed, lay_out
from wrcdesk.content.documents import Drawing
from wrcdesk.core.i18n import tr
from wrcdesk.paper.pages import Page, PageFrame, in_batches
from wrcdesk.paper.pen import BLACK, GREY, RIGHT, RULE, TINT, Pen
from wrcdesk.paper.table_bracket import draw_long_knockout, is_long_knockout
from wrcdesk.paper.typesetting import width_of

_LINE, _HEAD, _GAP, _TITLES, _SMALL = 22, 13, 6, 20, 7
_ROOMY_LINE = 25
"""For boxes of two lines, which leave height to spare."""
_CLOSE_LINE, _CLOSE_HEAD, _MOST_ROOMY_BOXES = 16, 11, 8
"""For a tree of more pairs than that, which then has one line of text for each player."""
_ACROSS, _WIDEST_BOX = 660, 170
"""Four columns then have the shape of an upright page."""
_LARGEST_SCALE = 2.4


def bracket_pages(frame: PageFrame, drawings: Sequence[Drawing]) -> list[Page]:
    if len(drawings) == 1 and not drawings[0].poster and is_long_knockout(drawings[0].bracket):
        return [Page(partial(draw_long_knockout, frame, drawings[0].bracket))]
    trees = [_Tree(drawing.bracket) for drawing in drawings]
    widest = max(tree.extent.width for tree in trees)
    tallest = max(tree.extent.height for tree in trees)
    body = frame.body()
    to_a_page = max(int(body.height // ((tallest + _TITLES) * body.width / widest)), 1)
    poster = drawings[0].poster
    if poster and to_a_page < 2 and len(trees[0].bracket.tiers) > 2:
        return [page for tree in trees for page in _poster_pages(frame, tree)]
    if poster or len(trees) == 1:
        to_a_page = 1
    upright, on_its_side = (_scale(trees[0].extent, frame.body(side)) for side in (False, True))
    landscape = to_a_page == 1 and on_its_side > upright * 1.1
    return [
        Page(partial(_draw_page, frame, batch, to_a_page, landscape), landscape)
        for batch in in_batches(trees, to_a_page)
    ]


def _scale(part: Area, room: Area) -> float:
    return min(room.width / part.width, room.height / part.height)


def _draw_page(
    frame: PageFrame, trees: Sequence["_Tree"], to_a_page: int, landscape: bool, pen: Pen
) -> None:
    frame.draw_heading(pen, landscape)
    for tree, cell in zip(trees, frame.body(landscape).grid(1, to_a_page)):
        if tree.bracket.title != frame.subtitle:
            title, cell = cell.cut_top(_TITLES)
            pen.write(tree.bracket.title, title, 15, bold=True)
        scale = min(_scale(tree.extent, cell), _LARGEST_SCALE)
        with pen.magnified(tree.extent, scale, cell.x, cell.y):
            tree.draw(pen, tree.extent)


def _poster_pages(frame: PageFrame, tree: "_Tree") -> list[Page]:
    """Four pages, two by two, which meet between the lines of text."""
    tiles = tree.quarters()
    scales = {
        landscape: min(_scale(tile, frame.body(landscape)) for tile in tiles)
        for landscape in (False, True)
    }
    landscape = scales[True] > scales[False]
    scale, body = scales[landscape], frame.body(landscape)

    def draw(at: int, pen: Pen) -> None:
        tile, is_left, is_top = tiles[at], at % 2 == 0, at < 2
        x = body.right - tile.width * scale if is_left else body.x
        y = body.bottom - tile.height * scale if is_top else body.y
        if is_top and is_left:
            frame.draw_heading(pen, landscape)
        elif not is_top:
            note = tr("Trim along the dashed lines, and join the four pages two by two.")
            pen.write(note, frame.inside(landscape).cut_top(14)[0], 8, ink=GREY)
        seam_x, seam_y = body.right if is_left else body.x, body.bottom if is_top else body.y
        pen.line((seam_x, body.y), (seam_x, body.bottom), weight=0.3, ink=RULE, dashed=True)
        pen.line((body.x, seam_y), (body.right, seam_y), weight=0.3, ink=RULE, dashed=True)
        with pen.magnified(tile, scale, x, y):
            tree.draw(pen, tile)

    return [Page(partial(draw, at), landscape) for at in range(len(tiles))]


class _Tree:
    def __init__(self, bracket: Bracket) -> None:
        self.bracket = bracket
        rows = max(len(box.lines) for tier in bracket.tiers for box in tier.boxes)
        self._box_width = min(_ACROSS / len(bracket.tiers) - 2 * _GAP, _WIDEST_BOX)
        line = _ROOMY_LINE if rows <= 2 else _LINE
        self._close = rows <= 2 and len(bracket.tiers[0].boxes) > _MOST_ROOMY_BOXES
        self._head, line = (_CLOSE_HEAD, _CLOSE_LINE) if self._close else (_HEAD, line)
        self._line = line
        self._layout = lay_out(bracket, self._box_width, self._head + rows * line, _GAP)
        self._lefts = sorted({placed.x for placed in self._layout.boxes})
        self.extent = Area(-1, -_TITLES, self._layout.width + 2, self._layout.height + _TITLES)

    def quarters(self) -> list[Area]:
        """Also nudges any box on the middle seam, so that the seam runs between its lines."""
        seam = self._layout.height / 2
        for at, placed in enumerate(self._layout.boxes):
            if placed.y < seam < placed.y + placed.height:
                nudge = min((seam - row.bottom for row in self._rows(placed)), key=abs)
                self._layout.boxes[at] = placed._replace(y=placed.y + nudge)
        left = self._lefts[len(self._lefts) // 2] - _GAP - self.extent.x
        halves = self.extent.cut_top(seam - self.extent.y)
        return [tile for half in halves for tile in half.cut_left(left)]

    def _rows(self, placed: Placed) -> list[Area]:
        """The title's, then each line's."""
        head, rest = Area(*placed.rect).cut_top(self._head)
        return [head, *rest.grid(1, round(rest.height / self._line))]

    def draw(self, pen: Pen, visible: Area) -> None:
        def shows(area: Area) -> bool:
            x, y = area.x + area.width / 2, area.y + area.height / 2
            return visible.x < x < visible.right and visible.y < y < visible.bottom

        for link in self._layout.links:
            _trace(link.points, visible, pen)
        for tier, x in zip(self.bracket.tiers, self._lefts):
            if shows(title := Area(x, -_TITLES, self._box_width, _TITLES)):
                pen.write(tier.title, title, 11, bold=True, ink=GREY)
        for placed in self._layout.boxes:
            head, *rows = self._rows(placed)
            if shows(head):
                pen.fill(head, TINT)
                pen.write(placed.box.title, head.inset(5), 8.5, bold=True)
            for line, row in zip(placed.box.lines, rows):
                if shows(row):
                    pen.underline(row, 0.3, RULE)
                    (_draw_close_line if self._close else _draw_line)(line, row, pen)
            left, top, right, bottom = placed.x, placed.y, head.right, placed.y + placed.height
            outline = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
            _trace(outline, visible, pen)


def _trace(points: Sequence[tuple[float, float]], visible: Area, pen: Pen) -> None:
    """Level and upright lines, as far as they are on this page."""
    for start, end in pairwise(points):
        (left, right), (top, bottom) = map(sorted, zip(start, end))
        left, right = max(left, visible.x), min(right, visible.right)
        top, bottom = max(top, visible.y), min(bottom, visible.bottom)
        if left <= right and top <= bottom:
            pen.line((left, top), (right, bottom), weight=0.8)


def _draw_line(line: BoxLine, row: Area, pen: Pen) -> None:
    """The name and total, over the seed, country, rating and single scores."""
    if (name := line.name) is None:
        pen.write(line.note, row.inset(6), 8.5, ink=GREY)
        return
    if line.goes_on:
        pen.fill(row.cut_left(3)[0], BLACK)
    ink, scores = GREY if line.out else BLACK, "  ".join(filter(None, line.scores))
    upper, lower = row.inset(6, 0.5 + (row.height - _LINE) / 2).cut_top(12.5)
    total, who = upper.cut_right(width_of(line.total, True) * 10 + 3)
    pen.write(name.text, who, 10, line.goes_on, ink=ink, country=name.country)
    pen.write(line.total, total, 10, line.goes_on, RIGHT, ink)
    games, about = lower.cut_right(min(width_of(scores) * _SMALL + 3, lower.width / 2))
    latin = name.latin if name.latin != name.text else ""
    details = (latin, line.seed and f"#{line.seed}", name.country, line.note)
    if line.remark:
        details = (latin, None, "", line.remark)
    pen.write(" · ".join(str(detail) for detail in details if detail), about, _SMALL, ink=GREY)
    pen.write(scores, games, _SMALL, align=RIGHT, ink=GREY)


def _draw_close_line(line: BoxLine, row: Area, pen: Pen) -> None:
    if (name := line.name) is None:
        pen.write(line.note, row.inset(6), 8.5, ink=GREY)
        return
    if line.goes_on:
        pen.fill(row.cut_left(2.5)[0], BLACK)
    ink, (seed, rest) = GREY if line.out else BLACK, row.inset(4, 0.5).cut_left(19)
    total, who = rest.cut_right(width_of(line.total, True) * 10 + 2)
    fitting = (form for form in name.forms if width_of(form, line.goes_on) * 8.5 <= who.width)
    pen.write(f"#{line.seed}" if line.seed else "", seed.cut_right(2)[1], _SMALL, ink=GREY)
    text = next(fitting, name.short_form)
    pen.write(text, who, 10, line.goes_on, ink=ink, country=name.country)
    pen.write(line.total, total, 10, line.goes_on, RIGHT, ink)
