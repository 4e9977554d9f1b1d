import random
from itertools import combinations, permutations

import pytest

from wrcdesk.seating.ahead import optimised
from wrcdesk.seating.members import Member
from wrcdesk.seating.numbering import renumbered
from wrcdesk.seating.repair import repaired


def in_fours(players):
    return [players[first : first + 4] for first in range(0, len(players), 4)]


def staying(tables, before):
    return sum(len(set(new) & set(old)) for new, old in zip(tables, before))


def test_no_numbering_that_keeps_the_pins_moves_fewer_players():
    for seed in range(400):
        rng = random.Random(seed)
        size = rng.randrange(1, 7)
        players = list(range(4 * size + 4))
        before = in_fours(players)[: size + rng.choice([-1, 0, 1])]
        for _ in range(rng.choice([1, 3, 6, 40])):
            a, b = rng.sample(range(len(players)), 2)
            players[a], players[b] = players[b], players[a]
        tables = in_fours(players)[:size]
        tables = rng.sample(tables, size) if seed % 2 else tables
        pinned = rng.sample(tables, min(size, rng.randrange(3)))
        pins = {table[0]: at + 1 for table, at in zip(pinned, rng.sample(range(size), size))}
        allowed = [
            list(order)
            for order in permutations(tables)
            if all(p in order[at - 1] for p, at in pins.items())
        ]
        found = renumbered(tables, before, pins)
        assert found in allowed
        assert staying(found, before) == max(staying(order, before) for order in allowed)
        assert renumbered(found, before, pins) == found


@pytest.mark.parametrize(("before", "after"), [(16, 16), (20, 16), (24, 20), (16, 20)])
def test_a_repair_numbers_its_tables_so_that_the_fewest_move(before, after):
    rounds = optimised([Member(n) for n in range(before)], 5, "test")
    members = [Member(n, substitute=n in (0, 5, 10)) for n in range(after)]
    for new, old in zip(repaired(members, rounds[1:], rounds[0], "test"), rounds[1:]):
        assert staying(new, old) == max(staying(order, old) for order in permutations(new))


def test_a_repair_keeps_team_mates_apart_before_it_avoids_repeats():
    members = [Member(n, team=f"team {n // 4}") for n in range(20)]
    rounds = optimised(members, 5, "test")
    for tables in repaired(members[4:], rounds[1:], rounds[0], "test"):
        assert not any(p // 4 == q // 4 for table in tables for p, q in combinations(table, 2))


def test_a_search_that_saves_no_repeat_moves_nobody_more():
    # Everybody meets everybody, so two substitutes meet once, and one exchange parts them.
    rounds = optimised([Member(n) for n in range(16)], 5, "test")
    spare = rounds[2][0][:2]
    members = [Member(n, substitute=n in spare) for n in range(16)]
    assert sum(map(staying, repaired(members, rounds[1:], rounds[0], "test"), rounds[1:])) == 64 - 2
