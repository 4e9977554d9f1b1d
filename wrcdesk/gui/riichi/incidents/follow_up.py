"""After an incident or a correction: settle any later round that it affects, then reprint."""

from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.games.riichi.rules.attendance.roster import table_count
from wrcdesk.games.riichi.rules.rows import Begun, Penalty, Place, Result, Seating
from wrcdesk.games.riichi.rules.stages.corrections.disagreements import (
    can_be_reseated,
    disagreements,
)
from wrcdesk.gui.session import Session


def _round_in_question(outcome: Outcome) -> str | None:
    """One of which the outcome has said that the rules would seat it otherwise."""
    if not outcome.notes:
        return None
    for found in disagreements(outcome.facts):
        if can_be_reseated(outcome.facts, found.round) and found.said[0] in outcome.notes:
            return found.round
    return None


def _changes_the_draw(before: Facts, after: Facts) -> bool:
    """As a no-show, a late entry or a pin does, with tickets or cards already handed out."""
    if after[Begun]:
        return False
    is_resized = table_count(before) != table_count(after)
    return is_resized or before[Seating] != after[Seating] or before[Place] != after[Place]


def settle(session: Session, code: str, before: Facts | None = None, reason: str = "") -> None:
    from wrcdesk.gui.riichi.incidents.settling import SettleDialog

    SettleDialog(session, code, before, reason).begin()


def follow_up(session: Session, before: Facts, outcome: Outcome) -> None:
    def run() -> None:
        if code := _round_in_question(outcome):
            settle(session, code, before, outcome.reason)
        else:
            session.reprint_requested.emit(before)

    # Whatever made the change finishes and closes first.
    QTimer.singleShot(0, session, run)


def _follows_up_itself(dialog: QObject) -> bool:
    from wrcdesk.gui.riichi.incidents.dialog import IncidentDialog

    return isinstance(dialog, IncidentDialog)


class CorrectionWatcher(QObject):
    """Follows up corrections that are made anywhere else: the grid, a penalty, an import."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._before = self._now = session.facts
        session.changed.connect(self._changed)
        session.applied.connect(self._applied)
        session.follow_up_requested.connect(partial(follow_up, session))

    def _changed(self) -> None:
        self._before, self._now = self._now, self._session.facts

    def _applied(self, outcome: Outcome) -> None:
        before, self._before = self._before, self._now
        if (dialog := QApplication.activeModalWidget()) and _follows_up_itself(dialog):
            return
        if _changes_the_draw(before, outcome.facts):
            self._session.reprint_requested.emit(before)
        if not (outcome.reason or outcome.notes):
            return
        changes = before.changes_to(outcome.facts)
        if _round_in_question(outcome) or any(
            t in (Result, Penalty) and old for t, old, _ in changes
        ):
            follow_up(self._session, before, outcome)
