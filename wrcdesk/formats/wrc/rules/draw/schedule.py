"""From seats or numbers to the tables of every qualifying round (WRC 2022, 2.1)."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.lots import numbers
from wrcdesk.core.problems import Refusal
from wrcdesk.formats.wrc.rules.draw.field import SLOTS, in_field
from wrcdesk.formats.wrc.rules.draw.places import number_of, slot_and_seat
from wrcdesk.formats.wrc.rules.roster import entrants, table_count
from wrcdesk.formats.wrc.rules.rows import Place, Player, Seating
from wrcdesk.formats.wrc.rules.settings import CUTS, settings
from wrcdesk.seating.members import fewest_repeats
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


def ticket_label(facts: Facts, player: Player) -> str:
    """What the player drew, if anything."""
    if not player.seat:
        return ""
    if settings(facts).optimised:
        return tr("Number {n}", n=number_of(player))
    return tr("Slot {slot}, seat {seat}", slot=player.slot, seat=player.seat)


def programmes(facts: Facts) -> Sequence[Programme]:
    """Every ticket of the draw. A repair moves players, and leaves these as they were."""
    if not settings(facts).optimised:
        return _rotation_programmes(facts, table_count(facts))
    if not facts[Place]:
        raise Refusal(tr("The optimised schedule is not made yet. Make it on the Draw page."))
    return [
        Programme(
            *slot_and_seat(place.number),
            tr("Number {n}", n=place.number),
            place.pot,
            tuple(numbers(place.tables)),
            place.winds if settings(facts).winds_assigned else "",
        )
        for place in facts[Place].values()
    ]


@derived
def _rotation_programmes(facts: Facts, tables: int) -> list[Programme]:
    rules = settings(facts)
    winds = rotation_winds(tables, rules.rounds, rules.steps) if rules.winds_assigned else {}
    return [
        Programme(
            slot,
            seat,
            tr("Slot {slot}, seat {seat}", slot=slot, seat=seat),
            "",
            tuple(table_of(seat, step, r, tables) for r in range(1, rules.rounds + 1)),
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
        r, chairs = int(code[1:]) - 1, defaultdict(list)
        for ticket in sorted(tickets, key=lambda t: WINDS.index(t.winds[r]) if winds else 0):
            chairs[ticket.tables[r]].append(holders[ticket.slot, ticket.seat])
        seatings += [Seating._make((code, t, 1, *chairs[t], winds)) for t in sorted(chairs)]
    return seatings


def cut_misfit(facts: Facts, eligible: int) -> str:
    cut = settings(facts).cut
    if cut <= eligible:
        return ""
    return tr(
        "The cut of {cut} is larger than the field of {eligible}. Cuts that fit: {fitting}.",
        cut=cut,
        eligible=eligible,
        fitting=", ".join(str(size) for size in CUTS if size <= eligible),
    )


def draw_warnings(facts: Facts) -> tuple[str, ...]:
    """What the organizer should know before seats are drawn."""
    about_repeats = _optimised_warning if settings(facts).optimised else _rotation_warning
    warnings = cut_misfit(facts, len(entrants(facts))), table_count(facts) and about_repeats(facts)
    return tuple(warning for warning in warnings if warning)


def _rotation_warning(facts: Facts) -> str:
    rules, tables = settings(facts), table_count(facts)
    repeats = rotation_repeats(tables, rules.rounds, rules.steps)
    text = tr(
        "With {tables} tables and {rounds} rounds, the rotation repeats opponents "
        "{repeats} times. The optimised schedule avoids that as far as possible."
    )
    return text.format(tables=tables, rounds=rules.rounds, repeats=repeats) if repeats else ""


def _optimised_warning(facts: Facts) -> str:
    rounds, tables = settings(facts).rounds, table_count(facts)
    least, repeats = fewest_repeats(tables, rounds), _planned_repeats(facts)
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
