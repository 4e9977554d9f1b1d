"""What a sheet shows is what is read, in every kind of workbook and in a web page."""

import io
from datetime import date

import pytest
import xlsxwriter

from tests.files.files import imported, xlsx
from tests.files.pages import BOOKS, COVERED, Cell, Page, as_text, as_xlsx
from tests.support import hybrid_events, wrc_events
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.rules import rows as chess
from wrcdesk.games.riichi.rules.rows import Player

TWO = [["Name", "Country"], ["Ann Lee", "GBR"], ["Bo Li", "CHN"]]
BOTH = [("Ann Lee", "GBR"), ("Bo Li", "CHN")]
in_every_book = pytest.mark.parametrize("write", BOOKS.values(), ids=BOOKS)


def read(content):
    outcome = imported(wrc_events.entered(0), content)
    return [(p.name, p.country) for p in outcome.facts[Player].values()], " ".join(outcome.notes)


def chess_players(content):
    facts = imported(hybrid_events.entered(0), content, format_key="hybrid").facts
    return list(facts[chess.Player].values())


@in_every_book
def test_a_header_merged_across_two_columns_takes_both(write):
    rows = [[Cell("Name", 2), COVERED, "Country"], ["Ann", "Lee", "GBR"], ["Bo", "Li", "CHN"]]
    assert read(write(Page(rows)))[0] == read(as_text(Page(rows)))[0] == BOTH


@in_every_book
def test_a_cell_merged_downwards_holds_for_each_row_but_a_name_is_one_player(write):
    rows = [
        ["Country", "Name", "Mail"],
        [Cell("GBR", down=3), "Ann Lee", "ann@example.org"],
        [COVERED, Cell("Cy Roy", down=2), "cy@example.org"],
        [COVERED, COVERED, "roy@example.org"],
    ]
    assert read(write(Page(rows)))[0] == [("Ann Lee", "GBR"), ("Cy Roy", "GBR")]


@in_every_book
def test_a_struck_name_and_what_is_on_hidden_sheets_or_in_hidden_columns_is_not_read(write):
    rows = [["Land", *TWO[0]], *(["ITA", *row] for row in TWO[1:])]
    rows += [["ITA", Cell("Di Fox", struck=True), "USA"]]
    old = Page([["name", "country", "ema_id"], ["Old Timer", "ITA", 1]], "Old", hidden=True)
    players, notes = read(write(Page(rows, hidden_columns=(0,)), old))
    assert players == BOTH
    assert "Rows left out: 4 (" in notes and "Di Fox" in notes


def test_a_sheet_called_waiting_list_is_not_the_first_choice():
    assert read(as_xlsx(Page([TWO[0], ["Cy Roy", "FRA"]], "Warteliste"), Page(TWO)))[0] == BOTH


def test_a_hidden_sheet_is_read_when_it_is_asked_for(cli):
    cli("new", "--format", "wrc")
    book = as_xlsx(Page(TWO), Page([["name"], ["Old Timer"]], "Old", hidden=True))
    (path := cli.folder / "book.xlsx").write_bytes(book)
    cli("import", "players", path, "--sheet", "Old")
    assert [row["name"] for row in cli.rows("players")] == ["Old Timer"]


@in_every_book
def test_an_error_cell_stops_the_import_only_in_a_column_that_is_read(write):
    with pytest.raises(Refusal, match=r"Row 2, column Rating: .* error #N/A"):
        chess_players(write(Page([["Name", "Rating"], ["Ann Lee", "#N/A"], ["Bo Li", 2100]])))
    assert len(chess_players(write(Page([["Name", "Fee"], ["Ann Lee", "#N/A"]])))) == 1


def test_a_date_is_a_date_with_its_format_or_as_a_count_of_days():
    for options in ({}, {"date_1904": True}):
        with xlsxwriter.Workbook(out := io.BytesIO(), options) as book:
            sheet = book.add_worksheet()
            sheet.write_column(0, 0, ["Name", "Ann Lee"])
            sheet.write(0, 1, "Born")
            sheet.write(1, 1, date(1990, 4, 23), book.add_format({"num_format": "dd.mm.yyyy"}))
        assert chess_players(out.getvalue())[0].birth == "1990-04-23"
    # 1 January 2000 is day 36,526 in every spreadsheet.
    born = [p.birth for p in chess_players("Name,Born\nAnn Lee,36526\nBo Li,2000")]
    assert born == ["2000-01-01", "2000"]


@pytest.mark.parametrize(("place", "told"), [("XFD1048576", "XFD1048576"), ("A9000", "9000 (“x”)")])
def test_a_stray_cell_far_away_is_no_player(place, told):
    def write(sheet):
        for at, row in enumerate(TWO):
            sheet.write_row(at, 0, row)
        sheet.write(place, "x")

    players, notes = read(xlsx(List=write, Other=lambda sheet: sheet.write("XFD1048576", "x")))
    assert players == BOTH and told in notes


def test_the_limits_count_all_sheets_together_but_a_huge_one_does_not_stop_the_list(monkeypatch):
    monkeypatch.setattr("wrcdesk.files.read.limits.MOST_ENTRIES", 100)
    figures = [[n] * 10 for n in range(6)]
    assert read(xlsx(A=figures, B=figures, List=TWO))[0] == BOTH
    with pytest.raises(Refusal, match="more than 100 cells"):
        read(xlsx(A=figures, B=figures))


def test_wide_spans_count_towards_the_limit_of_a_whole_page():
    with pytest.raises(Refusal, match="more than 2,000,000 cells"):
        read(("<table>" + "<tr><td colspan=499>x" * 500 + "</table>") * 10)


def test_a_table_inside_a_cell_is_a_table_of_its_own():
    inner = "".join(f"<tr><td>{a}<td><script>flag()</script>{b}" for a, b in TWO)
    assert read(f"<table><tr><td>Menu<td><table>{inner}</table><td>News</table>")[0] == BOTH


def test_a_column_that_is_asked_for_by_name_finds_its_table(cli):
    cli("new", "--format", "hybrid")
    about = Page([["Local", "Faro"], ["Ritmo", "90+30"], ["Rondas", "9"]])
    page = BOOKS["html"](about, Page([["Rk.", "Nome", "FED"], [1, "Lee, Ann", "ENG"]]))
    cli("import", "players", cli.write(page.decode()), "--column", "name=Nome")
    assert [(row["name"], row["country"]) for row in cli.rows("players")] == [("Lee, Ann", "ENG")]


LIST = "Name,Country\nAnn Lee,GBR\nBo Li,CHN\n"


@pytest.mark.parametrize(
    "heading",
    ["Waiting list,", "\nLista d'attesa,", "\nVarasijat,", "\n候补名单,", "Reserves (2):,"],
)
def test_a_plain_waiting_list_is_left_out_without_a_question(heading):
    players, notes = read(f"{LIST}{heading}\nCy Roy,FRA\nDi Fox,\n")
    assert players == BOTH and "Rows left out" in notes and "Cy Roy" in notes


@pytest.mark.parametrize(
    "content",
    [
        "Name,Country\nUnited Kingdom,\nAnn Lee,GBR\nChina,\nBo Li,CHN",
        "name,country\nUnited Kingdom,\nAnn Lee,GBR\nChina,\nBo Li,CHN",
        "No.,Name,Land,Paid\n1,United Kingdom,,no\n2,Ann Lee,GBR,no\n3,China,,no\n4,Bo Li,CHN,no",
        "Name,Country\nPoule 1,\nAnn Lee,GBR\nPoule 2,\nBo Li,CHN",
    ],
)
def test_headings_that_only_sort_the_list_leave_everybody_in(content):
    assert read(content)[0] == BOTH


def test_a_name_that_spells_a_country_is_a_player():
    names = ["Ann Lee", "Finn Land", "Ben Lund", "Bo Li"]
    assert [name for name, _ in read("\n".join(["Name", *names]))[0]] == names
