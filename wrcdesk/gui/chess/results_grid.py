"""Typing in a round's results: one key a game, and on to the next board."""

from functools import partial

from PySide6.QtWidgets import QApplication

from wrcdesk.core.i18n import tr, trn
from wrcdesk.games.chess.rules.matches import game_of, state_of, told_game
from wrcdesk.games.chess.rules.rows import Game, Match, MatchKey, Ruling
from wrcdesk.games.chess.rules.tree import match_title
from wrcdesk.games.chess.views.game_lines import (
    GameLine,
    doubt_of_beginning,
    game_lines,
    is_open,
    lines_found,
    lines_table,
    open_lines,
)
from wrcdesk.gui.chess.commands import make_ruling
from wrcdesk.gui.chess.game_list import GameList
from wrcdesk.gui.chess.match_card import MatchCard
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import RIGHT, STRETCH, Label, LineEdit, column, row, shortcut
from wrcdesk.gui.widgets.dialogs import ask
from wrcdesk.gui.widgets.page import View
from wrcdesk.gui.widgets.ticks import check_box


def _left_in_words(still_open: list[GameLine]) -> str:
    if games := sum(bool(number) for number, _ in still_open):
        return trn("{n} game open", "{n} games open", games)
    return tr("A ruling is due") if still_open else tr("All results are in")


class ResultsGrid(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.code = ""
        self.venue: str | None = None
        self._entered: list[GameLine] = []
        self.list, self.left = GameList(tr("Games")), Label(role="muted")
        self.left.setAlignment(RIGHT)
        # Else each new count lays out and repaints the whole page.
        self.left.setFixedSize(220, 28)
        self.jump = LineEdit(tr("Board or name"), tr("Go to a board or name  ( / )"))
        self.jump.setFixedWidth(260)
        self.only_open = check_box(tr("Only what is open"))
        self.card = MatchCard(session, self._swap, self._choose_result, self._rule)
        bar = row(self.jump, 6, self.only_open, STRETCH, self.left)
        body = row((self.list, 1), self.card, spacing=14)
        self.setLayout(column(bar, (body, 1), self.list.key_bar(), spacing=8))
        self.setFocusProxy(self.list)
        self.list.keyed.connect(self._keyed)
        self.list.jump_asked.connect(self._ask_where)
        self.list.opened.connect(self._correct)
        self.list.selection_changed.connect(self._show_card)
        self.jump.textEdited.connect(self._seek)
        self.jump.returnPressed.connect(self._jump)
        self.only_open.toggled.connect(self._filter_changed)
        shortcut(self, "Ctrl+F", self._ask_where)
        shortcut(self.jump, "Esc", self._leave_jump)
        shortcut(self.list, "S", self._swap)
        shortcut(self.list, "R", self._rule)
        shortcut(self.list, "F2", self._choose_result)
        shortcut(self.list, "Delete", lambda: self._correct_to(""))

    def set_round(self, code: str, venue: str | None) -> None:
        if (code, venue) != (self.code, self.venue):
            self.code, self.venue, self._entered = code, venue, []
            self.jump.clear()
            self.invalidate()
            self.catch_up()
            self.list.go_to(0)
            self.go_to_open()

    def refresh(self) -> None:
        facts, where = self.facts, (self.code, self.venue)
        still_open = open_lines(facts, *where)
        lines = still_open if self.only_open.isChecked() else game_lines(facts, *where)
        self.list.show_lines(lines, lines_table(facts, self.code, lines))
        self.left.setText(_left_in_words(still_open))
        # After an undo the cursor is back on the game that was taken back.
        while self._entered and self._entered[-1] in still_open:
            self.list.go_to(lines.index(self._entered.pop()))
        self._show_card()

    def show_match(self, key: MatchKey) -> None:
        self.catch_up()
        if not any(match == key for _, match in self.list.lines):
            self.only_open.setChecked(False)
        self._go_to_best([line for line in self.list.lines if line[1] == key])

    def _show_card(self) -> None:
        line = self.list.line
        self.card.show_line(line if line and line[1] in self.facts[Match] else None)

    def _filter_changed(self) -> None:
        self.invalidate()
        self.list.setFocus()

    def _game(self) -> Game | None:
        number, key = self.list.line or (0, None)
        return game_of(self.facts, self.facts[Match][key], number) if number else None

    def _keyed(self, result: str) -> None:
        game, at = self._game(), self.list.currentIndex().row()
        if game is None:
            self.session.tell(tr("No game is due on this line."), "error")
        elif game.result == result:
            self.list.go_to(at + 1)
        elif game.result or game.match in self.facts[Ruling]:
            self._correct_to(result)
        elif doubt := doubt_of_beginning(self.facts, played := game._replace(result=result)):
            self._ask_if_begun(played, doubt)
        else:
            self._enter(played)

    def _ask_if_begun(self, game: Game, doubt: str) -> None:
        title = tr("Has game {n} been played?", n=game.game_no)
        facts, lines = self.facts, [doubt, "", match_title(self.facts, game.match)]
        for last in state_of(facts, game.match).play.counted[-1:]:
            lines.append(
                tr(
                    "Game {n} is in already: {result}",
                    n=last.game_no,
                    result=told_game(facts, last),
                )
            )
        lines.append(
            tr("Game {n} would be: {result}", n=game.game_no, result=told_game(facts, game))
        )
        verb, enter = tr("Save as game {n} (F2)", n=game.game_no), partial(self._enter, game)
        dialog = ask(self, title, "\n".join(lines), verb, enter, tr("Go back"))
        shortcut(dialog, "F2", dialog.accept)
        QApplication.beep()

    def _enter(self, game: Game) -> None:
        from wrcdesk.games.chess.actions.results import EnterGames

        if self.session.attempt(EnterGames([game])):
            self._entered.append((game.game_no, game.match))
            self.go_to_open()

    def go_to_open(self) -> None:
        """The first open game from the cursor on, going round at the end."""
        lines, start = self.list.lines, max(self.list.currentIndex().row(), 0)
        # Nearly always it is this line or the next, so the rest are not looked at.
        order = (at % len(lines) for at in range(start, start + len(lines)))
        self.list.go_to(next((at for at in order if is_open(self.facts, lines[at])), start))

    def _swap(self) -> None:
        from wrcdesk.games.chess.actions.results import SwapColours

        if (game := self._game()) and game.result:
            self._correct_to(game.result, swap=True)
        elif game:
            before = self.facts
            if self.session.attempt(SwapColours(game.match, game.game_no)):
                self.session.reprint_requested.emit(before)
        self.list.setFocus()

    def _correct(self) -> None:
        if game := self._game():
            self._correct_to(game.result)
        elif self.list.line and state_of(self.facts, self.list.line[1]).how in ("stuck", "ruling"):
            self._rule()

    def _choose_result(self) -> None:
        """Also of a game that has none yet, since the rare results have no key."""
        if (game := self._game()) and not game.result:
            self._correct_to("1/2-0")
        else:
            self._correct()

    def _rule(self) -> None:
        if self.list.line:
            self.list.setFocus()
            make_ruling(self.session, self.list.line[1])

    def _correct_to(self, result: str, swap: bool = False) -> None:
        from wrcdesk.gui.chess.correction_dialog import CorrectionDialog

        if (game := self._game()) and (result or game.result):
            self.list.setFocus()
            CorrectionDialog(self.session, game, result, swap).open()

    def _go_to_best(self, found: list[GameLine]) -> None:
        """The first game that is open, else the last that was played."""
        if found:
            same_match = [line for line in found if line[1] == found[0][1]]
            best = next((line for line in same_match if is_open(self.facts, line)), same_match[-1])
            self.list.go_to(self.list.lines.index(best))

    def _ask_where(self) -> None:
        self.jump.setFocus()
        self.jump.selectAll()

    def _seek(self) -> bool:
        found = lines_found(self.facts, self.code, self.list.lines, self.jump.text())
        self._go_to_best(found)
        return bool(found)

    def _jump(self) -> None:
        if self._seek() or not self.jump.text().strip():
            self._leave_jump()
            return
        self.jump.selectAll()
        text = tr("No board or player “{text}” is in this list.", text=self.jump.text())
        self.session.tell(text, "error")

    def _leave_jump(self) -> None:
        self.jump.clear()
        self.list.setFocus()
