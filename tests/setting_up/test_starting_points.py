"""One's own templates, and a new event like an earlier one."""

import shutil
from pathlib import Path

import pytest

from tests.setting_up.test_plan_editor import begin, create
from tests.support import hybrid_events
from tests.support.wrc_events import Enter, Play
from wrcdesk.core.players import ACTIVE
from wrcdesk.core.settings import setting_values
from wrcdesk.desk.folders import data_folder
from wrcdesk.games.chess.rules import rows as chess
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.rows import Player, Seating
from wrcdesk.gui import laptop

FIXTURES = Path(__file__).parents[1] / "fixtures"


def make_like(organizer, players):
    organizer.window.new_event_like()
    organizer.settle()
    organizer.find("Take the players too").setChecked(players)
    organizer.type("Again\n")
    assert organizer.session.desk.check() == []


def test_a_saved_plan_is_a_template_with_its_settings_until_it_is_removed(organizer):
    begin(organizer, "League")
    organizer.fill("Plan name", "Tuesdays: <b>/winter")
    organizer.fill("Minutes a hanchan", "75")
    organizer.click("Save as a template")
    organizer.fill("Rounds", "12")
    organizer.click("Save as a template")
    organizer.click("Replace it")
    organizer.click("Cancel")
    organizer.click("Discard")
    begin(organizer, "Tuesdays: <b>/winter")
    create(organizer)
    values = setting_values(organizer.facts)
    assert (values["minutes"], values["rank-by"]) == ("75", "average")
    assert plan_of(organizer.facts).stages[0].rounds == 12
    organizer.press("Ctrl+N")
    organizer.click("Tuesdays: <b>/winter")
    organizer.click("Remove this template")
    organizer.click("Remove it")
    assert not list((data_folder() / "templates").iterdir())


def test_a_damaged_template_says_why_and_spoils_no_other(organizer):
    (data_folder() / "templates").mkdir()
    (data_folder() / "templates" / "Old.toml").write_text("[[stage]\n")
    organizer.set_up("Open", "Old")
    assert "not valid TOML" in organizer.dialog.problem.text()
    organizer.click("Club day")
    organizer.click("Settings first…")
    assert "Step 1 of 6" in organizer.reads()


@pytest.mark.parametrize("players", [True, False])
def test_a_like_event_has_the_plan_and_settings_but_nothing_that_happened(organizer, players):
    typed = {"plan": "one-day-cup", "rules": "jpml-a", "place": "Graz", "break": "10"}
    play = [Enter(15), FinishDraw("test"), Play("Q1"), Withdraw([3], seed="test")]
    organizer.open_new(settings=typed | {"start.Q1": "2027-07-03 09:30"}, play=play)
    old = organizer.facts
    make_like(organizer, players)
    new = organizer.facts
    assert plan_of(new) == plan_of(old) and not new[Seating]
    differing = {key for key, _ in setting_values(old).items() ^ setting_values(new).items()}
    assert differing == {"name", "start.Q1", "draw-state"}
    assert list(new[Player].values()) == [
        Player(n, f"Player {n:03}", country=old[Player][n].country, status=ACTIVE)
        for n in range(1, 16)
        if players
    ]


def test_a_chess_event_can_be_made_like_another(organizer):
    organizer.open_new("hybrid", {"bracket": "cup"}, [hybrid_events.Enter(6)])
    old = organizer.facts
    make_like(organizer, players=True)
    assert organizer.facts[chess.Player] == old[chess.Player]
    assert setting_values(organizer.facts)["bracket"] == "cup"


@pytest.mark.parametrize("old", sorted(FIXTURES.glob("v1/*.wrcdesk")), ids=lambda path: path.stem)
def test_an_event_of_an_older_version_is_only_read(organizer, old):
    copy = Path(shutil.copy(old, organizer.folder))
    laptop.add_recent_event(copy, "Last year")
    make_like(organizer, players=True)
    assert organizer.session.desk.format.names(organizer.facts)
    assert copy.read_bytes() == old.read_bytes()


def test_a_file_that_is_no_event_is_refused_in_words(organizer):
    (path := organizer.folder / "notes.wrcdesk").write_text("Bring the tiles")
    laptop.add_recent_event(path, "Notes")
    organizer.click("New event like…")
    organizer.type("Again\n")
    assert "notes.wrcdesk" in organizer.dialog.problem.text()
