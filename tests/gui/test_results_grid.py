import pytest

from tests.support.organizer import cells
from tests.support.wrc_events import Enter
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties
from wrcdesk.games.riichi.rules.rows import Penalty, Result

TABLE_12 = ("Q1", 12, 1)


def at_the_grid(organizer, **settings):
    organizer.open_new("wrc", settings, [Enter(152, seated=True), FinishDraw("seed")])
    organizer.start_play()
    organizer.keystrokes = 0
    return organizer


@pytest.fixture
def typist(organizer):
    return at_the_grid(organizer)


def test_a_table_takes_19_keystrokes_and_the_cursor_returns_to_the_table_number(typist):
    typist.type("12\n432\n288\n215\n265\n")
    assert typist.keystrokes == 19
    assert typist.facts[Result][TABLE_12].scores == (43_200, 28_800, 21_500, 26_500)
    assert typist.page.grid.table.hasFocus()
    assert "Round 1: 1 of 38 tables in. Missing: 1, 2, 3" in typist.reads()
    assert [at + 1 for at, done in enumerate(typist.page.grid.map.done) if done] == [12]


def test_a_short_table_stops_and_goes_on_with_a_plus_and_the_sticks(typist):
    typist.type("12\n432\n288\n215\n245\n")
    assert not typist.facts[Result]
    assert "2,000 short" in typist.reads()
    typist.type("+2\n")
    assert (typist.keystrokes, typist.facts[Result][TABLE_12].sticks) == (22, 2)


def test_place_and_points_show_while_typing_but_what_is_missing_only_after_the_fourth_enter(typist):
    typist.type("12\n400\n400\n250\n")
    sheet = typist.page.grid.sheet
    assert (sheet.balance.text(), sheet.fields[3].text()) == ("", "")
    typist.type("15")
    assert sheet.balance.text() == ""
    typist.type("\n")
    assert sheet.balance.text() == "13,500 missing"
    typist.press("Esc")
    typist.type("\n\n\n150")
    assert [[label.text() for label in row] for row in sheet.figures] == [
        ["40,000", "1", "+20.0"],
        ["40,000", "1", "+20.0"],
        ["25,000", "3", "−10.0"],
        ["15,000", "4", "−30.0"],
    ]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("12\n432\n288\n215\n275\n", "The sheet is 1,000 over"),
        ("12\n43x\n", "“43x” is not a whole number"),
        ("12\n43250\n", "not a multiple of 100"),
        ("39\n", "no table 39"),
        ("12/2\n", "Table 12 plays no hanchan 2"),
        ("12\n\n", "A score is missing"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(typist, keys, cause):
    before = typist.facts
    typist.type(keys)
    assert cause in typist.reads()
    assert typist.facts is before


def test_a_sheet_that_cannot_be_reconciled_is_accepted_only_with_a_reason(typist):
    typist.type("12\n432\n288\n215\n275\n")
    typist.click("Accept as written… (F2)")
    typist.type("\n")
    assert not typist.facts[Result]
    typist.type("players had left\n")
    assert typist.facts[Result][TABLE_12].accepted_because == "players had left"


def test_changing_a_saved_table_shows_old_and_new_and_asks_why(typist):
    typist.type("12\n432\n288\n215\n265\n12\n442\n278\n\n\n")
    typist.press("F2")
    assert "43,200 → 44,200" in typist.reads()
    typist.type("misread\n")
    assert typist.facts[Result][TABLE_12].scores == (44_200, 27_800, 21_500, 26_500)
    assert typist.page.grid.table.hasFocus()


def test_points_after_uma_are_worked_back_to_table_scores(organizer):
    at_the_grid(organizer, sheets="points").type("12\n+28.2\n3,8\n-23.5\n-8.5\n")
    assert organizer.facts[Result][TABLE_12].scores == (43_200, 28_800, 21_500, 26_500)


def test_table_scores_typed_where_points_are_due_are_not_saved(organizer):
    at_the_grid(organizer, sheets="points").type("12\n432\n288\n215\n265\n")
    assert not organizer.facts[Result]


def test_half_typed_scores_survive_a_change_from_outside(typist):
    typist.type("12\n432\n28")
    with Desk.open(typist.session.desk.path) as other:
        other.apply(GivePenalties([Charge("Q1", 1, 30_000, "chombo")]))
    typist.session.desk.refresh()
    typist.type("8\n215\n265\n")
    assert typist.facts[Result][TABLE_12].scores == (43_200, 28_800, 21_500, 26_500)
    assert cells(typist.page.grid.penalties) == [["Player 001", "−30.0", "chombo"]]


@pytest.mark.parametrize("leave", ["Ctrl+1", "Esc", "Ctrl+W", "Ctrl+Q"])
def test_leaving_half_typed_scores_asks_first_and_enter_keeps_them(typist, leave):
    typist.type("12\n432\n")
    typist.press(leave)
    assert "not saved" in typist.reads()
    typist.type("\n288\n215\n265\n")
    assert TABLE_12 in typist.facts[Result]


def test_undo_and_redo_work_from_the_grid_also_after_a_restart(typist):
    typist.type("12\n432\n288\n215\n265\n")
    path = typist.session.desk.path
    typist.press("Ctrl+Z")
    assert not typist.facts[Result]
    typist.press("Ctrl+W")
    typist.window.open_event(path)
    typist.settle()
    typist.press("Ctrl+Y")
    assert TABLE_12 in typist.facts[Result]


def test_f4_gives_a_chombo_to_the_player_under_the_cursor(typist):
    typist.type("12\n432\n")
    typist.press("F4", "Return")
    assert [(p.player, p.amount, p.reason) for p in typist.facts[Penalty].values()] == [
        (46, 30_000, "Chombo")
    ]
    assert typist.page.grid.sheet.texts()[0] == "432"


def test_lateness_costs_a_point_a_minute_for_up_to_ten_and_can_hit_a_whole_table(typist):
    typist.type("12\n")
    typist.press("F4")
    typist.choose("Player", "whole table")
    typist.choose("Kind", "Late")
    typist.fill("Points", "11\n")
    assert "a substitute plays" in typist.reads()
    typist.fill("Points", "4\n")
    given = [(p.player, p.amount) for p in typist.facts[Penalty].values()]
    assert given == [(player, 4_000) for player in (45, 46, 47, 48)]


def test_a_rulebooks_8000_is_queried(typist):
    typist.press("F4")
    typist.choose("Player", "Player 001")
    typist.choose("Kind", "Another")
    typist.fill("Points", "8000\tobstruction\n")
    assert "8,000 is 8 here" in typist.reads()
    assert not typist.facts[Penalty]


def test_a_sheet_in_points_is_answered_in_points(organizer):
    typist = at_the_grid(organizer, sheets="points")
    typist.type("12\n28.2\n5\n-10\n")
    assert typist.page.grid.sheet.balance.text() == ""
    typist.type("-25.2\n")
    assert "is 2 short" in typist.page.grid.message.text()
    typist.type("+2\n")
    assert typist.page.grid.message.text().endswith("+28.2  ·  +5.0  ·  −10.0  ·  −25.2")


def test_a_gap_too_large_for_riichi_sticks_does_not_ask_for_them(typist):
    typist.type("12\n200\n200\n200\n100\n")
    assert (
        typist.page.grid.message.text() == "Stopped. The sheet is 50,000 short. Check the scores."
    )
