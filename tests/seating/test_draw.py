"""The draw in the rules. What holds for seats and for numbers alike is tested for both."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.seating.counting import (
    assert_whole,
    compatriot_meetings,
    late,
    meetings,
    repeats,
    substitute_meetings,
    tables,
    tables_of,
    tickets,
    widest_wind_gap,
)
from tests.support.wrc_events import Play, after, drawn, entered
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.draw import (
    AllotSlots,
    DrawSeat,
    FinishDraw,
    MoveToSlot,
    ReturnSeat,
)
from wrcdesk.games.riichi.actions.players import MakeEntrant, NoShow, RemovePlayers
from wrcdesk.games.riichi.actions.seating_wishes import KeepApart, PinToTable
from wrcdesk.games.riichi.actions.settings import ChangeSettings
from wrcdesk.games.riichi.rules.invariants import faults
from wrcdesk.games.riichi.rules.rows import Player, Seating
from wrcdesk.games.riichi.rules.seating.draw.field import expected_meetings
from wrcdesk.games.riichi.rules.seating.draw.lots import container
from wrcdesk.games.riichi.rules.seating.draw.schedule import draw_warnings, programmes

both = pytest.mark.parametrize("schedule", ["rotation", "optimised"])


def opened(players, **chosen):
    return after(entered(players, **chosen), AllotSlots())


def refusal(facts, action):
    with pytest.raises(Refusal) as caught:
        action.run(facts)
    return str(caught.value)


def from_country(facts, code):
    return [n for n, player in facts[Player].items() if player.country == code]


def test_substitutes_pad_the_field_in_the_chosen_slot():
    facts = opened(81, substitute_slot=2)
    assert [p.slot for p in facts[Player].values() if p.status == "substitute"] == [2, 2, 2]
    assert Counter(p.slot for p in facts[Player].values()) == dict.fromkeys((1, 2, 3, 4), 21)


def test_a_group_that_is_moved_stays_while_others_make_room():
    facts = opened(80)
    french = from_country(facts, "FRA")
    slot = facts[Player][french[0]].slot % 4 + 1
    facts = after(facts, MoveToSlot(french, slot), AllotSlots(afresh=True), FinishDraw("x"))
    assert {facts[Player][n].slot for n in french} == {slot}
    assert_whole(facts, 10)
    too_many = MoveToSlot(from_country(facts, "JPN"), 1)
    assert refusal(opened(80), too_many) == "Slot 1 has room for 20, not 26."


def test_the_meetings_to_expect_are_those_of_the_players_who_spill():
    # 26 from Japan in slots of 20: each of the 6 who spill meets one of the 20 in every round.
    assert expected_meetings(opened(80)).own == 60 == compatriot_meetings(drawn(80))


def test_a_seat_that_is_taken_in_the_wrong_slot_or_too_high_is_refused():
    facts = opened(40)
    one, other = from_country(facts, "FRA")[:2]
    facts, slot = after(facts, DrawSeat(one, 3)), facts[Player][one].slot
    assert f"taken by Player {one:03}" in refusal(facts, DrawSeat(other, 3))
    assert f"draws from slot {slot}" in refusal(facts, DrawSeat(other, 4, slot % 4 + 1))
    assert refusal(facts, DrawSeat(other, 11)) == "Seats run from 1 to 10."
    assert "already has" in refusal(facts, DrawSeat(one, 5))
    assert tickets(after(facts, ReturnSeat(one), DrawSeat(other, 3))) == {other: (slot, 3)}


def test_a_number_that_is_taken_from_another_pot_or_too_high_is_refused():
    facts = opened(80, schedule="optimised")
    one, other = from_country(facts, "JPN")[:2]
    assert list(container(facts, facts[Player][one])) == list(range(1, 27))
    facts = after(facts, DrawSeat(one, 3))
    assert (
        refusal(facts, DrawSeat(other, 3)) == f"Ticket 3 is taken by Player {one:03} (no. {one})."
    )
    assert "“France”, but Player 006 (no. 6) is with “Poland”" in refusal(facts, DrawSeat(6, 27))
    assert refusal(facts, DrawSeat(other, 81)) == "Tickets run from 1 to 80."


@both
def test_each_player_plays_the_programme_on_their_ticket(schedule):
    facts = opened(78, schedule=schedule, winds="assigned")
    printed = {(ticket.slot, ticket.seat): ticket for ticket in programmes(facts)}
    facts = after(facts, DrawSeat(9, seed="desk"), FinishDraw("rest"))
    for player, held in tickets(facts).items():
        assert tuple(tables_of(facts, player)) == printed[held].tables
        first = facts[Seating]["Q1", printed[held].tables[0], 1]
        assert first.winds[first.players.index(player)] == printed[held].winds[0]
    assert (widest_wind_gap(facts), substitute_meetings(facts)) == (1, 0)


def test_the_figures_hold_whoever_draws_which_number():
    facts = opened(80, schedule="optimised")
    draws = [after(facts, FinishDraw(seed)) for seed in "abca"]
    assert {(repeats(each), compatriot_meetings(each)) for each in draws} == {(0, 60)}
    assert tables(draws[0]) == tables(draws[3]) != tables(draws[1])
    in_one_step = after(entered(80, schedule="optimised"), FinishDraw("a"))
    assert tables(in_one_step) == tables(draws[0])


@both
def test_a_late_entry_takes_a_substitutes_chair_and_nobody_moves(schedule):
    facts = drawn(78, schedule=schedule)
    later = after(facts, late(), FinishDraw("late"))
    assert_whole(later, 10)
    assert all(tables_of(later, n) == tables_of(facts, n) for n in range(1, 79))


@both
def test_a_late_entry_that_adds_a_table_keeps_every_ticket_and_parts_the_substitutes(schedule):
    facts = drawn(76, schedule=schedule)
    later = after(facts, late(), FinishDraw("late"))
    assert_whole(later, 10)
    assert tickets(facts).items() < tickets(later).items()
    assert (substitute_meetings(later), repeats(later)) == (0, 0)


@both
def test_a_substitute_takes_the_place_of_a_no_show(schedule):
    facts = drawn(80, schedule=schedule)
    later = after(facts, NoShow([17]))
    assert_whole(later, 10)
    assert tables_of(later, 9001) == tables_of(facts, 17)
    at_one_table = facts[Seating]["Q2", 1, 1].players[:3]
    assert substitute_meetings(after(facts, NoShow(at_one_table))) == 0


@both
def test_when_the_field_shrinks_by_a_table_only_those_beyond_it_draw_again(schedule):
    facts = drawn(80, schedule=schedule)
    later = after(facts, NoShow([1, 2, 3, 4]))
    standing = {n: held for n, held in tickets(facts).items() if n > 4 and held[1] < 20}
    assert tickets(later) == standing
    assert_whole(after(later, FinishDraw("again")), 10)


@both
def test_seats_from_the_entry_list_stand(schedule):
    facts = entered(80, seated=True, schedule=schedule)
    assert tickets(after(facts, FinishDraw("x"))) == tickets(facts)


def test_settings_can_change_until_round_1():
    facts = after(drawn(72), ChangeSettings({"schedule": "optimised"}))
    assert (repeats(drawn(72)), repeats(facts), widest_wind_gap(facts)) == (108, 0, 1)
    longer = after(facts, ChangeSettings({"rounds": "12"}))
    assert_whole(longer, 12)
    by_lot = after(facts, ChangeSettings({"winds": "lot"}))
    assert tables(by_lot) == tables(facts)
    assert {seating.winds for seating in by_lot[Seating].values()} == {""}
    assert "has begun" in refusal(after(facts, Play("Q1")), ChangeSettings({"winds": "lot"}))


def test_going_back_to_the_rotation_gives_the_numbers_back():
    facts = after(drawn(80, schedule="optimised"), ChangeSettings({"schedule": "rotation"}))
    assert tickets(facts) == {}
    facts = after(facts, FinishDraw("x"))
    assert_whole(facts, 10)
    assert compatriot_meetings(facts) == 60


def test_a_round_added_to_the_rotation_in_play_keeps_the_winds_even():
    facts = after(drawn(52, rounds=6, winds="assigned"), Play("Q1"))
    assert widest_wind_gap(after(facts, ChangeSettings({"rounds": "8"}))) == 0


def test_repeats_are_warned_of_before_the_draw():
    assert "repeats opponents 168 times" in draw_warnings(entered(48))[0]
    assert draw_warnings(entered(48, schedule="optimised")) == ()
    (warning,) = draw_warnings(opened(16, cut=0, rounds=6, schedule="optimised"))
    assert "cannot be avoided. This one has 24," in warning


@both
def test_check_notices_players_who_have_exchanged_tickets(schedule):
    facts = drawn(80, schedule=schedule)
    one, other = (facts[Player][n] for n in from_country(facts, "POL")[:2])
    swapped = facts.put(
        one._replace(slot=other.slot, seat=other.seat), other._replace(slot=one.slot, seat=one.seat)
    )
    assert f"Player {one.number} does not have the seat that they drew." in faults(swapped)


@both
@pytest.mark.parametrize("played", [None, 0, 3])
def test_pins_and_pairs_hold_in_every_round_not_yet_begun(schedule, played):
    start = entered(80, schedule=schedule) if played is None else drawn(80, schedule=schedule)
    start = after(start, *(Play(f"Q{r + 1}") for r in range(played or 0)))
    couple = sorted(drawn(80, schedule=schedule)[Seating]["Q9", 4, 1].players[:2])
    facts = after(start, PinToTable(5, 7), PinToTable(6, 1), KeepApart(*couple), FinishDraw("x"))
    assert_whole(facts, 10)
    past = played or 0
    assert tables_of(facts, 5) == tables_of(start, 5)[:past] + [7] * (10 - past)
    assert tables_of(facts, 6)[past:] == [1] * (10 - past)
    assert (meetings(facts)[*couple], repeats(facts)) == (0, 0)


def test_wishes_that_cannot_be_met_are_refused():
    facts = after(entered(40), PinToTable(1, 3))
    assert "Player 001 (no. 1) is pinned to table 3" in refusal(facts, PinToTable(2, 3))
    assert refusal(facts, PinToTable(2, 11)) == "Tables run from 1 to 10."
    assert refusal(facts, KeepApart(2, 2)) == "Choose two different players."
    assert refusal(facts, KeepApart(2, 99)) == "There is no player 99."


someone = st.integers(1, 14)
steps = st.one_of(
    st.builds(late, country=st.sampled_from(["JPN", "NOR", ""])),
    st.builds(NoShow, st.lists(someone, min_size=1, max_size=4, unique=True)),
    st.builds(RemovePlayers, st.lists(someone, min_size=1, max_size=4, unique=True)),
    st.builds(MakeEntrant, st.tuples(someone | st.just(9001))),
    st.builds(DrawSeat, someone, st.none() | st.integers(1, 4)),
    st.builds(ReturnSeat, someone),
    st.builds(MoveToSlot, st.tuples(someone), st.integers(1, 4)),
    st.builds(PinToTable, someone, st.none() | st.integers(1, 4)),
    st.builds(KeepApart, someone, someone),
    st.builds(AllotSlots, st.booleans()),
    st.just(FinishDraw("x")),
    st.sampled_from([ChangeSettings({"schedule": kind}) for kind in ("rotation", "optimised")]),
)


@both
@settings(max_examples=50)
@given(st.integers(4, 14), st.lists(steps, min_size=4, max_size=14))
def test_whatever_happens_before_round_1_the_draw_can_be_finished(schedule, players, actions):
    facts = opened(players, rounds=2, cut=0, schedule=schedule)
    for action in actions:
        try:
            facts = action.run(facts).facts
        except Refusal:
            continue
        assert list(faults(facts)) == []
    assert_whole(after(facts, *[late()] * 4, FinishDraw("last")), 2)
