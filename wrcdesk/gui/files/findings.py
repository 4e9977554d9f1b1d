"""The wizard's tabs: a file's rows, and its problems, changes and notes if it has any."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTabWidget

from wrcdesk.content.table import Cell, Column, Table
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Problem
from wrcdesk.files.read.records import Reading
from wrcdesk.gui.files.preview import ImportPreview
from wrcdesk.gui.widgets.sheet_view import SheetView

_PROBLEM_COLUMNS = (
    Column("row", msg("Row"), "number"),
    Column("column", msg("Column")),
    Column("cause", msg("Problem")),
)


class Findings(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self.preview = ImportPreview()
        self.problems, self.changes = SheetView(tr("Problems")), SheetView(tr("Changes"))
        self.notes = SheetView(tr("Notes"), sortable=False)
        for view in (self.preview, self.problems, self.changes, self.notes):
            self.addTab(view, view.accessibleName())
        self.problems.opened.connect(self._go_to_row)

    def show_findings(
        self,
        reading: Reading,
        problems: Sequence[Problem],
        changes: Table | None,
        notes: Sequence[str],
    ) -> None:
        self.preview.mark(reading, problems)
        self.setTabText(0, f"{self.preview.accessibleName()} ({len(reading.lines)})")
        rows: list[list[Cell]] = [[p.row or None, p.column, p.cause] for p in problems]
        self._fill(self.problems, Table("", _PROBLEM_COLUMNS, rows))
        self._fill(self.changes, changes or Table("", (), ()))
        self._fill(self.notes, Table("", [Column("text", tr("Note"))], [[n] for n in notes]))

    def turn_to(self, *views: SheetView | ImportPreview) -> None:
        """To the first of these that has anything to show, else to the rows."""
        shown = (view for view in views if self.isTabVisible(self.indexOf(view)))
        self.setCurrentWidget(next(shown, self.preview))

    def _fill(self, view: SheetView, table: Table) -> None:
        if not table.rows and self.currentWidget() is view:
            self.turn_to(self.preview)
        self.setTabVisible(self.indexOf(view), bool(table.rows))
        self.setTabText(self.indexOf(view), f"{view.accessibleName()} ({len(table.rows)})")
        view.show_table(table)

    def _go_to_row(self, cells: Sequence[Cell]) -> None:
        if isinstance(cells[0], int):
            self.turn_to(self.preview)
            self.preview.show_row_numbered(cells[0])
