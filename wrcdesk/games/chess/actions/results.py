"""Entering, correcting and voiding games, and swapping colours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.problems import NeedsReason, Refusal
from wrcdesk.core.text import change_of, listed, tidy
from wrcdesk.games.chess.actions.consequences import settle, with_games_voided
from wrcdesk.games.chess.rules.ladder import read_result, shown_result, with_colours_swapped
from wrcdesk.games.chess.rules.matches import (
    State,
    can_be_entered,
    game_of,
    judge,
    state_of,
    stored_games,
    told_game,
)
from wrcdesk.games.chess.rules.paired import is_first_stage
from wrcdesk.games.chess.rules.rounds import match_title
from wrcdesk.games.chess.rules.rows import (
    Game,
    Match,
    MatchKey,
    PairedRound,
    Player,
    SecondSlip,
    Unrated,
)
from wrcdesk.games.chess.rules.settings import settings


def known_match(facts: Facts, key: MatchKey) -> Match:
    if key not in facts[Match]:
        raise Refusal(tr("{match} is not paired.", match=match_title(facts, key)))
    return facts[Match][key]


def game_title(facts: Facts, game: Game) -> str:
    if is_first_stage(game.round):
        return match_title(facts, game.match)
    return tr("{match}, game {n}", match=match_title(facts, game.match), n=game.game_no)


def _refuse_unless_due(facts: Facts, state: State, number: int) -> None:
    if can_be_entered(state, number):
        return
    if not state.is_knockout:
        text = tr("{match}: this round has only game 1.")
        raise Refusal(text.format(match=match_title(facts, state.match.key)), "game")
    why = {
        "games": tr("the match is decided"),
        "bye": tr("it is a bye"),
        "walkover": tr("it is a walkover"),
        "ruling": tr("a ruling has settled the match"),
        "stuck": tr("the match waits for the arbiter's ruling"),
        "playing": tr("still to be played is game {games}", games=listed(state.due)),
    }
    text = tr("{match}: game {n} is not due, as {why}.")
    raise Refusal(
        text.format(match=match_title(facts, state.match.key), n=number, why=why[state.how]), "game"
    )


class Scorebook:
    """Takes games one by one, each judged with those before it, and saves them together."""

    def __init__(self, facts: Facts, reason: str) -> None:
        self._facts, self._reason = facts, tidy(reason)
        self._games: dict[MatchKey, dict[int, Game]] = {}
        self._changed: list[Game] = []
        self._corrections: list[str] = []

    def write(self, game: Game) -> None:
        facts, game = self._facts, game._replace(result=read_result(game.result))
        match = known_match(facts, game.match)
        if {game.white, game.black} != set(match.sides):
            raise Refusal(
                tr("These are not the players of {match}.", match=match_title(facts, match.key))
            )
        stored = stored_games(facts, match.key)
        games = self._games.setdefault(match.key, {g.game_no: g for g in stored})
        old = games.get(game.game_no)
        if old == game:
            return
        if old and old.result:
            where, was = game_title(facts, game), told_game(facts, old)
            if not self._reason:
                text = tr("{where} is stored as {was}. Changing it needs a reason.")
                raise NeedsReason(text.format(where=where, was=was), "result")
            now = shown_result(game.result) if game.white == old.white else told_game(facts, game)
            self._corrections.append(change_of(where, was, now))
        else:
            _refuse_unless_due(facts, judge(facts, match, tuple(games.values())), game.game_no)
        games[game.game_no] = game
        self._changed.append(game)

    def outcome(self, reseat: bool = False) -> Outcome:
        facts, games = self._facts, self._changed
        rounds = (facts[PairedRound][code] for code in {game.round for game in games})
        after = facts.put(*games, *(row._replace(begun=True) for row in rounds if not row.begun))
        # A correction is the arbiter's word on what the slips said.
        slips = ((facts[SecondSlip].get(game.key), game.result) for game in games)
        if overruled := [
            slip._replace(result=result) for slip, result in slips if slip and slip.result
        ]:
            after = after.put(*overruled)
        keys = dict.fromkeys(game.match for game in games)
        after, notes = settle(facts, after, keys, self._reason, reseat)
        notes += tuple(_deserted_notes(facts, after, [*keys]))
        if self._corrections:
            notes += tuple(_needless_notes(facts, after, [*keys]))
        return Outcome(after, self._sentence(), self._reason, notes, bool(self._corrections))

    def _sentence(self) -> str:
        new = len(self._changed) - len(self._corrections)
        if new == len(self._changed) == 1:
            game = self._changed[0]
            return joined(": ", [game_title(self._facts, game), told_game(self._facts, game)])
        parts = [trn("Entered {n} game", "Entered {n} games", new)] if new else []
        return joined(
            ". ", parts + [tr("Correction. {what}", what=what) for what in self._corrections]
        )


def _deserted_notes(before: Facts, after: Facts, keys: Sequence[MatchKey]) -> Iterator[str]:
    for key in keys:
        if key in after[Match] and state_of(after, key).deserted > state_of(before, key).deserted:
            yield tr(
                "{match}: neither player came, so no tie-break is called. Make a ruling, or "
                "withdraw both.",
                match=match_title(after, key),
            )


def _needless_notes(before: Facts, after: Facts, keys: Sequence[MatchKey]) -> list[str]:
    notes = []
    for key in (key for key in keys if key in after[Match]):
        needless = [game.game_no for game in state_of(after, key).play.needless]
        if len(needless) > len(state_of(before, key).play.needless):
            text = trn(
                "{match}: game {games} no longer counts, and stays on record.",
                "{match}: games {games} no longer count, and stay on record.",
                len(needless),
                match=match_title(after, key),
                games=listed(needless),
            )
            notes.append(text)
    return notes


@dataclass(frozen=True)
class EnterGames:
    """Results with the colours they were played with. Changing a stored one needs a reason."""

    games: Sequence[Game]
    reason: str = ""
    reseat: bool = False
    """If somebody else now goes on: pair the later round afresh, rather than keep it."""

    def run(self, facts: Facts) -> Outcome:
        book = Scorebook(facts, self.reason)
        for game in sorted(self.games, key=lambda game: game.game_no):
            book.write(game)
        return book.outcome(self.reseat)


@dataclass(frozen=True)
class VoidGame:
    """The game is to be played again, with the same colours. Its result stays on record."""

    match: MatchKey
    game_no: int
    reason: str
    reseat: bool = False

    def run(self, facts: Facts) -> Outcome:
        game, reason = facts[Game].get((*self.match, self.game_no)), tidy(self.reason)
        if not game or not game.result:
            raise Refusal(tr("This game has no result to void."))
        if not reason:
            raise NeedsReason(tr("Voiding a game needs a reason."), "reason")
        after = with_games_voided(facts, [game], reason).put(game._replace(result=""))
        after, notes = settle(facts, after, [self.match], reason, self.reseat)
        notes += tuple(_needless_notes(facts, after, [self.match]))
        sentence = tr(
            "Voided {where}: {was}", where=game_title(facts, game), was=told_game(facts, game)
        )
        return Outcome(after, sentence, reason, notes, drastic=True)


@dataclass(frozen=True)
class SwapColours:
    """Of a game that is due. The unplayed games of its stage alternate from it."""

    match: MatchKey
    game_no: int

    def run(self, facts: Facts) -> Outcome:
        match = known_match(facts, self.match)
        _refuse_unless_due(facts, state_of(facts, self.match), self.game_no)
        game = with_colours_swapped(game_of(facts, match, self.game_no))
        stage = settings(facts).stage_of(self.game_no).games
        unplayed = [g for g in stored_games(facts, self.match) if not g.result]
        after = facts.remove(*(g for g in unplayed if g.game_no in stage)).put(game)
        white = facts[Player][game.white].name
        sentence = tr(
            "{where}: swapped colours, {name} has White", where=game_title(facts, game), name=white
        )
        return Outcome(after, sentence)


def played_game(facts: Facts, key: MatchKey, number: int) -> Game:
    if not ((game := facts[Game].get((*key, number))) and game.result):
        raise Refusal(tr("This game has no result yet."))
    return game


@dataclass(frozen=True)
class MarkRated:
    match: MatchKey
    game_no: int
    is_rated: bool

    def run(self, facts: Facts) -> Outcome:
        game = played_game(facts, self.match, self.game_no)
        if self.is_rated:
            after, text = facts.remove(Unrated(*game.key)), tr("{where}: rated again")
        else:
            after, text = facts.put(Unrated(*game.key)), tr("{where}: marked as unrated")
        return Outcome(after, text.format(where=game_title(facts, game)))
