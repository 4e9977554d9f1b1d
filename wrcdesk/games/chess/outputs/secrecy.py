"""What a chess event keeps from the room, and all that would give it away."""

from wrcdesk.core.facts import Facts, Row
from wrcdesk.core.lots import Lot
from wrcdesk.core.settings import with_settings
from wrcdesk.games.chess.rules.draw import POT_C, POT_D
from wrcdesk.games.chess.rules.first_stage.cut import CUT_LOT
from wrcdesk.games.chess.rules.first_stage.schedule import paired_codes
from wrcdesk.games.chess.rules.progress import open_matches
from wrcdesk.games.chess.rules.rounds import round_codes
from wrcdesk.games.chess.rules.rows import (
    Game,
    Match,
    PairedRound,
    Precedence,
    Reopened,
    Ruling,
    SecondSlip,
    Seed,
    StandIn,
    Unrated,
)
from wrcdesk.games.chess.rules.settings import BY_LOT, CLOSED, settings
from wrcdesk.games.chess.rules.tree import tree
from wrcdesk.games.shared.secrecy import Secrecy, Unconfirmed


def results(facts: Facts) -> list[tuple[str, int, int] | tuple[str, int, int, int]]:
    return [*(key for key, game in facts[Game].items() if game.result), *facts[Ruling]]


def _unpaired_from(facts: Facts, at: int) -> Facts:
    """From the round at this position on."""
    codes = round_codes(facts)[at:]
    gone: list[Row] = [
        *(row for row in facts[Game].values() if row.round in codes),
        *(row for row in facts[Ruling].values() if row.round in codes),
        *(row for row in facts[Match].values() if row.round in codes),
        *(r for t in (Reopened, Unrated, SecondSlip) for r in facts[t].values() if r[0] in codes),
        *(row for row in facts[PairedRound].values() if row.code in codes),
    ]
    if tree(facts).first not in codes:
        return facts.remove(*gone)
    gone += [lot for lot in facts[Lot].values() if lot.purpose.startswith((POT_C, POT_D, CUT_LOT))]
    gone += facts[Precedence].values()
    unplaced = (row._replace(position=None) for row in facts[Seed].values())
    return facts.remove(*gone, *facts[StandIn].values()).put(*unplaced)


def _held_from(facts: Facts, code: str) -> Facts:
    """A later pairing tells who won, and a tie-break's colours that a match was level."""
    facts = _unpaired_from(facts, round_codes(facts).index(code) + 1)
    games = [game for game in facts[Game].values() if game.round == code]
    opening = settings(facts).ladder[0].games
    colours = (game._replace(result="") for game in games if game.game_no in opening)
    rulings = (row for row in facts[Ruling].values() if row.round == code)
    marks = (row for t in (Unrated, SecondSlip) for row in facts[t].values() if row[0] == code)
    return facts.remove(*games, *rulings, *marks).put(*colours)


def _undrawn(facts: Facts) -> Facts:
    """The latest draw: that of the groups or the cup, or before it that of the first round."""
    paired = facts[PairedRound]
    drawn = next(
        (paired[c] for c in (tree(facts).first, round_codes(facts)[0]) if c in paired), None
    )
    if not drawn or drawn.begun:
        return facts
    facts = _unpaired_from(facts, round_codes(facts).index(drawn.code))
    if settings(facts).seeding == BY_LOT and not facts[Match]:
        return facts.remove(*facts[Seed].values(), *facts[Lot].values())
    return facts


def _unranked_round(facts: Facts) -> str:
    """The latest while it is in play; and the event's last, whose standings name the winner."""
    codes = paired_codes(facts)[-1:]
    last = round_codes(facts)[-1] if facts[Unconfirmed] else ""
    return next((code for code in codes if open_matches(facts, code) or code == last), "")


SECRECY = Secrecy(
    results,
    _held_from,
    lambda facts: with_settings(facts, {CLOSED: ""}).put(Unconfirmed()),
    _undrawn,
    unranked_round=_unranked_round,
)
