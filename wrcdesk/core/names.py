"""Which part of a name is the family name."""

import re
from typing import Any

from wrcdesk.core.text import fold

_PARTICLES = "al bin da das de del della den der di dos du el ibn la le ter ten van von zu"
PARTICLES = frozenset(_PARTICLES.split())
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_SPANISH = "ARG BOL CHI COL CRC CUB DOM ECU ESA ESP GUA HON MEX NCA PAN PAR PER PUR URU VEN"
_AFTER_A_NAME = ("jr", "sr", "ii", "iii", "iv", "junior", "senior")
_WORD = re.compile(r"[^\s,\-]+")


def has_two_family_names(country: str) -> bool:
    return country in _SPANISH.split()


def name_words(name: str) -> list[str]:
    """Without initials, “Jr.” and anything in brackets. “Player 2” has none."""
    words = re.sub(r"\(.*?\)", " ", name).split()
    if any(word[0].isdecimal() for word in words):
        return []
    return [
        word
        for at, word in enumerate(words)
        if word[0].isalpha()
        and not re.fullmatch(r".|(.\.-?)+", word)
        and not (at and word.lower().rstrip(".") in _AFTER_A_NAME)
    ]


def family_of(name: str, country: str = "") -> str:
    """Of a name written family name first: “Van Foreest” of “Van Foreest Jorden”. Without a comma
    it is a guess whenever the name has more than two words."""
    before, comma, _ = name.partition(",")
    if comma:
        return before.strip()
    words, taken = name.split(), 0
    for _ in range(2 if has_two_family_names(country) else 1):
        while taken < len(words) and fold(words[taken]) in PARTICLES:
            taken += 1
        taken += 1
    return " ".join(words[: max(min(taken, len(words) - 1), 1)])


def _place_of(family: str, name: str) -> slice:
    """Whole words only, and the part of a hyphenated one only for want of another: the family name
    of “Li-na Li” is its last word."""
    if not family:
        return slice(0, 0)
    if name.startswith((f"{family} ", f"{family},")):
        return slice(0, len(family))
    if name.endswith(f" {family}"):
        return slice(len(name) - len(family), len(name))
    words, wanted = list(_WORD.finditer(name)), _WORD.findall(fold(family))
    places = [
        slice(words[at].start(), words[at + len(wanted) - 1].end())
        for at in range(len(words) - len(wanted) + 1 if wanted else 0)
        if [fold(word[0]) for word in words[at : at + len(wanted)]] == wanted
    ]
    whole = (p for p in places if "-" not in (name[: p.start][-1:], name[p.stop :][:1]))
    return next(whole, places[0] if places else slice(0, 0))


def family_in(name: str, family: str) -> str:
    """That family name as this name spells it; empty if the name does not hold it."""
    return name[_place_of(family, name)]


def parted(name: str, family: str = "") -> tuple[str, str]:
    """The family name and the given names. The first is empty if nothing tells it."""
    if own := name[place := _place_of(family, name)]:
        given = f"{name[: place.start]} {name[place.stop :]}"
        return own, " ".join(given.replace(",", " ").strip(" -").split())
    before, comma, after = name.partition(", ")
    return (before, after) if comma else ("", name)


def possible_families(name: str) -> list[str]:
    """Each run of words that could be the family name, the likelier first."""
    words = name_words(name)
    runs = (
        run for n in range(1, len(words)) for run in (" ".join(words[:n]), " ".join(words[-n:]))
    )
    return [run for run in dict.fromkeys([*runs, *words]) if family_in(name, run)]


def spelt_out(name: str) -> str:
    """“joerg” for Jörg, as it is written where there are no umlauts."""
    return name.lower().translate(_SPELT_OUT)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\s,.\-]+", fold(name).replace("'", ""))


def may_be_called(player: Any, name: str) -> bool:
    """By their own name, or by that in Latin letters."""
    return may_be_one(player.name, name) or may_be_one(player.latin_name, name)


def may_be_one(own: str, other: str) -> bool:
    """Whether two names may be one person's, spelt or shortened in another way. One shared word of
    two is not enough, and a family name before a comma in `other` must be among those shared."""
    from rapidfuzz.fuzz import ratio

    ours, theirs = _words(own), _words(other)
    if ours and "".join(ours) == "".join(theirs):
        return True
    free, shared = list(ours), []
    for word in sorted(theirs, key=lambda word: word not in ours):
        alike = (
            w for w in free if w.startswith(word) or word.startswith(w) or ratio(w, word) >= 75
        )
        if match := (word if word in free else next(alike, "")):
            free.remove(match)
            shared.append((word, match))
    in_full = {word for word, match in shared if min(len(word), len(match)) > 1}
    family, comma, _ = other.partition(",")
    if not in_full or (comma and in_full.isdisjoint(_words(family))):
        return False
    return len(shared) >= min(len(ours), len(theirs), 2)
