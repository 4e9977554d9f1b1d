import pytest

from tests.safety.faults import drawn_event


@pytest.fixture
def desk(tmp_path):
    with drawn_event(tmp_path / "drive" / "event.wrcdesk") as opened:
        yield opened
