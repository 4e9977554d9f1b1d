"""A file's rows as they are read, with a list above each column that says what it holds."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Problem
from wrcdesk.core.text import tidy
from wrcdesk.files.formulas import unguarded
from wrcdesk.files.read.grid import GridLine
from wrcdesk.files.read.records import Reading
from wrcdesk.gui.files.file_field import Picker
from wrcdesk.gui.widgets.fonts import load_fonts_for
from wrcdesk.gui.widgets.sheet_model import Index
from wrcdesk.gui.widgets.theme import colours

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_NARROWEST, _WIDEST, _SAMPLED_ROWS, _HEADER_HEIGHT = 130, 260, 100, 66
_PICKER_FRAME = 52
_CENTRED = QTableView.ScrollHint.PositionAtCenter


class _Rows(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lines: Sequence[GridLine] = ()
        self.headers: Sequence[str] = ()
        self.used: Collection[int] = ()
        self.left_out: Collection[int] = ()
        self.asked: Collection[int] = ()
        self.faults: dict[int, set[str]] = {}
        """By row, the headers of the columns at fault; "" for the whole row."""

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headers)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        line, at = self.lines[index.row()], index.column()
        if role == _Role.DisplayRole:
            return unguarded(tidy(line.cell(at)[:300]))
        if role == _Role.ForegroundRole and (line.number in self.left_out or at not in self.used):
            return QColor(colours().muted)
        if role == _Role.FontRole and line.number in self.left_out:
            struck = QFont()
            struck.setStrikeOut(True)
            return struck
        if role == _Role.BackgroundRole and self.faults.get(line.number, set()) & {
            "",
            self.headers[at],
        }:
            return QColor(colours().error_tint)
        if role == _Role.BackgroundRole and line.number in self.asked:
            return QColor(colours().warning_tint)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != _Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.headers[section] if section < len(self.headers) else None
        if section >= len(self.lines):
            return None
        number = self.lines[section].number
        return f"✕  {number}" if number in self.faults else number


class _Header(QHeaderView):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.pickers: list[Picker] = []
        self.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.sectionResized.connect(self.place)

    def sizeHint(self) -> QSize:
        return QSize(0, _HEADER_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.place()

    def place(self) -> None:
        for at, picker in enumerate(self.pickers):
            picker.setGeometry(
                self.sectionViewportPosition(at) + 3, 30, self.sectionSize(at) - 6, 31
            )


class ImportPreview(QTableView):
    assigned = Signal(int, str)
    """A column, and the key of the field that the organizer chose for it."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Rows"))
        self._rows, self._header = _Rows(self), _Header()
        self.setHorizontalHeader(self._header)
        self.setModel(self._rows)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(28)
        self.verticalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        )
        self.verticalHeader().setHighlightSections(False)
        self.verticalHeader().setStyleSheet(
            "QHeaderView::section { border: none; padding: 0 8px; }"
        )
        self.horizontalScrollBar().valueChanged.connect(self._header.place)

    def lay_out(self, reading: Reading | None) -> None:
        """For another file, sheet or header."""
        rows, width = self._rows, reading.sheet.width if reading else 0
        rows.beginResetModel()
        rows.lines = reading.layout.body(reading.sheet) if reading else ()
        rows.headers = [reading.layout.column_name(at) for at in range(width)] if reading else ()
        rows.endResetModel()
        sample = rows.lines[:_SAMPLED_ROWS]
        load_fonts_for("".join([*rows.headers, *(c for x in rows.lines[:9999] for c in x.cells)]))
        for picker in self._header.pickers:
            picker.hide()
            picker.deleteLater()
        self._header.pickers = []
        fields = [(field.key, field.label) for field in reading.fields] if reading else []
        previous: QWidget = self
        for at, header in enumerate(rows.headers):
            picker = Picker(tr("Column {name}", name=header))
            picker.setParent(self._header.viewport())
            picker.offer([("", tr("Ignore")), *fields])
            picker.activated.connect(partial(self._tell_choice, at))
            picker.show()
            self._header.pickers.append(picker)
            QWidget.setTabOrder(previous, previous := picker)
            longest = max((line.cell(at)[:60] for line in sample), key=len, default="")
            needed = self.fontMetrics().horizontalAdvance(longest) + 24
            self.setColumnWidth(at, min(max(needed, _NARROWEST), _WIDEST))
            self.setColumnHidden(
                at, not any(x.cell(at).strip() for x in reading.sheet.lines) if reading else False
            )
        self._header.place()

    def mark(self, reading: Reading, problems: Sequence[Problem]) -> None:
        rows, keys = self._rows, reading.layout.keys
        rows.used, rows.left_out, rows.faults = keys, reading.left_out, {}
        for problem in problems:
            known = problem.column in rows.headers
            rows.faults.setdefault(problem.row, set()).add(problem.column if known else "")
        for at, picker in enumerate(self._header.pickers):
            picker.pick(keys.get(at, ""))
            needed = self.fontMetrics().horizontalAdvance(picker.currentText()) + _PICKER_FRAME
            if not self.isColumnHidden(at) and self.columnWidth(at) < needed:
                self.setColumnWidth(at, needed)
        if rows.lines:
            rows.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(rows.lines) - 1)
        self.viewport().update()

    def point_at(self, numbers: Collection[int]) -> None:
        """The rows that a question is about."""
        rows = self._rows
        if numbers and numbers != rows.asked:
            at = next(at for at, line in enumerate(rows.lines) if line.number in numbers)
            # The question has yet to take its room from the table.
            QTimer.singleShot(
                0, self, lambda: self.scrollTo(rows.index(at, self.columnAt(1)), _CENTRED)
            )
        rows.asked = numbers

    def selected_numbers(self) -> set[int]:
        return {self._rows.lines[i.row()].number for i in self.selectionModel().selectedRows()}

    def show_row_numbered(self, number: int) -> None:
        for at, line in enumerate(self._rows.lines):
            if line.number == number:
                self.selectRow(at)
                self.setFocus()

    def _tell_choice(self, column: int, _: int) -> None:
        self.assigned.emit(column, self._header.pickers[column].currentData())
