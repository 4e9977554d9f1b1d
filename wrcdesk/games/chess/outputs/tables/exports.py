"""A chess event as tables for programs. The column keys are a contract (docs/command-line.md)."""

from collections import Counter
from collections.abc import Iterator, Mapping

from wrcdesk.content.table import Cell, Table, keyed_columns
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.zones import shown_zone
from wrcdesk.games.chess.outputs.tables.standings import (
    BYE_WORDS,
    crosstable_export,
    standings_export,
)
from wrcdesk.games.chess.rules.first_stage.outings import outing
from wrcdesk.games.chess.rules.first_stage.schedule import pool_by_player
from wrcdesk.games.chess.rules.matches import (
    State,
    awaiting,
    games_of,
    is_annulled,
    states,
)
from wrcdesk.games.chess.rules.paired import is_first_stage, matches_of, number_of
from wrcdesk.games.chess.rules.progress import qualifiers, require_paired
from wrcdesk.games.chess.rules.ranking import final_ranking
from wrcdesk.games.chess.rules.rounds import boards, round_codes
from wrcdesk.games.chess.rules.rows import Game, MatchKey, Player, Unrated, VoidedGame
from wrcdesk.games.chess.rules.seeding import categories, disqualified, gone, known_seeds, seeds
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import FINAL, PRE, QF, SF, THIRD_PLACE, group_of
from wrcdesk.games.chess.rules.venues import venue_named, venue_of, venues
from wrcdesk.games.chess.views.tables import states_at
from wrcdesk.games.shared.protocol import Exporter


def _players(facts: Facts, _: str | None) -> Table:
    details = "name country title rating fide_id sex birth venue"
    more = "status latin_name short_name family_name club rapid_rating blitz_rating"
    more += " reading email phone paid"
    seed_of, category_of = known_seeds(facts), categories(facts)
    is_cup, stage = settings(facts).cup, settings(facts).first_stage
    pool_of = pool_by_player(facts) if seed_of and stage and stage.pools > 1 else {}
    rows = [
        [
            number,
            *(getattr(p, field) for field in details.split()),
            *(
                seed_of.get(number),
                category_of.get(number),
                None if is_cup else group_of(facts, number),
            ),
            *(getattr(p, field) for field in more.split()),
            *([pool_of.get(number)] if pool_of else ()),
        ]
        for number, p in facts[Player].items()
    ]
    keys = f"player {details} seed category group {more}" + (" pool" if pool_of else "")
    return Table(tr("Players"), keyed_columns(keys), rows)


def _match_rows(facts: Facts, state: State) -> Iterator[list[Cell]]:
    players, match = facts[Player], state.match
    where: list[Cell] = [match.round, match.group_no or None, match.match_no]
    board = boards(facts, match.round).get(match.key)
    ruled = f"ruled for {state.winner or 'nobody'}" if state.ruling else ""
    games = games_of(facts, state)
    for game in games:
        who = (game.white, game.black, players[game.white].name, players[game.black].name)
        note = "uncounted" if game in state.play.needless else ruled
        note = "annulled" if is_annulled(facts, match) else note
        yield [*where, game.game_no, *who, game.result, board, note, _rated(facts, game)]
    # A ruling that leaves games unplayed is a walkover too.
    cut_short = state.ruling and (not games or (state.play.due and not state.due))
    if state.how in ("bye", "walkover") or cut_short:
        out = " ".join(f"disqualified {p}" for p in match.players if p in disqualified(facts))
        name = players[state.winner].name if state.winner else None
        result = "bye" if state.how == "bye" else "walkover"
        yield [*where, None, state.winner, None, name, None, result, board, ruled or out, None]
    for player in match.players if state.how == "awaiting" else ():
        yield [*where, None, player, None, players[player].name, None, "awaiting", None, "", None]


def _rated(facts: Facts, game: Game) -> str:
    return "no" if game.key in facts[Unrated] else ""


def _round_rows(facts: Facts, code: str) -> Iterator[list[Cell]]:
    if not is_first_stage(code):
        for state in (*states(facts, code), *awaiting(facts, code)):
            yield from _match_rows(facts, state)
        return
    for state in states_at(facts, code):
        yield from () if state.is_bye else _match_rows(facts, state)
    for player in seeds(facts) if matches_of(facts, code) else ():
        if not (each := outing(facts, code, player)).opponent:
            where: list[Cell] = [code, pool_by_player(facts)[player] or None, None, None]
            name = facts[Player][player].name
            yield [*where, player, None, name, None, BYE_WORDS[each.mark], None, "", None]


def _pairings(facts: Facts, only: str | None) -> Table:
    if only:
        require_paired(facts, only)
    codes = [only] if only else round_codes(facts)
    rows = [row for code in codes for row in _round_rows(facts, code)]
    keys = "round group match game white black white_name black_name result board note rated"
    return Table(tr("Pairings"), keyed_columns(keys), rows)


def _qualifiers(facts: Facts, _: str | None) -> Table:
    players = facts[Player]
    rows: list[list[Cell]] = [
        [group, n, players[n].name, players[n].country] for group, n in qualifiers(facts).items()
    ]
    return Table(tr("Qualifiers"), keyed_columns("group player name country"), rows)


def _ranking(facts: Facts, _: str | None) -> Table:
    players = facts[Player]
    rows: list[list[Cell]] = [
        [rank, n, players[n].name, players[n].country] for rank, n in final_ranking(facts)
    ]
    return Table(tr("Final ranking"), keyed_columns("rank player name country"), rows)


def _voided(facts: Facts, only: str | None) -> Table:
    rows: list[list[Cell]] = [
        [game.round, game.group_no or None, *game[3:]]
        for game in facts[VoidedGame].values()
        if only in (None, game.round)
    ]
    keys = "round group match game white black result reason"
    return Table(tr("Voided games"), keyed_columns(keys), rows)


def _venues(facts: Facts, _: str | None) -> Table:
    counts = Counter(
        venue_of(facts, player) for player in facts[Player] if player not in gone(facts)
    )
    halls = (venue_named(facts, name) for name in venues(facts))
    rows: list[list[Cell]] = [
        [name, shown_zone(zone), who, counts[name]] for name, zone, who in halls
    ]
    return Table(tr("Venues"), keyed_columns("venue time_zone arbiter players"), rows)


def _place_in_tree(_: Facts, key: MatchKey) -> str:
    """By the number that the export of pairings gives a match, and not by its board."""
    code, group, number = key
    if key == THIRD_PLACE:
        return "Match for third place"
    if is_first_stage(code):
        return f"Round {number_of(code)}, match {number}"
    stages = {PRE: "preliminary match", QF: "quarter-final", SF: "semi-final"}
    title = (
        "final" if code == FINAL else f"{stages.get(code, f'round of {code[1:]}, match')} {number}"
    )
    return f"Group {group}, {title}" if group else title.capitalize()


def _audit(facts: Facts, only: str | None) -> Table:
    from wrcdesk.games.chess.views.audit import audit_table

    return audit_table(facts, *([only] if only else round_codes(facts)), named=_place_in_tree)


def _prizes(facts: Facts, _: str | None) -> Table:
    from wrcdesk.games.chess.views.prizes import HONOURS
    from wrcdesk.games.shared.prizes import prizes_export

    return prizes_export(HONOURS, facts)


EXPORTS: Mapping[str, Exporter] = {
    "players": _players,
    "pairings": _pairings,
    "standings": standings_export,
    "crosstable": crosstable_export,
    "qualifiers": _qualifiers,
    "ranking": _ranking,
    "prizes": _prizes,
    "voided": _voided,
    "venues": _venues,
    "audit": _audit,
}
