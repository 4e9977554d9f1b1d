"""Launch, save, command line and printing, each as a ratio to its floor in the same run.

    python -m tests.benchmarks.speed [--runs N] [--events FOLDER]

Every measurement is a fresh process (speed_probes.py), and the sides of a ratio take turns.
Run it under a real display, or set QT_QPA_PLATFORM=offscreen. Linux only.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.events import event_file, random_scores, table_by_table
from tests.support import hybrid_events
from tests.support.wrc_events import BANDS_AND_TEAMS, Enter, Play
from wrcdesk.desk.desk import Desk
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.shared.documents import Scope
from wrcdesk.gui.printing.parts import round_parts, with_printed
from wrcdesk.gui.printing.targets import PRINTED

PROBES = Path(__file__).with_name("speed_probes.py")
QUALIFYING = [f"Q{n}" for n in range(1, 11)]
OPEN_TABLES = 24


def print_round(path, code):
    """As the line on top has the organizer do."""
    with Desk.open(path) as desk:
        desk.set_room(PRINTED, with_printed({}, desk.facts, round_parts(desk, [Scope(code)])))


def make_events(folder, players):
    """Three copies of one event: at its first round, near the end of qualifying, and finished."""
    dice, paths = random.Random(players), {}
    start = [Enter(players), FinishDraw("speed"), format_named("wrc").start_round("Q1")]
    late = [
        *table_by_table(players, QUALIFYING[:-1], None, dice),
        *table_by_table(players, ["Q10"], range(OPEN_TABLES + 1, players // 4 + 1), dice),
    ]
    end = [Play("Q10", lambda _: random_scores(dice)), Advance("speed")]
    for code in ("R32", "R16", "R8", "FINAL"):
        end += [Play(code, lambda _: random_scores(dice)), Advance("speed")]
    # An event's first sheet stops to show its working.
    early = [*start, *table_by_table(players, ["Q1"], [players // 4], dice)]
    for stage, play in (("early", early), ("late", start + late), ("done", start + late + end)):
        paths[stage] = folder / f"{stage}-{players}.wrcdesk"
        Desk.create(paths[stage], "wrc", {"name": "Speed"}, play).close()
    print_round(paths["early"], "Q1")
    print_round(paths["late"], "Q10")
    return paths


def make_team_events(folder, players):
    """A contest between teams in two bands: in its last round, and finished."""
    dice, paths = random.Random(players), {}
    late = [
        Enter(players, teams=players // 4),
        FinishDraw("speed"),
        *table_by_table(players, [f"A{n}" for n in range(1, 7)], None, dice),
        Advance("speed"),
        *table_by_table(players, QUALIFYING[:3], None, dice),
        *table_by_table(players, ["Q4"], range(OPEN_TABLES + 1, players // 4 + 1), dice),
    ]
    end = [Play("Q4", lambda _: random_scores(dice)), Advance("speed")]
    for stage, play in (("late", late), ("done", late + end)):
        paths[stage] = folder / f"teams-{stage}-{players}.wrcdesk"
        Desk.create(paths[stage], "wrc", {"plan": BANDS_AND_TEAMS}, play).close()
    print_round(paths["late"], "Q4")
    return paths


def make_chess_events(folder, players):
    """One event at its first round and finished, with a group for every eight players."""
    chess, paths = format_named("hybrid"), {}
    start = [hybrid_events.Enter(players), chess.draw("speed")]
    end = [
        a for c in ("QF", "SF", "FINAL") for a in (hybrid_events.Play(c), chess.advance("speed"))
    ]
    for stage, play in (("early", start), ("done", start + end)):
        paths[stage] = folder / f"chess-{stage}-{players}.wrcdesk"
        Desk.create(paths[stage], "hybrid", {"groups": str(players // 8)}, play).close()
    return paths


def probe(folder, name, event=None, language="en"):
    """What the probe reports, and the seconds until it did."""
    words = [
        sys.executable,
        PROBES,
        name,
        shutil.copy(event, folder / "copy.wrcdesk") if event else folder,
    ]
    system, began = os.environ | {"LANGUAGE": language}, time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE, env=system) as process:
        line = process.stdout.readline()
        seconds = time.perf_counter() - began
    assert process.returncode == 0, name
    return {"time": seconds} | json.loads(line)


def command(*words):
    began = time.perf_counter()
    subprocess.run([sys.executable, *words], check=True, stdout=subprocess.DEVNULL)
    return {"time": time.perf_counter() - began}


def measure(folder, runs, kept):
    jobs = {
        "bare window": lambda: probe(folder, "bare_window"),
        "bare save": lambda: probe(folder, "bare_save"),
        "bare import": lambda: command("-c", "import sqlite_utils"),
    }
    for n in (256, 2560):
        e, pdf = make_events(folder, n), folder / "cards.pdf"
        if n == 256:
            jobs["launch in Japanese"] = lambda e=e: probe(folder, "launch", e["done"], "ja")
        chess = make_chess_events(folder, n)
        jobs |= {
            f"chess launch {n}": lambda e=chess: probe(folder, "launch", e["done"]),
            f"chess save {n}": lambda e=chess: probe(folder, "chess_save", e["early"]),
            f"launch {n}": lambda e=e: probe(folder, "launch", e["done"]),
            f"save {n}": lambda e=e: probe(folder, "save", e["late"]),
            f"first save {n}": lambda e=e: probe(folder, "save", e["early"]),
            f"standings {n}": lambda e=e: command(
                "-m", "wrcdesk", "export", e["done"], "standings"
            ),
            f"print {n}": lambda e=e, pdf=pdf: command(
                "-m", "wrcdesk", "print", e["done"], "table-cards", "--round", "Q10", "-o", pdf
            ),
        }
    for count in (30, 300):
        league = event_file(kept or folder, "league", count)
        jobs[f"correction {count}"] = lambda league=league: probe(folder, "correction", league)
    jobs["site"] = lambda: probe(folder, "site", e["done"])
    teams = make_team_events(folder, 256)
    jobs |= {
        "teams launch": lambda: probe(folder, "launch", teams["done"]),
        "teams save": lambda: probe(folder, "save", teams["late"]),
        "teams standings": lambda: command("-m", "wrcdesk", "export", teams["done"], "teams"),
    }
    rounds = [{name: job() for name, job in jobs.items()} for _ in range(runs + 1)][1:]
    return {
        name: {key: median(found[name][key] for found in rounds) for key in rounds[0][name]}
        for name in jobs
    }


COMPARISONS = [
    ("Launch, time", "launch 256", "bare window", "time", 3),
    ("Launch in Japanese, time", "launch in Japanese", "bare window", "time", 3),
    ("Launch, memory", "launch 256", "bare window", "memory", 2),
    ("Last Enter to repaint", "save 256", "bare save", "time", 2.5),
    ("Standings from the command line", "standings 256", "bare import", "time", 2),
    ("Launch, 2,560 against 256", "launch 2560", "launch 256", "time", 2),
    ("Save, 2,560 against 256", "save 2560", "save 256", "time", 4),
    ("Command line, 2,560 against 256", "standings 2560", "standings 256", "time", 2),
    ("Printing, 2,560 against 256", "print 2560", "print 256", "time", 12),
    ("Save in round 10 against round 1", "save 256", "first save 256", "time", 1.1),
    ("A correction, 300 rounds against 30", "correction 300", "correction 30", "time", 10),
    ("Teams in bands: launch, time", "teams launch", "bare window", "time", 3),
    ("Teams in bands: launch, memory", "teams launch", "bare window", "memory", 2),
    ("Teams in bands: last Enter to repaint", "teams save", "bare save", "time", 2.5),
    ("Teams in bands: standings", "teams standings", "bare import", "time", 2),
    ("Chess: launch, time", "chess launch 256", "bare window", "time", 3),
    ("Chess: launch, memory", "chess launch 256", "bare window", "memory", 2),
    ("Chess: key to repaint", "chess save 256", "bare save", "time", 2.5),
    ("Chess: launch, 2,560 against 256", "chess launch 2560", "chess launch 256", "time", 2),
    ("Chess: key, 2,560 against 256", "chess save 2560", "chess save 256", "time", 4),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--events", type=Path, help="keep the leagues here for next time")
    request = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        # Compiled once in the unmeasured first round, as an installed copy is.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ |= {"WRCDESK_HOME": folder, "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
        found = measure(Path(folder), request.runs, request.events)
    print("| What | Measured | Floor | Ratio | At most |\n|---|--:|--:|--:|--:|")
    missed = False
    for title, ours, floor, key, most in COMPARISONS:
        a, b = found[ours][key], found[floor][key]
        a_text, b_text = (f"{x * 1000:.1f} ms" if key == "time" else f"{x:.0f} MB" for x in (a, b))
        print(f"| {title} | {a_text} | {b_text} | {a / b:.2f}× | {most}× |")
        missed |= a / b > most
    print("The site of 2,560 players: {time:.1f} s, {memory:.0f} MB".format(**found["site"]))
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
