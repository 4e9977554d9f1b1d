"""Chairs that are given up, outside a knockout: who takes each, or how the others close ranks."""

from collections.abc import Mapping

from wrcdesk.core.facts import Facts
from wrcdesk.core.players import ACTIVE
from wrcdesk.games.riichi.rules.attendance.field_changes import (
    field_of,
    repaired_where_due,
    with_fields,
)
from wrcdesk.games.riichi.rules.attendance.stand_ins import hanchan_of, in_chair_of, with_stand_in
from wrcdesk.games.riichi.rules.attendance.turns import waiting_in
from wrcdesk.games.riichi.rules.plan.rounds import planned_rounds, round_of, seatings_of
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import RESTED, SIT_OUT, Begun, Player, Rest, Result
from wrcdesk.games.riichi.rules.scoring.totals import rests_in
from wrcdesk.games.riichi.rules.stages.bands import band_numbers


def _heir(facts: Facts, code: str, player: int) -> int | None:
    """A team-mate who was to rest; or, once the round has begun, one who was to sit out."""
    players, bands = facts[Player], band_numbers(facts, round_of(facts, code).stage)
    for other, kind in rests_in(facts, code).items():
        is_mate = kind == RESTED and players[other].team == players[player].team
        is_free = kind == SIT_OUT and code in facts[Begun] and settings(facts).sits_out
        if (
            (is_mate or is_free)
            and players[other].status == ACTIVE
            and bands[other] == bands[player]
        ):
            return other
    return None


def _closes_ranks(facts: Facts, code: str) -> bool:
    return (
        settings(facts).sits_out
        and code not in facts[Begun]
        and not round_of(facts, code).is_manual
    )


def without_players(
    facts: Facts,
    lost: Mapping[int, Mapping[str, int]],
    seed: str,
    midway: bool = False,
    chosen: int | None = None,
    keeps_tables: bool = False,
) -> Facts:
    """`lost` has each player's rounds in order, with the first hanchan that they do not play.
    `midway` is for each one's first round, and the `chosen` substitute for the first player."""
    fields: dict[str, set[int]] = {}
    touched = {code for since in lost.values() for code in since}
    for player, since in lost.items():
        stood_in = []
        for code, hanchan in since.items():
            seatings = hanchan_of(facts, code, player)
            is_whole = (
                hanchan == 1 and not chosen and not any(s.key in facts[Result] for s in seatings)
            )
            is_whole &= not (midway and code == next(iter(since)))
            if (
                is_whole
                and seatings
                and (heir := _heir(facts, code, player))
                and code not in fields
            ):
                chairs = (in_chair_of(seating, player, heir) for seating in seatings)
                facts = facts.remove(Rest(code, heir, "")).put(*chairs)
            elif is_whole and _closes_ranks(facts, code) and seatings_of(facts, code):
                fields.setdefault(code, field_of(facts, code)).discard(player)
            elif player in waiting_in(facts, code):
                facts = facts.remove(Rest(code, player, ""))
            elif seatings:
                stood_in.append(code)
        if stood_in:
            facts = with_stand_in(facts, player, stood_in, midway, chosen, since[stood_in[0]])
        chosen = None
    facts = with_fields(facts, fields, seed)
    codes = [code for code in planned_rounds(facts) if code in touched and code not in fields]
    return repaired_where_due(facts, codes, seed, keeps_tables)
