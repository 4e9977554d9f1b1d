"""A line for entering players by name, one after another, with no dialog."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import tidy
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, Label, LineEdit, Notice, column, row
from wrcdesk.gui.widgets.entry_list import complete_names
from wrcdesk.gui.widgets.page import View

_LONGEST_PASTE = 1 << 20


class NameEntry(View):
    """A subclass makes the action."""

    added = Signal()

    def __init__(self, session: Session, hint: str, *before: QWidget) -> None:
        super().__init__(session)
        self.name = LineEdit(tr("New player"), hint)
        self.name.setMaxLength(_LONGEST_PASTE)
        self._problem = Notice()
        self._noted: Facts | None = None
        """The facts of which the last entry's notes are true."""
        self._picked: dict[str, Mapping[str, str]] = {}
        """The details of the name in the line, if it was picked from those known."""
        add = Button(tr("Enter this name"), self._add, "plus")
        self.setLayout(
            column(
                row(Label(tr("New player")), *before, (self.name, 1), add),
                self._problem,
                spacing=6,
            )
        )
        self.setFocusProxy(self.name)
        self.name.returnPressed.connect(self._add)
        self.name.textEdited.connect(self._edited)
        complete_names(self.name, session, self._add_known)

    def action(self, text: str, picked: Mapping[str, Mapping[str, str]]) -> Action:
        raise NotImplementedError

    def refresh(self) -> None:
        if self._noted and self._noted is not self.facts:
            self._noted = None
            self._problem.say("")

    def unsaved(self) -> str:
        name = tidy(self.name.text())
        return tr("“{name}” is typed, but not entered.", name=name) if name else ""

    def discard(self) -> None:
        self.name.clear()
        self._problem.say("")

    def _add_known(self, details: Mapping[str, str]) -> None:
        self._picked = {details["name"]: details}
        self._add()

    def _edited(self, text: str) -> None:
        self._picked = {}
        self._problem.say("")
        if len(text.splitlines()) > 1:
            self._add()

    def _add(self) -> None:
        text = self.name.text()
        self.name.setFocus()
        if not tidy(text):
            return
        try:
            outcome = self.session.apply(self.action(text, self._picked))
        except Refusal as refusal:
            self._problem.say(str(refusal))
            # The next name replaces it, and is not glued to it.
            self.name.selectAll()
            return
        # Unlike `clear`, this leaves nothing to undo here, so Ctrl+Z takes the player back.
        self.name.setText("")
        self._problem.say("\n".join(outcome.notes), "warning")
        self._noted = self.facts
        self.added.emit()
