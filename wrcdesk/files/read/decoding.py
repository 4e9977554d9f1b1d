"""Bytes to text."""

import re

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
    "iso2022_jp_2": msg("Japanese (ISO-2022-JP)"),
    "gb18030": msg("Simplified Chinese (GBK)"),
    "big5hkscs": msg("Traditional Chinese (Big5)"),
    "cp949": msg("Korean (EUC-KR)"),
}
_NOT_ASCII = re.compile(
    rb"(?<![^,;\t\r\n])[^,;\t\r\n\x1b\x80-\xff]*+(?:[\x80-\xff]|\x1b[$(])[^,;\t\r\n]*+.?", re.DOTALL
)
"""A line or a cell, with its end. ISO-2022-JP has only escapes to show."""


def encoding_of(data: bytes) -> str:
    """Empty if this is no text. What is ASCII would only drown the few names that tell."""
    import chardet

    found = chardet.detect(
        # UTF-16, which is full of zeros, cannot be cut.
        data if b"\0" in data else b"".join(_NOT_ASCII.findall(data)),
        prefer_superset=True,
        compat_names=False,
        include_encodings=[*ENCODINGS, "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32"],
    )
    return (found["encoding"] or "").removesuffix("-sig")


def decode(data: bytes, encoding: str) -> str:
    if not encoding:
        raise Refusal(tr("This is neither text nor a spreadsheet (xlsx, xls or ods)."))
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except LookupError:
        raise Refusal(tr("There is no encoding “{name}”.", name=encoding)) from None
    except UnicodeError as error:
        row = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        cause = tr("Row {row} cannot be read as {name}. Choose another encoding.")
        raise Refusal(cause.format(row=row, name=ENCODINGS.get(encoding, encoding))) from None
