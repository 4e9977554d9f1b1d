"""Table cards, player cards and draw tickets."""

from collections.abc import Iterator, Mapping, Sequence

from wrcdesk.content.cards import Appointment, Place, Programme, Tent
from wrcdesk.content.documents import Content, Document, Sheet
from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import in_english, tr
from wrcdesk.core.players import ACTIVE, SUBSTITUTE
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import dotted, listed
from wrcdesk.games.riichi.rules.attendance.roster import names, table_count
from wrcdesk.games.riichi.rules.plan.rounds import (
    drawn_codes,
    first_hanchan,
    missing,
    planned_rounds,
    round_of,
    seatings_of,
    stage_codes,
    table_label,
    table_title,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.settings import DRAWN, IMPORTED, settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.plan.timetable import round_heading, timetable
from wrcdesk.games.riichi.rules.rows import SIT_OUT, Player, Seating
from wrcdesk.games.riichi.rules.rows import Place as Ticket
from wrcdesk.games.riichi.rules.scoring.order import seed_shown
from wrcdesk.games.riichi.rules.seating.draw.places import number_of, pot_title
from wrcdesk.games.riichi.rules.seating.draw.schedule import awaits_repair, programmes, ticket_label
from wrcdesk.games.riichi.rules.seating.wind_names import WIND_NAMES, with_wind
from wrcdesk.games.riichi.rules.stages.bands import band_at, band_numbers, open_stage
from wrcdesk.games.riichi.views.names import by_name, filed_names
from wrcdesk.games.riichi.views.pairings import (
    NO_TABLE,
    WHY_NO_CHAIR,
    band_title,
    hanchan_of_winds,
    next_hanchan,
    table_or_why_not,
    without_a_chair,
)
from wrcdesk.games.riichi.views.tables import has_tickets
from wrcdesk.games.shared.documents import Scope
from wrcdesk.games.shared.handouts import asides


def table_sheet(facts: Facts, seating: Seating, content: Content) -> Sheet:
    """It can be chosen by its table, or by anyone who sits there."""
    code, table = seating.round, seating.table_no
    who = ", ".join(names(facts)[player].with_latin for player in seating.players)
    return Sheet(
        content, in_english(table_label(facts, code, table)), table_title(facts, code, table), who
    )


def table_cards(facts: Facts, scope: Scope) -> Document:
    code, known = scope.round, names(facts)

    def place(seating: Seating, chair: int) -> Place:
        name = known[seating.players[chair]]
        seed = seed_shown(facts, code, name.number)
        detail = dotted(country_name(name.country), seed and tr("Seed {n}", n=seed))
        return Place(name, str(WIND_NAMES.get(seating.winds[chair : chair + 1], "")), detail)

    def tent(seating: Seating) -> Tent:
        places = tuple(place(seating, chair) for chair in range(4))
        word = "" if round_of(facts, code).is_final_table else tr("Table")
        band = band_title(facts, code, band_at(facts, seating))
        caption = dotted(band, hanchan_of_winds(facts, seating))
        return Tent(word, table_label(facts, code, seating.table_no), places, caption)

    sheets = [table_sheet(facts, seating, tent(seating)) for seating in next_hanchan(facts, code)]
    sheets += _not_playing(facts, code)
    return Document(tr("Table cards"), round_heading(facts, code), sheets)


def _not_playing(facts: Facts, code: str) -> Iterator[Sheet]:
    """A card for the side table: all who sit out, and as many of the others as then fit."""
    idle, known = without_a_chair(facts, code), names(facts)
    places = [Place(known[player], str(WHY_NO_CHAIR[kind])) for player, kind in idle.items()]
    cards = max(-(-list(idle.values()).count(SIT_OUT) // 4), 1) if idle else 0
    others = listed((place.name for place in places[4 * cards :]), 2)
    for at in range(cards):
        here, title = tuple(places[4 * at : 4 * at + 4]), tr("Not playing")
        tent = Tent("", title, here, others and tr("Also: {who}", who=others))
        yield Sheet(tent, f"out {at + 1}", title, ", ".join(p.name.with_latin for p in here))


def table_labels(facts: Facts) -> list[str]:
    """Every number that a round needs, and the knockout's letters."""
    most = max([table_count(facts), *(seating.table_no for seating in facts[Seating].values())])
    planned = (each for each in planned_rounds(facts).values() if most and not each.is_final_table)
    letters = (label for each in planned for label in each.labels if not label.isdecimal())
    return [*map(str, range(1, most + 1)), *dict.fromkeys(letters)]


@derived
def chairs(facts: Facts, code: str) -> Mapping[int, str]:
    """“7”, or with the wind “7 E”."""
    return {
        player: with_wind(table_label(facts, code, seating.table_no), seating.winds, at)
        for seating in first_hanchan(facts, code)
        for at, player in enumerate(seating.players)
    }


def _blank_rounds(facts: Facts, codes: Sequence[str]) -> dict[str, Appointment]:
    when = timetable(facts).when
    return {c: Appointment(str(round_of(facts, c).number), when(c), "") for c in codes}


def _as_seated(
    facts: Facts, blank: Mapping[str, Appointment], player: int
) -> tuple[Appointment, ...]:
    """A round that is not seated yet is left to be written in."""

    def place(code: str) -> str:
        return chairs(facts, code).get(player) or table_or_why_not(facts, code, player) or NO_TABLE

    return tuple(
        each._replace(table=place(code), code=code) if seatings_of(facts, code) else each
        for code, each in blank.items()
    )


def _card_stage(facts: Facts) -> int:
    """The last to have opened that has several rounds, and so needs a card."""
    opened = range(FIRST + 1, open_stage(facts) + 1)
    return max((stage for stage in opened if len(stage_codes(facts, stage)) > 1), default=FIRST)


def needs_player_cards(facts: Facts) -> bool:
    """Not where each round is seated only after the one before."""
    planned = [round_of(facts, code) for code in stage_codes(facts, _card_stage(facts))]
    by_hand = any(each.is_manual and seatings_of(facts, each.code) for each in planned[1:])
    return by_hand or any(each.is_fixed for each in planned[1:])


def player_cards(facts: Facts, _: Scope) -> Document:
    """From the seating as it stands, so that they follow any repair."""
    stage = _card_stage(facts)
    codes, bands = stage_codes(facts, stage), band_numbers(facts, stage)
    if not (holders := {p for c in codes for p in (*chairs(facts, c), *without_a_chair(facts, c))}):
        raise Refusal(tr("Player cards need the finished draw."))
    blank, breaks, sheets = _blank_rounds(facts, codes), asides(timetable(facts), codes), []
    to_play = [code for code in codes if missing(facts, code)]
    needed = {player for code in to_play or codes for player in chairs(facts, code)}
    now_at = whereabouts(facts, (to_play or codes)[0])
    for player in sorted((facts[Player][number] for number in holders), key=by_name(facts)):
        if player.status == ACTIVE or (player.status == SUBSTITUTE and player.number in needed):
            number, figures = player.number, [(tr("Player"), str(player.number))]
            if band_title(facts, codes[0], bands.get(number)):
                figures.insert(0, (tr("Band"), str(bands[number])))
            name, rounds = filed_names(facts)[number], _as_seated(facts, blank, number)
            has_a_seat = stage == FIRST and not settings(facts).optimised
            ticket = ticket_label(facts, player) if has_a_seat else ""
            card = Programme(name, tuple(figures), rounds, ticket, breaks)
            # Those with no table come after all the others.
            table = now_at.get(number, len(now_at))
            sheets.append(
                Sheet(card, str(number), name.with_latin, names(facts)[number].text, table)
            )
    return Document(tr("Player cards"), stage_name(plan_of(facts), stage), sheets)


def _holders(facts: Facts) -> dict[int, Player]:
    """Who drew each ticket, once the draw has seated the rounds."""
    players = [player for player in facts[Player].values() if player.slot and player.seat]
    if settings(facts).draw_state != DRAWN:
        return {}
    if settings(facts).optimised:
        return dict(sorted((number_of(player) or 0, player) for player in players))
    seats = max((player.seat or 0 for player in players), default=0)
    return dict(sorted((((p.slot or 0) - 1) * seats + (p.seat or 0), p) for p in players))


def ticket_successors(facts: Facts) -> Mapping[str, tuple[str, str]]:
    return {str(n): ("player-cards", str(player.number)) for n, player in _holders(facts).items()}


def _ticket_figures(facts: Facts, number: int, *place: int | None) -> tuple[tuple[str, str], ...]:
    if settings(facts).optimised:
        return ((tr("Ticket"), str(number)),)
    return tuple(zip((tr("Slot"), tr("Seat")), map(str, place)))


def draw_tickets(facts: Facts, _: Scope) -> Document:
    """After the draw each shows where its holder is seated, whatever has changed since."""
    if settings(facts).draw_state == IMPORTED:
        raise Refusal(tr("The seating was imported, so there is no draw. Print player cards."))
    if not table_count(facts):
        raise Refusal(tr("Enter the players first: their number decides the schedule."))
    if not has_tickets(facts):
        raise Refusal(tr("This event is drawn for everybody at once, so it has no tickets."))
    blank = _blank_rounds(facts, drawn_codes(facts))
    breaks, sheets = asides(timetable(facts), list(blank)), []
    for number, player in _holders(facts).items():
        figures = _ticket_figures(facts, number, player.slot, player.seat)
        pot = pot_title(facts, facts[Ticket][number].pot) if number in facts[Ticket] else ""
        card = Programme(None, figures, _as_seated(facts, blank, player.number), pot, breaks)
        sheets.append(Sheet(card, str(number), ticket_label(facts, player), pot))
    if is_open := awaits_repair(facts):
        breaks = tr("Your tables follow on a player card, once everybody has drawn.")
    for number, ticket in enumerate(() if sheets else programmes(facts), start=1):
        tables = (with_wind(n, ticket.winds, at) for at, n in enumerate(ticket.tables))
        rounds = tuple(
            each._replace(table="" if is_open else table, code=code)
            for (code, each), table in zip(blank.items(), tables)
        )
        figures = _ticket_figures(facts, number, ticket.slot, ticket.seat)
        card = Programme(None, figures, rounds, ticket.group, breaks)
        sheets.append(Sheet(card, str(number), ticket.label, ticket.group))
    return Document(tr("Draw tickets"), stage_name(plan_of(facts), FIRST), sheets)
