"""Withdrawals, absences, corrections and ties in plans other than the WRC's. Lower numbers win."""

from collections import Counter
from decimal import Decimal

import pytest

from tests.plans.playing import FORMAT, by_hand, exported, planned, toml
from tests.support.wrc_events import Play, after, with_scores
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.absences import Miss
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties, PenaliseTeam
from wrcdesk.games.riichi.actions.players import AddPlayer
from wrcdesk.games.riichi.actions.reseating import Reseat
from wrcdesk.games.riichi.actions.results import StartRound
from wrcdesk.games.riichi.actions.rulings import RuleFor
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.plan.rounds import first_hanchan, whereabouts
from wrcdesk.games.riichi.rules.rows import Player, Rest, Seating
from wrcdesk.games.riichi.rules.scoring.totals import rests_in
from wrcdesk.games.riichi.rules.seating.draw.quality import quality
from wrcdesk.games.riichi.rules.stages.corrections.disagreements import disagreements

NEXT = FORMAT.advance("s")


def opened(*stages, players=12, **settings):
    """After a first round of 1–4, 5–8, …, whose head starts leave 50 points between numbers."""
    ahead = [50 * (players - n) + 20 * ((n - 1) % 4) - 30 for n in range(1, players + 1)]
    facts = planned(toml(f'seating = "manual"; head-start = {ahead}', *stages, **settings), players)
    return after(
        facts, by_hand("Q1", [range(n, n + 4) for n in range(1, players, 4)]), Play("Q1"), NEXT
    )


def tables(facts, code):
    return [set(seating.players) for seating in first_hanchan(facts, code)]


def totals(facts, code):
    return {row["player"]: row["total"] for row in exported(facts, "stage", code)}


def penalty(code, player, points):
    return GivePenalties([Charge(code, player, 1000 * points, "Chombo")], "Meant")


def test_a_leaver_is_replaced_by_the_next_in_the_order_until_the_stage_begins():
    facts = after(opened('seating = "rank" | takes = 4 | takes = 4'), Withdraw([2]))
    assert tables(facts, "B") == [{1, 3, 4, 5}, {6, 7, 8, 9}]
    assert [row["player"] for row in exported(after(facts, Play("B"), NEXT), "ranking")][8:10] == [
        2,
        10,
    ]


def test_after_that_a_substitute_plays_and_the_leaver_pays_for_each_hanchan():
    facts = after(
        opened('rounds = 2; takes = 4; seating = "rank"'),
        Play("B1"),
        Withdraw([2]),
        NEXT,
        Play("B2"),
    )
    assert (tables(facts, "B2"), totals(facts, "B2")[2]) == ([{1, 3, 4, 9001}], 10 - 30)


def test_after_a_knockout_the_smallest_gap_to_second_place_comes_in():
    facts = opened('takes = 8; seating = "interval 2"; order = "knockout"', "takes = 4")
    facts = with_scores(facts, ("B", 1, 1), {1: 50_000, 3: 40_000, 5: 20_000, 7: 10_000})
    facts = with_scores(facts, ("B", 2, 1), {2: 50_000, 4: 25_000, 8: 24_000, 6: 21_000})
    assert tables(after(facts, Withdraw([1]), NEXT), "C") == [{8, 2, 3, 4}]
    assert tables(after(facts, NEXT, Withdraw([1])), "C") == [{8, 2, 3, 4}]


def test_a_newcomer_in_the_third_hanchan_starts_ten_behind_the_last():
    facts = opened('takes = 8; hanchan = 3; seating = "rank"; order = "knockout"')
    facts = after(facts, Play("B", hanchan=(1, 2)), Withdraw([1]))
    assert totals(facts, "B")[9] == -60 - 10
    assert [row["player"] for row in exported(after(facts, Play("B"), NEXT), "ranking")][8] == 1


def test_a_correction_recomputes_what_was_carried_and_moves_nobody_until_asked():
    facts = opened('takes = 4; carry = "1/2"; seating = "rank"')
    outcome = penalty("Q1", 4, 60).run(facts)
    assert (
        "Stage 2: by the rules Player 005 (no. 5) would be in, and Player 004 (no. 4) out."
        in outcome.notes
    )
    assert tables(outcome.facts, "B") == [{1, 2, 3, 4}]
    assert (totals(facts, "B")[4], totals(outcome.facts, "B")[4]) == (200, 170)
    assert tables(after(outcome.facts, Reseat("B", "s")), "B") == [{1, 2, 3, 5}]
    with pytest.raises(Refusal, match="has begun"):
        after(outcome.facts, Play("B"), Reseat("B", "s", "Why not"))


def test_a_round_by_rank_is_in_question_only_if_a_correction_changes_its_tables():
    facts = after(opened('rounds = 2; seating = "rank"; carry = "all"'), Play("B1"), NEXT)
    assert disagreements(after(facts, penalty("B1", 1, 100))) == []
    corrected = after(facts, penalty("B1", 1, 400))
    assert [found.round for found in disagreements(corrected)] == ["B2"]
    assert tables(after(corrected, Reseat("B2", "s")), "B2")[0] == {2, 3, 4, 5}


def test_level_totals_go_to_the_better_qualifier_and_a_ruling_can_say_otherwise():
    facts = with_scores(
        opened("takes = 4"), ("B", 1, 1), {1: 20_000, 2: 45_000, 3: 45_000, 4: 10_000}
    )
    assert any("Place 1 goes to Player 002" in note for note in NEXT.run(facts).notes)
    assert exported(after(facts, RuleFor(3, "Sudden death"), NEXT), "ranking")[0]["player"] == 3


def club_day(players, rounds=4, **settings):
    return after(planned("club-day", players, rounds=rounds, **settings), FinishDraw("s"))


def sit_outs(facts):
    return Counter(rest.player for rest in facts[Rest].values() if rest.kind == "sit-out")


def test_thirteen_players_need_no_substitute_and_sit_out_in_turn():
    facts = club_day(13, sit_out_points=4)
    assert (len(facts[Player]), sorted(sit_outs(facts).values())) == (13, [1] * 4)
    (sitter,) = rests_in(facts, "Q1")
    assert (totals(facts, "Q1")[sitter], totals(after(facts, Play("Q1")), "Q1")[sitter]) == (0, 4)


def test_when_one_of_thirteen_leaves_nobody_sits_out_any_more():
    facts = after(club_day(13), Play("Q1"), Withdraw([7], seed="s"))
    assert all(whereabouts(facts, f"Q{n}").keys() == set(range(1, 14)) - {7} for n in (2, 3, 4))


def test_in_a_round_that_has_begun_the_one_who_sat_out_takes_the_chair():
    facts = after(club_day(13), StartRound("Q1"))
    (sitter,), leaver = rests_in(facts, "Q1"), facts[Seating]["Q1", 2, 1].player1
    assert after(facts, Withdraw([leaver], seed="s"))[Seating]["Q1", 2, 1].player1 == sitter


def test_joining_later_and_being_away_cost_nothing():
    facts = after(club_day(12), Play("Q1"), AddPlayer(Player(0, "Late Comer")), FinishDraw("s"))
    before = totals(facts, "Q1")
    facts = after(facts, Miss([3], ["Q2"], "s", away=True), Play("Q2"))
    assert (before[13], totals(facts, "Q2")[3], len(facts[Player])) == (0, before[3], 13)
    assert whereabouts(facts, "Q2").keys() == set(range(1, 14)) - {3}


def test_a_manual_round_stays_empty_and_refuses_to_advance():
    facts = opened('rounds = 2; takes = 8; seating = "manual"')
    with pytest.raises(Refusal, match="seated by hand"):
        after(facts, NEXT)
    with pytest.raises(Refusal, match=r"Player 009 \(no. 9\) is not in"):
        after(facts, by_hand("B1", [(1, 2, 3, 9)]))
    facts = after(facts, by_hand("B2", [(1, 2, 3, 4)]), by_hand("B1", [(5, 6, 7, 8)]), Play("B1"))
    assert totals(facts, "B1") == {5: 30, 6: 10, 1: 0, 2: 0, 3: 0, 4: 0, 7: -10, 8: -30}


def test_a_teams_own_penalty_is_carried_on_and_a_captain_can_name_who_rests():
    teams = {n: "AB"[n > 5] for n in range(1, 10)}
    facts = planned(toml("", 'takes = 2; carry = "1/2"', contest="teams"), 9, teams)
    facts = after(facts, FinishDraw("s"))
    (rested,) = rests_in(facts, "Q1")
    named = min({1, 2} - {rested})
    facts = after(facts, Miss([named], ["Q1"], "s", away=True), Play("Q1"))
    assert whereabouts(facts, "Q1").keys() == set(teams) - {named}
    made = sum(total for player, total in totals(facts, "Q1").items() if teams[player] == "A")
    facts = after(facts, PenaliseTeam("Q1", "A", 7000, "Late line-up"), NEXT)
    assert {row["team"]: row["carried"] for row in exported(facts, "teams", "B")}["A"] == Decimal(
        made - 7
    ) / 2


def test_nine_players_in_four_rounds_cannot_have_fewer_than_twelve_repeats():
    # Eight tables make 48 meetings, and there are 36 pairs.
    marks = quality(after(planned("club-day", 9), FORMAT.draw("s")))
    assert marks.repeats_bound == 12 <= marks.repeats
