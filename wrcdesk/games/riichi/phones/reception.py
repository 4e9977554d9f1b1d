"""The registration desk, as an assistant has it."""

from collections.abc import Mapping

from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.games.riichi.actions.draw import lot_hint, typed_lot
from wrcdesk.games.riichi.actions.players import CheckIn
from wrcdesk.games.riichi.rules.attendance.roster import entrants, names
from wrcdesk.games.riichi.rules.plan.settings import DRAWING, settings
from wrcdesk.games.riichi.rules.rows import Begun, Player
from wrcdesk.games.riichi.rules.seating.draw.schedule import draws_from, ticket_label
from wrcdesk.games.shared.sheet_source import Arrival, Reception


class RiichiReception(Reception):
    def arrivals(self, facts: Facts) -> Mapping[int, Arrival]:
        is_drawing = settings(facts).draw_state == DRAWING and not facts[Begun]

        def to_draw(player: Player) -> tuple[str, ...]:
            source = draws_from(facts, player) if is_drawing and not player.seat else ""
            return (source, lot_hint(facts)) if source else ()

        return {
            p.number: Arrival(
                names(facts)[p.number],
                p.checked_in,
                ticket_label(facts, p) if is_drawing else "",
                to_draw(p),
            )
            for p in entrants(facts)
        }

    def check_in(self, player: int) -> Action:
        return CheckIn([player])

    def record_seat(self, facts: Facts, player: int, typed: str) -> Action:
        return typed_lot(facts, player, typed)
