"""Lists for the wall: as large as will fit, with headers repeated and no table split."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from wrcdesk.content.area import Area
from wrcdesk.content.documents import Listing
from wrcdesk.content.table import Cell, Name, shown
from wrcdesk.paper.pages import Page, PageFrame, draw_signing, in_batches, poured
from wrcdesk.paper.pen import BLACK, CENTRE, GREY, LEFT, RIGHT, RULE, TINT, Pen
from wrcdesk.paper.typesetting import LEADING, Block, fitted, width_of

_GUTTER, _NOTE, _SIGNING, _LEAD = 18, 16, 54, 22
# In units of the type's size:
_PADDING, _ROW, _HEADER, _HEADER_TYPE, _BLOCK_LABEL = 0.4, 1.66, 1.7, 0.76, 1.8
_ENOUGH = {"name": 11.5, "text": 7.0, "country": 3.0}
"""A column may be held to this, and its few longer cells then shrink or wrap."""
_NOTE_LINE = 12


class Setting(NamedTuple):
    size: float
    across: int = 1
    landscape: bool = False


class Group(NamedTuple):
    """Rows that stay together."""

    first_row: int
    label: str
    rows: list[list[Block]]
    heights: list[float]


def listing_pages(frame: PageFrame, listings: Sequence[Listing]) -> list[Page]:
    return [page for listing in listings for page in _List(frame, listing).pages()]


def _words(cell: Cell, kind: str) -> tuple[str, str]:
    """Text, and the country whose letter forms it takes."""
    return (cell.with_latin, cell.country) if isinstance(cell, Name) else (shown(cell, kind), "")


class _List:
    def __init__(self, frame: PageFrame, listing: Listing) -> None:
        self._frame, self._notes, self._table = frame, listing.note.splitlines(), listing.table
        self._notes_height = _NOTE + _NOTE_LINE * (len(self._notes) - 1) if self._notes else 0
        self._signer, self._lead = listing.signer, listing.lead
        columns, together = self._table.columns, self._table.together
        self._words = [
            [_words(cell, column.kind) for cell, column in zip(row, columns)]
            for row in self._table.rows
        ]
        self._labelled = together > 1 and all(
            len({row[0] for row in rows}) == 1 for rows in in_batches(self._words, together)
        )
        """The first column says once, and large, what a group's rows have in common."""
        self._bold = [column.key == listing.strong for column in columns]
        self._aligns = [LEFT if column.kind in _ENOUGH else RIGHT for column in columns]
        if self._labelled:
            self._bold[0], self._aligns[0] = True, CENTRE
        wanted, needed = zip(*map(self._measure, range(len(columns))))
        self._setting = self._choose(sum(wanted), sum(needed))
        self._widths = self._share(wanted, needed)

    def _measure(self, at: int) -> tuple[float, float]:
        """The width that a column would like, and the least that will do."""
        column, cells = self._table.columns[at], {row[at] for row in self._words}
        widest = max((width_of(text, self._bold[at], land) for text, land in cells), default=0)
        widest *= _BLOCK_LABEL if self._labelled and not at else 1
        title = width_of(str(column.title), True) * _HEADER_TYPE
        least = min(widest, _ENOUGH.get(column.kind, widest))
        return max(widest, title) + 2 * _PADDING, max(least, title) + 2 * _PADDING

    def _body(self, landscape: bool) -> Area:
        lead = _LEAD * len(self._lead) + 6 * bool(self._lead)
        body = self._frame.body(landscape).cut_top(lead)[1]
        return body.cut_bottom(_SIGNING * bool(self._signer))[1]

    def _column(self, setting: Setting, at: int = 0) -> Area:
        body = self._body(setting.landscape).cut_bottom(self._notes_height)[1]
        return body.inset(-_GUTTER / 2).grid(setting.across, 1)[at].inset(_GUTTER / 2)

    def _choose(self, wanted: float, needed: float) -> Setting:
        height = (len(self._words) + 2) * _ROW
        # What is signed is read in the hand, and is best on one page.
        sizes = (15, 12.5, 11, 10.2, 9.4, *((8.6, 8) if self._signer else ()))
        on_one_page = [
            setting
            for setting in map(Setting, sizes)
            if height * setting.size <= self._column(setting).height
        ]
        for setting in on_one_page:
            if setting.size >= 11 and wanted * setting.size <= self._column(setting).width:
                return setting
        in_two = [Setting(size, 2) for size in (11, 10.2, 9.4)]
        in_one = [Setting(size) for size in (11, 10, 9, 8.2)]
        for setting in on_one_page + in_two + in_one:
            if needed * setting.size <= self._column(setting).width:
                return setting
        return Setting(min(10, self._column(Setting(1, 1, True)).width / needed), 1, True)

    def _share(self, wanted: Sequence[float], needed: Sequence[float]) -> list[float]:
        """Spare room goes to the columns that were held in, then to all alike."""
        size = self._setting.size
        spare = self._column(self._setting).width / size - sum(needed)
        held_back = sum(wanted) - sum(needed)
        part = min(spare / held_back, 1) if held_back else 0
        widths = [least + (most - least) * part for most, least in zip(wanted, needed)]
        stretch = 1 + (spare - held_back * part) / sum(widths)
        return [width * stretch * size for width in widths]

    def _group(self, first: int) -> Group:
        size, words = self._setting.size, self._words[first : first + self._table.together]
        rooms = [width - 2 * _PADDING * size + 0.01 for width in self._widths]
        tallest = self._column(self._setting).height / (self._table.together + 2)
        rows = [
            [
                fitted(text, size, room, tallest, bold, country)
                for (text, country), room, bold in zip(row, rooms, self._bold)
            ]
            for row in words
        ]
        air = (_ROW - LEADING) * size
        heights = [max(size * _ROW, air + max(cell.height for cell in row)) for row in rows]
        return Group(first, words[0][0][0] if self._labelled else "", rows, heights)

    def pages(self) -> list[Page]:
        groups = map(self._group, range(0, len(self._words), self._table.together))
        room = self._column(self._setting).height - _HEADER * self._setting.size
        columns = poured(groups, lambda group: sum(group.heights), room)
        return [
            Page(partial(self._draw_page, batch), self._setting.landscape)
            for batch in in_batches(columns, self._setting.across)
        ]

    def _draw_page(self, columns: Sequence[list[Group]], pen: Pen) -> None:
        size, landscape = self._setting.size, self._setting.landscape
        self._frame.draw_heading(pen, landscape)
        for at, line in enumerate(self._lead):
            area = self._frame.body(landscape).band(_LEAD * at, _LEAD)
            pen.write(line, area, 13 if at else 16, bold=not at)
        for at, note in enumerate(reversed(self._notes)):
            rest = self._body(landscape).cut_bottom(_NOTE_LINE * at)[1]
            pen.write(note, rest.cut_bottom(_NOTE - 4)[0], 9)
        if self._signer:
            draw_signing(self._signer, self._frame.body(landscape).cut_bottom(46)[0], pen)
        for at, groups in enumerate(columns):
            header, rest = self._column(self._setting, at).cut_top(_HEADER * size)
            for column, cell, align in zip(self._table.columns, self._cells(header), self._aligns):
                pen.write(str(column.title), cell, size * _HEADER_TYPE, True, align, GREY)
            rules = [(header, 0.8, BLACK)]
            for group in groups:
                area, rest = rest.cut_top(sum(group.heights))
                self._draw_group(group, area, pen)
                if group.first_row + len(group.rows) == self._table.cut_after:
                    rules.append((area, 2.4, BLACK))
                elif group.first_row + len(group.rows) in self._table.bands_after:
                    rules.append((area, 1.0, BLACK))
                elif self._table.together > 1:
                    rules.append((area, 0.5, RULE))
            for area, weight, ink in rules:
                pen.underline(area, weight, ink)

    def _cells(self, row: Area) -> list[Area]:
        padding, x, cells = _PADDING * self._setting.size, row.x, []
        for width in self._widths:
            cells.append(Area(x + padding, row.y, width - 2 * padding + 0.01, row.height))
            x += width
        return cells

    def _draw_group(self, group: Group, area: Area, pen: Pen) -> None:
        if group.first_row // self._table.together % 2:
            pen.fill(area, TINT)
        pen.write(
            group.label, self._cells(area)[0], self._setting.size * _BLOCK_LABEL, True, CENTRE
        )
        for blocks, height in zip(group.rows, group.heights):
            row, area = area.cut_top(height)
            cells = list(zip(blocks, self._cells(row), self._aligns))
            for block, cell, align in cells[self._labelled :]:
                if block.lines and block.lines[0].width:
                    pen.block(block, cell, align)
