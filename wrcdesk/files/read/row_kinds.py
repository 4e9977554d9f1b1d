"""What each row of an entry list is. A row is a player, or none, only where that is plain."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from wrcdesk.core.countries import find_country, stored_country
from wrcdesk.core.text import fold, tidy, yes_or_no
from wrcdesk.files.read import wording
from wrcdesk.files.read.grid import GridLine
from wrcdesk.files.read.headers import is_exact, meanings
from wrcdesk.files.read.layout import Layout
from wrcdesk.files.read.values import has_word, is_error, mostly
from wrcdesk.files.read.wording import FIGURE, LIST_WORD, REMARK, SMALL_LETTER, WEAK, signs

Kind = Literal["entry", "empty", "remark", "waiting", "doubt"]
"""An empty row has only what was dragged down, and a remark is plainly no player."""

_SAMPLED = 300
_ONE_OF_A_SERIES = re.compile(r"([^\W\d]+) ?(?:\d\d?| [A-Z])")
_NEVER_A_NAME = re.compile(r"\w ?[:：=] ?\d|\d[./-]\d\d?[./-]\d|https?:|www\.|©")


class Rows:
    """The rows under a header, each of which is judged against the others."""

    def __init__(self, body: Sequence[GridLine], layout: Layout, is_text: bool) -> None:
        self._body, self._layout, self._is_text = body, layout, is_text
        self._named, self.names = layout.name_columns, [layout.name(line) for line in body]
        self._counting = layout.columns.get("entry")
        # A “no” under Paid is dragged down beside headings too.
        telling = {at for at, key in layout.keys.items() if key != "paid"}
        self._read = telling - {self._counting, *self._named}
        self._rest = [self._beside_the_name(line) for line in body]
        self._is_wide = 3 * sum(map(all, zip(self.names, self._rest))) >= len(body)
        self._has_details = 3 * sum(not self._read.isdisjoint(r) for r in self._rest) >= len(body)
        self._is_full = mostly(self._rest, lambda rest: len(rest) > 2)
        self._is_bold = mostly(body, lambda line: line.look == "bold")
        numbers = [layout.header.number if layout.header else 0, *(line.number for line in body)]
        self._gaps = [below - above for above, below in pairwise(numbers)]
        self._usual_gap = max(min(self._gaps[1:] if len(body) > 2 else (), default=1), 1)
        sure = [n for n, rest in enumerate(self._rest) if rest or not self._is_wide]
        self._peers = {n: signs(self.names[n]) for n in sure[:_SAMPLED] if self.names[n]}
        self._counts = Counter(sign for found in self._peers.values() for sign in found)
        self._is_numbered = mostly(self.names, wording.NUMBERED.match)
        self._words = 1 if 2 * self._counts[wording.ONE_WORD] > len(self._peers) else 2
        ordinary = [n for n, name in enumerate(self.names) if name[1:] and self._odd(n) <= WEAK]
        self._first, self._last = min(ordinary, default=0), max(ordinary, default=0)
        """Of the rows whose name is like the others."""

    def _beside_the_name(self, line: GridLine) -> list[int]:
        others = (n for n in line.filled_columns if n not in self._named)
        return [n for n in others if n != self._counting or has_word(line.cells[n])]

    def text(self, at: int) -> str:
        line, paid = self._body[at], self._layout.columns.get("paid")
        is_box = paid is not None and yes_or_no(line.cell(paid).strip()) is not None
        cells = (line.cells[n] for n in self._rest[at] if not (is_box and n == paid))
        return self.names[at] or tidy(next(filter(has_word, cells), "")[:300])

    def kinds(self) -> list[Kind]:
        groups, kinds, entries = self._groups(), list[Kind](), 0
        for at in range(len(self._body)):
            is_exact = self._is_taken_at_its_word(at) and kinds[-1:] != ["remark"]
            kinds.append(groups.get(at) or self._kind(at, entries, is_exact))
            entries += kinds[-1] == "entry"
        return kinds

    def _odd(self, at: int, text: str = "") -> set[int]:
        """Its signs that hardly any other name has."""
        own, found = self._peers.get(at, frozenset()), signs(text or self.text(at))
        if not found or not (others := len(self._peers) - (at in self._peers)):
            return {LIST_WORD, REMARK} & {*found}
        return {sign for sign in found if 3 * (self._counts[sign] - (sign in own)) < others}

    def is_apart(self, at: int) -> bool:
        return bool(at or self._layout.header) and self._gaps[at] > self._usual_gap

    def _stands_out(self, at: int) -> bool:
        line = self._body[at]
        is_merged = any(set(span) - self._named for span in line.spans.values())
        return is_merged or (line.look == "bold" and not self._is_bold)

    def _is_lone(self, at: int) -> bool:
        """It has one thing to say, but for what was dragged down beside it."""
        cells, rest = self._body[at].cells, self._rest[at]
        if not self.names[at]:
            return sum(map(has_word, cells)) == 1 and self._read.isdisjoint(rest[1:])
        is_dragged = self._has_details and self._read.isdisjoint(rest) and "@" not in "".join(cells)
        return not rest or (is_dragged and self._counting not in rest)

    def _is_taken_at_its_word(self, at: int) -> bool:
        """Under the documented header, with a cell for each column and no blank line above."""
        header, line = self._layout.header, self._body[at]
        if not (header and self.names[at] and is_exact(header.cells)) or self._gaps[at] > 1:
            return False
        return len(line.cells) == len(header.cells) if self._is_text else not line.spans

    def _kind(self, at: int, entries: int, is_exact: bool) -> Kind:
        line, name, text = self._body[at], self.names[at], self.text(at)
        header = self._layout.header
        is_carried = "player" not in self._layout.columns and self._named.intersection(line.carried)
        if self._layout.is_repeated_by(line) or self._layout.is_struck(line) or is_carried:
            return "remark"
        if self._is_numbered and not self._rest[at] and re.fullmatch(r"\d+[.)]", name):
            return "remark"
        if not text or any(map(is_error, name.split())):
            # What is wrong with it is told when it is read.
            return "entry" if name or self._read.intersection(self._rest[at]) else "empty"
        odd, is_lone = self._odd(at), self._is_lone(at)
        has_more = at < self._last
        if wording.says_waiting(text) and (is_lone or not is_exact):
            return "waiting" if entries else "doubt"
        if self._is_total(at, entries, odd, is_exact):
            # Those right under a total were not counted in it.
            goes_on = has_more and self.names[at + 1] and signs(self.names[at + 1]) <= WEAK
            return "doubt" if goes_on else "remark"
        if is_exact and not (is_lone and _NEVER_A_NAME.search(text)):
            may_head = LIST_WORD in odd or (SMALL_LETTER in odd and self._has_details)
            return "doubt" if is_lone and may_head else "entry"
        if is_lone:
            return self._lone_kind(at, odd, has_more, is_first=not (entries or header))
        if not name and self._read.isdisjoint(self._rest[at]):
            # A player may have slipped into other columns.
            return "doubt" if any(" " in c and not signs(c[:300]) for c in line.filled) else "empty"
        if self._is_text and not has_more and ", " in (whole := ",".join(line.cells)[:300]):
            # A footer may have a comma in it.
            is_alone_so = ", " not in ",".join(self._body[at - 1].cells)
            odd = odd | self._odd(at, whole) if is_alone_so else odd
        is_shifted = self._counting in self._rest[at] and self._counting not in self._rest[at - 1]
        # Perhaps a second header, or the first in words that we do not know.
        is_header = signs(text) and all(map(meanings, line.filled))
        is_header = is_header or (not at and LIST_WORD in odd and not header)
        is_worded = odd & {LIST_WORD, REMARK} and len(odd) > 1
        return "doubt" if is_shifted or is_header or is_worded else "entry"

    def _is_total(self, at: int, entries: int, odd: set[int], is_exact: bool) -> bool:
        cells, text = self._body[at].cells, self.text(at)
        if sum(map(has_word, cells)) > 1:
            return False
        first, _, rest = text.partition(" ")
        if first.isdecimal() and FIGURE in odd:
            return LIST_WORD in odd or (first == str(entries) and rest.islower())
        figures = (
            cells[n].strip() for n in self._rest[at] if n != self._layout.columns.get("player")
        )
        if entries > 1 and str(entries) in figures:
            return wording.is_total(first) or LIST_WORD in (odd if is_exact else signs(text))
        return wording.is_total(text) and not is_exact

    def _lone_kind(self, at: int, odd: set[int], has_more: bool, is_first: bool) -> Kind:
        text, is_apart, stands_out = self.text(at), self.is_apart(at), self._stands_out(at)
        is_no_name = odd and has_word(text) and not wording.could_be_a_name(text, self._words)
        if is_first and has_more and (is_no_name or self._is_title(at, odd)):
            return "remark"
        if (is_no_name and not has_more) or (is_apart and len(text) == 1 and text.isascii()):
            return "remark"
        if not self.names[at]:
            # A row that somebody left unfinished is refused.
            return "entry" if find_country(text) and self._rest[at][0] in self._read else "doubt"
        if not has_more:
            return "doubt" if odd - WEAK or (odd and (is_apart or stands_out)) else "entry"
        stands_alone = self.is_apart(at + 1) and (is_apart or not at)
        lacks_its_number = self._is_numbered and not wording.NUMBERED.match(text)
        is_set_off = (is_apart and self._is_wide) or stands_alone or lacks_its_number
        # Under a merged “Name”, two words may head its parts.
        is_short = self._rest[at + 1] and (self._is_full or (not at and len(self._named) > 1))
        is_marked = odd or stands_out or is_set_off or is_short or self._says_what_follows(at)
        return "doubt" if is_marked else "entry"

    def _is_title(self, at: int, odd: set[int]) -> bool:
        """By any two of these."""
        is_set_off = self.is_apart(at + 1) or self._stands_out(at)
        is_unlike = self._is_wide or len(odd) > 1 or not odd.isdisjoint({FIGURE, SMALL_LETTER})
        return (LIST_WORD in odd) + is_set_off + is_unlike >= 2

    def _says_what_follows(self, at: int) -> bool:
        """Such as the country or the club that the next row has."""
        own, below = fold(stored_country(self.text(at).rstrip(":："))), self._body[at + 1]
        return any(fold(stored_country(below.cells[n][:300])) == own for n in self._rest[at + 1])

    def _groups(self) -> dict[int, Kind]:
        """Headings that only sort the list: several of one sort, from its very top."""
        series: dict[str, list[int]] = defaultdict(list)
        for at in range(len(self._body) - 1):
            if at > self._first and not series:
                break
            if self._is_lone(at) and (text := self.text(at).rstrip(":：")):
                if self._says_what_follows(at) or (len(text) > 3 and find_country(text)):
                    series[""].append(at)
                elif found := _ONE_OF_A_SERIES.fullmatch(text):
                    series[found[1]].append(at)
        return {
            at: "remark" if self._is_plainly_a_group(at) else "doubt"
            for rows in series.values()
            if rows[0] <= self._first and len(rows) > 1
            if all(below - above > 1 for above, below in pairwise(rows))
            for at in rows
        }

    def _is_plainly_a_group(self, at: int) -> bool:
        """Among first names, Georgia and “Sam 1” may well play."""
        found = signs(self.text(at))
        is_unlike = LIST_WORD in found or bool(found and (self._is_wide or self._words > 1))
        return is_unlike or self._stands_out(at) or self.is_apart(at) or self._says_what_follows(at)
