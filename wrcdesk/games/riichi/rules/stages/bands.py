"""Who is in each stage and band, as that was stored when the stage opened."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.players import ACTIVE, SUBSTITUTE
from wrcdesk.games.riichi.rules.plan.checks import CUT
from wrcdesk.games.riichi.rules.plan.rounds import round_of, stage_codes
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST, KNOCKOUT
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.rows import BandSeed, Begun, Player, Replacement, Seating, Seed
from wrcdesk.games.riichi.rules.stages.bracket import is_bracket_stage

_UNSEEDED = 1 << 30


@derived
def open_stage(facts: Facts) -> int:
    """The last that has opened."""
    return max((stage for stage, _ in facts[BandSeed]), default=FIRST)


def cut_is_made(facts: Facts) -> bool:
    return open_stage(facts) > FIRST


def has_later_stages(facts: Facts) -> bool:
    return len(plan_of(facts).stages) > 1


def has_begun(facts: Facts, stage: int) -> bool:
    return any(code in facts[Begun] for code in stage_codes(facts, stage))


def cut_after(facts: Facts, stage: int = FIRST) -> int:
    """How many of this stage the next one's top band takes; 0 if all, or if there is none."""
    stages = plan_of(facts).stages
    return (stages[stage].bands[0].takes or 0) if stage < len(stages) else 0


@derived
def late_seeds(facts: Facts, stage: int) -> Sequence[int]:
    """Those who enter at this stage, by number, with any who have left."""
    codes = [each.code for each in plan_of(facts).stages[stage - 1 : stage]]
    return [number for number, player in facts[Player].items() if player.enters in codes]


def places_to_play_for(facts: Facts, stage: int) -> int:
    """Of the next stage's top band, those that no late seed has."""
    seeds = (facts[Player][player] for player in late_seeds(facts, stage + 1))
    taken = sum(p.status == ACTIVE or (stage + 1, p.number) in facts[BandSeed] for p in seeds)
    return max(cut_after(facts, stage) - taken, 0)


def ruling_key(facts: Facts, stage: int) -> str:
    """What a ruling on the order after this stage names as its round."""
    return CUT if stage == FIRST else stage_codes(facts, stage)[-1]


def seed_of(facts: Facts, player: int) -> int | None:
    """At the cut."""
    return facts[Seed][player].seed if player in facts[Seed] else None


def seed_order(facts: Facts, player: int) -> int:
    """For sorting: the better seed first, and those without one last."""
    return seed_of(facts, player) or _UNSEEDED


@derived
def replacements_in(facts: Facts, code: str) -> Sequence[Replacement]:
    """In the order in which they were made."""
    return sorted(
        (r for r in facts[Replacement].values() if r.round == code), key=lambda r: r.number
    )


def came_in(facts: Facts, codes: Sequence[str], player: int) -> Replacement | None:
    """The latest, since a correction can put a newcomer out, who then comes in for another."""
    changes = [c for code in codes for c in replacements_in(facts, code) if c.newcomer == player]
    return changes[-1] if changes else None


def stage_replacements(facts: Facts, stage: int) -> list[Replacement]:
    made = facts[Replacement]
    return [r for code in stage_codes(facts, stage) if made for r in replacements_in(facts, code)]


def replaced_in(facts: Facts, stage: int) -> set[int]:
    """Those whose place in this stage went to a newcomer."""
    return {change.leaver for change in stage_replacements(facts, stage)}


@derived
def lineup(facts: Facts, stage: int) -> Sequence[Sequence[int]]:
    """Each band by seed, with any who have left since and without substitutes. The first stage
    is one band, by number; a stage that has not opened has none."""
    players = facts[Player]
    if stage == FIRST:
        return [[n for n, p in players.items() if p.status != SUBSTITUTE and not p.enters]]
    bands = defaultdict(list)
    for row in sorted(facts[BandSeed].values(), key=lambda row: (row.band, row.seed)):
        if row.stage == stage:
            bands[row.band].append(row.player)
    return list(bands.values())


@derived
def band_numbers(facts: Facts, stage: int) -> Mapping[int, int]:
    """Each player's band."""
    return {p: number for number, band in enumerate(lineup(facts, stage), start=1) for p in band}


def band_at(facts: Facts, seating: Seating) -> int:
    bands = band_numbers(facts, round_of(facts, seating.round).stage)
    return next((bands[player] for player in seating.players if player in bands), 1)


def follows_knockout(facts: Facts, stage: int, band: int) -> bool:
    """Whether the band is the top twos of a knockout."""
    plan = plan_of(facts)
    if band > 1 or stage == FIRST or settings(facts).team_contest or late_seeds(facts, stage):
        return False
    before, takes = plan.stage(stage - 1).bands[0], plan.stage(stage).bands[0].takes
    size = before.takes or sum(map(len, lineup(facts, stage - 1)[:1]))
    return before.order == KNOCKOUT and takes == 2 * -(-size // 4)


def takes_newcomers(facts: Facts, stage: int, band: int) -> bool:
    """Whether one who leaves it is replaced as in WRC 2022, 3.2, and not by a substitute."""
    rules = plan_of(facts).stage(stage).band(band)
    if stage == FIRST or settings(facts).team_contest:
        return False
    is_final = rules.takes == 4 and follows_knockout(facts, stage, band)
    return rules.order == KNOCKOUT or is_final or is_bracket_stage(facts, stage)


def is_knockout_table(facts: Facts, seating: Seating) -> bool:
    stage = round_of(facts, seating.round).stage
    return stage > FIRST and takes_newcomers(facts, stage, band_at(facts, seating))


def is_knockout_stage(facts: Facts, stage: int) -> bool:
    """One round for one band, in which a leaver is replaced by a newcomer."""
    rules = plan_of(facts).stage(stage)
    is_one_round = rules.rounds == 1 and len(rules.bands) == 1 and not rules.bands[0].repeat
    return is_one_round and takes_newcomers(facts, stage, 1)


def shows_cut_seeds(facts: Facts, stage: int) -> bool:
    """Whether its players go by their seeds at the cut, and not by those in their band."""
    return plan_of(facts).stage(stage).is_lone_bracket and not settings(facts).team_contest
