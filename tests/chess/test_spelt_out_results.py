"""Results typed as people write them, where the grid wants one key."""

import pytest

from tests.chess.first_stage.test_window import open_swiss
from tests.chess.test_venues import open_the_halls
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.results import SwapColours
from wrcdesk.games.chess.rules.rounds import boards
from wrcdesk.games.chess.rules.rows import Game, SecondSlip

HALF = "1/2-1/2"


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr("wrcdesk.gui.chess.game_list._IN_ONE_GO", 600)
    monkeypatch.setattr("wrcdesk.gui.chess.go_to_box._PAUSE_AFTER_TWO", 600_000)
    monkeypatch.setattr("wrcdesk.gui.chess.go_to_box._PAUSE_AFTER_MORE", 600_000)


def one_by_one(organizer, keys):
    """F stands for F2, and E for Escape."""
    for key in keys:
        if name := {"F": "F2", "E": "Escape"}.get(key):
            organizer.press(name)
        else:
            organizer.type(key)


def typed_in_a_swiss(organizer, keys):
    open_swiss(organizer, 44, [Draw("test")])
    one_by_one(organizer, keys)


def by_board(organizer):
    board = boards(organizer.facts, "Q1")
    return {
        board[game.match]: game.result for game in organizer.facts[Game].values() if game.result
    }


@pytest.mark.parametrize(
    ("keys", "stored"),
    [
        ("1/2\n\n", HALF),
        ("1/2-1/2\n", HALF),
        ("0.5\n", HALF),
        ("0,5-0,5\n", HALF),
        ("1-0\n", "1-0"),
        ("0:1\n", "0-1"),
        ("0-0\n", "0-0"),
        ("1 - 0\n", "1-0"),
        ("½-½\n", HALF),
        ("=-=\n", HALF),
        ("+:-\n", "+-"),
        ("-+\n", "-+"),
        ("+/-\n", "+-"),
        ("-/-\n", "--"),
        ("1/2-0\n", "1/2-0"),
    ],
)
def test_it_is_stored_as_it_was_meant_and_the_next_board_follows(organizer, keys, stored):
    typed_in_a_swiss(organizer, f"5{keys}0")
    assert by_board(organizer) == {1: HALF, 2: stored, 3: "0-1"} and not organizer.dialog


@pytest.mark.parametrize(
    "keys", ["1/2\n", "1/2\n0\n", "1/2=1", "1/2101\n", "1/2/7\n1", "0.510", "1-00-1\n", "1/21E"]
)
def test_typing_on_without_looking_stores_nothing(organizer, keys):
    typed_in_a_swiss(organizer, keys)
    assert by_board(organizer) == {} and "Round 1, board 1" in organizer.dialog.windowTitle()
    organizer.press("Escape")
    organizer.type("=")
    assert by_board(organizer) == {1: HALF}


@pytest.mark.parametrize(
    ("keys", "stored"),
    [
        ("1/21\n0", {1: "1-0", 21: "0-1"}),
        ("1/12\n0", {1: "1-0", 12: "0-1"}),
        ("0/2\n0", {1: "0-1", 2: "0-1"}),
        ("1↓/2\n0", {1: "1-0", 2: "0-1"}),
        ("1\n=\n-\n", {1: "1-0", 2: HALF, 3: "-+"}),
        ("=+*", {1: HALF, 2: "+-", 3: "--"}),
        ("=-F", {1: HALF, 2: "-+"}),
        ("1layer0030\n0", {1: "1-0", 8: "0-1"}),
        ("7\n0\n/7\n=", {7: HALF}),
        ("/5\n1/2\nF0", {5: "1-0", 2: "0-1"}),
        ("1-F", {1: "1-0", 2: "-+"}),
        ("0.F1", {1: "0-1", 2: "1-0"}),
    ],
)
def test_single_keys_still_do_their_work(organizer, keys, stored):
    typed_in_a_swiss(organizer, keys)
    assert by_board(organizer) == stored and not organizer.dialog


def test_a_half_and_then_nothing_is_asked_about(organizer, monkeypatch):
    monkeypatch.setattr("wrcdesk.gui.chess.go_to_box._PAUSE_AFTER_TWO", 1)
    typed_in_a_swiss(organizer, "1/2")
    organizer.wait_for(lambda: organizer.dialog)
    organizer.press("Return")
    assert by_board(organizer) == {} and "can also mean 1–0" in organizer.reads()
    organizer.press("Return")
    assert by_board(organizer) == {1: HALF}


def test_other_work_in_between_is_not_taken_back(organizer):
    typed_in_a_swiss(organizer, "1/2")
    organizer.session.apply(SwapColours(("Q1", 0, 9), 1))
    before = organizer.facts
    organizer.press("Return")
    assert organizer.facts is before and "“1/2” was read as the one key 1" in organizer.reads()


def test_a_second_slip_of_a_half_does_not_confirm_a_win(organizer):
    open_the_halls(organizer)
    one_by_one(organizer, "1/1\n1/2-1/2\n")
    assert [game.result for game in organizer.facts[Game].values()] == ["1-0"]
    assert "1-0" not in [slip.result for slip in organizer.facts[SecondSlip].values()]
    assert organizer.find("The second is right: correct it to ½–½…")


def test_the_second_pass_reads_it_too(organizer):
    typed_in_a_swiss(organizer, "=1")
    organizer.click_tab("Second pass")
    organizer.find("Games to type again").setFocus()
    one_by_one(organizer, "0.5\n1")
    assert "2 of 2 games typed again. No mismatch." in organizer.reads()


@pytest.mark.parametrize("keys", ["0.5\n", "1/2-1/2\n", "1/17\n=", "1/Berg\n=", "1\n/17\n"])
def test_the_rest_of_the_keys_is_no_reason_for_a_correction(organizer, keys):
    first = "1" if keys[0] == "0" else "0"
    typed_in_a_swiss(organizer, f"{first}↑")
    before = organizer.facts
    one_by_one(organizer, keys)
    assert organizer.facts is before and organizer.dialog


@pytest.mark.parametrize(
    ("keys", "stored"), [("0.5\n", HALF), ("0-0\n", "0-0"), ("0-1", "0-1"), ("0", "0-1")]
)
def test_a_correction_is_read_whole_and_its_reason_follows(organizer, keys, stored):
    typed_in_a_swiss(organizer, f"1↑{keys}wrong slip\n")
    assert by_board(organizer) == {1: stored}
    assert organizer.session.desk.latest.reason == "wrong slip"


@pytest.mark.parametrize(
    ("keys", "stored"),
    [
        ("1/2", HALF),
        ("0-0", "0-0"),
        ("0 - 0.5", "0-1/2"),
        ("=", HALF),
        ("10", "0-1"),
        ("/10", None),
    ],
)
def test_the_dialog_of_f2_reads_every_spelling(organizer, keys, stored):
    typed_in_a_swiss(organizer, f"F{keys}\n")
    assert by_board(organizer).get(1) == stored


def test_the_top_line_says_why_the_grid_stays_at_game_1(organizer):
    open_the_halls(organizer)
    organizer.type("1111")
    assert "Game 1 lacks second slips. Game 2 is in the list" in organizer.reads()


def test_a_key_that_was_undone_is_the_start_of_nothing(organizer):
    typed_in_a_swiss(organizer, "1")
    organizer.press("Ctrl+Z")
    organizer.type("-")
    assert by_board(organizer) == {1: "-+"} and not organizer.dialog
