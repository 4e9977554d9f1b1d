"""Which rows are read. Whatever follows a heading such as a waiting list is no entrant."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wrcdesk.core.i18n import msg
from wrcdesk.files.read.grid import Sheet
from wrcdesk.files.read.headers import words_of
from wrcdesk.files.read.layout import Layout
from wrcdesk.files.read.remarks import Kind, Rows

_HEADINGS = (Kind.HEADING, Kind.INTERRUPTION, Kind.UNCLEAR)
_UNCLEAR = msg("Row {row} has only “{text}”. Is that a player, or a heading?")
_UNKNOWN = msg("Row {row}, “{text}”, looks like a heading. Do those under it play?")


class Sections(NamedTuple):
    left_out: frozenset[int] = frozenset()
    """By row number."""
    doubts: Mapping[int, str] = {}
    waiting: Mapping[int, str] = {}
    """The entries that are left out, each with the heading that it follows."""
    bare: Sequence[int] = ()
    """Rows that are read, though they have only a name where the others have more."""


def sections_of(sheet: Sheet, layout: Layout, is_entry_list: bool) -> Sections:
    if layout.header and not layout.header.number:
        # Our own readers of TRF, PGN and the FIDE list pass nothing else on.
        return Sections()
    rows = Rows(layout.body(sheet), layout, bool(sheet.separator))
    kinds = rows.kinds()
    if is_entry_list:
        return _of_entrants(rows, kinds, layout.header is not None)
    kept = (Kind.ENTRY, Kind.UNCLEAR)
    return Sections(frozenset(x.number for x, kind in zip(rows.body, kinds) if kind not in kept))


def _of_entrants(rows: Rows, kinds: Sequence[Kind], has_header: bool) -> Sections:
    left_out, doubts, waiting, bare = set[int](), dict[int, str](), dict[int, str](), []
    entries = [at for at, kind in enumerate(kinds) if kind is Kind.ENTRY] or [0]
    above, below = 0, kinds.count(Kind.ENTRY)
    has_groups = Kind.GROUP in kinds
    # Of several headings, or beside groups, nothing tells which one ends the list.
    is_single = kinds[entries[0] : entries[-1]].count(Kind.HEADING) == 1 and not has_groups
    series: set[str] = set()
    closed_by = ""
    for at, (line, kind) in enumerate(zip(rows.body, kinds)):
        if kind is Kind.ENTRY and has_groups and rows.is_only_a_name(at) and at < entries[-1]:
            doubts[line.number] = _UNCLEAR.format(row=line.number, text=rows.text(at)[:40])
        if kind is Kind.ENTRY or (kind is Kind.UNCLEAR and (closed_by or not below)):
            below -= kind is Kind.ENTRY
            above += 1
            if closed_by:
                waiting[line.number] = closed_by
            elif rows.is_only_a_name(at):
                bare.append(line.number)
            continue
        text = rows.text(at)[:40]
        # “Group B” goes with “Group A”.
        stem = "".join(words_of(text)[:1])
        if kind is Kind.UNCLEAR and stem not in series:
            doubts[line.number], is_single = _UNCLEAR.format(row=line.number, text=text), False
            continue
        left_out.add(line.number)
        if kind is Kind.WAITING:
            closed_by = closed_by or text
        elif kind in _HEADINGS and below and not closed_by:
            if not above or stem in series:
                series.add(stem)
                is_single = is_single and not has_header and not above
            elif kind is Kind.HEADING and is_single and below <= above:
                closed_by = text
            else:
                doubts[line.number] = _UNKNOWN.format(row=line.number, text=text)
    if waiting and len(waiting) == above:
        doubts[min(left_out)] = _UNKNOWN.format(row=min(left_out), text=closed_by)
    return Sections(frozenset(left_out | waiting.keys()), doubts, waiting, bare)
