"""Players with their slots and seats, or their numbers, as the draw's steps list them."""

from collections.abc import Iterable

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.formats.wrc.rules.rows import Player
from wrcdesk.formats.wrc.views.columns import COUNTRY, NAME, NUMBER
from wrcdesk.formats.wrc.views.names import by_name, filed_names
from wrcdesk.formats.wrc.views.tables import drawn_fields
from wrcdesk.sheets.table import ColumnOf, Table, tabulated


def seat_list(facts: Facts, players: Iterable[Player]) -> Table:
    fields: list[ColumnOf[Player]] = [
        (NUMBER, lambda p: p.number),
        (NAME, lambda p: filed_names(facts)[p.number]),
        (COUNTRY, lambda p: p.country),
        *drawn_fields(facts),
    ]
    return tabulated(tr("Seats"), fields, sorted(players, key=by_name(facts)))
