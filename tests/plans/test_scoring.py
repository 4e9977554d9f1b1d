"""Floating uma, ties by seat, rounded scores and the rule sets. The figures are worked by hand."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.wrc_events import after, drawn, entered
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import setting_values
from wrcdesk.games.riichi.actions.results import EnterResults, NeedsWinds
from wrcdesk.games.riichi.actions.settings import ChangeSettings
from wrcdesk.games.riichi.rules.plan.rulebooks import RULE_SETS
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.games.riichi.rules.scoring.hanchan import finishes
from wrcdesk.games.riichi.rules.scoring.points import POINT, rounded
from wrcdesk.games.riichi.rules.scoring.standings import standings
from wrcdesk.games.riichi.rules.scoring.typed_sheet import worked_back

ROUNDED = {"ties": "seat", "start": 25000, "count_from": 30000, "uma": "20,10,-10,-20"}


def points(scores, left=0, winds="", **typed):
    made = finishes(tuple(scores), left, settings(entered(4, **typed)).scoring, (), winds)
    return [float(Fraction(finish.points, POINT)) for finish in made]


@pytest.mark.parametrize(
    ("scores", "sticks", "expected"),
    [
        ((45_000, 29_000, 26_000, 20_000), 0, [27, -2, -7, -18]),
        ((40_000, 30_000, 26_000, 24_000), 0, [18, 4, -8, -14]),
        ((35_000, 33_000, 30_000, 22_000), 0, [13, 6, 1, -20]),
        ((29_900, 29_800, 29_700, 29_600), 1, [7.9, 3.8, -4.3, -8.4]),
        ((50_000, 25_000, 25_000, 20_000), 0, [32, -7, -7, -18]),
    ],
)
def test_the_uma_floats_with_the_players_on_30000_or_more(scores, sticks, expected):
    assert points(scores, sticks, rules="jpml-a") == expected


def test_sticks_that_lift_the_winner_to_30000_count_for_the_floating_uma():
    scores = (29_900, 29_800, 29_700, 29_600)
    assert points(scores, 1, rules="jpml-a", sticks="winner") == [12.9, -1.2, -3.3, -8.4]


def test_the_earlier_wind_takes_the_better_place():
    scores = (35_000, 35_000, 25_000, 25_000)
    assert points(scores, winds="NSEW", ties="seat") == [10, 20, -10, -20]
    assert points(scores, winds="NSEW") == [15, 15, -15, -15]


@pytest.mark.parametrize(
    ("way", "expected"), [("half-up", [50, 8, -18, -40]), ("half-down", [53, 7, -19, -41])]
)
def test_rounded_scores_leave_the_winner_what_makes_the_table_sum_to_zero(way, expected):
    assert points((40_500, 27_500, 21_500, 9_500), 1, round_scores=way, **ROUNDED) == expected


def test_a_negative_half_goes_towards_plus_or_minus():
    scores = (60_500, 25_000, 16_000, -1_500)
    assert points(scores, round_scores="half-up", **ROUNDED)[3] == -51
    assert points(scores, round_scores="half-down", **ROUNDED)[3] == -52


def test_rounding_needs_ties_by_seat():
    with pytest.raises(Refusal, match="winds"):
        entered(4, round_scores="half-up")


def test_winds_are_asked_for_only_when_they_decide():
    facts = drawn(4, rounds=1, cut=0, ties="seat")
    after(facts, EnterResults([Result("Q1", 1, 1, 45_000, 35_000, 25_000, 15_000)]))
    tied = [Result("Q1", 1, 1, 35_000, 35_000, 30_000, 20_000)]
    with pytest.raises(NeedsWinds):
        after(facts, EnterResults(tied))
    facts = after(facts, EnterResults(tied, winds={("Q1", 1, 1): "WSEN"}))
    assert standings(facts)[0].player == facts[Seating]["Q1", 1, 1].player2


@pytest.mark.parametrize(
    "typed",
    [{"rules": name} for name in ("wrc2025", "jpml-a", "m-league", "saikouisen", "npm")]
    + [
        {"ties": "seat"},
        {"round_scores": "half-up", **ROUNDED},
        {"round_scores": "half-down", **ROUNDED},
    ],
    ids=str,
)
@given(
    st.lists(st.integers(-150, 150) | st.sampled_from([0, 5, 50]), min_size=3, max_size=3),
    st.integers(0, 2),
    st.permutations("ESWN"),
)
def test_points_after_uma_are_worked_back_to_scores_that_give_them(typed, swings, sticks, winds):
    scoring, winds = settings(entered(4, **typed)).scoring, "".join(winds)
    scores = tuple(scoring.start + 100 * swing for swing in (*swings, -sum(swings) - 10 * sticks))
    written = [str(rounded(end.points)) for end in finishes(scores, sticks, scoring, (), winds)]
    back, left = worked_back(written, sticks, scoring, (), winds)
    assert [str(rounded(end.points)) for end in finishes(back, left, scoring, (), winds)] == written
    assert scoring.rounding or back == scores


def values(facts):
    return [
        setting_values(facts)[key] for key in ("start", "count-from", "uma", "sticks", "chombo")
    ]


def test_a_rule_set_sets_all_five_values_and_other_keys_overrule_it():
    league = entered(4, rules="m-league", chombo=10)
    assert values(league) == ["25000", "30000", "30,10,-10,-30", "winner", "10"]
    assert values(after(league, ChangeSettings({"rules": "ema"}))) == [
        "30000",
        "30000",
        "15,5,-5,-15",
        "winner",
        "20",
    ]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_nothing_is_left_of_the_rule_set_before(rules):
    own = {"uma": "20,10,-10,-20", "ties": "seat", "round_scores": "half-up"}
    for earlier in RULE_SETS:
        changed = after(entered(4, rules=earlier, **own), ChangeSettings({"rules": rules}))
        assert settings(changed) == settings(entered(4, rules=rules))
    assert (
        settings(changed).midway_is_last == settings(changed).disqualified_last == (rules == "ema")
    )


def test_an_uma_with_the_oka_in_it_is_refused_with_the_way_to_write_it(cli):
    words = ("--format", "wrc", "--set", "rules=m-league", "--set", "uma=50,10,-10,-30")
    why = cli.refused("new", *words)
    assert "30 / 10 / −10 / −30" in why and "5,000" in why and "--reason" in why
    cli("new", *words, "--reason", "House rule")
    assert cli.rows("history")[0]["reason"] == "House rule"
