import os
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.benchmarks.seating_checker import marks, own_bound
from tests.benchmarks.seating_fields import SIZES, field_of, members_of, random_field
from wrcdesk.seating.ahead import optimised
from wrcdesk.seating.bounds import fewest_most_meetings, fewest_repeats
from wrcdesk.seating.members import Member, fewest_own
from wrcdesk.seating.winds import in_wind_order


def strangers(tables):
    return [Member(n) for n in range(4 * tables)]


def met(rounds):
    return Counter(pair for tables in rounds for t in tables for pair in combinations(sorted(t), 2))


def marked(field, rounds, seed="test"):
    members = members_of(field)
    return marks(field, optimised(members, rounds, seed), [m.region for m in members])


@pytest.mark.parametrize(
    ("tables", "rounds"),
    [(4, 5), (5, 5), (6, 7), (7, 9), (8, 9), (9, 10), (10, 10), (11, 10)]
    + [(tables, 12) for tables in (*range(12, 31), 33, 36, 64)],
)
def test_nobody_meets_twice_at_the_sizes_that_are_promised(tables, rounds):
    assert max(met(optimised(strangers(tables), rounds, "test")).values()) == 1


def test_fewer_rounds_than_the_promise_have_no_repeats_either():
    for tables, most in ((4, 5), (5, 5), (6, 7), (7, 9), (8, 9), (9, 10), (10, 10), (12, 11)):
        for rounds in range(1, most):
            assert max(met(optimised(strangers(tables), rounds, "test")).values()) == 1


@pytest.mark.parametrize(("tables", "rounds"), [(4, 8), (5, 8), (7, 10), (8, 10)])
def test_repeats_that_remain_are_spread_over_pairs_and_players(tables, rounds):
    pairs = met(optimised(strangers(tables), rounds, "test"))
    each = Counter(player for pair, times in pairs.items() for player in pair * (times - 1))
    loads = [each[player] for player in range(4 * tables)]
    assert max(pairs.values()) <= 3
    assert max(loads) - min(loads) <= 2


def test_the_bound_on_repeats_counts_opponents_and_tables():
    sixteen, twelve = frozenset(range(16)), frozenset(range(12))
    assert fewest_repeats([sixteen] * 5) == 0
    assert fewest_repeats([sixteen] * 6) == 6 * 4 * 6 - 16 * 15 // 2
    # Twelve players: at each table of round 2, two of the four shared a table in round 1.
    assert fewest_repeats([twelve] * 2) == 3
    # The same three pairs can do that in every round, or each two rounds have three of their own.
    assert (fewest_repeats([twelve] * 4), fewest_repeats([twelve] * 4, most=2)) == (9, 18)
    assert [fewest_most_meetings([twelve] * rounds) for rounds in (1, 2, 6, 11)] == [1, 2, 2, 3]


@pytest.mark.parametrize(("name", "bound"), [("80", 60), ("128", 0), ("224", 0), ("256", 370)])
def test_own_meetings_are_at_the_bound_and_shared_out(name, bound):
    found = marked(field_of(SIZES[name]), 10)
    assert (found.repeats, found.own, found.uneven_winds) == (0, bound, 0)
    assert found.own_spread <= 1


@pytest.mark.parametrize("seed", range(100, 120))
def test_random_fields_from_16_tables_up_reach_every_target(seed):
    field = random_field(seed)
    found = marked(field, 10)
    assert found[:3] == (0, 0, own_bound(field, 10))
    assert found.own_spread <= 1
    assert fewest_own(members_of(field), len(field) // 4) * 10 == own_bound(field, 10)


def test_regions_are_spread_too_where_the_field_has_room():
    field = field_of(SIZES["224"])
    assert marked(field, 10).regional == own_bound([m.region for m in members_of(field)], 10)


def test_a_weekend_field_has_no_repeats_and_keeps_its_substitutes_apart():
    found = marked(field_of((15, 8, 5, 4, 4, 4, 3, 2)), 8)
    assert found[:4] == (0, 0, 24, 1)


def test_clubmates_are_kept_apart_in_a_field_from_one_country():
    members = [Member(n, "France", organization=f"club {n % 6}") for n in range(72)]
    pairs = met(optimised(members, 8, "test"))
    assert max(pairs.values()) == 1
    assert not [(p, q) for p, q in pairs if p % 6 == q % 6]


@pytest.mark.parametrize("tables", [9, 12, 40])
def test_pins_and_pairs_are_honoured_without_a_repeat(tables):
    members = strangers(tables)
    members[0], members[1] = Member(0, pinned=1), Member(1, pinned=tables)
    members[2], members[3] = Member(2, apart=frozenset([3])), Member(3, apart=frozenset([2]))
    rounds = optimised(members, 10, "test")
    assert all(0 in each[0] and 1 in each[-1] for each in rounds)
    assert met(rounds)[2, 3] == 0
    assert max(met(rounds).values()) == 1


def test_a_seed_gives_the_same_schedule_in_any_process():
    script = (
        "from tests.benchmarks.seating_fields import *\n"
        "from wrcdesk.seating.ahead import optimised\n"
        "print(optimised(members_of(random_field(2)), 10, 'seed'))"
    )
    here = optimised(members_of(random_field(2)), 10, "seed")
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        there = subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[2],
            env=environment,
            text=True,
        )
        assert there.strip() == str(here)
    assert optimised(members_of(random_field(2)), 10, "another") != here


@given(st.integers(1, 6).flatmap(lambda t: st.lists(st.permutations(range(4 * t)), max_size=11)))
def test_winds_are_even_after_every_round_of_any_schedule(orders):
    tables = [order[at : at + 4] for order in orders for at in range(0, len(order), 4)]
    counts = Counter()
    for given_table, ordered in zip(tables, in_wind_order(tables), strict=True):
        assert sorted(ordered) == sorted(given_table)
        counts.update(zip(ordered, range(4)))
        for player in ordered:
            each = [counts[player, wind] for wind in range(4)]
            assert max(each) - min(each) <= 1


@pytest.mark.parametrize(("tables", "rounds"), [(5, 5), (6, 7), (8, 9), (9, 10), (10, 10)])
def test_three_substitutes_never_meet_unless_everyone_must(tables, rounds):
    members = [Member(n, substitute=n < 3) for n in range(4 * tables)]
    pairs = met(optimised(members, rounds, "test"))
    assert max(pairs.values()) == 1
    assert not pairs.keys() & {(0, 1), (0, 2), (1, 2)}
