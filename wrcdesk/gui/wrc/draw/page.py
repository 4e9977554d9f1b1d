"""The seat draw in three steps. All of it is in the event, so it can be left and resumed."""

from functools import partial

from PySide6.QtWidgets import QTabWidget

from wrcdesk.core.i18n import tr, trn
from wrcdesk.formats.wrc.rules.roster import entrants, late_entries, table_count
from wrcdesk.formats.wrc.rules.rows import Begun
from wrcdesk.formats.wrc.rules.settings import DRAWING, DRAWN, settings
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, OneLine
from wrcdesk.gui.widgets.page import EmptyState, Page, go_button
from wrcdesk.gui.wrc.commands import add_player
from wrcdesk.gui.wrc.draw.desk_step import DeskStep
from wrcdesk.gui.wrc.draw.finish_step import FinishStep
from wrcdesk.gui.wrc.draw.slots_step import SlotsStep

_SLOTS, _DESK, _FINISH = range(3)


class DrawPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.slots, self.desk, self.finish = (
            SlotsStep(session),
            DeskStep(session),
            FinishStep(session),
        )
        self.steps, self._field = QTabWidget(), OneLine(role="muted")
        self.steps.addTab(self.slots, tr("1  Slots"))
        self.steps.addTab(self.desk, tr("2  Registration desk"))
        self.steps.addTab(self.finish, tr("3  The rest"))
        self._empty = EmptyState(go_button(session, tr("Go to the players"), "players"))
        self._late = Button(tr("Late entry…"), partial(add_player, session), "plus")
        load = partial(session.import_requested.emit, "seating")
        tools = [self._late, Button(tr("Import a seating…"), load, "upload")]
        self.lay_out(tr("Seat draw"), [(self._field, 1), *tools], (self.steps, 1), (self._empty, 1))
        self.slots.finished.connect(partial(self._show_step, _DESK))
        self.desk.finished.connect(partial(self._show_step, _FINISH))
        self._stage: tuple[str, bool] | None = None

    def refresh(self) -> None:
        facts, state = self.facts, settings(self.facts).draw_state
        players = len(entrants(facts))
        parts = [trn("{n} player", "{n} players", players)]
        if padding := -players % 4:
            parts.append(trn("{n} substitute", "{n} substitutes", padding))
        tables = trn("{n} table", "{n} tables", table_count(facts))
        self._field.setText("" if facts[Begun] else f"{' + '.join(parts)} = {tables}")
        self._late.setVisible(not facts[Begun])
        title = "" if players >= 4 else tr("A draw needs at least four players")
        self._empty.stand_in(self.steps, title, tr("Begin with the entry list."))
        for step, usable in (
            (_SLOTS, state in ("", DRAWING, DRAWN)),
            (_DESK, state in (DRAWING, DRAWN)),
            (_FINISH, bool(state)),
        ):
            self.steps.setTabEnabled(step, usable)
            why = tr("The seating was imported.") if state else tr("Propose the slots first.")
            self.steps.setTabToolTip(step, "" if usable else why)
        stage = (state, bool(late_entries(facts)))
        if stage != self._stage:
            registering = any(player.seat for player in entrants(facts))
            step = (
                _FINISH
                if state not in ("", DRAWING)
                else _DESK
                if state and registering
                else _SLOTS
            )
            self._stage = stage
            (self.slots, self.desk, self.finish)[step].catch_up()
            self._show_step(step)

    def reveal(self, target: object) -> None:
        self._show_step(_DESK if target == "desk" else self.steps.currentIndex())

    def _show_step(self, step: int) -> None:
        self.steps.setCurrentIndex(step)
        (self.slots, self.desk, self.finish)[step].setFocus()
