import shutil

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from tests.support import hybrid_events
from tests.support.organizer import cells
from tests.support.wrc_events import Enter, Play
from wrcdesk.core.settings import setting_values
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.stored import plan_of, rounds_and_cut
from wrcdesk.games.riichi.rules.rows import Player


def test_the_sample_opens_in_mid_play_and_is_then_a_recent_event(organizer):
    organizer.click("Riichi mahjong sample")
    assert "Round 4: 35 of 38 tables in. Missing: 7, 12, 30" in organizer.reads()
    assert organizer.session.desk.check() == []
    organizer.press("Ctrl+W")
    organizer.click("Sample Riichi Championship")
    assert "Round 4: 35 of 38" in organizer.reads()


@pytest.mark.parametrize("sample", ["wrc", "hybrid"])
def test_every_page_fits_a_1366_by_768_screen(organizer, sample):
    organizer.window.open_sample(sample)
    for key in organizer.window.view.rail.buttons:
        organizer.go_to(key)
        needed = organizer.window.minimumSizeHint()
        assert needed.width() <= 1366, key
        assert needed.height() <= 690, key


def test_the_ema_template_sets_its_rules_and_the_wizard_stops_at_a_bad_value(organizer):
    organizer.press("Ctrl+N")
    organizer.click("EMA weekend")
    organizer.type("\n")
    assert "Give the event a name" in organizer.reads()
    organizer.type("Spring: Open?")
    organizer.click("Settings first…")
    organizer.type("\n")
    organizer.fill("Qualifying rounds", "many\n")
    assert "“many” is not a whole number" in organizer.reads()
    organizer.fill("Qualifying rounds", "6\n\n\n")
    organizer.click("Fill in")
    organizer.click("Create the event")
    rules = settings(organizer.facts)
    assert (rounds_and_cut(plan_of(organizer.session.facts)), rules.chombo) == ((6, 0), 20_000)
    assert rules.sheets_carry_points
    assert rules.optimised
    times = organizer.session.desk.format.timetable(organizer.facts)
    assert [times.when(f"Q{n}")[-5:] for n in (1, 2, 5)] == ["09:30", "11:15", "09:30"]
    assert organizer.session.desk.path.name == "Spring Open.wrcdesk"


def test_a_chess_timetable_is_filled_a_game_a_day_and_gains_the_preliminary_round(organizer):
    organizer.open_new("hybrid", {"groups": "1"}, [hybrid_events.Enter(10)])
    organizer.press("Ctrl+,")
    organizer.click_tab("Timetable")
    organizer.click("Fill in")
    organizer.click("Apply")
    times = organizer.session.desk.format.timetable(organizer.facts)
    starts = [times.start(*game) for game in (["PRE"], ["PRE", 2], ["QF"], ["QF", 2])]
    assert [(start - starts[0]).total_seconds() / 3600 for start in starts] == [0, 24, 48, 72]


def test_settings_show_what_they_alter_before_they_are_applied(organizer):
    organizer.open_new("wrc", {}, [Enter(52), FinishDraw("seed"), Play("Q1")])
    organizer.press("Ctrl+,")
    organizer.click_tab("Scoring")
    organizer.fill("Uma", "30,10,-10,-30")
    assert "52 players' totals change" in organizer.reads()
    assert setting_values(organizer.facts)["uma"] == "15,5,-5,-15"
    organizer.type("\n")
    assert setting_values(organizer.facts)["uma"] == "30,10,-10,-30"


def test_a_file_that_is_not_an_event_is_named_and_left_alone(organizer, tmp_path):
    path = tmp_path / "notes.wrcdesk"
    path.write_text("not a database " * 20)
    organizer.window.open_event(path)
    organizer.settle()
    assert "is not a wrcdesk event" in organizer.reads()
    assert path.read_text() == "not a database " * 20


def test_players_are_added_searched_checked_in_edited_and_removed_by_keyboard(organizer):
    organizer.open_new("wrc", {}, [Enter(8)])
    organizer.press("Ctrl+Shift+A")
    organizer.type("\n")
    assert "A player needs a name" in organizer.reads()
    organizer.fill("Name", "Zoë Lefèvre")
    organizer.fill("Country", "fra\t\t4000002\n")
    added = organizer.facts[Player][9]
    assert (added.name, added.country, added.ema_id) == ("Zoë Lefèvre", "FRA", "04000002")

    organizer.fill("Search", "lefevre")
    assert [row[1] for row in cells(organizer.page.list)] == ["Lefèvre, Zoë"]
    organizer.press("Down", "Space")
    assert organizer.facts[Player][9].checked_in
    organizer.press("F2")
    organizer.fill("Name", "Zoë Roux\n")
    assert organizer.facts[Player][9].name == "Zoë Roux"
    organizer.fill("Search", "roux")
    organizer.press("Down", "Delete")
    assert 9 not in organizer.facts[Player]


def test_a_click_on_a_heading_sorts_the_list(organizer):
    organizer.open_new("wrc", {}, [Enter(8)])
    header = organizer.page.list.horizontalHeader()
    point = header.rect().center()
    point.setX(header.sectionViewportPosition(2) + 20)
    organizer.click_at(header.viewport(), point)
    countries = [row[2] for row in cells(organizer.page.list)]
    assert countries == ["FRA", "FRA", "GBR", "GER", "JPN", "JPN", "POL", "USA"]


def test_ctrl_k_forgives_accents_and_typos_and_a_name_stays_text(organizer):
    organizer.open_new("wrc", {"name": "<h1>Open</h1>"}, [Enter(7)])
    organizer.press("Ctrl+Shift+A")
    organizer.type("Jürgen <b>Groß</b>\n")
    organizer.session.apply(FinishDraw("seed"))
    organizer.press("Ctrl+K")
    organizer.type("jurgan\n")
    assert "Jürgen <b>Groß</b>" in organizer.reads()
    assert "Round 1: Table" in organizer.reads()
    for label in organizer.window.findChildren(QLabel):
        assert "<" not in label.text() or label.textFormat() == Qt.TextFormat.PlainText


def test_ctrl_k_opens_a_table_for_its_result(organizer):
    organizer.open_new("wrc", {}, [Enter(80), FinishDraw("seed")])
    organizer.go_to("players")
    organizer.press("Ctrl+K")
    organizer.type("table 17\n")
    assert organizer.page.grid.sheet.seating.key == ("Q1", 17, 1)
    assert organizer.page.grid.sheet.fields[0].hasFocus()


def test_enter_on_the_start_page_reopens_the_last_event(organizer):
    organizer.open_new()
    organizer.press("Ctrl+W", "Return")
    assert organizer.window.windowTitle() == "Test Open – wrcdesk"


def test_a_message_covers_no_button(organizer):
    organizer.window.open_sample("wrc")
    view = organizer.window.view
    organizer.settle()
    organizer.session.tell("No sound device was found. Give the signal yourself.", "warning")
    buttons = [b for b in view.findChildren(QAbstractButton) if b.parent() is not view.toast]
    areas = [QRect(b.mapTo(view, QPoint()), b.size()) for b in buttons if b.isVisible()]
    assert view.toast.isVisible() and areas
    assert not any(area.intersects(view.toast.geometry()) for area in areas)


def test_the_arrow_keys_and_enter_choose_a_template(organizer):
    organizer.press("Ctrl+N")
    organizer.type("Open\t\t\t")
    organizer.press("Down", "Down", "Up", "Return")
    assert settings(organizer.facts).chombo == 20_000


def test_another_file_of_the_same_event_says_which_is_open(organizer):
    organizer.open_new()
    copy = shutil.copy(organizer.session.desk.path, organizer.folder / "copy.wrcdesk")
    organizer.window.open_event(copy)
    organizer.settle()
    assert f"now working in {copy}" in organizer.reads()
