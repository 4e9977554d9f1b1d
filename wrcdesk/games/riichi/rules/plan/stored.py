"""An event's own plan, and `rounds` and `cut` as shorthand for one like the WRC's."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import numbers, spaced
from wrcdesk.core.settings import EVENT_OPTIONS, setting_values, with_settings
from wrcdesk.games.riichi.rules.plan.settings import OPTIONS
from wrcdesk.games.riichi.rules.plan.shape import FIRST, Band, Plan, Stage
from wrcdesk.games.riichi.rules.plan.shipped_names import shown_name
from wrcdesk.games.riichi.rules.plan.toml_file import template
from wrcdesk.games.riichi.rules.rows import StoredBand, StoredStage

PLAN_NAME = "plan-name"


def wrc_plan(rounds: int, cut: int, like: Plan | None = None) -> Plan:
    """With the names and codes of a plan of the same shape, as far as it has those stages."""
    plan = template("wrc").plan
    own = {stage.bands[0].takes: stage for stage in (*plan.stages, *(like or plan).stages)}
    first, *later = (own[stage.bands[0].takes] for stage in plan.stages)
    knockout = [stage for stage in later if (stage.bands[0].takes or 0) <= cut]
    return Plan((like or plan).name, (first._replace(rounds=rounds), *knockout))


def rounds_and_cut(plan: Plan) -> tuple[int, int] | None:
    """The shorthand for this plan, if only these two and its names tell it from the WRC's."""
    rounds, cut = plan.stages[0].rounds, next((s.bands[0].takes or 0 for s in plan.stages[1:]), 0)

    def unnamed(each: Plan) -> list[Stage]:
        return [stage._replace(name="", code="") for stage in each.stages]

    return (rounds, cut) if unnamed(plan) == unnamed(wrc_plan(rounds, cut)) else None


@derived
def plan_of(facts: Facts) -> Plan:
    def stage(row: StoredStage) -> Stage:
        bands = tuple(_band(b) for b in facts[StoredBand].values() if b.stage == row.number)
        return Stage(row.name, row.code, row.rounds, row.hanchan, row.minutes, bands)

    name = setting_values(facts).get(PLAN_NAME, "")
    return Plan(name, tuple(map(stage, facts[StoredStage].values())))


def _band(row: StoredBand) -> Band:
    seating, starts = tuple(row.seating.split("; ")), tuple(numbers(row.head_start))
    return Band(
        row.takes, row.repeat, seating, Fraction(row.carry), row.rounding, starts, row.order
    )


def _rows(plan: Plan) -> Iterator[StoredStage | StoredBand]:
    for number, stage in enumerate(plan.stages, start=FIRST):
        yield StoredStage(
            number, stage.name, stage.code, stage.rounds, stage.hanchan, stage.minutes
        )
        for at, band in enumerate(stage.bands, start=1):
            yield StoredBand(
                number,
                at,
                band.takes,
                band.repeat,
                "; ".join(band.seating),
                str(band.carry),
                band.rounding,
                spaced(band.head_start),
                band.order,
            )


def with_plan(facts: Facts, plan: Plan) -> Facts:
    """Only stores it. `rounds` and `cut` say what they can of it, and no rule reads them."""
    rounds, cut = rounds_and_cut(plan) or ("", "")
    old = [*facts[StoredStage].values(), *facts[StoredBand].values()]
    values = {PLAN_NAME: plan.name, "rounds": str(rounds), "cut": str(cut)}
    return with_settings(facts.remove(*old).put(*_rows(plan)), values)


def new_event() -> Facts:
    """Every default, and the WRC's plan."""
    facts = with_settings(Facts(), {option.key: option.default for option in OPTIONS})
    return with_plan(facts, template("wrc").plan)


def plan_settings(facts: Facts) -> Mapping[str, str]:
    """The settings that go with the plan into another event: not its name, place or times."""
    values, own = setting_values(facts), {"rounds", "cut", *(o.key for o in EVENT_OPTIONS)}
    return {o.key: values[o.key] for o in OPTIONS if o.key not in own and o.key in values}


def stage_name(plan: Plan, number: int) -> str:
    if name := plan.stage(number).name:
        return shown_name(name)
    if number > FIRST:
        return tr("Stage {n}", n=number)
    return tr("Main rounds") if len(plan.stages) > 1 else tr("Rounds")
