"""The shipped fonts. The large ones load only when a text needs them."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from wrcdesk.core.resources import resource

_FAMILIES = ["Noto Sans", "Noto Sans JP", "Noto Sans SC", "Noto Sans KR", "DejaVu Sans"]
_FIRST_EAST_ASIAN = "\u2e80"


@cache
def _load(*stems: str) -> None:
    for stem in stems:
        QFontDatabase.addApplicationFont(str(resource("fonts", f"{stem}.ttf")))


def font(pixels: int = 14, bold: bool = False) -> QFont:
    _load("NotoSans-Regular", "NotoSans-Bold", "DejaVuSans")
    made = QFont(_FAMILIES)
    made.setPixelSize(pixels)
    made.setBold(bold)
    return made


def load_fonts_for(text: str) -> None:
    if max(text, default="") >= _FIRST_EAST_ASIAN:
        _load("NotoSansJP-Regular", "NotoSansSC-Regular", "NotoSansKR-Regular")
