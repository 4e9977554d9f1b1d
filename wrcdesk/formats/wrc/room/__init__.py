"""A WRC event on the wall."""

from collections.abc import Collection

from wrcdesk.core.clock import Sounds
from wrcdesk.core.facts import Facts, Row
from wrcdesk.core.lots import Lot
from wrcdesk.core.settings import setting_values
from wrcdesk.formats.room import RoomSource, Timing
from wrcdesk.formats.wrc.room.scenes import SCENES
from wrcdesk.formats.wrc.rules.rounds import (
    FINAL,
    knockout_codes,
    qualifying_codes,
    seatings_of,
    table_title,
)
from wrcdesk.formats.wrc.rules.rows import Penalty, Replacement, Result, Ruling, Seating, Seed
from wrcdesk.formats.wrc.rules.settings import settings
from wrcdesk.formats.wrc.rules.standings import CUT, TIE_LOT


def concealed(facts: Facts, hidden: Collection[str]) -> Facts:
    """Who sits in a knockout round tells how the rounds before it ended, so that goes too."""
    if not hidden:
        return facts
    knockout = knockout_codes(facts)
    cut_is_hidden = any(code not in knockout for code in hidden)
    first = 0 if cut_is_hidden else min(map(knockout.index, hidden)) + 1
    unseated = set(knockout[first:])
    unplayed = {*hidden, *unseated, *[CUT] * cut_is_hidden}
    gone: list[Row] = [
        *(row for row in facts[Result].values() if row.round in unplayed),
        *(row for row in facts[Penalty].values() if row.round in unplayed),
        *(row for row in facts[Ruling].values() if row.round in unplayed),
        *(row for code in unseated for row in seatings_of(facts, code)),
        *(row for row in facts[Replacement].values() if row.round in unseated),
    ]
    if cut_is_hidden:
        gone += facts[Seed].values()
        gone += [lot for lot in facts[Lot].values() if lot.purpose.startswith(TIE_LOT)]
    return facts.remove(*gone)


def _timing(facts: Facts, code: str) -> Timing:
    # EMA rules have a signal 15 minutes before the end, and none at the end.
    is_ema = setting_values(facts)["rules"] == "ema"
    sounds = Sounds(True, (15,) if is_ema else (15, 0))
    if code == FINAL:
        return Timing(0, sounds, unlimited=True)
    return Timing(settings(facts).minutes, sounds)


def _tables(facts: Facts, code: str) -> list[str]:
    seatings: Collection[Seating] = seatings_of(facts, code)
    return [table_title(code, seating.table_no) for seating in seatings if seating.hanchan == 1]


ROOM = RoomSource(
    SCENES,
    concealed,
    lambda facts: {key[0] for key in facts[Result]},
    qualifying_codes,
    _timing,
    _tables,
)
