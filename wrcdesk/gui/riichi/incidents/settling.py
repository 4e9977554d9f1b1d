"""The results would seat a knockout round otherwise: reseat it, or keep it."""

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.riichi.actions.reseating import Keep, Reseat
from wrcdesk.games.riichi.rules.plan.rounds import round_title
from wrcdesk.games.riichi.rules.stages.corrections.disagreements import (
    can_be_reseated,
    disagreement,
    is_under_way,
)
from wrcdesk.games.riichi.rules.stages.corrections.kept import is_kept
from wrcdesk.gui.riichi.incidents.dialog import IncidentDialog
from wrcdesk.gui.riichi.incidents.fields import Options
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Notice


class SettleDialog(IncidentDialog):
    needs_reason = True
    size_wanted = (720, 500)

    def __init__(self, session: Session, code: str, before: Facts | None, reason: str) -> None:
        title = tr("Who should be in the {round}?", round=round_title(session.facts, code))
        super().__init__(session, title, tr("Reseat"))
        self._code, self._before, self._kept = code, before, False
        self._said = Notice()
        self.form.addRow(self._said)
        begun = is_under_way(self.facts, code)
        reseat = (
            tr("Reseat it, and void the results of the tables that change")
            if begun
            else tr("Reseat it as the results have it")
        )
        self.reseat = self.add(tr("Decision"), Options(tr("Decision")))
        choices = [(reseat, True)] if can_be_reseated(self.facts, code) else []
        self.reseat.offer([*choices, (tr("Keep it as it is seated"), False)], not begun)
        self.reason.setText(reason)
        self.cancel.set_title(tr("Close") if begun else tr("Decide later"))
        self.rejected.connect(self._reprint)

    def offer(self) -> None:
        found = disagreement(self.facts, self._code)
        self._kept = found is not None and is_kept(self.facts, found)
        self._said.say("\n".join(found.said) if found else "", "warning")
        self.ok.set_title(tr("Reseat") if self.reseat.value else tr("Keep"))

    def make(self, reason: str) -> Action:
        if self.reseat.value:
            return Reseat(self._code, self.seed, reason)
        return Keep(self._code, reason)

    def show_outcome(self, outcome: Outcome | None) -> None:
        if not self.reseat.value:
            super().show_outcome(None)
            text = (
                tr("The ruling to keep the seating is already on record.")
                if self._kept
                else tr("Nobody moves, and the ruling goes on record.")
            )
            self.consequences.say(text, "plain")
        elif (found := disagreement(self.facts, self._code)) and found.ties:
            # Showing a lot's outcome would invite drawing again.
            super().show_outcome(None)
            self.consequences.say(
                tr("The app draws the lot, and reseats by its outcome."), "warning"
            )
        else:
            super().show_outcome(outcome)

    def submit(self) -> None:
        if self._kept and not self.reseat.value:
            self.reject()
        else:
            super().submit()

    def saved(self, before: Facts, outcome: Outcome) -> None:
        super().saved(self._before or before, outcome)

    def _reprint(self) -> None:
        if self._before:
            self.session.reprint_requested.emit(self._before)
