"""The searches that improve a schedule made ahead, from its gravest flaws to its least."""

from collections.abc import Callable, Sequence

from wrcdesk.seating.board import OUT, Board, Spread
from wrcdesk.seating.dice import Dice
from wrcdesk.seating.members import Prices
from wrcdesk.seating.tabu import Effort, loosely, misplaced, search

Suspects = Callable[[int, int], list[int]]
"""By round and table: those of whom one should leave it."""


def steps_for(tables: int) -> int:
    """A tiny field has few schedules, so it needs few steps."""
    return min(2500, 10 * tables**3)


def strictly(prices: Prices, steps: int, chairs: int) -> Effort:
    """For a search that never accepts a repeat."""
    return Effort(prices.repeat, 4 * steps + chairs, 2 * steps)


def _spreads(board: Board, labels: Sequence[str]) -> list[Spread]:
    """For each round, of those who play in it."""
    return [
        Spread(["" if at == OUT else label for label, at in zip(labels, where)], len(tables))
        for tables, where in zip(board.rounds, board.where)
    ]


class Polish:
    """Parts those of one group or organization, and then those of one region."""

    def __init__(
        self, board: Board, grave: Suspects, prices: Prices, steps: int, dice: Dice
    ) -> None:
        self._board, self._grave, self._prices = board, grave, prices
        self._steps, self._dice = steps, dice
        self._chairs = len(board.members) * len(board.rounds)
        self._groups = _spreads(board, [member.group for member in board.members])
        self._organizations = _spreads(board, [member.organization for member in board.members])
        self._regions = _spreads(board, [member.region for member in board.members])

    def own(self, r: int, t: int) -> list[int]:
        spreads = self._groups[r], self._organizations[r]
        return self._grave(r, t) or misplaced(spreads, self._board.rounds[r][t])

    def _regional(self, r: int, t: int) -> list[int]:
        return self.own(r, t) or self._regions[r].misplaced(self._board.rounds[r][t])

    def part_own(self, is_clean: bool) -> None:
        """A schedule with no grave flaw may pass through repeats on its way."""
        steps, chairs = self._steps, self._chairs
        loose = loosely(self._prices, 8 * steps + chairs, 4 * steps)
        effort = loose if is_clean else strictly(self._prices, steps, chairs)
        search(self._board, self.own, effort, self._dice)

    def part_regions(self) -> None:
        effort = Effort(self._prices.repeat, self._chairs, 300)
        search(self._board, self._regional, effort, self._dice)
