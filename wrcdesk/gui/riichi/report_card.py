"""What a table has reported, large, in the place of the fields: to be compared with the paper."""

import time

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from wrcdesk.content.phones import PhoneForm
from wrcdesk.content.table import Name
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.text import dotted
from wrcdesk.games.shared.sheet_source import Reading
from wrcdesk.gui.phones.reports import was_seen
from wrcdesk.gui.widgets.basics import RIGHT, Label, OneLine


class ReportCard(QWidget):
    taken = Signal()
    overruled = Signal(str)
    """By this first key of a score."""
    set_aside = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Report"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._shown_at = 0.0
        self._lines = [(OneLine(role="large"), Label(role="display")) for _ in range(4)]
        self._rest = Label(role="large")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        for at, (name, figure) in enumerate(self._lines):
            grid.addWidget(name, at, 0)
            grid.addWidget(figure, at, 1, RIGHT)
        grid.addWidget(self._rest, len(self._lines), 0, 1, 2, RIGHT)
        self.hide()

    def show_report(self, form: PhoneForm, reading: Reading) -> None:
        told = [(field.label, reading.shown[field.key]) for field in form.fields]
        for (name, figure), (label, text) in zip(self._lines, told):
            name.setText(label.with_latin if isinstance(label, Name) else label)
            figure.setText(text)
        rest = (joined(": ", each) for each in told[len(self._lines) :] if each[1])
        self._rest.setText(dotted(*rest))
        self.setAccessibleDescription(dotted(*(joined(": ", each) for each in told if each[1])))
        self._shown_at = time.monotonic()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat() and was_seen(self._shown_at):
                self.taken.emit()
        elif event.key() == Qt.Key.Key_Delete:
            self.set_aside.emit()
        elif event.text().strip() and event.text().isprintable():
            self.overruled.emit(event.text())
        else:
            super().keyPressEvent(event)
