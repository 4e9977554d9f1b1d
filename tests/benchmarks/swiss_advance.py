"""Seating a Swiss round from the command line, against `export standings` on the same file.

    python -m tests.benchmarks.swiss_advance [PLAYERS:ROUNDS...]

Every round of each event is timed once, and the slowest five times more. It exits with 1 if that
one costs over three times the export.
"""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.seating import line
from tests.benchmarks.speed import random_scores
from tests.support.wrc_events import Enter, Play
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.draw import FinishDraw

EVENTS = "18:12", "44:14", "72:18", "100:22", "150:30", "256:40"


def seconds(*words):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "wrcdesk", *words], check=True, capture_output=True)
    return time.perf_counter() - start


def slowest_round(folder, players, rounds):
    path, dice, times = folder / "event.wrcdesk", random.Random(players), {}
    plan = f'name = "Swiss"\n[[stage]]\nrounds = {rounds}\nseating = "swiss"\n'
    settings = {"name": "Speed", "plan": plan, "short": "sit-out"}
    Desk.create(path, "wrc", settings, [Enter(players), FinishDraw("speed")]).close()
    for number in range(2, rounds + 1):
        desk = Desk.open(path)
        desk.apply(Play(f"Q{number - 1}", lambda _: random_scores(dice)))
        desk.close()
        shutil.copy(path, folder / f"{number}.wrcdesk")
        times[number] = seconds("advance", path)
    number, runs = max(times, key=times.get), []
    for run in range(5):
        again = shutil.copy(folder / f"{number}.wrcdesk", folder / f"again-{run}.wrcdesk")
        runs.append((seconds("export", again, "standings"), seconds("advance", again)))
    return number, *map(median, zip(*runs))


if __name__ == "__main__":
    line("Players, rounds", "Slowest round", "`advance`, s", "`export standings`, s", "Ratio")
    worst = 0
    for players, rounds in (map(int, each.split(":")) for each in sys.argv[1:] or EVENTS):
        with tempfile.TemporaryDirectory() as folder:
            number, export, advance = slowest_round(Path(folder), players, rounds)
        ratio, worst = advance / export, max(worst, advance / export)
        line(f"{players}, {rounds}", number, f"{advance:.2f}", f"{export:.2f}", f"{ratio:.1f}×")
    sys.exit(worst > 3)
