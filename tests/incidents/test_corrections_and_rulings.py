import pytest

from tests.incidents.events import (
    cut_made,
    qualifying_totals,
    regulation_example,
    round_of_16,
    table,
    with_points,
)
from tests.support.wrc_events import Play, after, drawn, with_scores
from wrcdesk.core.problems import NeedsReason, Refusal
from wrcdesk.games.riichi.actions.absences import Miss
from wrcdesk.games.riichi.actions.advance import Advance, Reopen
from wrcdesk.games.riichi.actions.penalties import Charge, CorrectPenalty, GivePenalties
from wrcdesk.games.riichi.actions.reseating import Keep, Reseat
from wrcdesk.games.riichi.actions.results import EnterResults, StartRound
from wrcdesk.games.riichi.actions.round_count import AddRound, DropRound
from wrcdesk.games.riichi.actions.rulings import Overrule, RuleFor, SetRanked
from wrcdesk.games.riichi.actions.table_rulings import MovePlayer, SwapPlayers
from wrcdesk.games.riichi.actions.voiding import VoidTable
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.outputs.wall.scenes import SCENES
from wrcdesk.games.riichi.rules.plan.checks import CUT
from wrcdesk.games.riichi.rules.plan.rounds import (
    missing,
    qualifying_codes,
    seatings_of,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import KeptSeating, Player, Result, Seating, Voided
from wrcdesk.games.riichi.rules.scoring.audit import audit
from wrcdesk.games.riichi.rules.scoring.order import going_on
from wrcdesk.games.riichi.rules.scoring.points import POINT
from wrcdesk.games.riichi.rules.scoring.ranking import champions
from wrcdesk.games.riichi.rules.stages.bands import seed_of
from wrcdesk.games.riichi.rules.stages.corrections.disagreements import disagreement, disagreements
from wrcdesk.games.riichi.rules.stages.corrections.kept import is_kept
from wrcdesk.games.riichi.views.running_totals import settled
from wrcdesk.games.riichi.views.standings import standings_of
from wrcdesk.games.riichi.views.standings_table import standings_table

NEXT = Advance("test")
# Player 32 falls behind 33, and stays ahead of 34.
PENALTY_AT_THE_CUT = GivePenalties([Charge("Q1", 32, 150, "Found on the sheet")])
# At table 1 of the round of 32, 17 overtakes 16 for second place.
SECOND_PLACE_CHANGES = EnterResults([Result("R32", 1, 1, 45_000, 15_000, 35_000, 25_000)], "Typo")


def test_a_correction_says_who_should_be_in_and_leaves_the_seating_alone():
    outcome = PENALTY_AT_THE_CUT.run(cut_made())
    assert outcome.notes == (
        "Round of 32: by the rules Player 033 (no. 33) would be in, and Player 032 (no. 32) out.",
        "Round of 32 stays as it is seated, unless you reseat it.",
    )
    assert outcome.facts[Seating] == cut_made()[Seating]
    assert not outcome.facts[KeptSeating]


def test_a_correction_that_changes_nobodys_chair_says_nothing():
    assert GivePenalties([Charge("Q1", 40, 1000, "Late")]).run(round_of_16()).notes == ()


def test_an_unplayed_round_can_be_reseated_or_kept():
    corrected = after(cut_made(), PENALTY_AT_THE_CUT)
    reseated = after(corrected, Reseat("R32", "s"))
    assert (table(reseated, "R32", 1, 2), seed_of(reseated, 33)) == ([1, 16, 17, 33], 32)
    assert not disagreements(reseated)
    kept = after(corrected, Keep("R32", "Already announced"))
    assert kept[Seating] == corrected[Seating]
    assert is_kept(kept, disagreement(kept, "R32"))


def test_taking_the_correction_back_ends_the_question():
    assert not disagreements(after(cut_made(), PENALTY_AT_THE_CUT, CorrectPenalty(1, 0, "Wrong")))


def test_starting_the_round_as_it_stands_records_that_it_is_kept():
    outcome = StartRound("R32").run(after(cut_made(), PENALTY_AT_THE_CUT))
    assert outcome.sentence == "Started Round of 32. Ruled to stay as seated: Round of 32"
    assert "R32" in outcome.facts[KeptSeating]


def test_a_played_round_is_kept_and_the_ruling_is_recorded_with_the_correction():
    before = after(round_of_16(), Play("R16"))
    outcome = SECOND_PLACE_CHANGES.run(before)
    assert "Player 017 (no. 17) would be in, and Player 016 (no. 16) out" in outcome.notes[0]
    assert outcome.facts[KeptSeating]["R16"].reason == "Typo"
    assert {change.table for change in before.changes_to(outcome.facts)} == {Result, KeptSeating}


def test_reseating_a_played_round_voids_only_the_table_that_changes_and_keeps_its_results():
    before = after(round_of_16(), Play("R16"), SECOND_PLACE_CHANGES)
    with pytest.raises(NeedsReason):
        Reseat("R16", "s").run(before)
    facts = after(before, Reseat("R16", "s", "Appeal upheld"))
    assert table(facts, "R16", 2) == [17, 4, 12, 8]
    assert before[Result].keys() - facts[Result].keys() == {("R16", 2, 1), ("R16", 2, 2)}
    voided = [(row.players, row.scores, row.reason) for row in facts[Voided].values()]
    assert voided == [((16, 4, 12, 8), (15_000, 45_000, 25_000, 35_000), "Appeal upheld")] * 2


def test_a_correction_that_changes_the_best_candidate_names_the_right_one():
    facts, who = regulation_example()
    facts = after(facts, NEXT, Withdraw([who["A1"]]))
    facts = with_points(facts, ("R16", 3, 2), (0, 0, 1, -1), "Typo")
    assert table(after(facts, Reseat("R8", "s")), "R8", 1)[0] == who["C3"]


def test_a_correction_that_makes_a_tie_at_the_cut_asks_for_a_lot():
    scores = {33: 56_800, 34: 56_600, 35: 56_500, 36: 56_400}
    facts = with_scores(cut_made(), ("Q1", 9, 1), scores, reason="Typo")
    scores = dict.fromkeys((29, 30, 31, 32), 56_900)
    facts = with_scores(facts, ("Q1", 8, 1), scores, reason="Typo")
    assert disagreement(facts, "R32").ties == [[29, 30, 31, 32]]
    assert not disagreements(after(facts, Reseat("R32", "s")))


def closed():
    return after(cut_made(8, 4), Play("FINAL"), NEXT)


def test_a_closed_event_can_be_corrected_and_reopened():
    facts = with_points(closed(), ("FINAL", 1, 1), (-40, 40, 0, 0), "Rows swapped")
    assert (settings(facts).closed, [each.number for each in champions(facts)]) == (True, [2])
    assert not settings(after(facts, Reopen("Appeal"))).closed


def test_a_voided_table_waits_for_its_replay_and_its_result_stays_on_record():
    facts = after(closed(), VoidTable(("FINAL", 1, 2), "A tile was missing"))
    assert [seating.key for seating in missing(facts, "FINAL")] == [("FINAL", 1, 2)]
    assert facts[Voided][1].scores == (45_000, 35_000, 25_000, 15_000)
    assert not settings(facts).closed


def test_the_replay_of_a_first_hanchan_is_played_by_the_newcomer():
    facts = after(round_of_16(), Play("R16", hanchan=(1,)), Withdraw([1]))
    facts = after(facts, VoidTable(("R16", 1, 1), "Wrong tiles"))
    assert table(facts, "R16", 1, 1) == table(facts, "R16", 1, 2) == [17, 13, 5, 9]


def in_round_2(players=20):
    return after(drawn(players, seated=True, rounds=3, cut=4), Play("Q1"))


def test_two_who_sat_at_the_wrong_tables_get_the_scores_that_they_played():
    before = in_round_2()
    facts = after(before, SwapPlayers("Q1", 1, 8, "Sat at the wrong tables"))
    assert (table(facts, "Q1", 1), table(facts, "Q1", 2)) == ([8, 2, 3, 4], [5, 6, 7, 1])
    assert qualifying_totals(facts) == qualifying_totals(before) | {1: -30, 8: 30}


def test_a_move_exchanges_the_player_with_one_other_in_each_round():
    before = in_round_2()
    facts = after(before, MovePlayer(1, ["Q2", "Q3"], 5, "Wheelchair"))
    for code in ("Q2", "Q3"):
        assert whereabouts(facts, code)[1] == 5
        assert len(whereabouts(facts, code).items() - whereabouts(before, code).items()) == 2
    with pytest.raises(Refusal, match="has its result"):
        MovePlayer(1, ["Q1"], 5, "Too late").run(before)


def test_an_added_round_continues_the_rotation_or_seats_those_who_are_left():
    facts = after(in_round_2(), AddRound("Ahead of time"))
    assert facts[Seating] == drawn(20, seated=True, rounds=4, cut=4)[Seating]
    facts = after(in_round_2(), Withdraw([1, 2, 3, 4, 5], seed="s"), AddRound("Ahead of time"))
    assert set(whereabouts(facts, "Q4")) == {*range(6, 21), 9001}


def test_a_dropped_round_no_longer_counts_and_its_results_stay_on_record():
    before = after(in_round_2(), Play("Q2"))
    facts = after(before, Play("Q3"), DropRound("Fire alarm"))
    assert qualifying_totals(facts) == qualifying_totals(before)
    assert (len(facts[Voided]), seatings_of(facts, "Q3"), len(qualifying_codes(facts))) == (
        5,
        (),
        2,
    )


def test_overruling_who_advances_seats_that_player_before_or_after_the_next_round_is_seated():
    overrule, played = Overrule("R32", 17, 16, "Appeal upheld"), after(cut_made(), Play("R32"))
    for facts in (after(played, overrule, NEXT), after(played, NEXT, overrule)):
        assert going_on(facts, "R32", 1) == [1, 17]
        assert table(facts, "R16", 2) == [17, 4, 12, 8]


def test_overruling_the_cut_gives_the_player_the_others_seed():
    facts = after(cut_made(), Overrule("CUT", 35, 32, "Appeal upheld"))
    assert (table(facts, "R32", 1), seed_of(facts, 35)) == ([1, 16, 17, 35], 32)


def test_a_ruling_settles_a_level_table_in_place_of_the_better_seed():
    facts = with_points(cut_made(), ("R32", 1, 1), (30, 0, 0, -30))
    facts = with_points(facts, ("R32", 1, 2), (0, 0, 0, 0))
    assert going_on(facts, "R32", 1) == [1, 16]
    assert going_on(after(facts, RuleFor(17, "Play-off")), "R32", 1) == [1, 17]
    with pytest.raises(Refusal, match="no open tie"):
        RuleFor(32, "Play-off").run(facts)


@pytest.mark.parametrize(
    "ruling",
    [
        SwapPlayers("R16", 1, 2, " "),
        MovePlayer(1, ["R16"], 2, ""),
        VoidTable(("R32", 1, 1), ""),
        Overrule("R32", 17, 16, ""),
    ],
)
def test_no_ruling_goes_on_record_without_a_reason(ruling):
    with pytest.raises(NeedsReason):
        ruling.run(round_of_16())


def test_the_audit_accounts_for_sticks_penalties_and_substitutes():
    facts = after(drawn(8, seated=True, rounds=1, cut=0), Miss([5], ["Q1"]))
    facts = with_scores(facts, ("Q1", 1, 1), {1: 43_000, 2: 35_000, 3: 25_000, 4: 15_000}, sticks=2)
    facts = with_scores(facts, ("Q1", 2, 1), {9001: 45_000, 6: 35_000, 7: 25_000, 8: 15_000})
    found = audit(after(facts, GivePenalties([Charge("Q1", 2, 8000, "Phone")])), "Q1")
    assert [points / POINT for _, points in found.entries] == [0, -2, -8, -30, -30, 0]
    assert (found.booked / POINT, found.faults) == (-70, [])


def test_the_audit_names_the_table_that_does_not_add_up():
    scores = {5: 45_000, 6: 35_000, 7: 25_000, 8: 14_700}
    facts = with_scores(in_round_2(), ("Q1", 2, 1), scores, reason="Players had left")
    assert audit(facts, "Q1").faults == [
        "Round 1, table 2 is off by −0.3. Accepted as written: Players had left"
    ]


def test_a_correction_says_who_should_have_stepped_in_between_the_hanchan():
    halfway = after(cut_made(), Play("R32", hanchan=(1,)), Withdraw([5]))
    assert 33 in whereabouts(halfway, "R32")
    outcome = GivePenalties([Charge("Q1", 33, 150, "Found on the sheet")]).run(halfway)
    assert outcome.notes == (
        "Round of 32: by the rules Player 034 (no. 34) would have come in for Player 005 "
        "(no. 5) between the two hanchan. Player 033 (no. 33) keeps the chair.",
    )
    assert outcome.facts[Seating] == halfway[Seating]
    assert GivePenalties([Charge("Q1", 40, 100, "Late")]).run(outcome.facts).notes == ()


def test_an_overrule_at_the_cut_shows_in_the_standings_even_after_somebody_leaves():
    ruled = after(cut_made(), Overrule(CUT, 35, 32, "Appeal upheld"))
    for facts in (ruled, after(ruled, StartRound("R32"), Withdraw([2]))):
        notes = {row[1].number: row[-1] for row in standings_table(facts, standings_of(facts)).rows}
        assert [notes[player] for player in (32, 33, 35)] == [
            "By ruling, place 35 at the cut",
            "",
            "By ruling, place 32 at the cut",
        ]


def test_the_wall_names_an_overrule_under_the_standings():
    scene = next(scene for scene in SCENES if scene.key == "standings")
    content = scene.content(after(cut_made(), Overrule(CUT, 35, 32, "Appeal upheld")), "Q1")
    assert content.footnote.endswith(
        "By ruling: Player 035 (no. 35) → 32, Player 032 (no. 32) → 35"
    )


def test_the_cut_line_stays_where_it_was_made_when_players_leave_the_knockout():
    assert standings_of(after(cut_made(), Withdraw([2]))).cut_after == 33
    assert standings_of(after(round_of_16(), Withdraw([2]))).cut_after == 32
    disqualified = standings_of(after(round_of_16(), Withdraw([2], disqualify=True)))
    assert disqualified.positions[disqualified.cut_after - 1].name.number == 32


def test_a_tie_that_was_ruled_is_not_open_to_the_other_player():
    facts = with_points(cut_made(), ("R32", 1, 1), (10, 0, 0, -10))
    facts = after(with_points(facts, ("R32", 1, 2), (0, 0, 0, 0)), RuleFor(17, "Play-off"))
    assert going_on(facts, "R32", 1) == [1, 17]
    with pytest.raises(Refusal, match=r"Player 016 \(no. 16\) is in no open tie"):
        RuleFor(16, "Second thoughts").run(facts)


def test_a_move_sends_nobody_to_a_compatriot_from_another_club():
    facts = drawn(8, seated=True, rounds=1, cut=0)
    countries = ("NOR", "GER", "FRA", "POL", "GER", "USA", "JPN", "BRA")
    players = zip(facts[Player].values(), countries)
    facts = facts.put(*(p._replace(country=c, organization=f"Club {p.number}") for p, c in players))
    assert table(after(facts, MovePlayer(1, ["Q1"], 2, "Draught")), "Q1", 1) == [6, 2, 3, 4]


@pytest.mark.parametrize("action", [Withdraw([1], disqualify=True), SetRanked(1, False, "Appeal")])
def test_taking_the_champion_out_of_a_closed_event_names_the_new_one(action):
    closed = after(cut_made(8, cut=4), Play("FINAL"), NEXT)
    assert (
        "The champion changes: Player 001 (no. 1) → Player 002 (no. 2)." in action.run(closed).notes
    )


def test_a_withdrawal_before_round_1_says_who_has_the_seat():
    notes = Withdraw([1]).run(drawn(16, cut=0)).notes
    assert "Newly seated in every round: Substitute 1 (no. 9001)." in notes


def test_a_correction_after_closing_tells_of_a_tie_for_the_title():
    facts = with_points(cut_made(8, cut=4), ("FINAL", 1, 1), (10, 5, -5, -10))
    closed = after(with_points(facts, ("FINAL", 1, 2), (6, 10, -6, -10)), NEXT)
    level = EnterResults([Result("FINAL", 1, 2, 35_000, 40_000, 25_000, 20_000)], "Typo")
    assert any("To share the title" in note for note in level.run(closed).notes)
    clear = EnterResults([Result("FINAL", 1, 2, 37_000, 40_000, 23_000, 20_000)], "Typo")
    assert not any("title" in note for note in clear.run(closed).notes)


def test_the_grid_does_not_say_that_one_goes_on_who_was_kept_out():
    facts = round_of_16()
    sheet = facts[Seating]["R32", 1, 2]
    assert next(settled(facts, sheet)).endswith("go on.")
    corrected = after(facts, SECOND_PLACE_CHANGES)
    assert "Player 017 lead, but the next round is seated otherwise" in next(
        settled(corrected, sheet)
    )
