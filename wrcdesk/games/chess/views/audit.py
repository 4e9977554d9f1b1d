"""Does a round add up? Its sums, and each board at which they do not."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from wrcdesk.content.table import Cell, Column, Table
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.text import listed
from wrcdesk.games.chess.rules.invariants import follows_on
from wrcdesk.games.chess.rules.ladder import FORFEITS, HALF_POINTS, shown_points, shown_result
from wrcdesk.games.chess.rules.matches import State, states
from wrcdesk.games.chess.rules.paired import is_first_stage, match_of_player
from wrcdesk.games.chess.rules.rounds import boards, match_stage, round_title
from wrcdesk.games.chess.rules.rows import MatchKey, PairedRound, Player, Unrated
from wrcdesk.games.chess.rules.seeding import seeds
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.slips import awaits_a_slip, is_disputed
from wrcdesk.games.chess.rules.venues import venue_of
from wrcdesk.games.chess.views.game_lines import standing_in_words
from wrcdesk.games.chess.views.tables import BOARD, fair_play_note, states_at
from wrcdesk.games.shared.documents import venue_title


class AuditFinding(NamedTuple):
    match: MatchKey
    is_fault: bool
    """Otherwise it is unusual, but in order."""
    text: str


class Audit(NamedTuple):
    verdict: str
    adds_up: bool
    sums: list[str]
    findings: list[AuditFinding]


def _findings(facts: Facts, state: State) -> Iterator[AuditFinding]:
    key, games, stage_of = state.match.key, state.play.counted, settings(facts).stage_of
    if not state.settled or state.ruling:
        yield AuditFinding(key, not state.settled, standing_in_words(facts, state))
    if note := fair_play_note(facts, state.match):
        yield AuditFinding(key, False, note)
    if not follows_on(facts, state.match):
        yield AuditFinding(key, True, tr("The next round does not have the player who went on."))
    for game in games:
        if is_disputed(facts, key, game.game_no):
            yield AuditFinding(key, True, tr("Game {n}: the two slips differ.", n=game.game_no))
        elif awaits_a_slip(facts, key, game.game_no):
            halls = {venue_of(facts, player) for player in state.match.players}
            owing = (
                venue_title(h) for h in sorted(halls) if awaits_a_slip(facts, key, game.game_no, h)
            )
            text = tr("Game {n}: one slip of two is in.", n=game.game_no)
            yield AuditFinding(key, False, joined(" ", [text, tr("Ask: {all}", all=listed(owing))]))
        if game.key in facts[Unrated]:
            yield AuditFinding(key, False, tr("Game {n}, unrated", n=game.game_no))
        if {game.white, game.black} != set(state.match.sides):
            yield AuditFinding(key, True, tr("Game {n} is between other players.", n=game.game_no))
        if game.result == "--":
            yield AuditFinding(
                key, False, tr("Game {n}: both forfeited, so no point.", n=game.game_no)
            )
        elif sum(HALF_POINTS[game.result]) < 2:
            text = tr("Game {n}: {result}, by the arbiter's decision.")
            yield AuditFinding(
                key, False, text.format(n=game.game_no, result=shown_result(game.result))
            )
    for one, two in pairwise(games):
        in_a_row = two.game_no == one.game_no + 1 and two.game_no in stage_of(one.game_no).games
        if in_a_row and one.white == two.white:
            name = facts[Player][one.white].name
            text = tr(
                "{name} had White in games {a} and {b}.", name=name, a=one.game_no, b=two.game_no
            )
            yield AuditFinding(key, True, text)
    for game in state.play.needless:
        yield AuditFinding(
            key, False, tr("Game {n} is on record, but not counted.", n=game.game_no)
        )


def _points(round_states: list[State]) -> str:
    results = [game.result for state in round_states for game in state.play.counted]
    white, black = (sum(HALF_POINTS[result][side] for result in results) for side in (0, 1))
    return tr(
        "Points, one a game: {all} = {white} for White + {black} for Black"
        " + {lost} not awarded. Games forfeited: {forfeits}",
        all=len(results),
        forfeits=sum(result in FORFEITS for result in results),
        white=shown_points(white),
        black=shown_points(black),
        lost=shown_points(2 * len(results) - white - black),
    )


def _first_stage_sums(facts: Facts, code: str) -> list[str]:
    playing, paired = 2 * len(boards(facts, code)), len(match_of_player(facts, code))
    players = tr(
        "Players: {all} = {playing} on a board + {byes} with a bye + {absent} not paired",
        all=len(seeds(facts)),
        playing=playing,
        byes=paired - playing,
        absent=len(seeds(facts)) - paired,
    )
    is_by_hand = code in facts[PairedRound] and facts[PairedRound][code].by_hand
    by_hand = [tr("The pairing was made or changed by hand.")] if is_by_hand else []
    return [players, _points(states(facts, code)), *by_hand]


def _knockout_sums(round_states: list[State]) -> list[str]:
    how = Counter(state.how for state in round_states)
    players = sum(len(state.match.players) for state in round_states)
    on = sum(state.winner is not None for state in round_states)
    waiting = how["playing"] + how["stuck"]
    return [
        tr(
            "Matches: {all} = {games} decided by games + {bye} by bye + {walkover} by walkover"
            " + {ruling} by ruling + {open} open",
            all=len(round_states),
            open=waiting,
            games=how["games"],
            bye=how["bye"],
            walkover=how["walkover"],
            ruling=how["ruling"],
        ),
        _points(round_states),
        tr(
            "Players: {all} = {on} through + {out} out + {playing} still playing",
            all=players,
            on=on,
            out=players - on - 2 * waiting,
            playing=2 * waiting,
        ),
    ]


@derived
def audit(facts: Facts, code: str) -> Audit:
    findings = [finding for state in states_at(facts, code) for finding in _findings(facts, state)]
    board = boards(facts, code)
    faulty = list(dict.fromkeys(board.get(f.match, 0) for f in findings if f.is_fault))
    verdict = tr("{round}: everything adds up.", round=round_title(facts, code))
    if faulty:
        verdict = trn(
            "{round}: look at board {boards}.",
            "{round}: look at boards {boards}.",
            len(faulty),
            round=round_title(facts, code),
            boards=listed(faulty, 12),
        )
    is_knockout = not is_first_stage(code)
    sums = _knockout_sums(states(facts, code)) if is_knockout else _first_stage_sums(facts, code)
    return Audit(verdict, not faulty, sums, findings)


def audit_table(
    facts: Facts, *codes: str, named: Callable[[Facts, MatchKey], str] = match_stage
) -> Table:
    rows: list[list[Cell]] = [
        [
            boards(facts, code).get(key),
            named(facts, key),
            tr("Check") if fault else tr("Note"),
            text,
        ]
        for code in codes
        for key, fault, text in audit(facts, code).findings
    ]
    columns = [Column("match", tr("Match")), Column("kind", tr("Kind"))]
    return Table(tr("Audit"), [BOARD, *columns, Column("finding", tr("Finding"))], rows)
