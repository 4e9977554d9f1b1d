"""A tie between teams is shown, and takes a ruling."""

import pytest

from tests.plans.playing import FORMAT, exported, toml
from tests.support.wrc_events import DESCENDING, Enter, Play
from wrcdesk.games.riichi.rules.rows import TeamRuling

# Player n is in team n % 4 + 1. Teams 1 and 2 make 3 × 30 − 30 and 3 × 10 + 30.
USUAL, LAST = (0, 1, 2, 3), (3, 0, 1, 2)


def level_at_the_top(seating):
    places = LAST if seating.table_no == 4 else USUAL
    return [DESCENDING[places[player % 4]] for player in seating.players]


def at_the_end(organizer):
    plan = toml("rounds = 1", contest="teams")
    play = [Enter(16, teams=4), FORMAT.draw("s"), Play("Q1", level_at_the_top)]
    organizer.open_new("wrc", {"plan": plan}, play)
    organizer.next_step()
    assert "Team 1 and Team 2 are level on +60.0. Place 1 goes to Team 1." in organizer.reads()


@pytest.mark.parametrize(("ruled", "order"), [(False, "1234"), (True, "2134")])
def test_the_referee_confirms_the_order_of_level_teams_or_rules_otherwise(organizer, ruled, order):
    at_the_end(organizer)
    if ruled:
        organizer.choose("How the tie is settled", "Rule otherwise")
        organizer.choose("Place 1", "Team 2")
        organizer.click("Confirm and close")
        assert "Type a reason" in organizer.reads()
        organizer.fill("Reason", "Won the play-off")
    organizer.click("Confirm and close")
    ranking = exported(organizer.facts, "teams")
    assert "".join(row["team"][-1] for row in ranking) == order
    assert [row["rank"] for row in ranking] == [1, 2, 3, 4]
    assert [r.reason for r in organizer.facts[TeamRuling].values()] == ["Won the play-off"] * ruled
    assert organizer.session.desk.check() == []
