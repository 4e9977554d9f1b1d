import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.printing.events import finished
from tests.printing.reading import EDITION, Paper, printed, squeezed
from wrcdesk.content.documents import listing
from wrcdesk.content.table import Column, Name, Table
from wrcdesk.core.countries import stored_country
from wrcdesk.games.registry import format_named
from wrcdesk.paper.fonts import font, missing_characters, shaper
from wrcdesk.paper.pdf import pdf_of
from wrcdesk.paper.typesetting import fitted, set_line

WITH_NAMES = ["players", "pairings", "pairings-by-name", "table-cards", "score-sheets", "results"]
WITH_NAMES += ["bracket", "bracket-poster"]


def renamed(format_key, people):
    facts, player = finished(format_key), format_named(format_key).tables[0]
    rows = (facts[player][n]._replace(**person) for n, person in enumerate(people, start=1))
    return facts.put(*rows)


def as_filed(name):
    """As written, or with any of its last words in front: a list by name has “Yamada, Taro”."""
    words = name.split()
    turned = (f"{' '.join(words[n:])}, {' '.join(words[:n])}" for n in range(1, len(words)))
    return [name, name.replace(" ", ", ", 1), *turned]


def one_name(name):
    table = Table("Names", [Column("name", "Name", "name")], [[name]])
    return Paper(pdf_of([listing(table)], EDITION))


@pytest.mark.parametrize(
    ("format_key", "key"),
    [("wrc", key) for key in [*WITH_NAMES, "player-cards", "standings", "ranking"]]
    + [("hybrid", key) for key in WITH_NAMES],
)
def test_every_name_of_the_roster_reads_back_from_a_faultless_page(data, format_key, key):
    with (data / "rosters" / "many-scripts.csv").open(encoding="utf-8-sig") as file:
        people = [row | {"country": stored_country(row["country"])} for row in csv.DictReader(file)]
    first_round = {"wrc": "Q1", "hybrid": "QF"}[format_key]
    paper = printed(format_key, renamed(format_key, people), key, first_round, paper="letter")
    names = [name for person in people for name in (person["name"], person["latin_name"]) if name]
    assert [name for name in names if not any(map(paper.count, as_filed(name)))] == []
    assert paper.faults() == []


@pytest.mark.parametrize("key", ["pairings", "table-cards", "score-sheets", "player-cards"])
def test_the_longest_possible_names_are_neither_cut_nor_overprinted(key):
    names = ["W" * 200, ("Wolfeschlegel " * 15)[:200], "龍" * 200]
    facts = renamed("wrc", [{"name": name, "latin_name": "Latin " * 33} for name in names])
    paper = printed("wrc", facts, key, "FINAL", event="The Open " * 22)
    assert all(map(paper.count, names))
    assert paper.faults() == []


def test_the_reader_notices_each_kind_of_fault():
    from reportlab.pdfgen.canvas import Canvas

    canvas = Canvas("unused.pdf")
    canvas.drawString(5, 400, "edge")
    canvas.drawString(100, 400, "over")
    canvas.drawString(102, 401, "lap")
    canvas.setFont(font("NotoSans-Regular").fontName, 12)
    canvas.drawString(100, 300, "山")
    faults = " ".join(Paper(canvas.getpdfdata()).faults())
    for kind in ("outside the margins", "overlap", "no glyph", "not embedded"):
        assert kind in faults


def test_arabic_letters_take_their_joined_forms_from_right_to_left():
    # Unicode's presentation forms of the name: final dal, medial meem, medial hah, initial meem.
    expected = [shaper("DejaVuSans").get_nominal_glyph(c) for c in (0xFEAA, 0xFEE4, 0xFEA4, 0xFEE3)]
    runs = sorted(set_line("محمد").runs, key=lambda run: run.x)
    assert [run.font.face.charToGlyph[ord(run.text)] for run in runs] == expected


def test_hebrew_runs_backwards_but_its_numbers_and_latin_form_do_not():
    assert "12ןהכדוד(DavidCohen)" in squeezed(
        one_name(Name(1, "דוד כהן 12", latin="David Cohen")).text.replace("|", "")
    )


@pytest.mark.parametrize(("country", "face"), [("JPN", "NotoSansJP"), ("CHN", "NotoSansSC")])
def test_a_shared_character_is_written_the_way_of_the_players_country(country, face):
    (character,) = [c for c in one_name(Name(1, "直", country)).pages[0].chars if c["text"] == "直"]
    assert face in character["fontname"]


def test_a_character_beyond_the_basic_plane_and_a_loose_accent_read_back():
    assert one_name(Name(1, "𠮷田 Jose\u0301")).count("𠮷田 José") == 1


def test_only_characters_that_no_font_has_are_listed_as_missing():
    assert missing_characters("Łukasz 山田 김 محمد\u200d\n") == []
    assert missing_characters("Ann กขก") == ["ก", "ข"]


def test_latin_letters_stand_in_for_a_character_that_no_font_has():
    paper = one_name(Name(1, "Ann ก"))
    assert paper.count("Ann k") == 1
    assert paper.faults() == []


@given(
    st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from("aW é"), max_size=40),
    st.floats(20, 300),
    st.floats(8, 60),
    st.booleans(),
)
def test_any_text_is_made_to_fit_its_room(text, width, height, bold):
    block = fitted(text, 14, width, height, bold)
    assert block.height <= height + 0.01
    assert all(line.width * block.size <= width + 0.01 for line in block.lines)
