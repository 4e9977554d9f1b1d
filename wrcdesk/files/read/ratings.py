"""Which of several rating columns is which. Seeds go by FIDE's standard rating."""

from wrcdesk.files.read.headers import PADDING, WORDS, meanings, words_of

STANDARD, PLAIN, OTHER = 0, 1, 8
"""Ranks: it says that it is FIDE's standard rating, says only “rating”, or says something else."""

_OF = {kind: set(words.split()) for kind, words in WORDS["ratings"].items()}
_RATING, _STANDARD = _OF["rating"], _OF["standard"]
_FILLING = {*PADDING, "current", "zahl"}


def rating_kind(header: str) -> tuple[str, int] | None:
    """The field key and its rank, if the header speaks of a rating. The cells must bear it out."""
    words = set(words_of(header[:200])) - _FILLING
    if words & _OF["earned"]:
        return None
    for key in ("rapid_rating", "blitz_rating"):
        if words & (names := _OF[key]):
            return key, PLAIN if words <= names | _RATING | _STANDARD else OTHER
    if words & _OF["standard-codes"] or (words & _STANDARD and words <= _STANDARD | _RATING):
        return "rating", STANDARD
    if words & _RATING and words & _STANDARD:
        return "rating", PLAIN
    is_named = "rating" in meanings(header)
    if len(words) == 1 and (is_named or words & _RATING) and not words & _OF["national-codes"]:
        return "rating", PLAIN
    return ("rating", OTHER) if is_named or words & _RATING else None
