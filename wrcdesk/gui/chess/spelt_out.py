"""A result that was typed as people write it, “1-0”, “0.5” or “1/2”, where one key would do."""

from PySide6.QtWidgets import QApplication

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.results import game_title
from wrcdesk.games.chess.rules.ladder import read_result, shown_result
from wrcdesk.games.chess.rules.matches import game_of, told_game
from wrcdesk.games.chess.rules.rows import Match
from wrcdesk.gui.chess.game_list import RESULT_KEYS, GameList, Spelling
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, Label, LineEdit, Notice, shortcut
from wrcdesk.gui.widgets.dialogs import Dialog

_HALF_OR_BOARD = "1/2"


def _as_single_keys(spelling: Spelling) -> str:
    first = shown_result(RESULT_KEYS[spelling.first])
    if spelling.rest in RESULT_KEYS:
        return tr("{result}, then a forfeit on the next board (F2)", result=first)
    if spelling.rest.startswith("/"):
        return tr("{result}, then go to another board (F2)", result=first)
    return tr("Only {result} (F2)", result=first)


class SpeltOutDialog(Dialog):
    """It takes the remaining keys, which would else fill in the next boards. The list's cursor must
    be back on the game."""

    def __init__(self, session: Session, games: GameList, spelling: Spelling) -> None:
        facts, (number, key) = session.facts, spelling.line
        game = game_of(facts, facts[Match][key], number)
        super().__init__(games, game_title(facts, game), tr("Save"))
        self._game, self._games, self._spelling = game, games, spelling
        self._session, self._may_be_a_board = session, not spelling.was_entered
        self._typed, self._reading = LineEdit(tr("Result")), Notice()
        hint = tr("Finish the result, and press Enter. Next time one key will do: 1, = or 0.")
        as_keys = Button(_as_single_keys(spelling), self._take_as_keys)
        self.lay_out(Label(hint, wrap=True), self._typed, self._reading, extra=(as_keys,))
        if not game.result:
            self.cancel.set_title(tr("Leave the game open"))
        shortcut(self, "F2", self._take_as_keys)
        self._typed.textChanged.connect(self._show_reading)
        self._typed.setText(spelling.text)

    def ask(self) -> None:
        self._games.setFocus()
        self.open()
        self._typed.setFocus()
        self._typed.end(False)
        QApplication.beep()

    def _show_reading(self) -> None:
        try:
            game = self._game._replace(result=read_result(self._typed.text()))
        except Refusal:
            self._reading.say(tr("This is no result yet."), "plain")
            return
        what = told_game(self._session.facts, game)
        if self._typed.text().strip() == _HALF_OR_BOARD and not self._may_be_a_board:
            text = tr("“1/2” can also mean 1–0, and then board 2. Enter once more saves: {what}")
            self._reading.say(text.format(what=what), "warning")
        else:
            self._reading.say(tr("Will be recorded: {what}", what=what), "plain")

    def submit(self) -> None:
        if self._typed.text().strip() == _HALF_OR_BOARD and self._may_be_a_board:
            # The Enter of somebody who was slow to go to board 2.
            self._may_be_a_board = False
            self._show_reading()
            QApplication.beep()
            return
        try:
            result = read_result(self._typed.text())
        except Refusal as refusal:
            self._reading.say(str(refusal))
            QApplication.beep()
        else:
            self.accept()
            self._games.keyed.emit(result)

    def _take_as_keys(self) -> None:
        ignored = self._typed.text().removeprefix(self._spelling.text)
        self.accept()
        self._games.press(self._spelling.first)
        self._spelling.do_the_rest()
        if ignored:
            text = tr("“{keys}” was typed after that, and is not saved.", keys=ignored)
            self._session.tell(text, "warning")
