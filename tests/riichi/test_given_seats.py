"""Slots, seats and seatings that come from elsewhere, whole or in part."""

import pytest

from tests.support.wrc_events import Enter, Play, after, drawn, entered
from wrcdesk.core.facts import Facts
from wrcdesk.core.problems import Refusal
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import AllotSlots, FinishDraw, MoveToSlot
from wrcdesk.games.riichi.actions.imported_seating import SeatRounds
from wrcdesk.games.riichi.actions.players import AddPlayer
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.attendance.roster import substitutes
from wrcdesk.games.riichi.rules.rows import Player, Seating
from wrcdesk.games.riichi.views.tables import players_table


def given(facts, places):
    return facts.put(
        *(
            facts[Player][number]._replace(slot=slot, seat=seat, slot_fixed=True)
            for number, (slot, seat) in places.items()
        )
    )


def test_substitutes_share_another_slot_when_their_own_has_room_for_only_one():
    facts = after(given(entered(10, cut=0), {1: (4, 1), 2: (4, 2)}), FinishDraw("s"))
    assert [player.slot for player in substitutes(facts)] == [1, 1]
    assert [(facts[Player][n].slot, facts[Player][n].seat) for n in (1, 2)] == [(4, 1), (4, 2)]


def test_the_draw_names_those_whose_given_seat_or_slot_cannot_stand():
    places = {1: (1, 9), 2: (2, None), 3: (2, None), 4: (2, None), 5: (3, 2)}
    outcome = FinishDraw("s").run(given(entered(8, rounds=1, cut=0), places))
    assert outcome.notes == (
        "With 2 tables there is no room for the slot or seat that was given to: "
        "Player 001 (no. 1), Player 004 (no. 4).",
    )


@pytest.mark.parametrize("action", [FinishDraw("s"), Advance("s")])
def test_a_seating_imported_in_part_asks_for_the_rest(action):
    seated = SeatRounds([Seating("Q1", 1, 1, 1, 2, 3, 4)])
    with pytest.raises(Refusal, match=r"Round 2.*[Ii]mport (its seating|that) too"):
        action.run(after(entered(4, rounds=2, cut=0), seated, Play("Q1")))


def test_the_first_result_is_queried_while_a_late_entry_is_left_without_a_seat():
    facts = after(drawn(8, rounds=1, cut=0), AddPlayer(Player(0, "Late Entry")))
    assert players_table(facts).rows[-1][-1] == "Late entry, not seated"
    (query,) = Play("Q1").run(facts).queries
    assert (
        query.text == "Play begins with no seat for Late Entry (no. 9), who will miss each hanchan."
    )


def test_a_move_to_a_full_slot_says_who_makes_room():
    facts = after(entered(4, cut=0), AllotSlots())
    french, japanese = facts[Player][1], facts[Player][2]
    outcome = MoveToSlot([1], japanese.slot).run(facts)
    now = outcome.facts[Player][2].slot
    assert now != japanese.slot != french.slot
    assert f"Japan (1) to slot {now}" in outcome.notes[0]


def test_a_withdrawal_speaks_of_the_cut_only_if_there_is_one():
    for cut in (0, 4):
        notes = Withdraw([1]).run(drawn(8, cut=cut)).notes
        assert ("No place in the cut." in notes[-1]) == bool(cut)


def test_the_draw_names_the_rounds_that_it_seats_if_that_is_not_all():
    outcome = FinishDraw("a").run(
        after(Facts(), format_named("wrc").change_settings({"plan": "swiss"}), Enter(16))
    )
    assert outcome.sentence == "Drew from the seed “a”, and seated Round 1"
