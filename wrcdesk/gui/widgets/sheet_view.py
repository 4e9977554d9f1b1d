"""Any `sheets` table on screen: searchable, sortable, with flags and the cut line."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QItemSelectionModel,
    QLocale,
    QRect,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from wrcdesk.content.table import Cell, Name, SetAside, Table
from wrcdesk.core.i18n import tr
from wrcdesk.gui.widgets.basics import LEFT, RIGHT, LineEdit, left_to_right, shortcut
from wrcdesk.gui.widgets.pictures import draw_flag, icon
from wrcdesk.gui.widgets.sheet_model import CONTACT, FIGURES, Index, SheetModel, cell_text
from wrcdesk.gui.widgets.theme import colours

_PADDING, _FLAG_ROOM, _WIDEST, _SAMPLED_ROWS = 8, 28, 340, 40
_NARROWEST = {"country": 80, "name": 160, "text": 120}


class _CellPainter(QStyledItemDelegate):
    def __init__(self, view: "SheetView") -> None:
        super().__init__(view)
        self._model = view.sheet

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, c, area, row = self._model, colours(), option.rect, index.row()
        table, in_order = model.table, model.sorting[0] < 0
        cell, column = model.cells(row)[index.column()], table.columns[index.column()]
        painter.save()
        area = area.adjusted(_PADDING, 0, -_PADDING, 0)
        if column.kind == "country" and cell:
            draw_flag(painter, str(cell), area.left(), area.center().y() + 1)
            area.setLeft(area.left() + _FLAG_ROOM)
        repeated = in_order and index.column() == 0 and row % table.together
        font = option.font
        font.setBold(column.key == model.strong or (column.key == "table" and not repeated))
        painter.setFont(font)
        is_muted = repeated or column.key == "note" or isinstance(cell, SetAside)
        painter.setPen(QColor(c.muted if is_muted else c.text))
        text = cell_text(cell, column)
        if column.kind in FIGURES:
            area.setLeft(option.rect.left())
        else:
            metrics = painter.fontMetrics()
            if isinstance(cell, Name) and metrics.horizontalAdvance(text) > area.width():
                text = cell.desk_forms[1]
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area, RIGHT if column.kind in FIGURES else LEFT, left_to_right(text))
        painter.restore()


class SheetView(QTableView):
    opened = Signal(object)
    """The cells of the row on which Enter was pressed, or that was double-clicked."""
    selection_changed = Signal()
    giving_way: Sequence[Sequence[str]] = (FIGURES, ("country",), ("name",), ("text",))
    """The kinds of column that are narrowed, in turn."""

    def __init__(self, name: str, sortable: bool = True) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._wanted: list[int] = []
        self.sheet = SheetModel()
        self.sheet.setParent(self)
        self.setModel(self.sheet)
        self.setItemDelegate(_CellPainter(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(28)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setMinimumSectionSize(2 * _PADDING)
        header.setStretchLastSection(True)
        header.setSectionsClickable(sortable)
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._sort)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.doubleClicked.connect(self.open_current)
        self.selectionModel().selectionChanged.connect(self.selection_changed)
        self.selection_changed.connect(self.viewport().update)

    def show_table(self, table: Table) -> None:
        """Keeps the search, the sort order, the scroll position and the selected players."""
        players, row = self.selected_players(), self.currentIndex().row()
        scrolled = self.verticalScrollBar().value()
        self._wanted = []
        self.sheet.arrange(table)
        self._fit_columns()
        if players:
            self.select_players(players)
        elif 0 <= row < len(self.sheet.order):
            self.selectRow(row)
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        self.selection_changed.emit()

    def search_field(self, placeholder: str = "") -> LineEdit:
        """Filters as one types. Down moves into the list, and Enter opens the first match."""
        field = LineEdit(tr("Search"), placeholder or tr("Search"))
        field.addAction(icon("search", colours().muted), LineEdit.ActionPosition.LeadingPosition)
        # Qt's own clear button would load every image plugin.
        clear = field.addAction(
            icon("x", colours().muted), LineEdit.ActionPosition.TrailingPosition
        )
        clear.setVisible(False)
        clear.triggered.connect(field.clear)
        field.textChanged.connect(lambda text: clear.setVisible(bool(text)))
        field.setMinimumWidth(180)
        field.textChanged.connect(self.search)
        # As shortcuts, so that Enter does not go on to press a dialog's default button.
        for key in ("Return", "Enter"):
            shortcut(field, key, self.open_current)
        shortcut(field, "Down", self.setFocus)
        return field

    def search(self, query: str) -> None:
        self.sheet.query = query
        self.sheet.arrange(self.sheet.table)
        if query:
            self.selectRow(0)
        self.selection_changed.emit()

    def selected_rows(self) -> list[Sequence[Cell]]:
        rows = sorted(index.row() for index in self.selectionModel().selectedRows())
        return [self.sheet.cells(row) for row in rows]

    def selected_players(self) -> list[int]:
        return [number for cells in self.selected_rows() if (number := player_in(cells))]

    def select_players(self, numbers: Sequence[int]) -> None:
        flag = QItemSelectionModel.SelectionFlag
        wanted = set(numbers)
        self.clearSelection()
        for row in range(len(self.sheet.order)):
            if player_in(self.sheet.cells(row)) in wanted:
                index = self.sheet.index(row, 0)
                self.selectionModel().setCurrentIndex(index, flag.Select | flag.Rows)

    def open_current(self) -> None:
        if rows := self.selected_rows():
            self.opened.emit(rows[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.selected_rows():
            self.open_current()
        elif event.matches(QKeySequence.StandardKey.Copy):
            from wrcdesk.files.write.tables import clipboard_text

            table = self.sheet.table._replace(rows=self.selected_rows() or self.sheet.table.rows)
            QApplication.clipboard().setText(clipboard_text(table, QLocale().decimalPoint()))
        else:
            super().keyPressEvent(event)

    def _sort(self, by: int, direction: Qt.SortOrder) -> None:
        self.sheet.sorting = (by, direction)
        self.horizontalHeader().setSortIndicatorShown(by >= 0)
        self.show_table(self.sheet.table)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Bands, selection and cut line span the view, even where the columns do not."""
        c, table, in_order = colours(), self.sheet.table, self.sheet.sorting[0] < 0
        height = self.verticalHeader().defaultSectionSize()
        first = max(self.rowAt(0), 0)
        last = min(first + self.viewport().height() // height + 2, len(self.sheet.order))
        with QPainter(self.viewport()) as painter:
            for row in range(first, last):
                band = QRect(0, self.rowViewportPosition(row), self.viewport().width(), height)
                if self.selectionModel().isRowSelected(row):
                    painter.fillRect(band, QColor(c.tint))
                elif row // (table.together if in_order else 1) % 2:
                    painter.fillRect(band, QColor(c.band))
                if in_order and self.sheet.order[row] + 1 == table.cut_after:
                    painter.fillRect(band.adjusted(0, height - 2, 0, 0), QColor(c.accent))
                elif in_order and self.sheet.order[row] + 1 in table.bands_after:
                    painter.fillRect(band.adjusted(0, height - 2, 0, 0), QColor(c.muted))
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _fit_columns(self) -> None:
        table, measure = self.sheet.table, self.fontMetrics().horizontalAdvance
        rows = table.rows
        if len(rows) > 2 * _SAMPLED_ROWS and not isinstance(rows, list):
            rows = [*rows[:_SAMPLED_ROWS], *rows[-_SAMPLED_ROWS:]]
        self._wanted = []
        for at, column in enumerate(table.columns):
            texts = {cell_text(cells[at], column) for cells in rows}
            width = max(map(measure, [*sorted(texts, key=len)[-8:], ""]))
            width += {"country": _FLAG_ROOM + 4, "name": 24}.get(column.kind, 4)
            self._wanted.append(min(max(width, measure(str(column.title))), _WIDEST) + 2 * _PADDING)
        # Figures stay beside their names, however wide the window.
        ends_in_text = bool(table.columns) and table.columns[-1].kind not in FIGURES
        self.horizontalHeader().setStretchLastSection(ends_in_text)
        self._share_width()

    def _share_width(self) -> None:
        """Where room is short, gaps between figures give way, then countries, names and text.
        E-mail and phone are seldom needed, and rather run off to the right."""
        widths, columns = list(self._wanted), self.sheet.table.columns[: len(self._wanted)]
        measure = self.fontMetrics().horizontalAdvance
        least = [
            max(_NARROWEST.get(c.kind, width - _PADDING - 2), measure(str(c.title)) + 2 * _PADDING)
            for c, width in zip(columns, widths)
        ]
        main = [at for at, column in enumerate(columns) if column.key not in CONTACT]
        room = self.viewport().width() + sum(widths) - sum(widths[at] for at in main)
        for kinds in self.giving_way:
            giving = [at for at in main if columns[at].kind in kinds]
            giving.sort(key=lambda at: widths[at] - least[at])
            for done, at in enumerate(giving):
                share = -((room - sum(widths)) // (len(giving) - done))
                widths[at] = min(widths[at], max(widths[at] - share, least[at]))
        for at, width in enumerate(widths):
            self.setColumnWidth(at, width)


def player_in(cells: Sequence[Cell]) -> int | None:
    return next((cell.number for cell in cells if isinstance(cell, Name)), None)
