"""Somebody leaves a later stage that has opened but not begun: the next in the order comes in."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import inf

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import SUBSTITUTE, called, known_player
from wrcdesk.core.text import listed
from wrcdesk.games.riichi.rules.attendance.stand_ins import with_stand_in
from wrcdesk.games.riichi.rules.plan.rounds import round_of, seatings_of, stage_codes, whereabouts
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.rows import Absence, Player, Rest
from wrcdesk.games.riichi.rules.seating.seat_rounds import with_stage_opened
from wrcdesk.games.riichi.rules.stages.bands import (
    band_numbers,
    follows_knockout,
    has_begun,
    lineup,
    open_stage,
    stage_replacements,
)
from wrcdesk.games.riichi.rules.stages.bracket import is_bracket_stage
from wrcdesk.games.riichi.rules.stages.candidates import (
    Candidate,
    is_available,
    line_for,
    no_candidate,
)
from wrcdesk.games.riichi.rules.stages.going_on import due_lineup, order_into
from wrcdesk.games.riichi.rules.stages.replacements import paired
from wrcdesk.games.riichi.rules.stages.seeding import Bands, in_qualifying_order


def has_lost_a_team(facts: Facts) -> bool:
    """Whether a team of the open stage has nobody left."""
    members = [facts[Player][player] for player in band_numbers(facts, open_stage(facts))]
    return {p.team for p in members} != {p.team for p in members if is_available(facts, p.number)}


def can_be_refilled(facts: Facts) -> bool:
    """Whether the open stage is seated anew when somebody leaves it. Within a bracket, a newcomer
    takes the leaver's chair instead (WRC 2022, 3.2)."""
    stage = open_stage(facts)
    if stage == FIRST or has_begun(facts, stage):
        return False
    if is_bracket_stage(facts, stage) and follows_knockout(facts, stage, 1):
        return False
    return all(change.from_hanchan == 1 for change in stage_replacements(facts, stage))


def reserves_for(facts: Facts, leavers: Collection[int]) -> list[Candidate]:
    """Those outside the open stage who would come into it, best first, if it is seated anew."""
    stage = open_stage(facts)
    inside = band_numbers(facts, stage)
    if settings(facts).team_contest or not can_be_refilled(facts):
        return []
    if not any(player in inside for player in leavers):
        return []
    known = {each.player: each for each in line_for(facts, stage_codes(facts, stage)[0])}
    outside = (p for p in order_into(facts, stage) if p not in inside and p not in leavers)
    return [known[p] for p in outside if p in known and is_available(facts, p)]


def with_stage_refilled(
    facts: Facts,
    leavers: Sequence[int],
    chosen: Mapping[int, int],
    unavailable: Collection[int],
    seed: str,
) -> Facts:
    """The seeds close ranks. `chosen` gives the organizer's newcomer for a leaver."""
    stage = open_stage(facts)
    if is_bracket_stage(facts, stage):
        facts, due = _with_newcomers_on_record(facts, leavers, chosen, unavailable)
    else:
        due = _next_in_order(facts, chosen, unavailable)
    return _with_hand_seating(facts, with_stage_opened(facts, stage, due, seed), due)


def _with_newcomers_on_record(
    facts: Facts, leavers: Sequence[int], chosen: Mapping[int, int], unavailable: Collection[int]
) -> tuple[Facts, Bands]:
    """A bracket shows who came in for whom, and ranks the leaver last in that round."""
    stage = open_stage(facts)
    code = stage_codes(facts, stage)[0]
    seated = whereabouts(facts, code)
    gone = {player: 1 for player in leavers if player in seated}
    facts, changes = paired(facts, code, gone, chosen, unavailable)
    staying = [p for p in band_numbers(facts, stage) if p in seated and p not in gone]
    coming = [c.newcomer for c in changes if facts[Player][c.newcomer].status != SUBSTITUTE]
    return facts.put(*changes), [in_qualifying_order(facts, staying, coming)]


def _next_in_order(facts: Facts, chosen: Mapping[int, int], unavailable: Collection[int]) -> Bands:
    stage = open_stage(facts)
    bands, heirs = band_numbers(facts, stage), {}
    order = list(dict.fromkeys([*bands, *order_into(facts, stage)]))
    for leaver, number in chosen.items():
        newcomer = known_player(facts[Player], number)
        if not (bands.get(number, inf) > bands.get(leaver, inf) and is_available(facts, number)):
            raise no_candidate(facts, called(newcomer), stage_codes(facts, stage)[0])
        if follows_knockout(facts, stage, bands[leaver]):
            heirs[leaver] = number
        else:
            order = [player for player in order if player != number]
            order.insert(order.index(lineup(facts, stage)[bands[leaver] - 1][-1]) + 1, number)
    return due_lineup(
        facts, stage, lambda p: is_available(facts, p) and p not in unavailable, order, heirs
    )


def _with_hand_seating(before: Facts, after: Facts, bands: Sequence[Sequence[int]]) -> Facts:
    """Tables that were filled by hand stand. Whoever comes into a band takes the chairs of one
    who went out of it, and a substitute any that are left."""
    stage, heirs, heirless = open_stage(before), dict[int, int](), set[int]()
    for at, old in enumerate(lineup(before, stage)):
        new = bands[at] if at < len(bands) else ()
        gone = [player for player in old if player not in new]
        heirs.update(zip(gone, (player for player in new if player not in old)))
        heirless.update(player for player in gone if player not in heirs)
    for code in (c for c in stage_codes(before, stage) if round_of(before, c).is_manual):
        after = after.put(*seatings_of(before, code))
        for player in sorted(heirless):
            after = with_stand_in(after, player, [code])
        after = after.put(
            *(
                s.with_players([heirs.get(p, p) for p in s.players])
                for s in seatings_of(after, code)
            )
        )
        after = after.remove(*(Rest(code, player, "") for player in whereabouts(after, code)))
        # One who moved up a band has missed nothing in the band below.
        after = after.remove(*(Absence(code, p, 0) for p in heirless if is_available(after, p)))
    return after


def lineup_notes(before: Facts, after: Facts) -> Iterator[str]:
    stage = open_stage(after)
    if stage == FIRST or is_bracket_stage(after, stage) or has_begun(after, stage):
        return
    old, new = band_numbers(before, stage), band_numbers(after, stage)
    if risen := [called(after[Player][p]) for p, band in new.items() if band < old.get(p, inf)]:
        text = tr("{stage} is seated anew. Moving up: {who}.")
        yield text.format(stage=stage_name(plan_of(after), stage), who=listed(risen))
