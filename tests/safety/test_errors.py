import sys
import threading

import pytest
from PySide6.QtCore import QTimer

from tests.safety.faults import result, tables_in
from wrcdesk.gui.safety.errors import install_error_hook, log_file

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def hooked(at_desk, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    install_error_hook()
    return at_desk


def bug():
    raise KeyError("made-up fault")


def meet_bug(organizer):
    QTimer.singleShot(0, bug)
    organizer.settle()
    organizer.settle()


def test_a_bug_is_logged_and_told_calmly_and_the_app_carries_on(hooked):
    meet_bug(hooked)
    assert "Something went wrong" in hooked.reads()
    assert "Traceback" not in hooked.reads()
    assert "in bug\n" in log_file().read_text(encoding="utf-8")
    hooked.press("Return")
    hooked.session.apply(result(1))
    assert (hooked.dialog, tables_in(hooked.session.desk.path)) == (None, [1])


def test_a_bug_that_keeps_coming_is_told_once(hooked):
    meet_bug(hooked)
    hooked.press("Return")
    meet_bug(hooked)
    assert hooked.dialog is None
    assert log_file().read_text(encoding="utf-8").count("KeyError: 'made-up fault'") == 1


def test_a_bug_in_a_thread_is_told_even_when_no_log_can_be_written(hooked):
    log_file().mkdir()
    (thread := threading.Thread(target=bug)).start()
    thread.join()
    hooked.settle()
    assert "could not be written" in hooked.reads()
