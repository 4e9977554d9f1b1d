from tests.incidents.events import PlayByNumber
from tests.support.wrc_events import Enter, Play
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw


def create(cli, settings, *play):
    Desk.create(cli.file, "wrc", settings, [Enter(12, seated=True), FinishDraw("s"), *play]).close()


def seated(cli, code):
    return [
        int(row["player"]) for row in cli.rows("pairings", "--round", code) if row["hanchan"] == "1"
    ]


def test_withdraw_is_one_action_that_undo_takes_back(cli):
    create(cli, {"rounds": "2", "cut": "4"}, Play("Q1"))
    before = seated(cli, "Q2")
    cli("withdraw", 1, 2, 3, 4, "--disqualify")
    assert "3 tables become 2" in cli.errors
    assert sorted(seated(cli, "Q2")) == list(range(5, 13))
    assert len(cli.rows("standings")) == 8
    cli("check")
    cli("undo")
    assert seated(cli, "Q2") == before


def test_a_replacement_can_be_named_and_a_correction_says_who_should_be_seated(cli):
    settings = {"rounds": "1", "cut": "4", "uma": "0,0,0,0"}
    create(cli, settings, PlayByNumber(), Advance("s"))
    assert "not among those" in cli.refused("withdraw", 2, "--replacement", 1)
    cli("withdraw", 2, "--replacement", 6)
    assert seated(cli, "FINAL") == [1, 3, 4, 6]
    cli("import", "penalties", cli.write("round,player,points\nQ1,4,5\n"))
    assert "Player 007 (no. 7) would be in, and Player 004 (no. 4) out" in cli.errors
    assert seated(cli, "FINAL") == [1, 3, 4, 6]
