"""Pairing a round of the first stage: by its system, or by hand."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.players import WITHDRAWN, known_player
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.core.text import listed
from wrcdesk.games.chess.actions.consequences import with_games_voided
from wrcdesk.games.chess.actions.opening import with_matches, with_seeds
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.first_stage.cut import above_the_cut, ties_at_the_cut
from wrcdesk.games.chess.rules.first_stage.engine import Pair
from wrcdesk.games.chess.rules.first_stage.outings import (
    BYE_TITLES,
    forfeited,
    game_on,
    games_on,
    outing,
)
from wrcdesk.games.chess.rules.first_stage.pairing import (
    breaches,
    in_board_order,
    round_robin_pairs,
    swiss_pairs,
    to_be_paired,
)
from wrcdesk.games.chess.rules.first_stage.schedule import (
    code_to_pair,
    paired_codes,
    pool_by_player,
)
from wrcdesk.games.chess.rules.ladder import FORFEITS
from wrcdesk.games.chess.rules.matches import stored_games, told_game, white_at_odd_places
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.progress import open_matches, refuse_while_open
from wrcdesk.games.chess.rules.rounds import match_title, round_title
from wrcdesk.games.chess.rules.rows import (
    Bye,
    Game,
    Match,
    PairedRound,
    Player,
    SecondSlip,
    Seed,
    Unrated,
)
from wrcdesk.games.chess.rules.seeding import gone, refuse_once_sealed, seeds, shape
from wrcdesk.games.chess.rules.settings import first_stage
from wrcdesk.games.chess.rules.shapes import FirstStageShape
from wrcdesk.games.shared.reasons import stated


def pairs_of(facts: Facts, code: str) -> list[Pair]:
    """By board, with the colours as they now stand. One who does not play meets 0."""
    matches = sorted(matches_of(facts, code), key=lambda match: match.match_no)
    return [game_on(facts, m)[4:6] if m.lower else (m.players[0], 0) for m in matches]


def with_round(
    facts: Facts, code: str, pairs: Sequence[Pair], seed: str, reason: str = ""
) -> Facts:
    """With just these pairs. Two who stay together keep their board; others take the free ones."""
    games, pool_of = [pair for pair in pairs if pair[1]], pool_by_player(facts)
    old = {game_on(facts, m)[4:6]: m for m in matches_of(facts, code) if m.lower}
    board_of = {frozenset(pair): match.match_no for pair, match in old.items()}
    taken = {board_of.get(frozenset(pair)) for pair in games}
    free = (board for board in count(1) if board not in taken)
    matches = [
        old.get(pair)
        or Match(code, pool_of[pair[0]], board_of.get(frozenset(pair)) or next(free), *pair)
        for pair in games
    ]
    last = max((match.match_no for match in matches), default=0)
    alone = enumerate((player for player, other in pairs if not other), last + 1)
    matches += [Match(code, pool_of[player], number, player, None) for number, player in alone]
    parted = (old[pair] for pair in old.keys() - {*games})
    void = sorted(game for match in parted for game in stored_games(facts, match.key))
    after = with_games_voided(facts, void, reason).remove(*matches_of(facts, code))
    newly_paired = {player for pair in games if pair not in old for player in pair}
    return with_forfeits(with_matches(after, matches, seed), newly_paired & gone(facts))


def with_forfeits(facts: Facts, players: Collection[int]) -> Facts:
    """These players have left, and lose each game of theirs that is open."""
    left, lost = gone(facts), []
    for state in (s for code in paired_codes(facts) for s in open_matches(facts, code) if s.due):
        game = game_on(facts, state.match)
        if game.white in players or game.black in players:
            lost.append(game._replace(result=forfeited(game, left)))
    return facts.put(*lost)


def no_shows(facts: Facts) -> list[int]:
    """Who lost the latest round by forfeit, and would be paired again or could be in the cup."""
    code = code_to_pair(facts)
    return [
        player
        for last in paired_codes(facts)[-1:]
        for player in to_be_paired(facts, code)
        if outing(facts, last, player).mark == "-" and (code or _may_make_the_cut(facts, player))
    ]


def _may_make_the_cut(facts: Facts, player: int) -> bool:
    return any(player in players for players in (above_the_cut(facts), *ties_at_the_cut(facts)))


def no_show_notes(facts: Facts, players: Iterable[int]) -> list[str]:
    who = listed(called(facts[Player][player]) for player in players)
    return [tr("Still in, after a loss by forfeit: {who}.", who=who)] if who else []


def refuse_until_pairable(facts: Facts) -> None:
    """Berger's tables need no results, so a game of a round robin can be put off."""
    if first_stage(facts).is_swiss:
        refuse_until_all_is_in(facts)


def refuse_until_all_is_in(facts: Facts) -> None:
    refuse_while_open(facts, [s for code in paired_codes(facts) for s in open_matches(facts, code)])


def _asked_off(facts: Facts, code: str) -> list[Pair]:
    return [(p, 0) for p in seeds(facts) if (code, p) in facts[Bye] and p not in gone(facts)]


@dataclass(frozen=True)
class PairRound:
    seed: str
    """In the first round, for the lots of the first colour and of seeds."""
    leaving: Sequence[int] = ()
    """They did not come, and are withdrawn first."""

    def run(self, facts: Facts) -> Outcome:
        if not (code := code_to_pair(facts)):
            raise Refusal(tr("The last round is paired."))
        refuse_until_pairable(facts)
        leavers = [known_player(facts[Player], number) for number in self.leaving]
        after = facts.put(*(player._replace(status=WITHDRAWN) for player in leavers))
        again = no_shows(after)
        after = with_seeds(after, self.seed).put(PairedRound(code, self.seed))
        if first_stage(facts).is_swiss:
            pairs = swiss_pairs(after, code, white_at_odd_places(after)) + _asked_off(after, code)
        else:
            pairs = round_robin_pairs(after, code)
        sentences = [tr("Paired: {round}", round=round_title(facts, code))]
        if leavers:
            sentences.append(tr("Withdrew {who}", who=listed(map(called, leavers))))
        notes = [] if facts[Seed] else [doubt_of_the_field(facts)]
        notes += no_show_notes(facts, again)
        return Outcome(
            with_round(after, code, pairs, self.seed),
            joined(". ", sentences),
            notes=tuple(filter(None, notes)),
            drastic=True,
        )


def doubt_of_the_field(facts: Facts) -> str:
    field = shape(facts)
    return field.doubt if isinstance(field, FirstStageShape) else ""


@dataclass(frozen=True)
class PairByHand:
    """A whole round: one that is paired, or the next."""

    code: str
    pairs: Sequence[Pair]
    """One who meets 0 gets the pairing's bye."""
    reason: str
    seed: str
    byes: Mapping[int, int] = field(default_factory=dict)
    """Half points by player. Anybody else who is in no pair gets none."""

    def run(self, facts: Facts) -> Outcome:
        code, reason, title = self.code, stated(self.reason), round_title(facts, self.code)
        refuse_once_sealed(facts)
        if code not in paired_codes(facts):
            if code != code_to_pair(facts):
                raise Refusal(tr("{round} is not the next to be paired.", round=title))
            refuse_until_pairable(facts)
        after, old = with_seeds(facts, self.seed), pairs_of(facts, code)
        self._check(after, old)
        placed = {player for pair in self.pairs for player in pair}
        due = {player for pair in old for player in pair} or {*seeds(after)} - gone(after)
        idle = [p for p in seeds(after) if p not in placed and (p in due or p in self.byes)]
        byes = [Bye(code, player, self.byes.get(player, 0)) for player in idle]
        after = after.remove(*(Bye(code, player, 0) for player in placed)).put(*byes)
        pairs = in_board_order(after, code, self.pairs)
        after = with_round(after, code, [*pairs, *((p, 0) for p in idle)], self.seed, reason)
        if after == facts:
            return Outcome(facts, "")
        new = [p for p in self.pairs if p not in old or (code, p[0]) in facts[Bye]]
        doubts = list(breaches(after, code, new))
        if forgotten := [p for p in idle if p not in self.byes and p not in gone(after)]:
            who = listed(facts[Player][player].name for player in forgotten)
            doubts.append(tr("Not paired, and so without a point: {who}.", who=who))
        changed = [bye for bye in byes if facts[Bye].get(bye[:2]) != bye]
        told = [*(told_pair(facts, pair) for pair in new), *(told_bye(facts, b) for b in changed)]
        return Outcome(
            after.put(after[PairedRound][code]._replace(by_hand=True)),
            tr("{round}, paired by hand: {pairs}", round=title, pairs=joined("; ", told)),
            reason,
            drastic=True,
            queries=tuple(map(Query, doubts)),
        )

    def _check(self, facts: Facts, old: Sequence[Pair]) -> None:
        players = [player for pair in self.pairs for player in pair if player]
        if not any(black for _, black in self.pairs):
            raise Refusal(tr("A round needs at least one game."))
        for player, times in Counter([*players, *self.byes]).items():
            name = called(known_player(facts[Player], player))
            if times > 1:
                raise Refusal(tr("{name} is paired twice.", name=name))
            if player not in facts[Seed]:
                raise Refusal(tr("{name} has left the event.", name=name))
        for pair in {*self.pairs} - {*old}:
            for player in gone(facts).intersection(pair):
                raise Refusal(tr("{name} has left the event.", name=called(facts[Player][player])))
            refuse_across_pools(facts, pair)
        for game in games_on(facts, self.code):
            if game[4:6] not in self.pairs and game.result not in ("", *FORFEITS):
                text = tr("{match} has been played: {game}. Void that game first.")
                where = match_title(facts, game.match)
                raise Refusal(text.format(match=where, game=told_game(facts, game)))


def refuse_across_pools(facts: Facts, pair: Pair) -> None:
    if len({pool_by_player(facts)[player] for player in pair if player}) > 1:
        raise Refusal(tr("These two are in different pools: {who}.", who=told_pair(facts, pair)))


def told_pair(facts: Facts, pair: Pair) -> str:
    white, black = pair
    return f"{facts[Player][white].name} – {facts[Player][black].name if black else tr('Bye')}"


def told_bye(facts: Facts, bye: Bye) -> str:
    return f"{facts[Player][bye.player].name} – {BYE_TITLES[bye.halves]}"


def without_round(facts: Facts, code: str) -> Facts:
    """Byes that were asked for stay."""
    tables = (Match, Game, Unrated, SecondSlip, PairedRound)
    return facts.remove(*(r for table in tables for r in facts[table].values() if r[0] == code))
