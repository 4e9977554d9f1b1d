"""No row that could be a player is left out, and none that could be a heading taken in, unasked."""

import re

import pytest

from tests.files.files import imported, xlsx
from tests.files.pages import BOOKS, Cell, Page
from tests.support import hybrid_events
from tests.support.wrc_events import entered
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.rules import rows as chess
from wrcdesk.games.riichi.rules.rows import Player

FOUR = ["Ann Reed", "Bo Lund", "Cy Marsh", "Di Voss"]
WIDE = "Name,Country\n" + "".join(f"{name},GER\n" for name in FOUR)
NARROW = "".join(f"{name}\n" for name in FOUR)
in_every_book = pytest.mark.parametrize("write", BOOKS.values(), ids=BOOKS)


def names(content):
    return [player.name for player in imported(entered(0), content).facts[Player].values()]


@pytest.mark.parametrize(
    "others",
    [
        ["Sam Hill (1)", "Sam Hill (2)"],
        ["Sam Hill (Leeds)", "Sam Hill (junior)"],
        ["Tina Turner", "Jan van der Berg", "Ed d'Arcy"],
        ["ed wray", "张伟", "Sam Hill Jr."],
        ["Ed Wray", "Page"],
    ],
)
def test_names_that_are_a_little_unlike_the_rest_need_no_question(others):
    assert names(NARROW + "\n".join(others)) == FOUR + others
    assert names(WIDE + "".join(f"{name},\n" for name in others)) == FOUR + others


@pytest.mark.parametrize("above", [WIDE, NARROW], ids=["wide", "narrow"])
@pytest.mark.parametrize(
    "row",
    [
        *("Late entries", "Late Entries", "\nNachmeldungen", "Zgłoszenia dodatkowe", "追加参加者"),
        *("Moved up from the waiting list", "Not Coming", "Unpaid:", "Total: 4"),
        *("Sam Hill 2", "Added on 3.5.2027", "Georgia"),
    ],
)
def test_what_could_be_a_heading_is_asked_about(above, row):
    with pytest.raises(Refusal, match=re.escape(f"“{row.strip()}”, may be a heading")):
        names(f"{above}{row}\nFay Orr{',GEO' * (above is WIDE)}")


@pytest.mark.parametrize(
    "footer",
    [
        "Ed Wray: 40",
        "Ed Wray 3.5.2027",
        "Sam Hill 2",
        "50 Cent",
        "\nMadonna",
        "Ed Wray?",
        "\nLate entry: Ed Wray (UK)",
    ],
)
def test_so_is_a_footer_that_could_be_a_player(footer):
    with pytest.raises(Refusal, match="is that a player"):
        names(NARROW + footer)


@pytest.mark.parametrize(
    ("content", "doubt"),
    [
        (f"{WIDE}Waiting list,\nEd Wray,GER\n\nLate entries,\nFay Orr,GER", "“Late entries”"),
        ("Ann Reed\nBo Lund\nName\nNed Orr\nPia Voss", "above the header .*: 1 .*Ann Reed"),
        ("No.,Name,Fee\n1,Ann Reed,40\n2,Bo Lund,40\n3,,Cy Marsh", "“Cy Marsh”, but no name"),
        ("Name,EMA\nAnn Reed,05990001\nBo Lund,-\nCy Marsh,-\nAnne Reed,5990001", "Rows 2 .* 5 "),
        ("No,Name,Country\n1,Ann Reed,GER\n2,Bo Lund,GER\nSam Hill,Germany", "Row 4, “Germany”"),
        ("1. Ann Reed\n2. Bo Lund\nStill Unsure\n1. Cy Marsh", "“Still Unsure”"),
        (f"{WIDE}Waiting list,\nEd Wray,GER\n\nFay Orr,GER", "“Fay Orr”"),
        (f"{NARROW}Ed Wray (waiting list)\nFay Orr", "cancelled or waiting: 5 "),
        ("Name,Remarks\nAnn Reed,\nBo Lund,cancelled", "cancelled or waiting: 3 "),
        ("Name,Warteliste\nAnn Reed,x\nBo Lund,nein", "cancelled or waiting: 2 .“Ann Reed”.\\."),
        ("Name,EMA\nAnn Reed,04000002\nBo Lund,7\nAnne Reed,4.000002E+06", "Rows 2 .* 4 "),
        ("name,ema_id\nAnn Reed,7\nBo Lund,7", "the same ID, 7"),
    ],
)
def test_other_ways_to_lose_or_gain_a_player_are_questions(content, doubt):
    with pytest.raises(Refusal, match=doubt):
        names(content)


def test_empty_numbered_lines_and_a_dated_footer_need_no_question():
    assert names("1. Ann Reed\n2. Bo Lund\n3.\n4.\n\nUpdated 3 Jan 2027") == FOUR[:2]


def test_the_command_line_gives_the_rows_for_each_answer(cli):
    cli("new", "--format", "wrc")
    path = cli.write(f"{WIDE}\nLate entries,\nEd Wray,GER\nTotal: 5")
    refusal = cli.refused("import", "players", path)
    assert "a player: --rows 2-8; They play: --rows 2-5,8; They do not play: --rows 2-5)" in refusal
    cli("import", "players", path, "--rows", "2-5,8")
    assert [row["name"] for row in cli.rows("players")] == [*FOUR, "Ed Wray"]


@in_every_book
def test_hidden_rows_are_asked_about_in_a_list_and_among_results(write):
    with pytest.raises(Refusal, match=r"Rows are hidden.* 3 \(“Bo Lund”\), 4"):
        names(write(Page([["Name"], *zip(FOUR)], hidden_rows=(2, 3))))
    rows = [["round", "player", "points"], ["Q1", 1, 5], ["Q1", 2, 5]]
    with pytest.raises(Refusal, match=r"Rows are hidden.*: 3 "):
        imported(entered(4), write(Page(rows, hidden_rows=(2,))), "penalties")


@in_every_book
def test_only_the_name_s_own_strike_through_counts(write):
    due, name = Cell("due", struck=True), Cell("Cy Marsh", struck=True)
    rows = [["Fee", "Name"], [due, "Ann Reed"], ["paid", name], ["paid", "Bo Lund"]]
    assert names(write(Page(rows))) == FOUR[:2]


@in_every_book
def test_a_name_that_is_struck_in_part_is_asked_about_and_another_cell_is_read_as_mended(write):
    rows = [["Name", "Country"], ["Ann Reed", Cell("GER", was="FRA ")]]
    assert imported(entered(0), write(Page(rows))).facts[Player][1].country == "GER"
    with pytest.raises(Refusal, match=r"struck through in part.* 3 .“Zoe Winter”"):
        names(write(Page([*rows, [Cell("Zoe Winter", was="Cy Marsh "), "GER"]])))


CARD = [["Name", "Ann Reed"], ["Games", 2], ["Total score", 26.5]]
LIST = [["Name"], *zip(FOUR)]


@pytest.mark.parametrize("sheets", [(LIST[1:], CARD), (LIST, LIST[:3]), (LIST[:2], LIST[2:])])
def test_two_sheets_that_could_each_be_the_list_are_a_question(sheets):
    with pytest.raises(Refusal, match="the one to import: A, B"):
        names(xlsx(A=sheets[0], B=sheets[1]))


@pytest.mark.parametrize(
    "other",
    [
        [["Please pay by Friday."], ["Doors open at nine."], ["Bring a pen."]],
        [["Germany"], ["France"], ["Japan"]],
        [["Name", "Paid"], *([name, "yes"] for name in FOUR)],
    ],
)
def test_notes_look_ups_and_the_same_names_again_are_not(other):
    assert names(xlsx(A=other, B=LIST)) == FOUR


@pytest.mark.parametrize(
    ("content", "player"),
    [
        ("选手\n王小雨", ("王小雨", "")),
        ("序号,姓名,国家\n1,王小雨,CHN", ("王小雨", "CHN")),
        ("編號\t選手姓名\t國籍\n1\t陳美麗\tCHN", ("陳美麗", "CHN")),
        ("번호,이름,국가\n1,김민준,KOR", ("김민준", "KOR")),
        ("№;Игрок;Город\n1;Анна Лебедь;Омск", ("Анна Лебедь", "")),
        ("Фамилия;Имя;Страна\nЛебедь;Анна;RUS", ("Анна Лебедь", "RUS")),
    ],
)
def test_headers_in_chinese_korean_and_russian_are_known(content, player):
    [found] = imported(entered(0), content).facts[Player].values()
    assert (found.name, found.country) == player


@pytest.mark.parametrize(
    ("header", "families"), [("Name;Rtg", ["Ortega Salas", "Kranich"]), ("Name;Elo", ["", ""])]
)
def test_in_a_list_of_chess_results_two_spaces_end_the_family_name(header, families):
    content = f"{header}\nOrtega Salas  Nuria ;2500\nKranich  Udo, Dr. ;2300"
    facts = imported(hybrid_events.entered(0), content, format_key="hybrid").facts
    assert [player.family_name for player in facts[chess.Player].values()] == families


def test_an_updated_list_finds_a_player_whose_umlaut_is_spelt_out():
    facts = imported(entered(0), "name\nJörg Müller\nAnn Reed").facts
    assert len(imported(facts, "name\nAnn Reed\nJoerg Mueller").facts[Player]) == 2
