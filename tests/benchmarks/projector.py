"""What an open 4K projector costs the desk: `python -m tests.benchmarks.projector`.

Medians of CPU time, offscreen, with the standings on the wall. "Save" runs from storing one
table's result until the desk has repainted. "Refresh" is the wall's own work a moment later, and
"second" is one tick of the clock strip.
"""

import os
import tempfile
from pathlib import Path
from statistics import median
from time import thread_time

from PySide6.QtWidgets import QApplication

from tests.support.organizer import Organizer
from tests.support.wrc_events import DESCENDING, Enter, Play
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.shell.window import prepare_application

REPEATS = 15


def milliseconds(run):
    start = thread_time()
    run()
    QApplication.processEvents()
    return 1000 * (thread_time() - start)


def measure(folder, players):
    organizer = Organizer(folder)
    played = [Play(f"Q{n}") for n in range(1, 10)]
    organizer.open_new(play=[Enter(players), FinishDraw("benchmark"), *played])
    session, tables = organizer.session, iter(range(1, players // 4))
    room = room_of(session)

    def save():
        session.apply(EnterResults([Result("Q10", next(tables), 1, *DESCENDING)]))

    def second():
        moment = room.keeper.now() + 1
        room.keeper.now = lambda: moment
        room.keeper.tick()

    closed = median(milliseconds(save) for _ in range(REPEATS))
    room.director.show_only("standings")
    room.keeper.toggle()
    room.output.open()
    room.output.window.resize(3840, 2160)
    organizer.settle()
    steps = save, room.director.refresh, second
    times = [[milliseconds(step) for step in steps] for _ in range(REPEATS)]
    opened, refresh, tick = map(median, zip(*times))
    print(
        f"{players} players: save {closed:.1f} ms closed, {opened:.1f} ms open; "
        f"refresh {refresh:.1f} ms; second {tick:.1f} ms"
    )
    organizer.leave()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    for players in (256, 2560):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["WRCDESK_HOME"] = folder
            application = QApplication.instance() or QApplication([])
            prepare_application(application)
            measure(Path(folder), players)
