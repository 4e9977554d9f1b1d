"""The draw as tables for people: its categories, its groups and its lots."""

from wrcdesk.content.table import Cell, Column, Lazy, Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.lots import Lot, numbers
from wrcdesk.games.chess.rules.draw import POT_C, POT_D, PRE_LOT, SEEDS_LOT
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import (
    awaits_the_lot,
    categories,
    names,
    positions,
    seeds,
)
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.shapes import span
from wrcdesk.games.chess.rules.tree import QF, keys_in_round, seed_order, tree
from wrcdesk.games.chess.views.tables import COUNTRY, GROUP, NAME, RATING, SEED, seed_mark


def pots_table(facts: Facts) -> Table:
    groups = settings(facts).groups
    entrants = len(positions(facts)) or min(len(seeds(facts)), 8 * groups)
    byes, ends = 8 * groups - entrants, [n * groups for n in (0, 1, 2, 4, 8)]
    placed = (
        tr("Position X heads group X"),
        tr("Position {n} − X joins group X", n=2 * groups + 1),
        tr("Two to a group, by lot"),
        tr("By lot, opposite each player who has no bye"),
    )
    rows: list[list[Cell]] = []
    for letter, low, high, how in zip("ABCD", ends, ends[1:], placed):
        run = range(low + 1, min(high, entrants) + 1)
        rows.append(
            [letter, span(run) if run else "–", len(run), sum(at <= byes for at in run), how]
        )
    columns = [Column("category", tr("Category")), Column("positions", tr("Positions"))]
    columns += [Column("players", tr("Players"), "number"), Column("byes", tr("Byes"), "number")]
    return Table(tr("Categories"), [*columns, Column("placed", tr("How they are placed"))], rows)


def groups_table(facts: Facts) -> Table:
    """Eight rows a group, from the top of its tree down."""
    known, players = names(facts), facts[Player]

    def row(place: tuple[int, int, int | None]) -> list[Cell]:
        group, match, n = place
        if n is None:
            return [group, match, "", tr("Bye"), "", None, ""]
        who: list[Cell] = [known[n], known[n].country, players[n].rating]
        return [group, match, categories(facts).get(n), *who, seed_mark(facts, n)]

    places = [(m.group_no, m.match_no, player) for m in matches_of(facts, QF) for player in m.sides]
    columns = [GROUP, Column("match", tr("Match"), "number"), Column("category", tr("Cat."))]
    return Table(tr("Groups"), [*columns, NAME, COUNTRY, RATING, SEED], Lazy(places, row), 8)


def lots_table(facts: Facts) -> Table:
    titles = {PRE_LOT: tr("Preliminary round"), POT_C: tr("Pot C"), POT_D: tr("Pot D")}
    titles[SEEDS_LOT] = tr("Seeds, by entry number")
    rows: list[list[Cell]] = []
    for lot in facts[Lot].values():
        groups = sorted({place // 10 for place in numbers(lot.takers)})
        where = groups and trn("Group {all}", "Groups {all}", len(groups), all=span(groups))
        source = lot.seed or tr("By hand")
        rows.append([lot.number, titles.get(lot.purpose), where or "", source, lot.outcome])
    columns = [
        Column("lot", tr("Lot"), "number"),
        Column("pot", tr("Pot", context="chess")),
        Column("for", tr("For")),
    ]
    columns += [Column("seed", tr("Lot phrase")), Column("outcome", tr("As drawn"))]
    return Table(tr("Record of lots"), columns, rows)


def cup_table(facts: Facts) -> Table:
    """Who meets whom, which the seeds alone decide: so it can be shown before the draw."""
    known, players, field = names(facts), facts[Player], list(seeds(facts))
    order = seed_order(2 * len(keys_in_round(facts, tree(facts).first)))

    def side(seed: int) -> list[Cell]:
        if seed > len(field):
            return ["", tr("Bye"), None]
        if awaits_the_lot(facts):
            return [f"#{seed}", tr("By lot"), None]
        player = field[seed - 1]
        return [seed_mark(facts, player), known[player], players[player].rating]

    pairs = list(enumerate(zip(order[::2], order[1::2]), start=1))
    rows = Lazy(pairs, lambda pair: [pair[0], *side(pair[1][0]), *side(pair[1][1])])
    other = [SEED, NAME._replace(title=tr("Opponent")), RATING]
    columns = [Column("match", tr("Match"), "number"), SEED, NAME, RATING]
    columns += [column._replace(key=f"opponent_{column.key}") for column in other]
    return Table(tr("First round"), columns, rows)
