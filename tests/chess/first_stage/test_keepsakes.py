"""What the podium and the report cards say of a Swiss or round robin."""

from tests.support.first_stages import PlayRounds, round_robin
from tests.support.hybrid_events import lower_number_wins
from tests.support.wrc_events import after
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.outputs.wall.scenes import SCENES
from wrcdesk.games.chess.views.prizes import HONOURS
from wrcdesk.games.chess.views.records import record
from wrcdesk.games.shared.prizes import awards


def closed():
    """Of four players, who score 3, 2, 1 and 0."""
    return after(round_robin(4), PlayRounds(lower_number_wins), Advance("s"))


def test_the_podium_has_the_points():
    shown = [winner.shown for award in awards(HONOURS, closed()) for winner in award.winners]
    assert shown == ["Points: 3", "Points: 2", "Points: 1"]
    wall = {scene.key: scene.content(closed(), "") for scene in SCENES[-2:]}
    assert [entry.figures for entry in wall["podium"].body.entries] == [(each,) for each in shown]
    assert [entry.figures[0] for entry in wall["ranking"].body.entries] == ["3", "2", "1", "0"]


def test_a_report_card_says_what_its_rank_is_and_how_strong_each_opponent_was():
    card = record(closed(), 2)
    assert card.standing == "Rank 2 of 4"
    assert {(step.others[0].number, step.remark, step.points) for step in card.steps} == {
        (1, "GM 2799", "0"),
        (3, "GM 2797", "1"),
        (4, "GM 2796", "1"),
    }
    # Berger's table for four: 1–4 2–3, 4–3 1–2, 2–4 3–1.
    assert [step.where for step in card.steps] == ["Board 2", "Board 2", "Board 1"]
