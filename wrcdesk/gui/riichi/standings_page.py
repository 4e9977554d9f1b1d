"""Standings, live: of a stage's players, or of teams, countries or clubs."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSpinBox

from wrcdesk.content.table import Cell
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import dotted
from wrcdesk.games.riichi.rules.plan.rounds import rounds
from wrcdesk.games.riichi.rules.plan.settings import BEST_FEW, settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.games.riichi.rules.scoring.teams import groups
from wrcdesk.games.riichi.rules.stages.bracket import in_bracket
from wrcdesk.games.riichi.views.standings import (
    GROUP_KEYS,
    GROUPINGS,
    PLAYERS,
    USUAL_FEW,
    best_few,
    standings_of,
)
from wrcdesk.games.riichi.views.standings_table import standings_table
from wrcdesk.gui.riichi.incidents.fields import Options
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, OneLine, Part, set_tip, shortcut
from wrcdesk.gui.widgets.page import EmptyState, Page, go_button, table_tools
from wrcdesk.gui.widgets.sheet_view import SheetView, player_in


class StandingsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.list = SheetView(tr("Standings"))
        self.list.opened.connect(self._open)
        self.search = self.list.search_field(tr("Name or country"))
        self.through, self.of = Options(tr("Standings after")), Options(tr("Standings of"))
        self.through.setMinimumWidth(210)
        self.of.setMinimumWidth(120)
        self.few = QSpinBox(minimum=1, maximum=100)
        self.few.setKeyboardTracking(False)
        self.few.setAccessibleName(str(BEST_FEW.label))
        set_tip(self.few, str(BEST_FEW.label))
        self.few.valueChanged.connect(self._count_the_best)
        for picker in (self.through, self.of):
            picker.activated.connect(self.invalidate)
        self._caption = OneLine(role="muted")
        self._empty = EmptyState(go_button(session, tr("Enter results"), "qualifying"))
        tools = table_tools(session, lambda: self.list.sheet.table, self._document)
        pickers: list[Part] = [self.through, self.of, self.few, self.search, STRETCH, tools]
        self.lay_out(tr("Standings"), pickers, (self.list, 1), self._caption, (self._empty, 1))
        self.setFocusProxy(self.search)
        shortcut(self, "Ctrl+F", self.search.setFocus)

    def _moments(self) -> Iterator[tuple[str, str]]:
        yield tr("Live"), ""
        for info in rounds(self.facts):
            if info.state == "complete" and not in_bracket(self.facts, info.code):
                yield tr("After {round}", round=info.title), info.code

    def refresh(self) -> None:
        facts = self.facts
        self.through.offer(self._moments())
        kinds = [(str(title), by) for by, title in GROUPINGS.items() if len(groups(facts, by)) > 1]
        self.of.offer(
            [(tr("Players"), PLAYERS), *kinds],
            "team" if settings(facts).team_contest else PLAYERS,
        )
        self.of.setVisible(bool(kinds))
        standings = standings_of(facts, self.of.value, self.through.value)
        self.few.setVisible(standings.by not in (PLAYERS, "team"))
        with QSignalBlocker(self.few):
            self.few.setValue(best_few(facts) or USUAL_FEW)
        self.list.show_table(standings_table(facts, standings))
        name = standings.stage > FIRST and stage_name(plan_of(facts), standings.stage)
        self._caption.setText(dotted(name, standings.caption))
        title = "" if facts[Result] else tr("No results yet")
        self._caption.setVisible(bool(self._caption.text()) and not title)
        self._empty.stand_in(self.list, title, tr("Standings appear with the first table."))

    def _count_the_best(self, few: int) -> None:
        self.session.attempt(self.session.desk.format.change_settings({BEST_FEW.key: str(few)}))

    def _document(self) -> tuple[str, str]:
        return GROUP_KEYS.get(self.of.value, "standings"), self.through.value

    def _open(self, cells: Sequence[Cell]) -> None:
        if player := player_in(cells):
            self.session.player_requested.emit(player)
