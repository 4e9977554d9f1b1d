"""The Projector page, worked as an organizer would."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from tests.projector.events import players_on, words
from tests.support.wrc_events import DESCENDING, Enter, Play
from wrcdesk.games.chess.sample import MadeUpField, MadeUpGames
from wrcdesk.games.riichi.actions.draw import DrawSeat, FinishDraw
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.gui.projector import show_test_pattern
from wrcdesk.gui.projector.pattern import Pattern
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.widgets.basics import Button
from wrcdesk.gui.widgets.logo_picker import LogoPicker


@pytest.fixture
def room(organizer):
    """80 players, one round played of three, on the Projector page."""
    organizer.open_new("wrc", {"rounds": "3"}, [Enter(80), FinishDraw("test"), Play("Q1")])
    organizer.go_to("projector")
    return room_of(organizer.session)


def showing(organizer):
    return words(organizer.page.preview.wall.slide)


def click_scene(organizer, title):
    """The rail has buttons of the same names."""
    (button,) = (b for b in organizer.page.findChildren(Button) if b.accessibleName() == title)
    organizer.click_at(button, button.rect().center())


def test_ticked_scenes_page_and_rotate_by_themselves(organizer, room):
    organizer.click("Find your table")
    organizer.find("Rotate: Standings").click()
    organizer.find("Rotate: Final ranking").click()
    seen = []
    for _ in range(6):
        (title,) = {"Find your table", "Standings"}.intersection(showing(organizer))
        seen.append((title, room.director.page))
        assert room.director.turning.isActive() and room.director.turning.interval() == 12_000
        room.director.turning.timeout.emit()
    finding, standings = "Find your table", "Standings"
    assert seen == [(finding, 0), (finding, 1), *((standings, n) for n in range(3)), (finding, 0)]


def test_a_clickers_keys_step_pause_and_blank(organizer, room):
    wall = organizer.page.preview.wall
    room.director.show_only("find")
    organizer.press("PgDown")
    assert "P, 2/2" in showing(organizer)
    organizer.press("PgUp", "Space")
    assert "P, 1/2" in showing(organizer) and not room.director.turning.isActive()
    organizer.press("B")
    image = wall.grab().toImage()
    assert not any(
        image.convertToFormat(QImage.Format.Format_Grayscale8).scaled(64, 36).constBits()
    )
    organizer.press(".")
    assert wall.grab().toImage() != image


def test_the_projector_is_steered_from_the_results_page(organizer, room):
    room.director.show_only("find")
    organizer.click("Open projector")
    organizer.go_to("qualifying")
    organizer.press("F8")
    assert "P, 2/2" in words(room.output.window.slide)
    room.output.take_clicker(True)
    organizer.press("PgUp", "F9")
    assert "P, 1/2" in words(room.output.window.slide) and room.director.show.blank


def test_with_one_screen_it_opens_as_an_ordinary_window_and_keeps_the_screen_awake(
    organizer, room, hall, qtbot
):
    organizer.press("F12")
    window = room.output.window
    assert window.isVisible() and not window.isFullScreen()
    assert "only mirrors this laptop" in organizer.reads()
    qtbot.waitUntil(lambda: hall.kept_awake)
    QTest.keyClick(window, Qt.Key.Key_Escape)
    assert window.isVisible()
    window.close()
    assert organizer.find("Open projector") and not hall.kept_awake


def test_a_save_does_no_work_for_the_wall_until_the_desk_is_done(organizer, room, qtbot):
    click_scene(organizer, "Standings")
    organizer.session.apply(Play("Q2"))
    assert "After Round 1" in showing(organizer)
    qtbot.waitUntil(lambda: "After Round 2" in showing(organizer))


def test_results_wait_until_the_round_is_published(organizer, room):
    organizer.click("Results by table")
    organizer.click_tab("Publish")
    organizer.find("Only what I publish").click()
    organizer.session.apply(Play("Q2"))
    room.director.refresh()
    assert "Round 1" in showing(organizer)
    assert "Results from Round 2 on are kept back until you publish them." in organizer.reads()
    organizer.click("Publish Round 2")
    assert "Round 2" in showing(organizer)
    organizer.choose("Published up to", "Round 1")
    assert "Round 1" in showing(organizer)


def test_standings_as_typed_are_live_and_say_so(organizer, room):
    click_scene(organizer, "Standings")
    organizer.session.apply(EnterResults([Result("Q2", 1, 1, *DESCENDING)]))
    room.director.refresh()
    assert "After Round 1" in showing(organizer) and "Provisional" not in showing(organizer)
    assert "The standings leave out Round 2 until it is complete." in organizer.reads()
    organizer.click_tab("Publish")
    organizer.find("As typed").click()
    assert {"Round 2, 1 of 20 tables in", "Provisional"} <= set(showing(organizer))


def test_the_organizer_takes_the_wall_over_and_hands_it_back(organizer, room):
    organizer.session.apply(Play("Q2"))
    organizer.choose("Round shown", "Round 1")
    assert "After Round 1" in showing(organizer)
    room.keeper.start("Q3")
    assert "After Round 1" in showing(organizer)
    organizer.click("Hand back")
    assert {"Time left", "90:00"} <= set(showing(organizer)) and room.director.scene == "clock"


def test_an_announcement_takes_turns_with_whatever_the_day_needs(organizer, room):
    room.keeper.start("Q2")
    organizer.click_tab("Announce")
    organizer.fill("Announcement text", "Tea")
    organizer.click("Add to the rotation")
    seen = []
    for _ in range(3):
        seen.append(room.director.scene)
        room.director.turning.timeout.emit()
    assert seen == ["clock", "announcement", "clock"]


def test_a_ceremony_goes_lot_by_lot_and_resumes_where_it_was(organizer, room):
    organizer.click("Draw ceremony")
    assert "The draw is about to begin" in showing(organizer)
    assert not room.director.turning.isActive()
    organizer.click("Previous")
    assert not players_on(room.director.slide)
    organizer.click("Next")
    organizer.click("Play")
    room.director.turning.timeout.emit()
    second = showing(organizer)
    assert "Lot 2 of 80" in second
    organizer.window.open_event(organizer.session.desk.path)
    organizer.go_to("projector")
    assert showing(organizer) == second


def test_a_ceremony_left_playing_shows_each_lot_of_the_registration_desk(organizer):
    organizer.open_new(play=[Enter(16)])
    organizer.go_to("projector")
    organizer.click("Draw ceremony")
    organizer.click("Play")
    director = room_of(organizer.session).director
    for player, seat in ((9, 3), (2, 1)):
        organizer.session.apply(DrawSeat(player, seat))
        director.refresh()
        for _ in range(2):
            director.turning.timeout.emit()
        assert set(players_on(director.slide)) == {player}
        assert f"Round 1, table {seat}" in showing(organizer)


def test_a_ceremony_chosen_before_the_draw_gives_nothing_away_nor_does_a_second_draw(organizer):
    organizer.open_new("hybrid", {"groups": "32"}, [MadeUpField()])
    organizer.go_to("projector")
    organizer.click("Draw ceremony")
    session, director = organizer.session, room_of(organizer.session).director
    for actions in (
        [session.desk.format.draw("test")],
        [MadeUpGames("PRE", [0]), session.desk.format.advance("test")],
    ):
        for action in actions:
            session.apply(action)
        director.refresh()
        assert "The draw is about to begin" in showing(organizer)
        assert not director.turning.isActive()
        organizer.click("Next")
        assert players_on(director.slide)


def test_an_announcement_goes_up_only_when_it_is_shown_and_stays_text(organizer, room):
    organizer.click_tab("Announce")
    organizer.fill("Announcement text", "<b>Lunch</b> & tea")
    assert "<b>Lunch</b> & tea" not in showing(organizer)
    organizer.click("Show it now")
    assert "<b>Lunch</b> & tea" in showing(organizer)


def test_the_clock_runs_as_a_strip_under_the_pairings(organizer, room, hall):
    organizer.click("Pairings by table")
    organizer.click("Start Round 2")
    hall.now += 61
    room.keeper.tick()
    assert {"Pairings", "Round 2", "88:59"} <= set(showing(organizer))
    organizer.find("Clock as a strip").click()
    assert "88:59" not in showing(organizer)


def test_the_logo_and_the_light_theme_reach_the_wall(organizer, room, tmp_path):
    logo = QImage(200, 100, QImage.Format.Format_RGB32)
    logo.fill(QColor("#ff00ff"))
    logo.save(str(tmp_path / "logo.png"))
    organizer.click_tab("Look")
    organizer.page.findChild(LogoPicker).use_file(tmp_path / "logo.png")
    organizer.choose("Theme", "Light")
    image = organizer.page.preview.wall.grab().toImage()
    assert image.pixelColor(int(image.width() * 0.93), image.height() // 14).name() == "#ff00ff"
    assert image.pixelColor(1, 1).lightness() > 200


def test_every_scene_of_the_chess_sample_can_be_shown(organizer):
    organizer.window.open_sample("hybrid")
    organizer.go_to("projector")
    for title in (
        "Find your board",
        "Pairings by board",
        "Results by board",
        "Brackets",
    ):
        click_scene(organizer, title)
        assert players_on(organizer.page.preview.wall.slide), title


def test_an_event_with_nothing_to_show_shows_its_name(organizer):
    organizer.open_new()
    organizer.go_to("projector")
    organizer.press("PgDown", "PgUp")
    assert showing(organizer) == ["Welcome", "Test Open"]


def test_the_test_pattern_needs_no_event_and_a_click_closes_it(organizer):
    has_screen, sentence = show_test_pattern(organizer.window)
    assert not has_screen and "one screen" in sentence
    pattern = organizer.window.findChild(Pattern)
    assert pattern.grab().toImage().pixelColor(1, 1).name() == "#f5c451"
    organizer.click_at(pattern, pattern.rect().center())
    assert not organizer.window.findChild(Pattern)
