"""A chess event on the wall."""

from wrcdesk.core.clock import Sounds
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.chess.outputs.secrecy import SECRECY
from wrcdesk.games.chess.outputs.wall.scenes import SCENES, rounds_with_results
from wrcdesk.games.chess.outputs.wall.standings import STANDINGS_SCENES
from wrcdesk.games.chess.rules.progress import open_matches, undrawn_groups
from wrcdesk.games.chess.rules.rounds import boards, round_codes
from wrcdesk.games.chess.rules.rows import Match
from wrcdesk.games.chess.rules.seeding import positions
from wrcdesk.games.chess.rules.settings import has_first_stage
from wrcdesk.games.chess.rules.tree import opening_matches
from wrcdesk.games.chess.rules.venues import venues, zone_at
from wrcdesk.games.chess.views.prizes import HONOURS
from wrcdesk.games.shared.ceremony import prize_scene
from wrcdesk.games.shared.room import (
    CLOCK_SCENE,
    LATEST_LOT,
    TIMETABLE,
    WELCOME,
    Moment,
    RoomSource,
    Timing,
)


def _needed(facts: Facts, now: Moment) -> list[str]:
    """A match goes on for several games, so boards and colours stay in sight during play."""
    codes, played = round_codes(facts), rounds_with_results(facts)
    if not facts[Match]:
        return [WELCOME, TIMETABLE]
    if opening_matches(facts) and undrawn_groups(facts):
        return [LATEST_LOT]
    if now.winners_are_out:
        return ["podium", "ranking"]
    if now.hall.state == "seated":
        return ["find"]
    if now.clock == "running" and now.hall.code not in played:
        return [CLOCK_SCENE, "find"]
    if has_first_stage(facts) and not positions(facts):
        is_waited_for = now.hall.state == "begun" and now.hall.code not in played
        return ["find" if is_waited_for else "results", "standings"]
    is_any_due = any(open_matches(facts, code) for code in codes)
    return ["find" if is_any_due and codes[-1] not in played else "results", "bracket"]


ROOM = RoomSource(
    (*SCENES, *STANDINGS_SCENES, prize_scene(HONOURS, SECRECY)),
    _needed,
    SECRECY,
    # Each board has its own chess clock, so the hall's counts up, and sounds only the start.
    timing=lambda *_: Timing(0, Sounds()),
    venues=lambda facts: {venue: zone_at(facts, venue) for venue in venues(facts)},
    tables=lambda facts, code: [tr("Board {n}", n=n) for n in boards(facts, code).values()],
)
