"""Players pinned to a table, and pairs to keep apart."""

from PySide6.QtWidgets import QListWidget

from wrcdesk.content.table import Cell, Table
from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import whole_number
from wrcdesk.games.riichi.actions.seating_wishes import KeepApart, PinToTable
from wrcdesk.games.riichi.rules.attendance.roster import entrants, names
from wrcdesk.games.riichi.rules.rows import KeptApart, Player, Seating
from wrcdesk.games.riichi.views.columns import COUNTRY, NAME, NUMBER
from wrcdesk.games.riichi.views.names import by_name, filed_names
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, LineEdit, Notice, column, enable, row
from wrcdesk.gui.widgets.dialogs import Dialog
from wrcdesk.gui.widgets.search_dialog import attempt_searching
from wrcdesk.gui.widgets.sheet_view import SheetView


class WishesDialog(Dialog):
    """Each wish is saved as it is made. Closing offers to print the tables that changed."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.window, tr("Pins and pairs"), tr("Close"))
        self._session, self._opened_on = session, session.facts
        self._first: int | None = None
        self._removals: list[Action] = []
        self.players, self.wishes, self.message = SheetView(tr("Players")), QListWidget(), Notice()
        self.players.setSelectionMode(SheetView.SelectionMode.SingleSelection)
        self.wishes.setAccessibleName(tr("Pins and pairs"))
        self.search = self.players.search_field(tr("Find a player"))
        self.table = LineEdit(tr("Table"), tr("Table"))
        self.table.setFixedWidth(72)
        self._pin = Button(tr("Pin to this table"), self._pin_player)
        self._part = Button(tr("Keep apart from…"), self._keep_apart)
        self._remove = Button(tr("Remove"), self._remove_wish, "trash-2")
        text = tr(
            "Pin a player who cannot move about the hall to one table, or keep two players from "
            "meeting in qualifying. Rounds that have begun stay as they are."
        )
        left = column(self.search, self.players, row(self.table, self._pin, STRETCH, self._part))
        right = column(
            Label(tr("Pinned or kept apart"), "heading"), self.wishes, row(STRETCH, self._remove)
        )
        self.lay_out(
            Label(text, "muted", wrap=True),
            (row((left, 3), (right, 2), spacing=14), 1),
            self.message,
        )
        self.cancel.hide()
        self.ok.setDefault(False)
        self.resize(880, 560)
        self.players.selection_changed.connect(self._update_buttons)
        self.players.opened.connect(
            lambda: self._keep_apart() if self._first else self.table.setFocus()
        )
        self.wishes.currentRowChanged.connect(self._update_buttons)
        self.table.returnPressed.connect(self._pin_player)
        self.finished.connect(self._offer_reprint)
        session.changed.connect(self._show_wishes)
        session.notice.connect(self.message.say)
        self._show_players(session.facts)
        self._show_wishes()
        self.search.setFocus()

    def _show_players(self, facts: Facts) -> None:
        players = sorted(entrants(facts), key=by_name(facts))
        rows: list[list[Cell]] = [
            [p.number, filed_names(facts)[p.number], p.country] for p in players
        ]
        self.players.show_table(Table(tr("Players"), [NUMBER, NAME, COUNTRY], rows))

    def _show_wishes(self) -> None:
        facts, known = self._session.facts, names(self._session.facts)
        wishes: list[tuple[str, Action]] = [
            (tr("{name}: table {n}", name=p.name, n=p.pinned_table), PinToTable(p.number, None))
            for p in facts[Player].values()
            if p.pinned_table
        ]
        wishes += [
            (tr("{a}, apart from {b}", a=known[a], b=known[b]), KeepApart(a, b, wanted=False))
            for a, b in facts[KeptApart].values()
        ]
        self._removals = [removal for _, removal in wishes]
        self.wishes.clear()
        self.wishes.addItems([text for text, _ in wishes])
        self._update_buttons()

    def _update_buttons(self) -> None:
        nobody = "" if self.players.selected_players() else tr("Select a player.")
        for widget in (self.table, self._pin, self._part):
            enable(widget, nobody)
        self._part.set_title(tr("Keep these two apart") if self._first else tr("Keep apart from…"))
        enable(self._remove, "" if self.wishes.currentRow() >= 0 else tr("Select a pin or a pair."))

    def _pin_player(self) -> None:
        try:
            table = whole_number(self.table.text())
        except Refusal:
            self.message.say(tr("Type the number of the table."))
            self.table.setFocus()
            return
        for player in self.players.selected_players():
            self._wish(PinToTable(player, table))

    def _keep_apart(self) -> None:
        for player in self.players.selected_players():
            if self._first:
                self._wish(KeepApart(self._first, player))
            else:
                self._next_player(player)
                text = tr("Now find whom {name} should not meet, and press Enter.")
                self.message.say(text.format(name=names(self._session.facts)[player]), "info")

    def _remove_wish(self) -> None:
        self._wish(self._removals[self.wishes.currentRow()])

    def _wish(self, action: Action) -> None:
        self.message.say("")
        self._next_player(None)
        attempt_searching(self._session, action)

    def _next_player(self, first: int | None) -> None:
        self._first = first
        self.table.setText("")
        self.search.setText("")
        self.players.clearSelection()
        self._update_buttons()
        self.search.setFocus()

    def _offer_reprint(self) -> None:
        if self._opened_on[Seating] not in ({}, self._session.facts[Seating]):
            self._session.reprint_requested.emit(self._opened_on)
