"""Dialogs. They are shown with `open()`, never `exec()`, so the clock and projector carry on."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication, QBoxLayout, QDialog, QFormLayout, QWidget

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.i18n import Text, tr, trn
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Choice,
    Label,
    LineEdit,
    Notice,
    Part,
    column,
    is_cramped,
    panel,
    room_for,
    row,
    scrolling,
    set_role,
    shortcut,
)
from wrcdesk.gui.widgets.blind_typing import BlindTypingGuard
from wrcdesk.gui.widgets.searches import Foreseen, Foresight

_FOCUS_MILLISECONDS = 150
_OF_A_SHEET = re.compile(r"/.*|([A-Za-z](?![A-Za-z])|[\W\d_])+")
"""No word: the next sheet's number, scores or “/name”, typed on without looking."""


def form_layout() -> QFormLayout:
    form = QFormLayout()
    form.setContentsMargins(0, 0, 0, 0)
    form.setHorizontalSpacing(14)
    form.setVerticalSpacing(8)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form


def _scroll_the_middle(box: QBoxLayout) -> None:
    """A dialog's heading and buttons stay in sight."""
    middle = column()
    inside = panel(middle)
    while box.count() > 2:
        stretch, item = box.stretch(1), box.takeAt(1)
        if item and (widget := item.widget()):
            middle.addWidget(widget, stretch)
        elif item and (layout := item.layout()):
            middle.addLayout(layout, stretch)
    box.insertWidget(1, scrolling(inside), 1)


def _regain_the_keyboard(window: QWidget) -> None:
    """When two dialogs close at once, a window manager may leave the keyboard with neither."""
    if not QApplication.activeWindow():
        (QApplication.activeModalWidget() or window).activateWindow()


class Dialog(QDialog):
    """A title, a body, and buttons. Enter presses `ok`."""

    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._scrolls = False
        self.setWindowTitle(title)
        self.setMinimumWidth(520)
        self.heading = Label(title, "title", wrap=True)
        self.ok = Button(verb, self.submit, role="primary")
        self.ok.setDefault(True)
        self.cancel = Button(tr("Cancel"), self.reject)

    def lay_out(self, *body: Part, extra: tuple[Part, ...] = ()) -> None:
        buttons = row(*extra, STRETCH, self.cancel, self.ok)
        self.setLayout(column(self.heading, *body, 4, buttons, margin=22))

    def submit(self) -> None:
        self.accept()

    def unsaved(self) -> str:
        """What closing would lose, if that is worth a question."""
        return ""

    def after_asking(self, run: Callable[[], object]) -> None:
        ask_if_unsaved(self, self.unsaved(), run, tr("Go back"))

    def reject(self) -> None:
        self.after_asking(lambda: self.done(self.DialogCode.Rejected))

    def done(self, result: int) -> None:
        below = self.parentWidget()
        if isinstance(below, Dialog) and (holder := below.parentWidget()):
            window = holder.window()
            QTimer.singleShot(_FOCUS_MILLISECONDS, window, partial(_regain_the_keyboard, window))
        super().done(result)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        # Qt does not grow a window for text that wraps.
        if event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest) and (box := self.layout()):
            needed = box.minimumHeightForWidth(self.width())
            if needed > self.height():
                self.resize(self.width(), min(needed, room_for(self).height()))
            self._stay_on_the_screen()
        return handled

    def setVisible(self, visible: bool) -> None:
        if visible:
            self._stay_on_the_screen()
        super().setVisible(visible)

    def _stay_on_the_screen(self) -> None:
        if not (is_cramped(self) and isinstance(box := self.layout(), QBoxLayout)):
            return
        room, needed = room_for(self), box.totalMinimumSize()
        if not self._scrolls and needed.expandedTo(room) != room:
            self._scrolls, focus = True, self.focusWidget()
            _scroll_the_middle(box)
            box.activate()
            self.resize(self.size().expandedTo(needed))
            if focus:
                focus.setFocus()
        if self.size().expandedTo(room) != room:
            self.resize(self.size().boundedTo(room))


def ask_if_unsaved(
    parent: QWidget, unsaved: str, run: Callable[[], object], stay: str
) -> Dialog | None:
    """Runs at once if there is nothing to lose."""
    if unsaved:
        return ask(parent, tr("Not saved yet"), unsaved, tr("Discard"), run, stay)
    run()
    return None


def ask(
    parent: QWidget, title: str, text: str, verb: str, run: Callable[[], object], cancel: str = ""
) -> Dialog:
    """Ask before something that undo cannot bring back. Enter chooses the safe answer."""
    dialog = Dialog(parent, title, verb)
    dialog.cancel.set_title(cancel or tr("Cancel"))
    set_role(dialog.ok, "")
    set_role(dialog.cancel, "primary")
    dialog.lay_out(Label(text, wrap=True))
    dialog.accepted.connect(run)
    dialog.open()
    dialog.cancel.setFocus()
    BlindTypingGuard(dialog.cancel)
    return dialog


def ask_for_f2(
    parent: QWidget, title: str, text: str, verb: str, run: Callable[[], object]
) -> None:
    """Only F2 agrees, so that somebody who types on without looking changes nothing."""
    dialog = ask(parent, title, text, verb, run, tr("Go back"))
    shortcut(dialog, "F2", dialog.accept)
    QApplication.beep()


def choose(
    parent: QWidget, title: str, ways: Sequence[tuple[Text, Text, Callable[[], object]]]
) -> None:
    """Each way is a title, a detail and what it does. A lone one is taken without asking."""
    if len(ways) == 1:
        ways[0][2]()
        return
    dialog, buttons = Dialog(parent, title, ""), [Choice(*way[:2]) for way in ways]
    for button, (*_, run) in zip(buttons, ways):
        button.clicked.connect(dialog.accept)
        button.clicked.connect(lambda _=False, run=run: run())
    dialog.lay_out(*buttons)
    dialog.ok.hide()
    dialog.open()
    buttons[0].setFocus()


def inform(parent: QWidget, title: str, text: str) -> Dialog:
    dialog = Dialog(parent, title, tr("OK"))
    dialog.lay_out(Label(text, wrap=True))
    dialog.cancel.hide()
    dialog.open()
    return dialog


class Querier:
    """Asks before storing what can hardly be meant, and about each thing only once."""

    def __init__(self, parent: QWidget, mend: Callable[[Refusal], object]) -> None:
        self._parent, self._mend = parent, mend
        self._agreed: set[Query] = set()

    def clears(self, queries: Sequence[Query], then: Callable[[], object]) -> bool:
        """Whether there is nothing to ask. Otherwise `then` is called if the organizer means it."""
        if not (doubts := [query for query in queries if query not in self._agreed]):
            return True

        def agree() -> None:
            self._agreed.update(doubts)
            then()

        title, text = tr("Is this meant?"), _queried(doubts)
        dialog = ask(self._parent, title, text, tr("It is meant"), agree, tr("Go back"))
        dialog.rejected.connect(lambda: self._mend(Refusal(doubts[0].text, doubts[0].field)))
        return False


def attempt_asking(session: Session, action: Action, then: Callable[[], object]) -> None:
    """Like `Session.attempt`, but it asks first about what can hardly be meant. For an action
    that does not search."""

    def go_on() -> None:
        try:
            notes = session.apply(action).notes
        except Refusal as refusal:
            session.tell(str(refusal), "error")
            return
        if notes:
            session.tell("\n".join(notes), "warning")
        then()

    queries: Sequence[Query] = ()
    with suppress(Refusal):
        queries = action.run(session.facts).queries
    if Querier(session.window, lambda _: None).clears(queries, go_on):
        go_on()


def _queried(queries: Sequence[Query], most: int = 4) -> str:
    lines = [query.text for query in queries[:most]]
    if rest := queries[most:]:
        lines.append(trn("There is {n} more doubt.", "There are {n} more doubts.", len(rest)))
    return "\n".join(lines)


def foretold(outcome: Outcome) -> str:
    """Worded so that nobody takes it for done already."""
    what = tr("Will be recorded: {what}", what=outcome.sentence)
    return "\n".join(filter(None, [what, *outcome.notes, _queried(outcome.queries)]))


class ActionDialog(Dialog):
    """Builds an action, shows its consequences first, and stays open if it is refused.

    A subclass implements `action`, connects its inputs to `preview`, and lays out `consequences`
    and `problem` with them. `fields` lets a refusal put the cursor in the field that it names.
    """

    may_harm = False
    """Its consequences are a warning even where the outcome has nothing to add to its sentence."""

    def __init__(self, session: Session, title: str, verb: str) -> None:
        super().__init__(session.window, title, verb)
        self.session = session
        self.consequences, self.problem = Notice(), Notice()
        self.fields: dict[str, QWidget] = {}
        self.outcome: Outcome | None = None
        """Set once the action is saved."""
        self._querier = Querier(self, self._go_back)
        self._foresight = Foresight(self)
        self._foresight.failed.connect(self.problem.say)
        self.finished.connect(self._foresight.cancel)

    def action(self) -> Action:
        raise NotImplementedError

    def foresee(self, action: Action, then: Callable[[], object]) -> Foreseen | None:
        """None while a search runs in another process; `then` is called when it has ended."""
        self.problem.say("")
        if not (foreseen := self._foresight.of(action, self.session.facts, then)):
            self.problem.say(self.problem.text() or tr("Searching for a schedule…"), "info")
        return foreseen

    def preview(self) -> None:
        self.problem.say("")
        self.consequences.say("")
        with suppress(Refusal):
            if foreseen := self.foresee(self.action(), self.preview):
                self.foretell(foreseen.outcome)

    def foretell(self, outcome: Outcome) -> None:
        if outcome.facts != self.session.facts:
            warns = self.may_harm or outcome.drastic or outcome.notes or outcome.queries
            self.consequences.say(foretold(outcome), "warning" if warns else "plain")

    def submit(self) -> None:
        try:
            foreseen = self.foresee(self.action(), self.submit)
            if foreseen and self._querier.clears(foreseen.outcome.queries, self.submit):
                self.outcome = self.session.apply(foreseen)
                self.accept()
        except Refusal as refusal:
            self.refused(refusal)

    def _go_back(self, doubt: Refusal) -> None:
        self.refused(doubt)
        if self.consequences.isVisible():
            self.problem.say("")

    def refused(self, refusal: Refusal) -> None:
        self.problem.say(str(refusal))
        if refusal.field in self.fields:
            self.fields[refusal.field].setFocus()


class PreviewDialog(ActionDialog):
    """One ready action, to be looked at and confirmed."""

    def __init__(self, session: Session, title: str, verb: str, action: Action) -> None:
        super().__init__(session, title, verb)
        self._action = action
        self.lay_out(self.consequences, self.problem)
        self.preview()
        self.ok.setFocus()

    def action(self) -> Action:
        return self._action


class ReasonedDialog(ActionDialog):
    """For an action that goes on record with a reason. A subclass lays out `reason`."""

    needs_reason = may_harm = True

    def __init__(self, session: Session, title: str, verb: str) -> None:
        super().__init__(session, title, verb)
        hint = tr("Reason, for the record") if self.needs_reason else tr("Reason (optional)")
        self.reason = self.fields["reason"] = LineEdit(tr("Reason"), hint)

    @property
    def why(self) -> str:
        """A stand-in lets the consequences show before any reason is typed."""
        return self.reason.text().strip() or ("?" if self.needs_reason else "")

    def require_reason(self) -> None:
        if not self.needs_reason:
            return
        if not (typed := self.reason.text().strip()):
            raise Refusal(tr("Type a reason: it goes into the history."), "reason")
        if _OF_A_SHEET.fullmatch(typed):
            QApplication.beep()
            raise Refusal(tr("Type the reason in words."), "reason")

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        if refusal.field == "reason":
            self.reason.selectAll()

    def submit(self) -> None:
        try:
            self.require_reason()
        except Refusal as refusal:
            self.refused(refusal)
        else:
            super().submit()


class ReasonDialog(ReasonedDialog):
    """One action, for which there is only the reason to give."""

    def __init__(
        self, session: Session, title: str, text: str, verb: str, make: Callable[[str], Action]
    ) -> None:
        super().__init__(session, title, verb)
        self._make = make
        explanation = Label(text, wrap=True)
        self.lay_out(explanation, self.consequences, self.reason, self.problem)
        explanation.setVisible(bool(text))
        self.preview()
        self.reason.setFocus()

    def action(self) -> Action:
        return self._make(self.why)
