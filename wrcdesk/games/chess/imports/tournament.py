"""A whole Swiss or round robin from a TRF, into an empty event."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.players import DISQUALIFIED, WITHDRAWN
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import event_name, setting_values, with_settings
from wrcdesk.core.text import decimal_number, listed, whole_number
from wrcdesk.files.read import trf
from wrcdesk.files.read.records import Record
from wrcdesk.files.write.trf import TrfRound, halves_in
from wrcdesk.games.chess.actions.pairing import refuse_across_pools, with_round
from wrcdesk.games.chess.actions.players import GiveSeeds
from wrcdesk.games.chess.actions.settings import ChangeSettings
from wrcdesk.games.chess.imports import trf_settings
from wrcdesk.games.chess.imports.players import ImportPlayers
from wrcdesk.games.chess.imports.trf_settings import listed_numbers, record
from wrcdesk.games.chess.rules.first_stage.engine import Pair
from wrcdesk.games.chess.rules.first_stage.outings import (
    BYE_MARKS,
    OPEN,
    games_on,
    result_of,
)
from wrcdesk.games.chess.rules.first_stage.pairing import (
    berger_schedule,
    in_board_order,
    to_be_paired,
)
from wrcdesk.games.chess.rules.first_stage.schedule import (
    code_to_pair,
    first_stage_codes,
    pool_by_player,
    pools,
)
from wrcdesk.games.chess.rules.ladder import FORFEITS, shown_points
from wrcdesk.games.chess.rules.options import SEEDING
from wrcdesk.games.chess.rules.paired import first_stage_code, match_of_player
from wrcdesk.games.chess.rules.rows import Bye, PairedRound, Player, Seed, Unrated
from wrcdesk.games.chess.rules.seeding import seeds, shape
from wrcdesk.games.chess.rules.settings import (
    BY_LOT,
    BY_RATING,
    ENDED_AFTER,
    ROUND_ROBIN,
    SWISS,
    first_stage,
)
from wrcdesk.games.chess.rules.shapes import rounds_of_a_cycle
from wrcdesk.games.shared.imports import ProblemList

_AS_RATED = str.maketrans("WDL", "1=0")
_ALONE = {"U": "U", "+": "U", "1": "F", "W": "F", "F": "F", "=": "H", "D": "H", "H": "H"}
"""What a round without an opponent is, if it scores. Old files write the pairing's bye as +."""


class _Line(NamedTuple):
    row: int
    player: int
    rounds: Sequence[TrfRound]
    points: str

    def round(self, number: int) -> TrfRound:
        return self.rounds[number - 1] if number <= len(self.rounds) else TrfRound()


@dataclass(frozen=True)
class ImportTournament:
    records: Sequence[Record]
    reason: str = ""

    def run(self, facts: Facts) -> Outcome:
        if facts[Player]:
            raise Refusal(tr("A whole tournament needs an event that has no players yet."))
        if not self.records or trf.RECORDS not in self.records[0].values:
            raise Refusal(tr("This is not a TRF: it has no line of a player that begins with 001."))
        told = trf.read_records(self.records[0].values[trf.RECORDS])
        is_swiss, lines = not trf_settings.is_round_robin(facts, told), self._lines(told)
        played = max(_rounds_paired(line) for line in lines.values())
        values, notes = trf_settings.told_settings(told)
        values |= _swiss(facts, told, lines, played) if is_swiss else _round_robin(told, lines)
        after = ChangeSettings(values).run(facts).facts
        if is_swiss and not record(told, "142", "XXR"):
            notes.append(
                tr("The file does not say how many rounds are planned. Check the settings.")
            )
        if event_name(after) != event_name(facts):
            notes.append(
                tr("The event takes the name in the file, “{name}”.", name=event_name(after))
            )
        numbers = {line.row: str(line.player) for line in lines.values()}
        records = [r._replace(values={**r.values, "player": numbers[r.row]}) for r in self.records]
        entered = ImportPlayers(records).run(after)
        after = _seeded(entered.facts, told, lines)
        if played > (most := len(first_stage_codes(after))):
            raise Refusal(
                tr("The file has {n} rounds, but the event can have {most}.", n=played, most=most)
            )
        after = (
            _with_rounds(after, lines, played) if played else after.remove(*after[Seed].values())
        )
        after = _as_it_stands(after, told, lines, played)
        notes += _absence_notes(after, played)
        sentence = trn(
            "Imported a tournament of {players} and {n} round",
            "Imported a tournament of {players} and {n} rounds",
            played,
            players=trn("{n} player", "{n} players", len(lines)),
        )
        notes = [shape(after).in_words, *notes, *entered.notes]
        return Outcome(after, sentence, self.reason, tuple(notes), queries=entered.queries)

    def _lines(self, told: trf_settings.Records) -> dict[int, _Line]:
        """By starting rank, in that order."""
        problems, lines = ProblemList(), dict[int, _Line]()
        own, dummies = listed_numbers(told, "players"), listed_numbers(told, "dummies")

        def as_meant(each: TrfRound) -> TrfRound:
            if each.opponent in (0, *dummies):
                mark = (
                    "U" if each.opponent and each.result in "1W" else _ALONE.get(each.result, "Z")
                )
                return TrfRound(result=mark)
            return each

        for each in self.records:
            with problems.at(each.row):
                start = whole_number(each.values.get("entry", ""), 1)
                if start in lines:
                    raise Refusal(tr("The starting rank {n} is there twice.", n=start))
                rounds = [*map(as_meant, trf.read_rounds(each.values[trf.ROUNDS]))]
                number = own[start - 1] if start <= len(own) == len(self.records) else start
                lines[start] = _Line(each.row, number, rounds, each.values[trf.POINTS])
        problems.raise_any()
        return dict(sorted(lines.items()))


def _rounds_paired(line: _Line) -> int:
    """A bye beyond the last round that has a game is one that was asked for ahead."""
    return max((n for n, each in enumerate(line.rounds, start=1) if each.opponent), default=0)


def _bye_halves(told: trf_settings.Records, lines: Mapping[int, _Line]) -> int:
    """As the file says, or as the points of those who had a bye show."""
    if (halves := trf_settings.told_bye_halves(told)) is not None:
        return halves
    had_one = [x for x in lines.values() if any(each.result == "U" for each in x.rounds)]
    return next((n for n in (2, 1, 0) if all(_adds_up(line, n) for line in had_one)), 2)


def _adds_up(line: _Line, bye_halves: int) -> bool:
    """Programs differ on whether a bye that is still to come is counted."""
    ends = range(_rounds_paired(line), len(line.rounds) + 1)
    sums = [halves_in(line.rounds[:end], bye_halves) for end in ends]
    return not line.points or 2 * decimal_number(line.points) in sums


def _swiss(
    facts: Facts, told: trf_settings.Records, lines: Mapping[int, _Line], played: int
) -> dict[str, str]:
    planned = record(told, "142", "XXR") or setting_values(facts)["rounds"]
    firsts = [line.round(1) for line in lines.values() if line.round(1).result not in "ZHF"]
    seen = ((n % 2 == 1) == (r.colour == "w") for n, r in enumerate(firsts, 1) if r.colour != "-")
    colour = {True: "odd", False: "even", None: BY_LOT}[next(seen, None)]
    return {
        "bracket": SWISS,
        "rounds": str(max(whole_number(planned), played)),
        "bye-points": str(_bye_halves(told, lines) / 2),
        "upper-white": trf_settings.told_colour(told) or colour,
    }


def _round_robin(told: trf_settings.Records, lines: Mapping[int, _Line]) -> dict[str, str]:
    met = ([each.opponent for each in line.rounds if each.opponent] for line in lines.values())
    count = max(listed_numbers(told, "pools"), default=1)
    cycle = rounds_of_a_cycle(-(-len(lines) // count))
    is_double = (
        "DOUBLE" in record(told, "192").upper()
        or record(told, "142", "XXR") == str(2 * cycle)
        or any(len(each) > len({*each}) for each in met)
    )
    return {"bracket": ROUND_ROBIN, "cycles": "2" if is_double else "1", "pools": str(count)}


def _seeded(facts: Facts, told: trf_settings.Records, lines: Mapping[int, _Line]) -> Facts:
    """By starting rank, whatever the ratings say."""
    order, count = [line.player for line in lines.values()], first_stage(facts).pools
    facts = with_settings(facts, {SEEDING.key: BY_RATING})
    if not shape(facts).fits:
        raise Refusal(shape(facts).in_words)
    ratings = [facts[Player][player].rating or 0 for player in order]
    if ratings != sorted(ratings, reverse=True):
        facts = GiveSeeds(order).run(facts).facts
    elif order != list(seeds(facts)):
        facts = facts.put(*(facts[Player][p]._replace(tie_order=n) for n, p in enumerate(order, 1)))
    pools = listed_numbers(told, "pools") if count > 1 else [0] * len(order)
    if len(pools) != len(order):
        raise Refusal(tr("The file's list of pools does not fit its players."))
    return facts.put(*(Seed(p, n, pool=at) for n, (p, at) in enumerate(zip(order, pools), 1)))


def _game(lines: Mapping[int, _Line], start: int, number: int) -> tuple[Pair, str] | None:
    """White, Black and their marks, from the line of the one who comes first."""
    own = lines[start].round(number)
    if own.opponent not in lines or own.opponent == start:
        raise Refusal(tr("Round {n}: there is no opponent {other}.", n=number, other=own.opponent))
    other = lines[own.opponent].round(number)
    marks = (own.result + other.result).translate(_AS_RATED)
    colours = own.colour + other.colour
    is_sound = colours in ("wb", "bw") or (colours == "--" and marks in FORFEITS)
    if other.opponent != start or not is_sound or not (result_of(marks) or marks == 2 * OPEN):
        text = tr("Round {n}: this line and that of no. {other} do not tell the same game.")
        raise Refusal(text.format(n=number, other=own.opponent))
    if own.opponent < start:
        return None
    pair, marks = (lines[start].player, lines[own.opponent].player), own.result + other.result
    return (pair[::-1], marks[::-1]) if own.colour == "b" else (pair, marks)


def _with_rounds(facts: Facts, lines: Mapping[int, _Line], played: int) -> Facts:
    problems, stage = ProblemList(), first_stage(facts)
    for line in lines.values():
        with problems.at(line.row):
            if not _adds_up(line, stage.bye_halves):
                text = tr("The points are {given}, but the rounds add up to {sum}, at 1, ½ and 0.")
                total = shown_points(halves_in(line.rounds, stage.bye_halves))
                raise Refusal(text.format(given=line.points, sum=total))
    rounds: list[dict[Pair, str]] = [{} for _ in range(played)]
    for start, line in lines.items():
        for number in (n for n in range(1, played + 1) if line.round(n).opponent):
            with problems.at(line.row):
                if game := _game(lines, start, number):
                    refuse_across_pools(facts, game[0])
                    rounds[number - 1][game[0]] = game[1]
    problems.raise_any()
    for number, games in enumerate(rounds, start=1):
        if not games:
            raise Refusal(tr("Round {n} of the file has no game.", n=number))
        idle = {
            x.player: x.round(number).result for x in lines.values() if not x.round(number).opponent
        }
        facts = _with_round(facts, first_stage_code(number), games, idle)
    return facts


def _with_round(
    facts: Facts, code: str, games: Mapping[Pair, str], idle: Mapping[int, str]
) -> Facts:
    """A TRF has no boards, so they are put in the order that the system gives."""
    pairs, stage = in_board_order(facts, code, list(games)), first_stage(facts)
    if stage.is_swiss:
        alone = [p for p, mark in idle.items() if mark == "U"]
        asked = [Bye(code, p, BYE_MARKS.index(mark)) for p, mark in idle.items() if mark in "HF"]
        alone += [bye.player for bye in asked]
        facts = facts.put(*asked)
    else:
        playing = {pool_by_player(facts)[white] for white, _ in games}
        alone = [player for player in idle if pool_by_player(facts)[player] in playing]
        tables = (berger_schedule(players, stage.cycles) for players in pools(facts).values())
        boards = {pair: n for table in tables for each in table for n, pair in enumerate(each)}
        pairs.sort(key=lambda pair: (pool_by_player(facts)[pair[0]], boards.get(pair, 0)))
    facts = with_round(facts, code, [*pairs, *((player, 0) for player in alone)], "")
    marked = [
        (game, marks) for game in games_on(facts, code) if (marks := games[game[4:6]]).strip()
    ]
    return facts.put(
        PairedRound(code, "", begun=bool(marked)),
        *(game._replace(result=result_of(marks.translate(_AS_RATED))) for game, marks in marked),
        *(Unrated(*game.key) for game, marks in marked if marks != marks.translate(_AS_RATED)),
    )


def _wishes(
    told: trf_settings.Records, lines: Mapping[int, _Line], played: int
) -> Iterator[tuple[int, int, str]]:
    """Starting rank, round and mark."""
    absent = re.findall(r"\d{1,4}", " ".join(told.get("XXZ", ())), re.ASCII)
    yield from ((int(start), played + 1, "Z") for start in absent)
    for start, line in lines.items():
        written = enumerate(line.rounds, start=1)
        yield from ((start, n, each.result) for n, each in written if not each.opponent)
    for text in told.get("240", ()):
        if not (found := re.fullmatch(r"([ZHF]?) *(\d{1,3})((?: +\d{1,4})*)", text, re.ASCII)):
            raise Refusal(tr("Record 240 is not written like “H 005 0012”: “{text}”.", text=text))
        yield from ((int(start), int(found[2]), found[1] or "Z") for start in found[3].split())


def _as_it_stands(
    facts: Facts, told: trf_settings.Records, lines: Mapping[int, _Line], played: int
) -> Facts:
    """With who has left, and the byes that are still to come."""
    for status in (WITHDRAWN, DISQUALIFIED):
        left = (lines[start].player for start in listed_numbers(told, status) if start in lines)
        facts = facts.put(*(facts[Player][player]._replace(status=status) for player in left))
    if record(told, ENDED_AFTER) == str(played):
        facts = with_settings(facts, {ENDED_AFTER: str(played)})
    ahead = first_stage_codes(facts)[played:] if first_stage(facts).is_swiss else []
    return facts.put(
        *(
            Bye(code, lines[start].player, BYE_MARKS.index(mark))
            for start, number, mark in _wishes(told, lines, played)
            if (code := first_stage_code(number)) in ahead and start in lines and mark in BYE_MARKS
        )
    )


def _absence_notes(facts: Facts, played: int) -> Iterator[str]:
    if played and first_stage(facts).is_swiss and (code := code_to_pair(facts)):
        last = match_of_player(facts, first_stage_code(played))
        absent = (facts[Player][p].name for p in to_be_paired(facts, code) if p not in last)
        if who := listed(absent):
            yield tr("Not in the last round, but paired again unless withdrawn: {who}.", who=who)
