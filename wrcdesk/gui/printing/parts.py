"""What there is to print: the next round's set, stale sheets, and those that a change altered.

Room key "printed" holds, for each document and scope, a fingerprint of each sheet as printed.
That of a player's card is followed by one for each round, since a round that is over is not worth
a new card. That of a badge is followed by its slot, since an empty box can be written in.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from hashlib import blake2b
from itertools import dropwhile
from typing import NamedTuple

from wrcdesk.content.agenda import Badge
from wrcdesk.content.cards import Form, Programme
from wrcdesk.content.documents import Document, texts_in
from wrcdesk.content.slips import Slip
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import speaking, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import event_language, event_name
from wrcdesk.core.text import dotted, listed
from wrcdesk.desk.desk import Desk
from wrcdesk.games.shared.composing import compose, pack_keys, scopes_of, seated_rounds
from wrcdesk.games.shared.documents import Scope, venue_title
from wrcdesk.games.shared.naming import RoundInfo
from wrcdesk.gui.printing.targets import PRINTED

_ANY = "*"
"""In place of the fingerprint of all but a card's rounds."""
FOR_PLAY = ("before", "personal")
"""The timings of paper that tells people where to sit."""
Ledger = Mapping[str, Mapping[str, str]]


class PrintPart(NamedTuple):
    """Some or all sheets of one document."""

    key: str
    scope: Scope
    document: Document
    void: tuple[str, ...] = ()
    """Keys of printed sheets that the document no longer has."""

    @property
    def entry(self) -> str:
        return json.dumps([self.key, *self.scope[: 3 if self.scope.game else 2]])


def part_title(desk: Desk, part: PrintPart) -> str:
    titles = {info.code: info.title for info in desk.format.rounds(desk.facts)}
    kind, (code, venue, game) = desk.format.documents[part.key], part.scope
    which = game and tr("Game {n}", n=game)
    return dotted(kind.title, titles.get(code, code), which, venue_title(venue))


def part_details(part: PrintPart) -> list[str]:
    """Which sheets (“Table 7, 12, 30”, or names), and which are to be taken away."""
    labels = {sheet.key: sheet.label for sheet in part.document.sheets if sheet.label}
    if all(label.endswith(f" {key}") for key, label in labels.items()):
        which = listed([*labels.values()][:1] + [*labels][1:], 6)
    else:
        which = listed(labels.values(), 2)
    void = listed((key or tr("all of it") for key in part.void), 4)
    return [line for line in (which, void and tr("Take away: {sheets}", sheets=void)) if line]


def sheet_count(parts: Iterable[PrintPart]) -> int:
    return sum(len(part.document.sheets) + len(part.void) for part in parts)


def next_round(desk: Desk) -> RoundInfo | None:
    """The first that has not begun, else one that is still being played."""
    unfinished = [i for i in seated_rounds(desk.format, desk.facts) if i.state != "complete"]
    return min(unfinished, key=lambda info: info.state != "seated", default=None)


def _keys(desk: Desk, timing: str) -> list[str]:
    return [key for key, kind in desk.format.documents.items() if kind.timing == timing]


def rest_of_day(desk: Desk, code: str) -> list[Scope]:
    """This round or its next game, and what else the timetable has on that day and is seated."""
    day_of, kind = desk.format.timetable(desk.facts).day, desk.format.documents["pairings"]
    scopes = []
    for info in rounds_from(desk, code):
        games = (game.number for game in kind.games_in(desk.facts, info.code) if not game.begun)
        scopes += [Scope(info.code, game=number) for number in (games if kind.games else [0])]
    days = [day_of(scope.round, scope.game or 1) for scope in scopes]
    return [scope for scope, day in zip(scopes, days) if day and day == days[0]]


def rounds_from(desk: Desk, code: str) -> list[RoundInfo]:
    return list(dropwhile(lambda info: info.code != code, seated_rounds(desk.format, desk.facts)))


def round_parts(
    desk: Desk, scopes: Sequence[Scope], ticks: Mapping[str, bool] | None = None
) -> list[PrintPart]:
    """The packs of these rounds, but for the documents that were ticked or unticked. What is for
    the whole event comes once, and not again while it is up to date."""
    wanted: list[tuple[str, Scope]] = []
    for scope in scopes:
        usual = [k for k in pack_keys(desk.format, desk.facts, scope) if not _hangs(desk, k)]
        keys = [key for key in desk.format.documents if (ticks or {}).get(key, key in usual)]
        wanted += scopes_of(desk.format, keys, scope)
    parts = (_part(desk, desk.facts, *each) for each in dict.fromkeys(wanted))
    return [part for part in parts if part.document.sheets]


def _hangs(desk: Desk, key: str) -> bool:
    """Whether a document for the whole event is printed, and still right."""
    marks = ledger(desk).get(_entry(key))
    return bool(marks and not sheet_count([_stale(desk, key, Scope(), marks)]))


def _part(desk: Desk, facts: Facts, key: str, scope: Scope) -> PrintPart:
    """With no sheets, if there is no such document (any more)."""
    try:
        return PrintPart(key, scope, compose(desk.format, facts, key, scope))
    except Refusal:
        return PrintPart(key, scope, Document("", "", []))


def _digest(words: Iterable[str], size: int = 6) -> str:
    return blake2b("\0".join(words).encode(errors="replace"), digest_size=size).hexdigest()


def _fingerprints(facts: Facts, document: Document) -> dict[str, str]:
    heading = [event_name(facts), document.title, document.subtitle]
    texts: dict[str, list[str]] = defaultdict(heading.copy)
    by_round: dict[str, list[str]] = defaultdict(list)
    slots: dict[str, str] = defaultdict(str)
    for content, key, *_ in document.sheets:
        if isinstance(content, Form):
            content = content._replace(time="")
        if isinstance(content, Badge):
            slots[key] = f"+{content.slot[1]}" if content.slot and content.slot[1] else ""
            content = content._replace(slot=None)
        if isinstance(content, Programme):
            told = (each for each in content.appointments if each.code)
            by_round[key] += (f"{each.code}={_digest((each.time, each.table), 4)}" for each in told)
            content = content._replace(appointments=())
        with speaking(event_language(facts)):
            # A sheet is good without its last field, the key for phones.
            texts[key] += texts_in(content[:-1] if isinstance(content, Form | Slip) else content)
    return {
        key: " ".join([_digest(words) + slots[key], *by_round[key]]) for key, words in texts.items()
    }


def _differs(old: str, new: str, over: Collection[str]) -> bool:
    """Whether a sheet that was printed as `old` is worth printing again."""
    if old == new or " " not in old:
        return old not in (new, new.partition("+")[0])
    (head, *before), (new_head, *now) = old.split(" "), new.split(" ")
    to_play = {each for each in before if each.partition("=")[0] not in over}
    due = {each for each in now if each.partition("=")[0] not in over}
    return bool(to_play) and (to_play != due or head not in (_ANY, new_head))


def ledger(desk: Desk) -> Ledger:
    """A draw ticket counts as the card of whoever drew it, until they have a card."""
    printed: dict[str, Mapping[str, str]] = dict(desk.room.get(PRINTED) or {})
    for key, kind in desk.format.documents.items():
        if _entry(key) in printed and (successors := kind.successors(desk.facts)):
            inherited: dict[str, dict[str, str]] = defaultdict(dict)
            for sheet, mark in printed.pop(_entry(key)).items():
                if sheet in successors:
                    document, heir = successors[sheet]
                    inherited[_entry(document)][heir] = " ".join([_ANY, *mark.split()[1:]])
            printed |= {e: {**marks, **printed.get(e, {})} for e, marks in inherited.items()}
    return printed


def _entry(key: str) -> str:
    return PrintPart(key, Scope(), Document("", "", [])).entry


def with_printed(printed: Ledger, facts: Facts, parts: Iterable[PrintPart]) -> Ledger:
    """After these parts, made from these facts, have been printed."""
    updated = dict(printed)
    for part in parts:
        kept = {k: mark for k, mark in updated.get(part.entry, {}).items() if k not in part.void}
        updated[part.entry] = kept | _fingerprints(facts, part.document)
    return {entry: marks for entry, marks in updated.items() if marks}


def without(printed: Ledger, parts: Iterable[PrintPart]) -> Ledger:
    """As if these sheets had never been printed."""
    gone = {part.entry: {*part.void, *(s.key for s in part.document.sheets)} for part in parts}
    kept = {
        entry: {key: mark for key, mark in marks.items() if key not in gone.get(entry, ())}
        for entry, marks in printed.items()
    }
    return {entry: marks for entry, marks in kept.items() if marks}


def rounds_over(desk: Desk) -> set[str]:
    return {info.code for info in desk.format.rounds(desk.facts) if info.state == "complete"}


def _still_in_use(desk: Desk) -> dict[tuple[str, Scope], Mapping[str, str]]:
    """What was printed, but for the cards and pairings of rounds that are over, and of games
    that have their first result."""
    over, for_a_round, found = rounds_over(desk), _keys(desk, "before"), {}
    for entry, marks in ledger(desk).items():
        key, *fields = json.loads(entry)
        kind, scope = desk.format.documents.get(key), Scope(*fields)
        if not kind or kind.timing == "notice" or (key in for_a_round and scope.round in over):
            continue
        ahead = [game.number for game in kind.games_in(desk.facts, scope.round) if not game.begun]
        if not kind.games or scope.game in ahead:
            found[key, scope] = marks
    return found


def _only(part: PrintPart, keys: Collection[str], void: Iterable[str]) -> PrintPart:
    return part._replace(document=part.document.only(keys), void=tuple(void))


def _outdated(desk: Desk, marks: Mapping[str, str], now: Mapping[str, str]) -> list[str]:
    over = rounds_over(desk)
    return [key for key, mark in marks.items() if _differs(mark, now.get(key, ""), over)]


def _stale(desk: Desk, key: str, scope: Scope, marks: Mapping[str, str]) -> PrintPart:
    part = _part(desk, desk.facts, key, scope)
    keys = _outdated(desk, marks, now := _fingerprints(desk.facts, part.document))
    return _only(part, set(keys), (key for key in keys if key not in now))


def stale_parts(desk: Desk) -> list[PrintPart]:
    """Printed sheets whose content is different now."""
    found = (_stale(desk, *printed, marks) for printed, marks in _still_in_use(desk).items())
    return [part for part in found if sheet_count([part])]


def is_stale(desk: Desk, document: str, code: str, sheet_key: str) -> bool:
    """Of one round's sheet, with no other document composed."""
    return any(
        sheet.key == sheet_key
        for (key, scope), marks in _still_in_use(desk).items()
        if (key, scope.round) == (document, code)
        for sheet in _stale(desk, key, scope, marks).document.sheets
    )


def altered_parts(desk: Desk, before: Facts) -> list[PrintPart]:
    """Of the documents that were printed: the sheets that a change has made stale or has added.
    If there are any, a notice of the change goes with them."""
    found = []
    for (key, scope), marks in _still_in_use(desk).items():
        old, new = (_part(desk, facts, key, scope) for facts in (before, desk.facts))
        was, now = _fingerprints(before, old.document), _fingerprints(desk.facts, new.document)
        stale = [key for key in _outdated(desk, marks, now) if was.get(key) != now.get(key)]
        unseen = now.keys() - was.keys() - marks.keys() if was else ()
        added = _outdated(desk, {key: now[key] for key in unseen}, {})
        found.append(_only(new, {*stale, *added}, (key for key in stale if key not in now)))
    order = list(desk.format.documents)
    found = sorted((p for p in found if p.document.sheets), key=lambda p: order.index(p.key))
    if not any(desk.format.documents[part.key].timing in FOR_PLAY for part in found):
        return found
    for key in _keys(desk, "notice"):
        old, new = (_part(desk, facts, key, Scope()) for facts in (before, desk.facts))
        if new.document.sheets and new.document != old.document:
            found.insert(0, new)
    return found
