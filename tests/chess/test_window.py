"""A chess event through the real widgets."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.support.hybrid_events import Enter, Play
from tests.support.organizer import cells
from tests.support.paper import as_if_printed
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.players import SetVenue
from wrcdesk.games.chess.actions.withdrawals import Withdraw
from wrcdesk.games.chess.rules.progress import qualifiers
from wrcdesk.games.chess.rules.rows import Game, Match, Player, Ruling, VoidedGame
from wrcdesk.games.chess.rules.seeding import seeds
from wrcdesk.games.chess.rules.settings import settings

TOP, SEMI = ("QF", 1, 1), ("SF", 1, 1)


def open_chess(organizer, players, *play, groups=1):
    organizer.open_new("hybrid", {"groups": str(groups)}, [Enter(players), *play])


def line_under_cursor(organizer):
    games = organizer.page.grid.list
    return cells(games)[games.currentIndex().row()]


def name(number):
    return f"Player{number:04}, Test"


def lower_numbers_win(organizer):
    while "All results are in" not in organizer.reads():
        *_, white, _, black = line_under_cursor(organizer)
        organizer.type("1" if white < black else "0")


def test_an_event_from_the_preliminary_round_to_its_qualifier(organizer):
    open_chess(organizer, 9)
    assert "9 players: seeds 8–9 play a preliminary round of 1 match." in organizer.reads()
    organizer.next_step()
    organizer.click("Draw the preliminary round")
    organizer.next_step()

    # Level after two classical and two rapid games; the armageddon is drawn too.
    games = organizer.page.grid.list
    assert [row[1] for row in cells(games)] == ["Game 1"]
    organizer.type("11")
    assert [row[1] for row in cells(games)] == ["Game 3, rapid"]
    organizer.type("=5")
    _, game, _, _, black = line_under_cursor(organizer)
    assert game == "Game 5, armageddon"
    organizer.type("=")

    # The top seed leaves before the groups are drawn, which makes a bye.
    organizer.go_to("players")
    organizer.type("Player0001")
    organizer.click("Withdraw…")
    organizer.type("Ill\n")
    organizer.next_step()
    organizer.click("Draw all groups")
    placed = {
        name(p) for m in organizer.facts[Match].values() if m.round == "QF" for p in m.players
    }
    assert placed == {*map(name, range(2, 8)), black}
    assert organizer.facts[Match][TOP].sides == (2, None)

    # The next one leaves after the draw, which makes a walkover.
    organizer.press("Ctrl+K")
    organizer.type("withdraw\n")
    organizer.type("Player0003\n")
    assert "has a walkover" in organizer.reads()
    organizer.type("\n")
    organizer.next_step()
    assert [row[2] for row in cells(games)][-2:] == ["Walkover", "Bye"]
    for _ in ("QF", "SF", "FINAL"):
        lower_numbers_win(organizer)
        organizer.next_step()
    organizer.click("Close the event")
    assert settings(organizer.facts).closed
    assert [row[2] for row in cells(organizer.page.sheet.list)] == [name(2)]
    assert len(organizer.facts[Game]) == 5 + 2 * (2 + 2 + 1)
    assert organizer.session.desk.check() == []


def test_the_wizard_makes_a_club_evening_and_players_can_be_typed_in(organizer):
    organizer.press("Ctrl+N")
    organizer.click("Chess club evening")
    organizer.fill("Name", "Friday")
    organizer.fill("File", str(organizer.folder / "friday"))
    organizer.type("\n")
    assert settings(organizer.facts).groups == 1
    organizer.press("Ctrl+Shift+A")
    organizer.type("Vogt, Lena\tstrong\n")
    assert "Not a rating" in organizer.reads()
    assert not organizer.facts[Player]
    organizer.fill("Rating", "2105\twfm\tGER\t\tHall B\n")
    assert organizer.facts[Player][1] == Player(
        1, "Vogt, Lena", country="GER", title="WFM", rating=2105, venue="Hall B"
    )
    organizer.go_to("draw")
    assert "a cup with 1 place to be won needs at least 2" in organizer.reads()


def test_equal_ratings_are_explained_and_can_be_overruled(organizer):
    open_chess(organizer, 4)
    organizer.type("Player0003")
    organizer.press("F2")
    organizer.fill("Rating", "2798\n")
    assert "By name" in cells(organizer.page.list)[0]
    organizer.click("Equal ratings…")
    organizer.press("Ctrl+Up", "Return")
    assert list(seeds(organizer.facts)) == [1, 3, 2, 4]


def test_a_ceremony_survives_undo_and_equals_the_draw_at_one_stroke(organizer):
    open_chess(organizer, 22, groups=3)
    at_once = Draw("Geneva").run(organizer.facts).facts
    organizer.go_to("draw")
    organizer.fill("Lot phrase", "Geneva")
    organizer.click("Draw group 1")
    assert organizer.page.latest.isVisible() and organizer.page.latest.bracket.title == "Group 1"
    organizer.click("Draw group 2")
    organizer.click("Undo")
    organizer.click("Draw the rest")
    assert organizer.facts == at_once


def test_physical_lots_are_typed_in_and_a_wrong_one_is_explained(organizer):
    open_chess(organizer, 7)
    organizer.go_to("draw")
    organizer.find("Physical lots").click()
    organizer.type("4 3\n7, 2, 5\n")
    assert "Pot D: Seed 2 is not in this pot" in organizer.reads()
    organizer.go_to("players")
    organizer.click("Keep typing")
    organizer.fill("Pot D", "7 6 5\n")
    assert [m.sides for m in organizer.facts[Match].values()] == [(1, None), (4, 7), (3, 6), (2, 5)]


def test_each_key_enters_its_result_and_moves_to_the_next_board(organizer):
    open_chess(organizer, 16, Draw("s"), groups=2)
    organizer.type("1=0+*-5")
    entered = [game.result for game in organizer.facts[Game].values()]
    assert entered == ["1-0", "1/2-1/2", "0-1", "+-", "--", "-+", "1/2-1/2"]
    assert line_under_cursor(organizer)[:3] == ["8", "2", "Game 1"]
    organizer.press("Ctrl+Z", "Ctrl+Z")
    assert line_under_cursor(organizer)[0] == "6"


def test_the_results_page_turns_to_a_new_round_once_the_one_before_is_over(organizer):
    open_chess(organizer, 9, Draw("s"))
    organizer.type("10")
    organizer.go_to("draw")
    organizer.click("Draw all groups")
    organizer.go_to("results")
    assert organizer.page.picker.currentText() == "Quarter-finals"


def test_the_mouse_can_enter_results_too(organizer):
    open_chess(organizer, 8, Draw("s"))
    organizer.click("White wins")
    organizer.click("Black wins by forfeit")
    assert [game.result for game in organizer.facts[Game].values()] == ["1-0", "-+"]


def test_a_key_held_down_enters_nothing_more(organizer):
    open_chess(organizer, 8, Draw("s"))
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_1, Qt.KeyboardModifier.NoModifier, "1", True)
    organizer.type("1")
    QApplication.sendEvent(organizer.page.grid.list, held)
    assert len(organizer.facts[Game]) == 1


def test_the_grid_jumps_by_board_or_name_and_swaps_colours(organizer):
    open_chess(organizer, 16, Draw("s"), groups=2)
    organizer.type("/7\n")
    board, _, _, white, _, black = line_under_cursor(organizer)
    organizer.type("s")
    organizer.press("F2")
    assert (board, line_under_cursor(organizer)[3::2]) == ("7", [black, white])
    organizer.type("/player0003\n")
    assert line_under_cursor(organizer)[0] == "8"
    organizer.type("/99\n")
    assert "No board or player “99”" in organizer.reads()


@pytest.mark.parametrize("typed", ["silva\n", "usov\n", "van Ess\n"])
def test_a_name_typed_without_its_slash_changes_nothing(organizer, typed):
    open_chess(organizer, 16, Draw("s"), groups=2)
    organizer.type("1↑" if typed[0] == "u" else "")
    before = organizer.facts
    organizer.type(typed)
    assert organizer.facts is before


def test_f2_on_an_open_board_proposes_no_result(organizer):
    open_chess(organizer, 16, Draw("s"), groups=2)
    before = organizer.facts
    organizer.press("F2", "Return")
    assert organizer.facts is before and "Choose the result" in organizer.reads()
    organizer.choose("Result", "½–0")
    organizer.press("Return")
    assert [game.result for game in organizer.facts[Game].values()] == ["1/2-0"]


def test_the_grid_exports_the_game_that_it_shows(organizer):
    open_chess(organizer, 16, Draw("s"), groups=2)
    organizer.type("1")
    organizer.press("Ctrl+E")
    assert "1–0" in map(str, organizer.dialog.content().rows[0])


def test_swapped_colours_are_offered_for_print(organizer):
    open_chess(organizer, 8)
    organizer.session.apply(Draw("x"))
    as_if_printed(organizer.session, "pairings", "QF", game=1)
    organizer.go_to("results")
    organizer.type("s")
    organizer.press("F2")
    assert organizer.find("Do not reprint")


def test_the_filters_show_what_is_open_and_one_venue(organizer):
    open_chess(organizer, 7, Draw("s"))
    organizer.find("Only what is open").click()
    organizer.type("1110")
    assert [row[:3:2] for row in cells(organizer.page.grid.list)] == [
        ["2", "Game 2"],
        ["3", "Game 2"],
    ]
    organizer.session.apply(SetVenue([3, 6], "Berlin"))
    organizer.choose("Venue", "Berlin")
    organizer.click_tab("By name")
    assert [row[0] for row in cells(organizer.page.lists[1].list)] == [name(6)]


def turn_the_top_match_round(organizer):
    """Game 1 becomes a draw and game 2 a loss for the top seed; the second dialog stays open."""
    organizer.session.go_to("results", TOP)
    organizer.press("Left")
    organizer.type("=")
    organizer.type("Misread\n")
    organizer.type("/1\n")
    organizer.press("Right")
    organizer.type("0" if line_under_cursor(organizer)[3] == name(1) else "1")


def test_a_correction_offers_to_reseat_an_unplayed_round_and_then_to_reprint(organizer):
    open_chess(organizer, 8, Draw("s"), Play("QF"), Advance("s"))
    asked, opponent = [], organizer.facts[Match][TOP].lower
    organizer.session.reprint_requested.connect(asked.append)
    turn_the_top_match_round(organizer)
    before = organizer.facts
    assert f"would now send {name(opponent)} (entry no. {opponent}) on" in organizer.reads()
    organizer.type("\n")
    assert "Type a reason" in organizer.reads() and organizer.facts is before
    organizer.type("Misread\n")
    assert organizer.facts[Match][SEMI].upper == opponent
    assert asked[-1] is before


def test_a_correction_keeps_a_played_round_unless_told_otherwise(organizer):
    open_chess(organizer, 8, Draw("s"), Play("QF"), Advance("s"), Play("SF"))
    turn_the_top_match_round(organizer)
    organizer.type("Late protest\n")
    assert organizer.facts[Ruling][TOP] == Ruling(*TOP, 1, "Late protest", kept=True)
    organizer.click("Ruling…")
    organizer.find("Lift the ruling, and let the games decide").click()
    assert "2 later games are voided" in organizer.reads()
    organizer.fill("Reason", "Appeal upheld\n")
    organizer.choose("Round", "Semi")
    organizer.click_tab("Audit")
    assert len(cells(organizer.page.audit.voided)) == len(organizer.facts[VoidedGame]) == 2


def test_the_second_pass_hides_the_results_and_shows_only_the_mismatch(organizer):
    open_chess(organizer, 5, Draw("s"))
    organizer.type("10")
    organizer.click_tab("Second pass")
    assert [row[4] for row in cells(organizer.page.second_pass.list)] == ["·", "·"]
    organizer.type("1=")
    organizer.window.open_event(organizer.session.desk.path)
    organizer.session.go_to("results", "second pass")
    organizer.settle()
    mismatches = organizer.page.second_pass.mismatches
    assert [row[-2:] for row in cells(mismatches)] == [["0–1", "½–½"]]
    mismatches.setFocus()
    mismatches.selectRow(0)
    organizer.type("\n")
    organizer.type("Typo\n")
    assert "2 of 2 games typed again. No mismatch." in organizer.reads()


def test_a_group_moves_on_alone_and_a_click_on_its_tree_opens_the_match(organizer):
    open_chess(organizer, 9, Draw("s"), groups=2)
    playing = next(m.group_no for m in organizer.facts[Match].values() if m.lower)
    organizer.go_to("groups")
    page = organizer.page
    assert sorted(tile.text for tile in page.tiles.tiles) == ["QF: 1 open", "Ready"]
    organizer.fill("Find a player", f"player{3 - playing:04}")
    organizer.click("Move this group on")
    assert {m.group_no for m in organizer.facts[Match].values() if m.round == "SF"} == {3 - playing}
    box = page.bracket.placing.boxes[5]
    organizer.click_at(
        page.bracket.viewport(), page.bracket.mapFromScene(QPointF(box.x + 9, box.y + 9))
    )
    assert organizer.page.grid.list.line == (1, ("SF", 3 - playing, 2))


def test_the_next_step_leads_to_the_ruling_for_a_group_left_with_nobody(organizer):
    play = [Draw("s"), Advance("s"), Play("SF"), Advance("s"), Withdraw([1, 2])]
    open_chess(organizer, 4, *play)
    assert "Nobody is left in group 1" in organizer.reads()
    organizer.next_step()
    organizer.find(f"{name(4)} (entry no. 4)").click()
    organizer.fill("Reason", "Won a play-off\n")
    assert qualifiers(organizer.facts) == {1: 4}


def test_a_players_page_says_where_they_play_and_with_which_colour(organizer):
    open_chess(organizer, 8, Draw("s"))
    _, _, _, white, _, black = line_under_cursor(organizer)
    organizer.press("Ctrl+K")
    organizer.type(f"{black}\n")
    assert f"quarter-final, on board 1. Game 1: Black against {white}" in organizer.reads()


@pytest.mark.parametrize(
    ("page", "tab"),
    [
        ("players", ""),
        ("draw", "All groups"),
        ("draw", "Preliminary"),
        ("groups", ""),
        ("qualifiers", ""),
        *(("results", tab) for tab in ("Enter", "By board", "Second pass", "Audit")),
    ],
)
def test_every_page_follows_an_undo_of_the_whole_event_and_its_redo(organizer, page, tab):
    play = [step for code in ("PRE", "QF", "SF", "FINAL") for step in (Play(code), Advance("s"))]
    open_chess(organizer, 9, Draw("s"), *play)
    organizer.go_to(page)
    if tab:
        organizer.click_tab(tab)
    closed = organizer.facts
    organizer.press(*["Ctrl+Z"] * 10)
    assert "Begin with the entry list." in organizer.reads()
    organizer.press(*["Ctrl+Y"] * 10)
    assert organizer.facts == closed


def test_left_and_right_go_through_the_games_of_one_match(organizer):
    open_chess(organizer, 8, Draw("s"), Play("QF"))
    organizer.session.go_to("results", ("QF", 1, 3))
    assert line_under_cursor(organizer)[:3:2] == ["3", "Game 2"]
    organizer.press("Left", "Left")
    assert line_under_cursor(organizer)[:3:2] == ["3", "Game 1"]
    organizer.press("Right", "Right")
    assert line_under_cursor(organizer)[:3:2] == ["3", "Game 2"]


def test_keys_are_results_again_after_the_mouse_was_used(organizer):
    open_chess(organizer, 8, Draw("s"))
    for button in ("Ruling…", "Export…"):
        organizer.click(button)
        organizer.press("Esc")
        organizer.type("1")
    assert len(organizer.facts[Game]) == 2


def test_a_ruling_needs_no_mouse(organizer):
    open_chess(organizer, 4, Draw("s"), Advance("s"))
    organizer.type("=" * 8 + "**")
    assert "A ruling is due" in organizer.reads()
    organizer.press("R", "Return")
    organizer.type("Play-off\n")
    assert "Choose the ruling first" in organizer.reads() and not organizer.facts[Ruling]
    organizer.press("Space", "Return")
    assert [ruling.reason for ruling in organizer.facts[Ruling].values()] == ["Play-off"]


def test_the_armageddon_is_named_in_full(organizer):
    open_chess(organizer, 8, Draw("s"))
    games = organizer.page.grid.list
    needed = games.fontMetrics().horizontalAdvance("Game 5, armageddon") + 2 * 8
    assert games.columnWidth(2) >= needed


def test_a_late_entry_is_refused_before_the_form_is_filled_in(organizer):
    open_chess(organizer, 8, Draw("s"))
    organizer.press("Ctrl+Shift+A")
    assert organizer.dialog is None and "Take the draw back" in organizer.reads()


def test_enter_in_the_seed_text_leads_to_the_next_group_and_draws_no_more(organizer):
    open_chess(organizer, 16, groups=2)
    organizer.go_to("draw")
    organizer.fill("Lot phrase", "Geneva\n")
    assert not organizer.facts[Match]
    organizer.type("\n")
    assert {match.group_no for match in organizer.facts[Match].values()} == {1}


def test_the_qualifiers_page_offers_the_site_and_a_report_for_each_rated_stage(organizer):
    open_chess(organizer, 8, Draw("s"), Play("QF"))
    organizer.go_to("qualifiers")
    organizer.click("Rating report (TRF)…")
    assert "Rapid games" in organizer.reads() and "Blitz" not in organizer.reads()
    organizer.click("Classical games")
    organizer.fill("File", f"{organizer.folder / 'games.trf'}\n")
    assert (organizer.folder / "games.trf").read_text().startswith("012 Test Open")
    organizer.click("Results site…")
    organizer.fill("File", f"{organizer.folder / 'site.html'}\n")
    assert name(1) in (organizer.folder / "site.html").read_text(encoding="utf-8")


def test_a_players_status_is_in_sight_however_long_the_venues_are(organizer):
    open_chess(organizer, 8, SetVenue([1], "The great hall of the chess club " * 3), Withdraw([2]))
    organizer.go_to("players")
    view = organizer.page.list
    at = [column.key for column in view.sheet.table.columns].index("status")
    assert cells(view)[-1][at] == "Withdrawn"
    assert view.columnViewportPosition(at) + view.columnWidth(at) <= view.viewport().width()


def test_the_count_of_open_games_lies_within_the_grid(organizer):
    open_chess(organizer, 8, Draw("s"))
    grid = organizer.page.grid
    assert grid.left.text() == "4 games open" and grid.rect().contains(grid.left.geometry())
