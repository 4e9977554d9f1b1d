"""The optimised schedule beside the WRC rotation and Pantheon's engine; then scaling and repairs.

    python -m tests.benchmarks.seating

Needs Node.js. Pantheon's engine is installed from npm into a temporary folder, for this run only.
Times are CPU time. It exits with 1 if a target is missed.
"""

import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
import tracemalloc
from itertools import combinations
from statistics import mean, median

from tests.benchmarks.seating_checker import marks, own_bound
from tests.benchmarks.seating_fields import SIZES, field_of, members_of, random_field
from wrcdesk.seating.ahead import optimised
from wrcdesk.seating.repair import repaired
from wrcdesk.seating.rotation import table_of
from wrcdesk.seating.slots import allot_slots

ROUNDS = 10
PANTHEON = "mahjong-seatings-rs-node"
DRIVER = f"""
const engine = require("{PANTHEON}");
const results = JSON.parse(process.argv[1]).map((players, field) => {{
  const playersMap = Array.from({{ length: players }}, (_, n) => [n + 1, 1500]);
  const rounds = [], start = process.cpuUsage();
  for (let round = 0; round < {ROUNDS}; round++) {{
    const order = engine.make_seating_shuffled({{
      playersMap, previousSeatings: rounds.flat(), groupsCount: 1,
      randFactor: 1000 * field + round + 1, windShuffle: "balanced",
    }}).map(([player]) => player);
    rounds.push(Array.from({{ length: players / 4 }}, (_, t) => order.slice(4 * t, 4 * t + 4)));
  }}
  const used = process.cpuUsage(start);
  return [rounds, (used.user + used.system) / 1e6];
}});
console.log(JSON.stringify(results));
"""
missed = []


def require(holds, target):
    if not holds:
        missed.append(target)


def pantheon(sizes):
    with tempfile.TemporaryDirectory() as folder:
        install = [shutil.which("npm"), "install", "--silent", "--prefix", folder, PANTHEON]
        subprocess.run(install, check=True)
        output = subprocess.check_output(["node", "-e", DRIVER, json.dumps(sizes)], cwd=folder)
    return [
        ([[[p - 1 for p in table] for table in tables] for tables in rounds], seconds)
        for rounds, seconds in json.loads(output)
    ]


def rotation(field, rng):
    """As the draw makes it: substitutes in slot 4, slots allotted, seats and winds by lot."""
    members, size = members_of(field), len(field) // 4
    placed = {member: 4 for member in members if member.substitute}
    room = {1: size, 2: size, 3: size, 4: size - len(placed)}
    slots = allot_slots([member for member in members if member not in placed], room, placed)
    rounds = [[[] for _ in range(size)] for _ in range(ROUNDS)]
    for slot in room:
        players = [p for p in range(len(field)) if slots.get(p, 4) == slot]
        for seat, p in enumerate(rng.sample(players, size), start=1):
            for r, tables in enumerate(rounds, start=1):
                tables[table_of(seat, slot, r, size) - 1].append(p)
    return [[rng.sample(table, 4) for table in tables] for tables in rounds]


def timed(function, *args):
    start = time.process_time()
    return function(*args), time.process_time() - start


def line(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def compare():
    fields = {name: field_of(sizes) for name, sizes in SIZES.items()}
    fields |= {f"random {seed}": random_field(seed) for seed in range(60)}
    *peers, again, once_more = pantheon([*map(len, fields.values()), 256, 256])
    line(
        "Players",
        "Schedule",
        "Repeats",
        "Substitutes meet",
        "Own (bound)",
        "Own spread",
        "Regional",
        "Uneven winds",
        "Seconds",
    )
    randoms = {"optimised": [], "rotation": [], "Pantheon": []}
    for (name, field), peer in zip(fields.items(), peers):
        members, bound = members_of(field), own_bound(field, ROUNDS)
        made = (
            timed(optimised, members, ROUNDS, name),
            timed(rotation, field, random.Random(name)),
            peer,
        )
        found = [marks(field, rounds, [m.region for m in members]) for rounds, _ in made]
        require(found[0] == min(found), f"no peer is better on the field {name}")
        require(found[0].repeats == found[0].uneven_winds == 0, f"no repeats, even winds: {name}")
        if len(field) >= 64:
            require(found[0].own == bound, f"own meetings at the bound: {name}")
            require(found[0].own_spread <= 1, f"own meetings shared out: {name}")
        for maker, each, (_, seconds) in zip(randoms, found, made):
            if name in SIZES:
                line(name, maker, *each[:2], f"{each.own} ({bound})", *each[3:], f"{seconds:.2f}")
            else:
                randoms[maker].append((*each, seconds, bound))
    for maker, results in randoms.items():
        repeats, substitutes, own, spread, regional, winds, seconds, bounds = zip(*results)
        own = f"{sum(own)} ({sum(bounds)})"
        line(
            "60 random",
            maker,
            sum(repeats),
            sum(substitutes),
            own,
            max(spread),
            sum(regional),
            sum(winds),
            f"{max(seconds):.2f}",
        )
    return min(peers[list(fields).index("256")][1], again[1], once_more[1])


def scaling(peer_seconds):
    figures = []
    for factor in (1, 10):
        members = members_of(field_of([factor * size for size in SIZES["256"]]))
        seconds = median(timed(optimised, members, ROUNDS, str(seed))[1] for seed in range(7))
        tracemalloc.start()
        optimised(members, ROUNDS, "memory")
        figures.append((seconds, tracemalloc.get_traced_memory()[1]))
        tracemalloc.stop()
        print(f"{len(members)} players: {seconds:.3f} s, {figures[-1][1] / 1e6:.1f} MB at the peak")
    faster, (slower, larger) = peer_seconds / figures[0][0], (b / a for a, b in zip(*figures))
    print(f"At 256 players: {faster:.0f} times as fast as Pantheon's best, {peer_seconds:.2f} s")
    print(f"Ten times the players: {slower:.1f} times the time, {larger:.1f} times the memory")
    require(faster >= 3, "three times as fast as Pantheon")
    require(max(slower, larger) <= 15, "ten times the players, fifteen times the cost")


def repeats_in(rounds):
    pairs = [pair for tables in rounds for t in tables for pair in combinations(sorted(t), 2)]
    return len(pairs) - len(set(pairs))


def repairs():
    """Four leave after each of rounds 1 to 9, three times over, and a table is dropped."""
    line(
        "Tables before", "Schedule", "Repairs", "That add repeats", "Assignments changed", "Seconds"
    )
    for size in (12, 13, 14, 16, 24, 40):
        sizes = [round(4 * size * share) for share in (0.25, 0.2, 0.15, 0.1, 0.1, 0.05, 0.05)]
        field = field_of([*sizes, 4 * size - sum(sizes)])
        members, rng = members_of(field), random.Random(size)
        made = {"optimised": optimised(members, ROUNDS, ""), "rotation": rotation(field, rng)}
        for maker, rounds in made.items():
            worse, changed, times = 0, [], []
            for played in [*range(1, ROUNDS)] * 3:
                staying, past = sorted(rng.sample(members, len(members) - 4)), rounds[:played]
                history = [table for tables in past for table in tables]
                new, seconds = timed(repaired, staying, rounds[played:], history, "")
                worse += repeats_in(past + new) > repeats_in(rounds)
                pairs = (pair for both in zip(rounds[played:], new) for pair in zip(*both))
                changed.append(mean(p not in old for old, table in pairs for p in table))
                times.append(seconds)
            line(size, maker, len(times), worse, f"{mean(changed):.1%}", f"{max(times):.2f}")
            require(not worse, f"repairs add no repeats: {maker}, {size} tables")
            require(size < 40 or mean(changed) <= 0.1, f"a repair changes 10% at most: {maker}")


if __name__ == "__main__":
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit("This benchmark needs Node.js and npm, for Pantheon's engine.")
    scaling(compare())
    repairs()
    print(*(f"MISSED: {target}" for target in missed), sep="\n")
    sys.exit(bool(missed))
