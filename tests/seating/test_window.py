import multiprocessing
import os
import shutil

import pytest
from PySide6.QtCore import QObject

from tests.seating.counting import assert_whole, late, meetings, repeats, tables_of, tickets
from tests.support.organizer import cells
from tests.support.paper import as_if_printed, reprint_offer
from tests.support.wrc_events import Enter, Play
from wrcdesk.games.riichi.actions.draw import AllotSlots, FinishDraw
from wrcdesk.games.riichi.actions.imported_seating import SeatRounds
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Player, Seating
from wrcdesk.games.riichi.rules.seating.draw import places
from wrcdesk.gui.widgets.search_dialog import SearchDialog
from wrcdesk.gui.widgets.searches import Search

WEEKEND = {"rounds": "8", "cut": "0", "schedule": "optimised"}


@pytest.fixture
def wait(organizer, qtbot):
    """Until something holds. No earlier test's search is remembered, so each starts a process."""
    places._search.cache_clear()

    def until(condition):
        qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)
        organizer.settle()

    return until


def at_the_draw(organizer, players, settings=None, *play):
    organizer.open_new(settings=settings, play=[Enter(players), *play])
    organizer.go_to("draw")


def searching(organizer):
    return isinstance(organizer.dialog, SearchDialog)


def test_both_schedules_are_offered_with_their_figures(organizer, wait):
    at_the_draw(organizer, 72)
    wait(lambda: "Working out" not in organizer.reads())
    # 24 from Japan at 18 tables make 6 pairs a round.
    rotation, optimised = organizer.find("WRC rotation"), organizer.find("Optimised")
    assert (
        rotation.accessibleDescription()
        == "108 repeat opponents  ·  about 60 meetings within a country or organization"
    )
    assert (
        optimised.accessibleDescription()
        == "0 repeat opponents  ·  60 meetings within a country or organization"
    )
    organizer.click("Optimised")
    assert (rotation.isChecked(), optimised.isChecked()) == (False, True)
    assert "Draw a ticket" in organizer.reads()


def test_a_weekend_draws_numbers_from_the_search_to_the_quality_report(organizer, wait):
    at_the_draw(organizer, 46, WEEKEND)
    organizer.click("Make the schedule")
    assert searching(organizer)
    wait(lambda: not organizer.dialog)
    assert cells(organizer.page.schedule.pots.list)[0] == ["Japan", "1–15", "15", "15"]
    organizer.click("On to registration")
    organizer.type("001\n7\n")
    assert "Player 001 (no. 1) is with “France”" in organizer.reads()
    assert "slot" not in organizer.reads().lower()
    organizer.type("17\n")
    assert "Player 001 (no. 1) drew ticket 17" in organizer.reads()
    organizer.click("Draw the rest")
    organizer.type("seed\n")
    assert_whole(organizer.facts, 8)
    organizer.click("How fair is it?")
    assert "24\nNo schedule can have fewer. Japan: from 3 to 4 a player." in organizer.reads()
    assert cells(organizer.page.quality.list)[0][3:] == ["0", "0", "2", "2", "2", "2"]


def searches():
    return [process for process in multiprocessing.active_children() if process.name != "helper"]


def test_cancelling_the_search_ends_its_process_and_changes_nothing(organizer, wait):
    at_the_draw(organizer, 48, WEEKEND)
    wait(lambda: "Working out" not in organizer.reads())
    before = organizer.facts
    organizer.click("Make the schedule")
    assert len(searches()) == 1
    organizer.press("Escape")
    assert (searches(), organizer.facts) == ([], before)


def test_a_change_made_during_the_search_is_not_lost(organizer, wait):
    at_the_draw(organizer, 79, WEEKEND)
    organizer.click("Make the schedule")
    shown = []
    organizer.dialog.bar.valueChanged.connect(shown.append)
    organizer.session.apply(late())
    wait(lambda: not organizer.dialog)
    # It is searched for again, and not in the window.
    again = shown[shown.index(100) + 1 :]
    assert again == sorted(again) and len(again) > 3 and again[-1] == 100
    assert [p.status for p in organizer.facts[Player].values()] == ["active"] * 80


def test_a_process_that_dies_is_reported(application, qtbot):
    parent = QObject()
    job = Search(parent)
    with qtbot.waitSignal(job.failed, timeout=60_000) as failure:
        job.start(os._exit, 3)
    assert failure.args == ["The search was stopped from outside. Nothing has changed."]
    assert not job.busy


def test_the_rotations_draw_moves_a_group_refuses_bad_seats_and_can_be_resumed(organizer):
    at_the_draw(organizer, 78)
    organizer.click("Propose slots")
    slot = organizer.facts[Player][1].slot
    tree, target = organizer.page.schedule.slots.trees[slot], slot % 3 + 1
    groups = map(tree.topLevelItem, range(tree.topLevelItemCount()))
    france = next(group for group in groups if "France" in group.text(0))
    organizer.click_at(tree.viewport(), tree.visualItemRect(france).center())
    organizer.press(str(target))
    assert {p.slot for p in organizer.facts[Player].values() if p.country == "FRA"} == {target}
    organizer.click("On to registration")
    organizer.type("001\n5\n008\n5\n")
    assert f"Seat 5 of slot {target} is taken by Player 001." in organizer.reads()
    organizer.type("4-6\n")
    assert "That lot is from slot 4" in organizer.reads()
    organizer.press("F5")
    held = tickets(organizer.facts)
    assert held.keys() == {1, 8}
    copy = shutil.copy(organizer.session.desk.path, organizer.folder / "copy.wrcdesk")
    organizer.window.open_event(copy)
    organizer.settle()
    organizer.go_to("draw")
    assert organizer.session.desk.path.name == "copy.wrcdesk"
    organizer.click("Draw the rest")
    organizer.type("seed\n")
    assert_whole(organizer.facts, 10)
    assert held.items() < tickets(organizer.facts).items()


def test_a_second_enter_after_the_draw_marks_nobody_as_a_no_show(organizer):
    at_the_draw(organizer, 40, None, AllotSlots())
    organizer.click_tab("The rest")
    organizer.page.finish.list.select_players([3])
    organizer.fill("Seed", "seed\n\n")
    assert len(tickets(organizer.facts)) == 40


def test_a_no_show_and_a_late_entry_need_no_new_draw(organizer):
    at_the_draw(organizer, 80, None, FinishDraw("x"))
    chairs = tables_of(organizer.facts, 9)
    organizer.page.finish.list.select_players([9])
    organizer.click("Will not come")
    organizer.click("Mark as a no-show")
    organizer.session.apply(late())
    organizer.settle()
    assert "1 player has no seat" in organizer.reads()
    organizer.click("Draw their seats")
    assert tables_of(organizer.facts, 81) == chairs


def test_a_no_show_and_a_late_entry_each_end_with_the_offer_to_reprint(organizer):
    at_the_draw(organizer, 80, None, FinishDraw("x"))
    as_if_printed(organizer.session, "player-cards")
    organizer.page.finish.list.select_players([9])
    organizer.click("Will not come")
    organizer.click("Mark as a no-show")
    organizer.wait_for(lambda: reprint_offer(organizer))
    organizer.click("Do not reprint")
    organizer.go_to("players")
    organizer.click("Add…")
    organizer.type("Latecomer\n")
    while organizer.dialog:
        organizer.press("Escape")
    organizer.go_to("draw")
    organizer.click("Draw their seats")
    assert any(81 in seating.players for seating in organizer.facts[Seating].values())
    assert organizer.find("Do not reprint")


def test_a_late_entry_that_adds_a_table_is_seated_and_offered_for_print(organizer):
    at_the_draw(organizer, 80, None, FinishDraw("x"))
    as_if_printed(organizer.session, "draw-tickets")
    organizer.click("Late entry…")
    organizer.type("Latecomer\n")
    organizer.click("Draw their seats")
    assert reprint_offer(organizer)
    assert len({seating.table_no for seating in organizer.facts[Seating].values()}) == 21


def test_a_pin_and_a_pair_are_entered_in_mid_play_and_the_changes_offered_for_print(organizer):
    at_the_draw(organizer, 80, None, FinishDraw("x"), Play("Q1"))
    one, other = sorted(organizer.facts[Seating]["Q5", 2, 1].players[:2])
    before, offered = organizer.facts, []
    organizer.session.reprint_requested.connect(offered.append)
    organizer.click("Pins and pairs…")
    organizer.type("007\n21\n")
    assert "Tables run from 1 to 20." in organizer.reads()
    organizer.type(f"007\n3\n{one:03}\n")
    organizer.click("Keep apart from…")
    organizer.type(f"{other:03}\n")
    assert tables_of(organizer.facts, 7)[1:] == [3] * 9
    assert (meetings(organizer.facts)[one, other], repeats(organizer.facts)) == (0, 0)
    organizer.dialog.wishes.setCurrentRow(0)
    organizer.click("Remove")
    assert organizer.facts[Player][7].pinned_table is None
    organizer.click("Close")
    assert offered == [before]


def test_an_imported_seating_has_a_quality_report_too(organizer):
    twice = SeatRounds([Seating(code, 1, 1, 1, 2, 3, 4) for code in ("Q1", "Q2")])
    at_the_draw(organizer, 4, {"rounds": "2", "cut": "0"}, twice)
    organizer.click_tab("Quality")
    assert "Repeat opponents\n6\nNo schedule can have fewer." in organizer.reads()
    assert "No two players share a table more than twice." in organizer.reads()


def test_changing_the_schedule_asks_first_once_somebody_has_drawn(organizer):
    at_the_draw(organizer, 80, WEEKEND, FinishDraw("x"))
    organizer.click_tab("Schedule")
    organizer.click("WRC rotation")
    organizer.press("Return")
    assert (len(tickets(organizer.facts)), organizer.find("Optimised").isChecked()) == (80, True)
    organizer.click("WRC rotation")
    organizer.click("Change it")
    assert tickets(organizer.facts) == {}


def test_a_setting_that_needs_a_search_leaves_the_window_free_and_is_shown_first(organizer, wait):
    organizer.open_new(settings={"rounds": "4", "cut": "0"}, play=[Enter(28), FinishDraw("seed")])
    organizer.press("Ctrl+,")
    organizer.click_tab("Seating")
    organizer.choose("Schedule", "ptimised")
    assert "Searching for a schedule" in organizer.reads()
    wait(lambda: "Will be recorded" in organizer.reads())
    organizer.click("Apply")
    assert not organizer.dialog and settings(organizer.facts).optimised


def test_a_player_whose_entry_needs_a_search_is_added_when_it_ends(organizer, wait):
    at_the_draw(organizer, 28, {**WEEKEND, "rounds": "4"}, AllotSlots())
    organizer.click("Late entry…")
    organizer.type("Latecomer\n")
    assert "Searching for a schedule" in organizer.reads() and 29 not in organizer.facts[Player]
    wait(lambda: not organizer.dialog)
    assert organizer.facts[Player][29].name == "Latecomer"


def test_an_entry_list_that_needs_a_search_leaves_the_window_free(organizer, wait):
    at_the_draw(organizer, 28, {**WEEKEND, "rounds": "4"}, AllotSlots())
    (organizer.folder / "late.csv").write_text("name\nLatecomer\n")
    organizer.press("Ctrl+I")
    organizer.type("late.csv\n")
    assert "Searching for a schedule" in organizer.reads()
    wait(lambda: "Will be recorded" in organizer.reads())
    organizer.press("Return")
    assert organizer.facts[Player][29].name == "Latecomer"


def test_a_late_entry_at_the_registration_desk_draws_at_once(organizer):
    at_the_draw(organizer, 15, None, AllotSlots())
    organizer.click("On to registration")
    organizer.click("Late entry…")
    organizer.type("Latecomer\n")
    organizer.type("3\n")
    assert organizer.facts[Player][16].seat == 3
