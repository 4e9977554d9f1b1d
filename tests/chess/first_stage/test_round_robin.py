from itertools import permutations

import pytest

from tests.support.first_stages import (
    PlayRounds,
    by_lot,
    exported,
    gacrux_verdicts,
    round_robin,
    trf_of,
)
from tests.support.hybrid_events import Play, entered, lower_number_wins
from tests.support.wrc_events import after
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.byes import SetByes
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.pairing import pairs_of
from wrcdesk.games.chess.actions.players import AddPlayer
from wrcdesk.games.chess.actions.settings import ChangeSettings
from wrcdesk.games.chess.actions.withdrawals import Withdraw
from wrcdesk.games.chess.rules.first_stage.outings import halves_before, outings
from wrcdesk.games.chess.rules.first_stage.schedule import paired_codes, pools
from wrcdesk.games.chess.rules.rows import Game

# FIDE's Handbook, C.05, annex 1.
BERGER_6 = ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]


def rounds_of(facts):
    return [
        " ".join(f"{w}-{b}" for w, b in pairs_of(facts, code) if b) for code in paired_codes(facts)
    ]


def test_six_players_follow_bergers_table():
    assert rounds_of(after(round_robin(6), PlayRounds(lower_number_wins))) == BERGER_6


def test_of_five_the_one_who_would_meet_the_sixth_is_free_and_scores_nothing():
    facts = after(round_robin(5), PlayRounds(lower_number_wins))
    assert rounds_of(facts) == [
        " ".join(g for g in each.split() if "6" not in g) for each in BERGER_6
    ]
    assert [row["points"] for row in exported(facts, "standings")] == ["4", "3", "2", "1", "0"]
    assert exported(facts, "pairings", "Q1")[-1]["result"] == "bye"


@pytest.mark.parametrize("players", [2, 3, 6, 7, 10])
def test_twice_through_all_meet_with_each_colour_and_gacrux_accepts_it(players, tmp_path):
    facts = after(
        round_robin(players, cycles=2), PlayRounds(by_lot(players, 0.1 if players > 4 else 0))
    )
    met = sorted((game.white, game.black) for game in facts[Game].values())
    assert met == list(permutations(range(1, players + 1), 2))
    assert gacrux_verdicts(trf_of(facts), tmp_path) == [True] * len(paired_codes(facts))
    if players > 4:
        colours = ["".join(each.colour for each in own) for own in outings(facts).values()]
        assert not any("www" in own or "bbb" in own for own in colours)


def test_pools_fill_in_a_snake_and_each_has_a_report_of_its_own(tmp_path):
    facts = after(round_robin(14, pools=3), PlayRounds(by_lot(1)))
    assert pools(facts) == {1: [1, 6, 7, 12, 13], 2: [2, 5, 8, 11, 14], 3: [3, 4, 9, 10]}
    assert len(facts[Game]) == 10 + 10 + 6
    assert [row["board"] for row in exported(facts, "pairings", "Q1")[:6]] == list("123456")
    for pool, rounds in ((1, 5), (3, 3)):
        assert (
            gacrux_verdicts(trf_of(facts, "trf-pool", pool=str(pool)), tmp_path) == [True] * rounds
        )


def test_a_leaver_keeps_their_results_and_forfeits_the_rest():
    facts = after(round_robin(4), Play("Q1"), Withdraw([1]), PlayRounds(lower_number_wins))
    assert [each.mark for each in outings(facts)[1]] == ["1", "-", "-"]
    assert [(row["player"], row["points"]) for row in exported(facts, "standings")] == [
        *(("2", "3"), ("3", "2"), ("1", "1"), ("4", "0"))
    ]


def test_a_latecomer_takes_the_free_place_and_has_games_to_make_up():
    late = AddPlayer({"name": "Late", "rating": "2900"})
    facts = after(round_robin(5), PlayRounds(lower_number_wins, 2), late)
    with pytest.raises(Refusal, match="result is missing"):
        after(facts, Advance("test"))
    facts = after(facts, PlayRounds(lower_number_wins))
    assert [{*each.split()} for each in rounds_of(facts)] == [{*each.split()} for each in BERGER_6]
    with pytest.raises(Refusal, match="no bye to give"):
        after(facts, late)


def test_it_has_no_byes_to_ask_for_and_needs_two_in_each_pool():
    with pytest.raises(Refusal, match="no byes to ask for"):
        after(round_robin(4), SetByes({("Q2", 1): 1}))
    with pytest.raises(Refusal, match="3 pools need at least 6 players"):
        round_robin(5, pools=3)


def test_a_bye_that_was_asked_of_a_swiss_gives_nothing_once_it_is_a_round_robin():
    facts = after(entered(5, bracket="swiss"), SetByes({("Q1", 1): 1}))
    outcome = ChangeSettings({"bracket": "round-robin"}).run(facts)
    assert "byes that were asked for are dropped" in outcome.notes[-1]
    assert halves_before(after(outcome.facts, Draw("test")), "Q2", 1) == 0
