import os
import re

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication, QCheckBox, QFileDialog, QProgressBar
from python_calamine import CalamineWorkbook

from tests.files.files import FIDE_HEADER, fide_line, pgn, xlsx
from tests.support import hybrid_events
from tests.support.organizer import cells
from tests.support.wrc_events import Enter, Play
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.rules.rows import Game
from wrcdesk.games.chess.rules.rows import Player as ChessPlayer
from wrcdesk.games.registry import FORMAT_KEYS
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.rules.rows import Player, Result


def names(organizer):
    return [name.text for name in organizer.session.desk.format.names(organizer.facts).values()]


def choose_file(organizer, content, kind="players", name="list.csv"):
    path = organizer.folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    organizer.session.import_requested.emit(kind)
    organizer.settle()
    organizer.type(f"{name}\n")


def test_a_list_is_previewed_imported_by_keys_and_undone_in_one_step(organizer):
    organizer.open_new()
    (organizer.folder / "list.csv").write_bytes(
        "Vorname;Name;Land\nJürgen;Groß;Österreich\nZoë;Roux;FR\n".encode("cp1252")
    )
    organizer.press("Ctrl+I")
    organizer.type("list.csv")
    assert cells(organizer.find("Rows"))[0] == ["Jürgen", "Groß", "Österreich"]
    assert organizer.find("Encoding").currentText() == "Western European (Windows-1252)"
    assert "Check the accents: Jürgen, Groß, Österreich, Zoë" in organizer.reads()
    assert organizer.find("Column Name").currentText() == "Last name"
    # The Enter that ends the path must not import what nobody has seen yet.
    organizer.press("Return")
    assert names(organizer) == []
    organizer.press("Return")
    assert names(organizer) == ["Jürgen Groß", "Zoë Roux"]
    organizer.press("Ctrl+Z")
    assert names(organizer) == []


@pytest.mark.parametrize("paste", [lambda o: o.click("Paste"), lambda o: o.press("Ctrl+V")])
def test_pasted_rows_are_imported(organizer, paste):
    organizer.open_new()
    QApplication.clipboard().setText("Ann Lee\tGBR\r\nBo Li\tChina\r\n")
    organizer.press("Ctrl+I")
    paste(organizer)
    organizer.click("Import")
    assert [(p.name, p.country) for p in organizer.facts[Player].values()] == [
        ("Ann Lee", "GBR"),
        ("Bo Li", "CHN"),
    ]


def test_the_sheet_the_header_and_each_column_can_be_changed(organizer):
    organizer.open_new()
    book = xlsx(Staff=[["name"], ["Referee"]], Iscritti=[["Nome", "Paese"], ["Anna", "Italia"]])
    choose_file(organizer, book, name="list.xlsx")
    organizer.choose("Sheet", "Iscritti")
    organizer.choose("Header", "Row 1")
    organizer.choose("Column Paese", "Country")
    organizer.choose("Column Nome", "Name")
    organizer.click("Import")
    assert organizer.facts[Player][1] == Player(1, "Anna", country="ITA")


def test_the_encoding_can_be_changed_also_past_one_that_fails(organizer):
    organizer.open_new()
    choose_file(organizer, "name\nMùller\n".encode("cp1252"))
    organizer.choose("Encoding", "UTF-16")
    organizer.choose("Encoding", "UTF-8")
    assert "Row 2 cannot be read as UTF-8" in organizer.reads()
    organizer.choose("Encoding", "Windows-1250")
    organizer.click("Import")
    assert names(organizer) == ["Můller"]


def test_all_problems_are_listed_and_a_bad_row_can_be_left_out(organizer):
    organizer.open_new()
    choose_file(organizer, "name,slot\nAnn,1\nBo,9\nCy,x\n")
    organizer.press("Return")
    assert [row[:2] for row in cells(organizer.find("Problems"))] == [["3", "slot"], ["4", "slot"]]
    assert names(organizer) == []
    organizer.find("Problems").selectRow(0)
    organizer.press("Return", "Shift+Down", "Delete")
    organizer.click("Import")
    assert names(organizer) == ["Ann"]


def test_an_updated_list_opens_on_who_is_new_changed_and_missing(organizer):
    organizer.open_new(play=[Enter(2)])
    choose_file(organizer, "name,country\nPlayer 001,ITA\nAnn Lee,GBR\n")
    assert cells(organizer.find("Changes")) == [
        ["Not in the file", "2", "Player 002", "Stays in the event"],
        ["Changed", "1", "Player 001", "Country: FRA → ITA"],
        ["New", "3", "Ann Lee", "GBR"],
    ]


def test_changing_a_stored_result_asks_for_a_reason_and_ends_with_the_reprint(organizer, qtbot):
    organizer.open_new(
        settings={"rounds": "1", "cut": "0"}, play=[Enter(4), FinishDraw("a"), Play("Q1")]
    )
    choose_file(
        organizer, "round,player,score" + "".join(f"\nQ1,{n},30000" for n in range(1, 5)), "results"
    )
    organizer.press("Return")
    with qtbot.waitSignal(organizer.session.reprint_requested):
        organizer.type("wrong sheet\n")
    assert organizer.facts[Result]["Q1", 1, 1].scores == (30_000,) * 4
    assert organizer.session.desk.latest.reason == "wrong sheet"


LATE = "Name,Country\nAnn Lee,GBR\nBo Li,CHN\nMadonna,\nCy Roy,FRA"


@pytest.mark.parametrize(
    ("answer", "others"),
    [
        ("It is a player", ["Madonna", "Cy Roy"]),
        ("They play", ["Cy Roy"]),
        ("They do not play", []),
    ],
)
def test_a_doubt_holds_the_import_until_it_is_answered(organizer, answer, others):
    organizer.open_new()
    choose_file(organizer, LATE)
    organizer.click("Import")
    assert names(organizer) == [] and "“Madonna”, may be a heading" in organizer.reads()
    organizer.click(answer)
    organizer.press("Return")
    assert names(organizer) == ["Ann Lee", "Bo Li", *others]


def test_an_answer_leaves_the_next_question_open_and_a_tick_confirms_the_preview(organizer):
    organizer.open_new()
    choose_file(organizer, LATE + "\nDi Fox,USA\nEd Orr,USA\nFay Orr,USA\nCher,\nGil Ray,USA")
    assert "1 more question follows" in organizer.reads()
    organizer.click("They play")
    assert "“Cher”, may be a heading" in organizer.reads()
    organizer.dialog.findChild(QCheckBox).click()
    organizer.click("Import")
    assert len(names(organizer)) == 8


def test_arrow_keys_that_pass_another_column_s_field_leave_it_there(organizer):
    organizer.open_new()
    choose_file(organizer, "First name,Efternavn\nAnn,Lee\nBo,Li")
    organizer.choose("Header", "Row 1")
    (picker := organizer.find("Column Efternavn")).setFocus()
    organizer.press(*["Down"] * picker.findData("last_name"))
    organizer.click("Import")
    assert names(organizer) == ["Ann Lee", "Bo Li"]


def test_the_window_asks_which_of_two_sheets_is_meant(organizer):
    organizer.open_new()
    choose_file(
        organizer, xlsx(May=[["Name"], ["Ann Lee"]], June=[["Name"], ["Bo Li"]]), name="a.xlsx"
    )
    organizer.click("Import")
    assert names(organizer) == [] and "May, June. Which is it?" in organizer.reads()
    organizer.click("June")
    organizer.press("Return")
    assert names(organizer) == ["Bo Li"]


def test_games_in_doubt_are_proposed_and_taken_with_one_answer_that_the_next_file_does_not_inherit(
    organizer,
):
    organizer.open_new(
        "hybrid", {"bracket": "cup", "colours": "seed"}, [hybrid_events.Enter(2), Draw("s")]
    )
    game = pgn(("Player0001, Test", "Player0002, Test", "1-0", {"Round": "1.4"}))
    (organizer.folder / "other.pgn").write_text(game)
    choose_file(organizer, game, "results")
    organizer.click("Take them as proposed")
    organizer.fill("File", "other.pgn")
    organizer.click("Import")
    assert not organizer.facts[Game] and "Game 1 is proposed for: Final" in organizer.reads()
    assert cells(organizer.find("Changes"))[0][:4] == ["New", "Final", "1", "1"]
    organizer.press("Return", "Return")
    assert not organizer.facts[Game]
    organizer.press("Tab", "Return", "Return")
    assert [(game.game_no, game.result) for game in organizer.facts[Game].values()] == [(1, "1-0")]


def test_a_proposal_that_was_taken_does_not_hold_for_the_file_as_it_is_saved_afterwards(organizer):
    organizer.open_new(
        "hybrid", {"bracket": "cup", "colours": "seed"}, [hybrid_events.Enter(2), Draw("s")]
    )
    game = pgn(("Player0001, Test", "Player0002, Test", "1-0", {"Round": "1.4"}))
    choose_file(organizer, game, "results")
    organizer.click("Take them as proposed")
    (organizer.folder / "list.csv").write_text(game.replace("1.4", "1.3"))
    os.utime(organizer.folder / "list.csv", (1e9, 1e9))
    organizer.click("Import")
    organizer.click("Import")
    assert not organizer.facts[Game] and "leaves a doubt" in organizer.reads()


def test_many_sheets_are_chosen_in_their_list(organizer):
    organizer.open_new()
    book = xlsx(**{f"Week {n}": [["Name"], [f"Ann Lee{n}"]] for n in range(1, 6)})
    choose_file(organizer, book, name="a.xlsx")
    assert "Choose it in the list of sheets above." in organizer.reads()
    organizer.choose("Sheet", "Week 5")
    organizer.click("Import")
    assert names(organizer) == ["Ann Lee5"]


LAST_MONTH = "name,slot,seat,status\nAnn,1,1,active\nBo,2,1,withdrawn\nSpare,,,substitute"


@pytest.mark.parametrize(
    ("answer", "players"),
    [
        ("Start afresh", [("Ann", None, "active"), ("Bo", None, "active")]),
        (
            "Keep them",
            [("Ann", 1, "active"), ("Bo", 2, "withdrawn"), ("Spare", None, "substitute")],
        ),
        ("Cancel", []),
    ],
)
def test_the_window_asks_about_what_a_list_brings_from_another_event(organizer, answer, players):
    organizer.open_new()
    choose_file(organizer, LAST_MONTH)
    organizer.click("Import")
    assert "Withdrawn or disqualified in the list: Bo" in organizer.reads()
    organizer.click(answer)
    assert [(p.name, p.slot, p.status) for p in organizer.facts[Player].values()] == players


def test_one_list_says_where_the_family_name_stands(organizer):
    organizer.open_new("hybrid")
    choose_file(organizer, "Name\nLee Ann")
    organizer.choose("Family name", "Comes first")
    organizer.click("Import")
    assert organizer.facts[ChessPlayer][1].family_name == "Lee"


def test_the_clipboard_follows_the_laptop_s_decimal_sign(organizer, request):
    settings = {"rounds": "1", "cut": "0"}
    organizer.open_new(settings=settings, play=[Enter(4), FinishDraw("a"), Play("Q1")])
    request.addfinalizer(lambda: QLocale.setDefault(QLocale.system()))
    QLocale.setDefault(QLocale("de_DE"))
    organizer.press("Ctrl+E")
    organizer.choose("Table", "Standings")
    organizer.click("Copy to the clipboard")
    rows = QApplication.clipboard().text().partition("\n")[2]
    assert re.search(r"\t-?\d+,\d\t", rows) and "." not in rows


def test_a_missing_file_is_told_of(organizer):
    organizer.open_new()
    organizer.press("Ctrl+I")
    organizer.type("absent.csv\n")
    assert "No such file" in organizer.reads()


def test_a_full_fide_list_is_streamed_with_progress_and_can_be_cancelled(organizer, qtbot):
    organizer.open_new("hybrid", play=[hybrid_events.Enter(2)])
    lines = [
        FIDE_HEADER,
        *[fide_line(7, "Other, Otto")] * 60_000,
        fide_line(90_000_002, "Player0002, Test", rating=2000),
    ]
    choose_file(organizer, "\n".join(lines), "ratings")
    assert organizer.dialog.findChild(QProgressBar).isVisible()
    organizer.press("Escape")
    assert organizer.dialog is None and organizer.facts[ChessPlayer][2].rating == 2798
    # Offered as an entry list, it is taken for what it is.
    choose_file(organizer, "\n".join(lines))
    qtbot.waitUntil(lambda: "Will be recorded" in organizer.reads(), timeout=60_000)
    organizer.click("Import")
    assert [player.rating for player in organizer.facts[ChessPlayer].values()] == [2799, 2000]


def test_a_table_is_exported_or_copied_and_a_file_is_replaced_only_after_asking(organizer):
    organizer.open_new(play=[Enter(1)])
    (path := organizer.folder / "out.csv").write_text("old")
    organizer.go_to("players")
    organizer.click("Export…")
    organizer.fill("File", "out.csv\n")
    assert path.read_text() == "old"
    organizer.click("Replace")
    assert path.read_text(encoding="utf-8-sig").splitlines()[1].startswith("1,Player 001,FRA")
    organizer.press("Ctrl+E")
    organizer.choose("Table", "History")
    organizer.click("Copy to the clipboard")
    assert "Entered the players" in QApplication.clipboard().text()


def test_a_report_asks_for_what_the_event_lacks_and_remembers_it(organizer):
    settings = {"rounds": "1", "cut": "0", "place": "Wien"}
    organizer.open_new(settings=settings, play=[Enter(4), FinishDraw("a"), Play("Q1")])
    organizer.session.report_requested.emit("ema")
    organizer.settle()
    assert "Without an EMA number: Player 001" in organizer.reads()
    organizer.type("Atlantis\n")
    assert "“Atlantis” is not a country" in organizer.reads()
    organizer.fill("Host country", "Austria\n")
    sheet = CalamineWorkbook.from_path(organizer.folder / "Test Open - EMA report.xlsx")
    assert sheet.get_sheet_by_index(0).to_python()[1][11:13] == ["AUT", "Wien"]
    organizer.session.report_requested.emit("ema")
    organizer.settle()
    assert organizer.find("Host country").text() == "Austria"


@pytest.mark.parametrize("format_key", FORMAT_KEYS)
def test_the_menu_opens_every_import_and_report(organizer, format_key):
    organizer.open_new(format_key, {"bracket": "swiss"} if format_key == "hybrid" else {})
    event_format, titles = organizer.session.desk.format, set()
    for command in organizer.window.commands():
        if command.menu == "file" and str(str(command.title)).startswith(("Import", "Export")):
            command.run()
            organizer.settle()
            titles.add(organizer.dialog.windowTitle())
            organizer.press("Escape")
    assert titles >= {str(each.title) for each in event_format.imports.values()}
    # The rating reports share one command, which asks which games are meant.
    reports = [report for key, report in event_format.reports.items() if "trf" not in key]
    assert titles >= {str(report.title) for report in reports}


def test_a_file_that_was_mended_meanwhile_is_shown_again_before_it_is_imported(organizer):
    organizer.open_new()
    choose_file(organizer, "name,slot\nAnn,9\n")
    (organizer.folder / "list.csv").write_text("name,slot\nAnn,1\n")
    os.utime(organizer.folder / "list.csv", (1e9, 1e9))
    organizer.click("Import")
    assert names(organizer) == [] and "1 new" in organizer.reads()
    organizer.click("Import")
    assert names(organizer) == ["Ann"]


def test_a_file_can_be_browsed_for(organizer):
    organizer.open_new()
    (organizer.folder / "list.csv").write_text("Ann Lee")
    organizer.press("Ctrl+I")
    organizer.click("Browse…")
    assert isinstance(organizer.dialog, QFileDialog)
    organizer.type("list.csv")
    organizer.dialog.accept()
    organizer.settle()
    organizer.click("Import")
    assert names(organizer) == ["Ann Lee"]
