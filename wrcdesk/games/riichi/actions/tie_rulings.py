"""The next step, after the referee has put level players or teams in another order."""

from collections.abc import Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.base import RiichiAction
from wrcdesk.games.riichi.actions.rulings import Overrule, RuleFor
from wrcdesk.games.riichi.rules.plan.checks import CUT
from wrcdesk.games.riichi.rules.rows import Player, TeamRuling
from wrcdesk.games.riichi.rules.scoring.order import cut_order
from wrcdesk.games.riichi.rules.stages.bands import cut_is_made, open_stage
from wrcdesk.games.shared.reasons import stated


@dataclass(frozen=True)
class RuleAndAdvance(RiichiAction):
    orders: Sequence[Sequence[int]]
    """Each is some level players, best first."""
    reason: str
    advance: Advance
    team_orders: Sequence[Sequence[int]] = ()
    """Likewise, with one member standing for each team."""
    title: RiichiAction | None = None
    """What settles a tie for the title."""

    @property
    def seats_on_purpose(self) -> bool:
        return True

    def change(self, facts: Facts) -> Outcome:
        reason = stated(self.reason) if self.orders or self.team_orders else self.reason
        sentences = []
        if self.title:
            facts, sentence, *_ = self.title.change(facts)
            sentences.append(sentence)
        for order in self.orders:
            for at, player in enumerate(order[:-1]):
                ruling: RiichiAction = RuleFor(player, reason)
                # The first stage has tie-breaks of its own, which only an exchange sets aside.
                if not cut_is_made(facts):
                    first = next(p for p in cut_order(facts) if p in order[at:])
                    if first == player:
                        continue
                    ruling = Overrule(CUT, player, first, reason)
                facts, sentence, *_ = ruling.change(facts)
                sentences.append(sentence)
        for member in (member for order in self.team_orders for member in order[:-1]):
            number, team = facts.next_number(TeamRuling), facts[Player][member].team
            facts = facts.put(TeamRuling(number, open_stage(facts), member, reason))
            sentences.append(tr("Ruled the tie for {name}", name=team))
        outcome = self.advance.change(facts)
        sentence = joined(". ", (*sentences, outcome.sentence))
        return outcome._replace(sentence=sentence, reason=reason)
