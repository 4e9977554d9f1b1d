"""The fields of one stage and its bands. They write straight into the draft."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QTabBar, QWidget

from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.games.riichi.rules.plan.shape import BRACKET, BY_TABLE, BY_TOTAL, KNOCKOUT, OPEN
from wrcdesk.games.riichi.rules.plan.shipped_names import shown_name
from wrcdesk.games.riichi.rules.seating.methods import METHODS
from wrcdesk.games.riichi.rules.seating.methods.method import Method
from wrcdesk.games.riichi.rules.seating.methods.rank import RANK
from wrcdesk.gui.riichi.plan.draft import LABELS, BandDraft, Run, StageDraft
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Hint,
    Label,
    LineEdit,
    Part,
    column,
    enable,
    icon_button,
    row,
    set_tip,
)
from wrcdesk.gui.widgets.dialogs import form_layout
from wrcdesk.gui.widgets.ticks import check_box

_FIGURE_WIDTH, _LABEL_WIDTH = 56, 84
_OTHER_SHARE = "2/3"
_SHARES = {
    "0": msg("None: all start on zero"),
    "1/4": msg("A quarter"),
    "1/2": msg("Half"),
    "1": msg("All"),
}
_ROUNDINGS = {
    "none": msg("Not rounded"),
    "up": msg("Rounded up to 0.1"),
    "down": msg("Rounded down to 0.1"),
    "nearest": msg("To the nearest 0.1"),
}
_ORDERS = {
    BY_TOTAL: msg("Total"),
    BY_TABLE: msg("Place at the last table: winners first, then seconds"),
    KNOCKOUT: msg("Knockout: the top two of each table first"),
}


class Locks(NamedTuple):
    """Why a part of the stage can no longer change, if it cannot."""

    shape: str = ""
    rounds: str = ""
    first_unseated: int = 0
    """Of the rounds of a stage that is under way."""


class StageFields(QWidget):
    edited = Signal()
    reshaped = Signal(int, str)
    """Other fields are needed now: the band to show, and the name of the field for the cursor."""

    def __init__(self, stage: StageDraft, is_first: bool, band: int, locks: Locks) -> None:
        super().__init__()
        self._stage, self._is_first, self._at, self._locks = stage, is_first, band, locks
        form = form_layout()
        form.setVerticalSpacing(6)
        name, code = self._text(stage, "name"), self._text(stage, "code", narrow=True)
        code.setFixedWidth(72)
        name.setText(shown_name(stage.name))
        _add_row(form, "name", (name, 1), 6, Label(LABELS["code"]), code)
        rounds = self._text(stage, "rounds", why_not=locks.rounds, narrow=True)
        hanchan = self._text(stage, "hanchan", why_not=locks.shape, narrow=True)
        minutes = self._text(stage, "minutes", tr("As usual"))
        set_tip(minutes, tr("For a hanchan of this stage. 0 is no time limit."))
        if stage.is_open_play:
            _add_row(form, "minutes", minutes)
        else:
            _add_row(
                form,
                "rounds",
                *(rounds, 6, Label(LABELS["hanchan"]), hanchan),
                *(6, Label(LABELS["minutes"]), (minutes, 1)),
            )
        if not is_first:
            form.addRow(self._band_tabs())
        self._band_rows(form, stage.bands[band])
        self.setLayout(column(form, STRETCH))

    def in_tab_order(self) -> list[QWidget]:
        """Rows join the form from the top, and their fields from the left."""
        children = self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return [child for child in children if child.focusPolicy() != Qt.FocusPolicy.NoFocus]

    def _set(self, draft: object, key: str, value: object) -> None:
        setattr(draft, key, value)
        self.edited.emit()

    def _text(
        self, draft: object, key: str, hint: str = "", why_not: str = "", narrow: bool = False
    ) -> LineEdit:
        editor = LineEdit(LABELS.get(key, ""), hint)
        editor.setText(getattr(draft, key))
        editor.textEdited.connect(partial(self._set, draft, key))
        enable(editor, why_not)
        if narrow:
            editor.setFixedWidth(_FIGURE_WIDTH)
        return editor

    def _band_tabs(self) -> QHBoxLayout:
        bands, tabs = self._stage.bands, QTabBar()
        tabs.setAccessibleName(tr("Bands"))
        tabs.setExpanding(False)
        for number in range(1, len(bands) + 1):
            tabs.addTab(tr("Band {n}", n=number))
        tabs.setCurrentIndex(self._at)
        tabs.currentChanged.connect(lambda at: self.reshaped.emit(at, tr("Bands")))
        add = Button(tr("Add a band"), self._add_band, "plus", "quiet")
        remove = icon_button(tr("Remove this band"), "trash-2", self._remove_band)
        for button in (add, remove) if self._locks.shape else ():
            enable(button, self._locks.shape)
        if len(bands) > 1:
            return row((tabs, 1), add, remove, spacing=2)
        text = tr("To let others play on at their own tables:")
        return row((Label(text, "muted", wrap=True), 1), add)

    def _add_band(self) -> None:
        last = self._stage.bands[-1]
        if last.takes.strip() and not last.repeat:
            self._stage.bands.append(BandDraft(carry="1"))
            at = len(self._stage.bands) - 1
        else:
            # The band that takes everybody left stays the last.
            at = len(self._stage.bands) - 1
            self._stage.bands.insert(at, BandDraft("4", carry=last.carry))
        self.reshaped.emit(at, str(LABELS["takes"]))

    def _remove_band(self) -> None:
        del self._stage.bands[self._at]
        self.reshaped.emit(max(self._at - 1, 0), str(LABELS["takes"]))

    def _band_rows(self, form: QFormLayout, band: BandDraft) -> None:
        locked = self._locks.shape
        if not self._is_first:
            takes = self._text(band, "takes", tr("All who are left"), locked)
            takes.setFixedWidth(130)
            parts: list[Part] = [takes, 6]
            if band is self._stage.bands[-1]:
                repeat = check_box(tr("And so on, down the whole field"))
                repeat.setChecked(band.repeat)
                repeat.toggled.connect(partial(self._set, band, "repeat"))
                enable(repeat, locked)
                parts.append(repeat)
            _add_row(form, "takes", *parts, STRETCH)
            _add_row(form, "carry", *self._carry_fields(band))
        for run in band.runs:
            self._run_rows(form, band, run)
        hint = tr("By player number") if self._is_first else tr("Points by seed, as 40 30 20 10")
        _add_row(form, "head_start", self._text(band, "head_start", hint, locked))
        if self._stage.is_open_play:
            return
        orders = {k: v for k, v in _ORDERS.items() if k != KNOCKOUT or not self._is_first}
        if band.runs[-1].word == BRACKET or not band.order:
            orders = {"": msg("Two go on from each table, if a stage follows"), **orders}
        choose = partial(self._set, band, "order")
        _add_row(form, "order", _box(LABELS["order"], orders, band.order, choose, locked))

    def _carry_fields(self, band: BandDraft) -> list[Part]:
        def choose(share: str) -> None:
            band.carry = share or _OTHER_SHARE
            self.reshaped.emit(self._at, str(LABELS["carry"]))

        locked, listed = self._locks.shape, band.carry if band.carry in _SHARES else ""
        shares = {**_SHARES, "": msg("Another share")}
        parts: list[Part] = [(_box(LABELS["carry"], shares, listed, choose, locked), 1)]
        if not listed:
            parts.append(share := self._text(band, "carry", why_not=locked, narrow=True))
            share.setAccessibleName(tr("Share"))
        if band.carry != "0":
            round_it = partial(self._set, band, "rounding")
            parts.append((_box(LABELS["rounding"], _ROUNDINGS, band.rounding, round_it, locked), 1))
        return parts

    def _offers(self, method: Method, run: int) -> bool:
        if method.word == OPEN:
            return self._is_first and not run
        return method.goes_by != "seeds" or not self._is_first

    def _run_rows(self, form: QFormLayout, band: BandDraft, run: Run) -> None:
        locked, at = self._locks.rounds, next(n for n, r in enumerate(band.runs) if r is run)
        methods = {m.word: m for m in METHODS if m.word == run.word or self._offers(m, at)}
        name = tr("Seating {n}", n=at + 1) if at else str(LABELS["seating"])

        def choose(word: str) -> None:
            run.word, run.argument = word, methods[word].example
            if word == OPEN:
                self._stage.rounds = self._stage.hanchan = "1"
                band.runs, band.order = [run], BY_TOTAL
            if run is band.runs[-1] and word == BRACKET and not self._locks.shape:
                band.order = ""
            elif band.runs[-1].word != BRACKET:
                band.order = band.order or BY_TOTAL
            self.reshaped.emit(self._at, name)

        titles = {word: method.title for word, method in methods.items()}
        parts: list[Part] = []
        if at:
            parts.append(self._text(run, "first_round", why_not=locked, narrow=True))
        parts.append((_box(name, titles, run.word, choose, locked), 1))
        below: list[QWidget] = []
        if methods[run.word].checked:
            argument = self._text(run, "argument", methods[run.word].example, locked)
            argument.setAccessibleName(tr("{seating}: how", seating=name))
            if methods[run.word].seats:
                below.append(argument)
            else:
                parts.append((argument, 1))
        if at:
            button = icon_button(tr("Remove this change"), "x", partial(self._remove_run, band, at))
        else:
            button = Button(tr("Then…"), partial(self._add_run, band), "plus", "quiet")
            set_tip(button, tr("Seat later rounds in another way"))
        if locked:
            enable(button, locked)
        if run.word == OPEN:
            button.hide()
        _add_row(form, "first_round" if at else "seating", *parts, button)
        if all(later.word != run.word for later in band.runs[at + 1 :]):
            below.append(Hint(methods[run.word].summary))
        for widget in below:
            form.addRow("", widget)

    def _add_run(self, band: BandDraft) -> None:
        last, rounds = band.runs[-1], self._stage.rounds.strip()
        after = int(last.first_round) if last.first_round.strip().isdecimal() else len(band.runs)
        first = rounds if len(band.runs) == 1 and rounds != "1" else str(after + 1)
        if rounds.isdecimal() and after < self._locks.first_unseated <= int(rounds):
            first = str(self._locks.first_unseated)
        band.runs.append(Run(first, RANK.word))
        self.reshaped.emit(self._at, str(LABELS["first_round"]))

    def _remove_run(self, band: BandDraft, at: int) -> None:
        del band.runs[at]
        self.reshaped.emit(self._at, str(LABELS["seating"]))


def _add_row(form: QFormLayout, key: str, *parts: Part) -> None:
    label = Label(LABELS[key])
    label.setMinimumWidth(_LABEL_WIDTH)
    form.addRow(label, row(*parts))


class _Box(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling down the fields must not change the one that passes under the pointer.
        event.ignore()


def _box(
    name: Text, choices: Mapping[str, Text], now: str, choose: Callable[[str], object], why_not: str
) -> QComboBox:
    box = _Box()
    box.setAccessibleName(str(name))
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for value, label in choices.items():
        box.addItem(str(label), value)
    box.setCurrentIndex(box.findData(now))
    box.currentIndexChanged.connect(lambda: choose(box.currentData()))
    enable(box, why_not)
    return box
