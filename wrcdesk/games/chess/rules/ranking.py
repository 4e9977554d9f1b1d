"""The final ranking: those who went on, then the others by the round in which each went out."""

from itertools import groupby

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import DISQUALIFIED
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.rules.matches import state_of
from wrcdesk.games.chess.rules.progress import qualifiers, round_codes
from wrcdesk.games.chess.rules.rows import Match, Player
from wrcdesk.games.chess.rules.seeding import seeds
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import THIRD_PLACE, matches_of


@derived
def ranking(facts: Facts) -> list[tuple[int, int]]:
    """Rank and player, by how far each has come so far. Level players are listed by seed. The
    disqualified have no rank, and the others move up."""
    codes = round_codes(facts)
    reached = dict.fromkeys(seeds(facts), (0, False))
    for at, code in enumerate(codes):
        for match in matches_of(facts, code):
            if match.key != THIRD_PLACE:
                reached |= dict.fromkeys(match.players, (at, False))
    if THIRD_PLACE in facts[Match] and (third := state_of(facts, THIRD_PLACE).winner):
        reached[third] = reached[third][0], True
    reached |= dict.fromkeys(qualifiers(facts).values(), (len(codes), False))
    ranked: list[tuple[int, int]] = []
    in_it = (player for player in reached if facts[Player][player].status != DISQUALIFIED)
    order = sorted(in_it, key=reached.__getitem__, reverse=True)
    for _, level in groupby(order, reached.__getitem__):
        ranked += [(len(ranked) + 1, player) for player in level]
    return ranked


def final_ranking(facts: Facts) -> list[tuple[int, int]]:
    if not settings(facts).closed:
        raise Refusal(tr("There is no final ranking until the event is closed."))
    return ranking(facts)
