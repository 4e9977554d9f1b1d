"""The draw: what the entry count means, the next lots, and what has been drawn."""

from PySide6.QtWidgets import QTabWidget

from wrcdesk.content.table import Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.lots import Lot
from wrcdesk.core.settings import setting_values
from wrcdesk.core.text import dotted
from wrcdesk.core.timetable_changes import extent_in_words
from wrcdesk.games.chess.actions.draw import TakeBackDraw
from wrcdesk.games.chess.rules.options import DRAW_OPTIONS, SEEDING
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.progress import open_matches, undrawn_groups
from wrcdesk.games.chess.rules.rows import Game, Match, Player, Seed
from wrcdesk.games.chess.rules.seeding import doubt_of_seeding, positions, shape
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.timetable import timetable
from wrcdesk.games.chess.rules.tree import PRE, QF, group_title, opening_matches
from wrcdesk.games.chess.views.bracket import bracket_of, whole_group
from wrcdesk.games.chess.views.draw_tables import cup_table, groups_table, lots_table, pots_table
from wrcdesk.games.chess.views.pairings import pairings_table
from wrcdesk.games.chess.views.tables import results_table
from wrcdesk.gui.chess.draw_controls import DrawControls
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    Notice,
    card,
    column,
    enable,
    panel,
    row,
)
from wrcdesk.gui.widgets.bracket_view import BracketView
from wrcdesk.gui.widgets.dialogs import PreviewDialog
from wrcdesk.gui.widgets.page import EmptyState, Page, go_button, table_tools
from wrcdesk.gui.widgets.sheet_tab import SheetTab
from wrcdesk.gui.widgets.sheet_view import SheetView

_POTS, _PRELIMINARY, _LATEST, _GROUPS, _LOTS = range(5)


def _how_it_is_drawn(facts: Facts) -> str:
    values = setting_values(facts)
    options = (option for option in DRAW_OPTIONS if option.applies(values))
    return dotted(*(joined(": ", [o.label, o.shown(values[o.key])]) for o in options))


class DrawPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.words, self.state = Label(role="large", wrap=True), Notice()
        self.controls, self.tabs, self.latest = DrawControls(session), QTabWidget(), BracketView()
        self._pots = SheetView(tr("Categories"), sortable=False)
        self._lots = SheetView(tr("Lots"), sortable=False)
        self._preliminary = SheetTab(session, self._preliminary_table, tr("Name or board"))
        self._groups = SheetTab(session, lambda: groups_table(self.facts), tr("Name or group"))
        self.tabs.addTab(self._pots, tr("Categories"))
        self.tabs.addTab(self._preliminary, tr("Preliminary round"))
        self.tabs.addTab(self.latest, "")
        self.tabs.addTab(self._groups, tr("All groups"))
        self.tabs.addTab(self._lots, tr("Record of lots"))
        self._how = Label(role="muted", wrap=True)
        change = Button(tr("Change…"), lambda: session.open_settings(SEEDING.key), "settings")
        top = card(
            row((column(self.words, self._how, spacing=4), 1), change), self.state, self.controls
        )
        self._content = panel(column(top, (self.tabs, 1)))
        self._empty = EmptyState(
            go_button(session, tr("Go to the players"), "players"),
            Button(tr("Settings…"), lambda: session.open_settings("groups"), "settings"),
        )
        self._back = Button(tr("Take back the draw…"), self._take_back, "undo-2")
        tools = table_tools(session, self._table, self._document)
        self.lay_out(tr("Draw"), [STRETCH, self._back, tools], (self._content, 1), (self._empty, 1))
        self._drawn: tuple[int, int] | None = None

    def _table(self) -> Table:
        shown = self.tabs.currentWidget()
        if isinstance(shown, SheetView):
            return shown.sheet.table
        return (shown if isinstance(shown, SheetTab) else self._groups).table()

    def _document(self) -> tuple[str, str]:
        documents = {_POTS: ("players", ""), _PRELIMINARY: ("pairings", PRE)}
        if settings(self.facts).cup and self.facts[Match]:
            return "bracket", ""
        return documents.get(self.tabs.currentIndex(), ("bracket", ""))

    def _preliminary_table(self) -> Table:
        """Who meets whom; and once that is over, who has won."""
        is_open = open_matches(self.facts, PRE)
        return (pairings_table if is_open else results_table)(self.facts, PRE, None)

    def refresh(self) -> None:
        facts, field = self.facts, shape(self.facts)
        title = tr("This entry count does not fit") if facts[Player] else tr("No players yet")
        self._empty.stand_in(self._content, "" if field.fits else title, field.in_words)
        self.words.setText(field.in_words)
        waiting = 0 if positions(facts) else len(open_matches(facts, PRE))
        self.controls.setVisible(bool(undrawn_groups(facts)) and not waiting)
        doubt = "" if facts[Seed] else doubt_of_seeding(facts)
        self.state.say(doubt or self._state_in_words(waiting), "warning" if doubt else "info")
        self._how.setText(
            "\n".join(filter(None, [_how_it_is_drawn(facts), extent_in_words(timetable(facts))]))
        )
        self._pots.show_table(cup_table(facts) if settings(facts).cup else pots_table(facts))
        self.tabs.setTabText(_POTS, tr("First round") if settings(facts).cup else tr("Categories"))
        self._lots.show_table(lots_table(facts))
        self._back.setVisible(bool(facts[Seed]))
        played = {game.round for game in facts[Game].values() if game.result}
        stands = played - {PRE} if opening_matches(facts) else played
        enable(self._back, tr("A game has been played, so the draw stands.") if stands else "")
        self._show_what_is_drawn()

    def _state_in_words(self, waiting: int) -> str:
        if waiting:
            return trn(
                "The groups are drawn once the preliminary round is over: {n} match is open.",
                "The groups are drawn once the preliminary round is over: {n} matches are open.",
                waiting,
            )
        return "" if undrawn_groups(self.facts) else tr("The draw is complete.")

    def _show_what_is_drawn(self) -> None:
        facts = self.facts
        preliminary, groups = drawn = len(matches_of(facts, PRE)), len(matches_of(facts, QF)) // 4
        if settings(facts).cup:
            drawn = preliminary, groups = 0, 0
        for tab, count in (
            (_PRELIMINARY, preliminary),
            (_LATEST, groups),
            (_GROUPS, groups),
            (_LOTS, len(facts[Lot])),
        ):
            self.tabs.setTabVisible(tab, bool(count))
        if groups:
            self.tabs.setTabText(_LATEST, group_title(groups))
            self.latest.show_bracket(bracket_of(facts, whole_group(facts, groups)))
        if drawn != self._drawn:
            one_more = self._drawn == (preliminary, groups - 1)
            ceremony = one_more or undrawn_groups(facts)
            tab = _PRELIMINARY if preliminary else _POTS
            self.tabs.setCurrentIndex((_LATEST if ceremony else _GROUPS) if groups else tab)
            self._drawn = drawn

    def reveal(self, target: object) -> None:
        if self.controls.isVisible():
            self.controls.focus()
        else:
            self.tabs.setFocus()

    def unsaved(self) -> str:
        return tr("The lots that you typed are not recorded.") if self.controls.unsaved() else ""

    def discard(self) -> None:
        self.controls.clear()

    def _take_back(self) -> None:
        PreviewDialog(
            self.session, tr("Take back the draw"), tr("Take it back"), TakeBackDraw()
        ).open()
