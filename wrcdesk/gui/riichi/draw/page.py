"""The seat draw, in three steps or by one button. It can be left and resumed at any point."""

from functools import partial

from PySide6.QtWidgets import QTabWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.lots import fresh_seed
from wrcdesk.games.riichi.rules.attendance.roster import entrants, late_entries, table_count
from wrcdesk.games.riichi.rules.attendance.turns import resting_members
from wrcdesk.games.riichi.rules.plan.settings import DRAWING, DRAWN, settings
from wrcdesk.games.riichi.rules.rows import Begun, Player, Seating
from wrcdesk.gui.riichi.before_play import DRAW_NOW, draws_at_once
from wrcdesk.gui.riichi.draw.at_once import DrawAtOnce
from wrcdesk.gui.riichi.draw.desk_step import DeskStep
from wrcdesk.gui.riichi.draw.finish_step import FinishStep
from wrcdesk.gui.riichi.draw.quality_step import QualityStep
from wrcdesk.gui.riichi.draw.schedule_step import ScheduleStep
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, OneLine, column, panel, set_tip
from wrcdesk.gui.widgets.page import EmptyState, Page, go_button
from wrcdesk.gui.widgets.search_dialog import attempt_searching

_SCHEDULE, _DESK, _FINISH, _QUALITY = range(4)


class DrawPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.schedule, self.desk, self.finish = (
            ScheduleStep(session),
            DeskStep(session),
            FinishStep(session),
        )
        self.steps, self._field = QTabWidget(), OneLine(role="muted")
        self.steps.addTab(self.schedule, tr("1  Slots"))
        self.steps.addTab(self.desk, tr("2  Registration desk"))
        self.steps.addTab(self.finish, tr("3  The rest"))
        self.quality = QualityStep(session)
        self.steps.addTab(self.quality, tr("Quality"))
        self._empty = EmptyState(go_button(session, tr("Go to the players"), "players"))
        self._late = Button(tr("Late entry…"), self._add_late_entry, "plus")
        load = partial(session.import_requested.emit, "seating")
        wishes = Button(tr("Pins and pairs…"), self._edit_wishes, "users")
        tools = [wishes, self._late, Button(tr("Import a seating…"), load, "upload")]
        self._for_all = Button(tr("Draw everybody"), self._draw_for_all, "dices")
        set_tip(self._for_all, tr("The app draws every seat now, with no lots at the desk"))
        self.at_once = DrawAtOnce(session)
        self._body = panel(column(self.steps, self.at_once))
        self.lay_out(
            tr("Seat draw"),
            [(self._field, 1), *tools, self._for_all],
            (self._body, 1),
            (self._empty, 1),
        )
        self.schedule.finished.connect(partial(self._show_step, _DESK))
        self.desk.finished.connect(partial(self._show_step, _FINISH))
        self._stage: tuple[str, bool] | None = None

    def refresh(self) -> None:
        facts, state = self.facts, settings(self.facts).draw_state
        players = len(entrants(facts))
        self._field.setText("" if facts[Begun] else _field_in_words(facts))
        self._late.setVisible(not facts[Begun])
        title = "" if players >= 4 else tr("A draw needs at least four players")
        self._empty.stand_in(self._body, title, tr("Begin with the entry list."))
        at_once = draws_at_once(facts)
        shown, hidden = (self.at_once, self.steps) if at_once else (self.steps, self.at_once)
        hidden.hide()
        shown.show()
        is_untouched = not facts[Seating] and not any(p.seat for p in entrants(facts))
        self._for_all.setVisible(players >= 4 and is_untouched and not at_once)
        if at_once:
            self._stage = None
            self.at_once.catch_up()
        else:
            self._refresh_steps(state)

    def _refresh_steps(self, state: str) -> None:
        facts = self.facts
        optimised = settings(facts).optimised
        self.steps.setTabText(_SCHEDULE, tr("1  Schedule") if optimised else tr("1  Slots"))
        first = tr("Make the schedule first.") if optimised else tr("Propose the slots first.")
        for step, usable in (
            (_SCHEDULE, state in ("", DRAWING, DRAWN)),
            (_DESK, state in (DRAWING, DRAWN)),
            (_FINISH, bool(state)),
        ):
            self.steps.setTabEnabled(step, usable)
            why = tr("The seating was imported.") if state else first
            self.steps.setTabToolTip(step, "" if usable else why)
        self.steps.setTabEnabled(_QUALITY, bool(facts[Seating]))
        self.steps.setTabToolTip(_QUALITY, "" if facts[Seating] else tr("Finish the draw first."))
        stage = (state, bool(late_entries(facts)))
        if stage != self._stage:
            registering = any(player.seat for player in entrants(facts))
            step = (
                _FINISH
                if state not in ("", DRAWING)
                else _DESK
                if state and registering
                else _SCHEDULE
            )
            self._stage = stage
            (self.schedule, self.desk, self.finish)[step].catch_up()
            self._show_step(step)

    def reveal(self, target: object) -> None:
        steps: dict[object, int] = {"desk": _DESK, "quality": _QUALITY}
        self._show_step(steps.get(target, self.steps.currentIndex()))
        if target == DRAW_NOW:
            self.at_once.draw()

    def _draw_for_all(self) -> None:
        attempt_searching(self.session, self.session.desk.format.draw(fresh_seed()))

    def _add_late_entry(self) -> None:
        from wrcdesk.gui.riichi.player_dialog import PlayerDialog

        dialog = PlayerDialog(self.session)
        dialog.accepted.connect(partial(self._call_up_newcomer, set(self.facts[Player])))
        dialog.open()

    def _call_up_newcomer(self, known: set[int]) -> None:
        drawing = settings(self.facts).draw_state == DRAWING and not draws_at_once(self.facts)
        at_desk = drawing and self.steps.currentIndex() != _SCHEDULE
        self._show_step(_DESK if at_desk else self.steps.currentIndex())
        for player in entrants(self.facts):
            if at_desk and player.number not in known:
                self.desk.call_up(player.number)

    def _edit_wishes(self) -> None:
        from wrcdesk.gui.riichi.draw.wishes_dialog import WishesDialog

        WishesDialog(self.session).open()

    def _show_step(self, step: int) -> None:
        if draws_at_once(self.facts):
            self.at_once.setFocus()
            return
        self.steps.setCurrentIndex(step)
        (self.schedule, self.desk, self.finish, self.quality)[step].setFocus()


def _field_in_words(facts: Facts) -> str:
    count = len(entrants(facts))
    players = trn("{n} player", "{n} players", count)
    if fifths := len(resting_members(facts, [p.number for p in entrants(facts)], {})):
        count -= fifths
        players = f"{players} − {trn('{n} sitting out', '{n} sitting out', fifths)}"
    if settings(facts).sits_out and count % 4:
        resting = trn("{n} sitting out", "{n} sitting out", count % 4)
        return f"{players} = {trn('{n} table', '{n} tables', count // 4)} + {resting}"
    tables = -(-count // 4) if fifths else table_count(facts)
    if padding := 4 * tables - count:
        players = f"{players} + {trn('{n} substitute', '{n} substitutes', padding)}"
    return f"{players} = {trn('{n} table', '{n} tables', tables)}"
