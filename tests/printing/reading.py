"""Reading a PDF back with pdfplumber, which shares no code with the writer."""

import io
import re
import unicodedata
from collections import defaultdict
from datetime import datetime

import pdfplumber

from wrcdesk.games.registry import format_named
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.paper.edition import Edition
from wrcdesk.paper.pdf import pdf_of

EDITION = Edition("Test Open", 41, datetime(2027, 7, 3, 9, 12))
MARGIN = 10 / 25.4 * 72
"""Ten millimetres, which any laser printer reaches."""


def printed(format_key, facts, key, code="", venue="", **edition):
    document = compose(format_named(format_key), facts, key, Scope(code, venue))
    return Paper(pdf_of([document], EDITION._replace(**edition)))


def squeezed(text):
    """Without spaces, which a wrapped line loses."""
    return "".join(text.split())


def as_drawn(name):
    """Hebrew and Arabic are drawn from their last letter to their first."""
    backwards = unicodedata.bidirectional(name[0]) in ("R", "AL")
    return squeezed(name[::-1] if backwards else name)


class Paper:
    def __init__(self, pdf):
        self.pdf = pdf
        self.pages = pdfplumber.open(io.BytesIO(pdf)).pages

    def page_text(self, at):
        """In the order of drawing, with a | wherever the pen is lifted."""
        text, last = "", None
        for c in self.pages[at].chars:
            follows = last and min(abs(c["x0"] - last["x1"]), abs(last["x0"] - c["x1"])) < 0.5
            text += c["text"] if follows and abs(c["top"] - last["top"]) < 3 else f"|{c['text']}"
            last = c
        return f"{text}|"

    @property
    def text(self):
        return "".join(map(self.page_text, range(len(self.pages))))

    def count(self, name):
        return squeezed(self.text.replace("|", "")).count(as_drawn(name))

    def lines(self, at=0):
        """As a person reads across the page."""
        return self.pages[at].extract_text().splitlines()

    def faults(self):
        return [
            f"page {page.page_number}: {fault}"
            for page in self.pages
            for check in (_outside_margins, _missing_glyphs, _unembedded_fonts, _overprinted)
            for fault in check(page)
        ]


def _outside_margins(page):
    for thing in (*page.chars, *page.images, *page.rects, *page.lines):
        gaps = thing["x0"], thing["top"], page.width - thing["x1"], page.height - thing["bottom"]
        if min(gaps) < MARGIN:
            yield f"{thing.get('text', thing['object_type'])} is outside the margins"


def _missing_glyphs(page):
    for c in page.chars:
        if re.search("[\0\ufffd\ue000-\uf8ff\U000f0000-\U000fffff]|cid:", c["text"]):
            yield f"{c['text']!r} has no glyph"


def _unembedded_fonts(page):
    for font in page.page_obj.resources["Font"].resolve().values():
        descriptor = font.resolve().get("FontDescriptor")
        if not descriptor or "FontFile2" not in descriptor.resolve():
            yield f"{font.resolve()['BaseFont']} is not embedded"


def _overprinted(page):
    bands = defaultdict(list)
    for c in page.chars:
        if c["text"].strip():
            # The box reaches below the baseline, where most letters have no ink.
            air = 0.22 * c["height"]
            box = c["x0"] + 0.3, c["x1"] - 0.3, c["top"] + air, c["bottom"] - air, c["text"]
            for band in range(int(box[2] // 6), int(box[3] // 6) + 1):
                bands[band].append(box)
    for boxes in map(sorted, bands.values()):
        for at, (_, right, top, bottom, text) in enumerate(boxes):
            for other in boxes[at + 1 : at + 6]:
                if other[0] < right and other[2] < bottom and top < other[3]:
                    yield f"{text} and {other[4]} overlap"
