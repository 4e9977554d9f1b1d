"""What every draw begins and ends with: fixing the seeds, and storing its matches."""

from collections.abc import Sequence

from wrcdesk.core.facts import Facts
from wrcdesk.core.lots import draw_lot
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.rules import draw
from wrcdesk.games.chess.rules.first_stage.schedule import snake_pool
from wrcdesk.games.chess.rules.rows import Match, PairedRound, Reopened, Seed
from wrcdesk.games.chess.rules.seeding import awaits_the_lot, refuse_shared_seeds, seeds, shape
from wrcdesk.games.chess.rules.settings import settings


def with_matches(facts: Facts, matches: Sequence[Match], seed: str) -> Facts:
    """The first matches of a round fix the seed of its colours."""
    codes = {match.round for match in matches} - facts[PairedRound].keys()
    facts = facts.remove(*(Reopened(*m.key) for m in matches if m.key in facts[Reopened]))
    return facts.put(*matches, *(PairedRound(code, seed) for code in codes))


def with_seeds(facts: Facts, lot_seed: str) -> Facts:
    if facts[Seed]:
        return facts
    rules = settings(facts)
    if not shape(facts).fits:
        key = "pools" if rules.first_stage else "places" if rules.cup else "groups"
        raise Refusal(shape(facts).in_words, key)
    refuse_shared_seeds(facts)
    order = list(seeds(facts))
    if awaits_the_lot(facts):
        facts, order = draw_lot(facts, draw.SEEDS_LOT, lot_seed, sorted(order))
    count = rules.first_stage.pools if rules.first_stage else 1
    return facts.put(*(Seed(p, n, pool=snake_pool(n, count)) for n, p in enumerate(order, start=1)))
