import csv
import io
import os
import subprocess
import sys
import zipfile
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from tests.files.files import imported
from tests.support import hybrid_events
from tests.support.wrc_events import Play, after, entered, qualified
from wrcdesk.content.table import Table, keyed_columns
from wrcdesk.core.text import tidy
from wrcdesk.files.write.tables import clipboard_text, csv_text, table_bytes
from wrcdesk.games.chess.outputs.tables import exports as chess
from wrcdesk.games.riichi.actions.players import checked_details
from wrcdesk.games.riichi.outputs.tables.exports import EXPORTS
from wrcdesk.games.riichi.rules.rows import Player

WRITERS = {
    "standard output": csv_text,
    "clipboard": clipboard_text,
    **{e: lambda table, e=e: table_bytes(table, e) for e in (".csv", ".xlsx", ".html")},
}
AWKWARD = [
    "=1+1",
    "+Bo",
    "-Cy",
    "@Di",
    "'=x",
    "'t Hooft",
    "''5",
    '="a"',
    "<b>",
    "<r>x</r>",
    "a;b,c|d",
    '"',
    "Total",
    "name",
    "007",
    "_x000D_",
    "Waiting list",
    "#N/A x",
]
TRICKY = Table("A/B: [x]?", keyed_columns("name total result"), [["=1+1", Decimal("-12.5"), "+-"]])


def test_a_formula_stays_text_and_a_number_stays_plain():
    assert csv_text(TRICKY) == "name,total,result\n'=1+1,-12.5,+-\n"
    assert clipboard_text(TRICKY) == "name\ttotal\tresult\n'=1+1\t-12.5\t+-\n"
    assert table_bytes(TRICKY, ".csv") == b"\xef\xbb\xbfname,total,result\r\n'=1+1,-12.5,+-\r\n"
    book = io.BytesIO(table_bytes(TRICKY, ".xlsx"))
    assert b"<f>" not in zipfile.ZipFile(book).read("xl/worksheets/sheet1.xml")
    book.seek(0)
    assert CalamineWorkbook.from_filelike(book).get_sheet_by_index(0).to_python()[1] == [
        "=1+1",
        -12.5,
        "+-",
    ]


TEXT = (
    st.sampled_from(AWKWARD)
    | st.text(st.characters(categories="LMNPSZ", exclude_characters="\ufffd"), max_size=12)
).map(tidy)
ROSTER = st.lists(
    st.fixed_dictionaries(
        {
            "name": TEXT.filter(bool),
            "latin_name": TEXT,
            "organization": TEXT,
            "country": st.sampled_from(["", "GER", "NAM", "Independent", "Atlantis"]),
            "ema_id": st.sampled_from(["", "00000007", "04000002"]),
            "staff": st.booleans(),
            "status": st.sampled_from(["active", "substitute", "withdrawn", "disqualified"]),
        }
    ),
    min_size=1,
    max_size=4,
)


@pytest.mark.parametrize("writer", WRITERS)
@given(ROSTER)
def test_any_roster_comes_back_unchanged(writer, roster):
    facts = entered(0).put(*(checked_details(Player(3 * n + 1, **p)) for n, p in enumerate(roster)))
    content = WRITERS[writer](EXPORTS["players"](facts, None))
    assert imported(entered(0), content).facts == facts


@pytest.mark.parametrize("writer", WRITERS)
def test_awkward_names_come_back_unchanged(writer):
    facts = entered(0).put(*(Player(n, name) for n, name in enumerate(AWKWARD, start=1)))
    assert imported(entered(0), WRITERS[writer](EXPORTS["players"](facts, None))).facts == facts


@pytest.mark.parametrize("writer", WRITERS)
def test_names_in_many_scripts_survive_every_export(data, writer):
    source = (data / "rosters" / "many-scripts.csv").read_text(encoding="utf-8")
    table = EXPORTS["players"](imported(entered(0), source).facts, None)
    back = imported(entered(0), WRITERS[writer](table)).facts[Player].values()
    assert [p.name for p in back] == [
        tidy(row["name"]) for row in csv.DictReader(io.StringIO(source))
    ]


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize(
    ("what", "kind"), [("players", "players"), ("pairings", "results"), ("pairings", "seating")]
)
def test_a_mahjong_export_imports_again_as_no_change(writer, what, kind):
    facts = after(qualified(18, rounds=2, cut=8), Play("R8", hanchan=(1,)))
    outcome = imported(facts, WRITERS[writer](EXPORTS[what](facts, None)), kind)
    assert outcome.facts == facts


@pytest.mark.parametrize("writer", WRITERS)
def test_filled_in_chess_pairings_import_as_results(writer):
    def result_for(game):
        return ("1/2-1/2", "+-", "-+", "--", "1-0")[
            (game.game_no + game.white) % 5 if game.game_no < 5 else 4
        ]

    before = hybrid_events.drawn(14, groups=2)
    done = after(before, hybrid_events.Play("QF", result_for))
    pairings, players = (
        WRITERS[writer](chess.EXPORTS[k](done, None)) for k in ("pairings", "players")
    )
    assert imported(before, pairings, "results", "hybrid").facts == done
    assert imported(done, players, "players", "hybrid").facts == done


@pytest.fixture
def event(cli):
    cli("new", "--format", "wrc")
    cli("import", "players", cli.write("name\nZoë Roux"))
    return cli


def test_an_export_never_replaces_an_event_whatever_it_is_called(event):
    os.link(event.file, event.folder / "link.csv")
    for target in (event.file, event.folder / "link.csv"):
        assert "is an event file" in event.refused("export", "players", "-o", target)


def test_a_failed_export_leaves_the_old_file_and_no_scraps(event, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    (folder := event.folder / "out").mkdir()
    (folder / "list.csv").write_text("old")
    assert "must end in" in event.refused("export", "players", "-o", folder / "list.doc")
    assert "Cannot write" in event.refused("export", "players", "-o", folder / "no" / "list.csv")
    monkeypatch.setattr(os, "fsync", full_disk)
    assert "No space left" in event.refused("export", "players", "-o", folder / "list.csv")
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"list.csv": "old"}


def test_standard_output_is_plain_utf8_and_loads_no_reader_or_writer_library(event):
    code = (
        "import sys; from wrcdesk.__main__ import main; main(sys.argv[1:]);"
        "sys.exit(sorted({'xlsxwriter', 'python_calamine', 'chardet', 'PySide6', 'reportlab',"
        "'wrcdesk.files.read.records'} & set(sys.modules)) or None)"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, "export", event.file, "players"], capture_output=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(b"player,name,") and "Zoë Roux".encode() in done.stdout


def test_a_pipe_gets_names_as_stored_and_a_file_gets_them_guarded(cli):
    cli("new", "--format", "hybrid")
    cli("import", "players", cli.write("name,rating\n=1+1,2000\n"))
    words = [sys.executable, "-m", "wrcdesk", "export", cli.file, "players"]
    assert b"\n1,=1+1," in subprocess.run(words, capture_output=True, check=True).stdout
    with (path := cli.folder / "out.csv").open("wb") as file:
        subprocess.run(words, stdout=file, check=True)
    assert b"\n1,'=1+1," in path.read_bytes()
