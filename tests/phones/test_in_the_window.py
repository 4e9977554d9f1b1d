"""Opening the phones, and what their reports cost at the desk."""

import subprocess
import sys
from multiprocessing import active_children

import pytest

from tests.support import hybrid_events
from tests.support.organizer import cells
from tests.support.paper import as_if_printed
from tests.support.phones import OTHER_SCORES, SCORES, Phone, sheets_of
from tests.support.wrc_events import Enter, Play
from wrcdesk.core.keys import ADDRESS, sheet_key
from wrcdesk.desk.desk import Desk
from wrcdesk.games.chess.actions.advance import StartRound as StartChessRound
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.rules.rows import Game
from wrcdesk.games.riichi.actions.draw import AllotSlots, DrawSeat, FinishDraw
from wrcdesk.games.riichi.actions.results import StartRound
from wrcdesk.games.riichi.rules.rows import Player, Result, Seating
from wrcdesk.games.riichi.rules.scoring.sheet_codes import sheet_code, sheet_number
from wrcdesk.games.shared.room import PHONES
from wrcdesk.gui.phones.phones import phones_of
from wrcdesk.gui.projector.room import room_of

RIICHI = {"rounds": "3", "cut": "0"}


@pytest.fixture(autouse=True)
def quick_eyes(monkeypatch):
    monkeypatch.setattr("wrcdesk.gui.phones.reports.GLANCE_SECONDS", 0)


def open_to_phones(organizer, own_address="127.0.0.1"):
    organizer.go_to("phones")
    organizer.choose("Network", "Only this laptop")
    organizer.click("Open to phones")
    service = phones_of(organizer.session).service
    organizer.wait_for(lambda: service.address)
    return Phone(service.address, own_address)


def status(organizer):
    button = phones_of(organizer.session).status
    return button.accessibleName() if button.isVisible() else ""


def own_scores(table):
    return SCORES | {"score1": str(450 + table), "score4": str(150 - table)}


def first_scores(organizer, code="Q2"):
    return {r.table_no: r.score1 for r in organizer.facts[Result].values() if r.round == code}


@pytest.fixture
def report(organizer):
    """Sends a table's report in round 2, whose grid is open."""
    play = [Enter(16), FinishDraw("x"), Play("Q1"), StartRound("Q2")]
    organizer.open_new("wrc", RIICHI, play)
    phone, desk = open_to_phones(organizer), organizer.session.desk
    addresses = sheets_of(desk, "Q2")
    organizer.go_to("qualifying")

    def send(table, scores=None, is_noticed=True):
        before = desk.room
        assert phone.post(addresses[table - 1], scores or own_scores(table)).status == 200
        organizer.wait_for(lambda: not is_noticed or desk.room != before)
        return phone.address + addresses[table - 1]

    return send


@pytest.fixture
def report_game(organizer):
    play = [hybrid_events.Enter(8), Draw("x"), StartChessRound("QF")]
    organizer.open_new("hybrid", {"bracket": "cup"}, play)
    phone, desk = open_to_phones(organizer), organizer.session.desk
    addresses = sheets_of(desk, "QF")
    organizer.go_to("results")

    def send(board, result):
        before = desk.room
        assert phone.post(addresses[board - 1], {"result": result}).status == 200
        organizer.wait_for(lambda: desk.room != before)
        return phone.address + addresses[board - 1]

    return send


def test_whoever_never_opens_it_gets_no_import_and_no_socket(tmp_path):
    program = """
import os, sys
from PySide6.QtWidgets import QApplication
from wrcdesk.__main__ import main

def look(application):
    application.processEvents()
    next(w for w in application.topLevelWidgets() if w.isVisible()).view.next_button.click()
    print(*sys.modules, flush=True)
    os._exit(0)

sys.addaudithook(lambda event, _: event == "socket.bind" and os._exit(3))
QApplication.exec = look
main(sys.argv[1:])
"""
    path = tmp_path / "event.wrcdesk"
    Desk.create(path, "wrc", RIICHI, [Enter(16), FinishDraw("x"), StartRound("Q1")]).close()
    command = [sys.executable, "-c", program, path]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    unwanted = ("flask", "waitress", "segno", "PySide6.QtNetwork", "wrcdesk.web")
    assert "wrcdesk.gui.riichi.results_grid" in loaded
    assert [name for name in loaded if name.startswith(unwanted) or "inbox" in name] == []


def test_one_button_opens_and_closes_and_the_page_says_who_is_there(organizer, second_address):
    organizer.open_new("wrc", RIICHI, [Enter(16), FinishDraw("x")])
    assert status(organizer) == ""
    phone = open_to_phones(organizer, second_address)
    assert status(organizer) == "Open to phones: 0 connected"
    phone.get("/me/7")
    phone.get("/")
    listed = [["Phone", second_address, "Player 007"]]
    organizer.wait_for(lambda: cells(organizer.find("Connected")) == listed)
    assert status(organizer) == "Open to phones: 1 connected"
    organizer.click("Close to phones")
    assert status(organizer) == ""
    with pytest.raises(ConnectionRefusedError):
        phone.get("/")


def test_in_the_window_a_key_waits_for_the_start_of_its_round(organizer):
    organizer.open_new("wrc", RIICHI, [Enter(16), FinishDraw("x")])
    phone, address = open_to_phones(organizer), sheets_of(organizer.session.desk, "Q1")[0]
    assert phone.post(address, SCORES).status == 409
    organizer.start_play()
    assert phone.post(address, SCORES).status == 200
    assert "data-until" in phone.get("/").markup


def test_only_a_private_address_is_opened_and_a_failure_is_told(organizer):
    organizer.open_new()
    organizer.go_to("phones")
    service = phones_of(organizer.session).service
    for host, cause in (("8.8.8.8", "not on a private"), ("10.99.99.99", "cannot be served")):
        service.open(host)
        organizer.wait_for(lambda cause=cause: cause in organizer.reads())
        assert not service.host and status(organizer) == "Phones have stopped"


def test_a_server_that_is_killed_is_told_of_and_its_reports_stay(organizer, report):
    report(1)
    (server,) = (p for p in active_children() if p.name == "phones")
    server.kill()
    organizer.wait_for(lambda: status(organizer) == "Phones have stopped")
    organizer.type("1\n\n")
    assert first_scores(organizer) == {1: 45_100}
    assert open_to_phones(organizer).get("/").status == 200


def test_the_wall_invites_while_it_is_open(organizer, monkeypatch):
    monkeypatch.setattr("wrcdesk.gui.phones.service.THIS_LAPTOP", "")
    organizer.open_new("wrc", RIICHI, [Enter(16), FinishDraw("x")])
    phone, director = open_to_phones(organizer), room_of(organizer.session).director
    organizer.fill("The Wi-Fi's name", "Hall;1\t")
    organizer.fill("Its password", "open sesame\t")
    codes = [poster.content for poster in director.content(PHONES).body.posters()]
    assert codes == ["WIFI:T:WPA;S:Hall\\;1;P:open sesame;;", phone.address]
    assert b"open sesame" not in organizer.session.desk.path.read_bytes()
    organizer.click("Close to phones")
    assert not director.content(PHONES)


def test_the_venue_check_has_a_line_for_phones(organizer, second_address):
    def finding():
        next(c for c in organizer.window.commands() if "venue" in str(c.title)).run()
        organizer.settle()
        found = organizer.dialog.phones.finding.state
        organizer.dialog.reject()
        organizer.settle()
        return found

    organizer.open_new()
    organizer.session.set_room(ADDRESS, "http://192.168.8.20:8642")
    assert finding() == "warning"
    organizer.go_to("phones")
    organizer.click("Print without them")
    assert finding() == "unused"
    phone = open_to_phones(organizer, second_address)
    assert finding() == "open"
    phone.get("/")
    organizer.wait_for(lambda: "1 connected" in status(organizer))
    assert finding() == "good"


def test_a_reported_sheet_costs_its_number_its_code_or_its_qr_code_and_enter(organizer, report):
    as_if_printed(organizer.session, "score-sheets", "Q2")
    scanned = [report(table) for table in (1, 2, 3)][2]
    assert organizer.page.grid.map.reports == dict.fromkeys(range(3), "reported")
    assert first_scores(organizer) == {}
    one, two = (organizer.facts[Seating]["Q2", table, 1] for table in (1, 2))
    names = sheet_number(organizer.facts, one), sheet_code(organizer.facts, two), scanned
    for table, name in enumerate(names, 1):
        organizer.type(f"{name}\n")
        assert f"45,{table}00" in organizer.reads()
        organizer.press("Return")
    assert first_scores(organizer) == {1: 45_100, 2: 45_200, 3: 45_300}
    assert organizer.page.grid.map.reports == {} and "due" not in status(organizer)


def test_a_second_enter_at_once_takes_nothing(organizer, report, monkeypatch):
    monkeypatch.setattr("wrcdesk.gui.phones.reports.GLANCE_SECONDS", 600)
    report(1)
    organizer.type("1\n\n")
    assert first_scores(organizer) == {} and "45,100" in organizer.reads()


def test_typing_overrules_a_report(organizer, report):
    report(1)
    report(2)
    size = organizer.window.size()
    organizer.type("1\n400\n360\n240\n200\n2\n-10\n560\n450\n200\n")
    assert "not what was reported" in organizer.reads()
    assert first_scores(organizer) == {1: 40_000, 2: -1000} and organizer.window.size() == size


def test_a_disputed_sheet_must_be_typed_even_if_the_dispute_has_just_come(organizer, report):
    report(1)
    organizer.type("1\n")
    report(1, OTHER_SCORES, is_noticed=False)
    organizer.press("Return")
    assert first_scores(organizer) == {} and "no longer stands" in organizer.reads()
    assert organizer.page.grid.map.reports == {0: "disputed"}
    organizer.press("Escape")
    organizer.type("1\n")
    assert "The reports differ" in organizer.reads()
    organizer.type("400\n360\n240\n200\n")
    assert first_scores(organizer) == {1: 40_000}


def test_a_report_that_arrives_while_its_sheet_is_typed_disturbs_nothing(organizer, report):
    organizer.type("1\n400\n36")
    report(1)
    organizer.type("0\n240\n200\n")
    assert first_scores(organizer) == {1: 40_000}


def test_reports_that_are_all_taken_at_once_leave_their_sheets_due(organizer, report):
    for table in (1, 2, 3, 4):
        report(table)
    report(4, OTHER_SCORES)
    organizer.click("Take all reports…")
    organizer.press("Return")
    assert first_scores(organizer) == {1: 45_100, 2: 45_200, 3: 45_300}
    organizer.wait_for(lambda: "3 signed sheets due" in status(organizer))
    organizer.page.grid.table.setFocus()
    organizer.type("1\n\n")
    organizer.type("2\n400\n360\n240\n200\n")
    assert "differs from the report that was taken" in organizer.reads()
    organizer.press("F2", "Return")
    organizer.page.grid.table.setFocus()
    organizer.type("4\n410\n350\n240\n200\n")
    assert first_scores(organizer) == {1: 45_100, 2: 40_000, 3: 45_300, 4: 41_000}
    organizer.wait_for(lambda: "1 signed sheet due" in status(organizer))
    organizer.session.apply(Play("Q3"))
    organizer.next_step()
    assert "not yet compared with the signed sheet. Round 2: 3" in organizer.reads()


def test_a_due_sheet_opens_by_its_number_in_the_next_round_and_ctrl_z_makes_it_due_again(
    organizer, report
):
    for table in (1, 2, 3, 4):
        report(table)
    organizer.click("Take all reports…")
    organizer.press("Return")
    organizer.session.apply(StartRound("Q3"))
    organizer.wait_for(lambda: "4 signed sheets due" in status(organizer))
    grid, before = organizer.page.grid, organizer.facts
    grid.table.setFocus()
    assert grid.code == "Q3"
    organizer.type(sheet_number(before, before[Seating]["Q2", 2, 1]) + "\n\n")
    organizer.wait_for(lambda: "3 signed sheets due" in status(organizer))
    organizer.press("Ctrl+Z")
    organizer.wait_for(lambda: "4 signed sheets due" in status(organizer))
    assert organizer.facts == before
    organizer.press("Ctrl+Z")
    assert organizer.facts != before


def test_a_report_that_is_set_aside_must_be_typed(organizer, report):
    report(1)
    next_sheet = report(2)
    organizer.type("1\n")
    organizer.press("Delete")
    assert organizer.page.grid.map.reports == {0: "disputed", 1: "reported"}
    organizer.press("Ctrl+Z")
    organizer.type(f"1\n{next_sheet}\n")
    assert "45,200" in organizer.reads()
    organizer.press("Delete")
    organizer.click("Take all reports…")
    organizer.press("Return")
    assert first_scores(organizer) == {1: 45_100}


def test_a_lot_that_an_assistant_records_first_leaves_the_cursor_where_it_does_no_harm(organizer):
    organizer.open_new("wrc", RIICHI | {"schedule": "rotation"}, [Enter(16), AllotSlots()])
    organizer.go_to("draw")
    organizer.click_tab("Registration")
    organizer.find("Players").parent().search.setFocus()
    organizer.type("007\n3")
    with Desk.open(organizer.session.desk.path) as phone:
        phone.apply(DrawSeat(7, 2))
    organizer.wait_for(lambda: "has drawn already" in organizer.reads())
    organizer.type("\n008\n")
    assert {p.number: p.seat for p in organizer.facts[Player].values() if p.seat} == {7: 2}
    assert "Draws from slot" in organizer.reads()


def test_undo_brings_a_taken_report_back(organizer, report):
    report(1)
    organizer.type("1\n\n")
    organizer.press("Ctrl+Z")
    assert first_scores(organizer) == {} and organizer.page.grid.map.reports == {0: "reported"}


def test_reports_follow_the_event_into_another_file(organizer, report):
    desk, service = organizer.session.desk, phones_of(organizer.session).service
    report(1)
    desk.move_to(organizer.folder / "moved.wrcdesk")
    organizer.wait_for(lambda: service.address)
    assert Phone(service.address).post(sheets_of(desk, "Q2")[1], SCORES).status == 200
    organizer.wait_for(lambda: len(organizer.page.grid.map.reports) == 2)


def test_an_assistant_is_let_in_is_not_undone_unasked_and_is_shut_out(organizer, report):
    organizer.go_to("phones")
    organizer.click_tab("Assistants")
    organizer.fill("The assistant's name", "Ann\n")
    phone = Phone(phones_of(organizer.session).service.address)
    code = next(line for line in organizer.reads().split("\n") if line[:4].isdigit())
    phone.post(phone.get(f"/key?digits={code.replace(' ', '+')}").headers["Location"])
    organizer.wait_for(lambda: not organizer.dialog)
    sheet = min(link for link in phone.get("/assistant").links if "/sheet/" in link)
    assert phone.post(sheet, own_scores(1)).status == 200
    organizer.wait_for(lambda: first_scores(organizer))
    organizer.window.view._undo.click()
    organizer.settle()
    assert "by the assistant Ann" in organizer.reads() and first_scores(organizer)
    organizer.press("Escape")
    organizer.find("Assistants").selectRow(0)
    organizer.click("Shut out")
    assert phone.get("/assistant").status == 403 and first_scores(organizer) == {1: 45_100}


def results(organizer):
    return [game.result for game in organizer.facts[Game].values()]


def test_a_reported_game_costs_enter_and_a_key_overrules_it(organizer, report_game):
    report_game(1, "0-1")
    report_game(2, "1-0")
    report_game(3, "1-0")
    report_game(3, "0-1")
    scanned = report_game(4, "1/2-1/2")
    marks = [row[3] for row in cells(organizer.find("Games"))]
    assert marks == ["●", "●", "≠", "●"] and "0–1" in organizer.reads() and results(organizer) == []
    organizer.type("\n=\n")
    assert results(organizer) == ["0-1", "1/2-1/2"]
    organizer.type(f"{scanned}\n")
    assert len(results(organizer)) == 2
    organizer.press("Return")
    assert results(organizer) == ["0-1", "1/2-1/2", "1/2-1/2"]


def test_a_typed_key_finds_its_board_and_stores_nothing(organizer, report_game):
    report_game(1, "1-0")
    addresses = sheets_of(organizer.session.desk, "QF")
    for board in (3, 1, 4, 2):
        organizer.type(f"{addresses[board - 1][-8:-4]} {addresses[board - 1][-4:]}\n")
        assert organizer.find("Games").currentIndex().row() == board - 1
    assert results(organizer) == []
    assert {sheet_key("secret", str(n))[0] for n in range(200)} == {*"2346789"}


def test_an_enter_out_of_habit_does_not_take_the_next_boards_report(organizer, report_game):
    report_game(2, "0-1")
    organizer.type("1\n")
    assert results(organizer) == ["1-0"]
    organizer.press("Return")
    assert results(organizer) == ["1-0", "0-1"]


def test_a_report_that_swapped_colours_leave_behind_is_told_of(organizer, report_game):
    report_game(1, "0-1")
    report_game(2, "0-1")
    phones = phones_of(organizer.session)
    organizer.wait_for(lambda: len(phones._waiting[1]) == 2)
    organizer.type("\ns")
    organizer.press("F2")
    organizer.wait_for(lambda: "no longer fits" in organizer.reads())
    assert "no longer fits: Quarter-finals · Board 2 · Game 1." in organizer.reads()


def test_delete_sets_a_games_report_aside(organizer, report_game):
    report_game(1, "0-1")
    organizer.press("Delete", "Return")
    assert results(organizer) == [] and cells(organizer.find("Games"))[0][3] == "≠"
    organizer.press("Ctrl+Z", "Return")
    assert results(organizer) == ["0-1"]


def test_games_taken_at_once_are_due_until_each_slip_is_seen(organizer, report_game):
    report_game(1, "0-1")
    report_game(2, "1-0")
    organizer.click("Take all reports…")
    organizer.press("Return")
    assert results(organizer) == ["0-1", "1-0"]
    organizer.wait_for(lambda: "2 signed sheets due" in status(organizer))
    games = organizer.find("Games")
    games.setFocus()
    games.go_to(0)
    organizer.type("\n1")
    organizer.wait_for(lambda: "due" not in status(organizer))
    assert results(organizer) == ["0-1", "1-0"]
