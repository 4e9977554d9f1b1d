"""A chess event as tables for people: on screen, on the projector and on paper.

With a `venue`, a table holds only those who play there, or the matches that they are in.
"""

from collections.abc import Iterable, Mapping

from wrcdesk.content.table import Cell, Column, Lazy, Table, without_columns
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import Text, joined, msg, tr
from wrcdesk.core.players import MOST_PLAYERS, status_label
from wrcdesk.core.text import dotted, listed
from wrcdesk.games.chess.rules.first_stage.outings import BYE_TITLES
from wrcdesk.games.chess.rules.first_stage.schedule import pool_by_player
from wrcdesk.games.chess.rules.first_stage.standings import standings
from wrcdesk.games.chess.rules.ladder import mark, shown_points, shown_result
from wrcdesk.games.chess.rules.matches import ASKED_BYES, State, game_of, is_annulled, states
from wrcdesk.games.chess.rules.paired import is_first_stage, matches_of
from wrcdesk.games.chess.rules.progress import is_decided, qualifiers
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rounds import boards, match_title, round_title, seeds_in
from wrcdesk.games.chess.rules.rows import Game, Match, Player, Seed, Unrated, VoidedGame
from wrcdesk.games.chess.rules.seeding import (
    categories,
    disqualified,
    known_seeds,
    names,
    positions,
    seeds,
    shape,
    tie_breaks,
)
from wrcdesk.games.chess.rules.settings import ARMAGEDDON, has_first_stage, has_knockout, settings
from wrcdesk.games.chess.rules.slips import disputed_matches
from wrcdesk.games.chess.rules.time_control import BLITZ, CLASSICAL, RAPID
from wrcdesk.games.chess.rules.tree import FINAL, PRE, THIRD_PLACE, group_of
from wrcdesk.games.chess.rules.venues import venue_of
from wrcdesk.games.shared.documents import venue_title

BOARD = Column("board", msg("Board"), "number")
RANK = Column("rank", msg("Rank"), "number")
GROUP = Column("group", msg("Group"), "number")
POOL = Column("pool", msg("Pool"), "number")
POINTS = Column("points", msg("Points"), "number")
GAME = Column("game", msg("Game"), "number")
SEED = Column("seed", msg("Seed"), "number")
NUMBER = Column("player", msg("Entry no."), "number")
TITLE = Column("title", msg("Title"))
NAME = Column("name", msg("Name"), "name")
COUNTRY = Column("country", msg("Federation"), "country")
RATING = Column("rating", msg("Rating"), "number")
FIDE_ID = Column("fide_id", msg("FIDE ID"))
STATUS = Column("status", msg("Status"))
VENUE = Column("venue", msg("Venue"))
WHITE = Column("white", msg("White"), "name")
BLACK = Column("black", msg("Black"), "name")
RESULT = Column("result", msg("Result"))
CLUB = Column("club", msg("Club"))
_TIE_BREAKS = {
    CLASSICAL: msg("Game {n}, classical"),
    RAPID: msg("Game {n}, rapid"),
    BLITZ: msg("Game {n}, blitz"),
    ARMAGEDDON: msg("Game {n}, armageddon"),
}
HOW_LABELS: Mapping[str, Text] = {
    "bye": msg("Bye"),
    "walkover": msg("Walkover"),
    "ruling": msg("By ruling"),
    "stuck": msg("Needs a ruling"),
    "awaiting": msg("Awaits the winner"),
    **dict(zip(map(str, ASKED_BYES), BYE_TITLES)),
}


def fitted(facts: Facts, table: Table, *unwanted: str) -> Table:
    """Without these columns, nor those that this event leaves empty."""
    rules, empty = settings(facts), {*unwanted, *_unused_details(facts)}
    empty |= {f"{colour}_{key}" for colour in ("white", "black") for key in empty}
    empty |= {"category"} if rules.cup else set()
    empty |= {"group"} if rules.has_champion else set()
    empty |= set() if rules.first_stage and rules.first_stage.pools > 1 else {"pool"}
    return without_columns(table, empty)


@derived
def _unused_details(facts: Facts) -> list[str]:
    keys, players = ["venue", "club", "title", "fide_id"], facts[Player].values()
    keys += ["country"] if has_first_stage(facts) else []
    return [key for key in keys if not any(getattr(player, key) for player in players)]


def seed_mark(facts: Facts, player: int, code: str = "") -> str:
    """“#12”, so that a seed beside a board or a group is not taken for one."""
    return f"#{(seeds_in(facts, code) if code else seeds(facts))[player]}"


def seeding_table(facts: Facts, venue: str | None = None) -> Table:
    """Every player in seed order; last, those who left before the draw."""
    seed_of, known, players = known_seeds(facts), names(facts), facts[Player]
    preliminary = shape(facts).preliminary_seeds
    pool_of = pool_by_player(facts) if seed_of and settings(facts).first_stage else {}

    def row(number: int) -> list[Cell]:
        p, seed = players[number], seed_of.get(number)
        category = categories(facts).get(number, tr("Prelim.") if seed in preliminary else "")
        who: list[Cell] = [seed, p.title, known[number], known[number].country, p.rating]
        drawn: list[Cell] = [tie_breaks(facts).get(number, ""), category, group_of(facts, number)]
        return [
            *who,
            *drawn,
            pool_of.get(number),
            status_label(p.status),
            p.fide_id,
            number,
            p.club,
            p.venue,
        ]

    order = dict.fromkeys([*seeds(facts), *players])
    columns = [SEED, TITLE, NAME, COUNTRY, RATING, Column("tie", tr("Equal rating"))]
    # On a laptop the last columns may run off the screen, and the status must not be one of them.
    columns += [Column("category", tr("Cat.")), GROUP, POOL, STATUS]
    columns += [FIDE_ID, NUMBER, CLUB, VENUE]
    rated = settings(facts).rating_date
    title = dotted(tr("Seeding list"), rated and tr("ratings of {date}", date=rated))
    title = dotted(title, venue and venue_title(venue))
    shown = [number for number in order if venue in (None, venue_of(facts, number))]
    return fitted(facts, Table(title, columns, Lazy(shown, row)))


def states_at(facts: Facts, code: str, venue: str | None = None) -> list[State]:
    """The round's matches by board, then its byes."""
    in_order = _by_board(facts, code)
    return [s for s in in_order if is_at(facts, s.match, venue)] if venue else in_order


@derived
def _by_board(facts: Facts, code: str) -> list[State]:
    return list(map(states(facts, code).__getitem__, _board_order(facts, code)))


@derived
def _board_order(facts: Facts, code: str) -> list[int]:
    """Apart from the states, since no result changes it."""
    board, matches = boards(facts, code), matches_of(facts, code)
    return sorted(range(len(matches)), key=lambda at: board.get(matches[at].key, MOST_PLAYERS))


def is_at(facts: Facts, match: Match, venue: str | None) -> bool:
    return not venue or any(venue_of(facts, player) == venue for player in match.players)


def game_label(facts: Facts, code: str, number: int) -> str:
    """“Game 1”, “Game 3, rapid”; nothing in a round that is one game."""
    if is_first_stage(code):
        return ""
    stage = settings(facts).stage_of(number)
    if stage.games[0] == 1:
        return tr("Game {n}", n=number)
    return _TIE_BREAKS[stage.kind].format(n=number)


def game_remark(facts: Facts, state: State, game: Game) -> str:
    if game in state.play.needless:
        return tr("Not counted")
    if is_annulled(facts, state.match):
        return tr("annulled")
    return tr("unrated") if game.key in facts[Unrated] else ""


def disqualified_mark(facts: Facts, player: int | None) -> str:
    return (
        tr("DQ", context="disqualified, in a narrow place") if player in disqualified(facts) else ""
    )


def match_total(facts: Facts, state: State, side: int) -> str:
    points = shown_points(state.play.halves[side]) if state.play.counted else ""
    return disqualified_mark(facts, state.match.sides[side]) or points


def match_score(state: State, player: int | None) -> str:
    """“1½–½”, from this player's side; empty before the first game."""
    halves = state.play.halves if player == state.match.upper else state.play.halves[::-1]
    return "–".join(map(shown_points, halves)) if state.play.counted else ""


def _mark_and_colour(game: Game, player: int) -> str:
    """“w 1”, as in a crosstable."""
    if player == game.white:
        return tr("w {mark}", context="with White", mark=mark(game, player))
    return tr("b {mark}", context="with Black", mark=mark(game, player))


def fair_play_note(facts: Facts, match: Match) -> str:
    """Why its score is not to be relied on."""
    if match.key in disputed_matches(facts):
        return tr("Result disputed")
    if not (out := [player for player in match.players if player in disqualified(facts)]):
        return ""
    who = listed(names(facts)[player].in_latin.short_form for player in out)
    return dotted(tr("Disqualified: {who}", who=who), is_annulled(facts, match) and tr("annulled"))


def disqualified_note(facts: Facts) -> str:
    who = listed(names(facts)[player].with_latin for player in disqualified(facts))
    return who and tr("Disqualified, with no rank and no prize: {who}.", who=who)


def how_it_ended(facts: Facts, state: State) -> str:
    """Why somebody goes on, or nobody, where the score does not tell."""
    return dotted(_how_decided(state), fair_play_note(facts, state.match))


def _how_decided(state: State) -> str:
    if not state.is_knockout:
        return str(HOW_LABELS[state.how]) if state.is_bye else ""
    if state.how == "games" and state.play.halves[0] == state.play.halves[1]:
        return tr("Black in a drawn armageddon")
    label = HOW_LABELS.get(state.how, "")
    return (
        tr("{how}: nobody goes on", how=label) if state.settled and not state.winner else str(label)
    )


def results_table(facts: Facts, code: str, venue: str | None = None) -> Table:
    """A row for each match: its score, its games, and who goes on. Whoever has White in game 1
    stands first, so that a score after one game reads as that game's result."""
    known, shown = names(facts), states_at(facts, code, venue)
    numbers = sorted({game.game_no for state in shown for game in state.play.counted})

    def row(state: State) -> list[Cell]:
        match = state.match
        first, second = match.sides
        if first and second and game_of(facts, match, 1).white == second:
            first, second = second, first
        white, black, winner = (known.get(p or 0) for p in (first, second, state.winner))
        marks = {game.game_no: _mark_and_colour(game, first or 0) for game in state.play.counted}
        where: list[Cell] = [boards(facts, code).get(match.key), match.group_no]
        games = [marks.get(number, "") for number in numbers]
        return [
            *where,
            white,
            match_score(state, first),
            black,
            winner,
            *games,
            dotted(third_place_label(match), how_it_ended(facts, state)),
        ]

    last = code == FINAL and settings(facts).cup
    columns = [
        BOARD,
        GROUP,
        Column("first", tr("White in game 1"), "name"),
        Column("score", tr("Score", context="of a chess match")),
    ]
    columns.append(Column("second", tr("Black in game 1"), "name"))
    columns.append(
        Column("winner", tr("Winner", context="of a game") if last else tr("Goes on"), "name")
    )
    columns += [Column(f"game_{n}", game_heading_short(n), "number") for n in numbers]
    columns.append(Column("note", tr("Note")))
    title = dotted(round_title(facts, code), tr("Results"), venue and venue_title(venue))
    ungrouped = ["group"] if code == PRE or settings(facts).cup else []
    return fitted(facts, Table(title, columns, Lazy(shown, row)), *ungrouped)


def third_place_label(match: Match) -> str:
    return tr("Third place") if match.key == THIRD_PLACE else ""


def game_heading_short(number: int) -> str:
    return tr("G{n}", context="game, over a narrow column", n=number)


def first_stage_points(facts: Facts) -> str:
    return tr("Points before the cup") if positions(facts) else tr("Points")


def _players_table(
    facts: Facts, title: str, first: Column, who: Iterable[tuple[int | None, int]]
) -> Table:
    rows: list[list[Cell]] = []
    points = {row.player: shown_points(row.halves) for row in standings(facts)}
    for lead, number in who:
        p, name, seed = facts[Player][number], names(facts)[number], seed_mark(facts, number)
        status = "" if lead else status_label(p.status)
        about: list[Cell] = [p.title, name, name.country, p.rating, seed]
        rows.append([lead, *about, points.get(number), status, p.fide_id, p.club])
    so_far = POINTS._replace(title=first_stage_points(facts))
    columns = [first, TITLE, NAME, COUNTRY, RATING, SEED, so_far, STATUS, FIDE_ID, CLUB]
    idle = {"status": all(row[0] for row in rows), "points": not points}
    return fitted(facts, Table(title, columns, rows), *(key for key in idle if idle[key]))


def qualifiers_table(facts: Facts) -> Table:
    return _players_table(facts, tr("Qualifiers"), GROUP, qualifiers(facts).items())


def shared_ranks_note(facts: Facts) -> str:
    notes = (
        [tr("Players who went out in the same round share a rank.")] if has_knockout(facts) else []
    )
    if has_first_stage(facts):
        notes.append(tr("Players level on points and every tie-break share a rank."))
    return joined(" ", notes)


def ranking_table(facts: Facts) -> Table:
    """Empty until every match is decided. The disqualified stand last, with no rank."""
    out = [(None, player) for player in disqualified(facts) if player in facts[Seed]]
    ranked = [*ranking(facts), *out] if is_decided(facts) else []
    return _players_table(facts, tr("Final ranking"), RANK, ranked)


def voided_table(facts: Facts, code: str | None = None) -> Table:
    known = names(facts)
    rows: list[list[Cell]] = [
        [
            match_title(facts, g[1:4]),
            g.game_no,
            known[g.white],
            shown_result(g.result),
            known[g.black],
            g.reason,
        ]
        for g in facts[VoidedGame].values()
        if code in (None, g.round)
    ]
    columns = [Column("match", tr("Match")), GAME, WHITE, RESULT, BLACK]
    return Table(tr("Voided games"), [*columns, Column("reason", tr("Reason"))], rows)
