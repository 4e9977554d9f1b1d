"""What must hold in any chess event, for `wrcdesk check`."""

from collections import Counter
from collections.abc import Iterator

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import Lot, lot_faults, numbers
from wrcdesk.games.chess.rules import draw
from wrcdesk.games.chess.rules.first_stage.cut import CUT_LOT
from wrcdesk.games.chess.rules.first_stage.schedule import (
    first_stage_codes,
    paired_codes,
    pool_by_player,
)
from wrcdesk.games.chess.rules.ladder import HALF_POINTS
from wrcdesk.games.chess.rules.matches import paired_on, sent_to, state_of
from wrcdesk.games.chess.rules.paired import is_first_stage, match_of_player, matches_of
from wrcdesk.games.chess.rules.rounds import ladder_of, match_title, round_title
from wrcdesk.games.chess.rules.rows import Game, Match, PairedRound, Seed, StandIn
from wrcdesk.games.chess.rules.seeding import gone, positions, seeds, shape
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import (
    PRE,
    THIRD_PLACE,
    feeders,
    groups_by_match,
    opening_matches,
    tree,
)


def faults(facts: Facts) -> Iterator[str]:
    strays = [match for match in facts[Match].values() if not _belongs(facts, match)]
    for match in strays:
        yield tr("Match {key} has no place in this event.", key=" ".join(map(str, match.key)))
    if strays:
        return
    yield from _seed_faults(facts)
    # A broken lot is reported as such, and cannot be compared with anything.
    if not any(lot_faults(facts)):
        yield from _pot_faults(facts)
        yield from _placement_faults(facts)
    yield from _game_faults(facts)
    yield from _first_stage_faults(facts)
    for match in facts[Match].values():
        if not follows_on(facts, match):
            text = tr("{match}: the next round does not have the player who went on from it.")
            yield text.format(match=match_title(facts, match.key))
    if THIRD_PLACE in facts[Match] and facts[Match][THIRD_PLACE] != sent_to(facts, THIRD_PLACE):
        yield tr("The match for third place does not have the losers of the semi-finals.")


def follows_on(facts: Facts, match: Match) -> bool:
    """Whether the next round, if paired, has the player that this match sends on."""
    is_paired, player = paired_on(facts, match)
    if not is_paired:
        return True
    state = state_of(facts, match.key)
    left_before_the_draw = match.round == PRE and not player and state.winner in gone(facts)
    return state.settled and (state.winner == player or left_before_the_draw)


def _belongs(facts: Facts, match: Match) -> bool:
    if match.round not in facts[PairedRound]:
        return False
    if is_first_stage(match.round):
        pools_met = {pool_by_player(facts).get(player) for player in match.players}
        return match.round in first_stage_codes(facts) and pools_met == {match.group_no}
    if match.key not in groups_by_match(facts):
        return match.round == PRE
    opens = match.round == tree(facts).first
    return opens or all(key in facts[Match] for key in feeders(match.key))


def _seed_faults(facts: Facts) -> Iterator[str]:
    rows = facts[Seed]
    if sorted(row.seed for row in rows.values()) != list(range(1, len(rows) + 1)):
        yield tr("The seeds do not run from 1 to {n}.", n=len(rows))
    placed = sorted((row.position, row.player) for row in rows.values() if row.position)
    drew = [facts[StandIn][p].drawn if p in facts[StandIn] else p for _, p in placed]
    order = [seeds(facts).get(player, 0) for player in drew]
    is_seeded_anew = bool(settings(facts).first_stage)
    is_in_order = is_seeded_anew or order == sorted(order)
    if [at for at, _ in placed] != list(range(1, len(placed) + 1)) or not is_in_order:
        yield tr("The positions for the draw do not follow the order of the seeds.")
    preliminary = match_of_player(facts, PRE)
    for row in rows.values() if placed and not is_seeded_anew else ():
        if not (row.position or row.player in gone(facts) or row.player in preliminary):
            yield tr("Player {n} is seeded, but has no place.", n=row.player)


def _pot_faults(facts: Facts) -> Iterator[str]:
    """Each lot was drawn from all that was left in its pot."""
    groups, field = settings(facts).groups, len(positions(facts)) - len(draw.late_positions(facts))
    left = {pot: list(draw.full_pot(pot, groups, field)) for pot in (draw.POT_C, draw.POT_D)}
    left[draw.PRE_LOT] = list(shape(facts).preliminary_seeds)
    left[draw.SEEDS_LOT] = [row.player for row in facts[Seed].values() if not row.late]
    for lot in (lot for lot in facts[Lot].values() if not lot.purpose.startswith(CUT_LOT)):
        if lot.purpose == draw.SEEDS_LOT and [*seeds(facts)][: len(left[lot.purpose])] != numbers(
            lot.outcome
        ):
            yield tr("The seeds are not those that the lot gave.")
        places, taken = numbers(lot.takers), set(numbers(lot.outcome))
        if numbers(lot.pool) != left.get(lot.purpose) or (lot.seed and places != sorted(places)):
            yield tr("Lot {number} ({purpose}) was not drawn as the rules say.", **lot._asdict())
        left[lot.purpose] = [item for item in left.get(lot.purpose, ()) if item not in taken]


def _placement_faults(facts: Facts) -> Iterator[str]:
    lots = [lot for lot in facts[Lot].values() if lot.purpose == draw.PRE_LOT]
    due = [match for lot in lots for match in draw.preliminary_matches(facts, numbers(lot.outcome))]
    drawn = draw.drawn_places(facts)
    groups, field = settings(facts).groups, len(positions(facts))
    for group in sorted({place // 10 for place in drawn}):
        due += draw.quarter_finals(facts, group)
        c_players = [drawn.get(place, 0) for place in draw.c_places(group)]
        filled = [place for place in range(10 * group + 2, 10 * group + 9, 2) if place in drawn]
        if filled != draw.d_places(group, groups, field, c_players):
            yield tr("Group {n}: the byes are not those that the rules give.", n=group)
    if settings(facts).cup and positions(facts):
        due += draw.cup_matches(facts)
    stored = {*matches_of(facts, PRE), *opening_matches(facts)}
    for key in sorted({match.key for match in stored.symmetric_difference(due)}):
        yield tr("{match} is not paired as it was drawn.", match=match_title(facts, key))


def _first_stage_faults(facts: Facts) -> Iterator[str]:
    for code in paired_codes(facts):
        places = Counter(player for match in matches_of(facts, code) for player in match.players)
        for player in (player for player, count in places.items() if count > 1):
            text = tr("{round}: player {n} is paired more than once.")
            yield text.format(round=round_title(facts, code), n=player)


def _game_faults(facts: Facts) -> Iterator[str]:
    for game in facts[Game].values():
        last = ladder_of(facts, game.round)[-1].games[-1]
        match, where = facts[Match].get(game.match), " ".join(map(str, game.key))
        if not match or {game.white, game.black} != set(match.sides):
            yield tr("Game {where} is not between the players of its match.", where=where)
        elif game.result not in (*HALF_POINTS, "") or not 1 <= game.game_no <= last:
            yield tr("Game {where} has an impossible number or result.", where=where)
