"""Making a document of an event, for the round and venue that were asked for."""

from wrcdesk.content.documents import Document
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal, made_in
from wrcdesk.core.settings import event_language, heading
from wrcdesk.core.text import fold, listed, tidy
from wrcdesk.games.shared.documents import DocumentKind, Scope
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
    return next((info for info in seated if info.state != "complete"), seated[-1]).code


def compose(event_format: Format, facts: Facts, key: str, scope: Scope) -> Document:
    """The whole document. The round and venue may be as typed, or empty."""
    kind = offered(event_format.documents, key)
    info = round_named(event_format.rounds(facts), scope.round) if scope.round else None
    code = ""
    if kind.takes_a_round:
        if info and info.state == "unseated":
            raise Refusal(tr("{round} is not seated yet.", round=info.title), "round")
        if not seated_rounds(event_format, facts):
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


def _venue_named(kind: DocumentKind, facts: Facts, typed: str) -> str:
    if not (venues := kind.venues(facts)):
        raise Refusal(tr("{document} cannot be printed by venue here.", document=kind.title))
    for venue in sorted(venues, key=lambda venue: venue != typed):
        if fold(venue) == fold(tidy(typed)):
            return venue
    text = tr("There is no venue “{typed}”. There are: {all}.", typed=typed, all=listed(venues))
    raise Refusal(text, "venue")
