"""What a page says or offers is what its button, its heading or the manual has promised."""

from PySide6.QtCore import QPointF

from tests.hall.events import WRC
from tests.hall.test_nothing_unseen import open_on
from tests.plans.playing import toml
from tests.plans.test_changes_under_way import in_teams
from tests.support.organizer import cells
from tests.support.wrc_events import DESCENDING, Play, after, drawn, qualified
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.penalties import PenaliseTeam
from wrcdesk.games.riichi.actions.players import RemovePlayers
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.rows import Result, TeamRuling
from wrcdesk.games.riichi.rules.stages.bracket import bracket_codes


def test_a_number_typed_on_a_step_of_the_wizard_replaces_the_usual_one(organizer):
    organizer.set_up()
    organizer.type("\n4")
    assert organizer.find("Qualifying rounds").text() == "4"


def test_a_duplicate_is_not_hidden_behind_other_notes(organizer):
    organizer.open_new()
    names = ("Ann Lee", "Bo Berg", "Cy Roth", "Di Fox")
    rows = "".join(f"{name},Atlantis,yes\n" for name in names)
    (path := organizer.folder / "e.csv").write_text(
        f"Name,Country,Shirt\n{rows}Ann Lee,,yes\n\nTotal: 5\n"
    )
    organizer.press("Ctrl+I")
    organizer.fill("File", f"{path}\t")
    organizer.wait_for(lambda: "Will be recorded" in organizer.reads())
    for note in ("Rows left out", "Columns not read", "Unknown country", "Possible duplicates"):
        assert note in organizer.reads()


def test_the_draw_counts_no_table_for_a_fifth_member_and_leads_to_the_pairings(organizer):
    open_on(organizer, after(in_teams(toml("rounds = 2"), 4, 5), FinishDraw("s")))
    organizer.go_to("draw")
    assert "20 players − 4 sitting out = 4 tables" in organizer.reads()
    organizer.click("See the pairings")
    assert organizer.page.tabs.currentWidget() is organizer.page.lists[0]


def test_removing_a_seated_player_says_who_takes_the_seat():
    notes = RemovePlayers([1]).change(drawn(20, rounds=3, cut=0)).notes
    assert notes == ("Newly seated in every round: Substitute 1 (no. 9001).",)


def test_the_export_key_offers_the_table_on_the_page_and_tab_reaches_the_file_type(organizer):
    open_on(organizer, drawn(20, rounds=3, cut=0))
    organizer.go_to("qualifying")
    organizer.press("Ctrl+E")
    assert organizer.find("Table").currentText() == "As shown: Pairings by table"
    organizer.press("Tab")
    assert organizer.find("File type").hasFocus()


def test_the_history_names_a_setting_as_its_form_does(organizer):
    open_on(organizer, drawn(20, rounds=3, cut=0))
    organizer.session.apply(WRC.change_settings({"language": "de"}))
    organizer.go_to("history")
    (row,) = cells(organizer.page.values)
    assert row[1:] == ["Language of wall and paper", "English", "Deutsch"]


def test_a_tie_that_is_ruled_on_already_offers_no_other_ruling(organizer):
    # T1 wins all four tables for 120, and T2 is second at each for 40.
    facts = after(in_teams(toml("rounds = 1"), 4, 4), FinishDraw("s"), Play("Q1"))
    facts = after(facts, PenaliseTeam("Q1", "T1", 80_000, "Late"))
    open_on(organizer, facts.put(TeamRuling(1, 1, 5, "Play-off")))
    organizer.next_step()
    assert "Place 1 goes to T2. By ruling." in organizer.reads()
    assert "rule otherwise" not in organizer.reads()


def test_the_knockout_is_legible_and_names_the_tables_whose_sheet_is_due(organizer):
    facts = qualified(36, rounds=1)
    code = bracket_codes(facts)[0]
    typed = [Result(code, table, 1, *DESCENDING) for table in range(1, 7)]
    open_on(organizer, after(facts, EnterResults(typed)))
    organizer.go_to("knockout")
    assert "6 of 16 hanchan in. Missing of hanchan 1: 7, 8" in organizer.reads()
    bracket = organizer.page.bracket
    assert bracket.transform().m11() >= 1 and not bracket.verticalScrollBar().isVisible()
    box = bracket.placing.boxes[7]
    organizer.click_at(bracket.viewport(), bracket.mapFromScene(QPointF(box.x + 9, box.y + 9)))
    assert "table 8, hanchan 1" in organizer.reads()
