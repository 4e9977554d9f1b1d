"""The searches that improve a schedule made ahead, once its grave flaws are as few as can be."""

from collections.abc import Hashable, Iterable, Sequence

from wrcdesk.seating.aims import PRICES
from wrcdesk.seating.board import OUT, Board, Spread
from wrcdesk.seating.dice import Dice
from wrcdesk.seating.sharing import force_share_out, share_out
from wrcdesk.seating.tabu import Effort, grave, loosely, misplaced, search


def steps_for(tables: int) -> int:
    """A tiny field has few schedules, so it needs few steps."""
    return min(2500, 10 * tables**3)


def strictly(steps: int, chairs: int) -> Effort:
    """For a search that never accepts a repeat."""
    return Effort(PRICES.repeat, 4 * steps + chairs, 2 * steps)


def _spreads(board: Board, labels: Sequence[str]) -> list[Spread]:
    """For each round, of those who play in it."""
    return [
        Spread(["" if at == OUT else label for label, at in zip(labels, where)], len(tables))
        for tables, where in zip(board.rounds, board.where)
    ]


class Polish:
    """Each search leaves the aims before its own as it found them, or better."""

    def __init__(self, board: Board, steps: int, dice: Dice) -> None:
        self._board, self._steps, self._dice = board, steps, dice
        self._chairs = len(board.members) * len(board.rounds)
        self._groups = _spreads(board, [member.group for member in board.members])
        self._organizations = _spreads(board, [member.organization for member in board.members])
        self._regions = _spreads(board, [member.region for member in board.members])

    def _own(self, r: int, t: int) -> list[int]:
        spreads = self._groups[r], self._organizations[r]
        return grave(self._board, r, t) or misplaced(spreads, self._board.rounds[r][t])

    def _regional(self, r: int, t: int) -> list[int]:
        return self._own(r, t) or self._regions[r].misplaced(self._board.rounds[r][t])

    def even_teams(self, history: Iterable[Sequence[int]]) -> None:
        board, team = self._board, [member.team for member in self._board.members]
        pairs = board.mind_teams(history)

        def uneven(r: int, t: int) -> list[int]:
            table = board.rounds[r][t]
            at_fault = pairs.at_fault([team[p] for p in table])
            return [p for p in table if team[p] in at_fault] + grave(board, r, t)

        unit, steps = PRICES.team_pair, self._steps
        # The second search may pass through repeats on its way.
        for repeat_price in (PRICES.repeat, 2 * unit):
            if pairs.cost:
                effort = Effort(repeat_price, 2 * steps + self._chairs, steps, level=unit // 2)
                search(board, uneven, effort, self._dice)

    def part_own(self, is_clean: bool) -> None:
        """A schedule with no grave flaw may pass through repeats on its way."""
        steps, chairs = self._steps, self._chairs
        effort = loosely(8 * steps + chairs, 4 * steps) if is_clean else strictly(steps, chairs)
        search(self._board, self._own, effort, self._dice)

    def part_regions(self) -> None:
        search(self._board, self._regional, Effort(PRICES.repeat, self._chairs, 300), self._dice)

    def share_out(self, by_force: bool) -> None:
        def heal(roles: Sequence[Sequence[Hashable]]) -> None:
            search(self._board, self._own, loosely(self._steps, self._steps), self._dice, roles)

        if share_out(self._board, self._dice) and by_force:
            force_share_out(self._board, heal, self._dice)
