"""An entry list, merged into the players that the event already has."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from wrcdesk.content.table import Table
from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.names import family_in
from wrcdesk.core.players import ACTIVE, DISQUALIFIED, WITHDRAWN, is_east_asian
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.core.text import listed
from wrcdesk.files.read.books.canvas import date_text
from wrcdesk.files.read.headers import words_of
from wrcdesk.files.read.records import Field, Reading, Record
from wrcdesk.files.read.values import mostly
from wrcdesk.games.chess.actions.latecomers import latecomers_welcome, with_latecomers
from wrcdesk.games.chess.actions.players import (
    DETAILS,
    RATING_KEYS,
    edited,
    read_rating,
    read_seed,
    with_players,
)
from wrcdesk.games.chess.actions.withdrawals import with_statuses
from wrcdesk.games.chess.imports.rating_lists import LIST_FIELD, list_notes, list_queries
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.rows import Player, Seed
from wrcdesk.games.chess.rules.seeding import doubt_of_seeding, names, refuse_shared_seeds, seeds
from wrcdesk.games.chess.rules.settings import GIVEN, settings
from wrcdesk.games.shared.entry_cells import (
    contact_in,
    country_in,
    id_in,
    keyword,
    status_in,
    unless_nothing,
)
from wrcdesk.games.shared.families import (
    NAME_ORDER,
    family_by_order,
    notes_on_families,
    order_in_header,
)
from wrcdesk.games.shared.imports import ProblemList, column
from wrcdesk.games.shared.leftovers import leftover_notes
from wrcdesk.games.shared.merging import NUMBER_FIELDS, Roster, findings_table, told, typed_name

ROSTER = Roster("fide_id", DETAILS | {"status": msg("Status")})
FIELDS = (
    *NUMBER_FIELDS,
    *(Field(key, label) for key, label in ROSTER.labels.items() if key != "given_seed"),
    Field("seed", DETAILS["given_seed"]),
    Field("first_name", msg("First name")),
    Field("last_name", msg("Last name")),
    Field("birth_year", msg("Year of birth")),
    LIST_FIELD,
)
_LOWEST_RATING = 100
_FEDERATION = {"fed", "land"}
_CHESS_RESULTS = {"rtg", "rtgi", "rtgn", "eloi", "elon", "sno", "snr"}


@dataclass(frozen=True)
class ImportPlayers:
    records: Sequence[Record]
    reason: str = ""
    today: date = field(default_factory=date.today)

    def run(self, facts: Facts) -> Outcome:
        problems, old = ProblemList(), facts[Player]
        players, statuses = [], {}
        numbered = ROSTER.numbered(old, self.records, problems)
        gives_seeds = _gives_seeds(facts, numbered)
        for record, number in numbered:
            with problems.at(record.row):
                if facts[Seed] and number not in old:
                    latecomers_welcome(facts)
                player = edited(old.get(number, Player(number, "")), details_in(record))
                players.append(_with_seed(facts, player, record) if gives_seeds else player)
                if status := status_in(record, (ACTIVE, WITHDRAWN, DISQUALIFIED)):
                    statuses[number] = status
        problems.raise_any()
        after, notes = with_players(facts, [p for p in players if p != old.get(p.number)])
        if not facts[Seed]:
            after, reseeded = with_statuses(after, statuses, self.reason)
            refuse_shared_seeds(after)
            notes += (*reseeded, *filter(None, [doubt_of_seeding(after) if gives_seeds else ""]))
        elif overruled := [p.name for n, p in old.items() if statuses.get(n, p.status) != p.status]:
            # An old list must not undo a withdrawal, nor a new one give a walkover.
            text = tr("The draw stands, so the status stays as it is for: {who}.")
            notes += (text.format(who=listed(overruled)),)
        late = _with_late_entries(after, {*after[Player]} - {*old} if facts[Seed] else (), statuses)
        after, notes = late.facts, (*late.notes, *notes)
        notes += tuple(list_notes(facts, self.records[0].values, True) if self.records else ())
        notes += leftover_notes(old, self.records)
        queries = late.queries + tuple(
            q for r in self.records[:1] for q in list_queries(facts, r.values, self.today)
        )
        sentence, merged = told(ROSTER.findings(old, after[Player], self.records), bool(old))
        notes += merged + notes_on_families(self.records, names(after).values())
        return Outcome(after, sentence, self.reason, notes, drastic=bool(old), queries=queries)


def _gives_seeds(facts: Facts, numbered: Sequence[tuple[Record, int]]) -> bool:
    """The event's own export only repeats the seeds that it has. Where seeds are given, those
    count too, so that a later change of rating does not move them."""
    typed = {number: record.values.get("seed", "") for record, number in numbered}
    if settings(facts).seeding == GIVEN and not facts[Seed]:
        return any(typed.values())
    return any(text not in ("", str(seeds(facts).get(number))) for number, text in typed.items())


def _with_seed(facts: Facts, player: Player, record: Record) -> Player:
    """Where the event does not go by them, a cell that is no seed is passed over."""
    try:
        with column("seed"):
            seed = read_seed(unless_nothing(record.values.get("seed", "")))
    except Refusal:
        if settings(facts).seeding == GIVEN:
            raise
        seed = None
    return player._replace(given_seed=seed or player.given_seed)


def _with_late_entries(facts: Facts, new: Collection[int], statuses: Mapping[int, str]) -> Outcome:
    """A misspelt name in a new edition of the list is a newcomer too, so each is asked about."""
    away = {n: statuses[n] for n in new if statuses.get(n, ACTIVE) != ACTIVE}
    facts = facts.put(*(facts[Player][n]._replace(status=status) for n, status in away.items()))
    late = with_latecomers(facts, coming := sorted({*new} - {*away}))
    who = listed(called(facts[Player][number]) for number in coming)
    asked = Query(tr("New after the draw, and so put into it: {who}.", who=who), is_value=False)
    return late._replace(queries=(asked, *late.queries)) if coming else late


def review(before: Facts, after: Facts, records: Sequence[Record]) -> Table:
    return findings_table(ROSTER.findings(before[Player], after[Player], records))


def suggested(reading: Reading) -> dict[str, str]:
    """Chess-Results, Swiss-Manager and FIDE's own files have the family name first."""
    header, at = reading.layout.header, reading.layout.columns.get("name")
    if header is None or at is None:
        return {}
    heads = ["".join(words_of(cell[:100])) for cell in header.cells]
    is_spaced = mostly(reading.lines[:50], lambda line: "  " in line.cell(at).strip())
    has_federation = not _FEDERATION.isdisjoint(heads)
    is_chess_results = (has_federation or is_spaced) and not _CHESS_RESULTS.isdisjoint(heads)
    is_first = not header.number or is_chess_results
    return {NAME_ORDER.key: "first"} if is_first else order_in_header(reading)


def details_in(record: Record) -> dict[str, str]:
    typed = {key: record.values[key] for key in DETAILS if key in record.values}
    typed |= contact_in(record)
    for key in typed.keys() & {"title", "sex", "club", *RATING_KEYS}:
        typed[key] = unless_nothing(typed[key])
    for key in typed.keys() & {*RATING_KEYS}:
        if (read_rating(typed[key], key) or _LOWEST_RATING) < _LOWEST_RATING:
            raise Refusal(tr("{text} is too low to be a rating.", text=typed[key]), key)
    if "country" in typed:
        typed["country"] = country_in(record)
    if record.values.keys() & {"birth", "birth_year"}:
        typed["birth"] = _birth_in(record)
    if "title" in typed:
        typed["title"] = keyword(typed["title"])
    if "fide_id" in typed:
        typed["fide_id"] = id_in(record, "fide_id")
    if name := typed_name(record):
        typed["name"] = name
        if family := typed.get("family_name") or _family_in(record, name):
            typed["family_name"] = family
    return typed


def _birth_in(record: Record) -> str:
    """The date where there is one, else the year."""
    born, year = (unless_nothing(record.values.get(key, "")) for key in ("birth", "birth_year"))
    born, year = (text if text.strip("0/ ") else "" for text in (born, year))
    if re.fullmatch(r"[1-4]\d{4}([.,]0+)?", born, re.ASCII):
        # A date that has lost its format is a count of days.
        born = date_text(int(born[:5]))
    years = [found[0] for text in (born, year) if (found := re.search(r"(19|20)\d\d", text))]
    if len(set(years)) > 1:
        raise Refusal(tr("{date} is not in the year {year}.", date=born, year=year), "birth")
    return born or year


def _family_in(record: Record, name: str) -> str:
    if last := record.values.get("last_name"):
        return last if is_east_asian(name) and last in name else family_in(name, last)
    return family_by_order(record)
