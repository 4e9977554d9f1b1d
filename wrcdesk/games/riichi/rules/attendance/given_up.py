"""Which hanchan and places a player gives up by leaving the event."""

from collections.abc import Mapping, Sequence

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.attendance.stand_ins import hanchan_of, seating_of
from wrcdesk.games.riichi.rules.plan.rounds import (
    hanchan_numbers,
    planned_rounds,
    round_of,
    round_title,
    rounds,
    stage_codes,
)
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.rows import Begun, Result, Seating
from wrcdesk.games.riichi.rules.scoring.order import closing_hanchan, going_on
from wrcdesk.games.riichi.rules.stages.bands import (
    band_at,
    follows_knockout,
    is_knockout_table,
    open_stage,
)

Hanchan = tuple[str, int]
"""A round's code, and the number of one of its hanchan."""
AFTERWARDS: Hanchan = ("", 0)
"""The leaver still plays every hanchan that they are seated for."""


def hanchan_name(facts: Facts, hanchan: Hanchan) -> str:
    code, number = hanchan
    title = round_title(facts, code)
    return (
        tr("{table}, hanchan {n}", table=title, n=number)
        if round_of(facts, code).hanchan > 1
        else title
    )


def schedule_of(facts: Facts, player: int) -> list[Seating]:
    """Every hanchan that the player is seated for, in the order of play."""
    return [
        seating for code in planned_rounds(facts) for seating in hanchan_of(facts, code, player)
    ]


def given_up(facts: Facts, player: int, start: Hanchan | None) -> list[Seating]:
    """The hanchan that a leaver does not play. By default, all that have no result."""
    if start == AFTERWARDS:
        return []
    order = [info.code for info in rounds(facts)]
    if start and start[0] not in order:
        raise Refusal(tr("This event has no {round}.", round=round_title(facts, start[0])), "start")
    since = (order.index(start[0]), start[1]) if start else (0, 0)

    def is_open(seating: Seating) -> bool:
        code, table, hanchan = seating.key
        if not is_knockout_table(facts, seating):
            return seating.key not in facts[Result] or (
                code == (start or AFTERWARDS)[0] and since[1] <= hanchan
            )
        from_here = ((code, table, n) for n in hanchan_numbers(facts, code)[hanchan - 1 :])
        return player in closing_hanchan(facts, code, table).players and facts[
            Result
        ].keys().isdisjoint(from_here)

    later = [s for s in schedule_of(facts, player) if (order.index(s.round), s.hanchan) >= since]
    return [seating for seating in later if is_open(seating)]


def in_play(facts: Facts, player: int, start: Hanchan | None = None) -> Seating | None:
    """The first hanchan given up, if it may be under way: only the desk knows who played it. A
    hall can play a round that nobody has started here."""
    due = next((info.code for info in rounds(facts) if info.state != "complete"), None)
    first = (s for s in given_up(facts, player, start)[:1] if s.key not in facts[Result])
    return next((s for s in first if s.round == due or s.round in facts[Begun]), None)


def place_won(facts: Facts, player: int) -> str | None:
    """The round not yet seated in which the player has, or may yet win, a chair."""
    stage = open_stage(facts)
    code = stage_codes(facts, stage)[-1]
    if stage == plan_of(facts).numbers[-1] or not follows_knockout(facts, stage + 1, 1):
        return None
    seating = seating_of(facts, code, player, round_of(facts, code).hanchan)
    if not seating or band_at(facts, seating) > 1:
        return None
    winners = going_on(facts, code, seating.table_no)
    return stage_codes(facts, stage + 1)[0] if player in winners or not winners else None


def newcomers_rounds(facts: Facts, lost: Mapping[int, Sequence[Seating]]) -> list[str]:
    """In each stage, the first round in which a leaver gives up a knockout chair."""
    found: dict[tuple[int, int], str] = {}
    for player, seatings in lost.items():
        for seating in (seating for seating in seatings if is_knockout_table(facts, seating)):
            found.setdefault((player, round_of(facts, seating.round).stage), seating.round)
    return [code for code in planned_rounds(facts) if code in found.values()]
