"""Swiss rounds against two outside programs, and what happens at the desk between them."""

import pytest

from tests.support.first_stages import (
    PlayRounds,
    exported,
    gacrux_verdicts,
    our_pairs,
    py4swiss_pairs,
    rough_swiss,
    swiss,
    trf_of,
)
from tests.support.hybrid_events import Play, entered, lower_number_wins
from tests.support.wrc_events import after
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.byes import SetByes
from wrcdesk.games.chess.actions.cut import EndNow
from wrcdesk.games.chess.actions.draw import Draw, TakeBackDraw
from wrcdesk.games.chess.actions.pairing import PairByHand, pairs_of
from wrcdesk.games.chess.actions.players import AddNames, AddPlayer
from wrcdesk.games.chess.actions.results import EnterGames
from wrcdesk.games.chess.actions.settings import ChangeSettings
from wrcdesk.games.chess.actions.withdrawals import Reinstate, Withdraw
from wrcdesk.games.chess.format import ChessFormat
from wrcdesk.games.chess.rules.first_stage.outings import game_on, halves_before
from wrcdesk.games.chess.rules.first_stage.schedule import code_to_pair, first_stage_codes
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.rounds import round_codes
from wrcdesk.games.chess.rules.rows import Game, Match, Player
from wrcdesk.games.chess.rules.seeding import seeds
from wrcdesk.games.chess.rules.settings import settings


def results_of(facts, code):
    return {
        (row["white"], row["black"]): row["result"] for row in exported(facts, "pairings", code)
    }


@pytest.mark.parametrize(
    ("players", "rounds", "bye_points"),
    [(5, 3, 1), (6, 4, 1), (9, 5, 0.5), (12, 7, 0), (23, 7, 1), (41, 9, 1), (300, 2, 1)],
)
def test_gacrux_accepts_every_round_of_a_rough_event(players, rounds, bye_points, tmp_path):
    *_, (_, facts) = rough_swiss(players, rounds, players, bye_points=bye_points)
    assert gacrux_verdicts(trf_of(facts), tmp_path) == [True] * rounds
    assert list(ChessFormat().faults(facts)) == []


def test_that_checker_notices_two_opponents_exchanged(tmp_path):
    facts = after(swiss(12, rounds=3), Play("Q1"), Advance("test"))
    (a, b), *others, (c, d) = pairs_of(facts, "Q2")
    facts = after(facts, PairByHand("Q2", [(a, d), *others, (c, b)], "Test", "x"), Play("Q2"))
    assert gacrux_verdicts(trf_of(facts), tmp_path) == [True, False]


def test_py4swiss_reads_each_trf_and_mostly_pairs_the_same(tmp_path):
    """It has the rules from before 2026, which differ on floats and on who gets the bye."""
    pytest.importorskip("py4swiss", reason="py4swiss is not installed")
    alike = [
        py4swiss_pairs(before, tmp_path) == our_pairs(facts, code_to_pair(before))
        for players in (10, 17, 30, 41)
        for before, facts in list(rough_swiss(players, 6, players))[1:]
    ]
    assert len(alike) == 20
    assert sum(alike) >= 17


@pytest.mark.parametrize(("white", "first"), [("odd", (1, 4)), ("even", (4, 1))])
def test_the_top_half_meets_the_bottom_half_and_the_last_has_the_bye(white, first):
    one, two, three, bye = pairs_of(swiss(7, rounds=3, upper_white=white), "Q1")
    assert (one, bye) == (first, (7, 0))
    assert [two, three] == ([(5, 2), (3, 6)] if white == "odd" else [(2, 5), (6, 3)])


def test_the_first_colour_is_drawn_by_lot():
    field = entered(4, bracket="swiss", rounds=2)
    assert {pairs_of(after(field, Draw(str(n))), "Q1")[0] for n in range(12)} == {(1, 3), (3, 1)}


def test_a_bye_that_is_asked_for_is_kept_and_scores_only_when_its_round_is_played():
    facts = after(swiss(6, rounds=3), SetByes({("Q2", 1): 1, ("Q2", 2): 0}), Play("Q1"))
    facts = after(facts, Advance("test"))
    assert (results_of(facts, "Q2")["1", ""], results_of(facts, "Q2")["2", ""]) == (
        "half-bye",
        "zero-bye",
    )
    points = lambda facts: {row["player"]: row["points"] for row in exported(facts, "standings")}  # noqa: E731
    assert points(facts)["1"] == "1"
    assert (points(played := after(facts, Play("Q2")))["1"], points(played)["2"]) == ("1.5", "1")


def test_a_latecomer_is_seeded_by_rating_and_can_have_half_a_point_for_the_round_missed():
    facts = after(swiss(6, rounds=3), Play("Q1"), AddPlayer({"name": "Late", "rating": "2798"}))
    assert list(seeds(facts)) == [1, 2, 7, 3, 4, 5, 6]
    facts = after(facts, SetByes({("Q1", 7): 1}), Advance("test"))
    assert halves_before(facts, "Q2", 7) == 1
    assert any(7 in pair for pair in our_pairs(facts, "Q2"))


def test_a_leaver_forfeits_an_open_game_unless_it_is_played_and_is_paired_again_on_return():
    facts = swiss(6, rounds=4, upper_white="odd")
    assert results_of(after(facts, Withdraw([4])), "Q1")["1", "4"] == "+-"
    facts = after(facts, Withdraw([4], plays_on=True))
    assert results_of(facts, "Q1")["1", "4"] == ""
    facts = after(facts, Play("Q1"), Advance("test"), Play("Q2"))
    assert results_of(facts, "Q2")["4", ""] == "zero-bye"
    assert any(4 in pair for pair in our_pairs(after(facts, Reinstate([4]), Advance("t")), "Q3"))


def test_a_correction_leaves_the_later_rounds_as_they_are_paired():
    facts = after(swiss(8, rounds=3, upper_white="odd"), PlayRounds(lower_number_wins, 2))
    game = facts[Game]["Q1", 0, 1, 1]._replace(result="0-1")
    with pytest.raises(Refusal, match="needs a reason"):
        after(facts, EnterGames([game]))
    outcome = EnterGames([game], "Wrong slip").run(facts)
    assert outcome.facts[Match] == facts[Match]
    assert outcome.notes == ("The later rounds stay as they are paired.",)
    assert halves_before(outcome.facts, "Q2", 5) == 2


def test_a_round_that_cannot_be_paired_says_why_and_is_paired_by_hand():
    facts = after(swiss(4, rounds=4), PlayRounds(lower_number_wins, 3))
    with pytest.raises(Refusal, match=r"Round 4 cannot be paired\. No new opponent is left for"):
        after(facts, Advance("test"))
    outcome = PairByHand("Q4", [(2, 1), (4, 3)], "One more round", "x").run(facts)
    assert sum("have met already" in query.text for query in outcome.queries) == 2
    assert settings(after(outcome.facts, Play("Q4"), Advance("test"))).closed


def test_pairing_by_hand_keeps_the_other_boards_and_spares_a_game_that_was_played():
    facts = swiss(8, rounds=3, upper_white="odd")
    assert pairs_of(facts, "Q1") == [(1, 5), (6, 2), (3, 7), (8, 4)]
    games = [game_on(facts, match) for match in matches_of(facts, "Q1")]
    results = zip(games, ("+-", "1-0", "-+"))
    facts = after(facts, EnterGames([game._replace(result=result) for game, result in results]))
    with pytest.raises(Refusal, match="board 2 has been played"):
        after(facts, PairByHand("Q1", [(1, 2), (6, 5), (3, 7), (8, 4)], "Why", "x"))
    with pytest.raises(Refusal, match="paired twice"):
        after(facts, PairByHand("Q1", [(1, 5), (6, 2), (3, 7), (8, 1)], "Why", "x"))
    # The two who came play each other.
    outcome = PairByHand("Q1", [(6, 2), (8, 4), (1, 7)], "Both waited", "x").run(facts)
    assert [(r["board"], r["white"], r["result"]) for r in exported(outcome.facts, "pairings")] == [
        *(("1", "1", ""), ("2", "6", "1-0"), ("4", "8", "")),
        *(("", "3", "zero-bye"), ("", "5", "zero-bye")),
    ]
    assert len(exported(outcome.facts, "voided")) == 2
    assert "Not paired, and so without a point" in outcome.queries[0].text


def test_a_round_is_taken_back_until_it_has_a_result():
    played = after(swiss(6, rounds=3), Play("Q1"))
    assert after(played, Advance("test"), TakeBackDraw()) == played
    assert after(swiss(6, rounds=3), TakeBackDraw()) == entered(6, bracket="swiss", rounds=3)
    with pytest.raises(Refusal, match="has been played"):
        after(played, TakeBackDraw())


def test_the_number_of_rounds_changes_until_the_last_is_paired():
    facts = after(swiss(10, rounds=3), PlayRounds(lower_number_wins, 2))
    assert first_stage_codes(after(facts, ChangeSettings({"rounds": "5"})))[-1] == "Q5"
    with pytest.raises(Refusal, match="Round 2 is paired already"):
        after(facts, ChangeSettings({"rounds": "1"}))
    with pytest.raises(Refusal, match="last round is paired"):
        after(facts, Advance("test"), ChangeSettings({"rounds": "4"}))
    with pytest.raises(Refusal, match="cannot change now"):
        after(facts, ChangeSettings({"bracket": "round-robin"}))


def test_an_early_end_drops_a_round_without_results_and_plays_no_cup():
    facts = after(swiss(10, cut=4), PlayRounds(lower_number_wins, 2), Advance("test"))
    game = game_on(facts, matches_of(facts, "Q3")[0])._replace(result="1-0")
    with pytest.raises(Refusal, match="result is missing"):
        after(facts, EnterGames([game]), EndNow())
    ended = after(facts, EndNow())
    assert round_codes(ended) == ["Q1", "Q2"]
    ranks = [
        [(r["rank"], r["player"]) for r in exported(ended, w)] for w in ("ranking", "standings")
    ]
    assert ranks[0] == ranks[1]


def test_names_are_typed_with_or_without_a_rating():
    text = "1. Anna Weber 1850\n- Roux, Hugo (2011)\nR2 D2\nanna weber\nLi 1,720\nXu 0"
    outcome = AddNames(text).run(entered(0, bracket="swiss"))
    assert [(p.name, p.rating) for p in outcome.facts[Player].values()] == [
        *(("Anna Weber", 1850), ("Roux, Hugo", 2011), ("R2 D2", None), ("Li", 1720), ("Xu", None))
    ]
    assert "Entered already: anna weber" in outcome.notes[0]
    for typed in ("Tom Ray 18500", "1900 Uma Voss", "Yan Zed 1450 GER"):
        with pytest.raises(Refusal, match="last of all a rating"):
            AddNames(typed).run(outcome.facts)
