"""A riichi event on the wall."""

from collections.abc import Collection

from wrcdesk.core.clock import Sounds
from wrcdesk.core.facts import Facts, Row
from wrcdesk.core.lots import Lot
from wrcdesk.core.settings import setting_values
from wrcdesk.games.riichi.outputs.wall.scenes import SCENES
from wrcdesk.games.riichi.rules.plan.checks import CUT
from wrcdesk.games.riichi.rules.plan.rounds import (
    hanchan_due,
    missing,
    planned_rounds,
    round_of,
    seatings_of,
    table_title,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.rows import (
    BandSeed,
    Penalty,
    Replacement,
    Result,
    Ruling,
    Seating,
    Seed,
    TeamPenalty,
    TeamRuling,
)
from wrcdesk.games.riichi.rules.scoring.standings import TIE_LOT
from wrcdesk.games.riichi.rules.scoring.teams import TEAM_LOT
from wrcdesk.games.riichi.rules.seating.seat_rounds import without_rounds
from wrcdesk.games.riichi.rules.stages.bracket import bracket_codes
from wrcdesk.games.riichi.views.prizes import HONOURS
from wrcdesk.games.shared.ceremony import prize_scene
from wrcdesk.games.shared.room import RoomSource, Timing


def concealed(facts: Facts, hidden: Collection[str]) -> Facts:
    """Who is in a later stage tells how those before it ended, so that goes too."""
    if not hidden:
        return facts
    stage = min(round_of(facts, code).stage for code in hidden)
    unseated = {code for code, planned in planned_rounds(facts).items() if planned.stage > stage}
    unplayed = {*hidden, *unseated}
    if stage == FIRST:
        unplayed.add(CUT)
    gone: list[Row] = [
        *(row for row in facts[Result].values() if row.round in unplayed),
        *(row for row in facts[Penalty].values() if row.round in unplayed),
        *(row for row in facts[TeamPenalty].values() if row.round in unplayed),
        *(row for row in facts[Ruling].values() if row.round in unplayed),
        *(row for row in facts[Replacement].values() if row.round in unseated),
        *(row for row in facts[TeamRuling].values() if row.stage >= stage),
        *(row for row in facts[BandSeed].values() if row.stage > stage),
    ]
    if stage == FIRST:
        gone += facts[Seed].values()
        gone += [lot for lot in facts[Lot].values() if lot.purpose.startswith((TIE_LOT, TEAM_LOT))]
    return without_rounds(facts, unseated).remove(*gone)


def _timing(facts: Facts, code: str) -> Timing:
    # EMA rules have a signal 15 minutes before the end, and none at the end.
    is_ema = setting_values(facts)["rules"] == "ema"
    sounds = Sounds(True, (15,) if is_ema else (15, 0))
    minutes = plan_of(facts).stage(round_of(facts, code).stage).minutes
    return Timing(settings(facts).minutes if minutes is None else minutes, sounds, minutes == 0)


def _tables(facts: Facts, code: str) -> list[str]:
    seatings: Collection[Seating] = seatings_of(facts, code)
    return [
        table_title(facts, code, seating.table_no) for seating in seatings if seating.hanchan == 1
    ]


def _handed_in(facts: Facts, code: str) -> float:
    last = round_of(facts, code).hanchan
    untyped = sum(seating.hanchan == last for seating in missing(facts, code))
    return 1 - untyped * last / len(seatings_of(facts, code))


ROOM = RoomSource(
    (*SCENES, prize_scene(HONOURS)),
    concealed,
    lambda facts: {key[0] for key in facts[Result]},
    lambda facts: [code for code in planned_rounds(facts) if code not in bracket_codes(facts)],
    _timing,
    _tables,
    _handed_in,
    lambda facts: settings(facts).closed,
    hanchan_due,
)
