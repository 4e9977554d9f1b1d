import pytest

from tests.support.wrc_events import Play, after, drawn, entered, qualified
from wrcdesk.core.lots import Lot
from wrcdesk.core.problems import NeedsReason, Refusal
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.penalties import Charge, CorrectPenalty, GivePenalties
from wrcdesk.games.riichi.actions.results import StartRound
from wrcdesk.games.riichi.actions.rulings import RuleFor
from wrcdesk.games.riichi.actions.settings import ChangeSettings
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.plan.rounds import seatings_of, whereabouts
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.scoring.order import cut_order
from wrcdesk.games.riichi.rules.scoring.points import POINT
from wrcdesk.games.riichi.rules.scoring.standings import open_ties, standings


@pytest.fixture
def level_pairs():
    """Two tables with the same scores: 1 and 5 are level on everything, as are 2 and 6, ..."""
    return after(drawn(8, seated=True, rounds=1, cut=4), Play("Q1"))


def test_no_lot_is_drawn_before_the_cut(level_pairs):
    assert open_ties(level_pairs) == [[1, 5], [2, 6], [3, 7], [4, 8]]
    assert not level_pairs[Lot]


def test_a_real_coin_toss_is_recorded_and_the_app_draws_the_other_ties(level_pairs):
    facts = after(level_pairs, Advance("seed", tosses=[[5, 1]]))
    assert cut_order(facts)[:2] == [5, 1]
    assert [lot.seed for lot in facts[Lot].values()] == [None, "seed", "seed", "seed"]
    assert str(standings(facts)[0].decided_by) == "By lot"


def test_a_stored_lot_is_not_drawn_again(level_pairs):
    cut = after(level_pairs, Advance("first"))
    closed = after(cut, Play("FINAL"), Advance("second"))
    assert closed[Lot] == cut[Lot]


def test_a_ruling_settles_a_tie_without_a_lot(level_pairs):
    facts = after(level_pairs, RuleFor(6, "play-off"))
    assert cut_order(facts)[2:4] == [6, 2]
    assert [2, 6] not in open_ties(facts)


def test_a_penalty_changes_the_total_but_no_place_and_no_best_hanchan(level_pairs):
    facts = after(level_pairs, GivePenalties([Charge("Q1", 1, 30_000, "chombo")]))
    winner = next(standing for standing in standings(facts) if standing.player == 1)
    assert (winner.total, winner.firsts, winner.best) == (0, 1, 30 * POINT)
    assert standings(after(facts, CorrectPenalty(1, 0, "wrong player"))) == standings(level_pairs)


def test_a_penalty_over_100_points_is_queried(level_pairs):
    with pytest.raises(NeedsReason, match="8,000 means 8"):
        after(level_pairs, GivePenalties([Charge("Q1", 1, 8_000_000, "late")]))


def test_the_regulations_example_moves_slot_2_from_table_10_to_12_and_14():
    facts, slot_2_seat_10 = drawn(80, seated=True), 38
    tables = [whereabouts(facts, code)[slot_2_seat_10] for code in ("Q1", "Q2", "Q3")]
    assert tables == [10, 12, 14]


def test_choosing_a_rulebook_sets_its_values_unless_they_are_given():
    rules = settings(entered(4, rules="ema"))
    assert (rules.chombo, rules.scoring.sticks_to_winner) == (20_000, True)
    assert settings(entered(4, rules="ema", chombo=25)).chombo == 25_000


def test_a_change_of_uma_says_how_many_totals_it_alters(level_pairs):
    outcome = ChangeSettings({"uma": "30,5,-5,-30"}).run(level_pairs)
    assert "4 players' totals change." in outcome.notes
    assert "15 / 5 / −5 / −15 → 30 / 5 / −5 / −30" in outcome.sentence


def test_steps_reseat_the_rounds_until_one_has_begun():
    facts = after(drawn(80, seated=True), ChangeSettings({"steps": "0,1,2,3"}))
    assert whereabouts(facts, "Q5")[1] == 1
    with pytest.raises(Refusal, match="a round has begun"):
        after(facts, StartRound("Q1"), ChangeSettings({"steps": "1,2,3,4"}))


def test_the_cut_can_change_until_it_is_made():
    facts = qualified(16, rounds=1, cut=8)
    assert len(seatings_of(facts, "R8")) == 4
    with pytest.raises(Refusal, match="the cut is made"):
        after(facts, ChangeSettings({"cut": "16"}))


def test_one_who_withdraws_after_the_lot_keeps_the_place_that_it_gave(level_pairs):
    facts = after(level_pairs, Advance("seed", tosses=[[8, 4]]), Withdraw([8]))
    assert [standing.player for standing in standings(facts)][-2:] == [8, 4]
