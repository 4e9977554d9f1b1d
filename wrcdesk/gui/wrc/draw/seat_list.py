"""Players with their slots and seats, or their numbers, as the draw's steps list them."""

from collections.abc import Iterable

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.formats.wrc.rules.roster import names
from wrcdesk.formats.wrc.rules.rows import Player
from wrcdesk.formats.wrc.views.tables import (
    COUNTRY,
    NAME,
    NUMBER,
    drawn_cells,
    drawn_columns,
    name_order,
)
from wrcdesk.sheets.table import Cell, Table


def seat_list(facts: Facts, players: Iterable[Player]) -> Table:
    rows: list[list[Cell]] = [
        [p.number, names(facts)[p.number], p.country, *drawn_cells(facts, p)]
        for p in sorted(players, key=name_order)
    ]
    return Table(tr("Seats"), [NUMBER, NAME, COUNTRY, *drawn_columns(facts)], rows)
