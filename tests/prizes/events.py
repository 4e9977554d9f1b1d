"""Finished events for prizes and the site."""

from functools import cache

from tests.support import hybrid_events
from tests.support.wrc_events import Enter, Play, after, drawn, qualified, with_scores
from wrcdesk.core.facts import Facts
from wrcdesk.games.chess.rules.rows import Player as ChessPlayer
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.rules.plan.rounds import seatings_of
from wrcdesk.games.riichi.rules.rows import Penalty, Player
from wrcdesk.games.shared.site_report import reports_of

WRC, CHESS = format_named("wrc"), format_named("hybrid")
MARKUP = 'Ana <b>&amp;</b> "</script>'
LONG = "Maria da Conceição Albuquerque de Vasconcelos e Sá-Wolfeschlegelsteinhausenbergerdorff"
_DETAILS = {
    1: {"name": "Łukasz Żółć", "ema_id": "19000123", "note": "owes 50"},
    2: {"name": MARKUP},
    3: {"name": "山田 太郎", "latin_name": "Taro Yamada", "country": "JPN"},
    4: {"name": "Seán O'Brien"},
    5: {"name": "Jörg Müller"},
    6: {"name": "Eva Schroeder"},
    7: {"name": LONG},
    8: {"name": "דוד כהן", "latin_name": "David Cohen"},
}


def site_of(format_key, facts):
    """With all results."""
    site = reports_of(format_named(format_key), {})["site"]
    return "".join(site.made(facts, {"all": "yes"}).content)


def _named(facts):
    return facts.put(*(facts[Player][n]._replace(**details) for n, details in _DETAILS.items()))


@cache
def one_table(closed=True):
    """Four players, with uma 15, 5, −5, −15:

    player  round 1  round 2  (rank)  round 3  total  (rank)
    1         +45       +7      1       −15     +37     2
    2          +5      +25      2       +10     +40     1
    3         −15       −7      3       −40     −62     4
    4         −35      −25      4       +45     −15     3
    """
    facts = drawn(4, rounds=3, cut=0)
    thousands = {"Q1": (60, 30, 20, 10), "Q2": (32, 40, 28, 20), "Q3": (20, 35, 5, 60)}
    for code, scores in thousands.items():
        facts = with_scores(facts, (code, 1, 1), {n: 1000 * s for n, s in enumerate(scores, 1)})
    return after(facts, *[WRC.advance("test")] * closed)


@cache
def with_a_newcomer():
    """The leader of table A leaves after one hanchan, and table B has a penalty."""
    facts = after(_named(qualified(16, rounds=2, cut=8)), Play("R8", hanchan=(1,)))
    first, second = (min(seating.players) for seating in seatings_of(facts, "R8")[::2])
    facts = after(facts, WRC.withdraw([first], False, None, "test"))
    return facts.put(Penalty(1, "R8", 1, second, 20_000, "rude to the referee"))


@cache
def planned(plan, players, **settings):
    """A template, played to its end by teams of four. Lower numbers win."""
    facts = after(Facts(), WRC.change_settings({"plan": plan, **settings}), Enter(players))
    teamed = (p._replace(team=f"Team {(n + 3) // 4}") for n, p in facts[Player].items())
    facts = after(_named(facts.put(*teamed)), WRC.draw("test"))
    while not WRC.honours.is_closed(facts):
        due = next((i.code for i in WRC.rounds(facts) if i.state in ("seated", "begun")), None)
        facts = after(facts, Play(due, hanchan=range(1, 33)) if due else WRC.advance("test"))
    return facts


@cache
def chess_cup():
    """Twelve players, rated from 2799 down. Lower numbers win."""
    facts = hybrid_events.finished(12, bracket="cup")
    renamed = (p._replace(name=f"Player {n:03}") for n, p in facts[ChessPlayer].items())
    return facts.put(*renamed, ChessPlayer(13, "Abe Absent", status="withdrawn"))
