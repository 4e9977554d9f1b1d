"""Forms for settings, shared by the new event wizard and the settings dialog."""

from collections.abc import Callable, Collection, Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from wrcdesk.core.settings import Option
from wrcdesk.gui.widgets.basics import STRETCH, Hint, LineEdit, column
from wrcdesk.gui.widgets.dialogs import form_layout

WIDE, _USUAL, _WIDEST_FIELDS = 1000, 720, 760


class SettingsForm(QWidget):
    width_wanted = _USUAL
    """Of the dialog."""
    edited = Signal(str, str)
    """A key and its typed value."""
    filled = Signal(object)
    """Several values at once, by their keys."""

    def __init__(self) -> None:
        super().__init__()
        self.editors: dict[str, LineEdit | QComboBox] = {}
        self._show: dict[str, Callable[[str], str]] = {}

    def applies(self, values: Mapping[str, str]) -> bool:
        """Whether to show the form at all."""
        return True

    def unstored(self) -> Mapping[str, str]:
        """Values that the event has, but not as settings of these keys."""
        return {}

    def replaces(self, values: Mapping[str, str]) -> Collection[str]:
        """Keys that are not to be sent, because the form says the same in another way."""
        return ()

    def check(self) -> None:
        """Refuses if something is typed that is in no value yet."""

    def take_focus(self) -> None:
        first = next((each for each in self.editors.values() if not each.isHidden()), self)
        first.setFocus()
        if isinstance(first, LineEdit):
            # As after Tab: a 4 typed for 10 rounds must not make 104.
            first.selectAll()

    def load(self, values: Mapping[str, str]) -> None:
        for key, editor in self.editors.items():
            if isinstance(editor, QComboBox):
                editor.blockSignals(True)
                editor.setCurrentIndex(editor.findData(values.get(key)))
                editor.blockSignals(False)
                continue
            value = values.get(key, "")
            if editor.text() not in (value, shown := self._show.get(key, str)(value)):
                editor.setText(shown)

    def _text_editor(self, key: str, name: str, placeholder: str = "") -> LineEdit:
        editor = self.editors[key] = LineEdit(name, placeholder)
        editor.textEdited.connect(lambda text: self.edited.emit(key, text))
        return editor


class OptionsForm(SettingsForm):
    def __init__(self, options: Sequence[Option]) -> None:
        super().__init__()
        self.form = form_layout()
        self._rows: list[tuple[Option, QWidget]] = []
        for option in options:
            self.form.addRow(str(option.label), editor := self._editor(option))
            self._rows.append((option, editor))
            if option.hint:
                self.form.addRow("", hint := Hint(option.hint))
                self._rows.append((option._replace(applies=_hinted(option)), hint))
        self.lines = column(self.form, STRETCH)
        self.setLayout(self.lines)
        self.setMaximumWidth(_WIDEST_FIELDS)

    def applies(self, values: Mapping[str, str]) -> bool:
        return any(option.applies(values) for option, _ in self._rows)

    def load(self, values: Mapping[str, str]) -> None:
        super().load(values)
        for option, widget in self._rows:
            self.form.setRowVisible(widget, option.applies(values))

    def _editor(self, option: Option) -> QWidget:
        if not option.choices:
            self._show[option.key] = option.show
            return self._text_editor(option.key, str(option.label))
        box = self.editors[option.key] = QComboBox()
        box.setAccessibleName(str(option.label))
        for value, label in option.choices:
            box.addItem(str(label), value)
        box.currentIndexChanged.connect(lambda: self.edited.emit(option.key, box.currentData()))
        return box


def _hinted(option: Option) -> Callable[[Mapping[str, str]], bool]:
    return lambda values: (
        option.applies(values)
        and (not option.hint_for or values.get(option.key) in option.hint_for)
    )
