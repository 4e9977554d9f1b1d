"""Where each match stands, from its games, withdrawals and rulings."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.lots import Stream
from wrcdesk.games.chess.rules.ladder import (
    BOTH_FORFEIT,
    Play,
    game_to_play,
    played_out,
    shown_result,
    upper_starts_white,
)
from wrcdesk.games.chess.rules.paired import is_first_stage, matches_of
from wrcdesk.games.chess.rules.rounds import ladder_of, round_codes, seeds_in
from wrcdesk.games.chess.rules.rows import (
    Annulment,
    Bye,
    Game,
    Match,
    MatchKey,
    PairedRound,
    Player,
    Reopened,
    Ruling,
    Seed,
)
from wrcdesk.games.chess.rules.seeding import gone, positions
from wrcdesk.games.chess.rules.settings import ALTERNATE, BY_LOT, BY_SEED, settings
from wrcdesk.games.chess.rules.slips import disputed_matches
from wrcdesk.games.chess.rules.tree import (
    PRE,
    THIRD_PLACE,
    feeders,
    knockout_codes,
    leads_to,
    place_of,
    side_fed_by,
    tree,
)

AskedBye = Literal["zero-bye", "half-bye", "full-bye"]
How = Literal["playing", "stuck", "games", "bye", "walkover", "ruling", "awaiting"] | AskedBye
"""A stuck match waits for the arbiter, and an awaiting one for a match that is open again."""
ASKED_BYES: tuple[AskedBye, ...] = get_args(AskedBye)
"""By their half points."""


class State(NamedTuple):
    match: Match
    how: How
    winner: int | None
    """Who goes on. None while the match is open, and when nobody does. In a first stage, who won
    the game, if anybody."""
    play: Play
    due: tuple[int, ...] = ()
    """Games that can be entered now. A kept ruling leaves them so, but nothing waits for them."""
    ruling: Ruling | None = None

    @property
    def settled(self) -> bool:
        return self.how not in ("playing", "stuck", "awaiting")

    @property
    def is_knockout(self) -> bool:
        """It must have a winner, and puts the other player out."""
        return not is_first_stage(self.match.round)

    def is_out(self, player: int | None) -> bool:
        return self.is_knockout and self.settled and player != self.winner

    @property
    def is_bye(self) -> bool:
        return self.how == "bye" or self.how in ASKED_BYES

    @property
    def lone_player(self) -> int | None:
        """Of a bye or a walkover."""
        return self.match.upper if self.is_bye and not self.is_knockout else self.winner

    @property
    def loser(self) -> int | None:
        return next((p for p in self.match.players if self.winner not in (None, p)), None)

    @property
    def deserted(self) -> bool:
        """Stuck with tie-breaks left, since neither player came to any game of the last stage."""
        return self.how == "stuck" and bool(self.play.due)


def can_be_entered(state: State, number: int) -> bool:
    """A tie-break of a deserted match is not called for, but counts if it is played."""
    return number in (state.play.due if state.deserted else state.due)


def stored_games(facts: Facts, key: MatchKey) -> tuple[Game, ...]:
    games, last = facts[Game], settings(facts).ladder[-1].games[-1]
    return tuple(filter(None, [games.get((*key, number)) for number in range(1, last + 1)]))


def paired_on(facts: Facts, match: Match) -> tuple[bool, int | None]:
    """Whether the round after this match is paired, and whom it took from here."""
    if match.round == PRE:
        placed = (p for p in match.players if p in facts[Seed] and facts[Seed][p].position)
        return bool(positions(facts)), next(placed, None)
    later = facts[Match].get(leads_to(match.key))
    return (True, later.sides[side_fed_by(match.key)]) if later else (False, None)


def _judge_one_game(facts: Facts, match: Match, games: Sequence[Game]) -> State:
    play = played_out(match, games, ladder_of(facts, match.round))
    if not match.lower:
        asked = facts[Bye].get((match.round, match.upper))
        return State(match, ASKED_BYES[asked.halves] if asked else "bye", None, play)
    if match.key in disputed_matches(facts):
        return State(match, "stuck", None, play)
    return State(match, "playing" if play.due else "games", play.winner, play, play.due)


def judge(facts: Facts, match: Match, games: Sequence[Game]) -> State:
    """Where the match would stand with these games."""
    if is_first_stage(match.round):
        return _judge_one_game(facts, match, games)
    play = played_out(match, games, settings(facts).ladder)
    present = [player for player in match.players if player not in gone(facts)]
    if play.winner and match.key in disputed_matches(facts) and not paired_on(facts, match)[0]:
        state = State(match, "stuck", None, play)
    elif play.winner:
        state = State(match, "games", play.winner, play)
    elif len(present) == 2:
        due = () if _nobody_came(facts, play, games) else play.due
        state = State(match, "playing" if due else "stuck", None, play, due)
    elif len(match.players) == 1 and _gives_a_bye(facts, match):
        state = State(match, "bye", match.players[0], play)
    else:
        # A walkover stands when its winner, already paired in the next round, leaves too.
        winner = present[0] if present else paired_on(facts, match)[1]
        state = State(match, "walkover", winner, play)
    if ruling := facts[Ruling].get(match.key):
        return State(match, "ruling", ruling.player, play, state.due if ruling.kept else (), ruling)
    return state


def _nobody_came(facts: Facts, play: Play, games: Sequence[Game]) -> bool:
    """To the whole of the stage before the one that is due, which the arbiter has not begun."""
    if not (play.due and play.counted) or play.counted[-1].result != BOTH_FORFEIT:
        return False
    stage = settings(facts).stage_of(play.counted[-1].game_no).games
    return play.due[0] > stage[-1] and all(
        game.game_no < stage[0] or (game.game_no in stage and game.result == BOTH_FORFEIT)
        for game in games
    )


def _gives_a_bye(facts: Facts, match: Match) -> bool:
    opens = match.round == tree(facts).first and match.upper is not None
    return opens or match.key == THIRD_PLACE


def state_of(facts: Facts, key: MatchKey) -> State:
    return judge(facts, facts[Match][key], stored_games(facts, key))


@derived
def states(facts: Facts, code: str) -> list[State]:
    games = defaultdict(list)
    for key, game in facts[Game].items():
        if game.round == code:
            games[key[:3]].append(game)
    return [judge(facts, match, games[match.key]) for match in matches_of(facts, code)]


@derived
def white_at_odd_places(facts: Facts) -> bool:
    """For the upper side in the first round, in a Swiss and where colours alternate."""
    if (chosen := settings(facts).upper_white) != BY_LOT:
        return chosen == "odd"
    return Stream(facts[PairedRound][round_codes(facts)[0]].seed, "colours").below(2) == 0


def drawn_white(facts: Facts, key: MatchKey, number: int) -> int:
    """Who is to have White first in this game's stage, by lot, by seed or by place."""
    rules, players = settings(facts), facts[Match][key].players
    if is_first_stage(key[0]):
        return players[0]
    if rules.colours == BY_SEED:
        return min(players, key=seeds_in(facts, key[0]).__getitem__)
    if rules.colours == ALTERNATE and number in rules.ladder[0].games:
        place, turn = place_of(facts, key), knockout_codes(facts).index(key[0])
        is_white = (place.seed + turn) % 2 == white_at_odd_places(facts)
        return players[place.side if is_white else 1 - place.side]
    return players[
        not upper_starts_white(facts[PairedRound][key[0]].seed, key, rules.stage_of(number).key)
    ]


def game_of(facts: Facts, match: Match, number: int) -> Game:
    """As stored, or with the colours that it is to be played with."""
    return facts[Game].get((*match.key, number)) or game_to_play(
        match,
        stored_games(facts, match.key),
        settings(facts).stage_of(number),
        number,
        drawn_white(facts, match.key, number) == match.upper,
    )


def told_game(facts: Facts, game: Game) -> str:
    """“Vogt, Lena 1–0 Roux, Hugo”."""
    white, black = facts[Player][game.white].name, facts[Player][game.black].name
    return f"{white} {shown_result(game.result) or '–'} {black}"


def game_numbers(state: State) -> list[int]:
    """Of the games played or due, in order; needless ones included."""
    played = (*state.play.counted, *state.play.needless)
    return sorted([*(game.game_no for game in played), *state.due])


def games_of(facts: Facts, state: State) -> list[Game]:
    return [game_of(facts, state.match, number) for number in game_numbers(state)]


def sent_to(facts: Facts, key: MatchKey) -> Match:
    """A later match, with those whom the matches before it send there."""
    before = [state_of(facts, feeder) for feeder in feeders(key)]
    upper, lower = (state.loser if key == THIRD_PLACE else state.winner for state in before)
    return Match(*key, upper, lower)


@derived
def awaiting(facts: Facts, code: str) -> list[State]:
    """Matches that are to be paired again, with whoever is sure to be in them."""

    def sure(feeder: MatchKey, key: MatchKey) -> int | None:
        if feeder not in facts[Match]:
            return None
        state = state_of(facts, feeder)
        return state.loser if key == THIRD_PLACE else state.winner

    keys = [key for key in facts[Reopened] if key[0] == code]
    matches = (Match(*key, *(sure(feeder, key) for feeder in feeders(key))) for key in keys)
    return [State(match, "awaiting", None, played_out(match, (), ())) for match in matches]


def is_annulled(facts: Facts, match: Match) -> bool:
    return any(player in facts[Annulment] for player in match.players)
