"""The rounds of the first stage, and its pools."""

from collections import defaultdict
from collections.abc import Mapping

from wrcdesk.core.facts import Facts, derived
from wrcdesk.games.chess.rules.paired import first_stage_code, matches_of
from wrcdesk.games.chess.rules.rows import Seed
from wrcdesk.games.chess.rules.seeding import expected_players, seeds
from wrcdesk.games.chess.rules.settings import first_stage, settings
from wrcdesk.games.chess.rules.shapes import FirstStageShape


@derived
def first_stage_codes(facts: Facts) -> list[str]:
    if not (stage := settings(facts).first_stage):
        return []
    entries = expected_players(facts) or len(seeds(facts))
    if facts[Seed]:
        entries = stage.pools * max(map(len, pools(facts).values()))
    count = stage.ended_after or FirstStageShape(entries, stage).rounds
    return [first_stage_code(number) for number in range(1, count + 1)]


def paired_codes(facts: Facts) -> list[str]:
    return [code for code in first_stage_codes(facts) if matches_of(facts, code)]


def code_to_pair(facts: Facts) -> str:
    """Empty once the last is paired."""
    return next((code for code in first_stage_codes(facts) if not matches_of(facts, code)), "")


def snake_pool(seed: int, count: int) -> int:
    """1 2 3 3 2 1 1 2 …; 0 if there is only one."""
    turn, at = divmod(seed - 1, count)
    return 0 if count == 1 else count - at if turn % 2 else at + 1


@derived
def pools(facts: Facts) -> Mapping[int, list[int]]:
    """The players of each, by pairing number. A Swiss, or a lone round robin, is pool 0."""
    found, count = defaultdict(list), first_stage(facts).pools
    for player, seed in seeds(facts).items():
        found[facts[Seed][player].pool if facts[Seed] else snake_pool(seed, count)].append(player)
    return dict(sorted(found.items()))


@derived
def pool_by_player(facts: Facts) -> Mapping[int, int]:
    return {player: pool for pool, players in pools(facts).items() for player in players}
