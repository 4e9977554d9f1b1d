"""What a format gives the projector and the round clock."""

from collections.abc import Callable, Collection, Sequence
from typing import Literal, NamedTuple

from wrcdesk.content.wall import Content
from wrcdesk.core.clock import Sounds
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text
from wrcdesk.games.shared.naming import RoundInfo

CEREMONY = "ceremony"
"""The key of a format's draw, which is revealed lot by lot and does not start over."""
PRIZES = "prizes"
"""The key of the prize ceremony, which moves only by hand and never takes turns."""
SEATING_SCENES = ("find", "pairings", "changes")
"""They tell of play still to come, and so of no winner."""
_LAST_HAND = 5 * 60
"""Seconds for the hand that is being played when time is up."""


class Scene(NamedTuple):
    key: str
    title: Text
    content: Callable[[Facts, str], Content | None]
    """From the published facts and a round's code; None while there is nothing to show."""
    waits_for: Text
    """What must happen first, as the organizer is told it."""
    follows: Literal["seating", "results", "itself"] = "itself"
    """Its round, unless the organizer chooses one: the one to be played, the last with results,
    or none, in which case its code is empty."""
    provisional: bool = False
    """It says so until the organizer confirms it, or closes the event."""
    offered: Callable[[Facts], bool] = lambda _: True
    """The window lists only what this event has a use for."""


class Timing(NamedTuple):
    minutes: int
    """0 for a clock that counts up."""
    sounds: Sounds
    unlimited: bool = False
    """The rules allow this round no clock."""


class RoomSource(NamedTuple):
    scenes: Sequence[Scene]
    concealed: Callable[[Facts, Collection[str]], Facts]
    """The facts without these rounds' results, and without all that follows from those.
    Scenes see nothing else, so none of them can give a result away."""
    with_results: Callable[[Facts], Collection[str]]
    """Codes of the rounds that have any result."""
    standings_rounds: Callable[[Facts], Sequence[str]]
    """Codes of the rounds that standings add up, and so can be frozen."""
    timing: Callable[[Facts, str], Timing]
    tables: Callable[[Facts, str], Sequence[str]]
    """Titles of the tables or boards of a round, any of which can be given extra time."""
    handed_in: Callable[[Facts, str], float] = lambda *_: 0
    """The share of a round's last score sheets that are typed."""
    is_closed: Callable[[Facts], bool] = lambda _: False
    game_due: Callable[[Facts, str], int] = lambda *_: 1
    """Which of a round's hanchan a clock that starts now would time."""


def hall_round(
    source: RoomSource, facts: Facts, rounds: Sequence[RoundInfo], overtime: float | None = None
) -> RoundInfo:
    """The round that the hall is in: the last to have begun, until it is played out, and then the
    next, seated or not. Sheets that are still untyped in the break do not hold it back.

    `overtime` is how many seconds ago its time was up, if a clock has timed it.
    """
    begun = [at for at, info in enumerate(rounds, 1) if info.state in ("begun", "complete")]
    behind, ahead = rounds[: max(begun, default=0)], rounds[max(begun, default=0) :]
    if behind and behind[-1].state == "begun":
        share = source.handed_in(facts, behind[-1].code)
        if not (share > 0.5 if overtime is None else share and overtime >= _LAST_HAND):
            return behind[-1]
    seated = (info for info in ahead if info.state == "seated")
    return next(seated, ahead[0] if ahead else behind[-1])
