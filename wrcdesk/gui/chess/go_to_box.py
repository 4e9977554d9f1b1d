"""Over the results grid: going to a board, a name, or a slip that was scanned."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.rules.ladder import begins_a_result
from wrcdesk.games.chess.rules.rounds import match_title
from wrcdesk.games.chess.rules.rows import Game
from wrcdesk.games.chess.views.game_lines import GameLine, game_lines, lines_found
from wrcdesk.gui.chess.game_list import GameList, Spelling
from wrcdesk.gui.phones.reports import scanned_sheet
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import LineEdit, shortcut

_PAUSE_AFTER_TWO, _PAUSE_AFTER_MORE = 1500, 6000
"""Milliseconds without a key, after which “1/2” or “1/2…” is hardly a board that is sought."""


class Grid(Protocol):
    session: Session
    code: str
    venue: str | None
    list: GameList

    def go_to_line(self, line: GameLine) -> None: ...

    def go_to_best(self, found: Sequence[GameLine]) -> None: ...


class GoToBox(LineEdit):
    left = Signal()

    def __init__(self, grid: Grid) -> None:
        super().__init__(tr("Board or name"), tr("Go to a board or name  ( / )"))
        self.setFixedWidth(230)
        self._grid, self._session = grid, grid.session
        self._line_before: GameLine | None = None
        self._begun: Spelling | None = None
        """The key before the “/” that led here, until it is plain that it was a whole result."""
        self._lacks_slash = False
        """Digits that came without it can only be a phone key."""
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._spell_out)
        self.textEdited.connect(self._seek)
        self.returnPressed.connect(self._jump)
        shortcut(self, "Esc", self._give_up)

    def ask_where(self, first_key: str = "") -> None:
        games = self._grid.list
        self._line_before, self._lacks_slash = games.line, first_key.isdecimal()
        self._begun, games.before_the_slash = games.before_the_slash, None
        self.setFocus()
        self.selectAll()
        if first_key:
            self.insert(first_key)

    def _found(self, lines: Sequence[GameLine]) -> list[GameLine]:
        return lines_found(self._session.facts, self._grid.code, lines, self.text())

    def _all_lines(self) -> list[GameLine]:
        return game_lines(self._session.facts, self._grid.code, self._grid.venue)

    def _seek(self) -> None:
        """While “1” grows into “12”, the list stays at its game."""
        self._lacks_slash &= self.text()[:1].isdecimal()
        if self.text().startswith("/"):
            self.setText(self.text()[1:])
        for line in () if self._lacks_slash else self._found(self._grid.list.lines)[:1]:
            self._grid.go_to_line(line)
        digits = self.text().replace(" ", "")
        is_spelt = self._begun and digits and begins_a_result(self._begun.text + digits[0])
        if is_spelt and digits.isdecimal():
            self._pause.start(_PAUSE_AFTER_TWO if digits == "2" else _PAUSE_AFTER_MORE)
        elif is_spelt or self._pause.isActive():
            self._spell_out()
        else:
            self._begun = None

    def _spell_out(self, is_entered: bool = False) -> None:
        begun, text = self._begun, self.text()
        self._leave()
        if begun:
            seek = partial(self._seek_again, text, is_entered)
            spelling = begun._replace(rest=f"/{text}", do_the_rest=seek, was_entered=is_entered)
            self._grid.list.spelt_out.emit(spelling)

    def _seek_again(self, text: str, is_entered: bool) -> None:
        self.ask_where()
        self.insert(text)
        if is_entered:
            self._jump()

    def _go_to_scanned(self, game: Game) -> None:
        if (line := (game.game_no, game.match)) not in self._all_lines():
            where = match_title(self._session.facts, game.match)
            raise Refusal(tr("This sheet is of another round: {where}.", where=where))
        self._grid.go_to_line(line)
        self._leave()

    def _jump(self) -> None:
        grid = self._grid
        if self._begun and self.text().strip() == "2":
            self._spell_out(is_entered=True)
            return
        try:
            if game := scanned_sheet(self._session, self.text()):
                self._go_to_scanned(game)
                return
        except Refusal as refusal:
            if (line := self._line_before) and line in grid.list.lines:
                grid.go_to_line(line)
            self._refuse(str(refusal))
            return
        if self._lacks_slash:
            text = tr(
                "Type / before a board's number, since 1, 5 and 0 are results. Check the last one."
            )
            QApplication.beep()
            self._refuse(text)
            return
        # The match that the cursor is on comes first, since that is the one that was seen.
        found, seen = self._found(self._all_lines()), grid.list.line and grid.list.line[1]
        grid.go_to_best(sorted(found, key=lambda line: line[1] != seen))
        if found or not self.text().strip():
            self._leave()
        else:
            self._refuse(tr("No board or player “{text}” is in this list.", text=self.text()))

    def _refuse(self, cause: str) -> None:
        if self._pause.isActive():
            self._spell_out(is_entered=True)
        else:
            self.selectAll()
            self._session.tell(cause, "error")

    def _give_up(self) -> None:
        if self._pause.isActive():
            self._spell_out()
        else:
            self._leave()

    def _leave(self) -> None:
        self._begun, self._lacks_slash = None, False
        self._pause.stop()
        self.clear()
        self.left.emit()
