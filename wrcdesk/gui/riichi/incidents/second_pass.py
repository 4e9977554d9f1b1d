"""Typing a round's sheets a second time, blind, to find the mismatches."""

from collections.abc import Sequence
from functools import partial

from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.results import EnterResults, sum_fault
from wrcdesk.games.riichi.rules.plan.rounds import hanchan_label, hanchan_title, seatings_of
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.games.riichi.views.second_pass import (
    mismatches,
    mismatches_table,
    retyped,
    with_retyped,
)
from wrcdesk.games.shared.room_state import second_pass_key
from wrcdesk.gui.riichi.sheet_entry import SheetEntry
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, OneLine, card, enable, row
from wrcdesk.gui.widgets.dialogs import ReasonDialog
from wrcdesk.gui.widgets.page import View
from wrcdesk.gui.widgets.sheet_view import SheetView


class _Retyping(SheetEntry):
    def is_done(self, seating: Seating) -> bool:
        return seating.key in retyped(self.session.desk.room, seating.round)

    def choose(self, named: Sequence[Seating]) -> Seating:
        if not (played := [seating for seating in named if seating.key in self.facts[Result]]):
            where = hanchan_title(self.facts, named[0].key)
            raise Refusal(tr("No result is in for {where}.", where=where))
        return super().choose(played)

    def take(self, result: Result) -> None:
        differs = mismatches(self.facts, {result.key: result})
        if differs and (stop := self.sum_stop(result)):
            keep = partial(self._keep, result)
            self.stop(stop._replace(verb=tr("Keep as typed"), confirm=keep))
        else:
            self._keep(result)

    def _keep(self, result: Result) -> None:
        room, code = self.session.desk.room, result.round
        before = room.get(second_pass_key(code))
        self.session.set_room(second_pass_key(code), with_retyped(retyped(room, code), result))
        if retyped(self.session.desk.room, code).get(result.key) != result:
            raise Refusal(tr("This sheet could not be stored."))
        text, tone = tr("{where} agrees."), "good"
        if mismatches(self.facts, {result.key: result}):
            text, tone = tr("{where} differs from the first pass."), "error"
        where = hanchan_title(self.facts, result.key)
        self.finish(text.format(where=where), tone, partial(self._take_back, code, before))

    def _take_back(self, code: str, before: object) -> bool:
        self.session.set_room(second_pass_key(code), before or [])
        return self.session.desk.room.get(second_pass_key(code)) == (before or [])


class SecondPass(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.entry = _Retyping(session, blind=True)
        self.sheet = self.entry.sheet
        self.progress, self._left = OneLine(role="heading"), OneLine(role="muted")
        self.list = SheetView(tr("Mismatches"), sortable=False)
        self._mend = Button(tr("The second is right…"), self._correct, "pencil")
        self._again = Button(tr("Type it again"), self._type_again)
        tools = row(STRETCH, self._again, self._mend)
        side = card(self.progress, self._left, (self.list, 1), tools)
        self.setLayout(row((self.entry, 6), (side, 5), spacing=14))
        self.setFocusProxy(self.entry)
        self.entry.opened.connect(self._show_progress)
        self.list.opened.connect(self._correct)
        self.list.selection_changed.connect(self._selection_changed)

    @property
    def code(self) -> str:
        return self.entry.code

    def set_round(self, code: str) -> None:
        if code != self.code:
            self.entry.set_round(code)
            self.clear()

    def clear(self) -> None:
        self.entry.clear()

    def _typed(self) -> dict[tuple[str, int, int], Result]:
        return retyped(self.session.desk.room, self.code)

    def _played(self) -> list[Seating]:
        return [s for s in seatings_of(self.facts, self.code) if s.key in self.facts[Result]]

    def refresh(self) -> None:
        self.entry.follow()
        self._show_progress()

    def _show_progress(self) -> None:
        typed, played = self._typed(), self._played()
        left = [
            hanchan_label(self.facts, seating.key) for seating in played if seating.key not in typed
        ]
        wrong = len(mismatches(self.facts, typed))
        done = tr("{n} of {all} typed again", n=len(played) - len(left), all=len(played))
        found = trn("{n} mismatch", "{n} mismatches", wrong) if wrong else tr("no mismatch")
        self.progress.setText(f"{done}: {found}")
        self._left.setText(tr("Still to type: {tables}", tables=joined(", ", left)) if left else "")
        self.list.show_table(mismatches_table(self.facts, typed))

    def _selected(self) -> Result | None:
        found = mismatches(self.facts, self._typed())
        rows = [result for result, differences in found for _ in differences]
        at = self.list.currentIndex().row() if self.list.selected_rows() else 0
        return rows[at] if at < len(rows) else None

    def _selection_changed(self) -> None:
        for button in (self._mend, self._again):
            enable(button, "" if self._selected() else tr("There is no mismatch."))

    def _type_again(self) -> None:
        if result := self._selected():
            self.entry.open(self.facts[Seating][result.key])

    def _correct(self) -> None:
        if result := self._selected():
            fault = sum_fault(self.facts, result)
            players = {result.key: self.facts[Seating][result.key].players}
            dialog = ReasonDialog(
                self.session,
                tr("Correct a result"),
                tr("The sheet does not add up: {fault}.", fault=fault) if fault else "",
                tr("Save"),
                lambda reason: EnterResults([result], reason, players=players),
            )
            dialog.reason.setText(tr("Found in the second pass"))
            dialog.open()
