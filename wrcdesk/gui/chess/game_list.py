"""Games as rows that take their result from one key."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout

from wrcdesk.content.table import Table
from wrcdesk.core.i18n import msg
from wrcdesk.games.chess.rules.ladder import BLACK_WINS, DRAW, WHITE_WINS, begins_a_result
from wrcdesk.games.chess.views.game_lines import GameLine
from wrcdesk.gui.widgets.basics import STRETCH, Button, row
from wrcdesk.gui.widgets.sheet_view import SheetView

# All of them are on a number pad, where 5 stands in for =.
RESULT_KEYS = {"1": WHITE_WINS, "=": DRAW, "5": DRAW, "½": DRAW, "0": BLACK_WINS}
RESULT_KEYS |= {"+": "+-", "-": "-+", "*": "--"}
_KEY_TITLES = {
    "1": msg("White wins"),
    "=": msg("Draw", context="a game's result"),
    "0": msg("Black wins"),
    "+": msg("White wins by forfeit"),
    "-": msg("Black wins by forfeit"),
    "*": msg("Both forfeit"),
}
_WIDEST_TEXTS = {"game": msg("Game 10, armageddon"), "total": "½–½ ○", "slip": "≠ ½–½"}
_IN_ONE_GO = 30.0
"""Seconds within which a key may still belong to the result before it."""
_SILENT_KEYS = {Qt.Key.Key_Shift, Qt.Key.Key_AltGr, Qt.Key.Key_Alt, Qt.Key.Key_Control}
_SILENT_KEYS |= {Qt.Key.Key_Space}
_CTRL, _ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Spelling(NamedTuple):
    """A key that was taken for a whole result, and keys that make it the start of one."""

    line: GameLine
    first: str
    rest: str = ""
    do_the_rest: Callable[[], object] = lambda: None
    """What those keys do otherwise."""
    was_entered: bool = False

    @property
    def text(self) -> str:
        return self.first + self.rest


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
    spelt_out = Signal(object)
    """A Spelling."""
    stepped = Signal(int)
    """To the match's earlier game (-1) or its later one (1), which this list does not have."""

    def __init__(self, name: str) -> None:
        super().__init__(name, sortable=False)
        self.setSelectionMode(SheetView.SelectionMode.SingleSelection)
        self.lines: Sequence[GameLine] = ()
        self._last_key: Spelling | None = None
        self._typed_at = 0.0
        self.before_the_slash: Spelling | None = None
        """A key that came just before “/”, as in “1/2” or “+/-”."""
        self.takes_enter: Callable[[], bool] = lambda: False

    @property
    def line(self) -> GameLine | None:
        at = self.currentIndex().row()
        return self.lines[at] if 0 <= at < len(self.lines) else None

    def key_bar(self) -> QHBoxLayout:
        buttons = [
            key_button(str(title), k, partial(self.press, k)) for k, title in _KEY_TITLES.items()
        ]
        return row(*buttons, STRETCH, spacing=6)

    def press(self, key: str) -> None:
        self.setFocus()
        self.keyed.emit(RESULT_KEYS[key])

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

    def _begun_before(self, event: QKeyEvent) -> Spelling | None:
        """The last key, if this one may continue it. This one is remembered in turn."""
        if event.isAutoRepeat() or event.key() in _SILENT_KEYS:
            return None
        key, line, now = event.text().strip(), self.line, time.monotonic()
        last = self._last_key if now - self._typed_at < _IN_ONE_GO else None
        self._last_key = Spelling(line, key) if line and line[0] and key in RESULT_KEYS else None
        self._typed_at = now
        continues = last and key and (key in ":.," or begins_a_result(last.first + key))
        return last._replace(rest=key) if last and continues else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, begun = event.text(), self._begun_before(event)
        # Windows reports AltGr as Ctrl and Alt.
        if event.modifiers() & (_CTRL | _ALT) == _CTRL:
            key, begun = "", None
        self.before_the_slash = begun if key == "/" else None
        if begun and key in RESULT_KEYS:
            self.spelt_out.emit(begun._replace(do_the_rest=partial(self.press, key)))
        elif begun and not (key == "/" or key.isalpha()):
            self.spelt_out.emit(begun)
        elif key in RESULT_KEYS:
            # A key held down must not fill in board after board.
            if not event.isAutoRepeat():
                self.press(key)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not (event.isAutoRepeat() or self.takes_enter()):
                super().keyPressEvent(event)
        elif key == "/" or key.isalnum():
            # Also for a name, a phone key or a QR code: their further keys are no results.
            self.jump_asked.emit(key.strip("/"))
        elif step := _STEPS.get(Qt.Key(event.key())):
            self._go_along_match(step)
        else:
            super().keyPressEvent(event)

    def forget_last_key(self) -> None:
        self._last_key = None

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.forget_last_key()
        super().focusOutEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.forget_last_key()
        super().mousePressEvent(event)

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
