"""What a player's hanchan add up to, and the figure by which they are ranked."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from wrcdesk.games.riichi.rules.plan.counting import AVERAGE, BEST, RUN, Counting
from wrcdesk.games.riichi.rules.scoring.hanchan import Finish
from wrcdesk.games.riichi.rules.scoring.points import Points

MISSED, SAT_OUT = 0, -1
"""In place of a place, for a hanchan that was not played."""


class Tally(NamedTuple):
    total: Points
    carried: Points = 0
    """With any head start. For a newcomer in the middle of a knockout, the start."""
    firsts: int = 0
    lasts: int = 0
    best: Points | None = None
    played: int = 0
    uncounted: Points = 0
    """The part of the total that is not in the figure."""
    has_too_few: bool = False

    def figure(self, counting: Counting) -> Points | Fraction | None:
        """None for the average of no hanchan."""
        if counting.by != AVERAGE:
            return self.total - self.uncounted
        return Fraction(self.total - self.uncounted, self.played) if self.played else None


def _best_run(points: Sequence[Points], length: int) -> Points:
    sums = list(accumulate(points, initial=0))
    return max(map(sub, sums[length:], sums), default=sums[-1])


def _first_few(finishes: Sequence[Finish], most: int) -> Sequence[Finish]:
    hanchan = [at for at, finish in enumerate(finishes) if finish.place != SAT_OUT]
    return finishes[: hanchan[most]] if len(hanchan) > most else finishes


NOTHING_YET = Tally(0)


def adds_up_in_parts(counting: Counting) -> bool:
    """Whether a tally follows from an earlier one and the hanchan since."""
    return not counting.most and counting.by not in (BEST, RUN)


def added_up(finishes: Sequence[Finish], counting: Counting, before: Tally = NOTHING_YET) -> Tally:
    """In the order of play. A missed hanchan is one among the others, but not in an average."""
    if counting.most:
        finishes = _first_few(finishes, counting.most)
    total, _, firsts, lasts, best, played, uncounted, _ = before
    for points, place, last, _ in finishes:
        total += points
        lasts += last
        if place > MISSED:
            played += 1
            firsts += place == 1
            best = points if best is None or points > best else best
        elif place == SAT_OUT and counting.by == AVERAGE:
            uncounted += points
    enough = played
    if counting.by in (BEST, RUN):
        made = [finish.points for finish in finishes if finish.place != SAT_OUT]
        count, enough = counting.counted, len(made)
        kept = _best_run(made, count) if counting.by == RUN else sum(sorted(made)[-count:])
        uncounted = total - kept
    return Tally(total, 0, firsts, lasts, best, played, uncounted, enough < counting.least)
