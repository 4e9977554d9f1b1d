import pytest

from tests.safety.faults import drawn_event


@pytest.fixture
def at_desk(organizer, tmp_path):
    """The organizer, with a drawn event of five tables open."""
    path = tmp_path / "drive" / "event.wrcdesk"
    drawn_event(path).close()
    organizer.window.open_event(path)
    organizer.settle()
    return organizer
