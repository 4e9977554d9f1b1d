import os
import shutil
import socket
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = os.environ.get("WRCDESK_TEST_PLATFORM", "offscreen")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_laptop(tmp_path_factory, monkeypatch):
    """No test touches the real laptop's state, or the network."""
    monkeypatch.setenv("WRCDESK_HOME", str(tmp_path_factory.mktemp("laptop")))
    connect = socket.socket.connect

    def local_only(self, address):
        assert self.family not in (socket.AF_INET, socket.AF_INET6), "wrcdesk used the network"
        return connect(self, address)

    monkeypatch.setattr(socket.socket, "connect", local_only)


@pytest.fixture(scope="session")
def data():
    """Real events and entry lists, which are not ours to ship."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real events in ../shared/data are not on this machine")
    return folder


@pytest.fixture
def cli(tmp_path, capsys):
    from tests.support.command_line import CommandLine

    return CommandLine(tmp_path, capsys)


@pytest.fixture(scope="session")
def application(qapp):
    from PySide6.QtCore import Qt

    from wrcdesk.gui.shell.window import prepare_application

    # The system's own file dialogs take no keys from a test.
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("wrcdesk.gui.laptop.recall", lambda key, default=None: default)
        prepare_application(qapp)
    return qapp


@pytest.fixture
def silent_hall(monkeypatch):
    """Starting a round starts its clock, which would sound and keep this machine awake."""
    monkeypatch.setattr("wrcdesk.gui.projector.sound.play", lambda name: "")
    monkeypatch.setattr("wrcdesk.gui.projector.awake.hold_until", lambda release: None)


@pytest.fixture
def organizer(application, qtbot, tmp_path, silent_hall, monkeypatch):
    """Somebody at the real window, which shows the start page."""
    from PySide6.QtWidgets import QDialog

    from tests.support.organizer import Organizer

    if sys.platform != "linux":
        # The system's own print dialog would hold the test until somebody answers it.
        stand_in = "wrcdesk.gui.printing.job.QPrintDialog"
        monkeypatch.setattr(stand_in, lambda _, parent: QDialog(parent))
    person = Organizer(tmp_path)
    yield person
    person.leave()


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    from tests.support.browser import Browser

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program or os.name != "posix":
        pytest.skip("Chromium is not installed, or has no debugging pipe on this system")
    running = Browser(program, tmp_path_factory.mktemp("browser"))
    yield running
    running.close()


def _is_expected_in_ci(reason):
    lacks_shared = not (Path(__file__).parents[2] / "shared").is_dir()
    return "tmpfs cannot be mounted" in reason or (lacks_shared and "shared" in reason)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs all that the tests need, so a skip there means that something is not tested."""
    report = yield
    if report.skipped and os.environ.get("WRCDESK_CI") and not hasattr(report, "wasxfail"):
        reason = report.longrepr[2]
        if not _is_expected_in_ci(reason):
            report.outcome, report.longrepr = "failed", f"Not expected in CI. {reason}"
    return report
