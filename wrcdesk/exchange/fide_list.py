"""FIDE's rating list, as fixed-width text or XML. A full one is streamed."""

import codecs
import re
from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from xml.etree import ElementTree

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import FileProblems, Problem, Refusal
from wrcdesk.exchange.decoding import unicode_encoding
from wrcdesk.exchange.grid import Line, Sheet
from wrcdesk.exchange.limits import LARGEST_RATING_LIST, check_size
from wrcdesk.exchange.opening import opened

HEAD = 8192
"""So many bytes tell what kind of file it is."""
KEYS = ("fide_id", "name", "country", "sex", "title", "rating", "birth")

_CHUNK = 1 << 19
_HEADER = re.compile(r"^ *ID[ _]?Number +Name  +[^\t\n;,]*Fed[^\t\n;,]*$", re.I | re.M)
_LABELS = {
    "name": "Name",
    "country": "Fed",
    "sex": "Sex",
    "title": r"\bTit",
    "w_title": "WTit",
    "rating": r"[SRB]?Rtng|Rating|\b[A-Z]{3}\d\d\b",
    "birth": "B-day|Born",
}
# A footer such as “400 players” is too short for an entry.
_TEXT_ID = re.compile(r"\s*0*(\d++)(?=.{30})")
_XML_ID = re.compile(r"<fideid>\s*0*(\d+)")
_FEDERATION = re.compile(r"(?<=[ .a-z])[A-Z]{3} [MF]\b")

Wanted = Callable[[str], bool]


def head_text(data: bytes) -> str:
    return data.decode(_stream_encoding(data), "replace").lstrip("\ufeff").replace("\r", "\n")


def _stream_encoding(head: bytes) -> str:
    return unicode_encoding(head) or "utf-8"


def is_fide_list(head: str) -> bool:
    return "<playerslist" in head or bool(_HEADER.search(head))


def read_list(text: str, most: int) -> Sheet:
    batches = _players([text[:HEAD], text[HEAD:]], lambda _: True)
    return _sheet(islice(chain.from_iterable(batches), most))


def _sheet(lines: Iterable[Line]) -> Sheet:
    return Sheet("", [Line(0, KEYS), *lines])


def look_up(path: Path, fide_ids: Collection[str]) -> Generator[float, None, Sheet]:
    """The rows of these players. Yields the share that is done, every few milliseconds."""
    found: dict[str, Line] = {}
    wanted = {text.lstrip("0") for text in fide_ids}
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
        for done, batch in enumerate(_players(chunks, wanted.__contains__)):
            found |= {line.cells[0]: line for line in batch}
            yield min(done * _CHUNK / max(size, 1), 1)
    return _sheet(sorted(found.values()))


def _players(chunks: Iterable[str], wanted: Wanted) -> Iterator[Iterator[Line]]:
    """A batch for each chunk. Only a wanted player's entry is parsed, which makes it quick."""
    chunks = iter(chunks)
    rest = next(chunks).lstrip("\ufeff")
    header = _HEADER.search(rest.replace("\r", "\n"))
    if header:
        columns = _columns(header[0])
        ending = "\n" if "\n" in rest or "\r" not in rest else "\r"
    else:
        ending = "</player>"
    id_in = _TEXT_ID.match if header else _XML_ID.search

    def batch(entries: list[str], first: int) -> Iterator[Line]:
        for row, entry in enumerate(entries, start=first):
            if (found := id_in(entry)) and wanted(found[1]):
                entry = _mended(entry)
                cells = _text_cells(entry, columns) if header else _xml_cells(entry, row)
                yield Line(row, [found[1], *cells])

    row = 1
    for chunk in chain(chunks, [ending if header else ""]):
        *entries, rest = (rest + chunk).split(ending)
        if len(rest) > _CHUNK:
            raise FileProblems([Problem(row + len(entries), "", tr("The list is damaged here."))])
        yield batch(entries, row)
        row += len(entries)
    if not header and "</playerslist>" not in rest:
        raise Refusal(tr("The list is cut short. Copy or download it again."))


def _mended(entry: str) -> str:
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
    rating = re.match(r"\s{0,2}(\d{3,4})\b", line[at - 1 + overflow.end() if overflow else at :])
    birth = re.search(r"\b(\d{4})\D*$", line[columns.get("birth", len(line)) - 1 :])
    return [
        name,
        cut("country", 3),
        cut("sex", 1),
        cut("title", 4) or cut("w_title", 4),
        rating[1] if rating else "",
        birth[1] if birth else "",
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
    return [text("name"), text("country"), text("sex"), title, text("rating"), text("birthday")]
