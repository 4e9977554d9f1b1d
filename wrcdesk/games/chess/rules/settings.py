"""The settings of a chess event, and the ladder of games that they describe."""

from collections.abc import Mapping
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.players import MOST_PLAYERS
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import (
    setting_values,
)
from wrcdesk.core.text import decimal_number, tidy
from wrcdesk.games.chess.rules.time_control import (
    BLITZ,
    CLASSICAL,
    RAPID,
    TimeControl,
    read_time_control,
)

CLOSED, ENDED_AFTER = "closed", "ended-after"
SWISS, ROUND_ROBIN = "swiss", "round-robin"
MOST_ROUNDS = 30
MOST_GROUPS = MOST_PLAYERS // 4
BY_RATING, BY_LOT, GIVEN, BY_SEED, ALTERNATE = "rating", "lot", "given", "seed", "alternate"
ARMAGEDDON = "armageddon"
_RUNGS = (CLASSICAL, RAPID, "second-rapid", BLITZ, "second-blitz", ARMAGEDDON)
KIND_TITLES = {
    CLASSICAL: msg("Classical"),
    RAPID: msg("Rapid"),
    BLITZ: msg("Blitz"),
    ARMAGEDDON: msg("Armageddon"),
}


class Rung(NamedTuple):
    """One rung of the ladder. The next is played only if this one ends level."""

    key: str
    """Of its settings and its colour lots. What kind of chess it is, its clock says."""
    games: range
    """Their numbers, which run on through the ladder."""
    clock: TimeControl

    @property
    def kind(self) -> str:
        return ARMAGEDDON if self.key == ARMAGEDDON else self.clock.speed

    @property
    def title(self) -> str:
        return str(KIND_TITLES[self.kind])


class FirstStage(NamedTuple):
    is_swiss: bool
    rounds: int
    """Of a Swiss."""
    cycles: int
    pools: int
    cut: int
    """How many then play a cup."""
    tie_breaks: tuple[str, ...]
    bye_halves: int
    """For the bye that the pairing gives. A free round of a round robin gives none."""
    ended_after: int
    """So many rounds, if the event was ended early."""

    @property
    def title(self) -> str:
        return tr("Swiss") if self.is_swiss else tr("Round robin")


class Settings(NamedTuple):
    first_stage: FirstStage | None
    cup: bool
    """Its knockout, if it has one, is one tree."""
    groups: int
    """How many go on. In a cup, each from a part of the one tree."""
    third_place: bool
    seeding: str
    colours: str
    upper_white: str
    """With alternating colours: at which places of the first round, or BY_LOT."""
    boards_by_seed: bool
    ladder: tuple[Rung, ...]
    rating_date: str
    chief_arbiter: str
    federation: str
    closed: bool

    @property
    def has_champion(self) -> bool:
        return self.cup and self.groups == 1

    def stage_of(self, game_no: int) -> Rung:
        return next((stage for stage in self.ladder if game_no in stage.games), self.ladder[-1])


def read_halves(text: str, most: int) -> int:
    """The half points of a bye."""
    plain = tidy(text)
    halves = 1 if plain in ("½", "1/2", "=") else 2 * decimal_number(plain)
    if halves not in range(most + 1):
        allowed = ", ".join(("0", "0.5", "1")[: most + 1])
        raise Refusal(tr("“{text}” is not one of {all}.", text=text, all=allowed))
    return int(halves)


def _first_stage(values: Mapping[str, str]) -> FirstStage:
    is_swiss, ended_after = values["bracket"] == SWISS, int(values.get(ENDED_AFTER, 0))
    return FirstStage(
        is_swiss=is_swiss,
        rounds=int(values["rounds"]),
        cycles=1 if is_swiss else int(values["cycles"]),
        pools=1 if is_swiss else int(values["pools"]),
        cut=0 if ended_after else int(values["cut"]),
        tie_breaks=tuple(values.get("tie-breaks", "").split()),
        bye_halves=read_halves(values["bye-points"], 2) if is_swiss else 0,
        ended_after=ended_after,
    )


@derived
def settings(facts: Facts) -> Settings:
    values = setting_values(facts)
    ladder, first = [], 1
    for key in _RUNGS:
        if count := int(values[f"{key}-games"]):
            clock = read_time_control(values[f"{key}-time"])
            ladder.append(Rung(key, range(first, first + count), clock))
            first += count
    first_stage = _first_stage(values) if values["bracket"] in (SWISS, ROUND_ROBIN) else None
    cup, is_last = values["bracket"] != "hybrid", first_stage and not first_stage.cut
    return Settings(
        first_stage=first_stage,
        cup=cup,
        groups=1 if is_last else int(values["places" if cup else "groups"]),
        third_place=cup and not is_last and values["third-place"] == "yes",
        seeding=values["seeding"],
        colours=values["colours"],
        upper_white=values["upper-white"],
        boards_by_seed=values["boards"] == BY_SEED,
        ladder=tuple(ladder),
        rating_date=values.get("rating-date", ""),
        chief_arbiter=values.get("chief-arbiter", ""),
        federation=values.get("federation", ""),
        closed=CLOSED in values,
    )


def has_first_stage(facts: Facts) -> bool:
    return bool(settings(facts).first_stage)


def has_knockout(facts: Facts) -> bool:
    rules = settings(facts)
    return not rules.first_stage or bool(rules.first_stage.cut)


def first_stage(facts: Facts) -> FirstStage:
    if not (stage := settings(facts).first_stage):
        raise Refusal(tr("This event has no Swiss or round robin."))
    return stage


def rated_speeds(facts: Facts) -> list[str]:
    """Of the ladder's games, the main games' first. An armageddon is not rated."""
    rules = settings(facts)
    kinds = (stage.kind for stage in (rules.ladder if has_knockout(facts) else rules.ladder[:1]))
    return [kind for kind in dict.fromkeys(kinds) if kind != ARMAGEDDON]
