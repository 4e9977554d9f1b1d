import pytest

from tests.safety.faults import result
from tests.support.organizer import cells
from wrcdesk.games.riichi.rules.rows import Seating


@pytest.fixture
def page(at_desk):
    swapped = (35_000, 45_000, 25_000, 15_000)
    for action in (result(1), result(2, "Q2"), result(1, scores=swapped, reason="<b>Misread</b>")):
        at_desk.session.apply(action)
    at_desk.go_to("history")
    return at_desk.page


def numbers(page):
    return [int(row[0]) for row in cells(page.list)]


def test_the_newest_entry_shows_with_its_reason_and_its_old_and_new_values(at_desk, page):
    assert numbers(page) == [6, 5, 4, 3, 2, 1]
    assert "Reason: <b>Misread</b>" in at_desk.reads()
    assert cells(page.values)[0][1:] == ["Score 1", "45,000", "35,000"]
    at_desk.press("Down")
    assert cells(page.values)[0][1:] == ["Score 1", "–", "45,000"]


def test_the_page_follows_undo_and_marks_what_was_undone(at_desk, page):
    at_desk.press("Ctrl+Z")
    newest, undone = (row[2] for row in cells(page.list)[:2])
    assert newest.startswith("Undone: Corrected")
    assert undone.startswith("(later undone)")


def test_the_filters_narrow_the_list_and_the_export(at_desk, page, qtbot):
    at_desk.choose("Round", "Round 1")
    assert numbers(page) == [6, 4, 3]
    at_desk.fill("Search", "misread")
    with qtbot.waitSignal(at_desk.session.export_requested) as request:
        at_desk.click("Export…")
    at_desk.click("Cancel")
    [table] = request.args
    assert [column.key for column in table.columns] == ["time", "action", "reason"]
    assert [row[2] for row in table.rows] == ["<b>Misread</b>"]
    at_desk.fill("Search", "no such word")
    at_desk.click("Show everything")
    assert len(numbers(page)) == 6


def test_a_player_is_picked_by_typing_a_part_of_the_name(at_desk, page):
    seated = at_desk.facts[Seating]
    player = min(set(seated["Q2", 2, 1].players) - set(seated["Q1", 1, 1].players))
    at_desk.fill("Player", f"{player:03}\n")
    assert numbers(page) == [5, 3, 2]
    at_desk.session.apply(result(5, "Q3"))
    assert page.player.currentData() == player
    at_desk.fill("Player", "")
    assert len(numbers(page)) == 7


def test_another_page_can_open_the_history_of_a_round(at_desk, page):
    at_desk.session.go_to("history", "Q2")
    assert numbers(page) == [5, 3]
