"""An entry after the draw: into a Swiss by rating, into a round robin's free place, and into a
knockout opposite the worst seed who has a bye."""

from collections.abc import Iterable

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.core.text import listed
from wrcdesk.games.chess.actions.consequences import later_matches, played_later, settle
from wrcdesk.games.chess.actions.pairing import pairs_of, with_round
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.first_stage.pairing import berger_schedule
from wrcdesk.games.chess.rules.first_stage.schedule import code_to_pair, paired_codes, pools
from wrcdesk.games.chess.rules.first_stage.standings import rounds_counted
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.progress import undrawn_groups
from wrcdesk.games.chess.rules.rounds import match_title, round_title
from wrcdesk.games.chess.rules.rows import Bye, Game, Match, PairedRound, Player, Ruling, Seed
from wrcdesk.games.chess.rules.seeding import in_seed_order, positions, refuse_once_sealed, seeds
from wrcdesk.games.chess.rules.settings import BY_LOT, first_stage, settings
from wrcdesk.games.chess.rules.shapes import MOST_IN_A_SWISS
from wrcdesk.games.chess.rules.tree import PRE, opening_matches, place_of


def latecomers_welcome(facts: Facts) -> str:
    """What becomes of the next one, as a sentence. Refuses, saying why, if there is no room."""
    if not (stage := settings(facts).first_stage):
        holder = called(facts[Player][_free_place(facts).upper])
        return tr("The draw is made. A latecomer plays {name}, who loses the bye.", name=holder)
    refuse_once_sealed(facts)
    if not stage.is_swiss:
        _odd_pool(facts)
        return tr("A latecomer takes the free place, and has the games so far to make up.")
    if len(seeds(facts)) >= MOST_IN_A_SWISS:
        raise Refusal(tr("A Swiss holds at most {n:,} players.", n=MOST_IN_A_SWISS))
    if not (code := code_to_pair(facts)):
        return tr("The last round is paired. A latecomer can be put into it by hand.")
    words = [tr("A latecomer is paired from {round}.", round=round_title(facts, code))]
    if rounds_counted(facts) < len(paired := paired_codes(facts)):
        text = tr("For {round}, take it back on the Pairing page, or change it by hand.")
        words.append(text.format(round=round_title(facts, paired[-1])))
    return joined(" ", words)


def _odd_pool(facts: Facts) -> int:
    """The smallest that has a free place in Berger's table."""
    if odd := [(len(players), pool) for pool, players in pools(facts).items() if len(players) % 2]:
        return min(odd)[1]
    cause = tr("The draw is made, and has no bye to give to a latecomer.")
    if not any(game.result for game in facts[Game].values()):
        cause = joined(" ", [cause, tr("Take the draw back first.")])
    raise Refusal(cause)


def _into_the_swiss(facts: Facts, player: Player) -> tuple[Facts, str]:
    """Those behind move down a number. No two others change their order."""
    order = list(seeds(facts))
    at = len(order)
    if settings(facts).seeding != BY_LOT:
        ranked = in_seed_order(facts, [player, *(facts[Player][number] for number in order)])
        at = ranked.index(player)
    behind = (facts[Seed][p]._replace(seed=seeds(facts)[p] + 1) for p in order[at:])
    text = tr("{name} has the pairing number {n}, and no points from the rounds so far.")
    note = joined(" ", [text.format(name=called(player), n=at + 1), latecomers_welcome(facts)])
    return facts.put(Seed(player.number, at + 1, late=True), *behind), note


def _into_the_round_robin(facts: Facts, player: Player) -> tuple[Facts, str]:
    latecomers_welcome(facts)
    pool, owed = _odd_pool(facts), []
    after = facts.put(Seed(player.number, len(facts[Seed]) + 1, late=True, pool=pool))
    table = berger_schedule(pools(after)[pool], first_stage(facts).cycles)
    own = [pair for each in table for pair in each if player.number in pair]
    for code in paired_codes(facts):
        pairs = pairs_of(after, code)
        free = [p for p, other in pairs if not other and (code, p) not in facts[Bye]]
        if pair := next((each for each in own if not {*each}.isdisjoint(free)), None):
            own.remove(pair)
            after = with_round(after, code, [*(p for p in pairs if p[0] not in pair), pair], "")
            owed.append(round_title(facts, code))
    text = tr("{name} takes the free place, and has a game to play or forfeit in: {rounds}.")
    return after, text.format(name=called(player), rounds=listed(owed) or "–")


def _free_place(facts: Facts) -> Match:
    """The bye that the next latecomer takes away. Refuses, saying why, if there is none."""
    byes = [match for match in opening_matches(facts) if match.upper and not match.lower]
    if matches_of(facts, PRE) or undrawn_groups(facts) or not byes:
        cause = tr("The draw is made, and has no bye to give to a latecomer.")
    else:
        match = max(byes, key=lambda match: place_of(facts, match.key))
        is_ruled = any(later.key in facts[Ruling] for later in later_matches(facts, match.key))
        if not (played_later(facts, match.key) or is_ruled or settings(facts).closed):
            return match
        text = tr("It is too late: {name}, whose bye a latecomer would take, has played on.")
        cause = text.format(name=called(facts[Player][match.upper]))
    if not any(game.result for game in facts[Game].values()):
        cause = joined(" ", [cause, tr("Take the draw back first.")])
    raise Refusal(cause)


def with_latecomers(facts: Facts, numbers: Iterable[int]) -> Outcome:
    """They are among the players already. The history's sentence is the caller's."""
    notes: list[str] = []
    queries = []
    for player in in_seed_order(facts, (facts[Player][number] for number in numbers)):
        if stage := settings(facts).first_stage:
            facts, note = (_into_the_swiss if stage.is_swiss else _into_the_round_robin)(
                facts, player
            )
            notes.append(note)
            continue
        match, seed = _free_place(facts), len(facts[Seed]) + 1
        for later in later_matches(facts, match.key)[:1]:
            if facts[PairedRound][later.round].begun:
                text = tr("{match} may be under way. A latecomer calls it off.")
                queries.append(Query(text.format(match=match_title(facts, later.key)), "", False))
        place = Seed(player.number, seed, len(positions(facts)) + 1, late=True)
        after = facts.put(place, match._replace(lower=player.number))
        ruling = facts[Ruling].get(match.key)
        after = after.remove(ruling) if ruling else after
        notes.append(
            tr(
                "{name} is seed {seed}, and plays {opponent}, who loses the bye: {match}.",
                name=called(player),
                seed=seed,
                opponent=called(facts[Player][match.upper]),
                match=match_title(after, match.key),
            )
        )
        facts, more = settle(facts, after, [match.key], "", reseat=True)
        notes += more[1:]
    return Outcome(facts, "", notes=tuple(notes), drastic=bool(notes), queries=tuple(queries))
