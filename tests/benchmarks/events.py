"""An event of each kind, well into play, at a usual size and at ten times it."""

import random
from typing import NamedTuple

from tests.support import hybrid_events
from tests.support.club import Played, season
from tests.support.first_stages import PlayRounds, by_lot
from tests.support.wrc_events import BANDS_AND_TEAMS, Enter, Play
from wrcdesk.core.actions import Outcome
from wrcdesk.core.resources import resource
from wrcdesk.desk.desk import Desk
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.rows import Player, Result
from wrcdesk.games.shared.made_up_names import made_up_names

CHESS = format_named("hybrid")


def random_scores(dice):
    three = [100 * dice.randrange(50, 500) for _ in range(3)]
    return [*three, 120_000 - sum(three)]


def table_by_table(players, codes, tables, dice):
    """One action a table, as an organizer would leave the history."""
    for code in codes:
        for table in tables or range(1, players // 4 + 1):
            yield EnterResults([Result(code, table, 1, *random_scores(dice))])


def rounds(prefix, last):
    return [f"{prefix}{n}" for n in range(1, last + 1)]


class InManyScripts:
    """As at a world championship: each needs a large font of its own."""

    def run(self, facts):
        names = [("山田 太郎", "JPN"), ("张伟", "CHN"), ("김민준", "KOR")]
        players = zip(facts[Player].values(), names)
        return Outcome(
            facts.put(*(p._replace(name=n, country=c) for p, (n, c) in players)), "Named"
        )


class SeatIfDue(NamedTuple):
    code: str

    def run(self, facts):
        state = next(r.state for r in format_named("wrc").rounds(facts) if r.code == self.code)
        return Advance("speed").run(facts) if state == "unseated" else Outcome(facts, "Seated")


def played(codes, dice):
    for code in codes:
        yield from (SeatIfDue(code), Play(code, lambda _: random_scores(dice)))


def wrc(players, dice):
    start = [Enter(players), InManyScripts(), FinishDraw("speed")]
    tables = table_by_table(players, rounds("Q", 10), None, dice)
    return "wrc", {}, [*start, *tables, *played(["R32", "R16"], dice)]


def before_the_draw(players, _):
    return "wrc", {}, [Enter(players)]


def from_a_template(plan, last):
    def make(players, dice):
        play = [Enter(players), FinishDraw("speed"), *played(rounds("Q", last), dice)]
        return "wrc", {"plan": plan}, play

    return make


def teams_in_bands(players, dice):
    play = played([*rounds("A", 6), *rounds("Q", 2)], dice)
    start = [Enter(players, teams=players // 4), FinishDraw("speed")]
    return "wrc", {"plan": BANDS_AND_TEAMS}, [*start, *play]


def league(count, dice):
    play = [Enter(40), FinishDraw("speed"), *played(rounds("Q", count), dice)]
    plan = resource("plans", "league.toml").read_text().replace("rounds = 30", f"rounds = {count}")
    return "wrc", {"plan": plan}, play


def club_nights(games, _):
    names = tuple(f"{a} {b}" for a, b, _ in made_up_names({"FRA": 30, "GER": 30}, "club"))
    return "wrc", {"plan": "club-nights"}, [Played(names, season(games, len(names), 20))]


def hybrid(players, _):
    play = [hybrid_events.Enter(players), CHESS.draw("speed"), hybrid_events.Play("QF")]
    return "hybrid", {"groups": str(players // 8)}, [*play, CHESS.advance("speed")]


def chess_of(settings, last):
    def make(players, _):
        play = [hybrid_events.Enter(players), CHESS.draw("speed")]
        return "hybrid", settings, play + [PlayRounds(by_lot(players), last)] * bool(last)

    return make


KINDS = {
    "wrc": (wrc, 256, "players"),
    "entry-list": (before_the_draw, 256, "players"),
    "club-day": (from_a_template("club-day", 3), 24, "players"),
    "top-eight": (from_a_template("top-eight", 4), 64, "players"),
    "teams": (teams_in_bands, 64, "players"),
    "league": (league, 30, "rounds"),
    "club-nights": (club_nights, 500, "games"),
    "hybrid": (hybrid, 256, "players"),
    "chess-cup": (chess_of({"bracket": "cup"}, 0), 32, "players"),
    "chess-swiss": (chess_of({"bracket": "swiss", "rounds": "7"}, 5), 60, "players"),
    "round-robin": (chess_of({"bracket": "round-robin"}, 5), 10, "players"),
}


def event_file(folder, kind, size):
    if not (path := folder / f"{kind}-{size}.wrcdesk").exists():
        key, settings, play = KINDS[kind][0](size, random.Random(size))
        Desk.create(path, key, {"name": "Speed", **settings}, play).close()
    return path
