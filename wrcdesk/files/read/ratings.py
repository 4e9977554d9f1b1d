"""Which of several rating columns is which. Seeds go by FIDE's standard rating."""

from wrcdesk.files.read.headers import PADDING, meanings, words_of

STANDARD, PLAIN, OTHER = 0, 1, 8
"""Ranks: it says that it is FIDE's standard rating, says only “rating”, or says something else."""

_RATING = {"rating", "ratings", "elo", "rtg", "rtng", "wertung", "classement"}
_STANDARD = {"fide", "standard", "std", "classical", "int", "intl", "international"}
_STANDARD_CODES = {"rtgi", "eloi", "irtg", "srtng"}
_NATIONAL_CODES = {"rtgn", "elon", "nrtg"}
_KINDS = {
    "rapid_rating": {"rapid", "rapide", "rapido", "rapidas", "schnellschach", "rrtng", "ラピッド"},
    "blitz_rating": {"blitz", "brtng", "ブリッツ"},
}
_EARNED = {"±", "performance", "perf", "tpr", "rp", "average", "avg", "peak"}
_FILLING = {*PADDING, "current", "zahl"}


def rating_kind(header: str) -> tuple[str, int] | None:
    """The field key and its rank, if the header speaks of a rating. The cells must bear it out."""
    words = set(words_of(header[:200])) - _FILLING
    if words & _EARNED:
        return None
    for key, names in _KINDS.items():
        if words & names:
            return key, PLAIN if words <= names | _RATING | _STANDARD else OTHER
    if words & _STANDARD_CODES or (words & _STANDARD and words <= _STANDARD | _RATING):
        return "rating", STANDARD
    if words & _RATING and words & _STANDARD:
        return "rating", PLAIN
    is_named = "rating" in meanings(header)
    if len(words) == 1 and (is_named or words & _RATING) and not words & _NATIONAL_CODES:
        return "rating", PLAIN
    return ("rating", OTHER) if is_named or words & _RATING else None
