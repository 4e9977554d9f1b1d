"""A disqualification, with what becomes of the player's last victim and of their games."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.players import known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.games.chess.actions.consequences import name_or_nobody, settle
from wrcdesk.games.chess.actions.withdrawals import Withdraw, unranked_notes
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.matches import State, paired_on, state_of
from wrcdesk.games.chess.rules.rounds import match_title, round_codes
from wrcdesk.games.chess.rules.rows import Annulment, Match, Player, Ruling, Seed
from wrcdesk.games.chess.rules.seeding import gone
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import THIRD_PLACE, knockout_matches
from wrcdesk.games.shared.reasons import DISQUALIFICATION


def last_win(facts: Facts, player: int) -> State | None:
    """The last match in which they beat somebody, if that opponent is still there to come back."""
    played = (state_of(facts, match.key) for match in reversed(knockout_matches(facts, player)))
    won = next((s for s in played if s.winner == player and s.how in ("games", "ruling")), None)
    return won if won and won.loser and won.loser not in gone(facts) else None


@dataclass(frozen=True)
class Disqualify:
    players: Sequence[int]
    reason: str = ""
    comes_back: bool = False
    """The last opponent whom each of them beat goes on in their place."""
    annul: bool = False

    def run(self, facts: Facts) -> Outcome:
        outcome = Withdraw(self.players, disqualify=True, reason=self.reason).run(facts)
        if not facts[Seed]:
            return outcome
        after, players = outcome.facts, list(dict.fromkeys(self.players))
        sentences = [
            tr("Disqualified {who}", who=listed(called(after[Player][n]) for n in players))
        ]
        notes, wins = list(outcome.notes), [won for n in players if (won := last_win(after, n))]
        if self.comes_back and wins:
            after, notes = _with_victims_back(
                facts, after, wins, self.reason or DISQUALIFICATION.text
            )
            back = listed(called(after[Player][won.loser]) for won in wins)
            sentences.append(tr("Back in the event: {who}", who=back))
        else:
            notes += _staying_out(after, wins)
        if self.annul:
            after = after.put(*map(Annulment, players))
            sentences.insert(1, tr("Their games are annulled"))
            if settings(facts).first_stage:
                notes.append(tr("In the standings and the TRF, their opponents win by forfeit."))
            else:
                notes.append(tr("Annulled games count for nobody, and are left out of the TRF."))
        sentence = joined(". ", sentences)
        return outcome._replace(facts=after, sentence=sentence, notes=tuple(notes))


def _staying_out(facts: Facts, wins: Sequence[State]) -> Iterator[str]:
    for won in wins:
        text = tr("{match}: {victim}, who lost to {name}, stays out.")
        victim, name = (called(facts[Player][player]) for player in (won.loser, won.winner))
        yield text.format(match=match_title(facts, won.match.key), victim=victim, name=name)


def _with_victims_back(
    before: Facts, after: Facts, wins: Sequence[State], reason: str
) -> tuple[Facts, list[str]]:
    """The earliest match first, since it may undo the later ones."""
    order, notes = round_codes(before), list[str]()
    for won in sorted(wins, key=lambda won: order.index(won.match.round)):
        if after[Match].get(won.match.key) == won.match:
            after = after.put(Ruling(*won.match.key, won.loser, reason))
            after, more = settle(before, after, [won.match.key], reason, reseat=True)
            text = tr("{match}: {victim} goes on in place of {name}.")
            victim, name = (called(after[Player][player]) for player in (won.loser, won.winner))
            title = match_title(after, won.match.key)
            notes.append(text.format(match=title, victim=victim, name=name))
            # The first note would only say the same again.
            notes += more[paired_on(before, won.match)[0] :]
    cheats = sorted(gone(after) - gone(before))
    if THIRD_PLACE in after[Match] and (third := state_of(after, THIRD_PLACE)).how == "walkover":
        text = tr("{match}: {name} has a walkover.")
        name = name_or_nobody(after, third.winner)
        notes.append(text.format(match=match_title(after, THIRD_PLACE), name=name))
    return after, [*dict.fromkeys(notes), *unranked_notes(after, cheats)]


@dataclass(frozen=True)
class DisqualifyFor:
    """With the one who comes back named, as the command line does."""

    players: Sequence[int]
    victim: int
    annul: bool = False

    def run(self, facts: Facts) -> Outcome:
        name = called(known_player(facts[Player], self.victim))
        if [won.loser for n in self.players if (won := last_win(facts, n))] != [self.victim]:
            text = tr(
                "Only the last opponent whom a disqualified player beat can come back, not {name}."
            )
            raise Refusal(text.format(name=name), "replacement")
        return Disqualify(self.players, comes_back=True, annul=self.annul).run(facts)
