"""From seats or numbers to the tables of every qualifying round (WRC 2022, 2.1)."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.lots import numbers
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.attendance.roster import entrants, table_count
from wrcdesk.games.riichi.rules.plan.rounds import drawn_codes, every_hanchan, round_of
from wrcdesk.games.riichi.rules.plan.settings import DEALT, settings
from wrcdesk.games.riichi.rules.rows import KeptApart, Place, Player, Seating
from wrcdesk.games.riichi.rules.seating.draw.field import SLOTS, in_field
from wrcdesk.games.riichi.rules.seating.draw.places import number_of, pot_title, pots, slot_and_seat
from wrcdesk.games.riichi.rules.stages.going_on import plan_misfit
from wrcdesk.seating.bounds import fewest_repeats
from wrcdesk.seating.rotation import rotation_repeats, rotation_winds, table_of
from wrcdesk.seating.winds import WINDS


class Programme(NamedTuple):
    """What a ticket of the draw stands for."""

    slot: int
    seat: int
    label: str
    group: str
    """The pot that a number is drawn from; empty for the rotation."""
    tables: tuple[int, ...]
    winds: str
    """A letter for each round; empty when winds are drawn at the table."""


def draws_tickets(facts: Facts) -> bool:
    """Whether players draw slots and seats, or numbers. With team-mates to keep apart, or players
    who sit out, the draw is made for everybody at once."""
    rules, teams = settings(facts), [player.team for player in entrants(facts) if player.team]
    if not drawn_codes(facts) or rules.draw_state == DEALT:
        return False
    if len(set(teams)) < len(teams) and (rules.team_mates_apart or rules.team_contest):
        return False
    return not rules.sits_out or not (rules.optimised or len(entrants(facts)) % 4)


def awaits_repair(facts: Facts) -> bool:
    """The rotation knows nothing of wishes, so its tables will be changed to honour them."""
    field = entrants(facts) if not settings(facts).optimised else []
    slots = {player.slot for player in in_field(facts) if player.status == SUBSTITUTE}
    wishes = facts[KeptApart] or len(slots) > 1 or any(player.pinned_table for player in field)
    return bool(field and wishes)


def ticket_label(facts: Facts, player: Player) -> str:
    """What the player drew, if anything."""
    if not player.seat:
        return ""
    if settings(facts).optimised:
        return tr("Ticket {n}", n=number_of(player))
    return tr("Slot {slot}, seat {seat}", slot=player.slot, seat=player.seat)


def draws_from(facts: Facts, player: Player) -> str:
    if settings(facts).optimised:
        pot = pot_title(facts, pots(facts).get(player.number, ""))
        return tr("Draws from the tickets for: {pot}", pot=pot)
    return tr("Draws from slot {slot}", slot=player.slot) if player.slot else ""


def programmes(facts: Facts) -> Sequence[Programme]:
    """Every ticket of the draw, before any repair. Once rounds are seated, only those hold."""
    if not settings(facts).optimised:
        return _rotation_programmes(facts, table_count(facts))
    if not facts[Place]:
        raise Refusal(tr("The optimised schedule is not made yet. Make it on the Draw page."))
    return [
        Programme(
            *slot_and_seat(place.number),
            tr("Ticket {n}", n=place.number),
            pot_title(facts, place.pot),
            tuple(numbers(place.tables)),
            place.winds if settings(facts).winds_assigned else "",
        )
        for place in facts[Place].values()
    ]


@derived
def _rotation_programmes(facts: Facts, tables: int) -> list[Programme]:
    rules = settings(facts)
    winds = (
        rotation_winds(tables, len(drawn_codes(facts)), rules.steps) if rules.winds_assigned else {}
    )
    return [
        Programme(
            slot,
            seat,
            tr("Slot {slot}, seat {seat}", slot=slot, seat=seat),
            "",
            tuple(table_of(seat, step, r, tables) for r in range(1, len(drawn_codes(facts)) + 1)),
            winds.get((slot, seat), ""),
        )
        for slot, step in zip(SLOTS, rules.steps)
        for seat in range(1, tables + 1)
    ]


def scheduled(facts: Facts, codes: Sequence[str]) -> list[Seating]:
    """Needs every ticket to be held. With winds, each table is listed from East to North."""
    holders = {(player.slot, player.seat): player.number for player in in_field(facts)}
    tickets, seatings = programmes(facts), []
    winds = WINDS if settings(facts).winds_assigned else ""
    for code in codes:
        r, chairs = round_of(facts, code).number - 1, defaultdict(list)
        for ticket in sorted(tickets, key=lambda t: WINDS.index(t.winds[r]) if winds else 0):
            chairs[ticket.tables[r]].append(holders[ticket.slot, ticket.seat])
        seatings += [Seating._make((code, t, 1, *chairs[t], winds)) for t in sorted(chairs)]
    return every_hanchan(facts, seatings)


def draw_warnings(facts: Facts) -> tuple[str, ...]:
    """What the organizer should know before seats are drawn."""
    about_repeats = _optimised_warning if settings(facts).optimised else _rotation_warning
    repeats = about_repeats(facts) if table_count(facts) and draws_tickets(facts) else ""
    return tuple(filter(None, (plan_misfit(facts), repeats)))


def _rotation_warning(facts: Facts) -> str:
    rules, tables = settings(facts), table_count(facts)
    repeats = rotation_repeats(tables, len(drawn_codes(facts)), rules.steps)
    text = tr(
        "With {tables} tables and {rounds} rounds, the rotation repeats opponents "
        "{repeats} times. The optimised schedule avoids that as far as possible."
    )
    return (
        text.format(tables=tables, rounds=len(drawn_codes(facts)), repeats=repeats)
        if repeats
        else ""
    )


def _optimised_warning(facts: Facts) -> str:
    rounds, tables = len(drawn_codes(facts)), table_count(facts)
    least = fewest_repeats([frozenset(range(4 * tables))] * rounds)
    repeats = _planned_repeats(facts)
    if not (least or repeats):
        return ""
    text = (
        tr("With {players} players and {rounds} rounds, repeat opponents cannot be avoided.")
        if least
        else tr("For {players} players and {rounds} rounds, no schedule without repeats was found.")
    ).format(players=4 * tables, rounds=rounds)
    found = trn("This one has {n}.", "This one has {n}, spread as evenly as it could.", repeats)
    return f"{text} {found}" if repeats else text


@derived
def _planned_repeats(facts: Facts) -> int:
    together = defaultdict(list)
    for place in facts[Place].values():
        for round_and_table in enumerate(place.tables.split()):
            together[round_and_table].append(place.number)
    met = Counter(pair for table in together.values() for pair in combinations(table, 2))
    return met.total() - len(met)
