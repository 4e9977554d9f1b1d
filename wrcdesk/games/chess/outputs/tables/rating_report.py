"""A chess event for FIDE's rating officer: a TRF for each speed at which games were played."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from wrcdesk.core.countries import find_country
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, msg, tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option, event_name
from wrcdesk.core.text import calendar_date, listed
from wrcdesk.core.timetable import Timetable
from wrcdesk.files.write import trf
from wrcdesk.games.chess.actions.results import game_title
from wrcdesk.games.chess.rules.ladder import FORFEITS
from wrcdesk.games.chess.rules.matches import is_annulled, states, told_game
from wrcdesk.games.chess.rules.progress import round_codes
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rows import Annulment, Game, GameSource, Player, Unrated, VoidedGame
from wrcdesk.games.chess.rules.seeding import (
    TITLES,
    disqualified,
    name_of,
    rating_for,
    seeds,
    sex_of,
    year_in,
)
from wrcdesk.games.chess.rules.settings import Rung, rated_speeds, settings
from wrcdesk.games.chess.rules.time_control import BLITZ, CLASSICAL, RAPID
from wrcdesk.games.chess.views.pairings import game_start
from wrcdesk.games.shared.families import family_doubts
from wrcdesk.games.shared.reports import CITY, FIRST_DAY, HOST, LAST_DAY, Made, Report, days_of

_FEDERATION = HOST._replace(key="federation", label=msg("Organizing federation"))
_ARBITER = Option("chief-arbiter", msg("Chief arbiter"))
_DEPUTY = Option("deputy-arbiter", msg("Deputy arbiter"))
_NONE_PLAYED = {
    CLASSICAL: msg("No classical game has been played."),
    RAPID: msg("No rapid game has been played."),
    BLITZ: msg("No blitz game has been played."),
}
_RATED_AS = {
    CLASSICAL: msg("At {time}, FIDE rates these games as standard, and so does this report."),
    RAPID: msg("At {time}, FIDE rates these games as rapid, and so does this report."),
    BLITZ: msg("At {time}, FIDE rates these games as blitz, and so does this report."),
}
_UNRATED = {
    RAPID: msg("Without a rapid rating, which FIDE's list can fill in: {who}."),
    BLITZ: msg("Without a blitz rating, which FIDE's list can fill in: {who}."),
}
_LEAST_MINUTES = ((2400, 120), (1800, 90))
"""For a standard game in which either player has such a rating (FIDE's B.02, 1.1)."""
_RESULTS = {"1-0": "10", "1/2-1/2": "==", "0-1": "01", "1/2-0": "=0", "0-1/2": "0=", "0-0": "00"}
"""White's and Black's. Forfeits are written as they are stored."""
_AS_UNRATED = str.maketrans("1=0", "WDL")


def _fide_code(country: str) -> str:
    return found.fide if (found := find_country(country)) else ""


def _birth(typed: str) -> str:
    with suppress(Refusal):
        return calendar_date(typed).strftime("%Y/%m/%d")
    return f"{year}/00/00" if (year := year_in(typed)) else ""


def _fide_id(player: Player) -> str:
    return player.fide_id if re.fullmatch(r"\d{1,11}", player.fide_id, re.ASCII) else ""


def _entrant(player: Player, speed: str, rank: int, rounds: list[trf.TrfRound]) -> trf.Entrant:
    return trf.Entrant(
        name_of(player).filed,
        sex_of(player),
        player.title if player.title in TITLES else "",
        rating_for(player, speed) or 0,
        _fide_code(player.country),
        _fide_id(player),
        _birth(player.birth),
        rank,
        rounds,
    )


def _stages(facts: Facts, asked: str) -> list[Rung]:
    """Those of that speed. With none, those as fast as the stage whose setting has that name."""
    ladder = settings(facts).ladder
    named = next((stage.kind for stage in ladder if stage.key == asked), asked)
    speed = asked if asked in rated_speeds(facts) else named
    return [stage for stage in ladder if stage.kind == speed]


def _games_by_round(facts: Facts, stages: Sequence[Rung]) -> list[list[Game]]:
    """Each game of a match is a round of its own."""

    def counted(code: str) -> Iterator[Game]:
        valid = (state for state in states(facts, code) if not is_annulled(facts, state.match))
        return (game for state in valid for game in state.play.counted)

    found = (
        [game for game in counted(code) if game.game_no == number]
        for code in round_codes(facts)
        for stage in stages
        for number in stage.games
    )
    return [games for games in found if games]


def _dates(facts: Facts, played: list[list[Game]]) -> list[date | None]:
    """Of each round, where a PGN or the timetable tells it. A tie-break with no date of its own is
    on the day of the tie-break before it."""
    imported: dict[tuple[str, int | None], date] = {}
    for source in facts[GameSource].values():
        with suppress(ValueError):
            imported[source.round, source.game_no] = date.fromisoformat(source.date)
    first_tie_break = settings(facts).ladder[0].games.stop

    def date_of(code: str, number: int) -> date | None:
        start = game_start(facts, code, number)
        own = imported.get((code, number), start.date() if start else None)
        return date_of(code, number - 1) if not own and number > first_tie_break else own

    return [date_of(game.round, game.game_no) for game, *_ in played]


def _days_played(facts: Facts, _: Timetable) -> list[date | None]:
    """The rounds' own, so that records 042 and 052 agree with 132."""
    return _dates(facts, _games_by_round(facts, settings(facts).ladder))


def _refuse_dates_outside(
    dates: Sequence[date | None], first: date | None, last: date | None
) -> None:
    for number, day in enumerate(dates, start=1):
        if day and not (first or day) <= day <= (last or day):
            cause = tr("Round {n} of this report is dated {day}, outside its first and last day.")
            field = FIRST_DAY if first and day < first else LAST_DAY
            raise Refusal(cause.format(n=number, day=day.isoformat()), field.key)


def _date_notes(dates: Sequence[date | None], only_day: str) -> Iterator[str]:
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


def _entrants(facts: Facts, played: list[list[Game]], stage: Rung) -> dict[int, trf.Entrant]:
    """By number, in starting order. A report of tie-breaks has only those who played one."""
    seen = {player for games in played for game in games for player in (game.white, game.black)}
    field = [number for number in seeds(facts) if stage.games[0] == 1 or number in seen]
    starts = {number: rank for rank, number in enumerate(field, start=1)}
    rounds = {number: [trf.TrfRound()] * len(played) for number in field}
    for at, games in enumerate(played):
        for game in games:
            marks = _RESULTS.get(game.result, game.result)
            is_unrated = game.key in facts[Unrated] or _falls_short_of(facts, game)
            white, black = list(marks.translate(_AS_UNRATED) if is_unrated else marks)
            rounds[game.white][at] = trf.TrfRound(starts[game.black], "w", white)
            rounds[game.black][at] = trf.TrfRound(starts[game.white], "b", black)
    # TRF wants a rank for everybody, so the disqualified come last.
    order = dict.fromkeys([*(p for _, p in ranking(facts) if p in starts), *field])
    ranks = {player: rank for rank, player in enumerate(order, start=1)}
    return {n: _entrant(facts[Player][n], stage.kind, ranks[n], rounds[n]) for n in field}


def _trf(asked: str, facts: Facts, answers: Mapping[str, str]) -> Made:
    stages = _stages(facts, asked)
    if not (played := _games_by_round(facts, stages)):
        raise Refusal(str(_NONE_PLAYED[stages[0].kind if stages else asked]))
    speed, entrants = stages[0].kind, _entrants(facts, played, stages[0])
    clocks = [*dict.fromkeys(settings(facts).stage_of(g[0].game_no).clock for g in played)]
    name, dates = event_name(facts), _dates(facts, played)
    _refuse_dates_outside(dates, *days_of(answers))
    first_day, last_day = (day.strftime("%Y/%m/%d") if day else "" for day in days_of(answers))
    only_day = answers[FIRST_DAY.key] if first_day == last_day else ""
    out = [number for number in disqualified(facts) if number in entrants]
    headers = [
        ("012", name if speed == CLASSICAL else f"{name} ({speed})"),
        ("022", answers[CITY.key]),
        ("032", _fide_code(answers[_FEDERATION.key])),
        ("042", first_day),
        ("052", last_day),
        ("062", str(len(entrants))),
        ("072", str(sum(bool(entrant.rating) for entrant in entrants.values()))),
        ("092", "Individual: Knock-out"),
        ("102", answers[_ARBITER.key]),
        ("112", answers.get(_DEPUTY.key, "")),
        ("122", "; ".join(clock.in_english for clock in clocks)),
        ("132", trf.round_dates([day.isoformat() if day else only_day for day in dates])),
        ("142", str(len(played))),
        ("192", "CUSTOM_KNOCKOUT"),
        ("222", clocks[0].in_seconds),
        ("XXR", str(len(played))),
        *(("###", f"Disqualified, with no rank: {entrants[n].name}") for n in out),
    ]
    notes: list[str] = [] if speed == asked else [_RATED_AS[speed].format(time=clocks[0])]
    if clocks[1:]:
        text = tr("Record 222 holds one time control, {first}. Record 122 names them all.")
        notes.append(text.format(first=clocks[0]))
    notes += _date_notes(dates, only_day)
    notes += _too_fast(facts, played)
    notes += _fair_play_notes(facts, played, out)
    notes += _player_doubts([facts[Player][number] for number in entrants], speed)
    notes += _left_out(facts, {number for stage in stages for number in stage.games})
    return Made(trf.trf_text(headers, [*entrants.values()]), tuple(notes))


def _falls_short_of(facts: Facts, game: Game) -> tuple[int, int] | None:
    """The rating and the minutes for 60 moves, if its players' ratings ask for more time."""
    clock = settings(facts).stage_of(game.game_no).clock
    best = max(facts[Player][player].rating or 0 for player in (game.white, game.black))
    rating, least = next((pair for pair in _LEAST_MINUTES if best >= pair[0]), (0, 0))
    return (rating, least) if clock.speed == CLASSICAL and clock.rated_minutes < least else None


def _fair_play_notes(facts: Facts, played: list[list[Game]], out: Sequence[int]) -> Iterator[str]:
    if n := sum(game.key in facts[Unrated] for games in played for game in games):
        yield trn(
            "{n} game is marked as unrated, and written as W, D or L.",
            "{n} games are marked as unrated, and written as W, D or L.",
            n,
        )
    if who := listed(facts[Player][number].name for number in out):
        yield tr("Disqualified, and put last since TRF wants a rank: {who}.", who=who)
    if who := listed(facts[Player][number].name for number in facts[Annulment]):
        yield tr("Annulled, and left out, are the games of: {who}.", who=who)


def _too_fast(facts: Facts, played: list[list[Game]]) -> Iterator[str]:
    counts = Counter(
        (settings(facts).stage_of(game.game_no).clock, *asked)
        for games in played
        for game in games
        if game.result not in FORFEITS and (asked := _falls_short_of(facts, game))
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


def _player_doubts(players: Sequence[Player], speed: str) -> Iterator[str]:
    filed = {player: name_of(player).filed for player in players}
    doubts = {
        msg("Without a FIDE ID: {who}."): [p for p in players if not _fide_id(p)],
        msg("Without a known federation: {who}."): [
            p for p in players if not _fide_code(p.country)
        ],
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


def _left_out(facts: Facts, numbers: Collection[int]) -> Iterator[str]:
    """Games that were played at the board, and do not count in the event."""
    everything = [state for code in round_codes(facts) for state in states(facts, code)]
    games = [voided.game for voided in facts[VoidedGame].values()]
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


def trf_report(title: Text, stage_key: str) -> Report:
    purpose = msg("For FIDE's rating officer. Each game of a match is written as one round.")
    questions = (_FEDERATION, CITY, FIRST_DAY, LAST_DAY, _ARBITER, _DEPUTY)
    return Report(
        title,
        purpose,
        (".trf", ".txt"),
        partial(_trf, stage_key),
        questions,
        [_DEPUTY.key],
        days=_days_played,
    )
