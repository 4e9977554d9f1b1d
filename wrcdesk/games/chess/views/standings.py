"""The standings and the crosstable of a first stage, for people."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import accumulate, groupby

from wrcdesk.content.table import Cell, Column, Lazy, Table
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.players import status_label
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.rules.first_stage.cut import above_the_cut, ties_at_the_cut
from wrcdesk.games.chess.rules.first_stage.engine import Value
from wrcdesk.games.chess.rules.first_stage.outings import OPEN, Outing, outings
from wrcdesk.games.chess.rules.first_stage.schedule import first_stage_codes, pools
from wrcdesk.games.chess.rules.first_stage.standings import (
    Standing,
    event_rating,
    rounds_counted,
    standings,
)
from wrcdesk.games.chess.rules.first_stage.tie_breaks import meaning_of, needs_ratings
from wrcdesk.games.chess.rules.ladder import shown_points
from wrcdesk.games.chess.rules.paired import first_stage_code
from wrcdesk.games.chess.rules.progress import first_stage_is_over, open_matches
from wrcdesk.games.chess.rules.rounds import round_title, short_round
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import names, positions, seeds
from wrcdesk.games.chess.rules.settings import first_stage
from wrcdesk.games.chess.views.tables import (
    COUNTRY,
    NAME,
    POINTS,
    POOL,
    RANK,
    RATING,
    TITLE,
    disqualified_mark,
    fitted,
)
from wrcdesk.games.shared.prizes import rank_labels

_MARKS = {"=": "½", "-": "−"}
_MOST_RESULTS = 30


def standings_heading(facts: Facts, through: int = 0) -> str:
    if not (through := through or rounds_counted(facts)):
        return ""
    codes = first_stage_codes(facts)[:through]
    title = round_title(facts, codes[-1])
    if not (still_open := sum(len(open_matches(facts, code)) for code in codes)):
        return tr("After {round}", round=title)
    return trn(
        "During {round}, with {n} game open",
        "During {round}, with {n} games open",
        still_open,
        round=title,
    )


@derived
def rank_labels_after(facts: Facts, through: int = 0) -> Mapping[int, str]:
    """By player: “3”, or “=3” where it is shared within the pool."""
    by_pool = groupby(standings(facts, through), lambda row: row.pool)
    ranks = ({row.player: row.rank for row in rows if row.rank} for _, rows in by_pool)
    return {player: label for each in ranks for player, label in rank_labels(each).items()}


def going_on(facts: Facts, through: int = 0) -> Sequence[int]:
    """By the latest standings only, and without those who are level at the line. Once the cup is
    drawn, those who are in it."""
    if not first_stage(facts).cut or through not in (0, rounds_counted(facts)):
        return ()
    if positions(facts):
        return [*positions(facts).values()]
    return [player for player in above_the_cut(facts) if player not in _level_at_the_cut(facts)]


@derived
def _level_at_the_cut(facts: Facts) -> set[int]:
    if positions(facts) or not first_stage(facts).cut:
        return set()
    return {player for tie in ties_at_the_cut(facts) for player in tie}


def cut_caption(facts: Facts) -> str:
    best = tr("The best {n} play the cup", n=first_stage(facts).cut)
    level = len(_level_at_the_cut(facts))
    return dotted(best, level and tr("{n} are level for the last places", n=level))


def _remark(facts: Facts, row: Standing, in_the_cup: Sequence[int], is_final: bool) -> str:
    if is_final and row.player in _level_at_the_cut(facts):
        return tr("Level at the cut")
    ruled = row.precedence if is_final else None
    how = ruled and (tr("by ruling") if ruled.reason else tr("by lot"))
    marked = row.pool and row.player in in_the_cup and tr("Cup")
    return dotted(status_label(facts[Player][row.player].status), marked, how)


def _aligned(code: str, values: Sequence[Value]) -> list[Cell]:
    """With as many decimals as the column needs. Direct encounter is 0 where it says nothing."""
    if code.startswith("DE"):
        return [value or None for value in values]
    places = max((-int(Decimal(v).normalize().as_tuple().exponent) for v in values if v), default=0)
    step = Decimal(10) ** -min(places, 2)
    return [v if v is None else Decimal(v).quantize(step) if places > 0 else int(v) for v in values]


def _with_lines(table: Table, rows: Sequence[Standing], in_the_cup: Sequence[int]) -> Table:
    sizes = [len(list(pool)) for _, pool in groupby(rows, lambda row: row.pool)]
    if sizes[1:]:
        return table._replace(bands_after=tuple(accumulate(sizes[:-1])))
    above = [at for at, row in enumerate(rows, start=1) if row.player in in_the_cup]
    return table._replace(cut_after=max(above, default=0))


@derived
def standings_table(facts: Facts, through: int = 0) -> Table:
    rows, codes = standings(facts, through), first_stage(facts).tie_breaks
    known, labels, in_the_cup = (
        names(facts),
        rank_labels_after(facts, through),
        going_on(facts, through),
    )
    values = [_aligned(code, [row.values[at] for row in rows]) for at, code in enumerate(codes)]
    is_final = first_stage_is_over(facts) and through in (0, rounds_counted(facts))
    cells: list[list[Cell]] = []
    for at, row in enumerate(rows):
        name, player = known[row.player], facts[Player][row.player]
        who: list[Cell] = [player.title, name, name.country, event_rating(facts, row.player)]
        figures = [shown_points(row.halves), *(column[at] for column in values)]
        cells.append(
            [
                row.pool,
                labels.get(row.player),
                *who,
                *figures,
                _remark(facts, row, in_the_cup, is_final),
            ]
        )
    columns = [POOL, RANK, TITLE, NAME, COUNTRY, RATING, POINTS]
    columns += [*(Column(code, code, "number") for code in codes), Column("remark", tr("Note"))]
    idle = [column.key for at, column in enumerate(columns) if not any(row[at] for row in cells)]
    table = _with_lines(Table(tr("Standings"), columns, cells), rows, in_the_cup)
    return fitted(facts, table, *{"rating", "remark"}.intersection(idle))


def tie_break_notes(facts: Facts) -> list[str]:
    """A sentence on each, in their order."""
    lacks_a_rating = not all(event_rating(facts, player) for player in seeds(facts))
    notes = []
    for code in first_stage(facts).tie_breaks:
        words = [dotted(code, meaning_of(code))]
        if needs_ratings(code) and lacks_a_rating:
            words.append(tr("It is passed over, since not every player has a rating."))
        notes.append(joined(" ", words))
    return notes


def _cell(each: Outing, opponent: int) -> str:
    """“12w1”; and for a round without an opponent its points in brackets."""
    if not each.opponent:
        return f"({shown_points(each.halves)})" if each.mark != "Z" else "–"
    colour = tr("w", context="White, in a crosstable")
    if each.colour == "b":
        colour = tr("b", context="Black, in a crosstable")
    return f"{opponent}{colour}{_MARKS.get(each.mark, each.mark.strip())}"


def _is_a_grid(facts: Facts, most: int) -> bool:
    largest = max(map(len, pools(facts).values()), default=0)
    return not first_stage(facts).is_swiss and largest <= most


@derived
def crosstable_of(
    facts: Facts, through: int = 0, most: int = _MOST_RESULTS, as_a_grid: bool = True
) -> Table:
    """Round by round, the latest so many; of a round robin, each against each. Opponents go by
    their line, since a rank can be shared."""
    rows, through = standings(facts, through), through or rounds_counted(facts)
    pools_shown = [list(pool) for _, pool in groupby(rows, lambda row: row.pool)]
    line = {row.player: n for pool in pools_shown for n, row in enumerate(pool, start=1)}
    is_a_grid = as_a_grid and _is_a_grid(facts, most)
    numbers = range(1, (max(line.values(), default=0) if is_a_grid else through) + 1)[-most:]

    def against(own: Sequence[Outing], n: int) -> str:
        met = (each.mark for each in own if line.get(each.opponent) == n and each.mark != OPEN)
        return " ".join(_MARKS.get(mark, mark) for mark in met)

    def cells(row: Standing) -> list[Cell]:
        own, at = outings(facts)[row.player][:through], line[row.player]
        results = [_cell(each, line.get(each.opponent, 0)) for each in own[-most:]]
        if is_a_grid:
            results = ["×" if n == at else against(own, n) for n in numbers]
        rank = rank_labels_after(facts, through).get(
            row.player, disqualified_mark(facts, row.player)
        )
        return [row.pool, at, names(facts)[row.player], *results, shown_points(row.halves), rank]

    titles = (str(n) if is_a_grid else short_round(first_stage_code(n)) for n in numbers)
    columns = [POOL, Column("line", tr("No."), "number"), NAME]
    columns += [*(Column(f"result_{title}", title, "number") for title in titles), POINTS, RANK]
    return fitted(facts, _with_lines(Table(tr("Crosstable"), columns, Lazy(rows, cells)), rows, ()))


def crosstable_note(facts: Facts, most: int = _MOST_RESULTS) -> str:
    if _is_a_grid(facts, most):
        return tr("Each line's results against the players of those numbers. + and − are forfeits.")
    text = tr("{cell} is a win with White against no. 12. + and − are forfeits, and (1) is a bye.")
    return text.format(cell=_cell(Outing(12, "w", "1"), 12))
