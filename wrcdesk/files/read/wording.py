"""What a cell's words tell: whether it reads like a name, a heading, a total or a remark."""

import re
from collections.abc import Callable
from functools import lru_cache

from wrcdesk.core.names import PARTICLES
from wrcdesk.files.read.headers import WORDS, words_of
from wrcdesk.files.read.values import has_digit, has_word

LIST_MARK = re.compile(r"^(\d{1,4}[.)] ?(?=[^\W\d])|[-–] |[•・] ?)")
_ASIDE = re.compile(r"(?<=\w) ?[(\[（【][^(\[（【]*[)\]）】]:?$")
_TOTAL = re.compile(
    r"((grand |sub)?totals?|totaux|sum|summe|gesamt\w*|итого|всего|[合総总總]?[計计]|합계"
    r"|(page|seite) \d+( (of|von))?)[\s:：=\d.,/名人]*",
    re.IGNORECASE,
)
_WAITING_WORDS = {"".join(words_of(phrase)) for phrase in WORDS["waiting"].split(",")}
_OF_A_LIST = (
    r"\b(lista?|open|cup|entry|entries|entrants|players|participants|reserves?|waiting|late|group"
    r"|pool|division|section|(un)?paid|registered|confirmed|cancelled|withdrawn|guests|referees"
    r"|substitutes|updated?|printed|joueurs|inscri\w+|jugadores|naam|nome)\b|li(ste|jst)\b"
    r"|waitlist|championship|tourn(ament|oi)|turnie[rj]|torneo|teilnehmer|deelnemer|meldung|ersatz"
    r"|gruppe|список|участник|резерв|大会|一覧|リスト|参加|補欠|追加|更新|名[单單簿]|候[补補]|명단|대기"
)

LIST_WORD, REMARK, SMALL_LETTER, ONE_WORD, CAPITALS, FIGURE = range(6)
WEAK = {ONE_WORD, CAPITALS}
"""Many a name has these."""
_SIGNS: dict[int, Callable[[str], object]] = {
    LIST_WORD: re.compile(_OF_A_LIST, re.IGNORECASE).search,
    REMARK: re.compile(r"[:：=!?。©※]|www\.|\d[./-]\d\d?[./-]\d|\d[名人]|^\W\W|(\S+ ){8}").search,
    SMALL_LETTER: lambda text: text[:1].isupper() and _small_words(text),
    ONE_WORD: lambda text: " " not in text and text.lower() != text.upper(),
    CAPITALS: lambda text: text.isupper() and len(text) > 3,
    FIGURE: re.compile(r"(?<![^\W\d])\d+(?![^\W\d])").search,
}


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
    """What names seldom have. A namesake's “(2)” or a “(junior)” is no part of the name."""
    name = _ASIDE.sub("", LIST_MARK.sub("", text))
    found = {sign for sign, test in _SIGNS.items() if test(name)}
    if name != text and any(word in "".join(words_of(text)) for word in _WAITING_WORDS):
        found.add(LIST_WORD)
    return frozenset(found)


def could_be_a_name(text: str, words: int = 2) -> bool:
    """False only for a total, a remark or a sentence that does not even begin with so many
    words of a name."""
    name = _ASIDE.sub("", LIST_MARK.sub("", text))
    if is_total(name) or not has_word(name):
        return False
    start = re.split("[ ,:：]+", name)[: 1 if name >= "\u2e80" else 2]
    if words == 1 and not "".join(start[1:]).islower():
        del start[1:]
    is_short = name < "\u2e80" or len(start[0]) < 7
    if (
        is_short
        and all(word[:1].isalpha() and not word.islower() for word in start)
        and not has_digit("".join(start))
        and LIST_WORD not in signs(" ".join(start))
    ):
        return True
    is_sentence = name[0].isupper() and name.count(" ") > 2 and _small_words(name) > 1
    return not is_sentence and REMARK not in signs(name)


def is_more_likely_a_heading(text: str) -> bool:
    return LIST_WORD in signs(text) or says_waiting(text) or not could_be_a_name(text)
