"""Piles of score sheets for the typist, with points worked out by hand for uma 15, 5, −5, −15."""

from tests.support.typist import Paper
from tests.support.wrc_events import Enter, Play
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.gui.printing.parts import PrintPart, ledger, with_printed
from wrcdesk.gui.printing.targets import PRINTED

_SHEETS = (
    ((42_200, 28_800, 25_000, 24_000), 0, ("+27.2", "+3.8", "-10", "-21")),
    ((35_000, 31_000, 29_000, 24_000), 1, ("+20", "+6", "-6", "-21")),
    ((-2_800, 61_300, 30_000, 31_500), 0, ("-47.8", "+46.3", "-5", "+6.5")),
    ((18_400, 9_900, 51_700, 38_000), 2, ("-16.6", "-35.1", "+36.7", "+13")),
)
_TABLES = (("Q1", 5, 1), ("Q1", 14, 1), ("Q1", 1, 1), ("Q1", 12, 1))
_KNOCKOUT = (("R8", 1, 1), ("R8", 2, 1), ("R8", 1, 2), ("R8", 2, 2))
_FIRST_SHEET = Result("Q1", 16, 1, 40_000, 32_000, 28_000, 20_000)
PILES = ("Table scores", "Points after uma", "Two hanchan a table")


def print_score_sheets(organizer, code):
    """As the Print page records it."""
    desk, scope = organizer.session.desk, Scope(code)
    part = PrintPart("score-sheets", scope, compose(desk.format, desk.facts, "score-sheets", scope))
    organizer.session.set_room(PRINTED, with_printed(ledger(desk), desk.facts, [part]))


def sit_down(organizer, name, printed=False):
    """Opens the grid of an event for this pile, and returns the pile."""
    _, in_points, in_knockout = (name == each for each in PILES)
    settings = {"rounds": "1", "cut": "8", "sheets": "points" if in_points else "scores"}
    play = [Enter(8 if in_knockout else 64, seated=True), FinishDraw("seed")]
    play += [Play("Q1"), Advance("seed")] if in_knockout else [EnterResults([_FIRST_SHEET])]
    organizer.open_new("wrc", settings, play)
    if in_knockout:
        organizer.next_step()
    else:
        organizer.go_to("qualifying")
    if printed:
        print_score_sheets(organizer, "R8" if in_knockout else "Q1")
    return [
        Paper(key, scores, sticks, points if in_points else ())
        for key, (scores, sticks, points) in zip(_KNOCKOUT if in_knockout else _TABLES, _SHEETS)
    ]
