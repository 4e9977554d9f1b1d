"""Who changed table between two states of the event, and that in sentences."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.players import called
from wrcdesk.core.text import listed
from wrcdesk.games.riichi.rules.attendance.stand_ins import seated_substitutes
from wrcdesk.games.riichi.rules.plan.rounds import (
    planned_rounds,
    round_of,
    round_title,
    rounds,
    seatings_of,
    table_numbers,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.rows import SIT_OUT, Absence, Player, Rest
from wrcdesk.games.riichi.rules.scoring.totals import rests_in
from wrcdesk.games.riichi.rules.seating.draw.quality import quality
from wrcdesk.games.riichi.rules.stages.bracket import in_bracket


def rounds_named(facts: Facts, codes: Sequence[str]) -> str:
    """“Rounds 5–10” where they follow each other."""
    numbers = [r.number for code in codes if (r := round_of(facts, code)).stage == FIRST]
    if len(numbers) == len(codes) > 1 and numbers[-1] - numbers[0] == len(codes) - 1:
        return tr("Rounds {first}–{last}", first=numbers[0], last=numbers[-1])
    return listed(round_title(facts, code) for code in codes)


class Move(NamedTuple):
    round: str
    player: int
    old: int | None
    new: int | None
    """The table before and after; None for no table."""


def moves(before: Facts, after: Facts) -> list[Move]:
    """Every change of table, in rounds that are seated both before and after."""
    found = []
    for code, *_ in rounds(after):
        old, new = whereabouts(before, code), whereabouts(after, code)
        if old and new and old != new:
            changed = sorted({player for player, _ in old.items() ^ new.items()})
            found += [Move(code, player, old.get(player), new.get(player)) for player in changed]
    return found


def seating_notes(before: Facts, after: Facts) -> Iterator[str]:
    """What has become of the rounds outside the bracket."""
    codes = [code for code in planned_rounds(after) if not in_bracket(after, code)]
    sizes: dict[tuple[int, int], list[str]] = defaultdict(list)
    for code in codes:
        sizes[len(table_numbers(before, code)), len(table_numbers(after, code))].append(code)
    for (old, new), group in sizes.items():
        if old != new and old and new:
            text = tr("{rounds}: {old} tables become {new}.")
            yield text.format(rounds=rounds_named(after, group), old=old, new=new)
            was, now = (len(seated_substitutes(each, group[-1])) for each in (before, after))
            if new < old and was and not settings(after).sits_out:
                yield trn(
                    "{n} of the {all} substitutes at hand was already filling an empty chair.",
                    "{n} of the {all} substitutes at hand were already filling empty chairs.",
                    was,
                    all=max(settings(after).substitutes, was),
                )
            if was != now:
                yield tr("Substitutes who play: {was} before, {now} after.", was=was, now=now)
    yield from _stand_in_notes(before, after)
    yield from turn_notes(before, after)
    moved = [m for m in moves(before, after) if m.old and m.new and m.round in codes]
    if moved:
        yield trn(
            "{n} player changes table: {changes} of {all} assignments.",
            "{n} players change table: {changes} of {all} assignments.",
            len({move.player for move in moved}),
            changes=len(moved),
            all=sum(len(whereabouts(after, code)) for code in {move.round for move in moved}),
        )
    if moved or any(old != new for old, new in sizes):
        yield from fairness_notes(before, after)


def fairness_notes(before: Facts, after: Facts) -> Iterator[str]:
    was, now = quality(before), quality(after)
    if now.most_meetings > max(was.most_meetings, 1):
        yield tr("Some pair now meets {n} times.", n=now.most_meetings)
    yield tr("Repeat opponents: {was} before, {now} after.", was=was.repeats, now=now.repeats)
    if was.own or now.own:
        yield tr("Meetings with one's own: {was} before, {now} after.", was=was.own, now=now.own)


def _stand_in_notes(before: Facts, after: Facts) -> Iterator[str]:
    chairs: dict[tuple[int, int], list[str]] = defaultdict(list)
    order = list(planned_rounds(after))
    for key, away in after[Absence].items():
        if before[Absence].get(key) != away:
            chairs[away.player, away.substitute].append(away.round)
    for (player, substitute), codes in chairs.items():
        yield tr(
            "{rounds}: {substitute} plays for {name}.",
            rounds=rounds_named(after, sorted(codes, key=order.index)),
            substitute=called(after[Player][substitute]),
            name=called(after[Player][player]),
        )
    touched = {code for codes in chairs.values() for code in codes}
    for code in (code for code in order if code in touched):
        standing_in = seated_substitutes(after, code)
        if len(standing_in) > settings(after).substitutes:
            text = tr("{round} needs {n} substitutes, more than the {most} at hand. Find another.")
            most = settings(after).substitutes
            yield text.format(round=round_title(after, code), n=len(standing_in), most=most)
        tables = Counter(whereabouts(after, code)[player] for player in standing_in)
        if shared := [table for table, count in tables.items() if count > 1]:
            text = tr("{round}: substitutes share a table: {tables}.")
            yield text.format(round=round_title(after, code), tables=listed(shared))


def turn_notes(before: Facts, after: Facts) -> Iterator[str]:
    """Who sits out, in the first rounds where that has changed."""

    def sitting(facts: Facts, code: str) -> list[int]:
        return [player for player, kind in rests_in(facts, code).items() if kind == SIT_OUT]

    codes = planned_rounds(after) if before[Rest] != after[Rest] else ()
    changed = [
        c for c in codes if sitting(before, c) != sitting(after, c) and seatings_of(after, c)
    ]
    for code in changed[:6]:
        out = sitting(after, code)
        who = listed(called(after[Player][player]) for player in out)
        some = trn(
            "{round}: sitting out: {who}.",
            "{round}: sitting out: {who}.",
            len(out),
            round=round_title(after, code),
            who=who,
        )
        yield some if out else tr("{round}: nobody sits out.", round=round_title(after, code))
