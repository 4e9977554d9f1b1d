"""Reports from phones under the chess grid: the current game's is large, and Enter takes it."""

import time
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.rules.ladder import shown_result
from wrcdesk.games.chess.rules.rows import Game
from wrcdesk.games.chess.views.game_lines import GameLine
from wrcdesk.games.chess.views.tables import game_label
from wrcdesk.games.shared.room_state import reports_key, second_pass_key
from wrcdesk.gui.chess.game_list import GameList
from wrcdesk.gui.phones.reports import (
    MARKS,
    ReportsBar,
    inbox_if_any,
    note_as_signed,
    set_aside,
    was_seen,
)
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import CENTRE, Label, Notice, column, row

if TYPE_CHECKING:
    from wrcdesk.games.shared.inbox import Inbox

_HEIGHT = 48


class _Reported(NamedTuple):
    game: Game
    state: str
    results: list[str]

    @property
    def advice(self) -> str:
        if self.state == "reported":
            return tr("Reported by phone. Enter takes it, if the slip agrees.")
        if self.state == "due":
            return tr("Taken from the report. Enter says that the slip agrees.")
        if self.results[1:]:
            return tr("The reports differ. Type the signed sheet.")
        return tr("The report is set aside. Type the signed sheet.")


def _reported_lines(inbox: "Inbox", code: str) -> dict[GameLine, _Reported]:
    found = (
        _Reported(game, state, [report["said"][0] for report in inbox.reports(game)])
        for game, state in inbox.states(code).items()
    )
    return {(each.game.game_no, each.game.match): each for each in found}


class ReportPanel(QWidget):
    """It stays while the round has any report, so that the list keeps its height."""

    outdated = Signal()
    taken = Signal(str)
    """A result, for the cursor's game."""

    def __init__(self, session: Session, games: GameList) -> None:
        super().__init__()
        self._session, self._list, self._code = session, games, ""
        self._reported: Mapping[GameLine, _Reported] = {}
        self._saved: object = None
        self._shown: _Reported | None = None
        self._shown_at = 0.0
        self.reached_by_a_result: GameLine | None = None
        """An Enter on this line may be only the habit of ending a result with one."""
        self._result, self._advice, self._bar = Label(role="display"), Notice(), ReportsBar(session)
        self._result.setAlignment(CENTRE)
        self._result.setMinimumWidth(110)
        for part in (self._result, self._advice):
            part.setFixedHeight(_HEIGHT)
        self.setLayout(column(row(self._result, (self._advice, 1)), self._bar, spacing=6))
        self.hide()
        session.room_changed.connect(self._room_changed)

    def _room_changed(self) -> None:
        room = self._session.desk.room
        saved = room.get(reports_key(self._code)), room.get(second_pass_key(self._code))
        if saved[0] and saved != self._saved:
            self._saved = saved
            self.outdated.emit()

    def follow(self, code: str, number: int) -> dict[GameLine, str]:
        """The round and game in the grid. Returns the mark of each line that has one."""
        inbox, self._code = inbox_if_any(self._session, code), code
        if not (inbox or self._reported):
            return {}
        self._reported = _reported_lines(inbox, code) if inbox else {}
        numbers = sorted({each for each, _ in self._reported})
        titles = (
            game_label(self._session.facts, code, each) for each in numbers if numbers != [number]
        )
        self._bar.show_counts(code, (r.state for r in self._reported.values()), dotted(*titles))
        self.setVisible(bool(self._reported))
        return {line: MARKS[report.state] for line, report in self._reported.items()}

    def show_current(self) -> None:
        report = self._reported.get(line) if (line := self._list.line) else None
        if report != self._shown:
            self._shown, self._shown_at = report, time.monotonic()
        if report:
            self._result.setText(" ≠ ".join(map(shown_result, report.results[:2])))
            self._advice.say(report.advice, "error" if report.state == "disputed" else "warning")
        elif self._reported:
            self._result.clear()
            self._advice.say(tr("No report of this game is waiting."), "info")

    def take(self) -> bool:
        """Whether Enter was about a report. A second one may have come in the last second."""
        if not (report := self._shown):
            return False
        with suppress(Refusal):
            self._session.desk.refresh()
        if report != self._shown or not was_seen(self._shown_at):
            return True
        if report.state == "disputed":
            self._session.tell(report.advice, "warning")
        elif self._list.line == self.reached_by_a_result:
            self.reached_by_a_result = None
            self._session.tell(tr("This is the next board. Press Enter again if its slip agrees."))
        elif report.state == "due":
            self.confirm(report.game)
        else:
            self.taken.emit(report.results[0])
        return True

    def confirm(self, game: Game) -> None:
        """On to the next line, which moves up if this one leaves the list."""
        at, line = self._list.currentIndex().row(), self._list.line
        if note_as_signed(self._session, game):
            self._list.go_to(at + (line in self._list.lines))

    def set_aside(self) -> bool:
        """Whether the cursor's game has a report that waits."""
        if not self._shown or self._shown.state == "due":
            return False
        set_aside(self._session, self._shown.game)
        return True
