"""A full hall on loopback, for a minute in each game: `python -m tests.benchmarks.phones`.

The real window serves, and confirms each report as it comes (phones_desk.py). Run it under a real
display, or set QT_QPA_PLATFORM=offscreen. `--kills N` kills the server or the window instead.
"""

import argparse
import asyncio
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode, urlsplit

from tests.benchmarks.speed import QUALIFYING, table_by_table
from tests.phones.killing import kill_once, new_event
from tests.support import hybrid_events
from tests.support.phones import Phone, sheets_of
from tests.support.wrc_events import Enter
from wrcdesk.desk.desk import Desk
from wrcdesk.games.registry import format_named

READERS, EVERY, TABLES, SECONDS, STALLING = 300, 5, 64, 60, 100


def event_in(folder, game, players):
    """In a round whose results are public as they are saved, so that each changes the pages."""
    rules, path = format_named(game), folder / f"{game}.wrcdesk"
    if game == "wrc":
        played = table_by_table(players, QUALIFYING[:8], None, random.Random(27))
        code, settings, play = "Q9", {}, [Enter(players), rules.draw("x"), *played]
    else:
        code, settings = f"R{players}", {"bracket": "cup"}
        play = [hybrid_events.Enter(players), rules.draw("x")]
    with Desk.create(path, game, settings, [*play, rules.start_round(code)]) as desk:
        return path, code, sheets_of(desk, code)[:TABLES]


def window(path, how):
    own = shutil.copy(path, path.with_stem(f"{path.stem}-{how}"))
    command = [sys.executable, "-m", "tests.benchmarks.phones_desk", own, how]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def figures_of(process):
    figures = json.loads(process.stdout.readline())
    process.communicate(timeout=60)
    return figures


class Crowd:
    def __init__(self, address):
        self._where, self._start = urlsplit(address), time.monotonic()
        self.waits, self.statuses = [], Counter()

    async def _connect(self):
        return await asyncio.open_connection(self._where.hostname, self._where.port)

    async def ask(self, second, path, headers="", body=""):
        """Timed from when it is due, so that no queue hides a wait. Returns the answer's head."""
        due = self._start + second
        await asyncio.sleep(due - time.monotonic())
        reader, writer = await self._connect()
        if body:
            headers += "Content-Type: application/x-www-form-urlencoded\r\n"
            headers += f"Content-Length: {len(body)}\r\n"
        first = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: {self._where.netloc}\r\n"
        writer.write(f"{first}Accept-Encoding: gzip\r\n{headers}\r\n{body}".encode())
        head = (await reader.read()).partition(b"\r\n\r\n")[0].decode()
        writer.close()
        self.waits.append(time.monotonic() - due)
        self.statuses[head[9:12]] += 1
        return head

    async def read(self, offset, path, cookie):
        etag = ""
        for second in range(0, SECONDS, EVERY):
            head = await self.ask(second + offset, path, f"Cookie: {cookie}\r\n{etag}")
            etag = "If-None-Match: " + re.search(r"(?i)etag: (.*\r\n)", head)[1]

    async def report(self, second, address, fields):
        await self.ask(second, address)
        await self.ask(second + 0.5, address, body=urlencode(fields))

    async def stall(self, second):
        await asyncio.sleep(second)
        _, writer = await self._connect()
        writer.write(b"GET / HT")
        await asyncio.sleep(SECONDS - second)
        writer.close()


async def fill_the_hall(address, code, sheets, players):
    """Three in five keep their own first page open, and the others another of the site's."""
    (phone := Phone(address)).get("/me/1")
    (cookie,), dice, crowd = phone.cookies, random.Random(27), Crowd(address)
    ranks = "/page/standings" if code in QUALIFYING else "/page/seeds"
    errands = [crowd.stall(dice.uniform(0, SECONDS / 2)) for _ in range(STALLING)]
    for _ in range(READERS):
        player = dice.randint(1, players)
        others = [ranks, f"/page/round-{code}", f"/page/player-{player}", "/page/rounds"]
        path = dice.choice([*["/"] * 6, *others])
        errands.append(crowd.read(dice.uniform(0, EVERY), path, f"{cookie}={player}"))
    for at, sheet in enumerate(sheets):
        scores = {"score1": 433 + at, "score2": 287 - at, "score3": 215, "score4": 265}
        errands.append(crowd.report(at * (SECONDS - 1) / TABLES, sheet, scores | {"result": "1-0"}))
    await asyncio.wait_for(asyncio.gather(*errands), 3 * SECONDS)
    return crowd


def largest_first_view(address):
    """In bytes, with its headers and all its flags."""
    phone, flags = Phone(address), {}

    def size(answer):
        return len(answer.body) + len(answer.headers.as_bytes())

    def with_flags(answer):
        own = set(re.findall('"(/flag/[^"]*)"', answer.markup))
        flags.update({flag: size(phone.get(flag)) for flag in own - flags.keys()})
        return size(answer) + sum(map(flags.get, own))

    return max(map(with_flags, phone.browse("/", "/me", "/wall").values()))


def measure(folder, game, players):
    path, code, sheets = event_in(folder, game, players)
    idle = median(figures_of(window(path, "idle"))["saves"])
    process = window(path, "serving")
    try:
        address = process.stdout.readline().strip()
        crowd = asyncio.run(fill_the_hall(address, code, sheets, players))
        view, desk = largest_first_view(address), figures_of(process)
    finally:
        process.kill()
    assert crowd.statuses.keys() <= {"200", "304"}, crowd.statuses
    slow, save = quantiles(crowd.waits, n=20)[-1], median(desk["saves"])
    print(
        f"{game}: {len(crowd.waits):,} answers {dict(crowd.statuses)}, "
        f"median {1000 * median(crowd.waits):.0f} ms, 95% within {1000 * slow:.0f} ms, "
        f"slowest {1000 * max(crowd.waits):.0f} ms; largest first view {view / 1000:.0f} KB; "
        f"save {1000 * save:.1f} ms against {1000 * idle:.1f} ms idle, {save / idle:.2f}×; "
        f"the window's share of {TABLES} sheets {sum(desk['openings'] + desk['saves']):.1f} s"
    )
    return slow < 0.2 and view < 100_000 and save <= 1.5 * idle


def kill(folder, kills):
    """Every fourth is of the window."""
    fresh, lot, tally = new_event(folder / "fresh.wrcdesk"), random.Random(27), Counter()
    for number in range(kills):
        path = shutil.copy(fresh, folder / f"{number}.wrcdesk")
        tally.update(kill_once(path, lot, with_a_window=number % 4 == 0))
    print(dict(tally))
    return not (tally["lost"] or tally["became results"])


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--players", type=int, default=256)
    parser.add_argument("--games", nargs="+", default=["wrc", "hybrid"])
    parser.add_argument("--kills", type=int)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WRCDESK_HOME"] = folder
        if asked.kills:
            return int(not kill(Path(folder), asked.kills))
        within = [measure(Path(folder), game, asked.players) for game in asked.games]
    return int(not all(within))


if __name__ == "__main__":
    sys.exit(main())
