"""What must hold in any plan, whatever the field."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.plan.shape import (
    BY_TOTAL,
    FIRST,
    FIXED,
    KNOCKOUT,
    MOST_ROUNDS,
    OPEN,
    Band,
    Plan,
    Stage,
)
from wrcdesk.games.riichi.rules.plan.shipped_names import shown_name
from wrcdesk.games.riichi.rules.seating.methods import method_of

CUT = "CUT"
"""Stands for the first stage where a ruling names a round, so it is no stage's code."""


@contextmanager
def in_stage(number: int, name: str) -> Iterator[None]:
    """A refusal names the stage, and has “stage N” as its field."""
    try:
        yield
    except Refusal as refusal:
        text = tr("Stage {n}, “{name}”: {cause}") if name else tr("Stage {n}: {cause}")
        cause = text.format(n=number, name=shown_name(name), cause=refusal)
        raise Refusal(cause, f"stage {number}") from None


def check_plan(plan: Plan) -> None:
    if not plan.stages:
        raise Refusal(tr("A plan needs at least one stage."))
    if (count := sum(stage.rounds for stage in plan.stages)) > MOST_ROUNDS:
        raise Refusal(tr("A plan has up to {most} rounds, not {n}.", most=MOST_ROUNDS, n=count))
    taken = {CUT}
    for number, stage in enumerate(plan.stages, start=FIRST):
        with in_stage(number, stage.name):
            if not re.fullmatch(r"[A-Z][A-Z0-9]{0,11}", stage.code):
                raise Refusal(
                    tr(
                        "A code is a letter, then up to 11 letters or figures: not “{text}”.",
                        text=stage.code,
                    )
                )
            if clash := taken.intersection(plan.codes(number)):
                raise Refusal(
                    tr("The round's code {code} is taken. Choose another.", code=min(clash))
                )
            taken.update(plan.codes(number))
            _check_bands(stage)
            if number == FIRST:
                _check_first(stage)
            if stage.is_open_play:
                _check_open_play(number, stage)
            for band in stage.bands:
                _check_seating(plan, number, band)
                _check_places(plan, number, band)


def _check_bands(stage: Stage) -> None:
    *upper, last = stage.bands
    if any(band.takes is None for band in upper):
        raise Refusal(tr("Only the last band can take the rest."))
    if any(band.repeat for band in upper) or (last.repeat and last.takes is None):
        raise Refusal(tr("Only the last band can repeat, and it must take a number."))


def _check_first(stage: Stage) -> None:
    band, *others = stage.bands
    if others or band.takes:
        raise Refusal(tr("The first stage is one band, of everybody."))
    if band.carry:
        raise Refusal(tr("Nothing can be carried into the first stage."))
    if band.order == KNOCKOUT:
        raise Refusal(tr("The first stage cannot be a knockout: order it by table."))
    if any(method_of(seating)[0].goes_by == "seeds" for seating in band.seating):
        raise Refusal(tr("The first stage has no seeds, so it takes no bracket or written tables."))


def _check_open_play(number: int, stage: Stage) -> None:
    if number > FIRST:
        raise Refusal(tr("Only the first stage can be open play."))
    if stage.bands[0].seating != (OPEN,):
        raise Refusal(tr("Open play has no rounds, so it goes with no other seating."))
    if stage.hanchan > 1 or stage.bands[0].order != BY_TOTAL:
        raise Refusal(tr("In open play a game is one hanchan, and the standings give the order."))


def _check_places(plan: Plan, number: int, band: Band) -> None:
    """Of tables that are written by table and place."""
    by_place = [method_of(seating)[0].goes_by == "places" for seating in band.seating]
    has_second = len(by_place) == 1 and plan.stage(number).rounds > 1
    if by_place[0] and number == FIRST and not has_second:
        raise Refusal(tr("The event's first round has no round before it to take places from."))
    if by_place[0] and number == FIRST + 1 and plan.stage(FIRST).is_open_play:
        raise Refusal(tr("Open play has no last round to take tables and places from."))
    if any(by_place) and band.repeat:
        raise Refusal(tr("Tables by table and place seat only one band, not several alike."))


def _check_seating(plan: Plan, number: int, band: Band) -> None:
    rounds = range(1, plan.stage(number).rounds + 1)
    ahead = [plan.seating(number, band, each) == FIXED for each in rounds]
    if ahead != sorted(ahead, reverse=True):
        raise Refusal(tr("Rounds that are drawn ahead (fixed) come first in their stage."))
