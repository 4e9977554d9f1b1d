"""A process that saves results as fast as it can, is killed, and has its file examined.

What the file should hold comes from a plain model here, and is read with plain sqlite3.
"""

import multiprocessing
import os
import random
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress

from tests.support.wrc_events import BANDS_AND_TEAMS, Enter, Play, after
from wrcdesk.core.actions import Outcome
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.backup_keeper import BackupKeeper
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.store import backups

TABLES, ROUNDS = 40, 4
SEATED = 3
"""The revision of the event once it is drawn."""
LONGEST_LIFE = 0.08


def step(revision):
    """What makes this revision: undo, redo, or results that no other step writes."""
    turn = (revision - SEATED) % 10
    if turn in (4, 5, 6):
        return "redo" if turn == 6 else "undo"
    lot = random.Random(revision)
    tables = range(1, TABLES + 1) if lot.random() < 0.3 else [lot.randint(1, TABLES)]
    code, high, low = f"Q{lot.randint(1, ROUNDS)}", revision // 100 * 100, revision % 100 * 100
    scores = (30_000 + high, 30_000 - high, 30_000 + low, 30_000 - low)
    return {(code, table): scores for table in tables}


def expected_results(revision):
    done, undone = [{}], []
    for what in map(step, range(SEATED + 1, revision + 1)):
        if what == "undo":
            undone.append(done.pop())
        else:
            done.append(undone.pop() if what == "redo" else done[-1] | what)
    return done[-1]


def keep_saving(path, acknowledge):
    os.environ["WRCDESK_HOME"] = str(path.parent)
    desk = Desk.open(path)
    keeper = BackupKeeper(desk, desk.facts)
    desk.listeners.append(keeper.take_note)
    desk.before_drastic.append(lambda: keeper.back_up("drastic"))
    while True:
        acknowledge.send(desk.latest.id)
        what = step(desk.latest.id + 1)
        if isinstance(what, str):
            getattr(desk, what)()
        else:
            results = [Result(*key, 1, *scores) for key, scores in what.items()]
            desk.apply(EnterResults(results, "again"))


class UntilTheFinals:
    def run(self, facts):
        first_stage = (Play(f"A{n}") for n in range(1, 7))
        return Outcome(after(facts, FinishDraw("kills"), *first_stage, Advance("kills")), "Played")


def new_event(folder, teams=False):
    """With teams, the rounds that are written are those of a later stage in two bands."""
    path = folder / "event.wrcdesk"
    settings, play = {"rounds": str(ROUNDS)}, [Enter(4 * TABLES), FinishDraw("kills")]
    if teams:
        settings = {"plan": BANDS_AND_TEAMS}
        play = [Enter(4 * TABLES, teams=TABLES), UntilTheFinals()]
    with Desk.create(path, "wrc", settings, play) as desk:
        assert desk.latest.id == SEATED
    return path


def _kill_a_writer(path, after):
    """The revisions that it reported as saved."""
    quick = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if quick else "spawn")
    context.set_forkserver_preload([__name__])
    hear, tell = context.Pipe(duplex=False)
    writer = context.Process(target=keep_saving, args=(path, tell), daemon=True)
    writer.start()
    tell.close()
    acknowledged = [hear.recv()]
    time.sleep(after)
    assert writer.is_alive(), "the writer failed by itself"
    writer.kill()
    writer.join()
    with hear, suppress(EOFError, OSError):
        while True:
            acknowledged.append(hear.recv())
    return acknowledged


def _stored_results(path):
    query = "SELECT round, table_no, score1, score2, score3, score4 FROM results"
    with closing(sqlite3.connect(path)) as db:
        return {row[:2]: row[2:] for row in db.execute(query) if row[0].startswith("Q")}


def kill_once(path, lot):
    acknowledged = _kill_a_writer(path, lot.uniform(0, LONGEST_LIFE))
    tally = Counter(kills=1, acknowledged=len(acknowledged) - 1)
    tally["inside a transaction"] += path.with_name(f"{path.name}-journal").exists()
    try:
        with Desk.open(path) as desk:
            revision, faults = desk.latest.id, desk.check()
    except Refusal:
        return tally + Counter(["damaged"])
    tally["saved but not yet acknowledged"] += revision > acknowledged[-1]
    tally["lost"] += max(acknowledged[-1] - revision, 0)
    tally["half-written"] += bool(faults) or _stored_results(path) != expected_results(revision)
    return tally


def examine_backups(path):
    tally = Counter()
    for file in path.parent.glob("backups/*/*.wrcdesk"):
        tally["backups"] += 1
        try:
            backups.read(file).close()
            right = _stored_results(file) == expected_results(backups.as_backup(file).revision)
        except Refusal:
            right = False
        tally["bad backups"] += not right
    return tally
