"""A 1920×1080 laptop at 150% and at 200%, less its task bar."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QScrollArea

from wrcdesk.formats.registry import FORMAT_KEYS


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


@pytest.mark.parametrize("key", FORMAT_KEYS)
def test_at_1366_by_768_with_title_bar_and_task_bar_nothing_scrolls(organizer, monkeypatch, key):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1366, 728))
    organizer.window.open_sample(key)
    organizer.window.resize(1362, 688)
    for page in organizer.window.view.rail.buttons:
        organizer.go_to(page)
        area = scroll_area_of(organizer.page)
        assert area.widget().size() == area.size(), page


def test_the_view_follows_the_cursor_down_a_score_sheet(organizer, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(960, 492))
    organizer.window.open_sample("wrc")
    organizer.window.resize(956, 452)
    organizer.settle()
    organizer.type("7\n432\n288\n215\n255\n")
    sticks = organizer.page.grid.sheet.fields[4]
    assert sticks.hasFocus()
    assert sticks.visibleRegion().boundingRect() == sticks.rect()
