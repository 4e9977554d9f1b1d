"""Which two players a row of games means, by their numbers, FIDE IDs and names."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.names import may_be_called, spelt_out
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.core.text import fold, listed, name_key
from wrcdesk.files.read.records import Record
from wrcdesk.games.chess.imports.game_marks import likeness, tag_of
from wrcdesk.games.chess.rules.first_stage.outings import game_on
from wrcdesk.games.chess.rules.paired import is_first_stage
from wrcdesk.games.chess.rules.rounds import matches_played_by, round_codes, round_title
from wrcdesk.games.chess.rules.rows import Game, GameSource, Match, Player
from wrcdesk.games.chess.rules.seeding import TITLES
from wrcdesk.games.shared.entry_cells import id_in
from wrcdesk.games.shared.imports import column
from wrcdesk.games.shared.player_cells import (
    called,
    number_in_its_column,
    refuse_a_number_among_names,
)

Remarks = list[str | Query]
COLOURS = ("white", "black")
_BYES = ("bye", "spielfrei", "freilos", "exempt", "descanso", "descansa", "notpaired", "不戦勝")


def is_bye(facts: Facts, record: Record) -> bool:
    cells = (record.values.get(key, "") for c in COLOURS for key in (c, f"{c}_name"))
    byes = (cell for cell in cells if re.sub(r"\W", "", cell.casefold()) in _BYES)
    return any(not called(facts, Player, cell) for cell in byes)


def _words(name: str) -> list[str]:
    """In the order written, and without a title before them."""
    words = re.findall(r"[^\s,.\-]+", name)
    return [name_key(word) for word in words[len(words) > 2 and words[0] in TITLES :]]


def _ways_to_write(player: Player) -> set[str]:
    return {player.name, player.latin_name, spelt_out(player.name)}


@derived
def _index(facts: Facts) -> Mapping[tuple[str, str], set[int]]:
    found = defaultdict(set)
    for p in facts[Player].values():
        found["id", p.fide_id.lstrip("0")].add(p.number)
        for word in (word for name in _ways_to_write(p) for word in _words(name)):
            found["word", word].add(p.number)
    return {key: numbers for key, numbers in found.items() if key[1]}


def _abbreviates(typed: Sequence[str], own: Sequence[str]) -> bool:
    """“Arvo,T”, “Arvo,TH” and “Arvo, Teodor” for Teodor Henrik Arvo; also the other way round."""
    short, full = [w for w in typed if w not in own], [w for w in own if w not in typed]
    if not any(len(word) > 1 or not word.isascii() for word in own if word in typed):
        return False
    if not short or not full or "".join(word[0] for word in full).startswith("".join(short)):
        return True
    return all(a.startswith(b) or b.startswith(a) for a, b in zip(short, full))


def _called(facts: Facts, name: str) -> set[int]:
    """Whoever has this very name, else whoever it may be short for."""
    if exact := called(facts, Player, name):
        return exact
    index, typed = _index(facts), _words(name)
    if untitled := called(facts, Player, " ".join(typed)):
        return untitled
    holders = [index[key] for word in typed if (key := ("word", word)) in index]
    players = facts[Player]
    return {
        number
        for number in set().union(*holders)
        if any(_abbreviates(typed, _words(own)) for own in _ways_to_write(players[number]))
    }


def _shown(facts: Facts, number: int) -> str:
    return f"{facts[Player][number].name} ({number})"


def players_in(facts: Facts, record: Record, colour: str, notes: Remarks) -> set[int]:
    """Those whom this side of the row may mean. Number, ID and name have to agree."""
    cell, name_column = record.values.get(colour, ""), f"{colour}_name"
    by_number = bool(cell) and not record.has_names
    name = record.values.get(name_column, "") if by_number or not cell else cell
    fide_id, named = id_in(record, f"{colour}_fide_id"), _called(facts, name)
    meant = _index(facts).get(("id", fide_id), set())
    if by_number:
        with column(colour):
            number = number_in_its_column(facts[Player], cell)
        if meant and number not in meant:
            text = tr("Number {n} is {name}, but the FIDE ID {id} is that of {other}.")
            own, other = facts[Player][number].name, _shown(facts, min(meant))
            raise Refusal(text.format(n=number, name=own, id=fide_id, other=other), colour)
        meant = {number}
    if meant and named and not meant & named:
        text = tr("The number {n} is that of {name}, but the name beside it is that of {other}.")
        own, other = facts[Player][min(meant)].name, _shown(facts, min(named))
        n = cell if by_number else fide_id
        raise Refusal(text.format(n=n, name=own, other=other), name_column)
    if meant and name and not named:
        text = tr("Row {row}: nobody is called “{typed}”. By the number, it is {name}.")
        player = facts[Player][min(meant)]
        told = text.format(row=record.row, typed=name, name=player.name)
        notes.append(told if may_be_called(player, name) else Query(told))
    if not (meant or named):
        if not (name or fide_id):
            raise Refusal(tr("The player is missing."), colour)
        with column(colour):
            refuse_a_number_among_names(cell)
        typed = f"{name} {fide_id}".strip()
        text = tr("No player has the name or FIDE ID of “{name}”.", name=typed)
        raise Refusal(text, colour if cell else name_column)
    found = (meant & named) or meant or named
    ids = {facts[Player][number].fide_id.lstrip("0") for number in found}
    if fide_id and ids.isdisjoint(("", fide_id)):
        text = tr("The file gives {name} the FIDE ID {id}, but the entry list has {own}.")
        name = facts[Player][min(found)].name
        notes.append(Query(text.format(name=name, id=fide_id, own=listed(sorted(ids)))))
    return found


def _of_their_meetings(facts: Facts, record: Record, games: Sequence[Game]) -> Game:
    """Two players can meet in both cycles of a round robin, and again in the cup."""
    marks = (record.values.get(key, "") for key in ("pgn_date", "pgn_round", "moves", "pgn_time"))
    given = GameSource(0, *games[0].match, None, games[0].white, games[0].black, "", *marks)
    sources = defaultdict(list)
    for source in facts[GameSource].values():
        sources[source.match].append(source)

    def is_known(game: Game) -> bool:
        return any(likeness(given, source) == "same" for source in sources[game.match])

    def may_be(game: Game) -> bool:
        if not is_first_stage(game.round):
            return True
        is_another = any(likeness(given, source) == "other" for source in sources[game.match])
        return not is_another and game_on(facts, facts[Match][game.match]).white == game.white

    def is_named(game: Game) -> bool:
        return tag_of(given)[:1] == (round_codes(facts).index(game.round) + 1,)

    def is_due(game: Game) -> bool:
        stored = facts[Game].get((*game.match, 1)) if is_first_stage(game.round) else None
        # The same result may be the earlier game once more, in a file of the whole event.
        return not stored or stored.result in ("", record.values.get("result"))

    for fits in (is_known, may_be, is_named, is_due):
        if len(games := [game for game in games if fits(game)] or games) == 1:
            return games[0]
    titles = listed(round_title(facts, game.round) for game in games)
    raise Refusal(tr("These two meet more than once: {rounds}. Give the round.", rounds=titles))


def game_between(facts: Facts, record: Record, notes: Remarks) -> Game:
    """Without its number and result."""
    whites, blacks = (players_in(facts, record, colour, notes) for colour in COLOURS)
    found = [
        Game(*match.key, 0, white, black)
        for white in whites
        for match in matches_played_by(facts, white)
        for black in match.players
        if black != white and black in blacks
    ]
    if len(found) == 1:
        return found[0]
    if len({(game.white, game.black) for game in found}) == 1:
        return _of_their_meetings(facts, record, found)
    who = listed(sorted((_shown(facts, min(side)) for side in (whites, blacks)), key=fold))
    if found:
        raise Refusal(tr("Namesakes make this game ambiguous: {who}. Add FIDE IDs.", who=who))
    where = "black" if record.values.get("black") else ""
    raise Refusal(tr("These two are not paired with each other: {who}.", who=who), where)
