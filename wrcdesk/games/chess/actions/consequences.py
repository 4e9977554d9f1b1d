"""When a match now sends on somebody else than the next round has: keep that round, or reseat."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.settings import with_settings
from wrcdesk.core.text import listed
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.first_stage.cut import above_the_cut
from wrcdesk.games.chess.rules.first_stage.schedule import paired_codes
from wrcdesk.games.chess.rules.invariants import follows_on
from wrcdesk.games.chess.rules.matches import State, paired_on, sent_to, state_of, stored_games
from wrcdesk.games.chess.rules.paired import is_first_stage, match_of_player, matches_of
from wrcdesk.games.chess.rules.progress import is_decided, qualifiers
from wrcdesk.games.chess.rules.ranking import champions, ranking
from wrcdesk.games.chess.rules.rounds import match_title, round_codes
from wrcdesk.games.chess.rules.rows import (
    Game,
    GameSource,
    Match,
    MatchKey,
    PairedRound,
    Player,
    Reopened,
    Ruling,
    SecondSlip,
    Seed,
    StandIn,
    Unrated,
    VoidedGame,
)
from wrcdesk.games.chess.rules.seeding import gone, positions
from wrcdesk.games.chess.rules.settings import CLOSED, settings
from wrcdesk.games.chess.rules.tree import (
    PRE,
    SF,
    THIRD_PLACE,
    leads_to,
    side_fed_by,
    tree,
)
from wrcdesk.games.shared.rank_changes import rank_notes
from wrcdesk.games.shared.reasons import ALREADY_PAIRED


class Settled(NamedTuple):
    facts: Facts
    notes: tuple[str, ...]


def name_or_nobody(facts: Facts, player: int | None) -> str:
    return called(facts[Player][player]) if player else tr("nobody")


def later_matches(facts: Facts, key: MatchKey) -> list[Match]:
    """The paired matches that depend on who goes on from this one, in order."""
    if key[0] == PRE:
        later = match_of_player(facts, tree(facts).first).get(
            paired_on(facts, facts[Match][key])[1] or 0
        )
    else:
        later = facts[Match].get(leads_to(key))
    third = facts[Match].get(THIRD_PLACE) if key[0] == SF else None
    return [later, *later_matches(facts, later.key), *filter(None, [third])] if later else []


def played_later(facts: Facts, key: MatchKey) -> list[Game]:
    return [g for m in later_matches(facts, key) for g in stored_games(facts, m.key) if g.result]


def with_games_voided(facts: Facts, games: Iterable[Game], reason: str) -> Facts:
    games = list(games)
    played = enumerate((game for game in games if game.result), facts.next_number(VoidedGame))
    keys = {game.key for game in games}
    sources = [s._replace(game_no=None) for s in facts[GameSource].values() if s.game.key in keys]
    marks = (facts[table][key] for table in (Unrated, SecondSlip) for key in keys & {*facts[table]})
    facts = facts.remove(*games, *marks)
    return facts.put(*sources, *(VoidedGame(n, *game, reason) for n, game in played))


def settle(
    before: Facts, after: Facts, keys: Iterable[MatchKey], reason: str, reseat: bool = False
) -> Settled:
    """Bring the later rounds and these changed matches into agreement, and say what that took."""
    notes: list[str] = []
    order = {code: at for at, code in enumerate(round_codes(after))}
    changed = sorted(set(keys), key=lambda key: (order[key[0]], key))
    for key in changed:
        if key in after[Match] and not is_first_stage(key[0]):
            after = _settled_match(after, key, reason, reseat, notes)
    if reason and changed and is_first_stage(changed[0][0]):
        notes += _after_a_correction(before, after, changed[0][0])
    if matches_of(before, tree(before).last) and (reason or before[Player] is not after[Player]):
        notes += _qualifier_notes(before, after)
    if settings(after).closed and not is_decided(after):
        after = with_settings(after, {CLOSED: ""})
        notes.append(tr("The event is open again, until that is decided."))
    return Settled(after, tuple(notes))


def _after_a_correction(before: Facts, facts: Facts, code: str) -> Iterator[str]:
    """What is published stands."""
    if code != paired_codes(facts)[-1]:
        yield tr("The later rounds stay as they are paired.")
    is_final = settings(facts).closed and is_decided(facts)
    if is_final and champions(before) != champions(facts):
        old, new = (listed(called(facts[Player][p]) for p in champions(f)) for f in (before, facts))
        yield tr("{new} wins in place of {old}.", new=new, old=old)
    if is_final:
        was, now = ({player: rank for rank, player in ranking(each)} for each in (before, facts))
        yield from rank_notes(was, now, name_of=lambda player: facts[Player][player].name)
    in_the_cup = {*positions(facts).values()}
    if in_the_cup and not gone(facts) & in_the_cup:
        missing = (player for player in above_the_cut(facts) if player not in in_the_cup)
        if who := listed(called(facts[Player][player]) for player in missing):
            yield tr("The cup stays as it is drawn, but the cut would now take: {who}.", who=who)
            return
    if in_the_cup:
        yield tr("The cup stays as it is drawn.")


def _settled_match(
    facts: Facts, key: MatchKey, reason: str, reseat: bool, notes: list[str]
) -> Facts:
    match, old = facts[Match][key], facts[Ruling].get(key)
    if old and old.kept:
        facts = facts.remove(old)
    if follows_on(facts, match):
        return facts
    state, seated = state_of(facts, key), paired_on(facts, match)[1]
    notes.append(_disagreement(facts, state, seated))
    # A place in a group can change hands, but cannot be made or left open without a new draw.
    if reseat and (key[0] != PRE or (seated and state.winner)):
        return _reseated(facts, state, reason, notes)
    notes.append(tr("The later pairing is kept as it is, and recorded as a ruling."))
    why = reason or (old.reason if old else ALREADY_PAIRED.text)
    return facts.put(Ruling(*key, seated, why, kept=True))


def _disagreement(facts: Facts, state: State, seated: int | None) -> str:
    text = tr("{match} is now undecided, but the next round has {seated}.")
    if state.ruling:
        text = tr("{match}: the ruling sends {due} on, but the next round has {seated}.")
    elif state.settled:
        text = tr("{match}: the rules would now send {due} on, but the next round has {seated}.")
    due, has = name_or_nobody(facts, state.winner), name_or_nobody(facts, seated)
    return text.format(match=match_title(facts, state.match.key), due=due, seated=has)


def _reseated(facts: Facts, state: State, reason: str, notes: list[str]) -> Facts:
    key, seated = state.match.key, paired_on(facts, state.match)[1]
    later = later_matches(facts, key)
    if count := len(played_later(facts, key)):
        notes.append(
            trn(
                "{n} later game is voided, and stays on record.",
                "{n} later games are voided, and stay on record.",
                count,
            )
        )
    games = [game for match in later for game in stored_games(facts, match.key)]
    rulings = [facts[Ruling][match.key] for match in later if match.key in facts[Ruling]]
    facts = with_games_voided(facts, games, reason).remove(*later, *rulings)
    if key[0] == PRE and seated and state.winner:
        facts = _with_place_handed_over(facts, seated, state.winner)
    if later and state.settled:
        first = later.pop(0)
        side = first.sides.index(seated) if key[0] == PRE else side_fed_by(key)
        sides = (first.upper, state.winner) if side else (state.winner, first.lower)
        facts = _with_match_paired(facts, Match(*first.key, *sides), notes)
        if key[0] == SF and later:
            facts = _with_match_paired(facts, sent_to(facts, later.pop().key), notes)
    notes += [tr("{match} will be paired again.", match=match_title(facts, m.key)) for m in later]
    facts = facts.put(*(Reopened(*match.key) for match in later))
    return facts.remove(*(r for r in facts[PairedRound].values() if not matches_of(facts, r.code)))


def _with_match_paired(facts: Facts, match: Match, notes: list[str]) -> Facts:
    upper, lower = (name_or_nobody(facts, player) for player in match.sides)
    text = tr("{match} becomes {upper} against {lower}.")
    notes.append(text.format(match=match_title(facts, match.key), upper=upper, lower=lower))
    return facts.put(match)


def _with_place_handed_over(facts: Facts, leaver: int, newcomer: int) -> Facts:
    old, new = facts[Seed][leaver], facts[Seed][newcomer]
    facts = facts.put(old._replace(position=None), new._replace(position=old.position))
    if leaver in facts[StandIn]:
        return facts.remove(facts[StandIn][leaver])
    return facts.put(StandIn(newcomer, leaver))


def _qualifier_notes(before: Facts, after: Facts) -> list[str]:
    now, text = qualifiers(after), tr("Group {n}: {new} qualifies in place of {old}.")
    if settings(after).has_champion:
        text = tr("{new} wins in place of {old}.")
    return [
        text.format(
            n=group,
            new=name_or_nobody(after, now.get(group)),
            old=name_or_nobody(before, player),
        )
        for group, player in qualifiers(before).items()
        if now.get(group) != player
    ]
