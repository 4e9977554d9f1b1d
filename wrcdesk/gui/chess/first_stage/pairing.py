"""Pairing the next round: who did not come, the wait for it, and what to do if it fails."""

from collections.abc import Callable, Sequence
from functools import partial

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.lots import fresh_seed
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.pairing import PairRound, doubt_of_the_field, no_shows
from wrcdesk.games.chess.actions.settings import ChangeSettings
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.first_stage.pairing import UNPAIRABLE
from wrcdesk.games.chess.rules.first_stage.schedule import code_to_pair, paired_codes
from wrcdesk.games.chess.rules.rounds import round_title
from wrcdesk.games.chess.rules.rows import Player, Seed
from wrcdesk.games.chess.rules.seeding import seeds
from wrcdesk.games.chess.rules.settings import ROUND_ROBIN, first_stage
from wrcdesk.games.chess.rules.shapes import rounds_of_a_cycle
from wrcdesk.gui.chess.first_stage.commands import end_now, pair_by_hand
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, column, panel, scrolling
from wrcdesk.gui.widgets.dialogs import Dialog, choose
from wrcdesk.gui.widgets.search_dialog import SearchDialog
from wrcdesk.gui.widgets.searches import Foreseen, unless_searching
from wrcdesk.gui.widgets.ticks import check_box


def pair_next_round(session: Session) -> None:
    facts = session.facts
    if absent := no_shows(facts):
        verb = tr("Pair {round}", round=round_title(facts, code_to_pair(facts)))
        NoShowDialog(session, absent, verb, partial(_pair, session)).open()
    elif not facts[Seed] and doubt_of_the_field(facts):
        _offer_a_round_robin(session)
    else:
        _pair(session, ())


def _offer_a_round_robin(session: Session) -> None:
    def as_a_round_robin() -> None:
        if session.attempt(ChangeSettings({"bracket": ROUND_ROBIN})):
            _pair(session, ())

    facts = session.facts
    rounds = trn("{n} round", "{n} rounds", rounds_of_a_cycle(len(seeds(facts))))
    keep = tr("The last rounds may have no pairing, unless more players come.")
    ways: list[tuple[str, str, Callable[[], object]]] = [
        (tr("Play all against all"), rounds, as_a_round_robin),
        (tr("Keep the Swiss"), keep, partial(_pair, session, ())),
    ]
    title = tr("Few players for a Swiss of {n} rounds", n=first_stage(facts).rounds)
    choose(session.window, title, ways)


def _pair(session: Session, leaving: Sequence[int]) -> None:
    action, code = PairRound(fresh_seed(), leaving), code_to_pair(session.facts)
    try:
        foreseen = unless_searching(action, session.facts)
    except Refusal as refusal:
        if refusal.field == UNPAIRABLE:
            UnpairableDialog(session, code, str(refusal)).open()
        else:
            session.tell(str(refusal), "error")
        return
    if foreseen:
        _store(session, foreseen, code)
    else:
        PairingDialog(session, action, code).open()


def _store(session: Session, action: Foreseen, code: str) -> None:
    if session.attempt(action):
        session.go_to("results", code)


class PairingDialog(SearchDialog):
    def __init__(self, session: Session, action: Action, code: str) -> None:
        title = tr("Pairing {round}", round=round_title(session.facts, code))
        text = tr("A large field can take a minute. If you cancel, nothing changes.")
        super().__init__(session, action, title, text)
        self._code = code
        self.job.failed.connect(self._failed)

    def take(self, outcome: Outcome) -> None:
        _store(self._session, Foreseen(self._action, self._facts, outcome), self._code)

    def _failed(self, cause: str) -> None:
        self.reject()
        UnpairableDialog(self._session, self._code, cause).open()


class UnpairableDialog(Dialog):
    def __init__(self, session: Session, code: str, cause: str) -> None:
        facts = session.facts
        super().__init__(session.window, round_title(facts, code), tr("Pair by hand…"))
        self.accepted.connect(partial(pair_by_hand, session, code))
        stage, played = first_stage(facts), paired_codes(facts)
        stop: Callable[[], object] = partial(end_now, session)
        if stage.cut:
            shorter = ChangeSettings({"rounds": str(len(played))})
            stop = partial(session.attempt, shorter)
        others = []
        if played and (stage.is_swiss or not stage.cut):
            title = tr("Stop after {round}", round=round_title(facts, played[-1]))
            others.append(button := Button(title, self.reject))
            button.clicked.connect(lambda: stop())
        self.lay_out(Label(cause, wrap=True), extra=tuple(others))
        self.ok.setFocus()


class NoShowDialog(Dialog):
    """Or whoever has gone home without a word leaves another player without a game."""

    def __init__(
        self,
        session: Session,
        absent: Sequence[int],
        verb: str,
        then: Callable[[list[int]], object],
    ) -> None:
        facts = session.facts
        super().__init__(session.window, tr("Withdraw those who did not come?"), verb)
        text = tr(
            "They lost {round} by forfeit. Those with a tick are withdrawn, and can be reinstated. "
            "Take the tick from anybody who is here now.",
            round=round_title(facts, paired_codes(facts)[-1]),
        )
        self._ticks = {
            player: check_box(tr("Withdraw {name}", name=called(facts[Player][player])))
            for player in absent
        }
        for tick in self._ticks.values():
            tick.setChecked(True)
        ticks = scrolling(panel(column(*self._ticks.values(), STRETCH, spacing=6)))
        ticks.setFixedHeight(min(30 * len(absent) + 8, 320))
        self.lay_out(Label(text, wrap=True), ticks)
        self.accepted.connect(lambda: then(self._leaving()))
        self.ok.setFocus()

    def _leaving(self) -> list[int]:
        return [player for player, tick in self._ticks.items() if tick.isChecked()]
