"""The standings and the crosstable, after any round."""

from PySide6.QtWidgets import QTabWidget

from wrcdesk.core.i18n import tr
from wrcdesk.games.chess.rules.first_stage.standings import rounds_counted
from wrcdesk.games.chess.rules.progress import rounds
from wrcdesk.games.chess.views.standings import (
    crosstable_note,
    crosstable_of,
    standings_heading,
    standings_table,
    tie_break_notes,
)
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label, OneLine, column, panel, row
from wrcdesk.gui.widgets.page import EmptyState, Page, go_button, table_tools
from wrcdesk.gui.widgets.round_picker import RoundPicker
from wrcdesk.gui.widgets.sheet_tab import SheetTab


class StandingsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.picker, self.tabs = RoundPicker(), QTabWidget()
        self._when, self._notes = OneLine(role="muted"), Label(role="muted", wrap=True)
        self.standings = SheetTab(
            session, lambda: standings_table(self.facts, self._through), tr("Name"), "standings"
        )
        self.crosstable = SheetTab(
            session, lambda: crosstable_of(self.facts, self._through), tr("Name"), "crosstable"
        )
        self.tabs.addTab(self.standings, tr("Standings"))
        self.tabs.addTab(self.crosstable, tr("Crosstable"))
        tools = table_tools(
            session, lambda: self._shown.table(), lambda: (self._shown.document, self.picker.code)
        )
        self._tools = panel(row(self.picker, (self._when, 1), tools))
        self._content = panel(column((self.tabs, 1), self._notes, spacing=6))
        self._empty = EmptyState(go_button(session, tr("Enter results"), "results"))
        self.lay_out(tr("Standings"), [(self._tools, 1)], (self._content, 1), (self._empty, 1))
        self.picker.picked.connect(self._show_round)
        self.tabs.currentChanged.connect(self._explain)

    @property
    def _shown(self) -> SheetTab:
        return self.crosstable if self.tabs.currentIndex() else self.standings

    @property
    def _through(self) -> int:
        """Never a round that an undo has just taken away."""
        return min(self.picker.currentIndex() + 1, rounds_counted(self.facts))

    def refresh(self) -> None:
        counted, was_latest = (
            rounds_counted(self.facts),
            self.picker.currentIndex() + 1 == self.picker.count(),
        )
        self.picker.offer(rounds(self.facts)[:counted])
        if was_latest:
            self.picker.setCurrentIndex(counted - 1)
        title = "" if counted else tr("No game has been played yet")
        self._empty.stand_in(
            self._content, title, tr("The standings appear with the first result.")
        )
        self._tools.setVisible(bool(counted))
        self._show_round()

    def _show_round(self) -> None:
        self._when.setText(standings_heading(self.facts, self._through))
        for tab in (self.standings, self.crosstable):
            tab.invalidate()
        self._explain()

    def _explain(self) -> None:
        is_cross = self._shown is self.crosstable
        notes = [crosstable_note(self.facts)] if is_cross else tie_break_notes(self.facts)
        self._notes.setText("\n".join(notes))
        self.setFocusProxy(self._shown)
