"""An event's rounds as all formats show them, and finding things by the name that was typed."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal

T = TypeVar("T")
_MOST_NAMED = 40


class RoundInfo(NamedTuple):
    code: str
    title: str
    state: Literal["unseated", "seated", "begun", "complete"]
    is_put_off: bool = False
    """The hall has gone on to a later round, though a game of this one is open."""


def round_named(rounds: Sequence[RoundInfo], typed: str) -> RoundInfo:
    for found in rounds:
        if found.code == typed.strip().upper():
            return found
    codes = ", ".join(found.code for found in rounds[-_MOST_NAMED:])
    codes = f"…, {codes}" if len(rounds) > _MOST_NAMED else codes
    raise Refusal(
        tr("This event has no round “{typed}”. It has: {codes}.", typed=typed, codes=codes), "round"
    )


def offered(kinds: Mapping[str, T], typed: str) -> T:
    """An import, export or document by its name."""
    if typed not in kinds:
        text = tr("This event has no “{typed}”. It has: {all}.", typed=typed, all=", ".join(kinds))
        raise Refusal(text)
    return kinds[typed]
