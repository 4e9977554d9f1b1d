"""A round at a time: its results grid, its lists, and its checks."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QTabWidget

from wrcdesk.content.table import Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.chess.rules.paired import is_first_stage
from wrcdesk.games.chess.rules.progress import current_round, rounds
from wrcdesk.games.chess.rules.venues import venues
from wrcdesk.games.chess.views import tables
from wrcdesk.games.chess.views.pairings import pairings_table, played_games, players_pairings_table
from wrcdesk.games.shared.documents import Scope, venue_title
from wrcdesk.gui.chess.checks import AuditTab, SecondPassTab
from wrcdesk.gui.chess.results_grid import ResultsGrid
from wrcdesk.gui.printing.targets import PAGE, Wanted
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, panel, row
from wrcdesk.gui.widgets.page import EmptyState, Page, go_button
from wrcdesk.gui.widgets.round_picker import RoundPicker
from wrcdesk.gui.widgets.sheet_tab import SheetTab


class ResultsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.picker, self.venue, self.tabs = RoundPicker(), QComboBox(), QTabWidget()
        self.venue.setAccessibleName(tr("Venue"))
        self.venue.setMinimumWidth(150)
        for box in (self.picker, self.venue):
            # After a choice by mouse, the next key is a result again.
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._venues: list[str] | None = None
        self.grid = ResultsGrid(session)
        self.lists = [
            self._list(pairings_table, "pairings"),
            self._list(players_pairings_table, "pairings-by-name"),
            self._list(tables.results_table, "results"),
        ]
        self.second_pass, self.audit = (
            SecondPassTab(session, self.grid),
            AuditTab(session, self.grid),
        )
        self._others = (*self.lists, self.second_pass, self.audit)
        titles = (tr("By board"), tr("By name"), tr("Matches"), tr("Second pass"), tr("Audit"))
        self.tabs.addTab(self.grid, tr("Enter results"))
        for view, title in zip(self._others, titles):
            self.tabs.addTab(view, title)
        self._empty = EmptyState(go_button(session, tr("Go to the draw"), "draw"))
        export = Button(tr("Export…"), self._export, "download")
        paper = Button(tr("Print…"), self._print, "printer")
        self._tools = panel(row(self.picker, self.venue, STRETCH, export, paper))
        self.lay_out(tr("Results"), [(self._tools, 1)], (self.tabs, 1), (self._empty, 1))
        self.picker.picked.connect(self.refresh)
        self.venue.activated.connect(self.refresh)
        self.tabs.tabBarClicked.connect(self._show_tab)
        self.audit.match_opened.connect(self.reveal)

    def _list(self, make: Callable[[Facts, str, str | None], Table], document: str) -> SheetTab:
        def table() -> Table:
            return make(self.facts, self.grid.code, self.grid.venue)

        return SheetTab(self.session, table, tr("Name, board or group"), document)

    def _shown_list(self) -> SheetTab:
        shown = self.tabs.currentWidget()
        by_board = shown is self.grid or is_first_stage(self.grid.code)
        return shown if isinstance(shown, SheetTab) else self.lists[0 if by_board else 2]

    def _export(self) -> None:
        self._show_tab(self.tabs.currentIndex())
        if (grid := self.grid).isVisible():
            table = pairings_table(self.facts, grid.code, grid.venue, grid.number)
        else:
            table = (self.audit if self.audit.isVisible() else self._shown_list()).table()
        self.session.export_requested.emit(table)

    def _print(self) -> None:
        """From the grid, the game that it shows: with its results, once it has any."""
        wanted = Wanted(self._shown_list().document, self.picker.code, self.grid.venue or "")
        if self.grid.isVisible():
            is_played = self.grid.number in played_games(self.facts, self.grid.code)
            document = "results" if is_played else "pairings"
            wanted = wanted._replace(document=document, game=self.grid.number)
        self.session.go_to(PAGE, wanted)

    def refresh(self) -> None:
        paired = [info for info in rounds(self.facts) if info.state != "unseated"]
        one_more = len(paired) > self.picker.count()
        self.picker.offer(paired)
        if one_more:
            self.picker.choose(current_round(self.facts))
        self._offer_venues()
        code, venue = self.picker.code, self.venue.currentData()
        if (code, venue) != (self.grid.code, self.grid.venue) or not code:
            title = "" if code else tr("Nobody is paired yet")
            self._tools.setVisible(bool(code))
            self.grid.set_round(code, venue)
            self.tabs.setTabVisible(self.tabs.indexOf(self.lists[2]), not is_first_stage(code))
            # Between these two, so that no list is ever shown without a round.
            self._empty.stand_in(self.tabs, title, tr("The draw pairs the first round."))
            for view in self._others:
                view.invalidate()

    def _offer_venues(self) -> None:
        if (known := venues(self.facts)) != self._venues:
            chosen, self._venues = self.venue.currentData(), known
            self.venue.clear()
            self.venue.addItem(tr("All venues"), None)
            for venue in known:
                self.venue.addItem(venue_title(venue), venue)
            self.venue.setCurrentIndex(known.index(chosen) + 1 if chosen in known else 0)
            self.venue.setVisible(bool(known))

    def reveal(self, target: object) -> None:
        """A round's code, a match's key, a Scope, “second pass” or “audit”."""
        tab = self.tabs.currentWidget()
        if target in ("second pass", "audit"):
            tab = self.audit if target == "audit" else self.second_pass
        elif isinstance(target, str):
            tab = self.grid
            self.picker.choose(target)
            self.refresh()
            self.grid.catch_up()
            self.grid.go_to_open()
        elif isinstance(target, Scope):
            tab = self.grid
            self.picker.choose(target.round)
            self.venue.setCurrentIndex(self.venue.findData(target.venue))
            self.refresh()
            self.grid.show_game(target.game)
        elif isinstance(target, tuple):
            tab = self.grid
            self.picker.choose(target[0])
            self.venue.setCurrentIndex(0)
            self.refresh()
        self._show_tab(self.tabs.indexOf(tab))
        if isinstance(target, tuple) and not isinstance(target, Scope):
            self.grid.show_match(target)

    def _show_tab(self, at: int) -> None:
        if tab := self.tabs.widget(at):
            self.tabs.setCurrentIndex(at)
            tab.setFocus()
