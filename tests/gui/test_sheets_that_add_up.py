"""Sheets that add up and are wrong all the same, in the grid and in a file."""

import csv
from itertools import groupby

import pytest

from tests.gui.test_results_grid import at_the_grid
from tests.support.piles import print_score_sheets
from tests.support.typist import sheet_keys, slips, type_blindly
from tests.support.wrc_events import Enter, drawn
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.imported_seating import SeatRounds
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.actions.table_rulings import SwapPlayers
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.plan.rounds import first_hanchan, seatings_of
from wrcdesk.games.riichi.rules.rows import Penalty, Result, Seating
from wrcdesk.games.riichi.rules.scoring.sheet_codes import named_sheets, sheet_code, sheet_number
from wrcdesk.games.riichi.rules.scoring.sheet_kinds import typed_after_uma

USUAL = (43_200, 28_800, 21_500, 26_500)
AFTER_UMA = [
    (58_200, 36_000, 20_800, 5_000),
    (61_000, 34_100, 19_900, 5_000),
    (3_300, 52_700, 39_500, 24_500),
    (66_600, 33_300, 18_000, 2_100),
]


def under_way(organizer, **settings):
    at_the_grid(organizer, **settings).session.apply(EnterResults([Result("Q1", 30, 1, *USUAL)]))
    return organizer.page.grid.entry


def filled_in(cli, tables, **settings):
    """A file with these figures for round 1's first tables."""
    Desk.create(cli.file, "wrc", settings, [Enter(16), FinishDraw("x")]).close()
    figures = [figure for sheet in tables for figure in sheet]
    rows = cli.rows("pairings", "--round", "Q1")
    return cli.write([row | {"score": figure} for row, figure in zip(rows, figures)])


@pytest.mark.parametrize(
    ("sheets", "figures", "cause"),
    [
        ("points", "282 60 -92 -250", "table score of 297,000 / −205,000."),
        ("points", "82 10 -32 -60", "Is a decimal missing?"),
        ("scores", "150100 20000 10000 -60100", "table score of 150,100."),
        ("scores", "100000 60000 30100 -70100", "table score of −70,100."),
    ],
)
def test_figures_that_no_hanchan_ends_on_stop_both_doors(organizer, cli, sheets, figures, cause):
    entry = under_way(organizer, sheets=sheets)
    organizer.type(sheet_keys(1, figures.split()))
    assert cause in entry.stopped.why
    assert len(organizer.facts[Result]) == 1
    organizer.press("F2")
    assert len(organizer.facts[Result]) == 2

    cli.file = cli.folder / "other.wrcdesk"
    source = filled_in(cli, [figures.split()], sheets=sheets)
    assert cause in cli.refused("import", "results", source)
    cli("import", "results", source, "--reason", "A double yakuman")
    assert cli.rows("history")[-1]["reason"] == "A double yakuman"
    cli("import", "results", source)


@pytest.mark.parametrize(
    ("settings", "figures"),
    [
        ({}, "150000 20000 20000 -70000"),
        ({"sheets": "points"}, "82.0 10 -32 -60"),
        ({"sheets": "points", "rules": "m-league"}, "60 10 -20 -50"),
    ],
)
def test_figures_that_may_well_be_meant_go_straight_in(organizer, settings, figures):
    at_the_grid(organizer, **settings).type(sheet_keys(1, figures.split()))
    assert len(organizer.facts[Result]) == 1


@pytest.mark.parametrize(
    ("sheets", "figures", "kind"),
    [
        ("scores", "582 360 208 50", "table scores, before uma"),
        ("points", "43.2 11 -14.2 -40", "points after uma"),
    ],
)
def test_the_first_sheet_shows_its_working(organizer, sheets, figures, kind):
    organizer.agrees_to_first_sheet = False
    at_the_grid(organizer, sheets=sheets).type(sheet_keys(1, figures.split()))
    assert not organizer.facts[Result]
    assert f"read as {kind}" in organizer.reads()
    assert "58,200: +28.2, uma +15.0 = +43.2" in organizer.reads()
    assert "5,000: −25.0, uma −15.0 = −40.0" in organizer.reads()
    organizer.press("F2")
    assert organizer.facts[Result]["Q1", 1, 1].scores == AFTER_UMA[0]


def test_a_run_of_sheets_with_uma_in_them_stops_and_names_those_that_are_stored(organizer):
    entry = under_way(organizer)
    for table, scores in zip((9, 2, 7, 4), AFTER_UMA):
        organizer.type(sheet_keys(table, scores))
    assert [key[1] for key in organizer.facts[Result]] == [2, 9, 30]
    assert "table 9; Round 1, table 2; Round 1, table 7" in entry.stopped.why


@pytest.mark.parametrize(("uma", "stops"), [("15,5,-5,-15", 1), ("6,2,-2,-6", 0), ("0,0,0,0", 0)])
def test_a_small_uma_tells_less(uma, stops):
    results = [Result("Q1", n, 1, *scores) for n, scores in enumerate(AFTER_UMA, start=1)]
    facts = drawn(16, uma=uma).put(*results[:3])
    assert len(list(typed_after_uma(facts, results[3], []))) == stops


def test_a_file_of_sheets_with_uma_in_them_is_refused(cli):
    source = filled_in(cli, AFTER_UMA)
    assert "had the uma in them already" in cli.refused("import", "results", source)


def test_the_wizard_asks_before_it_stores_them(organizer, cli):
    source = filled_in(cli, AFTER_UMA)
    organizer.window.open_event(cli.file)
    organizer.session.import_requested.emit("results")
    organizer.settle()
    organizer.fill("File", f"{source}\t")
    organizer.click("Import")
    assert "Is this meant?" in organizer.reads() and not organizer.facts[Result]
    organizer.click("It is meant")
    assert len(organizer.facts[Result]) == 4


def test_after_points_without_uma_the_next_that_could_have_it_shows_its_working(organizer):
    entry = under_way(organizer, sheets="points")
    organizer.type(sheet_keys(1, ["13.2", "-1.2", "-8.5", "-3.5"]))
    assert "look like points before uma" in entry.stopped.why
    entry.clear()
    organizer.type(sheet_keys(2, ["28.2", "6.0", "-9.2", "-25.0"]))
    assert "read as points after uma" in entry.stopped.why
    assert len(organizer.facts[Result]) == 1


def test_all_sheets_of_wrc_2025_go_in_with_no_stop_but_the_first(organizer, cli, data):
    cli("new", "--format", "wrc", "--set", "steps=0,1,2,3")
    cli("import", "players", data / "wrc2025" / "players.csv")
    cli("draw", "--seed", "x")
    organizer.window.open_event(cli.file)
    organizer.start_play()
    entry, stops = organizer.page.grid.entry, []
    with (data / "wrc2025" / "results.csv").open(encoding="utf-8") as file:
        tables = groupby(csv.DictReader(file), lambda row: (row["round"], int(row["table"]), 1))
        for key, rows in ((key, list(rows)) for key, rows in tables):
            seating, scores = organizer.facts[Seating][key], {r["player"]: r["score"] for r in rows}
            sticks = max(int(row["sticks"] or 0) for row in rows)
            figures = [scores[str(player)] for player in seating.players]
            type_blindly(sheet_keys(sheet_code(organizer.facts, seating), figures, sticks))
            if entry.stopped:
                stops.append(entry.stopped.why)
                organizer.press("F2")
    assert len(organizer.facts[Result]) == 320
    assert stops == [entry.how_it_is_read()]


def test_no_slip_in_a_sheets_number_names_a_sheet_and_nor_does_another_rounds():
    facts = drawn(440, cut=0)
    for seating in seatings_of(facts, "Q10"):
        printed = sheet_number(facts, seating)
        assert printed[:4] == f"{seating.table_no:03}-"
        for typed in (printed, printed.replace("-", "")):
            assert named_sheets(facts, "Q10", typed) == ([seating], "number")
            wrong = [("Q10", slip) for *_, slip in slips(typed, "0123456789-")]
            for code, slip in [*wrong, *((f"Q{n}", typed) for n in range(1, 10))]:
                try:
                    named = named_sheets(facts, code, slip)
                except Refusal:
                    continue
                assert named.by == "table" or named.sheets == [seating], slip


def test_once_sheets_are_printed_a_plain_table_number_stops(organizer):
    entry = under_way(organizer)
    print_score_sheets(organizer, "Q1")
    organizer.type(sheet_keys(12, AFTER_UMA[0]))
    assert "12 is not all of the sheet" in entry.stopped.why
    organizer.press("Esc")
    number = sheet_number(organizer.facts, organizer.facts[Seating]["Q1", 12, 1])
    organizer.type(sheet_keys(number, AFTER_UMA[0]) + "13\n")
    assert organizer.facts[Result]["Q1", 12, 1].scores == AFTER_UMA[0]
    organizer.press("F2")
    assert entry.sheet.seating.table_no == 13


def test_a_number_stops_while_its_printed_sheet_has_other_players(organizer):
    entry = under_way(organizer)
    print_score_sheets(organizer, "Q1")
    organizer.session.apply(SwapPlayers("Q1", 45, 1, "A wheelchair"))
    number = sheet_number(organizer.facts, organizer.facts[Seating]["Q1", 12, 1])
    organizer.type(f"{number}\n")
    assert "table 12 was reseated after its sheet was printed" in entry.stopped.why
    print_score_sheets(organizer, "Q1")
    organizer.press("Esc", "Return")
    assert entry.sheet.seating.table_no == 12


def test_so_does_one_whose_chair_a_substitute_has_taken(organizer):
    entry = under_way(organizer)
    print_score_sheets(organizer, "Q1")
    organizer.session.apply(Withdraw([45]))
    organizer.type(sheet_number(organizer.facts, organizer.facts[Seating]["Q1", 12, 1]) + "\n")
    assert "table 12 was reseated after its sheet was printed" in entry.stopped.why


def test_and_one_whose_four_have_only_changed_winds(organizer):
    organizer.open_new("wrc", {"winds": "assigned"}, [Enter(152), FinishDraw("seed")])
    print_score_sheets(organizer, "Q1")
    old = first_hanchan(organizer.facts, "Q1")
    new = old[11].with_players(old[11].players[::-1])
    organizer.session.apply(SeatRounds([*old[:11], new, *old[12:]]))
    organizer.start_play()
    organizer.type(sheet_number(organizer.facts, new) + "\n")
    assert "table 12 was reseated after its sheet" in organizer.page.grid.entry.stopped.why


def test_a_number_without_its_zero_is_told_so():
    with pytest.raises(Refusal, match="Type it as printed, with its zeros"):
        named_sheets(drawn(16), "Q1", "3-7")


def test_a_plain_number_stops_too_after_a_sheet_that_was_printed_elsewhere(organizer):
    entry = under_way(organizer)
    number = sheet_number(organizer.facts, organizer.facts[Seating]["Q1", 12, 1])
    organizer.type(sheet_keys(number, AFTER_UMA[0]) + "13\n")
    assert "13 is not all of the sheet" in entry.stopped.why


@pytest.mark.parametrize("top_row", ["à&é\"'(-è_ç", "à&é\"'(.è!ç"], ids=["French", "Belgian"])
def test_a_scanner_set_to_us_keys_works_on_an_azerty_laptop(organizer, top_row):
    entry = under_way(organizer)
    for seating in seatings_of(organizer.facts, "Q1")[:10]:
        code = sheet_code(organizer.facts, seating)
        organizer.type("".join(top_row[int(digit)] for digit in code) + "\n")
        assert entry.sheet.seating == seating
        entry.clear()


@pytest.mark.parametrize(
    ("kind", "typed", "amount"),
    [
        ("Chombo", "-30", 30_000),
        ("Another amount", "▲8", 8_000),
        ("Points given back", "30", -30_000),
        ("Points given back", "-30", -30_000),
    ],
)
def test_only_the_choice_gives_points_back_and_never_the_sign(organizer, kind, typed, amount):
    at_the_grid(organizer).type("12\n")
    organizer.press("F4")
    organizer.choose("Kind", kind)
    organizer.fill("Points", typed)
    organizer.fill("Reason", "The referee said so\n")
    assert organizer.facts[Penalty][1].amount == amount

    organizer.page.grid.penalties.setCurrentIndex(organizer.page.grid.penalties.model().index(0, 0))
    organizer.page.grid.penalties.opened.emit(None)
    organizer.settle()
    organizer.fill("Points", "-20")
    organizer.fill("Reason", "Misheard\n")
    assert organizer.facts[Penalty][1].amount == (20_000 if amount > 0 else -20_000)


@pytest.mark.parametrize(
    ("answer", "points"),
    [("--set minus=off", "30"), ("--set minus=back", "-30"), ("--reason Appeal", "-30")],
)
def test_a_file_with_a_minus_must_say_which_it_means(cli, answer, points):
    Desk.create(cli.file, "wrc", {}, [Enter(16), FinishDraw("x")]).close()
    source = cli.write("round,player,points,reason\nQ1,1,-30,chombo\n")
    why = cli.refused("import", "penalties", source)
    assert "Row 2" in why and why.strip().endswith("(--set minus=off|back)")
    for _ in range(2):
        cli("import", "penalties", source, *answer.split())
    assert [row["points"] for row in cli.rows("penalties")] == [points]


def test_in_the_window_only_the_list_says_what_a_minus_means(organizer, tmp_path):
    at_the_grid(organizer)
    source = tmp_path / "penalties.csv"
    source.write_text("round,player,points,reason\nQ1,1,-30,chombo\n")
    organizer.press("Ctrl+K")
    organizer.type(f"import penalties\n{source}")
    organizer.dialog.reason.setText("Chombo")
    organizer.click("Import")
    assert not organizer.facts[Penalty] and organizer.find("Points with a minus are").hasFocus()
    organizer.choose("Points with a minus are", "Taken off")
    organizer.click("Import")
    assert organizer.facts[Penalty][1].amount == 30_000
