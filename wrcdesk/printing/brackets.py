"""Brackets as vector drawings: on one page, several small ones to a page, or as a poster."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.core.i18n import tr
from wrcdesk.printing.pages import Frame, Page, in_batches
from wrcdesk.printing.pen import BLACK, GREY, RIGHT, RULE, TINT, Area, Pen
from wrcdesk.printing.typesetting import width_of
from wrcdesk.sheets.bracket import Bracket, Line, Placed, lay_out
from wrcdesk.sheets.documents import Drawing

_LINE, _HEAD, _GAP, _TITLES, _NAME_ROOM, _SMALL = 19, 15, 8, 22, 104, 7.5
_LARGEST_SCALE = 1.5


def bracket_pages(frame: Frame, drawings: Sequence[Drawing]) -> list[Page]:
    lines = [
        line
        for drawing in drawings
        for stage in drawing.bracket.stages
        for box in stage.boxes
        for line in box.lines
    ]
    columns = _Columns(lines)
    trees = [_Tree(drawing.bracket, columns) for drawing in drawings]
    widest = max(tree.extent.width for tree in trees)
    tallest = max(tree.extent.height for tree in trees)
    body = frame.body()
    to_a_page = int(body.height // ((tallest + _TITLES) * body.width / widest * 0.9))
    if drawings[0].poster and to_a_page < 2:
        return [page for tree in trees for page in _poster_pages(frame, tree)]
    if drawings[0].poster or to_a_page < 2 or len(trees) == 1:
        landscape = _scale(trees[0].extent, frame.body(True)) > _scale(trees[0].extent, body) * 1.1
        return [Page(partial(_draw_page, frame, [t], 1, landscape), landscape) for t in trees]
    return [
        Page(partial(_draw_page, frame, batch, to_a_page, False))
        for batch in in_batches(trees, to_a_page)
    ]


def _scale(part: Area, room: Area) -> float:
    return min(room.width / part.width, room.height / part.height)


def _draw_page(
    frame: Frame, trees: Sequence["_Tree"], to_a_page: int, landscape: bool, pen: Pen
) -> None:
    frame.draw_heading(pen, landscape)
    for tree, cell in zip(trees, frame.body(landscape).grid(1, to_a_page)):
        if tree.bracket.title != frame.subtitle:
            title, cell = cell.cut_top(_TITLES)
            pen.write(tree.bracket.title, title, 15, bold=True)
        scale = min(_scale(tree.extent, cell), _LARGEST_SCALE)
        with pen.magnified(tree.extent, scale, cell.x, cell.y):
            tree.draw(pen, tree.extent)


def _poster_pages(frame: Frame, tree: "_Tree") -> list[Page]:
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
            pen.write(note, frame.inside(landscape).cut_top(14)[0], 8, grey=GREY)
        seam_x, seam_y = body.right if is_left else body.x, body.bottom if is_top else body.y
        pen.line((seam_x, body.y), (seam_x, body.bottom), weight=0.3, grey=RULE, dashed=True)
        pen.line((body.x, seam_y), (body.right, seam_y), weight=0.3, grey=RULE, dashed=True)
        with pen.magnified(tile, scale, x, y):
            tree.draw(pen, tile)

    return [Page(partial(draw, at), landscape) for at in range(len(tiles))]


class _Columns:
    """The widths of what stands beside a name, the same in every box."""

    def __init__(self, lines: Sequence[Line]) -> None:
        def widest(texts: list[str], size: float) -> float:
            width = max((width_of(text, True) for text in texts), default=0)
            return width and width * size + 4

        self.seed = widest([str(line.seed or "") for line in lines], _SMALL)
        self.note = widest([line.note for line in lines if line.name], _SMALL)
        self.score = widest([score for line in lines for score in line.scores], _SMALL)
        self.total = max(widest([line.total for line in lines], 9.5), 14)
        scores = max((len(line.scores) for line in lines), default=0)
        self.width = 34 + self.seed + _NAME_ROOM + self.note + scores * self.score + self.total


class _Tree:
    def __init__(self, bracket: Bracket, columns: _Columns) -> None:
        self.bracket, self._columns = bracket, columns
        rows = max(len(box.lines) for stage in bracket.stages for box in stage.boxes)
        self._layout = lay_out(bracket, columns.width, _HEAD + rows * _LINE, _GAP)
        self._lefts = sorted({placed.x for placed in self._layout.boxes})
        self.extent = Area(-1, -_TITLES, self._layout.width + 2, self._layout.height + _TITLES)

    def quarters(self) -> list[Area]:
        rows = [row for placed in self._layout.boxes for row in _rows(placed)]
        seams = [
            y
            for y in {row.bottom for row in rows}
            if not any(row.y + 0.01 < y < row.bottom - 0.01 for row in rows)
        ]
        y = min(seams, key=lambda y: abs(y - self.extent.y - self.extent.height / 2))
        x = self._lefts[len(self._lefts) // 2] - _GAP
        halves = self.extent.cut_top(y - self.extent.y)
        return [tile for half in halves for tile in half.cut_left(x - self.extent.x)]

    def draw(self, pen: Pen, visible: Area) -> None:
        def shows(area: Area) -> bool:
            x, y = area.x + area.width / 2, area.y + area.height / 2
            return visible.x < x < visible.right and visible.y < y < visible.bottom

        for link in self._layout.links:
            pen.line(*link.points, weight=0.8)
        for stage, x in zip(self.bracket.stages, self._lefts):
            if shows(title := Area(x, -_TITLES, self._columns.width, _TITLES)):
                pen.write(stage.title, title, 11, bold=True, grey=GREY)
        for placed in self._layout.boxes:
            head, *rows = _rows(placed)
            if shows(head):
                pen.fill(head, TINT)
                pen.write(placed.box.title, head.inset(5), 8.5, bold=True)
            for line, row in zip(placed.box.lines, rows):
                if shows(row):
                    pen.underline(row, 0.3, RULE)
                    self._draw_line(line, row, pen)
            pen.frame(Area(*placed[1:]), 0.8)

    def _draw_line(self, line: Line, row: Area, pen: Pen) -> None:
        if line.name is None:
            pen.write(line.note, row.inset(5), 8.5, grey=GREY)
            return
        if line.goes_on:
            pen.fill(row.cut_left(3)[0], BLACK)
        columns, grey = self._columns, GREY if line.out else BLACK
        seed, rest = row.inset(3, 0.5).cut_left(columns.seed)
        pen.write(str(line.seed or ""), seed, _SMALL, align=RIGHT, grey=GREY)
        total, rest = rest.cut_left(4)[1].cut_right(columns.total)
        pen.write(line.total, total, 9.5, line.goes_on, RIGHT, grey)
        for text, width in (
            *((score, columns.score) for score in reversed(line.scores)),
            (line.note, columns.note),
            (line.name.country, 23),
        ):
            cell, rest = rest.cut_right(width)
            pen.write(text, cell.cut_left(2)[1], _SMALL, align=RIGHT, grey=GREY)
        name = line.name
        pen.write(name.with_latin, rest, 9.5, line.goes_on, grey=grey, country=name.country)


def _rows(placed: Placed) -> list[Area]:
    """The title's, then each line's."""
    head, rest = Area(*placed[1:]).cut_top(_HEAD)
    return [head, *rest.grid(1, round(rest.height / _LINE))]
