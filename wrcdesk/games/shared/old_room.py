"""From the room's state before version 3, which had four controls on what is public."""

from collections.abc import Collection, Mapping, Sequence
from itertools import takewhile
from typing import Any

_SIDE_RANKINGS = {"teams", "countries", "clubs"}
"""Kinds of prize whose standings were kept off the wall with the winners."""


def upgraded_room(
    room: Mapping[str, Any], codes: Sequence[str], prize_kinds: Collection[str]
) -> dict[str, Any]:
    """The keys that change. The choice hides at least what the old controls hid."""
    changed = {}
    if (show := room.get("show") or {}).get("scenes") == ["find"]:
        changed["show"] = show | {"scenes": ["follow"], "round": ""}
    old = room.get("publishing") or {}
    is_secret = bool(prize_kinds) if old.get("secret") is None else old["secret"]
    out = list(codes)
    if old.get("holding"):
        out = list(takewhile(lambda code: code in old.get("published", ()), out))
    if old.get("frozen_after") in out:
        out = out[: out.index(old["frozen_after"]) + 1]
    if is_secret:
        out = out[: len(codes) - 1] if _SIDE_RANKINGS.isdisjoint(prize_kinds) else []
    if old or is_secret:
        changed["publishing"] = {
            "mode": "by-hand" if old.get("holding") or out != list(codes) else "automatic",
            "through": "".join(out[-1:]),
            "winners_wait": is_secret,
        }
    return changed
