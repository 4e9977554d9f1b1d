"""The settings that follow from choosing a rulebook, a schedule or a starting score."""

from collections.abc import Mapping

_WRC = {
    "start": "30000",
    "count-from": "30000",
    "uma": "15,5,-5,-15",
    "sticks": "lost",
    "chombo": "30",
    "midway": "place",
    "disqualified": "removed",
    "ties": "share",
    "round-scores": "no",
}
_TEN_THIRTY = _WRC | {"uma": "30,10,-10,-30", "chombo": "20"}
SECOND_HAND_RULES = {
    "wrc2025": _WRC,
    "jpml-a": _WRC | {"uma": "12,-1,-3,-8/8,4,-4,-8/8,3,1,-12", "chombo": "20"},
    "m-league": _TEN_THIRTY | {"start": "25000", "sticks": "winner"},
    "saikouisen": _TEN_THIRTY,
    "npm": _TEN_THIRTY | {"start": "25000"},
}
"""From clubs' pages and other programs, not from the rulebooks themselves."""
RULE_SETS = {
    "wrc2022": _WRC,
    "ema": _WRC | {"sticks": "winner", "chombo": "20", "midway": "last", "disqualified": "last"},
    **SECOND_HAND_RULES,
}
"""Each sets the same keys, so that nothing is left of the one before."""


def implied_settings(old: Mapping[str, str], given: Mapping[str, str]) -> dict[str, str]:
    """Values that follow from others, unless they are given too."""
    implied = dict(RULE_SETS.get(given.get("rules", ""), {}))
    old = {**old, **implied}
    if given.get("schedule", old.get("schedule")) != old.get("schedule"):
        implied["winds"] = "assigned" if given["schedule"] == "optimised" else "lot"
    if "start" in given and old.get("start") == old.get("count-from"):
        implied["count-from"] = given["start"]
    return implied
