"""Tabu search over exchanges of two chairs in a round, aimed at the tables that are at fault."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from wrcdesk.seating.aims import PRICES
from wrcdesk.seating.board import NEVER, Board, Spread
from wrcdesk.seating.dice import Dice

Suspects = Callable[[int, int], list[int]]
"""For a round and table, the players of whom one should leave; none if the table is fine."""


class Effort(NamedTuple):
    """Counted in probes, each one player's look around a round, and never by the clock."""

    repeat_price: int
    probes: int
    patience: int
    """Probes without a new best, after which it gives up."""
    level: int = 0
    """A move that costs no more is made at once."""
    breadth: int = 12
    """Probes among which the least bad move is chosen, when none is level."""


def loosely(probes: int, patience: int) -> Effort:
    """For moving own meetings: a passing repeat counts for little more than one of them."""
    return Effort(3 * PRICES.own // 2, probes, patience, level=PRICES.own // 8)


def repeaters(board: Board, table: Sequence[int]) -> list[int]:
    met = board.met
    return [p for x, y in combinations(table, 2) if met[x][y] > 1 for p in (x, y)]


def forbidden(board: Board, table: Sequence[int]) -> list[int]:
    """Two substitutes, a pair to be kept apart, or team-mates."""
    row, kind, dear = board.row, board.kind, PRICES.team
    return [p for x, y in combinations(table, 2) if row[x][kind[y]] >= dear for p in (x, y)]


def grave(board: Board, r: int, t: int) -> list[int]:
    return forbidden(board, board.rounds[r][t]) or repeaters(board, board.rounds[r][t])


def own_spreads(board: Board) -> list[Spread]:
    labels = [m.group for m in board.members], [m.organization for m in board.members]
    return [Spread(each, len(board.members) // 4) for each in labels if any(each)]


def misplaced(spreads: Sequence[Spread], table: Sequence[int]) -> list[int]:
    for spread in spreads:
        if players := spread.misplaced(table):
            return players
    return []


def search(
    board: Board,
    suspects: Suspects,
    effort: Effort,
    dice: Dice,
    roles: Sequence[Sequence[Hashable]] = (),
) -> bool:
    """Leave the board at the best schedule seen. True if no table is at fault in it.

    With `roles`, by round and player, only players in the same role change places.
    """
    board.guide(effort.repeat_price)
    sizes = [len(tables) for tables in board.rounds]
    pinned = {p for p, member in enumerate(board.members) if member.pinned}

    @cache
    def strangers(r: int, p: int) -> set[int]:
        return (
            pinned.union(q for q, role in enumerate(roles[r]) if role != roles[r][p])
            if roles
            else pinned
        )

    faults = {(r, t): suspects(r, t) for r, size in enumerate(sizes) for t in range(size)}
    faults = {place: players for place, players in faults.items() if players}
    queue = deque(dice.shuffled(faults))
    queued = set(queue)
    barred: dict[tuple[int, int], list[tuple[int, int]]] = {}
    best, best_at, since_best, solved = board.cost, 0, [], not faults
    probes = moves = 0
    while faults and probes < effort.probes and probes - best_at < effort.patience:
        cheapest, move, looked = NEVER // 2, None, 0
        while looked < min(effort.breadth, 2 * len(faults)) and cheapest > effort.level:
            place = queue.popleft()
            if place not in faults:
                queued.remove(place)
                continue
            queue.append(place)
            r, first = place[0], dice.below(len(faults[place]))
            for p in (faults[place] * 2)[first : first + min(2, len(faults[place]))]:
                looked += 1
                if p in pinned or cheapest <= effort.level:
                    continue
                recent = {q for q, until in barred.get((r, p), ()) if until > moves}
                cost, q = board.best_swap(r, p, dice.below(sizes[r]), recent | strangers(r, p), -1)
                if cost < cheapest:
                    cheapest, move = cost, (r, p, q)
        probes, moves = probes + looked, moves + 1
        if move is None:
            continue
        r, p, q = move
        until = moves + 4 + dice.below(40)
        for one, other in ((p, q), (q, p)):
            barred[r, one] = [*barred.get((r, one), ())[-5:], (other, until)]
        for place in board.swap(r, p, q):
            if players := suspects(*place):
                faults[place] = players
                if place not in queued:
                    queued.add(place)
                    queue.append(place)
            else:
                faults.pop(place, None)
        since_best.append(move)
        if board.cost <= best:
            best_at = probes if board.cost < best else best_at
            best, since_best, solved = board.cost, [], not faults
    for move in reversed(since_best):
        board.swap(*move)
    return solved
