"""A 1920×1080 laptop at 150% and at 200%, less its task bar."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QScrollArea

from tests.support.wrc_events import Enter, Play
from wrcdesk.games.registry import FORMAT_KEYS
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw


@pytest.mark.parametrize("size", [QSize(1280, 672), QSize(960, 492)], ids=["150%", "200%"])
@pytest.mark.parametrize("key", FORMAT_KEYS)
def test_no_page_or_dialog_reaches_past_the_screen(organizer, monkeypatch, key, size):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: size)
    room = size - QSize(0, 32)
    organizer.window.open_sample(key)
    organizer.settle()
    organizer.window.resize(room)
    for page in organizer.window.view.rail.buttons:
        organizer.go_to(page)
        assert organizer.window.size() == room, page
    for title in organizer.open_each_dialog():
        assert organizer.dialog.size().expandedTo(room) == room, title


def scroll_area_of(page):
    parent = page.parentWidget()
    while not isinstance(parent, QScrollArea):
        parent = parent.parentWidget()
    return parent


@pytest.mark.parametrize("size", [QSize(1366, 728), QSize(1280, 680)], ids=["1366×768", "150%"])
@pytest.mark.parametrize("key", FORMAT_KEYS)
def test_between_title_bar_and_task_bar_nothing_scrolls(organizer, monkeypatch, key, size):
    monkeypatch.setattr("wrcdesk.gui.projector.sound.play", lambda _: "")
    monkeypatch.setattr("wrcdesk.gui.projector.awake.hold_until", lambda _: None)
    monkeypatch.setattr(QScreen, "availableSize", lambda _: size)
    organizer.window.open_sample(key)
    organizer.window.resize(size - QSize(4, 40))
    organizer.press("Ctrl+T")
    too_large = {}
    for page in organizer.window.view.rail.buttons:
        organizer.go_to(page)
        for name, part in ((page, organizer.page), ("the rail", organizer.window.view.rail)):
            area = scroll_area_of(part)
            if area.widget().size() != area.size():
                too_large[name] = f"{part.minimumSizeHint().toTuple()} in {area.size().toTuple()}"
    assert too_large == {}


def test_the_view_follows_the_cursor_down_a_score_sheet(organizer, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(960, 492))
    organizer.window.open_sample("wrc")
    organizer.window.resize(956, 452)
    organizer.settle()
    organizer.type("7\n432\n288\n215\n255\n+")
    sticks = organizer.page.grid.sheet.fields[4]
    assert sticks.hasFocus()
    assert sticks.visibleRegion().boundingRect() == sticks.rect()


@pytest.mark.parametrize("size", [QSize(1366, 728), QSize(1280, 680)], ids=["1366×768", "150%"])
def test_a_sheet_with_totals_and_winds_fits_too(organizer, monkeypatch, size):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: size)
    play = [Enter(8), FinishDraw("seed"), Play("Q1"), Advance("seed"), Play("R8", hanchan=(1,))]
    organizer.open_new("wrc", {"rounds": "1", "cut": "8", "ties": "seat"}, play)
    organizer.window.resize(size - QSize(4, 40))
    organizer.session.go_to("knockout", ("R8", 1))
    organizer.type("400\n400\n250\n150\n1\n")
    assert "winds at the start decide" in organizer.reads()
    area = scroll_area_of(organizer.page)
    assert area.widget().size() == area.size()
