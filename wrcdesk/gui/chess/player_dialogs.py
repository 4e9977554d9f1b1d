"""Dialogs about players: their details, their venue, equal ratings, and a player's own page."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.content.table import Cell, Table, plain
from wrcdesk.core.actions import Action
from wrcdesk.core.countries import country_name
from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.core.players import private_detail, status_label
from wrcdesk.core.text import listed
from wrcdesk.games.chess.actions import players
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import (
    TITLES,
    categories,
    equally_rated,
    gone,
    names,
    seeds,
    venues,
)
from wrcdesk.games.chess.rules.settings import rated_speeds
from wrcdesk.games.chess.rules.time_control import BLITZ, RAPID
from wrcdesk.games.chess.views.player_record import player_record, whereabouts
from wrcdesk.games.chess.views.tables import COUNTRY, NAME, SEED, TITLE
from wrcdesk.gui.chess.withdrawal_dialog import withdraw
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, LineEdit, column, row, shortcut
from wrcdesk.gui.widgets.dialogs import ActionDialog
from wrcdesk.gui.widgets.entry_list import PlayerCard, PlayerForm, complete
from wrcdesk.gui.widgets.sheet_view import SheetView

_FORM_ORDER = ("name", "rating", "title", "country", "fide_id", "venue", "club", "sex", "birth")
_HINTS: dict[str, Text] = {
    "name": msg("Last name, First name"),
    "family_name": msg("If no comma in the name shows it"),
    "rapid_rating": msg("For the rating report"),
    "blitz_rating": msg("For the rating report"),
    "rating": msg("Empty if unrated"),
    "title": ", ".join(TITLES),
    "venue": msg("The hall that they play from"),
    "sex": msg("M or F, for the rating report"),
    "birth": msg("Year or date, for the rating report"),
}


class PlayerDialog(PlayerForm):
    def __init__(self, session: Session, number: int | None = None) -> None:
        labels = {key: players.DETAILS[key] for key in (*_FORM_ORDER, *players.DETAILS)}
        for speed in {RAPID, BLITZ} - {*rated_speeds(session.facts)}:
            del labels[f"{speed}_rating"]
        player = session.facts[Player].get(number)
        stored = {key: plain(getattr(player, key)) for key in labels} if player else None
        if player and stored:
            stored["paid"] = private_detail(player, "paid")
        super().__init__(session, labels, stored, _HINTS)
        self._number = number
        complete(self.editors["venue"], venues(session.facts))

    def action(self) -> Action:
        if self._number:
            return players.EditPlayer(self._number, self.typed())
        return players.AddPlayer(self.typed())


class VenueDialog(ActionDialog):
    def __init__(self, session: Session, numbers: Sequence[int]) -> None:
        super().__init__(session, tr("Where do they play from?"), tr("Save"))
        self._numbers, self.venue = numbers, LineEdit(tr("Venue"), _HINTS["venue"])
        complete(self.venue, venues(session.facts))
        who = listed(session.facts[Player][number].name for number in numbers)
        self.lay_out(Label(who, "muted", wrap=True), self.venue, self.problem)
        self.venue.setFocus()

    def action(self) -> Action:
        return players.SetVenue(self._numbers, self.venue.text())


class EqualRatingsDialog(ActionDialog):
    """Puts the players of one rating in an order of the arbiter's own."""

    def __init__(self, session: Session, number: int) -> None:
        tied = equally_rated(session.facts, number)
        rating = tied[0].rating
        title = tr("Players rated {n}", n=rating) if rating else tr("Unrated players")
        super().__init__(session, title, tr("Seed in this order"))
        self._order, self._by_the_rules = [player.number for player in tied], False
        self._first_seed = seeds(session.facts)[self._order[0]]
        self.list = SheetView(tr("Order"), sortable=False)
        self.list.setSelectionMode(SheetView.SelectionMode.SingleSelection)
        self.reason = LineEdit(tr("Reason"), tr("Reason, for the record (optional)"))
        up, down = partial(self._move, -1), partial(self._move, 1)
        moves = column(
            Button(tr("Up"), up, "chevron-up"), Button(tr("Down"), down, "chevron-down"), STRETCH
        )
        text = tr("The rules go by title, then by name. Ctrl+Up and Ctrl+Down move a player.")
        reset = Button(tr("Back to the rules' order"), self._reset)
        body = (Label(text, "muted"), row(self.list, moves), self.reason, self.problem)
        self.lay_out(*body, extra=(reset,))
        shortcut(self, "Ctrl+Up", up)
        shortcut(self, "Ctrl+Down", down)
        self.list.opened.connect(self.submit)
        self._show_order()
        self.list.select_players([number])
        self.list.setFocus()

    def action(self) -> Action:
        return players.OrderEqualRatings(self._order, self.reason.text(), self._by_the_rules)

    def _show_order(self) -> None:
        known, stored = names(self.session.facts), self.session.facts[Player]
        rows: list[list[Cell]] = [
            [seed, stored[number].title, known[number], known[number].country]
            for seed, number in enumerate(self._order, self._first_seed)
        ]
        self.list.show_table(Table("", [SEED, TITLE, NAME, COUNTRY], rows))

    def _move(self, step: int) -> None:
        at = self.list.currentIndex().row()
        if 0 <= at + step < len(self._order):
            self._order.insert(at + step, self._order.pop(at))
            self._show_order()

    def _reset(self) -> None:
        self._by_the_rules = True
        self.submit()
        self._by_the_rules = False


class PlayerSheet(PlayerCard):
    """Answers “where do I play, against whom, and with which colour?”."""

    def __init__(self, session: Session, number: int) -> None:
        edit = Button(tr("Edit…"), lambda: PlayerDialog(session, number).open(), "pencil")
        title = tr("Reinstate…") if number in gone(session.facts) else tr("Withdraw…")
        leave = Button(title, picture="user-x")
        history = Button(tr("History"), picture="history")
        super().__init__(session, number, edit, leave, history)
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
        player, seed = facts[Player][number], seeds(facts).get(number)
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
