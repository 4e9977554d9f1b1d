"""Typing in a round's results: a table number, four scores, Enter after each."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.i18n import joined, msg, tr, trn
from wrcdesk.core.problems import NeedsReason, Refusal
from wrcdesk.games.riichi.actions.open_play import RecordGame
from wrcdesk.games.riichi.actions.results import EnterResults, sum_fault
from wrcdesk.games.riichi.rules.plan.rounds import (
    hanchan_label,
    hanchan_title,
    is_a_date,
    lacks_winds,
    missing,
    rounds,
    seatings_of,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Penalty, Result, Seating
from wrcdesk.games.riichi.rules.scoring.sheet_codes import Named, named_sheets
from wrcdesk.games.riichi.rules.scoring.sheet_doubts import doubts
from wrcdesk.games.riichi.rules.scoring.sheet_kinds import typed_after_uma
from wrcdesk.games.riichi.rules.scoring.typed_sheet import WINDS_HINT, LacksUma
from wrcdesk.games.riichi.views.running_totals import settled
from wrcdesk.games.riichi.views.tables import penalties_table
from wrcdesk.gui.phones.reports import (
    ReportsBar,
    inbox_if_any,
    is_due,
    note_as_signed,
    note_as_typed,
)
from wrcdesk.gui.riichi.score_sheet import LAST_CHAIR, WINDS
from wrcdesk.gui.riichi.sheet_entry import SheetEntry, Stop
from wrcdesk.gui.riichi.table_map import TableMap
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    Button,
    Notice,
    OneLine,
    card,
    column,
    row,
    scrolling,
    shortcut,
)
from wrcdesk.gui.widgets.dialogs import ReasonDialog
from wrcdesk.gui.widgets.page import View
from wrcdesk.gui.widgets.searches import Foreseen
from wrcdesk.gui.widgets.sheet_view import SheetView
from wrcdesk.store.event_file import StorageError

if TYPE_CHECKING:
    from wrcdesk.gui.riichi.report_offer import ReportOffer

_DIFFERS = msg("The signed sheet differs from the report that was taken.")


class FirstPass(SheetEntry):
    def __init__(self, session: Session, *tools: Button, word: str = "") -> None:
        super().__init__(session, *tools, word=word)
        self._typed: list[tuple[str, int, int]] = []
        self._last_lacked_uma = self._is_saving = False
        self._last_saved: tuple[tuple[str, int, int], str] | None = None
        """And what was said of it, which an undo makes untrue."""

    def refused(self, refusal: Refusal, field: int | None) -> None:
        self._last_lacked_uma |= isinstance(refusal, LacksUma)
        super().refused(refusal, field)

    def is_done(self, seating: Seating) -> bool:
        return seating.key in self.facts[Result]

    def named(self, typed: str) -> Named:
        """Sheets that are due come in while the next round is played."""
        try:
            return super().named(typed)
        except Refusal:
            for info in rounds(self.facts):
                with suppress(Refusal):
                    other = named_sheets(self.facts, info.code, typed)
                    if other.by == "number" and is_due(self.session, other.sheets[0]):
                        return other._replace(by="code")
            raise

    @cached_property
    def _offer(self) -> "ReportOffer":
        from wrcdesk.gui.riichi.report_offer import ReportOffer

        return ReportOffer(self)

    def greet(self, seating: Seating | None) -> None:
        if seating and inbox_if_any(self.session, seating.round) and self._offer.greet(seating):
            return
        if seating and self.is_done(seating):
            text = tr("This result is already in. Changing it asks for a reason.")
            self.message.say(text, "warning")
        else:
            super().greet(seating)

    def action(self) -> EnterResults | RecordGame:
        return self.sheet.action()

    def take(self, result: Result) -> None:
        seating = self.sheet.as_seated()
        if not self.sheet.is_dirty() or self._is_stored(result):
            where = hanchan_title(self.facts, result.key)
            note_as_signed(self.session, seating)
            self.finish(tr("{where} is already in, just so.", where=where), "info")
        elif stop := self.sum_stop(result):
            self.stop(stop._replace(verb=tr("Accept as written…"), confirm=self._save_with_reason))
        elif lacks_winds(self.facts, seating, result.scores):
            self._ask_for_winds()
        elif self.is_done(seating):
            self._stop_to_correct()
        else:
            self._save_unless_in_doubt(result)

    def _save_unless_in_doubt(self, result: Result) -> None:
        facts, action = self.session.facts, self.action()
        outcome = action.run(facts)
        queries = (*outcome.queries, *typed_after_uma(self.facts, result, self._typed))
        why = [*(q.text for q in queries), *doubts(self.facts, result, self.sheet.texts()[:4])]
        if not facts[Result] or self._last_lacked_uma:
            why.append(self.how_it_is_read())
        if why:
            self.sheet.show_working()
            self.stop(Stop(joined(" ", why), verb=tr("It is right"), confirm=self._save))
        else:
            self._save(Foreseen(action, facts, outcome))

    def how_it_is_read(self) -> str:
        if settings(self.facts).sheets_carry_points:
            return tr("This is read as points after uma. Is the working as on the paper?")
        return tr("This is read as table scores, before uma. Is the working as on the paper?")

    def _is_stored(self, result: Result) -> bool:
        stored = self.facts[Result].get(result.key)
        has_same_winds = self.sheet.as_seated() == self.sheet.seating
        return bool(stored and stored._replace(accepted_because="") == result and has_same_winds)

    def _ask_for_winds(self) -> None:
        """Winds have no sum to check them, so they are typed with an eye on the screen."""
        why = tr("Equal scores, so the winds at the start decide. Press F2. {how}", how=WINDS_HINT)
        self.stop(Stop(why, WINDS, tr("Type the winds"), partial(self.sheet.focus, WINDS)))

    def _stop_to_correct(self) -> None:
        why = tr("This table already has a different result. Is it the right table?")
        if is_a_date(self.code):
            why = tr("This game already has a different result. Is it the right game?")
        if is_due(self.session, self.sheet.seating):
            why = str(_DIFFERS)
        self.stop(Stop(why, verb=tr("Correct it…"), confirm=self._save_with_reason))

    def _save(self, action: Action | None = None) -> None:
        try:
            outcome = self._apply(action or self.action())
        except NeedsReason:
            # Another writer came first.
            self._stop_to_correct()
        except StorageError as error:
            self.stop(Stop(str(error), LAST_CHAIR, tr("Try again"), self._save))
        else:
            self._saved()
            if outcome.notes:
                self.session.tell("\n".join(outcome.notes), "warning")

    def _apply(self, action: Action) -> Outcome:
        """A sheet that is saved is put away, and so need not be brought up to date first."""
        self._is_saving, outcome = True, None
        try:
            return (outcome := self.session.apply(action))
        finally:
            self._is_saving = False
            if not outcome:
                self.follow()

    def follow(self) -> None:
        if not self._is_saving:
            super().follow()
            if self._last_saved and self._last_saved[0] not in self.facts[Result]:
                (_, text), self._last_saved = self._last_saved, None
                if self.message.text() == text:
                    self.greet(self.sheet.seating)

    def checked_reason(self, reason: str) -> str:
        return reason

    def _save_with_reason(self) -> None:
        result, action = self.sheet.result(), self.action()
        if lacks_winds(self.facts, self.sheet.as_seated(), result.scores):
            self._ask_for_winds()
            return
        fault = sum_fault(self.facts, result)
        dialog = ReasonDialog(
            self.session,
            tr("Accept as written") if fault else tr("Correct a result"),
            tr("The sheet does not add up: {fault}.", fault=fault)
            if fault
            else joined(" ", doubts(self.facts, result, self.sheet.texts()[:4])),
            tr("Save"),
            lambda reason: replace(action, reason=self.checked_reason(reason)),
        )
        if not fault and is_due(self.session, self.sheet.seating):
            dialog.reason.setText(str(_DIFFERS))
        dialog.accepted.connect(self._saved)
        dialog.open()

    def _saved(self) -> None:
        assert self.sheet.seating
        self._typed.append(self.sheet.seating.key)
        self._last_lacked_uma = False
        overrules = note_as_typed(self.session, self.sheet.seating)
        # In the sheet's own terms, to be compared with the paper.
        at = 2 if settings(self.facts).sheets_carry_points else 0
        text = tr(
            "Saved {where}:  {scores}",
            where=hanchan_title(self.facts, self.sheet.seating.key),
            scores="  ·  ".join(labels[at].text() for labels in self.sheet.figures),
        )
        back = partial(self._take_back, self.session.desk.latest.id)
        if overrules:
            self.finish(joined("\n", (text, overrules)), "warning", back)
        else:
            self.finish(text, take_back=back)
        self._last_saved = self._typed[-1], self.message.text()

    def _take_back(self, entry: int) -> bool:
        before = self.facts
        if self.session.desk.latest.id == entry:
            self.session.invert("undo")
        return self.facts is not before


class ResultsGrid(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._seatings: Sequence[Seating] = ()
        self._penalties: object = None
        self._last_open: tuple[str, int, int] | None = None
        self._move = Button(tr("Move…"), self._move_result, "arrow-right")
        self._move.hide()
        penalty = Button(tr("Penalty… (F4)"), self._penalise, "gavel")
        self.entry = entry = FirstPass(session, penalty, self._move)
        self.table, self.sheet, self.message = entry.table, entry.sheet, entry.message
        self.map, self.progress, self.verdict = TableMap(), OneLine(role="heading"), Notice()
        self.penalties = SheetView(tr("Penalties"), sortable=False)
        self.penalties.setFixedHeight(124)
        self.reports = ReportsBar(session)
        tables = card(self.progress, (scrolling(self.map), 1), self.reports, self.verdict)
        self.setLayout(row((entry, 3), (column((tables, 1), self.penalties), 2), spacing=14))
        self.setFocusProxy(self.table)
        entry.opened.connect(self._show_progress)
        self.map.picked.connect(lambda at: entry.open(self._seatings[at]))
        self.penalties.opened.connect(self._correct_penalty)
        session.room_changed.connect(self._room_changed)
        shortcut(self, "F4", self._penalise)

    @property
    def code(self) -> str:
        return self.entry.code

    def set_round(self, code: str) -> None:
        if code != self.code:
            self._last_open = None
            self.entry.set_round(code)
            self.invalidate()

    def refresh(self) -> None:
        facts, code = self.facts, self.code
        if (seatings := seatings_of(facts, code)) is not self._seatings:
            self._seatings = seatings
            self.map.show_tiles([hanchan_label(self.facts, seating.key) for seating in seatings])
        left = len(missing(facts, code))
        text = trn("{n} result missing", "{n} results missing", left)
        self.progress.setText(text if left else tr("All results are in"))
        if self._penalties != (code, facts[Penalty]):
            self._penalties = (code, facts[Penalty])
            self.penalties.show_table(penalties_table(facts, code))
        self.penalties.setVisible(bool(self.penalties.sheet.table.rows))
        self.entry.follow()
        self._show_progress()
        self._show_reports()

    def _room_changed(self) -> None:
        if self.isVisible():
            self._show_reports()
        else:
            self.invalidate()

    def _show_reports(self) -> None:
        inbox = inbox_if_any(self.session, self.code)
        states = inbox.states(self.code) if inbox else {}
        self.map.mark_reports({at: states[s] for at, s in enumerate(self._seatings) if s in states})
        self.reports.show_counts(self.code, states.values())

    def open_table(self, table: int) -> None:
        self.entry.open(self.entry.choose([s for s in self._seatings if s.table_no == table]))

    def _show_progress(self) -> None:
        waiting, open_now = set(missing(self.facts, self.code)), self.sheet.seating
        at = self._seatings.index(open_now) if open_now and open_now in self._seatings else None
        self.map.mark([seating not in waiting for seating in self._seatings], at)
        # Not for a sheet that is only just being saved, or the whole page is laid out anew.
        is_stored = open_now and self.entry.is_done(open_now) and not self.sheet.is_dirty()
        self._move.setVisible(bool(is_stored))
        self._last_open = open_now.key if open_now else self._last_open
        last = self.facts[Seating].get(self._last_open)
        if lines := list(settled(self.facts, last)) if last else []:
            self.verdict.say("\n".join(lines), "good")
        else:
            self.verdict.hide()

    def _move_result(self) -> None:
        from wrcdesk.gui.riichi.incidents.corrections import MoveResultDialog

        if seating := self.sheet.seating:
            dialog = MoveResultDialog(self.session, seating.key)
            dialog.accepted.connect(self.entry.clear)
            dialog.begin()

    def _penalise(self) -> None:
        from wrcdesk.gui.riichi.penalty_dialog import PenaltyDialog

        if seating := self.sheet.seating:
            chair = next((at for at in range(4) if self.sheet.fields[at].hasFocus()), 0)
            dialog = PenaltyDialog(
                self.session, seating.round, seating.players[chair], seating.hanchan
            )
        else:
            dialog = PenaltyDialog(self.session, self.code)
        dialog.open()

    def _correct_penalty(self) -> None:
        from wrcdesk.gui.riichi.penalty_dialog import CorrectPenaltyDialog

        given = [penalty for penalty in self.facts[Penalty].values() if penalty.round == self.code]
        CorrectPenaltyDialog(self.session, given[self.penalties.currentIndex().row()]).open()
