"""Merging an entry list: which player each row means, and who is new, changed or missing."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from wrcdesk.content.table import Cell, Column, Table
from wrcdesk.core.countries import stored_country
from wrcdesk.core.i18n import Message, Text, msg, tr
from wrcdesk.core.names import spelt_out
from wrcdesk.core.players import HIGHEST_NUMBER, MOST_PLAYERS, SUBSTITUTE, full_name
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed, name_key
from wrcdesk.files.read.records import Field, Record
from wrcdesk.games.shared.entries import differences
from wrcdesk.games.shared.entry_cells import country_in, id_in
from wrcdesk.games.shared.imports import ProblemList, number_in

NUMBER_FIELDS = (Field("player", msg("Player number")), Field("entry", msg("Running number")))
"""A player number says who a row is. A running number shifts from one edition of a list to the
next, so it only proposes a newcomer's number."""
NEW, CHANGED, MISSING = msg("New"), msg("Changed"), msg("Not in the file")
DUPLICATE = msg("Duplicate?")

Players = Mapping[int, Any]
"""A format's rows. Each has a number, name, country and status."""


class _Person(NamedTuple):
    name: str
    country: str
    id: str
    spelt_out: str


def _person(name: str, country: str, own_id: str) -> _Person:
    return _Person(name_key(name), country, own_id, name_key(spelt_out(name)))


class MergeFinding(NamedTuple):
    verdict: Message
    player: int
    name: str
    detail: str = ""


_EMPTY = ("", "-", "–", "—", "?", "n/a")
"""What people type for a cell that they have nothing for."""


def typed_name(record: Record) -> str:
    first, last = (record.values.get(key, "") for key in ("first_name", "last_name"))
    return record.values.get("name") or full_name(first, last)


def _told_of(record: Record, is_known: bool) -> Record:
    """An empty cell keeps what is stored, as a column does that the file lacks."""
    if not is_known:
        return record
    told = {k: text for k, text in record.values.items() if text.strip().casefold() not in _EMPTY}
    return Record(record.row, told)


class Roster(NamedTuple):
    """What merging needs to know of a format's players."""

    id_key: str
    labels: Mapping[str, Text]
    """The attributes whose changes are shown."""

    def numbered(
        self, players: Players, records: Sequence[Record], problems: ProblemList
    ) -> list[tuple[Record, int]]:
        """Each row with its player's number: as given, else by ID, else by name, else a new one."""
        if len(records) > MOST_PLAYERS + len(players):
            text = tr("The file lists {n:,} players, and an event holds at most {most:,}.")
            raise Refusal(text.format(n=len(records), most=MOST_PLAYERS))
        known = {number: self._known(player) for number, player in players.items()}
        rows: dict[int, _Person] = {}
        found: dict[int, int] = {}
        holder: dict[int, int] = {}
        for at, record in enumerate(records):
            with problems.at(record.row):
                country = stored_country(country_in(record))
                person = _person(typed_name(record), country, id_in(record, self.id_key))
                if number := number_in(record, "player", 1, HIGHEST_NUMBER):
                    if holder.setdefault(number, at) != at:
                        text = tr("Player {n} is listed twice: here and in row {row}.")
                        row = records[holder[number]].row
                        raise Refusal(text.format(n=number, row=row), "player")
                    found[at] = number
                rows[at] = person
        for at, number in _renumbered(known, {n: rows[at] for at, n in found.items()}, holder):
            with problems.at(records[at].row, "player"):
                text = tr(
                    "{name} is player {n}, and a number never changes. Mend or ignore this column."
                )
                raise Refusal(text.format(name=players[number].name, n=number))
        _recognise(known, rows, found)
        _number_newcomers(players, {at: records[at] for at in rows}, found)
        return [(_told_of(records[at], found[at] in players), found[at]) for at in rows]

    def _known(self, player: Any) -> _Person:
        own_id = getattr(player, self.id_key).lstrip("0")
        return _person(player.name, player.country, own_id)

    def findings(
        self, before: Players, after: Players, records: Sequence[Record]
    ) -> list[MergeFinding]:
        """What needs a second look comes first."""
        in_file = {number for _, number in self.numbered(before, records, ProblemList())}
        new, changed = [], []
        for number in sorted(in_file & after.keys()):
            player, old = after[number], before.get(number)
            if old is None:
                new.append(MergeFinding(NEW, number, player.name, player.country))
            elif changes := differences(self.labels, old, player):
                changed.append(MergeFinding(CHANGED, number, player.name, changes))
        missing = [
            MergeFinding(MISSING, number, player.name, tr("Stays in the event"))
            for number, player in before.items()
            if number not in in_file and player.status != SUBSTITUTE
        ]
        doubles = self._duplicates(after, {finding.player for finding in new + changed})
        return [*doubles, *missing, *changed, *new]

    def _duplicates(self, players: Players, touched: set[int]) -> Iterator[MergeFinding]:
        """Namesakes with different IDs, or from different countries, are plainly two people."""
        earlier: dict[str, list[tuple[int, _Person]]] = defaultdict(list)
        for number, player in players.items():
            person = self._known(player)
            same_id = earlier[f"id {person.id}"] if person.id else []
            # Müller and Mueller, or Phillip and Philip, are often one person.
            namesakes = earlier["name " + _spelling_key(person.name)]
            alike = [(n, tr("Same ID as {who}")) for n, _ in same_id[-1:]] or [
                (n, tr("Same or similar name as {who}"))
                for n, other in namesakes[-5:]
                if not _differ(person.id, other.id) and not _differ(person.country, other.country)
            ]
            for other, text in alike[:1]:
                if number in touched or other in touched:
                    who = f"{players[other].name} ({other})"
                    yield MergeFinding(DUPLICATE, number, player.name, text.format(who=who))
            same_id.append((number, person))
            namesakes.append((number, person))


def _differ(one: str, other: str) -> bool:
    return bool(one and other and one != other)


def _spelling_key(name: str) -> str:
    for long, short in (("ae", "a"), ("oe", "o"), ("ue", "u"), ("ou", "o"), ("y", "i"), ("'", "")):
        name = name.replace(long, short)
    return "".join(c for c, before in zip(name, f" {name}") if c != before or not c.isalpha())


def _renumbered(
    known: Mapping[int, _Person], given: Mapping[int, _Person], row_of: Mapping[int, int]
) -> Iterator[tuple[int, int]]:
    """Rows that put a known player under another's number, which would swap their results."""
    renamed = {n for n, row in given.items() if n in known and _differ(row.name, known[n].name)}
    displaced = {p.name: n for n, p in known.items() if n in renamed or n not in given}
    for number in renamed:
        if given[number].name in displaced:
            yield row_of[number], displaced[given[number].name]


def _recognise(
    known: Mapping[int, _Person], rows: Mapping[int, _Person], found: dict[int, int]
) -> None:
    """From the surest likeness to the weakest, so that each namesake finds their own row."""

    def match(likeness: Callable[[_Person], object], whatever_the_id: bool = False) -> None:
        taken, free = set(found.values()), defaultdict(list)
        for number, person in known.items():
            if number not in taken:
                free[likeness(person)].append(number)
        for at, row in rows.items():
            candidates = free[likeness(row)] if at not in found and likeness(row) else []
            fitting = (n for n in candidates if whatever_the_id or not _differ(row.id, known[n].id))
            if chosen := next(fitting, None):
                found[at] = chosen
                candidates.remove(chosen)

    match(lambda person: person)
    match(lambda person: person.id and (person.id, person.name))
    match(lambda person: person.id)
    match(lambda person: person.name and (person.name, person.country))
    match(lambda person: person.name)
    match(lambda person: person.spelt_out)
    # In a new edition of the list, another ID is a correction. In a list of additions it is
    # another person.
    if 2 * len(found) >= len(known) - 1:
        match(lambda person: person.name and (person.name, person.country), whatever_the_id=True)


def _number_newcomers(
    players: Players, records: Mapping[int, Record], found: dict[int, int]
) -> None:
    taken = {*players, *found.values()}
    for at, record in records.items():
        with suppress(Refusal):
            proposed = number_in(record, "entry", 1, MOST_PLAYERS)
            if at not in found and proposed and proposed not in taken:
                taken.add(found.setdefault(at, proposed))
    entrants = (n for n in taken if n not in players or players[n].status != SUBSTITUTE)
    free = (n for n in count(max(entrants, default=0) + 1) if n not in taken)
    found |= {at: next(free) for at in records if at not in found}


def told(findings: Sequence[MergeFinding], had_players: bool) -> tuple[str, tuple[str, ...]]:
    """A sentence for the history, and a note for each kind of finding."""
    by_verdict = {
        v: [f for f in findings if f.verdict == v] for v in (NEW, CHANGED, MISSING, DUPLICATE)
    }
    new, changed, missing, doubles = by_verdict.values()
    notes = [
        text.format(who=listed(items, 20))
        for text, items in (
            (tr("New: {who}."), [f.name for f in new if had_players]),
            (tr("Changed: {who}."), [f"{f.name} ({f.detail})" for f in changed]),
            (tr("Missing from the file, and kept: {who}."), [f.name for f in missing]),
            (tr("Possible duplicates: {who}."), [f"{f.name} ({f.player})" for f in doubles]),
        )
        if items
    ]
    sentence = tr("Imported players: {new} new, {n} changed", new=len(new), n=len(changed))
    return sentence, tuple(notes)


def findings_table(findings: Sequence[MergeFinding]) -> Table:
    columns = [
        Column("change", tr("Change")),
        Column("player", tr("No."), "number"),
        Column("name", tr("Name")),
        Column("detail", tr("Detail")),
    ]
    rows: list[Sequence[Cell]] = [(str(f.verdict), *f[1:]) for f in findings]
    return Table(tr("Changes"), columns, rows)
