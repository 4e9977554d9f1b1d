"""Keeping text from being run by a spreadsheet, in a way that importing undoes."""

import re

_STARTS_FORMULA = re.compile(r"[=+\-@＝＋－＠\t\r]")
_HARMLESS = re.compile(r"(?!\+\d{7})[+-]\d+(\.\d+)?|[+-]{1,2}")
_GUARDED = re.compile(r"'+[=+\-@＝＋－＠\d]")
_KEEPS_ZEROS = re.compile(r'="([^"]*)"')


def guarded(text: str) -> str:
    """`=1+1` gets an apostrophe in front. So does a phone number, which would lose its plus. Other
    numbers and the forfeits `+-` need none."""
    if _STARTS_FORMULA.match(text) and not _HARMLESS.fullmatch(text):
        return f"'{text}"
    return literal(text)


def literal(text: str) -> str:
    """For a cell that is typed as text: only what `unguarded` would alter is marked."""
    return f"'{text}" if _GUARDED.match(text) or _KEEPS_ZEROS.fullmatch(text) else text


def unguarded(text: str) -> str:
    if _GUARDED.match(text):
        return text[1:]
    return wrapped[1] if (wrapped := _KEEPS_ZEROS.fullmatch(text)) else text
