"""Step 2: the registration desk. Find the player, then type the lot or let the app draw."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import fresh_seed
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.draw import DrawSeat, ReturnSeat, typed_lot
from wrcdesk.games.riichi.rules.attendance.roster import entrants, names
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.rules.seating.draw.lots import container
from wrcdesk.games.riichi.rules.seating.draw.schedule import draws_from, ticket_label
from wrcdesk.gui.riichi.draw.pots_view import in_runs
from wrcdesk.gui.riichi.draw.seat_list import seat_list
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    LineEdit,
    Notice,
    card,
    column,
    enable,
    row,
    shortcut,
)
from wrcdesk.gui.widgets.entry_list import notes_on
from wrcdesk.gui.widgets.page import View
from wrcdesk.gui.widgets.sheet_view import SheetView


class DeskStep(View):
    finished = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.list = SheetView(tr("Players"))
        self.list.setSelectionMode(SheetView.SelectionMode.SingleSelection)
        self.search = self.list.search_field(tr("Who has arrived? Name or number, then Enter"))
        self._who, self._slot = Label(role="title", wrap=True), Label(role="large", wrap=True)
        self._open, self.message = Label(role="muted", wrap=True), Notice()
        self._note, self._is_saving = Notice(), False
        self.seat = LineEdit(tr("Seat on the lot"), tr("Seat"), "entry")
        self.seat.setFixedWidth(104)
        self._record = Button(tr("Record"), self._record_lot, role="primary")
        self._draw = Button(tr("App draws (F5)"), self._draw_lot, "dices")
        self._give_back = Button(tr("Give the seat back"), self._return_seat, "undo-2")
        desk = card(
            self._who,
            self._note,
            self._slot,
            row(self.seat, self._record, self._draw, STRETCH),
            self._open,
            self.message,
            STRETCH,
            row(
                self._give_back,
                STRETCH,
                Button(tr("Draw the rest"), self.finished.emit, "arrow-right"),
            ),
        )
        desk.setFixedWidth(440)
        self.setLayout(row((column(self.search, self.list), 1), desk, spacing=14))
        self.setFocusProxy(self.search)
        self.list.selection_changed.connect(self._show_player)
        self.list.opened.connect(lambda: self.seat.setFocus())
        self.seat.returnPressed.connect(self._record_lot)
        shortcut(self, "F5", self._draw_lot)

    @property
    def _by_number(self) -> bool:
        return settings(self.facts).optimised

    def refresh(self) -> None:
        words = tr("Seat on the lot"), tr("Seat"), tr("Give the seat back")
        if self._by_number:
            words = tr("Number on the ticket"), tr("Ticket"), tr("Give the ticket back")
        self.seat.setAccessibleName(words[0])
        self.seat.setPlaceholderText(words[1])
        self._give_back.set_title(words[2])
        self.list.show_table(seat_list(self.facts, entrants(self.facts)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        # Not at once: a click on the tab gives the focus to the tab afterwards.
        QTimer.singleShot(0, self, self._be_ready)

    def _be_ready(self) -> None:
        if self.isVisible() and not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.search.setFocus()

    def call_up(self, number: int) -> None:
        """This player is at the desk, with a lot in hand."""
        self.search.setText(str(number))
        self.seat.setFocus()

    def _player(self) -> Player | None:
        return next((self.facts[Player].get(n) for n in self.list.selected_players()), None)

    def _show_player(self) -> None:
        player, nobody = self._player(), tr("Find the player in the list first.")
        self._who.setText(
            names(self.facts)[player.number].with_latin if player else tr("Next, please")
        )
        self._note.say(notes_on([player] if player else []), "warning")
        slot = seats = ""
        if player and player.seat:
            slot = ticket_label(self.facts, player)
        elif player and (slot := draws_from(self.facts, player)):
            text = tr("Tickets left: {all}") if self._by_number else tr("Seats left: {all}")
            seats = text.format(all=in_runs(container(self.facts, player)) or "–")
        self._slot.setText(slot if player else nobody)
        self._open.setText(seats)
        has_seat = tr("This player has drawn.") if player and player.seat else ""
        if player and player.seat and not self._is_saving and self._is_at_the_lot():
            self._tell_of_anothers_lot(player)
        for widget in (self.seat, self._record, self._draw):
            enable(widget, has_seat if player else nobody)
        enable(self._give_back, "" if has_seat else tr("Select a player who has drawn."))

    def _is_at_the_lot(self) -> bool:
        return self.window().focusWidget() in (self.seat, self._record, self._draw)

    def _tell_of_anothers_lot(self, player: Player) -> None:
        """An assistant came first. Else the cursor would fall on “Draw the rest”."""
        name, lot = names(self.facts)[player.number].text, ticket_label(self.facts, player)
        self.message.say(tr("{name} has drawn already: {lot}.", name=name, lot=lot))
        self.seat.clear()
        self.search.setFocus()
        self.search.selectAll()
        QApplication.beep()

    def _record_lot(self) -> None:
        if not (player := self._player()):
            return
        try:
            self._apply(typed_lot(self.facts, player.number, self.seat.text()))
        except Refusal as refusal:
            self.message.say(str(refusal))

    def _draw_lot(self) -> None:
        if player := self._player():
            self._apply(DrawSeat(player.number, seed=fresh_seed()))

    def _return_seat(self) -> None:
        if player := self._player():
            self._apply(ReturnSeat(player.number))

    def _apply(self, action: Action) -> None:
        self._is_saving = True
        try:
            outcome = self.session.apply(action)
        except Refusal as refusal:
            self.message.say(str(refusal))
            self.seat.selectAll()
            if not self.seat.isEnabled():
                self.search.setFocus()
            return
        finally:
            self._is_saving = False
        self.message.say(outcome.sentence, "good")
        self.seat.setText("")
        self.search.setText("")
        self.list.clearSelection()
        self.search.setFocus()
