"""Over the results grid: going to a board, a name, or a slip that was scanned."""

from collections.abc import Sequence
from typing import Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.rules.rounds import match_title
from wrcdesk.games.chess.rules.rows import Game
from wrcdesk.games.chess.views.game_lines import GameLine, game_lines, lines_found
from wrcdesk.gui.chess.game_list import GameList
from wrcdesk.gui.phones.reports import scanned_sheet
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import LineEdit, shortcut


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
        self.textEdited.connect(self._seek)
        self.returnPressed.connect(self._jump)
        shortcut(self, "Esc", self._give_up)

    def ask_where(self, first_key: str = "") -> None:
        self._line_before = self._grid.list.line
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
        for line in self._found(self._grid.list.lines)[:1]:
            self._grid.go_to_line(line)
        if self.text()[1:2] in {*"-–: "}:
            self._doubt_a_half()

    def _doubt_a_half(self) -> None:
        """No dialog: it would take the next keys of somebody who did mean board 2."""
        if (line := self._grid.list.maybe_a_half) and self.text().startswith("2"):
            text = tr(
                "Was “1/2” meant as a draw? {match} now has 1–0. A draw is the one key =.",
                match=match_title(self._session.facts, line[1]),
            )
            self._session.tell(text, "error")
            QApplication.beep()

    def _go_to_scanned(self, game: Game) -> None:
        if (line := (game.game_no, game.match)) not in self._all_lines():
            where = match_title(self._session.facts, game.match)
            raise Refusal(tr("This sheet is of another round: {where}.", where=where))
        self._grid.go_to_line(line)
        self._leave()

    def _jump(self) -> None:
        grid = self._grid
        try:
            if game := scanned_sheet(self._session, self.text()):
                self._go_to_scanned(game)
                return
        except Refusal as refusal:
            if (line := self._line_before) and line in grid.list.lines:
                grid.go_to_line(line)
            self._refuse(str(refusal))
            return
        # The match that the cursor is on comes first, since that is the one that was seen.
        found, seen = self._found(self._all_lines()), grid.list.line and grid.list.line[1]
        grid.go_to_best(sorted(found, key=lambda line: line[1] != seen))
        is_refused = not found and self.text().strip()
        if is_refused:
            self._refuse(tr("No board or player “{text}” is in this list.", text=self.text()))
        if is_refused or self.text() == "2":
            self._doubt_a_half()
        if not is_refused:
            self._leave()

    def _refuse(self, cause: str) -> None:
        self.selectAll()
        self._session.tell(cause, "error")

    def _give_up(self) -> None:
        self._doubt_a_half()
        self._leave()

    def _leave(self) -> None:
        self._grid.list.maybe_a_half = None
        self.clear()
        self.left.emit()
