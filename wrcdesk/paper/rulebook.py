"""The rules in force, in two columns, over the lines on which they are approved."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from wrcdesk.content.area import Area
from wrcdesk.content.documents import Clause, Rulebook
from wrcdesk.core.i18n import tr
from wrcdesk.paper.pages import Page, PageFrame, draw_signing, in_batches, poured
from wrcdesk.paper.pen import Pen
from wrcdesk.paper.typesetting import Block, wrapped

OURS = "†"
_GUTTER, _APPROVAL, _HEADING = 22, 66, 26
_SIZES = (10.5, 9.8, 9.2, 8.6, 8.0)


class Paragraph(NamedTuple):
    heading: str
    """Of the section that it opens, so that the two stay together."""
    term: Block
    text: Block

    @property
    def height(self) -> float:
        return _HEADING * bool(self.heading) + self.term.height + self.text.height + 5


def rulebook_pages(frame: PageFrame, rulebooks: Sequence[Rulebook]) -> list[Page]:
    (rules,) = rulebooks
    area = _columns(frame)[0]

    def paragraph(heading: str, clause: Clause, size: float) -> Paragraph:
        term = wrapped(
            clause.term + (f" {OURS}" if clause.ours else ""), area.width / size, bold=True
        )
        text = wrapped(clause.text, area.width / size)
        return Paragraph(heading, Block(term, size), Block(text, size))

    for size in _SIZES:
        paragraphs = [
            paragraph("" if at else heading, clause, size)
            for heading, clauses in rules.sections
            for at, clause in enumerate(clauses)
        ]
        columns = poured(paragraphs, lambda each: each.height, area.height)
        if len(columns) <= 2:
            break
    return [Page(partial(_draw_page, frame, rules, batch)) for batch in in_batches(columns, 2)]


def _columns(frame: PageFrame) -> list[Area]:
    body = frame.body().cut_bottom(_APPROVAL)[1].inset(-_GUTTER / 2)
    return [column.inset(_GUTTER / 2) for column in body.grid(2, 1)]


def _draw_page(
    frame: PageFrame, rules: Rulebook, columns: Sequence[list[Paragraph]], pen: Pen
) -> None:
    frame.draw_heading(pen)
    for paragraphs, rest in zip(columns, _columns(frame)):
        for paragraph in paragraphs:
            area, rest = rest.cut_top(paragraph.height)
            if paragraph.heading:
                heading, area = area.cut_top(_HEADING)
                pen.write(paragraph.heading, heading.inset(0, 4), 12, bold=True)
                pen.underline(heading.inset(0, 4))
            term, area = area.cut_top(paragraph.term.height)
            pen.block(paragraph.term, term)
            pen.block(paragraph.text, area.cut_top(paragraph.text.height)[0])
    legend, approval = frame.body().cut_bottom(_APPROVAL)[0].cut_top(20)
    ours = tr("{mark} The regulation is silent here, and this is wrcdesk's decision.", mark=OURS)
    pen.write(ours, legend, 8.5)
    draw_signing(rules.approver, approval, pen)
