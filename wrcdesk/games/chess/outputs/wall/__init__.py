"""A chess event on the wall."""

from collections.abc import Collection

from wrcdesk.core.clock import Sounds
from wrcdesk.core.facts import Facts, Row
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import Lot
from wrcdesk.games.chess.outputs.wall.scenes import SCENES, rounds_with_results
from wrcdesk.games.chess.rules.draw import POT_C, POT_D
from wrcdesk.games.chess.rules.progress import round_codes
from wrcdesk.games.chess.rules.rows import Game, Match, PairedRound, Ruling, Seed, StandIn
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import PRE, boards
from wrcdesk.games.chess.views.prizes import HONOURS
from wrcdesk.games.shared.ceremony import prize_scene
from wrcdesk.games.shared.room import RoomSource, Timing


def concealed(facts: Facts, hidden: Collection[str]) -> Facts:
    """A later pairing tells who won, and a tie-break's colours that a match was level."""
    codes = round_codes(facts)
    first = next((code for code in codes if code in hidden), None)
    if first is None:
        return facts
    later = set(codes[codes.index(first) + 1 :])
    games = [game for game in facts[Game].values() if game.round in {first, *later}]
    gone: list[Row] = [
        *games,
        *(row for row in facts[Ruling].values() if row.round in {first, *later}),
        *(row for row in facts[Match].values() if row.round in later),
        *(row for row in facts[PairedRound].values() if row.code in later),
    ]
    opening = settings(facts).ladder[0].games
    kept: list[Row] = [
        game._replace(result="")
        for game in games
        if game.round == first and game.game_no in opening
    ]
    if first == PRE:
        gone += [lot for lot in facts[Lot].values() if lot.purpose in (POT_C, POT_D)]
        gone += facts[StandIn].values()
        kept += [row._replace(position=None) for row in facts[Seed].values()]
    return facts.remove(*gone).put(*kept)


ROOM = RoomSource(
    (*SCENES, prize_scene(HONOURS)),
    concealed,
    rounds_with_results,
    standings_rounds=lambda _: (),
    # Each board has its own chess clock, so the hall's counts up, and sounds only the start.
    timing=lambda *_: Timing(0, Sounds()),
    tables=lambda facts, code: [tr("Board {n}", n=n) for n in boards(facts, code).values()],
    is_closed=lambda facts: settings(facts).closed,
)
