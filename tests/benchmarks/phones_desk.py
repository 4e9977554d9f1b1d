"""The window that phones.py measures: `python -m tests.benchmarks.phones_desk FILE idle|serving`.

Idle, it types 64 sheets. Serving, it prints its address, and confirms 64 as they are reported.
Then it prints the seconds that each took: to open, and from the last key until the repaint.
"""

import json
import sys
import time

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.speed_probes import SIZE, in_the_app
from wrcdesk.games.shared.inbox import Inbox
from wrcdesk.gui.phones.phones import phones_of
from wrcdesk.gui.phones.reports import GLANCE_SECONDS

SHEETS = 64


def pause(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def timed(keys):
    began = time.perf_counter()
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), key)
    QApplication.processEvents()
    QApplication.processEvents()
    return time.perf_counter() - began


def work(application):
    window = next(w for w in application.topLevelWidgets() if w.isVisible())
    window.resize(*SIZE)
    window.activateWindow()
    pause(0.5)
    session, is_serving = window.view.session, sys.argv[2] == "serving"
    desk, is_chess = session.desk, session.desk.format.key == "hybrid"
    code = next(info.code for info in desk.format.rounds(desk.facts) if info.state == "begun")
    window.view.next_button.click()
    if is_serving:
        (service := phones_of(session).service).open("127.0.0.1")
        while not service.address:
            pause(0.05)
        print(service.address, flush=True)
    before, openings, saves = desk.latest.id, [], []
    for table, sheet in enumerate(desk.format.sheets.unplayed(desk.facts, code)[:SHEETS], 1):
        while is_serving and not Inbox(desk.format, desk.facts, desk.room).reports(sheet):
            pause(0.05)
        scores = "" if is_serving else f"{432 + table}\r{288 - table}\r215\r265"
        openings.append(timed("" if is_chess else f"{table}\r{scores}"))
        pause(GLANCE_SECONDS + 0.1)
        saves.append(timed("1" if is_chess and not is_serving else "\r"))
        assert desk.latest.id == before + table
    print(json.dumps({"openings": openings, "saves": saves}), flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    in_the_app(sys.argv[1], work)
