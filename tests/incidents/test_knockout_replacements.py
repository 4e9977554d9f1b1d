import pytest

from tests.incidents.events import (
    cut_made,
    regulation_example,
    round_of_16,
    table,
    totals,
    with_points,
)
from tests.support.wrc_events import Play, after
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties
from wrcdesk.games.riichi.actions.results import StartRound
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.plan.rounds import whereabouts
from wrcdesk.games.riichi.rules.rows import Player, Seating
from wrcdesk.games.riichi.rules.scoring.order import going_on
from wrcdesk.games.riichi.rules.scoring.ranking import final_ranking
from wrcdesk.games.riichi.rules.stages.bands import seed_of
from wrcdesk.games.riichi.rules.stages.candidates import candidates
from wrcdesk.games.riichi.rules.stages.corrections.disagreements import disagreements

NEXT = Advance("test")


def finished(facts, *codes):
    for code in codes:
        facts = after(facts, Play(code), NEXT)
    return [ranked.player for ranked in final_ranking(facts)]


def test_when_seed_30_drops_out_31_and_32_move_up_and_the_33rd_is_seed_32():
    facts = after(cut_made(), Withdraw([30]))
    assert [seed_of(facts, player) for player in (29, 30, 31, 32, 33)] == [29, None, 30, 31, 32]
    for hanchan in (1, 2):
        assert table(facts, "R32", 6, hanchan) == [3, 14, 19, 31]
        assert table(facts, "R32", 5, hanchan) == [2, 15, 18, 32]
        assert table(facts, "R32", 1, hanchan) == [1, 16, 17, 33]
    assert not disagreements(facts)


def test_a_reserve_who_has_left_or_is_passed_over_is_not_called():
    facts = after(cut_made(), Withdraw([33]), Withdraw([1], unavailable=[34]))
    assert table(facts, "R32", 1) == [2, 17, 18, 35]
    assert not disagreements(facts)
    assert table(after(facts, Withdraw([2])), "R32", 1) == [3, 18, 19, 35]


def test_once_the_first_round_has_begun_the_newcomer_takes_the_chair_and_nobody_moves():
    before = after(cut_made(), StartRound("R32"))
    facts = after(before, Withdraw([4]))
    assert table(facts, "R32", 2, 1) == table(facts, "R32", 2, 2) == [33, 13, 20, 29]
    assert sum(seating != before[Seating][key] for key, seating in facts[Seating].items()) == 2
    assert seed_of(facts, 33) == 33


def test_the_candidates_of_the_regulations_example_stand_in_its_order():
    facts, who = regulation_example()
    line = [candidate.player for candidate in candidates(after(facts, NEXT), "R8")]
    assert line[:8] == [who[each] for each in ("B3", "C3", "D3", "A3", "C4", "B4", "A4", "D4")]
    assert line[8:] == list(range(17, 41))


def test_two_who_leave_together_take_b3_and_c3_in_the_order_named():
    facts, who = regulation_example()
    facts = after(facts, NEXT, Withdraw([who["D1"], who["A1"]]))
    assert table(facts, "R8", 1) == [who[each] for each in ("C3", "B2", "C1", "D2")]
    assert table(facts, "R8", 2) == [who[each] for each in ("A2", "B1", "C2", "B3")]
    assert not disagreements(facts)


def test_leaving_after_both_hanchan_comes_to_the_same_once_the_next_round_is_seated():
    facts, who = regulation_example()
    leave = Withdraw([who["D1"], who["A1"]])
    assert going_on(after(facts, leave), "R16", 1) == [who["A1"], who["A2"]]
    assert after(facts, leave, NEXT) == after(facts, NEXT, leave)


def test_a_replacement_named_before_the_next_round_is_seated_is_remembered():
    facts, who = regulation_example()
    facts = after(facts, Withdraw([who["A1"]], replacement=who["D3"]), NEXT)
    assert table(facts, "R8", 1)[0] == who["D3"]


@pytest.mark.parametrize("seated", [True, False])
def test_someone_who_is_still_in_cannot_be_the_replacement(seated):
    facts, who = regulation_example()
    facts = after(facts, NEXT) if seated else facts
    with pytest.raises(Refusal, match="not among those who can come into Round of 8"):
        Withdraw([who["A1"]], replacement=who["B1"]).run(facts)


@pytest.mark.parametrize(
    ("first_hanchan", "chair", "start"),
    [
        ((30, 10, -15, -25), 0, -35),
        ((30, 10, -15, -25), 2, -35),
        ((30, 10, -15, -25), 3, -25),
        ((30, 10, -20, -20), 2, -20),
        ((0, 0, 0, 0), 0, 0),
    ],
)
def test_a_newcomer_between_the_hanchan_inherits_last_place_or_starts_ten_behind(
    first_hanchan, chair, start
):
    facts = with_points(round_of_16(), ("R16", 1, 1), first_hanchan)
    seated = table(facts, "R16", 1)
    facts = after(facts, Withdraw([seated[chair]]))
    assert table(facts, "R16", 1, 1) == seated
    assert table(facts, "R16", 1, 2)[chair] == 17
    assert totals(facts, "R16", 1)[17] == start


def halfway():
    """Table A: 1 on +30, 13 on +10, 5 on −15, 9 on −25."""
    return with_points(round_of_16(), ("R16", 1, 1), (30, 10, -15, -25))


@pytest.mark.parametrize("hanchan", [1, 2])
def test_penalties_given_so_far_count_in_the_start_and_later_ones_do_not(hanchan):
    chombo = GivePenalties([Charge("R16", 5, 30_000, "Chombo", hanchan)])
    facts = after(halfway(), chombo, Withdraw([9]))
    assert totals(facts, "R16", 1)[17] == -55
    facts = after(facts, GivePenalties([Charge("R16", 5, 30_000, "Chombo")]))
    assert totals(facts, "R16", 1) == {1: 30, 13: 10, 17: -55, 5: -75}


def test_those_who_leave_together_are_judged_against_the_table_as_it_stood():
    together = after(halfway(), Withdraw([1, 9]))
    assert totals(together, "R16", 1) == {13: 10, 5: -15, 18: -25, 17: -35}
    one_by_one = after(halfway(), Withdraw([1]), Withdraw([9]))
    assert totals(one_by_one, "R16", 1) == {13: 10, 5: -15, 17: -35, 18: -45}


def test_a_correction_of_the_first_hanchan_recomputes_the_newcomers_start():
    facts = with_points(after(halfway(), Withdraw([5])), ("R16", 1, 1), (30, 10, -25, -15), "typo")
    assert totals(facts, "R16", 1)[17] == -25


def test_when_candidates_run_out_a_substitute_plays_and_cannot_advance():
    facts = after(cut_made(8, 8), StartRound("R8"), Withdraw([1]))
    substitute = table(facts, "R8", 1)[0]
    assert facts[Player][substitute].status == "substitute"
    for hanchan in (1, 2):
        facts = with_points(facts, ("R8", 1, hanchan), (30, 10, -15, -25))
    assert going_on(facts, "R8", 1) == [4, 5]
    assert substitute not in whereabouts(after(facts, Play("R8"), NEXT), "FINAL")


def test_one_who_dropped_out_comes_last_in_the_band_of_that_round():
    ranking = finished(after(round_of_16(), Withdraw([1])), "R16", "R8", "FINAL")
    assert ranking[15:18] == [17, 1, 18]
    assert sorted(ranking) == list(range(1, 41))


@pytest.mark.parametrize(("rules", "last", "count"), [("wrc2022", 40, 39), ("ema", 1, 40)])
def test_a_disqualified_player_leaves_the_ranking_or_is_last(rules, last, count):
    facts = after(cut_made(cut=4, rules=rules), Withdraw([1], disqualify=True))
    ranking = finished(facts, "FINAL")
    assert (ranking[:4], ranking[-1], len(ranking)) == ([2, 3, 4, 5], last, count)
