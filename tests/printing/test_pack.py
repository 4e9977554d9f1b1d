"""A round's paper: what is in it, how much it is, and several rounds at once."""

import re

import pytest

from tests.printing.reading import EDITION, Paper, printed, squeezed
from tests.printing.test_print_page import desk, entries, pick, preview, rename, save, stale  # noqa: F401
from tests.support import hybrid_events
from tests.support.paper import as_if_printed
from tests.support.wrc_events import Enter, Play, drawn
from wrcdesk.core.settings import with_settings
from wrcdesk.desk.desk import Desk
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.rules.rows import Player, Seating
from wrcdesk.games.riichi.rules.scoring.sheet_codes import named_sheets
from wrcdesk.games.shared.composing import compose_all
from wrcdesk.games.shared.documents import Scope
from wrcdesk.gui.printing import parts
from wrcdesk.gui.printing.targets import rounds_printed
from wrcdesk.paper.pdf import Press

WRC = format_named("wrc")
DAYS = {"start.first": "2027-07-03 09:30", "per-day": "3", "break": "15"}
DRAWN = [Enter(16), FinishDraw("test")]


def page_count(facts, key, **edition):
    press = Press(compose_all(WRC, facts, key, Scope()), EDITION._replace(**edition))
    list(press.lay_out())
    return press.page_count


def feet(paper):
    """Title and round of each page."""
    lines = (paper.lines(at)[-1] for at in range(len(paper.pages)))
    return [re.sub(r"^.*? · | \d{4}-\d\d-.*", "", line) for line in lines]


def from_the_command_line(cli, *words):
    cli("print", *words, "-o", cli.folder / "out.pdf")
    return Paper((cli.folder / "out.pdf").read_bytes())


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_pack_for_256_is_at_most_74_pages_and_with_slips_26(paper):
    facts = drawn(256, rounds=1, cut=0, winds="assigned")
    long = (p._replace(name=f"Aleksandra Wiśniewska {p.number}") for p in facts[Player].values())
    facts = facts.put(*(p._replace(team=f"Vienna Dragons {p.number % 64}") for p in long))
    assert 64 + 2 <= page_count(facts, "pack", paper=paper) <= 74
    assert page_count(with_settings(facts, {"sheet-size": "slip"}), "pack", paper=paper) <= 26


def test_a_range_prints_round_after_round(cli):
    Desk.create(cli.file, "wrc", {"rounds": "3", "cut": "4"}, DRAWN).close()
    titles = ["Pairings by table", "Pairings by name", *["Score sheet"] * 4]
    assert feet(from_the_command_line(cli, "pack", "--round", "q2-Q3")) == [
        f"{title} · Round {n}" for n in (2, 3) for title in titles
    ]
    some = from_the_command_line(cli, "pack", "--round", "Q1-Q2", "--only", "3")
    assert feet(some) == ["Score sheet · Round 1", "Score sheet · Round 2"]
    assert len(from_the_command_line(cli, "table-cards", "--round", "Q1-Q3").pages) == 12
    assert len(from_the_command_line(cli, "players", "--round", "Q1-Q3").pages) == 1
    for typed, cause in {
        "Q3-Q1": "Round 1 starts before Round 3",
        "Q1-Q9": "no round “Q9”",
        "Q1-": "no round “Q1-”",
        "Q3-FINAL": "Final is not seated yet",
    }.items():
        assert cause in cli.refused("print", "pack", "--round", typed, "-o", cli.folder / "no.pdf")


def test_a_chess_pack_has_the_name_cards_too(cli):
    Desk.create(cli.file, "hybrid", {"groups": "1"}, [hybrid_events.Enter(8), Draw("t")]).close()
    titles = [foot.split(" · ")[0] for foot in feet(from_the_command_line(cli, "pack"))]
    assert titles == ["Pairings", "Pairings by name", "Name cards", "Result slip"]


def test_a_whole_day_prints_at_once_and_each_round_of_it_is_watched(organizer):
    organizer.open_new("wrc", {"rounds": "5", "cut": "4", **DAYS}, DRAWN)
    organizer.go_to("print")
    pick(organizer, "All for the day")
    assert len(save(organizer).pages) == 3 * 6
    assert rounds_printed(organizer.session.desk, "score-sheets") == {"Q1", "Q2", "Q3"}
    rename(organizer, 1, name="New Name")
    assert stale(organizer)[0] == "9 stale sheets"


def test_a_chess_day_of_two_games_prints_at_once(organizer):
    settings = {"groups": "1", **DAYS, "per-day": "2"}
    organizer.open_new("hybrid", settings, [hybrid_events.Enter(8), Draw("t")])
    organizer.go_to("print")
    pick(organizer, "All for the day")
    games = [re.search(r"Game \d", foot)[0] for foot in feet(preview(organizer))]
    assert games == ["Game 1"] * 4 + ["Game 2"] * 4


def test_any_document_of_a_round_can_run_up_to_a_later_one(desk):  # noqa: F811
    desk.session.print_requested.emit("pairings", "Q1")
    desk.choose("Up to", "Round 3")
    assert feet(preview(desk)) == [f"Pairings by table · Round {n}" for n in (1, 2, 3)]
    assert "All for the day" not in entries(desk), "there is no timetable"
    pick(desk, "All for the next round")
    assert len(preview(desk).pages) == 6


def test_running_late_leaves_score_sheets_good(organizer):
    organizer.open_new("wrc", {"rounds": "3", "cut": "4", **DAYS}, DRAWN)
    as_if_printed(organizer.session, "pairings score-sheets", "Q2")
    organizer.session.apply(WRC.change_settings({"late": "20"}))
    assert [part.key for part in parts.stale_parts(organizer.session.desk)] == ["pairings"]


def test_table_numbers_name_nobody_and_no_round_and_have_the_knockouts_letters():
    paper = printed("wrc", drawn(20, cut=8), "table-numbers")
    large = ["".join(c["text"] for c in page.chars if c["size"] > 150) for page in paper.pages]
    assert large == ["11", "22", "33", "44", "55", "EE", "FF"]
    assert "Player" not in paper.text and "Round" not in paper.text


def test_table_numbers_are_a_tick_away_and_come_once_for_several_rounds(desk):  # noqa: F811
    desk.go_to("print")
    pick(desk, "All for the next round")
    desk.choose("Up to", "Round 3")
    listed = desk.find("Included")
    listed.setFocus()
    desk.press("End", "Space")
    assert feet(preview(desk)).count("Table numbers") == 4


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("sheets", ["scores", "points"])
def test_a_slip_has_the_grids_order_and_opens_its_own_table(paper, sheets):
    facts = drawn(20, cut=0, sheet_size="slip", sheets=sheets, second_language="fr")
    slips = printed("wrc", facts, "score-sheets", "Q2", paper=paper)
    assert (len(slips.pages), slips.faults()) == (2, [])
    texts = slips.text.split("|Table|")[1:]
    assert len(texts) == 5
    for table, text in enumerate(texts, start=1):
        seating = facts[Seating]["Q2", table, 1]
        assert tuple(map(int, re.findall(r"Player (\d{3})", text))) == seating.players
        for typed in re.search(r"^(\d\d-\d)\|(\d{3} \d{3} \d{3})\|", text).groups():
            assert named_sheets(facts, "Q2", typed).sheets == [seating]
        assert ("Points after uma" in text) == (sheets == "points")


def test_slips_are_chosen_on_the_print_page_and_take_the_sheets_place(desk):  # noqa: F811
    desk.go_to("print")
    pick(desk, "All for the next round")
    desk.choose("Tables write on", "result slip")
    assert feet(save(desk))[2:] == ["Result slip · Round 2"]
    assert rounds_printed(desk.session.desk, "score-sheets") == {"Q2"}
    desk.press("Ctrl+Z")
    assert "score sheet" in desk.find("Tables write on").currentText()


@pytest.mark.parametrize("size", ["full", "slip"])
@pytest.mark.parametrize("key", ["score-sheets", "blank-score-sheets"])
def test_the_second_language_covers_the_whole_sheet(size, key):
    paper = printed("wrc", drawn(4, cut=0, second_language="ja", sheet_size=size), key)
    words = "Player 選手 Wind 席 東南西北 Tablescore 持ち点 Sum 合計"
    words += " Penalty ペナルティ Signature 署名 供託"
    assert [word for word in words.split() if word not in squeezed(paper.text)] == []
    assert paper.faults() == []


def test_the_second_language_covers_a_chess_slip():
    facts = with_settings(hybrid_events.drawn(8, groups=1), {"second-language": "de"})
    paper = printed("hybrid", facts, "score-sheets")
    assert all(paper.count(word) >= 4 for word in ("Brett", "Weiß", "Remis", "Won", "Gewonnen"))
    assert paper.faults() == []


def test_a_club_day_is_one_sheet_with_everybodys_table_in_every_round(organizer):
    organizer.open_new("wrc", {"plan": "club-day"}, [Enter(14), FinishDraw("s")])
    organizer.go_to("print")
    pick(organizer, "All for the next round")
    paper = save(organizer)
    assert feet(paper) == ["Tables of all rounds", *["Score sheet · Round 1"] * 3]
    seatings = organizer.facts[Seating].values()
    rows = [line for line in paper.lines() if "Player 0" in line]
    assert len(rows) == 14
    for player, row in enumerate(rows, start=1):
        tables = {s.round: str(s.table_no) for s in seatings if player in s.players}
        assert re.findall(r"\d+|–", row)[2:] == [tables.get(f"Q{n}", "–") for n in (1, 2, 3, 4)]

    organizer.session.apply(Play("Q1"))
    assert feet(preview(organizer)) == ["Score sheet · Round 2"] * 3, "the list is up already"
    rename(organizer, 1, name="New Name")
    assert feet(preview(organizer))[0] == "Tables of all rounds"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_club_days_sheet_holds_sixty_players(paper):
    facts = drawn(60, rounds=4, cut=0, winds="assigned")
    assert page_count(facts, "all-rounds", paper=paper) == 1
