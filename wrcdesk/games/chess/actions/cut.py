"""The end of a first stage: the cut into the cup, a tie there, and an early end."""

from collections.abc import Iterable
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import Lot, draw_lot
from wrcdesk.core.players import known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import with_settings
from wrcdesk.core.text import listed
from wrcdesk.games.chess.actions.opening import with_matches
from wrcdesk.games.chess.actions.pairing import (
    no_show_notes,
    no_shows,
    refuse_until_all_is_in,
    without_round,
)
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.draw import cup_matches
from wrcdesk.games.chess.rules.first_stage.cut import (
    CUT_LOT,
    above_the_cut,
    ties_at_the_cut,
    with_precedence,
)
from wrcdesk.games.chess.rules.first_stage.schedule import code_to_pair, paired_codes
from wrcdesk.games.chess.rules.first_stage.standings import rounds_counted
from wrcdesk.games.chess.rules.paired import number_of
from wrcdesk.games.chess.rules.rounds import round_title
from wrcdesk.games.chess.rules.rows import Player, Seed
from wrcdesk.games.chess.rules.seeding import positions
from wrcdesk.games.chess.rules.settings import CLOSED, ENDED_AFTER, first_stage, settings
from wrcdesk.games.chess.rules.shapes import CupShape
from wrcdesk.games.shared.reasons import stated


def _require_final_standings(facts: Facts) -> None:
    if positions(facts):
        raise Refusal(tr("The cup is already drawn."))
    if not first_stage(facts).cut:
        raise Refusal(tr("This event has no cut. Level players share their rank."))
    refuse_until_all_is_in(facts)
    if code := code_to_pair(facts):
        raise Refusal(tr("{round} is still to be played.", round=round_title(facts, code)))


def _who(facts: Facts, players: Iterable[int]) -> str:
    return listed(called(facts[Player][player]) for player in players)


@dataclass(frozen=True)
class MakeCut:
    seed: str
    """For a lot between players who are level at the line, and for the cup's colours."""

    def run(self, facts: Facts) -> Outcome:
        _require_final_standings(facts)
        after, notes = facts, []
        while ties := ties_at_the_cut(after):
            purpose = f"{CUT_LOT} {after.next_number(Lot)}"
            after, order = draw_lot(after, purpose, self.seed, ties[0])
            after = with_precedence(after, order, "")
            notes.append(
                tr("Level at the cut, and put in order by lot: {who}.", who=_who(facts, order))
            )
        best = above_the_cut(after)
        if not (field := CupShape(len(best), settings(facts).groups)).fits:
            raise Refusal(field.in_words)
        notes += no_show_notes(facts, (player for player in no_shows(facts) if player in best))
        after = after.put(*(after[Seed][p]._replace(position=at) for at, p in enumerate(best, 1)))
        after = with_matches(after, cup_matches(after), self.seed)
        sentence = tr("Made the cut: the best {n} play the cup", n=len(best))
        return Outcome(after, sentence, notes=tuple(notes), drastic=True)


@dataclass(frozen=True)
class RuleTie:
    """This player goes ahead of those with whom they are level at the cut."""

    player: int
    reason: str

    def run(self, facts: Facts) -> Outcome:
        _require_final_standings(facts)
        name, reason = called(known_player(facts[Player], self.player)), stated(self.reason)
        if not (tie := next((t for t in ties_at_the_cut(facts) if self.player in t), None)):
            raise Refusal(tr("{name} is in no tie at the cut.", name=name), "player")
        others = _who(facts, (player for player in tie if player != self.player))
        sentence = tr("Ruled that {name} is ahead of {who} at the cut", name=name, who=others)
        return Outcome(with_precedence(facts, [self.player], reason), sentence, reason)


@dataclass(frozen=True)
class EndNow:
    """Close the event on the standings after its last complete round."""

    def run(self, facts: Facts) -> Outcome:
        if settings(facts).closed:
            raise Refusal(tr("The event is closed."))
        if positions(facts) or not settings(facts).first_stage:
            raise Refusal(tr("A knockout is played to its end."))
        after, notes = facts, []
        if (paired := paired_codes(facts)) and number_of(paired[-1]) > rounds_counted(facts):
            after = without_round(facts, dropped := paired.pop())
            notes.append(tr("{round} is not played.", round=round_title(facts, dropped)))
        if not paired:
            raise Refusal(tr("No round is complete yet."))
        refuse_until_all_is_in(after)
        if first_stage(facts).cut:
            notes.append(tr("No cup is played."))
        after = with_settings(after, {ENDED_AFTER: str(len(paired)), CLOSED: "yes"})
        sentence = tr("Ended the event after {round}", round=round_title(facts, paired[-1]))
        return Outcome(after, sentence, notes=tuple(notes), drastic=True)
