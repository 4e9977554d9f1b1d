"""Swiss rounds beside Pantheon's `make_seating_swiss`, and how their time grows with the field.

    python -m tests.benchmarks.swiss [EVENTS]

Needs Node.js. Pantheon's engine is installed from npm into a temporary folder, for this run only.
Times are CPU time. It exits with 1 if a target is missed.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from statistics import mean

from tests.benchmarks.seating import PANTHEON, line, missed, require, timed
from tests.benchmarks.swiss_checker import event, marks, narrowest_without_repeats, pairs
from wrcdesk.seating.members import Member
from wrcdesk.seating.swiss import swiss_round

SMALL = (8, 4), (12, 5), (16, 6), (20, 6), (24, 6), (28, 6), (32, 6), (40, 8)
PROMISED = (48, 8), (80, 10), (256, 10)
LONG = (12, 30), (20, 20), (36, 16), (60, 12), (100, 20), (140, 26)
DRIVER = f"""
const engine = require("{PANTHEON}");
require("readline").createInterface({{ input: process.stdin }}).on("line", (line) => {{
  const [ranked, previousSeatings] = JSON.parse(line), start = process.cpuUsage();
  const order = engine.make_seating_swiss({{
    playersMap: ranked.map((player, place) => [player, 10000 - place]),
    previousSeatings, randFactor: 1, windShuffle: "random",
  }}).map(([player]) => player);
  const used = process.cpuUsage(start);
  console.log(JSON.stringify([order, (used.user + used.system) / 1e6]));
}});
"""


@contextmanager
def pantheon():
    with tempfile.TemporaryDirectory() as folder:
        install = [shutil.which("npm"), "install", "--silent", "--prefix", folder, PANTHEON]
        subprocess.run(install, check=True)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(["node", "-e", DRIVER], cwd=folder, **pipes) as node:

            def engine(ranked, history, _latest):
                print(json.dumps([ranked, history]), file=node.stdin, flush=True)
                order, seconds = json.loads(node.stdout.readline())
                return [order[first : first + 4] for first in range(0, len(order), 4)], seconds

            yield engine


def ours(ranked, history, latest):
    members = [Member(n) for n in ranked]
    return timed(swiss_round, members, history, latest, f"round {len(history)}")


class Events:
    """Whole events played with one engine, and its rival's answer to each round of them."""

    def __init__(self, engine, rival, players, rounds, count):
        self.seconds, self.outcomes, self.rounds = [], Counter(), []
        self.repeats = self.most = 0

        def seat(*state):
            tables, seconds = engine(*state)
            self.seconds.append(seconds)
            return tables

        for seed in range(count):
            for *state, tables in event(players, rounds, seed, seat):
                self.rounds.append((state, own := marks(*state, tables)))
                if rival:
                    other = marks(*state, rival(*state)[0])
                    self.outcomes[(own < other) - (own > other)] += 1
            met = Counter(pairs([*state[1], *tables]))
            self.repeats += met.total() - len(met)
            self.most = max(self.most, *met.values())
        self.widest = mean(own.widest for _, own in self.rounds)
        self.spread = mean(own.spread for _, own in self.rounds) / (players // 4)


def compare(peer, players, rounds, count):
    mine = Events(ours, peer, players, rounds, count)
    theirs = Events(peer, ours, players, rounds, count)
    better, level, worse = (mine.outcomes[sign] + theirs.outcomes[-sign] for sign in (1, 0, -1))
    line(
        f"{players}, {rounds}",
        f"{better} / {level} / {worse}",
        f"{mine.repeats} / {theirs.repeats}",
        f"{mine.most} / {theirs.most}",
        f"{mine.widest:.1f} / {theirs.widest:.1f}",
        f"{mine.spread:.1f} / {theirs.spread:.1f}",
        f"{max(mine.seconds):.2f} / {max(theirs.seconds):.2f}",
    )
    require(not worse, f"never worse at {players}")
    require(mine.spread <= 1.2 * theirs.spread, f"spread within 1.2 times at {players}")
    if (players, rounds) in PROMISED:
        require(not mine.repeats, f"no repeats at {players}")
    if players == 256:
        require(5 * max(mine.seconds) <= max(theirs.seconds), "five times as fast at 256")


def scaling(count):
    small, large = (Events(ours, None, players, 10, count) for players in (256, 2560))
    for name, measure in (("whole events", sum), ("slowest round", max)):
        few, many = measure(small.seconds), measure(large.seconds)
        print(f"256 to 2,560 players, {name}: {few:.2f} s to {many:.2f} s, {many / few:.1f} times")
        require(many <= 15 * few, f"at most fifteen times the time: {name}")
    require(not large.repeats, "no repeats at 2,560")


def against_exact_search(count):
    gaps = Counter()
    for players in range(16, 33, 4):
        for (ranked, history, _), own in Events(ours, None, players, 7, count).rounds:
            if (least := narrowest_without_repeats(ranked, history)) is not None:
                gaps["a repeat" if own.meetings else own.widest - least] += 1
    print("16 to 32 players, rounds by how far the widest table is above the least:", dict(gaps))
    require(gaps.keys() <= {0, 1}, "the widest table within one rank of the least")


def main(count):
    titles = "Repeats", "Most meetings", "Widest table", "Mean spread", "Slowest round, s"
    line("Players, rounds", "Better / level / worse", *titles)
    print("|---" * 7 + "|")
    with pantheon() as peer:
        for players, rounds in (*SMALL, *PROMISED, *LONG):
            compare(peer, players, rounds, count)
    against_exact_search(4 * count)
    scaling(1)
    for target in missed:
        print("Missed:", target)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 3))
