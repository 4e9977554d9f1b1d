"""The Prizes page: the list, who would win, and the way to the ceremony."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QMenu

from wrcdesk.content.table import Cell, Column, Table, without_columns
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.prizes import Prize
from wrcdesk.core.text import dotted, listed
from wrcdesk.games.shared.ceremony import ceremony_documents, unawarded
from wrcdesk.games.shared.prize_changes import GiveOneEach, MovePrize, RemovePrize
from wrcdesk.games.shared.prize_money import amounts_of, shown_money
from wrcdesk.games.shared.prizes import Award, awards, prize_list, prize_title
from wrcdesk.games.shared.room import PRIZES
from wrcdesk.gui.prizes.dialog import PrizeDialog
from wrcdesk.gui.prizes.winners import START_THE_CEREMONY
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    Notice,
    column,
    enable,
    icon_button,
    panel,
    row,
    set_tip,
    shortcut,
)
from wrcdesk.gui.widgets.dialogs import ask
from wrcdesk.gui.widgets.page import EmptyState, Page
from wrcdesk.gui.widgets.sheet_view import SheetView, player_in
from wrcdesk.gui.widgets.ticks import check_box


class PrizesPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._honours = session.desk.format.honours
        self.list, self.winners = QListWidget(), SheetView(tr("Winners"), sortable=False)
        self.list.setAccessibleName(tr("Prize list"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemDoubleClicked.connect(self._change)
        self.list.currentRowChanged.connect(self._enable_moves)
        for key, run in (("Return", self._change), ("Del", self._remove)):
            shortcut(self.list, key, run)
        self.winners.opened.connect(self._show_player)
        self._up = icon_button(tr("Move up"), "chevron-up", partial(self._move, -1))
        self._down = icon_button(tr("Move down"), "chevron-down", partial(self._move, 1))
        edits = row(
            Button(tr("Add…"), lambda: PrizeDialog(session).open(), "plus"),
            STRETCH,
            icon_button(tr("Change the prize"), "pencil", self._change),
            self._up,
            self._down,
            icon_button(tr("Remove the prize"), "trash-2", self._remove),
            spacing=2,
        )
        self._one_each = check_box(tr("One prize each"))
        set_tip(self._one_each, tr("A prize passes over a player who has a higher one"))
        self._one_each.clicked.connect(lambda on: session.attempt(GiveOneEach(self._honours, on)))
        hint = Label(tr("Highest first. The ceremony goes from the bottom up."), "muted", wrap=True)
        side = panel(column(hint, (self.list, 1), edits, row(self._one_each, STRETCH)))
        side.setFixedWidth(290)
        self._notice, self._empty = Notice(), EmptyState()
        self._start = Button(
            tr("Start the ceremony"), self._ask_to_start, "presentation", "primary"
        )
        site = Button(tr("Results site…"), lambda: session.report_requested.emit("site"))
        shown = column(self._notice, (self.winners, 1), (self._empty, 1))
        tools = [STRETCH, site, self._print_button(), self._start]
        self.lay_out(tr("Prizes"), [*tools], (row(side, (shown, 1), spacing=18), 1))
        self.setFocusProxy(self.list)

    def _print_button(self) -> Button:
        button, menu = Button(tr("Print", context="verb"), picture="printer"), QMenu(self)
        for key, kind in ceremony_documents(self._honours).items():
            menu.addAction(str(kind.title), partial(self.session.print_requested.emit, key, ""))
        button.setMenu(menu)
        return button

    @property
    def _prizes(self) -> list[Prize]:
        return prize_list(self._honours, self.facts)

    def refresh(self) -> None:
        at, prizes = self.list.currentRow(), self._prizes
        won = awards(self._honours, self.facts)
        for_all_who_qualify = {award.prize for award in won if award.is_qualification}
        self.list.clear()
        for prize in prizes:
            counts = prize.places > 1 and prize not in for_all_who_qualify
            places = counts and trn("{n} place", "{n} places", prize.places)
            fund = shown_money(sum(amounts_of(prize), Decimal()) or None, prize.currency)
            self.list.addItem(dotted(prize_title(self._honours, prize), places, fund))
        self.list.setCurrentRow(min(max(at, 0), len(prizes) - 1))
        self._one_each.setChecked(prizes[0].one_each)
        self._show_winners(won)

    def _show_winners(self, won: Sequence[Award]) -> None:
        closed = self._honours.is_closed(self.facts)
        rows: list[list[Cell]] = [
            [
                dotted(a.heading, a.subheading),
                winner.name,
                a.shown_money,
                dotted(winner.shown, a.passed_on),
            ]
            for a in won
            for winner in a.winners
        ]
        columns = [Column("prize", tr("Prize")), Column("name", tr("Winner"), "name")]
        columns += [Column("money", tr("Money"), "number"), Column("with", tr("Result"))]
        unused = () if any(award.money for award in won) else ("money",)
        self.winners.show_table(without_columns(Table(tr("Prizes"), columns, rows), unused))
        text = tr("Set up the list now. The winners appear here as the results come in.")
        self._empty.stand_in(self.winners, "" if rows else tr("No winners yet"), text)
        doubts = (self._honours.kinds[p.kind].doubt(self.facts, p) for p in self._prizes)
        notes = [doubt for doubt in dict.fromkeys(doubts) if doubt]
        tone = "warning" if closed or notes else "info"
        if closed and (open_ones := unawarded(self._honours, self.facts)):
            notes.append(tr("Without a winner: {prizes}.", prizes=listed(open_ones)))
        tied = [a.heading for a in won if len(a.winners) > 1 and not a.is_qualification]
        if closed and tied:
            notes.append(tr("Shared by level winners: {prizes}.", prizes=listed(tied)))
        notes += filter(None, [self._honours.barred(self.facts)])
        if rows and not closed:
            notes.append(tr("So far. Nothing is final until you close the event."))
        self._notice.say("\n".join(notes), tone)
        why_not = tr("No prize has a winner yet.") if closed else tr("Close the event first.")
        enable(self._start, "" if closed and rows else why_not)

    def _enable_moves(self, at: int) -> None:
        enable(self._up, "" if at > 0 else tr("It is the highest prize."))
        enable(self._down, "" if at < self.list.count() - 1 else tr("It is the lowest prize."))

    def _change(self) -> None:
        PrizeDialog(self.session, self._prizes[self.list.currentRow()]).open()

    def _remove(self) -> None:
        self.session.attempt(RemovePrize(self._honours, self.list.currentRow() + 1))

    def _move(self, by: int) -> None:
        at = self.list.currentRow()
        if self.session.attempt(MovePrize(self._honours, at + 1, at + 1 + by)):
            self.list.setCurrentRow(at + by)

    def _show_player(self, cells: list[Cell]) -> None:
        if number := player_in(cells):
            self.session.player_requested.emit(number)

    def reveal(self, target: object) -> None:
        super().reveal(target)
        if target == START_THE_CEREMONY and self._start.isEnabled():
            self._ask_to_start()

    def _ask_to_start(self) -> None:
        if open_ones := unawarded(self._honours, self.facts):
            text = tr("Without a winner: {prizes}.", prizes=listed(open_ones))
            title, verb = tr("Leave out a prize?"), tr("Start the ceremony")
            ask(self.session.window, title, text, verb, self._start_ceremony)
        else:
            self._start_ceremony()

    def _start_ceremony(self) -> None:
        room_of(self.session).director.show_only(PRIZES)
        self.session.go_to("projector")
