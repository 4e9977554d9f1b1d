"""Leaving and coming back: before the draw the field is reseeded, after it there are walkovers
and forfeits."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import ACTIVE, DISQUALIFIED, WITHDRAWN, known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed, tidy
from wrcdesk.games.chess.actions.consequences import Settled, settle
from wrcdesk.games.chess.actions.latecomers import with_latecomers
from wrcdesk.games.chess.actions.pairing import with_forfeits
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.first_stage.schedule import code_to_pair
from wrcdesk.games.chess.rules.matches import paired_on, state_of, told_game
from wrcdesk.games.chess.rules.progress import left_with_nobody, nobody_left
from wrcdesk.games.chess.rules.rounds import match_title, round_title
from wrcdesk.games.chess.rules.rows import (
    Annulment,
    Game,
    Match,
    MatchKey,
    PairedRound,
    Player,
    Ruling,
    Seed,
)
from wrcdesk.games.chess.rules.seeding import gone, positions, shape
from wrcdesk.games.chess.rules.settings import first_stage, settings
from wrcdesk.games.chess.rules.tree import PRE, groups_by_match, knockout_matches, tree


def with_statuses(
    facts: Facts, statuses: Mapping[int, str], reason: str, plays_on: bool = False
) -> Settled:
    """With `plays_on`, a leaver's open game of the first stage waits for its result."""
    players = [known_player(facts[Player], number) for number in statuses]
    changed = [
        p._replace(status=statuses[p.number]) for p in players if p.status != statuses[p.number]
    ]
    if not changed:
        return Settled(facts, ())
    after = facts.put(*changed).remove(*(Annulment(p.number) for p in changed))
    if not facts[Seed]:
        return Settled(after, (tr("The field is reseeded. {shape}", shape=shape(after).in_words),))
    back = [player.number for player in changed if player.status == ACTIVE]
    for number in back:
        if number in facts[Seed] and not _has_a_place(facts, number):
            text = tr("{name} was left out of the draw.", name=called(facts[Player][number]))
            raise Refusal(text, "status")
    keys = [match.key for player in changed for match in knockout_matches(facts, player.number)]
    after, notes = settle(facts, after, keys, reason)
    told = [*_walkover_notes(facts, after, [*dict.fromkeys(keys)]), *notes]
    told += unranked_notes(after, [player.number for player in changed])
    for key in keys:
        ruling = after[Ruling].get(key)
        if ruling and {*back} & {*after[Match][key].players} - {ruling.player}:
            told.append(tr("{match}: the ruling stands.", match=match_title(after, key)))
    late = with_latecomers(after, (number for number in back if number not in facts[Seed]))
    after = late.facts
    told += (*late.notes, *(query.text for query in late.queries))
    if settings(facts).first_stage:
        forfeited = with_forfeits(after, () if plays_on else gone(after) - gone(facts))
        told += _first_stage_notes(after, forfeited, [n for n in back if n in facts[Seed]])
        after = forfeited
    elif not positions(facts) and gone(after) - gone(facts):
        told.append(tr("Whoever is gone when the groups are drawn is left out, and byes fill up."))
    return Settled(after, tuple(told))


def _first_stage_notes(before: Facts, after: Facts, back: Sequence[int]) -> Iterator[str]:
    lost = [game for key, game in after[Game].items() if game != before[Game].get(key)]
    for game in lost:
        text = tr("{match} is forfeited: {game}.")
        yield text.format(match=match_title(after, game.match), game=told_game(after, game))
    if lost and first_stage(after).is_swiss and not after[PairedRound][lost[-1].round].begun:
        yield tr("The round has not begun. It can be taken back, and paired without them.")
    if back and (code := code_to_pair(after)):
        yield tr("They are paired again from {round}.", round=round_title(after, code))


def unranked_notes(facts: Facts, numbers: Sequence[int]) -> Iterator[str]:
    players = (facts[Player][number] for number in numbers)
    if who := listed(called(player) for player in players if player.status == DISQUALIFIED):
        yield tr("Out of the ranking and the prizes, so others move up: {who}.", who=who)


def _has_a_place(facts: Facts, player: int) -> bool:
    is_placed = facts[Seed][player].position or not positions(facts) or settings(facts).first_stage
    return bool(is_placed or knockout_matches(facts, player))


def _walkover_notes(before: Facts, after: Facts, keys: Sequence[MatchKey]) -> Iterator[str]:
    for key in keys:
        old, new = state_of(before, key), state_of(after, key)
        values = {
            "match": match_title(after, key),
            "name": new.winner and called(after[Player][new.winner]),
        }
        if (old.how, old.winner) == (new.how, new.winner):
            goes_on = key[0] not in (PRE, tree(after).last)
            waits = goes_on and not paired_on(after, after[Match][key])[0]
            if waits and new.winner in gone(after) - gone(before):
                yield tr("{match} stands. The next opponent of {name} has a walkover.").format(
                    **values
                )
        elif new.how == "walkover" and new.winner:
            yield tr("{match}: {name} has a walkover.").format(**values)
        elif new.how == "walkover":
            yield tr("{match}: both players are gone, so nobody goes on.").format(**values)
        elif not new.settled:
            yield tr("{match} is to be played after all.").format(**values)
    for group in sorted({groups_by_match(after).get(key, 0) for key in keys} - {0}):
        if left_with_nobody(after, group):
            yield nobody_left(after, [group])


def _status_outcome(
    facts: Facts, who: Sequence[int], status: str, why: str, text: str, plays_on: bool = False
) -> Outcome:
    after, notes = with_statuses(facts, dict.fromkeys(who, status), tidy(why), plays_on)
    names = listed(called(facts[Player][number]) for number in dict.fromkeys(who))
    return Outcome(after, text.format(who=names), tidy(why), notes, drastic=bool(facts[Seed]))


@dataclass(frozen=True)
class Withdraw:
    players: Sequence[int]
    disqualify: bool = False
    reason: str = ""
    plays_on: bool = False

    def run(self, facts: Facts) -> Outcome:
        status = DISQUALIFIED if self.disqualify else WITHDRAWN
        text = tr("Disqualified {who}") if self.disqualify else tr("Withdrew {who}")
        # Withdrawing does not lift a disqualification.
        who = [n for n in self.players if known_player(facts[Player], n).status != DISQUALIFIED]
        return _status_outcome(facts, who, status, self.reason, text, self.plays_on)


@dataclass(frozen=True)
class Reinstate:
    players: Sequence[int]
    reason: str = ""

    def run(self, facts: Facts) -> Outcome:
        return _status_outcome(facts, self.players, ACTIVE, self.reason, tr("Reinstated {who}"))
