"""Players with their slots and seats, or their numbers, as the draw's steps list them."""

from collections.abc import Iterable

from wrcdesk.content.table import ColumnOf, Table, tabulated
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.views.columns import COUNTRY, NAME, NUMBER
from wrcdesk.games.riichi.views.names import by_name, filed_names
from wrcdesk.games.riichi.views.tables import drawn_fields


def seat_list(facts: Facts, players: Iterable[Player]) -> Table:
    fields: list[ColumnOf[Player]] = [
        (NUMBER, lambda p: p.number),
        (NAME, lambda p: filed_names(facts)[p.number]),
        (COUNTRY, lambda p: p.country),
        *drawn_fields(facts),
    ]
    return tabulated(tr("Seats"), fields, sorted(players, key=by_name(facts)))
