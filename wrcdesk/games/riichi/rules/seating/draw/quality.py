"""How fair the qualifying schedule is, however it came about."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise
from math import comb
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.games.riichi.rules.plan.rounds import first_hanchan, qualifying_codes, seatings_of
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Player, Seating
from wrcdesk.games.riichi.rules.seating.draw.members import members_of
from wrcdesk.seating.members import Member, fewest_meetings, fewest_own, fewest_repeats, is_own
from wrcdesk.seating.winds import WINDS


class Quality(NamedTuple):
    """Counted over all seated qualifying rounds. A bound is a figure that nothing can beat."""

    repeats: int
    repeats_bound: int
    most_meetings: int
    """Of any one pair."""
    substitute_meetings: int
    apart_meetings: int
    own: int
    own_bound: int
    regional: int
    regional_bound: int
    missed_pins: int
    """Hanchan that a pinned player has at another table."""
    team_meetings: int
    repeats_of: Mapping[int, int]
    own_of: Mapping[int, int]
    winds_of: Mapping[int, tuple[int, ...]]
    """Times East, South, West and North; nobody where winds are drawn at the table."""

    @property
    def uneven_winds(self) -> int:
        """Players whose counts differ by more than one."""
        return sum(max(counts) - min(counts) > 1 for counts in self.winds_of.values())


def _forced_repeats(rounds: Sequence[Sequence[Seating]]) -> int:
    """After fewer than four tables, only a table with somebody who sat out can be all new."""
    fields = [{player for seating in tables for player in seating.players} for tables in rounds]
    return sum(
        max(len(now) // 4 - len(now - was), 0) for was, now in pairwise(fields) if len(was) < 16
    )


@derived
def quality(facts: Facts) -> Quality:
    rounds = [tables for code in qualifying_codes(facts) if (tables := first_hanchan(facts, code))]
    fields = Counter(frozenset(p for s in tables for p in s.players) for tables in rounds)
    member: dict[int, Member] = {}
    repeats_bound = own_bound = regional_bound = 0
    for field, times in fields.items():
        members, size = members_of(facts, field), len(field) // 4
        member |= {each.number: each for each in members}
        repeats_bound += fewest_repeats(size, times)
        own_bound += times * fewest_own(members, size)
        regional_bound += times * fewest_meetings((each.region for each in members), size)
    if settings(facts).sits_out:
        beyond_all_pairs = 6 * sum(map(len, rounds)) - comb(len(member), 2)
        repeats_bound = max(repeats_bound, _forced_repeats(rounds), beyond_all_pairs)
    seatings = [seating for tables in rounds for seating in tables]
    met = Counter(pair for s in seatings for pair in combinations(sorted(s.players), 2))
    repeats_of: Counter[int] = Counter()
    own_of: Counter[int] = Counter()
    substitutes = apart = regional = mates = 0
    players = facts[Player]
    for (p, q), times in met.items():
        a, b = member[p], member[q]
        if times > 1:
            repeats_of.update({p: times - 1, q: times - 1})
        if is_own(a, b):
            own_of.update({p: times, q: times})
        substitutes += times * (a.substitute and b.substitute)
        mates += times * ("" != players[p].team == players[q].team)
        apart += times * (q in a.apart)
        regional += times * ("" != a.region == b.region)
    winds: dict[int, list[int]] = defaultdict(lambda: [0] * 4)
    for seating in (s for code in qualifying_codes(facts) for s in seatings_of(facts, code)):
        for player, wind in zip(seating.players, seating.winds):
            winds[player][WINDS.index(wind)] += 1
    pins = {p.number: p.pinned_table for p in facts[Player].values() if p.pinned_table}
    return Quality(
        repeats=repeats_of.total() // 2,
        repeats_bound=repeats_bound,
        most_meetings=max(met.values(), default=0),
        substitute_meetings=substitutes,
        apart_meetings=apart,
        own=own_of.total() // 2,
        own_bound=own_bound,
        regional=regional,
        regional_bound=regional_bound,
        missed_pins=sum(pins[p] != s.table_no for s in seatings for p in s.players if p in pins),
        team_meetings=mates,
        repeats_of=repeats_of,
        own_of=own_of,
        winds_of={player: tuple(counts) for player, counts in winds.items()},
    )
