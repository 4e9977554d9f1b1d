"""The entry list."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr, trn
from wrcdesk.games.riichi.actions.open_play import SetGuests
from wrcdesk.games.riichi.actions.players import CheckIn, MakeEntrant, RemovePlayers
from wrcdesk.games.riichi.rules.attendance.cover import round_without_spare
from wrcdesk.games.riichi.rules.attendance.roster import still_in, wants_ema_numbers
from wrcdesk.games.riichi.rules.plan.rounds import has_open_play, has_rounds_now
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Player, Seating
from wrcdesk.games.riichi.rules.stages.bands import cut_is_made
from wrcdesk.games.riichi.views.tables import players_table
from wrcdesk.gui.riichi.commands import add_player, not_playing, withdraw
from wrcdesk.gui.riichi.incidents.no_show import mark_no_show
from wrcdesk.gui.riichi.name_entry import TeamAndNameEntry
from wrcdesk.gui.riichi.player_dialog import PlayerDialog
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, shortcut
from wrcdesk.gui.widgets.dialogs import PreviewDialog
from wrcdesk.gui.widgets.entry_list import EntryListPage
from wrcdesk.gui.widgets.search_dialog import attempt_searching


class PlayersPage(EntryListPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        more, menu = Button(tr("More"), picture="chevron-down"), QMenu(self)
        entrant = tr("Make a full entrant")
        menu.addAction(
            tr("Did not come"), lambda: mark_no_show(session, self.list.selected_players())
        )
        menu.addAction(entrant, partial(self._change_field, MakeEntrant, entrant))
        more.setMenu(menu)
        self._more, self._guests = more, Button(tr("Guest or member"), self._toggle_guests, "users")
        remove = partial(self._change_field, RemovePlayers, tr("Remove"))
        self._check_in = Button(tr("Check in"), self._toggle_check_in, "user-check")
        edit = Button(tr("Edit…"), self.edit_selected, "pencil")
        self.entry, removal = TeamAndNameEntry(session), Button(tr("Remove"), remove, "trash-2")
        self._absent = Button("", self._not_playing, "user-x")
        tools = self._check_in, edit, self._guests, self._absent, removal, more
        self.lay_out_list(*tools, above=[self.entry])
        self.entry.added.connect(self.list.scrollToBottom)
        shortcut(self.list, "Space", self._toggle_check_in)
        shortcut(self.list, "Delete", remove)

    def add(self) -> None:
        add_player(self.session)

    def edit(self, number: int) -> None:
        PlayerDialog(self.session, number).open()

    def unsaved(self) -> str:
        return self.entry.unsaved()

    def discard(self) -> None:
        self.entry.discard()

    def refresh(self) -> None:
        rules = settings(self.facts)
        by_name = rules.enters_names and not (cut_is_made(self.facts) or rules.closed)
        self.entry.setVisible(by_name)
        self.setFocusProxy(self.entry if by_name and not self.facts[Seating] else self.search)
        field = still_in(self.facts)
        counts, is_a_club = (
            [trn("{n} player", "{n} players", len(field))],
            has_open_play(self.facts),
        )
        if not is_a_club:
            counts.append(tr("{n} checked in", n=sum(player.checked_in for player in field)))
        self._guests.setVisible(is_a_club)
        for button in (self._check_in, self._more):
            button.setVisible(not is_a_club)
        self._absent.set_title(
            tr("Not playing…") if has_rounds_now(self.facts) else tr("Leaves the club…")
        )
        without = sum(not player.ema_id for player in field)
        if without and wants_ema_numbers(self.facts):
            counts.append(tr("{n} without an EMA number", n=without))
        if round_without_spare(self.facts):
            counts.insert(1, tr("no substitute to spare"))
        self.show_list(players_table(self.facts), counts, self.facts[Player], self._unused())

    def _unused(self) -> list[str]:
        players = self.facts[Player].values()
        filled = {
            "country": any(player.country for player in players),
            "organization": any(player.organization or player.staff for player in players),
            "ema_id": wants_ema_numbers(self.facts),
        }
        return [key for key in filled if not filled[key] and settings(self.facts).enters_names]

    def selection_changed(self) -> None:
        super().selection_changed()
        self._check_in.set_title(tr("Check out") if self._all_here() else tr("Check in"))

    def _all_here(self) -> bool:
        chosen = [self.facts[Player].get(number) for number in self.list.selected_players()]
        return bool(chosen) and all(player and player.checked_in for player in chosen)

    def _not_playing(self) -> None:
        ask = not_playing if has_rounds_now(self.facts) else withdraw
        ask(self.session, *self.list.selected_players())

    def _toggle_guests(self) -> None:
        if chosen := self.list.selected_players():
            are_members = all(self.facts[Player][number].ranked for number in chosen)
            self.session.attempt(SetGuests(chosen, are_members))

    def _toggle_check_in(self) -> None:
        if has_open_play(self.facts):
            return
        chosen, arriving = self.list.selected_players(), not self._all_here()
        if chosen and self.session.attempt(CheckIn(chosen, arriving)) and self.search.text():
            # Ready for the next in the queue.
            self.search.setFocus()
            self.search.selectAll()

    def _change_field(self, make: Callable[[Sequence[int]], Action], verb: str) -> None:
        """At once, unless a seating that may be on the wall would change."""
        if not (chosen := self.list.selected_players()):
            return
        if self.facts[Seating]:
            PreviewDialog(self.session, tr("This changes the seating"), verb, make(chosen)).open()
        else:
            attempt_searching(self.session, make(chosen))
