"""A field that shrinks or grows, and what that does to the tables."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import dropwhile

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.attendance.cover import turnout
from wrcdesk.games.riichi.rules.attendance.repair import repaired_tables
from wrcdesk.games.riichi.rules.attendance.stand_ins import seated_substitutes, with_free_substitute
from wrcdesk.games.riichi.rules.attendance.turns import (
    present,
    resting_members,
    sitting_out,
    times_rested,
    waiting_in,
)
from wrcdesk.games.riichi.rules.plan.rounds import (
    drawn_codes,
    planned_rounds,
    round_of,
    round_title,
    seatings_of,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import RESTED, SIT_OUT, Absence, Begun, Rest
from wrcdesk.games.riichi.rules.scoring.totals import rests_in
from wrcdesk.games.riichi.rules.seating.seat_rounds import with_rounds_seated


def entrants_in(facts: Facts, code: str) -> frozenset[int]:
    return frozenset(whereabouts(facts, code)).difference(seated_substitutes(facts, code))


def repaired_for(
    facts: Facts, codes: Sequence[str], playing: Iterable[int], seed: str, tables: int = 0
) -> Facts:
    """These rounds repaired for these players, with the substitutes that fill the last table, or
    at least so many `tables`."""
    field = set(playing)
    while len(field) % 4 or len(field) < 4 * tables:
        facts, _ = with_free_substitute(facts, field)
    released = [
        away
        for away in facts[Absence].values()
        if away.round in codes and (away.substitute not in field or away.player in field)
    ]
    old = [seating for code in codes for seating in seatings_of(facts, code)]
    return facts.remove(*old, *released).put(*repaired_tables(facts, codes, field, seed))


def repaired_where_due(
    facts: Facts, codes: Iterable[str], seed: str, keeps_tables: bool = False
) -> Facts:
    """Of these rounds, repair those not yet begun that need more substitutes than there are, or
    in which two would meet (WRC 2022, 3.1). The field shrinks to the next multiple of four or, if
    it `keeps_tables`, only until the substitutes at hand can fill it."""
    at_hand = settings(facts).substitutes
    alike: dict[frozenset[int], list[str]] = defaultdict(list)
    for code in (c for c in codes if c not in facts[Begun] and not round_of(facts, c).is_manual):
        standing_in, seated = seated_substitutes(facts, code), whereabouts(facts, code)
        if len(standing_in) > at_hand and entrants_in(facts, code):
            alike[entrants_in(facts, code)].append(code)
        elif len({seated[player] for player in standing_in}) < len(standing_in):
            alike[frozenset(seated)].append(code)
    for playing, group in alike.items():
        drawn = [code for code in group if code in drawn_codes(facts)]
        if drawn:
            most = min(turnout(facts, code).most_tables(at_hand) for code in drawn)
            facts = repaired_for(facts, drawn, playing, seed, most if keeps_tables else 0)
        for code in (code for code in group if code not in drawn):
            facts = with_rounds_seated(facts, [code], seed, field_of(facts, code))
    return facts


def field_of(facts: Facts, code: str) -> set[int]:
    """Those whom the round counts on, with a chair or waiting for their turn."""
    return {*entrants_in(facts, code), *waiting_in(facts, code)}


def with_fields(facts: Facts, fields: Mapping[str, Collection[int]], seed: str) -> Facts:
    """These rounds, none begun, for these players. Rounds of the draw are repaired, so that few
    move; the others are seated anew by their methods. In later rounds of the draw, it may then be
    the turn of others to sit out."""
    codes = list(dropwhile(lambda code: code not in fields, planned_rounds(facts)))
    for at, code in enumerate(codes):
        still_open = [each for each in codes[at:] if each in fields or each == code]
        if code not in fields:
            if _is_out_of_turn(facts, code):
                facts = _with_turns(facts, code, field_of(facts, code), still_open, seed)
        elif code in drawn_codes(facts):
            facts = _with_turns(facts, code, fields[code], still_open, seed)
        else:
            facts = with_rounds_seated(facts, [code], seed, fields[code])
    return facts


def _is_out_of_turn(facts: Facts, code: str) -> bool:
    out = [player for player, kind in rests_in(facts, code).items() if kind == SIT_OUT]
    if not out or code in facts[Begun] or code not in drawn_codes(facts):
        return False
    return {*out} != {*sitting_out(facts, code, [*sorted(entrants_in(facts, code)), *out])}


def _with_turns(
    facts: Facts, code: str, field: Collection[int], still_open: Sequence[str], seed: str
) -> Facts:
    """Whoever was to sit out or rest still does, as far as it is still their turn."""
    waiting, seated = waiting_in(facts, code), whereabouts(facts, code)
    there = sorted(present(facts, code, field), key=lambda p: (p in waiting, p in seated, p))
    if not there:
        raise Refusal(tr("{round}: nobody is there to play.", round=round_title(facts, code)))
    resting = resting_members(facts, there, times_rested(facts, still_open))
    there = [player for player in there if player not in resting]
    out = sitting_out(facts, code, there) if len(there) > 4 else []
    rests = [
        Rest(code, p, kind)
        for kind, players in ((RESTED, resting), (SIT_OUT, out))
        for p in players
    ]
    facts = facts.remove(*(Rest(code, player, "") for player in waiting)).put(*rests)
    return repaired_for(facts, [code], set(there).difference(out), seed)
