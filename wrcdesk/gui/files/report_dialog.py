"""A report for a federation or the public. It asks for what the event lacks, and remembers it."""

from wrcdesk.content.table import Exportable
from wrcdesk.core.i18n import trn
from wrcdesk.core.problems import Refusal
from wrcdesk.games.shared.families import FamilyDoubt
from wrcdesk.games.shared.reports import ANSWERS, YES_OR_NO, Report, proposed_answers
from wrcdesk.gui.files.save_dialog import SaveDialog
from wrcdesk.gui.origin import origin_of
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label, LineEdit
from wrcdesk.gui.widgets.family_dialog import FamilyDialog
from wrcdesk.gui.widgets.ticks import check_box


class ReportDialog(SaveDialog):
    def __init__(self, session: Session, report: Report) -> None:
        super().__init__(origin_of(session), str(report.title), report.endings)
        self.session = session
        desk, self._report = session.desk, report
        self._earlier = desk.room.get(ANSWERS) or {}
        times = desk.format.timetable(desk.facts)
        self._answers = proposed_answers(report, desk.facts, times, self._earlier)
        ticked = [q for q in report.questions if q.choices == YES_OR_NO]
        self._ticks = {q.key: check_box(str(q.label)) for q in ticked}
        self._fields = {
            q.key: LineEdit(q.label, q.hint) for q in report.questions if q not in ticked
        }
        for key, field in self._fields.items():
            field.setText(self._answers[key])
            field.editingFinished.connect(self._look_over)
            self.form.addRow(field.accessibleName(), field)
        self.add_file_rows()
        for tick in self._ticks.values():
            tick.clicked.connect(self._look_over)
            self.form.addRow("", tick)
        self.propose_name(str(report.title))
        self.lay_out(Label(report.purpose, "muted", wrap=True), self.form, self.notice)
        if report.remembered:
            self.accepted.connect(self._remember)
        self._look_over()
        next((f for f in self._fields.values() if not f.text()), self.file).setFocus()

    def _typed(self) -> dict[str, str]:
        ticks = {key: "yes" if tick.isChecked() else "no" for key, tick in self._ticks.items()}
        return ticks | {key: field.text() for key, field in self._fields.items()}

    def content(self) -> Exportable:
        return self._report.made(self.session.facts, self._typed()).content

    def _look_over(self) -> None:
        self._unsure: list[int] = []
        try:
            notes = self._report.made(self.session.facts, self._typed()).notes
        except Refusal as refusal:
            self.notice.say(str(refusal))
            return
        self._unsure = [n for note in notes if isinstance(note, FamilyDoubt) for n in note.players]
        told = [note for note in notes if not isinstance(note, FamilyDoubt)]
        if self._unsure:
            text = trn(
                "{n} family name is not certain. Export asks for it first.",
                "{n} family names are not certain. Export asks for them first.",
                len(self._unsure),
            )
            told.append(text)
        self.notice.say("\n".join(told), "warning")

    def submit(self) -> None:
        self._look_over()
        if not self._unsure:
            super().submit()
            return
        asking = FamilyDialog(self.session, self._unsure, self)
        asking.accepted.connect(super().submit)
        asking.open()

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        if refusal.field in self._fields:
            self._fields[refusal.field].setFocus()

    def _remember(self) -> None:
        # What the event proposed is not kept, so that it follows the event.
        if changed := {k: text for k, text in self._typed().items() if text != self._answers[k]}:
            self.session.set_room(ANSWERS, self._earlier | changed)
