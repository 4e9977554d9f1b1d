"""Typing in the slips that come back from the venues."""

from collections.abc import Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.chess.actions.consequences import settle
from wrcdesk.games.chess.actions.results import EnterGames, game_title, played_game
from wrcdesk.games.chess.rules.ladder import shown_result
from wrcdesk.games.chess.rules.matches import told_game
from wrcdesk.games.chess.rules.rows import Game, Match, MatchKey, SecondSlip
from wrcdesk.games.chess.rules.venues import spans_venues
from wrcdesk.games.shared.reasons import stated


@dataclass(frozen=True)
class EnterSlips:
    """The first of each game. If its players sit in two halls, a second is then awaited."""

    games: Sequence[Game]
    venue: str = ""
    """Where they come from, if that is known."""

    def run(self, facts: Facts) -> Outcome:
        outcome = EnterGames(self.games).run(facts)
        apart = (game for game in self.games if spans_venues(facts, facts[Match][game.match]))
        awaited = [SecondSlip(*game.key, self.venue) for game in apart]
        return outcome._replace(facts=outcome.facts.put(*awaited))


@dataclass(frozen=True)
class EnterSecondSlip:
    """It changes no result. One that differs holds up the next round."""

    game: Game

    def run(self, facts: Facts) -> Outcome:
        stored, result = played_game(facts, self.game.match, self.game.game_no), self.game.result
        slip = facts[SecondSlip].get(stored.key) or SecondSlip(*stored.key)
        text = tr("{where}: the second slip confirms {stored}")
        if result != stored.result:
            text = tr("{where}: the second slip says {second}, and disputes {stored}")
        results = {"stored": told_game(facts, stored), "second": shown_result(result)}
        sentence = text.format(where=game_title(facts, stored), **results)
        after, notes = settle(facts, facts.put(slip._replace(result=result)), [stored.match], "")
        return Outcome(after, sentence, notes=notes)


@dataclass(frozen=True)
class UpholdResult:
    """Against a second slip that says otherwise."""

    match: MatchKey
    game_no: int
    second: str
    reason: str

    def run(self, facts: Facts) -> Outcome:
        stored = played_game(facts, self.match, self.game_no)
        sentence = tr(
            "{where}: {stored} stands, although the second slip says {second}",
            where=game_title(facts, stored),
            stored=told_game(facts, stored),
            second=shown_result(self.second),
        )
        return Outcome(EnterSecondSlip(stored).run(facts).facts, sentence, stated(self.reason))
