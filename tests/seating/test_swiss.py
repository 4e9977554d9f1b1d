import os
import random
import subprocess
import sys
from collections import Counter
from math import comb

import pytest

from tests.benchmarks.swiss_checker import (
    event,
    every_seating,
    marks,
    narrowest_without_repeats,
    pairs,
)
from wrcdesk.seating.members import Member
from wrcdesk.seating.progress import reporting_to
from wrcdesk.seating.swiss import swiss_round


def seat(ranked, history, latest=()):
    return swiss_round([Member(n) for n in ranked], history, latest, "test")


def random_history(rng, players, rounds):
    orders = [rng.sample(range(players), players) for _ in range(rounds)]
    return [order[first : first + 4] for order in orders for first in range(0, players, 4)]


def test_players_who_have_not_met_sit_in_order_of_rank():
    assert seat([5, 3, 8, 1, 2, 7, 4, 6], [[5, 2, 90, 91]]) == [[5, 3, 8, 1], [2, 7, 4, 6]]
    assert seat([], []) == []


def test_a_field_that_does_not_fill_its_tables_is_refused():
    with pytest.raises(ValueError, match="13 players"):
        seat(range(13), [])


@pytest.mark.parametrize("seed", range(24))
def test_a_small_field_gets_the_best_of_all_seatings_by_every_aim_in_order(seed):
    rng, size = random.Random(seed), 12 if seed % 4 == 0 else 8
    history, couple = random_history(rng, size + 4, rng.randrange(6)), {1, rng.randrange(2, 5)}
    latest = history[-1 - size // 4 :]
    team = [rng.choice(["", "", "a", "b"]) for _ in range(size)]
    spare = set(range(size - rng.randrange(4), size))
    members = [
        Member(n, substitute=n in spare, team=team[n], apart=frozenset(couple - {n}))
        if n in couple
        else Member(n, substitute=n in spare, team=team[n])
        for n in range(size)
    ]

    def grade(tables):
        return (
            sum(spare.issuperset(pair) for pair in pairs(tables)),
            sum(couple == set(pair) for pair in pairs(tables)),
            sum("" != team[p] == team[q] for p, q in pairs(tables)),
            *marks(range(size), history, latest, tables),
        )

    best = min(map(grade, every_seating(range(size))))
    assert grade(swiss_round(members, history, latest, "test")) == best


@pytest.mark.parametrize(("players", "rounds"), [(16, 5), (20, 5), (24, 5), (28, 6), (32, 6)])
def test_the_widest_table_is_as_narrow_as_an_exact_search_makes_it(players, rounds):
    possible = 0
    for seed in range(3):
        for ranked, history, latest, tables in event(players, rounds, seed, seat):
            if least := narrowest_without_repeats(ranked, history):
                assert marks(ranked, history, latest, tables)[:2] == (0, least)
                possible += 1
    assert possible > 5


@pytest.mark.parametrize(("players", "rounds"), [(8, 30), (12, 30), (16, 25)])
def test_a_long_league_stays_even_and_no_four_stay_together(players, rounds):
    for seed in range(2):
        met = Counter()
        for *_, latest, tables in event(players, rounds, seed, seat):
            assert {*map(frozenset, latest)}.isdisjoint(map(frozenset, tables))
            met.update(pairs(tables))
        assert max(met.values()) <= 1.5 * met.total() / comb(players, 2)


def test_a_seed_gives_the_same_tables_in_another_process():
    script = (
        "from tests.seating.test_swiss import event, seat; print(list(event(32, 8, 1, seat))[-1])"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.strip() == str(list(event(32, 8, 1, seat))[-1])


@pytest.mark.parametrize(("players", "rounds"), [(32, 5), (48, 8), (80, 10)])
def test_a_whole_event_has_no_repeats_and_its_tables_go_by_best_rank(players, rounds):
    for ranked, history, latest, tables in event(players, rounds, 1, seat):
        assert marks(ranked, history, latest, tables).meetings == 0
        best = [min(map(ranked.index, table)) for table in tables]
        assert best == sorted(best)


@pytest.mark.parametrize("size", [16, 20, 40, 180])
def test_teams_substitutes_pins_and_pairs_hold_even_at_the_cost_of_repeats(size):
    members = [Member(n, team=f"team {n // 4}") for n in range(size - 3)]
    members += [Member(n, substitute=True) for n in range(size - 3, size)]
    members[0], members[4] = members[0]._replace(pinned=3), members[4]._replace(pinned=1)
    members[1] = members[1]._replace(apart=frozenset([5]))
    members[5] = members[5]._replace(apart=frozenset([1]))
    history = []
    for _ in range(6):
        tables = swiss_round(members, history, [], "test")
        assert sorted(p for table in tables for p in table) == list(range(size))
        # The substitutes have no team, so they count as one here.
        assert not any(members[p].team == members[q].team for p, q in pairs(tables))
        assert (1, 5) not in pairs(tables)
        assert 0 in tables[2] and 4 in tables[0]
        history += tables


def test_large_teams_that_rank_one_after_another_are_still_kept_apart():
    tables = swiss_round([Member(n, team=f"team {n // 20}") for n in range(80)], [], [], "test")
    assert [[p // 20 for p in table] for table in tables] == [[0, 1, 2, 3]] * 20


def test_a_pin_to_a_table_that_the_band_lacks_gives_its_last():
    tables = swiss_round([Member(0, pinned=9), *map(Member, range(1, 8))], [], [], "test")
    assert tables == [[4, 5, 6, 7], [0, 1, 2, 3]]


def test_the_search_reports_how_far_it_has_come():
    done = []
    with reporting_to(done.append):
        seat(range(24), random_history(random.Random(1), 24, 6))
    assert done == sorted(done) and (done[0], done[-1]) == (0, 1) and len(done) > 2
