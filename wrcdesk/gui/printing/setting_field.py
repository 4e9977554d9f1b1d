"""A setting that shapes a document, changed beside its preview."""

from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.settings import Option, setting_values
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, Label, column
from wrcdesk.gui.widgets.dialogs import ActionDialog


class SettingField(QWidget):
    """A choice, or a button to type a list."""

    def __init__(self, session: Session, option: Option) -> None:
        super().__init__()
        self._session, self._option, self._box = session, option, QComboBox()
        editor: QWidget = self._box
        if option.choices:
            self._box.setAccessibleName(str(option.label))
            self._box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            for value, title in option.choices:
                self._box.addItem(str(title), value)
            self._box.activated.connect(self._store)
        else:
            editor = Button(tr("Type the names…"), lambda: _ListDialog(session, option).open())
        self.setLayout(column(Label(str(option.label), "muted"), editor, spacing=3))

    def show_stored(self) -> None:
        stored = setting_values(self._session.facts).get(self._option.key)
        self._box.setCurrentIndex(max(self._box.findData(stored), 0))

    def _store(self) -> None:
        typed = {self._option.key: self._box.currentData()}
        self._session.attempt(self._session.desk.format.change_settings(typed))
        self.show_stored()


class _ListDialog(ActionDialog):
    def __init__(self, session: Session, option: Option) -> None:
        super().__init__(session, str(option.label), tr("Apply"))
        self._key = option.key
        self._stored = setting_values(session.facts).get(option.key, "").replace("; ", "\n")
        self._lines = QPlainTextEdit(tabChangesFocus=True)
        self._lines.setPlainText(self._stored)
        self._lines.setAccessibleName(str(option.label))
        self.lay_out(Label(str(option.hint), "muted", wrap=True), (self._lines, 1), self.problem)
        self._lines.setFocus()

    def unsaved(self) -> str:
        is_edited = self._lines.toPlainText() != self._stored
        return tr("The changes to the settings are not applied.") if is_edited else ""

    def action(self) -> Action:
        return self.session.desk.format.change_settings({self._key: self._lines.toPlainText()})
