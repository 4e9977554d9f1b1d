"""Mending rounds that were handed out, for a field that has changed."""

from collections.abc import Iterable, Sequence
from functools import partial

from wrcdesk.seating.aims import GRAVE, Prices
from wrcdesk.seating.board import Board, Spread, with_pins_honoured
from wrcdesk.seating.dice import Dice
from wrcdesk.seating.members import Member, Round
from wrcdesk.seating.numbering import renumbered
from wrcdesk.seating.tabu import (
    Effort,
    forbidden,
    grave,
    loosely,
    misplaced,
    own_spreads,
    repeaters,
    search,
)

_PRICES = Prices(wind=0, region=0)
_EMPTY = -1


def repaired(
    members: Sequence[Member], rounds: Sequence[Round], history: Iterable[Sequence[int]], seed: str
) -> list[Round]:
    """The rounds with exactly these members, in players' numbers. Anyone else's chair is empty.

    It does not go looking for own meetings that were there before, nor for old repeats unless the
    number of tables changes. Tables are numbered so that the fewest players move.
    """
    dice, size = Dice(seed), len(members) // 4
    index = {member.number: p for p, member in enumerate(members)}
    past = [[index[n] for n in table if n in index] for table in history]
    kept = [[[index.get(n, _EMPTY) for n in table] for table in tables] for tables in rounds]
    filled = [with_pins_honoured(members, _filled(members, tables, dice)) for tables in kept]
    homes = [_homes(old, new) for old, new in zip(kept, filled)]
    board = Board(members, filled, _PRICES, past, homes)
    spreads, resized = own_spreads(board), any(len(tables) != size for tables in rounds)

    def new_flaw(r: int, t: int) -> list[int]:
        table = filled[r][t]
        altered = resized or size > len(kept[r]) or set(table) != set(kept[r][t])
        return forbidden(board, table) or (repeaters(board, table) if altered else [])

    def any_fault(r: int, t: int) -> list[int]:
        return new_flaw(r, t) or [p for p in misplaced(spreads, filled[r][t]) if homes[r][p] != t]

    chairs = len(members) * len(rounds)
    clean = search(board, new_flaw, Effort(_PRICES.repeat, 4 * chairs, chairs), dice)
    if not clean:
        _untangle(board, past, dice)
        board = Board(members, filled, _PRICES, past, homes)
    if not search(board, any_fault, Effort(_PRICES.repeat, chairs, chairs // 4), dice) and clean:
        search(board, any_fault, loosely(4000, 1500), dice)
    _send_home(board)
    if any(member.wind for member in members):
        _mix_winds(Board(members, filled, Prices(region=0, change=0), past), dice)
    pins = {p: member.pinned for p, member in enumerate(members) if member.pinned}
    final = [renumbered(new, old, pins) for new, old in zip(filled, kept)]
    return [[[members[p].number for p in table] for table in tables] for tables in final]


def _filled(members: Sequence[Member], old: Round, dice: Dice) -> Round:
    """Those from tables that are gone, and newcomers, take the empty chairs."""
    size = len(members) // 4
    tables = [list(table) for table in old[:size]] + [[_EMPTY] * 4 for _ in range(size - len(old))]
    seated = {p for table in tables for p in table}
    waiting = dice.shuffled(p for p in range(len(members)) if p not in seated)
    return [[waiting.pop() if p == _EMPTY else p for p in table] for table in tables]


def _homes(old: Round, new: Round) -> list[int]:
    homes = [_EMPTY] * (4 * len(new))
    for t, table in enumerate(old):
        for p in table:
            if p != _EMPTY:
                homes[p] = t
    return homes


def _untangle(board: Board, past: Sequence[Sequence[int]], dice: Dice) -> None:
    """In a tight field, repeats only give way to a search that cares for nothing less."""
    bare = Board(board.members, board.rounds, GRAVE, past)

    probes = min(len(board.members) ** 2 * len(board.rounds), 8000)
    before = [[list(table) for table in tables] for tables in bare.rounds]
    search(bare, partial(grave, bare), Effort(_PRICES.repeat, 4 * probes, 2 * probes), dice)
    # Blind to changes, it wanders among equally good schedules, and may have moved all for nothing.
    if bare.cost == 0:
        bare.restore(before)


def _mix_winds(board: Board, dice: Dice) -> None:
    """So that the four at a table are due four different winds, where that costs nothing else."""
    winds = Spread([member.wind for member in board.members], len(board.members) // 4)
    spreads = [*own_spreads(board), winds]

    def any_fault(r: int, t: int) -> list[int]:
        return grave(board, r, t) or misplaced(spreads, board.rounds[r][t])

    effort = Effort(2 * board.prices.wind, 8000 + 4 * len(board.members), 4000)
    search(board, any_fault, effort, dice)


def _send_home(board: Board) -> None:
    """Take back each change that turned out to be needless."""
    cost = None
    while cost != board.cost:
        cost = board.cost
        for r, (tables, homes) in enumerate(zip(board.rounds, board.homes)):
            for p, home in enumerate(homes):
                if home in (_EMPTY, board.where[r][p]) or home >= len(tables):
                    continue
                for q in tables[home]:
                    pinned = board.members[p].pinned or board.members[q].pinned
                    if not pinned and board.price_of_swap(r, p, q) < 0:
                        board.swap(r, p, q)
                        break
