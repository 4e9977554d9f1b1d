"""Somebody who types on without looking up neither answers a question nor loses a name."""

from tests.support.wrc_events import Enter
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.rules.rows import Player, Result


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
    organizer.type("Annabel\nAnn\n")
    assert "Annabel is here already" in organizer.reads()
    organizer.type("↓\n")
    assert [player.name for player in organizer.facts[Player].values()] == ["Annabel", "Ann"]
