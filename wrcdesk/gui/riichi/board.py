"""Seating a round by hand: a board of chairs, on which players are placed and swapped."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QListWidget,
    QListWidgetItem,
    QTableWidget,
    QTableWidgetItem,
)

from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.text import dotted
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.attendance.turns import present
from wrcdesk.games.riichi.rules.plan.rounds import round_of, round_title, seatings_of, stage_codes
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Begun, Player
from wrcdesk.games.riichi.rules.seating.wind_names import WIND_NAMES
from wrcdesk.games.riichi.rules.stages.bands import open_stage
from wrcdesk.gui.riichi.board_layout import BoardLayout, Chair
from wrcdesk.gui.riichi.incidents.fields import Options, matching
from wrcdesk.gui.riichi.page_keys import page_of
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    LineEdit,
    column,
    panel,
    room_for,
    row,
    shortcut,
)
from wrcdesk.gui.widgets.dialogs import ActionDialog
from wrcdesk.gui.widgets.theme import colours

_REMARK = 4


def rounds_to_seat(facts: Facts) -> list[str]:
    """Those of the open stage that the plan leaves to the organizer, and that have not begun."""
    codes = stage_codes(facts, open_stage(facts))
    return [code for code in codes if round_of(facts, code).is_manual and code not in facts[Begun]]


def seat_by_hand(session: Session, code: str = "") -> None:
    if rounds_to_seat(session.facts):
        HandBoard(session, code).open()
    else:
        session.tell(tr("No round is waiting to be seated by hand."), "warning")


class _Chairs(QTableWidget):
    taken_up = Signal()
    cleared = Signal()
    typed = Signal(str)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.taken_up.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.cleared.emit()
        elif event.text().isalnum():
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)


class _NameField(LineEdit):
    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter here places a player. It must never save a half-filled board.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class HandBoard(ActionDialog):
    def __init__(self, session: Session, code: str) -> None:
        super().__init__(session, tr("Seat by hand"), tr("Save the seating"))
        facts, codes = session.facts, rounds_to_seat(session.facts)
        self.round = Options(tr("Round"))
        self.round.setMinimumWidth(200)
        empty = [each for each in codes if not seatings_of(facts, each)]
        self.round.offer(
            [(round_title(facts, c), c) for c in codes],
            code if code in codes else [*empty, *codes][0],
        )
        self.name = _NameField(tr("Player"), tr("Name or number, then Enter"))
        self.waiting, self._count = QListWidget(), Label(role="muted")
        self.waiting.setAccessibleName(tr("Not seated"))
        self.chairs = _Chairs(0, _REMARK + 1)
        self._shape_the_board()
        self.winds = QCheckBox(tr("The chairs are East, South, West and North"))
        self._held: Chair | None = None
        fill = Button(tr("Fill the empty chairs"), self._fill, "shuffle")
        hint = tr(
            "To swap two chairs, click one and then the other, or press Space on each. "
            "Delete empties one."
        )
        side = panel(column(self.name, (self.waiting, 1), self._count, spacing=6))
        side.setFixedWidth(230)
        board = column((self.chairs, 1), Label(hint, "muted", wrap=True), spacing=6)
        self.lay_out(
            row(self.round, 8, self.winds, STRETCH, fill),
            (row(side, (board, 1), spacing=14), 1),
            self.problem,
        )
        self.ok.setDefault(False)
        self.resize(room_for(self).boundedTo(QSize(1120, 660)))
        self.round.activated.connect(self._turn_to_the_round)
        self.name.entered.connect(self._place_the_named)
        self.name.textChanged.connect(self._show_waiting)
        self.waiting.itemActivated.connect(
            lambda item: self._place(item.data(Qt.ItemDataRole.UserRole))
        )
        self.winds.toggled.connect(self._show)
        self.accepted.connect(self._tell)
        shortcut(self, "Ctrl+Return", self.submit)
        self._load()
        self.name.setFocus()

    def _shape_the_board(self) -> None:
        chairs = self.chairs
        chairs.setAccessibleName(tr("Chairs"))
        chairs.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        chairs.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        chairs.setTabKeyNavigation(False)
        chairs.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        chairs.horizontalHeader().setSectionResizeMode(
            _REMARK, QHeaderView.ResizeMode.ResizeToContents
        )
        chairs.setWordWrap(False)
        chairs.verticalHeader().setDefaultSectionSize(46)
        chairs.cellClicked.connect(self._take_up)
        chairs.taken_up.connect(self._take_up)
        chairs.cleared.connect(self._clear)
        chairs.typed.connect(self._start_a_name)

    def _load(self) -> None:
        facts, self._code = self.session.facts, self.round.value
        self.board = BoardLayout(facts, self._code)
        self._as_loaded, self._held = dict(self.board.chairs), None
        seatings, rules = seatings_of(facts, self._code), settings(facts)
        self.winds.setChecked(bool(seatings[0].winds) if seatings else rules.scoring.ties_by_seat)
        self._show()
        self.chairs.setCurrentCell(*(self.board.next_empty() or (0, 0)))

    def unsaved(self) -> str:
        if self.board.chairs == self._as_loaded:
            return ""
        title = round_title(self.session.facts, self._code)
        return tr("The seating of {round} is not saved.", round=title)

    def _turn_to_the_round(self) -> None:
        wanted = self.round.currentIndex()
        self.round.setCurrentIndex(self.round.findText(round_title(self.session.facts, self._code)))
        self.after_asking(partial(self._switch, wanted))

    def _switch(self, index: int) -> None:
        self.round.setCurrentIndex(index)
        self._load()

    def _label(self, player: int, between: str) -> str:
        facts = self.session.facts
        name, row_of = names(facts)[player], facts[Player][player]
        away = tr("Away") if player not in present(facts, self._code, [player]) else ""
        return f"{name.with_latin}{between}{dotted(player, row_of.team or name.country, away)}"

    def _show(self) -> None:
        chairs, board = self.chairs, self.board
        titles = [str(wind) for wind in WIND_NAMES.values()] if self.winds.isChecked() else [""] * 4
        chairs.setHorizontalHeaderLabels([*titles, ""])
        chairs.horizontalHeader().setVisible(self.winds.isChecked())
        chairs.setRowCount(max(board.table_count, 1))
        chairs.setVerticalHeaderLabels(
            [tr("Table {label}", label=n + 1) for n in range(chairs.rowCount())]
        )
        for table in range(chairs.rowCount()):
            for at in range(4):
                player = board.chairs.get((table, at))
                item = QTableWidgetItem(self._label(player, "\n") if player else "–")
                if (table, at) == self._held:
                    item.setText(f"⇄ {item.text()}")
                    item.setBackground(QColor(colours().warning_tint))
                chairs.setItem(table, at, item)
            remark = QTableWidgetItem(board.remark(table))
            remark.setFlags(Qt.ItemFlag.NoItemFlags)
            remark.setForeground(QColor(colours().warning))
            chairs.setItem(table, _REMARK, remark)
        self.problem.say("")
        self._show_waiting()

    def _show_waiting(self) -> None:
        waiting = self.board.waiting
        wanted = set(matching(self.session.facts, self.name.text()))
        self.waiting.clear()
        for player in (player for player in waiting if player in wanted):
            QListWidgetItem(self._label(player, "  ·  "), self.waiting).setData(
                Qt.ItemDataRole.UserRole, player
            )
        self._count.setText(
            trn("{n} not seated, and so away", "{n} not seated, and so away", len(waiting))
        )

    def _chair(self) -> Chair:
        return max(self.chairs.currentRow(), 0), min(max(self.chairs.currentColumn(), 0), 3)

    def _start_a_name(self, letter: str) -> None:
        self.name.setFocus()
        self.name.setText(letter)

    def _place_the_named(self) -> None:
        typed = self.name.text().strip()
        found = [p for p in matching(self.session.facts, typed) if p in self.board.players]
        found = found if len(found) == 1 else [p for p in found if p in self.board.waiting]
        if typed and len(found) == 1:
            self._place(found[0])
        elif typed:
            text = (
                tr("“{typed}” fits several players.")
                if found
                else tr("Nobody in this stage is called “{typed}”.")
            )
            self.problem.say(text.format(typed=typed))
            self.name.selectAll()

    def _place(self, player: int) -> None:
        self.board.seat(player, self._chair())
        self._held = None
        self.name.clear()
        self._show()
        self.chairs.setCurrentCell(*(self.board.next_empty() or self._chair()))

    def _take_up(self) -> None:
        """The first chair is held, and the second changes places with it."""
        chair, held, self._held = self._chair(), self._held, None
        if held:
            self.board.seat(self.board.chairs[held], chair)
        elif chair in self.board.chairs:
            self._held = chair
        self._show()

    def _clear(self) -> None:
        self.board.chairs.pop(self._chair(), None)
        self._held = None
        self._show()

    def _fill(self) -> None:
        self.board.fill()
        self._show()

    def action(self) -> Action:
        return self.board.action(self.winds.isChecked())

    def _tell(self) -> None:
        self.session.go_to(page_of(self.session.facts, self._code), (self._code, None))
        if self.outcome and self.outcome.notes:
            self.session.tell("\n".join(self.outcome.notes), "warning")
