"""Each player's hanchan, figures and rank round by round."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby

from wrcdesk.content.records import PlayerRecord, RankChart, Step
from wrcdesk.content.site import Roll
from wrcdesk.content.table import shown
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import SUBSTITUTE, status_label
from wrcdesk.core.text import dotted
from wrcdesk.games.riichi.rules.attendance.roster import ever_seated, is_guest, names
from wrcdesk.games.riichi.rules.plan.rounds import (
    hanchan_numbers,
    has_open_play,
    is_a_date,
    is_complete,
    round_of,
    round_title,
    rounds,
    stage_codes,
    table_label,
    table_title,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.rows import Begun, Player, Result, Seating
from wrcdesk.games.riichi.rules.scoring.order import order_after, seed_shown
from wrcdesk.games.riichi.rules.scoring.points import places_of, signed
from wrcdesk.games.riichi.rules.scoring.ranking import final_ranking
from wrcdesk.games.riichi.rules.scoring.standings import standings
from wrcdesk.games.riichi.rules.scoring.totals import tallies
from wrcdesk.games.riichi.rules.stages.bands import band_numbers, has_later_stages, open_stage
from wrcdesk.games.riichi.rules.stages.bracket import is_bracket_stage
from wrcdesk.games.riichi.views.names import sortable_name
from wrcdesk.games.riichi.views.player_record import Happening, entries
from wrcdesk.games.riichi.views.standing_order import ranks_after
from wrcdesk.games.shared.ceremony import origin
from wrcdesk.games.shared.prizes import rank_labels

_MOST_LISTED, _NIGHTS_CHARTED = 100, 8


def about(facts: Facts, number: int) -> str:
    player = facts[Player][number]
    return origin(player.country, player.team, player.organization)


def place_in_words(place: int) -> str:
    return (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"))[place - 1]


@derived
def _ranks_now(facts: Facts) -> Mapping[int, str]:
    stage = open_stage(facts)
    if settings(facts).closed:
        return rank_labels({each.player: each.rank for each in final_ranking(facts)})
    if stage > FIRST and not is_bracket_stage(facts, stage):
        ranks = {player: rank for rank, player in enumerate(order_after(facts, stage), start=1)}
        return rank_labels(ranks | dict(ranks_after(facts, stage_codes(facts, stage)[-1])))
    return rank_labels({each.player: each.rank for each in standings(facts) if facts[Result]})


def _rank_in_words(facts: Facts, rank: str, field: int) -> str:
    stage = open_stage(facts)
    if settings(facts).closed:
        return tr("Rank {rank} of {n}", rank=rank, n=field)
    if stage > FIRST and is_bracket_stage(facts, stage):
        first = stage_name(plan_of(facts), FIRST)
        return tr("{stage}: rank {rank} of {n}", stage=first, rank=rank, n=field)
    return tr("Rank {rank} of {n} so far", rank=rank, n=field)


def _where(facts: Facts, seating: Seating) -> str:
    code = seating.round
    if len(hanchan_numbers(facts, code)) == 1:
        return table_title(facts, code, seating.table_no)
    if round_of(facts, code).is_final_table:
        return tr("Hanchan {n}", n=seating.hanchan)
    label = table_label(facts, code, seating.table_no)
    return tr("Table {label}, hanchan {n}", label=label, n=seating.hanchan)


def _step(facts: Facts, entry: Happening, player: int) -> Step:
    code, seating, points = entry[:3]
    title = round_title(facts, code)
    if not seating:
        figure = "" if points is None else signed(points, places_of([points]))
        return Step(title, points=figure, remark=entry.what)
    known, players, where = names(facts), seating.players, _where(facts, seating)
    others = tuple(known[other] for other in players if other != player)
    if points is None:
        role = tr("No result yet") if code in facts[Begun] else tr("To play")
        return Step(title, where, others, role)
    score = shown(facts[Result][seating.key].scores[players.index(player)], "score")
    return Step(title, where, others, place_in_words(entry.place), score, signed(points))


@derived
def _complete_rounds(facts: Facts) -> Sequence[str]:
    return [info.code for info in rounds(facts) if info.state == "complete"]


@derived
def _charted(facts: Facts) -> Mapping[str, str]:
    """Rounds by their codes, and the last nights by month and day."""
    codes = _complete_rounds(facts)
    if has_open_play(facts):
        return {code: code[5:] if is_a_date(code) else code for code in codes[-_NIGHTS_CHARTED:]}
    return {code: code for code in codes}


def _is_counted(facts: Facts, ranked: Facts, entry: Happening) -> bool:
    return ranked is facts or is_complete(ranked, entry.round)


def _steps(facts: Facts, ranked: Facts, own: Sequence[Happening], player: int) -> Iterator[Step]:
    """A stage's total stands above the rounds that it does not count yet."""
    for stage, group in groupby(own, lambda entry: round_of(facts, entry.round).stage):
        happenings = list(group)
        steps = [_step(facts, entry, player) for entry in happenings]
        counted = steps[: sum(_is_counted(facts, ranked, entry) for entry in happenings)]
        yield from counted
        if sum(bool(step.points) for step in counted) > 1 and player in tallies(ranked, stage):
            name = stage_name(plan_of(facts), stage)
            title = tr("{stage}: total", stage=name) if has_later_stages(facts) else tr("Total")
            tally = tallies(ranked, stage)[player]
            yield Step(title, points=signed(tally.total, places_of([tally.carried])), is_total=True)
        yield from steps[len(counted) :]


def _figures(facts: Facts, own: Sequence[Happening], player: int) -> Iterator[tuple[str, str]]:
    played = [(e.place, e.points) for e in own if e.seating and e.points is not None]
    if not played:
        return
    places = [place for place, _ in played]
    total = tr("Total")
    if has_later_stages(facts):
        total = stage_name(plan_of(facts), FIRST)
    if tally := tallies(facts, FIRST).get(player):
        counting = settings(facts).counting
        if counting.title and (figure := tally.figure(counting)) is not None:
            yield counting.title, signed(round(figure))
        else:
            yield total, signed(tally.total)
    yield tr("Best hanchan"), signed(max(points for _, points in played))
    yield tr("1st to 4th"), " · ".join(str(places.count(place)) for place in range(1, 5))


def brief_record(facts: Facts, ranked: Facts, number: int) -> PlayerRecord:
    player, ranks = facts[Player][number], _ranks_now(ranked)
    later = [s for s in range(FIRST + 1, open_stage(facts) + 1) if number in band_numbers(facts, s)]
    seed = later and seed_shown(facts, stage_codes(facts, later[0])[0], number)
    reached = later and tr("Reached: {stage}", stage=stage_name(plan_of(facts), later[-1]))
    status = status_label(player.status) if player.ranked else tr("Not ranked")
    status = tr("Guest") if is_guest(facts, player) else status
    numbers = [(tr("No."), str(number))]
    if seed:
        numbers.append((tr("Seed"), str(seed)))
    return PlayerRecord(
        sortable_name(facts, number),
        about(facts, number),
        ranks.get(number, ""),
        dotted(
            number in ranks and _rank_in_words(ranked, ranks[number], len(ranks)), reached, status
        ),
        numbers=tuple(numbers),
    )


def record(facts: Facts, ranked: Facts, number: int) -> PlayerRecord:
    """Ranks and totals go by `ranked`, where that leaves out a round in play."""
    own = list(entries(facts, number))
    after = ((name, ranks_after(ranked, code)) for code, name in _charted(ranked).items())
    course = tuple((name, then[number]) for name, then in after if number in then)
    listed_ones = own[-_MOST_LISTED:] if has_open_play(facts) else own
    return brief_record(facts, ranked, number)._replace(
        figures=tuple(_figures(ranked, [e for e in own if _is_counted(facts, ranked, e)], number)),
        steps=tuple(_steps(facts, ranked, listed_ones, number)),
        notes=(tr("Only the last {n} are listed.", n=_MOST_LISTED),)
        if own[len(listed_ones) :]
        else (),
        chart=RankChart(course, len(_ranks_now(ranked))),
    )


def with_a_record(facts: Facts) -> list[int]:
    players = facts[Player].values()
    return [p.number for p in players if p.status != SUBSTITUTE or p.number in ever_seated(facts)]


def roll(facts: Facts) -> Roll:
    return Roll(with_a_record(facts), *(partial(f, facts, facts) for f in (brief_record, record)))
