"""How fair the qualifying schedule is, however it came about."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.games.riichi.rules.plan.rounds import first_hanchan, qualifying_codes, seatings_of
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.rules.seating.draw.members import members_of
from wrcdesk.seating.aims import PRICES
from wrcdesk.seating.bounds import fewest_most_meetings, fewest_repeats
from wrcdesk.seating.members import Member, fewest_meetings, fewest_own, is_own
from wrcdesk.seating.team_pairs import TeamPairs
from wrcdesk.seating.winds import WINDS


class Quality(NamedTuple):
    """Counted over all seated qualifying rounds. A bound is a figure that nothing can beat."""

    repeats: int
    repeats_bound: int
    even_repeats_bound: int
    """For a schedule in which no pair meets more often than in this one."""
    most_meetings: int
    """Of any one pair."""
    most_bound: int
    substitute_meetings: int
    apart_meetings: int
    own: int
    own_bound: int
    regional: int
    regional_bound: int
    missed_pins: int
    """Hanchan that a pinned player has at another table."""
    team_meetings: int
    teams: TeamPairs
    repeats_of: Mapping[int, int]
    own_of: Mapping[int, int]
    winds_of: Mapping[int, tuple[int, ...]]
    """Times East, South, West and North; nobody where winds are drawn at the table."""

    @property
    def price(self) -> int:
        """The less, the better by the order of the aims."""
        return (
            PRICES.pinned * self.missed_pins
            + PRICES.substitutes * self.substitute_meetings
            + PRICES.apart * self.apart_meetings
            + PRICES.too_often * self.most_meetings
            + PRICES.repeat * self.repeats
            + PRICES.own * self.own
        )

    @property
    def uneven_winds(self) -> int:
        """Players whose counts differ by more than one."""
        return sum(max(counts) - min(counts) > 1 for counts in self.winds_of.values())


@derived
def quality(facts: Facts) -> Quality:
    rounds = [tables for code in qualifying_codes(facts) if (tables := first_hanchan(facts, code))]
    fields = [frozenset(p for s in tables for p in s.players) for tables in rounds]
    member: dict[int, Member] = {}
    own_bound = regional_bound = 0
    for field, times in Counter(fields).items():
        members, size = members_of(facts, field), len(field) // 4
        member |= {each.number: each for each in members}
        own_bound += times * fewest_own(members, size)
        regional_bound += times * fewest_meetings((each.region for each in members), size)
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
    most = max(met.values(), default=0)
    return Quality(
        repeats=repeats_of.total() // 2,
        repeats_bound=fewest_repeats(fields),
        even_repeats_bound=fewest_repeats(fields, most),
        most_meetings=most,
        most_bound=fewest_most_meetings(fields),
        substitute_meetings=substitutes,
        apart_meetings=apart,
        own=own_of.total() // 2,
        own_bound=own_bound,
        regional=regional,
        regional_bound=regional_bound,
        missed_pins=sum(pins[p] != s.table_no for s in seatings for p in s.players if p in pins),
        team_meetings=mates,
        teams=TeamPairs([players[p].team for p in seating.players] for seating in seatings),
        repeats_of=repeats_of,
        own_of=own_of,
        winds_of={player: tuple(counts) for player, counts in winds.items()},
    )
