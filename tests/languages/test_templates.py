"""What a template ships in English reads in the window's language, and is stored in English."""

import pytest

from wrcdesk.core.i18n import set_laptop_language, speaking, tr
from wrcdesk.games.riichi.plan_sources import TEMPLATES
from wrcdesk.games.riichi.rules.plan.shipped_names import shown_name
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.plan.toml_file import template


@pytest.mark.parametrize("name", TEMPLATES)
def test_every_shipped_name_is_translated(name):
    plan = template(name).plan
    with speaking("ja"):
        shown = {shown_name(each.name) for each in (plan, *plan.stages)}
    assert {each for each in shown if each.isascii()} <= {"WRC 2022"}


def test_editing_a_plan_in_german_keeps_its_stored_name(organizer):
    set_laptop_language("de")
    organizer.open_new(settings={"plan": "club-day"})
    organizer.press("Ctrl+,")
    organizer.click_tab(tr("Plan"))
    assert organizer.find(tr("Plan name")).text() == "Spieltag"
    organizer.fill(tr("Rounds", context="how many"), "5")
    organizer.click(tr("Apply"))
    plan = plan_of(organizer.facts)
    assert (plan.name, plan.stages[0].rounds) == ("Club day", 5)
