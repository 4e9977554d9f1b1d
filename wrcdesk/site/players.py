"""A page for each player, and the list in which the search finds them."""

from collections.abc import Iterable, Sequence
from html import escape

from wrcdesk.content.area import Area
from wrcdesk.content.records import Opponents, PlayerRecord, RankChart, Step
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import dotted, fold
from wrcdesk.site.names import Names
from wrcdesk.site.parts import notes, piece, tag

_CHART = Area(0, 0, 340, 160)
_PLOT = Area(28, 24, 306, 108)
_LABEL_WIDTH = 20


def search_field() -> str:
    """A script shows it."""
    prompt = escape(tr("Find a player"))
    return (
        f'<input hidden type="search" placeholder="{prompt}" aria-label="{prompt}" '
        'autocomplete="off" autocorrect="off" spellcheck="false">'
    )


def directory(records: Iterable[PlayerRecord], names: Names) -> str:
    rows = "".join(_entry(each, names) for each in sorted(records, key=lambda r: r.name.order))
    nobody = escape(tr("No player has this name, number, country or club."))
    return f'<p id="nobody" role="status" hidden>{nobody}</p><ul class="sheet narrow">{rows}</ul>'


def _entry(record: PlayerRecord, names: Names) -> str:
    name = record.name
    words = " ".join(dict.fromkeys([name.text, fold(name.text), name.latin]))
    numbers = "|".join("=".join(each) for each in record.numbers)
    rank = record.rank and tr("Rank {n}", n=record.rank)
    return (
        f'<li data-name="{escape(words)}" data-about="{escape(f"{name.country} {record.about}")}" '
        f'data-numbers="{escape(numbers)}">'
        f"{names.whole(name, escape(_details(record)))}{tag('small', rank, 'figure')}</li>\n"
    )


def _details(record: PlayerRecord) -> str:
    unbroken = (" ".join(each).replace(" ", "\xa0") for each in record.numbers)
    return dotted(record.about, *unbroken)


def player_page(record: PlayerRecord, names: Names) -> str:
    name = record.name
    latin = tag("p", name.latin, "latin") if name.with_latin != name.text else ""
    rank = record.rank and tag("b", record.rank, "rank")
    prizes = "".join(tag("p", prize, "prize") for prize in record.prizes)
    links = "".join(f'<p class="standing">{names.to(*each[:2])}</p>' for each in record.links)
    steps = "".join(_step(step, names) for step in record.steps)
    return (
        f'<div class="person">{rank}<div><h2>{tag("bdi", name.text)}</h2>{latin}'
        f"{tag('p', record.standing, 'standing')}"
        f"<p>{names.flag(name.country)}{escape(_details(record))}</p>{links}{prizes}</div></div>"
        + _figures(record.figures)
        + (f'<ul class="sheet steps">{steps}</ul>' if steps else notes([tr("No game played.")]))
        + notes(record.notes)
        + _chart(record.chart)
        + (tag("h3", tr("Statistics")) + _figures(record.statistics) if record.statistics else "")
        + _opponents(record.opponents, names)
    )


def _figures(figures: Iterable[tuple[str, str]]) -> str:
    tiles = "".join(f"<div>{tag('dt', word)}{tag('dd', value)}</div>" for word, value in figures)
    return tiles and f"<dl>{tiles}</dl>"


def _opponents(opponents: Sequence[Opponents], names: Names) -> str:
    if not opponents:
        return ""
    titles = tr("Hanchan"), tr("Ahead"), tr("Behind")
    head = tag("th", tr("Opponent")) + "".join(tag("th", title, "figure") for title in titles)
    rows = "".join(
        f"<tr><td>{names.links(each.names)}</td>"
        + "".join(tag("td", str(count), "figure") for count in each.figures)
        + "</tr>"
        for each in opponents
    )
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"
    return f'{tag("h3", tr("Against each opponent"))}<div class="sheet">{table}</div>'


def _step(step: Step, names: Names) -> str:
    below = (names.links(step.others), escape(step.remark))
    where = escape(step.where and f" · {step.where}")
    row = '<li class="total">' if step.is_total else "<li>"
    detail = piece(step.colour) + escape(" · ".join(filter(None, (step.role, step.score))))
    return (
        f"{row}<div>{tag('b', step.round)}{where}"
        + "".join(f'<small class="below">{text}</small>' for text in below if text)
        + f'</div><div class="figure">{tag("b", step.points)}<small>{detail}</small></div></li>'
    )


def _chart(chart: RankChart) -> str:
    if len(chart.ranks) < 2:
        return ""
    dots, title = chart.dots(_PLOT, _LABEL_WIDTH), tr("Rank, round by round")
    marks = [
        f'<path class="grid" d="M{_PLOT.x} {y}h{_PLOT.width}"/>'
        f'<text class="axis" x="13" y="{y + 3}">{rank}</text>'
        for rank, y in ((1, _PLOT.y), (chart.field, _PLOT.bottom))
    ]
    marks.append(f'<polyline points="{" ".join(f"{d.x:.0f},{d.y:.0f}" for d in dots)}"/>')
    marks += [
        f'<circle cx="{d.x:.0f}" cy="{d.y:.0f}" r="3"/>'
        f'<text x="{d.x:.0f}" y="{d.y - 8:.0f}">{d.rank}</text>'
        f'<text class="axis" x="{d.x:.0f}" y="{_CHART.bottom - 9}">{escape(d.round)}</text>'
        for d in dots
        if d.labelled
    ]
    spoken = escape(", ".join(f"{code}: {rank}" for code, rank in chart.ranks))
    return (
        f'{tag("h3", title)}<svg class="sheet" viewBox="0 0 {_CHART.width} {_CHART.height}" '
        f'role="img" aria-label="{spoken}">{"".join(marks)}</svg>'
    )
