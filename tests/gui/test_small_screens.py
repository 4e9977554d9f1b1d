"""A 1920×1080 laptop at 150% and at 200%, less its task bar."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen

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
