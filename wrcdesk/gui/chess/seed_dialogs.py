"""Putting players in an order of the arbiter's own: the whole field, or those of one rating."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QSpinBox

from wrcdesk.content.table import Cell, Table
from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.settings import with_settings
from wrcdesk.games.chess.actions.players import GiveSeeds, OrderEqualRatings
from wrcdesk.games.chess.actions.settings import ChangeSettings
from wrcdesk.games.chess.rules.options import SEEDING
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import equally_rated, names, seeds
from wrcdesk.games.chess.rules.settings import BY_LOT, GIVEN, settings
from wrcdesk.games.chess.views.tables import COUNTRY, NAME, RATING, SEED, TITLE
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    LineEdit,
    column,
    panel,
    row,
    shortcut,
)
from wrcdesk.gui.widgets.dialogs import ActionDialog
from wrcdesk.gui.widgets.page import EmptyState
from wrcdesk.gui.widgets.sheet_view import SheetView
from wrcdesk.gui.widgets.ticks import radio_button


class _OrderDialog(ActionDialog):
    """A subclass lays out `list` and `moves`."""

    def __init__(self, session: Session, title: str, verb: str, order: Sequence[int]) -> None:
        super().__init__(session, title, verb)
        self.order = list(order)
        self._first_seed = seeds(session.facts)[self.order[0]]
        self.list = SheetView(tr("Order"), sortable=False)
        self.list.setSelectionMode(SheetView.SelectionMode.SingleSelection)
        up, down = partial(self._step, -1), partial(self._step, 1)
        self.moves = Button(tr("Up"), up, "chevron-up"), Button(tr("Down"), down, "chevron-down")
        shortcut(self, "Ctrl+Up", up)
        shortcut(self, "Ctrl+Down", down)
        self.show_order()

    def show_order(self) -> None:
        known, stored = names(self.session.facts), self.session.facts[Player]
        rows: list[list[Cell]] = [
            [seed, stored[n].title, known[n], known[n].country, stored[n].rating]
            for seed, n in enumerate(self.order, self._first_seed)
        ]
        self.list.show_table(Table("", [SEED, TITLE, NAME, COUNTRY, RATING], rows))

    def _step(self, by: int) -> None:
        for player in self.list.selected_players():
            self.put(player, self.order.index(player) + by)

    def put(self, player: int, at: int) -> None:
        if 0 <= at < len(self.order):
            self.order.remove(player)
            self.order.insert(at, player)
            self.show_order()


class SeedingDialog(_OrderDialog):
    def __init__(self, session: Session) -> None:
        facts = session.facts
        super().__init__(session, tr("Seeds"), tr("Save"), list(seeds(facts)))
        self._as_stored = list(self.order)
        self._ways = {value: radio_button(str(title)) for value, title in SEEDING.choices}
        self._ways[settings(facts).seeding].setChecked(True)
        for way in self._ways.values():
            way.clicked.connect(self._follow_the_way)
        self._search = self.list.search_field(tr("Name"))
        self._to = QSpinBox(minimum=1, maximum=len(self.order))
        self._to.setAccessibleName(tr("To seed"))
        for key in ("Return", "Enter"):
            shortcut(self._to, key, self._send)
        self.list.opened.connect(self._ask_where)
        tools = row((self._search, 1), *self.moves, 8, self._to, Button(tr("To seed"), self._send))
        hint = tr("Type a name, Enter, its seed, Enter. Or move it with Ctrl+Up and Ctrl+Down.")
        self._own = panel(column(tools, (self.list, 1), Label(hint, "muted", wrap=True)))
        self._by_lot = EmptyState()
        ways = row(*self._ways.values(), STRETCH, spacing=18)
        self.lay_out(ways, (self._own, 1), (self._by_lot, 1), self.problem)
        self.resize(720, 620)
        self._show_the_way()
        self._search.setFocus()

    @property
    def _way(self) -> str:
        return next(value for value, way in self._ways.items() if way.isChecked())

    def _follow_the_way(self) -> None:
        self.order = list(seeds(with_settings(self.session.facts, {SEEDING.key: self._way})))
        self._as_stored = list(self.order)
        self.show_order()
        self._show_the_way()

    def _show_the_way(self) -> None:
        title = tr("The draw decides the seeds") if self._way == BY_LOT else ""
        self._by_lot.stand_in(self._own, title, tr("Every order is as likely as any other."))

    def put(self, player: int, at: int) -> None:
        super().put(player, at)
        if self.order != self._as_stored:
            self._ways[GIVEN].setChecked(True)

    def _ask_where(self) -> None:
        self._to.setValue(self.order.index(self.list.selected_players()[0]) + 1)
        self._to.setFocus()
        self._to.selectAll()

    def _send(self) -> None:
        self._to.interpretText()
        for player in self.list.selected_players():
            self._search.clear()
            self.put(player, self._to.value() - 1)
            self.list.select_players([player])
        self._search.setFocus()

    def unsaved(self) -> str:
        return tr("The order that you made is not saved.") if self.order != self._as_stored else ""

    def action(self) -> Action:
        if self.order != self._as_stored:
            return GiveSeeds(self.order)
        return ChangeSettings({SEEDING.key: self._way})


class EqualRatingsDialog(_OrderDialog):
    def __init__(self, session: Session, number: int) -> None:
        tied = equally_rated(session.facts, number)
        rating = tied[0].rating
        title = tr("Players rated {n}", n=rating) if rating else tr("Unrated players")
        super().__init__(session, title, tr("Seed in this order"), [p.number for p in tied])
        self._by_the_rules = False
        self.reason = LineEdit(tr("Reason"), tr("Reason, for the record (optional)"))
        text = tr("The rules go by title, then by name. Ctrl+Up and Ctrl+Down move a player.")
        reset = Button(tr("Back to the rules' order"), self._reset)
        order = row(self.list, column(*self.moves, STRETCH))
        self.lay_out(Label(text, "muted"), order, self.reason, self.problem, extra=(reset,))
        self.list.opened.connect(self.submit)
        self.list.select_players([number])
        self.list.setFocus()

    def action(self) -> Action:
        return OrderEqualRatings(self.order, self.reason.text(), self._by_the_rules)

    def _reset(self) -> None:
        self._by_the_rules = True
        self.submit()
        self._by_the_rules = False
