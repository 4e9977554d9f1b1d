"""A progress bar for an action that turns out to need a search."""

from PySide6.QtWidgets import QProgressBar

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label, Notice
from wrcdesk.gui.widgets.dialogs import Dialog
from wrcdesk.gui.widgets.searches import Foreseen, Search, unless_searching


def attempt_searching(session: Session, action: Action) -> None:
    """Like `Session.attempt`; but if the action has to search, it does so behind a progress bar."""
    try:
        foreseen = unless_searching(action, session.facts)
    except Refusal as refusal:
        session.tell(str(refusal), "error")
        return
    if foreseen:
        session.attempt(foreseen)
    else:
        SearchDialog(session, action).open()


class SearchDialog(Dialog):
    def __init__(self, session: Session, action: Action, title: str = "", text: str = "") -> None:
        super().__init__(session.window, title or tr("Searching for a schedule"), "")
        self._session, self._action, self._facts = session, action, session.facts
        self.bar, self.problem, self.job = QProgressBar(), Notice(), Search(self)
        self.bar.setAccessibleName(tr("Progress"))
        text = text or tr("This takes a second or two. If you cancel, nothing changes.")
        self.lay_out(Label(text, "muted"), self.bar, self.problem)
        self.ok.hide()
        self.ok.setEnabled(False)
        self.finished.connect(self.job.cancel)
        self.job.progressed.connect(lambda done: self.bar.setValue(round(100 * done)))
        self.job.failed.connect(self.problem.say)
        self.job.finished.connect(self._found)
        self.job.start(action.run, self._facts)

    def _found(self, outcome: Outcome) -> None:
        if self._session.facts != self._facts:
            # Or the action would search again in this process.
            self._facts = self._session.facts
            self.job.start(self._action.run, self._facts)
            return
        self.accept()
        self.take(outcome)

    def take(self, outcome: Outcome) -> None:
        self._session.attempt(Foreseen(self._action, self._facts, outcome))
