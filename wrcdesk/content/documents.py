"""A document for paper, as sheets that can each be chosen, printed, and go stale."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from wrcdesk.content.agenda import Agenda, Badge
from wrcdesk.content.bracket import Bracket
from wrcdesk.content.cards import Form, Programme, Tent
from wrcdesk.content.phones import Invitation
from wrcdesk.content.records import Diploma, PlayerRecord
from wrcdesk.content.slips import NameCard, Slip
from wrcdesk.content.table import Lazy, Name, Table, plain


class Listing(NamedTuple):
    """A table, over as many pages as it takes."""

    table: Table
    strong: str = ""
    """The key of the column that readers are looking for."""
    note: str = ""
    signer: str = ""
    """Who signs it, in boxes at the foot of each page."""
    lead: tuple[str, ...] = ()
    """Lines in large type above it, such as when play starts."""


class Drawing(NamedTuple):
    bracket: Bracket
    poster: bool = False


class Clause(NamedTuple):
    term: str
    text: str
    ours: bool = False
    """The regulation is silent, and this is wrcdesk's decision."""


class Rulebook(NamedTuple):
    sections: tuple[tuple[str, tuple[Clause, ...]], ...]
    """Heading and clauses."""
    approver: str


Content = (
    Agenda
    | Badge
    | Diploma
    | PlayerRecord
    | Listing
    | Drawing
    | Rulebook
    | Tent
    | Slip
    | NameCard
    | Programme
    | Form
    | Invitation
)


class Sheet(NamedTuple):
    content: Content
    key: str = ""
    """The table's label or the player's number. Empty for a document's only sheet."""
    label: str = ""
    """“Table 7”, or the player's name."""
    keywords: str = ""
    """Whatever else it can be chosen by, such as the names on it."""
    table: int = 0
    """Where its owner sits now, if it is to be carried there."""


class Document(NamedTuple):
    title: str
    subtitle: str
    """The round, and whatever else holds for every sheet."""
    sheets: Sequence[Sheet]
    """All with the same kind of content."""

    def only(self, keys: Collection[str]) -> "Document":
        """A few sheets are carried to their owners, so they come in the order of the tables."""
        sheets = (sheet for sheet in self.sheets if sheet.key in keys)
        return self._replace(sheets=sorted(sheets, key=lambda sheet: sheet.table))


def listing(
    table: Table, subtitle: str = "", strong: str = "", note: str = "", lead: Sequence[str] = ()
) -> Document:
    """Without the columns that are empty, since paper is narrow."""
    used = [
        at
        for at in range(len(table.columns))
        if not table.rows or any(plain(row[at]) for row in table.rows)
    ]
    narrowed = table._replace(
        columns=[table.columns[at] for at in used],
        rows=[[row[at] for at in used] for row in table.rows],
    )
    return Document(
        table.title, subtitle, [Sheet(Listing(narrowed, strong, note, lead=tuple(lead)))]
    )


def signed_by(signer: str, document: Document) -> Document:
    """A listing, with boxes to sign it in."""
    (sheet,) = document.sheets
    assert isinstance(sheet.content, Listing)
    return document._replace(sheets=[Sheet(sheet.content._replace(signer=signer))])


def texts_in(value: object) -> Iterator[str]:
    """Every value inside a document or a sheet that bears on what is printed, as text."""
    if isinstance(value, Name):
        yield from (str(value.number), value.text, value.latin, value.country)
    elif isinstance(value, tuple | list | Lazy):
        for part in value:
            if isinstance(part, str):
                yield part
            else:
                yield from texts_in(part)
    else:
        yield str(value)
