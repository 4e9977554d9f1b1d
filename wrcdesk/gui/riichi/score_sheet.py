"""One table's four scores as they are typed, with place, points and totals shown at once."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from wrcdesk.content.table import shown
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import figure, in_english, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import dotted
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.rounds import finishes_at, placed_last
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.games.riichi.rules.scoring.hanchan import (
    Finish,
    finishes,
    needs_winds,
    shortfall,
)
from wrcdesk.games.riichi.rules.scoring.points import TABLE_UNIT, Points, signed
from wrcdesk.games.riichi.rules.scoring.totals import penalties_at
from wrcdesk.games.riichi.rules.scoring.typed_sheet import (
    half_width,
    read_sheet,
    sheet_amount,
    typed_figure,
    typed_sticks,
    typed_winds,
)
from wrcdesk.games.riichi.rules.seating.wind_names import wind_initial
from wrcdesk.games.riichi.views.running_totals import SoFar, totals_before
from wrcdesk.gui.widgets.basics import (
    RIGHT,
    STRETCH,
    Label,
    LineEdit,
    OneLine,
    column,
    row,
    set_tip,
    shortcut,
)
from wrcdesk.gui.widgets.pictures import flag

LAST_CHAIR, STICKS, WINDS = 3, 4, 5
"""Positions among the fields."""


class EntryField(LineEdit):
    """An input method would hold digits back, and take the first Enter for itself."""

    reached = Signal()

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder, "entry")
        self.setInputMethodHints(Qt.InputMethodHint.ImhLatinOnly)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)

    def typed(self) -> str:
        return half_width(self.text())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.reached.emit()


class ScoreSheet(QWidget):
    entered = Signal(int)
    """Enter was pressed in this field."""
    edited = Signal(int)

    def __init__(self, facts: Facts, blind: bool = False) -> None:
        """A `blind` sheet shows nothing of what is stored, and asks for no winds."""
        super().__init__()
        self._facts, self._blind = facts, blind
        self.seating: Seating | None = None
        self._loaded = [""] * 6
        self._shows_gap = self._shows_working = False
        self._cursor, self._is_mid_figure = 0, False
        self._before: Sequence[SoFar] = ()
        self._taken: Sequence[Points] = ()
        self.fields = [EntryField(tr("Score {n}", n=n)) for n in range(1, 5)]
        self.fields += [EntryField(tr("Riichi sticks left"), "0"), EntryField(tr("Winds"))]
        self._flags = [Label() for _ in range(4)]
        self.names = [OneLine(role="large") for _ in range(4)]
        self.remarks = [OneLine(role="muted") for _ in range(4)]
        self.figures = [[Label(role="large") for _ in range(3)] for _ in range(4)]
        self.totals = [Label(role="heading") for _ in range(4)]
        self.balance, self._typed_as = OneLine(role="heading"), Label(role="muted")
        self._total_title = Label(tr("Total"), "muted")
        self._winds_title = Label(tr("Winds"), "muted")
        self._lay_out()
        for at, field in enumerate(self.fields):
            field.reached.connect(partial(self._reached, at))
            field.returnPressed.connect(partial(self.entered.emit, at))
            field.textEdited.connect(partial(self._edited, at))
            shortcut(field, "Up", partial(self.focus, max(at - 1, 0)))
            shortcut(field, "Down", partial(self.focus, min(at + 1, WINDS)))
        self.load(facts, None)

    def _lay_out(self) -> None:
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(6)
        grid.setColumnStretch(1, 1)
        titles = [Label(title, "muted") for title in (tr("Score"), tr("Place"), tr("Points"))]
        for at, title in enumerate((self._typed_as, *titles, self._total_title)):
            grid.addWidget(title, 0, 2 + at, RIGHT)
        for chair in range(4):
            self._flags[chair].setFixedSize(24, 18)
            self._flags[chair].setScaledContents(True)
            grid.addWidget(self._flags[chair], chair + 1, 0)
            grid.addLayout(column(self.names[chair], self.remarks[chair], spacing=0), chair + 1, 1)
            labels = (*self.figures[chair], self.totals[chair])
            for at, (label, width) in enumerate(zip(labels, (68, 38, 56, 58))):
                label.setAlignment(RIGHT)
                label.setFixedSize(width, 26)
                grid.addWidget(label, chair + 1, 3 + at)
        grid.addWidget(OneLine(tr("Riichi sticks left"), "muted"), STICKS + 1, 1)
        self.balance.setAlignment(RIGHT)
        # The winds stand in for the balance, since a small screen has no room for another row.
        beside = row((self.balance, 100), STRETCH, self._winds_title, self.fields[WINDS], spacing=6)
        grid.addLayout(beside, STICKS + 1, 3, 1, 4)
        for at, field in enumerate(self.fields):
            field.setAlignment(RIGHT)
            field.setFixedWidth(100)
            if at != WINDS:
                grid.addWidget(field, at + 1, 2)

    def texts(self) -> list[str]:
        """The four scores, the sticks and the winds."""
        return [field.typed() for field in self.fields]

    def is_dirty(self) -> bool:
        return self.seating is not None and self.texts() != list(map(half_width, self._loaded))

    def _reached(self, at: int) -> None:
        self._cursor, self._is_mid_figure = at, False

    def resume(self) -> None:
        """Where the cursor last was. A figure that was being typed there goes on."""
        is_mid_figure = self._is_mid_figure
        self.focus(self._cursor)
        if is_mid_figure:
            self.fields[self._cursor].end(False)
            self._is_mid_figure = True

    def focus(self, at: int) -> None:
        if not self.fields[at].isHidden():
            self.fields[at].setFocus()
            self.fields[at].selectAll()

    def load(self, facts: Facts, seating: Seating | None) -> None:
        """Show a table with its stored result, if any; or with None, no table."""
        self._loaded = self._stored(facts, seating)
        self._shows_gap = bool(self._loaded[0])
        self.seating = seating
        self.fill(self._loaded)
        for field in self.fields:
            field.setEnabled(seating is not None)
        self.follow(facts, seating)

    def fill(self, texts: Sequence[str]) -> None:
        for field, text in zip(self.fields, texts):
            if field.text() != text:
                field.setText(text)

    def fill_as_if(self, result: Result, winds: str) -> None:
        """With what would be typed for this result."""
        assert self.seating
        seating = self.seating._replace(winds=winds or self.seating.winds)
        self.fill([*self._stored(self._facts.put(result, seating), seating)[:WINDS], winds])
        self._show_figures()

    def _stored(self, facts: Facts, seating: Seating | None) -> list[str]:
        if not seating or self._blind or not (result := facts[Result].get(seating.key)):
            return [""] * 6
        if settings(facts).sheets_carry_points:
            texts = [in_english(signed(finish.points)) for finish in finishes_at(facts, seating)]
        else:
            texts = [figure(f"{s:,}") if abs(s) >= 1000 else str(s // 100) for s in result.scores]
        return [*texts, str(result.sticks or ""), seating.winds]

    def follow(self, facts: Facts, seating: Seating | None) -> None:
        """Take in new facts. Each score that is typed stays with its player."""
        if self.seating and seating and self.seating.players != seating.players:
            typed = dict(zip(self.seating.players, self.texts()))
            scores = [typed.get(player, "") for player in seating.players]
            self.fill([*scores, self.texts()[STICKS], ""])
        self._facts, self.seating, self._shows_working = facts, seating, False
        in_points = settings(facts).sheets_carry_points
        self._typed_as.setText(tr("After uma") if in_points else tr("Table score"))
        self._before = totals_before(facts, seating) if seating else ()
        self._taken = penalties_at(facts, seating) if seating else ()
        for label in (self._total_title, *self.totals):
            label.setVisible(bool(self._before))
        for chair in range(4):
            self._show_player(chair)
        self._show_figures()

    def _show_player(self, chair: int) -> None:
        name = names(self._facts)[self.seating.players[chair]] if self.seating else None
        remark = self._remark(chair) if name else ""
        self.remarks[chair].setText(remark)
        self.remarks[chair].setVisible(bool(remark))
        set_tip(self.remarks[chair], remark)
        self.fields[chair].setAccessibleDescription(dotted(name.text, remark) if name else "")
        if picture := flag(name.country, 48) if name else None:
            self._flags[chair].setPixmap(picture)
        else:
            self._flags[chair].clear()

    def _remark(self, chair: int) -> str:
        total, is_start = self._before[chair] if self._before else (None, False)
        so_far = tr("Starts on {points}") if is_start else tr("So far {points}")
        return dotted(
            total is not None and so_far.format(points=signed(total)),
            self._taken[chair] and tr("Penalty {points}", points=signed(-self._taken[chair])),
        )

    def value(self, at: int) -> int:
        """A score in table units, or the count of sticks. Refuses what cannot be read."""
        text = self.fields[at].typed()
        if at == STICKS:
            return typed_sticks(text)
        return typed_figure(text, settings(self._facts).sheets_carry_points)

    def as_seated(self) -> Seating:
        """With the winds that are typed, if they are whole."""
        assert self.seating
        if winds := self.fields[WINDS].typed():
            with suppress(Refusal):
                return self.seating._replace(winds=typed_winds(winds))
        return self.seating

    def result(self) -> Result:
        """What the sheet says, whether or not it adds up."""
        return read_sheet(self._facts, self.as_seated(), self.texts()[:4], self.value(STICKS))

    def action(self, reason: str = "") -> EnterResults:
        seating, result, winds = self.as_seated(), self.result(), self.fields[WINDS]
        is_given = winds.typed() and not winds.isHidden()
        given = {seating.key: typed_winds(winds.typed())} if is_given else {}
        return EnterResults([result], reason, given, {seating.key: seating.players})

    def show_gap(self) -> None:
        """Not before the fourth score has been entered, or it would be copied."""
        self._shows_gap = True
        self._show_figures()

    def show_working(self) -> None:
        """Under each name, how the table score and the points after uma follow from each other."""
        result = self.result()
        ends = self._finishes(self.as_seated(), result)
        for remark, score, end in zip(self.remarks, result.scores, ends):
            text = tr(
                "{score}: {before}, uma {uma} = {after}",
                score=shown(score, "score"),
                before=signed(end.points - end.bonus),
                uma=signed(end.bonus),
                after=signed(end.points),
            )
            remark.setText(text)
            set_tip(remark, text)
            remark.show()
        self._shows_working = True

    def _edited(self, at: int, _: str) -> None:
        self._is_mid_figure = True
        if self._shows_working:
            self.follow(self._facts, self.seating)
        self._show_figures()
        self.edited.emit(at)

    def _show_figures(self) -> None:
        rules, rows = settings(self._facts), [["", "", "", ""] for _ in range(4)]
        seating, balance, is_tied = self.as_seated() if self.seating else None, "", False
        for chair in range(4 if seating else 0):
            with suppress(Refusal):
                if rules.sheets_carry_points:
                    rows[chair][2] = signed(self.value(chair) * TABLE_UNIT)
                else:
                    rows[chair][0] = shown(self.value(chair), "score")
        if seating and all(map(any, rows)):
            with suppress(Refusal):
                result, last = self.result(), placed_last(self._facts, seating)
                is_tied = needs_winds(result.scores, rules.scoring, last)
                balance = self._balance(shortfall(result.scores, result.sticks, rules.scoring))
                if seating.winds or not is_tied:
                    rows = self._scored(seating, result)
        for chair, texts in enumerate(rows):
            for label, text in zip((*self.figures[chair], self.totals[chair]), texts):
                label.setText(text)
            name = names(self._facts)[seating.players[chair]].with_latin if seating else ""
            wind = wind_initial(seating.winds[chair : chair + 1]) if seating else ""
            self.names[chair].setText(f"{wind}  {name}" if wind else name)
        self.balance.setText(balance)
        are_assigned = rules.winds_assigned and self.seating and self.seating.winds
        asks = (is_tied and not (self._blind or are_assigned)) or self.fields[WINDS].hasFocus()
        for widget in (self._winds_title, self.fields[WINDS]):
            widget.setVisible(bool(seating and asks))
        self.balance.setHidden(bool(seating and asks))

    def _finishes(self, seating: Seating, result: Result) -> Sequence[Finish]:
        scoring, last = settings(self._facts).scoring, placed_last(self._facts, seating)
        return finishes(result.scores, result.sticks, scoring, last, seating.winds)

    def _scored(self, seating: Seating, result: Result) -> list[list[str]]:
        ends, rows = self._finishes(seating, result), []
        for chair, (score, end) in enumerate(zip(result.scores, ends)):
            before = self._before[chair].total if self._before else None
            total = "" if before is None else signed(before + end.points - self._taken[chair])
            rows.append([shown(score, "score"), str(end.place), signed(end.points), total])
        return rows

    def _balance(self, gap: int) -> str:
        if not gap:
            return tr("Adds up ✓")
        text = tr("{amount} missing") if gap > 0 else tr("{amount} too much")
        return text.format(amount=sheet_amount(self._facts, abs(gap))) if self._shows_gap else ""
