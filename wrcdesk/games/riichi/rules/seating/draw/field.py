"""Slots and seats before round 1 (WRC 2022, 1)."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.players import ACTIVE, SUBSTITUTE
from wrcdesk.games.riichi.rules.attendance.roster import (
    FIRST_SUBSTITUTE,
    entrants,
    new_substitute,
    substitutes,
    table_count,
)
from wrcdesk.games.riichi.rules.plan.rounds import drawn_codes
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Penalty, Player
from wrcdesk.games.riichi.rules.seating.draw.members import members_of
from wrcdesk.seating.members import Member, pairs_across_slots

SLOTS = (1, 2, 3, 4)


def in_field(facts: Facts) -> list[Player]:
    """Entrants, and the substitutes who pad the field."""
    return entrants(facts) + [player for player in substitutes(facts) if player.slot]


def open_seats(facts: Facts, slot: int) -> list[int]:
    taken = {player.seat for player in in_field(facts) if player.slot == slot}
    return [seat for seat in range(1, table_count(facts) + 1) if seat not in taken]


def unplaced(players: Iterable[Player]) -> list[Player]:
    return [player._replace(slot=None, slot_fixed=False, seat=None) for player in players]


def _padded(facts: Facts) -> tuple[Facts, list[int]]:
    """With exactly the substitutes that fill the last table, and their numbers."""
    needed = 4 * table_count(facts) - len(entrants(facts))
    while len(substitutes(facts)) < needed:
        facts = facts.put(new_substitute(facts))
    ready = sorted(substitutes(facts), key=lambda player: player.seat is None)
    penalised = {penalty.player for penalty in facts[Penalty].values()}
    spare = ready[needed:]
    released = [p for p in spare if p.slot and p.number >= FIRST_SUBSTITUTE]
    facts = facts.put(*unplaced(spare)).remove(*(p for p in released if p.number not in penalised))
    return facts, [player.number for player in ready[:needed]]


def padded_field(facts: Facts) -> tuple[Facts, list[Player]]:
    """Without the seats of leavers and of tables that are gone; and the field, with substitutes."""
    tables = table_count(facts)
    gone = [p for p in facts[Player].values() if p.slot and p.status not in (ACTIVE, SUBSTITUTE)]
    stranded = [p._replace(seat=None) for p in in_field(facts) if (p.seat or 0) > tables]
    facts, padding = _padded(facts.put(*unplaced(gone), *stranded))
    return facts, entrants(facts) + [facts[Player][number] for number in padding]


def settled_field(facts: Facts, afresh: bool = False) -> Facts:
    """Pad the field and give everyone a slot. Seats already drawn stand, unless their table is
    gone. Slots proposed before stand too where there is room, unless `afresh`."""
    facts, field = padded_field(facts)
    padding = [player for player in field if player.status == SUBSTITUTE]
    slots = {p.number: p.slot for p in field if p.slot and p.seat}
    room = Counter(dict.fromkeys(SLOTS, table_count(facts)))
    room.subtract(slots.values())

    def offer(player: Player, slot: int | None) -> None:
        if player.number not in slots and slot and room[slot] > 0:
            slots[player.number] = slot
            room[slot] -= 1

    for player in field:
        offer(player, player.slot if player.slot_fixed else None)
    # The substitutes stay together in another slot sooner than part in their own.
    apart = {s: sum(slots.get(player.number) != s for player in padding) > room[s] for s in SLOTS}
    for slot in sorted((settings(facts).substitute_slot, *SLOTS), key=apart.__getitem__):
        for player in padding:
            offer(player, slot)
    for player in [] if afresh else field:
        offer(player, player.slot)
    if len(slots) < len(field):
        from wrcdesk.seating.slots import allot_slots

        members = members_of(facts, (player.number for player in field))
        slots |= allot_slots(
            [member for member in members if member.number not in slots],
            room,
            {member: slots[member.number] for member in members if member.number in slots},
        )
    return facts.put(*(p._replace(slot=slots[p.number]) for p in field))


class Expected(NamedTuple):
    """Meetings over all qualifying rounds, averaged over the ways that seats can fall."""

    own: float
    regional: float


def expected_meetings(facts: Facts) -> Expected:
    slots = {player.number: player.slot for player in entrants(facts) if player.slot}
    members = members_of(facts, slots)

    def across(label: Callable[[Member], Hashable]) -> int:
        return pairs_across_slots([(label(member), slots[member.number]) for member in members])

    chance = len(drawn_codes(facts)) / max(table_count(facts), 1)
    in_both = across(lambda m: m.group and m.organization and (m.group, m.organization))
    own = across(lambda m: m.group) + across(lambda m: m.organization) - in_both
    return Expected(own * chance, across(lambda m: m.region) * chance)
