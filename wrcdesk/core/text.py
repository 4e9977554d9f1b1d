"""Tidying, comparing and reading what people type."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from functools import lru_cache

from wrcdesk.core.i18n import Text, joined, language, tr
from wrcdesk.core.problems import Refusal

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)
_SIGNS = str.maketrans(dict.fromkeys("−–—‐‒ー▲△Δ∆", "-") | {"’": "'"})
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([,.' ])\d{3}(\2\d{3})*)((?!\2)[.,]0+)?", re.ASCII)
_KANA = re.compile("[ぁ-ゖー][ぁ-ゖー ]*")
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)} | {ord("・"): ord(" ")}
_PLAIN_KANA = str.maketrans("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ", "\u3099\u309a")
_KANA_BY_VOWEL = (
    "あかさたなはまやらわ",
    "いきしちにひみり",
    "うくすつぬふむゆる",
    "えけせてねへめれ",
    "おこそとのほもよろを",
)
_YES = "yes y true 1 x ✓ ✔ ☑ ☒ ✅ ○ ◯ 〇 ja j wahr oui vrai si sí sì sim verdadero tak да はい"
_NO = "no n false 0 - – — × ✗ ❌ ☐ □ n/a nein nee nej falsch non faux falso não nie нет いいえ なし"


def tidy(text: str) -> str:
    """Composed accents, single plain spaces, nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def fold(text: str) -> str:
    """A key for sorting and searching that ignores case, accents and script."""
    if text.isascii():
        return text.lower()
    from anyascii import anyascii

    return anyascii(text).lower()


def is_listed_as_japanese(name: str) -> bool:
    """`fold` would read its kanji as Mandarin."""
    return language() == "ja" and name >= "\u2e80"


def gojuon_key(reading: str) -> str:
    """For the order of a Japanese dictionary (JIS X 4061): voicing and small kana only break ties,
    and a long mark counts as its vowel. Empty if the reading is not all kana."""
    kana = unicodedata.normalize("NFKC", reading).translate(_HIRAGANA)
    if not _KANA.fullmatch(kana):
        return ""
    plain = unicodedata.normalize("NFD", kana).translate(_PLAIN_KANA)
    for row in _KANA_BY_VOWEL if "ー" in plain else ():
        plain = re.sub(f"(?<=[{row}])ー", row[0], plain)
    return f"{plain}\t{kana}"


def list_key(name: str) -> str:
    """For a list that people search by eye: “Li, Na” comes before “Li Wang, An”. In Japanese, kana
    follow the Latin letters, and kanji come last."""
    if is_listed_as_japanese(name):
        return gojuon_key(name) or kanji_key(name)
    return fold(name).replace(", ", "\t")


def kanji_key(name: str) -> str:
    """After all names that can be read, in the JIS order that spreadsheets use."""
    return "\uffff" + name.encode("shift_jis", "replace").hex()


def _plain_figures(text: str) -> str:
    plain = unicodedata.normalize("NFKC", tidy(text)).translate(_SIGNS)
    # Japanese sheets count points and sticks with a word.
    plain = re.sub(r"(?<=\d) ?[点本]$", "", plain)
    if plain.isdecimal():
        return plain
    scientific = re.fullmatch(r"[+-]?\d[.,]?(\d{0,18})[Ee]([+-]?\d\d?)", plain, re.ASCII)
    # 2.82E+03 has lost a digit, but 2.824E+03 has not.
    if scientific and int(scientific[2]) <= len(scientific[1]):
        exact = f"{Decimal(plain.replace(',', '.')).normalize():f}"
        return f"{exact}0" if re.search(r"\.\d{3}$", exact) else exact
    # Accountants write a loss as (500) or 500-.
    plain = re.sub(r"^\((\d.*)\)$|^(\d.*)-$", r"-\1\2", plain)
    return re.sub(r"^([+-]) |^±(?=0)", r"\1", plain)


def whole_number(text: str, low: int = -(10**9), high: int = 10**9) -> int:
    """Reads 43200, 43,200, 43.200, 43 200, 43200.0, ▲500 and full-width digits."""
    if not (figures := _plain_figures(text)):
        raise Refusal(tr("This is empty, and not a whole number."))
    if grouped := _GROUPED.fullmatch(figures):
        figures = re.sub("[,.' ]", "", grouped[1])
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


def calendar_date(text: str) -> date:
    """Reads 2027-07-03, 2027/7/3 and 3.7.2027. With slashes, 03/07/2027 could be either way
    round, so it is refused."""
    plain = re.sub(r"[T ]\d\d?:\d\d.*|日$", "", unicodedata.normalize("NFKC", tidy(text)))
    year = month = day = 0
    if found := re.fullmatch(r"(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)", plain):
        year, month, day = map(int, found.groups())
    elif found := re.fullmatch(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})", plain):
        day, month, year = int(found[1]), int(found[3]), int(found[4])
        if found[2] != "." and day != month and max(day, month) <= 12:
            cause = tr("In “{text}” either number could be the month. Write it like 2027-07-03.")
            raise Refusal(cause.format(text=text))
        if month > 12:
            day, month = month, day
    try:
        return date(year, month, day)
    except ValueError:
        raise Refusal(tr("“{text}” is not a date like 2027-07-03.", text=text)) from None


def yes_or_no(text: str) -> bool | None:
    """None for a word that is neither. An empty cell is no."""
    word = text.casefold().rstrip(".\ufe0f")
    return True if word in _YES.split() else False if word in ("", *_NO.split()) else None


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for “Carlsen, Magnus” and “magnus CARLSEN”. Kanji stay apart, though many of
    them sound alike."""
    letters = "".join(fold(c) if c < "\u0590" or "\u1e00" <= c < "\u2100" else c for c in name)
    return " ".join(sorted(re.findall(r"[^\s,.\-]+", letters)))


def listed(items: Iterable[object], most: int = 8) -> str:
    """“7, 12, 30”, cut short with “and 5 more”. Semicolons part names like “Vogt, Lena”."""
    words = [str(item) for item in items]
    shown = joined("; " if any(", " in word for word in words[:most]) else ", ", words[:most])
    if len(words) <= most:
        return shown
    return tr("{shown} and {n} more", shown=shown, n=len(words) - most)


def dotted(*parts: object) -> str:
    return joined(" · ", filter(None, parts)) if any(parts) else ""


def file_stem(text: str) -> str:
    """Any text as a file name that every system takes, and that stays in its folder."""
    stem = tidy(re.sub(r'[<>:"/\\|?*]', " ", text))[:60].strip(". ")
    is_device = re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", stem, re.IGNORECASE)
    return f"event {stem}".strip() if is_device or not stem else stem


def change_of(what: Text, old: object, new: object) -> str:
    return tr("{what}: {old} → {new}", what=what, old=old, new=new)


def rank_label(rank: int, is_shared: bool) -> str:
    return f"={rank}" if is_shared else str(rank)
