"""Result slips for one game each, four to a page. A result is ticked beside a name, never
written as a score, so it cannot come out the wrong way round."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.content.area import Area
from wrcdesk.content.slips import SLIPS_TO_A_PAGE, Side, Slip
from wrcdesk.core.text import dotted
from wrcdesk.paper.pages import Page, PageFrame, in_batches
from wrcdesk.paper.pen import BLACK, CENTRE, GREY, RIGHT, RULE, TINT, WHITE, Pen
from wrcdesk.paper.phones import beside_the_key, key_in_words

_BETWEEN, _BADGE, _TICKS, _SIGNATURE, _BOX = 20, 58, 54, 128, 14


def slip_pages(frame: PageFrame, slips: Sequence[Slip]) -> list[Page]:
    return [Page(partial(_draw_page, frame, each)) for each in in_batches(slips, SLIPS_TO_A_PAGE)]


def cut_into_slips(frame: PageFrame, count: int, between: float, pen: Pen) -> list[Area]:
    """Draws the lines to cut along, and returns each slip's room."""
    cells = frame.inside().inset(1, 1 - between / 2).rows(SLIPS_TO_A_PAGE)
    for cell in cells[: min(count, SLIPS_TO_A_PAGE - 1)]:
        pen.underline(cell, ink=RULE, dashed=True)
    return [cell.inset(0, between / 2) for cell in cells]


def _draw_page(frame: PageFrame, slips: Sequence[Slip], pen: Pen) -> None:
    for slip, area in zip(slips, cut_into_slips(frame, len(slips), _BETWEEN, pen)):
        head, rest = area.cut_top(42)
        foot, grid = beside_the_key(frame.edition, slip.identity, rest, pen).cut_bottom(25)
        _draw_heading(frame, slip, head, pen)
        _draw_grid(slip, grid, pen)
        arbiter, about = foot.cut_right(_SIGNATURE + 3 * _TICKS)
        pen.frame(arbiter, 1.2)
        pen.write(slip.words.arbiter, arbiter.inset(4, 2).cut_top(9)[0], 7, ink=GREY)
        below, above = about.cut_right(6)[1].cut_bottom(8)
        pen.write_both(slip.note, above, 8)
        pen.write(frame.stamp, below, 6.5, ink=GREY)


def _draw_heading(frame: PageFrame, slip: Slip, area: Area, pen: Pen) -> None:
    badge, rest = area.cut_left(_BADGE)
    pen.frame(badge, 1.2)
    word, number = badge.inset(3, 2).cut_top(10)
    pen.write(slip.words.board, word, 8, align=CENTRE, ink=GREY)
    pen.write(slip.board, number, 23, bold=True, align=CENTRE)
    event, rest = pen.logo(rest.cut_left(10)[1].cut_bottom(3)[1]).cut_top(11)
    game, caption = rest.cut_top(17)
    pen.write(dotted(frame.event, frame.title), event, 8, bold=True, ink=GREY)
    pen.write(slip.game, game, 13.5, bold=True)
    if words := key_in_words(frame.edition, slip.identity):
        key, caption = caption.cut_right(_SIGNATURE)
        pen.write(words, key, 9, align=RIGHT)
    pen.write(slip.caption, caption, 9)


def _draw_grid(slip: Slip, area: Area, pen: Pen) -> None:
    signatures, rest = area.cut_right(_SIGNATURE)
    ticks, players = rest.cut_right(3 * _TICKS)
    won, drawn, absent = ticks.columns(3)
    head, body = area.cut_top(19 if any(" / " in each for each in slip.words.columns) else 13)
    pen.fill(head, TINT)
    for title, cell in zip(slip.words.columns, (won, drawn, absent, signatures)):
        pen.write_both(title, head.between(cell.x, cell.right).inset(2), 7.5, True, CENTRE)
        pen.line((cell.x, cell.y), (cell.x, cell.bottom))
    _draw_box(body.between(drawn.x, drawn.right), slip.draw, pen)
    for at, (side, row) in enumerate(zip(slip.sides, body.rows(2))):
        for left, right in ((row.x, drawn.x), (drawn.right, row.right)) if at else ():
            pen.line((left, row.y), (right, row.y))
        _draw_player(side, bool(at), row.between(players.x, players.right), pen)
        _draw_box(row.between(won.x, won.right), side.won, pen)
        _draw_box(row.between(absent.x, absent.right), side.absent, pen)
        if side.elsewhere:
            cell = row.between(signatures.x, signatures.right)
            pen.fill(cell.inset(0.5, 0.5), TINT)
            pen.write_both(side.elsewhere, cell.inset(5), 8.5, False, CENTRE, GREY)
    pen.frame(area, 1.2)


def _draw_player(side: Side, is_black: bool, area: Area, pen: Pen) -> None:
    colour, who = area.cut_left(_BADGE)
    chip = colour.inset(5).centred(_BADGE, 20)
    pen.fill(chip, BLACK if is_black else WHITE)
    pen.frame(chip, 0.8)
    pen.write_both(side.colour, chip.inset(2), 10, True, CENTRE, WHITE if is_black else BLACK)
    if side.name:
        about, name = who.cut_right(4)[1].inset(0, 3).cut_bottom(11)
        pen.name(side.name, name, 13)
        pen.write(side.detail, about, 8, ink=GREY)


def _draw_box(cell: Area, result: str, pen: Pen) -> None:
    """Beside the box stands what the desk types for it."""
    box, words = cell.inset(6).cut_left(_BOX)
    pen.frame(box.centred(_BOX, _BOX), 1)
    pen.write(result, words.cut_left(3)[1], 8.5, align=RIGHT, ink=GREY)
