"""Swisses and round robins as bare facts, and the outside programs that check them."""

import json
import random
import subprocess
import sys
from typing import NamedTuple

from tests.support.hybrid_events import Play, entered
from tests.support.wrc_events import after
from wrcdesk.content.table import plain
from wrcdesk.core.actions import Outcome
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.byes import SetByes
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.pairing import PairRound, pairs_of
from wrcdesk.games.chess.actions.players import AddPlayer
from wrcdesk.games.chess.actions.withdrawals import Reinstate, Withdraw
from wrcdesk.games.chess.outputs.tables.exports import EXPORTS
from wrcdesk.games.chess.outputs.tables.reports import REPORTS
from wrcdesk.games.chess.rules.first_stage.schedule import code_to_pair, first_stage_codes
from wrcdesk.games.chess.rules.rows import Bye, Player
from wrcdesk.games.chess.rules.seeding import gone, seeds

PLAYED = ("1-0", "1-0", "1-0", "1/2-1/2", "1/2-1/2", "0-1", "0-1")


def by_lot(seed, forfeits=0.0):
    lot = random.Random(seed)
    return lambda _: lot.choice(("+-", "-+", "--") if lot.random() < forfeits else PLAYED)


def swiss(players, **settings):
    return after(entered(players, bracket="swiss", **settings), Draw("test"))


def round_robin(players, **settings):
    return after(entered(players, bracket="round-robin", **settings), Draw("test"))


class PlayRounds(NamedTuple):
    """Up to this round, or all. The one after it is not paired."""

    result_for: object
    through: int = 999

    def run(self, facts):
        for code in first_stage_codes(facts)[: self.through]:
            if code == code_to_pair(facts):
                facts = PairRound("test").run(facts).facts
            facts = after(facts, Play(code, self.result_for))
        return Outcome(facts, "Played the rounds")


def rough_swiss(players, rounds, seed, **settings):
    """With byes, forfeits, late entries, withdrawals and returns. Yields the facts before each
    round is paired and after, and ends early if one cannot be."""
    lot, result_for = random.Random(seed), by_lot(seed, forfeits=0.06)
    facts = entered(players, bracket="swiss", rounds=rounds, **settings)
    for number in range(1, rounds + 1):
        code = f"Q{number}"
        for _ in range(1 + players // 30):
            here = [player for player in facts[Player] if player not in gone(facts)]
            happens = lot.random()
            if happens < 0.45:
                facts = after(facts, SetByes({(code, lot.choice(here)): lot.randint(0, 1)}))
            elif happens < 0.65 and number > 1:
                name, rating = f"Late{len(facts[Player])}, Test", lot.randint(2800 - players, 2810)
                facts = after(facts, AddPlayer({"name": name, "rating": str(rating)}))
            elif happens < 0.85 and number > 1 and len(here) > 5:
                facts = after(facts, Withdraw([lot.choice(here)]))
            elif gone(facts):
                facts = after(facts, Reinstate([min(gone(facts))]))
        before = facts
        try:
            facts = after(facts, (Advance if number > 1 else Draw)(f"lot {seed}"))
        except Refusal:
            yield before, None
            return
        facts = after(facts, Play(code, result_for))
        yield before, facts


def trf_of(facts, kind="trf", **answers):
    report = REPORTS[kind]
    return report.made(facts, {q.key: "" for q in report.questions} | answers).content


def exported(facts, what, code=None):
    table = EXPORTS[what](facts, code)
    return [{c.key: plain(cell) for c, cell in zip(table.columns, row)} for row in table.rows]


def gacrux_verdicts(text, folder):
    """Whether its checker, run as a program on the file, accepts each round."""
    (path := folder / "checked.trf").write_bytes(text.encode())
    command = [sys.executable, "-m", "gacrux.pairingchecker", "-i", path, "-f", "TRF", "-c"]
    answer = json.loads(subprocess.run(command, capture_output=True, text=True).stdout)
    assert answer["status"]["code"] in (0, 1), answer["status"]
    return [each["check"] for each in answer["pairingResult"]["roundpairing"]]


def py4swiss_pairs(facts, folder):
    """Its pairing of the next round, from our TRF; None if it finds none."""
    from py4swiss.engines import DutchEngine
    from py4swiss.engines.common import PairingError
    from py4swiss.trf import TrfParser

    numbers, code = seeds(facts), code_to_pair(facts)
    absent = [str(n) for p, n in numbers.items() if p in gone(facts) or (code, p) in facts[Bye]]
    text = trf_of(facts) + (f"XXZ {' '.join(absent)}\r\n" if absent else "")
    (path := folder / "second opinion.trf").write_bytes(text.encode())
    players = [0, *numbers]
    try:
        pairs = DutchEngine.generate_pairings(TrfParser.parse(path))
    except PairingError:
        return None
    return {(players[pair.white], players[pair.black]) for pair in pairs}


def our_pairs(facts, code):
    return {pair for pair in pairs_of(facts, code) if (code, pair[0]) not in facts[Bye]}
