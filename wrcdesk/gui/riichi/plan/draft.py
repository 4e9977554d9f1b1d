"""A plan while it is being typed: every figure is still text."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count
from typing import Any, TypeVar

from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.number_lists import shown_numbers, typed_parts
from wrcdesk.core.players import LONGEST_NAME, MOST_PLAYERS
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import tidy, whole_number
from wrcdesk.games.riichi.rules.plan.checks import check_plan, in_stage
from wrcdesk.games.riichi.rules.plan.shape import (
    BY_TOTAL,
    FIRST,
    FIXED,
    MOST_HANCHAN,
    MOST_ROUNDS,
    OPEN,
    Band,
    Plan,
    Stage,
    usual_code,
)
from wrcdesk.games.riichi.rules.plan.toml_file import read_carry
from wrcdesk.games.riichi.rules.scoring.points import as_points, table_units
from wrcdesk.games.riichi.rules.seating.methods import METHODS, method_of

T = TypeVar("T")
LABELS = {
    "name": msg("Stage name"),
    "code": msg("Short code"),
    "rounds": msg("Rounds", context="how many"),
    "hanchan": msg("Hanchan a round"),
    "minutes": msg("Minutes"),
    "takes": msg("Takes"),
    "carry": msg("Points kept"),
    "rounding": msg("Rounding"),
    "head_start": msg("Head start"),
    "order": msg("Final order"),
    "seating": msg("Seating"),
    "first_round": msg("From round"),
}
_MOST_MINUTES = 600


def _read(draft: object, key: str, read: Callable[[Any], T]) -> T:
    try:
        return read(getattr(draft, key))
    except Refusal as refusal:
        raise Refusal(tr("{label}: {why}", label=LABELS[key], why=refusal)) from None


def _optional(text: str, low: int, high: int) -> int | None:
    return whole_number(text, low, high) if tidy(text) else None


def _head_start(text: str) -> tuple[int, ...]:
    return tuple(map(table_units, typed_parts(text)))


@dataclass
class Run:
    """Rounds in a row that are seated alike."""

    first_round: str = "1"
    word: str = FIXED
    argument: str = ""

    @property
    def seating(self) -> str:
        method = next(each for each in METHODS if each.word == self.word)
        return method.written(method.checked(self.argument) if method.checked else "")


@dataclass
class BandDraft:
    takes: str = ""
    """Empty for the rest."""
    repeat: bool = False
    runs: list[Run] = field(default_factory=lambda: [Run()])
    carry: str = "0"
    rounding: str = "none"
    head_start: str = ""
    order: str = BY_TOTAL
    """Empty for the usual one, which follows the seating and the size."""

    @classmethod
    def of(cls, band: Band) -> "BandDraft":
        runs = [
            Run(str(at + 1), method_of(seating)[0].word, method_of(seating)[1])
            for at, seating in enumerate(band.seating)
            if not at or seating != band.seating[at - 1]
        ]
        starts = shown_numbers(map(as_points, band.head_start))
        takes, carry = str(band.takes or ""), str(band.carry)
        return cls(takes, band.repeat, runs, carry, band.rounding, starts, band.order)

    def band(self, rounds: int) -> Band:
        seating: list[str] = []
        for run in self.runs:
            first = _read(run, "first_round", lambda text: whole_number(text, 1, MOST_ROUNDS))
            if first <= len(seating):
                raise Refusal(tr("List the changes of seating in the order of their rounds."))
            if first > rounds:
                raise Refusal(tr("The seating changes in round {n}, after the last.", n=first))
            seating += seating[-1:] * (first - 1 - len(seating))
            seating.append(_read(run, "seating", str))
        return Band(
            _read(self, "takes", lambda text: _optional(text, 1, MOST_PLAYERS)),
            self.repeat,
            tuple(seating),
            _read(self, "carry", _share),
            self.rounding,
            _read(self, "head_start", _head_start),
            self.order,
        )


def _share(text: str) -> Fraction:
    try:
        return read_carry({"0": "none", "1": "all"}.get(tidy(text), text))
    except Refusal:
        raise Refusal(tr("“{text}” is not a share like 2/3.", text=text)) from None


@dataclass
class StageDraft:
    name: str = ""
    code: str = ""
    """Empty for the next free letter."""
    rounds: str = "1"
    hanchan: str = "1"
    minutes: str = ""
    bands: list[BandDraft] = field(default_factory=lambda: [BandDraft()])
    source: Stage | None = field(default=None, compare=False)

    @classmethod
    def of(cls, stage: Stage) -> "StageDraft":
        minutes = "" if stage.minutes is None else str(stage.minutes)
        bands = [BandDraft.of(band) for band in stage.bands]
        rounds, hanchan = str(stage.rounds), str(stage.hanchan)
        return cls(stage.name, stage.code, rounds, hanchan, minutes, bands, stage)

    def _read_bands(self, rounds: int) -> tuple[Band, ...]:
        """Untouched, they stay as a plan file spelled them, which may be in more words."""
        old = self.source
        if old and old.rounds == rounds and self.bands == StageDraft.of(old).bands:
            return old.bands
        return tuple(band.band(rounds) for band in self.bands)

    @property
    def is_open_play(self) -> bool:
        return self.bands[0].runs[0].word == OPEN

    def stage(self, spare_code: str) -> Stage:
        rounds = _read(self, "rounds", lambda text: whole_number(text, 1, MOST_ROUNDS))
        return Stage(
            tidy(self.name)[:LONGEST_NAME],
            tidy(self.code).upper() or spare_code,
            rounds,
            _read(self, "hanchan", lambda text: whole_number(text, 1, MOST_HANCHAN)),
            _read(self, "minutes", lambda text: _optional(text, 0, _MOST_MINUTES)),
            self._read_bands(rounds),
        )


def plan_from(name: str, drafts: list[StageDraft]) -> Plan:
    """A refusal has “stage N” as its field."""
    taken = {tidy(draft.code).upper() for draft in drafts}
    spare = (code for code in map(usual_code, count(FIRST + 1)) if code not in taken)
    stages = []
    for number, draft in enumerate(drafts, start=FIRST):
        with in_stage(number, draft.name):
            code = usual_code(FIRST) if number == FIRST else "" if tidy(draft.code) else next(spare)
            stages.append(draft.stage(code).with_usual_orders(is_last=number == len(drafts)))
    plan = Plan(tidy(name)[:LONGEST_NAME], tuple(stages))
    check_plan(plan)
    return plan
