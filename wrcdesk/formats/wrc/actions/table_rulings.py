"""Rulings on tables: a swap, a move, and a hanchan that is played again."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.players import DISQUALIFIED, WITHDRAWN, known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import with_settings
from wrcdesk.core.text import listed
from wrcdesk.formats.wrc.actions.reasons import stated, with_later_rounds_checked
from wrcdesk.formats.wrc.rules.absences.field_changes import rounds_named, seating_notes
from wrcdesk.formats.wrc.rules.absences.stand_ins import opponents_of, seating_of
from wrcdesk.formats.wrc.rules.draw.members import members_of
from wrcdesk.formats.wrc.rules.knockout.disagreements import as_intended, as_ruled
from wrcdesk.formats.wrc.rules.knockout.tables import stepped_in_at
from wrcdesk.formats.wrc.rules.rounds import (
    hanchan_title,
    is_knockout,
    round_title,
    seatings_of,
    table_label,
    whereabouts,
)
from wrcdesk.formats.wrc.rules.rows import (
    Absence,
    Penalty,
    Player,
    Result,
    Seating,
    Voided,
)
from wrcdesk.formats.wrc.rules.settings import CLOSED, settings
from wrcdesk.seating.members import is_own


def with_voided(facts: Facts, seatings: Iterable[Seating], reason: str) -> Facts:
    """Their results no longer count, but stay on record. A closed event opens again."""
    played = [(s, facts[Result][s.key]) for s in seatings if s.key in facts[Result]]
    voided = [
        Voided._make(
            (number, *seating.key, *seating.players, *result.scores, result.sticks, reason)
        )
        for number, (seating, result) in enumerate(played, start=facts.next_number(Voided))
    ]
    facts = facts.remove(*(result for _, result in played)).put(*voided)
    return with_settings(facts, {CLOSED: ""}) if played else facts


def voiding_notes(before: Facts, after: Facts) -> Iterator[str]:
    if count := len(after[Voided]) - len(before[Voided]):
        yield trn(
            "{n} result is voided. It stays on record.",
            "{n} results are voided. They stay on record.",
            count,
        )
    if settings(before).closed and not settings(after).closed:
        yield tr("The event is open again.")


def _table_of(facts: Facts, code: str, player: int) -> int:
    name, hanchan = known_player(facts[Player], player).name, 2 if is_knockout(code) else 1
    if player not in whereabouts(facts, code):
        raise Refusal(tr("{name} is not in {round}.", name=name, round=round_title(code)), "player")
    if not (seating_of(facts, code, player) and seating_of(facts, code, player, hanchan)):
        text = tr("{name} plays only one hanchan of {round}, so cannot change table.")
        raise Refusal(text.format(name=name, round=round_title(code)), "player")
    return whereabouts(facts, code)[player]


def _swapped(facts: Facts, code: str, one: int, other: int) -> Facts:
    exchange = {one: other, other: one}
    return facts.put(
        *(
            seating.with_players([exchange.get(player, player) for player in seating.players])
            for seating in seatings_of(facts, code)
            if not exchange.keys().isdisjoint(seating.players)
        )
    )


def _reseating(before: Facts, codes: Sequence[str], outcome: Outcome) -> Outcome:
    """These rounds are seated on purpose; later ones may come to differ from the results."""
    after = as_ruled(outcome.facts, codes, outcome.reason)
    notes = (*outcome.notes, *seating_notes(before, after))
    checked = with_later_rounds_checked(before, outcome._replace(facts=after, notes=notes))
    return checked._replace(drastic=True)


class SwapPlayers(NamedTuple):
    """Two players exchange chairs for a round. A score that is in stays with its chair."""

    round: str
    one: int
    other: int
    reason: str

    def run(self, facts: Facts) -> Outcome:
        code, pair = self.round, (self.one, self.other)
        if self.one == self.other:
            raise Refusal(tr("Name two different players."), "other")
        tables = [_table_of(facts, code, player) for player in pair]
        after = _swapped(facts, code, *pair)
        sentence = tr(
            "Swapped in {round}: {one} (table {a} → {b}) and {other} (table {b} → {a})",
            round=round_title(code),
            one=facts[Player][self.one].name,
            other=facts[Player][self.other].name,
            a=table_label(code, tables[0]),
            b=table_label(code, tables[1]),
        )
        notes = [
            tr("{where}: the score of {score:,} is now {name}'s.").format(
                where=hanchan_title(seating.key), score=score, name=facts[Player][player].name
            )
            for seating in seatings_of(after, code)
            if (result := facts[Result].get(seating.key))
            for player, score in zip(seating.players, result.scores)
            if player in pair
        ]
        return _reseating(facts, [code], Outcome(after, sentence, stated(self.reason), (*notes,)))


def _harm(facts: Facts, code: str, mover: int, partner: int) -> tuple[int, ...]:
    """Of exchanging these two, in the order in which a repair avoids it."""
    harm = [int(facts[Player][partner].pinned_table is not None), 0, 0, 0, 0]
    for comer, goer in ((mover, partner), (partner, mover)):
        seating, met = seating_of(facts, code, goer), opponents_of(facts, comer)
        for other in set(seating.players if seating else ()) - {goer}:
            a, b = members_of(facts, (comer, other))
            harm[1] += a.substitute and b.substitute
            harm[2] += other in met
            harm[3] += other in a.apart
            harm[4] += is_own(a, b)
    return tuple(harm)


class MovePlayer(NamedTuple):
    """To this table in these rounds, in exchange for whoever there is the least harm."""

    player: int
    rounds: Sequence[str]
    table: int
    reason: str

    def run(self, facts: Facts) -> Outcome:
        after, name = facts, known_player(facts[Player], self.player).name
        for code in self.rounds:
            here = _table_of(after, code, self.player)
            target = after[Seating].get((code, self.table, 1))
            if target is None:
                text = tr("{round} has no table {n}.", round=round_title(code), n=self.table)
                raise Refusal(text, "table")
            if here == self.table:
                continue
            for key in ((code, here, 1), target.key):
                if key in facts[Result]:
                    text = tr("{where} has its result. Void it first, or swap two players.")
                    raise Refusal(text.format(where=hanchan_title(key)), "table")
            _, partner = min((_harm(after, code, self.player, p), p) for p in target.players)
            _table_of(after, code, partner)
            after = _swapped(after, code, self.player, partner)
        if after is facts:
            raise Refusal(tr("{name} sits there already.", name=name), "table")
        label = table_label(self.rounds[0], self.table)
        text = tr("Moved {name} to table {table} in {rounds}")
        sentence = text.format(name=name, table=label, rounds=rounds_named(self.rounds))
        return _reseating(facts, self.rounds, Outcome(after, sentence, stated(self.reason)))


class VoidTable(NamedTuple):
    """The hanchan is played again, by those who have its chairs now."""

    key: tuple[str, int, int]
    reason: str

    def run(self, facts: Facts) -> Outcome:
        where, result = hanchan_title(self.key), facts[Result].get(self.key)
        if result is None:
            raise Refusal(tr("{where} has no result to void.", where=where), "table")
        seating, reason = facts[Seating][self.key], stated(self.reason)
        after = _from_the_start(with_voided(facts, [seating], reason), seating)
        players = [facts[Player][player] for player in seating.players]
        scores = "; ".join(f"{p.name} {score:,}" for p, score in zip(players, result.scores))
        notes = [*voiding_notes(facts, after), tr("The table waits for the replay's result.")]
        if any(
            (p.round, p.hanchan) == (seating.round, seating.hanchan) and p.player in seating.players
            for p in facts[Penalty].values()
        ):
            notes.append(tr("Penalties given at this table stand, unless you take them back."))
        playing = (after[Player][player] for player in after[Seating][self.key].players)
        if gone := [p.name for p in playing if p.status in (WITHDRAWN, DISQUALIFIED)]:
            text = tr("No longer in the event: {who}. Withdraw them from this hanchan too.")
            notes.append(text.format(who=listed(gone)))
        sentence = tr("Voided {where}: {scores}", where=where, scores=scores)
        return Outcome(after, sentence, reason, tuple(notes), drastic=True)


def _from_the_start(facts: Facts, seating: Seating) -> Facts:
    """Whoever stepped in during or after the voided hanchan plays the whole replay."""
    code, table, hanchan = seating.key
    if not is_knockout(code):
        absences = [a for a in facts[Absence].values() if a.round == code]
        here = [away for away in absences if away.substitute in seating.players]
        return facts.put(*(away._replace(midway=False) for away in here))
    if hanchan == 2:
        return facts
    changes = [change._replace(from_hanchan=1) for change in stepped_in_at(facts, seating)]
    after = facts.put(seating.with_players(facts[Seating][code, table, 2].players), *changes)
    return as_intended(facts, after)
