"""The new event wizard: a name and a template, and if wanted its settings step by step."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QStackedWidget, QWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import NAME, SECOND_LANGUAGE
from wrcdesk.core.text import file_stem
from wrcdesk.desk.desk import Desk
from wrcdesk.gui import laptop
from wrcdesk.gui.language import as_this_laptop
from wrcdesk.gui.shell.settings_editor import SettingsEditor
from wrcdesk.gui.shell.starting_points import EarlierEvents, Start, Templates
from wrcdesk.gui.widgets.basics import (
    Button,
    Label,
    LineEdit,
    Notice,
    column,
    panel,
    row,
    scrolling,
    set_tip,
)
from wrcdesk.gui.widgets.dialogs import Dialog, Querier
from wrcdesk.gui.widgets.settings_forms import WIDE, SettingsForm
from wrcdesk.store.event_file import SUFFIX

_FILE = "file"


class NewEventWizard(Dialog):
    created = Signal(object)
    """The open Desk."""

    def __init__(self, parent: QWidget, like_another: bool = False) -> None:
        title = tr("New event like an earlier one") if like_another else tr("New event")
        super().__init__(parent, title, "")
        self._first = EarlierEvents() if like_another else Templates()
        self._opening = (
            tr("The new event gets the plan and the settings of the one that you choose.")
            if like_another
            else tr("Start from a template. Every value can be changed, now or later.")
        )
        self._start: Start | None = None
        self._form: SettingsForm | None = None
        """The one that is shown, after the first page."""
        self.name, self.path = LineEdit(NAME.label), LineEdit(tr("File"))
        set_tip(self.path, tr("One file holds the whole event. Everything is saved as you go."))
        browse = Button(tr("Choose…"), self._browse, "folder-open")
        self._synced = Notice()
        fields = row(
            Label(NAME.label), (self.name, 2), 8, Label(tr("File")), (self.path, 3), browse
        )
        self._steps, self._progress, self.problem = QStackedWidget(), Label(role="muted"), Notice()
        self._steps.addWidget(panel(column(fields, self._synced, (scrolling(self._first), 1))))
        self._querier = Querier(self, self._refused)
        self._back = Button(tr("Back"), self._go_back, "arrow-left")
        self._set_up = Button(tr("Settings first…"), partial(self._trying, self._next), "settings")
        self._create_now = Button(tr("Create the event"), partial(self._trying, self._create))
        others = self._back, self._set_up, self._create_now
        self.lay_out(self._progress, (self._steps, 1), self.problem, extra=others)
        self.resize(WIDE, 680)
        self.name.textChanged.connect(self._propose_path)
        self.path.textChanged.connect(self._warn_of_syncing)
        self._first.cards.buttonClicked.connect(self._chosen)
        self._propose_path()
        self._show(None)

    def _build(self, start: Start) -> None:
        facts = (
            start.format.change_settings({**as_this_laptop(), **start.settings}).run(Facts()).facts
        )
        while self._steps.count() > 1 and (old := self._steps.widget(1)):
            self._steps.removeWidget(old)
            old.deleteLater()
        self.editor = SettingsEditor(start.format, facts, self, left_out=[NAME, SECOND_LANGUAGE])
        self.editor.edited.connect(self._follow_the_forms)
        for form in self.editor.forms.values():
            self._steps.addWidget(scrolling(form))

    def unsaved(self) -> str:
        is_edited = self._start and self.editor.is_edited
        return tr("The event is not created, and what you set up is lost.") if is_edited else ""

    def _chosen(self) -> None:
        """After a click on a card, what is typed next is the name. Arrow keys stay among them."""
        card = self._first.cards.checkedButton()
        if card and card.underMouse():
            self.name.setFocus()

    def _propose_path(self) -> None:
        if not self.path.isModified():
            stem = file_stem(self.name.text())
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
            raise Refusal(tr("Choose a file for the event."), _FILE)
        path = Path(typed if typed.endswith(SUFFIX) else typed + SUFFIX).expanduser()
        return laptop.event_folder() / path

    def _show(self, form: SettingsForm | None) -> None:
        self._form = form
        has_next = form is not None and self.editor.shown_after(form) is not None
        self.ok.set_title(tr("Next") if has_next else tr("Create the event"))
        self._create_now.setVisible(has_next)
        self._back.setVisible(form is not None)
        self._set_up.setVisible(form is None)
        self.problem.say("")
        if form is None:
            self._steps.setCurrentIndex(0)
            self._progress.setText(self._opening)
            self.name.setFocus()
            return
        self._steps.setCurrentIndex(list(self.editor.forms.values()).index(form) + 1)
        titles = {each: title for title, each in self.editor.shown().items()}
        step = list(titles).index(form) + 1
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
        self._trying(self._next if self._create_now.isVisible() else self._create)

    def _trying(self, step: Callable[[], None]) -> None:
        try:
            step()
        except Refusal as refusal:
            self._refused(refusal)

    def _refused(self, refusal: Refusal) -> None:
        if refusal.field in (NAME.key, _FILE):
            self._show(None)
            (self.path if refusal.field == _FILE else self.name).setFocus()
        elif self._start and (form := self.editor.form_with(refusal.field)):
            self._show(form)
            form.editors[refusal.field].setFocus()
        self.problem.say(str(refusal))

    def _checked(self, again: Callable[[], None]) -> Start | None:
        """With all that is typed so far. None while the organizer is asked about a doubt."""
        if not self.name.text().strip():
            raise Refusal(tr("Give the event a name."), NAME.key)
        if self._file().exists():
            raise Refusal(
                tr("{path} already exists. Choose another name.", path=self._file()), _FILE
            )
        start = self._start if self._form and self._start else self._first.start()
        old = self._start
        if not old or (old.format.key, old.settings) != (start.format.key, start.settings):
            self._build(start)
        self._start = start
        values = {**start.settings, **self.editor.all_values(), NAME.key: self.name.text()}
        outcome = start.format.change_settings(values).run(Facts())
        self.editor.plan_rounds(outcome.facts)
        is_clear = self._querier.clears(outcome.queries, partial(self._trying, again))
        return start._replace(settings=values) if is_clear else None

    def _next(self) -> None:
        if self._checked(self._next):
            self._show(
                self.editor.shown_after(self._form) if self._form else self.editor.event_form
            )

    def _create(self) -> None:
        if start := self._checked(self._create):
            desk = Desk.create(self._file(), start.format.key, start.settings, start.play)
            self.accept()
            self.created.emit(desk)
