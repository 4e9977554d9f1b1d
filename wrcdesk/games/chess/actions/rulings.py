"""The arbiter's way out: saying who goes on from a match, and taking that back."""

from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.consequences import name_or_nobody, settle
from wrcdesk.games.chess.actions.cut import RuleTie
from wrcdesk.games.chess.actions.results import known_match
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.matches import game_of, state_of
from wrcdesk.games.chess.rules.paired import is_first_stage
from wrcdesk.games.chess.rules.progress import left_with_nobody
from wrcdesk.games.chess.rules.rounds import match_title
from wrcdesk.games.chess.rules.rows import Match, MatchKey, Player, Ruling
from wrcdesk.games.chess.rules.seeding import disqualified, gone, positions
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import (
    group_of,
    groups_by_match,
    keys_in_group,
    knockout_matches,
    tree,
)
from wrcdesk.games.shared.reasons import stated


def _is_vacant_final(facts: Facts, key: MatchKey) -> bool:
    """Whether its group has nobody left, but for a ruling already made on it."""
    unruled = facts.remove(facts[Ruling][key]) if key in facts[Ruling] else facts
    group = groups_by_match(facts).get(key, 0)
    return key == tree(facts).finals.get(group) and left_with_nobody(unruled, group)


def candidates(facts: Facts, key: MatchKey) -> list[int]:
    """Whom a ruling can send on: a player of the match, or anyone of a group left with nobody."""
    players = facts[Match][key].players if key in facts[Match] else []
    if _is_vacant_final(facts, key):
        opening = keys_in_group(facts, tree(facts).first, groups_by_match(facts)[key])
        players += [p for each in opening for p in known_match(facts, each).players]
    return [player for player in dict.fromkeys(players) if player not in gone(facts)]


@dataclass(frozen=True)
class RuleMatch:
    """Whatever the games say, this player goes on, or nobody. A later round is reseated."""

    match: MatchKey
    player: int | None
    reason: str

    def run(self, facts: Facts) -> Outcome:
        key, reason = self.match, stated(self.reason)
        if is_first_stage(key[0]):
            raise Refusal(tr("Nobody goes out in this round. Enter a result, or a forfeit."))
        if not _is_vacant_final(facts, key):
            known_match(facts, key)
        if self.player and self.player not in candidates(facts, key):
            name = called(known_player(facts[Player], self.player))
            text = tr("{name} cannot go on from {match}: not in it, or gone.")
            raise Refusal(text.format(name=name, match=match_title(facts, key)), "player")
        ruling = Ruling(*key, self.player, reason)
        after, notes = settle(facts, facts.put(ruling), [key], reason, reseat=True)
        if after[Ruling][key] != ruling:
            raise Refusal(tr("The groups are drawn: a place can change hands, but not come or go."))
        text = tr("{match}: ruled that {name} goes on")
        sentence = text.format(
            match=match_title(facts, key), name=name_or_nobody(facts, self.player)
        )
        return Outcome(after, sentence, reason, notes, drastic=bool(notes))


@dataclass(frozen=True)
class RuleFor:
    """Settle this player's open match, one lost to a player since disqualified, or their group if
    it is left with nobody. Before a cup is drawn, their tie at the cut."""

    player: int
    reason: str

    def run(self, facts: Facts) -> Outcome:
        if settings(facts).first_stage and not positions(facts):
            return RuleTie(self.player, self.reason).run(facts)
        name = called(known_player(facts[Player], self.player))
        keys = [match.key for match in knockout_matches(facts, self.player)]
        cheated = [k for k in keys if state_of(facts, k).winner in disqualified(facts)]
        keys = [key for key in keys if not state_of(facts, key).settled] or cheated
        if (group := group_of(facts, self.player)) and left_with_nobody(facts, group):
            keys.append(tree(facts).finals[group])
        if not keys:
            raise Refusal(tr("{name} is in no open match.", name=name))
        return RuleMatch(keys[0], self.player, self.reason).run(facts)


@dataclass(frozen=True)
class LiftRuling:
    """The games decide again. A later round is reseated if they send somebody else on."""

    match: MatchKey
    reason: str

    def run(self, facts: Facts) -> Outcome:
        key, reason = self.match, stated(self.reason)
        if key not in facts[Ruling]:
            raise Refusal(tr("{match} has no ruling.", match=match_title(facts, key)))
        after, notes = settle(facts, facts.remove(facts[Ruling][key]), [key], reason, reseat=True)
        if key in after[Ruling]:
            raise Refusal(tr("The groups are drawn: a place can change hands, but not come or go."))
        sentence = tr("{match}: lifted the ruling", match=match_title(facts, key))
        return Outcome(after, sentence, reason, notes, drastic=bool(notes))


@dataclass(frozen=True)
class PlayOn:
    """Two players who both forfeited play their tie-breaks after all."""

    match: MatchKey
    reason: str

    def run(self, facts: Facts) -> Outcome:
        match, title = known_match(facts, self.match), match_title(facts, self.match)
        if not (state := state_of(facts, self.match)).deserted:
            raise Refusal(tr("{match} has no tie-break to call.", match=title))
        after = facts.put(game_of(facts, match, state.play.due[0]))
        sentence = tr("{match}: ruled that the tie-breaks are played", match=title)
        return Outcome(after, sentence, stated(self.reason))
