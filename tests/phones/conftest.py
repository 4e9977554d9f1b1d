import _socket
import socket
import sys

import pytest

from tests.support.phones import Phone, Server, sheets_of
from wrcdesk.desk.assistants import invite
from wrcdesk.desk.desk import Desk


@pytest.fixture(autouse=True)
def only_loopback(private_laptop, monkeypatch):
    """The tests' own phones do connect."""

    def connect(self, address):
        assert self.family != socket.AF_INET or address[0] == "127.0.0.1"
        return _socket.socket.connect(self, address)

    monkeypatch.setattr(socket.socket, "connect", connect)


class Hall:
    """An event that is being served, and the desk that has it open too."""

    def __init__(self, desk):
        self.desk, self.server = desk, Server(desk.path)
        self.phone = self.another_phone()

    def another_phone(self, own_address="127.0.0.1"):
        return Phone(self.server.address, own_address)

    def assistant(self, name="Ann"):
        phone = self.another_phone()
        assert phone.post(f"/join/{invite(self.desk, name)[1]}").status == 303
        return phone

    def sheets(self, code="Q1"):
        self.desk.refresh()
        return sheets_of(self.desk, code)

    @property
    def facts(self):
        self.desk.refresh()
        return self.desk.facts


@pytest.fixture
def serving(cli):
    """Serves the event of `cli`, once these actions are applied to it."""
    halls = []

    def start(*play, game="wrc", **settings):
        settings = {"name": "Test Open"} | {k.replace("_", "-"): v for k, v in settings.items()}
        halls.append(Hall(Desk.create(cli.file, game, settings, play)))
        return halls[-1]

    yield start
    for hall in halls:
        hall.desk.close()
        assert hall.server.end() == ""


@pytest.fixture
def second_address():
    """From it, a request is not the laptop's own."""
    if sys.platform == "darwin":
        pytest.skip("macOS has one loopback address")
    return "127.0.0.2"
