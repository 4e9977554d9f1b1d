"""A chess Swiss: `python -m tests.benchmarks.chess_swiss [speed | agreement]`.

Speed is of one seeded event of each size, round by round. gacrux's own time is that of its program,
pairing the same round from our TRF. Agreement is of rough events, against two outside programs.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

import wrcdesk.__main__
from tests.benchmarks.club import timed
from tests.support.first_stages import (
    by_lot,
    gacrux_verdicts,
    our_pairs,
    py4swiss_pairs,
    rough_swiss,
    swiss,
    trf_of,
)
from tests.support.hybrid_events import Enter, Play
from tests.support.organizer import Organizer
from tests.support.wrc_events import after
from wrcdesk.games.chess.actions.draw import TakeBackDraw
from wrcdesk.games.chess.actions.pairing import PairRound
from wrcdesk.games.chess.rules.first_stage.schedule import code_to_pair
from wrcdesk.gui.shell.window import prepare_application

SIZES = {40: 7, 300: 9, 1000: 5}
"""Players, and rounds."""


def program(*words):
    command = [sys.executable, "-m", *map(str, words)]
    return timed(lambda: subprocess.run(command, check=True, capture_output=True)) / 1000


def pair_in_the_window(organizer):
    organizer.next_step()
    while organizer.dialog:
        organizer.settle()
        QApplication.instance().thread().msleep(10)
    organizer.settle()


def speed(folder, players, rounds):
    organizer, results = Organizer(folder), by_lot(players)
    organizer.open_new(
        "hybrid", {"bracket": "swiss", "rounds": "9"}, [Enter(players)], str(players)
    )
    desk, keys, pages = organizer.session.desk, [], []
    print(f"{players} players: window, command line, gacrux (s)")
    for number in range(1, rounds + 1):
        own = "–"
        if number > 1:
            (trf := folder / "own.trf").write_text(trf_of(desk.facts), newline="")
            own = f"{program('gacrux.pairingchecker', '-i', trf, '-p'):.2f}"
        window = timed(partial(pair_in_the_window, organizer)) / 1000
        desk.apply(TakeBackDraw())
        command = program("wrcdesk", "advance" if number > 1 else "draw", desk.path)
        desk.refresh()
        print(f"  round {number}: {window:6.2f} {command:6.2f} {own:>6}", flush=True)
        organizer.session.go_to("results", f"Q{number}")
        keys = [timed(partial(organizer.type, key)) for key in "1=0" * 3]
        desk.apply(Play(f"Q{number}", results))
        pages.append(timed(partial(organizer.go_to, "standings")))
    export = program("wrcdesk", "export", desk.path, "standings")
    print(f"  last round: a result {statistics.median(keys):.0f} ms, standings {pages[-1]:.0f} ms")
    print(f"  standings at first {pages[0]:.0f} ms; export standings {export:.2f} s")
    organizer.leave()


def spread():
    """gacrux takes many times as long over a few rounds."""
    rounds = (before for seed in range(8) for before, _ in rough_swiss(300, 9, seed))
    times = sorted(timed(partial(PairRound("lot").run, before)) / 1000 for before in rounds)
    print(f"{len(times)} rough rounds of 300, paired here: median {statistics.median(times):.2f} s")
    print("  over 1.5 s:", *(f"{each:.1f}" for each in times if each > 1.5))


def agreement(folder):
    checked, alike, unpaired = [], [], 0
    for seed, players in enumerate([*range(5, 41), 60, 80, 100, 150, 200, 300]):
        last = None
        for before, facts in rough_swiss(players, min(players // 2 + 1, 9), seed):
            if last:
                ours = facts and our_pairs(facts, code_to_pair(before))
                alike.append(py4swiss_pairs(before, folder) == ours)
            last, unpaired = facts or last, unpaired + (facts is None)
        checked += gacrux_verdicts(trf_of(last), folder)
    print(f"{seed + 1} events, of which {unpaired} ran out of pairings")
    print(f"gacrux accepts {sum(checked)} of {len(checked)} rounds")
    print(f"py4swiss pairs {sum(alike)} of {len(alike)} later rounds in the same way")
    alike = []
    for players in range(20, 62, 2):
        facts, results = swiss(players), by_lot(players)
        for number in range(1, 7):
            before = after(facts, Play(f"Q{number}", results))
            facts = after(before, PairRound("lot"))
            alike.append(py4swiss_pairs(before, folder) == our_pairs(facts, f"Q{number + 1}"))
    print(f"and {sum(alike)} of {len(alike)} where all play every round")


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["WRCDESK_HOME"] = home
        if sys.argv[1:] != ["speed"]:
            agreement(Path(home))
        if sys.argv[1:] != ["agreement"]:
            # A search's process loads the main module again, and the app's is a light one.
            sys.modules["__main__"] = wrcdesk.__main__
            prepare_application(application := QApplication([]))
            for players, rounds in SIZES.items():
                speed(Path(home), players, rounds)
            spread()
