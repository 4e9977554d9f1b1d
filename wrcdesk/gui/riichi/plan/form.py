"""The plan as a form of the settings: its picture, and the fields of the stage chosen there."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import MOST_PLAYERS
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import setting_values
from wrcdesk.core.text import whole_number
from wrcdesk.games.riichi.rules.attendance.roster import entrants
from wrcdesk.games.riichi.rules.plan.changes import with_plan_changed
from wrcdesk.games.riichi.rules.plan.rounds import seatings_of, stage_codes
from wrcdesk.games.riichi.rules.plan.settings import FURTHER_OPTIONS, settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST, Plan, Stage
from wrcdesk.games.riichi.rules.plan.shipped_names import shown_name
from wrcdesk.games.riichi.rules.plan.stored import PLAN_NAME, plan_of, rounds_and_cut
from wrcdesk.games.riichi.rules.plan.toml_file import read_plan, write_plan
from wrcdesk.games.riichi.rules.rows import Begun
from wrcdesk.games.riichi.rules.seating.methods.rank import RANK
from wrcdesk.games.riichi.rules.stages.bands import cut_is_made, open_stage
from wrcdesk.games.riichi.rules.stages.bracket import is_bracket_stage
from wrcdesk.games.riichi.rules.stages.going_on import field_size, seeds_entering
from wrcdesk.games.riichi.views.plan_outlook import outlook
from wrcdesk.gui.riichi.plan.draft import LABELS, BandDraft, Run, StageDraft, plan_from
from wrcdesk.gui.riichi.plan.picture import PlanPicture
from wrcdesk.gui.riichi.plan.stage_fields import Locks, StageFields
from wrcdesk.gui.riichi.templates import offer_to_save
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    LineEdit,
    Notice,
    column,
    enable,
    row,
    scrolling,
)
from wrcdesk.gui.widgets.settings_forms import WIDE, SettingsForm

PLAN = "plan"
"""Among the values being typed only where the event needs the plan editor."""
TEAMS_ENTERED = "teams entered"
"""Likewise, where the entry list has teams."""
_FINAL = "Final"
_STAGE_BEFORE = {_FINAL: "Semi-finals", "Semi-finals": "Quarter-finals", "Quarter-finals": ""}
_PICTURE_WIDTH = 390
_USUAL_PLAYERS, _USUAL_TEAMS = 24, 8


def plan_text(facts: Facts, plan: Plan) -> str:
    """It names the event's schedule, which a plan without one would set."""
    return write_plan(plan, {"schedule": setting_values(facts)["schedule"]})


def _needs_the_editor(facts: Facts) -> bool:
    """Unless the short form, with its rounds and cut, can show all that the event has."""
    values = setting_values(facts)
    is_usual = all(values[option.key] == option.default for option in FURTHER_OPTIONS)
    return not (is_usual and rounds_and_cut(plan_of(facts)))


class PlanForm(SettingsForm):
    width_wanted = WIDE

    def __init__(self, facts: Facts) -> None:
        super().__init__()
        self._facts, self._values = facts, dict[str, str]()
        self._plan, self._text, self._at = plan_of(facts), "", 0
        """The last that could be read from the drafts, its text, and the stage that is shown."""
        self._drafts: list[StageDraft] = []
        self._fault: Refusal | None = None
        self._name = self.editors[PLAN] = LineEdit(tr("Plan name"))
        self._field, self._unit = LineEdit(tr("Try it with")), Label()
        minutes = self._text_editor("minutes", tr("Minutes a hanchan"))
        for figure in (self._field, minutes):
            figure.setFixedWidth(56)
        self._name.textEdited.connect(self._read)
        self._field.textEdited.connect(self._show_picture)
        self.picture, self._said = PlanPicture(), Notice()
        self.picture.chosen.connect(self._choose)
        self._cards, self._fields = scrolling(self.picture), scrolling(QWidget())
        self._cards.setFixedWidth(_PICTURE_WIDTH)
        self._add = Button(tr("Add a stage"), self._add_stage, "plus")
        self._remove = Button(tr("Remove this stage"), self._remove_stage, "trash-2")
        save = Button(tr("Save as a template"), self._save, "copy", "quiet")
        top = row(
            *(Label(tr("Plan name")), (self._name, 1), 10),
            *(Label(tr("Minutes a hanchan")), minutes, 10),
            *(Label(tr("Try it with")), self._field, self._unit),
        )
        self._stage_fields: list[QWidget] = []
        self._tools = (self._add, self._remove, save)
        tools = row(self._add, self._remove, STRETCH, save)
        right = column((self._fields, 1), self._said, tools, spacing=6)
        self.setLayout(column(top, (row(self._cards, (right, 1), spacing=18), 1), spacing=12))

    def unstored(self) -> Mapping[str, str]:
        facts = self._facts
        plan = {PLAN: plan_text(facts, plan_of(facts))} if _needs_the_editor(facts) else {}
        teams = {TEAMS_ENTERED: "yes"} if any(p.team for p in entrants(facts)) else {}
        return plan | teams

    def applies(self, values: Mapping[str, str]) -> bool:
        return PLAN in values

    def replaces(self, values: Mapping[str, str]) -> tuple[str, ...]:
        return (PLAN_NAME, TEAMS_ENTERED, *(("rounds", "cut") if PLAN in values else ()))

    def take_focus(self) -> None:
        self.picture.cards[self._at].setFocus()

    def check(self) -> None:
        if self._fault:
            raise Refusal(str(self._fault), PLAN)

    def load(self, values: Mapping[str, str]) -> None:
        if PLAN not in values:
            return
        self._values = dict(values)
        if values[PLAN] != self._text:
            self._begin(values[PLAN])
        super().load({**values, PLAN: self._name.text()})
        self._unit.setText(tr("teams") if self._is_for_teams else tr("players"))
        self._field.setPlaceholderText(str(self._usual_field()))
        self._show_picture()

    @property
    def _is_for_teams(self) -> bool:
        return self._values.get("contest") == "teams"

    def _begin(self, text: str) -> None:
        self._plan, self._text = read_plan(text).plan, text
        self._drafts = [StageDraft.of(stage) for stage in self._plan.stages]
        self._name.setText(shown_name(self._plan.name))
        self._at = open_stage(self._facts) - 1
        self._show_fields()

    def _read(self) -> None:
        self._said.say("")
        # A template's name is stored in English.
        name = self._name.text()
        name = self._plan.name if name == shown_name(self._plan.name) else name
        try:
            self._plan, self._fault = plan_from(name, self._drafts), None
            self._text = plan_text(self._facts, self._plan)
        except Refusal as refusal:
            self._fault = refusal
        self.edited.emit(PLAN, self._text)

    def _usual_field(self) -> int:
        """The entry list's, or one that leaves room for the first cut."""
        entered = field_size(self._facts)
        if entered >= 4 and settings(self._facts).team_contest == self._is_for_teams:
            return entered
        stages = plan_of(self._facts).stages
        cut = (stages[1].bands[0].takes or 0) if stages[1:] else 0
        return max(3 * cut, _USUAL_TEAMS if self._is_for_teams else _USUAL_PLAYERS)

    def _show_picture(self) -> None:
        field = self._usual_field()
        with suppress(Refusal):
            field = whole_number(self._field.text(), 1, MOST_PLAYERS)
        rules = settings(self._facts)._replace(
            sits_out=self._values.get("short") == "sit-out", team_contest=self._is_for_teams
        )
        faults = [""] * len(self._drafts)
        if fault := self._fault or self._too_late():
            named = fault.field.removeprefix("stage ")
            faults[int(named) - 1 if named.isdecimal() else self._at] = str(fault)
        self.picture.show_stages(
            list(outlook(self._plan, field, rules, seeds_entering(self._facts))), self._at, faults
        )
        self._order_tabs()

    def _too_late(self) -> Refusal | None:
        try:
            if self._facts[Begun]:
                with_plan_changed(self._facts, self._plan)
        except Refusal as refusal:
            return Refusal(str(refusal), f"stage {open_stage(self._facts)}")
        return None

    def _locks(self, number: int) -> Locks:
        facts, last = self._facts, open_stage(self._facts)
        if number > last or not (facts[Begun] or cut_is_made(facts)):
            return Locks()
        is_fixed = is_bracket_stage(facts, number) or plan_of(facts).stage(number).is_open_play
        if number < last or settings(facts).closed or is_fixed:
            why = tr("This stage has opened, so only its names and its minutes can change.")
            return Locks(why, why)
        seated = sum(bool(seatings_of(facts, code)) for code in stage_codes(facts, number))
        why = tr("This stage has opened. To seat its rounds to come in another way, use “Then…”.")
        return Locks(why, first_unseated=seated + 1)

    def _choose(self, at: int, focus: str = "") -> None:
        self._at = at
        self._show_fields(0, focus)

    def _show_fields(self, band: int = 0, focus: str = "") -> None:
        number, locks = self._at + 1, self._locks(self._at + 1)
        fields = StageFields(self._drafts[self._at], number == FIRST, band, locks)
        fields.edited.connect(self._read)
        fields.reshaped.connect(self._reshape)
        # The old fields may be the sender of this very call.
        if old := self._fields.takeWidget():
            old.deleteLater()
        self._fields.setWidget(fields)
        self._said.say(locks.shape, "info")
        stays = tr("Every event has its first stage.") if number == FIRST else ""
        enable(self._remove, locks.shape or stays)
        closed = tr("The event is closed. Reopen it first.") if settings(self._facts).closed else ""
        enable(self._add, closed)
        self._stage_fields = fields.in_tab_order()
        self._order_tabs()
        for widget in self._stage_fields:
            if widget.accessibleName() == focus:
                widget.setFocus()

    def _order_tabs(self) -> None:
        """Or cards and fields, being made late, would come after the dialog's buttons."""
        top = (self._name, self.editors["minutes"], self._field)
        for pair in pairwise((*top, *self.picture.cards, *self._stage_fields, *self._tools)):
            self.setTabOrder(*pair)

    def _reshape(self, band: int, focus: str) -> None:
        self._read()
        self._show_fields(band, focus)

    def _add_stage(self) -> None:
        """After the one that is shown, but never among those that have opened."""
        at = max(self._at + 1, open_stage(self._facts))
        draft = StageDraft(bands=[BandDraft("4", runs=[Run(word=RANK.word)])])
        if at == len(self._drafts):
            self._make_way_for_a_final()
            draft.name = "" if any(each.name == _FINAL for each in self._drafts) else _FINAL
        self._drafts.insert(at, draft)
        stages = self._plan.stages
        self._stages_changed((*stages[:at], draft.stage(""), *stages[at:]), at)

    def _make_way_for_a_final(self) -> None:
        """A final that another stage follows is none. One that has opened keeps its name."""
        to_come = self._drafts[open_stage(self._facts) :]
        if to_come and to_come[-1].name == _FINAL:
            for draft in to_come:
                draft.name = _STAGE_BEFORE.get(draft.name, draft.name)

    def _remove_stage(self) -> None:
        del self._drafts[self._at]
        stages = self._plan.stages
        self._stages_changed((*stages[: self._at], *stages[self._at + 1 :]), self._at - 1)

    def _stages_changed(self, stages: tuple[Stage, ...], at: int) -> None:
        """The picture has a card for each draft, even while one of them cannot be read."""
        self._plan, self._at = self._plan._replace(stages=stages), at
        self._read()
        self._choose(at, str(LABELS["name"]))
        QTimer.singleShot(0, self, lambda: self._cards.ensureWidgetVisible(self.picture.cards[at]))

    def _save(self) -> None:
        try:
            self.check()
            offer_to_save(self, self._plan, self._values, self._said.say)
        except Refusal as refusal:
            self._said.say(str(refusal))
