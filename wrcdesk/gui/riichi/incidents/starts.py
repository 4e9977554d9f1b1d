"""From when somebody does not play: what there is to choose, and what is usual."""

from collections.abc import Sequence

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.riichi.rules.attendance.given_up import (
    AFTERWARDS,
    Hanchan,
    given_up,
    hanchan_name,
    in_play,
    schedule_of,
)
from wrcdesk.games.riichi.rules.attendance.stand_ins import hanchan_of
from wrcdesk.games.riichi.rules.attendance.turns import waiting_in
from wrcdesk.games.riichi.rules.plan.rounds import (
    hanchan_numbers,
    is_complete,
    planned_rounds,
    round_title,
    seatings_of,
    stage_codes,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Begun, Result, Seating
from wrcdesk.games.riichi.rules.stages.bands import (
    is_knockout_stage,
    is_knockout_table,
    open_stage,
)

UNANSWERED = "unanswered"
Start = tuple[str, object]
"""A title, and a hanchan: or `None` for each leaver's first without a result, or `UNANSWERED`."""


def rounds_to_miss(facts: Facts, players: Sequence[int]) -> list[str]:
    """Those in which they have a chair outside a knockout, and what is left of the open stage."""
    own = (seating for player in players for seating in schedule_of(facts, player))
    codes = {seating.round for seating in own if not is_knockout_table(facts, seating)}
    stage = open_stage(facts)
    if (facts[Seating] or settings(facts).may_be_away) and not is_knockout_stage(facts, stage):
        codes.update(code for code in stage_codes(facts, stage) if not is_complete(facts, code))
    return [code for code in planned_rounds(facts) if code in codes]


def is_still_to_play(facts: Facts, code: str, players: Sequence[int]) -> bool:
    """By one of these players; or by anybody, while none is named."""
    if not (players and seatings_of(facts, code)):
        return not is_complete(facts, code)
    chairs = (seating for player in players for seating in hanchan_of(facts, code, player))
    is_their_turn_out = code not in facts[Begun] and not waiting_in(facts, code).isdisjoint(players)
    return is_their_turn_out or any(seating.key not in facts[Result] for seating in chairs)


def absence_starts(facts: Facts, codes: Sequence[str], players: Sequence[int]) -> list[Start]:
    def title(code: str) -> str:
        chairs = [seating for player in players for seating in hanchan_of(facts, code, player)]
        if chairs and all(seating.key in facts[Result] for seating in chairs):
            return _taken_away(round_title(facts, code))
        if code in facts[Begun] and not is_complete(facts, code):
            return tr("{round}, now in play", round=round_title(facts, code))
        return round_title(facts, code)

    return [(title(code), (code, 1)) for code in codes]


def _taken_away(hanchan: str) -> str:
    return tr("{hanchan}: its score is a substitute's", hanchan=hanchan)


def in_doubt(facts: Facts, leavers: Sequence[int]) -> Seating | None:
    """A hanchan that is under way, or still untyped. Whether they played it is never guessed."""
    return next(filter(None, (in_play(facts, player) for player in leavers)), None)


def leaving_starts(facts: Facts, leavers: Sequence[int]) -> list[Start]:
    """The hanchan to come; then those with a result, for a desk that hears of it late."""
    unplayed = [seating for player in leavers for seating in given_up(facts, player, None)]
    played = [
        seating
        for player in leavers
        for seating in schedule_of(facts, player)
        if seating.key in facts[Result] and not is_knockout_table(facts, seating)
    ]
    starts: list[Start] = [(tr("Now"), None)]
    if unplayed:
        starts = _starts_to_come(facts, _in_order(facts, unplayed), in_doubt(facts, leavers))
    for hanchan in reversed(_in_order(facts, played)):
        starts.append((_taken_away(hanchan_name(facts, hanchan)), hanchan))
    return starts


def _in_order(facts: Facts, seatings: Sequence[Seating]) -> list[Hanchan]:
    wanted = {(seating.round, seating.hanchan) for seating in seatings}
    every = ((code, n) for code in planned_rounds(facts) for n in hanchan_numbers(facts, code))
    return [hanchan for hanchan in every if hanchan in wanted]


def _starts_to_come(facts: Facts, hanchan: Sequence[Hanchan], doubt: Seating | None) -> list[Start]:
    titles = [hanchan_name(facts, each) for each in hanchan]
    titles.append(tr("After {hanchan}", hanchan=titles[-1]))
    starts: list[object] = [None, *hanchan[1:], AFTERWARDS]
    if doubt:
        first = titles[0]
        titles[0] = tr("{hanchan}: they did not play it to the end", hanchan=first)
        if doubt.round not in facts[Begun]:
            titles[0] = tr("{hanchan}: they did not play it", hanchan=first)
        titles[1] = tr("{start}: they played {hanchan}", start=titles[1], hanchan=first)
        titles.insert(0, tr("Did they play {hanchan}? Choose…", hanchan=first))
        starts.insert(0, UNANSWERED)
    return list(zip(titles, starts))
