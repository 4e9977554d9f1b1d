"""Withdrawing and disqualifying."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.attendance.given_up import (
    AFTERWARDS,
    Hanchan,
    given_up,
    hanchan_name,
    in_play,
)
from wrcdesk.games.riichi.rules.plan.rounds import hanchan_numbers, hanchan_title, rounds
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Begun, Seating
from wrcdesk.games.riichi.rules.stages.bands import cut_is_made, is_knockout_table
from wrcdesk.games.riichi.rules.stages.candidates import candidates
from wrcdesk.gui.riichi.incidents.candidate_list import CandidateList
from wrcdesk.gui.riichi.incidents.dialog import IncidentDialog
from wrcdesk.gui.riichi.incidents.fields import Options
from wrcdesk.gui.session import Session

_UNANSWERED = "unanswered"


def substitutes_at_hand(facts: Facts) -> Options:
    """Its value is how many more there are than before."""
    now = settings(facts).substitutes
    more = [
        (
            trn(
                "{all}: {n} more has been found", "{all}: {n} more have been found", n, all=now + n
            ),
            n,
        )
        for n in range(1, 5)
    ]
    return Options(tr("Substitutes"), [(tr("{n} at hand", n=now), 0), *more])


class WithdrawDialog(IncidentDialog):
    disqualify = False
    size_wanted = (980, 660)

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session, title, tr("Disqualify") if self.disqualify else tr("Withdraw"))
        self.players = self.add_player(several=True)
        self.start = self.add(tr("From"), Options(tr("From")), "start")
        self.midway = self.add("", QCheckBox(tr("A substitute takes over in the middle of it")))
        self.more = self.add(tr("Substitutes"), substitutes_at_hand(self.facts))
        uses_them = not (cut_is_made(self.facts) or settings(self.facts).sits_out)
        self.form.setRowVisible(self.more, bool(self.facts[Begun]) and uses_them)
        self._in_play: Seating | None = None
        self.line = CandidateList()
        self.line.changed.connect(self.preview)
        self.tables.insert(0, self.line)

    def _starts(self, hanchan: Sequence[Hanchan]) -> list[tuple[str, object]]:
        """Whether they played one that is under way, or still untyped, is never guessed."""
        titles = [hanchan_name(self.facts, each) for each in hanchan]
        titles.append(tr("After {hanchan}", hanchan=titles[-1]))
        starts: list[object] = [None, *hanchan[1:], AFTERWARDS]
        if self._in_play:
            first = titles[0]
            titles[0] = tr("{hanchan}: they did not play it to the end", hanchan=first)
            if self._in_play.round not in self.facts[Begun]:
                titles[0] = tr("{hanchan}: they did not play it", hanchan=first)
            titles[1] = tr("{start}: they played {hanchan}", start=titles[1], hanchan=first)
            titles.insert(0, tr("Did they play {hanchan}? Choose…", hanchan=first))
            starts.insert(0, _UNANSWERED)
        return list(zip(titles, starts))

    def _lost(self) -> list[Seating]:
        if (start := self.start.value) == _UNANSWERED:
            return []
        return [s for player in self.players.known for s in given_up(self.facts, player, start)]

    def offer(self) -> None:
        facts, leavers = self.facts, self.players.known
        unplayed = {(s.round, s.hanchan) for p in leavers for s in given_up(facts, p, None)}
        hanchan = [
            (i.code, n)
            for i in rounds(facts)
            for n in hanchan_numbers(facts, i.code)
            if (i.code, n) in unplayed
        ]
        self._in_play = next(filter(None, (in_play(facts, p) for p in leavers)), None)
        self.start.offer(self._starts(hanchan) if hanchan else [(tr("Now"), None)], _UNANSWERED)
        first = self._lost()[:1]
        has_begun = any(s.round in facts[Begun] and not is_knockout_table(facts, s) for s in first)
        self.midway.setChecked(self.midway.isChecked() and has_begun)
        self.form.setRowVisible(self.midway, has_begun)
        codes = [seating.round for seating in self._lost() if is_knockout_table(facts, seating)]
        self.line.show_line(facts, candidates(facts, codes[-1], leavers) if codes else [])

    def make(self, reason: str) -> Action:
        if self._in_play and self.start.value == _UNANSWERED:
            text = tr("{where} has no result yet. Did they play it? Choose under “From”.")
            raise Refusal(text.format(where=hanchan_title(self.facts, self._in_play.key)), "start")
        return Withdraw(
            self.players.numbers(),
            self.disqualify,
            seed=self.seed,
            start=self.start.value,
            midway=self.midway.isChecked(),
            unavailable=self.line.unavailable,
            more_substitutes=self.more.value,
            reason=reason,
        )

    def show_outcome(self, outcome: Outcome | None) -> None:
        super().show_outcome(outcome)
        # A single newcomer is named in the consequences, and the candidates need the room.
        if self.line.isVisibleTo(self) and len(self.moves.sheet.order) <= 2:
            self.moves.hide()


class DisqualifyDialog(WithdrawDialog):
    disqualify = needs_reason = True
