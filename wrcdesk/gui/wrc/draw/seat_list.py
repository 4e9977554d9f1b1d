"""Players with their slots and seats, or their numbers, as the draw's steps list them."""

from collections.abc import Iterable

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.formats.wrc.rules.places import number_of
from wrcdesk.formats.wrc.rules.roster import names
from wrcdesk.formats.wrc.rules.rows import Player
from wrcdesk.formats.wrc.rules.settings import settings
from wrcdesk.formats.wrc.tables import COUNTRY, NAME, NUMBER, name_order
from wrcdesk.sheets.table import Cell, Column, Table


def seat_list(facts: Facts, players: Iterable[Player]) -> Table:
    optimised, known = settings(facts).optimised, names(facts)
    columns = [Column("slot", tr("Slot"), "number"), Column("seat", tr("Seat"), "number")]
    if optimised:
        columns = [Column("drawn", tr("Number drawn"), "number")]
    rows: list[list[Cell]] = [
        [p.number, known[p.number], p.country, *([number_of(p)] if optimised else [p.slot, p.seat])]
        for p in sorted(players, key=name_order)
    ]
    return Table(tr("Seats"), [NUMBER, NAME, COUNTRY, *columns], rows)
