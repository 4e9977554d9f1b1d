"""The new event wizard: a template, then its settings step by step."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QStackedWidget, QWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import SECOND_LANGUAGE
from wrcdesk.core.text import file_stem
from wrcdesk.desk.desk import Desk
from wrcdesk.gui import laptop
from wrcdesk.gui.language import as_this_laptop
from wrcdesk.gui.shell.settings_editor import SettingsEditor
from wrcdesk.gui.shell.starting_points import EarlierEvents, Start, Templates
from wrcdesk.gui.widgets.basics import Button, Label, LineEdit, Notice, row, scrolling
from wrcdesk.gui.widgets.dialogs import Dialog, Querier
from wrcdesk.gui.widgets.settings_forms import WIDE, SettingsForm
from wrcdesk.store.event_file import SUFFIX


class NewEventWizard(Dialog):
    created = Signal(object)
    """The open Desk."""

    def __init__(self, parent: QWidget, like_another: bool = False) -> None:
        title = tr("New event like an earlier one") if like_another else tr("New event")
        super().__init__(parent, title, tr("Next"))
        self._first = EarlierEvents() if like_another else Templates()
        self._opening = (
            tr("The new event gets the plan and the settings of the one that you choose.")
            if like_another
            else tr("Start from a template. Every value can be changed.")
        )
        self._start: Start | None = None
        self._form: SettingsForm | None = None
        """The one that is shown, after the first page."""
        self._steps, self._progress, self.problem = QStackedWidget(), Label(role="muted"), Notice()
        self._steps.addWidget(scrolling(self._first))
        self._querier = Querier(self, self._refused)
        self._back = Button(tr("Back"), self._go_back, "arrow-left")
        self.lay_out(self._progress, (self._steps, 1), self.problem, extra=(self._back,))
        self.resize(WIDE, 640)
        self._show(None)

    def _build(self, start: Start) -> None:
        facts = (
            start.format.change_settings({**as_this_laptop(), **start.settings}).run(Facts()).facts
        )
        while self._steps.count() > 1 and (old := self._steps.widget(1)):
            self._steps.removeWidget(old)
            old.deleteLater()
        self.editor = SettingsEditor(start.format, facts, self, left_out=[SECOND_LANGUAGE])
        self.editor.edited.connect(self._follow_the_forms)
        self.path = LineEdit(tr("File"))
        browse = Button(tr("Choose…"), self._browse, "folder-open")
        self.editor.event_form.form.addRow(tr("File"), row(self.path, browse))
        note = tr("One file holds the whole event. Everything is saved as you go.")
        self.editor.event_form.form.addRow("", Label(note, "muted"))
        self._synced = Notice()
        self.editor.event_form.form.addRow("", self._synced)
        self.path.textChanged.connect(self._warn_of_syncing)
        self.editor.edited.connect(self._propose_path)
        for form in self.editor.forms.values():
            self._steps.addWidget(scrolling(form))

    def unsaved(self) -> str:
        is_edited = self._start and self.editor.is_edited
        return tr("The event is not created, and what you set up is lost.") if is_edited else ""

    def _propose_path(self) -> None:
        if not self.path.isModified():
            stem = file_stem(self.editor.values.get("name", ""))
            self.path.setText(str(laptop.event_folder() / f"{stem}{SUFFIX}"))

    def _warn_of_syncing(self) -> None:
        self._synced.say(laptop.sync_warning(self.path.text()), "warning")

    def _browse(self) -> None:
        start = self.path.text() or str(laptop.event_folder())
        path, _ = QFileDialog.getSaveFileName(
            self, tr("Event file"), start, f"*{SUFFIX}", "", QFileDialog.Option.DontConfirmOverwrite
        )
        if path:
            self.path.setText(path)
            self.path.setModified(True)

    def _file(self) -> Path:
        typed = self.path.text().strip()
        if not typed:
            raise Refusal(tr("Choose a file for the event."))
        path = Path(typed if typed.endswith(SUFFIX) else typed + SUFFIX).expanduser()
        return laptop.event_folder() / path

    def _show(self, form: SettingsForm | None) -> None:
        self._form = form
        self._back.setVisible(form is not None)
        self.problem.say("")
        if form is None:
            self._steps.setCurrentIndex(0)
            self._progress.setText(self._opening)
            self.ok.set_title(tr("Next"))
            self._first.setFocus()
            return
        self._steps.setCurrentIndex(list(self.editor.forms.values()).index(form) + 1)
        titles = {each: title for title, each in self.editor.shown().items()}
        step = list(titles).index(form) + 1
        self.ok.set_title(tr("Create the event") if step == len(titles) else tr("Next"))
        text = tr("Step {n} of {all}: {title}", n=step, all=len(titles), title=titles[form])
        self._progress.setText(text)
        form.take_focus()

    def _follow_the_forms(self) -> None:
        if self._form and self._form not in self.editor.shown().values():
            self._show(self.editor.shown_after(self._form))

    def _go_back(self) -> None:
        steps = [None, *self.editor.shown().values()]
        self._show(steps[steps.index(self._form) - 1])

    def submit(self) -> None:
        try:
            self._go_on()
        except Refusal as refusal:
            self._refused(refusal)

    def _refused(self, refusal: Refusal) -> None:
        if self._form and (form := self.editor.form_with(refusal.field)):
            self._show(form)
            form.editors[refusal.field].setFocus()
        self.problem.say(str(refusal))

    def _go_on(self) -> None:
        if not (self._form and (start := self._start)):
            chosen, old = self._first.start(), self._start
            if not old or (old.format.key, old.settings) != (chosen.format.key, chosen.settings):
                self._build(chosen)
            self._start = chosen
            self._show(self.editor.event_form)
            return
        if not self.editor.values.get("name", "").strip():
            raise Refusal(tr("Give the event a name."), "name")
        if self._file().exists():
            raise Refusal(tr("{path} already exists. Choose another name.", path=self._file()))
        values = {**start.settings, **self.editor.all_values()}
        outcome = start.format.change_settings(values).run(Facts())
        self.editor.plan_rounds(outcome.facts)
        if not self._querier.clears(outcome.queries, self.submit):
            return
        if following := self.editor.shown_after(self._form):
            self._show(following)
            return
        desk = Desk.create(self._file(), start.format.key, values, start.play)
        self.accept()
        self.created.emit(desk)
