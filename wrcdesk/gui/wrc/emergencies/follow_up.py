"""After an incident or a correction: settle any later round that it affects, then reprint."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.formats.wrc.rules.rows import Begun, Penalty, Result, Seating, Seed
from wrcdesk.gui.session import Session

FOLLOWS_UP = "follows_up"
"""The property of a dialog that calls `follow_up` itself."""


def _round_in_question(outcome: Outcome) -> str | None:
    """One of which the outcome has said that the rules would seat it otherwise."""
    if not (outcome.notes and outcome.facts[Seed]):
        return None
    from wrcdesk.formats.wrc.rules.knockout.disagreements import differences, disagreements

    for found in disagreements(outcome.facts):
        if next(differences(outcome.facts, found)) in outcome.notes:
            return found.round
    return None


def _changes_a_finished_draw(before: Facts, after: Facts) -> bool:
    """As a no-show or a late entry does, with the cards of round 1 on the tables."""
    return not after[Begun] and bool(before[Seating]) and before[Seating] != after[Seating]


def settle(session: Session, code: str, before: Facts | None = None, reason: str = "") -> None:
    from wrcdesk.gui.wrc.emergencies.settling import SettleDialog

    SettleDialog(session, code, before, reason).begin()


def follow_up(session: Session, before: Facts, outcome: Outcome) -> None:
    def run() -> None:
        if code := _round_in_question(outcome):
            settle(session, code, before, outcome.reason)
        else:
            session.reprint_requested.emit(before)

    # Whatever made the change finishes and closes first.
    QTimer.singleShot(0, session, run)


class CorrectionWatcher(QObject):
    """Follows up corrections that are made anywhere else: the grid, a penalty, an import."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._before = self._now = session.facts
        session.changed.connect(self._changed)
        session.applied.connect(self._applied)

    def _changed(self) -> None:
        self._before, self._now = self._now, self._session.facts

    def _applied(self, outcome: Outcome) -> None:
        before, self._before = self._before, self._now
        dialog = QApplication.activeModalWidget()
        if dialog and dialog.property(FOLLOWS_UP):
            return
        if _changes_a_finished_draw(before, outcome.facts):
            self._session.reprint_requested.emit(before)
        if not (outcome.reason or outcome.notes):
            return
        changes = before.changes_to(outcome.facts)
        if _round_in_question(outcome) or any(
            t in (Result, Penalty) and old for t, old, _ in changes
        ):
            follow_up(self._session, before, outcome)
