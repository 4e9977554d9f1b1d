"""A `sheets` table as a Qt model, searched and sorted."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from wrcdesk.content.table import Cell, Column, Name, Table, ranking_key, shown
from wrcdesk.core.countries import country_name
from wrcdesk.core.text import fold
from wrcdesk.gui.widgets.basics import LEFT, RIGHT, tip

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
FIGURES = ("number", "score", "signed")
CONTACT = ("email", "phone")


def cell_text(cell: Cell, column: Column) -> str:
    return cell.with_latin if isinstance(cell, Name) else shown(cell, column.kind)


def _sort_key(cell: Cell) -> tuple[int, Any]:
    if isinstance(cell, Name):
        return 1, cell.order
    if isinstance(cell, int | Decimal):
        return 0, cell
    if cell and re.fullmatch(r"[=#]?(\d+½?|½)", cell):
        return 0, Decimal(cell.lstrip("=#").replace("½", ".5"))
    return (1, fold(cell)) if cell else (2, "")


class SheetModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.table = Table("", (), ())
        self.strong = "total"
        """The key of the column in bold."""
        self.order: Sequence[int] = ()
        """The table's rows that are shown, in the order shown."""
        self.query = ""
        self.sorting: tuple[int, Qt.SortOrder] = (-1, Qt.SortOrder.AscendingOrder)

    def arrange(self, table: Table) -> None:
        order: Sequence[int] = range(len(table.rows))
        if words := fold(self.query).split():
            rows, words = self._of_the_country(table, words)
            found = [r for r in rows if self._matches(table, r, words)]
            # Only then, or “web” would find everybody at web.de before Weber.
            found = found or [r for r in rows if self._is_contact(table, r, words)]
            blocks = {r // table.together for r in found}
            order = [r for r in order if r // table.together in blocks]
        by, direction = self.sorting
        if 0 <= by < len(table.columns):
            downwards = direction == Qt.SortOrder.DescendingOrder
            order = sorted(order, key=lambda r: _sort_key(table.rows[r][by]), reverse=downwards)
        self.beginResetModel()
        self.table, self.order = table, order
        self.strong = ranking_key(table)
        self.endResetModel()

    def _of_the_country(self, table: Table, words: list[str]) -> tuple[Sequence[int], list[str]]:
        """A code in capitals means that country, and not Ruslan too. Also the other words."""
        columns = [at for at, column in enumerate(table.columns) if column.kind == "country"]
        everybody = range(len(table.rows))
        for code in (word for word in self.query.split() if len(word) == 3 and word.isupper()):
            if rows := [r for r in everybody if any(table.rows[r][at] == code for at in columns)]:
                return rows, [word for word in words if word != code.lower()]
        return everybody, words

    @staticmethod
    def _matches(table: Table, row: int, words: list[str]) -> bool:
        texts, countries, figures = [], [], set()
        for cell, column in zip(table.rows[row], table.columns):
            if column.key in ("player", "table", "board", "group"):
                figures.add(fold(str(cell)))
            elif column.kind not in FIGURES and column.key not in CONTACT:
                texts.append(cell_text(cell, column))
            if column.kind == "country":
                countries.append(country_name(str(cell)))
            if isinstance(cell, Name):
                figures.add(str(cell.number))
                texts.append(cell.reading)
        if len(words) == 1 and words[0].isdecimal() and len(words[0]) < 5 and figures:
            return words[0].lstrip("0") in figures
        # A country is found by the start of its name: Belarus is no answer to “rus”.
        text, home = fold(" ".join(texts)), " " + fold(" ".join(countries))
        return all(word in text or f" {word}" in home or word in figures for word in words)

    @staticmethod
    def _is_contact(table: Table, row: int, words: list[str]) -> bool:
        """Whatever parts the digits of a phone number. A few digits are a player's number."""
        wanted = re.sub("[()/-]", "", "".join(words))
        if not wanted or (wanted.isdecimal() and len(wanted) < 5):
            return False
        cells = (cell for cell, c in zip(table.rows[row], table.columns) if c.key in CONTACT)
        return any(wanted in re.sub("[ ()/-]", "", fold(str(cell))) for cell in cells)

    def cells(self, row: int) -> Sequence[Cell]:
        return self.table.rows[self.order[row]]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        at = index.column()
        text = cell_text(self.cells(index.row())[at], self.table.columns[at])
        # A long text may have been cut short.
        return text if role == Qt.ItemDataRole.DisplayRole else tip(text if len(text) > 16 else "")

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.table.columns):
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return RIGHT if self.table.columns[section].kind in FIGURES else LEFT
        shows = role == Qt.ItemDataRole.DisplayRole
        return str(self.table.columns[section].title) if shows else None
