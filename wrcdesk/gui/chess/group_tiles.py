"""Every group as a tile that says how far it has come."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from wrcdesk.core.i18n import tr
from wrcdesk.gui.widgets.basics import LEFT
from wrcdesk.gui.widgets.fonts import font
from wrcdesk.gui.widgets.sheet_model import Index
from wrcdesk.gui.widgets.theme import colours

_HEIGHT, _NARROWEST, _MOST_ACROSS, _MOST_DOWN = 48, 86, 12, 3


class Tile(NamedTuple):
    label: str
    text: str
    rounds_done: int
    rounds: int
    tone: str = ""
    """“good” when there is a qualifier, “warning” when the arbiter is wanted."""


class _TilePainter(QStyledItemDelegate):
    def __init__(self, view: "GroupTiles") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, tile = colours(), self._view.tiles[index.row()]
        area, chosen = (
            QRectF(option.rect).adjusted(2, 2, -3, -3),
            option.state & QStyle.StateFlag.State_Selected,
        )
        fill, ink = {"good": (c.tint, c.accent), "warning": (c.warning_tint, c.warning)}.get(
            tile.tone, (c.surface, c.muted)
        )
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(c.accent if chosen else c.line), 2 if chosen else 1))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(area, 6, 6)
        area.adjust(7, 3, -5, -3)
        painter.setFont(font(14, bold=True))
        painter.setPen(QColor(c.text))
        painter.drawText(area.adjusted(0, 0, 0, -20), LEFT, tile.label)
        painter.setFont(font(12))
        painter.setPen(QColor(ink))
        text = painter.fontMetrics().elidedText(
            tile.text, Qt.TextElideMode.ElideRight, int(area.width())
        )
        painter.drawText(area.adjusted(0, 20, 0, 0), LEFT, text)
        for step in range(tile.rounds):
            done = step < tile.rounds_done
            painter.setPen(QColor(c.accent if done else c.edge))
            painter.setBrush(QColor(c.accent if done else fill))
            painter.drawEllipse(
                QRectF(area.right() - 9 * (tile.rounds - step), area.top() + 7, 6, 6)
            )
        painter.restore()


class GroupTiles(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Groups"))
        self.tiles: Sequence[Tile] = ()
        self.setItemDelegate(_TilePainter(self))
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListWidget { background: transparent; border: none; }")

    def show_tiles(self, tiles: Sequence[Tile]) -> None:
        resized, self.tiles = len(tiles) != len(self.tiles), tiles
        if resized:
            self.clear()
            self.addItems([""] * len(tiles))
            self._arrange()
        for at, tile in enumerate(tiles):
            # Read aloud, and found by typing the number.
            self.item(at).setText(f"{tile.label}: {tile.text}")
        self.viewport().update()
        if resized:
            self.setCurrentRow(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 4
        # A few tiles have the room for words.
        across = min(max(room // _NARROWEST, 1), _MOST_ACROSS, max(len(self.tiles), 6))
        self.setGridSize(QSize(room // across, _HEIGHT))
        self.setFixedHeight(min(-(-len(self.tiles) // across), _MOST_DOWN) * _HEIGHT + 4)
