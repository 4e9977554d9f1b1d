"""Typing score sheets one after another, for a typist who looks at the paper.

After anything doubtful the entry stops: the keys of the following sheets go to a banner that
ignores them, until Esc, F2 or a click shows that somebody has looked.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import in_english, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.plan.rounds import (
    hanchan_label,
    hanchan_title,
    is_a_date,
    round_of,
    table_label,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.games.riichi.rules.scoring.hanchan import MOST_STICKS, STICK, shortfall
from wrcdesk.games.riichi.rules.scoring.sheet_codes import Named, named_sheets
from wrcdesk.games.riichi.rules.scoring.typed_sheet import (
    half_width,
    sticks_are_in_points,
    wrong_sum,
)
from wrcdesk.games.riichi.rules.seating.table_changes import may_be_reseated
from wrcdesk.gui.phones.reports import scanned_sheet
from wrcdesk.gui.printing.targets import rounds_printed
from wrcdesk.gui.riichi.score_sheet import LAST_CHAIR, STICKS, EntryField, ScoreSheet
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    CENTRE,
    STRETCH,
    Button,
    Label,
    Notice,
    OneLine,
    air,
    column,
    row,
    set_role,
    shortcut,
)
from wrcdesk.gui.widgets.dialogs import ask_if_unsaved

STICKS_KEY = "+"


class Stop(NamedTuple):
    why: str
    field: int | None = 0
    """Where the mending begins; None for the table."""
    verb: str = ""
    """What F2 does, if anything."""
    confirm: Callable[[], object] | None = None
    takes_sticks: bool = False
    """Only as the very next key: any later + is another sheet's."""
    elsewhere: QLineEdit | None = None
    """Where the mending begins, if that is not on the sheet."""


class _Taken(NamedTuple):
    """The last sheet, until the next is begun."""

    seating: Seating
    texts: Sequence[str]
    take_back: Callable[[], bool]


class _Banner(Notice):
    typed = Signal(str)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter or event.text():
            self.typed.emit("\n" if is_enter else half_width(event.text()))

    def focusNextPrevChild(self, next: bool) -> bool:
        return False


class _TableField(EntryField):
    def focusNextPrevChild(self, next: bool) -> bool:
        # Some scanners end a code with Tab.
        if next and self.text() and self.isModified():
            self.returnPressed.emit()
            return True
        return super().focusNextPrevChild(next)


class SheetEntry(QFrame):
    """A subclass says which hanchan are done, and what becomes of a sheet that has been read."""

    opened = Signal()
    """Another sheet is open, or none."""
    kept = Signal()
    """The organizer has chosen to go on with the open sheet."""

    def __init__(
        self, session: Session, *tools: Button, blind: bool = False, word: str = ""
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.session, self.code = session, ""
        self.stopped: Stop | None = None
        self._taken: _Taken | None = None
        self._cause = ""
        self._numbered: set[str] = set()
        """Rounds of which a sheet's number has been typed, so they were printed somewhere."""
        self.table = _TableField(word := word or tr("Table"))
        self.table.setFixedWidth(124)
        self.table.setAlignment(CENTRE)
        self._title, self.message = OneLine(role="muted"), _Banner()
        self.message.setMinimumHeight(54)
        self.sheet = ScoreSheet(session.facts, blind)
        self._confirm = Button("", self._confirmed)
        self._escape = Button(tr("Clear (Esc)"), self._escaped)
        self._confirm.hide()
        for button in (*tools, self._confirm, self._escape):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        head = row(Label(word, "heading"), self.table, 4, (self._title, 1))
        foot = row(*tools, STRETCH, self._confirm, self._escape)
        parts = (head, self.sheet, self.message, STRETCH, foot)
        self._parts = column(*parts, spacing=air(self, 10, 6), margin=air(self, 16, 12))
        self.setLayout(self._parts)
        self.setFocusProxy(self.table)
        self.table.returnPressed.connect(self._table_typed)
        self.table.textEdited.connect(self._table_edited)
        self.sheet.entered.connect(self._entered)
        self.sheet.edited.connect(self._forget_the_cause)
        self.message.typed.connect(self._ignored)
        for field in (self.table, *self.sheet.fields):
            field.reached.connect(self.go_on)
        shortcut(self, "Esc", self._escaped)
        shortcut(self, "F2", self._confirmed)

    @property
    def facts(self) -> Facts:
        return self.session.facts

    def put_beside_the_sheet(self, widget: QWidget) -> None:
        self._parts.insertWidget(self._parts.indexOf(self.sheet), widget)

    def is_done(self, seating: Seating) -> bool:
        raise NotImplementedError

    def take(self, result: Result) -> None:
        """Ends in `finish` or `stop`, or raises a Refusal."""
        raise NotImplementedError

    def choose(self, named: Sequence[Seating]) -> Seating:
        """Of a table's hanchan, the first that is not done; failing that its first."""
        return min(named, key=self.is_done)

    def greet(self, seating: Seating | None) -> None:
        if seating and seating.round != self.code:
            where = hanchan_title(self.facts, seating.key)
            self.message.say(tr("This sheet is of another round: {where}.", where=where), "warning")
        elif settings(self.facts).sheets_carry_points:
            text = tr("Type the sheet's number, then four points (+28.2), with Enter after each.")
            self.message.say(text, "info")
        else:
            text = tr("Type the sheet's number, then four scores (432), with Enter after each.")
            self.message.say(text, "info")

    def set_round(self, code: str) -> None:
        """The round that plain table numbers mean. An open sheet, or a stop, stays."""
        self.code = code
        if not (self.sheet.seating or self.stopped):
            self._title.setText(self._naming_hint())
            self.greet(None)

    def showEvent(self, event: QShowEvent) -> None:
        """The sheets may have been printed meanwhile."""
        super().showEvent(event)
        if not self.sheet.seating:
            self._title.setText(self._naming_hint())

    def follow(self) -> None:
        """Take in new facts."""
        if not (was := self.sheet.seating):
            return
        now = self.facts[Seating].get(was.key)
        if now and self.sheet.is_dirty():
            self.sheet.follow(self.facts, now)
        else:
            if not now:
                self._show(None)
            self.sheet.load(self.facts, now)
        if not now or now.players != was.players:
            why = tr("This table's seating has just changed. Check the names.")
            self.stop(Stop(why, 0 if now else None))

    def unsaved(self) -> str:
        if not (self.sheet.seating and self.sheet.is_dirty()):
            return ""
        where = hanchan_title(self.facts, self.sheet.seating.key)
        return tr("The scores typed for {where} are not saved.", where=where)

    def after_asking(self, run: Callable[[], object]) -> None:
        if question := ask_if_unsaved(self, self.unsaved(), run, tr("Keep typing")):
            question.rejected.connect(self.kept)
            question.rejected.connect(self._keep_typing)

    def _keep_typing(self) -> None:
        """The click that brought up the question may have taken the cursor away."""
        if self.stopped:
            self.message.setFocus()
        elif not self.isAncestorOf(self.window().focusWidget()):
            self.sheet.resume()

    def clear(self) -> None:
        self._open(None)

    def open(self, seating: Seating) -> None:
        if seating == self.sheet.seating and self.sheet.is_dirty():
            self.sheet.focus(0)
        else:
            self.after_asking(partial(self._open, seating))

    def _open(self, seating: Seating | None) -> None:
        self._show(seating)
        self.greet(seating)

    def _show(self, seating: Seating | None) -> None:
        self._taken = None
        self.go_on()
        self.table.setText(hanchan_label(self.facts, seating.key) if seating else "")
        title = hanchan_title(self.facts, seating.key) if seating else self._naming_hint()
        self._title.setText(title)
        if self.isVisible():
            self.table.setFocus()
        self.sheet.load(self.facts, seating)
        if seating:
            self.sheet.focus(0)
        self.opened.emit()

    def _naming_hint(self) -> str:
        if not self.code or (planned := round_of(self.facts, self.code)).hanchan == 1:
            return ""
        if self._sheets_are_printed():
            return ""
        label = "F" if planned.is_final_table else table_label(self.facts, self.code, 1)
        return tr("{table} opens its next hanchan, {table}/2 its second.", table=label)

    def finish(
        self, text: str, tone: str = "good", take_back: Callable[[], bool] | None = None
    ) -> None:
        """On to the next sheet. `take_back` is called if sticks turn out to follow this one."""
        seating, texts = self.sheet.seating, self.sheet.texts()
        self._show(None)
        self.message.say(text, tone)
        if seating and take_back and not texts[STICKS]:
            self._taken = _Taken(seating, texts, take_back)

    def stop(self, stop: Stop) -> None:
        self.stopped = stop
        set_role(self, "stopped")
        text = tr("Stopped. {why}")
        if stop.takes_sticks:
            text = tr("Stopped. {why} Or, if riichi sticks were left, type + and how many.")
        self.message.say(text.format(why=stop.why))
        self.message.setFocus()
        self._escape.set_title(tr("Mend (Esc)"))
        self._confirm.set_title(tr("{verb} (F2)", verb=stop.verb))
        self._confirm.setVisible(bool(stop.confirm))
        QApplication.beep()

    def sum_stop(self, result: Result) -> Stop | None:
        if not (why := wrong_sum(self.facts, result)):
            return None
        short = shortfall(result.scores, result.sticks, settings(self.facts).scoring)
        may_be_sticks = short in range(0, MOST_STICKS * STICK + 1, STICK) and not result.sticks
        return Stop(why, takes_sticks=may_be_sticks and not sticks_are_in_points(self.facts))

    def _ignored(self, key: str) -> None:
        if not (stop := self.stopped):
            return
        if stop.takes_sticks and key == STICKS_KEY:
            self.sheet.focus(STICKS)
            self.message.say(tr("Type how many riichi sticks were left, then Enter."), "info")
            return
        self.stopped = stop._replace(takes_sticks=False)
        text = tr("Stopped. {why} What you have typed since was ignored: press Esc.", why=stop.why)
        self.message.say(text)
        if key == "\n":
            QApplication.beep()

    def go_on(self) -> None:
        """The cause stays in sight until a figure changes."""
        if stop := self.stopped:
            self.stopped = None
            set_role(self, "card")
            self._cause = stop.why
            self.message.say(stop.why, "warning")
            self._escape.set_title(tr("Clear (Esc)"))
            self._confirm.hide()

    def _forget_the_cause(self) -> None:
        if self._cause and self.message.text() == self._cause:
            self.message.say("")

    def _escaped(self) -> None:
        if not (stop := self.stopped):
            self.after_asking(self.clear)
        elif stop.field is None:
            field = stop.elsewhere or self.table
            field.setFocus()
            field.selectAll()
        else:
            self.sheet.focus(stop.field)

    def _confirmed(self) -> None:
        if self.stopped and self.stopped.confirm:
            self._guarded(self.stopped.confirm)

    def _guarded(self, run: Callable[[], object], field: int | None = 0) -> bool:
        try:
            run()
        except Refusal as refusal:
            self.refused(refusal, field if self.sheet.seating else None)
            return False
        return True

    def refused(self, refusal: Refusal, field: int | None) -> None:
        self.stop(Stop(str(refusal), field))

    def _table_edited(self) -> None:
        taken, self._taken = self._taken, None
        if not (taken and self.table.typed() == STICKS_KEY):
            return
        if sticks_are_in_points(self.facts):
            self.stop(Stop(tr("That sheet is done. Its sticks are in the winner's points."), None))
            return
        # A slip of a thousand can make a sheet add up just before its sticks are typed.
        why = tr("This sheet added up without its sticks, and was saved so. Correct it.")
        is_taken_back = taken.take_back()
        self._show(self.reopened(taken.seating))
        if is_taken_back:
            why = tr("This sheet adds up without its sticks, so it is not saved. Check the scores.")
            self.sheet.fill(taken.texts)
            self.sheet.show_gap()
        self.stop(Stop(why))

    def reopened(self, seating: Seating) -> Seating | None:
        return self.facts[Seating].get(seating.key)

    def _table_typed(self) -> None:
        if typed := self.table.typed():
            self._guarded(partial(self._open_named, typed), None)

    def _sheets_are_printed(self) -> bool:
        """For the whole round. On a night, only some games may have a sheet."""
        printed = self._numbered | rounds_printed(self.session.desk, "score-sheets")
        return self.code in printed and not is_a_date(self.code)

    def named(self, typed: str) -> Named:
        scanned = scanned_sheet(self.session, typed)
        return Named([scanned], "code") if scanned else named_sheets(self.facts, self.code, typed)

    def _open_named(self, typed: str) -> None:
        named = self.named(typed)
        seating = self.choose(named.sheets)
        if named.by == "number":
            self._numbered.add(self.code)
        if named.by == "table" and self._sheets_are_printed():
            why = tr(
                "{typed} is not all of the sheet's number. Type its zeros and its check digit too.",
                typed=typed,
            )
            self.stop(Stop(why, None, tr("I have no sheet"), partial(self.open, seating)))
        elif named.by == "number" and self._was_printed_for_others(seating):
            why = tr(
                "{where} was reseated after its sheet was printed. Give each score to its name.",
                where=hanchan_title(self.facts, seating.key),
            )
            self.stop(Stop(why, None, tr("Open it"), partial(self.open, seating)))
        else:
            self.open(seating)

    def _was_printed_for_others(self, seating: Seating) -> bool:
        """A code tells who sat there, but a number cannot."""
        if not may_be_reseated(self.facts, seating):
            return False
        from wrcdesk.gui.printing.parts import is_stale

        label = in_english(table_label(self.facts, seating.round, seating.table_no))
        return is_stale(self.session.desk, "score-sheets", seating.round, label)

    def _entered(self, at: int) -> None:
        due = range(STICKS + 1) if at >= LAST_CHAIR else [at]
        if not all(self._guarded(partial(self.sheet.value, each), each) for each in due):
            return
        if at < LAST_CHAIR:
            self.sheet.focus(at + 1)
        else:
            self.read_and_take(at if at > STICKS else 0)

    def read_and_take(self, field_to_mend: int = 0) -> None:
        self.sheet.show_gap()
        self._guarded(lambda: self.take(self.sheet.result()), field_to_mend)
