"""A chess event for FIDE's rating officer: a TRF for each speed at which games were played."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from operator import itemgetter

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Option
from wrcdesk.core.text import calendar_date
from wrcdesk.core.timetable import Timetable
from wrcdesk.files.write import trf
from wrcdesk.games.chess.outputs.tables.trf_notes import (
    date_notes,
    fair_play_notes,
    fide_code,
    fide_id_of,
    left_out_notes,
    pairing_notes,
    player_notes,
    too_fast_notes,
)
from wrcdesk.games.chess.outputs.tables.trf_parts import (
    ONE_POOL,
    POOL,
    THE_CUP,
    ReportPart,
    Slot,
    counted_games,
    part_asked_for,
    slots_played,
)
from wrcdesk.games.chess.rules.first_stage.schedule import paired_codes
from wrcdesk.games.chess.rules.first_stage.standings import event_rating, standings
from wrcdesk.games.chess.rules.paired import is_first_stage
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rows import (
    GameSource,
    Player,
)
from wrcdesk.games.chess.rules.seeding import (
    TITLES,
    disqualified,
    name_of,
    rating_for,
    sex_of,
    year_in,
)
from wrcdesk.games.chess.rules.settings import (
    settings,
)
from wrcdesk.games.chess.rules.time_control import BLITZ, CLASSICAL, RAPID
from wrcdesk.games.chess.rules.tree import knockout_codes
from wrcdesk.games.chess.views.pairings import game_start
from wrcdesk.games.shared.reports import CITY, FIRST_DAY, HOST, LAST_DAY, Made, Report, days_of

_FEDERATION = HOST._replace(key="federation", label=msg("Organizing federation"))
_ARBITER = Option("chief-arbiter", msg("Chief arbiter"))
_DEPUTY = Option("deputy-arbiter", msg("Deputy arbiter"))
_RATED_AS = {
    CLASSICAL: msg("At {time}, FIDE rates these games as standard, and so does this report."),
    RAPID: msg("At {time}, FIDE rates these games as rapid, and so does this report."),
    BLITZ: msg("At {time}, FIDE rates these games as blitz, and so does this report."),
}


def _birth(typed: str) -> str:
    with suppress(Refusal):
        return calendar_date(typed).strftime("%Y/%m/%d")
    return f"{year}/00/00" if (year := year_in(typed)) else ""


def _entrant(player: Player, speed: str, rank: int, rounds: Sequence[trf.TrfRound]) -> trf.Entrant:
    return trf.Entrant(
        name_of(player).filed,
        sex_of(player),
        player.title if player.title in TITLES else "",
        rating_for(player, speed) or 0,
        fide_code(player.country),
        fide_id_of(player),
        _birth(player.birth),
        rank,
        rounds,
    )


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
    knockout = slots_played(facts, knockout_codes(facts), settings(facts).ladder)
    return _dates(facts, [*((code, 1) for code in paired_codes(facts)), *knockout])


def _refuse_dates_outside(
    dates: Sequence[date | None], first: date | None, last: date | None
) -> None:
    for number, day in enumerate(dates, start=1):
        if day and not (first or day) <= day <= (last or day):
            cause = tr("Round {n} of this report is dated {day}, outside its first and last day.")
            field = FIRST_DAY if first and day < first else LAST_DAY
            raise Refusal(cause.format(n=number, day=day.isoformat()), field.key)


def _entrants(facts: Facts, part: ReportPart) -> dict[int, trf.Entrant]:
    """By number, in starting order. TRF wants a rank for everybody: the disqualified come last."""
    ranked = ranking(facts)
    if part.is_first_stage:
        ranked = sorted(
            ((row.rank, row.player) for row in standings(facts) if row.rank), key=itemgetter(0)
        )
    order = dict.fromkeys([*(p for _, p in ranked if p in part.rounds), *part.rounds])
    ranks, speed = {player: rank for rank, player in enumerate(order, start=1)}, part.stages[0].kind
    entrants = {n: _entrant(facts[Player][n], speed, ranks[n], r) for n, r in part.rounds.items()}
    if part.is_first_stage:
        return {n: e._replace(rating=event_rating(facts, n) or 0) for n, e in entrants.items()}
    return entrants


def _trf(asked: str, facts: Facts, answers: Mapping[str, str]) -> Made:
    part = part_asked_for(asked, facts, answers)
    speed, entrants = part.stages[0].kind, _entrants(facts, part)
    played = [g for slot in part.slots for g in counted_games(facts, slot) if g.white in entrants]
    clocks = [*dict.fromkeys(settings(facts).stage_of(number).clock for _, number in part.slots)]
    dates = _dates(facts, part.slots)
    _refuse_dates_outside(dates, *days_of(answers))
    first_day, last_day = (day.strftime("%Y/%m/%d") if day else "" for day in days_of(answers))
    only_day = answers[FIRST_DAY.key] if first_day == last_day else ""
    out = [number for number in disqualified(facts) if number in entrants]
    headers = [
        ("012", part.name),
        ("022", answers[CITY.key]),
        ("032", fide_code(answers[_FEDERATION.key])),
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
    notes += date_notes(dates, only_day)
    notes += too_fast_notes(facts, played)
    notes += fair_play_notes(facts, played, out, part.is_first_stage)
    notes += player_notes([facts[Player][number] for number in entrants], speed)
    notes += left_out_notes(facts, part)
    notes += pairing_notes(facts, [code for code, _ in part.slots if is_first_stage(code)])
    return Made(trf.trf_text(headers, [*entrants.values()], part.bye_halves), tuple(notes))


def trf_report(title: Text, stage_key: str) -> Report:
    purpose = msg("For FIDE's rating officer. In a knockout, each game of a match is one round.")
    questions = [_FEDERATION, CITY, FIRST_DAY, LAST_DAY, _ARBITER, _DEPUTY]
    if stage_key == ONE_POOL:
        questions.insert(0, POOL)
    return Report(
        title,
        purpose,
        (".trf", ".txt"),
        partial(_trf, stage_key),
        questions,
        [_DEPUTY.key],
        days=_days_played,
    )
