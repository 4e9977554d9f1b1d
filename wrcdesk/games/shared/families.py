"""Family names that nothing tells: taking them from an entry list, and asking for them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from wrcdesk.content.table import Name
from wrcdesk.core.actions import Outcome
from wrcdesk.core.countries import stored_country
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr, trn
from wrcdesk.core.names import family_of
from wrcdesk.core.players import known_player, spoken_parts
from wrcdesk.core.settings import Option
from wrcdesk.core.text import listed
from wrcdesk.files.read.headers import words_of
from wrcdesk.files.read.records import BEFORE_GAP, Reading, Record
from wrcdesk.games.shared.entries import family_as_spelt
from wrcdesk.games.shared.entry_cells import country_in

NAME_ORDER = Option(
    "family-name",
    msg("Family name"),
    choices=(
        ("", msg("As each name shows")),
        ("first", msg("Comes first")),
        ("last", msg("Comes last")),
    ),
)
_FAMILY_FIRST = re.compile(
    "(lastname|surname|familyname|(nach)?name|nom|apellidos)(and|und|et|y)?"
    "(firstname|vorname|prenom|nombre)"
)
_MOST_NAMED = 20


def order_in_header(reading: Reading) -> dict[str, str]:
    """The answer that a header such as “Last name, first name” gives."""
    header, at = reading.layout.header, reading.layout.columns.get("name")
    if header and at is not None and _FAMILY_FIRST.fullmatch("".join(words_of(header.cell(at)))):
        return {NAME_ORDER.key: "first"}
    return {}


def family_by_order(record: Record) -> str:
    """Empty unless the list as a whole is known to have the family name first, or last."""
    values, order = record.values, record.values.get(NAME_ORDER.key)
    name = values.get("latin_name") or values.get("name", "")
    if values.get("last_name") or not order:
        return ""
    if order == "first" and BEFORE_GAP in values:
        return family_of(values[BEFORE_GAP] + ",")
    if "," in name or " " not in name:
        return ""
    if order == "last":
        return spoken_parts(name)[1]
    return family_of(name, stored_country(country_in(record)))


def notes_on_families(records: Sequence[Record], names: Iterable[Name]) -> tuple[str, ...]:
    """What an import has taken for granted, and what is still to be said."""
    notes: list[str] = []
    for record in records:
        if record.values.get(NAME_ORDER.key) == "first" and (family := family_by_order(record)):
            text = tr("The family name is taken to come first: {family}, in “{name}”.")
            notes.append(text.format(family=family, name=record.values.get("name", "")))
            break
    return *notes, *family_doubts(names)


class FamilyDoubt(str):
    """A note on family names that are not known. The window asks for them before it sends any."""

    players: Sequence[int]


def family_doubts(names: Iterable[Name]) -> list[FamilyDoubt]:
    """One note, or none."""
    if not (unsure := [name for name in names if name.guess]):
        return []
    doubt = FamilyDoubt(
        tr(
            "The family name is not certain for: {who}. Settle it on the Players page, or export "
            "the players, fill in the column “family_name” and import them again.",
            who=listed((name.called for name in unsure), _MOST_NAMED),
        )
    )
    doubt.players = [name.number for name in unsure]
    return [doubt]


@dataclass(frozen=True)
class SetFamilyNames:
    table: type[Any]
    """The format's players."""
    families: Mapping[int, str]

    def run(self, facts: Facts) -> Outcome:
        players = []
        for number, family in self.families.items():
            player = known_player(facts[self.table], number)
            spelt = family_as_spelt(family, player.name, player.latin_name, is_new=True)
            players.append(player._replace(family_name=spelt))
        sentence = trn(
            "Settled {n} family name: {all}",
            "Settled {n} family names: {all}",
            len(players),
            all=listed(self.families.values()),
        )
        return Outcome(facts.put(*players), sentence)
