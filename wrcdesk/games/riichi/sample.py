"""A made-up championship in mid-play. Every name and score is drawn by lot."""

from collections.abc import Iterator
from dataclasses import dataclass

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import Stream
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.plan.rounds import missing
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Player, Result
from wrcdesk.games.shared.made_up_names import made_up_names

SEED = "sample"
SETTINGS = {
    "name": "Sample Riichi Championship",
    "place": "Made-up players",
    "start.Q1": "2027-07-02 09:30",
    "per-day": "4",
    "break": "30",
    "lunch": "75",
    "registration": "60",
    "ceremony": "30",
}
_FIELD = {"JPN": 38, "USA": 22, "FRA": 18, "GER": 16, "GBR": 14, "POL": 12, "ESP": 10, "NED": 8}
_FIELD |= {"ITA": 7, "SWE": 7}


@dataclass(frozen=True)
class MadeUpField:
    def run(self, facts: Facts) -> Outcome:
        players = [
            Player(n, f"{first} {last}", first, last, country=country, checked_in=True)
            for n, (first, last, country) in enumerate(made_up_names(_FIELD, SEED), start=1)
        ]
        return Outcome(facts.put(*players), tr("Entered {n} made-up players", n=len(players)))


@dataclass(frozen=True)
class MadeUpResults:
    """Results for a round's open tables, but for those named."""

    round: str
    still_playing: tuple[int, ...] = ()

    def run(self, facts: Facts) -> Outcome:
        stream, start = Stream(SEED, self.round), settings(facts).scoring.start
        results = []
        for seating in missing(facts, self.round):
            swings = [100 * (stream.below(301) + stream.below(301) - 300) for _ in range(4)]
            scores = [start + (a - b) // 200 * 100 for a, b in zip(swings, swings[1:] + swings[:1])]
            sticks = int(stream.below(14) == 0)
            scores[3] += 4 * start - 1000 * sticks - sum(scores)
            if seating.table_no not in self.still_playing:
                results.append(Result._make((*seating.key, *scores, sticks, "")))
        return EnterResults(results).run(facts)


def sample_actions() -> Iterator[Action]:
    yield MadeUpField()
    yield FinishDraw(SEED)
    yield from map(MadeUpResults, ("Q1", "Q2", "Q3"))
    yield GivePenalties([Charge("Q2", 41, 30_000, "Chombo")])
    yield MadeUpResults("Q4", still_playing=(7, 12, 30))
