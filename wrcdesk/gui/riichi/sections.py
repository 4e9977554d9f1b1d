"""A riichi event's settings, form by form. Most come only with the plan editor."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option, cleaned
from wrcdesk.games.riichi.rules.plan.rulebooks import implied_settings
from wrcdesk.games.riichi.rules.plan.settings import (
    FURTHER_OPTIONS,
    OPTIONS,
    SCORING_OPTIONS,
    SEATING_OPTIONS,
    STRUCTURE_OPTIONS,
)
from wrcdesk.games.riichi.rules.plan.stored import plan_of, wrc_plan
from wrcdesk.games.riichi.rules.plan.toml_file import read_plan
from wrcdesk.gui.protocol import SettingsSection
from wrcdesk.gui.riichi.plan.form import PLAN, TEAMS_ENTERED, PlanForm, plan_text
from wrcdesk.gui.widgets.basics import STRETCH, Button, row
from wrcdesk.gui.widgets.settings_forms import OptionsForm


def _applies(option: Option, values: Mapping[str, str]) -> bool:
    has_teams = TEAMS_ENTERED in values or values.get("contest") == "teams"
    is_idle = option.key in ("team-mates", "team-best") and not has_teams
    return PLAN in values and option.applies(values) and not is_idle


@lru_cache(maxsize=4)
def _has_only_open_play(plan: str) -> bool:
    return all(stage.is_open_play for stage in read_plan(plan).plan.stages)


def _for_rounds(options: Iterable[Option], *keys: str) -> list[Option]:
    """Those with these keys, or else all, do not apply where there is only open play."""

    def applies(option: Option, values: Mapping[str, str]) -> bool:
        return option.applies(values) and not (PLAN in values and _has_only_open_play(values[PLAN]))

    return [
        option._replace(applies=partial(applies, option))
        if option.key in keys or not keys
        else option
        for option in options
    ]


def _with_a_plan(keys: Iterable[str]) -> list[Option]:
    def widened(option: Option) -> Option:
        return option._replace(applies=partial(_applies, option))

    known = {option.key: option for option in OPTIONS}
    return [widened(known[key]) for key in keys]


class _RoundsForm(OptionsForm):
    """The WRC's rounds and cut, and the way from them to any other plan."""

    def __init__(self, facts: Facts) -> None:
        super().__init__(STRUCTURE_OPTIONS)
        self._facts, self._values = facts, dict[str, str]()
        way_in = Button(tr("Another plan: Swiss, finals, teams…"), self._plan, "git-fork", "quiet")
        self.lines.addLayout(row(way_in, STRETCH))

    def applies(self, values: Mapping[str, str]) -> bool:
        return PLAN not in values

    def load(self, values: Mapping[str, str]) -> None:
        super().load(values)
        self._values = dict(values)

    def _plan(self) -> None:
        plan = plan_of(self._facts)
        with suppress(Refusal):
            typed = cleaned(OPTIONS, {key: self._values[key] for key in ("rounds", "cut")})
            plan = wrc_plan(int(typed["rounds"]), int(typed["cut"]), plan)
        self.edited.emit(PLAN, plan_text(self._facts, plan))


_SEATS = ("entries", "short", "sit-out-points", "leaving", "away")
SECTIONS: Sequence[SettingsSection] = (
    SettingsSection(msg("Rounds"), form=_RoundsForm),
    SettingsSection(msg("Plan"), form=PlanForm),
    SettingsSection(
        msg("Scoring"),
        (*_with_a_plan(["sheets"]), *_for_rounds(SCORING_OPTIONS, "missed", "midway")),
        implied_settings,
    ),
    SettingsSection(
        msg("Seating"),
        _for_rounds((*_with_a_plan(_SEATS), *SEATING_OPTIONS, *_with_a_plan(["draw"]))),
    ),
    SettingsSection(
        msg("Ranking", context="the rules for it"),
        _with_a_plan(o.key for o in FURTHER_OPTIONS if o.key not in _SEATS),
    ),
)
