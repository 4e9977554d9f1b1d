"""Typing in a round's results: one key a game, and on to the next board."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.rules.matches import told_game
from wrcdesk.games.chess.rules.paired import is_first_stage
from wrcdesk.games.chess.rules.rows import Game, Match, MatchKey, Ruling, SecondSlip
from wrcdesk.games.chess.rules.slips import awaits_a_slip, is_disputed
from wrcdesk.games.chess.rules.venues import venues
from wrcdesk.games.chess.views.game_lines import (
    GameLine,
    doubt_of_beginning,
    game_in_play,
    game_lines,
    is_open,
    lines_of_game,
    lines_table,
    open_lines,
    owed_lines,
)
from wrcdesk.games.chess.views.tables import game_label
from wrcdesk.gui.chess.commands import settle_dispute
from wrcdesk.gui.chess.game_list import RESULT_KEYS, GameList, Spelling
from wrcdesk.gui.chess.go_to_box import GoToBox
from wrcdesk.gui.chess.line_commands import LineCommands
from wrcdesk.gui.chess.match_card import MatchCard
from wrcdesk.gui.chess.reported import ReportPanel
from wrcdesk.gui.phones.reports import note_as_typed
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import RIGHT, STRETCH, Label, column, row, shortcut
from wrcdesk.gui.widgets.dialogs import inform
from wrcdesk.gui.widgets.page import View
from wrcdesk.gui.widgets.ticks import check_box

_NONE_DUE = 100


def _left_in_words(still_open: list[GameLine], owed: int, is_last: bool) -> str:
    slips = owed and trn("{n} second slip to come", "{n} second slips to come", owed)
    if games := sum(bool(number) for number, _ in still_open):
        return dotted(trn("{n} game open", "{n} games open", games), slips)
    if slips or not is_last:
        return slips or tr("All results of this game are in")
    return tr("A ruling is due") if still_open else tr("All results are in")


class ResultsGrid(View):
    """It shows one game of the round, and goes on to the next when that is in."""

    _is_entering = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.code = ""
        self.venue: str | None = None
        self.number = 1
        self._looks_back = False
        """At a game that was over when it was chosen."""
        self._first_due = 0
        self._entered: list[GameLine] = []
        self._left_by_key: Facts | None = None
        """If the last result's key has saved something."""
        self.games = QComboBox()
        self.games.setAccessibleName(tr("Game shown"))
        self.games.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.games.setFixedWidth(190)
        self.games.activated.connect(self._game_chosen)
        self._on_offer: list[tuple[int, str]] = []
        self.list, self.left = GameList(tr("Games")), Label(role="muted")
        self.left.setAlignment(RIGHT)
        # Else each new count lays out and repaints the whole page.
        self.left.setFixedSize(330, 28)
        self.jump = GoToBox(self)
        self.only_open = check_box(tr("Only what is open"))
        self._commands = LineCommands(session, self.list)
        self.card = MatchCard(session, self._commands)
        bar = row(self.games, self.jump, 6, self.only_open, STRETCH, self.left)
        self.report = ReportPanel(session, self.list)
        games = column((self.list, 1), self.report, spacing=6)
        body = row((games, 1), self.card, spacing=14)
        self.setLayout(column(bar, (body, 1), self.list.key_bar(), spacing=8))
        self.setFocusProxy(self.list)
        self.list.keyed.connect(self._typed)
        self.list.takes_enter = self.report.take
        self.report.taken.connect(self._keyed)
        self.report.outdated.connect(self.invalidate)
        self.list.jump_asked.connect(self.jump.ask_where)
        self.list.stepped.connect(self._step_along_match)
        self.list.spelt_out.connect(self._spell_out)
        self.list.selection_changed.connect(self._show_card)
        self.jump.left.connect(self._back_in_the_list)
        self.only_open.toggled.connect(self._filter_changed)
        shortcut(self, "Ctrl+F", self.jump.ask_where)
        shortcut(self.list, "Delete", self._delete)

    def set_round(self, code: str, venue: str | None) -> None:
        if (code, venue) != (self.code, self.venue):
            number = self.number if code == self.code else game_in_play(self.facts, code)
            self.code, self.venue, self._entered = code, venue, []
            self._first_due = 0
            self.jump.clear()
            self.show_game(number)

    def show_game(self, number: int) -> None:
        """At its first board that is still to be typed."""
        self._list_game(number)
        self.list.go_to(0)
        self._go_on_in_list(bool(self.venue))

    def _list_game(self, number: int) -> None:
        self.number, self._looks_back = number, not self._is_in_play(number)
        self.invalidate()
        self.catch_up()

    def _game_chosen(self) -> None:
        self.show_game(self.games.currentData())
        if not self.games.hasFocus():
            self.list.setFocus()

    def refresh(self) -> None:
        facts, where = self.facts, (self.code, self.venue)
        every, still_open = game_lines(facts, *where), open_lines(facts, *where)
        # After an undo the cursor is back on the game that was taken back.
        undone = None
        while self._entered and self._entered[-1] in still_open:
            undone = self._entered.pop()
        numbers = sorted({number for number, _ in game_lines(facts, self.code, None)} - {0})
        before, self.number = self.number, undone[0] if undone else self._game_to_show(numbers)
        self._looks_back &= self.number == before and not self._is_in_play(self.number)
        owed = {*lines_of_game(owed_lines(facts, *where), self.number)}
        lines, own = (lines_of_game(each, self.number) for each in (every, still_open))
        marks = self.report.follow(self.code, self.number)
        if self.only_open.isChecked():
            lacking = {*owed, *marks}
            lines = [line for line in lines if line in lacking or is_open(facts, line)]
        self.list.show_lines(lines, lines_table(facts, self.code, lines, marks=marks))
        self.left.setText(_left_in_words(own, len(owed), len(own) == len(still_open)))
        self._offer_games(numbers)
        if undone:
            self.list.forget_last_key()
            self.list.go_to(lines.index(undone))
        elif self.number != before:
            self.list.go_to(0)
            self._go_on_in_list(bool(self.venue))
        if not self._is_entering:
            self._show_card()

    def _is_in_play(self, number: int) -> bool:
        """In any venue."""
        pending = (lines(self.facts, self.code, None) for lines in (open_lines, owed_lines))
        return any(line[0] == number for lines in pending for line in lines)

    def _game_to_show(self, numbers: list[int]) -> int:
        """The same, until its last result has come in, or an earlier game is due again."""
        facts, where = self.facts, (self.code, self.venue)
        first = next((number for number, _ in open_lines(facts, *where) if number), _NONE_DUE)
        is_due_again, self._first_due = first < self._first_due, first
        if self.number not in numbers:
            return game_in_play(facts, self.code)
        if is_due_again and first < self.number:
            return first
        if self._looks_back or self._is_in_play(self.number):
            return self.number
        pending = {number for number, _ in open_lines(facts, *where) if number}
        pending |= {number for number, _ in owed_lines(facts, *where) if number > self.number}
        return min(
            (n for n in pending if n > self.number), default=min(pending, default=self.number)
        )

    def _offer_games(self, numbers: list[int]) -> None:
        if (
            games := [(n, game_label(self.facts, self.code, n)) for n in numbers]
        ) != self._on_offer:
            self._on_offer = games
            self.games.clear()
            for number, title in games:
                self.games.addItem(title, number)
        self.games.setCurrentIndex(self.games.findData(self.number))
        self.games.setVisible(not is_first_stage(self.code))

    def show_match(self, key: MatchKey) -> None:
        self.catch_up()
        lines, self._looks_back = game_lines(self.facts, self.code, self.venue), False
        self.go_to_best([line for line in lines if line[1] == key])

    def go_to_line(self, line: GameLine) -> None:
        if line[0] not in (0, self.number):
            self._list_game(line[0])
        if line not in self.list.lines:
            self.only_open.setChecked(False)
        self.list.go_to(self.list.lines.index(line))

    def _step_along_match(self, step: int) -> None:
        if line := self.list.line:
            own = [
                each for each in game_lines(self.facts, self.code, self.venue) if each[1] == line[1]
            ]
            if 0 <= (at := own.index(line) + step) < len(own):
                self.go_to_line(own[at])

    def _show_card(self) -> None:
        line = self.list.line
        self.card.show_line(line if line and line[1] in self.facts[Match] else None)
        self.report.show_current()

    def _back_in_the_list(self) -> None:
        self.report.reached_by_a_result = None
        self.list.setFocus()

    def _filter_changed(self) -> None:
        self.invalidate()
        self.list.setFocus()

    def _typed(self, result: str) -> None:
        before, self._left_by_key = self.list.line, None
        self._keyed(result)
        self.report.reached_by_a_result = self.list.line if self.list.line != before else None

    def _spell_out(self, spelling: Spelling) -> None:
        """Its first key was saved as a result, and is taken back first."""
        from wrcdesk.gui.chess.spelt_out import SpeltOutDialog

        saved, desk = self._left_by_key, self.session.desk
        is_listed = spelling.line in game_lines(self.facts, self.code, self.venue)
        if is_listed and (not saved or (saved is self.facts and self.session.write(desk.undo))):
            self.go_to_line(spelling.line)
            SpeltOutDialog(self.session, self.list, spelling).ask()
        else:
            text = tr(
                "“{keys}” was read as the one key {figure}. Check the result that you typed last.",
                keys=spelling.text,
                figure=spelling.first,
            )
            inform(self, tr("A result is one key"), text)

    def _delete(self) -> None:
        if not self.report.set_aside():
            self._commands.correct_to("")

    def _keyed(self, result: str) -> None:
        game = self._commands.game
        if game is None:
            self.session.tell(tr("No game is due on this line."), "error")
        elif game.result and self._takes_a_second_slip(game):
            self._second_slip(game, result)
        elif game.result == result:
            if awaits_a_slip(self.facts, game.match, game.game_no):
                text = tr("This venue's slip is in already. The other's is still to come.")
                self.session.tell(text, "warning")
            self.report.confirm(game)
        elif game.result or game.match in self.facts[Ruling]:
            key = next((key for key, each in RESULT_KEYS.items() if each == result), "")
            self._commands.correct_to(result, key=key)
        elif doubt := doubt_of_beginning(
            self.facts, played := game._replace(result=result), self.venue
        ):
            self._commands.ask_if_begun(played, doubt, partial(self._enter, played))
        else:
            self._enter(played)

    def _enter(self, game: Game) -> None:
        from wrcdesk.games.chess.actions.slips import EnterSlips

        # The card is about to show the next game, and changing it twice lays the page out anew.
        self._is_entering = True
        try:
            is_saved = self.session.attempt(EnterSlips([game], self.venue or ""))
        finally:
            self._is_entering = False
        if is_saved:
            self._left_by_key = self.facts
            self._entered.append((game.game_no, game.match))
            if overrules := note_as_typed(self.session, game):
                self.session.tell(
                    joined(" ", (f"{told_game(self.facts, game)}.", overrules)), "warning"
                )
            if self.number == game.game_no:
                self._go_on_in_list(bool(self.venue))
        self._show_card()

    def _takes_a_second_slip(self, game: Game) -> bool:
        facts, line = self.facts, (game.match, game.game_no)
        return awaits_a_slip(facts, *line, self.venue) or is_disputed(facts, *line)

    def _second_slip(self, game: Game, result: str) -> None:
        from wrcdesk.games.chess.actions.slips import EnterSecondSlip

        if is_disputed(self.facts, game.match, game.game_no):
            settle_dispute(self.session, self.facts[SecondSlip][game.key])
        elif result != game.result:
            QApplication.beep()
            dialog = settle_dispute(self.session, SecondSlip(*game.key, result=result))
            dialog.accepted.connect(partial(self._go_on_in_list, True))
        elif self.session.attempt(EnterSecondSlip(game)):
            self._left_by_key = self.facts
            if self.number == game.game_no:
                self._go_on_in_list(stops_for_slips=True)

    def go_to_open(self) -> None:
        """In the game that is being played."""
        if self.number != game_in_play(self.facts, self.code):
            self._list_game(game_in_play(self.facts, self.code))
        self._go_on_in_list(bool(self.venue))

    def _go_on_in_list(self, stops_for_slips: bool) -> None:
        """To the first game from the cursor on that lacks something, going round at the end. A pile
        from one venue has first and second slips mixed; otherwise the second ones come last."""
        facts, lines, start = self.facts, self.list.lines, max(self.list.currentIndex().row(), 0)

        def is_owed(line: GameLine) -> bool:
            return awaits_a_slip(facts, line[1], line[0], self.venue)

        def is_next(line: GameLine) -> bool:
            return bool(line[0]) and (is_open(facts, line) or (stops_for_slips and is_owed(line)))

        # Nearly always it is this line or the next, so the rest are not looked at.
        found = (
            at % len(lines)
            for is_wanted in (is_next, is_owed, partial(is_open, facts))
            for at in range(start, start + len(lines))
            if is_wanted(lines[at % len(lines)])
        )
        self.list.go_to(next(found, start))

    def go_to_best(self, found: Sequence[GameLine]) -> None:
        """The first match's game that is open, else the one shown. With several venues the grid
        stays at its game, so that a second slip is never taken for another game."""
        if found:
            own = [line for line in found if line[1] == found[0][1]]
            best = next((line for line in own if is_open(self.facts, line)), None)
            stays = not best or self._looks_back or venues(self.facts)[1:]
            shown = self.number, own[0][1]
            self.go_to_line(shown if stays and shown in own else best or own[-1])
