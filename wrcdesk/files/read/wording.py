"""What a cell's words tell: whether it reads like a name, a heading, a total or a remark."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from wrcdesk.core.names import PARTICLES
from wrcdesk.files.read.headers import WORDS, words_of
from wrcdesk.files.read.values import has_digit, has_word

LIST_MARK = re.compile(r"^(\d{1,4}[.)] ?(?=[^\W\d])|[-–] |[•・] ?)")
NUMBERED = re.compile(r"\d{1,4}[.)]")
_ASIDE = re.compile(r"(?<=\w) ?[(\[（【][^(\[（【]*[)\]）】]:?$")
_TOTAL = re.compile(
    r"((grand |sub)?totals?|totaux|sum|summe|gesamt\w*|итого|всего|[合総总總]?[計计]|합계"
    r"|(page|seite) \d+( (of|von))?)[\s:：=\d.,/名人]*",
    re.IGNORECASE,
)
_WAITING_WORDS = {"".join(words_of(phrase)) for phrase in WORDS["waiting"].split(",")}
_NOT_PLAYING = _WAITING_WORDS | {"".join(words_of(word)) for word in WORDS["cancelled"].split(",")}
_ANY = r"\w{0,20}"
_OF_A_LIST = "|".join(word.strip() for word in WORDS["of-a-list"].split(","))

LIST_WORD, REMARK, SMALL_LETTER, ONE_WORD, CAPITALS, FIGURE = range(6)
WEAK = {ONE_WORD, CAPITALS}
"""Many a name has these."""
_SIGNS: dict[int, Callable[[str], object]] = {
    LIST_WORD: re.compile(rf"\b({_OF_A_LIST.replace('*', _ANY)})\b", re.IGNORECASE).search,
    REMARK: re.compile(
        r"[:：=!?。©※]| [+&] |www\.|\d[./-]\d\d?[./-]\d|\d[名人]|^\W\W|(\S+ ){8}"
    ).search,
    SMALL_LETTER: lambda text: text[:1].isupper() and _small_words(text),
    ONE_WORD: lambda text: " " not in text and text.lower() != text.upper(),
    CAPITALS: lambda text: text.isupper() and len(text) > 3,
    FIGURE: re.compile(r"(?<![^\W\d])\d+(?![^\W\d])").search,
}


def _bare(text: str) -> str:
    """A number in front, a namesake's “(2)” or a “(junior)” is no part of the name."""
    return _ASIDE.sub("", LIST_MARK.sub("", text))


def _small_words(text: str) -> int:
    words = (word for word in text.split() if word not in (*PARTICLES, "los", "y", "e"))
    return sum(word.islower() for word in words)


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(text))


def says_waiting(text: str) -> bool:
    """And says nothing else: “Moved up from the waiting list” is not one."""
    return "".join(words_of(_ASIDE.sub("", text[:100]))) in _WAITING_WORDS


@lru_cache(maxsize=10_000)
def signs(text: str) -> frozenset[int]:
    """What names seldom have."""
    name = _bare(text)
    return frozenset(sign for sign, test in _SIGNS.items() if test(name))


@lru_cache(maxsize=10_000)
def says_not_playing(text: str) -> bool:
    """“cancelled” or “waiting list”, alone or in brackets after a name."""
    aside = found[0] if (found := _ASIDE.search(text[:300])) else text[:100]
    return "".join(words_of(aside)) in _NOT_PLAYING


def could_be_a_name(text: str, words: int = 2) -> bool:
    """False only for a total, or a remark or sentence that has nothing like a name in it.
    `words` is how many the names around it have."""
    if is_total(name := _bare(text)) or not has_word(name):
        return False
    parts = re.split("[ ,:：]+", name)
    is_like = [_is_like_a_name(part) for part in parts]
    is_enough = name >= "\u2e80" or (words == 1 and not "".join(parts[1:2]).islower())
    if (is_like[0] and is_enough) or any(map(all, pairwise(is_like))):
        return True
    is_sentence = name[0].isupper() and len(parts) > 3 and _small_words(name) > 1
    is_dated = signs(name) >= {LIST_WORD, FIGURE} and re.search(r"\b20\d\d\b", name)
    return not (is_sentence or is_dated or REMARK in signs(name))


def _is_like_a_name(word: str) -> bool:
    is_word = word[:1].isalpha() and not (word.islower() or has_digit(word))
    return is_word and LIST_WORD not in signs(word) and (word < "\u2e80" or len(word) < 7)


def is_more_likely_a_heading(text: str) -> bool:
    return LIST_WORD in signs(text) or says_waiting(text) or not could_be_a_name(text)
