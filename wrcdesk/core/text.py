"""Tidying, comparing and reading what people type."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\ufeff\ud800-\udfff]")
_MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—‐▲△Δ∆", "-"))
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3})*", re.ASCII)


def tidy(text: str) -> str:
    """Composed accents, single plain spaces, nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def fold(text: str) -> str:
    """A key for sorting and searching that ignores case, accents and script."""
    if text.isascii():
        return text.lower()
    from anyascii import anyascii

    return anyascii(text).lower()


def _plain_figures(text: str) -> str:
    plain = unicodedata.normalize("NFKC", tidy(text)).translate(_MINUS_SIGNS)
    return re.sub(r"^([+-]) ", r"\1", plain)


def whole_number(text: str, low: int = -(10**9), high: int = 10**9) -> int:
    """Reads 43200, 43,200, 43.200, 43 200, 43200.0, ▲500 and full-width digits."""
    figures = _plain_figures(text)
    if _GROUPED.fullmatch(figures):
        figures = re.sub("[,.' ]", "", figures)
    match = re.fullmatch(r"([+-]?\d{1,18})([.,]00?)?", figures, re.ASCII)
    if not match:
        raise Refusal(tr("“{text}” is not a whole number.", text=text))
    if not low <= (value := int(match[1])) <= high:
        raise Refusal(
            tr("{value} is not between {low} and {high}.", value=value, low=low, high=high)
        )
    return value


def decimal_number(text: str) -> Decimal:
    """Reads +28.2, 28,2 and ▲5."""
    figures = _plain_figures(text).replace(",", ".")
    if not re.fullmatch(r"[+-]?(\d{1,9}(\.\d{0,18})?|\.\d{1,18})", figures, re.ASCII):
        raise Refusal(tr("“{text}” is not a number.", text=text))
    return Decimal(figures)


def listed(items: Iterable[object], most: int = 8) -> str:
    """“7, 12, 30”, cut short with “and 5 more”."""
    words = [str(item) for item in items]
    shown = ", ".join(words[:most])
    if len(words) <= most:
        return shown
    return tr("{shown} and {n} more", shown=shown, n=len(words) - most)


def file_stem(text: str) -> str:
    """Any text as a file name that every system takes, and that stays in its folder."""
    stem = tidy(re.sub(r'[<>:"/\\|?*]', " ", text))[:60].strip(". ")
    is_device = re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", stem, re.IGNORECASE)
    return f"event {stem}".strip() if is_device or not stem else stem
