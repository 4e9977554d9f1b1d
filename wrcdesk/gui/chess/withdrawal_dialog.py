"""A player withdraws, is disqualified, or comes back."""

from collections.abc import Sequence

from wrcdesk.content.table import only_columns
from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import called
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.games.chess.actions.withdrawals import Reinstate, Withdraw
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import gone
from wrcdesk.games.chess.views.tables import seeding_table
from wrcdesk.gui.chess.change_dialog import ChangeDialog
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Label, Part, row
from wrcdesk.gui.widgets.sheet_view import SheetView


class WithdrawalDialog(ChangeDialog):
    """With no players given, it offers the list to choose from."""

    def __init__(self, session: Session, players: Sequence[int]) -> None:
        super().__init__(session, tr("A player leaves or returns"), tr("Record"), False)
        self._players = players
        kinds = self.choices(tr("Withdraws"), tr("Is disqualified"), tr("Is reinstated"))
        self._withdraws, self._disqualified, self._back = kinds
        who = listed(called(session.facts[Player][number]) for number in players)
        chooser: list[Part] = [Label(who, "heading", wrap=True)] if players else self._chooser()
        self.lay_out(
            *chooser, row(*kinds, STRETCH, spacing=18), self.consequences, self.reason, self.problem
        )
        self._players_chosen()
        (self.reason if players else self._search).setFocus()

    def _chooser(self) -> list[Part]:
        self.list = SheetView(tr("Players"))
        self.list.setFixedHeight(200)
        table = seeding_table(self.session.facts)
        self.list.show_table(only_columns(table, "seed", "name", "country", "rating", "status"))
        self.list.selection_changed.connect(self._selected)
        self._search = self.fields["player"] = self.list.search_field(tr("Name or number"))
        self.list.opened.connect(lambda _: self.reason.setFocus())
        return [self._search, self.list]

    def _selected(self) -> None:
        self._players = self.list.selected_players()
        self._players_chosen()

    def _players_chosen(self) -> None:
        all_gone = bool(self._players) and gone(self.session.facts).issuperset(self._players)
        if all_gone != self._back.isChecked():
            (self._back if all_gone else self._withdraws).setChecked(True)
        self._back.setVisible(all_gone)
        self.preview()

    def action(self) -> Action:
        if not self._players:
            raise Refusal(tr("Choose the player first."), "player")
        if self._back.isChecked():
            return Reinstate(self._players, self.why)
        return Withdraw(self._players, self._disqualified.isChecked(), self.why)


def withdraw(session: Session, players: Sequence[int] = ()) -> None:
    WithdrawalDialog(session, players).open()
