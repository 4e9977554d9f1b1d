"""A table of values, ready for any output."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar

from wrcdesk.core.i18n import Text, figure, in_this_language, language, tr
from wrcdesk.core.names import parted
from wrcdesk.core.players import called_as, is_east_asian
from wrcdesk.core.text import fold, gojuon_key, kanji_key, list_key

T = TypeVar("T")
Source = TypeVar("Source")

LONG_FAMILY_NAME = 20
"""Letters. Of a longer one, a short form has only the last word."""


class Name(NamedTuple):
    """A player, as shown."""

    number: int
    text: str
    country: str = ""
    latin: str = ""
    """The name in Latin letters, if `text` is not."""
    short: str = ""
    """The organizer's own short form, if any."""
    family: str = ""
    """The family name that it is filed under, where no comma shows it."""
    reading: str = ""
    """In kana."""
    guess: str = ""
    """The likeliest family name, as long as the organizer has yet to say which it is."""
    distinct: tuple[str, str] = ("", "")
    """Short forms of `text` and `latin` that no other player of the event has."""

    def __str__(self) -> str:
        return self.text

    @property
    def with_latin(self) -> str:
        return f"{self.text} ({self.latin})" if self.latin not in ("", self.text) else self.text

    @property
    def called(self) -> str:
        """With the Latin name and the number, for a sentence. A team has neither."""
        return called_as(self.number, self.text, self.latin) if self.number else self.text

    @property
    def in_latin(self) -> "Name":
        return self._replace(text=self.latin or self.text, distinct=(self.distinct[1],) * 2)

    @property
    def short_form(self) -> str:
        """The organizer's own, else “M. Sá” for “Maria da Conceição Sá” or “Sá, Maria”."""
        return self.distinct[0] or self.shortenings()[0]

    def shortenings(self, pattern: str = "{given} {family}") -> tuple[str, ...]:
        """From the shortest: “M. Sá”, “Ma. Sá”, “Maria Sá” and the whole name. Last comes one that
        no namesake has, “Sá (12)”."""
        family, given = parted(self.text, self.family or self.guess)
        if not family:
            given, _, family = self.text.rpartition(" ")
        whole = self.short or self.text
        if self.short or not given or family.isdecimal() or is_east_asian(whole):
            return whole, whole, whole, whole, f"{whole} ({self.number})"
        if len(family) > LONG_FAMILY_NAME:
            family = family.split()[-1]
        numbered = f"{family} ({self.number})"
        if not given[0].isupper():
            return whole, whole, whole, whole, numbered
        first = given.split()[0]
        starts = f"{first[0]}.", f"{first[:2]}." if first[:4].isalpha() and first[3:] else first
        shortened = (pattern.format(given=each, family=family) for each in (*starts, first))
        return *shortened, whole, numbered

    @property
    def filed(self) -> str:
        """“Carlsen, Magnus”, in Latin letters if it has them; as written if the family name is
        not known."""
        return ", ".join(filter(None, parted(self.latin or self.text, self.family)))

    @property
    def order(self) -> str:
        """A key for sorting by family name. A reading puts a Japanese name in gojūon order, unless
        the list is in another language and can go by its Latin spelling."""
        if self.reading and is_east_asian(self.text) and (language() == "ja" or not self.latin):
            return gojuon_key(self.reading) or fold(self.reading)
        spelling = self.latin or self.text
        if self.country == "JPN" and is_east_asian(spelling) and not gojuon_key(spelling[0]):
            # Any other key would read its kanji as Mandarin.
            return kanji_key(spelling)
        return list_key(spelling if is_east_asian(spelling) else self.filed)

    @property
    def initial(self) -> str:
        """The letter or kana that it is listed under; or its first kanji, if nothing reads it."""
        first = self.order[:1]
        return first.upper() if first.isalnum() else (self.latin or self.text)[:1]

    @property
    def forms(self) -> tuple[str, ...]:
        """From longest to shortest, for a place that may be narrow."""
        return self.with_latin, self.text, self.short_form

    @property
    def desk_forms(self) -> tuple[str, ...]:
        """Where only one spelling fits, it is the one that the desk can read."""
        return self.forms if language() == "ja" else (self.with_latin, *self.in_latin.forms[1:])


class SetAside(Decimal):
    """A figure that does not count. People see it in brackets."""


Cell = str | int | Decimal | Name | None


class Column(NamedTuple):
    key: str
    """The header in an exported file."""
    title: Text
    """The header for people."""
    kind: Literal["text", "number", "score", "signed", "name", "country"] = "text"
    """A score has its thousands grouped; a signed number shows its plus."""


class Table(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    together: int = 1
    """Rows come in blocks of this many, which never split across pages."""
    cut_after: int = 0
    """The number of rows above the cut line; 0 for no line."""
    bands_after: tuple[int, ...] = ()
    """Likewise for each line between two bands."""


Exportable = Table | str | Iterator[str]
"""A table, for any of the writers; or a file's text, whole or in parts made one by one."""


class Lazy(Sequence[T]):
    """Each is made when first read, so that a view of a long list pays only for what it shows."""

    def __init__(self, sources: Sequence[Source], make: Callable[[Source], T]) -> None:
        self._count = len(sources)
        self._made = cache(in_this_language(lambda index: make(sources[index])))

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self._made(at) for at in range(self._count)[index]]
        return self._made(range(self._count)[index])

    def __iter__(self) -> Iterator[T]:
        return map(self._made, range(self._count))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


def plain(cell: Cell) -> str:
    """A cell for programs: -12.5."""
    return "" if cell is None else str(cell)


def shown(cell: Cell, kind: str = "text") -> str:
    """A cell for people: −12.5, +3.0, 43,200."""
    if isinstance(cell, SetAside):
        return f"({shown(Decimal(cell), kind)})"
    if isinstance(cell, Decimal) or (isinstance(cell, int) and kind in ("score", "signed")):
        sign = "−" if cell < 0 else "+" if cell > 0 and kind == "signed" else ""
        return figure(f"{sign}{abs(cell):,}")
    return plain(cell)


def ranking_key(table: Table) -> str:
    """Of the column by which its rows are ranked."""
    keys = {column.key for column in table.columns}
    return next((key for key in ("deciding", "figure") if key in keys), "total")


def keyed_columns(keys: str) -> list[Column]:
    """Columns of a table for programs, from their keys with spaces between."""
    return [Column(key, key) for key in keys.split()]


ColumnOf = tuple[Column, Callable[[Source], Cell]]
"""A column, and how its cell is read from what the row stands for."""


def tabulated(title: str, fields: Iterable[ColumnOf[Source]], sources: Sequence[Source]) -> Table:
    columns, readers = zip(*fields)
    return Table(title, columns, Lazy(sources, lambda each: [read(each) for read in readers]))


def only_columns(table: Table, *keys: str) -> Table:
    """In the order given."""
    every = [column.key for column in table.columns]
    return _narrowed(table, [every.index(key) for key in keys])


def without_columns(table: Table, keys: Collection[str]) -> Table:
    kept = [at for at, column in enumerate(table.columns) if column.key not in keys]
    return table if len(kept) == len(table.columns) else _narrowed(table, kept)


def with_latin_names(table: Table) -> Table:
    """A file's cell has only a name's own spelling, so the Latin one gets a column at the end."""

    def latin(cell: Cell) -> str:
        return cell.latin if isinstance(cell, Name) else ""

    keys, added = {column.key for column in table.columns}, {}
    for at, column in enumerate(table.columns):
        key = "latin_name" if column.key == "name" else f"{column.key}_latin"
        if column.kind == "name" and key not in keys and any(latin(r[at]) for r in table.rows):
            added[at] = Column(key, tr("{column}, in Latin letters", column=column.title))
    rows = Lazy(table.rows, lambda row: [*row, *(latin(row[at]) for at in added)])
    return table._replace(columns=[*table.columns, *added.values()], rows=rows)


def _narrowed(table: Table, kept: Sequence[int]) -> Table:
    rows = Lazy(table.rows, lambda row: [row[at] for at in kept])
    return table._replace(columns=[table.columns[at] for at in kept], rows=rows)
