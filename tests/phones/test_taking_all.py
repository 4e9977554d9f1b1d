"""Without the paper, only those reports become results at which the grid would not stop."""

import pytest

from tests.support import hybrid_events
from tests.support.phones import OTHER_SCORES, SCORES
from tests.support.wrc_events import Enter, Play
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.rules.rows import Game
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.games.shared.inbox import TakeReports

THIRD_SCORES = {"score1": "401", "score2": "299", "score3": "350", "score4": "150"}


def take_all(hall, code):
    hall.desk.refresh()
    return hall.desk.apply(TakeReports(hall.desk.format, hall.desk.room, code))


def test_twins_and_a_score_that_can_hardly_be_meant_are_left_and_named(serving):
    hall = serving(Enter(16), FinishDraw("x"), rounds="1", cut="0")
    huge = {"score1": "160000", "score2": "-20000", "score3": "-10000", "score4": "-10000"}
    for address, scores in zip(hall.sheets(), (SCORES, OTHER_SCORES, SCORES, huge)):
        assert hall.phone.post(address, scores).status == 200
    note = take_all(hall, "Q1").notes[-1]
    assert [*hall.facts[Result]] == [("Q1", 2, 1)]
    assert [f"table {n}:" in note for n in (1, 2, 3, 4)] == [True, False, True, True]
    with pytest.raises(Refusal, match="wait for their signed sheets"):
        take_all(hall, "Q1")


def test_a_second_hanchan_that_was_reported_first_waits_for_its_paper(serving):
    hall = serving(Enter(8), FinishDraw("x"), Play("Q1"), Advance("x"), rounds="1", cut="8")
    a1, a2, b1, b2 = hall.sheets("R8")
    assert "Is this the right sheet?" in hall.phone.get(a2).words
    fourth = THIRD_SCORES | {"score1": "402", "score2": "298"}
    for address, scores in ((a2, SCORES), (a1, OTHER_SCORES), (b1, THIRD_SCORES)):
        hall.phone.post(address, scores)
    assert "right sheet" not in hall.phone.get(b2).words
    hall.phone.post(b2, fourth)
    take_all(hall, "R8")
    assert [key[1:] for key in hall.facts[Result] if key[0] == "R8"] == [(1, 1), (2, 1), (2, 2)]


def test_no_game_is_taken_ahead_of_one_that_is_in_doubt(serving):
    hall = serving(hybrid_events.Enter(4), Draw("x"), game="hybrid", bracket="cup")
    first, other_first, second, other_second = hall.sheets("SF")
    for address in (first, second, other_first, other_second):
        hall.phone.post(address, {"result": "1-0"})
    hall.phone.post(first, {"result": "0-1"})
    assert "Board 1 · Game 2" in take_all(hall, "SF").notes[-1]
    assert len(hall.facts[Game]) == 2 and len({g.match for g in hall.facts[Game].values()}) == 1
