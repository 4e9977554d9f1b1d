"""What a chess event stores. Everything else is derived."""

from typing import NamedTuple

from wrcdesk.core.facts import stored
from wrcdesk.core.lots import Lot
from wrcdesk.core.players import ACTIVE
from wrcdesk.core.prizes import Prize
from wrcdesk.core.settings import Setting

MatchKey = tuple[str, int, int]
"""Round, group (0 in the preliminary round, and in a cup) and match. In a first stage: round, pool
(0 if there is only one) and board."""


@stored("players")
class Player(NamedTuple):
    number: int
    name: str
    latin_name: str = ""
    short_name: str = ""
    country: str = ""
    title: str = ""
    rating: int | None = None
    fide_id: str = ""
    sex: str = ""
    birth: str = ""
    venue: str = ""
    status: str = ACTIVE
    tie_order: int | None = None
    """The arbiter's own order among players of this rating."""
    note: str = ""
    """For the desk alone: it is never shown in public."""
    tags: str = ""
    """For prizes, with commas between."""
    family_name: str = ""
    """The part of `name` that is the family name. Empty if nobody has said, or a comma does."""
    club: str = ""
    rapid_rating: int | None = None
    blitz_rating: int | None = None
    reading: str = ""
    """In kana, for sorting a Japanese name."""
    email: str = ""
    phone: str = ""
    paid: str = ""
    """“yes”, “no”, or an amount or date as it was written. Like e-mail and phone, never public."""
    given_seed: int | None = None
    """From the entry list or the arbiter. It counts if the setting `seeding` is “given”."""


@stored("venues")
class Venue(NamedTuple):
    """What is known of a hall besides who plays there."""

    name: str
    time_zone: str = ""
    arbiter: str = ""


@stored("seeds", players="player")
class Seed(NamedTuple):
    """Fixed by the first draw, so that a later edit of a rating moves nobody."""

    player: int
    seed: int
    position: int | None = None
    """After closing ranks, once the draw of the groups has begun; or after a first stage, the seed
    in the cup. None for a player left out."""
    late: bool = False
    """Entered after the draw."""
    pool: int = 0
    """Where several round robins are played side by side."""


@stored("rounds")
class PairedRound(NamedTuple):
    """A round in which a match has been paired."""

    code: str
    seed: str
    """Its colours are drawn from this."""
    begun: bool = False
    by_hand: bool = False
    """The arbiter has made or changed this round of a first stage."""


@stored("matches", key=3, players="upper lower")
class Match(NamedTuple):
    """As published. The first round holds the places of the draw. None is an empty place. In a
    first stage `upper` is to have White, or is alone and does not play."""

    round: str
    group_no: int
    match_no: int
    upper: int | None
    lower: int | None

    @property
    def key(self) -> MatchKey:
        return self[:3]

    @property
    def sides(self) -> tuple[int | None, int | None]:
        return self[3:]

    @property
    def players(self) -> list[int]:
        return [player for player in self[3:] if player is not None]


@stored("byes", key=2, players="player")
class Bye(NamedTuple):
    """A round of a Swiss that a player sits out, though the pairing does not ask it."""

    round: str
    player: int
    halves: int
    """Half points."""


@stored("precedences", players="player")
class Precedence(NamedTuple):
    """At the cut, among those who are level on every tie-break. The lowest goes first."""

    player: int
    position: int
    among: str
    """The players of that tie. It says nothing of a tie with anybody else, after a correction."""
    reason: str = ""
    """Empty for a lot."""


@stored("reopened", key=3)
class Reopened(NamedTuple):
    """A match that was paired, and waits to be paired again since one before it is open again."""

    round: str
    group_no: int
    match_no: int


@stored("games", key=4, players="white black")
class Game(NamedTuple):
    round: str
    group_no: int
    match_no: int
    game_no: int
    white: int
    black: int
    result: str = ""
    """Empty until played. Such a row is stored only when the arbiter has swapped the colours."""

    @property
    def match(self) -> MatchKey:
        return self[:3]

    @property
    def key(self) -> tuple[str, int, int, int]:
        return self[:4]


@stored("unrated_games", key=4)
class Unrated(NamedTuple):
    """The game counts in the event, but not for ratings."""

    round: str
    group_no: int
    match_no: int
    game_no: int


@stored("second_slips", key=4)
class SecondSlip(NamedTuple):
    """Of a game between two venues whose result was typed from the slip of one."""

    round: str
    group_no: int
    match_no: int
    game_no: int
    first_venue: str = ""
    """Whose slip came first, if that is known."""
    result: str = ""
    """Empty until it has come. One that differs from the game's disputes it."""


@stored("annulments", players="player")
class Annulment(NamedTuple):
    """The games of this disqualified player count for nothing but who went on."""

    player: int


@stored("voided_games", players="white black")
class VoidedGame(NamedTuple):
    number: int
    round: str
    group_no: int
    match_no: int
    game_no: int
    white: int
    black: int
    result: str
    reason: str

    @property
    def game(self) -> Game:
        return Game._make(getattr(self, field) for field in Game._fields)


@stored("game_sources", players="white black")
class GameSource(NamedTuple):
    """What a PGN said of a game, by which it is known again in any later file."""

    number: int
    round: str
    group_no: int
    match_no: int
    game_no: int | None
    """None once the game is voided."""
    white: int
    black: int
    result: str
    date: str = ""
    pgn_round: str = ""
    moves: str = ""
    """Their number and a digest."""
    time: str = ""
    """When it began, as the file has it: in UTC, if it says so."""

    @property
    def match(self) -> MatchKey:
        return self[1:4]

    @property
    def game(self) -> Game:
        return Game(*self.match, self.game_no or 0, self.white, self.black, self.result)


@stored("rulings", key=3, players="player")
class Ruling(NamedTuple):
    """Who goes on from a match, whatever its games say. None for nobody."""

    round: str
    group_no: int
    match_no: int
    player: int | None
    reason: str
    kept: bool = False
    """Made to keep a later pairing after a correction. It lapses when the games agree again."""


@stored("stand_ins", players="player drawn")
class StandIn(NamedTuple):
    """After a correction of the preliminary round, `player` has the place that `drawn` drew."""

    player: int
    drawn: int


TABLES = (
    Player,
    Setting,
    Lot,
    Seed,
    PairedRound,
    Match,
    Game,
    VoidedGame,
    Ruling,
    StandIn,
    GameSource,
    Prize,
    Venue,
    Reopened,
    Unrated,
    SecondSlip,
    Annulment,
    Bye,
    Precedence,
)
