import os

import pytest

from tests.printing.reading import Paper
from tests.support import hybrid_events
from tests.support.wrc_events import Enter, Play
from wrcdesk.desk.desk import Desk
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.riichi.actions.draw import FinishDraw


@pytest.fixture
def out(cli):
    """Where to print, for an event of 16 players with round 1 played."""
    play = [Enter(16), FinishDraw("test"), Play("Q1")]
    Desk.create(cli.file, "wrc", {"rounds": "3", "cut": "4"}, play).close()
    return cli.folder / "out.pdf"


@pytest.mark.parametrize(
    ("document", "heading"),
    [("pairings", "Round 2"), ("results", "Round 1"), ("standings", "After Round 1")],
)
def test_with_no_round_named_it_prints_the_one_that_is_wanted_now(cli, out, document, heading):
    before = cli.file.read_bytes()
    cli("print", document, "-o", out)
    assert f"|{heading}|" in Paper(out.read_bytes()).text
    assert cli.file.read_bytes() == before


def test_round_tables_and_paper_can_be_chosen(cli, out):
    cli("print", "table-cards", "--round", "q3", "--only", "2-3", "--paper", "Letter", "-o", out)
    paper = Paper(out.read_bytes())
    assert [(page.width, page.height) for page in paper.pages] == [(612, 792)] * 2
    assert "|Round 3|Table|2|" in paper.page_text(0)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("qualifiers", "no “qualifiers”. It has: pairings"),
        ("pairings --round Q9", "no round “Q9”"),
        ("pairings --round FINAL", "Final is not seated yet"),
        ("ranking", "until the event is closed"),
        ("table-cards --only 5", "no sheet for “5”"),
        ("pairings --only 1", "always printed whole"),
        ("pairings --venue Berlin", "cannot be printed by venue"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_an_older_pdf_alone(cli, out, words, cause):
    out.write_bytes(b"older")
    assert cause in cli.refused("print", *words.split(), "-o", out)
    assert out.read_bytes() == b"older"


@pytest.mark.parametrize("format_key", ["wrc", "hybrid"])
def test_an_empty_event_prints_each_document_or_says_why_not(cli, format_key):
    cli("new", "--format", format_key)
    with Desk.open(cli.file) as desk:
        documents = [*desk.format.documents, "pack"]
    for key in documents:
        out = cli.folder / f"{key}.pdf"
        needs_nobody = key in ("rules", "blank-score-sheets", "staff-badges")
        if needs_nobody or (format_key, key[:7]) == ("wrc", "bracket"):
            cli("print", key, "-o", out)
            assert Paper(out.read_bytes()).pages
        else:
            assert cli.refused("print", key, "-o", out).startswith("wrcdesk: ")
            assert not out.exists()


def test_no_event_is_ever_overwritten(cli, out):
    other, twin = cli.folder / "other.wrcdesk", cli.folder / "twin.pdf"
    other.write_bytes(cli.file.read_bytes())
    twin.hardlink_to(cli.file)
    for target in (cli.file, other, twin, f"{cli.file}-journal"):
        assert "is an event file" in cli.refused("print", "players", "-o", target)
    assert other.read_bytes() == cli.file.read_bytes()


def test_a_place_that_cannot_be_written_is_named(cli, out):
    for target in (cli.folder, cli.folder / "absent" / "out.pdf"):
        assert f"Cannot write {target}" in cli.refused("print", "players", "-o", target)


def test_a_full_disk_leaves_no_half_written_pdf(cli, out, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    out.write_bytes(b"older")
    files = set(cli.folder.iterdir())
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in cli.refused("print", "players", "-o", out)
    assert (set(cli.folder.iterdir()), out.read_bytes()) == (files, b"older")


def test_a_character_that_no_font_has_is_reported_with_its_name(cli):
    cli("new", "--format", "wrc")
    cli("import", "players", cli.write("name\nAnn ก\n"))
    cli("print", "players", "-o", cli.folder / "out.pdf")
    assert "U+0E01" in cli.errors
    assert "“Ann ก”" in cli.errors


def test_a_damaged_logo_is_refused_by_name(cli, out):
    with Desk.open(cli.file) as desk:
        desk.set_room("logo", "bm90IGEgcGljdHVyZQ==")
    assert "logo is damaged" in cli.refused("print", "players", "-o", out)


def test_an_unknown_venue_is_refused_with_those_that_there_are(cli):
    players = hybrid_events.Enter(8, hybrid_events.VENUES)
    Desk.create(cli.file, "hybrid", {"groups": "1"}, [players, Draw("t")]).close()
    refusal = cli.refused("print", "pairings", "--venue", "Oslo", "-o", cli.folder / "out.pdf")
    assert "Berlin, Madrid, Yerevan" in refusal
