"""Changing settings, with what that alters."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import (
    Setting,
    cleaned,
    describe_changes,
    new_queries,
    setting_values,
    with_settings,
)
from wrcdesk.core.text import change_of, listed
from wrcdesk.games.riichi.actions.base import RiichiAction
from wrcdesk.games.riichi.actions.round_count import with_draw_extended
from wrcdesk.games.riichi.rules.plan.changes import with_plan_changed
from wrcdesk.games.riichi.rules.plan.rounds import (
    drawn_codes,
    hanchan_title,
    lacks_winds,
    planned_rounds,
    round_of,
    seatings_of,
)
from wrcdesk.games.riichi.rules.plan.rulebooks import implied_settings
from wrcdesk.games.riichi.rules.plan.settings import OPTIONS, settings
from wrcdesk.games.riichi.rules.plan.shape import Plan
from wrcdesk.games.riichi.rules.plan.shipped_names import shown_name
from wrcdesk.games.riichi.rules.plan.stored import (
    new_event,
    plan_of,
    rounds_and_cut,
    stage_name,
    wrc_plan,
)
from wrcdesk.games.riichi.rules.plan.toml_file import PlanFile
from wrcdesk.games.riichi.rules.rows import Begun, Result, Seating
from wrcdesk.games.riichi.rules.scoring.standings import standings
from wrcdesk.games.riichi.rules.seating.draw.refit import with_draw_in_step
from wrcdesk.games.riichi.rules.seating.draw.schedule import draws_tickets
from wrcdesk.games.riichi.rules.stages.bands import cut_is_made
from wrcdesk.games.riichi.rules.stages.going_on import plan_misfit
from wrcdesk.games.riichi.views.plan_outlook import stage_in_words

_SHAPE_THE_DRAW = (
    "schedule",
    "winds",
    "steps",
    "substitute-slot",
    "short",
    "team-mates",
    "contest",
)
_SHORTHAND = ("rounds", "cut")
_UNLESS_A_NEW_PLAN_SAYS = {"draw": "at-once", "entries": "names", "away": "free"}


@dataclass(frozen=True)
class ChangeSettings(RiichiAction):
    typed: Mapping[str, str]
    plan: PlanFile | None = None
    """In place of the event's. What is typed overrules its settings."""

    def change(self, facts: Facts) -> Outcome:
        is_new = not facts[Setting]
        before = new_event() if is_new else facts
        after = before
        if self.plan:
            after = with_plan_changed(after, self.plan.plan)
            usual = dict(_UNLESS_A_NEW_PLAN_SAYS) if is_new else {}
            if not (before[Seating] or settings(before).draw_state):
                usual["schedule"] = "optimised"
            after = _with_typed(after, usual | dict(self.plan.settings))
        after = _checked(_with_typed(after, self.typed))
        queries = new_queries(OPTIONS, before, after)
        if is_new:
            return Outcome(after, "", queries=queries)
        old, new = setting_values(before), setting_values(after)
        changed = {key for key in new if old.get(key) != new[key]}
        _refuse_if_too_late(before, changed.difference(_SHORTHAND))
        if changed.intersection(_SHAPE_THE_DRAW) and not facts[Begun]:
            after = with_draw_in_step(
                after, afresh="substitute-slot" in changed or not draws_tickets(after)
            )
        elif _drawn_shape(before) != _drawn_shape(after):
            after = with_draw_extended(after)
        notes = tuple(_consequences(facts, after))
        if plan_of(before) != plan_of(after) and self.plan and facts[Seating]:
            notes += tuple(filter(None, [plan_misfit(after)]))
        sentence = tr(
            "Changed settings. {changes}", changes=joined("; ", self._changes(facts, after))
        )
        return Outcome(after, sentence, notes=notes, drastic=bool(notes), queries=queries)

    def _changes(self, before: Facts, after: Facts) -> Iterator[str]:
        options = list(OPTIONS)
        if self.plan and plan_of(before) != plan_of(after):
            yield from _plan_changes(plan_of(before), plan_of(after))
            options = [option for option in options if option.key not in _SHORTHAND]
        yield from describe_changes(options, before, after)


def _drawn_shape(facts: Facts) -> list[int]:
    return [round_of(facts, code).hanchan for code in drawn_codes(facts)]


def _plan_changes(old: Plan, new: Plan) -> Iterator[str]:
    if plan_in_brief(old) != plan_in_brief(new) or len(old.stages) != len(new.stages):
        yield change_of(tr("Plan"), plan_in_brief(old), plan_in_brief(new))
    if old.name != new.name:
        yield change_of(tr("Plan name"), *(shown_name(plan.name) or "–" for plan in (old, new)))
    numbers = {old.stage(n).code: n for n in old.numbers}
    for number, stage in zip(new.numbers, new.stages):
        before = number if len(old.stages) == len(new.stages) else numbers.get(stage.code)
        # Name and length are told above.
        if before and old.stage(before)._replace(name=stage.name, rounds=stage.rounds) != stage:
            name = stage_name(new, number)
            was, now = stage_in_words(old, before), stage_in_words(new, number)
            text = tr("“{stage}” becomes: {now} (it was: {was})", stage=name, now=now, was=was)
            yield text if was != now else tr("Details of {stage}", stage=name)


def plan_in_brief(plan: Plan) -> str:
    names = ((stage_name(plan, number), plan.stage(number)) for number in plan.numbers)
    return listed(name if s.is_open_play else f"{name} ({s.rounds})" for name, s in names)


def _with_typed(facts: Facts, typed: Mapping[str, str]) -> Facts:
    old, given = setting_values(facts), cleaned(OPTIONS, typed)
    if resized := {key: int(given.pop(key)) for key in _SHORTHAND if key in given}:
        facts = _resized(facts, resized)
    values = implied_settings(old, given) | given
    return with_settings(facts, {key: v for key, v in values.items() if old.get(key, "") != v})


def _resized(facts: Facts, sizes: Mapping[str, int]) -> Facts:
    if not (shape := rounds_and_cut(plan := plan_of(facts))):
        text = tr(
            "This event's plan is not of the WRC's shape, so rounds and cut do not apply. "
            "Change the plan."
        )
        raise Refusal(text, next(iter(sizes)))
    old = dict(zip(_SHORTHAND, shape))
    _refuse_if_too_late(facts, {key for key in sizes if sizes[key] != old[key]})
    new = old | dict(sizes)
    return with_plan_changed(facts, wrc_plan(new["rounds"], new["cut"], plan))


def _checked(facts: Facts) -> Facts:
    scoring = settings(facts).scoring
    settings(facts).counting.check()
    if scoring.count_from < scoring.start:
        raise Refusal(tr("Points cannot count from less than the starting score."), "count-from")
    if scoring.rounding and not scoring.ties_by_seat:
        raise Refusal(tr("Rounded scores need equal scores to go by the winds."), "round-scores")
    for key, result in facts[Result].items() if scoring.ties_by_seat else ():
        if lacks_winds(facts, facts[Seating][key], result.scores):
            text = tr("{where} has equal scores, but no winds to order them.")
            raise Refusal(text.format(where=hanchan_title(facts, key)), "ties")
    return facts


def _refuse_if_too_late(facts: Facts, changed: set[str]) -> None:
    fixed: dict[str, str] = {}
    if facts[Begun]:
        fixed |= dict.fromkeys(
            set(_SHAPE_THE_DRAW) - {"team-mates", "contest"}, tr("a round has begun")
        )
    if facts[Result]:
        fixed["start"] = tr("results were checked against it")
    if cut_is_made(facts):
        fixed |= dict.fromkeys(("cut", "rounds", "contest"), tr("the cut is made"))
    if settings(facts).closed:
        fixed |= dict.fromkeys(("cut", "rounds"), tr("the event is closed"))
    for option in OPTIONS:
        if option.key in changed and option.key in fixed:
            text = tr("{label} cannot change now: {why}.")
            raise Refusal(text.format(label=option.label, why=fixed[option.key]), option.key)


def _tables_by_place(facts: Facts) -> dict[tuple[int, int], list[Seating]]:
    """By stage and number, since a round may get another code."""
    return {
        (r.stage, r.number): [seating._replace(round="") for seating in seatings_of(facts, code)]
        for code, r in planned_rounds(facts).items()
        if not r.is_night
    }


def _consequences(before: Facts, after: Facts) -> Iterator[str]:
    was, now = _tables_by_place(before), _tables_by_place(after)
    titles = {
        (r.stage, r.number): r.title
        for each in (before, after)
        for r in planned_rounds(each).values()
    }
    if reseated := [titles[at] for at in sorted(titles) if was.get(at, []) != now.get(at, [])]:
        yield tr("The seating changes in: {rounds}.", rounds=listed(reseated))
    earlier = {standing.player: standing for standing in standings(before)}
    both = [(earlier[s.player], s) for s in standings(after) if s.player in earlier]
    if totals := sum(old.total != new.total for old, new in both):
        yield trn("{n} player's total changes.", "{n} players' totals change.", totals)
    if ranks := sum(old.rank != new.rank for old, new in both):
        yield trn("{n} player's rank changes.", "{n} players' ranks change.", ranks)
