"""What the wizard has to ask: things that a file does not say, and guesses that are in doubt."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.settings import Option
from wrcdesk.files.read.doubts import Doubt
from wrcdesk.gui.files.file_field import Picker
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, Notice, column, row

_MOST_SHEETS, _MOST_LETTERS = 4, 45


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

    def forget(self, answer: str) -> None:
        """One that held only for the file as it was."""
        self.given = {key: own for key, own in self.given.items() if own != answer}

    def show_answers(self, answers: Mapping[str, str]) -> None:
        self.setVisible(bool(answers))
        for key, picker in self._pickers.items():
            picker.pick(answers.get(key))

    def _answer(self, key: str) -> None:
        self.given[key] = self._pickers[key].currentData()
        self.changed.emit()


def _fits_on_buttons(doubt: Doubt) -> bool:
    """Sheets come in any number, and with long names."""
    labels = [answer.label for answer in doubt.answers]
    are_few = len(labels) <= _MOST_SHEETS and len("".join(labels)) <= _MOST_LETTERS
    return are_few or doubt.about != "sheet"


class Doubts(QWidget):
    """Nothing is imported until each doubt is settled, or the organizer says that all is well."""

    answered = Signal(object, object)
    """A Doubt and its Answer."""

    def __init__(self) -> None:
        super().__init__()
        self._doubts: Sequence[Doubt] = ()
        self._notice, self._buttons = Notice(), list[Button]()
        self._notice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.box = QCheckBox(tr("I have checked: the preview is right as it is"))
        self._answers = row(STRETCH, self.box)
        self.setLayout(column(self._notice, self._answers, spacing=6))
        self.hide()

    @property
    def are_open(self) -> bool:
        return bool(self._doubts) and not self.box.isChecked()

    @property
    def texts(self) -> list[str]:
        return [doubt.text for doubt in self._doubts]

    @property
    def are_of_rows(self) -> bool:
        return any(doubt.about != "games" for doubt in self._doubts)

    def take_focus(self) -> None:
        """Not on an answer, which one Enter too many would give. Tab leads to them."""
        self._notice.setFocus()

    def show_doubts(self, doubts: Sequence[Doubt]) -> None:
        """One at a time."""
        if not {doubt.text for doubt in doubts} <= set(self.texts):
            self.box.setChecked(False)
        if doubts[:1] != self._doubts[:1]:
            self._offer(doubts[0] if doubts else None)
        self._doubts = doubts
        lines = [doubt.text for doubt in doubts[:1]]
        if doubts and doubts[0].about == "column":
            lines.append(tr("Choose in the list above each column."))
        if doubts and doubts[0].about == "sheet" and not self._buttons:
            lines.append(tr("Choose it in the list of sheets above."))
        if more := len(doubts[1:]):
            lines.append(trn("{n} more question follows.", "{n} more questions follow.", more))
        self._notice.say("\n".join(lines), "warning")
        self.setVisible(bool(doubts))

    def _offer(self, doubt: Doubt | None) -> None:
        for button in self._buttons:
            button.hide()
            button.deleteLater()
        answers = doubt.answers if doubt and _fits_on_buttons(doubt) else ()
        self._buttons = [Button(a.label, partial(self.answered.emit, doubt, a)) for a in answers]
        self.box.setVisible(not doubt or doubt.about != "games")
        for at, button in enumerate(self._buttons):
            self._answers.insertWidget(at, button)
        for before, after in pairwise([self._notice, *self._buttons, self.box]):
            QWidget.setTabOrder(before, after)
