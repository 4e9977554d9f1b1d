"""Sharing out the own meetings that cannot be avoided, by exchanges within a group."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from wrcdesk.seating.board import Board
from wrcdesk.seating.dice import Dice

_IDLE_SWEEPS = 16
_IDLE_ATTEMPTS = 16
_PARTNERS = 48


class Burden:
    """One group's own meetings, player by player."""

    def __init__(self, board: Board, group: Sequence[int]) -> None:
        ours, self._board = set(group), board
        rounds = list(zip(board.rounds, board.where))
        self.met = {
            p: [len(ours.intersection(tables[at[p]])) - 1 for tables, at in rounds]
            for p in group
            if not board.members[p].pinned
        }
        self.load = {p: sum(met) for p, met in self.met.items()}

    def is_even(self) -> bool:
        return max(self.load.values(), default=0) - min(self.load.values(), default=0) <= 1

    def gain(self, r: int, p: int, q: int) -> int:
        """Half of what the exchange takes off the sum of the squares of the loads."""
        shift = self.met[p][r] - self.met[q][r]
        return shift * (self.load[p] - self.load[q] - shift)

    def exchange(self, r: int, p: int, q: int) -> None:
        self._board.swap(r, p, q)
        self.met[p][r], self.met[q][r] = self.met[q][r], self.met[p][r]
        self.load[p], self.load[q] = sum(self.met[p]), sum(self.met[q])


def _groups(board: Board) -> list[list[int]]:
    groups = defaultdict(list)
    for p, member in enumerate(board.members):
        if member.group:
            groups[member.group].append(p)
    return list(groups.values())


def share_out(board: Board, dice: Dice) -> list[Burden]:
    """By exchanges that cost nothing. Gives the groups that are still uneven."""
    burdens = [Burden(board, group) for group in _groups(board)]
    for burden in burdens:
        idle = 0
        while not burden.is_even() and idle < _IDLE_SWEEPS:
            idle = 0 if _sweep(board, burden, idle > 0, dice) else idle + 1
    return [burden for burden in burdens if not burden.is_even()]


def _sweep(board: Board, burden: Burden, stirring: bool, dice: Dice) -> bool:
    """Stirring makes exchanges that gain nothing too, to open the way for ones that do."""
    load, gained = burden.load, False
    low, high = sum(load.values()) // len(load), -(-sum(load.values()) // len(load))
    players = dice.shuffled(load)
    light, heavy = [q for q in players if load[q] < high], [q for q in players if load[q] > low]
    for p in players:
        for r in dice.shuffled(range(len(board.rounds))):
            if low <= load[p] <= high and not stirring:
                break
            side, where = light if load[p] > low else heavy, board.where[r]
            start = dice.below(len(side))
            for q in (side[i] for i in range(start - min(len(side), _PARTNERS), start)):
                gain = burden.gain(r, p, q)
                if (
                    gain + stirring > 0
                    and where[p] != where[q]
                    and board.price_of_swap(r, p, q) <= 0
                ):
                    burden.exchange(r, p, q)
                    gained |= gain > 0
                    break
    return gained


def force_share_out(
    board: Board, heal: Callable[[list[int]], object], attempts: int, dice: Dice
) -> None:
    """In a tight field no exchange is free. So make one anyway, have `heal` mend the damage with
    the given players held still, and go back if anything more important has suffered."""

    def unevenness(burdens: Sequence[Burden]) -> int:
        return sum(load * load for burden in burdens for load in burden.load.values())

    groups, slack = _groups(board), board.prices.own // 8
    burdens = [Burden(board, group) for group in groups]
    idle = 0
    for _ in range(attempts):
        uneven, idle = [burden for burden in burdens if not burden.is_even()], idle + 1
        if not uneven or idle > _IDLE_ATTEMPTS:
            return
        burden, before = uneven[dice.below(len(uneven))], unevenness(burdens)
        players, cost = dice.shuffled(burden.load), board.cost
        saved = [[list(table) for table in tables] for tables in board.rounds]
        helpful = [
            (board.price_of_swap(r, p, q), r, p, q)
            for r in dice.shuffled(range(len(board.rounds)))[:3]
            for p in players
            for q in players
            if p < q and burden.gain(r, p, q) > 0
        ]
        if not helpful:
            continue
        _, r, p, q = sorted(helpful)[dice.below(min(3, len(helpful)))]
        burden.exchange(r, p, q)
        heal([p, q])
        burdens = [Burden(board, group) for group in groups]
        if board.cost > cost + slack or (
            board.cost > cost - slack and unevenness(burdens) > before
        ):
            board.restore(saved)
            burdens = [Burden(board, group) for group in groups]
        elif unevenness(burdens) < before:
            idle = 0
