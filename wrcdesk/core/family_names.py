"""Telling the family name of a Latin spelling, and how sure that is."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from wrcdesk.core.names import PARTICLES, family_in, has_two_family_names, name_words
from wrcdesk.core.players import MOST_PLAYERS, is_east_asian
from wrcdesk.core.resources import resource
from wrcdesk.core.text import fold

# How much a word looks like a family name.
_GIVEN, _UNLISTED, _EITHER, _FAMILY = range(4)
_WEIGHTS = {"given": _GIVEN, "either": _EITHER, "family": _FAMILY}
_SLAVIC = re.compile(r"...(ova?|eva?|enko|sk(y|iy?|aya))$")
_CHINESE_GIVEN = re.compile("(([zcs]h|[b-df-hj-np-tw-z])?[aeiou]{1,3}(ng?)?){1,2}")
_LONG_VOWEL = re.compile(r"(?<=o)(o|u|h(?![aeiou]))|(?<=u)u")


class Family(NamedTuple):
    text: str = ""
    """As the name spells it. Empty for a name that has no such part, like “Akagi”."""
    basis: Literal["known", "usual", "guessed"] = "known"
    """“usual” is the last of two words, with nothing for or against it."""


@lru_cache(maxsize=2 * MOST_PLAYERS)
def family_name(
    name: str, latin: str = "", country: str = "", reading: str = "", stated: str = ""
) -> Family:
    """That of `latin` if there is one, else of `name`. `stated` is what the organizer has said."""
    spelling = latin or name
    if known := family_in(spelling, stated):
        return Family(known)
    before, comma, _ = spelling.partition(",")
    if comma:
        return Family(before.strip())
    if is_east_asian(spelling):
        return Family(spelling.split()[0] if " " in spelling else "")
    if len(words := name_words(spelling)) < 2:
        # “A. Weber”, but not “Anna B.”
        return Family(words[0] if words and not spelling.startswith(words[0]) else "")
    native = name if is_east_asian(name) else ""
    if known := _in_capitals(spelling, words) or _as_in_own_script(words, native, reading):
        return Family(known)
    if peoples := _peoples(native, country):
        return _by_common_names(words, peoples)
    return _two_spanish(words) or _family_first_abroad(words) or _as_spoken(words, country)


@cache
def _lists() -> Mapping[str, Mapping[str, Sequence[str]]]:
    """By kind of word, then by people."""
    found: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for line in resource("family-names.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            people, kind, *words = line.split()
            found[kind][people] += words
    return found


@cache
def _listed(kind: str, peoples: tuple[str, ...] = ()) -> frozenset[str]:
    """Of all peoples, if none is given."""
    lists = _lists()[kind]
    return frozenset(word for people in peoples or lists for word in lists.get(people, ()))


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", fold(text))


@lru_cache(maxsize=2 * MOST_PLAYERS)
def _weight(word: str, peoples: tuple[str, ...] = ()) -> int:
    plain = _letters(word)
    # Satō is also written Satou and Satoh.
    for spelt in (plain, _LONG_VOWEL.sub("", plain) if len(plain) > 3 else plain):
        for kind in ("family", "either", "given"):
            if spelt in _listed(kind, peoples):
                return _WEIGHTS[kind]
    syllables = _listed("syllables", peoples)
    is_given = any(plain[:at] in syllables and plain[at:] in syllables for at in range(1, 7))
    return _GIVEN if is_given else _UNLISTED


def _in_capitals(spelling: str, words: Sequence[str]) -> str:
    """“PARK Minjun” and “LI Bo”, but not “TJ Miller”."""
    capitals = [word for word in words if word.isupper()]
    if not capitals or len(capitals) == len(words):
        return ""
    may_be_initials = len(capitals) == 1 and len(capitals[0]) == 2 and capitals[0].isalpha()
    if may_be_initials and _weight(capitals[0]) <= _UNLISTED:
        return ""
    return family_in(spelling, " ".join(capitals))


def _sound(text: str) -> str:
    """Alike for kana and for the usual ways to write them in Latin letters."""
    plain = re.sub("iy(?=[auo])", "y", _letters(re.sub("[っッー]", "", text)))
    return re.sub(r"(.)\1+", r"\1", re.sub("[hy]", "", _LONG_VOWEL.sub("", plain)))


def _as_in_own_script(words: Sequence[str], native: str, reading: str) -> str:
    """There the family name comes first: 王浩 is “wang” and “hao”, and いのうえ is “inoue”."""
    if not native:
        return ""
    ends = {words[0]: "".join(words[1:]), words[-1]: "".join(words[:-1])}
    found = [end for end in ends if reading and _sound(reading).startswith(_sound(end))]
    signs = "".join(native.split())
    for length in (1, 2):
        family, given = _letters(signs[:length]), _letters(signs[length:])
        found = found or [
            end for end, rest in ends.items() if _letters(end) == family or _letters(rest) == given
        ]
    return found[0] if len(found) == 1 else ""


def _peoples(native: str, country: str) -> tuple[str, ...]:
    if re.search("[\uac00-\ud7af]", native):
        return ("korean",)
    if re.search("[\u3041-\u30ff]", native):
        return ("japanese",)
    at_home = tuple(people for people, codes in _lists()["countries"].items() if country in codes)
    return at_home or (("japanese", "chinese") if native else ())


def _by_common_names(words: Sequence[str], peoples: tuple[str, ...]) -> Family:
    """The end that looks more like a family name."""
    weights = [_weight(word, peoples) for word in words]
    first, last = weights[0], weights[-1]
    if max(first, last) < max(weights) >= _EITHER:
        # Kevin Wong Ka Ming.
        return Family(words[weights.index(max(weights))], "guessed")
    if first == last:
        return Family(words[-1 if "last" in _listed("usually", peoples) else 0], "guessed")
    family, other = (words[0], words[-1]) if first > last else (words[-1], words[0])
    if max(first, last) == _EITHER and min(first, last) == _UNLISTED:
        # A word of one syllable may be a rare family name, and Li the given one.
        is_sure = len(re.findall("[aeiou]+", fold(other))) > 1
        is_sure = is_sure and (last > first or bool(_CHINESE_GIVEN.fullmatch(_letters(other))))
    else:
        is_sure = max(first, last) > _UNLISTED or len(words) == 2
    return Family(family, "known" if is_sure else "guessed")


def _two_spanish(words: Sequence[str]) -> Family | None:
    """“García López” at either end, whatever the country."""

    def are_both(pair: Sequence[str]) -> bool:
        plain = map(_letters, pair)
        return all(word in _listed("paired") or re.fullmatch("...+ez", word) for word in plain)

    pairs = (words[-2:], words[:2]) if len(words) > 2 else ()
    return next((Family(" ".join(pair), "guessed") for pair in pairs if are_both(pair)), None)


def _family_first_abroad(words: Sequence[str]) -> Family | None:
    """No country or script says so, but the first word looks like a family name."""
    if _SLAVIC.search(fold(words[0])) and not _SLAVIC.search(fold(words[-1])):
        return Family(words[0], "guessed")
    if (first := _weight(words[0])) <= _UNLISTED:
        return None
    if _weight("".join(words[1:])) == _GIVEN:
        return Family(words[0], "known" if first == _FAMILY else "guessed")
    last = _weight(words[-1])
    if _letters(words[0]) in _listed("western") and last != _EITHER:
        return None
    # Li Na, but Yan Dupont.
    is_likely = first == _FAMILY or _CHINESE_GIVEN.fullmatch(_letters(words[-1]))
    return Family(words[0] if is_likely and first >= last else words[-1], "guessed")


def _as_spoken(words: Sequence[str], country: str) -> Family:
    """The last word with any “van der” before it; in Spanish the last two."""
    start = len(words)
    for _ in range(2 if has_two_family_names(country) else 1):
        start = max(start - 1, 1)
        while start > 1 and words[start - 1].lower() in PARTICLES:
            start -= 1
    is_plain = start == 1 and all(word.lower() in PARTICLES for word in words[1:-1])
    return Family(" ".join(words[start:]), "usual" if is_plain else "guessed")
