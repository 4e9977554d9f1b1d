"""“We are running 20 minutes late”: the rest of the day moves at once."""

from PySide6.QtWidgets import QComboBox, QSpinBox

from wrcdesk.content.table import Column, Table
from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import dotted
from wrcdesk.core.times import clock_time
from wrcdesk.core.timetable_changes import MOST_MINUTES
from wrcdesk.games.shared.timetabling import RunLate
from wrcdesk.gui.projector.timekeeper import Timekeeper
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label
from wrcdesk.gui.widgets.dialogs import ActionDialog, form_layout
from wrcdesk.gui.widgets.sheet_view import SheetView

_USUAL_MINUTES = 10


def run_late(session: Session, keeper: Timekeeper) -> None:
    if session.desk.format.timetable(session.facts).days:
        LateDialog(session, keeper).open()
    else:
        session.tell(tr("There is no timetable yet. Give the first start in the settings."))


class LateDialog(ActionDialog):
    def __init__(self, session: Session, keeper: Timekeeper) -> None:
        super().__init__(session, tr("Running late"), tr("Move the rest of the day"))
        self._minutes = QSpinBox(minimum=-MOST_MINUTES, maximum=MOST_MINUTES, singleStep=5)
        self._minutes.setValue(_USUAL_MINUTES)
        self._from, self._moved = QComboBox(), SheetView(tr("New times"), sortable=False)
        timetable = session.desk.format.timetable(session.facts)
        for item in timetable.by_key.values():
            if item.start and item.kind != "registration":
                self._from.addItem(dotted(item.title, timetable.when_of(item)), item.key)
        due = keeper.next_to_move()
        self._from.setCurrentIndex(self._from.findData(due.key) if due else self._from.count() - 1)
        form = form_layout()
        for title, field in ((tr("Minutes late"), self._minutes), (tr("From"), self._from)):
            field.setAccessibleName(title)
            form.addRow(title, field)
        hint = tr("The wall and the countdown follow. If you catch up, give minutes below zero.")
        self.lay_out(form, Label(hint, "muted", wrap=True), (self._moved, 1), self.problem)
        self.resize(560, 470)
        self._minutes.valueChanged.connect(self.preview)
        self._from.currentIndexChanged.connect(self.preview)
        self.accepted.connect(self._tell)
        self.preview()
        self._minutes.setFocus()
        self._minutes.selectAll()

    def action(self) -> Action:
        if not (key := self._from.currentData()):
            raise Refusal(tr("Nothing that is still to come has a time on the timetable."))
        return RunLate(self.session.desk.format, key, self._minutes.value())

    def foretell(self, outcome: Outcome) -> None:
        before, after = map(self.session.desk.format.timetable, (self.session.facts, outcome.facts))
        was = {item[:2]: item.start for item in before.items}
        rows = [
            [str(item.title), clock_time(was.get(item[:2])), clock_time(item.start)]
            for item in after.items
            if item.start != was.get(item[:2])
        ]
        titles = tr("What moves"), tr("Was", context="time"), tr("Now", context="time")
        columns = [Column(key, title) for key, title in zip(("item", "old", "total"), titles)]
        self._moved.show_table(Table("", columns, rows))
        self.problem.say("\n".join(query.text for query in outcome.queries), "warning")

    def _tell(self) -> None:
        if self.outcome:
            self.session.tell(self.outcome.sentence)
