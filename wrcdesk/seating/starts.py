"""Schedules for a search to start from. Players are indexes into the members."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, cycle

from wrcdesk.seating.designs import design, even_designs
from wrcdesk.seating.dice import Dice
from wrcdesk.seating.members import Member, Round, has_team_mates
from wrcdesk.seating.slots import allot_slots
from wrcdesk.seating.team_pairs import TeamPairs

_PACKING_STEPS = 1500


def playing(there: Sequence[Sequence[int]], played: Counter[int], dice: Dice) -> list[list[int]]:
    """Round by round, without the remainder: those who have played most by then, and of them, those
    with the most rounds still to come."""
    played, to_come, fields = Counter(played), Counter(chain(*there)), []
    for players in there:
        order = sorted(dice.shuffled(players), key=lambda p: (-played[p], -to_come[p]))
        fields.append(order[len(players) % 4 :])
        played.update(fields[-1])
        to_come.subtract(players)
    return fields


def at_random(fields: Sequence[Sequence[int]], dice: Dice) -> list[Round]:
    orders = (dice.shuffled(field) for field in fields)
    return [[order[at : at + 4] for at in range(0, len(order), 4)] for order in orders]


def in_slots(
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


def by_teams(members: Sequence[Member], fields: Sequence[Sequence[int]], dice: Dice) -> list[Round]:
    """If the same teams field four in every round. One round of a design is not played: its tables
    are the teams, so that team-mates never meet, and the teams meet each other alike."""
    lineups = [defaultdict[str, list[int]](list) for _ in fields]
    for lineup, field in zip(lineups, fields):
        for p in sorted(field):
            lineup[members[p].team].append(p)
    teams = dice.shuffled(lineups[0])
    sizes = dict.fromkeys(teams, 4)
    if "" in teams or any({t: len(four) for t, four in each.items()} != sizes for each in lineups):
        return []
    unplayed, *known = _evenest_design(len(teams), len(fields) + 1, dice)
    holder: dict[int, int] = {}
    schedule = []
    for lineup, tables in zip(lineups, cycle(known)):
        for team, places in zip(teams, unplayed):
            comers = dice.shuffled(p for p in lineup[team] if p not in map(holder.get, places))
            holder |= {at: comers.pop() for at in places if holder.get(at) not in lineup[team]}
        schedule.append([[holder[at] for at in table] for table in tables])
    return schedule


def _evenest_design(teams: int, rounds: int, dice: Dice) -> list[Round]:
    """For teams that are the tables of its first round."""
    known, best = design(teams, rounds), list[tuple[int, list[Round]]]()
    turned = (known[first:] + known[:first] for first in range(len(known)))
    for each in chain(even_designs(teams, rounds, dice), turned):
        team = {at: str(t) for t, table in enumerate(each[0]) for at in table}
        best.append((TeamPairs([team[at] for at in t] for t in chain(*each[1:])).cost, each))
        if not best[-1][0]:
            break
    return min(best)[1]


def filled(plan: Sequence[Round], fields: Sequence[Sequence[int]], dice: Dice) -> list[Round]:
    """Those who have no place in the plan take the chairs of those who do not play."""
    schedule = []
    for field, tables in zip(map(set, fields), plan):
        kept = sorted(tables, key=lambda table: -len(field.intersection(table)))[: len(field) // 4]
        waiting = dice.shuffled(sorted(field.difference(*kept)))
        schedule.append([[p if p in field else waiting.pop() for p in table] for table in kept])
    return schedule
