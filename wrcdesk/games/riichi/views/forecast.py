"""What each kind of schedule would give this field, for choosing between them."""

from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.settings import with_settings
from wrcdesk.games.riichi.actions.draw import AllotSlots, FinishDraw
from wrcdesk.games.riichi.rules.attendance.roster import table_count
from wrcdesk.games.riichi.rules.plan.rounds import drawn_codes
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Seating
from wrcdesk.games.riichi.rules.seating.draw.field import expected_meetings
from wrcdesk.games.riichi.rules.seating.draw.quality import quality
from wrcdesk.games.riichi.rules.seating.draw.refit import with_draw_in_step
from wrcdesk.seating.rotation import rotation_repeats


class Forecast(NamedTuple):
    repeats: int
    own: int
    certain: bool
    """False while the own meetings depend on seats that are still to be drawn."""


def forecast(facts: Facts, optimised: bool) -> Forecast:
    """It searches, unless the draw is open with this schedule already."""
    rules = settings(facts)
    if optimised != rules.optimised:
        schedule = "optimised" if optimised else "rotation"
        facts = with_draw_in_step(with_settings(facts, {"schedule": schedule}))
    if optimised or facts[Seating]:
        # Whoever draws which number of a pot, the figures are the same.
        marks = quality(facts if facts[Seating] else FinishDraw("").run(facts).facts)
        return Forecast(marks.repeats, marks.own, True)
    own = expected_meetings(AllotSlots().run(facts).facts).own
    repeats = rotation_repeats(table_count(facts), len(drawn_codes(facts)), rules.steps)
    return Forecast(repeats, round(own), own == 0)


def forecasts(facts: Facts, wanted: list[bool]) -> dict[bool, Forecast]:
    return {optimised: forecast(facts, optimised) for optimised in wanted}
