"""A result that was typed under the wrong table."""

from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.games.riichi.actions.base import RiichiAction
from wrcdesk.games.riichi.actions.results import checked_result
from wrcdesk.games.riichi.rules.attendance.roster import with_scores
from wrcdesk.games.riichi.rules.plan.rounds import hanchan_title
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Begun, Result, Seating
from wrcdesk.games.riichi.rules.scoring.hanchan import needs_winds
from wrcdesk.games.shared.reasons import stated


@dataclass(frozen=True)
class MoveResult(RiichiAction):
    """The scores go to the other table in the same order. If that has a result, they exchange."""

    source: tuple[str, int, int]
    target: tuple[str, int, int]
    reason: str

    def change(self, facts: Facts) -> Outcome:
        here, there = hanchan_title(facts, self.source), hanchan_title(facts, self.target)
        if self.source not in facts[Result]:
            raise Refusal(tr("{where} has no result to move.", where=here))
        if self.target == self.source or self.target not in facts[Seating]:
            raise Refusal(tr("Name another table that is seated."), "table")
        reason, ways = stated(self.reason), {self.source: self.target, self.target: self.source}
        moves = {to: facts[Result][key] for key, to in ways.items() if key in facts[Result]}
        emptied = _with_their_winds(facts, moves).remove(*moves.values())
        moved = [
            checked_result(emptied, old.at(to), old.accepted_because) for to, old in moves.items()
        ]
        sentence = tr("Moved the result of {here} to {there}", here=here, there=there)
        notes = [_who_gets(facts, result) for result in moved]
        if len(moved) > 1:
            sentence = tr("Exchanged the results of {here} and {there}", here=here, there=there)
        else:
            notes.append(tr("{where} waits for its own sheet.", where=here))
        after = emptied.put(*moved, Begun(self.target[0]))
        return Outcome(after, sentence, reason, tuple(notes), drastic=len(moved) > 1)


def _with_their_winds(facts: Facts, moves: dict[tuple[str, int, int], Result]) -> Facts:
    """Winds that were typed to settle equal scores belong to the sheet."""
    rules, seatings = settings(facts), facts[Seating]
    tied = {to: old for to, old in moves.items() if needs_winds(old.scores, rules.scoring)}
    if rules.winds_assigned or not tied:
        return facts
    winds = {old.key: "" for old in tied.values()}
    winds |= {to: seatings[old.key].winds for to, old in tied.items()}
    return facts.put(*(seatings[key]._replace(winds=letters) for key, letters in winds.items()))


def _who_gets(facts: Facts, result: Result) -> str:
    scores = listed(with_scores(facts, facts[Seating][result.key].players, result.scores))
    return tr("{where}: {scores}.", where=hanchan_title(facts, result.key), scores=scores)
