import shutil
from pathlib import Path

from tests.safety.faults import Note, result, sql
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.history import history_table
from wrcdesk.desk.history_index import HistoryIndex
from wrcdesk.desk.history_values import values_table
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties
from wrcdesk.games.riichi.rules.rows import Seating

SWAPPED = (35_000, 45_000, 25_000, 15_000)


def numbers(entries):
    """Of those after the draw."""
    return [entry.id for entry in entries if entry.id > 3]


def test_a_correction_and_its_undoing_are_both_told_with_the_reason(desk):
    desk.apply(result(1))
    desk.apply(result(1, scores=SWAPPED, reason="Misread"))
    desk.undo()
    (_, corrected, reason), (_, undone, _) = history_table(desk).rows[-2:]
    assert ("45,000 → 35,000" in corrected, reason) == (True, "Misread")
    assert undone == f"Undone: {corrected}"
    assert [cells[1:] for cells in values_table(desk, desk.latest).rows] == [
        ["Score 1", "35,000", "45,000"],
        ["Score 2", "45,000", "35,000"],
    ]


def test_a_result_concerns_those_who_sat_at_its_table(desk):
    index, seated = HistoryIndex(desk), desk.facts[Seating]
    player, stranger = seated["Q1", 1, 1].player1, seated["Q1", 2, 1].player1
    desk.apply(result(1))
    assert numbers(index.entries(player)) == [4]
    desk.apply(result(2))
    desk.apply(GivePenalties([Charge("Q2", player, 30_000, "Chombo")]))
    desk.apply(Note("start.Q2", "2027-07-03 09:30"))
    assert numbers(index.entries(player)) == [4, 6]
    assert numbers(index.entries(stranger)) == [5]
    assert numbers(index.entries(round_code="Q2")) == [6, 7]
    assert numbers(index.entries(player, "Q1")) == [4]


def test_an_undone_draw_stays_in_the_history_with_its_seating(desk):
    desk.undo()
    desk.undo()
    desk.apply(Note("note", "something else"))
    index = HistoryIndex(desk)
    draw = index.entries()[2]
    assert ("qualifying rounds" in draw.sentence, index.undone) == (True, {2, 3})
    assert ["Seatings: Round 1, table 1, hanchan 1", "Player 1"] in [
        cells[:2] for cells in values_table(desk, draw).rows
    ]


def test_an_undone_lot_shows_its_seed_and_a_chess_ruling_concerns_both_players(tmp_path):
    fixture = Path(__file__).parents[1] / "fixtures" / "v1"
    with Desk.open(Path(shutil.copy(fixture / "wrc.wrcdesk", tmp_path))) as desk:
        index = HistoryIndex(desk)
        draw = index.entries()[2]
        assert draw.id in index.undone
        assert ["Seed", "–", "taken back"] in [row[1:] for row in values_table(desk, draw).rows]
    with Desk.open(Path(shutil.copy(fixture / "hybrid.wrcdesk", tmp_path))) as desk:
        index = HistoryIndex(desk)
        [ruling] = [entry for entry in index.entries() if entry.reason == "Connection lost"]
        [sides] = sql(desk.path, "SELECT upper, lower FROM rulings NATURAL JOIN matches")
        concerned = [n for n in range(1, 20) if ruling in index.entries(n, "SF")]
        assert concerned == sorted(sides)
