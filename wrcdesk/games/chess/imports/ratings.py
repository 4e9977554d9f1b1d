"""Filling in or refreshing the entrants from FIDE's rating list, by FIDE ID."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from wrcdesk.content.table import Table
from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.names import family_in, may_be_called
from wrcdesk.core.problems import NeedsReason, Query, Refusal
from wrcdesk.core.text import listed
from wrcdesk.files.read.fide_list import KEYS
from wrcdesk.files.read.records import Field, Record
from wrcdesk.games.chess.actions.players import DETAILS, AddPlayer, edited, with_players
from wrcdesk.games.chess.imports.players import details_in
from wrcdesk.games.chess.imports.rating_lists import LIST_FIELD, list_notes, list_queries, seeds_by
from wrcdesk.games.chess.rules.rows import Player, Seed
from wrcdesk.games.chess.rules.time_control import BLITZ, RAPID
from wrcdesk.games.shared.entries import differences
from wrcdesk.games.shared.imports import ProblemList
from wrcdesk.games.shared.merging import CHANGED, MISSING, MergeFinding, findings_table

FIELDS = (*(Field(key, DETAILS[key], required=True) for key in KEYS if key in DETAILS), LIST_FIELD)


def wanted(facts: Facts) -> Collection[str]:
    if not (ids := {player.fide_id for player in facts[Player].values()} - {""}):
        raise Refusal(tr("No player has a FIDE ID to look up. Import the entry list first."))
    return ids


def _listed(facts: Facts, records: Sequence[Record]) -> list[tuple[Player, Record | None]]:
    by_id = {record.values["fide_id"]: record for record in records}
    return [(player, by_id.get(player.fide_id.lstrip("0"))) for player in facts[Player].values()]


def _details(facts: Facts, values: Mapping[str, str]) -> dict[str, str]:
    """A list of one kind has its rating in the place of the standard one."""
    typed = {key: text for key, text in details_in(Record(0, values)).items() if key in KEYS}
    for speed in (RAPID, BLITZ):
        if speed in values.get(LIST_FIELD.key, ""):
            typed[f"{speed}_rating"] = typed["rating"]
        elif not typed.get(f"{speed}_rating"):
            typed.pop(f"{speed}_rating", None)
    if not seeds_by(facts, values):
        del typed["rating"]
    return typed


def _fresh(facts: Facts, player: Player, typed: Mapping[str, str]) -> dict[str, str]:
    """The name stays as entered, and nothing that seeds changes once the draw is made."""
    seeding = () if facts[Seed] else ("rating", "title", "country")
    keys = [*seeding, "rapid_rating", "blitz_rating"]
    keys += [key for key in ("sex", "birth") if not getattr(player, key)]
    fresh = {key: typed[key] for key in keys if key in typed}
    family, comma, _ = typed["name"].partition(",")
    if comma and (own := family_in(player.latin_name or player.name, family)):
        fresh["family_name"] = own
    return fresh


@dataclass(frozen=True)
class AddFromList:
    values: Mapping[str, str]
    """One row of a list."""
    today: date = field(default_factory=date.today)

    def run(self, facts: Facts) -> Outcome:
        typed = _details(facts, self.values)
        for player in facts[Player].values():
            if player.fide_id.lstrip("0") == typed["fide_id"]:
                raise Refusal(tr("{name} is entered already.", name=player.name))
        outcome = AddPlayer(typed).run(facts)
        notes = (*list_notes(facts, self.values, seeds_by(facts, self.values)), *outcome.notes)
        queries = (*list_queries(facts, self.values, self.today), *outcome.queries)
        return outcome._replace(notes=notes, queries=queries)


@dataclass(frozen=True)
class RefreshRatings:
    records: Sequence[Record]
    reason: str = ""
    today: date = field(default_factory=date.today)

    def run(self, facts: Facts) -> Outcome:
        problems, changed, absent, strangers = ProblemList(), [], [], []
        for player, record in _listed(facts, self.records):
            if record is None:
                absent.append(player.name)
                continue
            with problems.at(record.row):
                typed = _details(facts, record.values)
                if (fresh := edited(player, _fresh(facts, player, typed))) != player:
                    changed.append(fresh)
                    if not may_be_called(player, typed["name"]):
                        self._refuse_without_reason(player, typed["name"])
                        strangers.append(f"{player.name} ({typed['name']})")
        problems.raise_any()
        after, notes = with_players(facts, changed)
        queries: tuple[Query, ...] = ()
        if facts[Seed]:
            notes += (tr("The draw is made, so only what the rating report needs is taken."),)
        for record in self.records[:1]:
            seeding = seeds_by(facts, record.values) and not facts[Seed]
            notes = (*list_notes(facts, record.values, seeding), *notes)
            queries = tuple(list_queries(facts, record.values, self.today))
        if strangers:
            text = tr("Taken by the FIDE ID, although the list has another name: {who}.")
            notes += (text.format(who=listed(strangers)),)
        if absent:
            notes += (tr("Not found by FIDE ID, and unchanged: {who}.", who=listed(absent)),)
        sentence = trn(
            "Updated {n} player from the FIDE list",
            "Updated {n} players from the FIDE list",
            len(changed),
        )
        return Outcome(after, sentence, self.reason, notes, drastic=True, queries=queries)

    def _refuse_without_reason(self, player: Player, listed_as: str) -> None:
        if not self.reason.strip():
            text = tr(
                "The FIDE ID {id} of {name} is that of {other}. Mend the ID, or give a reason if "
                "they are one person."
            )
            cause = text.format(id=player.fide_id, name=player.name, other=listed_as)
            raise NeedsReason(cause, "name")


def review(before: Facts, after: Facts, records: Sequence[Record]) -> Table:
    missing, changed = [], []
    for player, record in _listed(before, records):
        if record is None:
            why = tr("Stays as entered") if player.fide_id else tr("Has no FIDE ID")
            missing.append(MergeFinding(MISSING, player.number, player.name, why))
        elif changes := differences(DETAILS, player, after[Player][player.number]):
            changed.append(MergeFinding(CHANGED, player.number, player.name, changes))
    return findings_table(missing + changed)
