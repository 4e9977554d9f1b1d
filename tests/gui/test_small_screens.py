"""A 1920×1080 laptop at 150% and at 200%, less its task bar."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QScrollArea

from tests.incidents.test_window import Become
from tests.support.wrc_events import Enter, Play, qualified
from wrcdesk.games.registry import FORMAT_KEYS
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties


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
        button = organizer.window.view.rail.buttons[page]
        for name, part in ((page, organizer.page), ("the rail", button)):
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


def is_in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


@pytest.mark.parametrize("size", [QSize(1366, 728), QSize(1280, 680)], ids=["1366×768", "150%"])
@pytest.mark.parametrize("tables", [38, 64, 80])
def test_the_board_of_tables_stays_whole_beside_the_penalties(organizer, monkeypatch, size, tables):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: size)
    penalties = GivePenalties([Charge("Q1", player, 5000, "Late") for player in range(1, 7)])
    organizer.open_new("wrc", {"rounds": "1"}, [Enter(4 * tables), FinishDraw("s"), penalties])
    organizer.window.resize(size - QSize(4, 40))
    organizer.go_to("qualifying")
    board = organizer.page.grid.map
    assert is_in_sight(board) and is_in_sight(organizer.page.grid.penalties)
    assert all(board.rect().contains(board.tile(at)) for at in range(tables))
    organizer.click_at(board, board.tile(tables - 1).center())
    assert f"Round 1, table {tables}" in organizer.reads()


@pytest.mark.parametrize("height", [728, 768])
@pytest.mark.parametrize("stages", [5, 16])
def test_the_window_fits_with_any_number_of_stages(organizer, monkeypatch, height, stages):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1366, height))
    later = (
        f'[[stage]]\nname = "Stage {n}"\ncode = "S{chr(65 + n)}"\nseating = "swiss"\nrounds = 1\n'
        for n in range(1, stages)
    )
    plan = organizer.folder / "plan.toml"
    plan.write_text("[[stage]]\nrounds = 1\n" + "".join(later))
    organizer.open_new("wrc", {"plan": str(plan)}, [Enter(16), FinishDraw("s")])
    organizer.window.resize(room := QSize(1362, height - 40))
    buttons = organizer.window.view.rail.buttons
    for page, button in buttons.items():
        organizer.session.go_to(page)
        organizer.settle()
        assert organizer.window.size() == room and is_in_sight(button), page
    assert all(map(is_in_sight, buttons.values())) == (stages == 5)


def test_a_played_knockout_of_32_is_whole_at_full_size(organizer):
    plays = [a for code in ("R32", "R16", "R8") for a in (Play(code), Advance("s"))]
    organizer.open_new(play=[Become(qualified(36, rounds=1)), *plays, Play("FINAL")])
    organizer.go_to("knockout")
    view = organizer.page.bracket
    boxes = [
        view.mapFromScene(QRectF(*placed.rect)).boundingRect() for placed in view.placing.boxes
    ]
    assert view.transform().m11() >= 1 and len(boxes) == 8 + 4 + 2 + 1
    assert all(view.viewport().rect().contains(box) for box in boxes)
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    links = {(link.source.title[-1], link.target.title[-1]) for link in view.placing.links}
    assert {source + target for source, target in links if source.isdecimal()} == {
        source + target
        for halves in (("1234", "AB"), ("5678", "CD"))
        for source in halves[0]
        for target in halves[1]
    }
