"""What the grid tells beside the scores, and a complaint at the desk."""

from tests.support.piles import PILES, sit_down
from tests.support.wrc_events import Enter, Play
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties
from wrcdesk.games.riichi.rules.rows import Result, Seating


def texts(labels):
    return [label.text() for label in labels]


def test_the_second_hanchan_shows_totals_and_penalties_and_then_who_goes_on(organizer):
    sit_down(organizer, PILES[2])
    players = organizer.facts[Seating]["R8", 1, 1].players
    organizer.type("e\n460\n350\n250\n140\n")
    charges = [
        Charge("R8", players[0], 2000, "Late"),
        Charge("R8", players[1], 30_000, "Chombo", 2),
    ]
    organizer.session.apply(GivePenalties(charges))
    organizer.type("e\n290\n310\n400\n200")
    sheet = organizer.page.grid.sheet
    assert texts(sheet.remarks) == [
        "So far +29.0",
        "So far +10.0 · Penalty −30.0",
        "So far −10.0",
        "So far −31.0",
    ]
    assert texts(sheet.totals) == ["+23.0", "−14.0", "+15.0", "−56.0"]
    organizer.type("\n")
    said = f"Table E: Player {players[0]:03} and Player {players[2]:03} go on."
    assert organizer.page.grid.verdict.text() == said


def test_the_grid_says_when_a_tie_break_decides_who_goes_on(organizer):
    sit_down(organizer, PILES[2])
    organizer.type("e\n460\n350\n250\n140\ne\n460\n250\n350\n140\n")
    assert "are level on 0.0. Place 2 goes to" in organizer.page.grid.verdict.text()


def test_a_complaint_about_any_round_is_corrected_in_at_most_25_keys(organizer):
    rounds = [Play(f"Q{n}") for n in range(1, 11)]
    organizer.open_new("wrc", {}, [Enter(152, seated=True), FinishDraw("seed"), *rounds])
    seating = next(
        s for s in organizer.facts[Seating].values() if s[0] == "Q5" and 137 in s.players
    )
    first, second, *others = organizer.facts[Result][seating.key].scores
    organizer.keystrokes = 0
    organizer.press("Ctrl+K")
    organizer.type("137\n")
    # The middle round is the farthest from either end of the list.
    organizer.press(*["Up"] * 5, "Return")
    assert texts(organizer.dialog.sheet.names) == [f"Player {p:03}" for p in seating.players]
    organizer.type(f"{second // 100}\n{first // 100}\n\n\n\n")
    assert organizer.facts[Result][seating.key].scores == (second, first, *others)
    assert organizer.session.desk.latest.reason == "Complaint by Player 137"
    assert organizer.keystrokes == 22


def test_a_complaints_ready_reason_accepts_no_sheet_that_does_not_add_up(organizer):
    organizer.open_new("wrc", {}, [Enter(152, seated=True), FinishDraw("seed"), Play("Q1")])
    before = organizer.facts
    organizer.session.player_requested.emit(1)
    organizer.settle()
    organizer.type("\n440\n\n\n\n\n\n")
    assert organizer.facts is before
    assert "Type a reason" in organizer.reads()
