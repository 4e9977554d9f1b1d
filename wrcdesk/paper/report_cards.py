"""A report card for each player: their figures, their rank round by round, and every game."""

from collections.abc import Iterator, Sequence
from functools import partial

from wrcdesk.content.area import Area
from wrcdesk.content.records import PlayerRecord, RankChart, Step
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import dotted
from wrcdesk.paper.flags import draw_flag
from wrcdesk.paper.ornaments import DARK_GOLD, DEEP, GOLD, MIST, MUTED, PALE, TEAL, TEXT, rosette
from wrcdesk.paper.pages import MARGIN, Page, PageFrame, in_batches
from wrcdesk.paper.pen import BLACK, CENTRE, RIGHT, WHITE, Pen

_BAND, _PERSON, _FIGURES, _CHART, _STAMP = 40, 104, 50, 150, 14
_TIGHTEST_ROW, _ROOMIEST_ROW = 16, 30


def report_card_pages(frame: PageFrame, records: Sequence[PlayerRecord]) -> list[Page]:
    return [page for record in records for page in _pages(frame, record)]


def _inside(frame: PageFrame) -> Area:
    return Area(0, 0, *frame.size()).inset(MARGIN, MARGIN)


def _summary_height(record: PlayerRecord) -> float:
    charted = len(record.chart.ranks) > 1
    return _FIGURES * bool(record.figures) + _CHART * charted + 6


def _pages(frame: PageFrame, record: PlayerRecord) -> Iterator[Page]:
    room = _inside(frame).height - _BAND - _PERSON - _STAMP
    first = int((room - _summary_height(record)) // _TIGHTEST_ROW)
    yield Page(partial(_draw, frame, record, record.steps[:first], True), plain=True)
    for steps in in_batches(record.steps[first:], int(room // _TIGHTEST_ROW)):
        yield Page(partial(_draw, frame, record, steps, False), plain=True)


def _draw(
    frame: PageFrame, record: PlayerRecord, steps: Sequence[Step], is_first: bool, pen: Pen
) -> None:
    band, rest = _inside(frame).cut_top(_BAND)
    pen.fill(band, DEEP)
    pen.fill(rest.band(0, 2.5), GOLD)
    title, event = band.inset(12, 3).cut_right(110)
    pen.write(frame.event, event, 15, True, ink=WHITE)
    pen.write(tr("Report card"), title, 11, True, RIGHT, GOLD)
    stamp, rest = rest.cut_bottom(_STAMP)
    pen.write(frame.stamp, stamp.cut_top(4)[1], 7, align=RIGHT, ink=MUTED)
    person, rest = rest.cut_top(_PERSON)
    _draw_person(record, person.inset(0, 12), pen)
    if is_first:
        summary, rest = rest.cut_top(_summary_height(record))
        _draw_summary(record, summary, pen)
    height = min(rest.height / max(len(steps), 1), _ROOMIEST_ROW)
    for at, step in enumerate(steps):
        row = rest.band(at * height, height)
        if step.is_total or at % 2 == 0:
            pen.fill(row, PALE if step.is_total else MIST)
        _draw_step(step, row.inset(6, 0.5), pen)


def _draw_person(record: PlayerRecord, area: Area, pen: Pen) -> None:
    if record.rank:
        medal, area = area.cut_left(88)
        x, y = medal.x + 38, medal.middle
        pen.polygon(*rosette(x, y, 38, 34.5, 20), ink=GOLD if record.prizes else TEAL)
        pen.polygon(*rosette(x, y, 29, 29, 20), ink=WHITE)
        pen.write(record.rank, Area(x - 23, y - 20, 46, 40), 28, True, CENTRE, DEEP)
    if pen.logo_png:
        logo, area = area.cut_right(92)
        pen.picture(pen.logo_png, logo.cut_left(8)[1].inset(0, 10), RIGHT)
    name, rest = area.cut_top(36)
    pen.write(record.name.with_latin, name, 24, True, ink=TEXT, country=record.name.country)
    about, standing, prizes = rest.rows(3)
    flag, beside = about.cut_left(21)
    has_flag = draw_flag(pen, record.name.country, flag.cut_right(6)[1].inset(0, 1.5))
    pen.write(record.about, beside if has_flag else about, 10, ink=MUTED)
    pen.write(record.standing, standing, 10.5, True, ink=DEEP)
    pen.write("; ".join(record.prizes), prizes, 10.5, True, ink=DARK_GOLD)


def _draw_summary(record: PlayerRecord, area: Area, pen: Pen) -> None:
    if record.figures:
        tiles, area = area.cut_top(_FIGURES)
        for (word, figure), tile in zip(record.figures, tiles.columns(len(record.figures), 6)):
            pen.fill(tile := tile.cut_bottom(6)[1], MIST)
            above, below = tile.inset(5, 4).cut_top(13)
            pen.write(word, above, 8, align=CENTRE, ink=MUTED)
            pen.write(figure, below, 15, True, CENTRE, DEEP)
    if len(record.chart.ranks) > 1:
        _draw_chart(record.chart, area.band(0, _CHART), pen)


def _draw_chart(chart: RankChart, area: Area, pen: Pen) -> None:
    pen.write(tr("Rank, round by round"), area.band(2, 16), 10, True, ink=DEEP)
    axis, plot = area.band(36, area.height - 62).cut_left(26)
    dots = chart.dots(plot, 24)
    line = [(dot.x, dot.y) for dot in dots]
    pen.polygon((dots[0].x, plot.bottom), *line, (dots[-1].x, plot.bottom), ink=MIST)
    for rank, y in ((1, plot.y), (chart.field, plot.bottom)):
        pen.line((plot.x, y), (plot.right, y), ink=PALE)
        pen.write(str(rank), Area(axis.x, y - 6, axis.width - 5, 12), 7.5, align=RIGHT, ink=MUTED)
    pen.line(*line, weight=1.8, ink=TEAL)
    for x, y, code, rank, labelled in dots:
        if labelled:
            pen.polygon(*((x + dx, y + dy) for dx, dy in rosette(0, 0, 3, 3, 6)), ink=DEEP)
            pen.write(str(rank), Area(x - 12, y - 17, 24, 12), 8.5, True, CENTRE, TEXT)
            pen.write(code, Area(x - 12, plot.bottom + 4, 24, 12), 7.5, align=CENTRE, ink=MUTED)


def _draw_step(step: Step, row: Area, pen: Pen) -> None:
    title, rest = row.cut_left(220 if step.is_total else 92)
    where, rest = rest.cut_left(84)
    points, rest = rest.cut_right(44)
    score, rest = rest.cut_right(44)
    role, others = rest.cut_right(42)
    pen.write(step.round, title.cut_right(4)[1], 9, True, ink=TEXT)
    pen.write(step.where, where.cut_right(4)[1], 8.5, ink=MUTED)
    names = dotted(*(name.in_latin.text for name in step.others), step.remark)
    pen.write(names, others.cut_right(4)[1], 8.5, ink=TEXT)
    pen.write(step.role, role, 8.5, align=RIGHT, ink=MUTED)
    if step.colour:
        square = score.cut_left(18)[0].centred(7, 7)
        pen.fill(square, BLACK if step.colour == "black" else WHITE)
        pen.frame(square, 0.5)
    pen.write(step.score, score, 8.5, align=RIGHT, ink=MUTED)
    pen.write(step.points, points, 10, True, RIGHT, DEEP)
