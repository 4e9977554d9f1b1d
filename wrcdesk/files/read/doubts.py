"""Guesses that somebody has to confirm before anything is stored."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.players import PRIVATE_DETAILS
from wrcdesk.core.text import yes_or_no
from wrcdesk.files.read.grid import GridLine, Sheet, quoted_rows
from wrcdesk.files.read.headers import is_exact, meanings
from wrcdesk.files.read.layout import Layout
from wrcdesk.files.read.values import has_word, id_number
from wrcdesk.files.read.wording import says_not_playing, signs

_ACCENTED_WORD = re.compile("[A-Za-z][À-ɏ]|[À-ɏ][A-Za-z]")
_HIDDEN = msg("Rows are hidden, perhaps by a filter: {rows}. Are they meant?")
_STRUCK = msg("Rows are struck through in part, and would be read so: {rows}.")
_GONE = msg("Rows are marked as cancelled or waiting: {rows}. Are they meant?")
_GARBLED = msg("Accents look garbled, like Ã¼ for ü, in rows: {rows}.")


class Answer(NamedTuple):
    label: str
    take: Collection[int] = ()
    leave: Collection[int] = ()
    sheet: int | None = None
    replies: Mapping[str, str] = {}
    """To the importer's own questions."""


class Doubt(NamedTuple):
    about: Literal["sheet", "column", "row", "games"]
    text: str
    answers: Sequence[Answer] = ()
    rows: frozenset[int] = frozenset()


def on_heading(row: int, text: str, is_named: bool, under: Collection[int]) -> Doubt:
    """`under` has its own row too."""
    answers = [Answer(tr("It is a player"), take=[row])] if is_named else []
    if under:
        answers += [
            Answer(tr("They play"), leave=[row]),
            Answer(tr("They do not play"), leave=under),
        ]
        ask = tr("Row {row}, “{text}”, may be a heading. If so, do those under it play?")
    else:
        answers.append(Answer(tr("Leave out"), leave=[row]))
        ask = tr("Row {row}, “{text}”: is that a player?")
        if not is_named:
            ask = tr("Row {row} has “{text}”, but no name. If that is a player, mend the file.")
    return Doubt("row", ask.format(row=row, text=text[:40]), answers, frozenset([row]))


def on_looks(
    lines: Sequence[GridLine], layout: Layout, is_list: bool, encoding: str
) -> Iterator[Doubt]:
    """Of an entry list's cells, only the name says whether somebody plays."""
    telling = sorted(layout.name_columns if is_list else layout.keys)
    # Paid takes any remark, and “cancelled” is often written there.
    read = {at for at, key in layout.keys.items() if key not in PRIVATE_DETAILS}
    heads = layout.header.cells if layout.header else ()
    ticked = [at for at, head in enumerate(heads) if says_not_playing(head)]

    def is_gone(line: GridLine) -> bool:
        cells = [text for at, text in enumerate(line.cells) if at not in read]
        cells += [text for at in telling if "(" in (text := line.cell(at))]
        is_ticked = any(yes_or_no(line.cell(at).strip()) for at in ticked)
        return is_ticked or any(map(says_not_playing, cells))

    for text, found in {
        _HIDDEN: [line for line in lines if line.look == "hidden"],
        _STRUCK: [line for line in lines if line.struck and line.struck.keys() & telling],
        _GONE: [line for line in lines if is_list and is_gone(line)],
        _GARBLED: [x for x in lines if is_list and _is_garbled([*map(x.cell, telling)], encoding)],
    }.items():
        if rows := frozenset(line.number for line in found):
            shown = [line._replace(cells=[*map(line.cell, telling)]) for line in found]
            answers = [Answer(tr("Take in"), take=rows), Answer(tr("Leave out"), leave=rows)]
            yield Doubt("row", text.format(rows=quoted_rows(shown)), answers, rows)


def _is_garbled(texts: Sequence[str], encoding: str) -> bool:
    """Like “JÃ¼rgen”: UTF-8 that some program took for an older encoding."""
    older = "cp1252" if encoding.lower().startswith("utf") or not encoding else encoding
    with suppress(UnicodeError):
        return bool(_ACCENTED_WORD.search(" ".join(texts).encode(older).decode()))
    return False


def on_ids_twice(lines: Sequence[GridLine], layout: Layout) -> Iterator[Doubt]:
    """Under the documented header, a column of player numbers says that they are two."""
    if layout.header and is_exact(layout.header.cells) and "player" in layout.header.cells:
        return
    for at in (layout.columns[key] for key in ("ema_id", "fide_id") if key in layout.columns):
        first: dict[str, GridLine] = {}
        for line in lines:
            typed = layout.text(line, at)
            figures = id_number(typed) or re.sub(r"\D", "", typed).lstrip("0")
            if figures and (other := first.setdefault(figures, line)) is not line:
                a, b = other.number, line.number
                text = tr("Rows {rows} have the same ID, {id}. Is that one person?")
                rows = quoted_rows([x._replace(cells=[layout.name(x)]) for x in (other, line)])
                answers = [
                    Answer(tr("Keep row {n}", n=a), leave=[b]),
                    Answer(tr("Keep row {n}", n=b), leave=[a]),
                    Answer(tr("Two people")),
                ]
                yield Doubt("row", text.format(rows=rows, id=typed[:20]), answers, frozenset([b]))


def on_rows_above(sheet: Sheet, layout: Layout) -> Iterator[Doubt]:
    """A header that was sorted in among the names, or that of a second list."""
    above, body = layout.above(sheet), layout.body(sheet)
    usual = {sign for line in body[:20] for sign in signs(layout.name(line))}
    beside = [n for n in layout.keys if body and has_word(body[0].cell(n))]
    alike = [
        line
        for line in (above if body else ())
        if (name := layout.name(line)) and signs(name) <= usual and not meanings(name)
        if len(line.filled) >= min(len(body[0].filled), 2)
        and all(has_word(line.cell(n)) for n in beside)
    ]
    # In a list of one column, a title looks just like a name.
    if len(alike) > 1 or (alike and len(alike[0].filled) > 1 and alike[0] is above[-1]):
        text = tr("Rows above the header are not read, though they look like players: {rows}.")
        rows = frozenset(line.number for line in body)
        yield Doubt("row", text.format(rows=quoted_rows(alike)), rows=rows)
