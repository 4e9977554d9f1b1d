"""An entry after the draw: the next seed, opposite the worst seed who has a bye."""

from collections.abc import Iterable

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.players import called
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.games.chess.actions.consequences import later_matches, played_later, settle
from wrcdesk.games.chess.rules.progress import undrawn_groups
from wrcdesk.games.chess.rules.rows import Game, Match, PairedRound, Player, Ruling, Seed
from wrcdesk.games.chess.rules.seeding import in_seed_order, positions
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import PRE, match_title, matches_of, opening_matches, place_of


def free_place(facts: Facts) -> Match:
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
        match, seed = free_place(facts), len(facts[Seed]) + 1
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
