"""Keeping the draw in line with a field that changes before round 1."""

from collections.abc import Mapping

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import Lot
from wrcdesk.core.players import ACTIVE, SUBSTITUTE, called
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import with_settings
from wrcdesk.core.text import listed
from wrcdesk.games.riichi.rules.attendance.field_changes import field_of, with_fields
from wrcdesk.games.riichi.rules.attendance.repair import repaired_tables
from wrcdesk.games.riichi.rules.attendance.roster import entrants, ever_seated, late_entries
from wrcdesk.games.riichi.rules.attendance.stand_ins import with_absences_kept, with_free_substitute
from wrcdesk.games.riichi.rules.attendance.turns import present, takes_turns
from wrcdesk.games.riichi.rules.plan.rounds import drawn_codes, seatings_of
from wrcdesk.games.riichi.rules.plan.settings import (
    DEALT,
    DRAW_STATE,
    DRAWING,
    DRAWN,
    IMPORTED,
    settings,
)
from wrcdesk.games.riichi.rules.rows import KeptApart, Place, Player, Seating
from wrcdesk.games.riichi.rules.scoring.standings import ORDER_LOT
from wrcdesk.games.riichi.rules.seating.draw.field import in_field, settled_field, unplaced
from wrcdesk.games.riichi.rules.seating.draw.lots import (
    NUMBER_LOT,
    container,
    last_drawn,
    with_recorded,
)
from wrcdesk.games.riichi.rules.seating.draw.places import with_places
from wrcdesk.games.riichi.rules.seating.draw.quality import quality
from wrcdesk.games.riichi.rules.seating.draw.schedule import draws_tickets, scheduled
from wrcdesk.games.riichi.rules.seating.seat_rounds import with_rounds_seated, without_rounds


def with_draw_in_step(facts: Facts, afresh: bool = False, seed: str = "") -> Facts:
    """Before round 1, bring the draw into line with the field, keeping every seat that can stand.

    The rounds are seated exactly when every entrant has a seat. `seed` is for a search.
    """
    state = settings(facts).draw_state
    if state == IMPORTED and takes_turns(facts):
        return _refitted_turns(facts, seed)
    if state == IMPORTED:
        return with_absences_kept(_refitted_import(facts))
    if not state:
        return facts
    if not draws_tickets(facts):
        return _dealt(facts, afresh, seed) if state != DRAWING else _without_tickets(facts)
    facts = facts.remove(*(s for code in drawn_codes(facts) for s in seatings_of(facts, code)))
    if settings(facts).optimised and entrants(facts):
        facts = with_places(facts, seed, afresh)
    else:
        facts = settled_field(_without_numbers(facts), afresh)
    if len(entrants(facts)) < 4 or any(player.seat is None for player in entrants(facts)):
        return with_absences_kept(with_settings(facts, {DRAW_STATE: DRAWING}))
    for player in in_field(facts):
        if player.seat is None:
            facts = with_recorded(facts, player, container(facts, player)[0])
    facts = _with_wishes_met(facts.put(*scheduled(facts, drawn_codes(facts))))
    return with_absences_kept(with_settings(facts, {DRAW_STATE: DRAWN}))


def _without_tickets(facts: Facts) -> Facts:
    holders = (player for player in facts[Player].values() if player.slot)
    return facts.remove(*facts[Place].values()).put(*unplaced(holders))


def _dealt(facts: Facts, afresh: bool, seed: str) -> Facts:
    """A draw for everybody at once. Tables that were handed out are repaired, unless `afresh`."""
    codes, field = drawn_codes(facts), {player.number for player in entrants(facts)}
    facts = _without_tickets(facts)
    if len(field) < 4 or not codes:
        return with_settings(without_rounds(facts, codes), {DRAW_STATE: ""})
    if afresh or not all(seatings_of(facts, code) for code in codes):
        seeds = [lot.seed for lot in facts[Lot].values() if lot.purpose == ORDER_LOT]
        facts = with_rounds_seated(facts, codes, seed or next(filter(None, seeds), ""))
    else:
        facts = _refitted_turns(facts, seed)
    return with_settings(facts, {DRAW_STATE: DEALT})


def _refitted_turns(facts: Facts, seed: str) -> Facts:
    """Each seated round of the draw is repaired for today's field."""
    field = {player.number for player in entrants(facts)}
    seated = (code for code in drawn_codes(facts) if seatings_of(facts, code))
    stale = (code for code in seated if field_of(facts, code) != set(present(facts, code, field)))
    return with_fields(facts, dict.fromkeys(stale, field), seed)


def _without_numbers(facts: Facts) -> Facts:
    """As slots and seats, numbers would put each pot at one table. So they are given back."""
    if not facts[Place]:
        return facts
    drawn = {player for player, (kind, _) in last_drawn(facts).items() if kind == NUMBER_LOT}
    back = [p for p in in_field(facts) if p.number in drawn or p.status == SUBSTITUTE]
    return facts.remove(*facts[Place].values()).put(*unplaced(back))


def _with_wishes_met(facts: Facts) -> Facts:
    """Repair the tables if substitutes meet, or a pin or a pair to keep apart is not honoured."""
    field = in_field(facts)
    substitute_slots = {player.slot for player in field if player.status == SUBSTITUTE}
    if not (len(substitute_slots) > 1 or facts[KeptApart] or any(p.pinned_table for p in field)):
        return facts
    before = quality(facts)
    if not (before.substitute_meetings or before.apart_meetings or before.missed_pins):
        return facts
    repaired = repaired_tables(facts, drawn_codes(facts), (p.number for p in field), "draw")
    return min(facts, facts.put(*repaired), key=lambda each: quality(each).price)


def _with_chairs_passed_on(facts: Facts, heirs: Mapping[int, int]) -> Facts:
    return facts.put(
        *(
            seating.with_players([heirs.get(player, player) for player in seating.players])
            for seating in facts[Seating].values()
        )
    )


def _refitted_import(facts: Facts) -> Facts:
    """Late entries take the chairs of leavers and substitutes; substitutes take what is left."""
    seated, players = sorted(ever_seated(facts)), facts[Player]
    gone = [n for n in seated if n not in players or players[n].status not in (ACTIVE, SUBSTITUTE)]
    spare = gone + [n for n in seated if n not in gone and players[n].status == SUBSTITUTE]
    late = late_entries(facts)
    if len(late) > len(spare) and not gone:
        raise Refusal(
            tr(
                "The imported seating has no chair for {who}. Import one that has.",
                who=listed(called(player) for player in late[len(spare) :]),
            )
        )
    heirs, busy = {chair: player.number for chair, player in zip(spare, late)}, set(seated)
    for leaver in gone[len(late) :]:
        facts, heirs[leaver] = with_free_substitute(facts, busy)
    return _with_chairs_passed_on(facts, heirs)
