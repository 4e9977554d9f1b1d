import pytest

from wrcdesk.gui.projector.timekeeper import Timekeeper


class Hall:
    """The time, the speakers and the keep-awake service, in place of this machine's."""

    def __init__(self):
        self.now = 1_800_000_000.0
        self.heard = []
        self.holds = []

    def play(self, name):
        self.heard.append(name)
        return ""

    @property
    def kept_awake(self):
        return any(not release.is_set() for release in self.holds)


@pytest.fixture
def hall(monkeypatch, silent_hall):
    hall = Hall()
    monkeypatch.setattr(Timekeeper, "now", staticmethod(lambda: hall.now))
    monkeypatch.setattr("wrcdesk.gui.projector.sound.play", hall.play)
    monkeypatch.setattr("wrcdesk.gui.projector.awake.hold_until", hall.holds.append)
    return hall


@pytest.fixture
def organizer(hall, organizer):
    return organizer
