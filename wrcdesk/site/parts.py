"""Lists, tables of a round and brackets, none of them wider than a phone."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import escape

from wrcdesk.content.bracket import Box, BoxLine
from wrcdesk.content.records import Colour
from wrcdesk.content.site import (
    BoardResult,
    Index,
    Ladder,
    Meeting,
    Meetings,
    Part,
    Placing,
    Tree,
    Winners,
)
from wrcdesk.core.i18n import tr
from wrcdesk.site.names import Names


@lru_cache(maxsize=8192)
def tag(name: str, text: str, classes: str = "") -> str:
    """Around text, which stays text."""
    attribute = classes and f' class="{classes}"'
    return f"<{name}{attribute}>{escape(text)}</{name}>"


def notes(texts: Iterable[str]) -> str:
    return "".join(tag("p", text, "note") for text in texts)


def piece(colour: Colour) -> str:
    if not colour:
        return ""
    word = escape(tr("White") if colour == "white" else tr("Black"))
    return f'<i class="piece {colour}" role="img" aria-label="{word}"></i>'


def has_content(part: Part) -> bool:
    match part:
        case Ladder() | Winners():
            return bool(part.placings)
        case Meetings():
            return bool(part.meetings)
        case Tree():
            return bool(part.bracket.tiers)
        case Index():
            return bool(part.links)


def article(part: Part, names: Names) -> str:
    match part:
        case Winners():
            winners = "".join(_winner(placing, names) for placing in part.placings)
            return f'<article class="winners">{tag("h2", part.title)}{winners}</article>'
        case Ladder():
            body = notes(part.notes) + _ladder(part, names)
        case Meetings():
            boxes = "".join(_meeting(meeting, names) for meeting in part.meetings)
            body = f'{notes(part.notes)}<div class="boxes">{boxes}</div>'
        case Tree():
            tiers = f'<div class="bracket">{"".join(_tiers(part, names))}</div>'
            return f"<article>{tag('h2', part.bracket.title)}{tiers}</article>\n"
        case Index():
            rows = (f"<li>{names.to(*to[:2])}{tag('small', to.remark)}</li>" for to in part.links)
            body = f'<ul class="sheet narrow index">{"".join(rows)}</ul>'
    return f"<article>{tag('h2', part.title)}{body}</article>\n"


def _below(placing: Placing, names: Names) -> str:
    return "<br>".join(filter(None, [names.links(placing.members), escape(placing.remark)]))


def _winner(placing: Placing, names: Names) -> str:
    figure = placing.figure and tag("b", placing.figure, "figure")
    return f"<div>{names.whole(placing.name, _below(placing, names), placing.page)}{figure}</div>"


def _ladder(ladder: Ladder, names: Names) -> str:
    def row(cell: str, lead: str, who: str, more: Iterable[str], figure: str) -> str:
        wide = "".join(tag(cell, text, "wide") for text in more)
        first, last = tag(cell, lead, "lead"), tag(cell, figure, "figure")
        return f"<tr>{first}<{cell}>{who}</{cell}>{wide}{last}</tr>\n"

    rows = []
    for each in ladder.placings:
        who = names.whole(each.name, _below(each, names), each.page)
        rows.append(row("td", each.lead, who, each.more, each.figure))
        if each.line_below:
            span = 3 + len(ladder.more)
            rows.append(f'<tr class="cut"><td colspan="{span}">{escape(each.line_below)}</td></tr>')
    lead, figure = ladder.headings
    head = row("th", lead, escape(tr("Name")), ladder.more, figure) if lead or figure else ""
    table = f"<table><thead>{head}</thead><tbody>{''.join(rows)}</tbody></table>"
    style = "sheet" if ladder.more else "sheet narrow"
    return f'<div class="{style}">{table}</div>'


def _tiers(tree: Tree, names: Names) -> Iterator[str]:
    bracket = tree.bracket
    manned = [any(line.name for box in t.boxes for line in box.lines) for t in bracket.tiers]
    for tier, has_players in zip(bracket.tiers, manned):
        boxes = "".join(
            _box(box, names, notes(tree.notes.get((box.round, box.number), ())))
            for box in tier.boxes
        )
        classes = "tier" if has_players or not any(manned) else "tier ahead"
        yield f'<div class="{classes}">{tag("h3", tier.title)}<div>{boxes}</div></div>'


def _meeting(meeting: Meeting, names: Names) -> str:
    return _box(meeting.box, names, "".join(map(_game, meeting.games)) + notes(meeting.notes))


def _game(game: BoardResult) -> str:
    white, black = (tag("bdi", name.in_latin.short_form) for name in (game.white, game.black))
    return (
        f'<div class="game">{tag("small", game.title)}<span>{piece("white")}{white}</span>'
        f"{tag('b', game.result or '–', 'figure')}<span>{piece('black')}{black}</span></div>"
    )


def _box(box: Box, names: Names, more: str = "") -> str:
    lines = "".join(_line(line, names) for line in box.lines)
    return f'<div class="box">{tag("h4", box.title)}{lines}{more}</div>\n'


def _line(line: BoxLine, names: Names) -> str:
    if line.name is None:
        return tag("div", line.note, "line out")
    details = (line.seed and tr("Seed {n}", n=line.seed), line.note, line.remark)
    who = names.whole(line.name, escape(" · ".join(str(each) for each in details if each)))
    scores = "".join(tag("span", score) + " " for score in line.scores if score)
    figures = f"{tag('b', line.total)}<small>{scores}</small>"
    state = " on" if line.goes_on else " out" if line.out else ""
    return f'<div class="line{state}">{who}<div class="figure">{figures}</div></div>'
