"""What the wizard has to ask: things that a file does not say, and guesses that are in doubt."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.settings import Option
from wrcdesk.files.read.records import Doubt
from wrcdesk.gui.files.file_field import Picker
from wrcdesk.gui.widgets.basics import STRETCH, Label, Notice, column, row

_SHOWN_DOUBTS = 3


class Questions(QWidget):
    """A list for each of an importer's questions."""

    changed = Signal()

    def __init__(self, questions: Sequence[Option]) -> None:
        super().__init__()
        self.given: dict[str, str] = {}
        self._pickers = {question.key: Picker(str(question.label), 20) for question in questions}
        parts = []
        for question, picker in zip(questions, self._pickers.values()):
            picker.offer(question.choices)
            picker.activated.connect(lambda _, key=question.key: self._answer(key))
            parts.append(row(Label(question.label, "muted"), picker, STRETCH))
        self.setLayout(column(*parts, spacing=6))

    def picker_for(self, key: str) -> QWidget | None:
        return self._pickers.get(key)

    def show_answers(self, answers: Mapping[str, str]) -> None:
        self.setVisible(bool(answers))
        for key, picker in self._pickers.items():
            picker.pick(answers.get(key))

    def _answer(self, key: str) -> None:
        self.given[key] = self._pickers[key].currentData()
        self.changed.emit()


class Doubts(QWidget):
    """Nothing is imported until each doubt is settled, or the organizer says that all is well."""

    def __init__(self) -> None:
        super().__init__()
        self._doubts: Sequence[Doubt] = ()
        self._notice = Notice()
        self.box = QCheckBox(tr("I have checked: the preview is right as it is"))
        self.setLayout(column(self._notice, self.box, spacing=6))
        self.hide()

    @property
    def are_open(self) -> bool:
        return bool(self._doubts) and not self.box.isChecked()

    def show_doubts(self, doubts: Sequence[Doubt]) -> None:
        if not set(doubts) <= set(self._doubts):
            self.box.setChecked(False)
        self._doubts = doubts
        remedies = {
            "encoding": tr("If the names look wrong, choose another encoding."),
            "column": tr("Choose in the list above each column."),
            "row": tr("Select rows and press Delete to leave them out or take them in."),
        }
        lines = [doubt.text for doubt in doubts[:_SHOWN_DOUBTS]]
        if more := len(doubts) - len(lines):
            lines.append(trn("The notes have {n} more doubt.", "The notes have {n} more.", more))
        lines += dict.fromkeys(remedies[doubt.about] for doubt in doubts)
        self._notice.say("\n".join(lines), "warning")
        self.setVisible(bool(doubts))
