"""The round that the hall is in, for the wall, the clock and every dialog."""

import time

from wrcdesk.core.clock import Clock
from wrcdesk.desk.desk import Desk
from wrcdesk.games.shared import room
from wrcdesk.games.shared.naming import RoundInfo
from wrcdesk.games.shared.room_state import CLOCK, restored


def hall_round(desk: Desk, now: float | None = None) -> RoundInfo:
    rounds, saved = desk.format.rounds(desk.facts), desk.room.get(CLOCK)
    begun = [info.code for info in rounds if info.state in ("begun", "complete")]
    clock, overtime = restored(Clock, saved) if saved else None, None
    if clock and clock.length and clock.round in begun[-1:]:
        extra = max((seconds for _, seconds in clock.extra), default=0)
        overtime = -clock.left(time.time() if now is None else now) - extra
    return room.hall_round(desk.format.room, desk.facts, rounds, overtime)


def seated_hall_round(desk: Desk) -> RoundInfo | None:
    """The hall's round or, while that has no tables yet, the last that has."""
    seated = [info for info in desk.format.rounds(desk.facts) if info.state != "unseated"]
    if not seated:
        return None
    return now if (now := hall_round(desk)) in seated else seated[-1]
