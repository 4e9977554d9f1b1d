"""One list, saved in every way that people save one."""

import csv
import unicodedata
from pathlib import Path

import pytest

from tests.files.files import imported, ods, xlsx, zipped
from tests.support.wrc_events import entered
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.rows import Player

EXPECTED = [
    ("Jürgen Weiß", "GER", "00100001"),
    ("Zoë Rivière", "FRA", "04000002"),
    ("Íñigo Peña", "ESP", ""),
]
ROWS = [["name", "country", "ema_id"], *map(list, EXPECTED)]
CLEAN = "".join(",".join(row) + "\n" for row in ROWS)
BODY = CLEAN.partition("\n")[2]
PARTS = "Jürgen;Weiß;{};100001\nZoë;Rivière;{};4000002\nÍñigo;Peña;{};-\n"
WAYS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces after commas": CLEAN.replace(",", ", "),
    "in a code fence": f"```csv\n{CLEAN}```",
    "IDs with an exponent": CLEAN.replace("04000002", "4.000002E+06"),
    "a Markdown table": "".join(
        f"| {' | '.join(r)} |\n" for r in [ROWS[0], ["---"] * 3, *ROWS[1:]]
    ),
    "Excel's sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "all quoted": "".join('"' + '" , "'.join(row) + '"\n' for row in ROWS),
    **{
        encoding: CLEAN.encode(encoding)
        for encoding in (
            "utf-8-sig",
            "utf-16",
            "utf-16-le",
            "utf-16-be",
            "utf-32",
            "cp1252",
            "mac-roman",
        )
    },
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "odd spaces": CLEAN.replace(" ", "\xa0 ").replace(",", "\u200b ,\u3000"),
    "full-width digits": CLEAN.replace("00100001", "００１００００１"),
    "IDs as numbers": CLEAN.replace("00100001", "100001.0").replace("04000002", '"4,000,002"'),
    "IDs kept as text": CLEAN.replace("00100001", "'00100001").replace("04000002", '="04000002"'),
    "title rows": f"Players\nRiichi Open, Vienna; 2027\n\n{CLEAN}",
    "footers": f"{CLEAN}\nTotal,3,\n3 players\nExported on 1.5.2027\nSee https://example.org\n",
    "blank rows and columns": ",,,,\n" + "".join(f",{a},,{b},{c}\n,,,,\n" for a, b, c in ROWS),
    "a header on each page": CLEAN.replace("Zoë", "name,country,ema_id\nZoë"),
    "numbered rows left empty": "No.,name,country,ema_id\n"
    + "".join(f"{n},{line}\n" for n, line in enumerate([*BODY.splitlines(), ",,"], 1)),
    "a form": f"Your full name?,What country will you play for?,EMA no. (optional)\n{BODY}",
    "names under Player": f"PLAYER,Nat.,EMA-ID\n{BODY}",
    "German": "Vorname;Name;Land;EMA-Nummer\n"
    + PARTS.format("Deutschland", "Frankreich", "Spanien"),
    "French": "Prénom;NOM;Pays;N° EMA\n" + PARTS.format("Allemagne", "France", "Espagne"),
    "Spanish": "Nombre;Apellidos;País;Número EMA\n" + PARTS.format("Alemania", "Francia", "España"),
    "Japanese": "名;姓;国籍;ＥＭＡ番号\n" + PARTS.format("ドイツ", "フランス", "スペイン"),
    "ISO codes": CLEAN.replace("GER", "deu").replace("FRA", "fr"),
    "no header": BODY.replace(",", "\t"),
    "xlsx, on a later sheet": xlsx(
        Notes=[["Fees"], ["Name", "Paid"]], List=[["Entries"], [], *ROWS]
    ),
    "ods": ods(ROWS),
    "xls": (Path(__file__).parent / "entries.xls").read_bytes(),
    "a web page": "<table>" + "".join("<tr><td>" + "<td>".join(r) for r in ROWS) + "</table>",
}


def players(content):
    return list(imported(entered(0), content).facts[Player].values())


def names(content):
    return [player.name for player in players(content)]


@pytest.mark.parametrize("way", WAYS)
def test_a_list_reads_the_same_however_it_was_saved(way):
    assert [(p.name, p.country, p.ema_id) for p in players(WAYS[way])] == EXPECTED


@pytest.mark.parametrize(
    "name", ["form-responses.csv", "german-excel.csv", "ids-as-numbers.xlsx", "unicode-text.txt"]
)
def test_the_sample_rosters_read_as_expected(data, name):
    with (data / "rosters" / "expected.csv").open(encoding="utf-8") as file:
        expected = [tuple(row) for row in csv.reader(file)][1:]
    found = players((data / "rosters" / name).read_bytes())
    assert [(p.name, p.country, p.ema_id) for p in found] == expected


@pytest.mark.parametrize(
    ("encoding", "listed"),
    [
        ("cp1252", ["Søren Ærø", "Åsa Öberg"]),
        ("cp1252", ["François Müller"]),
        ("cp1252", ["João Conceição", "Þóra Ásgeirsdóttir"]),
        ("cp1250", ["Łukasz Żółć", "Michał Wąs"]),
        ("cp1250", ["Jiří Dvořák", "Lukáš Černý", "Zdeněk Šťastný"]),
        ("cp1254", ["İlkay Şığ", "Barış Yılmaz", "Çağla Öztürk"]),
        ("cp1251", ["Иван Петров", "Ольга Смирнова"]),
        ("cp1253", ["Γιώργος Παπαδόπουλος", "Μαρία Νικολάου"]),
        ("cp932", ["山田 太郎", "髙橋 花子", "佐藤 さくら"]),
        ("cp932", ["佐藤 健"]),
        ("gb18030", ["张伟", "王芳"]),
        ("cp949", ["김민준", "이서연", "박지훈"]),
    ],
)
def test_an_older_encoding_is_recognised_and_told_of(encoding, listed):
    outcome = imported(entered(0), "\n".join(["name", *listed]).encode(encoding))
    assert [player.name for player in outcome.facts[Player].values()] == listed
    assert "The encoding is a guess" in outcome.notes[0]


@pytest.mark.parametrize(
    "listed",
    [
        ["Ann Lee"],
        ["Lee, Ann", "Land, Robert"],
        ["Robert Land", "Lee, Ann", "Sum Wong", "Ann Page", "Count Basie"],
        ['"Big" John Doe', "Bo Li"],
        ["山田 太郎", "张伟"],
    ],
)
@pytest.mark.parametrize("above", ["", "Name\n", "Entry list 2027\n\n"])
def test_a_bare_list_of_names_has_a_player_on_each_line(above, listed):
    assert names(above + "\n".join(listed)) == listed


def test_a_row_with_only_a_name_is_a_player_and_not_a_footer():
    assert names(f"{CLEAN}\nAnn Lee\n")[3:] == ["Ann Lee"]


def test_whatever_is_left_out_is_told():
    assert imported(entered(0), f"{CLEAN}Total: 3\n").notes == ("Rows left out: 5 (“Total: 3”).",)


def test_an_unknown_country_is_kept_as_typed_with_a_warning():
    outcome = imported(entered(0), "name,country\nAnn,Atlantis\nBo,Chinese Taipei\nCy,NA\nDi,n/a")
    assert [p.country for p in outcome.facts[Player].values()] == [
        "Atlantis",
        "Chinese Taipei",
        "NAM",
        "",
    ]
    assert outcome.notes == ("Unknown country, kept as typed: Atlantis.",)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,country\nLee, Ann,GBR\n", "Row 2: This row has 3 cells, and the header 2"),
        ("name,country,ema_id\nA,,\nB,,\nLee, Ann,GBR,\n", "Row 4: This row has 4 cells"),
        ('name,country\n"Ann,GBR\nBo,CHN\n', "Row 2: A quotation mark is opened and never closed"),
        ("Name,Land\n,GER\n", "Row 2, column Name: A player needs a name"),
        ("name,EMA no\nAnn,4.00E+06\n", "Row 2, column EMA no: The spreadsheet has rounded"),
        ("name\n#NAME?\n", "Row 2, column name: The spreadsheet has the error #NAME?"),
        ("Name\nAnn Lee\nBo Li\n#REF!\n", "Row 4, column Name: The spreadsheet has the error"),
        ("name\nJ\ufffdrgen\n", "Row 2, column name: A letter of"),
        ("player,name\n1,Ann\n1,Bo\n", "Row 3, column player: Player 1 is listed twice"),
        ("name,slot,seat\nAnn,1,2\nBo,1,2\n", "Row 3, column seat: Seat 2 of slot 1 is held twice"),
        ("name,name\nAnn,Lee\n", "Columns A and B could both be “Name”"),
        ("Nome;Paese\nAnna;ITA\nBea;ITA\n", "Row 1, “Nome”, may be a heading"),
        ("Ann Lee GBR 00100001\nBo Li CHN 00100002", "No row names the columns"),
        ("name\nJÃ¼rgen WeiÃŸ\n", "Accents look garbled"),
        ("", "The file is empty"),
        ("%PDF-1.7", "This is a PDF file"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_refused_with_its_place_and_cause(cli, content, message):
    cli("new", "--format", "wrc")
    assert message in cli.refused("import", "players", cli.write(content))


def test_all_problems_are_told_at_once():
    with pytest.raises(Refusal) as refusal:
        players("name,slot,status\nAnn,5,\n,1,\nLee, Bo,1,active\nCy,1,asleep\n")
    assert [(p.row, p.column) for p in refusal.value.problems] == [
        (2, "slot"),
        (3, "name"),
        (4, ""),
        (5, "status"),
    ]


def test_each_guess_can_be_overruled_on_the_command_line(cli):
    cli("new", "--format", "wrc")
    (book := cli.folder / "book.xlsx").write_bytes(
        xlsx(A=ROWS, B=[["Nome", "Paese"], ["Anna", "ITA"]])
    )
    assert "There are: A, B" in cli.refused("import", "players", book, "--sheet", "C")
    cli("import", "players", book, "--sheet", "B", "--column", "name=Nome", "--column", "country=B")
    (text := cli.folder / "list.txt").write_bytes("name\nJiří\n".encode("cp1250"))
    cli("import", "players", text, "--encoding", "cp1250")
    assert [(r["name"], r["country"]) for r in cli.rows("players")] == [
        ("Anna", "ITA"),
        ("Jiří", ""),
    ]


def test_a_zipped_list_is_unpacked(cli):
    cli("new", "--format", "wrc")
    (path := cli.folder / "list.zip").write_bytes(zipped({"a.csv": CLEAN, "__MACOSX/._a.csv": "x"}))
    cli("import", "players", path)
    assert [(row["name"], row["country"], row["ema_id"]) for row in cli.rows("players")] == EXPECTED
