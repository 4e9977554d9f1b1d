"""The totals through a round are those that the event had when that round was over."""

import random

import pytest

from tests.support.club import four_scores
from tests.support.wrc_events import Enter, Play, after
from wrcdesk.core.facts import Facts
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.rules.scoring.totals import tallies

WRC = format_named("wrc")


@pytest.mark.parametrize(
    "ranking",
    [{}, {"rank-by": "total"}, {"rank-by": "best", "counted": "2"}, {"most-hanchan": "3"}],
)
def test_in_a_league_where_some_sit_out(ranking):
    lot, then = random.Random(1), {}
    typed = {"plan": "league", "sit-out-points": "5", "least-hanchan": "3", **ranking}
    facts = after(Facts(), WRC.change_settings(typed), Enter(10), WRC.draw("a"))
    for code in ("Q1", "Q2", "Q3", "Q4", "Q5"):
        facts = after(facts, Play(code, lambda _: four_scores(lot)))
        then[code] = tallies(facts, 1)
        facts = after(facts, WRC.advance("a"))
    assert {code: tallies(facts, 1, code) for code in then} == then
