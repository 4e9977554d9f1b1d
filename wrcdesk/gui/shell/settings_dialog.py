"""Changing an event's settings, with what that alters shown first."""

from PySide6.QtWidgets import QTabWidget

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.gui.session import TIMETABLE, Session
from wrcdesk.gui.shell.settings_editor import SettingsEditor
from wrcdesk.gui.widgets.basics import scrolling
from wrcdesk.gui.widgets.dialogs import ActionDialog


class SettingsDialog(ActionDialog):
    def __init__(self, session: Session, key: str = "") -> None:
        super().__init__(session, tr("Settings"), tr("Apply"))
        self.editor = SettingsEditor(session.desk.format, session.facts, self)
        self.tabs = QTabWidget()
        for title, form in self.editor.forms.items():
            self.tabs.addTab(scrolling(form), title)
        self.editor.edited.connect(self._follow_the_forms)
        self.editor.edited.connect(self.preview)
        self.lay_out((self.tabs, 1), self.consequences, self.problem)
        self.resize(0, 640)
        self._follow_the_forms()
        if key == TIMETABLE:
            self.tabs.setCurrentIndex(list(self.editor.forms.values()).index(self.editor.timetable))
            next(iter(self.editor.timetable.editors.values())).setFocus()
        elif key:
            self._go_to(key)

    def _go_to(self, key: str) -> None:
        if form := self.editor.form_with(key):
            self.tabs.setCurrentIndex(list(self.editor.forms.values()).index(form))
            form.editors[key].setFocus()

    def _follow_the_forms(self) -> None:
        forms, shown = list(self.editor.forms.values()), self.editor.shown().values()
        before = forms[self.tabs.currentIndex()]
        for at, form in enumerate(forms):
            self.tabs.setTabVisible(at, form in shown)
        self.resize(max(self.width(), *(form.width_wanted for form in shown)), self.height())
        if before not in shown and (following := self.editor.shown_after(before)):
            self.tabs.setCurrentIndex(forms.index(following))
            following.take_focus()

    def unsaved(self) -> str:
        return tr("The changes to the settings are not applied.") if self.editor.is_edited else ""

    def action(self) -> Action:
        return self.session.desk.format.change_settings(self.editor.changes())

    def foretell(self, outcome: Outcome) -> None:
        super().foretell(outcome)
        self.editor.plan_rounds(outcome.facts)

    def refused(self, refusal: Refusal) -> None:
        self._go_to(refusal.field)
        super().refused(refusal)
