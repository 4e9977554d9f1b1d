"""A whole cup, partly typed and partly imported: the right games or a stop, never others."""

import os
from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from tests.chess.test_game_files import DRAWN, FORMAT, LADDER, entry
from tests.files.files import imported
from tests.support.hybrid_events import drawn
from tests.support.wrc_events import after
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.results import EnterGames
from wrcdesk.games.chess.rules.matches import game_of, state_of
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.rows import Game
from wrcdesk.games.chess.rules.settings import settings

ROUND_TAGS = {
    "running.board": "{running}.{board}",
    "running": "{running}",
    "game.board": "{game}.{board}",
    "round.game": "{round}.{game}",
    "round.game.board": "{round}.{game}.{board}",
}
SEEDS = range(int(os.environ.get("WRCDESK_EXAMPLES", "25")))


class Cup:
    def __init__(self, seed, style):
        self.dice = dice = Random(seed)
        self.facts = drawn(
            8, bracket="cup", colours=dice.choice(["seed", "lot"]), **dice.choice([{}, LADDER])
        )
        self.style, self.has_clocks = ROUND_TAGS[style], dice.random() < 0.3
        self.in_one_day, self.played_before = dice.random() < 0.3, 0
        self.tally = Counter()

    def played(self, ordinal, code):
        """The round's games as they really went, each with its entry in a PGN."""
        facts, games, dice = self.facts, {}, self.dice
        for board, match in enumerate(matches_of(facts, code), start=1):
            while due := state_of(facts, match.key).due:
                result = dice.choice([DRAWN, DRAWN, DRAWN, "1-0", "0-1"])
                game = game_of(facts, match, number := due[0])._replace(result=result)
                facts = after(facts, EnterGames([game]))
                days = 0 if self.in_one_day else 3 * ordinal + min(number, 3)
                tags = {"Date": f"{date(2027, 5, 1) + timedelta(days):%Y.%m.%d}"}
                tags["Round"] = self.style.format(
                    running=self.played_before + number, game=number, round=ordinal, board=board
                )
                if self.has_clocks:
                    tags["TimeControl"] = settings(facts).stage_of(number).clock.in_seconds
                moves = f"1. {'abcdefgh'[number % 8]}{3 + number // 8} d5"
                games[game] = entry(game.white, game.black, result, moves, **tags)
        self.played_before += max(game.game_no for game in games)
        return games

    def type_in(self, game):
        if game.game_no in state_of(self.facts, game.match).due:
            self.facts = after(self.facts, EnterGames([game]))

    def take(self, file, games, **answers):
        try:
            text = "".join(games[game] for game in file)
            facts = imported(self.facts, text, "results", "hybrid", **answers).facts
        except Refusal:
            self.tally["stopped"] += 1
            return False
        stored = {game for game in facts[Game].values() if game.round == file[0].round}
        assert set(file) <= stored <= set(games), text
        self.facts = facts
        self.tally["read"] += 1
        return True

    def rounds(self):
        for ordinal, code in enumerate(("QF", "SF", "FINAL"), start=1):
            games = self.played(ordinal, code)
            numbers = sorted({game.game_no for game in games})
            yield games, [[game for game in games if game.game_no == n] for n in numbers]
            for game in sorted(games, key=lambda game: game.game_no):
                self.type_in(game)
            if code != "FINAL":
                self.facts = after(self.facts, FORMAT.advance("s"))


@pytest.mark.parametrize("style", ROUND_TAGS)
def test_typed_and_imported_games_in_any_order_are_the_right_ones_or_a_stop(style):
    tally = Counter()
    for seed in SEEDS:
        cup = Cup(seed, style)
        dice = cup.dice
        for games, sessions in cup.rounds():
            late = []
            for session in sessions:
                for game in (game for game in session if dice.random() < dice.choice([0, 0.5, 1])):
                    cup.type_in(game)
                late += session
                if dice.random() < 0.7:
                    dice.shuffle(late)
                    file = late[: dice.choice([1, len(late), len(late)])]
                    cup.take(dice.choice([file, session]), games)
        tally += cup.tally
    # A reader that always stopped would pass otherwise.
    assert 2 * tally["read"] > tally["stopped"] > 0


@pytest.mark.parametrize("style", ROUND_TAGS)
def test_files_in_turn_go_in_after_one_answer_at_most(style):
    for seed in SEEDS:
        cup = Cup(seed, style)
        for games, sessions in cup.rounds():
            is_typed = [cup.dice.random() < 0.3 for _ in sessions]
            asked = 0
            for session, typed in zip(sessions, is_typed):
                if typed:
                    for game in session:
                        cup.type_in(game)
                elif not cup.take(session, games):
                    asked += 1
                    assert cup.take(session, games, **{"first-game": str(session[0].game_no)})
            assert asked <= 1 + sum(is_typed), seed
