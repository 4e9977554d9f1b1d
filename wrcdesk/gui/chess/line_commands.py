"""What can be done with the game under the grid's cursor, besides typing its result."""

from collections.abc import Callable

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.rules.matches import game_of, state_of, told_game
from wrcdesk.games.chess.rules.paired import is_first_stage
from wrcdesk.games.chess.rules.rounds import match_title
from wrcdesk.games.chess.rules.rows import Game, Match, SecondSlip, Unrated
from wrcdesk.games.chess.rules.slips import is_disputed
from wrcdesk.gui.chess.commands import make_ruling, settle_dispute
from wrcdesk.gui.chess.first_stage.commands import pair_by_hand
from wrcdesk.gui.chess.game_list import GameList
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import shortcut
from wrcdesk.gui.widgets.dialogs import ask_for_f2, foretold


class LineCommands:
    def __init__(self, session: Session, games: GameList) -> None:
        self._session, self._list = session, games
        games.opened.connect(self.correct)
        shortcut(games, "S", self.swap)
        shortcut(games, "R", self.rule)
        shortcut(games, "U", self.mark_rated)
        shortcut(games, "F2", self.choose_result)

    @property
    def game(self) -> Game | None:
        facts, (number, key) = self._session.facts, self._list.line or (0, None)
        return game_of(facts, facts[Match][key], number) if number else None

    def mark_rated(self) -> None:
        from wrcdesk.games.chess.actions.results import MarkRated

        if game := self.game:
            is_unrated = game.key in self._session.facts[Unrated]
            self._ask_before(MarkRated(game.match, game.game_no, is_unrated))

    def swap(self) -> None:
        from wrcdesk.games.chess.actions.results import SwapColours

        if (game := self.game) and game.result:
            self.correct_to(game.result, swap=True)
        elif game:
            self._ask_before(SwapColours(game.match, game.game_no))

    def correct(self) -> None:
        facts, game, line = self._session.facts, self.game, self._list.line
        if game and is_disputed(facts, game.match, game.game_no):
            settle_dispute(self._session, facts[SecondSlip][game.key])
        elif game:
            self.correct_to(game.result)
        elif line and state_of(facts, line[1]).how in ("stuck", "ruling"):
            self.rule()

    def choose_result(self) -> None:
        """Also of a game that has none yet, since the rare results have no key."""
        if (game := self.game) and not game.result:
            self.correct_to(None)
        else:
            self.correct()

    def rule(self) -> None:
        if line := self._list.line:
            self._list.setFocus()
            match = self._session.facts[Match][line[1]]
            if is_first_stage(match.round):
                pair_by_hand(self._session, match.round, match.upper)
            else:
                make_ruling(self._session, match.key)

    def correct_to(self, result: str | None, swap: bool = False, key: str = "") -> None:
        """`key` has chosen the result, and may be only the start of one that is spelt out."""
        from wrcdesk.gui.chess.correction_dialog import CorrectionDialog

        if (game := self.game) and (result != "" or game.result):
            self._list.setFocus()
            dialog = CorrectionDialog(self._session, game, result, swap)
            if key:
                dialog.result_box.go_on_from(key)
            dialog.open()

    def ask_if_begun(self, game: Game, doubt: str, enter: Callable[[], object]) -> None:
        title, facts = tr("Has game {n} been played?", n=game.game_no), self._session.facts
        lines = [doubt, "", match_title(facts, game.match)]
        for last in state_of(facts, game.match).play.counted[-1:]:
            result = told_game(facts, last)
            lines.append(tr("Game {n} is in already: {result}", n=last.game_no, result=result))
        result = told_game(facts, game)
        lines.append(tr("Game {n} would be: {result}", n=game.game_no, result=result))
        self._ask(title, "\n".join(lines), tr("Save as game {n} (F2)", n=game.game_no), enter)

    def _ask_before(self, action: Action) -> None:
        """For a letter's key, which may be the start of a name that was typed without “/”."""
        session = self._session

        def apply() -> None:
            before = session.facts
            if session.attempt(action):
                session.reprint_requested.emit(before)

        try:
            text = foretold(session.desk.preview(action))
        except Refusal as refusal:
            session.tell(str(refusal), "error")
        else:
            self._ask(tr("Is this meant?"), text, tr("{verb} (F2)", verb=tr("It is meant")), apply)

    def _ask(self, title: str, text: str, verb: str, run: Callable[[], object]) -> None:
        self._list.setFocus()
        ask_for_f2(self._list, title, text, verb, run)
