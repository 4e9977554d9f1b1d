"""The optimised schedule: a design without repeats, then everything else in order of priority."""

from collections.abc import Hashable, Sequence

from wrcdesk.seating.board import Board, with_pins_honoured
from wrcdesk.seating.casting import recast
from wrcdesk.seating.designs import design
from wrcdesk.seating.dice import Dice
from wrcdesk.seating.members import Member, Prices, Round, fewest_own, has_team_mates
from wrcdesk.seating.polish import Polish, steps_for, strictly
from wrcdesk.seating.progress import report
from wrcdesk.seating.sharing import force_share_out, share_out
from wrcdesk.seating.slots import allot_slots
from wrcdesk.seating.tabu import forbidden, loosely, repeaters, search
from wrcdesk.seating.winds import in_wind_order

_PRICES = Prices()
_MOST_TO_RECAST = 160
_PACKING_STEPS = 1500


def optimised(members: Sequence[Member], rounds: int, seed: str) -> list[Round]:
    """Rounds of tables of indexes into `members`, each table in the order of the winds."""
    report(0)
    dice, size, chairs = Dice(seed), len(members) // 4, len(members) * rounds
    steps, tight = steps_for(size), is_tight(len(members), rounds)
    known = design(size, rounds, sum(member.substitute for member in members))
    schedule = first_schedule(members, known, rounds, dice)
    report(0.1)
    if tight:
        schedule = recast(members, schedule, rounds * fewest_own(members, size), steps, dice)
    report(0.25)
    schedule = [with_pins_honoured(members, tables) for tables in schedule]
    board = Board(members, schedule, _PRICES.suited_to(members))

    def grave(r: int, t: int) -> list[int]:
        return repeaters(board, board.rounds[r][t]) or forbidden(board, board.rounds[r][t])

    def past_the_design(r: int, t: int) -> list[int]:
        return grave(r, t) if r >= len(known) else []

    polish = Polish(board, grave, _PRICES, steps, dice)

    def heal(roles: Sequence[Sequence[Hashable]]) -> None:
        search(board, polish.own, loosely(_PRICES, steps, steps), dice, roles)

    if len(known) < rounds:
        search(board, past_the_design, strictly(_PRICES, steps, chairs), dice)
    clean = search(board, grave, strictly(_PRICES, steps, chairs), dice)
    report(0.45)
    polish.part_own(clean)
    report(0.75)
    polish.part_regions()
    report(0.85)
    if share_out(board, dice) and tight and clean:
        force_share_out(board, heal, dice)
    ordered = in_wind_order([table for tables in board.rounds for table in tables])
    report(1)
    return [ordered[first : first + size] for first in range(0, len(ordered), size)]


def is_tight(players: int, rounds: int) -> bool:
    """So many meet that hardly any exchange of chairs is free, and whole programmes must move."""
    return 9 * rounds > players and players <= _MOST_TO_RECAST


def first_schedule(
    members: Sequence[Member], known: Sequence[Round], rounds: int, dice: Dice
) -> list[Round]:
    """The design, with the teams, or else the groups, packed into its slots. It starts again
    past its end."""
    if has_team_mates(members):
        members = [m._replace(group=m.team, region=m.group, organization="") for m in members]
    size = len(members) // 4
    substitutes = dict.fromkeys([m for m in members if m.substitute][:size], 3)
    room = {0: size, 1: size, 2: size, 3: size - len(substitutes)}
    waiting = [member for member in members if member not in substitutes]
    slots = allot_slots(waiting, room, substitutes, _PACKING_STEPS)
    holders = sorted(
        dice.shuffled(range(len(members))),
        key=lambda p: (slots.get(members[p].number, 3), members[p].substitute),
    )
    return [
        [[holders[place] for place in table] for table in known[r % len(known)]]
        for r in range(rounds)
    ]
