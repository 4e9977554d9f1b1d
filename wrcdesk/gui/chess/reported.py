"""What the boards of the round in the grid have reported from phones."""

import time
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtWidgets import QFrame

from wrcdesk.core.i18n import tr
from wrcdesk.games.chess.rules.ladder import shown_result
from wrcdesk.games.chess.views.game_lines import GameLine
from wrcdesk.gui.phones.reports import inbox_if_any, was_seen
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import CENTRE, Label, Notice, row

_HEIGHT = 48


class Reported(NamedTuple):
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


def reported_lines(session: Session, code: str) -> dict[GameLine, Reported]:
    if not (inbox := inbox_if_any(session, code)):
        return {}
    return {
        (game.game_no, game.match): Reported(state, [r["said"][0] for r in inbox.reports(game)])
        for game, state in inbox.states(code).items()
    }


class ReportPanel(QFrame):
    """The report of the game that the cursor is on, large. It stays while the round has any, so
    that the list keeps its height."""

    def __init__(self) -> None:
        super().__init__()
        self._result, self._advice = Label(role="display"), Notice()
        self._result.setAlignment(CENTRE)
        self._result.setMinimumWidth(110)
        self.setLayout(row(self._result, (self._advice, 1), spacing=10))
        self.setFixedHeight(_HEIGHT)
        self._shown: tuple[GameLine | None, Reported | None] = (None, None)
        self._shown_at = 0.0
        self.hide()

    @property
    def was_seen(self) -> bool:
        return was_seen(self._shown_at)

    def show_report(self, line: GameLine | None, reported: Mapping[GameLine, Reported]) -> None:
        report = reported.get(line) if line else None
        if (line, report) != self._shown:
            self._shown, self._shown_at = (line, report), time.monotonic()
        self.setVisible(bool(reported))
        self._result.setText(" ≠ ".join(map(shown_result, report.results[:2] if report else ())))
        if report:
            self._advice.say(report.advice, "error" if report.state == "disputed" else "warning")
        else:
            self._advice.say(tr("No report of this game is waiting."), "info")
