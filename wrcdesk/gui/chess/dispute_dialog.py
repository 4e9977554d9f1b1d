"""The second slip of a game says something else than the first."""

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.games.chess.actions.results import game_title
from wrcdesk.games.chess.actions.slips import EnterSecondSlip, UpholdResult
from wrcdesk.games.chess.rules.ladder import shown_result
from wrcdesk.games.chess.rules.matches import told_game
from wrcdesk.games.chess.rules.rows import Game, SecondSlip
from wrcdesk.games.shared.documents import venue_title
from wrcdesk.gui.chess.change_dialog import ChangeDialog
from wrcdesk.gui.chess.correction_dialog import CorrectionDialog
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label, column
from wrcdesk.gui.widgets.dialogs import form_layout


class DisputeDialog(ChangeDialog):
    def __init__(self, session: Session, stored: Game, second: str) -> None:
        super().__init__(session, tr("The two slips differ"), tr("Save"))
        facts, self._stored, self._second = session.facts, stored, second
        slip = facts[SecondSlip].get(stored.key)
        first = tr("First slip")
        if slip and slip.first_venue:
            first = tr("Slip of {venue}", venue=venue_title(slip.first_venue))
        form = form_layout()
        form.addRow(Label(first), Label(told_game(facts, stored)))
        form.addRow(tr("Second slip"), Label(told_game(facts, stored._replace(result=second))))
        self._open, self._first_stands, self._second_stands = choices = self.choices(
            tr("Ask the venues. Until then, nobody goes on from this match"),
            tr("The first is right: {result} stands", result=shown_result(stored.result)),
            tr("The second is right: correct it to {result}…", result=shown_result(second)),
        )
        where = Label(game_title(facts, stored), "heading")
        self.lay_out(where, form, column(*choices, spacing=6), self.reason, self.problem)
        self.accepted.connect(self._go_on)
        self.preview()
        self._open.setFocus()

    def preview(self) -> None:
        self.needs_reason = self._first_stands.isChecked()
        self.reason.setVisible(self.needs_reason)

    def action(self) -> Action:
        if self._first_stands.isChecked():
            return UpholdResult(self._stored.match, self._stored.game_no, self._second, self.why)
        return EnterSecondSlip(self._stored._replace(result=self._second))

    def _go_on(self) -> None:
        """The dispute is on record by now, whatever becomes of the correction."""
        if self._second_stands.isChecked():
            CorrectionDialog(self.session, self._stored, self._second).open()
