"""Closing a chess event, and saying when the room may know its winners."""

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import fresh_seed
from wrcdesk.core.problems import Refusal
from wrcdesk.gui.prizes.winners import WinnersChoice
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label
from wrcdesk.gui.widgets.dialogs import ActionDialog


class ClosingDialog(ActionDialog):
    def __init__(self, session: Session, early: bool = False) -> None:
        super().__init__(session, tr("Close the event"), tr("Close the event"))
        self._is_early = early
        self._winners = WinnersChoice(session)
        hint = tr(
            "This keeps back the ranking and the prizes. Each game's result is shown as usual."
        )
        self.lay_out(
            self.consequences, self._winners, Label(hint, "muted", wrap=True), self.problem
        )
        self.accepted.connect(self._closed)
        self.preview()
        self.ok.setFocus()

    def action(self) -> Action:
        chess = self.session.desk.format
        return (chess.end_now if self._is_early else chess.advance)(fresh_seed())

    def submit(self) -> None:
        try:
            self.session.desk.preview(self.action())
        except Refusal as refusal:
            self.refused(refusal)
            return
        if self._winners.hold():
            super().submit()

    def _closed(self) -> None:
        self._winners.carry_out()
        self.session.go_to("qualifiers")
