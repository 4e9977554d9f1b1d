from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.files.files import FIDE_HEADER, fide_line, fide_xml, imported, ods, pgn, xlsx, zipped
from tests.support import hybrid_events, wrc_events
from wrcdesk.core.problems import Refusal
from wrcdesk.files.read.records import Reading
from wrcdesk.files.read.sources import read_bytes
from wrcdesk.games.chess.outputs.tables.reports import REPORTS
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.shared.imports import ImportFile

MANIFEST = "META-INF/manifest.xml"


def test_the_largest_field_is_taken_and_one_more_is_refused():
    text = "name\n" + "".join(f"Player {n}\n" for n in range(8192))
    assert len(imported(wrc_events.entered(0), text).facts[Player]) == 8192
    with pytest.raises(Refusal, match="at most 8,192"):
        imported(wrc_events.entered(0), f"{text}One More")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"name\n" + b"x" * 30_000_000, "holds 31 MB. The limit is 30 MB"),
        (lambda: zipped({"a.csv": b"x" * 30_000_001}), "Unpacked, the file holds 31 MB"),
        (lambda: zipped({"content.xml": bytes(30_000_001)}), "The limit is 30 MB"),
        (lambda: b"a\n" * 300_001, "more than 300,000 rows"),
        (lambda: b"name,country" + b",x" * 500, "more than 500 columns"),
        (lambda: b"name\n" + b"x" * 2001, "Row 2, column name: This is longer than 2,000"),
        (lambda: xlsx(A=lambda sheet: sheet.write(1_048_575, 16_383, "x")), "500 columns"),
        (lambda: ods([["a"] * 20], repeated=299_000), "more than 400,000 cells"),
        (lambda: xlsx(A=[["name"], ["Ann"]])[:900], "damaged"),
        (lambda: zipped({"content.xml": "?", MANIFEST: "<encryption-data/>"}), "has a password"),
        (lambda: zipped({"a.csv": "x", "b.csv": "y"}), "holds 2 files: a.csv, b.csv"),
        (lambda: bytes(range(256)) * 4, "neither text nor a spreadsheet"),
    ],
)
def test_a_file_past_a_limit_or_beyond_reading_is_refused_with_the_cause(cli, make, message):
    cli("new", "--format", "wrc")
    (path := cli.folder / "list").write_bytes(make())
    assert message in cli.refused("import", "players", path)


def test_a_missing_file_and_a_folder_are_refused(cli):
    cli("new", "--format", "wrc")
    assert "No such file" in cli.refused("import", "players", cli.folder / "absent.csv")
    assert "is a folder" in cli.refused("import", "players", cli.folder)


def _samples():
    nobody, chess = hybrid_events.entered(0), hybrid_events.drawn(8, groups=1)
    mahjong, done = wrc_events.drawn(4, rounds=1, cut=0), hybrid_events.finished(8, groups=1)
    answers = dict.fromkeys((q.key for q in REPORTS["trf"].questions), "")
    results = "round,table,player,score\n" + "".join(f"Q1,1,{n},30000\n" for n in (1, 2, 3, 4))
    rows = [["name", "country"], ["Zoë Roux", "FRA"]]
    return {
        "csv": ("wrc", "players", mahjong, 'No.;name;Land;EMA\n1;"Roux; Zoë";FR;12\n2;Bo Li;CN;\n'),
        "results": ("wrc", "results", mahjong, results),
        "seating": ("wrc", "seating", wrc_events.entered(4), results),
        "penalties": ("wrc", "penalties", mahjong, "round,player,points\nQ1,1,2.5\n"),
        "html": ("wrc", "players", mahjong, "<table><tr><th colspan=2>name<tr><td>Bo</td></table>"),
        "xlsx": ("wrc", "players", mahjong, xlsx(A=rows)),
        "ods": ("wrc", "players", mahjong, ods(rows)),
        "fide": (
            "hybrid",
            "players",
            nobody,
            f"{FIDE_HEADER}\n{fide_line(1, 'Li, Bo', rating=2000)}\n",
        ),
        "xml": ("hybrid", "players", nobody, f"<playerslist>{fide_xml(1, 'Li, Bo')}</playerslist>"),
        "trf": ("hybrid", "players", nobody, REPORTS["trf"].made(done, answers).content[:500]),
        "pgn": ("hybrid", "results", chess, pgn(("Player0001, Test", "Player0005, Test", "1-0"))),
    }


SAMPLES = _samples()
_NOISE = st.binary(max_size=4) | st.text('"\n,;\t <>[]{}²٣-9\ufeff', max_size=4).map(str.encode)


@pytest.mark.parametrize("sample", SAMPLES)
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 30), _NOISE), min_size=1, max_size=3))
def test_a_damaged_file_is_refused_or_leaves_a_sound_event(sample, damages):
    format_key, kind, facts, content = SAMPLES[sample]
    data = bytearray(content.encode() if isinstance(content, str) else content)
    for place, length, noise in damages:
        at = int(place * len(data))
        data[at : at + length] = noise
    event_format = format_named(format_key)
    importer = event_format.imports[kind]
    with suppress(Refusal):
        reading = Reading.guessed(read_bytes(bytes(data)), importer.fields)
        assert not list(event_format.faults(ImportFile(importer, reading).run(facts).facts))
