"""The timetable's scene can be read on any screen, and leaves nothing out."""

import pytest

from tests.projector.test_layout import CROWDED, WIDTHS, legible_slides
from tests.support import hybrid_events
from tests.support.wrc_events import after
from wrcdesk.content.wall import Content
from wrcdesk.core.facts import Facts
from wrcdesk.games.registry import format_named
from wrcdesk.games.shared.handouts import agenda

DAYS = {"start.first": "2027-09-22 09:30", "break": "5", "registration": "30", "ceremony": "20"}


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize(
    ("key", "settings"),
    [
        ("wrc", {"per-day": "4", "lunch": "60"}),
        ("wrc", {"rounds": "60", "per-day": "20", "minutes": "25"}),
        ("hybrid", {"groups": "1", "per-day": "1", "blitz-games": "4"}),
    ],
)
def test_each_item_stands_once_and_is_legible(application, key, settings, width):
    event_format = format_named(key)
    facts = after(Facts(), event_format.change_settings(DAYS | settings))
    timetable = event_format.timetable(after(facts, *[hybrid_events.Enter(10)] * (key != "wrc")))
    shown = legible_slides(Content("Timetable", agenda(timetable)), width, **CROWDED)
    titles = [str(item.title) for item in timetable.items]
    below = [t.text for slide in shown for t in slide.texts if t.area.y < 960]
    assert [text for text in below if text in titles] == titles
