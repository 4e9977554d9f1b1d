"""Text in any script as glyphs and widths, shrunk or wrapped to fit but never cut."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from anyascii import anyascii

from wrcdesk.content.line_breaks import broken, unbreakables
from wrcdesk.paper.fonts import (
    BOLD,
    PRIVATE_PLANE,
    REGULAR,
    Font,
    fallbacks,
    font,
    has,
    is_unseen,
    missing_characters,
)
from wrcdesk.paper.shaping import shaped

LEADING = 1.22
_SHRINK_TO = 0.74
"""Rather than wrap."""
_SIMPLE = re.compile("[ -~\u00a1-\u00ac\u00ae-\u017f–—‘’“”′″−]*")
_RTL = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(rf"([{_RTL}](?:[\W\d]*[{_RTL}\d])*)")


class Run(NamedTuple):
    font: Font
    text: str
    x: float
    rise: float = 0

    @property
    def is_shaped(self) -> bool:
        """Its text then stands for a glyph, which only this font understands."""
        return self.text >= chr(PRIVATE_PLANE)


class SetLine(NamedTuple):
    """Measured at size 1."""

    runs: tuple[Run, ...]
    width: float
    bold: bool


class Block(NamedTuple):
    lines: tuple[SetLine, ...]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


@lru_cache(maxsize=1 << 15)
def set_line(text: str, bold: bool = False, country: str = "") -> SetLine:
    main = BOLD if bold else REGULAR
    if _SIMPLE.fullmatch(text):
        return SetLine((Run(font(main), text, 0),), font(main).width(text), bold)
    text = re.sub(r"\s", " ", unicodedata.normalize("NFC", text))
    text = text.translate({ord(c): anyascii(c) or "?" for c in missing_characters(text)})
    runs: list[Run] = []
    width = 0.0
    for stem, part, backwards in _in_visual_order(text, main, country):
        if backwards or any(unicodedata.category(c)[0] == "M" or is_unseen(c) for c in part):
            width = _shape(stem, part, backwards, width, runs)
        else:
            runs.append(Run(font(stem), part, width))
            width += font(stem).width(part)
    return SetLine(tuple(runs), width, bold)


def _in_visual_order(text: str, main: str, country: str) -> Iterator[tuple[str, str, bool]]:
    """Font, text and direction of each part, from left to right."""
    foreign = [character for character in text if not has(main, character)]
    stems = [main, *fallbacks(country)]
    if foreign and (whole := next((stem for stem in stems if has(stem, foreign)), None)):
        stems.insert(1, whole)
    for at, span in enumerate(_RIGHT_TO_LEFT.split(text)):
        if at % 2 == 0:
            yield from ((stem, part, False) for stem, part in _by_font(span, stems))
            continue
        for piece in reversed(re.split(r"(\d+(?:[.,:]\d+)*)", span)):
            backwards = not piece[:1].isdecimal()
            parts = _by_font(piece, stems)
            yield from ((stem, part, backwards) for stem, part in parts[:: -1 if backwards else 1])


def _by_font(text: str, stems: list[str]) -> list[tuple[str, str]]:
    chosen: list[str] = []
    for character in text:
        # A mark stays in the font of its letter.
        leans = unicodedata.category(character)[0] == "M" or is_unseen(character)
        candidates = chosen[-1:] + stems if leans else stems
        chosen.append(next((stem for stem in candidates if has(stem, character)), REGULAR))
    return [
        (stem, "".join(character for _, character in pairs))
        for stem, pairs in groupby(zip(chosen, text), key=lambda pair: pair[0])
    ]


def _shape(stem: str, text: str, backwards: bool, x: float, runs: list[Run]) -> float:
    """Add a run for each glyph, and return where the last one ends."""
    for glyph in shaped(stem, text, backwards):
        stand_in = font(stem).stand_in(glyph.number, glyph.meaning)
        runs.append(Run(font(stem), stand_in, x + glyph.shift, glyph.rise))
        x += glyph.advance
    return x


def width_of(text: str, bold: bool = False, country: str = "") -> float:
    return set_line(text, bold, country).width


def wrapped(text: str, room: float, bold: bool = False, country: str = "") -> tuple[SetLine, ...]:
    """Lines no wider than `room` at size 1."""
    lines = broken(text, lambda line: width_of(line, bold, country) <= room)
    return tuple(set_line(line, bold, country) for line in lines)


def fitted(
    text: str, size: float, width: float, height: float = 1e9, bold: bool = False, country: str = ""
) -> Block:
    """On one line if a little shrinking will do, else on as many as the height allows."""
    line = set_line(text, bold, country)
    size = min(size, height / LEADING)
    if line.width * size <= width:
        return Block((line,), size)
    one_line = Block((line,), width / line.width)
    if one_line.size >= size * _SHRINK_TO:
        return one_line
    longest_word = max(width_of(word.rstrip(), bold, country) for word in unbreakables(text))
    size = max(min(size * 0.86, width / longest_word * 0.999), size * 0.45)
    while size > one_line.size:
        block = Block(wrapped(text, width / size, bold, country), size)
        if block.height <= height:
            return block
        size *= 0.92
    return one_line
