from collections import Counter
from itertools import combinations

import pytest

from tests.incidents.events import qualifying_totals, table
from tests.support.wrc_events import Play, after, drawn, entered, with_scores
from wrcdesk.core.lots import Stream
from wrcdesk.core.problems import NeedsReason, Refusal
from wrcdesk.games.riichi.actions.absences import AddSubstitute, Late, Miss
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.players import AddPlayer
from wrcdesk.games.riichi.actions.results import StartRound
from wrcdesk.games.riichi.actions.returns import LateEntry, Return
from wrcdesk.games.riichi.actions.rulings import SetRanked
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.attendance.roster import substitutes
from wrcdesk.games.riichi.rules.invariants import faults
from wrcdesk.games.riichi.rules.plan.rounds import seatings_of, whereabouts
from wrcdesk.games.riichi.rules.rows import Penalty, Player, Seating
from wrcdesk.games.riichi.rules.scoring.order import cut_order
from wrcdesk.games.riichi.rules.scoring.standings import standings

SUBSTITUTE = 9001


def played(facts, rounds):
    return after(facts, *(Play(f"Q{n}") for n in range(1, rounds + 1)))


def one_round_in(players=20, **settings):
    """Player 1 has won round 1 with +30."""
    return played(drawn(players, seated=True, rounds=3, cut=4, **settings), 1)


def repeats(facts):
    met = Counter(
        pair for s in facts[Seating].values() for pair in combinations(sorted(s.players), 2)
    )
    return sum(times - 1 for times in met.values())


def substitutes_meet(facts):
    return any(sum(p >= SUBSTITUTE for p in s.players) > 1 for s in facts[Seating].values())


def test_a_leaver_keeps_their_points_loses_30_for_each_complete_round_and_cannot_qualify():
    before = one_round_in()
    facts = after(before, Withdraw([1]))
    for key, seating in before[Seating].items():
        heir = 1 if key[0] == "Q1" else SUBSTITUTE
        assert table(facts, *key) == [heir if p == 1 else p for p in seating.players]
    assert qualifying_totals(facts)[1] == 30
    facts = after(facts, Play("Q2"), Play("Q3"))
    assert qualifying_totals(facts)[1] == -30
    assert 1 not in cut_order(facts)
    assert SUBSTITUTE not in qualifying_totals(facts)


def test_a_withdrawal_applies_from_the_hanchan_that_is_named():
    facts = after(one_round_in(), Withdraw([1], start=("Q3", 1)))
    assert [1 in whereabouts(facts, code) for code in ("Q1", "Q2", "Q3")] == [True, True, False]


def test_giving_a_played_hanchan_to_a_substitute_needs_a_reason():
    with pytest.raises(NeedsReason, match="Round 1, table 1 has its result"):
        Miss([1], ["Q1"]).run(one_round_in())
    facts = after(one_round_in(), Miss([1], ["Q1"], reason="The sheet names the substitute"))
    assert qualifying_totals(facts)[1] == -30


def test_a_missed_hanchan_costs_30_counts_as_a_last_place_and_the_player_stays_in():
    facts = after(one_round_in(), Miss([1], ["Q2"]), Play("Q2"))
    standing = next(s for s in standings(facts) if s.player == 1)
    assert (qualifying_totals(facts)[1], standing.lasts, standing.eligible) == (0, 1, True)
    assert 1 in whereabouts(facts, "Q3")


@pytest.mark.parametrize(("rules", "others"), [("wrc2022", (10, -10, -30)), ("ema", (20, 0, -20))])
def test_a_substitute_who_enters_in_mid_hanchan_is_last_only_under_ema(rules, others):
    facts = after(
        drawn(8, seated=True, rounds=1, cut=0, rules=rules), Miss([1], ["Q1"], midway=True)
    )
    scores = {SUBSTITUTE: 45_000, 2: 35_000, 3: 25_000, 4: 15_000}
    found = qualifying_totals(with_scores(facts, ("Q1", 1, 1), scores))
    assert [found[player] for player in (1, 2, 3, 4)] == [-30, *others]


def test_ten_minutes_late_cost_ten_points_and_eleven_bring_a_substitute():
    facts = after(one_round_in(), Late(1, "Q2", 10))
    assert (qualifying_totals(facts)[1], 1 in whereabouts(facts, "Q2")) == (20, True)
    facts = after(one_round_in(), Late(1, "Q2", 11))
    assert (len(facts[Penalty]), 1 in whereabouts(facts, "Q2")) == (0, False)


def test_one_who_returns_has_their_own_chairs_again():
    before = one_round_in()
    facts = after(before, Withdraw([1]), Play("Q2"), Return(1))
    assert seatings_of(facts, "Q3") == seatings_of(before, "Q3")
    assert qualifying_totals(facts)[1] == 0
    assert 1 in cut_order(facts)


def test_a_late_entry_takes_a_substitutes_chair_or_brings_a_table():
    late = LateEntry(Player(0, "Late Comer"), seed="s")
    before = one_round_in(19)
    facts = after(before, late)
    assert whereabouts(facts, "Q2")[20] == whereabouts(before, "Q2")[SUBSTITUTE]
    assert qualifying_totals(facts)[20] == -30
    facts = after(one_round_in(20), late)
    assert [len(seatings_of(facts, code)) for code in ("Q1", "Q2", "Q3")] == [5, 6, 6]
    assert 21 in whereabouts(facts, "Q3")
    assert not substitutes_meet(facts)


def test_a_round_that_has_begun_keeps_its_tables_however_many_leave():
    before = after(one_round_in(), StartRound("Q2"))
    outcome = Withdraw([1, 2, 3, 4], seed="s").run(before)
    assert [len(seatings_of(outcome.facts, code)) for code in ("Q2", "Q3")] == [5, 4]
    old, new = whereabouts(before, "Q2"), whereabouts(outcome.facts, "Q2")
    assert all(new[player] == old[player] for player in range(5, 21))
    assert "Round 2 needs 4 substitutes, more than the 3 at hand. Find another." in outcome.notes


def test_one_more_substitute_saves_the_table():
    facts = after(
        one_round_in(), AddSubstitute("Helpful Referee"), Withdraw([1, 2, 3, 4], seed="s")
    )
    assert len(seatings_of(facts, "Q2")) == 5
    assert "Helpful Referee" in {facts[Player][p].name for p in whereabouts(facts, "Q2")}
    assert not substitutes_meet(facts)


def test_two_substitutes_are_not_left_to_meet():
    before = one_round_in()
    facts = after(before, Withdraw(table(before, "Q3", 1)[:2], seed="s"))
    assert not substitutes_meet(facts)
    assert seatings_of(facts, "Q1") == seatings_of(before, "Q1")


def test_the_weekend_of_46_goes_from_12_tables_to_11_without_a_repeat():
    before = played(drawn(46, rounds=8, cut=0, rules="ema", schedule="optimised"), 4)
    outcome = Withdraw([7, 30], seed="s").run(before)
    facts = outcome.facts
    for n in range(1, 5):
        assert seatings_of(facts, f"Q{n}") == seatings_of(before, f"Q{n}")
        assert set(whereabouts(facts, f"Q{n + 4}")) == set(range(1, 47)) - {7, 30}
    assert repeats(facts) == 0
    assert len(substitutes(facts)) == 2
    assert outcome.notes[:3] == (
        "Rounds 5–8: 12 tables become 11.",
        "2 of the 3 substitutes at hand were already filling empty chairs.",
        "Substitutes who play: 2 before, 0 after.",
    )
    assert any(note.startswith("Repeat opponents: 0 before, 0 after") for note in outcome.notes)


def four_leave(tables, rounds_played, trial, **settings):
    before = played(drawn(4 * tables, **settings), rounds_played)
    leavers = Stream(str(trial), "leavers").take(range(1, 4 * tables + 1), 4)
    return before, after(before, Withdraw(leavers, seed=str(trial)))


@pytest.mark.parametrize("schedule", ["rotation", "optimised"])
@pytest.mark.parametrize(("tables", "rounds_played"), [(12, 3), (13, 5), (20, 2)])
def test_from_12_tables_up_losing_a_table_adds_no_repeats(tables, rounds_played, schedule):
    before, facts = four_leave(tables, rounds_played, 0, schedule=schedule)
    assert len(seatings_of(facts, "Q10")) == tables - 1
    assert repeats(facts) <= repeats(before)


def test_at_40_tables_a_repair_changes_at_most_a_tenth_of_the_remaining_assignments():
    changed = []
    for rounds_played in (1, 4, 7):
        before, facts = four_leave(40, rounds_played, rounds_played)
        assert repeats(facts) == 0
        for code in (f"Q{n}" for n in range(rounds_played + 1, 11)):
            old = whereabouts(before, code)
            changed += [old[player] != at for player, at in whereabouts(facts, code).items()]
    assert 0 < sum(changed) <= len(changed) / 10


def test_before_round_1_drawn_seats_stand_and_only_those_above_the_last_table_draw_again():
    before = drawn(24, seated=True, rounds=3, cut=4)
    facts = after(before, Withdraw([1, 6, 11, 16], seed="s"))
    staying = set(range(1, 21)) - {1, 6, 11, 16}
    assert all(facts[Player][n] == before[Player][n] for n in staying)
    assert set(whereabouts(facts, "Q3")) == staying | {21, 22, 23, 24}
    assert not list(faults(facts))


def test_an_absence_from_round_1_outlasts_a_change_to_the_draw():
    facts = after(drawn(20, rounds=2, cut=4), Miss([1], ["Q1"]), AddPlayer(Player(0, "Late Comer")))
    facts = after(facts, FinishDraw("again"))
    assert [1 in whereabouts(facts, code) for code in ("Q1", "Q2")] == [False, True]
    assert not list(faults(facts))


def test_one_who_leaves_before_the_draw_was_never_in_the_field():
    facts = after(entered(9, rounds=1, cut=0), Withdraw([9]), FinishDraw("s"), Play("Q1"))
    assert sorted(qualifying_totals(facts)) == list(range(1, 9))


def test_an_ill_player_can_be_taken_out_of_the_ranking_and_the_others_stand():
    before = one_round_in()
    facts = after(before, SetRanked(1, False, "Ill"))
    assert qualifying_totals(facts) | {1: 30} == qualifying_totals(before)
    assert 1 not in qualifying_totals(facts)
    assert after(facts, SetRanked(1, True, "Recovered")) == before


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (Withdraw([99]), "no player 99"),
        (Withdraw([1]), "Already out"),
        (Withdraw([SUBSTITUTE]), "is a substitute"),
        (Withdraw([2], replacement=3), "not a substitute"),
        (Withdraw([2], replacement=SUBSTITUTE), "already plays in Round 2"),
        (Miss([1], ["Q2"]), "not in Round 2"),
        (Return(2), "not missing"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(action, cause):
    with pytest.raises(Refusal, match=cause):
        action.run(after(one_round_in(), Withdraw([1])))
