"""What the arbiter should know of a rating report before sending it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date

from wrcdesk.core.countries import find_country
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr, trn
from wrcdesk.core.text import listed
from wrcdesk.files.write import trf
from wrcdesk.games.chess.actions.results import game_title
from wrcdesk.games.chess.outputs.tables.trf_parts import ReportPart, falls_short_of
from wrcdesk.games.chess.rules.first_stage.schedule import first_stage_codes
from wrcdesk.games.chess.rules.ladder import FORFEITS
from wrcdesk.games.chess.rules.matches import states, told_game
from wrcdesk.games.chess.rules.rounds import round_title
from wrcdesk.games.chess.rules.rows import (
    Annulment,
    Game,
    PairedRound,
    Player,
    Unrated,
    VoidedGame,
)
from wrcdesk.games.chess.rules.seeding import (
    name_of,
    rating_for,
)
from wrcdesk.games.chess.rules.settings import (
    first_stage,
    settings,
)
from wrcdesk.games.chess.rules.time_control import BLITZ, RAPID
from wrcdesk.games.chess.rules.tree import knockout_codes
from wrcdesk.games.shared.families import family_doubts

_UNRATED = {
    RAPID: msg("Without a rapid rating, which FIDE's list can fill in: {who}."),
    BLITZ: msg("Without a blitz rating, which FIDE's list can fill in: {who}."),
}


def fide_code(country: str) -> str:
    return found.fide if (found := find_country(country)) else ""


def fide_id_of(player: Player) -> str:
    return player.fide_id if re.fullmatch(r"\d{1,11}", player.fide_id, re.ASCII) else ""


def date_notes(dates: Sequence[date | None], only_day: str) -> Iterator[str]:
    undated = [n for n, day in enumerate(dates, start=1) if not day]
    if undated and only_day:
        text = tr("With no date in the timetable, a round is dated {day}, the event's only day.")
        yield text.format(day=only_day)
    elif undated:
        yield trn(
            "FIDE needs the date of round {rounds} of this report. Fill in the timetable.",
            "FIDE needs the dates of rounds {rounds} of this report. Fill in the timetable.",
            len(undated),
            rounds=listed(undated),
        )


def pairing_notes(facts: Facts, codes: Sequence[str]) -> Iterator[str]:
    if codes and first_stage(facts).is_swiss:
        yield tr("This program has no FIDE endorsement. Ask the rating officer before the event.")
    by_hand = (round_title(facts, code) for code in codes if facts[PairedRound][code].by_hand)
    if titles := listed(by_hand):
        yield tr("Paired by hand, which a pairing checker will point out: {rounds}.", rounds=titles)


def fair_play_notes(
    facts: Facts, played: Sequence[Game], out: Sequence[int], as_forfeits: bool
) -> Iterator[str]:
    if n := sum(game.key in facts[Unrated] for game in played):
        yield trn(
            "{n} game is marked as unrated, and written as W, D or L.",
            "{n} games are marked as unrated, and written as W, D or L.",
            n,
        )
    if who := listed(facts[Player][number].name for number in out):
        yield tr("Disqualified, and put last since TRF wants a rank: {who}.", who=who)
    if who := listed(facts[Player][number].name for number in facts[Annulment]):
        text = tr("Annulled, and left out, are the games of: {who}.")
        if as_forfeits:
            text = tr("Annulled, and written as forfeits, are the games of: {who}.")
        yield text.format(who=who)


def too_fast_notes(facts: Facts, played: Sequence[Game]) -> Iterator[str]:
    counts = Counter(
        (settings(facts).stage_of(game.game_no).clock, *asked)
        for game in played
        if game.result not in FORFEITS and (asked := falls_short_of(facts, game))
    )
    for (clock, rating, least), count in counts.items():
        yield trn(
            "At {time}, FIDE does not rate {n} game as standard: with a player rated {rating} or "
            "more, it asks for {least} minutes for 60 moves. It is written as W, D or L.",
            "At {time}, FIDE does not rate {n} games as standard: with a player rated {rating} or "
            "more, it asks for {least} minutes for 60 moves. They are written as W, D or L.",
            count,
            time=clock,
            rating=rating,
            least=least,
        )


def player_notes(players: Sequence[Player], speed: str) -> Iterator[str]:
    filed = {player: name_of(player).filed for player in players}
    doubts = {
        msg("Without a FIDE ID: {who}."): [p for p in players if not fide_id_of(p)],
        msg("Without a known federation: {who}."): [p for p in players if not fide_code(p.country)],
        msg("Cut to the {n} letters that TRF has for a name: {who}.", n=trf.LONGEST_NAME): [
            p for p in players if len(filed[p]) > trf.LONGEST_NAME
        ],
        msg("Not written “Lastname, Firstname”, since the family name is not known: {who}."): [
            p for p in players if " " in filed[p] and "," not in filed[p] and not name_of(p).guess
        ],
    }
    if speed in _UNRATED:
        doubts[_UNRATED[speed]] = [p for p in players if not rating_for(p, speed)]
    for text, who in doubts.items():
        if who:
            yield text.format(who=listed((player.name for player in who), 5))
    yield from family_doubts(map(name_of, players))


def left_out_notes(facts: Facts, part: ReportPart) -> Iterator[str]:
    """Games that were played at the board, and do not count in the event."""
    codes = first_stage_codes(facts) if part.is_first_stage else knockout_codes(facts)
    numbers = {number for stage in part.stages for number in stage.games}
    everything = [state for code in codes for state in states(facts, code)]
    games = [voided.game for voided in facts[VoidedGame].values() if voided.round in codes]
    games += [game for state in everything for game in state.play.needless]
    if played := [g for g in games if g.game_no in numbers and g.result not in FORFEITS]:
        yield trn(
            "{n} game was played, but is voided or uncounted, and so left out. Ask the rating "
            "officer whether to add it: {games}.",
            "{n} games were played, but are voided or uncounted, and so left out. Ask the rating "
            "officer whether to add them: {games}.",
            len(played),
            games=listed((f"{game_title(facts, g)} ({told_game(facts, g)})" for g in played), 5),
        )
    if n := sum(not state.settled for state in everything):
        yield trn("{n} match is still open.", "{n} matches are still open.", n)
