"""Who sits where in a round, and who has no chair: by table, by name, and what has changed."""

from collections.abc import Iterator, Mapping
from itertools import groupby, zip_longest
from operator import attrgetter
from typing import NamedTuple

from wrcdesk.content.table import Cell, Column, ColumnOf, Table, tabulated
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.players import ACTIVE
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.rounds import (
    round_of,
    rounds,
    seatings_of,
    table_label,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.rows import (
    AWAY,
    MISSING,
    RESTED,
    SIT_OUT,
    Absence,
    Player,
    Result,
    Seating,
)
from wrcdesk.games.riichi.rules.scoring.order import seed_shown
from wrcdesk.games.riichi.rules.scoring.totals import rests_in
from wrcdesk.games.riichi.rules.seating.table_changes import changed_tables
from wrcdesk.games.riichi.rules.seating.wind_names import WIND_NAMES
from wrcdesk.games.riichi.rules.stages.bands import band_at, band_numbers, lineup
from wrcdesk.games.riichi.views.columns import NAME, NUMBER, TABLE, home_fields
from wrcdesk.games.riichi.views.names import filed_names, name_places

NO_TABLE = "–"
WHY_NO_CHAIR = {
    SIT_OUT: msg("Sits out"),
    RESTED: msg("Rests"),
    AWAY: msg("Away"),
    MISSING: msg("Away"),
}


def next_hanchan(facts: Facts, code: str) -> list[Seating]:
    """One seating a table: its first hanchan that is still to be played by today's four."""
    found = []
    for _, own in groupby(seatings_of(facts, code), lambda seating: seating.table_no):
        *earlier, last = own
        due = (s for s in earlier if s.key not in facts[Result] and {*s.players} == {*last.players})
        found.append(next(due, last))
    return found


def hanchan_of_winds(facts: Facts, seating: Seating) -> str:
    """Which hanchan the winds are for, where a table plays several."""
    is_needed = seating.winds and round_of(facts, seating.round).hanchan > 1
    return tr("Hanchan {n}", n=seating.hanchan) if is_needed else ""


@derived
def without_a_chair(facts: Facts, code: str) -> Mapping[int, str]:
    """Those still in the stage who do not play this round, with a key of WHY_NO_CHAIR. Those who
    are in the hall come first."""
    planned, seated = round_of(facts, code), whereabouts(facts, code)
    by_hand = band_numbers(facts, planned.stage) if planned.is_manual else ()
    stood_in_for = (player for absent_from, player in facts[Absence] if absent_from == code)
    kinds = dict.fromkeys((*by_hand, *stood_in_for), AWAY) | dict(rests_in(facts, code))
    players = [p for p in kinds if seated and p not in seated and facts[Player][p].status == ACTIVE]
    players.sort(key=lambda p: (list(WHY_NO_CHAIR).index(kinds[p]), name_places(facts)[p]))
    return {player: kinds[player] for player in players}


def table_or_why_not(facts: Facts, code: str, player: int) -> str:
    """“7”, “Sits out”, or nothing for one who is not in the round."""
    if table := whereabouts(facts, code).get(player):
        return table_label(facts, code, table)
    return str(WHY_NO_CHAIR.get(without_a_chair(facts, code).get(player, ""), ""))


def has_bands(facts: Facts, code: str) -> bool:
    return len(lineup(facts, round_of(facts, code).stage)) > 1


def band_title(facts: Facts, code: str, band: int | None) -> str:
    """Nothing where the stage is one band."""
    return tr("Band {n}", n=band) if band and has_bands(facts, code) else ""


class _Chair(NamedTuple):
    player: int
    band: int | None
    table: str = NO_TABLE
    wind: str | None = None
    hanchan: int | None = None
    why_none: str | None = None


def _chairs(facts: Facts, code: str) -> list[_Chair]:
    """Four a table, in the order of the score sheet; then those without a chair."""
    chairs, bands = [], band_numbers(facts, round_of(facts, code).stage)
    for seating in next_hanchan(facts, code):
        label, band = table_label(facts, code, seating.table_no), band_at(facts, seating)
        for player, letter in zip_longest(seating.players, seating.winds):
            wind = str(WIND_NAMES[letter]) if letter else None
            chairs.append(_Chair(player, band, label, wind, seating.hanchan))
    for player, kind in without_a_chair(facts, code).items():
        chairs.append(_Chair(player, bands.get(player), why_none=str(WHY_NO_CHAIR[kind])))
    return chairs


def _details(facts: Facts, code: str) -> Iterator[ColumnOf[_Chair]]:
    seatings = next_hanchan(facts, code)
    if any(seating.winds for seating in seatings):
        yield Column("wind", tr("Wind")), lambda chair: chair.wind
    if any(hanchan_of_winds(facts, seating) for seating in seatings):
        yield Column("hanchan", tr("Hanchan"), "number"), lambda chair: chair.hanchan
    if has_bands(facts, code):
        yield Column("band", tr("Band"), "number"), lambda chair: chair.band
    if round_of(facts, code).stage > FIRST:
        yield Column("seed", tr("Seed"), "number"), lambda c: seed_shown(facts, code, c.player)


def pairings_by_table(facts: Facts, code: str) -> Table:
    known = names(facts)
    fields: list[ColumnOf[_Chair]] = [
        (TABLE, lambda chair: chair.table),
        (NUMBER, lambda chair: chair.player),
        (NAME, lambda chair: known[chair.player]),
        *home_fields(facts, attrgetter("player")),
        *_details(facts, code),
    ]
    if without_a_chair(facts, code):
        fields.append((Column("note", tr("Not playing")), lambda chair: chair.why_none))
    return tabulated(tr("Pairings by table"), fields, _chairs(facts, code))._replace(together=4)


def pairings_by_name(facts: Facts, code: str) -> Table:
    filed, places = filed_names(facts), name_places(facts)
    fields: list[ColumnOf[_Chair]] = [
        (NAME, lambda chair: filed[chair.player]),
        *home_fields(facts, attrgetter("player")),
        (NUMBER, lambda chair: chair.player),
        (TABLE, lambda chair: chair.why_none or chair.table),
        *_details(facts, code),
    ]
    chairs = sorted(_chairs(facts, code), key=lambda chair: places[chair.player])
    return tabulated(tr("Pairings by name"), fields, chairs)


def table_changes(facts: Facts) -> Table:
    """A row for each player who is to sit elsewhere, and a column for each round still to end."""
    codes = [
        i.code for i in rounds(facts) if i.state != "complete" and changed_tables(facts, i.code)
    ]
    players = {player for code in codes for player in changed_tables(facts, code)}
    rows: list[list[Cell]] = [
        [
            filed_names(facts)[player],
            *(
                table_or_why_not(facts, code, player)
                if player in changed_tables(facts, code)
                else ""
                for code in codes
            ),
        ]
        for player in sorted(players, key=name_places(facts).__getitem__)
    ]
    columns = [Column(c, tr("R{n}", n=round_of(facts, c).number), "number") for c in codes]
    if len(codes) < 4:
        columns = [column._replace(title=round_of(facts, column.key).title) for column in columns]
    return Table(tr("Changes of table"), [NAME, *columns], rows)
