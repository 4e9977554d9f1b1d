import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.first_stages import PlayRounds, by_lot, our_pairs
from tests.support.hybrid_events import Enter, Play, lower_number_wins
from tests.support.organizer import cells
from wrcdesk.core.lots import Lot
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.pairing import pairs_of
from wrcdesk.games.chess.rules.first_stage.schedule import first_stage_codes
from wrcdesk.games.chess.rules.progress import open_matches
from wrcdesk.games.chess.rules.rounds import boards
from wrcdesk.games.chess.rules.rows import Bye, Game, Match, Player
from wrcdesk.games.chess.rules.seeding import positions, seeds
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.views.standings import standings_heading
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.gui.chess.first_stage.pairing import PairingDialog
from wrcdesk.gui.chess.pages import ChessPages
from wrcdesk.gui.chess.withdrawal_dialog import withdraw


def open_swiss(organizer, players, play=(), **shape):
    typed = {"bracket": "swiss", "upper-white": "odd"} | {k: str(v) for k, v in shape.items()}
    organizer.open_new("hybrid", typed, [Enter(players), *play])


def pair(organizer):
    organizer.next_step()
    organizer.wait_for(lambda: not isinstance(organizer.dialog, PairingDialog))


def play(organizer, code):
    """The better seed wins."""
    organizer.session.go_to("results", code)
    while open_matches(organizer.facts, code):
        game = organizer.page.grid._commands.game
        organizer.type("1" if game.white < game.black else "0")


def test_a_blitz_evening_goes_from_names_to_paper_in_five_steps(organizer):
    organizer.click("Blitz evening")
    organizer.type(
        "".join(f"Player {letter} {1900 - n}\n" for n, letter in enumerate("ABCDEFGHIJK"))
    )
    pair(organizer)
    assert len(boards(organizer.facts, "Q1")) == 5
    assert organizer.window.view.next_button.accessibleName() == "Print Round 1…"
    organizer.next_step()
    assert organizer.window.view.page_key == "print"


def test_a_swiss_of_41_runs_into_a_top_eight(organizer):
    open_swiss(organizer, 40, rounds=4, cut=8)
    pair(organizer)
    organizer.type("+")
    play(organizer, "Q1")
    organizer.go_to("players")
    organizer.fill("New player", "Late, Lara 2790\n")
    organizer.keystrokes = 0
    organizer.press("Ctrl+B")
    organizer.type("0007\n\n")
    assert (organizer.keystrokes, [*organizer.facts[Bye].values()]) == (7, [Bye("Q2", 7, 1)])
    organizer.next_step()
    assert organizer.find("Withdraw Player0021, Test (entry no. 21)").isChecked()
    organizer.press("Return")
    organizer.wait_for(lambda: not organizer.dialog)
    playing = {player for pair in our_pairs(organizer.facts, "Q2") for player in pair}
    assert {*range(42)} - playing == {7, 21}
    for code in ("Q2", "Q3", "Q4"):
        play(organizer, code)
        pair(organizer)
    best = [row[1] for row in cells(organizer.dialog.list)]
    organizer.press("Return")
    assert [
        organizer.facts[Player][positions(organizer.facts)[n]].name for n in range(1, 9)
    ] == best
    for code in ("QF", "SF", "FINAL"):
        play(organizer, code)
        organizer.next_step()
    organizer.press("Return")
    assert settings(organizer.facts).closed
    organizer.go_to("standings")
    assert cells(organizer.page.standings.list)[0][:3] == ["1", "GM", "Player0001, Test"]
    assert "SB · Sonneborn-Berger" in organizer.reads()
    organizer.session.player_requested.emit(1)
    organizer.settle()
    assert "Performance" in organizer.reads()
    assert "Expected change, K 10" in organizer.reads()


def test_cancelling_a_pairing_changes_nothing(organizer):
    open_swiss(organizer, 300)
    organizer.next_step()
    job = organizer.dialog.job
    assert job.busy
    organizer.press("Escape")
    assert not organizer.facts[Match]
    assert not organizer.dialog


def test_an_unpairable_round_says_why_and_leads_to_pairing_by_hand(organizer):
    open_swiss(organizer, 4, [PlayRounds(lower_number_wins, 3)], rounds=4)
    pair(organizer)
    assert "No new opponent is left" in organizer.reads()
    organizer.press("Return")
    organizer.type("player\n")
    assert "That could be" in organizer.reads()
    organizer.type("2\nPlayer0001\n4\n3\n\nOne more round\n")
    assert "have met already" in organizer.reads()
    organizer.click("It is meant")
    assert pairs_of(organizer.facts, "Q4") == [(2, 1), (4, 3)]


def test_or_the_event_stops_there(organizer):
    open_swiss(organizer, 4, [PlayRounds(lower_number_wins, 3)], rounds=4)
    pair(organizer)
    organizer.click("Stop after Round 3")
    organizer.press("Return")
    assert settings(organizer.facts).closed


@pytest.mark.parametrize(
    ("typed", "pairs"),
    [("\n2\n", [(1, 2), (5, 4), (3, 6), (7, 0)]), ("\n7\n", [(1, 7), (5, 2), (3, 6), (4, 0)])],
)
def test_two_who_are_put_together_leave_their_opponents_to_each_other(organizer, typed, pairs):
    open_swiss(organizer, 7, [Draw("test")], rounds=3)
    organizer.press("R")
    organizer.type(f"{typed}\nClub mates\n")
    assert pairs_of(organizer.facts, "Q1") == pairs
    organizer.press("Ctrl+Z")
    assert pairs_of(organizer.facts, "Q1") == [(1, 4), (5, 2), (3, 6), (7, 0)]


def test_a_leaver_with_an_open_game_is_asked_about_it(organizer):
    open_swiss(organizer, 6, [Draw("test")], rounds=3)
    withdraw(organizer.session, [4])
    organizer.settle()
    organizer.press("Return")
    assert "Say what becomes of their game" in organizer.reads()
    organizer.click("It is played: wait for its result")
    organizer.click("Record")
    assert organizer.facts[Player][4].status == "withdrawn"
    assert not organizer.facts[Game]


def test_a_tie_at_the_cut_waits_for_a_ruling_or_a_lot(organizer):
    drawn = PlayRounds(lambda _: "1/2-1/2")
    organizer.open_new("hybrid", {"bracket": "round-robin", "cut": "2"}, [Enter(3), drawn])
    organizer.next_step()
    organizer.click("Draw the cup")
    assert not positions(organizer.facts)
    organizer.click("Rule that Player0003, Test is ahead")
    organizer.fill("Reason", "Won the play-off\n")
    organizer.click("Draw a lot")
    organizer.click("Draw the cup")
    assert positions(organizer.facts)[1] == 3
    assert len(organizer.facts[Lot]) == 1


def test_a_wide_tie_at_the_cut_fits_a_laptop(organizer):
    drawn = PlayRounds(lambda _: "1/2-1/2")
    organizer.open_new("hybrid", {"bracket": "round-robin", "cut": "8"}, [Enter(14), drawn])
    organizer.next_step()
    organizer.click("Rule that Player0001, Test is ahead")
    assert organizer.dialog.height() <= organizer.window.height()


@pytest.mark.parametrize(
    "template", ["Swiss open", "Blitz evening", "All-play-all", "Pools into a cup"]
)
def test_every_page_and_dialog_opens_at_every_point_of_each_template(organizer, template):
    (chosen,) = (each for each in ChessPages.templates if str(each.title) == template)
    organizer.open_new("hybrid", chosen.settings)
    steps = [Enter(12), Draw("test"), Play("Q1"), PlayRounds(by_lot(1)), Advance("test")]
    for step in [*steps, *["Ctrl+Z"] * len(steps)]:
        for key in organizer.window.view.rail.buttons:
            if key not in ("print", "settings"):
                organizer.go_to(key)
        if isinstance(step, str):
            organizer.go_to("standings")
            organizer.press(step)
        else:
            assert "Pair by hand…" in list(organizer.open_each_dialog()) or not seeds(
                organizer.facts
            )
            organizer.session.apply(step)
    assert not organizer.facts[Player]


OWN_PROCESS = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from tests.support.hybrid_events import Enter
from tests.support.organizer import Organizer, cells

application, organizer = QApplication([]), Organizer(Path(sys.argv[1]))
organizer.open_new("hybrid", {"bracket": "swiss", "upper-white": "odd"}, [Enter(12)])
organizer.next_step()
organizer.wait_for(lambda: not organizer.dialog)
organizer.type("1=====")
organizer.go_to("standings")
print(cells(organizer.page.standings.list)[0][2], "gacrux" in sys.modules)
organizer.leave()
"""


def test_gacrux_is_never_loaded_in_the_windows_process(application, tmp_path):
    command = [sys.executable, "-c", OWN_PROCESS, tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[3])
    assert done.stdout == "Player0001, Test False\n", done.stderr


def test_a_name_without_its_enter_is_asked_about_before_the_round_is_paired(organizer):
    open_swiss(organizer, 12)
    organizer.type("Last, Lara")
    organizer.next_step()
    assert "is typed, but not entered" in organizer.reads()
    organizer.type("\n\n")
    assert (len(organizer.facts[Player]), len(organizer.facts[Match])) == (13, 0)


def test_too_few_for_the_swiss_are_offered_a_round_robin(organizer):
    open_swiss(organizer, 6)
    organizer.next_step()
    organizer.press("Return")
    assert (len(first_stage_codes(organizer.facts)), pairs_of(organizer.facts, "Q1")[0]) == (
        5,
        (1, 6),
    )


def test_who_missed_the_last_round_is_asked_about_before_the_cut(organizer):
    def first_stays_away(game):
        is_absent = game.round == "Q3" and 1 in (game.white, game.black)
        return ("-+" if game.white == 1 else "+-") if is_absent else lower_number_wins(game)

    open_swiss(organizer, 8, [PlayRounds(first_stays_away)], rounds=3, cut=4)
    organizer.next_step()
    assert organizer.find("Withdraw Player0001, Test (entry no. 1)").isChecked()
    organizer.press("Return")
    assert "Player0001, Test" not in [row[1] for row in cells(organizer.dialog.list)]


def test_a_game_of_a_round_robin_can_be_put_off(organizer):
    organizer.open_new("hybrid", {"bracket": "round-robin"}, [Enter(4), Draw("test")])
    organizer.type("1")
    organizer.go_to("draw")
    organizer.click("Pair Round 2")
    chess = organizer.session.desk.format
    assert compose(chess, organizer.facts, "pairings", Scope()).subtitle == "Round 2"
    organizer.type("==")
    assert "Round 2 is complete. Still to be played: Round 1, board 2" in organizer.reads()
    assert standings_heading(organizer.facts) == "During Round 2, with 1 game open"
