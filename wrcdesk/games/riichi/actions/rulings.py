"""The referee's word on who goes on, and who is ranked."""

from contextlib import suppress
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.players import ACTIVE, SUBSTITUTE, called, known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.base import RiichiAction
from wrcdesk.games.riichi.actions.reseating import Reseat
from wrcdesk.games.riichi.actions.title import RuleOnTitle
from wrcdesk.games.riichi.rules.attendance.stand_ins import seating_of
from wrcdesk.games.riichi.rules.plan.checks import CUT
from wrcdesk.games.riichi.rules.plan.rounds import (
    not_in_round,
    qualifying_is_over,
    round_of,
    round_title,
    stage_codes,
    stage_is_over,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.rows import Player, Ruling
from wrcdesk.games.riichi.rules.scoring.order import band_orders, cut_order, is_decided, table_order
from wrcdesk.games.riichi.rules.scoring.standings import favoured, open_ties
from wrcdesk.games.riichi.rules.scoring.teams import groups
from wrcdesk.games.riichi.rules.scoring.title import (
    is_between_teams,
    level_for_the_title,
    title_places,
)
from wrcdesk.games.riichi.rules.scoring.totals import tallies
from wrcdesk.games.riichi.rules.stages.bands import (
    band_numbers,
    has_begun,
    has_later_stages,
    open_stage,
    ruling_key,
    takes_newcomers,
)
from wrcdesk.games.riichi.rules.stages.corrections.disagreements import disagreement, is_under_way
from wrcdesk.games.shared.reasons import stated


def _tie_of(facts: Facts, player: int) -> str | None:
    """Where the player is level with another, and no ruling has settled that against them:
    in the last later stage that they were in, or at the cut."""
    later = [s for s in plan_of(facts).numbers[1:] if player in band_numbers(facts, s)]
    # The desk tells of a tie as it opens the next stage, in which a lower band may play on.
    is_waiting = later and not has_begun(facts, later[-1])
    for stage in later[-2:-1] if is_waiting else later[-1:]:
        code, totals = ruling_key(facts, stage), tallies(facts, stage)
        with suppress(Refusal):
            rivals = set(order_at(facts, code, player)).difference([player], favoured(facts, code))
            if any(totals[other].total == totals[player].total for other in rivals):
                return code
    return CUT if any(player in tie for tie in open_ties(facts)) else None


def _for_the_title(facts: Facts, player: int) -> int | None:
    """The player, or whoever stands for their team, unless a later stage's own ruling will do."""
    if is_between_teams(facts):
        player = groups(facts).get(facts[Player][player].team, [0])[0]
    elif has_later_stages(facts) and not title_places(facts):
        return None
    return player if player in level_for_the_title(facts) else None


@dataclass(frozen=True)
class RuleFor(RiichiAction):
    """Settle a tie in this player's favour, in place of the lot or the better seed."""

    player: int
    reason: str

    def change(self, facts: Facts) -> Outcome:
        name, reason = called(known_player(facts[Player], self.player)), stated(self.reason)
        if contender := _for_the_title(facts, self.player):
            return RuleOnTitle([contender], reason).change(facts)
        code = _tie_of(facts, self.player)
        if code is None:
            raise Refusal(tr("{name} is in no open tie.", name=name), "player")
        if code == CUT and not qualifying_is_over(facts):
            raise Refusal(tr("{name} is in no open tie: qualifying is not complete.", name=name))
        given = {(r.round, r.player, r.instead_of) for r in facts[Ruling].values()}
        ruling = Ruling(facts.next_number(Ruling), code, self.player, reason)
        after = facts if (code, self.player, None) in given else facts.put(ruling)
        sentence = tr("Ruled the tie for {name}", name=name)
        return Outcome(after, sentence, reason)


def order_at(facts: Facts, code: str, player: int) -> list[int]:
    """The order that this player is part of after a stage: at the cut, at their table where places
    at the table count, and else in their band."""
    name = called(known_player(facts[Player], player))
    if code == CUT:
        if not qualifying_is_over(facts):
            raise Refusal(tr("Qualifying is not complete."), "round")
        return cut_order(facts)
    planned = round_of(facts, code)
    band = band_numbers(facts, planned.stage).get(player)
    if band and not takes_newcomers(facts, planned.stage, band):
        if not stage_is_over(facts, planned.stage):
            raise Refusal(
                tr("{stage} is not complete.", stage=stage_name(plan_of(facts), planned.stage)),
                "round",
            )
        return list(band_orders(facts, planned.stage)[band - 1])
    if not seating_of(facts, code, player, planned.hanchan):
        raise not_in_round(facts, name, code)
    if not is_decided(facts, code, table := whereabouts(facts, code)[player]):
        raise Refusal(tr("The table of {name} has not finished.", name=name), "player")
    return [contender.player for contender in table_order(facts, code, table)]


@dataclass(frozen=True)
class Overrule(RiichiAction):
    """This player takes another's place in the order after a stage, whatever the scores.
    The next round follows if it is seated and has not begun."""

    round: str
    player: int
    instead_of: int
    reason: str
    seed: str = ""

    def change(self, facts: Facts) -> Outcome:
        code, order = self.round, order_at(facts, self.round, self.player)
        if not has_later_stages(facts):
            raise Refusal(tr("This event has no knockout."))
        one, other = (known_player(facts[Player], n) for n in (self.player, self.instead_of))
        for player in (one, other):
            if player.number not in order or player.status == SUBSTITUTE:
                text = tr("{name} is not competing for that place.", name=called(player))
                raise Refusal(text, "player" if player is one else "other")
        if order.index(one.number) <= order.index(other.number):
            text = tr("{name} is not behind {other}.", name=called(one), other=called(other))
            raise Refusal(text, "player")
        reason = stated(self.reason)
        after = facts.put(Ruling(facts.next_number(Ruling), code, one.number, reason, other.number))
        sentence = tr(
            "Overruled, {stage}: {name} takes place {better} and {other} place {worse}",
            stage=tr("at the cut") if code == CUT else round_title(facts, code),
            name=called(one),
            other=called(other),
            better=order.index(other.number) + 1,
            worse=order.index(one.number) + 1,
        )
        stage = FIRST if code == CUT else round_of(facts, code).stage
        following = stage_codes(facts, stage + 1)[0] if stage < open_stage(facts) else None
        if following and not is_under_way(facts, following) and disagreement(after, following):
            reseated = Reseat(following, self.seed, reason).change(after)
            return reseated._replace(sentence=joined(". ", (sentence, reseated.sentence)))
        return Outcome(after, sentence, reason, drastic=True)


@dataclass(frozen=True)
class SetRanked(RiichiAction):
    """Take a player out of the ranking, as for illness, or put them back."""

    player: int
    ranked: bool
    reason: str

    @property
    def seats_on_purpose(self) -> bool:
        return not self.ranked

    def change(self, facts: Facts) -> Outcome:
        player = known_player(facts[Player], self.player)
        if player.status == SUBSTITUTE:
            raise Refusal(tr("A substitute is never ranked."), "player")
        after = facts.put(player._replace(ranked=self.ranked))
        if self.ranked:
            sentence = tr("Put {name} back in the ranking", name=called(player))
            return Outcome(after, sentence, stated(self.reason))
        notes = [tr("The others' results stand.")]
        if player.status == ACTIVE:
            notes.append(tr("They keep their chairs. If they cannot play, withdraw them too."))
        sentence = tr("Took {name} out of the ranking", name=called(player))
        return Outcome(after, sentence, stated(self.reason), tuple(notes))
