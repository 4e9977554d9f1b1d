"""What follows every action of a riichi event: later seatings are held against the results."""

from collections.abc import Iterator

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.players import called
from wrcdesk.core.problems import Query
from wrcdesk.core.text import listed
from wrcdesk.games.riichi.rules.attendance.roster import not_checked_in
from wrcdesk.games.riichi.rules.plan.rounds import (
    planned_rounds,
    round_of,
    round_title,
    whereabouts,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.rows import Begun, KeptApart, Player, Result, Seating
from wrcdesk.games.riichi.rules.scoring.ranking import champions, champions_called, final_ranking
from wrcdesk.games.riichi.rules.scoring.ties import deciding_ties, is_for_the_title, tie_in_words
from wrcdesk.games.riichi.rules.seating.table_changes import off_their_tickets, with_changes_noted
from wrcdesk.games.riichi.rules.stages.corrections.disagreements import dependent_codes
from wrcdesk.games.riichi.rules.stages.corrections.kept import (
    as_intended,
    disagreement_notes,
    to_be_kept,
)
from wrcdesk.games.shared.rank_changes import rank_notes


class RiichiAction:
    """A subclass is a frozen dataclass, and implements `change`. One action that is made of others
    calls their `change`, so that the checks run once."""

    @property
    def seats_on_purpose(self) -> bool:
        """Then what it seats raises no question that was not open before."""
        return False

    def bears_on_later_rounds(self, before: Facts, after: Facts) -> bool:
        return _bears_on_later_rounds(before, after)

    def change(self, facts: Facts) -> Outcome:
        raise NotImplementedError

    def run(self, facts: Facts) -> Outcome:
        outcome = _with_hall_in_mind(facts, self.change(facts))
        after, sentence = outcome.facts, outcome.sentence
        if not self.bears_on_later_rounds(facts, after):
            return outcome
        questions = () if self.seats_on_purpose else disagreement_notes(facts, after)
        notes = (*outcome.notes, *questions, *_notes_after_closing(facts, after))
        after = as_intended(facts, after) if self.seats_on_purpose else after
        if kept := to_be_kept(after, outcome.reason):
            rounds = listed(round_title(after, row.round) for row in kept)
            sentence = tr("{done}. Ruled to stay as seated: {rounds}", done=sentence, rounds=rounds)
        return outcome._replace(facts=after.put(*kept), sentence=sentence, notes=notes)


def _with_hall_in_mind(before: Facts, outcome: Outcome) -> Outcome:
    after, notes = outcome.facts, outcome.notes
    if moved := sorted(off_their_tickets(before, after)):
        who = listed(called(after[Player][player]) for player in moved)
        note = trn(
            "To honour pins and pairs kept apart, {n} player does not sit as the schedule has it "
            "for their ticket: {who}. Hand out player cards.",
            "To honour pins and pairs kept apart, {n} players do not sit as the schedule has it "
            "for their tickets: {who}. Hand out player cards.",
            len(moved),
            who=who,
        )
        if not (after[KeptApart] or any(p.pinned_table for p in after[Player].values())):
            note = tr(
                "So that no two substitutes meet, these do not sit as their tickets have it: "
                "{who}. Hand out player cards.",
                who=who,
            )
        notes = (*notes, note)
    is_just_drawn = bool(after[Seating]) and not before[Seating] and not after[Begun]
    if is_just_drawn and (absent := listed(called(player) for player in not_checked_in(after))):
        notes = (*notes, tr("Drawn, but not checked in: {who}.", who=absent))
    queries = (*outcome.queries, *_check_in_queries(before, after), *_skipped(before, after))
    return outcome._replace(facts=with_changes_noted(before, after), notes=notes, queries=queries)


def _skipped(before: Facts, after: Facts) -> Iterator[Query]:
    """A round that begins ahead of its turn takes the wall and the clock with it."""
    if after[Begun] is before[Begun] or not (new := after[Begun].keys() - before[Begun].keys()):
        return
    last = max((round_of(after, code) for code in new), key=lambda planned: planned.position)
    earlier = list(planned_rounds(after))[: last.position]
    if waiting := [round_title(after, code) for code in earlier if code not in after[Begun]]:
        text = tr("{round} begins out of turn. Not begun yet: {rounds}.")
        yield Query(text.format(round=last.title, rounds=listed(waiting, 3)), is_value=False)


def _check_in_queries(before: Facts, after: Facts) -> Iterator[Query]:
    if before[Begun] or not after[Begun]:
        return
    seated = {player for code in after[Begun] for player in whereabouts(after, code)}
    if absent := [called(p) for p in not_checked_in(after) if p.number in seated]:
        yield Query(
            trn(
                "Play begins, but {n} player is not checked in: {who}.",
                "Play begins, but {n} players are not checked in: {who}.",
                len(absent),
                who=listed(absent),
            ),
            is_value=False,
        )


def _bears_on_later_rounds(before: Facts, after: Facts) -> bool:
    """A result of the round in play, which is the everyday case, does not."""
    dependent = dependent_codes(after)
    if not (dependent or settings(after).closed):
        return False
    last = round_of(after, dependent[-1]).position if dependent else 0
    return any(
        old or not isinstance(new, Result) or round_of(after, new.round).position < last
        for _, old, new in before.changes_to(after)
    )


def _champions(facts: Facts) -> list[int | str]:
    return [name.number or name.text for name in champions(facts)]


def _notes_after_closing(before: Facts, after: Facts) -> Iterator[str]:
    if not (settings(before).closed and settings(after).closed):
        return
    if _champions(after) != _champions(before):
        text = tr("The champion changes: {old} → {new}.")
        yield text.format(old=champions_called(before), new=champions_called(after))
    last = plan_of(after).numbers[-1]
    ties = (tie for tie in deciding_ties(after, last) if is_for_the_title(after, tie))
    if new := [tie for tie in ties if tie not in deciding_ties(before, last)]:
        yield from (tie_in_words(after, tie) for tie in new)
        yield tr(
            "To share the title, play it off or rule on it, reopen the event and close it again."
        )
    was, now = ({p.player: p.rank for p in final_ranking(each)} for each in (before, after))
    yield from rank_notes(was, now, lambda player: after[Player][player].name)
