"""Turning letters into glyphs, by HarfBuzz."""

from collections.abc import Iterator
from typing import NamedTuple

import uharfbuzz

from wrcdesk.paper.fonts import shaper


class Glyph(NamedTuple):
    """Measured at size 1."""

    number: int
    meaning: str
    advance: float
    shift: float = 0
    rise: float = 0


def shaped(stem: str, text: str, backwards: bool) -> Iterator[Glyph]:
    """From left to right."""
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if backwards else "ltr"
    buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    uharfbuzz.shape(shaper(stem), buffer)
    starts = sorted({info.cluster for info in buffer.glyph_infos})
    meanings = {start: text[start:end] for start, end in zip(starts, [*starts[1:], None])}
    em = shaper(stem).face.upem
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or ()):
        if info.codepoint:
            meaning = meanings.pop(info.cluster, "\u200b")
            yield Glyph(
                info.codepoint, meaning, at.x_advance / em, at.x_offset / em, at.y_offset / em
            )
