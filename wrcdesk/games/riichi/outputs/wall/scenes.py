"""The scenes of a riichi event, taken from the same tables as the screen and the paper."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import groupby, takewhile

from wrcdesk.content.table import Cell, Lazy, ranking_key
from wrcdesk.content.wall import (
    STILL_TO_DRAW,
    Card,
    Cards,
    Ceremony,
    Content,
    Drawn,
    Entry,
    Knockout,
    Listing,
    Message,
    Podium,
    Tiles,
    entry_reader,
)
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import msg, tr, trn
from wrcdesk.core.lots import Lot, numbers
from wrcdesk.core.players import status_label
from wrcdesk.core.text import dotted
from wrcdesk.games.riichi.outputs.wall.open_play import OPEN_PLAY_SCENES
from wrcdesk.games.riichi.outputs.wall.standings import STANDINGS_SCENES
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.rounds import (
    hanchan_due,
    hanchan_title,
    has_rounds_now,
    missing,
    play_is_over,
    qualifying_codes,
    round_of,
    round_title,
    rounds,
    seatings_of,
    stage_codes,
    table_label,
    table_numbers,
    table_title,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.rows import Place, Player, Result, Seating, TableChange
from wrcdesk.games.riichi.rules.scoring.order import seed_shown
from wrcdesk.games.riichi.rules.scoring.ties import tie_in_brief, ties_at_table
from wrcdesk.games.riichi.rules.seating.draw.lots import NUMBER_LOT, SEAT_LOT
from wrcdesk.games.riichi.rules.seating.draw.places import number_of
from wrcdesk.games.riichi.rules.seating.draw.schedule import awaits_repair, ticket_label
from wrcdesk.games.riichi.rules.seating.table_changes import changed_tables
from wrcdesk.games.riichi.rules.stages.bands import (
    band_at,
    cut_after,
    cut_is_made,
    lineup,
    open_stage,
    replaced_in,
)
from wrcdesk.games.riichi.rules.stages.bracket import bracket_codes, has_bracket
from wrcdesk.games.riichi.views import tables
from wrcdesk.games.riichi.views.bracket import knockout_bracket
from wrcdesk.games.riichi.views.names import filed_names, name_places
from wrcdesk.games.riichi.views.pairings import (
    NO_TABLE,
    band_title,
    hanchan_of_winds,
    has_bands,
    next_hanchan,
    pairings_by_name,
    pairings_by_table,
    table_or_why_not,
)
from wrcdesk.games.riichi.views.ranking import deciding_ranking, podium_ties, ranking_notes
from wrcdesk.games.riichi.views.standings import PLAYERS, stage_standings
from wrcdesk.games.shared.room import Scene, latest_lot
from wrcdesk.games.shared.room_state import CEREMONY

_ON_THE_PODIUM = 3
_SEEDS = msg("a number before a name is the seed")


def _not_seated_yet(facts: Facts, title: str, code: str) -> Content | None:
    """In a break, so that nobody goes by the tables of the round before."""
    if not facts[Seating]:
        return None
    return Content(title, Message(tr("The tables will be shown here.")), round_title(facts, code))


@derived
def _find_your_table(facts: Facts, code: str) -> Content | None:
    table, title = pairings_by_name(facts, code), tr("Find your table")
    if not table.rows:
        return _not_seated_yet(facts, title, code)
    headings = {"band": tr("Band")} if has_bands(facts, code) else {}
    headings["table"] = tr("Table")
    entries = Lazy(table.rows, entry_reader(table, figures=list(headings)))
    return Content(title, Listing(entries, (*headings.values(),), True), round_title(facts, code))


@derived
def _pairings(facts: Facts, code: str) -> Content | None:
    table, seatings = pairings_by_table(facts, code), next_hanchan(facts, code)
    if not seatings:
        return _not_seated_yet(facts, tr("Pairings"), code)
    has_seeds = round_of(facts, code).stage > FIRST
    read = entry_reader(table, "wind", ["seed"] if has_seeds else [])
    titles = [
        dotted(
            table_title(facts, code, s.table_no),
            band_title(facts, code, band_at(facts, s)),
            hanchan_of_winds(facts, s),
        )
        for s in seatings
    ]
    cards = [
        Card(title, tuple(map(read, table.rows[4 * at : 4 * at + 4])))
        for at, title in enumerate(titles)
    ]
    for why, alike in groupby(table.rows[4 * len(cards) :], lambda row: str(row[-1])):
        entries = tuple(map(read, alike))
        cards += [Card(why, entries[at : at + 4]) for at in range(0, len(entries), 4)]
    body = Cards(cards, (tr("Seed"),) if has_seeds else ())
    return Content(tr("Pairings"), body, round_title(facts, code))


@derived
def _changes(facts: Facts, code: str) -> Content | None:
    changed = changed_tables(facts, code)
    entries = [
        Entry(
            filed_names(facts)[player],
            figures=(
                table_label(facts, code, changed[player]) if changed[player] else NO_TABLE,
                table_or_why_not(facts, code, player),
            ),
        )
        for player in sorted(changed, key=name_places(facts).__getitem__)
    ]
    listing = Listing(entries, (tr("Was", context="table"), tr("Now", context="table")), True)
    footnote = tr("Everybody else keeps their table")
    content = Content(tr("Changes of table"), listing, round_title(facts, code), footnote)
    return content if entries else None


def _few(ties: Sequence[str]) -> str:
    """For a footnote, which is one line."""
    if len(ties) > 2:
        return trn(
            "A tie-break has decided {n} place", "Tie-breaks have decided {n} places", len(ties)
        )
    return dotted(*ties)


def _results(facts: Facts, code: str) -> Content | None:
    seatings = seatings_of(facts, code)
    if len(missing(facts, code)) == len(seatings):
        return None
    table = tables.results_by_table(facts, code)
    read = entry_reader(table, figures=["score", "penalty", "points"])
    cards = []
    for at, seating in enumerate(seatings):
        title = table_title(facts, code, seating.table_no)
        if round_of(facts, code).hanchan > 1:
            title = tr("{table}, hanchan {n}", table=title, n=seating.hanchan)
        entries = tuple(map(read, table.rows[4 * at : 4 * at + 4]))
        if seating.key not in facts[Result]:
            title = tr("{table}: not in yet", table=title)
        cards.append(Card(title, entries))
    body = Cards(cards, (tr("Score"), tr("Pen."), tr("Points")))
    ties = [
        dotted(tie.where, tie_in_brief(tie))
        for number in table_numbers(facts, code)
        for tie in ties_at_table(facts, code, number)
    ]
    footnote = _few(ties) or tr("Please check your score, and tell the desk of any mistake")
    return Content(tr("Results"), body, round_title(facts, code), footnote)


def _sheets_out(facts: Facts, code: str) -> Content | None:
    """Of the last round up to this one that has begun, and of its earliest hanchan."""
    so_far = rounds(facts)[: round_of(facts, code).position + 1]
    if not (info := next((each for each in reversed(so_far) if each.state == "begun"), None)):
        return None
    due = hanchan_due(facts, info.code)
    out = [seating.table_no for seating in missing(facts, info.code) if seating.hanchan == due]
    labels = tuple(table_label(facts, info.code, table) for table in out)
    if len(labels) == 1:
        # By itself, a number would read as a count.
        labels = (table_title(facts, info.code, out[0]),)
    hanchan = round_of(facts, info.code).hanchan > 1 and tr("Hanchan {n}", n=due)
    footnote = tr("These tables: please bring your score sheet to the desk")
    return Content(tr("Sheets still out"), Tiles(labels), dotted(info.title, hanchan), footnote)


def _whole_bracket(facts: Facts, _: str) -> Content | None:
    bracket = knockout_bracket(facts)
    return Content(bracket.title, Knockout(bracket), str(_SEEDS)) if bracket.tiers else None


def _bracket(facts: Facts, _: str) -> Content | None:
    """From the round that is being played: those before it make way."""
    bracket = knockout_bracket(facts)
    seated = [at for at, code in enumerate(bracket_codes(facts)) if seatings_of(facts, code)]
    if not (stages := bracket.tiers[max(seated, default=0) :]):
        return None
    subtitle = dotted(stages[0].title, _SEEDS)
    return Content(bracket.title, Knockout(bracket._replace(tiers=stages)), subtitle)


def _first_table(facts: Facts, player: Player) -> int:
    """As seated; until the last lot is out, by the ticket drawn."""
    if seated := whereabouts(facts, qualifying_codes(facts)[0]):
        return seated.get(player.number, 0)
    place = facts[Place].get(number_of(player)) if settings(facts).optimised else None
    return numbers(place.tables)[0] if place else player.seat or 0


@derived
def _ceremony(facts: Facts, _: str) -> Content | None:
    known, met = names(facts), defaultdict[int, list[Entry]](list)
    seated = {n: p for n, p in facts[Player].items() if p.seat and p.slot}
    seated = {n: player for n, player in seated.items() if _first_table(facts, player)}
    is_open = not facts[Seating] and awaits_repair(facts)
    for player in sorted(seated.values(), key=lambda p: p.slot or 0):
        met[_first_table(facts, player)].append(Entry(known[player.number]))
    cards = {
        table: Card(
            hanchan_title(facts, (qualifying_codes(facts)[0], table, 1)),
            (*entries, *[STILL_TO_DRAW] * (4 - len(entries))),
        )
        for table, entries in met.items()
    }
    # Somebody who gave a seat back and drew again counts with the later lot.
    turn: dict[int, None] = {}
    for lot in facts[Lot].values():
        for taker in numbers(lot.takers) if lot.purpose.startswith((SEAT_LOT, NUMBER_LOT)) else ():
            turn.pop(taker, None)
            turn[taker] = None
    lots = [
        Drawn(known[p.number], ticket_label(facts, p), cards[_first_table(facts, p)])
        for p in (seated[number] for number in turn if number in seated)
    ]
    footnote = tr("Some tables will change once everybody has drawn") if is_open else ""
    return Content(tr("The draw"), Ceremony(lots), footnote=footnote) if lots else None


def _podium(facts: Facts, _: str) -> Content | None:
    """The podium at the end; until then, those who made the cut."""
    if not play_is_over(facts):
        return _qualified(facts)
    figure = ranking_key(table := deciding_ranking(facts))
    has_final = cut_is_made(facts) and cut_after(facts, open_stage(facts) - 1) == 4
    shown = 4 if has_final else _ON_THE_PODIUM
    entries = map(entry_reader(table, "rank", [figure]), table.rows)
    placed = list(takewhile(lambda entry: int(entry.lead) <= shown, entries))
    footnote = _few([tie_in_brief(tie) for tie in podium_ties(facts)])
    return Content(tr("The podium"), Podium(placed), footnote=footnote) if placed else None


def _qualified(facts: Facts) -> Content | None:
    """Those who now have the places of the top band after the first cut."""
    if not (cut_is_made(facts) and cut_after(facts)) or settings(facts).team_contest:
        return None
    code, standings = stage_codes(facts, FIRST + 1)[0], stage_standings(facts, PLAYERS, FIRST)
    replaced, figures = replaced_in(facts, FIRST + 1), dict[int, str]()
    top = [p for band in lineup(facts, FIRST + 1)[:1] for p in band if p not in replaced]
    # Not further down than the last of them: a position takes time to make.
    for each in takewhile(lambda _: not figures.keys() >= set(top), standings.positions):
        figures[each.name.number] = standings.ranking_figure(each)
    entries = [
        Entry(
            names(facts)[player],
            figures=(str(seed_shown(facts, code, player) or ""), figures.get(player, "")),
        )
        for player in top
    ]
    title = dotted(stage_name(plan_of(facts), FIRST + 1), band_title(facts, code, 1))
    listing = Listing(entries, (tr("Seed"), standings.figure_title or tr("Total")))
    return Content(tr("Qualified"), listing, title) if entries else None


def _ranking(facts: Facts, _: str) -> Content | None:
    if not play_is_over(facts):
        return None
    table = deciding_ranking(facts)
    read = entry_reader(table, "rank", ["reached", ranking_key(table)])

    def entry(row: Sequence[Cell]) -> Entry:
        line = read(row)
        player = facts[Player].get(line.name.number) if line.name else None
        left = status_label(player.status) if player else ""
        return line._replace(figures=(left or line.figures[0], line.figures[1]), faded=bool(left))

    ties = _few([tie_in_brief(tie) for tie in podium_ties(facts)])
    # There is room for one reason, and the first can be seen in the list itself.
    first, *others = ranking_notes(facts) or [""]
    why = others[0] if others else first
    subtitle = why and tr("Not by score alone")
    listing = Listing(Lazy(table.rows, entry), bands_after=table.bands_after)
    return Content(table.title, listing, subtitle, ties or why) if table.rows else None


_SEATED, _RESULT = msg("a seated round"), msg("a published result")
_of_a_round = partial(Scene, offered=has_rounds_now)
SCENES: Sequence[Scene] = (
    *OPEN_PLAY_SCENES,
    _of_a_round("find", msg("Find your table"), _find_your_table, _SEATED, "seating"),
    _of_a_round("pairings", msg("Pairings by table"), _pairings, _SEATED, "seating"),
    Scene(
        "changes",
        msg("Changes of table"),
        _changes,
        msg("a change"),
        "seating",
        offered=lambda facts: bool(facts[TableChange]),
    ),
    _of_a_round(
        "missing", msg("Sheets still out"), _sheets_out, msg("a round in play"), "seating", "all"
    ),
    Scene("results", msg("Results by table"), _results, _RESULT, "results"),
    *STANDINGS_SCENES,
    Scene("bracket", msg("Bracket, closing in"), _bracket, msg("a knockout"), offered=has_bracket),
    Scene(
        "whole-bracket",
        msg("Whole bracket"),
        _whole_bracket,
        msg("a knockout"),
        offered=has_bracket,
    ),
    Scene(
        CEREMONY, msg("Draw ceremony"), _ceremony, msg("the first lot"), offered=tables.has_tickets
    ),
    latest_lot(_ceremony),
    Scene("podium", msg("Qualifiers or podium"), _podium, msg("more results"), reads="ranks"),
    Scene("ranking", msg("Final ranking"), _ranking, msg("the winners"), reads="ranks"),
)
