"""A round at a time: its results grid, pairings and results."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QTabWidget

from wrcdesk.content.table import Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.riichi.rules.plan.rounds import rounds
from wrcdesk.games.riichi.views.pairings import pairings_by_name, pairings_by_table
from wrcdesk.games.riichi.views.tables import results_by_table
from wrcdesk.games.shared.naming import RoundInfo
from wrcdesk.gui.riichi.next_step import start_play
from wrcdesk.gui.riichi.page_keys import page_of
from wrcdesk.gui.riichi.results_grid import ResultsGrid
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, OneLine, Part
from wrcdesk.gui.widgets.page import EmptyState, Page, go_button, table_tools
from wrcdesk.gui.widgets.round_picker import RoundPicker
from wrcdesk.gui.widgets.sheet_tab import SheetTab


class RoundsPage(Page):
    def __init__(self, session: Session, title: str, page: str, *own_tools: Part) -> None:
        super().__init__(session)
        self._page = page
        self._states: Mapping[str, str] = {}
        self.picker, self._state = RoundPicker(), OneLine(role="muted")
        self.start = Button(
            tr("Start round"), lambda: start_play(session, self.picker.code), "play"
        )
        self.grid, self.tabs = ResultsGrid(session), QTabWidget()
        self.tabs.addTab(self.grid, tr("Enter results"))
        self.lists = [
            SheetTab(session, partial(self._table, make), tr("Name or table"), document)
            for make, document in (
                (pairings_by_table, "pairings"),
                (pairings_by_name, "pairings-by-name"),
                (results_by_table, "results"),
            )
        ]
        for view, name in zip(self.lists, (tr("By table"), tr("By player"), tr("Results"))):
            self.tabs.addTab(view, name)
        self.empty = EmptyState(
            go_button(session, tr("See the standings"), "standings")
            if page != "qualifying"
            else go_button(session, tr("Go to the draw"), "draw")
        )
        tools = table_tools(session, lambda: self._shown_list().table(), self.document)
        self.lay_out(
            title,
            [self.picker, (self._state, 1), *own_tools, self.start, tools],
            (self.tabs, 1),
            (self.empty, 1),
        )
        self.picker.picked.connect(self._round_picked)

    def _table(self, make: Callable[[Facts, str], Table]) -> Table:
        return make(self.facts, self.picker.code)

    def _shown_list(self) -> SheetTab:
        shown = self.tabs.currentWidget()
        return shown if isinstance(shown, SheetTab) else self.lists[0]

    def document(self) -> tuple[str, str]:
        return self._shown_list().document, self.picker.code

    def refresh(self) -> None:
        seated = [
            info
            for info in rounds(self.facts)
            if info.state != "unseated" and page_of(self.facts, info.code) == self._page
        ]
        self.picker.offer(seated)
        self._follow(seated)
        self.picker.setVisible(bool(seated))
        state = next((info.state for info in seated if info.code == self.picker.code), "")
        states = {"seated": tr("Not begun"), "begun": tr("In play"), "complete": tr("Complete")}
        self._state.setText(states.get(state, ""))
        self.start.setVisible(state == "seated")
        if self.grid.code != self.picker.code:
            self.grid.set_round(self.picker.code)
            for view in self.lists:
                view.invalidate()

    def _follow(self, seated: Sequence[RoundInfo]) -> None:
        """On to a round that has just begun or been seated, lest its sheets land in the last."""
        before, self._states = self._states, {info.code: info.state for info in seated}
        due = next((info for info in seated if info.state != "complete"), None)
        is_done = self._states.get(self.picker.code) == "complete" and not self.unsaved()
        if due and is_done and before.get(due.code) != due.state:
            self.picker.choose(due.code)

    def reveal(self, target: object) -> None:
        if target == "pairings":
            self.tabs.setCurrentWidget(self.lists[0])
        if isinstance(target, tuple):
            code, table = target
            self.tabs.setCurrentWidget(self.grid)
            if code == self.grid.code:
                self._show_round(code, table)
            else:
                self.grid.entry.after_asking(partial(self._show_round, code, table))
        elif shown := self.tabs.currentWidget():
            shown.setFocus()

    def unsaved(self) -> str:
        return self.grid.entry.unsaved()

    def discard(self) -> None:
        self.grid.entry.clear()

    def _round_picked(self, code: str) -> None:
        if code != self.grid.code:
            self.picker.choose(self.grid.code)
            self.grid.entry.after_asking(partial(self._show_round, code, None))

    def _show_round(self, code: str, table: int | None) -> None:
        if code != self.grid.code:
            self.grid.entry.clear()
        self.picker.choose(code)
        self.refresh()
        self.grid.catch_up()
        if table and self.grid.code == code:
            self.grid.open_table(table)
        else:
            self.grid.setFocus()
            self.grid.table.selectAll()
