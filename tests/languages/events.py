"""Small events of every kind, as the actions that play them."""

from dataclasses import dataclass

from tests.support import hybrid_events
from wrcdesk.core.actions import Outcome
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import ACTIVE
from wrcdesk.desk.desk import Desk
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties
from wrcdesk.games.riichi.rules.plan.rounds import missing
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.sample import MadeUpResults

_COUNTRIES = ("JPN", "GER", "JPN", "FRA", "AUT", "USA", "JPN", "BRA", "NED", "HUN", "")
EVENTS = {
    "championship": ("wrc", 18, {"rounds": "2", "cut": "8"}),
    "tickets": (
        "wrc",
        14,
        {"rounds": "2", "cut": "4", "schedule": "optimised", "winds": "assigned"},
    ),
    "club day": ("wrc", 13, {"plan": "club-day"}),
    "teams": ("wrc", 16, {"plan": "teams"}),
    "cup": ("wrc", 12, {"plan": "one-day-cup"}),
    "chess": ("hybrid", 17, {"groups": "2"}),
    "chess cup": ("hybrid", 6, {"bracket": "cup", "third-place": "yes"}),
}


@dataclass(frozen=True)
class _Enter:
    count: int
    in_teams: bool

    def run(self, facts):
        players = [
            Player(n, f"P{n}", country=_COUNTRIES[n % 11], team=f"T{n % 4}" * self.in_teams)
            for n in range(1, self.count + 1)
        ]
        return Outcome(facts.put(*players), tr("Players"))


def played(path, kind, **settings):
    """Yields the open desk at each stage: empty, entered, in the second round, and closed."""
    key, count, own = EVENTS[kind]
    event_format, is_chess = format_named(key), key == "hybrid"
    first = {"name": "2027", "start.QF" if is_chess else "start.Q1": "2027-07-03 09:30"}
    desk = Desk.create(path, key, own | first | settings, ())
    yield desk
    desk.apply(hybrid_events.Enter(count) if is_chess else _Enter(count, kind == "teams"))
    yield desk
    desk.apply(event_format.draw("1"))
    for at, info in enumerate(event_format.rounds(desk.facts)):
        if event_format.rounds(desk.facts)[at].state == "unseated":
            desk.apply(event_format.advance("1"))
        if at == 1:
            yield desk
        if is_chess:
            desk.apply(hybrid_events.Play(info.code))
            continue
        while missing(desk.facts, info.code):
            desk.apply(MadeUpResults(info.code))
        if at == 0:
            desk.apply(GivePenalties([Charge(info.code, 2, 2500, ".7")]))
        if at == 0 and kind in ("championship", "club day"):
            leaver = max(n for n, p in desk.facts[Player].items() if p.status == ACTIVE)
            desk.apply(event_format.withdraw([leaver], False, None, "1"))
    desk.apply(event_format.advance("1"))
    yield desk
    desk.close()
