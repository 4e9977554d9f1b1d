import random
from functools import cache
from statistics import mean

import pytest

from tests.seating.counting import (
    compatriot_meetings,
    meetings,
    repeats,
    substitute_meetings,
    tables,
    tables_of,
    widest_wind_gap,
)
from tests.support.wrc_events import Play, after, drawn, entered
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.seating_wishes import KeepApart, PinToTable
from wrcdesk.games.riichi.actions.settings import ChangeSettings
from wrcdesk.games.riichi.rules.attendance.repair import repaired_tables
from wrcdesk.games.riichi.rules.rows import Player, Seating

event = cache(drawn)


def with_repair(facts, played, playing, rounds=10):
    codes = [f"Q{r}" for r in range(played + 1, rounds + 1)]
    new = repaired_tables(facts, codes, playing, "test")
    for code in codes:
        assert sorted(p for s in new if s.round == code for p in s.players) == sorted(playing)
    return facts.remove(*(s for s in facts[Seating].values() if s.round in codes)).put(*new)


def share_changed(before, later, played):
    old = tables(before)
    return mean(old.get(key) != t for key, t in tables(later).items() if int(key[0][1:]) > played)


@pytest.mark.parametrize("schedule", ["rotation", "optimised"])
@pytest.mark.parametrize("size", [12, 13, 16, 40])
def test_dropping_a_table_adds_no_repeats_from_12_tables_up(size, schedule):
    facts, rng, changed = event(4 * size, schedule=schedule), random.Random(size), []
    for played in (1, 4, 7, 9):
        later = with_repair(facts, played, rng.sample(range(1, 4 * size + 1), 4 * size - 4))
        assert repeats(later) <= repeats(facts)
        changed.append(share_changed(facts, later, played))
    assert size < 40 or mean(changed) <= 0.1


def test_the_weekend_of_46_goes_from_12_tables_to_11_on_sunday():
    facts = event(46, rounds=8, cut=0, schedule="optimised")
    later = with_repair(facts, 4, [n for n in range(1, 47) if n not in (7, 30)], rounds=8)
    assert max(s.table_no for s in later[Seating].values() if s.round == "Q8") == 11
    assert repeats(later) == 0
    assert widest_wind_gap(later) <= 1
    assert compatriot_meetings(later) <= compatriot_meetings(facts) + 4


def test_rounds_that_need_no_repair_come_back_as_they_were():
    for facts in (event(48, schedule="rotation"), event(160, schedule="optimised")):
        assert with_repair(facts, 3, list(facts[Player])) == facts


def test_substitutes_who_would_meet_are_parted_and_little_else_moves():
    facts = event(160, schedule="rotation")
    leavers = facts[Seating]["Q6", 5, 1].players[:3]
    facts = facts.put(*(facts[Player][n]._replace(status="substitute") for n in leavers))
    later = with_repair(facts, 5, list(facts[Player]))
    assert (substitute_meetings(facts), substitute_meetings(later), repeats(later)) == (3, 0, 0)
    assert sum(table != tables(facts)[key] for key, table in tables(later).items()) <= 8


def test_a_round_with_no_seating_is_filled_with_new_opponents_and_winds():
    facts = event(64, schedule="optimised")
    later = with_repair(facts, 10, list(facts[Player]), rounds=11)
    assert (len(later[Seating]), repeats(later)) == (11 * 16, 0)
    # Three at one table may all be short of the same two winds.
    assert widest_wind_gap(later) <= 2


def test_a_repair_keeps_pins_and_pairs():
    wishes = PinToTable(5, 2), KeepApart(8, 9), FinishDraw("test")
    facts = after(entered(56, schedule="optimised"), *wishes)
    later = with_repair(facts, 2, range(5, 57))
    assert tables_of(later, 5) == [2] * 10
    assert (meetings(later)[8, 9], repeats(later)) == (0, 0)


def test_a_player_pinned_to_the_table_that_goes_stays_at_the_new_last_table():
    facts = after(entered(56), PinToTable(5, 14), FinishDraw("test"))
    assert tables_of(with_repair(facts, 2, range(5, 57)), 5) == [14] * 2 + [13] * 8


def test_a_hall_with_no_table_13_keeps_its_numbers():
    facts = event(64, schedule="rotation")
    old = facts[Seating].values()
    facts = facts.remove(*old).put(
        *(s._replace(table_no=s.table_no + (s.table_no > 12)) for s in old)
    )
    later = with_repair(facts.put(facts[Player][5]._replace(pinned_table=14)), 2, range(5, 65))
    assert {s.table_no for s in later[Seating].values() if s.round == "Q3"} == {*range(1, 17)} - {
        13
    }
    assert tables_of(later, 5)[2:] == [14] * 8


@pytest.mark.parametrize(("rounds", "more"), [(5, 1), (6, 1), (7, 1), (6, 2), (5, 3)])
def test_rounds_added_in_mid_play_keep_the_winds_even_from_16_tables_up(rounds, more):
    facts = after(drawn(64, rounds=rounds, cut=0, schedule="optimised"), Play("Q1"))
    longer = after(facts, ChangeSettings({"rounds": str(rounds + more)}))
    assert all(longer[Seating][key] == seating for key, seating in facts[Seating].items())
    assert (len(longer[Seating]), repeats(longer)) == (16 * (rounds + more), 0)
    assert widest_wind_gap(longer) <= 1
