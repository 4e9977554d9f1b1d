"""The Prizes page and the wall, worked as an organizer would."""

from dataclasses import dataclass

import pytest

from tests.prizes.events import CHESS, WRC, chess_cup, one_table, planned
from tests.projector.conftest import hall  # noqa: F401
from tests.projector.events import contents, players_on, slides, words
from tests.support.organizer import cells
from wrcdesk.core.actions import Outcome
from wrcdesk.core.prizes import Prize
from wrcdesk.games.shared.prize_changes import RemovePrize
from wrcdesk.gui.projector.room import room_of
from wrcdesk.wall.slide import HEIGHT, SMALLEST


@dataclass(frozen=True)
class Become:
    facts: object

    def run(self, _):
        return Outcome(self.facts, "Played the event")


@pytest.fixture
def desk(hall, organizer):  # noqa: F811
    organizer.open_new("wrc", play=[Become(one_table(closed=False))])
    organizer.next_step()
    organizer.click("Close the event")
    organizer.go_to("prizes")
    return organizer


def test_the_organizer_sets_up_the_list(desk):
    desk.click("Add…")
    desk.choose("Prize", "Given by hand")
    desk.click("Add")
    assert "Give the prize a title" in desk.reads()
    desk.type("Fair play\n")
    assert "Without a winner: Fair play." in desk.reads()
    desk.page.list.setFocus()
    desk.press("End", "Return")
    desk.choose("Winner", "Player 003")
    desk.click("Save")
    desk.click("Move up")
    desk.click("One prize each")
    assert [(row[0], str(row[1])) for row in cells(desk.page.winners)][2:] == [
        ("Third place", "Player 004"),
        ("Fair play", "Player 003"),
        ("Best hanchan", "Player 003"),
    ]
    desk.press(*["Ctrl+Z"] * 4)
    assert not desk.facts[Prize]


def test_the_clicker_reveals_one_winner_at_a_time_and_then_frees_the_podium(desk):
    desk.click("Start the ceremony")
    director, seen = room_of(desk.session).director, []
    for _ in range(8):
        assert not director.turning.isActive() and not director.content("podium")
        seen.append(players_on(director.slide))
        desk.press("PgDown")
    assert seen == [[], [], [1, 4], [], [4], [], [1], []]
    assert {"Champion", "Player 002"} <= set(words(director.slide))
    desk.press("PgDown")
    assert director.is_following and director.scene == "podium"


def test_the_button_on_top_goes_on_with_the_ceremony_and_never_starts_it_again(desk):
    for _ in range(4):
        desk.next_step()
    director = room_of(desk.session).director
    assert (director.scene, director.page) == ("prizes", 3)


def test_closing_again_after_a_ceremony_gives_nothing_away(desk):
    desk.click("Start the ceremony")
    director = room_of(desk.session).director
    desk.press(*["PgDown"] * 8, "Ctrl+Z")
    director.refresh()
    assert "Play is over" in words(director.slide)
    desk.next_step()
    desk.click("Close the event")
    director.refresh()
    assert director.is_following and "Play is over" in words(director.slide)


def test_no_slip_of_the_hand_gives_a_winner_away(desk):
    desk.click("Start the ceremony")
    director = room_of(desk.session).director
    assert "The winners are kept for the prize ceremony." in desk.reads()
    desk.press("PgUp")
    assert director.page == 0
    desk.press("PgDown", "B", "PgDown")
    assert players_on(director.slide) == [] and not director.show.blank
    desk.press("PgDown", "PgDown", "PgDown")
    # With the lowest prize gone, this page would name the runner-up.
    desk.session.apply(RemovePrize(WRC.honours, 2))
    director.refresh()
    assert players_on(director.slide) == []
    assert not desk.find("Rotate: Prize ceremony").isEnabled()
    director.include("find", True)
    assert director.show.scenes == ("find",)


@pytest.mark.parametrize("width", [1440, 1920])
def test_long_names_teams_and_large_ties_stay_legible(application, width):
    events = [
        (WRC, planned("teams", 32).put(Prize(1, "ranking", 3), Prize(2, "best-hanchan", 32))),
        (CHESS, chess_cup().put(Prize(1, "ranking", 12))),
    ]
    for event_format, facts in events:
        shown = slides(contents(event_format, facts)["prizes"], width)
        assert set(players_on(*shown)) == set(event_format.honours.entrants(facts))
        for text in (text for slide in shown for text in slide.texts):
            assert text.size >= SMALLEST and 0 <= text.area.x <= text.area.right <= width
            assert text.area.bottom <= HEIGHT
