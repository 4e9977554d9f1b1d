"""A chess event for FIDE's rating officer: a TRF for each speed at which games were played."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from wrcdesk.core.countries import find_country
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, msg, tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option, event_name
from wrcdesk.core.text import calendar_date, listed, tidy, whole_number
from wrcdesk.core.timetable import Timetable
from wrcdesk.files.write import trf
from wrcdesk.games.chess.actions.results import game_title
from wrcdesk.games.chess.outputs.tables.first_stage_trf import system_records
from wrcdesk.games.chess.rules.first_stage.outings import game_on, marks_of, outing
from wrcdesk.games.chess.rules.first_stage.schedule import first_stage_codes, paired_codes, pools
from wrcdesk.games.chess.rules.first_stage.standings import event_rating, standings
from wrcdesk.games.chess.rules.ladder import FORFEITS
from wrcdesk.games.chess.rules.matches import is_annulled, states, told_game
from wrcdesk.games.chess.rules.paired import is_first_stage, match_of_player
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rounds import ladder_of, round_codes, round_title, seeds_in
from wrcdesk.games.chess.rules.rows import (
    Annulment,
    Game,
    GameSource,
    PairedRound,
    Player,
    Unrated,
    VoidedGame,
)
from wrcdesk.games.chess.rules.seeding import (
    TITLES,
    disqualified,
    name_of,
    rating_for,
    seeds,
    sex_of,
    year_in,
)
from wrcdesk.games.chess.rules.settings import (
    Rung,
    first_stage,
    has_first_stage,
    has_knockout,
    rated_speeds,
    settings,
)
from wrcdesk.games.chess.rules.time_control import BLITZ, CLASSICAL, RAPID
from wrcdesk.games.chess.rules.tree import knockout_codes
from wrcdesk.games.chess.views.pairings import game_start
from wrcdesk.games.shared.families import family_doubts
from wrcdesk.games.shared.reports import CITY, FIRST_DAY, HOST, LAST_DAY, Made, Report, days_of

_FEDERATION = HOST._replace(key="federation", label=msg("Organizing federation"))
_ARBITER = Option("chief-arbiter", msg("Chief arbiter"))
_DEPUTY = Option("deputy-arbiter", msg("Deputy arbiter"))
_POOL = Option("pool", msg("Pool"), clean=lambda text: tidy(text) and str(whole_number(text, 1)))
ONE_POOL, THE_CUP = "pool", "cup"
"""Asked for in place of a speed."""
Slot = tuple[str, int]
"""A round's code, and a game's number."""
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
_AS_UNRATED = str.maketrans("1=0", "WDL")


def _fide_code(country: str) -> str:
    return found.fide if (found := find_country(country)) else ""


def _birth(typed: str) -> str:
    with suppress(Refusal):
        return calendar_date(typed).strftime("%Y/%m/%d")
    return f"{year}/00/00" if (year := year_in(typed)) else ""


def _fide_id(player: Player) -> str:
    return player.fide_id if re.fullmatch(r"\d{1,11}", player.fide_id, re.ASCII) else ""


def _entrant(player: Player, speed: str, rank: int, rounds: Sequence[trf.TrfRound]) -> trf.Entrant:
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


def _games_of(facts: Facts, slot: Slot) -> list[Game]:
    valid = (state for state in states(facts, slot[0]) if not is_annulled(facts, state.match))
    return [game for state in valid for game in state.play.counted if game.game_no == slot[1]]


def _slots_played(facts: Facts, codes: Sequence[str], stages: Sequence[Rung]) -> list[Slot]:
    slots = ((code, number) for code in codes for stage in stages for number in stage.games)
    return [slot for slot in slots if _games_of(facts, slot)]


def _dates(facts: Facts, slots: Sequence[Slot]) -> list[date | None]:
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

    return [date_of(*slot) for slot in slots]


def _days_played(facts: Facts, _: Timetable) -> list[date | None]:
    """The rounds' own, so that records 042 and 052 agree with 132."""
    return _dates(facts, _slots_played(facts, round_codes(facts), settings(facts).ladder))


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


class _Part(NamedTuple):
    """What one report covers."""

    name: str
    stages: Sequence[Rung]
    slots: Sequence[Slot]
    """One for each of its rounds."""
    rounds: Mapping[int, Sequence[trf.TrfRound]]
    """By player, in starting order."""
    records: Sequence[tuple[str, str]]
    """On its system."""
    bye_halves: int = 0


def _as_rated(facts: Facts, game: Game, marks: str) -> str:
    is_unrated = game.key in facts[Unrated] or _falls_short_of(facts, game)
    return marks.translate(_AS_UNRATED) if is_unrated else marks


def _knockout(facts: Facts, asked: str) -> _Part:
    """Each game of a match is a round of its own. A report of tie-breaks has only those who played
    one."""
    stages = _stages(facts, asked)
    if not (slots := _slots_played(facts, knockout_codes(facts), stages)):
        raise Refusal(str(_NONE_PLAYED[stages[0].kind if stages else asked]))
    played, speed = [_games_of(facts, slot) for slot in slots], stages[0].kind
    seen = {player for games in played for game in games for player in (game.white, game.black)}
    seeded = seeds_in(facts, slots[0][0])
    field = [
        n for n in sorted(seeded, key=seeded.__getitem__) if stages[0].games[0] == 1 or n in seen
    ]
    starts = {number: rank for rank, number in enumerate(field, start=1)}
    rounds = {number: [trf.TrfRound()] * len(played) for number in field}
    for at, games in enumerate(played):
        for game in games:
            white, black = list(_as_rated(facts, game, marks_of(game.result)))
            rounds[game.white][at] = trf.TrfRound(starts[game.black], "w", white)
            rounds[game.black][at] = trf.TrfRound(starts[game.white], "b", black)
    count = str(len(played))
    records = [("092", "Individual: Knock-out"), ("142", count), ("192", "CUSTOM_KNOCKOUT")]
    kinds = (THE_CUP if has_first_stage(facts) else "", "" if speed == CLASSICAL else speed)
    kind = ", ".join(filter(None, kinds))
    name = f"{event_name(facts)} ({kind})" if kind else event_name(facts)
    return _Part(name, stages, slots, rounds, [*records, ("XXR", count)])


def _first_stage(facts: Facts, pool: int | None) -> _Part:
    """Every round that is paired, with any game that is still open."""
    stage, codes = first_stage(facts), paired_codes(facts)
    if not codes:
        raise Refusal(tr("Nothing is paired yet: make the draw first."))
    if pool and pool not in pools(facts):
        raise Refusal(tr("This event has no pool {n}.", n=pool), _POOL.key)
    players = pools(facts)[pool] if pool else list(seeds(facts))
    starts = {player: rank for rank, player in enumerate(players, start=1)}
    codes = [code for code in codes if not starts.keys().isdisjoint(match_of_player(facts, code))]

    def as_written(code: str, player: int) -> trf.TrfRound:
        opponent, colour, mark, _ = outing(facts, code, player)
        if opponent:
            mark = _as_rated(facts, game_on(facts, match_of_player(facts, code)[player]), mark)
        return trf.TrfRound(starts.get(opponent, 0), colour, mark)

    rounds = {player: [as_written(code, player) for code in codes] for player in players}
    name = f"{event_name(facts)} (pool {pool})" if pool else event_name(facts)
    slots, records = [(code, 1) for code in codes], list(system_records(facts, players))
    return _Part(name, ladder_of(facts, codes[0]), slots, rounds, records, stage.bye_halves)


def _part(asked: str, facts: Facts, answers: Mapping[str, str]) -> _Part:
    if asked == ONE_POOL:
        if not answers[_POOL.key]:
            raise Refusal(tr("Say which pool."), _POOL.key)
        return _first_stage(facts, int(answers[_POOL.key]))
    is_only_part = not has_knockout(facts) and asked == settings(facts).ladder[0].kind
    if has_first_stage(facts) and (asked == CLASSICAL or is_only_part):
        return _first_stage(facts, None)
    return _knockout(facts, CLASSICAL if asked == THE_CUP else asked)


def _entrants(facts: Facts, part: _Part) -> dict[int, trf.Entrant]:
    """By number, in starting order. TRF wants a rank for everybody: the disqualified come last."""
    ranked = ranking(facts)
    if is_first_stage(part.slots[0][0]):
        ranked = sorted(
            ((row.rank, row.player) for row in standings(facts) if row.rank), key=itemgetter(0)
        )
    order = dict.fromkeys([*(p for _, p in ranked if p in part.rounds), *part.rounds])
    ranks, speed = {player: rank for rank, player in enumerate(order, start=1)}, part.stages[0].kind
    entrants = {n: _entrant(facts[Player][n], speed, ranks[n], r) for n, r in part.rounds.items()}
    if is_first_stage(part.slots[0][0]):
        return {n: e._replace(rating=event_rating(facts, n) or 0) for n, e in entrants.items()}
    return entrants


def _trf(asked: str, facts: Facts, answers: Mapping[str, str]) -> Made:
    part = _part(asked, facts, answers)
    speed, entrants = part.stages[0].kind, _entrants(facts, part)
    played = [g for slot in part.slots for g in _games_of(facts, slot) if g.white in entrants]
    clocks = [*dict.fromkeys(settings(facts).stage_of(number).clock for _, number in part.slots)]
    dates = _dates(facts, part.slots)
    _refuse_dates_outside(dates, *days_of(answers))
    first_day, last_day = (day.strftime("%Y/%m/%d") if day else "" for day in days_of(answers))
    only_day = answers[FIRST_DAY.key] if first_day == last_day else ""
    out = [number for number in disqualified(facts) if number in entrants]
    headers = [
        ("012", part.name),
        ("022", answers[CITY.key]),
        ("032", _fide_code(answers[_FEDERATION.key])),
        ("042", first_day),
        ("052", last_day),
        ("062", str(len(entrants))),
        ("072", str(sum(bool(entrant.rating) for entrant in entrants.values()))),
        ("102", answers[_ARBITER.key]),
        ("112", answers.get(_DEPUTY.key, "")),
        ("122", "; ".join(clock.in_english for clock in clocks)),
        ("132", trf.round_dates([day.isoformat() if day else only_day for day in dates])),
        ("222", clocks[0].in_seconds),
        *part.records,
        *(("###", f"Disqualified, with no rank: {entrants[n].name}") for n in out),
    ]
    headers.sort(key=lambda record: (record[0] == "###", record[0]))
    is_as_asked = speed == asked or (speed == CLASSICAL and asked in (ONE_POOL, THE_CUP))
    notes: list[str] = [] if is_as_asked else [_RATED_AS[speed].format(time=clocks[0])]
    if clocks[1:]:
        text = tr("Record 222 holds one time control, {first}. Record 122 names them all.")
        notes.append(text.format(first=clocks[0]))
    notes += _date_notes(dates, only_day)
    notes += _too_fast(facts, played)
    notes += _fair_play_notes(facts, played, out, is_first_stage(part.slots[0][0]))
    notes += _player_doubts([facts[Player][number] for number in entrants], speed)
    notes += _left_out(facts, part)
    notes += _pairing_notes(facts, [code for code, _ in part.slots if is_first_stage(code)])
    return Made(trf.trf_text(headers, [*entrants.values()], part.bye_halves), tuple(notes))


def _pairing_notes(facts: Facts, codes: Sequence[str]) -> Iterator[str]:
    if codes and first_stage(facts).is_swiss:
        yield tr("This program has no FIDE endorsement. Ask the rating officer before the event.")
    by_hand = (round_title(facts, code) for code in codes if facts[PairedRound][code].by_hand)
    if titles := listed(by_hand):
        yield tr("Paired by hand, which a pairing checker will point out: {rounds}.", rounds=titles)


def _falls_short_of(facts: Facts, game: Game) -> tuple[int, int] | None:
    """The rating and the minutes for 60 moves, if its players' ratings ask for more time."""
    clock = settings(facts).stage_of(game.game_no).clock
    best = max(facts[Player][player].rating or 0 for player in (game.white, game.black))
    rating, least = next((pair for pair in _LEAST_MINUTES if best >= pair[0]), (0, 0))
    return (rating, least) if clock.speed == CLASSICAL and clock.rated_minutes < least else None


def _fair_play_notes(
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


def _too_fast(facts: Facts, played: Sequence[Game]) -> Iterator[str]:
    counts = Counter(
        (settings(facts).stage_of(game.game_no).clock, *asked)
        for game in played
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


def _left_out(facts: Facts, part: _Part) -> Iterator[str]:
    """Games that were played at the board, and do not count in the event."""
    codes = first_stage_codes(facts) if is_first_stage(part.slots[0][0]) else knockout_codes(facts)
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


def trf_report(title: Text, stage_key: str) -> Report:
    purpose = msg("For FIDE's rating officer. Each game of a match is written as one round.")
    questions = [_FEDERATION, CITY, FIRST_DAY, LAST_DAY, _ARBITER, _DEPUTY]
    if stage_key == ONE_POOL:
        questions.insert(0, _POOL)
    return Report(
        title,
        purpose,
        (".trf", ".txt"),
        partial(_trf, stage_key),
        questions,
        [_DEPUTY.key],
        days=_days_played,
    )
