from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.riichi import reference
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.scoring.hanchan import Scoring, finishes
from wrcdesk.games.riichi.rules.scoring.points import POINT, rounded
from wrcdesk.games.riichi.rules.scoring.typed_sheet import typed_scores, worked_back

UMA = (15_000, 5_000, -5_000, -15_000)
WRC, EMA = Scoring(30_000, 30_000, UMA, False), Scoring(30_000, 30_000, UMA, True)
OKA = Scoring(25_000, 30_000, (20_000, 10_000, -10_000, -20_000), False)


def points(scores, sticks=0, scoring=WRC, last=()):
    return [Fraction(end.points, POINT) for end in finishes(tuple(scores), sticks, scoring, last)]


def shown(*arguments):
    return [str(rounded(int(value * POINT))) for value in points(*arguments)]


def test_points_are_the_difference_to_the_start_plus_uma():
    assert shown([43_200, 28_800, -2_000, 50_000]) == ["18.2", "-6.2", "-47.0", "35.0"]


def test_equal_scores_split_the_uma_of_the_places_that_they_share():
    assert points([40_000, 40_000, 25_000, 15_000]) == [20, 20, -10, -30]


def test_a_four_way_tie_is_both_a_first_and_a_last():
    assert {(end.place, end.last) for end in finishes((30_000,) * 4, 0, WRC)} == {(1, True)}


def test_sticks_are_lost_under_wrc_and_go_to_the_winner_under_ema():
    assert points([44_000, 35_000, 25_000, 15_000], 1)[0] == 29
    assert points([44_000, 35_000, 25_000, 15_000], 1, EMA)[0] == 30


def test_three_winners_split_a_stick_rounded_down():
    assert points([31_000, 31_000, 31_000, 26_000], 1, EMA)[0] == Fraction(6333, 1000)


def test_a_substitute_placed_last_leaves_the_top_three_uma_to_the_others():
    assert points([50_000, 30_000, 25_000, 15_000], 0, EMA, (0,)) == [5, 15, 0, -20]


@settings(max_examples=300)
@given(reference.sheets())
def test_points_agree_with_the_reference(sheet):
    scores, sticks = sheet
    assert points(scores, sticks) == reference.points(scores)
    assert points(scores, sticks, EMA) == reference.points(scores, sticks_won=sticks)
    assert sum(points(scores, sticks)) == -sticks


@given(reference.sheets(start=25_000))
def test_the_oka_goes_to_first_place(sheet):
    scores, sticks = sheet
    assert points(scores, sticks, OKA) == reference.points(scores, (20, 10, -10, -20), 25_000)


@settings(max_examples=300)
@given(reference.sheets(), st.sampled_from([WRC, EMA]))
def test_points_written_to_one_decimal_work_back_to_the_same_points(sheet, scoring):
    scores, sticks = sheet
    exact = reference.points(scores, sticks_won=sticks if scoring is EMA else 0)
    written = [f"{float(value):+.1f}" for value in exact]
    found, found_sticks = worked_back(written, 0 if scoring is EMA else sticks, scoring)
    assert sum(found) + 1000 * found_sticks == 120_000
    assert all(abs(a - b) < 0.05 for a, b in zip(points(found, found_sticks, scoring), exact))
    if scoring is WRC:
        assert found == scores


@pytest.mark.parametrize("third", ["6.6", "6,7", "6.666"])
def test_two_thirds_of_a_stick_may_be_written_either_way(third):
    assert worked_back([third] * 3 + ["-20"], 0, EMA) == ((31_000,) * 3 + (25_000,), 2)


def test_points_that_no_scores_give_are_refused():
    # First and second place lie at least ten points apart.
    with pytest.raises(Refusal, match="No table scores"):
        worked_back(["+16", "+14", "-10", "-20"], 0, WRC)


@pytest.mark.parametrize(
    ("typed", "scores"),
    [
        ("432 300 268 200", (43_200, 30_000, 26_800, 20_000)),
        ("43200 30,000 268 20000", (43_200, 30_000, 26_800, 20_000)),
        ("60000 51000 8500 500", (60_000, 51_000, 8_500, 500)),
        ("1023 205 -28 0", (102_300, 20_500, -2_800, 0)),
        ("1000 105 95 0", (100_000, 10_500, 9_500, 0)),
    ],
)
def test_scores_are_read_in_hundreds_or_in_full(typed, scores):
    assert typed_scores(typed.split(), 0, WRC) == scores
