"""The draw as one button, and then how fair it came out."""

from collections.abc import Sequence

from PySide6.QtWidgets import QProgressBar

from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.lots import fresh_seed
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.games.riichi.actions.draw import AllotSlots, DrawThoseHere, FinishDraw
from wrcdesk.games.riichi.rules.attendance.roster import entrants, late_entries, not_checked_in
from wrcdesk.games.riichi.rules.plan.rounds import drawn_codes, qualifying_codes
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Begun, Seating
from wrcdesk.games.riichi.rules.seating.draw.schedule import draws_tickets
from wrcdesk.games.riichi.rules.stages.going_on import plan_misfit
from wrcdesk.games.riichi.views.plan_outlook import short_tables
from wrcdesk.gui.riichi.draw.quality_step import QualityStep
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, Label, Notice, column, panel, row
from wrcdesk.gui.widgets.dialogs import Dialog
from wrcdesk.gui.widgets.page import EmptyState, View, go_button
from wrcdesk.gui.widgets.searches import Foresight


class DrawAtOnce(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.job, self._bar = Foresight(self), QProgressBar()
        self._bar.setAccessibleName(tr("Progress"))
        self._searching = panel(
            row(Label(tr("Drawing…")), (self._bar, 1), Button(tr("Cancel"), self._stop), spacing=12)
        )
        self._searching.hide()
        self.job.progressed.connect(lambda done: self._bar.setValue(round(100 * done)))
        self.job.failed.connect(self._failed)
        self._draw = Button(tr("Draw everybody"), self.draw, "dices", "primary")
        self._by_lot = Button(
            tr("Let players draw tickets"), lambda: self._run(AllotSlots()), role="quiet"
        )
        self._empty, self._warning = EmptyState(self._draw, self._by_lot), Notice()
        self._said = Label(wrap=True)
        self._notes: tuple[Facts | None, Sequence[str]] = (None, ())
        """What the draw had to say, and the facts of which that is true."""
        self._late = Button(tr("Seat them"), self.draw, "dices", "primary")
        self._pairings = go_button(session, tr("See the pairings"), "qualifying", "pairings")
        self.quality = QualityStep(session)
        top = row((self._said, 1), self._late, self._pairings)
        self._drawn = panel(column(top, (self.quality, 1)))
        parts = (self._searching, self._warning, (self._empty, 1), (self._drawn, 1))
        self.setLayout(column(*parts))

    def refresh(self) -> None:
        facts, is_drawn = self.facts, bool(self.facts[Seating])
        rounds, late = len(drawn_codes(facts)), [] if facts[Begun] else late_entries(facts)
        is_whole = rounds == len(qualifying_codes(facts))
        short = short_tables([len(entrants(facts))], settings(facts))
        seats = trn(
            "The draw seats {n} round.",
            "The draw seats {n} rounds, with as few repeat opponents as it can.",
            rounds,
        )
        later = "" if is_whole else tr("The other rounds are seated as they come.")
        text = " ".join(filter(None, (seats, later, short)))
        self._empty.stand_in(self._drawn, "" if is_drawn else tr("Ready to draw"), text)
        self._warning.say("" if facts[Begun] else plan_misfit(facts), "warning")
        self._by_lot.setVisible(is_whole and draws_tickets(facts))
        if late:
            self._said.setText(tr("Not seated yet: {who}", who=listed(p.name for p in late)))
        else:
            notes = self._notes[1] if self._notes[0] is facts else ()
            told = [note for note in notes if note != plan_misfit(facts)]
            self._said.setText(" ".join(filter(None, (tr("The draw is made."), later, *told))))
        self._late.setVisible(bool(late))
        self.setFocusProxy(self._draw if not is_drawn else self._late if late else self._pairings)

    def draw(self) -> None:
        if self.job.busy:
            return
        if not self.facts[Seating] and (absent := not_checked_in(self.facts)):
            self._ask_about([player.name for player in absent])
        else:
            self._run(FinishDraw(fresh_seed()))

    def _ask_about(self, absent: Sequence[str]) -> None:
        here = len(entrants(self.facts)) - len(absent)
        dialog = Dialog(self, tr("Not everybody is here"), tr("Draw the {n} who are here", n=here))
        text = trn(
            "{n} player is not checked in: {who}. If left out, they can still join later.",
            "{n} players are not checked in: {who}. If left out, they can still join later.",
            len(absent),
            who=listed(absent, 16),
        )
        everybody = Button(tr("Draw all {n}", n=here + len(absent)), dialog.reject)
        everybody.clicked.connect(lambda: self._run(FinishDraw(fresh_seed())))
        dialog.lay_out(Label(text, wrap=True), extra=(everybody,))
        dialog.accepted.connect(lambda: self._run(DrawThoseHere(fresh_seed())))
        dialog.open()
        dialog.cancel.setFocus()

    def _run(self, action: Action) -> None:
        """Called again when a search ends, and it searches anew if the field has changed."""
        before = self.facts
        try:
            foreseen = self.job.of(action, before, lambda: self._run(action))
            outcome = foreseen and self.session.apply(foreseen)
        except Refusal as refusal:
            self._failed(str(refusal))
            return
        self._bar.setValue(0)
        self._searching.setVisible(not foreseen and self.job.busy)
        if outcome:
            self._notes = (self.facts, outcome.notes)
            self.invalidate()
            if self.isVisible():
                self.setFocus()
            if before[Seating]:
                self.session.reprint_requested.emit(before)

    def _stop(self) -> None:
        self.job.cancel()
        self.setFocus()
        self._searching.hide()

    def _failed(self, cause: str) -> None:
        self._searching.hide()
        self.session.tell(cause, "error")
