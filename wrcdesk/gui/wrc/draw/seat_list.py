"""Players with their slots and seats, as the draw's steps list them."""

from collections.abc import Iterable

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.formats.wrc.rules.roster import names
from wrcdesk.formats.wrc.rules.rows import Player
from wrcdesk.formats.wrc.tables import COUNTRY, NAME, NUMBER, name_order
from wrcdesk.sheets.table import Cell, Column, Table


def seat_list(facts: Facts, players: Iterable[Player]) -> Table:
    columns = [NUMBER, NAME, COUNTRY]
    columns += [Column("slot", tr("Slot"), "number"), Column("seat", tr("Seat"), "number")]
    rows: list[list[Cell]] = [
        [p.number, names(facts)[p.number], p.country, p.slot, p.seat]
        for p in sorted(players, key=name_order)
    ]
    return Table(tr("Seats"), columns, rows)
