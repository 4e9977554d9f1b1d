"""Who has a chair in a round: not those who are away, a team's fifth, or the few who sit out."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

from wrcdesk.core.facts import Facts
from wrcdesk.games.riichi.rules.plan.rounds import round_of, stage_codes, whereabouts
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import AWAY, MISSING, RESTED, SIT_OUT, Player, Rest
from wrcdesk.games.riichi.rules.scoring.totals import TEAM_SIZE, rests_in


def takes_turns(facts: Facts) -> bool:
    """Whether a round may count on more players than it seats."""
    return settings(facts).sits_out or settings(facts).team_contest


def present(facts: Facts, code: str, players: Iterable[int]) -> list[int]:
    rests = rests_in(facts, code)
    return [player for player in players if rests.get(player) not in (AWAY, MISSING)]


def waiting_in(facts: Facts, code: str) -> set[int]:
    """Those who are there, but whose turn it is not to play."""
    return {player for player, kind in rests_in(facts, code).items() if kind in (SIT_OUT, RESTED)}


def played_before(facts: Facts, code: str) -> Counter[int]:
    """The rounds of its stage before this one in which each player has a chair."""
    planned = round_of(facts, code)
    earlier = stage_codes(facts, planned.stage)[: planned.number - 1]
    return Counter(chain.from_iterable(whereabouts(facts, each) for each in earlier))


def sitting_out(facts: Facts, code: str, players: Sequence[int]) -> list[int]:
    """Those who do not fill a table: of those who have played most, the last in the list."""
    if not (settings(facts).sits_out and len(players) % 4):
        return []
    played = played_before(facts, code)
    return _in_turn(players, {player: -played[player] for player in players}, len(players) % 4)


def times_rested(facts: Facts, leaving_out: Collection[str]) -> Counter[int]:
    """Over the whole event, so that the turns go on through its stages."""
    rests = facts[Rest].values()
    return Counter(r.player for r in rests if r.kind != SIT_OUT and r.round not in leaving_out)


def _in_turn(players: Sequence[int], times: Mapping[int, int], count: int) -> list[int]:
    """So many of those who have had the fewest turns, from the end of the list."""
    from_the_end = players[::-1]
    return sorted(from_the_end, key=lambda player: times.get(player, 0))[:count]


def resting_members(facts: Facts, players: Sequence[int], times: Mapping[int, int]) -> list[int]:
    """In a contest between teams, each fields four."""
    teams: dict[str, list[int]] = {}
    for player in players if settings(facts).team_contest else ():
        teams.setdefault(facts[Player][player].team, []).append(player)
    teams.pop("", None)
    return [
        p for team in teams.values() for p in _in_turn(team, times, max(len(team) - TEAM_SIZE, 0))
    ]
