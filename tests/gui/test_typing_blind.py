"""Somebody who types on without looking up neither answers a question nor loses a name."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.wrc_events import Enter
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.rules.rows import Penalty, Player, Result


def test_the_next_sheet_does_not_land_on_one_that_was_put_aside(organizer):
    organizer.open_new(play=[Enter(32), FinishDraw("a")])
    organizer.start_play()
    organizer.type("1\n432\n288\n215\n265\n")
    organizer.type("5\n512\n350\n250\n410\n")
    organizer.press("Esc", "Esc")
    organizer.type("6\n351\n249\n411\n189\n")
    assert list(organizer.facts[Result]) == [("Q1", 1, 1)]
    assert "Not saved yet" in organizer.reads()


def test_keep_typing_leads_back_to_the_stopped_sheet(organizer):
    organizer.open_new(play=[Enter(32), FinishDraw("a")])
    organizer.start_play()
    organizer.agrees_to_first_sheet = False
    organizer.type("1\n432\n288\n215\n265\n")
    organizer.window.view.next_button.setFocus()
    organizer.page.grid.open_table(2)
    organizer.settle()
    organizer.click("Keep typing")
    organizer.press("F2")
    assert list(organizer.facts[Result]) == [("Q1", 1, 1)]


def test_the_start_of_a_name_that_is_here_already_is_told_of(organizer):
    organizer.open_new("wrc", {"plan": "club-nights"})
    organizer.type("Annabel\nAnn\nBob\nCarla\n")
    assert "Annabel is here already" in organizer.reads()
    organizer.press("F2")
    organizer.type("Bob\n")
    assert [p.name for p in organizer.facts[Player].values()] == ["Annabel", "Ann", "Bob"]


def with_a_game_in_play(organizer):
    organizer.open_new("wrc", {"plan": "club-nights"})
    organizer.type("Ines\nCarla\nDmitri\nLiam\nAnn\nBob\nEve\nHiro\n")
    organizer.next_step()


def test_scores_do_not_become_members(organizer):
    with_a_game_in_play(organizer)
    organizer.find("Who has come").setFocus()
    organizer.type("440\n320\n")
    assert len(organizer.facts[Player]) == 8 and "“320” is no name" in organizer.reads()


def test_back_on_the_page_the_cursor_waits_for_a_games_number(organizer):
    with_a_game_in_play(organizer)
    key = organizer.window.view.page_key
    organizer.go_to("standings")
    organizer.go_to(key)
    organizer.type("1\n440\n320\n250\n190\n")
    assert [r.scores for r in organizer.facts[Result].values()] == [(44000, 32000, 25000, 19000)]


def test_f3_asks_about_a_half_typed_game_before_any_name_and_keeps_the_place(organizer):
    with_a_game_in_play(organizer)
    organizer.type("1\n440\n320\n2")
    organizer.press("F3")
    organizer.click("Keep typing")
    organizer.type("50\n190\n")
    assert [r.scores for r in organizer.facts[Result].values()] == [(44000, 32000, 25000, 19000)]


def test_another_games_scores_do_not_replace_those_of_a_sheet_that_was_kept(organizer):
    with_a_game_in_play(organizer)
    organizer.type("1\n440\n320\n")
    organizer.page.names.focus()
    organizer.type("Hiro\nEve\nBob\nAnn\n")
    organizer.click("Keep typing")
    organizer.type("455\n315\n245\n185\n")
    assert not organizer.facts[Result] and "Stopped" in organizer.reads()


def at_a_sheet(organizer):
    organizer.open_new(play=[Enter(32), FinishDraw("a")])
    organizer.start_play()
    organizer.type("1\n")


@pytest.mark.parametrize("typed", ["10", "-10"])
def test_an_amount_typed_straight_after_f4_is_no_chombo(organizer, typed):
    at_a_sheet(organizer)
    organizer.press("F4")
    organizer.type(f"{typed}\n")
    assert not organizer.facts[Penalty]
    organizer.type("Obstruction\n")
    assert [(p.amount, p.reason) for p in organizer.facts[Penalty].values()] == [
        (10_000, "Obstruction")
    ]


@pytest.mark.parametrize("before", [[], ["Esc"]])
def test_a_stray_f4_gives_no_penalty(organizer, before):
    at_a_sheet(organizer)
    organizer.press(*before, "F4")
    organizer.type("38\n288\n215\n")
    assert not organizer.facts[Penalty]


@pytest.mark.parametrize("number", ["06-8", "B/2", "６"])
def test_the_next_sheets_number_is_no_reason(organizer, number):
    at_a_sheet(organizer)
    organizer.type("432\n288\n215\n256\n")
    organizer.press("F2")
    organizer.type(f"{number}\n438\n")
    assert not organizer.facts[Result] and "in words" in organizer.reads()


def test_what_is_undone_is_no_longer_called_saved(organizer):
    at_a_sheet(organizer)
    organizer.type("432\n288\n215\n265\n")
    assert "Saved" in organizer.page.grid.message.text()
    organizer.press("Ctrl+Z")
    assert "Saved" not in organizer.page.grid.message.text()


def test_after_a_click_on_undo_enter_does_not_undo_more(organizer):
    at_a_sheet(organizer)
    organizer.type("432\n288\n215\n265\n2\n400\n300\n310\n190\n")
    undo = organizer.window.view._undo
    at = undo.mapTo(organizer.window, undo.rect().center())
    QTest.mouseClick(organizer.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    organizer.settle()
    organizer.type("3\n410\n290\n320\n180\n")
    assert list(organizer.facts[Result]) == [("Q1", 1, 1), ("Q1", 3, 1)]


def test_undoing_the_draw_does_not_make_the_window_taller(organizer):
    organizer.open_new(play=[Enter(32), FinishDraw("a")])
    organizer.go_to("qualifying")
    organizer.window.resize(organizer.window.minimumSizeHint())
    organizer.settle()
    height = organizer.window.height()
    organizer.press("Ctrl+Z")
    assert "Nobody is seated yet" in organizer.reads() and organizer.window.height() == height


def with_a_game_named(organizer, scores):
    organizer.open_new("wrc", {"plan": "club-nights"})
    organizer.type("Ines\nCarla\nDmitri\nLiam\n")
    organizer.press("F3")
    organizer.type(f"Ines\nCarla\nDmitri\nLiam\n{scores}")


def test_the_next_games_names_are_no_reason(organizer):
    with_a_game_named(organizer, "440\n310\n250\n210\n")
    organizer.press("F2")
    organizer.type("Carla\nLi\nInes\nDmi\n450\n")
    assert not organizer.facts[Result]
    organizer.type("As signed\n")
    assert [result.accepted_because for result in organizer.facts[Result].values()] == ["As signed"]


def test_after_a_game_is_saved_f4_blames_nobody_and_ctrl_z_takes_it_back(organizer):
    with_a_game_named(organizer, "440\n310\n250\n200\n")
    organizer.press("F4", "Return", "Esc")
    assert organizer.facts[Result] and not organizer.facts[Penalty]
    organizer.press("Ctrl+Z")
    assert not organizer.facts[Result]
