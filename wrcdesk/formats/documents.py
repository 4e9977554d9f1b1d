"""What a format can put on paper, and how the command line and the window ask for it."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import start_time
from wrcdesk.core.text import dotted, fold, listed, tidy
from wrcdesk.formats.protocol import Format, RoundInfo, offered, round_named
from wrcdesk.sheets.documents import Document, Sheet


class Scope(NamedTuple):
    """What a document covers."""

    round: str = ""
    venue: str = ""
    """Empty for all."""


class DocumentKind(NamedTuple):
    title: str
    make: Callable[[Facts, Scope], Document]
    """Refuses, saying why, while there is nothing to print."""
    timing: Literal["event", "personal", "before", "after", "so far"] = "event"
    """For the whole event; the same, and in the players' pockets; needed before a round is
    played; telling of a round played; or of the event so far, unless a round is named."""
    choice: str = ""
    """How to choose among its sheets, by example. Empty if it is always printed whole."""
    venues: Callable[[Facts], Sequence[str]] = lambda _: ()

    @property
    def takes_a_round(self) -> bool:
        return self.timing not in ("event", "personal")


def seated_rounds(event_format: Format, facts: Facts) -> list[RoundInfo]:
    return [info for info in event_format.rounds(facts) if info.state != "unseated"]


def usual_round(kind: DocumentKind, seated: Sequence[RoundInfo]) -> str:
    """The round being played or about to be; for results, being played or last played."""
    if kind.timing not in ("before", "after") or not seated:
        return ""
    if kind.timing == "after":
        begun = [info for info in seated if info.state == "begun"]
        complete = [info for info in reversed(seated) if info.state == "complete"]
        return [*begun, *complete, *seated][0].code
    return next((info for info in seated if info.state != "complete"), seated[-1]).code


def compose(event_format: Format, facts: Facts, key: str, scope: Scope) -> Document:
    """The whole document. The round and venue may be as typed, or empty."""
    kind = offered(event_format.documents, key)
    info = round_named(event_format.rounds(facts), scope.round) if scope.round else None
    code = ""
    if kind.takes_a_round:
        if info and info.state == "unseated":
            raise Refusal(tr("{round} is not seated yet.", round=info.title), "round")
        if not (seated := seated_rounds(event_format, facts)):
            raise Refusal(tr("No round is seated yet. Make the draw first."), "round")
        code = info.code if info else usual_round(kind, seated)
    venue = scope.venue and _venue_named(kind, facts, scope.venue)
    document = kind.make(facts, Scope(code, venue))
    if not document.sheets:
        raise Refusal(tr("{document}: there is nothing to print.", document=kind.title))
    return document


def _venue_named(kind: DocumentKind, facts: Facts, typed: str) -> str:
    if not (venues := kind.venues(facts)):
        raise Refusal(tr("{document} cannot be printed by venue here.", document=kind.title))
    for venue in sorted(venues, key=lambda venue: venue != typed):
        if fold(venue) == fold(tidy(typed)):
            return venue
    text = tr("There is no venue “{typed}”. There are: {all}.", typed=typed, all=listed(venues))
    raise Refusal(text, "venue")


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
    return document._replace(sheets=[sheet for sheet in document.sheets if sheet.key in keys])


def _named(sheets: Sequence[Sheet], word: str) -> list[str]:
    if span := re.fullmatch(r"(\d{1,9})(?: ?- ?(\d{1,9}))?", word):
        low, high = sorted((int(span[1]), int(span[2] or span[1])))
        return [s.key for s in sheets if s.key.isdecimal() and low <= int(s.key) <= high]
    if exact := [sheet.key for sheet in sheets if sheet.key.lower() == word]:
        return exact
    # “Table 1” is not the start of “Table 12”, but “Tana” is the start of a name.
    start = re.compile(rf"(?<!\w){re.escape(word)}(?!\d)")
    return [sheet.key for sheet in sheets if start.search(fold(f"{sheet.label}, {sheet.keywords}"))]


def starts_at(facts: Facts, code: str) -> str:
    """“Sat 09:30”, or nothing if the timetable does not say."""
    time = start_time(facts, code)
    days = tr("Mon Tue Wed Thu Fri Sat Sun").split()
    return f"{days[time.weekday()]} {time:%H:%M}" if time else ""


def round_heading(facts: Facts, code: str, title: str) -> str:
    return dotted(title, starts_at(facts, code))
