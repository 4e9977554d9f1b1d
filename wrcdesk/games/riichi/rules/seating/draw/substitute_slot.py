"""Keeping the substitutes in one slot (WRC 2022, 1), even once all of its seats are drawn."""

from collections import Counter

from wrcdesk.core.facts import Facts
from wrcdesk.games.riichi.rules.attendance.roster import entrants, substitutes
from wrcdesk.games.riichi.rules.plan.settings import DRAWING, DRAWN, settings
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.rules.seating.draw.field import settled_field
from wrcdesk.games.riichi.rules.seating.draw.lots import container, last_drawn, with_recorded
from wrcdesk.games.riichi.rules.seating.draw.members import members_of
from wrcdesk.games.riichi.rules.seating.draw.schedule import draws_tickets


def _slots(facts: Facts) -> Counter[int]:
    return Counter(player.slot for player in substitutes(facts) if player.slot)


def parts_substitutes(facts: Facts) -> bool:
    """Whether filling the open seats would put them in several slots."""
    rules = settings(facts)
    has_slots = not rules.optimised and rules.draw_state in (DRAWING, DRAWN)
    return has_slots and draws_tickets(facts) and len(_slots(settled_field(facts))) > 1


def _giving_way(facts: Facts, slot: int, other: int | None) -> Player | None:
    """Of this slot, the entrant whose move to the other parts the fewest from their own; and of
    those the last to have drawn, who is least likely to have left the desk."""
    field = entrants(facts)
    members = {m.number: m for m in members_of(facts, (player.number for player in field))}
    own = Counter((members[p.number].group, p.slot) for p in field if members[p.number].group)
    turns = {player: at for at, player in enumerate(last_drawn(facts))}

    def gain(player: Player) -> tuple[int, int]:
        group = members[player.number].group
        return own[group, other] - max(own[group, slot] - 1, 0), turns.get(player.number, -1)

    return max((player for player in field if player.slot == slot), key=gain, default=None)


def with_substitutes_together(facts: Facts) -> Facts:
    """For each one who is elsewhere, an entrant hands over a seat and goes to that other slot."""
    facts, usual = settled_field(facts), settings(facts).substitute_slot
    slots, movers = _slots(facts), []
    home = usual if usual in slots else max(slots, key=slots.__getitem__)
    for stray in (player for player in substitutes(facts) if player.slot not in (None, home)):
        if mover := _giving_way(facts, home, stray.slot):
            movers.append(mover._replace(slot=stray.slot, slot_fixed=True, seat=None))
            facts = facts.put(stray._replace(slot=home, seat=mover.seat), movers[-1])
    for mover in movers:
        # There is nothing to draw from a container that holds one seat.
        if len(pool := container(facts, mover)) == 1:
            facts = with_recorded(facts, mover, pool[0])
    return facts
