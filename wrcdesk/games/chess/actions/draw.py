"""The preliminary round and the groups: from a seed, group by group, or from physical lots."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.lots import Lot, Stream, draw_lot, numbers, record_lot, spaced
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import with_settings
from wrcdesk.core.text import listed
from wrcdesk.games.chess.actions.opening import with_matches, with_seeds
from wrcdesk.games.chess.actions.pairing import PairRound, without_round
from wrcdesk.games.chess.rules import draw
from wrcdesk.games.chess.rules.first_stage.schedule import paired_codes
from wrcdesk.games.chess.rules.first_stage.standings import is_typed
from wrcdesk.games.chess.rules.matches import states
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.progress import refuse_while_open, undrawn_groups
from wrcdesk.games.chess.rules.rounds import round_title
from wrcdesk.games.chess.rules.rows import Game, Match, PairedRound, Reopened, Ruling, Seed, StandIn
from wrcdesk.games.chess.rules.seeding import (
    doubt_of_seeding,
    positions,
    seeds,
    shape,
)
from wrcdesk.games.chess.rules.settings import CLOSED, settings
from wrcdesk.games.chess.rules.shapes import span
from wrcdesk.games.chess.rules.tree import PRE, opening_matches, tree


def preliminary_is_due(facts: Facts) -> bool:
    return bool(shape(facts).preliminary_seeds) and not matches_of(facts, PRE)


def _with_ranks_closed(facts: Facts, lot_seed: str) -> Facts:
    facts = with_seeds(facts, lot_seed)
    if positions(facts):
        return facts
    if preliminary_is_due(facts):
        raise Refusal(tr("The preliminary round comes first."))
    refuse_while_open(facts, states(facts, PRE))
    if not (ranks := draw.closed_ranks(facts)):
        raise Refusal(tr("Nobody is left to be drawn."))
    return facts.put(*(facts[Seed][player]._replace(position=at) for at, player in ranks.items()))


@dataclass(frozen=True)
class DrawPreliminary:
    seed: str
    by_hand: Sequence[int] | None = None
    """The seeds as they came out of the pot. `seed` then decides only the colours."""

    def run(self, facts: Facts) -> Outcome:
        facts = with_seeds(facts, self.seed)
        if not preliminary_is_due(facts):
            raise Refusal(tr("No preliminary round is left to draw."))
        pot = shape(facts).preliminary_seeds
        if self.by_hand is None:
            facts, order = draw_lot(facts, draw.PRE_LOT, self.seed, pot)
            sentence = tr("Drew the preliminary round with the lot phrase “{seed}”", seed=self.seed)
        else:
            order = _checked_lots(self.by_hand, {seed: seed for seed in pot}, len(pot), "seeds")
            facts = record_lot(facts, draw.PRE_LOT, pot, order)
            sentence = tr("Recorded the preliminary round as drawn by hand")
        after = with_matches(facts, draw.preliminary_matches(facts, order), self.seed)
        return Outcome(after, sentence, drastic=True)


def _checked_lots(typed: Sequence[int], pot: Mapping[int, int], due: int, field: str) -> list[int]:
    """What the typed seeds stand for in the pot."""
    seen = set()
    for seed in typed:
        if seed in seen:
            raise Refusal(tr("Seed {n} is drawn twice.", n=seed), field)
        if seed not in pot:
            text = tr("Seed {n} is not in this pot. It holds: {all}.", n=seed, all=listed(pot))
            raise Refusal(text, field)
        seen.add(seed)
    if len(typed) != due:
        text = trn(
            "{n} seed is needed, not {given}.",
            "{n} seeds are needed, not {given}.",
            due,
            given=len(typed),
        )
        raise Refusal(text, field)
    return [pot[seed] for seed in typed]


def _drawn_from(facts: Facts, pot: str, seed: str, places: list[int]) -> Facts:
    """A ceremony goes on with its lot, so that it ends as a draw at one stroke would."""
    if not places:
        return facts
    last = next((lot for lot in reversed([*facts[Lot].values()]) if lot.purpose == pot), None)
    if last is None or last.seed != seed:
        return draw_lot(facts, pot, seed, draw.left_in_pot(facts, pot), places)[0]
    takers = numbers(last.takers) + places
    outcome = Stream(seed, pot).take(numbers(last.pool), len(takers))
    return facts.put(last._replace(outcome=spaced(outcome), takers=spaced(takers)))


def _d_places(facts: Facts, group: int) -> list[int]:
    c_players = [draw.drawn_places(facts)[place] for place in draw.c_places(group)]
    return draw.d_places(group, settings(facts).groups, len(positions(facts)), c_players)


@dataclass(frozen=True)
class DrawGroups:
    seed: str
    how_many: int | None = None
    """The next so many groups; by default all that are left."""

    def run(self, facts: Facts) -> Outcome:
        groups = undrawn_groups(facts)[: self.how_many]
        if not groups:
            return Outcome(facts, "", notes=(tr("The groups are already drawn."),))
        after = _with_ranks_closed(facts, self.seed)
        places = [place for group in groups for place in draw.c_places(group)]
        after = _drawn_from(after, draw.POT_C, self.seed, places)
        places = [place for group in groups for place in _d_places(after, group)]
        after = _drawn_from(after, draw.POT_D, self.seed, places)
        matches = [match for group in groups for match in draw.quarter_finals(after, group)]
        sentence = trn(
            "Drew group {groups} with the lot phrase “{seed}”",
            "Drew groups {groups} with the lot phrase “{seed}”",
            len(groups),
            groups=span(groups),
            seed=self.seed,
        )
        return Outcome(with_matches(after, matches, self.seed), sentence, drastic=len(groups) > 1)


def seeds_in_pot(facts: Facts, pot: str) -> dict[int, int]:
    """The position of each seed that is still to be drawn."""
    player_at = draw.closed_ranks(facts)
    return {
        seeds(facts)[player_at[at]]: at for at in draw.left_in_pot(facts, pot) if at in player_at
    }


@dataclass(frozen=True)
class RecordGroup:
    """The next group from physical lots, which bear entry seeds, from the top of its tree down."""

    c_seeds: Sequence[int]
    d_seeds: Sequence[int]
    seed: str
    """For the colours."""

    def run(self, facts: Facts) -> Outcome:
        if not undrawn_groups(facts):
            raise Refusal(tr("The groups are already drawn."))
        group, after = undrawn_groups(facts)[0], _with_ranks_closed(facts, self.seed)
        after = _recorded(after, draw.POT_C, self.c_seeds, draw.c_places(group))
        after = _recorded(after, draw.POT_D, self.d_seeds, _d_places(after, group))
        sentence = tr(
            "Recorded group {n} as drawn by hand: seeds {seeds}",
            n=group,
            seeds=listed([*self.c_seeds, *self.d_seeds]),
        )
        return Outcome(with_matches(after, draw.quarter_finals(after, group), self.seed), sentence)


def _recorded(facts: Facts, pot: str, typed: Sequence[int], places: list[int]) -> Facts:
    drawn = _checked_lots(typed, seeds_in_pot(facts, pot), len(places), pot)
    return record_lot(facts, pot, draw.left_in_pot(facts, pot), drawn, places) if drawn else facts


@dataclass(frozen=True)
class DrawCup:
    seed: str
    """For the lots of colours, and of seeds if there is one. Who meets whom follows from those."""

    def run(self, facts: Facts) -> Outcome:
        if facts[Match]:
            return Outcome(facts, "", notes=(tr("The cup is already drawn."),))
        after = _with_ranks_closed(facts, self.seed)
        after = with_matches(after, draw.cup_matches(after), self.seed)
        return Outcome(
            after, tr("Drew the cup with the lot phrase “{seed}”", seed=self.seed), drastic=True
        )


@dataclass(frozen=True)
class Draw:
    """Whatever is left of the opening draw."""

    seed: str

    def run(self, facts: Facts) -> Outcome:
        step: Action = DrawCup(self.seed) if settings(facts).cup else DrawGroups(self.seed)
        if settings(facts).first_stage:
            if facts[Match]:
                return Outcome(facts, "", notes=(tr("The first round is already paired."),))
            step = PairRound(self.seed)
        outcome = (DrawPreliminary(self.seed) if preliminary_is_due(facts) else step).run(facts)
        doubt = "" if facts[Seed] else doubt_of_seeding(facts)
        return outcome._replace(notes=(*outcome.notes, doubt)) if doubt else outcome


@dataclass(frozen=True)
class TakeBackDraw:
    """The latest draw, while none of its games has a result: for a late entry or a wrong rating."""

    def run(self, facts: Facts) -> Outcome:
        of_groups = bool(opening_matches(facts))
        if not facts[Match]:
            raise Refusal(tr("Nothing is drawn yet."))
        if settings(facts).first_stage:
            return _without_the_cup(facts) if of_groups else _without_the_latest_round(facts)

        def goes(code: object) -> bool:
            return code != PRE or not of_groups

        if any(game.result and goes(game.round) for game in facts[Game].values()):
            raise Refusal(tr("A game has been played, so the draw stands."))
        after = facts.remove(
            *(
                row
                for table in (Match, Game, PairedRound)
                for row in facts[table].values()
                if goes(row[0])
            ),
            *(ruling for ruling in facts[Ruling].values() if goes(ruling.round) or ruling.kept),
            *(lot for lot in facts[Lot].values() if lot.purpose in (draw.POT_C, draw.POT_D)),
            *facts[Reopened].values(),
            *facts[StandIn].values(),
        )
        if after[Match]:
            after = after.put(*(row._replace(position=None) for row in facts[Seed].values()))
        else:
            after = after.remove(*facts[Seed].values(), *facts[Lot].values())
        sentence = (
            tr("Took back the draw of the groups")
            if of_groups
            else tr("Took back the draw of the preliminary round")
        )
        if settings(facts).cup:
            sentence = tr("Took back the draw")
        return Outcome(with_settings(after, {CLOSED: ""}), sentence, drastic=True)


def _without_the_latest_round(facts: Facts) -> Outcome:
    code = paired_codes(facts)[-1]
    games = (game for game in facts[Game].values() if game.round == code)
    if settings(facts).closed or any(is_typed(facts, game) for game in games):
        raise Refusal(tr("A game has been played, so the draw stands."))
    after = without_round(facts, code)
    if not after[Match]:
        after = after.remove(*facts[Seed].values(), *facts[Lot].values())
    sentence = tr("Took back the pairing of {round}", round=round_title(facts, code))
    return Outcome(after, sentence, drastic=True)


def _without_the_cup(facts: Facts) -> Outcome:
    """A lot at the cut stands, so that nobody can draw until they like it."""
    codes = tree(facts).codes
    if any(game.result for game in facts[Game].values() if game.round in codes):
        raise Refusal(tr("A game has been played, so the draw stands."))
    after = facts.remove(*facts[Ruling].values(), *facts[Reopened].values())
    for code in codes:
        after = without_round(after, code)
    after = after.put(*(row._replace(position=None) for row in facts[Seed].values()))
    return Outcome(with_settings(after, {CLOSED: ""}), tr("Took back the cut"), drastic=True)
