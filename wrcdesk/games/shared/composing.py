"""Making an event's documents, for the rounds and venue that were asked for."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count

from wrcdesk.content.documents import Document
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal, made_in
from wrcdesk.core.settings import event_language, heading
from wrcdesk.core.text import file_stem
from wrcdesk.games.shared.documents import PACK, DocumentKind, Scope, venue_meant, venue_title
from wrcdesk.games.shared.naming import RoundInfo, offered, round_named
from wrcdesk.games.shared.protocol import Format
from wrcdesk.games.shared.room import hall_round


def seated_rounds(event_format: Format, facts: Facts) -> list[RoundInfo]:
    return [info for info in event_format.rounds(facts) if info.state != "unseated"]


def usual_round(event_format: Format, facts: Facts, kind: DocumentKind) -> str:
    """The round that the hall is in; for results, that being played or last played."""
    seated = seated_rounds(event_format, facts)
    if kind.timing not in ("before", "after") or not seated:
        return ""
    if kind.timing == "after":
        begun = [info for info in seated if info.state == "begun"]
        complete = [info for info in reversed(seated) if info.state == "complete"]
        return [*begun, *complete, *seated][0].code
    # Chess groups may be in different rounds, and the earliest still needs paper for its games.
    if not kind.games:
        return hall_round(event_format.room, facts, seated).code
    in_play = (info for info in seated if info.state != "complete")
    return next((info for info in in_play if not info.is_put_off), seated[-1]).code


def compose(event_format: Format, facts: Facts, key: str, scope: Scope) -> Document:
    """The whole document. The round and venue may be as typed, or empty."""
    kind = offered(event_format.documents, key)
    info = round_named(event_format.rounds(facts), scope.round) if scope.round else None
    code = ""
    if kind.takes_a_round:
        if info and info.state == "unseated":
            raise Refusal(tr("{round} is not seated yet.", round=info.title), "round")
        if not seated_rounds(event_format, facts):
            if event_format.room.secrecy.is_open_ended(facts):
                raise Refusal(tr("No game has been played yet."), "round")
            raise Refusal(tr("No round is seated yet. Make the draw first."), "round")
        code = info.code if info else usual_round(event_format, facts, kind)
    venue = scope.venue and _venue_named(kind, facts, scope.venue)
    if scope.game and not kind.games:
        raise Refusal(tr("{document} is not made for one game.", document=kind.title), "game")
    document = made_in(
        event_language(facts), lambda: kind.make(facts, Scope(code, venue, scope.game))
    )
    if not document.sheets:
        raise Refusal(tr("{document}: there is nothing to print.", document=kind.title))
    return document._replace(title=heading(facts, document.title))


def rounds_named(rounds: Sequence[RoundInfo], typed: str) -> Sequence[RoundInfo]:
    """One, or a range such as Q1-Q4."""
    first, dash, last = (part.strip() for part in typed.replace("–", "-").partition("-"))
    if not (first and dash and last) or any(i.code == typed.strip().upper() for i in rounds):
        return [round_named(rounds, typed)]
    start, end = (rounds.index(round_named(rounds, each)) for each in (first, last))
    if end < start:
        titles = {"item": rounds[end].title, "last": rounds[start].title}
        raise Refusal(tr("{item} starts before {last}.", context="timetable", **titles), "round")
    return rounds[start : end + 1]


def pack_keys(event_format: Format, facts: Facts, scope: Scope) -> list[str]:
    kinds = {
        k: v for k, v in event_format.documents.items() if v.in_a_venues_pack or not scope.venue
    }
    return [key for key, kind in kinds.items() if kind.routine and kind.routine(facts, scope.round)]


def scopes_of(event_format: Format, keys: Sequence[str], scope: Scope) -> list[tuple[str, Scope]]:
    """Each document with as much of a round's scope as it takes."""
    kinds = event_format.documents
    return [(key, scope if kinds[key].takes_a_round else Scope()) for key in keys]


def compose_all(event_format: Format, facts: Facts, key: str, scope: Scope) -> list[Document]:
    """Like `compose`, but also for the pack, and for a range of rounds, one after the other."""
    kinds = event_format.documents
    kind = offered({**kinds, PACK: kinds["pairings"]}, key)
    codes = [usual_round(event_format, facts, kind)]
    if scope.round:
        codes = [info.code for info in rounds_named(event_format.rounds(facts), scope.round)]
    scopes = [scope._replace(round=code) for code in codes]
    if key != PACK:
        wanted = [(key, each) for each in (scopes if kind.takes_a_round else scopes[:1])]
    else:
        packs = (scopes_of(event_format, pack_keys(event_format, facts, s), s) for s in scopes)
        wanted = list(dict.fromkeys(part for pack in packs for part in pack))
    documents, refusals = [], []
    for each in wanted:
        try:
            documents.append(compose(event_format, facts, *each))
        except Refusal as refusal:
            refusals.append(refusal)
    # A hall whose players all have byes gets its list, and no slip.
    if refusals and not (documents and key == PACK and scope.venue and len(scopes) == 1):
        raise refusals[0]
    return documents


def compose_by_venue(
    event_format: Format, facts: Facts, key: str, scope: Scope
) -> dict[str, list[Document]]:
    """Without the venues that have nothing to get."""
    compose_all(event_format, facts, key, scope)
    kind, found = event_format.documents["pairings" if key == PACK else key], {}
    if not kind.venues(facts):
        raise Refusal(tr("{document} cannot be printed by venue here.", document=kind.title))
    for venue in kind.venues(facts):
        with suppress(Refusal):
            found[venue] = compose_all(event_format, facts, key, scope._replace(venue=venue))
    return found


def venue_files(documents: Mapping[str, Sequence[Document]]) -> dict[str, Sequence[Document]]:
    """By file name: the venue, the round and the game. No two venues get the same."""
    files: dict[str, Sequence[Document]] = {}
    for venue, own in documents.items():
        title = venue_title(venue)
        rest = (part for document in own for part in document.subtitle.split(" · "))
        stem = file_stem(", ".join(dict.fromkeys([title, *(p for p in rest if p not in title)])))
        names = (f"{stem}{f' ({n})' if n > 1 else ''}.pdf" for n in count(1))
        files[next(n for n in names if n.casefold() not in map(str.casefold, files))] = own
    return files


def _venue_named(kind: DocumentKind, facts: Facts, typed: str) -> str:
    if not (venues := kind.venues(facts)):
        raise Refusal(tr("{document} cannot be printed by venue here.", document=kind.title))
    return venue_meant(venues, typed)
