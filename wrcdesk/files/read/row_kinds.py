"""What each row of an entry list is. A row is a player, or none, only where that is plain."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from wrcdesk.core.countries import find_country, stored_country
from wrcdesk.core.text import fold, tidy
from wrcdesk.files.read import wording
from wrcdesk.files.read.grid import GridLine
from wrcdesk.files.read.headers import is_exact, meanings
from wrcdesk.files.read.layout import Layout
from wrcdesk.files.read.values import has_word, is_error, mostly
from wrcdesk.files.read.wording import CAPITALS, FIGURE, LIST_WORD, ONE_WORD, REMARK, SMALL_LETTER

_SAMPLED = 300
_ONE_OF_A_SERIES = re.compile(r"([^\W\d]+) ?(?:\d\d?| [A-Z])")
_PAGE_NUMBER = re.compile(r"(page|seite) \d+( ?(/|of|von) ?\d+)?", re.IGNORECASE)
_NEVER_A_NAME = re.compile(r"\w ?[:：=] ?\d|\d[./-]\d\d?[./-]\d|https?:|www\.|©")


class Kind(Enum):
    ENTRY = auto()
    EMPTY = auto()
    """A running number or a formula was dragged down."""
    REMARK = auto()
    """Plainly no player, and no heading that matters."""
    WAITING = auto()
    HEADING = auto()
    """More likely a heading or a footer than a player."""
    UNCLEAR = auto()
    """More likely a player."""


class Rows:
    """The rows under a header, each of which is judged against the others."""

    def __init__(self, body: Sequence[GridLine], layout: Layout, is_text: bool) -> None:
        self._body, self._layout, self._is_text = body, layout, is_text
        self._names, self.names = layout.name_columns, [layout.name(line) for line in body]
        counting = layout.columns.get("entry")
        self._read = layout.keys.keys() - {counting, *self._names}
        self._rest = [
            [
                n
                for n in line.filled_columns
                if n not in self._names and (n != counting or has_word(line.cells[n]))
            ]
            for line in body
        ]
        self._is_wide = 3 * sum(map(all, zip(self.names, self._rest))) >= len(body)
        self._has_details = 3 * sum(not self._read.isdisjoint(r) for r in self._rest) >= len(body)
        self._is_full = mostly(self._rest, lambda rest: len(rest) > 2)
        self._is_bold = mostly(body, lambda line: line.look == "bold")
        numbers = [layout.header.number if layout.header else 0, *(line.number for line in body)]
        self._gaps = [below - above for above, below in pairwise(numbers)]
        self._usual_gap = max(min(self._gaps[1:] if len(body) > 2 else (), default=1), 1)
        sure = [
            n for n, name in enumerate(self.names) if name and (self._rest[n] or not self._is_wide)
        ]
        self._peers = {n: wording.signs(self.names[n]) for n in sure[:_SAMPLED]}
        self._counts = Counter(sign for signs in self._peers.values() for sign in signs)
        self._words = 1 if 2 * self._counts[ONE_WORD] > len(self._peers) else 2

    def text(self, at: int) -> str:
        cells = (self._body[at].cells[n] for n in self._rest[at])
        return self.names[at] or tidy(next(filter(has_word, cells), "")[:300])

    def is_only_a_name(self, at: int) -> bool:
        """In a list whose other rows mostly say more."""
        return self._has_details and not self._rest[at]

    def kinds(self) -> list[Kind]:
        groups, kinds, entries = self._groups(), list[Kind](), 0
        last = max((at for at in range(len(self._body)) if self._is_like_the_rest(at)), default=-1)
        for at in range(len(self._body)):
            follows_remark = bool(at) and kinds[-1] is Kind.REMARK
            kind = groups.get(at) or self._kind(at, entries, at < last, follows_remark)
            kinds.append(kind)
            entries += kind is Kind.ENTRY
        return kinds

    def _is_like_the_rest(self, at: int) -> bool:
        return len(name := self.names[at]) > 1 and self._oddities(at, name) <= {ONE_WORD, CAPITALS}

    def _oddities(self, at: int, text: str) -> set[int]:
        """Its signs that hardly any other name has."""
        own = self._peers.get(at, frozenset())
        if not (others := len(self._peers) - (at in self._peers)):
            return {LIST_WORD, REMARK} & {*wording.signs(text)}
        found = wording.signs(text)
        return {sign for sign in found if 3 * (self._counts[sign] - (sign in own)) < others}

    def _is_apart(self, at: int) -> bool:
        is_below = 0 < at < len(self._body) or (at == 0 and self._layout.header is not None)
        return is_below and self._gaps[at] > self._usual_gap

    def _stands_out(self, at: int) -> bool:
        line = self._body[at]
        is_merged = any(set(span) - self._names for span in line.spans.values())
        return is_merged or (line.look == "bold" and not self._is_bold)

    def _is_lone(self, at: int) -> bool:
        """It has one thing to say, but for what was dragged down beside it."""
        line, rest = self._body[at], self._rest[at]
        if not self.names[at]:
            return sum(has_word(line.cells[n]) for n in rest) == 1 and self._read.isdisjoint(
                rest[1:]
            )
        is_dragged = (
            self._has_details and self._read.isdisjoint(rest) and "@" not in "".join(line.cells)
        )
        return not rest or is_dragged

    def _is_taken_at_its_word(self, at: int) -> bool:
        """Under the documented header, with a cell for each column and no blank line above."""
        header, line = self._layout.header, self._body[at]
        if not (header and is_exact(header.cells)) or self._gaps[at] > 1 or line.spans:
            return False
        return not self._is_text or len(line.cells) == len(header.cells)

    def _kind(self, at: int, entries: int, has_more: bool, follows_remark: bool) -> Kind:
        line, text = self._body[at], self.text(at)
        is_carried = "player" not in self._layout.columns and self._names.intersection(line.carried)
        if self._layout.is_repeated_by(line) or self._layout.is_struck(line) or is_carried:
            return Kind.REMARK
        if any(map(is_error, self.names[at].split())):
            # It is refused with that cause.
            return Kind.ENTRY
        if not text:
            return Kind.ENTRY if self._read.intersection(self._rest[at]) else Kind.EMPTY
        odd, is_lone = self._oddities(at, text), self._is_lone(at)
        is_exact = self._is_taken_at_its_word(at) and not follows_remark and bool(self.names[at])
        if wording.says_waiting(text) and (is_lone or not is_exact):
            return Kind.WAITING
        if kind := self._as_a_total(at, entries, odd, is_exact, has_more):
            return kind
        if is_exact:
            if is_lone and _NEVER_A_NAME.search(text):
                return self._as_a_heading(at, text, odd, has_more)
            may_head = LIST_WORD in odd or (SMALL_LETTER in odd and self.is_only_a_name(at))
            return Kind.UNCLEAR if is_lone and may_head else Kind.ENTRY
        if self._is_split_sentence(at):
            text = tidy(",".join(line.cells)[:300])
            odd, is_lone = self._oddities(at, text), True
        if not is_lone:
            return self._among_other_cells(at, odd)
        if not entries and has_more and self._is_title(at, text, odd):
            return Kind.REMARK
        return self._as_a_heading(at, text, odd, has_more)

    def _as_a_total(
        self, at: int, entries: int, odd: set[int], is_exact: bool, has_more: bool
    ) -> Kind | None:
        line, text = self._body[at], self.text(at)
        if sum(map(has_word, line.cells)) > 1:
            return None
        numbered = self._layout.columns.get("player")
        figures = [line.cells[n].strip() for n in self._rest[at] if n != numbered]
        first, _, rest = text.partition(" ")
        if _PAGE_NUMBER.fullmatch(text) and not is_exact:
            return Kind.REMARK
        is_counted = LIST_WORD in odd or (first == str(entries) and rest.islower())
        if first.isdecimal() and FIGURE in odd and is_counted and not has_more:
            return Kind.REMARK
        is_count = entries > 1 and str(entries) in figures
        if is_count and (LIST_WORD in wording.signs(text) or wording.is_total(first)):
            is_total = bool(odd) or not is_exact or wording.is_total(text)
        else:
            is_total = wording.is_total(text) and not is_exact
        if is_total:
            # Those under a total were not counted in it.
            goes_on = (
                has_more
                and self.names[at + 1]
                and wording.signs(self.names[at + 1]) <= {ONE_WORD, CAPITALS}
            )
            return Kind.HEADING if goes_on else Kind.REMARK
        return Kind.UNCLEAR if is_count and odd and not (has_more or is_exact) else None

    def _among_other_cells(self, at: int, odd: set[int]) -> Kind:
        line, rest = self._body[at], self._rest[at]
        if not self.names[at] and self._read.isdisjoint(rest):
            # It may have slipped into other columns.
            cells = (tidy(line.cells[n][:300]) for n in rest)
            is_somebody = any(" " in text and not wording.signs(text) for text in cells)
            return Kind.HEADING if is_somebody else Kind.EMPTY
        if self._layout.header and len(line.filled) > 1 and all(map(meanings, line.filled)):
            return Kind.HEADING
        return Kind.UNCLEAR if odd & {LIST_WORD, REMARK} and len(odd) > 1 else Kind.ENTRY

    def _is_split_sentence(self, at: int) -> bool:
        """A footer with a comma in it."""
        if not (self._is_text and at and self._rest[at]) or at < len(self._body) - 1:
            return False
        cells, above = self._body[at].cells, self._body[at - 1].cells
        return "".join(cells[1:2]).startswith(" ") and not any(c.startswith(" ") for c in above)

    def _is_title(self, at: int, text: str, odd: set[int]) -> bool:
        if self._layout.header:
            return False
        is_set_off = self._is_apart(at + 1) or self._stands_out(at)
        if LIST_WORD in odd and (len(odd) > 1 or is_set_off or self._is_wide):
            return True
        is_unlike = self._is_wide or bool(odd & {FIGURE, SMALL_LETTER})
        return (is_set_off and is_unlike) or not self._could_be_a_player(text, odd)

    def _could_be_a_player(self, text: str, odd: set[int]) -> bool:
        return not odd or wording.could_be_a_name(text, self._words)

    def _as_a_heading(self, at: int, text: str, odd: set[int], has_more: bool) -> Kind:
        """Of a row that has only this text."""
        is_apart, stands_out = self._is_apart(at), self._stands_out(at)
        if not self._could_be_a_player(text, odd) and has_word(text):
            return Kind.HEADING if has_more else Kind.REMARK
        if is_apart and len(text) == 1 and text.isascii():
            return Kind.REMARK
        if not self.names[at]:
            # A row that somebody left unfinished is refused.
            is_unfinished = find_country(text) and self._rest[at][0] in self._read
            return Kind.ENTRY if is_unfinished else Kind.HEADING
        if not has_more:
            # It heads nothing.
            odd = odd if is_apart or stands_out else odd - {ONE_WORD, CAPITALS}
            return Kind.UNCLEAR if odd else Kind.ENTRY
        is_set_off = stands_out or (is_apart and self._is_wide)
        if self._is_apart(at + 1) and (is_apart or not at):
            is_set_off = True
        if LIST_WORD in odd or (odd and (is_set_off or is_apart)):
            return Kind.HEADING
        is_alone = self._is_wide and self._rest[at + 1] and not self._rest[at]
        # Under a merged “Name”, two words may head its parts.
        is_suspect = is_alone and (self._is_full or (not at and len(self._names) > 1))
        is_unclear = odd or is_set_off or is_suspect or self._says_what_follows(at)
        return Kind.UNCLEAR if is_unclear else Kind.ENTRY

    def _says_what_follows(self, at: int) -> bool:
        """Such as the country or the club that the next row has."""
        own, below = fold(stored_country(self.text(at).rstrip(":："))), self._body[at + 1]
        return any(fold(stored_country(below.cells[n][:300])) == own for n in self._rest[at + 1])

    def _groups(self) -> dict[int, Kind]:
        """Headings that only sort the list: several of one sort, from its very top."""
        series: dict[str, list[int]] = {}
        for at in range(len(self._body) - 1):
            if sort := self._sort_of_group(at):
                series.setdefault(sort, []).append(at)
            elif not series and self._is_like_the_rest(at):
                break
        return {
            at: Kind.REMARK if self._is_plainly_a_group(at) else Kind.UNCLEAR
            for rows in series.values()
            if len(rows) > 1 and not any(map(self._is_like_the_rest, range(rows[0])))
            if all(below - above > 1 for above, below in pairwise(rows))
            for at in rows
        }

    def _sort_of_group(self, at: int) -> str:
        if not (self._is_lone(at) and (text := self.text(at).rstrip(":："))):
            return ""
        if self._says_what_follows(at) or (len(text) > 3 and find_country(text)):
            return "place"
        return found[1] if (found := _ONE_OF_A_SERIES.fullmatch(text)) else ""

    def _is_plainly_a_group(self, at: int) -> bool:
        """Among first names, Georgia and “Sam 1” may well play."""
        signs = wording.signs(self.text(at))
        if self._says_what_follows(at) or self._stands_out(at) or self._is_apart(at):
            return True
        return LIST_WORD in signs or bool(signs and (self._is_wide or self._words > 1))
