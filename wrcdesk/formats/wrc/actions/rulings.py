"""The referee's way out."""

from typing import NamedTuple

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import known_player
from wrcdesk.core.problems import NeedsReason, Refusal
from wrcdesk.core.text import tidy
from wrcdesk.formats.wrc.rules.rows import Player, Ruling
from wrcdesk.formats.wrc.rules.standings import CUT, open_ties


class RuleFor(NamedTuple):
    """Settle an open tie in this player's favour."""

    player: int
    reason: str

    def run(self, facts: Facts) -> Outcome:
        name, reason = known_player(facts[Player], self.player).name, tidy(self.reason)
        if not reason:
            raise NeedsReason(tr("A ruling needs a reason."), "reason")
        if not any(self.player in tie for tie in open_ties(facts)):
            raise Refusal(tr("{name} is in no open tie.", name=name))
        ruling = Ruling(facts.next_number(Ruling), CUT, self.player, reason)
        return Outcome(facts.put(ruling), tr("Ruled the tie for {name}", name=name), reason)
