"""Time controls: as typed, as shown, as PGN and TRF write them, and as FIDE classes them."""

import re
from typing import NamedTuple

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal

CLASSICAL, RAPID, BLITZ = "classical", "rapid", "blitz"
_RATED_MOVES = 60
"""FIDE measures a time control by the minutes that it gives for so many moves."""
_PERIOD = re.compile(r"([1-9]\d{0,2})/([1-9]\d{0,2})(?:\+(\d{1,3}))?", re.ASCII)
_REST = re.compile(r"([1-9]\d{0,2})(?:v([1-9]\d{0,2}))?(?:\+(\d{1,3}))?", re.ASCII)


class TimeControl(NamedTuple):
    periods: tuple[tuple[int, int], ...]
    """Moves and minutes of each period before the last."""
    minutes: int
    """For the rest of the game; White's, if Black has others."""
    black_minutes: int
    increment: int
    """Seconds a move, from the first."""

    def __str__(self) -> str:
        """120′ + 30″, 90′/40 + 30′ + 30″, or 5′ v 4′."""
        odds = f" v {self.black_minutes}′" if self.black_minutes != self.minutes else ""
        parts = [f"{minutes}′/{moves}" for moves, minutes in self.periods]
        parts.append(f"{self.minutes}′{odds}")
        return " + ".join([*parts, f"{self.increment}″"] if self.increment else parts)

    @property
    def rated_minutes(self) -> int:
        """What a player has for 60 moves."""
        total, played = self.increment, 0
        for moves, minutes in (*self.periods, (_RATED_MOVES, self.minutes)):
            total += minutes if played < _RATED_MOVES else 0
            played += moves
        return total

    @property
    def speed(self) -> str:
        """By FIDE's Laws, appendices A and B."""
        if self.rated_minutes >= 60:
            return CLASSICAL
        return RAPID if self.rated_minutes > 10 else BLITZ

    @property
    def in_seconds(self) -> str:
        """As PGN and TRF have it: 40/5400+30:1800+30."""
        added = f"+{self.increment}" if self.increment else ""
        periods = [f"{moves}/{60 * minutes}" for moves, minutes in self.periods]
        return ":".join(period + added for period in (*periods, str(60 * self.minutes)))

    @property
    def in_english(self) -> str:
        periods = "".join(f"{minutes} min/{moves} moves + " for moves, minutes in self.periods)
        return f"{periods}{self.minutes} min + {self.increment} sec per move"

    def is_written(self, tag: str) -> bool:
        """Whether a PGN's TimeControl tag is this one, in seconds or in minutes."""
        found = re.fullmatch(r"(?:\d+/)?(\d{1,6})(?:\+(\d{1,3}))?(?::[\d/+:]+)?", tag, re.ASCII)
        first = self.periods[0][1] if self.periods else self.minutes
        if not found or int(found[1]) not in (first, 60 * first):
            return False
        return found[2] is None or int(found[2]) == self.increment


def read_time_control(text: str) -> TimeControl:
    *earlier, last = re.split("[,:;]", text)
    periods = [found for part in earlier if (found := _PERIOD.fullmatch(part))]
    rest = _REST.fullmatch(last)
    if not rest or len(periods) < len(earlier) or (periods and rest[2]):
        cause = tr("“{text}” is not a time control like 120+30, 40/90,30+30 or 5v4.", text=text)
        raise Refusal(cause)
    if any(int(period[1]) > _RATED_MOVES for period in periods):
        raise Refusal(tr("The moves come first: 40/90 is 40 moves in 90 minutes."))
    if any(period[3] not in (None, rest[3]) for period in periods):
        raise Refusal(tr("One increment holds for the whole game. Write it at the end."))
    lengths = tuple((int(period[1]), int(period[2])) for period in periods)
    return TimeControl(lengths, int(rest[1]), int(rest[2] or rest[1]), int(rest[3] or 0))


def clean_time_control(text: str) -> str:
    plain = re.sub(r"[\s′″'\"]", "", text.lower())
    read_time_control(plain)
    return plain
