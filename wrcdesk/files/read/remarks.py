"""Telling a list's own rows from the titles, headings, totals and footers among them.

It goes by how a row stands and how it differs from the others, so the language hardly matters.
"""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property

from wrcdesk.core.countries import find_country, stored_country
from wrcdesk.core.names import PARTICLES
from wrcdesk.core.text import fold, tidy
from wrcdesk.files.read.grid import GridLine
from wrcdesk.files.read.headers import is_exact, meanings
from wrcdesk.files.read.layout import NAME_KEYS, Layout
from wrcdesk.files.read.values import has_word, mostly

_FAR_ROWS, _SAMPLED = 50, 300
_TOTAL = re.compile(
    r"((grand |sub)?totals?|totaux|sum|summe|gesamt\w*|合計|総計|計|page|seite)[\s:：=\d.,/名人]*",
    re.IGNORECASE,
)
_WAITING = re.compile(
    r"\bwait(ing)?[ -]?list|\bwarteliste|d.attente\b|de espera\b|^reserves?( list)?\W*$"
    r"|キャンセル待ち|^補欠$",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"\b(list|lista|open|cup|entries)\b|liste\b|championship|t[ou]+rn[aioe]|大会", re.I
)
_NEVER_A_NAME = re.compile(r"\w ?[:：=] ?\d|^\d+ \w+$|\d[./-]\d\d?[./-]\d|https?:|www\.|©")
_PARTICLE = "|".join(sorted({*PARTICLES, "los", "y"}))
_PROSE = {
    "sign": re.compile(r"[:：=!?。©※]|www\.|^(#|//|\*) "),
    "figure": re.compile(r"(?<![^\W\d])\d+(?![^\W\d])|\d[名人]"),
    "long": re.compile(r"(\S+ ){8}"),
}
_UNUSUAL = {
    "one word": re.compile(r"^\S+$"),
    "small letter": re.compile(rf"(?:^| )(?!(?:{_PARTICLE}) )[a-zß-öø-ÿа-я]"),
    "capitals": re.compile(r"^[^a-zß-ÿа-я]*[A-ZА-Я]{3}[^a-zß-ÿа-я]*$"),
    "bracket": re.compile(r"[(\[（【]|^\W\W"),
}
_TRAITS = _PROSE | _UNUSUAL


class Kind(Enum):
    ENTRY = auto()
    REMARK = auto()
    GROUP = auto()
    """A heading that only sorts the entries, such as their country."""
    WAITING = auto()
    HEADING = auto()
    """Set off as a heading, in words that we do not know."""
    INTERRUPTION = auto()
    """No entry, but not set off either."""
    UNCLEAR = auto()
    """It may be a heading, or somebody of whom there is only a name."""


def says_waiting(text: str) -> bool:
    """The usual words are known even where nothing sets them off."""
    return bool(_WAITING.search(text))


def _traits(text: str) -> set[str]:
    return {trait for trait, pattern in _TRAITS.items() if pattern.search(text)}


class Rows:
    """The rows under a header, each of which is judged against the others."""

    def __init__(self, body: Sequence[GridLine], layout: Layout, is_text: bool) -> None:
        self.body, self._layout, self._is_text = body, layout, is_text
        self._header = header = layout.header
        self._is_exact = bool(header and is_exact(header.cells))
        self._headings = header and [cell.strip() for cell in header.filled]
        names = [layout.columns[key] for key in NAME_KEYS if key in layout.columns]
        self._names = names or [at for key, at in layout.columns.items() if key == "player"]
        self._name_columns = {n for at in self._names for n in layout.joined.get(at, [at])}
        self._read = {at for at, key in layout.keys.items() if key != "entry"}
        self._filled = [line.filled_columns for line in body]
        self._is_wide = 3 * sum(len(filled) > 1 for filled in self._filled) >= len(body)
        self._lone_rows = sum(len(filled) == 1 for filled in self._filled)
        numbers = [line.number for line in body]
        above = [header.number if header else 0, *numbers]
        self._gaps = [number - before for number, before in zip(numbers, above)]
        self._usual_gap = max(min(self._gaps[1:] if len(body) > 2 else (), default=1), 1)
        self._first_column = min((filled[0] for filled in self._filled if filled), default=0)

    def _name(self, at: int) -> str:
        return " ".join(self._layout.text(self.body[at], n)[:300] for n in self._names).strip()

    def text(self, at: int) -> str:
        return tidy(" ".join(self.body[at].filled)[:300])

    def is_only_a_name(self, at: int) -> bool:
        """In a list whose other rows mostly say more."""
        return self._lone_rows * 2 < len(self.body) and len(self._filled[at]) == 1

    def _is_apart(self, at: int) -> bool:
        return self._gaps[at] > self._usual_gap and bool(at or self._header)

    @cached_property
    def _peers(self) -> dict[int, set[str]]:
        """The traits of the names in rows that are surely entries."""
        rows = range(len(self.body))
        sure = (len(self._filled[n]) > 1 if self._is_wide else not self._is_apart(n) for n in rows)
        chosen = [n for n, is_sure in zip(rows, sure) if is_sure][:_SAMPLED]
        return {n: _traits(name) for n in chosen if (name := self._name(n))}

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(trait for traits in self._peers.values() for trait in traits)

    @cached_property
    def _is_bold(self) -> bool:
        return 2 * sum(line.look == "bold" for line in self.body) > len(self.body)

    def _oddities(self, at: int, text: str) -> set[str]:
        """Its traits that hardly any other name has."""
        own = self._peers.get(at, set())
        others = len(self._peers) - (at in self._peers)
        odd = {t for t in _traits(text) if 3 * (self._counts[t] - (t in own)) <= others - 1}
        return odd if others else _traits(text) & _PROSE.keys()

    def kinds(self) -> list[Kind]:
        kinds: list[Kind] = []
        entries = 0
        for at in range(len(self.body)):
            kinds.append(self._kind(at, entries, bool(at) and kinds[-1] is not Kind.ENTRY))
            entries += kinds[-1] is Kind.ENTRY
        return kinds

    def _kind(self, at: int, entries: int, follows_remark: bool) -> Kind:
        line, filled = self.body[at], self._filled[at]
        if line.look in ("hidden", "struck") or self._repeats_header(at):
            return Kind.REMARK
        if self._gaps[at] > _FAR_ROWS and at and len(filled) == 1 and at + 3 > len(self.body):
            return Kind.REMARK
        if "player" not in self._layout.columns and any(n in line.carried for n in self._names):
            return Kind.REMARK
        worded = [n for n in filled if has_word(line.cells[n])]
        is_regular = self._is_exact and not follows_remark and self._is_regular(at)
        if len(worded) == 1 < len(filled) and self._is_total(at, worded[0], entries, is_regular):
            return Kind.REMARK
        # A running number or a formula may have been dragged down past a heading.
        said = [n for n in filled if n in self._read] or worded
        if len(said) == 1 and said[0] in worded and (kind := self._telling_kind(at, said[0])):
            return kind
        if len(filled) > 1 and not self._is_split_sentence(at):
            is_header = not is_regular and len(worded) > 1 and all(map(meanings, line.filled))
            if is_header and self._header:
                return Kind.HEADING
            return Kind.UNCLEAR if not at and self._may_be_subhead(at) else Kind.ENTRY
        if not worded:
            sums = [self._layout.columns.get(key) for key in ("score", "points")]
            is_sum = filled[0] in sums and at == len(self.body) - 1
            return Kind.REMARK if is_sum else Kind.ENTRY
        return self._lone_kind(at, entries, is_regular, follows_remark)

    def _telling_kind(self, at: int, column: int) -> Kind | None:
        """Of a row whose one cell that is read may say what it is."""
        text = tidy(self.body[at].cells[column][:300])
        if says_waiting(text):
            return Kind.WAITING
        if self._is_group(at, column, text):
            return Kind.GROUP
        is_set_off = len(self._filled[at]) > 1 and self._is_apart(at) and self._says_less(at)
        return Kind.UNCLEAR if is_set_off and self._oddities(at, text) else None

    def _repeats_header(self, at: int) -> bool:
        if not self._headings or len(self._filled[at]) != len(self._headings):
            return False
        return [cell.strip() for cell in self.body[at].filled] == self._headings

    def _is_regular(self, at: int) -> bool:
        """It has a cell for each column, and no blank line above."""
        assert self._header
        line = self.body[at]
        is_whole = not self._is_text or len(line.cells) == len(self._header.cells)
        return is_whole and self._gaps[at] <= 1 and not line.spans

    def _is_total(self, at: int, column: int, entries: int, is_regular: bool) -> bool:
        text = tidy(self.body[at].cells[column][:300])
        numbered = {self._layout.columns.get(key) for key in ("player", "entry")}
        figures = [self.body[at].cells[n].strip() for n in self._filled[at] if n not in numbered]
        is_count = str(entries) in figures and entries > 1
        if _TOTAL.fullmatch(text):
            # Under the documented header, anybody may be called “Total”.
            return (
                is_count or not is_regular or not self._name(at) or "round" in self._layout.columns
            )
        is_last = at + 5 > len(self.body) and len(self._filled[at]) == 2
        return is_count and is_last and bool(self._oddities(at, text))

    def _is_split_sentence(self, at: int) -> bool:
        """A footer with a comma in it."""
        if not self._is_text or not at or at < len(self.body) - 1:
            return False
        cells, above = self.body[at].cells, self.body[at - 1].cells
        is_spaced = cells[1].startswith(" ") and not any(c.startswith(" ") for c in above)
        return is_spaced and bool(self._oddities(at, self.text(at)) & _PROSE.keys())

    def _lone_kind(self, at: int, entries: int, is_regular: bool, follows_remark: bool) -> Kind:
        line, text, column = self.body[at], self.text(at), self._filled[at][0]
        odd, is_apart = self._oddities(at, text), self._is_apart(at)
        is_merged = bool(set(line.spans.get(column, ())) - self._name_columns)
        if _TOTAL.fullmatch(text) and not is_regular:
            return Kind.REMARK
        if is_merged or text.endswith((":", "：")):
            return Kind.HEADING
        if line.look == "bold" and not self._is_bold:
            return Kind.HEADING if odd or is_apart or not entries else Kind.UNCLEAR
        if self._names and column not in self._name_columns:
            return self._nameless_kind(at, text)
        if is_regular:
            if _NEVER_A_NAME.search(text) or (text.split()[-1] == str(entries) and odd):
                return Kind.INTERRUPTION
            return Kind.UNCLEAR if self._is_wide and "small letter" in odd else Kind.ENTRY
        is_first = not self._header and at < 3 and not entries
        if (odd and is_apart) or (is_first and self._is_title(at, text)):
            return Kind.HEADING
        if odd & _PROSE.keys():
            return Kind.INTERRUPTION
        if odd and follows_remark and at == len(self.body) - 1 and entries:
            return Kind.REMARK
        if is_first and odd and len(self.body) > 3:
            # Perhaps a header in words that we do not know.
            return Kind.UNCLEAR
        is_suspect = odd or len(self._name_columns) > 1 or is_apart
        return Kind.UNCLEAR if self._is_wide and is_suspect else Kind.ENTRY

    def _nameless_kind(self, at: int, text: str) -> Kind:
        column = self._filled[at][0]
        if find_country(text) and column in self._layout.keys:
            return Kind.ENTRY
        if self._is_apart(at):
            return Kind.HEADING
        if column == self._first_column:
            return Kind.INTERRUPTION
        # A row that somebody left unfinished is refused, unless it is a footer.
        return Kind.REMARK if " " in text and at + 3 > len(self.body) else Kind.ENTRY

    def _may_be_subhead(self, at: int) -> bool:
        """“Given, Family” in unknown words, under a “Name” that was merged before it was saved."""
        is_name_only = set(self._filled[at]) == self._name_columns
        others = [filled for filled in self._filled[1:] if len(filled) > 1]
        is_rare = mostly(others, lambda filled: len(filled) > len(self._name_columns))
        return bool(self._layout.joined) and is_name_only and is_rare

    def _says_less(self, at: int) -> bool:
        """Of the columns that are read it fills just one, and the next row more."""
        own, *below = (self._read.intersection(filled) for filled in self._filled[at : at + 2])
        return len(own) == 1 and any(len(columns) > 1 for columns in below)

    def _is_group(self, at: int, column: int, text: str) -> bool:
        """It says what the next row has in one of its cells, or is a country among full names."""
        if at + 1 == len(self.body) or (len(self._filled[at]) > 1 and not self._says_less(at)):
            return False
        below, own = self.body[at + 1], fold(stored_country(text.rstrip(":：")))
        others = (n for n in self._filled[at + 1] if n not in self._name_columns)
        is_unfinished = column not in (*self._name_columns, self._first_column)
        if is_unfinished or len(self._filled[at + 1]) < 1 + self._is_wide:
            return False
        if any(fold(stored_country(below.cells[n][:300])) == own for n in others):
            return True
        # Ben is not Benin, nor Finn Land Finland.
        is_spelled_out = len(text) > 3 and (" " not in text or self._is_apart(at))
        if self._is_exact or "country" in self._layout.columns or not is_spelled_out:
            return False
        names = [self._name(n) for n in self._peers]
        return bool(find_country(text.rstrip(":："))) and mostly(names, lambda name: " " in name)

    def _is_title(self, at: int, text: str) -> bool:
        alike = any(_TITLE.search(self.text(n)) for n in range(at + 3, len(self.body))[:6])
        is_above_a_gap = at + 1 < len(self.body) and self._is_apart(at + 1)
        return at + 1 < len(self.body) and (
            (self._is_wide and is_above_a_gap)
            or (bool(_TITLE.search(text)) and (self._is_wide or not alike))
        )
