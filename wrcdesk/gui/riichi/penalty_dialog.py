"""Giving a penalty, and correcting one."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import NeedsReason, Refusal
from wrcdesk.core.text import whole_number
from wrcdesk.desk.hall import seated_hall_round
from wrcdesk.games.riichi.actions.penalties import (
    MOST_MINUTES_LATE,
    Charge,
    CorrectPenalty,
    GivePenalties,
    check_amount,
    is_too_late,
    lateness,
    typed_penalty,
)
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.rounds import (
    round_of,
    rounds,
    seatings_of,
    table_title,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Penalty, Seating
from wrcdesk.games.riichi.rules.scoring.points import as_points, shown_points
from wrcdesk.games.shared.reasons import shown_reason, stored_reason
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label, LineEdit, row
from wrcdesk.gui.widgets.dialogs import ReasonedDialog, form_layout
from wrcdesk.gui.widgets.round_picker import RoundPicker

_CHOMBO, _LATE, _OTHER, _GIVEN_BACK = range(4)


def _named_box(name: str, items: Sequence[str] = ()) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.addItems(list(items))
    return box


class _AmountDialog(ReasonedDialog):
    """An amount, shown both ways and queried when it is large; and a reason."""

    def __init__(self, session: Session, title: str, verb: str) -> None:
        super().__init__(session, title, verb)
        self.amount = self.fields["points"] = LineEdit(tr("Points"))
        self.amount.setFixedWidth(110)
        self.both_ways = Label(role="muted")
        self.meant = QCheckBox(tr("Yes, this amount is really meant"))
        self.meant.hide()
        for changed in (self.amount.textChanged, self.reason.textChanged, self.meant.toggled):
            changed.connect(self.preview)

    def gives_back(self) -> bool:
        raise NotImplementedError

    def units(self) -> int:
        try:
            return typed_penalty(self.amount.text(), self.gives_back())
        except Refusal as refusal:
            raise Refusal(str(refusal), "points") from None

    def checked_reason(self, units: int) -> str:
        if units:
            check_amount(units, self.meant.isChecked())
        self.require_reason()
        return stored_reason(self.reason.text())

    def preview(self) -> None:
        try:
            units = self.units()
        except Refusal:
            self.both_ways.clear()
        else:
            text = tr("{points} points off, or {units:,} in a rulebook")
            text = text if units >= 0 else tr("{points} points given back")
            self.both_ways.setText(text.format(points=shown_points(abs(units)), units=units))
        super().preview()

    def refused(self, refusal: Refusal) -> None:
        if isinstance(refusal, NeedsReason):
            self.meant.show()
            refusal = Refusal(
                tr("That is over 100 points. A rulebook's 8,000 is 8 here."), "points"
            )
        super().refused(refusal)


class PenaltyDialog(_AmountDialog):
    def __init__(
        self,
        session: Session,
        code: str | None = None,
        player: int | None = None,
        hanchan: int = 1,
        table: int | None = None,
    ) -> None:
        super().__init__(session, tr("Penalty"), tr("Give the penalty"))
        facts = session.facts
        self.round = RoundPicker()
        self.round.offer([info for info in rounds(facts) if info.state != "unseated"])
        seated_in = [i.code for i in rounds(facts) if player in whereabouts(facts, i.code)]
        now = seated_hall_round(session.desk)
        latest = now.code if now and (player is None or now.code in seated_in) else ""
        self.round.choose(code or latest or "".join(seated_in[-1:]))
        self.table, self.who = _named_box(tr("Table")), _named_box(tr("Player"))
        self.kind = _named_box(
            tr("Kind"), [tr("Chombo"), tr("Late"), tr("Another amount"), tr("Points given back")]
        )
        self.who.setPlaceholderText(tr("Choose the player."))
        self.fields["player"] = self.who
        self._unit, form = Label(), form_layout()
        form.addRow(tr("Where"), row(self.round, (self.table, 1)))
        form.addRow(tr("Player"), self.who)
        form.addRow(tr("Kind"), self.kind)
        form.addRow(self._unit, row(self.amount, (self.both_ways, 1)))
        form.addRow(tr("Reason"), self.reason)
        self.lay_out(form, self.consequences, self.problem, self.meant)
        self.setMinimumWidth(600)
        self._fill_tables(player, hanchan, table)
        self._kind_changed()
        self.round.picked.connect(lambda: self._fill_tables(self.who.currentData(), 1))
        self.table.activated.connect(lambda: self._fill_players(None))
        self.who.activated.connect(self.preview)
        self.kind.currentIndexChanged.connect(self._kind_changed)
        for box in (self.who, self.kind):
            box.installEventFilter(self)
        (self.who if player else self.table).setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A figure begins an amount. A list would drop it, and Enter would give a chombo."""
        key = event.text() if isinstance(event, QKeyEvent) else ""
        if event.type() != QEvent.Type.KeyPress or not (key.isdecimal() or key == "-"):
            return super().eventFilter(watched, event)
        if self.kind.currentIndex() == _CHOMBO:
            self.kind.setCurrentIndex(_OTHER)
        self.amount.setFocus()
        self.amount.setText(key)
        return True

    def _seating(self) -> Seating | None:
        seatings = seatings_of(self.session.facts, self.round.code)
        return seatings[self.table.currentIndex()] if seatings else None

    def _fill_tables(self, player: int | None, hanchan: int, table: int | None = None) -> None:
        self.table.clear()
        for at, seating in enumerate(seatings_of(self.session.facts, self.round.code)):
            title = table_title(self.session.facts, seating.round, seating.table_no)
            if round_of(self.session.facts, seating.round).hanchan > 1:
                title = tr("{table}, hanchan {n}", table=title, n=seating.hanchan)
            self.table.addItem(title)
            is_there = table == seating.table_no if table else player in seating.players
            if is_there and seating.hanchan <= hanchan:
                self.table.setCurrentIndex(at)
        self._fill_players(player)

    def _fill_players(self, player: int | None) -> None:
        self.who.clear()
        if seating := self._seating():
            for number in seating.players:
                self.who.addItem(names(self.session.facts)[number].with_latin, number)
            self.who.addItem(tr("The whole table"))
            self.who.setCurrentIndex(
                seating.players.index(player) if player in seating.players else -1
            )
        self.preview()

    def _kind_changed(self) -> None:
        kind = self.kind.currentIndex()
        self.ok.set_title(
            tr("Give the points back") if self.gives_back() else tr("Give the penalty")
        )
        self._unit.setText(tr("Minutes") if kind == _LATE else tr("Points"))
        chombo = as_points(settings(self.session.facts).chombo)
        self.amount.setText(chombo if kind == _CHOMBO else "")
        self.reason.setText("" if kind in (_OTHER, _GIVEN_BACK) else self.kind.currentText())

    def gives_back(self) -> bool:
        return self.kind.currentIndex() == _GIVEN_BACK

    def units(self) -> int:
        if self.kind.currentIndex() != _LATE:
            return super().units()
        if is_too_late(minutes := whole_number(self.amount.text(), 1)):
            text = tr("Past {n} minutes a substitute plays, and no lateness is charged.")
            raise Refusal(text.format(n=MOST_MINUTES_LATE), "points")
        return lateness(minutes)[0]

    def action(self) -> Action:
        if (seating := self._seating()) is None:
            raise Refusal(tr("No round is seated yet."))
        if self.who.currentIndex() < 0:
            raise Refusal(tr("Choose the player."), "player")
        units = self.units()
        reason = self.checked_reason(units)
        players = [self.who.currentData()] if self.who.currentData() else seating.players
        code, table, hanchan = seating.key
        charges = [Charge(code, player, units, reason, hanchan, table) for player in players]
        return GivePenalties(charges, reason)


class CorrectPenaltyDialog(_AmountDialog):
    def __init__(self, session: Session, penalty: Penalty) -> None:
        super().__init__(session, tr("Correct a penalty"), tr("Correct"))
        self._number = penalty.number
        form = form_layout()
        self.way = _named_box(tr("Kind"), [tr("Points taken off"), tr("Points given back")])
        self.way.setCurrentIndex(int(penalty.amount < 0))
        self.way.currentIndexChanged.connect(self.preview)
        form.addRow(tr("Kind"), self.way)
        form.addRow(tr("Points"), row(self.amount, (self.both_ways, 1)))
        form.addRow(tr("Why it changes"), self.reason)
        text = tr("{name}: {reason}. An amount of 0 takes the penalty back.")
        about = text.format(
            name=names(session.facts)[penalty.player], reason=shown_reason(penalty.reason)
        )
        self.lay_out(Label(about, wrap=True), form, self.consequences, self.problem, self.meant)
        self.amount.setText(as_points(abs(penalty.amount)))
        self.amount.selectAll()
        self.amount.setFocus()

    def gives_back(self) -> bool:
        return self.way.currentIndex() == 1

    def action(self) -> Action:
        return CorrectPenalty(self._number, self.units(), self.checked_reason(self.units()))
