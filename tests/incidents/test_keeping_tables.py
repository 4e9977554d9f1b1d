"""When substitutes run out: the repair that keeps most tables."""

from collections import Counter

import pytest

from tests.incidents.test_not_playing import name
from tests.plans.playing import planned
from tests.support.wrc_events import Play, after, drawn
from wrcdesk.games.riichi.actions.absences import AddSubstitute, Miss
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.players import NoShow
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.attendance.cover import Turnout
from wrcdesk.games.riichi.rules.plan.rounds import seatings_of, whereabouts
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.views.incidents import spare_substitutes_warning


def best_by_trying(entrants, tables, at_hand):
    """Try each number of substitutes. Two may meet only at a last table, or if none goes."""
    return max(
        (entrants + playing) // 4
        for playing in range(at_hand + 1)
        if (entrants + playing) % 4 == 0
        and entrants + playing <= 4 * tables
        and (playing < 4 or 3 * playing <= entrants or entrants + playing == 4 * tables)
    )


def substitutes_by_table(facts, code):
    seated = whereabouts(facts, code)
    return Counter(table for p, table in seated.items() if facts[Player][p].status == "substitute")


def test_the_most_tables_for_every_size():
    for tables in range(1, 70):
        for entrants in range(max(4 * tables - 24, 1), 4 * tables + 1):
            for at_hand in range(3, 14):
                most = Turnout(tables, entrants).most_tables(at_hand)
                assert most == best_by_trying(entrants, tables, at_hand)


@pytest.mark.parametrize("players", [21, 30, 43, 52])
@pytest.mark.parametrize("at_hand", [3, 4, 5, 8])
@pytest.mark.parametrize("leavers", [2, 5, 9])
def test_a_repair_seats_everybody_at_the_most_tables(players, at_hand, leavers):
    facts = after(drawn(players, rounds=2, cut=0, substitutes=at_hand), Play("Q1"))
    gone = range(1, leavers + 1)
    expected = best_by_trying(players - leavers, len(seatings_of(facts, "Q2")), at_hand)
    for action in (Withdraw(gone, keeps_tables=True), Miss(gone, ["Q2"], keeps_tables=True)):
        repaired = after(facts, action)
        entrants = {player for player in whereabouts(repaired, "Q2") if player <= players}
        assert entrants == set(range(leavers + 1, players + 1))
        assert len(seatings_of(repaired, "Q2")) == expected
        playing = substitutes_by_table(repaired, "Q2")
        assert len(playing) == min(playing.total(), expected)


@pytest.mark.parametrize("plan", ["wrc", "ema-weekend", "one-day-cup"])
@pytest.mark.parametrize(("leavers", "tables"), [(5, 12), (9, 11)])
def test_before_round_1_the_tables_are_kept_too(organizer, plan, leavers, tables):
    facts = after(planned(plan, 48, substitutes=5, short="substitutes"), FinishDraw("s"))
    name(organizer, facts, ",".join(map(str, range(1, leavers + 1))))
    organizer.choose("How long", "The rest")
    organizer.choose("From", "did not play")
    organizer.click("Withdraw")
    organizer.wait_for(lambda: organizer.facts != facts)
    assert len(seatings_of(organizer.facts, "Q1")) == tables
    assert substitutes_by_table(organizer.facts, "Q1").total() == 5
    assert organizer.session.desk.check() == []


@pytest.fixture(scope="module")
def padded_by_five():
    """251 entrants at 64 tables: two did not come, and two more substitutes were found."""
    return after(drawn(253, rounds=3), NoShow([252, 253], 2), Play("Q1"))


@pytest.mark.parametrize(
    ("choice", "tables", "playing"),
    [("", 63, 5), ("4 more have been found, for 64", 64, 9), ("As few as possible (1)", 62, 1)],
)
def test_four_leave_and_five_substitutes_keep_63_tables(
    organizer, padded_by_five, choice, tables, playing
):
    name(organizer, padded_by_five, "1, 2, 3, 4")
    organizer.choose("How long", "The rest")
    organizer.choose("From", "did not play")
    assert organizer.find("Substitutes").currentText() == "5 at hand, for 63 tables"
    organizer.wait_for(lambda: "5 of the 5 substitutes at hand were already" in organizer.reads())
    organizer.choose("Substitutes", choice)
    organizer.click("Withdraw")
    organizer.wait_for(lambda: organizer.facts != padded_by_five)
    for code in ("Q2", "Q3"):
        assert len(seatings_of(organizer.facts, code)) == tables
        assert list(substitutes_by_table(organizer.facts, code).values()) == [1] * playing
    assert organizer.session.desk.check() == []


def test_the_desk_is_told_beforehand_that_padding_has_used_up_the_substitutes(organizer):
    name(organizer, padded := drawn(21, rounds=2, cut=0), "")
    organizer.press("Esc")
    assert "All 3 substitutes at hand already play in Round 1" in organizer.reads()
    organizer.go_to("players")
    assert "no substitute to spare" in organizer.reads()
    assert not spare_substitutes_warning(after(padded, AddSubstitute()))
    assert not spare_substitutes_warning(drawn(22, rounds=2, cut=0))
