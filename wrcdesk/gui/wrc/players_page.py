"""The entry list."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr, trn
from wrcdesk.formats.wrc.actions.players import CheckIn, MakeEntrant, NoShow, RemovePlayers
from wrcdesk.formats.wrc.rules.roster import entrants
from wrcdesk.formats.wrc.rules.rows import Player, Seating
from wrcdesk.formats.wrc.rules.settings import settings
from wrcdesk.formats.wrc.tables import players_table
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, OneLine, Part, enable, row, shortcut
from wrcdesk.gui.widgets.dialogs import PreviewDialog
from wrcdesk.gui.widgets.page import EmptyState, Page, table_tools
from wrcdesk.gui.widgets.sheet_view import SheetView
from wrcdesk.gui.wrc.commands import add_player
from wrcdesk.gui.wrc.player_dialog import PlayerDialog


class PlayersPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        load, add = partial(session.import_requested.emit, "players"), partial(add_player, session)
        self.list = SheetView(tr("Players"))
        self.search = self.list.search_field(tr("Name, number or country"))
        self.search.setFixedWidth(260)
        self._empty = EmptyState(
            Button(tr("Import a list…"), load, "upload", "primary"),
            Button(tr("Add a player…"), add, "plus"),
        )
        self._count = OneLine(role="muted")
        more, menu = Button(tr("More"), picture="chevron-down"), QMenu(self)
        menu.addAction(tr("Did not come"), partial(self._change_field, NoShow, tr("No-show")))
        entrant = tr("Make a full entrant")
        menu.addAction(entrant, partial(self._change_field, MakeEntrant, entrant))
        more.setMenu(menu)
        remove = partial(self._change_field, RemovePlayers, tr("Remove"))
        self._for_selection = (
            Button(tr("Check in"), self._toggle_check_in, "user-check"),
            Button(tr("Edit…"), self._edit, "pencil"),
            Button(tr("Remove"), remove, "trash-2"),
            more,
        )
        tools: list[Part] = [
            Button(tr("Add…"), add, "plus"),
            Button(tr("Import…"), load, "upload"),
            table_tools(session, lambda: self.list.sheet.table, lambda: ("players", "")),
        ]
        self.lay_out(
            tr("Players"),
            [(self._count, 1), *tools],
            row(self.search, STRETCH, *self._for_selection),
            (self.list, 1),
            (self._empty, 1),
        )
        self.setFocusProxy(self.search)
        self.list.opened.connect(lambda cells: session.player_requested.emit(cells[0]))
        self.list.selection_changed.connect(self._selection_changed)
        shortcut(self.list, "Space", self._toggle_check_in)
        shortcut(self.list, "Delete", remove)
        shortcut(self, "F2", self._edit)
        shortcut(self, "Ctrl+F", self.search.setFocus)

    def refresh(self) -> None:
        field = entrants(self.facts)
        counts = [
            trn("{n} player", "{n} players", len(field)),
            tr("{n} checked in", n=sum(player.checked_in for player in field)),
        ]
        without = sum(not player.ema_id for player in field)
        if without and (without < len(field) or settings(self.facts).scoring.sticks_to_winner):
            counts.append(tr("{n} without an EMA number", n=without))
        self._count.setText("  ·  ".join(counts))
        self.list.show_table(players_table(self.facts))
        title = "" if self.facts[Player] else tr("No players yet")
        text = tr("Import the entry list from a spreadsheet or CSV file, or type it in.")
        self._empty.stand_in(self.list, title, text)

    def _selection_changed(self) -> None:
        chosen = self.list.selected_players()
        for button in self._for_selection:
            enable(button, "" if chosen else tr("Select a player in the list first."))
        self._for_selection[0].set_title(tr("Check out") if self._all_here() else tr("Check in"))

    def _all_here(self) -> bool:
        chosen = [self.facts[Player].get(number) for number in self.list.selected_players()]
        return bool(chosen) and all(player and player.checked_in for player in chosen)

    def _toggle_check_in(self) -> None:
        chosen, arriving = self.list.selected_players(), not self._all_here()
        if chosen and self.session.attempt(CheckIn(chosen, arriving)) and arriving:
            self.search.selectAll()

    def _edit(self) -> None:
        if chosen := self.list.selected_players():
            PlayerDialog(self.session, chosen[0]).open()

    def _change_field(self, make: Callable[[Sequence[int]], Action], verb: str) -> None:
        """At once, unless a seating that may be on the wall would change."""
        if not (chosen := self.list.selected_players()):
            return
        if self.facts[Seating]:
            PreviewDialog(self.session, tr("This changes the seating"), verb, make(chosen)).open()
        else:
            self.session.attempt(make(chosen))
