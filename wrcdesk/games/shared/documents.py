"""What a format can put on paper, and how the command line and the window ask for it."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from wrcdesk.content.documents import Document, Sheet
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option
from wrcdesk.core.text import fold, listed, tidy

PACK = "pack"
"""It is asked for like a document, and stands for those that a round needs."""


NO_VENUE = "-"
"""Stands for the hall of those who have none, where others have."""


def venue_title(venue: str) -> str:
    return tr("No venue") if venue == NO_VENUE else venue


def venue_meant(venues: Sequence[str], typed: str) -> str:
    for venue in sorted(venues, key=lambda venue: venue != typed):
        if fold(venue) == fold(tidy(typed)):
            return venue
    text = tr("There is no venue “{typed}”. There are: {all}.")
    raise Refusal(text.format(typed=typed, all=listed(venues, 20) or "–"), "venue")


class Scope(NamedTuple):
    """What a document covers."""

    round: str = ""
    venue: str = ""
    """Empty for all."""
    game: int = 0
    """Of a round that is several games; 0 for each match's next."""


class GameChoice(NamedTuple):
    number: int
    title: str
    begun: bool = False
    """Its paper has then done its job."""


class DocumentKind(NamedTuple):
    title: Text
    make: Callable[[Facts, Scope], Document]
    """Refuses, saying why, while there is nothing to print."""
    timing: Literal["event", "personal", "notice", "before", "after", "so far"] = "event"
    """For the whole event; the same, and in the players' pockets; going with whatever is
    reprinted; needed before a round is played; telling of a round played; or of the event so far,
    unless a round is named."""
    choice: Text = ""
    """How to choose among its sheets, by example. Empty if it is always printed whole."""
    venues: Callable[[Facts], Sequence[str]] = lambda _: ()
    games: Callable[[Facts, str], Sequence[GameChoice]] | None = None
    """If it is made for one game of a round: those on offer in a round, the usual one first."""
    offered: Callable[[Facts], bool] = lambda _: True
    """The window lists only what this event has a use for."""
    routine: Callable[[Facts, str], bool] | None = None
    """For paper that can go with a round: whether it is in that round's pack unasked."""
    in_a_venues_pack: bool = True
    """If it is routine: whether a single hall needs it too."""
    option: Option | None = None
    """A setting that shapes it, and is offered beside it."""
    successors: Callable[[Facts], Mapping[str, tuple[str, str]]] = lambda _: {}
    """Once another document has taken over from it: for each sheet, that document and sheet."""

    def games_in(self, facts: Facts, code: str) -> Sequence[GameChoice]:
        return self.games(facts, code) if self.games and code else ()

    @property
    def takes_a_round(self) -> bool:
        return self.timing not in ("event", "personal", "notice")


def always(_facts: Facts, _round: str) -> bool:
    return True


def on_request(_facts: Facts, _round: str) -> bool:
    return False


def chosen(document: Document, typed: str) -> Document:
    """Only the sheets that “3, 7-12, Tanaka” names. Nothing typed keeps all."""
    words = [word for part in re.split("[,;]", typed) if (word := fold(tidy(part)))]
    if not words:
        return document
    if not document.sheets[0].key:
        raise Refusal(tr("{document} is always printed whole.", document=document.title), "only")
    keys: set[str] = set()
    for word in words:
        for each in word.split() if re.fullmatch(r"\d+( \d+)+", word) else [word]:
            if not (found := _named(document.sheets, each)):
                raise Refusal(tr("There is no sheet for “{typed}”.", typed=each), "only")
            keys.update(found)
    return document.only(keys)


def _named(sheets: Sequence[Sheet], word: str) -> list[str]:
    if span := re.fullmatch(r"(\d{1,9})(?: ?- ?(\d{1,9}))?", word):
        low, high = sorted((int(span[1]), int(span[2] or span[1])))
        return [s.key for s in sheets if s.key.isdecimal() and low <= int(s.key) <= high]
    if exact := [sheet.key for sheet in sheets if sheet.key.lower() == word]:
        return exact
    # “Table 1” is not the start of “Table 12”, but “Tana” is the start of a name.
    start = re.compile(rf"(?<!\w){re.escape(word)}(?!\d)")
    return [sheet.key for sheet in sheets if start.search(fold(f"{sheet.label}, {sheet.keywords}"))]
