"""One player's event: where they sit, and why their total is what it is."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from wrcdesk.content.table import Cell, Column, Lazy, Table, without_columns
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import joined, msg, tr
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.rounds import (
    finishes_at,
    games_in_play,
    hanchan_numbers,
    has_open_play,
    has_rounds_now,
    is_a_date,
    planned_rounds,
    qualifying_codes,
    round_title,
    seatings_of,
    table_label,
)
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.timetable import timetable
from wrcdesk.games.riichi.rules.rows import AWAY, RESTED, SIT_OUT, Penalty, Player, Result, Seating
from wrcdesk.games.riichi.rules.scoring.careers import career_of
from wrcdesk.games.riichi.rules.scoring.hanchan import Finish
from wrcdesk.games.riichi.rules.scoring.points import TABLE_UNIT, Points, places_of, rounded
from wrcdesk.games.riichi.rules.scoring.tally import MISSED, SAT_OUT
from wrcdesk.games.riichi.rules.scoring.totals import (
    brought_in,
    hanchan_finishes,
    newcomer_starts,
    rests_in,
    tallies,
)
from wrcdesk.games.riichi.rules.stages.bands import band_numbers, came_in, replacements_in
from wrcdesk.games.shared.reasons import shown_reason

_COLUMNS = (
    Column("round", msg("Round")),
    Column("time", msg("Starts")),
    Column("table", msg("Table"), "number"),
    Column("score", msg("Score"), "score"),
    Column("place", msg("Place"), "number"),
    Column("bonus", msg("Uma"), "signed"),
    Column("total", msg("Points"), "signed"),
    Column("note", msg("Opponents, or reason")),
)
RESTS = {SIT_OUT: msg("Sits out"), AWAY: msg("Away"), RESTED: msg("Rested by the team")}


class Happening(NamedTuple):
    """A hanchan, or else what happened instead. The points of a stage's entries are its total."""

    round: str
    seating: Seating | None = None
    points: Points | None = None
    what: str = ""
    reason: str = ""
    """A penalty's, which is for the desk."""
    place: int = 0
    """At the table, once the hanchan has a result."""


def _played(seating: Seating, finish: Finish | None) -> Happening:
    if not finish:
        return Happening(seating.round, seating)
    return Happening(seating.round, seating, finish.points, place=finish.place)


@derived
def _chairs(facts: Facts, code: str) -> Mapping[int, list[Seating]]:
    found = defaultdict(list)
    for seating in seatings_of(facts, code):
        for player in seating.players:
            found[player].append(seating)
    return dict(found)


def entries(facts: Facts, player: int) -> Iterator[Happening]:
    penalties = [penalty for penalty in facts[Penalty].values() if penalty.player == player]
    if has_open_play(facts):
        yield from _of_open_play(facts, player, penalties)
    for code, planned in planned_rounds(facts).items():
        if planned.is_night:
            continue
        stage, changes = planned.stage, replacements_in(facts, code)
        starts = newcomer_starts(facts, stage)
        opens = planned.number == 1 and player in band_numbers(facts, stage)
        if opens and player not in starts and (carried := tallies(facts, stage)[player].carried):
            what = tr("Head start") if stage == FIRST else tr("Carried in")
            yield Happening(code, None, carried, what)
        if change := came_in(facts, [code], player):
            text = tr("Stepped in for {name}")
            if player in starts:
                text = tr("Starting score, on stepping in for {name}")
            leaver = facts[Player][change.leaver].name
            yield Happening(code, None, starts.get(player), text.format(name=leaver))
        yield from _of_the_round(facts, code, player)
        yield from (_penalised(each) for each in penalties if each.round == code)
        for left in (each for each in changes if each.leaver == player):
            newcomer = facts[Player][left.newcomer].name
            yield Happening(code, what=tr("Replaced by {name}", name=newcomer))


def _penalised(penalty: Penalty) -> Happening:
    points = -penalty.amount * TABLE_UNIT
    return Happening(penalty.round, None, points, tr("Penalty"), shown_reason(penalty.reason))


def _of_open_play(facts: Facts, player: int, penalties: Sequence[Penalty]) -> Iterator[Happening]:
    if carried := brought_in(facts, FIRST).get(player):
        yield Happening(qualifying_codes(facts)[0], None, carried, tr("Head start"))
    played = career_of(facts, player).played
    found = [
        *(_played(each.seating, each.finish) for each in played),
        *(Happening(game.round, game) for game in games_in_play(facts) if player in game.players),
        *map(_penalised, penalties),
    ]
    yield from sorted((each for each in found if is_a_date(each.round)), key=attrgetter("round"))


def _of_the_round(facts: Facts, code: str, player: int) -> Iterator[Happening]:
    chairs = {seating.hanchan: seating for seating in _chairs(facts, code).get(player, ())}
    for hanchan in hanchan_numbers(facts, code):
        finish = hanchan_finishes(facts, code, hanchan).get(player)
        if finish and finish.place == MISSED:
            yield Happening(code, None, finish.points, tr("Missed"))
        elif finish and finish.place == SAT_OUT:
            yield Happening(code, None, finish.points or None, tr("Sat out"))
        elif hanchan in chairs:
            yield _played(chairs[hanchan], finish)
        elif hanchan == 1 and (rest := rests_in(facts, code).get(player, "")) in RESTS:
            yield Happening(code, what=str(RESTS[rest]))


def player_record(facts: Facts, player: int) -> Table:
    def row(entry: Happening) -> list[Cell]:
        code, seating, points, what, reason, _ = entry
        if seating:
            when = timetable(facts).when(code, seating.hanchan)
            return [round_title(facts, code), when, *_at_table(facts, seating, player)]
        why = tr("Penalty: {why}", why=reason) if reason else what
        figure = None if points is None else rounded(points, places_of([points]))
        return [round_title(facts, code), *[None] * 5, figure, why]

    table = Table(facts[Player][player].name, _COLUMNS, Lazy(list(entries(facts, player)), row))
    if has_rounds_now(facts):
        return table
    titles = {"round": tr("Night"), "table": tr("Game", context="riichi")}
    columns = [each._replace(title=titles.get(each.key, each.title)) for each in _COLUMNS]
    return without_columns(table._replace(columns=columns), ["time"])


def _at_table(facts: Facts, seating: Seating, player: int) -> list[Cell]:
    chair, scored = seating.players.index(player), list[Cell]([None] * 4)
    if finishes := finishes_at(facts, seating):
        finish, score = finishes[chair], facts[Result][seating.key].scores[chair]
        scored = [score, finish.place, rounded(finish.bonus), rounded(finish.points)]
    others = joined(
        "; ", (names(facts)[other].text for other in seating.players if other != player)
    )
    return [table_label(facts, seating.round, seating.table_no), *scored, others]
