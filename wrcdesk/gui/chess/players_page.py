"""The entry list, in seed order."""

from collections.abc import Mapping

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr, trn
from wrcdesk.games.chess.actions.players import AddNames, RemovePlayers
from wrcdesk.games.chess.rules.first_stage.schedule import code_to_pair
from wrcdesk.games.chess.rules.rows import Player, Seed
from wrcdesk.games.chess.rules.seeding import (
    doubt_of_seeding,
    first_stage_is_sealed,
    gone,
    seeded_by_rating,
    tie_breaks,
)
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.venues import named_venues
from wrcdesk.games.chess.views.tables import seeding_table
from wrcdesk.gui.chess.commands import add_from_fide_list, add_player
from wrcdesk.gui.chess.first_stage.commands import ask_for_byes
from wrcdesk.gui.chess.player_dialogs import PlayerDialog, VenueDialog
from wrcdesk.gui.chess.seed_dialogs import EqualRatingsDialog, SeedingDialog
from wrcdesk.gui.chess.withdrawal_dialog import withdraw
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, Notice, enable, shortcut
from wrcdesk.gui.widgets.entry_list import EntryListPage
from wrcdesk.gui.widgets.name_entry import NameEntry


class _NameAndRatingEntry(NameEntry):
    def action(self, text: str, picked: Mapping[str, Mapping[str, str]]) -> Action:
        return AddNames(text, picked)


class PlayersPage(EntryListPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._order = Button(tr("Equal ratings…"), self._order_tie, "list-ordered")
        self._withdraw = Button("", lambda: withdraw(session, self._chosen), "user-x")
        self._seeding = Button(tr("Seeds…"), lambda: SeedingDialog(session).open(), "shuffle")
        self._doubt = Notice()
        hint = tr("Type a name and any rating, then Enter. Or paste a list")
        self.entry = _NameAndRatingEntry(session, hint)
        self._byes = Button(tr("Byes…"), lambda: ask_for_byes(session, *self._chosen[:1]), "timer")
        self._remove = Button(tr("Remove"), self._remove_selected, "trash-2")
        self.lay_out_list(
            Button(tr("Edit…"), self.edit_selected, "pencil"),
            Button(tr("Venue…"), lambda: VenueDialog(session, self._chosen).open(), "house"),
            self._order,
            self._byes,
            self._withdraw,
            self._remove,
            sources=[
                Button(tr("From FIDE list…"), lambda: add_from_fide_list(session), "search"),
                self._seeding,
            ],
            above=[self.entry, self._doubt],
        )
        shortcut(self.list, "Delete", self._remove_selected)

    @property
    def _chosen(self) -> list[int]:
        return self.list.selected_players()

    def add(self) -> None:
        add_player(self.session)

    def edit(self, number: int) -> None:
        PlayerDialog(self.session, number).open()

    @property
    def bears_on_the_next_step(self) -> bool:
        return bool(self.unsaved())

    def unsaved(self) -> str:
        return self.entry.unsaved()

    def discard(self) -> None:
        self.entry.discard()

    def refresh(self) -> None:
        facts, stage = self.facts, settings(self.facts).first_stage
        by_name = bool(stage) and not first_stage_is_sealed(facts)
        self.entry.setVisible(by_name)
        self.setFocusProxy(self.entry if by_name and code_to_pair(facts) else self.search)
        self._byes.setVisible(by_name and bool(stage and stage.is_swiss))
        field = [player for player in facts[Player].values() if player.number not in gone(facts)]
        counts = [trn("{n} player", "{n} players", len(field))]
        if unrated := sum(player.rating is None for player in field):
            counts.append(trn("{n} unrated", "{n} unrated", unrated))
        if gone(facts):
            counts.append(trn("{n} gone", "{n} gone", len(gone(facts))))
        if halls := named_venues(facts):
            counts.append(trn("{n} venue", "{n} venues", len(halls)))
        self._doubt.say("" if facts[Seed] else doubt_of_seeding(facts), "warning")
        why_not = tr("The draw is made, so the seeds are fixed.") if facts[Seed] else ""
        enable(self._seeding, why_not if field else tr("There are no players yet."))
        if rated := settings(facts).rating_date:
            counts.append(tr("ratings of {date}", date=rated))
        self.show_list(seeding_table(facts), counts, facts[Player])

    def selection_changed(self) -> None:
        super().selection_changed()
        chosen, facts = self._chosen, self.facts
        back = bool(chosen) and gone(facts).issuperset(chosen)
        self._withdraw.set_title(tr("Reinstate…") if back else tr("Withdraw…"))
        if chosen and facts[Seed]:
            enable(self._order, tr("The draw is made, so the seeds are fixed."))
        elif chosen and facts[Player].get(chosen[0]) not in seeded_by_rating(facts):
            enable(self._order, tr("This player is not seeded by rating."))
        elif chosen and chosen[0] not in tie_breaks(facts):
            enable(self._order, tr("Nobody else has this player's rating."))
        if any(number in facts[Seed] for number in chosen):
            enable(self._remove, tr("A player who has been drawn can only be withdrawn."))

    def _order_tie(self) -> None:
        EqualRatingsDialog(self.session, self._chosen[0]).open()

    def _remove_selected(self) -> None:
        if self._chosen:
            self.session.attempt(RemovePlayers(self._chosen))
