"""Games as rows that take their result from one key."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout

from wrcdesk.content.table import Table
from wrcdesk.core.i18n import msg, tr
from wrcdesk.games.chess.rules.ladder import BLACK_WINS, DRAW, WHITE_WINS
from wrcdesk.games.chess.views.game_lines import GameLine
from wrcdesk.gui.widgets.basics import STRETCH, Button, row, shortcut
from wrcdesk.gui.widgets.dialogs import ask, inform
from wrcdesk.gui.widgets.sheet_view import SheetView

# All of them are on a number pad, where 5 stands in for =.
_RESULT_KEYS = {"1": WHITE_WINS, "=": DRAW, "5": DRAW, "½": DRAW, "0": BLACK_WINS}
_RESULT_KEYS |= {"+": "+-", "-": "-+", "*": "--"}
_JUMP_KEYS = {*"/hH2346789"}
"""A slip's phone key begins with one of these digits, and its QR code with “http”. Their further
keys must not be taken for results."""
_KEY_TITLES = {
    "1": msg("White wins"),
    "=": msg("Draw", context="a game's result"),
    "0": msg("Black wins"),
    "+": msg("White wins by forfeit"),
    "-": msg("Black wins by forfeit"),
    "*": msg("Both forfeit"),
}
_WIDEST_TEXTS = {"game": msg("Game 10, armageddon"), "total": "½–½ ○", "slip": "≠ ½–½"}
_BETWEEN_FIGURES, _IN_ONE_GO = {*"-:.,"}, 1.0
"""Keys, and seconds."""
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


def key_button(title: str, key: str, run: Callable[[], object]) -> Button:
    """Teaches a key, and does the same for the mouse. The cursor stays in the list."""
    button = Button(f"{title}  ( {key} )", run)
    button.setAccessibleName(title)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


class GameList(SheetView):
    keyed = Signal(str)
    """A result, for the current line."""
    jump_asked = Signal(str)
    """With the first key of what is sought, if that was typed."""
    stepped = Signal(int)
    """To the match's earlier game (-1) or its later one (1), which this list does not have."""

    def __init__(self, name: str) -> None:
        super().__init__(name, sortable=False)
        self.setSelectionMode(SheetView.SelectionMode.SingleSelection)
        self.lines: Sequence[GameLine] = ()
        self._figure_typed_at = -_IN_ONE_GO
        self._one_typed_on: GameLine | None = None
        self.maybe_a_half: GameLine | None = None
        """Its “1” was followed at once by “/”, which may be the start of “1/2”."""
        self.takes_enter: Callable[[], bool] = lambda: False

    @property
    def line(self) -> GameLine | None:
        at = self.currentIndex().row()
        return self.lines[at] if 0 <= at < len(self.lines) else None

    def key_bar(self) -> QHBoxLayout:
        buttons = [
            key_button(str(title), k, partial(self._press, k)) for k, title in _KEY_TITLES.items()
        ]
        return row(*buttons, STRETCH, spacing=6)

    def _press(self, key: str) -> None:
        self.setFocus()
        self.keyed.emit(_RESULT_KEYS[key])

    def show_lines(self, lines: Sequence[GameLine], table: Table) -> None:
        """This runs after every key, so it repaints only the rows that have changed."""
        old = self.sheet.table
        if lines == self.lines and table.columns == old.columns:
            self.sheet.table = table
            top, bottom = self.rowAt(0), self.rowAt(self.viewport().height())
            for at in range(max(top, 0), bottom + 1 if bottom >= 0 else len(lines)):
                if old.rows[at] != table.rows[at]:
                    y = self.rowViewportPosition(at)
                    self.viewport().update(0, y, self.viewport().width(), self.rowHeight(at))
            return
        line, at, scrolled = self.line, self.currentIndex().row(), self.verticalScrollBar().value()
        self.lines = lines
        self.sheet.arrange(table)
        self._spread()
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        self.go_to(lines.index(line) if line in lines else min(max(at, 0), len(lines) - 1))

    def go_to(self, at: int) -> None:
        flag = QItemSelectionModel.SelectionFlag
        if 0 <= at < len(self.lines):
            index = self.sheet.index(at, 0)
            self.selectionModel().setCurrentIndex(index, flag.ClearAndSelect | flag.Rows)
            self.scrollTo(index)
            # The next boards stay in sight.
            self.scrollTo(self.sheet.index(min(at + 2, len(self.lines) - 1), 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        follows_a_figure = time.monotonic() - self._figure_typed_at < _IN_ONE_GO
        if event.text():
            self._figure_typed_at = time.monotonic() if event.text() in "10" else -_IN_ONE_GO
            is_cut_short = follows_a_figure and event.text() == "/"
            self.maybe_a_half = self._one_typed_on if is_cut_short else None
            self._one_typed_on = self.line if event.text() == "1" else None
        if follows_a_figure and event.text() in _BETWEEN_FIGURES:
            self._ask_if_spelt_out(event.text())
        elif (
            event.text() in _RESULT_KEYS
            and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            # A key held down must not fill in board after board.
            if not event.isAutoRepeat():
                self._press(event.text())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not (event.isAutoRepeat() or self.takes_enter()):
                super().keyPressEvent(event)
        elif event.text() in _JUMP_KEYS:
            self.jump_asked.emit(event.text().strip("/"))
        elif step := _STEPS.get(Qt.Key(event.key())):
            self._go_along_match(step)
        else:
            super().keyPressEvent(event)

    def _ask_if_spelt_out(self, key: str) -> None:
        """The rest of “1-0” or “0.5” would fill in the next boards. A question takes those keys."""
        title = tr("A result is one key")
        text = tr("Type 1, = or 0, and nothing after it. Check the board that you have just typed.")
        if key in _RESULT_KEYS:
            verb = tr("Next board: Black wins by forfeit (F2)")
            dialog = ask(self, title, text, verb, partial(self._press, key), tr("Go back"))
            shortcut(dialog, "F2", dialog.accept)
        else:
            inform(self, title, text)
        QApplication.beep()

    def _go_along_match(self, step: int) -> None:
        """Its games lie a whole round of boards apart."""
        if line := self.line:
            rows = [at for at, (_, key) in enumerate(self.lines) if key == line[1]]
            if 0 <= (place := rows.index(self.currentIndex().row()) + step) < len(rows):
                self.go_to(rows[place])
            else:
                self.stepped.emit(step)

    def keyboardSearch(self, search: str) -> None:
        """A stray digit must not move the cursor to another board."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._spread()
        if event.size().height() < event.oldSize().height():
            self.scrollTo(self.currentIndex())

    def _spread(self) -> None:
        """The two names share what the other columns leave."""
        columns, measure = self.sheet.table.columns, self.fontMetrics().horizontalAdvance
        widths = {
            column.key: max(
                measure(str(column.title)), measure(str(_WIDEST_TEXTS.get(column.key, "")))
            )
            + 20
            for column in columns
            if column.kind != "name"
        }
        room = self.viewport().width() - sum(widths.values())
        for at, column in enumerate(columns):
            self.setColumnWidth(at, widths.get(column.key, max(room // 2, 100)))
