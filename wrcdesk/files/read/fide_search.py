"""Finding one player among the two million of a FIDE list, by name or ID.

The list is read once, in steps. What is kept of each piece is a line of search words for each
player, and the entries themselves, packed: only those that are found are ever parsed.
"""

import re
import zlib
from collections.abc import Generator, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from wrcdesk.core.text import fold, tidy
from wrcdesk.files.read.fide_list import KEYS, Edition, mended, pieces_of

_BETWEEN = "\0"
_SEPARATORS = str.maketrans(dict.fromkeys(",.-", " ") | {"'": None})


class _Piece(NamedTuple):
    words: str
    """A line for each entry, with a space before and after every word."""
    packed: bytes


def _words(text: str) -> str:
    plain = text.lower() if text.isascii() else fold(mended(text))
    return " ".join(plain.translate(_SEPARATORS).split())


class FideIndex:
    def __init__(self) -> None:
        self._pieces: list[_Piece] = []
        self._edition: Edition | None = None
        self.players = 0

    def read(self, path: Path) -> Generator[float, None, None]:
        """Yields the share that is done, every few milliseconds."""
        for edition, _, entries, done in pieces_of(path):
            named = [(text, entry) for entry in entries if (text := edition.id_and_name(entry))]
            words = "".join(f" {_words(text)} \n" for text, _ in named)
            whole = _BETWEEN.join(entry.replace(_BETWEEN, " ") for _, entry in named)
            packed = zlib.compress(whole.encode(errors="surrogateescape"), 1)
            self._pieces.append(_Piece(words, packed))
            self._edition, self.players = edition, self.players + len(named)
            yield done

    def find(self, typed: str, most: int) -> list[dict[str, str]]:
        """By the keys of a list's columns. Each typed word begins a word of the name; a number is
        a whole ID. Whole words come first."""
        words = _words(tidy(typed)).split()
        whole = [f" {word.lstrip('0')} " for word in words]
        begun = [each if each.strip().isdecimal() else each.rstrip() for each in whole]
        places = dict.fromkeys(islice(self._places(whole), most)) if words else {}
        if words and len(places) < most and begun != whole:
            places |= dict.fromkeys(islice(self._places(begun), most))
        return [self._player(*place) for place in islice(places, most)]

    def _places(self, wanted: list[str]) -> Iterator[tuple[int, int]]:
        for at, (text, _) in enumerate(self._pieces):
            if not all(word in text for word in wanted):
                continue
            rarest = min(wanted, key=text.count) if wanted[1:] else wanted[0]
            for hit in re.finditer(f"{re.escape(rarest)}.*", text):
                line = text[text.rfind("\n", 0, hit.start()) + 1 : hit.end()]
                if all(word in line for word in wanted):
                    yield at, text.count("\n", 0, hit.start())

    def _player(self, piece: int, line: int) -> dict[str, str]:
        assert self._edition
        packed = zlib.decompress(self._pieces[piece].packed)
        entry = packed.split(_BETWEEN.encode(), line + 1)[line].decode(errors="surrogateescape")
        return dict(zip(KEYS, map(tidy, self._edition.cells(entry, 0))))
