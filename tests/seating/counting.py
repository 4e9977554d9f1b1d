"""Stored seatings, counted without the product's help."""

from collections import Counter
from itertools import combinations

from wrcdesk.core.lots import lot_faults
from wrcdesk.games.riichi.actions.players import AddPlayer
from wrcdesk.games.riichi.rules.invariants import faults
from wrcdesk.games.riichi.rules.rows import Player, Seating


def late(name="Late Entry", country="NOR"):
    return AddPlayer(Player(0, name, country=country))


def meetings(facts):
    return Counter(
        pair for s in facts[Seating].values() for pair in combinations(sorted(s.players), 2)
    )


def repeats(facts):
    return sum(times - 1 for times in meetings(facts).values())


def substitute_meetings(facts):
    spare = {n for n, player in facts[Player].items() if player.status == "substitute"}
    return sum(times for pair, times in meetings(facts).items() if spare.issuperset(pair))


def compatriot_meetings(facts):
    country = {n: player.country for n, player in facts[Player].items()}
    return sum(n for (p, q), n in meetings(facts).items() if "" != country[p] == country[q])


def tables(facts):
    """By round and player."""
    return {(s.round, p): s.table_no for s in facts[Seating].values() for p in s.players}


def tables_of(facts, player):
    found = {int(code[1:]): table for (code, p), table in tables(facts).items() if p == player}
    return [found[r] for r in sorted(found)]


def tickets(facts):
    return {
        n: (p.slot, p.seat) for n, p in facts[Player].items() if p.seat and p.status == "active"
    }


def widest_wind_gap(facts):
    winds = Counter((p, w) for s in facts[Seating].values() for p, w in zip(s.players, s.winds))
    assert winds.total() == 4 * len(facts[Seating])
    counts = [[winds[player, wind] for wind in "ESWN"] for player, _ in winds]
    return max(max(each) - min(each) for each in counts)


def assert_whole(facts, rounds):
    """Every entrant plays once in each round, and `check` has nothing to say."""
    active = {n for n, player in facts[Player].items() if player.status == "active"}
    for r in range(1, rounds + 1):
        seated = [p for s in facts[Seating].values() if s.round == f"Q{r}" for p in s.players]
        assert len(seated) == len(set(seated)) == len(active) + -len(active) % 4
        assert active <= set(seated) <= facts[Player].keys()
    assert [*faults(facts), *lot_faults(facts)] == []
