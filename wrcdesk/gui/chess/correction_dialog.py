"""Correcting or voiding one game, and choosing what becomes of the later rounds."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.consequences import played_later
from wrcdesk.games.chess.actions.results import EnterGames, VoidGame, game_title
from wrcdesk.games.chess.rules.ladder import (
    DRAW,
    begins_a_result,
    read_result,
    shown_result,
    with_colours_swapped,
)
from wrcdesk.games.chess.rules.matches import told_game
from wrcdesk.games.chess.rules.rows import Game, Player
from wrcdesk.gui.chess.change_dialog import ChangeDialog
from wrcdesk.gui.chess.game_list import RESULT_KEYS
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label, column, panel
from wrcdesk.gui.widgets.dialogs import form_layout
from wrcdesk.gui.widgets.ticks import check_box

_STARTING_AFRESH = {Qt.Key.Key_Backspace, Qt.Key.Key_Delete, Qt.Key.Key_Up, Qt.Key.Key_Down}


class _ResultBox(QComboBox):
    """It takes a result's key or any spelling. Qt would go by the first figure alone."""

    word_begun = Signal(str)
    """A letter after a whole result."""
    _typed = ""

    def go_on_from(self, key: str) -> None:
        self._typed = key
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.text()
        is_whole = self._typed and self.currentIndex() >= 0
        if is_whole and key.isalpha():
            self.word_begun.emit(key)
        elif key.strip() and key.isprintable():
            is_another_key = self._typed in RESULT_KEYS and not begins_a_result(self._typed + key)
            self._typed = key if is_another_key and key in RESULT_KEYS else self._typed + key
            self.setCurrentIndex(self._index_of(self._typed))
        elif not (self._typed and key == " "):
            if event.key() in _STARTING_AFRESH:
                self._typed = ""
            super().keyPressEvent(event)

    def _index_of(self, typed: str) -> int:
        try:
            return self.findData(RESULT_KEYS.get(typed) or read_result(typed))
        except Refusal:
            return -1


class CorrectionDialog(ChangeDialog):
    """`result` is the one to offer first; empty to void the game, or None to offer none."""

    def __init__(
        self, session: Session, game: Game, result: str | None, swap: bool = False
    ) -> None:
        super().__init__(session, game_title(session.facts, game), tr("Save"), bool(game.result))
        facts, self._game = session.facts, game
        white, black = (facts[Player][player].name for player in (game.white, game.black))
        self.result_box, self.swap = (
            _ResultBox(),
            check_box(tr("{name} had White", name=black)),
        )
        self.result_box.setAccessibleName(tr("Result"))
        self.swap.setAccessibleName(tr("Colours the other way round"))
        for value, text in (
            ("1-0", tr("{name} won", name=white)),
            (DRAW, tr("Drawn")),
            ("0-1", tr("{name} won", name=black)),
            ("+-", tr("{name} won by forfeit", name=white)),
            ("-+", tr("{name} won by forfeit", name=black)),
            ("--", tr("Both forfeited")),
            ("1/2-0", tr("Half a point for {name} alone", name=white)),
            ("0-1/2", tr("Half a point for {name} alone", name=black)),
            ("0-0", tr("Played, and lost by both")),
        ):
            self.result_box.addItem(f"{shown_result(value)}   {text}", value)
        if game.result:
            self.result_box.addItem(tr("Void the game: it is played again"), "")
        self.result_box.setPlaceholderText(tr("Choose the result."))
        self.result_box.setCurrentIndex(-1 if result is None else self.result_box.findData(result))
        self.swap.setChecked(swap)
        form = form_layout()
        form.addRow(tr("Stored"), Label(told_game(facts, game), wrap=True))
        form.addRow(tr("Result"), self.result_box)
        form.addRow(tr("Colours"), self.swap)
        self._played = bool(played_later(facts, game.match))
        keep = tr("Keep the later pairing, and record that as a ruling")
        reseat = (
            tr("Reseat, and void the later games") if self._played else tr("Reseat the next round")
        )
        choices = self.choices(keep, reseat) if self._played else self.choices(reseat, keep)
        self._reseat = choices[self._played]
        text = (
            tr("The next round has been played.")
            if self._played
            else tr("The next round is paired, but not played.")
        )
        self._later = panel(column(Label(text, "heading"), *choices, spacing=6))
        self.lay_out(form, self._later, self.consequences, self.reason, self.problem)
        self.result_box.currentIndexChanged.connect(self.preview)
        self.swap.toggled.connect(self.preview)
        self.preview()
        self.result_box.word_begun.connect(self._begin_the_reason)
        is_chosen = game.result and (swap or result != game.result)
        (self.reason if is_chosen else self.result_box).setFocus()

    def _begin_the_reason(self, letter: str) -> None:
        self.reason.setFocus()
        self.reason.insert(letter)

    def action(self) -> Action:
        return self._correction(self._reseat.isChecked())

    def _correction(self, reseat: bool) -> Action:
        if self.result_box.currentIndex() < 0:
            raise Refusal(tr("Choose the result, with Up and Down."))
        game = self._game._replace(result=self.result_box.currentData())
        if not game.result:
            return VoidGame(game.match, game.game_no, self.why, reseat)
        return EnterGames(
            [with_colours_swapped(game) if self.swap.isChecked() else game], self.why, reseat
        )

    def preview(self) -> None:
        try:
            kept, reseated = (self.session.desk.preview(self._correction(r)) for r in (False, True))
            self._later.setVisible(kept.facts != reseated.facts)
        except Refusal:
            self._later.hide()
        self.swap.setEnabled(bool(self.result_box.currentData()))
        super().preview()
