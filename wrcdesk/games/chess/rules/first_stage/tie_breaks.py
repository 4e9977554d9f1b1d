"""FIDE's codes for tie-breaks (Handbook C.07), and what each means."""

import re
from typing import NamedTuple

from wrcdesk.core.i18n import Text, joined, msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import tidy

SWISS_TIE_BREAKS, ROUND_ROBIN_TIE_BREAKS = "BH/C1 BH SB WIN", "DE SB WIN"
_MOST = 8


class _Kind(NamedTuple):
    meaning: Text
    modifiers: str = ""
    needs_ratings: bool = False


_CUTS, _MEDIANS = "C1 C2", "C1 C2 M1 M2"
_KINDS = {
    "DE": _Kind(
        msg("Direct encounter: the place among level players by their games against each other."),
        "P",
    ),
    "WIN": _Kind(msg("Wins: the rounds that gave a whole point, played or not.")),
    "WON": _Kind(msg("Games won at the board.")),
    "BPG": _Kind(msg("Games played with Black.")),
    "BWG": _Kind(msg("Games won at the board with Black.")),
    "REP": _Kind(msg("Rounds that the player neither asked off nor lost by forfeit.")),
    "PS": _Kind(msg("Progressive score: the sum of the player's points after each round."), _CUTS),
    "BH": _Kind(msg("Buchholz: the sum of the opponents' points."), _MEDIANS),
    "FB": _Kind(msg("Fore Buchholz: Buchholz, as if the last round were all draws."), _MEDIANS),
    "AOB": _Kind(msg("The average of the opponents' Buchholz.")),
    "SB": _Kind(
        msg("Sonneborn-Berger: the points of the opponents beaten, and half of those drawn with."),
        _CUTS,
    ),
    "KS": _Kind(msg("Koya: the points made against those who have half the points or more.")),
    "ARO": _Kind(msg("The average rating of the opponents."), _MEDIANS, True),
    "TPR": _Kind(msg("Performance: the rating that these results are worth."), "", True),
    "PTP": _Kind(msg("The lowest rating from which this score would be expected."), "", True),
    "APRO": _Kind(msg("The average performance of the opponents."), "", True),
    "RTNG": _Kind(msg("The player's own rating."), "", True),
    "TPN": _Kind(msg("The pairing number: the lower is ahead.")),
}
_MODIFIERS = {
    "C1": msg("The lowest is left out."),
    "C2": msg("The two lowest are left out."),
    "M1": msg("The lowest and the highest are left out."),
    "M2": msg("The two lowest and the two highest are left out."),
    "P": msg("Forfeits count as games."),
}


def clean_tie_breaks(text: str) -> str:
    """Also as the Handbook writes them: BH-C1."""
    codes = [word.replace("-", "/") for word in re.findall(r"[^\s,;]+", tidy(text).upper())]
    for code in codes:
        name, slash, modifier = code.partition("/")
        if name not in _KINDS:
            raise Refusal(tr("“{text}” is not one of {all}.", text=code, all=", ".join(_KINDS)))
        if slash and modifier not in _KINDS[name].modifiers.split():
            forms = [name, *(f"{name}/{each}" for each in _KINDS[name].modifiers.split())]
            raise Refusal(tr("“{text}” is not one of {all}.", text=code, all=", ".join(forms)))
        if codes.count(code) > 1:
            raise Refusal(tr("{code} is listed twice.", code=code))
    if len(codes) > _MOST:
        raise Refusal(tr("At most {n} tie-breaks can be used.", n=_MOST))
    return " ".join(codes)


def needs_ratings(code: str) -> bool:
    return _KINDS[code.partition("/")[0]].needs_ratings


def meaning_of(code: str) -> str:
    name, _, modifier = code.partition("/")
    return joined(" ", filter(None, [_KINDS[name].meaning, _MODIFIERS.get(modifier)]))
