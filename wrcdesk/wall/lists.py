"""Long lists and grids of cards, cut into pages."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Literal

from wrcdesk.content.area import Area
from wrcdesk.content.wall import Card, Cards, Entry, Listing, Tiles
from wrcdesk.wall.rows import RADIUS, columns_for, draw_card, draw_entry, draw_headings, size_for
from wrcdesk.wall.slide import Arrow, Page, Panel, Sketch

_GAP = 24
_HEADING, _CUT = 42, 58
_MOST_TILES, _LARGEST_TILE = 128, 300
_FEW_ROWS, _MOST_ROWS, _ROWS_TO_SAVE_A_PAGE = 8, 16, 18
_TALLEST_LINE, _LOWEST_CARD_LINE = 96, 46
_NARROW, _WIDE, _WIDEST, _FIGURE = 410, 570, 1200, 50


def _across(body: Area, least_width: float) -> int:
    return int((body.width + _GAP) // (least_width + _GAP))


def listing_pages(listing: Listing, body: Area) -> list[Page]:
    count = len(listing.entries)
    least = _WIDE if listing.headings[1:] else _NARROW
    across = _across(body, least) if listing.by_name else 1 if listing.is_wide else 2
    per_page = across * _MOST_ROWS
    if count <= across * _ROWS_TO_SAVE_A_PAGE:
        per_page = count
    elif listing.by_name:
        per_page = ceil(count / ceil(count / per_page))
    on_first = min(count, per_page)
    across = min(across, max(ceil(on_first / _MOST_ROWS), 1 + (on_first > _FEW_ROWS)))
    down = ceil(on_first / across)
    if count <= across * down:
        listing = listing._replace(cut="")
    return [
        partial(_draw_listing, listing, body, across, down, start)
        for start in range(0, count, across * down)
    ]


def _draw_cut(listing: Listing, start: int, end: int, room: Area, sketch: Sketch) -> None:
    """With an arrow towards the line, where that is on another page."""
    width = min(sketch.measure(listing.cut, True) * 32 + 140, room.width)
    pill = room.centred(width, room.height)
    sketch.add(Panel(pill, "gold", pill.height / 2))
    sketch.write(listing.cut, pill.inset(60), 32, "on_accent", "centre", True)
    if not start < listing.cut_after <= end:
        for side in (pill.cut_left(80)[0], pill.cut_right(80)[0]):
            towards: Literal["up", "down"] = "up" if listing.cut_after <= start else "down"
            sketch.add(Arrow(side.centred(24, 20), towards, "on_accent"))


def _draw_listing(
    listing: Listing, body: Area, across: int, down: int, start: int, sketch: Sketch
) -> str | None:
    entries = listing.entries[start : start + across * down]
    if listing.cut:
        foot, body = body.cut_bottom(_CUT)
        _draw_cut(listing, start, start + len(entries), foot.band(10, _CUT - 14), sketch)
    heading = _HEADING * bool(listing.headings)
    height = min((body.height - heading) / down, _TALLEST_LINE)
    width = _WIDEST * across + (_FIGURE * len(listing.headings) if listing.is_wide else 0)
    areas = body.centred(width, heading + height * down).columns(across, _GAP)
    letters = 13 if listing.by_name else 18 + 3 * len(listing.headings) if listing.is_wide else 18
    size = min(size_for(height), areas[0].width // letters)
    columns = columns_for(sketch, entries, max(size, size_for(0)), listing.headings)
    for area, first in zip(areas, range(0, len(entries), down)):
        here = entries[first : first + down]
        draw_headings(sketch, area.band(0, heading), columns, listing.headings)
        sketch.add(Panel(area.band(heading, height * len(here)), "card", RADIUS))
        lines = [area.band(heading + height * at, height) for at in range(len(here))]
        for line in lines[1::2]:
            sketch.add(Panel(line, "band", RADIUS * (line is lines[-1])))
        for line, entry in zip(lines, here):
            draw_entry(sketch, line, entry, columns)
        for count in (*listing.bands_after, listing.cut_after):
            if 0 < (above := count - start - first) <= len(here):
                rule = lines[above - 1].band(height - 3, 6)
                sketch.add(Panel(rule, "gold" if count == listing.cut_after else "muted", 3))
    if listing.by_name and len(entries) < len(listing.entries):
        return "–".join(dict.fromkeys([_initial(entries[0]), _initial(entries[-1])]))
    return None


def _initial(entry: Entry) -> str:
    return entry.name.initial if entry.name else ""


def tile_pages(content: Tiles, body: Area) -> list[Page]:
    labels = content.labels
    return [
        partial(_draw_tiles, labels[start : start + _MOST_TILES], body)
        for start in range(0, len(labels), _MOST_TILES)
    ]


def _draw_tiles(labels: Sequence[str], body: Area, sketch: Sketch) -> None:
    """In whichever grid makes them largest."""

    def side(across: int) -> float:
        return min(body.width / across / 1.3, body.height / ceil(len(labels) / across))

    across = max(range(len(labels), 0, -1), key=lambda n: min(side(n), _LARGEST_TILE))
    height, down = min(side(across), _LARGEST_TILE), ceil(len(labels) / across)
    across = ceil(len(labels) / down)
    cells = body.centred(1.3 * height * across, height * down).grid(across, down)
    for label, cell in zip(labels, cells):
        tile = cell.inset(height / 20, height / 20)
        sketch.add(Panel(tile, "band", 2 * RADIUS))
        sketch.write(label, tile.inset(height / 12), height * 0.55, "gold", "centre", True)


def card_pages(content: Cards, body: Area) -> list[Page]:
    cards = content.cards
    lines = 1 + max(len(card.entries) for card in cards)
    has_figures = bool(content.headings) or any(entry.figures for entry in cards[0].entries)
    most_across = _across(body, _WIDE if has_figures else _NARROW)
    most_down = int((body.height + _GAP) // (lines * _LOWEST_CARD_LINE + _GAP))
    on_first = min(len(cards), most_across * most_down)

    def text_size(across: int) -> float:
        """Fewer cards are drawn larger, in whichever grid allows the largest text."""
        cell = body.columns(across, _GAP)[0].rows(ceil(on_first / across), _GAP)[0]
        return min(min(cell.height / lines, _TALLEST_LINE) * 0.62, cell.width / 14)

    grids = range(ceil(on_first / most_down), min(most_across, on_first) + 1)
    across = max(grids, key=text_size)
    down = ceil(on_first / across)
    grid = body.centred(_WIDEST * across, (lines * _TALLEST_LINE + _GAP) * down)
    cells = [cell for row in grid.rows(down, _GAP) for cell in row.columns(across, _GAP)]
    return [
        partial(_draw_cards, cards[start : start + len(cells)], content.headings, cells, lines)
        for start in range(0, len(cards), len(cells))
    ]


def _draw_cards(
    cards: Sequence[Card], headings: Sequence[str], cells: list[Area], lines: int, sketch: Sketch
) -> None:
    height = cells[0].height / lines
    size = max(min(size_for(height), cells[0].width // (20 if headings else 13)), size_for(0))
    for card, cell in zip(cards, cells):
        columns = columns_for(sketch, card.entries, size, headings)
        draw_card(sketch, cell.band(0, height * (1 + len(card.entries))), card, columns, headings)
