"""The import wizard: choose a file, see how it is read and what it would change, then import."""

from collections.abc import Callable, Sequence
from functools import partial
from os.path import isfile

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QProgressBar

from wrcdesk.core.actions import Outcome
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import FileProblems, Problem, Refusal
from wrcdesk.files.read.doubts import Answer, Doubt
from wrcdesk.files.read.records import Reading
from wrcdesk.files.read.sources import FullRatingList, Lookup, Source, read_file, read_text
from wrcdesk.games.shared.imports import PROPOSED, RATINGS, ImportFile
from wrcdesk.games.shared.leftovers import afresh, leftovers
from wrcdesk.gui.files.file_field import FileField, Picker
from wrcdesk.gui.files.findings import Findings
from wrcdesk.gui.files.guesses import NO_HEADER, Guesses
from wrcdesk.gui.files.questions import Doubts, Questions
from wrcdesk.gui.files.verdict import Verdict
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, Label, LineEdit, enable, row, shortcut
from wrcdesk.gui.widgets.dialogs import Dialog, Querier
from wrcdesk.gui.widgets.page import EmptyState
from wrcdesk.gui.widgets.searches import Foreseen, Foresight

_LISTED_PROBLEMS = 1000


class ImportWizard(Dialog):
    def __init__(self, session: Session, kind: str) -> None:
        super().__init__(session.window, "", tr("Import"))
        self.session, self._kind = session, kind
        self._importer = session.desk.format.importer(kind, session.facts)
        self._reading: Reading | None = None
        self._lookup: Lookup | None = None
        self._picking: tuple[int, Reading, Reading] | None = None
        """The column that was last chosen for, with the readings before and after."""
        self._pasted = self._encoding = self._separator = ""
        self._read_at = 0.0
        """When the file had last been saved, as it was read."""
        self._stepper, self._foresight = QTimer(self), Foresight(self)

        self._querier = Querier(self, lambda _: self._tabs.turn_to(self._tabs.notes))
        self.file = FileField(
            session.desk.path.parent, tr("Type a path, browse, or drop a file here")
        )
        self._paste = Button(tr("Paste"), self._take_clipboard, "clipboard-paste")
        self._progress = QProgressBar()
        self._guesses, self._tabs = Guesses(), Findings()
        self._preview = self._tabs.preview
        self._questions, self._doubts = Questions(self._importer.questions), Doubts()
        self._empty, self._verdict = EmptyState(), Verdict()
        self.reason = LineEdit(tr("Reason"), tr("Reason, for the record"))
        self._leave_out = Button(tr("Leave out or take in rows"), self._toggle_rows)
        self.lay_out(
            row(self.file, self.file.browse, self._paste),
            self._guesses,
            self._questions,
            (self._tabs, 1),
            (self._empty, 1),
            self._progress,
            self._doubts,
            self._verdict,
            self.reason,
            extra=(self._leave_out,),
        )
        room = session.window.window().size()
        self.resize(min(1080, room.width() - 40), min(680, room.height() - 40))
        self.setAcceptDrops(True)
        self._connect()
        self._become(kind)
        self._clear()
        self.file.setFocus()

    def _connect(self) -> None:
        guesses = self._guesses
        self.file.textChanged.connect(self._take_file)
        self.reason.textChanged.connect(self._judge)
        self._questions.changed.connect(self._judge)
        self._doubts.box.clicked.connect(self._judge)
        self._doubts.answered.connect(self._take_answer)
        self._stepper.timeout.connect(lambda: self._trying(self._step))
        self.finished.connect(self._stop_lookup)
        self.finished.connect(self._foresight.cancel)
        self._foresight.failed.connect(self._verdict.say)
        guesses.encoding.activated.connect(self._take_encoding)
        guesses.separator.activated.connect(self._take_separator)
        guesses.sheet.activated.connect(self._take_sheet)
        guesses.header.activated.connect(self._take_header)
        self._preview.assigned.connect(self._assign)
        self._preview.selectionModel().selectionChanged.connect(self._selection_changed)
        shortcut(self._preview, "Delete", self._toggle_rows)

    def _become(self, kind: str) -> None:
        self._importer = self.session.desk.format.importer(kind, self.session.facts)
        self.heading.setText(self._importer.title)
        self.setWindowTitle(self.heading.text())
        self._paste.setVisible(not self._importer.wanted)

    def _clear(self, *kept: Picker) -> None:
        self._stop_lookup()
        self._foresight.cancel()
        self._reading = None
        self._preview.lay_out(None)
        self._guesses.show_only(*kept)
        self._questions.hide()
        self._doubts.show_doubts(())
        self._verdict.say("")
        self.reason.hide()
        self._leave_out.hide()
        if self._importer.wanted:
            title = tr("Choose FIDE's rating list")
            text = tr("TXT or XML, zipped or not. The entrants are looked up by FIDE ID.")
        elif self._importer.wanted_file:
            title, text = tr("Choose a file"), str(self._importer.wanted_file)
        else:
            title = tr("Choose a file, or copy rows in a spreadsheet and paste them")
            keys = ", ".join(str(field.label) for field in self._importer.fields)
            text = tr("CSV, text, xlsx, xls or ods. It can hold: {keys}.", keys=keys)
        self._empty.stand_in(self._tabs, title, text)

    def _take_file(self, typed: str) -> None:
        if "\t" in typed.strip() or "\n" in typed.strip():
            # Rows, pasted with Ctrl+V.
            self._take_clipboard()
            return
        self._pasted = self._encoding = self._separator = ""
        self._questions.given.clear()
        self._become(self._kind)
        self._clear()
        if isfile(self.file.path or ""):  # noqa: PTH113 (Path.is_file raises on a long name)
            self._trying(self._load)

    def _take_clipboard(self) -> None:
        copied = QApplication.clipboard().mimeData()
        if copied and (files := [url for url in copied.urls() if url.isLocalFile()]):
            self.file.setText(files[0].toLocalFile())
        elif text := QApplication.clipboard().text():
            self.file.clear()
            self._pasted, self._separator = text, ""
            self._questions.given.clear()
            self._trying(self._load)
        else:
            self._verdict.say(tr("The clipboard holds no text. Copy the rows first."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self._reading and self.file.hasFocus() and self.file.isModified():
            # This Enter ends the path. The preview has only just appeared.
            self.file.setModified(False)
            self.ok.setFocus()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.file.setText(event.mimeData().urls()[0].toLocalFile())

    def _take_encoding(self) -> None:
        self._encoding = self._guesses.encoding.currentData()
        self._trying(self._load)

    def _take_separator(self) -> None:
        self._separator = self._guesses.separator.currentData()
        self._trying(self._load)

    def _take_sheet(self, at: int) -> None:
        if self._reading:
            try:
                self._show(Reading.guessed(self._reading.source, self._importer.fields, at))
            except Refusal as refusal:
                self._guesses.show_reading(self._reading)
                self._verdict.say(str(refusal))

    def _take_answer(self, doubt: Doubt, answer: Answer) -> None:
        if answer.sheet is not None:
            self._take_sheet(answer.sheet)
        elif self._reading:
            self._questions.given |= answer.replies
            self._reading = self._reading.with_answer(doubt, answer)
            self._judge()
        if self._doubts.are_open:
            self._doubts.take_focus()
        else:
            self.ok.setFocus()

    def _take_header(self) -> None:
        if reading := self._reading:
            at = self._guesses.header.currentData()
            self._show(reading.under(None if at == NO_HEADER else reading.sheet.lines[at]))

    def _trying(self, load: Callable[[], None]) -> None:
        try:
            load()
        except Refusal as refusal:
            # A wrong choice must stay within reach, to be changed again.
            chosen = {
                self._guesses.encoding: self._encoding,
                self._guesses.separator: self._separator,
            }
            self._clear(*(picker for picker, value in chosen.items() if value))
            self._verdict.say(str(refusal))

    def _load(self) -> None:
        desk, path = self.session.desk, self.file.path
        self._read_at = self.file.saved_at()
        self._questions.forget(PROPOSED)
        if path is None:
            self._read(read_text(self._pasted, self._separator))
        elif self._importer.wanted:
            self._lookup = Lookup(path, self._importer.wanted(desk.facts))
            self._empty.stand_in(self._tabs, tr("Looking up the entrants…"), path.name)
            self._progress.setValue(0)
            self._progress.show()
            self._stepper.start()
        else:
            try:
                self._read(read_file(path, self._encoding, self._separator))
            except FullRatingList:
                if RATINGS not in desk.format.imports or not desk.format.names(desk.facts):
                    raise
                self._become(RATINGS)
                self._load()

    def _step(self) -> None:
        if self._lookup:
            source = self._lookup.step()
            self._progress.setValue(round(100 * self._lookup.done))
            if source:
                self._stop_lookup()
                self._read(source)

    def _stop_lookup(self) -> None:
        self._stepper.stop()
        self._progress.hide()
        if self._lookup:
            self._lookup.cancel()
        self._lookup = None

    def _read(self, source: Source) -> None:
        self._show(Reading.guessed(source, self._importer.fields))
        # With players in the event, what changes matters more than the rows.
        merging = self.session.desk.format.names(self.session.facts)
        is_first_look = not (self._encoding or self._separator or self._doubts.are_of_rows)
        self._tabs.turn_to(self._tabs.changes if merging and is_first_look else self._preview)

    def _show(self, reading: Reading) -> None:
        self._reading = reading
        self._empty.stand_in(self._tabs, "")
        self._guesses.show_reading(reading)
        self._preview.lay_out(reading)
        self._leave_out.show()
        self._selection_changed()
        self._judge()

    def _assign(self, column: int, key: str) -> None:
        if reading := self._reading:
            # The arrow keys pass other columns' fields on their way, and must not take them.
            last, before, after = self._picking or (column, reading, reading)
            before = before if last == column and after is reading else reading
            self._reading = before.assigned(column, key)
            self._picking = column, before, self._reading
            self._judge()

    def _selection_changed(self) -> None:
        chosen = self._preview.selectionModel().hasSelection()
        enable(self._leave_out, "" if chosen else tr("Select rows in the tab Rows first."))

    def _toggle_rows(self) -> None:
        if reading := self._reading:
            left_out, selected = reading.left_out, self._preview.selected_numbers()
            self._reading = reading.with_rows({row: row in left_out for row in selected})
            self._judge()

    def _action(self, reading: Reading) -> ImportFile:
        answers = dict(self._questions.given) if self._importer.questions else {}
        return ImportFile(self._importer, reading, self.reason.text().strip(), answers)

    def _foresee(self, reading: Reading, then: Callable[[], object]) -> Foreseen | None:
        """None while a changed field has its schedule searched for, in another process."""
        if not (foreseen := self._foresight.of(self._action(reading), self.session.facts, then)):
            self._tabs.show_findings(reading, (), None, ())
            if self._foresight.busy:
                self._verdict.say(tr("Searching for a schedule…"), "info")
        return foreseen

    def _judge(self) -> None:
        if reading := self._reading:
            self._doubts.show_doubts(doubts := reading.doubts())
            self._preview.point_at(doubts[0].rows if doubts and doubts[0].answers else ())
            answers = self._importer.answers(reading, self._action(reading).answers)
            self._questions.show_answers(answers)
            try:
                if foreseen := self._foresee(reading, self._judge):
                    self._foretell(reading, foreseen.outcome)
            except Refusal as refusal:
                self._complain(reading, refusal)

    def _foretell(self, reading: Reading, outcome: Outcome) -> None:
        facts, review = self.session.facts, self._importer.review
        notes = [*(query.text for query in outcome.queries), *outcome.notes]
        changes = review(facts, outcome.facts, self._action(reading).read()[0]) if review else None
        self._tabs.show_findings(reading, (), changes, [*self._doubts.texts, *notes])
        if self._doubts.are_open:
            self._verdict.await_answers(outcome.sentence)
        else:
            self._verdict.foretell(outcome.sentence, notes, outcome.facts == facts)

    def _complain(self, reading: Reading, refusal: Refusal) -> None:
        whole = [Problem(0, "", str(refusal))]
        problems = refusal.problems if isinstance(refusal, FileProblems) else whole
        facts, review = self.session.facts, self._importer.review
        if review and _has_a_proposal(refusal):
            agree = Answer(tr("Take them as proposed"), replies={refusal.field: PROPOSED})
            self._doubts.show_doubts([Doubt("games", str(problems[0]), [agree])])
            changes = review(facts, facts, self._action(reading).read()[0])
            self._tabs.show_findings(
                reading, problems[1:_LISTED_PROBLEMS], changes, reading.notes()
            )
            self._verdict.say("")
            return
        self._tabs.show_findings(reading, problems[:_LISTED_PROBLEMS], None, reading.notes())
        self._verdict.complain(problems)
        if refusal.needs_reason:
            self.reason.show()

    def submit(self) -> None:
        if self._lookup:
            return
        # A file that was mended meanwhile is shown again before it goes in.
        if self._reading is None or self.file.saved_at() != self._read_at:
            if self.file.path or self._pasted:
                self._trying(self._load)
            else:
                self._verdict.say(tr("Choose a file, or paste rows, first."))
            return
        self._import(self._reading)

    def _ask_about_leftovers(self, reading: Reading, told: Sequence[str]) -> None:
        dialog = Dialog(self, tr("Is this list from another event?"), tr("Start afresh"))
        advice = tr(
            "Starting afresh takes only the players: all are active, none has a slot or seat, "
            "and substitutes are left out."
        )
        keep = Button(tr("Keep them"), dialog.reject)
        keep.clicked.connect(lambda: self._import(reading, asked=True))
        lines = Label("\n".join(told), wrap=True)
        dialog.lay_out(lines, Label(advice, "muted", wrap=True), extra=(keep,))
        dialog.accepted.connect(lambda: self._import(afresh(reading), asked=True))
        dialog.open()
        dialog.cancel.setFocus()

    def _import(self, reading: Reading, asked: bool = False) -> None:
        before = self.session.facts
        try:
            if not (foreseen := self._foresee(reading, lambda: self._import(reading, asked))):
                return
            if self._doubts.are_open:
                self._verdict.say(tr("Answer the question above before importing."))
                self._doubts.take_focus()
                return
            players = self.session.desk.format.names(before)
            if not asked and (told := leftovers(players, reading.read()[0])):
                self._ask_about_leftovers(reading, told)
                return
            again = partial(self._import, reading, asked=True)
            if not self._querier.clears(foreseen.outcome.queries, again):
                return
            outcome = self.session.apply(foreseen)
        except Refusal as refusal:
            self._complain(reading, refusal)
            self._tabs.turn_to(self._tabs.problems, self._tabs.changes)
            cause = self.reason if refusal.needs_reason else self._tabs.problems
            (self._questions.picker_for(refusal.field) or cause).setFocus()
            if _has_a_proposal(refusal):
                self._doubts.take_focus()
            return
        self.file.remember_folder()
        self.accept()
        unchanged = outcome.facts == before
        self.session.tell(tr("Nothing changed.") if unchanged else outcome.sentence, "good")
        if outcome.reason and not unchanged:
            self.session.reprint_requested.emit(before)


def _has_a_proposal(refusal: Refusal) -> bool:
    return isinstance(refusal, FileProblems) and PROPOSED in refusal.answers
