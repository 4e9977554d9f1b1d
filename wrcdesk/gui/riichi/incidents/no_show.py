"""Players who will not come, before round 1."""

from collections.abc import Sequence
from contextlib import suppress

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.players import ACTIVE
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.players import NoShow
from wrcdesk.games.riichi.rules.attendance.roster import entrants, table_count
from wrcdesk.games.riichi.rules.plan.settings import DRAWING, DRAWN, settings
from wrcdesk.games.riichi.rules.rows import Player, Seating
from wrcdesk.gui.riichi.incidents.dialog import IncidentDialog
from wrcdesk.gui.riichi.incidents.fields import Options
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.dialogs import foretold
from wrcdesk.gui.widgets.search_dialog import attempt_searching


def _substitutes_lacking(facts: Facts, players: Sequence[int]) -> int:
    """To keep every table of the draw."""
    rules = settings(facts)
    if rules.draw_state not in (DRAWING, DRAWN) or rules.sits_out:
        return 0
    left = len(entrants(facts)) - sum(facts[Player][n].status == ACTIVE for n in players)
    return max(4 * table_count(facts) - left - rules.substitutes, 0)


def _takes_a_seat_away(facts: Facts, action: NoShow) -> bool:
    with suppress(Refusal):
        return action.takes_a_seat_away(facts)
    return False


def mark_no_show(session: Session, players: Sequence[int]) -> None:
    """At once, unless it changes tables that people may have been told."""
    if not players:
        return
    facts, action = session.facts, NoShow(players)
    if facts[Seating] or _substitutes_lacking(facts, players) or _takes_a_seat_away(facts, action):
        NoShowDialog(session, players).begin()
    else:
        attempt_searching(session, action)


class NoShowDialog(IncidentDialog):
    size_wanted = (900, 600)

    def __init__(self, session: Session, players: Sequence[int]) -> None:
        super().__init__(session, tr("This changes the seating"), tr("Mark as a no-show"))
        self._players, facts = players, self.facts
        now, lacking = settings(facts).substitutes, _substitutes_lacking(facts, players)
        found = trn(
            "{all}: {n} more has been found, and every table stays",
            "{all}: {n} more have been found, and every table stays",
            lacking,
            all=now + lacking,
        )
        choices = [(tr("{n} at hand", n=now), 0)]
        if lacking:
            choices.append((found, lacking))
        self.more = self.add(tr("Substitutes"), Options(tr("Substitutes"), choices))
        ways = [
            (tr("All substitutes in one slot, as regulation 1 has it"), False),
            (tr("Every seat stands, and the substitutes are in several slots"), True),
        ]
        self.seats_stand = self.add(tr("Seats"), Options(tr("Seats"), ways))

    def offer(self) -> None:
        self.form.setRowVisible(self.more, self.more.count() > 1)
        is_a_choice = _takes_a_seat_away(self.facts, NoShow(self._players, self.more.value))
        self.form.setRowVisible(self.seats_stand, is_a_choice)

    def make(self, reason: str) -> Action:
        return NoShow(self._players, self.more.value, reason, self.seats_stand.value)

    def show_outcome(self, outcome: Outcome | None) -> None:
        super().show_outcome(outcome)
        if outcome and table_count(outcome.facts) < table_count(self.facts):
            remedy = tr("If you can find another substitute, say so above: the tables then stay.")
            lines = [foretold(outcome), remedy] if self.more.count() > 1 else [foretold(outcome)]
            self.consequences.say("\n".join(lines), "warning")
