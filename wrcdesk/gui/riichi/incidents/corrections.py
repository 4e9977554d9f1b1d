"""Correcting a result or a penalty of any round."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.moved_result import MoveResult
from wrcdesk.games.riichi.actions.results import sum_fault
from wrcdesk.games.riichi.rules.plan.rounds import hanchan_title, lacks_winds
from wrcdesk.games.riichi.rules.rows import Penalty, Result, Seating
from wrcdesk.games.riichi.rules.scoring.sheet_codes import named_sheets
from wrcdesk.games.riichi.views.incidents import all_penalties_table
from wrcdesk.gui.riichi.incidents.dialog import IncidentDialog
from wrcdesk.gui.riichi.incidents.fields import Options, Unfinished
from wrcdesk.gui.riichi.incidents.tables import offer_results
from wrcdesk.gui.riichi.penalty_dialog import CorrectPenaltyDialog
from wrcdesk.gui.riichi.score_sheet import LAST_CHAIR, WINDS, EntryField, ScoreSheet
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label
from wrcdesk.gui.widgets.dialogs import Dialog
from wrcdesk.gui.widgets.sheet_view import SheetView


class _Sheet(ScoreSheet):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter goes on to the next score; it must not press the dialog's button.
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)


class ResultDialog(IncidentDialog):
    needs_reason = True
    size_wanted = (760, 640)

    def __init__(
        self, session: Session, title: str, key: tuple[str, int, int] | None = None
    ) -> None:
        super().__init__(session, title, tr("Correct"))
        self._key = key
        self.round = self.add(tr("Round"), Options(tr("Round")))
        self.table = self.add(tr("Table"), Options(tr("Table")), "table")
        self.sheet = self.add("", _Sheet(self.facts))
        self.sheet.setFocusProxy(self.sheet.fields[0])
        self.sheet.edited.connect(self.preview)
        self.sheet.entered.connect(self._entered)

    def offer(self) -> None:
        offer_results(self.facts, self.round, self.table, self._key)
        seating = self.facts[Seating][self.table.value] if self.table.count() else None
        if seating != self.sheet.seating or not self.sheet.is_dirty():
            self.sheet.load(self.facts, seating)

    def _entered(self, at: int) -> None:
        if at < LAST_CHAIR:
            self.sheet.focus(at + 1)
            return
        with suppress(Refusal):
            if lacks_winds(self.facts, self.sheet.as_seated(), self.sheet.result().scores):
                self.sheet.focus(WINDS)
                return
        self.reason.setFocus()
        self.reason.selectAll()

    def begin_complaint(self, reason: str) -> None:
        self.begin()
        self.reason.setText(reason)
        self.sheet.focus(0)

    def submit(self) -> None:
        with suppress(Refusal):
            if sum_fault(self.facts, self._result()) and not self.reason.isModified():
                # A sheet is never accepted as written for a reason that nobody typed.
                self.reason.clear()
        super().submit()

    def _result(self) -> Result:
        if not self.sheet.is_dirty() or not all(self.sheet.texts()[:4]):
            raise Unfinished(tr("Type over the scores that are wrong."))
        return self.sheet.result()

    def make(self, reason: str) -> Action:
        self._result()
        return self.sheet.action(reason)

    def show_outcome(self, outcome: Outcome | None) -> None:
        super().show_outcome(outcome)
        if outcome and (fault := sum_fault(self.facts, self._result())):
            text = tr("It would be accepted as written, although {fault}.", fault=fault)
            self.problem.say(text, "warning")


class MoveResultDialog(IncidentDialog):
    size_wanted = (720, 400)
    needs_reason = True

    def __init__(self, session: Session, key: tuple[str, int, int]) -> None:
        super().__init__(session, tr("Move a result"), tr("Move"))
        self._key = key
        self.form.addRow(tr("From"), Label(hanchan_title(self.facts, key)))
        target = EntryField(tr("To"), tr("The table, or the code on the sheet"))
        self.target = self.add(tr("To"), target, "table")
        self.reason.setText(tr("Typed under the wrong table"))

    def make(self, reason: str) -> Action:
        if not self.target.typed():
            raise Unfinished(tr("Type the table that this sheet is from."), "table")
        named = named_sheets(self.facts, self._key[0], self.target.typed()).sheets
        target = min(named, key=lambda seating: seating.key in self.facts[Result])
        return MoveResult(self._key, target.key, reason)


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

    def begin(self, *_: int) -> None:
        self.open()
        self._search.setFocus()

    def submit(self) -> None:
        if self.isVisible() and self.list.selected_rows():
            penalty = self._penalties[self.list.sheet.order[self.list.currentIndex().row()]]
            self.accept()
            CorrectPenaltyDialog(self._session, penalty).open()
