"""From slots and seats to the tables of every qualifying round (WRC 2022, 2.1)."""

from collections.abc import Sequence

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.formats.wrc.rules.field import in_field
from wrcdesk.formats.wrc.rules.roster import entrants, table_count
from wrcdesk.formats.wrc.rules.rows import Seating
from wrcdesk.formats.wrc.rules.settings import CUTS, settings
from wrcdesk.seating.rotation import rotation_repeats, table_of


def scheduled(facts: Facts, codes: Sequence[str]) -> list[Seating]:
    """Needs every seat of every slot to be held."""
    tables, steps = table_count(facts), settings(facts).steps
    holders = sorted((p.slot, p.seat, p.number) for p in in_field(facts) if p.slot and p.seat)
    seatings = []
    for code in codes:
        chairs: dict[int, list[int]] = {table: [] for table in range(1, tables + 1)}
        for slot, seat, player in holders:
            chairs[table_of(seat, steps[slot - 1], int(code[1:]), tables)].append(player)
        seatings += [Seating._make((code, t, 1, *players, "")) for t, players in chairs.items()]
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
    rules, tables = settings(facts), table_count(facts)
    warnings = [cut_misfit(facts, len(entrants(facts)))]
    if tables and (repeats := rotation_repeats(tables, rules.rounds, rules.steps)):
        warnings.append(
            tr(
                "With {tables} tables and {rounds} rounds, the rotation repeats opponents "
                "{repeats} times. The optimised schedule avoids that as far as possible.",
                tables=tables,
                rounds=rules.rounds,
                repeats=repeats,
            )
        )
    return tuple(filter(None, warnings))
