"""One table's four scores as they are typed, with place, points and the sum shown at once."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import whole_number
from wrcdesk.formats.wrc.rules.points import TABLE_UNIT, as_points, signed
from wrcdesk.formats.wrc.rules.roster import names
from wrcdesk.formats.wrc.rules.rounds import finishes_at, placed_last
from wrcdesk.formats.wrc.rules.rows import Result, Seating
from wrcdesk.formats.wrc.rules.scoring import MOST_STICKS, STICK, finishes, shortfall
from wrcdesk.formats.wrc.rules.settings import settings
from wrcdesk.formats.wrc.rules.typed_sheet import (
    score_readings,
    typed_points,
    typed_scores,
    worked_back,
)
from wrcdesk.gui.widgets.basics import RIGHT, Label, LineEdit, OneLine, shortcut
from wrcdesk.gui.widgets.pictures import flag
from wrcdesk.sheets.table import shown

STICKS = 4
"""The field after the four chairs."""


class ScoreSheet(QWidget):
    entered = Signal(int)
    """Enter was pressed in this field."""
    edited = Signal(int)

    def __init__(self, facts: Facts) -> None:
        super().__init__()
        self._facts = facts
        self.seating: Seating | None = None
        self._loaded = [""] * 5
        self.fields = [LineEdit(tr("Score {n}", n=n), role="entry") for n in range(1, 5)]
        self.fields.append(LineEdit(tr("Riichi sticks left"), "0", "entry"))
        self._flags = [Label() for _ in range(4)]
        self.names = [OneLine(role="large") for _ in range(4)]
        self.figures = [[Label(role="large") for _ in range(3)] for _ in range(4)]
        self.balance, self._typed_as = OneLine(role="heading"), Label(role="muted")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(8)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self._typed_as, 0, 2, RIGHT)
        for at, (title, width) in enumerate(
            ((tr("Score"), 68), (tr("Place"), 44), (tr("Points"), 58))
        ):
            grid.addWidget(Label(title, "muted"), 0, 3 + at, RIGHT)
            for chair, labels in enumerate(self.figures):
                labels[at].setAlignment(RIGHT)
                labels[at].setFixedSize(width, 26)
                grid.addWidget(labels[at], chair + 1, 3 + at)
        for chair in range(4):
            self._flags[chair].setFixedSize(24, 18)
            self._flags[chair].setScaledContents(True)
            grid.addWidget(self._flags[chair], chair + 1, 0)
            grid.addWidget(self.names[chair], chair + 1, 1)
        grid.addWidget(Label(tr("Riichi sticks left"), "muted"), 5, 1)
        self.balance.setAlignment(RIGHT)
        grid.addWidget(self.balance, 5, 3, 1, 3)
        for at, field in enumerate(self.fields):
            field.setAlignment(RIGHT)
            field.setFixedWidth(104)
            field.returnPressed.connect(partial(self.entered.emit, at))
            field.textEdited.connect(partial(self._edited, at))
            shortcut(field, "Up", partial(self.focus, max(at - 1, 0)))
            shortcut(field, "Down", partial(self.focus, min(at + 1, STICKS)))
            grid.addWidget(field, at + 1, 2)

    def texts(self) -> list[str]:
        return [field.text().strip() for field in self.fields]

    def is_dirty(self) -> bool:
        return self.seating is not None and self.texts() != self._loaded

    def focus(self, at: int) -> None:
        self.fields[at].setFocus()
        self.fields[at].selectAll()

    def load(self, facts: Facts, seating: Seating | None, blank: bool = False) -> None:
        """Show a table with its stored result, if any; or with None, no table."""
        self._loaded = [""] * 5
        if seating and not blank and (result := facts[Result].get(seating.key)):
            if settings(facts).sheets_carry_points:
                texts = [signed(finish.points) for finish in finishes_at(facts, seating)]
            else:
                texts = [f"{s:,}" if abs(s) >= 1000 else str(s // 100) for s in result.scores]
            self._loaded = [*texts, str(result.sticks or "")]
        for field, text in zip(self.fields, self._loaded):
            field.setText(text)
            field.setEnabled(seating is not None)
        self.follow(facts, seating)

    def follow(self, facts: Facts, seating: Seating | None) -> None:
        """Take in new facts, and leave what is typed alone."""
        self._facts, self.seating = facts, seating
        in_points = settings(facts).sheets_carry_points
        self._typed_as.setText(tr("After uma") if in_points else tr("Table score"))
        for chair in range(4):
            name = names(facts)[seating.players[chair]] if seating else None
            wind = f"{seating.winds[chair]}  " if seating and seating.winds else ""
            self.names[chair].setText(wind + name.with_latin if name else "")
            self.fields[chair].setAccessibleDescription(name.text if name else "")
            if picture := flag(name.country, 48) if name else None:
                self._flags[chair].setPixmap(picture)
            else:
                self._flags[chair].clear()
        self._show_figures()

    def value(self, at: int) -> int:
        """One field in table units, or as a count of sticks. Refuses what cannot be read."""
        text = self.texts()[at]
        if at == STICKS:
            return whole_number(text or "0", 0, MOST_STICKS)
        if not text:
            raise Refusal(tr("Type this player's score."))
        if settings(self._facts).sheets_carry_points:
            return typed_points(text) // TABLE_UNIT
        return score_readings(text)[0]

    def result(self) -> Result:
        """What the sheet says, whether or not it adds up."""
        assert self.seating
        rules, texts, sticks = settings(self._facts), self.texts()[:4], self.value(STICKS)
        if rules.sheets_carry_points:
            last = placed_last(self._facts, self.seating)
            scores, sticks = worked_back(texts, sticks, rules.scoring, last)
        else:
            scores = typed_scores(texts, sticks, rules.scoring)
        return Result._make((*self.seating.key, *scores, sticks, ""))

    def _edited(self, at: int, _: str) -> None:
        self._show_figures()
        self.edited.emit(at)

    def _show_figures(self) -> None:
        rules, known = settings(self._facts), dict[int, int]()
        for at in range(5):
            with suppress(Refusal):
                known[at] = self.value(at)
        sticks, rows = known.pop(STICKS, 0), [["", "", ""] for _ in range(4)]
        due = sum(rules.scoring.uma) if rules.sheets_carry_points else 4 * rules.scoring.start
        gap = due - sum(known.values()) - STICK * sticks
        for chair, value in known.items():
            if rules.sheets_carry_points:
                rows[chair][2] = signed(value * TABLE_UNIT)
            else:
                rows[chair][0] = shown(value, "score")
        if self.seating and len(known) == 4:
            with suppress(Refusal):
                result, last = self.result(), placed_last(self._facts, self.seating)
                ends = finishes(result.scores, result.sticks, rules.scoring, last)
                gap = shortfall(result.scores, result.sticks, rules.scoring)
                rows = [
                    [shown(score, "score"), str(end.place), signed(end.points)]
                    for score, end in zip(result.scores, ends)
                ]
        for labels, texts in zip(self.figures, rows):
            for label, text in zip(labels, texts):
                label.setText(text)
        text = tr("{amount} missing") if gap > 0 else tr("{amount} too much")
        text = text if gap else tr("Adds up ✓") if len(known) == 4 else ""
        if rules.sheets_carry_points and gap and len(known) < 4:
            # What is still to come may well be negative.
            text = tr("{points} to go", points=signed(gap * TABLE_UNIT))
        self.balance.setText(text.format(amount=self.amount(abs(gap))) if known else "")

    def amount(self, units: int) -> str:
        """In the terms of the paper sheet."""
        return as_points(units) if settings(self._facts).sheets_carry_points else f"{units:,}"
