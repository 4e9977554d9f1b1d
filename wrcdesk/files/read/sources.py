"""Any file or pasted text as sheets. The content decides the reader, never the file's ending."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from wrcdesk.core.i18n import tr
from wrcdesk.core.players import MOST_PLAYERS
from wrcdesk.core.problems import Refusal
from wrcdesk.files.read import fide_list, pgn, trf, workbooks
from wrcdesk.files.read.books.web_page import read_web_page
from wrcdesk.files.read.decoding import decode, encoding_of
from wrcdesk.files.read.delimited import read_delimited, with_rows_split
from wrcdesk.files.read.grid import Sheet
from wrcdesk.files.read.limits import LARGEST_FILE, check_size
from wrcdesk.files.read.opening import ZIP_MARK, opened

_WEB_PAGE = re.compile(r"\s*<(!--|(!doctype|html|table|\?xml|meta|head|body|div|h\d|p)\b)", re.I)
_OTHER_MARKS = {
    b"%PDF": "PDF",
    b"{\\rtf": "RTF",
    b"SQLite format": "SQLite",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"\x1f\x8b": "gzip",
}


class FullRatingList(Refusal):
    """Too long to be the field, but good for looking the entrants up in."""

    def __init__(self) -> None:
        text = tr(
            "This FIDE list has more than {n:,} players, the most that an event holds. Import "
            "the entrants with their FIDE IDs first; the list can then fill in the rest."
        )
        super().__init__(text.format(n=MOST_PLAYERS))


class Source(NamedTuple):
    sheets: Sequence[Sheet]
    encoding: str = ""
    """Empty for a workbook, and for pasted text."""
    is_guessed: bool = False
    """An older encoding, which nobody has named."""


def read_file(path: Path, encoding: str = "", separator: str = "") -> Source:
    with opened(path) as (stream, size, unpacked):
        data = stream.read(fide_list.HEAD)
        if size > LARGEST_FILE and fide_list.is_fide_list(fide_list.head_text(data)):
            raise FullRatingList
        check_size(size, LARGEST_FILE, unpacked)
        data += stream.read(LARGEST_FILE)
        # A pipe does not tell its size.
        check_size(len(data), LARGEST_FILE, unpacked)
    return read_bytes(data, encoding, separator, path.name)


def read_bytes(data: bytes, encoding: str = "", separator: str = "", name: str = "") -> Source:
    if data.startswith((ZIP_MARK, workbooks.XLS_MARK)):
        return Source([with_rows_split(sheet) for sheet in workbooks.read_workbook(data)])
    for mark, kind in _OTHER_MARKS.items():
        if data.startswith(mark):
            raise Refusal(tr("This is a {kind} file. Save the list as xlsx or CSV.", kind=kind))
    used = encoding or encoding_of(data)
    sheets = read_text(decode(data, used), separator, name).sheets
    return Source(sheets, used, is_guessed=not (encoding or used.startswith("utf")))


def read_text(text: str, separator: str = "", name: str = "") -> Source:
    check_size(len(text), LARGEST_FILE)
    text = re.sub("\r\r?\n|\r", "\n", text)
    # Text copied from a web page is padded with non-breaking spaces.
    spaced = text.replace("\xa0", " ")
    head = spaced[: fide_list.HEAD]
    if fide_list.is_fide_list(head):
        sheet = fide_list.read_list(spaced, MOST_PLAYERS + 1, name)
        if len(sheet.lines) > MOST_PLAYERS + 1:
            raise FullRatingList
    elif trf.is_trf(head):
        sheet = trf.read_players(spaced)
    elif pgn.is_pgn(head):
        sheet = pgn.read_results(spaced)
    elif _WEB_PAGE.match(head):
        return Source(read_web_page(text))
    elif re.match(r'\s*(\[\s*)?\{\s*"', head):
        raise Refusal(tr("This is a {kind} file. Save the list as xlsx or CSV.", kind="JSON"))
    else:
        sheet = read_delimited(text, separator)
        sheet = sheet if separator else with_rows_split(sheet)
    return Source([sheet])


class Lookup:
    """Streams a FIDE list in short steps, so that a window can stay alive between them."""

    def __init__(self, path: Path, fide_ids: Collection[str]) -> None:
        self._steps = fide_list.look_up(path, fide_ids)
        self.done = 0.0

    def step(self) -> Source | None:
        """The wanted players, once the list has ended."""
        try:
            self.done = next(self._steps)
        except StopIteration as end:
            return Source([end.value])
        return None

    def cancel(self) -> None:
        self._steps.close()
