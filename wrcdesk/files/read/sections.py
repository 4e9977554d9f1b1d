"""Which rows are read, and which of them have to be asked about."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise, takewhile
from typing import NamedTuple

from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.text import tidy
from wrcdesk.files.read import wording
from wrcdesk.files.read.doubts import Answer, Doubt
from wrcdesk.files.read.grid import GridLine, Sheet, quoted_rows
from wrcdesk.files.read.header_rows import likeness
from wrcdesk.files.read.headers import is_exact
from wrcdesk.files.read.layout import Labels, Layout
from wrcdesk.files.read.row_kinds import Kind, Rows
from wrcdesk.files.read.values import has_word

_HEADINGS = (Kind.WAITING, Kind.HEADING)
MOST_ASKED = 30
_ACCENTED_WORD = re.compile("[A-Za-z][À-ɏ]|[À-ɏ][A-Za-z]")


class Sections(NamedTuple):
    left_out: frozenset[int] = frozenset()
    """By row number."""
    doubts: Sequence[Doubt] = ()
    waiting: Mapping[int, str] = {}
    """The entries that are left out, each with the heading that it follows."""
    bare: Sequence[int] = ()
    """Rows that are read, though they have only a name where the others have more."""


def sections_of(sheet: Sheet, layout: Layout, is_entry_list: bool) -> Sections:
    if layout.header and not layout.header.number:
        # Our own readers of TRF, PGN and the FIDE list pass nothing else on.
        return Sections()
    body = layout.body(sheet)
    if is_entry_list:
        found, shown = _of_entrants(body, layout, bool(sheet.separator))
    else:
        remarks = {line.number for line in body if _is_remark(line, layout, sheet.is_reshaped)}
        found, shown = Sections(frozenset(remarks)), [x for x in body if x.number not in remarks]
    hidden = [line for line in shown if line.look == "hidden"]
    doubts = [*found.doubts, *_on_struck_parts(shown, layout, is_entry_list)]
    if rows := frozenset(line.number for line in hidden):
        text = trn(
            "{n} row is hidden, perhaps by a filter: {rows}. Is it meant?",
            "{n} rows are hidden, perhaps by a filter: {rows}. Are they meant?",
            len(rows),
            rows=quoted_rows(hidden),
        )
        doubts.insert(0, _in_or_out(text, rows))
    return found._replace(left_out=found.left_out | rows, doubts=doubts)


def _in_or_out(text: str, rows: frozenset[int]) -> Doubt:
    labels = {True: tr("Take in"), False: tr("Leave out")}
    answers = [Answer(label, dict.fromkeys(rows, is_read)) for is_read, label in labels.items()]
    return Doubt("row", text, answers, rows)


def _is_remark(line: GridLine, layout: Layout, is_reshaped: bool) -> bool:
    """In a seating, results or penalties. Anything else is read, or refused with its cause."""
    if layout.is_repeated_by(line) or layout.is_struck(line):
        return True
    filled, name = line.filled, layout.name(line)
    if len(filled) == 1:
        is_sum = line.filled_columns[0] in map(layout.columns.get, ("score", "points"))
        return is_sum or (has_word(filled[0]) and not (name and wording.could_be_a_name(name)))
    # A player may be called Total, but then has a round.
    has_round = line.cell(layout.columns.get("round", len(line.cells))).strip() and not is_reshaped
    words = [text.strip() for text in filled if has_word(text)]
    return len(words) == 1 and wording.is_total(words[0]) and not (has_round and name == words[0])


def _of_entrants(
    body: Sequence[GridLine], layout: Layout, is_text: bool
) -> tuple[Sections, list[GridLine]]:
    """And the rows that are read, unless they are hidden."""
    rows = Rows(body, layout, is_text)
    kinds, entries = rows.kinds(), (Kind.ENTRY, Kind.UNCLEAR)
    left_out, waiting, shown = set[int](), dict[int, str](), list[GridLine]()
    doubts, bare, closed_by = list[Doubt](), list[int](), ""
    unasked = []
    for at, (line, kind) in enumerate(zip(body, kinds)):
        is_plain_waiting = kind is Kind.WAITING and bool(shown)
        is_in_doubt = kind in (Kind.UNCLEAR, *_HEADINGS) and not is_plain_waiting
        if is_in_doubt and len(doubts) == MOST_ASKED:
            unasked.append(line)
        elif is_in_doubt:
            section = takewhile(lambda n: kinds[n] not in _HEADINGS, range(at + 1, len(body)))
            under = [body[n] for n in section if kinds[n] in entries]
            doubts.append(_on_heading(line.number, rows.text(at), bool(rows.names[at]), under))
        closed_by = rows.text(at)[:40] if is_plain_waiting else closed_by
        if kind not in (*entries, Kind.EMPTY):
            left_out.add(line.number)
        elif closed_by and kind is not Kind.EMPTY:
            waiting[line.number] = closed_by
        elif kind is not Kind.EMPTY:
            shown.append(line)
            bare += [line.number] * rows.is_only_a_name(at)
    if unasked:
        text = tr("These rows could be players or headings too: {rows}.", rows=quoted_rows(unasked))
        doubts.append(_in_or_out(text, frozenset(line.number for line in unasked)))
    return Sections(frozenset(left_out | waiting.keys()), doubts, waiting, bare), shown


def _on_heading(row: int, text: str, is_named: bool, under: Sequence[GridLine]) -> Doubt:
    answers = [Answer(tr("It is a player"), {row: True})] if is_named else []
    if under:
        for plays, label in ((True, tr("They play")), (False, tr("They do not play"))):
            # Whether a hidden row is meant is another question.
            rows = (line.number for line in under if not plays or line.look != "hidden")
            answers.append(Answer(label, {row: False, **dict.fromkeys(rows, plays)}))
        ask = tr("Row {row}, “{text}”, may be a heading. If so, do those under it play?")
    else:
        answers.append(Answer(tr("Leave out"), {row: False}))
        ask = tr("Row {row}, “{text}”: is that a player?")
        if not is_named:
            ask = tr("Row {row} has “{text}”, but no name. If that is a player, mend the file.")
    return Doubt("row", ask.format(row=row, text=text[:40]), answers, frozenset([row]))


def _on_struck_parts(
    lines: Sequence[GridLine], layout: Layout, is_entry_list: bool
) -> Iterator[Doubt]:
    """Of an entry list's cells, only the name says whether somebody plays."""
    telling = layout.name_columns if is_entry_list else layout.keys.keys()
    for line in (line for line in lines if line.struck.keys() & telling):
        text = tr("Row {row} is struck through in part. It would be read as “{text}”.")
        read = tidy(" ".join(map(line.cell, sorted(telling))))[:60]
        yield _in_or_out(text.format(row=line.number, text=read), frozenset([line.number]))


def on_ids_twice(lines: Sequence[GridLine], layout: Layout) -> Iterator[Doubt]:
    """Under the documented header, a column of player numbers says that they are two."""
    if layout.header and is_exact(layout.header.cells) and "player" in layout.header.cells:
        return
    for at in (layout.columns[key] for key in ("ema_id", "fide_id") if key in layout.columns):
        first: dict[str, GridLine] = {}
        for line in lines:
            figures = re.sub(r"[.,]0$|\D", "", typed := layout.text(line, at)).lstrip("0")
            if figures and (other := first.setdefault(figures, line)) is not line:
                a, b = other.number, line.number
                text = tr("Rows {rows} have the same ID, {id}. Is that one person?")
                rows = quoted_rows([x._replace(cells=[layout.name(x)]) for x in (other, line)])
                answers = [
                    Answer(tr("Keep row {n}", n=a), {b: False}),
                    Answer(tr("Keep row {n}", n=b), {a: False}),
                    Answer(tr("Two people"), {b: True}),
                ]
                yield Doubt("row", text.format(rows=rows, id=typed[:20]), answers, frozenset([b]))


def on_garbled_names(lines: Sequence[GridLine], layout: Layout, encoding: str) -> Iterator[Doubt]:
    """The likes of “JÃ¼rgen”: UTF-8 that some program took for an older encoding."""
    older = "cp1252" if encoding.lower().startswith("utf") or not encoding else encoding
    garbled = []
    for line in (line for line in lines if not "".join(line.cells).isascii()):
        name = " ".join(map(line.cell, sorted(layout.name_columns)))
        with suppress(UnicodeError):
            if _ACCENTED_WORD.search(name.encode(older).decode()):
                garbled.append(line._replace(cells=[name]))
    if garbled:
        text = tr(
            "Accents look garbled, like Ã¼ for ü, in rows: {rows}.", rows=quoted_rows(garbled)
        )
        yield _in_or_out(text, frozenset(line.number for line in garbled))


def on_rows_above(sheet: Sheet, layout: Layout, labels: Labels) -> Iterator[Doubt]:
    """A header that was sorted in among the names, or the second of two lists."""
    above, body = layout.above(sheet), layout.body(sheet)
    whole = frozenset(line.number for line in body) if above else frozenset()
    for line, below in pairwise(above):
        if likeness(line, labels) > 8 and len(below.filled) > 1:
            text = tr("Row {row} reads like a header too, but the list under it is not read.")
            yield Doubt("row", text.format(row=line.number), rows=whole)
            return
    if not (layout.header and body and "name" in labels):
        return

    def is_like_a_player(pair: tuple[GridLine, GridLine]) -> bool:
        below, line = pair
        if below.number - line.number > 1 or not (name := layout.name(line)):
            return False
        shapes = [[has_word(x.cell(at)) for at in layout.keys] for x in (line, body[0])]
        return shapes[0] == shapes[1] and wording.signs(name) <= wording.signs(layout.name(body[0]))

    alike = list(takewhile(is_like_a_player, pairwise([layout.header, *reversed(above)])))
    # In a list of one column, a title looks just like a name.
    if len(alike) > 1 or (alike and len(alike[0][1].filled) > 1):
        text = tr("Rows above the header are not read, though they look like players: {rows}.")
        yield Doubt("row", text.format(rows=quoted_rows([x for _, x in alike])), rows=whole)
