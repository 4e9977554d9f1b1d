"""Bytes to text: by the byte order mark, then as strict UTF-8, then by a guess."""

import codecs
import itertools
import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.core.problems import Refusal

ENCODINGS: dict[str, Text] = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": msg("Western European (Windows-1252)"),
    "cp1250": msg("Central European (Windows-1250)"),
    "cp1254": msg("Turkish (Windows-1254)"),
    "cp1257": msg("Baltic (Windows-1257)"),
    "iso8859-2": msg("Central European (ISO 8859-2)"),
    "mac-roman": msg("Western European (Mac)"),
    "cp850": msg("Western European (DOS)"),
    "cp1251": msg("Cyrillic (Windows-1251)"),
    "koi8-r": msg("Cyrillic (KOI8-R)"),
    "cp1253": msg("Greek (Windows-1253)"),
    "cp1255": msg("Hebrew (Windows-1255)"),
    "cp1256": msg("Arabic (Windows-1256)"),
    "cp932": msg("Japanese (Shift JIS)"),
    "euc_jis_2004": msg("Japanese (EUC-JP)"),
    "iso2022_jp_ext": msg("Japanese (ISO-2022-JP)"),
    "gb18030": msg("Simplified Chinese (GBK)"),
    "big5hkscs": msg("Traditional Chinese (Big5)"),
    "cp949": msg("Korean (EUC-KR)"),
}
"""Among equally plausible readings, the earlier is the likelier."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_LINES = 300
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f\s’‘“”„–—−€°№½▲△・、（）０-９]+")
_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC")
# Letters of the languages that each Latin code page serves. A name keeps to one language.
_ALPHABETS = (
    "äöüßé àâæçéèêëîïôœùûüÿ áéíñóúüç áàâãçéêíóôõú àèéìòù åäöéü æøåé áðéíóúýþæö äöõüšž "
    "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű čćđšž ăâîşţ çğıi̇öşüâî "
    "āčēģīķļņšūž ąčęėįšųūž"
)
# The East Asian encodings share their bytes, but a list's words begin as its language's most
# common family names do.
_JAPANESE = (
    "佐鈴高髙田伊渡山中小加吉松井木林斎斉清森池橋阿石前藤後岡長村近遠青坂福太西三金原竹和上"
    "柴酒工横宮内安谷大丸今河武杉増平久千岩桜野菊新菅市水古島浜北川秋関星黒本片永熊堀氏名選"
)
_INITIALS = {
    "cp932": _JAPANESE,
    "euc_jis_2004": _JAPANESE,
    "gb18030": "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余"
    "于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛雷龙黎史陶姓",
    "big5hkscs": "陳林黃張李王吳劉蔡楊許鄭謝洪郭邱曾廖賴徐周葉蘇莊呂江何蕭羅高潘簡朱鍾游彭詹胡"
    "施沈余盧梁趙顏柯翁魏孫戴范方宋鄧杜傅侯曹薛丁卓馬董唐姓",
    "cp949": "김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민",
}


class Decoded(NamedTuple):
    text: str
    """With \\n for every line end."""
    encoding: str
    rivals: Sequence[str] = ()
    """Encodings that fit as well, and give quite other names."""


def decode(data: bytes, encoding: str = "") -> Decoded:
    if not encoding and data.isascii() and re.search(rb"\x1b(\$[@B]|\(I)", data):
        encoding = "iso2022_jp_ext"
    encoding, *rivals = [known] if (known := encoding or unicode_encoding(data)) else _guess(data)
    try:
        text = _decoded(data, encoding)
    except LookupError:
        raise Refusal(tr("There is no encoding “{name}”.", name=encoding)) from None
    except UnicodeError as error:
        row = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        cause = tr("Row {row} cannot be read as {name}. Choose another encoding.")
        raise Refusal(cause.format(row=row, name=ENCODINGS.get(encoding, encoding))) from None
    if len(re.findall("[\x00-\x08\x0e-\x19]", text[:4000].rstrip("\x00"))) > 2:
        raise Refusal(tr("This is neither text nor a spreadsheet (xlsx, xls or ods)."))
    return Decoded(re.sub("\r*\n|\r", "\n", text.lstrip("\ufeff")), encoding, rivals)


def unicode_encoding(data: bytes) -> str:
    """Empty if the bytes are in none of the Unicode encodings."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:2000]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(len(head) // 20, 4 * min(even, odd), 1):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8" if _is_utf8(data) else ""


def _is_utf8(data: bytes) -> bool:
    with suppress(UnicodeError):
        data.decode()
        return True
    return False


def _accented_lines(data: bytes) -> list[bytes]:
    return [line for line in data.splitlines() if not line.isascii()][:_SAMPLE_LINES]


def _is_mixed(data: bytes) -> bool:
    """A UTF-8 file to which another program has added rows."""
    lines = _accented_lines(data)
    return data.startswith(codecs.BOM_UTF8) or 2 * sum(map(_is_utf8, lines)) >= len(lines) > 0


def _decoded(data: bytes, encoding: str) -> str:
    if encoding.lower().startswith("utf") or _is_utf8(data) or not _is_mixed(data):
        return data.decode(encoding)
    lines = data.splitlines(keepends=True)
    return "".join(line.decode("utf-8" if _is_utf8(line) else encoding) for line in lines)


def _guess(data: bytes) -> list[str]:
    """On a short list of names chardet alone often errs, so it only chooses among the readings
    that spell the fewest impossible words."""
    lines = _accented_lines(data)
    sample = b"\n".join(line[:500] for line in lines if not _is_utf8(line))
    readings: dict[str, str] = {}
    for encoding in list(ENCODINGS)[2:]:
        with suppress(UnicodeError):
            readings.setdefault(sample.decode(encoding, "strict"), encoding)
    oddness = {
        encoding: sum(_is_odd(word, encoding) for word in _WORD.findall(text) if not word.isascii())
        for text, encoding in readings.items()
    }
    plausible = [encoding for encoding, odd in oddness.items() if odd == min(oddness.values())]
    eastern = {
        name: text for text, name in readings.items() if name in plausible and name in _INITIALS
    }
    if likeliest := _by_family_names(eastern):
        return [likeliest]
    best = plausible[0] if len(plausible) == 1 else _by_chardet(sample, readings, plausible)
    return [best, *(name for name in eastern if name != best and best in eastern)]


def _by_family_names(readings: Mapping[str, str]) -> str:
    """The reading, if any, in which clearly most words begin like a name of its language."""
    hits, cells = {}, 0
    for encoding, text in readings.items():
        initials = re.findall(r"(?:^|[,;|\t\"])[\x00-\t\x0b-\x7f]*?([^\x00-\x7f])", text, re.M)
        hits[encoding] = len(set(initials) & set(_INITIALS[encoding]))
        cells = max(cells, len(set(initials)))
    best, second = [*sorted(hits.values(), reverse=True), 0, 0][:2]
    is_clear = best > 2 * second and 4 * best >= min(cells, 40) and (best > 1 or cells == 1)
    return max(hits, key=hits.__getitem__) if is_clear else ""


def _by_chardet(sample: bytes, readings: Mapping[str, str], plausible: list[str]) -> str:
    import chardet

    verdicts = chardet.detect_all(
        sample, ignore_threshold=True, include_encodings=plausible, no_match_encoding=plausible[0]
    )
    confidence = dict.fromkeys(plausible, 0.0)
    for verdict in verdicts:
        with suppress(LookupError, UnicodeError):
            same = readings[sample.decode(verdict["encoding"] or "")]
            confidence[same] = max(confidence[same], verdict["confidence"])
    # Most lists are Western, so another Latin page must be clearly better.
    return max(plausible, key=lambda name: confidence[name] * (2 if name == "cp1252" else 1))


def _is_odd(word: str, encoding: str) -> bool:
    # These two take nearly any bytes, but as letters too rare for their older, smaller sets.
    if common := {"cp949": "iso2022_kr", "gb18030": "gb2312"}.get(encoding):
        with suppress(UnicodeError):
            return _is_odd(word.encode(common).decode(common), "")
        return True
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in word}
    if scripts <= {*_EAST_ASIAN}:
        return False
    if len(scripts) > 1 or not word.isalpha() or "HALFWIDTH" in scripts:
        return word not in ("Nº", "nº")
    if any(
        a.islower() and b.isupper() and not (a + b).isascii() for a, b in itertools.pairwise(word)
    ):
        return True
    if scripts != {"LATIN"}:
        return False
    accented = [letter for letter in word.lower() if not letter.isascii()]
    return len(accented) == len(word) > 2 or not any(
        set(accented) <= set(alphabet) for alphabet in _ALPHABETS.split()
    )
