"""Which games one rating report covers, as each player's rounds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option, event_name
from wrcdesk.core.text import tidy, whole_number
from wrcdesk.files.write import trf
from wrcdesk.games.chess.outputs.tables.first_stage_trf import system_records
from wrcdesk.games.chess.rules.first_stage.outings import game_on, marks_of, outing
from wrcdesk.games.chess.rules.first_stage.schedule import paired_codes, pools
from wrcdesk.games.chess.rules.matches import is_annulled, states
from wrcdesk.games.chess.rules.paired import is_first_stage, match_of_player
from wrcdesk.games.chess.rules.rounds import ladder_of, seeds_in
from wrcdesk.games.chess.rules.rows import Game, Player, Unrated
from wrcdesk.games.chess.rules.seeding import seeds
from wrcdesk.games.chess.rules.settings import (
    Rung,
    first_stage,
    has_first_stage,
    has_knockout,
    rated_speeds,
    settings,
)
from wrcdesk.games.chess.rules.time_control import BLITZ, CLASSICAL, RAPID
from wrcdesk.games.chess.rules.tree import knockout_codes

ONE_POOL, THE_CUP = "pool", "cup"
"""Asked for in place of a speed."""
Slot = tuple[str, int]
"""A round's code, and a game's number."""
_LEAST_MINUTES = ((2400, 120), (1800, 90))
"""For a standard game in which either player has such a rating (FIDE's B.02, 1.1)."""
POOL = Option("pool", msg("Pool"), clean=lambda text: tidy(text) and str(whole_number(text, 1)))


_NONE_PLAYED = {
    CLASSICAL: msg("No classical game has been played."),
    RAPID: msg("No rapid game has been played."),
    BLITZ: msg("No blitz game has been played."),
}


_AS_UNRATED = str.maketrans("1=0", "WDL")


class ReportPart(NamedTuple):
    """What one report covers."""

    name: str
    stages: Sequence[Rung]
    slots: Sequence[Slot]
    """One for each of its rounds."""
    rounds: Mapping[int, Sequence[trf.TrfRound]]
    """By player, in starting order."""
    records: Sequence[tuple[str, str]]
    """On its system."""
    bye_halves: int = 0

    @property
    def is_first_stage(self) -> bool:
        return is_first_stage(self.slots[0][0])


def _stages(facts: Facts, asked: str) -> list[Rung]:
    """Those of that speed. With none, those as fast as the stage whose setting has that name."""
    ladder = settings(facts).ladder
    named = next((stage.kind for stage in ladder if stage.key == asked), asked)
    speed = asked if asked in rated_speeds(facts) else named
    return [stage for stage in ladder if stage.kind == speed]


def counted_games(facts: Facts, slot: Slot) -> list[Game]:
    valid = (state for state in states(facts, slot[0]) if not is_annulled(facts, state.match))
    return [game for state in valid for game in state.play.counted if game.game_no == slot[1]]


def slots_played(facts: Facts, codes: Sequence[str], stages: Sequence[Rung]) -> list[Slot]:
    slots = ((code, number) for code in codes for stage in stages for number in stage.games)
    return [slot for slot in slots if counted_games(facts, slot)]


def falls_short_of(facts: Facts, game: Game) -> tuple[int, int] | None:
    """The rating and the minutes for 60 moves, if its players' ratings ask for more time."""
    clock = settings(facts).stage_of(game.game_no).clock
    best = max(facts[Player][player].rating or 0 for player in (game.white, game.black))
    rating, least = next((pair for pair in _LEAST_MINUTES if best >= pair[0]), (0, 0))
    return (rating, least) if clock.speed == CLASSICAL and clock.rated_minutes < least else None


def _as_rated(facts: Facts, game: Game, marks: str) -> str:
    is_unrated = game.key in facts[Unrated] or falls_short_of(facts, game)
    return marks.translate(_AS_UNRATED) if is_unrated else marks


def _knockout(facts: Facts, asked: str) -> ReportPart:
    """Each game of a match is a round of its own. A report of tie-breaks has only those who played
    one."""
    stages = _stages(facts, asked)
    if not (slots := slots_played(facts, knockout_codes(facts), stages)):
        raise Refusal(str(_NONE_PLAYED[stages[0].kind if stages else asked]))
    played, speed = [counted_games(facts, slot) for slot in slots], stages[0].kind
    seen = {player for games in played for game in games for player in (game.white, game.black)}
    seeded = seeds_in(facts, slots[0][0])
    field = [
        n for n in sorted(seeded, key=seeded.__getitem__) if stages[0].games[0] == 1 or n in seen
    ]
    starts = {number: rank for rank, number in enumerate(field, start=1)}
    rounds = {number: [trf.TrfRound()] * len(played) for number in field}
    for at, games in enumerate(played):
        for game in games:
            white, black = list(_as_rated(facts, game, marks_of(game.result)))
            rounds[game.white][at] = trf.TrfRound(starts[game.black], "w", white)
            rounds[game.black][at] = trf.TrfRound(starts[game.white], "b", black)
    count = str(len(played))
    records = [("092", "Individual: Knock-out"), ("142", count), ("192", "CUSTOM_KNOCKOUT")]
    kinds = (THE_CUP if has_first_stage(facts) else "", "" if speed == CLASSICAL else speed)
    kind = ", ".join(filter(None, kinds))
    name = f"{event_name(facts)} ({kind})" if kind else event_name(facts)
    return ReportPart(name, stages, slots, rounds, [*records, ("XXR", count)])


def _first_stage(facts: Facts, pool: int | None) -> ReportPart:
    """Every round that is paired, with any game that is still open."""
    stage, codes = first_stage(facts), paired_codes(facts)
    if not codes:
        raise Refusal(tr("Nothing is paired yet: make the draw first."))
    if pool and pool not in pools(facts):
        raise Refusal(tr("This event has no pool {n}.", n=pool), POOL.key)
    players = pools(facts)[pool] if pool else list(seeds(facts))
    starts = {player: rank for rank, player in enumerate(players, start=1)}
    codes = [code for code in codes if not starts.keys().isdisjoint(match_of_player(facts, code))]

    def as_written(code: str, player: int) -> trf.TrfRound:
        opponent, colour, mark, _ = outing(facts, code, player)
        if opponent:
            mark = _as_rated(facts, game_on(facts, match_of_player(facts, code)[player]), mark)
        return trf.TrfRound(starts.get(opponent, 0), colour, mark)

    rounds = {player: [as_written(code, player) for code in codes] for player in players}
    name = f"{event_name(facts)} (pool {pool})" if pool else event_name(facts)
    slots, records = [(code, 1) for code in codes], list(system_records(facts, players))
    return ReportPart(name, ladder_of(facts, codes[0]), slots, rounds, records, stage.bye_halves)


def part_asked_for(asked: str, facts: Facts, answers: Mapping[str, str]) -> ReportPart:
    if asked == ONE_POOL:
        if not answers[POOL.key]:
            raise Refusal(tr("Say which pool."), POOL.key)
        return _first_stage(facts, int(answers[POOL.key]))
    is_only_part = not has_knockout(facts) and asked == settings(facts).ladder[0].kind
    if has_first_stage(facts) and (asked == CLASSICAL or is_only_part):
        return _first_stage(facts, None)
    return _knockout(facts, CLASSICAL if asked == THE_CUP else asked)
