"""FIDE's rating list, as fixed-width text or XML. A full one is streamed."""

import codecs
import re
from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from html import unescape
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import FileProblems, Problem, Refusal
from wrcdesk.files.read.decoding import encoding_of
from wrcdesk.files.read.grid import GridLine, Sheet
from wrcdesk.files.read.limits import LARGEST_RATING_LIST, check_size
from wrcdesk.files.read.opening import opened

HEAD = 8192
"""So many bytes tell what kind of file it is."""
KEYS: tuple[str, ...] = ("fide_id", "name", "country", "sex", "title", "rating", "birth")
KEYS += ("rapid_rating", "blitz_rating", "rating_list")

_CHUNK = 1 << 19
_HEADER = re.compile(r"^ *ID[ _]?Number +Name  +[^\t\n;,]*Fed[^\t\n;,]*$", re.I | re.M)
_LABELS = {
    "name": "Name",
    "country": "Fed",
    "sex": "Sex",
    "title": r"\bTit",
    "w_title": "WTit",
    "rating": r"[SRB]?Rtng|Rating|\b[A-Z]{3}\d\d\b",
    "rapid_rating": "RRtng",
    "blitz_rating": "BRtng",
    "birth": "B-day|Born",
}
# A footer such as “400 players” is too short for an entry.
_TEXT_ID = re.compile(r"\s*0*(\d++)(?=.{30})")
_XML_ID = re.compile(r"<fideid>\s*0*(\d+)")
_RATING = re.compile(r"\s{0,2}(?<!\d)(\d{3,4})\b")
_FEDERATION = re.compile(r"(?<=[ .a-z])[A-Z]{3} [MF]\b")

_XML_NAME = re.compile(r"<fideid>\s*0*(\d+).*?<name>([^<]*)", re.DOTALL)
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_MONTH = re.compile(rf"(?<![a-z])({_MONTHS.replace(' ', '|')})(\d\d)(?!\d)")


class Edition(NamedTuple):
    """How the entries of one list are read."""

    columns: dict[str, int]
    """Where each begins. Empty for XML."""
    about: str
    """“rapid” or “blitz” unless its rating is the standard one, and its month, like 2014-08, as
    far as its header or its file's name tell them."""

    def fide_id(self, entry: str) -> str:
        found = _TEXT_ID.match(entry) if self.columns else _XML_ID.search(entry)
        return found[1] if found else ""

    def id_and_name(self, entry: str) -> str:
        """Quickly, and roughly; empty for what is no player's entry."""
        if not self.columns:
            found = _XML_NAME.search(entry)
            return f"{found[1]} {unescape(found[2])}" if found else ""
        start = self.columns["name"]
        name = entry[start : min(self.columns["country"], start + 60)].partition("   ")[0]
        return f"{own} {name}" if (own := self.fide_id(entry)) else ""

    def cells(self, entry: str, row: int) -> list[str]:
        """By KEYS."""
        entry = mended(entry)
        cells = _text_cells(entry, self.columns) if self.columns else _xml_cells(entry, row)
        return [self.fide_id(entry), *cells, self.about]


class Piece(NamedTuple):
    edition: Edition
    first_row: int
    entries: list[str]
    done: float = 0
    """The share of the list that has been read."""

    def lines(self, wanted: Callable[[str], bool]) -> Iterator[GridLine]:
        """Only a wanted player's entry is parsed, which makes it quick."""
        fide_id = self.edition.fide_id
        for row, entry in enumerate(self.entries, start=self.first_row):
            if (own := fide_id(entry)) and wanted(own):
                yield GridLine(row, self.edition.cells(entry, row))


def head_text(data: bytes) -> str:
    return data.decode(_stream_encoding(data), "replace").lstrip("\ufeff").replace("\r", "\n")


def _stream_encoding(head: bytes) -> str:
    """The head is too short to tell an older encoding, whose few letters are `mended`."""
    return found if (found := encoding_of(head)).startswith("utf") else "utf-8"


def is_fide_list(head: str) -> bool:
    return "<playerslist" in head or bool(_HEADER.search(head))


def read_list(text: str, most: int, name: str = "") -> Sheet:
    pieces = _pieces([text[:HEAD], text[HEAD:]], name)
    return _sheet(islice((line for piece in pieces for line in piece.lines(bool)), most))


def _sheet(lines: Iterable[GridLine]) -> Sheet:
    return Sheet("", [GridLine(0, KEYS), *lines])


def look_up(path: Path, fide_ids: Collection[str]) -> Generator[float, None, Sheet]:
    """The rows of these players. Yields the share that is done, every few milliseconds."""
    found: dict[str, GridLine] = {}
    wanted = {text.lstrip("0") for text in fide_ids}
    for piece in pieces_of(path):
        found |= {line.cells[0]: line for line in piece.lines(wanted.__contains__)}
        yield piece.done
    return _sheet(sorted(found.values()))


def pieces_of(path: Path) -> Iterator[Piece]:
    with opened(path) as (stream, size, unpacked):
        check_size(size, LARGEST_RATING_LIST, unpacked)
        head = stream.read(HEAD)
        if not is_fide_list(head_text(head)):
            raise Refusal(tr("This is not a FIDE rating list (TXT or XML, zipped or not)."))
        blocks = chain([head], iter(lambda: stream.read(_CHUNK), b""))
        encoding = _stream_encoding(head)
        chunks = codecs.iterdecode(
            blocks, encoding, "surrogateescape" if encoding == "utf-8" else "replace"
        )
        name = f"{path.name} {stream.name if unpacked else ''}"
        for done, piece in enumerate(_pieces(chunks, name)):
            yield piece._replace(done=min(done * _CHUNK / max(size, 1), 1))


def _pieces(chunks: Iterable[str], name: str) -> Iterator[Piece]:
    """One for each chunk."""
    chunks = iter(chunks)
    rest = next(chunks).lstrip("\ufeff")
    if header := _HEADER.search(rest.replace("\r", "\n")):
        columns = _columns(header[0])
        label = header[0][columns["rating"] :].split()[0]
        edition = Edition(columns, _about(label, "" if label.lower() == "srtng" else name, name))
        ending = "\n" if "\n" in rest or "\r" not in rest else "\r"
    else:
        edition = Edition({}, _about("", "" if "<rapid_rating" in rest else name, name))
        ending = "</player>"
    row = 1
    for chunk in chain(chunks, [ending if header else ""]):
        *entries, rest = (rest + chunk).split(ending)
        if len(rest) > _CHUNK:
            raise FileProblems([Problem(row + len(entries), "", tr("The list is damaged here."))])
        yield Piece(edition, row, entries)
        row += len(entries)
    if not header and "</playerslist>" not in rest:
        raise Refusal(tr("The list is cut short. Copy or download it again."))


def _about(label: str, telling_kind: str, telling_month: str) -> str:
    """FIDE's lists of one kind of rating have the same header, so only their names tell them
    apart: blitz_rating_list.zip, rapid_aug14frl.txt."""
    kind = {"rrtng": "rapid", "brtng": "blitz"}.get(label.lower(), "")
    if not kind and "standard" not in telling_kind.lower():
        kind = next((word for word in ("rapid", "blitz") if word in telling_kind.lower()), "")
    found = _MONTH.search(f"{label} {telling_month}".lower())
    month = f"20{found[2]}-{_MONTHS.split().index(found[1]) + 1:02}" if found else ""
    return f"{kind} {month}".strip()


def mended(entry: str) -> str:
    """FIDE's older lists have a few Latin-1 letters."""
    return re.sub("[\udc80-\udcff]", lambda byte: chr(ord(byte[0]) - 0xDC00), entry)


def _columns(header: str) -> dict[str, int]:
    found = {key: re.search(label, header, re.IGNORECASE) for key, label in _LABELS.items()}
    if not found["rating"]:
        raise Refusal(tr("The FIDE list's header has no rating column, such as SRtng or AUG14."))
    return {key: label.start() for key, label in found.items() if label}


def _text_cells(line: str, columns: dict[str, int]) -> list[str]:
    start = columns["name"]
    after_name = min(at for at in columns.values() if at > start)
    if "sex" in columns and (federation := _FEDERATION.search(line, after_name - 9)):
        # A long name, or accents counted as bytes, moves the rest of the line.
        name = line[start : federation.start()]
        line = " " * after_name + line[federation.start() :]
    else:
        name = line[start:after_name]

    def cut(key: str, width: int) -> str:
        return line[columns[key] : columns[key] + width].strip() if key in columns else ""

    # A long list of trainer's and arbiter's titles runs into the rating, and pushes it along.
    at = columns["rating"]
    overflow = re.match(r"[^\d\s]+", line[at - 1 :])
    pushed = overflow.end() - 1 if overflow else 0

    def rating(key: str) -> str:
        starts = (columns[key] + pushed, columns[key]) if key in columns else ()
        return next((found[1] for start in starts if (found := _RATING.match(line, start))), "")

    birth = re.search(r"\b(\d{4})\D*$", line[columns.get("birth", len(line)) - 1 :])
    return [
        name,
        cut("country", 3),
        cut("sex", 1),
        cut("title", 4) or cut("w_title", 4),
        rating("rating"),
        birth[1] if birth else "",
        rating("rapid_rating"),
        rating("blitz_rating"),
    ]


def _xml_cells(entry: str, row: int) -> list[str]:
    opening = re.search(r"<player[\s>]", entry)
    try:
        player = ElementTree.fromstring(entry[opening.start() if opening else 0 :] + "</player>")
    except ElementTree.ParseError as error:
        cause = tr("This player's entry is damaged ({cause}).", cause=error)
        raise FileProblems([Problem(row, "", cause)]) from None

    def text(tag: str) -> str:
        return (player.findtext(tag) or "").strip()

    title = text("title") or text("w_title")
    figures = map(text, ("rating", "birthday", "rapid_rating", "blitz_rating"))
    return [text("name"), text("country"), text("sex"), title, *figures]
