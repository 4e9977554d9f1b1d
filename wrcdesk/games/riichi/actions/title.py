"""Settling a tie for the title."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.base import RiichiAction
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.rows import Player, TeamRuling, TitlePlace
from wrcdesk.games.riichi.rules.scoring.ranking import champions_called
from wrcdesk.games.riichi.rules.scoring.title import (
    is_between_teams,
    level_for_the_title,
    title_places,
)
from wrcdesk.games.shared.reasons import stated


def _with_places(facts: Facts, rows: Sequence[TitlePlace]) -> Facts:
    if not (level := level_for_the_title(facts)):
        raise Refusal(tr("Nobody is level for the title."))
    if sorted(row.player for row in rows) != level:
        raise Refusal(tr("These are not the ones who are level for the title."))
    facts = facts.remove(*facts[TitlePlace].values()).put(*rows)
    return _with_teams_in_order(facts) if is_between_teams(facts) else facts


def _with_teams_in_order(facts: Facts) -> Facts:
    """So that the last stage's standings agree with the ranking."""
    last, rows = plan_of(facts).numbers[-1], list(title_places(facts).values())
    teams = {facts[Player][row.player].team for row in rows}
    earlier = (r for r in facts[TeamRuling].values() if facts[Player][r.player].team in teams)
    facts = facts.remove(*(ruling for ruling in earlier if ruling.stage == last))
    for row in (row for row in rows if row.place < rows[-1].place):
        facts = facts.put(TeamRuling(facts.next_number(TeamRuling), last, row.player, row.reason))
    return facts


@dataclass(frozen=True)
class ShareTitle(RiichiAction):
    reason: str = ""

    def change(self, facts: Facts) -> Outcome:
        rows = [TitlePlace(player, 1, self.reason) for player in level_for_the_title(facts)]
        after = _with_places(facts, rows)
        sentence = tr("The title is shared: {who}", who=champions_called(after))
        return Outcome(after, sentence, self.reason)


@dataclass(frozen=True)
class RuleOnTitle(RiichiAction):
    order: Sequence[int]
    """Best first. Any others who are level share the next place."""
    reason: str

    def change(self, facts: Facts) -> Outcome:
        reason = stated(self.reason)
        places = dict.fromkeys(level_for_the_title(facts), len(self.order) + 1)
        places |= {player: place for place, player in enumerate(self.order, start=1)}
        after = _with_places(facts, [TitlePlace(*each, reason) for each in places.items()])
        return Outcome(after, tr("Ruled the tie for {name}", name=champions_called(after)), reason)


@dataclass(frozen=True)
class PlayOffTitle(RiichiAction):
    scores: Mapping[int, int]

    def change(self, facts: Facts) -> Outcome:
        best_first = sorted(self.scores.values(), reverse=True)
        rows = [
            TitlePlace(player, best_first.index(score) + 1, play_off=score)
            for player, score in self.scores.items()
        ]
        after = _with_places(facts, rows)
        if best_first[0] == best_first[1]:
            raise Refusal(tr("The play-off is level too. Play another, or share the title."))
        return Outcome(after, tr("The play-off goes to {name}", name=champions_called(after)))
