"""Games that a PGN file names only by their players: finding each one's match and number.

A PGN's Round tag is “round.board” in one program and “round.game” in the next, so it gives only
the order of the games.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed, name_key
from wrcdesk.exchange.records import Record
from wrcdesk.formats.entry_cells import id_in
from wrcdesk.formats.hybrid.rules.ladder import read_result
from wrcdesk.formats.hybrid.rules.matches import state_of, stored_games
from wrcdesk.formats.hybrid.rules.rows import Game, MatchKey, Player
from wrcdesk.formats.hybrid.rules.settings import settings
from wrcdesk.formats.hybrid.rules.tree import matches_played_by
from wrcdesk.formats.imports import ProblemList

_AS_A_PGN_HAS_IT = {"+-": "1-0", "-+": "0-1"}


@derived
def _index(facts: Facts) -> Mapping[tuple[str, str], list[int]]:
    found = defaultdict(list)
    for p in facts[Player].values():
        keys = {("name", name_key(name)) for name in (p.name, p.latin_name) if name}
        keys |= {("initial", key) for name in (p.name, p.latin_name) for key in _initialled(name)}
        for key in keys | ({("id", p.fide_id.lstrip("0"))} if p.fide_id else set()):
            found[key].append(p.number)
    return dict(found)


def _initialled(name: str) -> Iterator[str]:
    """“Carlsen, M” for Magnus Carlsen, whichever of the words is the first name."""
    words = name_key(name).split()
    for at, word in enumerate(words if len(words) > 1 else ()):
        yield " ".join(sorted([*words[:at], word[0], *words[at + 1 :]]))


def _candidates(facts: Facts, record: Record, colour: str) -> list[int]:
    name, fide_id = record.values.get(f"{colour}_name", ""), id_in(record, f"{colour}_fide_id")
    for key in (("id", fide_id), ("name", name_key(name)), ("initial", name_key(name))):
        if key in _index(facts):
            return _index(facts)[key]
    text = tr("No player has the name or FIDE ID of “{name}”.", name=f"{name} {fide_id}".strip())
    raise Refusal(text, f"{colour}_name")


def _unnumbered(facts: Facts, record: Record) -> Game:
    whites, blacks = _candidates(facts, record, "white"), _candidates(facts, record, "black")
    found = [
        (match, white, black)
        for white in whites
        for match in matches_played_by(facts, white)
        for black in match.players
        if black != white and black in blacks
    ]
    who = listed(facts[Player][numbers[0]].name for numbers in (whites, blacks)).strip()
    if not found:
        raise Refusal(tr("These two are not paired with each other: {who}.", who=who))
    if len(found) > 1:
        raise Refusal(tr("Namesakes make this game ambiguous: {who}. Add FIDE IDs.", who=who))
    match, white, black = found[0]
    typed = record.values["result"]
    return Game(*match.key, 0, white, black, typed and read_result(typed))


def recorded_games(
    facts: Facts, records: Sequence[Record], problems: ProblemList
) -> Iterator[tuple[int, Game]]:
    """Each finished game, with its row."""
    by_match: dict[MatchKey, list[tuple[Record, Game]]] = defaultdict(list)
    for record in records:
        # An unfinished game keeps its place in its match; one between strangers is passed over.
        with (problems if record.values["result"] else ProblemList()).at(record.row):
            game = _unnumbered(facts, record)
            by_match[game.match].append((record, game))
    for key, found in by_match.items():
        stored = {g.game_no: g for g in stored_games(facts, key) if g.result}
        games = [game for _, game in found]
        first = _first_number(facts, games, stored, found[0][0].values["time_control"])
        for number, (record, game) in enumerate(found, start=first):
            if not game.result or (number in stored and _agree(stored[number], game)):
                continue
            follows = number > max(first, settings(facts).stage_of(number).games[0])
            with problems.at(record.row):
                if follows and games[number - first - 1].white == game.white:
                    text = tr("{name} has White twice running. Is a game in the file twice?")
                    raise Refusal(text.format(name=facts[Player][game.white].name))
                yield record.row, game._replace(game_no=number)


def _agree(stored: Game, game: Game) -> bool:
    same_result = game.result in ("", stored.result, _AS_A_PGN_HAS_IT.get(stored.result))
    return same_result and stored.white == game.white


def _first_number(
    facts: Facts, games: Sequence[Game], stored: Mapping[int, Game], time_control: str
) -> int:
    """Where the file's games agree with those stored, else where play goes on. Games that can be
    neither are corrections, which then need a reason."""
    ladder, due = settings(facts).ladder, state_of(facts, games[0].match).due
    seconds = re.match(r"(?:\d+/)?(\d{1,9})", time_control)
    timed = [s for s in ladder if seconds and int(seconds[1]) in (s.minutes, s.minutes * 60)]
    numbers = [n for stage in timed or ladder for n in stage.games]
    for first in (n for n in numbers if n in stored):
        if all(n not in stored or _agree(stored[n], g) for n, g in enumerate(games, start=first)):
            return first
    if due and due[0] in numbers:
        stage, before = settings(facts).stage_of(due[0]), stored.get(due[0] - 1)
        # Within a stage the colours alternate.
        repeats = before and before.game_no in stage.games and before.white == games[0].white
        return due[0] - 1 if repeats else due[0]
    same_colours = (n for n in numbers if n in stored and stored[n].white == games[0].white)
    return next(same_colours, numbers[0])
