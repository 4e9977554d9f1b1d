"""The awards for the wall, the speaker, the diplomas and the site: all from one list."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import partial

from wrcdesk.content.documents import Document, Sheet, listing
from wrcdesk.content.records import Diploma, PlayerRecord
from wrcdesk.content.site import Ladder, Part, Placing, SiteSection
from wrcdesk.content.table import Cell, Column, Lazy, Name, Table
from wrcdesk.content.wall import MOST_WINNERS, Content, Laureate, Presentation, Reveal
from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import setting_values
from wrcdesk.core.text import dotted, listed, rank_label
from wrcdesk.core.times import long_day
from wrcdesk.games.shared.documents import DocumentKind, Scope
from wrcdesk.games.shared.naming import RoundInfo
from wrcdesk.games.shared.prizes import (
    BY_HAND,
    RANKING,
    Award,
    Contender,
    Honours,
    awards,
    place_title,
    prize_list,
    prize_title,
)
from wrcdesk.games.shared.room import PRIZES, Scene
from wrcdesk.games.shared.secrecy import Secrecy

_PLAYERS = msg("Players 1-5, 12, or a name")


def _about(honours: Honours, facts: Facts, winner: Contender) -> str:
    if winner.name.number:
        return honours.about(facts, winner.name.number)
    return listed(name.in_latin for name in winner.members)


def unawarded(honours: Honours, facts: Facts) -> list[str]:
    """The titles of the prizes that have no winner."""
    won = {award.prize.number for award in awards(honours, facts)}
    return [prize_title(honours, p) for p in prize_list(honours, facts) if p.number not in won]


def prize_scene(honours: Honours, secrecy: Secrecy) -> Scene:
    def content(facts: Facts, _: str) -> Content | None:
        if not honours.is_closed(facts):
            return None
        known = secrecy.before_closing(facts)
        reveals = [
            reveal
            for award in reversed(awards(honours, facts))
            for reveal in _reveals(honours, facts, _without_hints(honours, known, award))
        ]
        return Content(tr("Prize ceremony"), Presentation(reveals)) if reveals else None

    return Scene(PRIZES, msg("Prize ceremony"), content, msg("a closed event"), reads="all")


def _without_hints(honours: Honours, known: Facts, award: Award) -> Award:
    """A lesser prize shows only a figure that the room knew before. A rank, or points from the
    last hanchan, would tell how the event ended."""
    if award.prize.kind == RANKING:
        return award
    before = {(c.name, c.shown) for c in honours.kinds[award.prize.kind].order(known, award.prize)}
    winners = (w if (w.name, w.shown) in before else w._replace(shown="") for w in award.winners)
    return award._replace(winners=tuple(winners))


def _reveals(honours: Honours, facts: Facts, award: Award) -> Iterator[Reveal]:
    grand = award.prize.kind == RANKING
    is_title = grand and award.place == 1 and not award.is_qualification
    named = Reveal(award.heading, award.subheading, (), grand, is_title)
    yield named
    winners = [Laureate(w.name, _about(honours, facts, w), w.shown) for w in award.winners]
    for start in range(0, len(winners), MOST_WINNERS):
        yield named._replace(winners=tuple(winners[start : start + MOST_WINNERS]))


def _to_boast_of(winner: Contender) -> str:
    """A diploma leaves out points that are none, or below zero."""
    return "" if isinstance(winner.figure, Decimal) and winner.figure <= 0 else winner.shown


def _speakers_sheet(honours: Honours, facts: Facts, _: Scope) -> Document:
    rows: list[list[Cell]] = [
        [
            turn,
            dotted(award.heading, award.subheading),
            winner.name,
            _about(honours, facts, winner),
            dotted(winner.shown, award.passed_on),
            award.shown_money,
        ]
        for turn, award in enumerate(reversed(awards(honours, facts)), start=1)
        for winner in award.winners
    ]
    if not rows:
        raise Refusal(tr("No prize has a winner yet."))
    columns = [Column("turn", tr("No."), "number"), Column("prize", tr("Prize"))]
    columns += [
        Column("name", tr("Winner"), "name"),
        Column("about", tr("From", context="a winner's country or club")),
    ]
    columns += [Column("figure", tr("Result")), Column("money", tr("Money"), "number")]
    open_ones = unawarded(honours, facts)
    note = tr("Without a winner: {prizes}.", prizes=listed(open_ones)) if open_ones else ""
    note = dotted(note, honours.barred(facts))
    closed = honours.is_closed(facts)
    subtitle = tr("In the order of the ceremony") if closed else tr("So far: not final")
    return listing(Table(tr("Prizes"), columns, rows), subtitle, "name", note)


def _blank_diploma(honours: Honours, facts: Facts) -> Diploma:
    values = setting_values(facts)
    days = [long_day(day) for day in honours.timetable(facts).days_of_play]
    occasion = dotted(values.get("place"), " – ".join(dict.fromkeys(days[:1] + days[-1:])))
    signers = tuple(map(str, honours.signers))
    return Diploma(Name(0, ""), "", "", "", "", 0, False, occasion, signers)


def _sheet(content: Diploma | PlayerRecord) -> Sheet:
    name = content.name
    return Sheet(content, str(name.number or name.text), name.text, name.latin)


def _winners_diplomas(honours: Honours, facts: Facts, _: Scope) -> Document:
    """In the order of the ceremony. Each member of a team gets one."""
    if not honours.is_closed(facts):
        raise Refusal(tr("There are no winners' diplomas until the event is closed."))
    blank, sheets = _blank_diploma(honours, facts), []
    for award in reversed(awards(honours, facts)):
        has_places = award.prize.kind == RANKING or award.prize.places > 1
        has_places &= not award.is_qualification
        for winner in award.winners:
            team = winner.members and tr("With {team}", team=winner.name)
            diploma = blank._replace(
                heading=award.heading,
                subheading=dotted(team, award.subheading),
                figure=_to_boast_of(winner),
                place=award.place if has_places else 0,
                is_prize=True,
            )
            for name in winner.members or [winner.name]:
                about = honours.about(facts, name.number) if name.number else ""
                sheets.append(_sheet(diploma._replace(name=name, about=about)))
    return Document(tr("Diplomas"), "", sheets)


def _all_diplomas(honours: Honours, facts: Facts, _: Scope) -> Document:
    """Printed before the end, they name no rank."""
    blank, ranking = _blank_diploma(honours, facts), honours.ranking(facts)
    ranked, sheets = {each.name.number: each for each in ranking}, []
    level = Counter(each.level for each in ranking)
    for name in sorted(honours.entrants(facts).values(), key=lambda name: name.order):
        diploma = blank._replace(
            name=name, about=honours.about(facts, name.number), heading=tr("For taking part")
        )
        if (each := ranked.get(name.number)) and each.has_qualified:
            diploma = diploma._replace(heading=tr("Qualified"), figure=each.shown, is_prize=True)
        elif each:
            rank = each.level
            shared = level[rank] > 1 and tr("Shared by {n}", n=level[rank])
            diploma = diploma._replace(
                heading=place_title(rank),
                subheading=dotted(tr("In a field of {n}", n=len(ranking)), shared),
                figure=_to_boast_of(each),
                place=rank,
                is_prize=rank <= 3,
            )
        sheets.append(_sheet(diploma))
    if not sheets:
        raise Refusal(tr("Nobody has played yet."))
    return Document(tr("Diplomas for all"), "", sheets)


def prize_giver(honours: Honours, facts: Facts) -> Callable[[PlayerRecord], PlayerRecord]:
    won: dict[int, list[str]] = defaultdict(list)
    for award in awards(honours, facts) if honours.is_closed(facts) else ():
        for winner in award.winners:
            for name in winner.members or [winner.name]:
                team = winner.name.text if winner.members else ""
                won[name.number].append(dotted(award.heading, award.subheading, team))
    return lambda record: record._replace(prizes=tuple(won[record.name.number]))


def _report_cards(honours: Honours, facts: Facts, _: Scope) -> Document:
    entrants, roll = honours.entrants(facts), honours.roll(facts)
    if not (numbers := [number for number in roll.numbers if number in entrants]):
        raise Refusal(tr("Nobody has played yet."))
    numbers.sort(key=lambda number: roll.brief(number).name.order)
    with_prizes = prize_giver(honours, facts)
    sheets = Lazy(numbers, lambda number: _sheet(with_prizes(roll.whole(number))))
    return Document(tr("Report cards"), "", sheets)


def ceremony_documents(honours: Honours) -> Mapping[str, DocumentKind]:
    return {
        "prizes": DocumentKind(msg("Prizes, for the speaker"), partial(_speakers_sheet, honours)),
        "diplomas": DocumentKind(
            msg("Diplomas for winners"), partial(_winners_diplomas, honours), choice=_PLAYERS
        ),
        "all-diplomas": DocumentKind(
            msg("Diplomas for all"), partial(_all_diplomas, honours), choice=_PLAYERS
        ),
        "report-cards": DocumentKind(
            msg("Report cards"), partial(_report_cards, honours), choice=_PLAYERS
        ),
    }


def prize_ladders(honours: Honours, facts: Facts) -> list[Ladder]:
    """Of a closed event, but for a ranking that has no money."""
    placings: dict[str, list[Placing]] = defaultdict(list)
    for award in awards(honours, facts) if honours.is_closed(facts) else ():
        lead = rank_label(award.place, len(award.winners) > 1)
        if award.prize.kind != RANKING or award.prize.money:
            is_ranking = award.prize.kind == RANKING and not award.prize.title
            placings[tr("Prize money") if is_ranking else award.title] += [
                Placing(
                    "" if award.prize.kind == BY_HAND else lead,
                    winner.name,
                    remark=dotted(winner.shown, award.passed_on, award.shown_money),
                    members=winner.members,
                )
                for winner in award.winners
            ]
    return [Ladder(title, rows) for title, rows in placings.items()]


def origin(country: str, *more: str) -> str:
    return dotted(*dict.fromkeys([country_name(country), *more]))


def round_section(info: RoundInfo, parts: Sequence[Part]) -> SiteSection:
    state = {"seated": tr("Not begun"), "begun": tr("Being played")}.get(info.state, "")
    return SiteSection(f"round-{info.code}", info.title, parts, state)


def state_of_play(rounds: Sequence[RoundInfo], closed: bool) -> str:
    if closed:
        return tr("Final results")
    latest = next((i for i in reversed(rounds) if i.state in ("begun", "complete")), None)
    if latest is None:
        return tr("Play has not begun.")
    if latest.state == "begun":
        return tr("Not final. Being played: {round}", round=latest.title)
    return tr("Not final. Last played: {round}", round=latest.title)
