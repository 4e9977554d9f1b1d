"""Changing an event's settings together with its timetable, and how far the hall has come."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, msg, tr, trn
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.core.settings import (
    Option,
    Setting,
    cleaned,
    describe_changes,
    number_between,
    setting_values,
    with_settings,
)
from wrcdesk.core.times import TIME_FORMAT, clock_time
from wrcdesk.core.timetable import START, Item, Timetable
from wrcdesk.core.timetable_changes import (
    LATE,
    MOST_MINUTES,
    is_timetable_key,
    require_whole_rows,
    running_late,
    timetable_options,
    timetable_queries,
    with_times,
)
from wrcdesk.games.shared.naming import RoundInfo
from wrcdesk.games.shared.protocol import Format


def items_ahead(
    timetable: Timetable, rounds: Sequence[RoundInfo], now: datetime | None = None
) -> Sequence[Item]:
    """After the last round that is complete, and after the start of the last that has begun.
    With `now`, also the games still due in an earlier round, which one group may have left."""
    states = {info.code: info.state for info in rounds}
    behind = [
        at
        for at, item in enumerate(timetable.items, start=1)
        if (slot := item.slot)
        and (states[slot.round] == "complete" or (states[slot.round], slot.number) == ("begun", 1))
    ]
    passed = max(behind, default=0)
    still_due = [
        item
        for item in timetable.items[:passed]
        if (slot := item.slot) and slot.number > 1 and states[slot.round] == "begun"
        if now and item.start and item.start > now
    ]
    return [*still_due, *timetable.items[passed:]]


def apart(typed: Mapping[str, str]) -> tuple[dict[str, str], dict[str, str]]:
    """A format's own settings, and the timetable's."""
    times = {key: text for key, text in typed.items() if is_timetable_key(key)}
    return {key: text for key, text in typed.items() if key not in times}, times


@dataclass(frozen=True)
class ChangeEvent:
    """The format's own settings change first, since they decide what there is to time."""

    format: Format
    own: Action
    times: Mapping[str, str]
    today: date = field(default_factory=date.today)
    """For a time that is given alone, in a timetable that has no day yet."""

    def run(self, facts: Facts) -> Outcome:
        own = self.own.run(facts)
        delays = {key: text for key, text in self.times.items() if key.partition(".")[0] == LATE}
        times = {key: text for key, text in self.times.items() if key not in delays}
        slots = self.format.timetable(own.facts).slots
        options = timetable_options(slots, self.format.spare_rounds())
        values = with_times(setting_values(own.facts), times, slots, options, self.today)
        require_whole_rows(values)
        after = with_settings(own.facts, values)
        sentences = [] if own.facts == facts else [own.sentence]
        if changes := describe_changes(options, self._as_it_read(own.facts, after), after):
            sentences.append(tr("Changed the timetable. {changes}", changes=joined("; ", changes)))
        for key, text in delays.items():
            late = RunLate(self.format, key.partition(".")[2], _minutes(key, text)).run(after)
            after = late.facts
            sentences.append(late.sentence)
        return own._replace(
            facts=after,
            sentence=joined(" ", sentences) or own.sentence,
            queries=(*own.queries, *_new_queries(self.format, facts, after)),
        )

    def _as_it_read(self, before: Facts, after: Facts) -> Facts:
        """With the times that followed until now written out, where one is given instead."""
        given, items = setting_values(after), self.format.timetable(before).by_key.values()
        read = {START + i.key: i.start.strftime(TIME_FORMAT) for i in items if i.start}
        return with_settings(before, {k: t for k, t in read.items() if given.get(k, t) != t})


def _minutes(key: str, text: str) -> int:
    option = Option(key, msg("Minutes late"), clean=number_between(-MOST_MINUTES, MOST_MINUTES))
    return int(cleaned([option], {key: text})[key])


@dataclass(frozen=True)
class RunLate:
    """Moves an item and the rest of its day. With minutes below zero, the hall has caught up."""

    format: Format
    key: str
    """Empty for the next hanchan or game that is not known to have begun."""
    minutes: int

    def run(self, facts: Facts) -> Outcome:
        before = self.format.timetable(facts)
        key = self.key or self._next_key(before, facts)
        values = running_late(setting_values(facts), before.slots, key, self.minutes)
        after = with_settings(facts, values)
        old, new = before.by_key[key], self.format.timetable(after).by_key[key]
        words = {"item": old.title, "old": clock_time(old.start), "new": clock_time(new.start)}
        if self.minutes < 0:
            sentence = trn(
                "{n} minute earlier from {item} ({old} → {new}) to the end of that day.",
                "{n} minutes earlier from {item} ({old} → {new}) to the end of that day.",
                -self.minutes,
                context="timetable",
                **words,
            )
        else:
            sentence = trn(
                "{n} minute late from {item} ({old} → {new}) to the end of that day.",
                "{n} minutes late from {item} ({old} → {new}) to the end of that day.",
                self.minutes,
                context="timetable",
                **words,
            )
        return Outcome(after, sentence, queries=tuple(_new_queries(self.format, facts, after)))

    def _next_key(self, timetable: Timetable, facts: Facts) -> str:
        for item in items_ahead(timetable, self.format.rounds(facts)):
            if item.start and item.kind in ("play", "ceremony"):
                return item.key
        raise Refusal(tr("Nothing that is still to come has a time on the timetable."))


def _new_queries(event_format: Format, before: Facts, after: Facts) -> Iterator[Query]:
    """What the organizer has once agreed to is not asked again."""
    known = set(timetable_queries(event_format.timetable(before))) if before[Setting] else set()
    return (q for q in timetable_queries(event_format.timetable(after)) if q not in known)
