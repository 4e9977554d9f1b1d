"""Starting a round, moving groups on, and closing the event."""

from collections.abc import Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import with_settings
from wrcdesk.core.text import listed
from wrcdesk.games.chess.actions.cut import MakeCut
from wrcdesk.games.chess.actions.draw import DrawGroups
from wrcdesk.games.chess.actions.opening import with_matches
from wrcdesk.games.chess.actions.pairing import PairRound, refuse_until_all_is_in
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.first_stage.schedule import code_to_pair
from wrcdesk.games.chess.rules.matches import sent_to, state_of, states
from wrcdesk.games.chess.rules.progress import (
    all_groups,
    fully_paired,
    nobody_left,
    progress,
    qualifiers,
    refuse_while_open,
    require_paired,
    undrawn_groups,
    unpaired_keys,
)
from wrcdesk.games.chess.rules.ranking import champions
from wrcdesk.games.chess.rules.rounds import round_codes, round_title
from wrcdesk.games.chess.rules.rows import Match, MatchKey, PairedRound, Player, SecondSlip
from wrcdesk.games.chess.rules.settings import CLOSED, settings
from wrcdesk.games.chess.rules.tree import feeders, keys_in_round, tree


@dataclass(frozen=True)
class StartRound:
    code: str

    def run(self, facts: Facts) -> Outcome:
        require_paired(facts, self.code)
        after = facts.put(facts[PairedRound][self.code]._replace(begun=True))
        return Outcome(after, tr("Started: {round}", round=round_title(facts, self.code)))


def _paired(facts: Facts, keys: Sequence[MatchKey], seed: str, sentence: str) -> Outcome:
    before = dict.fromkeys(feeder for key in keys for feeder in feeders(key))
    refuse_while_open(facts, [state_of(facts, feeder) for feeder in before])
    notes = []
    if n := sum(slip[:3] in before and not slip.result for slip in facts[SecondSlip].values()):
        notes.append(
            trn(
                "{n} result has only one of its two slips. The audit names it.",
                "{n} results have only one of their two slips. The audit names them.",
                n,
            )
        )
    after = with_matches(facts, [sent_to(facts, key) for key in keys], seed)
    return Outcome(after, sentence, notes=tuple(notes))


@dataclass(frozen=True)
class MoveOn:
    """These groups pair their next round, without waiting for the others."""

    groups: Sequence[int]
    seed: str

    def run(self, facts: Facts) -> Outcome:
        keys = []
        for group in self.groups:
            if group not in all_groups(facts) or group in undrawn_groups(facts):
                raise Refusal(tr("Group {n} is not drawn.", n=group))
            if not unpaired_keys(facts, group):
                raise Refusal(tr("Group {n} has reached its final.", n=group))
            keys += unpaired_keys(facts, group)
        sentence = trn(
            "Moved group {groups} on: {rounds}",
            "Moved groups {groups} on: {rounds}",
            len(self.groups),
            groups=listed(self.groups),
            rounds=listed(dict.fromkeys(round_title(facts, key[0]) for key in keys)),
        )
        return _paired(facts, keys, self.seed, sentence)


@dataclass(frozen=True)
class Advance:
    """Close the earliest round that a group is still in, and pair the next for all."""

    seed: str

    def run(self, facts: Facts) -> Outcome:
        if settings(facts).closed:
            raise Refusal(tr("The event is closed."))
        if not facts[Match]:
            raise Refusal(tr("Nothing is paired yet: make the draw first."))
        if code_to_pair(facts):
            refuse_until_all_is_in(facts)
            return PairRound(self.seed).run(facts)
        if undrawn_groups(facts) and settings(facts).first_stage:
            return MakeCut(self.seed).run(facts)
        if undrawn_groups(facts):
            return DrawGroups(self.seed).run(facts)
        for code in tree(facts).codes[1:]:
            if not fully_paired(facts, code):
                keys = [key for key in keys_in_round(facts, code) if key not in facts[Match]]
                sentence = tr("Paired: {round}", round=round_title(facts, code))
                return _paired(facts, keys, self.seed, sentence)._replace(drastic=True)
        refuse_while_open(facts, [s for code in round_codes(facts) for s in states(facts, code)])
        if vacant := [group.group for group in progress(facts) if group.stage == "vacant"]:
            raise Refusal(nobody_left(facts, vacant))
        sentence = trn(
            "Closed the event with {n} qualifier",
            "Closed the event with {n} qualifiers",
            len(qualifiers(facts)),
        )
        if settings(facts).has_champion and (winners := champions(facts)):
            who = listed(called(facts[Player][winner]) for winner in winners)
            text = tr("Closed the event: {name} wins")
            sentence = tr("Closed the event: {name} share first place") if winners[1:] else text
            sentence = sentence.format(name=who)
        return Outcome(with_settings(facts, {CLOSED: "yes"}), sentence, drastic=True)
