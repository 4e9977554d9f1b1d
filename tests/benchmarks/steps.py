"""Every page, dialog, document, export and command of each kind of event, at two sizes.

    python -m tests.benchmarks.steps [--runs N] [--events FOLDER] [--all] [KIND ...]

Each figure is a median over fresh processes. Run it under a real display, or set
QT_QPA_PLATFORM=offscreen. Linux only.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.benchmarks.events import KINDS, event_file
from wrcdesk.desk.desk import Desk

LONGEST_HOLD = 0.1
IN_THE_WINDOW = ("page", "dialog", "document", "export")


def in_the_window(event):
    words = [sys.executable, "-m", "tests.benchmarks.steps_probe", event]
    said = subprocess.run(words, check=True, stdout=subprocess.PIPE).stdout
    return map(json.loads, said.splitlines())


def commands_for(event):
    with Desk.open(event) as desk:
        event_format, facts = desk.format, desk.facts
    for what in (*event_format.exports_of(facts), *event_format.reports, "site", "history"):
        yield "export", event, what
    for key, kind in event_format.documents.items():
        if kind.offered(facts):
            yield "print", event, key, "-o", event.with_name("out.pdf")
    yield "export", event, "players", "-o", event.with_name("players.csv")
    yield "import", event, "players", event.with_name("players.csv")
    yield "set", event, "place=Vienna"
    yield "withdraw", event, "1"
    for verb in ("undo", "redo", "draw", "advance", "check", "backup"):
        yield verb, event
    yield "restore", event, "-o", event.with_name("restored.wrcdesk")


def on_the_command_line(event):
    """Without those that this event refuses."""
    for verb, *words in commands_for(event):
        began = time.perf_counter()
        done = subprocess.run([sys.executable, "-m", "wrcdesk", verb, *words], capture_output=True)
        assert b"Traceback" not in done.stderr, done.stderr
        if not done.returncode:
            title = " ".join([verb, *(word for word in words[1:2] if word != "-o")])
            yield {"kind": "command", "step": title, "whole": time.perf_counter() - began}


def measure(event, runs, doors):
    found = defaultdict(lambda: defaultdict(list))
    for _ in range(runs):
        for door in doors:
            with tempfile.TemporaryDirectory() as folder:
                os.environ["WRCDESK_HOME"] = folder
                for step in door(Path(shutil.copy(event, folder))):
                    figures = found[step.pop("kind"), step.pop("step")]
                    for name, seconds in step.items():
                        figures[name].append(seconds)
    return {step: {name: median(x) for name, x in each.items()} for step, each in found.items()}


def worst(found, kinds, figure):
    steps = [(each[figure], title) for (kind, title), each in found.items() if kind in kinds]
    return f"{1000 * max(steps)[0]:,.0f} ms, {max(steps)[1]}" if steps else ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=", ".join(KINDS))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--events", type=Path, help="keep the made-up events here for next time")
    parser.add_argument("--all", action="store_true", help="list every step")
    parser.add_argument("--only", choices=("window", "commands"))
    request = parser.parse_args()
    doors = {"window": in_the_window, "commands": on_the_command_line}
    doors = [door for name, door in doors.items() if request.only in (None, name)]
    print("| Event | Steps | Over 100 ms | Longest hold | Longest wait | Slowest command |")
    print("|---|--:|--:|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        # Compiled once, as an installed copy is.
        subprocess.run([sys.executable, "-m", "compileall", "-q", "wrcdesk"], check=True)
        for kind in request.kinds or KINDS:
            _, usual, unit = KINDS[kind]
            for size in (usual, 10 * usual):
                os.environ["WRCDESK_HOME"] = folder
                event = event_file(request.events or Path(folder), kind, size)
                found = measure(event, request.runs, doors)
                holds = [each["held"] for each in found.values() if "held" in each]
                cells = [f"{kind}, {size:,} {unit}", len(holds)]
                cells.append(sum(held > LONGEST_HOLD for held in holds))
                cells += [worst(found, IN_THE_WINDOW, figure) for figure in ("held", "whole")]
                print("|", *(f"{c} |" for c in cells), worst(found, ["command"], "whole"), "|")
                for step, figures in found.items() if request.all else ():
                    print(*(f"{1000 * x:8.0f}" for x in figures.values()), *step, flush=True)


if __name__ == "__main__":
    main()
