"""Dialogs about players: their details, their venue, and a player's own page."""

from collections.abc import Sequence

from wrcdesk.content.table import Table, plain
from wrcdesk.core.actions import Action
from wrcdesk.core.countries import country_name
from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.core.players import private_detail, status_label
from wrcdesk.core.text import dotted, listed
from wrcdesk.games.chess.actions import players
from wrcdesk.games.chess.actions.latecomers import latecomers_welcome
from wrcdesk.games.chess.rules.rows import Player, Seed
from wrcdesk.games.chess.rules.seeding import (
    TITLES,
    categories,
    gone,
    known_seeds,
)
from wrcdesk.games.chess.rules.settings import GIVEN, rated_speeds, settings
from wrcdesk.games.chess.rules.time_control import BLITZ, RAPID
from wrcdesk.games.chess.rules.venues import named_venues
from wrcdesk.games.chess.views.player_record import player_record, whereabouts
from wrcdesk.games.chess.views.records import first_stage_figures, standing_so_far
from wrcdesk.gui.chess.first_stage.commands import ask_for_byes
from wrcdesk.gui.chess.withdrawal_dialog import withdraw
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, Label, LineEdit
from wrcdesk.gui.widgets.completing import complete
from wrcdesk.gui.widgets.dialogs import ActionDialog
from wrcdesk.gui.widgets.entry_list import PlayerCard, PlayerForm

_FORM_ORDER = ("name", "rating", "title", "country", "fide_id", "venue", "club", "sex", "birth")
_HINTS: dict[str, Text] = {
    "name": msg("Last name, First name"),
    "family_name": msg("If no comma in the name shows it"),
    "rapid_rating": msg("For the rating report"),
    "blitz_rating": msg("For the rating report"),
    "rating": msg("Empty if unrated"),
    "title": ", ".join(TITLES),
    "venue": msg("The hall that they play from"),
    "sex": msg("M or F, for prizes and reports"),
    "birth": msg("Year or date, for prizes and reports"),
}


class PlayerDialog(PlayerForm):
    def __init__(self, session: Session, number: int | None = None) -> None:
        labels = {key: players.DETAILS[key] for key in (*_FORM_ORDER, *players.DETAILS)}
        for speed in {RAPID, BLITZ} - {*rated_speeds(session.facts)}:
            del labels[f"{speed}_rating"]
        if settings(session.facts).seeding != GIVEN or session.facts[Seed]:
            del labels["given_seed"]
        player = session.facts[Player].get(number)
        stored = {key: plain(getattr(player, key)) for key in labels} if player else None
        if player and stored:
            stored["paid"] = private_detail(player, "paid")
        super().__init__(session, labels, stored, _HINTS)
        self._number = number
        complete(self.editors["venue"], named_venues(session.facts))
        if not number and session.facts[Seed]:
            self.problem.say(latecomers_welcome(session.facts), "info")

    def action(self) -> Action:
        if self._number:
            return players.EditPlayer(self._number, self.typed())
        return players.AddPlayer(self.typed())


class VenueDialog(ActionDialog):
    def __init__(self, session: Session, numbers: Sequence[int]) -> None:
        super().__init__(session, tr("Where do they play from?"), tr("Save"))
        self._numbers, self.venue = numbers, LineEdit(tr("Venue"), _HINTS["venue"])
        complete(self.venue, named_venues(session.facts))
        who = listed(session.facts[Player][number].name for number in numbers)
        self._is_by_federation = False
        own = Button(tr("Each in their federation's hall"), self._by_federation)
        self.lay_out(Label(who, "muted", wrap=True), self.venue, self.problem, extra=(own,))
        self.venue.setFocus()

    def action(self) -> Action:
        return players.SetVenue(
            self._numbers, None if self._is_by_federation else self.venue.text()
        )

    def _by_federation(self) -> None:
        self._is_by_federation = True
        self.submit()
        self._is_by_federation = False


class PlayerSheet(PlayerCard):
    """Answers “where do I play, against whom, and with which colour?”."""

    def __init__(self, session: Session, number: int) -> None:
        edit = Button(tr("Edit…"), lambda: PlayerDialog(session, number).open(), "pencil")
        title = tr("Reinstate…") if number in gone(session.facts) else tr("Withdraw…")
        leave = Button(title, picture="user-x")
        history = Button(tr("History"), picture="history")
        buttons = [edit, leave, history]
        if (stage := settings(session.facts).first_stage) and stage.is_swiss:
            buttons.insert(1, Button(tr("Byes…"), lambda: ask_for_byes(session, number), "timer"))
        super().__init__(session, number, *buttons)
        leave.clicked.connect(self._withdraw)
        history.clicked.connect(self._show_history)

    def _withdraw(self) -> None:
        self.accept()
        withdraw(self.session, [self.number])

    def _show_history(self) -> None:
        self.accept()
        self.session.go_to("history", self.number)

    def describe(self) -> tuple[Sequence[str], Sequence[str], Table]:
        facts, number = self.session.facts, self.number
        player, seed = facts[Player][number], known_seeds(facts).get(number)
        category = categories(facts).get(number)
        details = [
            tr("Entry no. {n}", n=number),
            f"{player.title} {player.rating or tr('unrated')}".strip(),
            country_name(player.country),
            player.fide_id and tr("FIDE ID {id}", id=player.fide_id),
            tr("Seed {n}", n=seed) if seed else "",
            tr("Category {letter}", letter=category) if category else "",
            player.club,
            player.venue,
            player.tags,
        ]
        summary = [status_label(player.status) or whereabouts(facts, number)]
        return details, summary, player_record(facts, number)

    def figures(self) -> Sequence[tuple[str, str]]:
        facts = self.session.facts
        rank, after = standing_so_far(facts, self.number)
        return [
            *([(dotted(tr("Rank"), after), rank)] if rank else ()),
            *first_stage_figures(facts, self.number),
        ]
