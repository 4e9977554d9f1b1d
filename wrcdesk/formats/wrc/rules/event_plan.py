"""An event's own plan. With no rows of stages it is the WRC's, shaped by `rounds` and `cut`."""

from collections.abc import Mapping
from fractions import Fraction

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.lots import numbers, spaced
from wrcdesk.core.settings import EVENT_OPTIONS, setting_values, with_settings
from wrcdesk.formats.wrc.rules.plan import FIRST, Band, Plan, Stage
from wrcdesk.formats.wrc.rules.plan_file import template
from wrcdesk.formats.wrc.rules.rows import StoredBand, StoredStage
from wrcdesk.formats.wrc.rules.settings import LEAVING, OPTIONS, stored_settings

PLAN_NAME = "plan-name"

_STAGE_NAMES = {
    message.text: message
    for message in (
        msg("Qualifying"),
        msg("Round of 32"),
        msg("Round of 16"),
        msg("Round of 8"),
        msg("Final"),
        msg("Main rounds"),
        msg("Rounds"),
        msg("Quarter-finals"),
        msg("Semi-finals"),
        msg("Finals"),
        msg("Divisions"),
        msg("Season"),
    )
}
"""Those of the templates, which read in any language. A name of one's own stays as typed."""


def wrc_plan(rounds: int, cut: int, like: Plan | None = None) -> Plan:
    """With the names and codes of a plan of the same shape, as far as it has those stages."""
    plan = template("wrc").plan
    own = {stage.bands[0].takes: stage for stage in (*plan.stages, *(like or plan).stages)}
    first, *later = (own[stage.bands[0].takes] for stage in plan.stages)
    knockout = [stage for stage in later if (stage.bands[0].takes or 0) <= cut]
    return Plan((like or plan).name, (first._replace(rounds=rounds), *knockout))


def wrc_shape(plan: Plan) -> tuple[int, int] | None:
    """The rounds and the cut, if only these and its names tell the plan from the WRC's."""
    rounds, cut = plan.stages[0].rounds, next((s.bands[0].takes or 0 for s in plan.stages[1:]), 0)

    def unnamed(each: Plan) -> list[Stage]:
        return [stage._replace(name="", code="") for stage in each.stages]

    return (rounds, cut) if unnamed(plan) == unnamed(wrc_plan(rounds, cut)) else None


@derived
def plan_of(facts: Facts) -> Plan:
    values = stored_settings(facts)
    if not facts[StoredStage]:
        plan = wrc_plan(int(values["rounds"]), int(values["cut"]))
        return plan._replace(name=values.get(PLAN_NAME, plan.name))
    stages = (
        Stage(
            *row[1:], tuple(_band(b) for b in facts[StoredBand].values() if b.stage == row.number)
        )
        for row in facts[StoredStage].values()
    )
    return Plan(values.get(PLAN_NAME, ""), tuple(stages))


def _band(row: StoredBand) -> Band:
    seating, starts = tuple(row.seating.split("; ")), tuple(numbers(row.head_start))
    return Band(
        row.takes, row.repeat, seating, Fraction(row.carry), row.rounding, starts, row.order
    )


def with_plan(facts: Facts, plan: Plan) -> Facts:
    """Only stores it."""
    shape, rows = wrc_shape(plan), list[StoredStage | StoredBand]()
    usual = wrc_plan(*shape) if shape else Plan("", ())
    for number, stage in enumerate(() if plan.stages == usual.stages else plan.stages, start=FIRST):
        rows.append(StoredStage(number, *stage[:-1]))
        rows += [
            StoredBand(
                number,
                at,
                b.takes,
                b.repeat,
                "; ".join(b.seating),
                str(b.carry),
                b.rounding,
                spaced(b.head_start),
                b.order,
            )
            for at, b in enumerate(stage.bands, start=1)
        ]
    values = dict(zip(("rounds", "cut"), map(str, shape or ("", ""))))
    values[PLAN_NAME] = plan.name if rows or plan.name != usual.name else ""
    old = [*facts[StoredStage].values(), *facts[StoredBand].values()]
    return with_settings(facts.remove(*old).put(*rows), values)


def plan_settings(facts: Facts) -> Mapping[str, str]:
    """The settings that go with the plan into another event: not its name, place or times."""
    values, own = stored_settings(facts), {"rounds", "cut", *(o.key for o in EVENT_OPTIONS)}
    # Where nobody chose what leaving costs, the next event has the default.
    own |= {LEAVING.key} - setting_values(facts).keys()
    return {o.key: values[o.key] for o in OPTIONS if o.key not in own and values.get(o.key)}


def shown_stage_name(stored: str) -> str:
    return str(_STAGE_NAMES.get(stored, stored))


def stage_name(plan: Plan, number: int) -> str:
    if name := plan.stage(number).name:
        return shown_stage_name(name)
    if number > FIRST:
        return tr("Stage {n}", n=number)
    return tr("Main rounds") if len(plan.stages) > 1 else tr("Rounds")
