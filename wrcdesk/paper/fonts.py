"""The shipped fonts: which of them has a character, and embedding it so that it reads back."""

import unicodedata
from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

import uharfbuzz
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from wrcdesk.core.players import is_east_asian
from wrcdesk.core.resources import resource

REGULAR, BOLD, SYMBOLS = "NotoSans-Regular", "NotoSans-Bold", "DejaVuSans"
_JAPANESE, _CHINESE, _KOREAN = (f"NotoSans{land}-Regular" for land in ("JP", "SC", "KR"))
_HAN_STYLE = dict.fromkeys(("CHN", "HKG", "MAC", "SGP", "TPE", "Chinese Taipei"), _CHINESE)
_HAN_STYLE["KOR"] = _KOREAN
PRIVATE_PLANE = 0xF0000


@cache
def shaper(stem: str) -> Any:
    blob = uharfbuzz.Blob(resource("fonts", f"{stem}.ttf").read_bytes())
    return uharfbuzz.Font(uharfbuzz.Face(blob))


def has(stem: str, text: Iterable[str]) -> bool:
    # HarfBuzz answers without reading the whole font.
    glyph_of = shaper(stem).get_nominal_glyph
    return all(glyph_of(ord(character)) or is_unseen(character) for character in text)


def is_unseen(character: str) -> bool:
    """Joiners, variation selectors and the like steer their neighbours, and need no glyph."""
    is_selector = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    return is_selector or unicodedata.category(character) in ("Cf", "Cc", "Zl", "Zp")


def fallbacks(country: str = "") -> list[str]:
    """The small font first. Japan, China and Korea each write some characters their own way."""
    own = _HAN_STYLE.get(country, _JAPANESE)
    return list(dict.fromkeys((SYMBOLS, own, _JAPANESE, _CHINESE, _KOREAN)))


def likely_fonts(texts: Collection[str]) -> list[str]:
    """Those that these texts, with the countries among them, will probably be set in."""
    if not any(map(is_east_asian, texts)):
        return [REGULAR, BOLD]
    return [REGULAR, BOLD, _JAPANESE, *(_HAN_STYLE[land] for land in _HAN_STYLE if land in texts)]


def missing_characters(text: str) -> list[str]:
    """The characters that no shipped font has, each once, in order."""
    return list(filter(_is_missing, dict.fromkeys(unicodedata.normalize("NFC", text))))


@cache
def _is_missing(character: str) -> bool:
    return not any(has(stem, character) for stem in (REGULAR, *fallbacks()))


class Font(TTFont):  # type: ignore[misc]
    """Draws shaped glyphs too, and tells a PDF reader which characters each stands for."""

    def __init__(self, stem: str) -> None:
        super().__init__(stem, str(resource("fonts", f"{stem}.ttf")))
        self._shaped: dict[tuple[int, str], int] = {}
        self._meanings: dict[int, str] = {}

    def width(self, text: str) -> float:
        """At size 1."""
        return float(sum(map(self.face.charWidths.__getitem__, map(ord, text)))) / 1000

    def stand_in(self, glyph: int, meaning: str) -> str:
        """reportlab draws only characters, so a shaped glyph gets a private one."""
        if (glyph, meaning) not in self._shaped:
            code = self._shaped[glyph, meaning] = PRIVATE_PLANE + len(self._shaped)
            self._meanings[code] = meaning
            self.face.charToGlyph[code] = glyph
            self.face.charWidths[code] = self.pdfScale(self.face.hmetrics[glyph][0])
        return chr(self._shaped[glyph, meaning])

    def addObjects(self, doc: Any) -> None:
        # reportlab's own map knows no shaped glyph, and garbles characters beyond U+FFFF.
        subsets = {
            self.getSubsetInternalName(number, doc)[1:]: codes
            for number, codes in enumerate(self.state[doc].subsets)
        }
        super().addObjects(doc)
        for name, codes in subsets.items():
            stream = doc.idToObject[doc.idToObject[name].ToUnicode.name]
            head, _, rest = stream.content.partition("beginbfchar\n")
            entries = (
                f"<{at:02X}> <{self._meanings.get(code, chr(code)).encode('utf-16-be').hex()}>\n"
                for at, code in enumerate(codes)
            )
            stream.content = f"{head}beginbfchar\n{''.join(entries)}{rest[rest.index('endbf') :]}"


@cache
def font(stem: str) -> Font:
    """Loaded when first needed: the large ones take a moment."""
    loaded = Font(stem)
    registerFont(loaded)
    return loaded
