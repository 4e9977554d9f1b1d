"""Kills a server, or the window that runs it, while tables report as fast as they can."""

import contextlib
import subprocess
import sys
import threading
import time
from collections import Counter
from http.client import HTTPException

from tests.support.phones import SCORES, Phone, Server, sheets_of
from tests.support.wrc_events import Enter
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.results import StartRound
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.games.shared.inbox import MOST_REPORTS, Inbox

_WINDOW = """
import sys
from PySide6.QtWidgets import QApplication
from wrcdesk.__main__ import main
from wrcdesk.gui.phones.phones import phones_of

def serve(application, run=QApplication.exec):
    window = next(w for w in application.topLevelWidgets() if w.isVisible())
    service = phones_of(window.view.session).service
    service.open("127.0.0.1")
    while not (service.address or service.fault):
        application.processEvents()
    print(service.address, flush=True)
    run()

QApplication.exec = serve
main(sys.argv[1:])
"""


def new_event(path):
    Desk.create(path, "wrc", {}, [Enter(256), FinishDraw("x"), StartRound("Q1")]).close()
    return path


def window_serving(path):
    """Its process and address. Its output ends only when its server has ended too."""
    process = subprocess.Popen(
        [sys.executable, "-c", _WINDOW, path], stdout=subprocess.PIPE, text=True
    )
    return process, process.stdout.readline().strip()


def kill_once(path, lot, with_a_window):
    """The event must have no reports yet."""
    with Desk.open(path) as desk:
        addresses, before = sheets_of(desk, "Q1"), desk.facts
    if with_a_window:
        process, address = window_serving(path)
    else:
        process, address = (server := Server(path)).process, server.address
    acknowledged, enough, moment = [], threading.Event(), lot.randrange(1, 60)

    def report(tables):
        with contextlib.suppress(OSError, HTTPException):
            for more in range(MOST_REPORTS):
                for table in tables:
                    scores = SCORES | {"score1": 450 + more, "score4": 150 - more}
                    if Phone(address).post(addresses[table], scores).status == 200:
                        acknowledged.append((table, 45_000 + 100 * more))
                    if len(acknowledged) >= moment:
                        enough.set()

    phones = [threading.Thread(target=report, args=[range(at, 64, 4)]) for at in range(4)]
    for phone in phones:
        phone.start()
    assert enough.wait(60)
    time.sleep(lot.random() / 100)
    process.kill()
    process.communicate(timeout=60)
    for phone in phones:
        phone.join()
    in_a_transaction = path.with_name(f"{path.name}-journal").exists()
    with Desk.open(path) as desk:
        inbox = Inbox(desk.format, desk.facts, desk.room)
        sheets = enumerate(inbox.source.unplayed(before, "Q1"))
        kept = {(at, each["said"][0]) for at, sheet in sheets for each in inbox.reports(sheet)}
        return Counter(
            {
                "kills": 1,
                "in a transaction": in_a_transaction,
                "acknowledged": len(acknowledged),
                "lost": len({*acknowledged} - kept),
                "became results": len(desk.facts[Result]),
            }
        )
