"""The page of open play."""

import time
from collections.abc import Sequence
from datetime import datetime
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu

from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import dotted, tidy
from wrcdesk.games.riichi.actions.open_play import CallOff, StartGame
from wrcdesk.games.riichi.actions.voiding import VoidTable
from wrcdesk.games.riichi.rules.open_play.games import night_at
from wrcdesk.games.riichi.rules.open_play.queue import next_table
from wrcdesk.games.riichi.rules.plan.rounds import (
    is_a_date,
    missing,
    nights,
    open_play_goes_on,
    round_title,
    seatings_of,
)
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.games.riichi.views.tables import results_by_table
from wrcdesk.gui import laptop
from wrcdesk.gui.riichi.page_keys import START_TABLE
from wrcdesk.gui.riichi.sheet_entry import STICKS_KEY, Stop
from wrcdesk.gui.riichi.tonight.attendance import Attendance, join
from wrcdesk.gui.riichi.tonight.entry import GameEntry
from wrcdesk.gui.riichi.tonight.games import GameList
from wrcdesk.gui.riichi.tonight.names import FourNames, NameField, UnknownName
from wrcdesk.gui.riichi.tonight.night_field import NightField
from wrcdesk.gui.riichi.tonight.players_dialog import PlayersDialog
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, Label, OneLine, column, enable, panel, row, shortcut
from wrcdesk.gui.widgets.dialogs import ReasonDialog, ask_if_unsaved, choose
from wrcdesk.gui.widgets.page import Page, table_tools

_ATTENDANCE_WIDTH, _GAMES_WIDTH = 220, 290
_DAWN_MILLISECONDS = 60_000


class TonightPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._tonight = self.night = night_at(datetime.now())
        self._offered: Sequence[int] | None = None
        self._is_offering, self._scores = True, list[str]()
        self.date = NightField()
        self._which = OneLine(role="muted")
        self._back = Button(
            tr("Back to tonight"), lambda: self._go_to(self._tonight), "arrow-right", "quiet"
        )
        self.attendance, self.games, self.names = (
            Attendance(session),
            GameList(session),
            FourNames(session),
        )
        self.start = Button(tr("Start the table"), self._start, "play")
        self._more, self._menu = Button(tr("More"), picture="chevron-down"), QMenu(self)
        self._more.setMenu(self._menu)
        self.entry = GameEntry(
            session, Button(tr("Penalty… (F4)"), self._penalise, "gavel"), self._more
        )
        self._lay_out()
        self._connect()
        self._show_night(self.night)
        laptop.remember(laptop.CLUB_NIGHTS, str(session.desk.path.resolve()))

    def _lay_out(self) -> None:
        self.attendance.setFixedWidth(_ATTENDANCE_WIDTH)
        self.games.setFixedWidth(_GAMES_WIDTH)
        self._next = Label(tr("Next table"), "heading")
        self._table = panel(row(self._next, 4, (self.names, 1), self.start))
        middle = column(self._table, (row((self.entry, 1), self.games, spacing=14), 1))
        tools = table_tools(
            self.session, lambda: results_by_table(self.facts, self.night), self._document
        )
        self._load = Button(
            tr("Import a log…"), partial(self.session.import_requested.emit, "results"), "upload"
        )
        self.lay_out(
            tr("Tonight"),
            [self.date, (self._which, 1), self._back, self._load, tools],
            (row(self.attendance, (middle, 1), spacing=14), 1),
        )

    def _connect(self) -> None:
        self.date.chosen.connect(self._go_to)
        self.date.refused.connect(lambda why: self.session.tell(why, "warning"))
        self.names.edited.connect(self._names_edited)
        self.names.entered.connect(self._open_named)
        self.names.doubted.connect(self._doubted)
        for field in self.names.fields:
            field.reached.connect(self.entry.go_on)
        self.entry.recorded.connect(self._recorded)
        self.entry.kept.connect(self._drop_other_names)
        self.entry.opened.connect(self._show_tools)
        self.games.picked.connect(self.entry.open)
        self._menu.aboutToShow.connect(self._fill_menu)
        shortcut(self, "F4", self._penalise)
        shortcut(self, "F3", self._name_a_game)
        shortcut(self.names, "Esc", self._ready_for_names)
        dawn = QTimer(self, interval=_DAWN_MILLISECONDS)
        dawn.timeout.connect(self._follow_the_date)
        dawn.start()

    def _document(self) -> tuple[str, str]:
        in_play = missing(self.facts, self.night)
        return "score-sheets" if in_play else "night-standings", self.night

    def _follow_the_date(self) -> None:
        """A laptop that sleeps from one week to the next wakes on the new night."""
        if (now := night_at(datetime.now())) != self._tonight and not self.unsaved():
            was_tonight, self._tonight = self.night == self._tonight, now
            self._show_night(now if was_tonight else self.night)

    def _go_to(self, night: str, game: int | None = None) -> None:
        def go() -> None:
            self._show_night(night)
            self._open_game(game)

        if night == self.night:
            self._open_game(game)
        elif night > self._tonight and night not in nights(self.facts):
            text = tr("{night} is still to come.", night=round_title(self.facts, night))
            self.session.tell(text, "warning")
        else:
            self.entry.after_asking(go)

    def _open_game(self, game: int | None) -> None:
        if seating := self.facts[Seating].get((self.night, game, 1)):
            self.entry.open(seating)

    def _show_night(self, night: str) -> None:
        self.night = self.attendance.night = self.games.night = night
        if self.entry.sheet.seating:
            self.entry.clear()
        self.entry.set_round(night)
        self.date.show_night(night)
        self._offer_again()
        for view in (self, self.attendance, self.games):
            view.invalidate()

    def refresh(self) -> None:
        facts, is_tonight = self.facts, self.night == self._tonight
        goes_on, title = open_play_goes_on(facts), round_title(facts, self.night)
        if not goes_on:
            title = dotted(title, tr("Open play has ended. Its games can still be corrected."))
        self._which.setText(title)
        self.heading.setText(tr("Tonight") if is_tonight else tr("Another night"))
        self._next.setText(tr("Next table") if is_tonight else tr("Players"))
        self._back.setVisible(not is_tonight)
        self._load.setVisible(is_tonight and goes_on)
        self.start.setVisible(is_tonight)
        self._table.setVisible(goes_on)
        self.attendance.setVisible(goes_on and is_tonight)
        self.entry.follow()
        self._show_offer()
        self._show_tools()

    def _show_offer(self) -> None:
        offer = next_table(self.facts, self.night) if self.night == self._tonight else ()
        if self._is_offering and offer != self._offered:
            self._offered = offer
            self.names.show_players(offer)

    def _offer_again(self) -> None:
        self._is_offering, self._offered, self._scores = True, None, []
        self._show_offer()

    def _name_a_game(self) -> None:
        """Asked only after the names, “Keep typing” would seem to mean the new game."""

        def start() -> None:
            self.entry.clear()
            self.names.focus()

        if self._stored_game() and self.entry.unsaved():
            self.entry.after_asking(start)
        else:
            self.names.focus()

    def _drop_other_names(self) -> None:
        """Or they would stand over a sheet that is not theirs."""
        if self._stored_game():
            self._offer_again()

    def _ready_for_names(self) -> None:
        if self.entry.named_players:
            self.entry.after_asking(self.entry.clear)
        if not self.entry.named_players:
            self._offer_again()
            self.names.focus()

    def _recorded(self) -> None:
        """What comes next is a table's number while any is in play, and else four more names."""
        self._offer_again()
        if not missing(self.facts, self.night):
            self.names.focus()

    def _names_edited(self) -> None:
        """Scores that were typed for the old names wait for the new ones."""
        self._is_offering = False
        if self.names.fields[0].text() == STICKS_KEY:
            self._offer_again()
            self.entry.table.setFocus()
            self.entry.table.insert(STICKS_KEY)
        elif self.entry.named_players:
            self._scores = self.entry.sheet.texts()
            self.entry.put_away()

    def _doubted(self, field: NameField, refusal: Refusal) -> None:
        stop = Stop(str(refusal), None, elsewhere=field)
        if isinstance(refusal, UnknownName):
            stop = stop._replace(
                why=joined(" ", (stop.why, tr("If it is somebody new, press F2."))),
                verb=tr("It is somebody new…"),
                confirm=partial(self._ask_who, field),
            )
        self.entry.stop(stop)

    def _ask_who(self, field: NameField) -> None:
        def enter(as_guest: bool) -> None:
            if join(self.session, self.night, {"name": field.text()}, as_guest):
                field.setFocus()
                self.entry.greet(None)
                self.names.go_past(self.names.fields.index(field))

        ways = [
            (tr("A new member"), tr("Ranked in the standings."), partial(enter, False)),
            (
                tr("A guest"),
                tr("Takes places at the table, but is not ranked."),
                partial(enter, True),
            ),
        ]
        choose(self, tr("Who is {name}?", name=tidy(field.text())), ways)

    def _open_named(self) -> None:
        def open_sheet(players: Sequence[int]) -> None:
            try:
                self.entry.open_named(players, self._scores)
            except Refusal as refusal:
                self._doubted(self.names.fields[0], refusal)

        if not (players := self.names.players()):
            return
        self._is_offering = False
        if players == self.entry.named_players:
            self.entry.sheet.focus(0)
        else:
            self.entry.after_asking(partial(open_sheet, players))

    def _start(self) -> None:
        def start(players: Sequence[int]) -> None:
            try:
                outcome = self.session.apply(StartGame(self.night, players, int(time.time())))
            except Refusal as refusal:
                self._doubted(self.names.fields[0], refusal)
                return
            if self.entry.named_players:
                self.entry.clear()
            self._offer_again()
            if not self.entry.sheet.seating:
                self.entry.go_on()
                self.entry.message.say(outcome.sentence, "good")
                self.entry.setFocus()

        if players := self.names.players():
            unsaved = self.entry.unsaved() if self.entry.named_players else ""
            ask_if_unsaved(self, unsaved, partial(start, players), tr("Keep typing"))

    def _stored_game(self) -> Seating | None:
        """The one that is open."""
        game = self.entry.sheet.seating
        return game if game and not self.entry.named_players else None

    def _show_tools(self) -> None:
        enable(self._more, "" if self._stored_game() else tr("Open a game first."))

    def _fill_menu(self) -> None:
        self._menu.clear()
        if not (game := self._stored_game()):
            return
        self._menu.addAction(tr("Change the players…"), partial(self._change_players, game))
        if game.key in self.facts[Result]:
            self._menu.addAction(tr("Void this game…"), partial(self._void, game))
        else:
            self._menu.addAction(tr("Call this game off"), partial(self._call_off, game))

    def _change_players(self, game: Seating) -> None:
        dialog = PlayersDialog(self.session, game)
        dialog.accepted.connect(self.entry.accept_new_names)
        dialog.open()

    def _void(self, game: Seating) -> None:
        void = partial(VoidTable, game.key)
        dialog = ReasonDialog(self.session, tr("Void a game"), "", tr("Void"), void)
        dialog.accepted.connect(self.entry.clear)
        dialog.open()

    def _call_off(self, game: Seating) -> None:
        self.entry.clear()
        self.session.attempt(CallOff(game.key))

    def _penalise(self) -> None:
        """In the open game, or else in the night's last."""
        from wrcdesk.gui.riichi.penalty_dialog import PenaltyDialog

        games = seatings_of(self.facts, self.night)
        if self.entry.named_players or not games:
            self.session.tell(tr("Save the game first, and then give the penalty."), "warning")
            return
        game, fields = self._stored_game() or games[-1], self.entry.sheet.fields
        chair = next((at for at in range(4) if fields[at].hasFocus()), 0)
        player = game.players[chair] if self._stored_game() else None
        PenaltyDialog(self.session, game.round, player, table=game.table_no).open()

    def reveal(self, target: object) -> None:
        self._follow_the_date()
        if isinstance(target, tuple):
            night, game = target
            self.entry.setFocus()
            self._go_to(night if is_a_date(night) else self._tonight, game)
        elif target == START_TABLE:
            self._go_to(self._tonight)
            self._start()
        else:
            is_gathering = self.attendance.isVisibleTo(self) and not missing(self.facts, self.night)
            (self.attendance if is_gathering else self.entry).setFocus()

    def unsaved(self) -> str:
        waiting = tr("The scores that were typed are not saved.") if any(self._scores) else ""
        return self.entry.unsaved() or ("" if self.entry.named_players else waiting)

    def discard(self) -> None:
        self.entry.clear()
        self._offer_again()
