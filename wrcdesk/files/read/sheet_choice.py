"""Which sheet of a workbook is meant, and which others could be."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from wrcdesk.core.countries import find_country
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.files.read.grid import GridLine, Sheet
from wrcdesk.files.read.layout import NAME_KEYS, Layout
from wrcdesk.files.read.values import has_word, mostly
from wrcdesk.files.read.wording import CAPITALS, WEAK, says_waiting, signs

_MOST_TRIED, _SAMPLED = 100, 100


def candidates(sheets: Sequence[Sheet]) -> list[Sheet]:
    filled = [sheet for sheet in sheets if sheet.lines or sheet.fault]
    if not filled:
        raise Refusal(tr("The file is empty."))
    if all(sheet.hidden for sheet in filled):
        text = tr("Only hidden sheets hold anything: {all}. Show the one with the list.")
        raise Refusal(text.format(all=listed(sheet.name for sheet in filled)))
    return [sheet for sheet in filled if not sheet.hidden][:_MOST_TRIED]


class Candidate(NamedTuple):
    sheet: Sheet
    layout: Layout
    needed: Sequence[Collection[str]]
    """One key of each. Empty for an entry list."""

    @property
    def body(self) -> Sequence[GridLine]:
        return self.layout.body(self.sheet)

    @property
    def has_the_columns(self) -> bool:
        return all(self.layout.columns.keys() & keys for keys in self.needed or [NAME_KEYS])

    @property
    def is_headed_so(self) -> bool:
        return self.layout.header is not None and self.has_the_columns

    def fit(self) -> tuple[bool, bool, bool, int, int]:
        """Of equals, the first sheet is taken."""
        rows, is_usable = len(self.body), self.has_the_columns and not says_waiting(self.sheet.name)
        if self.layout.header is None:
            return False, bool(rows), is_usable and not self.layout.doubts, 0, rows
        return self.has_the_columns, bool(rows), is_usable, len(self.layout.columns), 0

    def rivals(self, chosen: "Candidate") -> bool:
        """Whether this other sheet could as well be meant, and would give something else."""
        layout, body = self.layout, self.body
        if says_waiting(self.sheet.name) or not body:
            return False
        if self.needed:
            return self.is_headed_so and self.sheet.lines != chosen.sheet.lines
        ours = set(map(chosen.layout.name, chosen.body))
        if self.is_headed_so:
            return ours != set(map(layout.name, body))
        # Single words are more likely notes, unless they are all that a sheet has, or many.
        is_list = (self.has_the_columns and not layout.doubts) or len(body) > len(chosen.body)
        allowed = WEAK if is_list else {CAPITALS}

        def is_name(text: str) -> bool:
            return has_word(text) and signs(text[:300]) <= allowed and not find_country(text)

        for at in range(self.sheet.width):
            texts = {layout.text(line, at) for line in body[:_SAMPLED]} - {""}
            if len(texts) > 1 and not texts <= ours and mostly([*texts], is_name):
                return True
        return False
