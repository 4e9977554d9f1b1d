"""Finding the result or the penalty that is to be corrected."""

from wrcdesk.core.i18n import tr
from wrcdesk.formats.wrc.incidents import all_penalties_table
from wrcdesk.formats.wrc.rules.rows import Penalty
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label
from wrcdesk.gui.widgets.dialogs import Dialog, form_layout
from wrcdesk.gui.widgets.sheet_view import SheetView
from wrcdesk.gui.wrc.commands import go_to_table
from wrcdesk.gui.wrc.emergencies.fields import Options
from wrcdesk.gui.wrc.emergencies.tables import offer_results
from wrcdesk.gui.wrc.penalty_dialog import CorrectPenaltyDialog


class ResultDialog(Dialog):
    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session.window, title, tr("Open the sheet"))
        self._session, form = session, form_layout()
        self.round, self.table = Options(tr("Round")), Options(tr("Table"))
        form.addRow(tr("Round"), self.round)
        form.addRow(tr("Table"), self.table)
        self.lay_out(Label(tr("Type over the wrong scores, and give a reason."), "muted"), form)
        self.setMinimumWidth(720)
        self.round.activated.connect(self._offer)

    def _offer(self) -> None:
        offer_results(self._session.facts, self.round, self.table)

    def begin(self, _: int | None) -> None:
        self._offer()
        self.open()
        self.round.setFocus()

    def submit(self) -> None:
        code, table, _ = self.table.value
        self.accept()
        go_to_table(self._session, code, table)


class PenaltyListDialog(Dialog):
    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session.window, title, tr("Correct…"))
        self._session, self._penalties = session, list(session.facts[Penalty].values())
        self.list = SheetView(tr("Penalties"))
        self.list.show_table(all_penalties_table(session.facts))
        self.list.selectRow(len(self._penalties) - 1)
        self.list.opened.connect(self.submit)
        self._search = self.list.search_field(tr("Name, round or reason"))
        self.lay_out(self._search, (self.list, 1))
        self.resize(720, 480)

    def begin(self, _: int | None) -> None:
        self.open()
        self._search.setFocus()

    def submit(self) -> None:
        if self.isVisible() and self.list.selected_rows():
            penalty = self._penalties[self.list.sheet.order[self.list.currentIndex().row()]]
            self.accept()
            CorrectPenaltyDialog(self._session, penalty).open()
