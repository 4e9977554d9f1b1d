"""The shape of every incident: a short form, its consequences, and what follows."""

from typing import TypeVar

from PySide6.QtWidgets import QCheckBox, QLineEdit, QSizePolicy, QWidget

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import fresh_seed
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.views.incidents import moves_table
from wrcdesk.gui.riichi.incidents.fields import Options, PlayerField, Unfinished
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, column, panel, row, scrolling
from wrcdesk.gui.widgets.dialogs import ReasonedDialog, form_layout
from wrcdesk.gui.widgets.sheet_view import SheetView

W = TypeVar("W", bound=QWidget)


class IncidentDialog(ReasonedDialog):
    """A subclass adds its fields with `add`, fills its lists in `offer`, and implements `make`."""

    needs_reason = False
    size_wanted = (720, 440)

    def __init__(self, session: Session, title: str, verb: str) -> None:
        super().__init__(session, title, verb)
        self.facts = session.facts
        self.seed = fresh_seed()
        """Drawn once, so that what is saved is what was shown."""
        self.form = form_layout()
        self.moves = SheetView(tr("Who moves"), sortable=False)
        self.moves.setMinimumHeight(120)
        self.moves.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.tables: list[tuple[QWidget, int]] = [(self.moves, 2)]
        """Side by side, each with its share of the width."""
        self._inputs: list[QWidget] = []

    def add(self, label: str, field: W, key: str = "") -> W:
        """A row of the form. Changing it shows the consequences again."""
        self.form.addRow(label, field)
        self._inputs.append(field)
        if key:
            self.fields[key] = field
        if isinstance(field, PlayerField):
            field.changed.connect(self.update_form)
        elif isinstance(field, Options):
            field.activated.connect(self.update_form)
        elif isinstance(field, QCheckBox):
            field.clicked.connect(self.update_form)
        elif isinstance(field, QLineEdit):
            field.textChanged.connect(self.update_form)
        return field

    def add_player(
        self, several: bool = False, label: str = "", key: str = "player"
    ) -> PlayerField:
        label = label or tr("Player")
        return self.add(label, PlayerField(self.session, label, several), key)

    def begin(self, *players: int) -> None:
        self.form.addRow(tr("Reason"), self.reason)
        told = column(self.problem, self.consequences, (row(*self.tables), 100), STRETCH)
        self.lay_out(self.form, (scrolling(panel(told)), 1))
        self.resize(*self.size_wanted)
        order = [*self._inputs, self.reason]
        if players and isinstance(order[0], PlayerField):
            order[0].edit.setText(", ".join(map(str, players)))
            order.pop(0)
        self.update_form()
        self.open()
        next(field for field in order if field.isVisibleTo(self)).setFocus()

    def offer(self) -> None:
        """Bring the lists and optional rows into line with what has been chosen so far."""

    def make(self, reason: str) -> Action:
        raise NotImplementedError

    def action(self) -> Action:
        return self.make(self.why)

    def update_form(self) -> None:
        self.facts = self.session.facts
        self.offer()
        self.preview()

    def preview(self) -> None:
        foreseen = None
        try:
            # The rules may want a reason where the form does not. That is said on confirming.
            foreseen = self.foresee(self.make(self.why or "?"), self.preview)
        except Refusal as refusal:
            self.problem.say("" if isinstance(refusal, Unfinished) else str(refusal))
        self.show_outcome(foreseen.outcome if foreseen else None)

    def show_outcome(self, outcome: Outcome | None) -> None:
        if outcome is None or outcome.facts == self.facts:
            self.consequences.say("")
            self.moves.hide()
            return
        self.foretell(outcome)
        table = moves_table(self.facts, outcome.facts)
        self.moves.show_table(table)
        self.moves.setVisible(bool(table.rows))

    def submit(self) -> None:
        try:
            self.session.desk.refresh()
            if self.session.facts is not self.facts:
                self.update_form()
                raise Refusal(tr("The event has just changed elsewhere. Look again, then confirm."))
            # What is wrong in the fields above the reason is said first.
            self.action()
        except Refusal as refusal:
            self.refused(refusal)
            return
        before = self.facts
        super().submit()
        if self.outcome:
            self.saved(before, self.outcome)

    def saved(self, before: Facts, outcome: Outcome) -> None:
        self.session.follow_up_requested.emit(before, outcome)
