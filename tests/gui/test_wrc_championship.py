"""A whole championship through the real widgets, from the wizard to the champion."""

import csv
from decimal import Decimal

from tests.support.organizer import cells
from tests.support.wrc_events import COUNTRIES, lower_numbers_win
from wrcdesk.games.riichi.rules.plan.rounds import missing, table_label
from wrcdesk.games.riichi.rules.rows import Player


def create(organizer, rounds="10", steps="1,2,3,4"):
    organizer.set_up("Test Championship")
    organizer.type("Vienna\n")
    organizer.fill("Qualifying rounds", f"{rounds}\n\n")
    organizer.fill("Tables each slot moves", f"{steps}\n")
    organizer.click("Create the event")


def import_players(organizer, path):
    organizer.next_step()
    organizer.fill("File", f"{path}\t")
    organizer.wait_for(lambda: organizer.find("Import").isEnabled())
    organizer.click("Import")


def type_round(organizer, code):
    organizer.next_step()
    for seating in missing(organizer.facts, code):
        scores = "".join(f"{score // 100}\n" for score in lower_numbers_win(seating))
        organizer.type(f"{table_label(organizer.session.facts, code, seating.table_no)}\n{scores}")
        # Every table has the same scores here, which the grid queries.
        organizer.press("F2")
    assert not missing(organizer.facts, code)


def test_a_championship_is_played_from_the_wizard_to_the_champion(organizer, tmp_path):
    create(organizer, rounds="2")
    entries = tmp_path / "entries.csv"
    lines = [f"Player {n:02},{COUNTRIES[n % 12]}\n" for n in range(1, 43)]
    entries.write_text("name,country\n" + "".join(lines))
    import_players(organizer, entries)

    organizer.next_step()
    assert "42 players + 2 substitutes = 11 tables" in organizer.reads()
    organizer.click("Propose slots")
    organizer.click("On to registration")
    organizer.type("1\n7\n2\n")
    organizer.press("F5")
    assert organizer.facts[Player][1].seat == 7
    assert organizer.facts[Player][2].checked_in
    organizer.click("Draw the rest")
    organizer.type("in the hall\n")

    assert organizer.window.view.next_button.text() == "Print Round 1…"
    organizer.start_play()
    assert "40 players are not checked in" in organizer.reads()
    organizer.click("It is meant")
    type_round(organizer, "Q1")
    type_round(organizer, "Q2")
    organizer.go_to("standings")
    standings = cells(organizer.page.list)
    assert len(standings) == 42
    # The lowest number wins every hanchan, with 45,000 and so +30.
    assert standings[0][1:4] == ["Player 01", "FRA", "+60.0"]

    organizer.next_step()
    assert "lots decide" in organizer.reads()
    toss = next(card for card in organizer.dialog.lots if 1 in card.players)
    toss.method.setFocus()
    organizer.press("Down")
    leaders = toss.order
    organizer.choose("Place 1", f"({leaders[-1]})")
    organizer.click(organizer.dialog.ok.text())
    first_table = organizer.page.bracket.bracket.tiers[0].boxes[0]
    assert [line.seed for line in first_table.lines] == [1, 16, 17, 32]
    assert first_table.lines[0].name.number == leaders[-1]

    bracket = organizer.page.bracket
    placed = bracket.placing.boxes[1]
    organizer.click_at(bracket.viewport(), bracket.mapFromScene(placed.x + 40, placed.y + 10))
    assert organizer.page.grid.sheet.seating.key == ("R32", 2, 1)
    organizer.press("Esc")
    for code in ("R32", "R16", "R8", "FINAL"):
        type_round(organizer, code)
        organizer.next_step()
        if organizer.dialog:
            organizer.click(organizer.dialog.ok.text())

    assert organizer.page.champion.text() == "Player 01"
    reached = [row[3] for row in cells(organizer.page.list)]
    bands = {"Final": 4, "Round of 8": 4, "Round of 16": 8, "Round of 32": 16, "Qualifying": 10}
    assert reached == [title for title, size in bands.items() for _ in range(size)]
    assert organizer.session.desk.check() == []


def test_the_real_wrc_2025_field_runs_in_the_window(organizer, data):
    def published(name):
        with (data / "wrc2025" / name).open(encoding="utf-8") as file:
            return list(csv.DictReader(file))

    create(organizer, steps="0,1,2,3")
    import_players(organizer, data / "wrc2025" / "players.csv")
    organizer.next_step()
    organizer.click("Propose slots")
    organizer.start_play()
    first = published("results.csv")[:4]
    organizer.type("1\n" + "".join(f"{row['score']}\n" for row in first))
    for kind in ("results", "penalties"):
        organizer.press("Ctrl+K")
        organizer.type(f"import {kind}\n")
        organizer.fill("File", f"{data / 'wrc2025' / kind}.csv\t")
        organizer.wait_for(lambda: organizer.find("Import").isEnabled())
        organizer.click("Import")
    organizer.go_to("standings")
    shown = {
        row[1]: (row[0].lstrip("="), Decimal(row[3].replace("−", "-")))
        for row in cells(organizer.page.list)
    }
    assert shown == {
        f"Player {int(row['player']):03}": (row["rank"], Decimal(row["total"]))
        for row in published("expected-standings.csv")
    }
