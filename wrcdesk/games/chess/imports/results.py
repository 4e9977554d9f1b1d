"""Games from a file: a PGN, a list of boards, or the export of the pairings filled in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from wrcdesk.content.table import Cell, Column, Table
from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Message, msg, tr, trn
from wrcdesk.core.problems import Query, Refusal
from wrcdesk.core.settings import Option
from wrcdesk.core.text import listed, whole_number
from wrcdesk.files.read.pgn import AS_FORFEIT
from wrcdesk.files.read.records import Field, Record, require_columns
from wrcdesk.games.chess.actions.results import Scorebook, game_title
from wrcdesk.games.chess.imports.game_marks import Found, agrees, half_moves
from wrcdesk.games.chess.imports.game_players import (
    COLOURS,
    Remarks,
    game_between,
    is_bye,
    players_in,
)
from wrcdesk.games.chess.imports.placing import FIRST_GAME, placed
from wrcdesk.games.chess.rules.first_stage.outings import game_on
from wrcdesk.games.chess.rules.ladder import FORFEITS, read_result, shown_result
from wrcdesk.games.chess.rules.matches import ASKED_BYES
from wrcdesk.games.chess.rules.paired import is_first_stage, match_of_player
from wrcdesk.games.chess.rules.progress import require_paired, rounds
from wrcdesk.games.chess.rules.rounds import boards, match_title, round_codes, round_title
from wrcdesk.games.chess.rules.rows import Game, GameSource, Match, Player, Unrated
from wrcdesk.games.chess.rules.seeding import names
from wrcdesk.games.chess.rules.settings import has_first_stage
from wrcdesk.games.chess.views.tables import BLACK, BOARD, GAME, RESULT, WHITE
from wrcdesk.games.shared.entry_cells import flag_in, keyword
from wrcdesk.games.shared.imports import ProblemList, column, round_code
from wrcdesk.games.shared.player_cells import with_names_told

FIELDS = (
    Field("round", msg("Round")),
    Field("game", msg("Game")),
    Field("white", msg("White's number or name")),
    Field("black", msg("Black's number or name")),
    Field("result", msg("Result"), required=True),
    Field("white_name", msg("White's name")),
    Field("black_name", msg("Black's name")),
    Field("white_fide_id", msg("White's FIDE ID")),
    Field("black_fide_id", msg("Black's FIDE ID")),
    Field("time_control", msg("Time control")),
    Field("pgn_round", msg("PGN's round")),
    Field("pgn_date", msg("PGN's date")),
    Field("moves", msg("Moves")),
    Field("pgn_time", msg("PGN's time")),
    Field("rated", msg("Rated")),
)


_FORFEIT, PLAYED = "forfeit", "played"
NO_MOVES = Option(
    "no-moves",
    msg("A game won without moves is"),
    choices=(("", msg("Not known")), (_FORFEIT, msg("A forfeit")), (PLAYED, msg("Played"))),
)


@dataclass(frozen=True)
class ImportResults:
    records: Sequence[Record]
    reason: str = ""

    def run(self, facts: Facts) -> Outcome:
        problems, notes = ProblemList(), Remarks()
        games = _games_in(facts, self.records, problems, notes)
        book, unplayed = Scorebook(facts, self.reason), _without_moves(facts, games)
        answer = _answer(self.records, NO_MOVES)
        must_answer = not answer and _moves_are_kept(facts, games)
        for game in games:
            with problems.at(game.row):
                if _is_news(facts, game):
                    book.write(_as_entered(game, game.row in unplayed and answer == _FORFEIT))
                if game.row in unplayed and must_answer:
                    raise _forfeit_in_doubt(facts, game)
        rated = _said_of_rating(self.records, games, problems)
        problems.raise_any()
        outcome = book.outcome()
        notes += _notes(facts, games)
        if unplayed and answer != _FORFEIT:
            titles = listed((_title(facts, game) for game in games if game.row in unplayed), 4)
            text = tr("Entered as played and rated, but without moves: {games}.", games=titles)
            notes.append(text if answer else Query(text, is_value=False))
        after = _with_sources(outcome.facts, games)
        if marks := [Unrated(*key) for key in rated if rated[key] == (key in facts[Unrated])]:
            after = after.put(*marks).remove(*(mark for mark in marks if rated[mark]))
            text = trn(
                "{n} game is marked anew as rated or unrated.",
                "{n} games are marked anew as rated or unrated.",
                len(marks),
            )
            notes.append(text)
        sentence = outcome.sentence or tr("Matched the file's games with those already entered")
        told = (*(note for note in notes if isinstance(note, str)), *outcome.notes)
        queries = tuple(dict.fromkeys(note for note in notes if isinstance(note, Query)))
        return outcome._replace(facts=after, sentence=sentence, notes=told, queries=queries)


def _said_of_rating(
    records: Sequence[Record], games: Sequence[Found], problems: ProblemList
) -> dict[tuple[str, int, int, int], bool]:
    """An empty cell leaves a game as it is."""
    told, found = {r.row: r for r in records if r.values.get("rated")}, {}
    for game in games:
        with problems.at(game.row):
            if game.row in told and game.source.game_no:
                found[game.source.game.key] = flag_in(told[game.row], "rated")
    return found


def _answer(records: Sequence[Record], question: Option) -> str:
    return records[0].values.get(question.key, "") if records else ""


def _moves_are_kept(facts: Facts, games: Sequence[Found]) -> bool:
    """In an event whose files hold results alone, the lack of moves tells little."""
    return any(s.moves for s in (*(game.source for game in games), *facts[GameSource].values()))


def _without_moves(facts: Facts, games: Sequence[Found]) -> set[int]:
    """The rows of new games that may be forfeits."""
    short = (game for game in games if game.is_recorded and half_moves(game.source) < 2)
    return {g.row for g in short if g.source.result in AS_FORFEIT and _verdict(facts, g) is _NEW}


def _forfeit_in_doubt(facts: Facts, game: Found) -> Refusal:
    text = tr(
        "{game} ends {result} without moves. Say whether that is a forfeit.",
        game=_title(facts, game),
        result=shown_result(game.source.result),
    )
    return Refusal(text, NO_MOVES.key)


def _as_entered(game: Found, is_forfeit: bool) -> Game:
    """What the file said stays on record as it is, so that it is known the next time."""
    played = game.source.game
    return played._replace(result=AS_FORFEIT[played.result]) if is_forfeit else played


def _games_in(
    facts: Facts, records: Sequence[Record], problems: ProblemList, notes: Remarks
) -> list[Found]:
    """The finished ones, each once, in the order of their numbers."""
    keys = records[0].values if records else {"white": "", "black": ""}
    given = {key.partition("_")[0] for key in keys}
    require_columns([field for field in FIELDS if field.key in COLOURS], given)
    is_numbered, found = "round" in keys and "game" in keys, []
    unfinished = []
    for record in with_names_told(facts, Player, records, COLOURS):
        result = record.values["result"].lower()
        is_open = not result.strip("*")
        if result in ("bye", "walkover", "awaiting", *ASKED_BYES) or (is_open and is_numbered):
            continue
        if is_bye(facts, record):
            notes.append(tr("Row {row} is a bye, and is passed over.", row=record.row))
            continue
        # An unfinished game keeps its place in its match; one between strangers is passed over.
        unfinished += [record] * is_open
        with (ProblemList() if is_open else problems).at(record.row):
            found.append(_found(facts, record, is_numbered, is_open, notes))
    if not is_numbered:
        found = placed(facts, found, _answer(records, FIRST_GAME), problems)
        notes += _on_unfinished(facts, unfinished, found)
        found = [game for game in found if game.source.result and (game.number or game.known)]
    once: dict[object, Found] = {}
    for game in found:
        with problems.at(game.row):
            first = once.setdefault(game.source.game.key if game.source.game_no else game, game)
            if first.source.game != game.source.game:
                raise Refusal(tr("Row {n} gives this game differently.", n=first.row), "game")
    return sorted(once.values(), key=lambda game: game.source.game.game_no)


def _on_unfinished(
    facts: Facts, records: Sequence[Record], games: Sequence[Found]
) -> Iterator[str]:
    def pair(values: Mapping[str, str]) -> str:
        return " – ".join(
            values.get(f"{colour}_name") or values.get(colour, "") for colour in COLOURS
        )

    if records:
        told = (f"{pair(record.values)} ({record.row})" for record in records)
        yield tr("Not finished, so not read: {games}.", games=listed(told, 4))
    if held := [game for game in games if game.source.result and not (game.number or game.known)]:
        titles = dict.fromkeys(match_title(facts, game.source.match) for game in held)
        yield tr(
            "Games wait for an unfinished one, and are not read, in: {matches}.",
            matches=listed(titles, 4),
        )


def _found(facts: Facts, record: Record, is_numbered: bool, is_open: bool, notes: Remarks) -> Found:
    values, number = record.values, None
    if is_numbered or values.get("game"):
        with column("game"):
            number = whole_number(values["game"], 1, 99)
    has_its_round = is_numbered or (has_first_stage(facts) and values.get("round"))
    game = (_in_its_round if has_its_round else game_between)(facts, record, notes)
    if is_first_stage(game.round):
        number = number or 1
    result = "" if is_open else read_result(keyword(values["result"]))
    marks = (values.get(key, "") for key in ("pgn_date", "pgn_round", "moves", "pgn_time"))
    source = GameSource(0, *game.match, number, game.white, game.black, result, *marks)
    return Found(record.row, source, values.get("time_control", ""))


def _in_its_round(facts: Facts, record: Record, notes: Remarks) -> Game:
    code = round_code(rounds(facts), record.values["round"])
    require_paired(facts, code)
    whites, blacks = (players_in(facts, record, colour, notes) for colour in COLOURS)
    paired = match_of_player(facts, code)
    games = [
        Game(*paired[white].key, 0, white, black)
        for white in whites & paired.keys()
        for black in blacks.intersection(paired[white].players) - {white}
    ]
    if len(games) == 1:
        return games[0]

    def who(*players: int) -> str:
        return listed(f"{facts[Player][p].name} ({p})" for p in players) or tr("nobody")

    if games:
        raise Refusal(tr("Namesakes make this game ambiguous. Give the numbers."), "white")
    white, title = min(whites), round_title(facts, code)
    if white not in paired:
        raise Refusal(tr("{round}: {name} is not paired.", round=title, name=who(white)), "white")
    due = who(*(player for player in paired[white].players if player != white))
    text = tr("{round}: the opponent of {name} is {due}, not {given}.")
    raise Refusal(text.format(round=title, name=who(white), due=due, given=who(*blacks)), "black")


def _is_overruled(facts: Facts, game: Found) -> bool:
    """Imported before just as it is now, and since voided or corrected by the arbiter."""
    if not game.known:
        return False
    stored = facts[Game].get(game.source.game.key)
    as_before = game.known.game == game.source.game
    return not game.known.game_no or bool(as_before and stored and not agrees(stored, game.source))


def _is_news(facts: Facts, game: Found) -> bool:
    """A PGN has a forfeit as a win, which does not correct it."""
    stored = facts[Game].get(game.source.game.key)
    is_stored = stored and agrees(stored, game.source)
    return not (is_stored and game.is_recorded) and not _is_overruled(facts, game)


def _with_sources(facts: Facts, games: Sequence[Found]) -> Facts:
    own = {source.game.key: source for source in facts[GameSource].values() if source.game_no}
    sources, number = [], facts.next_number(GameSource)
    for game in games:
        if game.is_recorded and game.source.game_no:
            if old := own.get(game.source.game.key):
                kept = game.source._replace(number=old.number, moves=game.source.moves or old.moves)
                sources.append(kept)
            else:
                sources.append(game.source._replace(number=number))
                number += 1
    return facts.put(*sources)


def _notes(facts: Facts, games: Sequence[Found]) -> Iterator[str]:
    new = [game for game in games if _verdict(facts, game) is _NEW]
    asked = _without_moves(facts, games) if _moves_are_kept(facts, games) else ()
    forfeited = {key for key, game in facts[Game].items() if game.result in FORFEITS}
    told = {
        msg("Entered with other colours than were paired, as the file has them: {games}."): [
            game
            for game in new
            if is_first_stage(game.source.round)
            and game_on(facts, facts[Match][game.source.match]).white != game.source.white
        ],
        msg("Entered as a forfeit, and left so, although the file has moves: {games}."): [
            game
            for game in games
            if game.source.game.key in forfeited and half_moves(game.source) > 1
            if _verdict(facts, game) is _STORED
        ],
        msg("Voided or corrected since the last import, and left so: {games}."): [
            game for game in games if _is_overruled(facts, game)
        ],
        msg("0–0 is entered as a game that was played; a double forfeit is “--”: {games}."): [
            game
            for game in new
            if game.source.result == "0-0" and half_moves(game.source) < 2 and game.row not in asked
        ],
    }
    for text, these in told.items():
        if these:
            yield text.format(games=listed((_title(facts, game) for game in these), 4))


def _title(facts: Facts, game: Found) -> str:
    return (
        game_title(facts, game.source.game)
        if game.source.game_no
        else match_title(facts, game.source.match)
    )


_NEW, _CORRECTED = msg("New"), msg("Correction")
_LEFT, _STORED = msg("Left as the arbiter decided"), msg("Already entered")


def _verdict(facts: Facts, game: Found) -> Message:
    stored = facts[Game].get(game.source.game.key)
    if _is_overruled(facts, game):
        return _LEFT
    if not (stored and stored.result):
        return _NEW
    return _CORRECTED if _is_news(facts, game) and stored != game.source.game else _STORED


def review(before: Facts, _: Facts, records: Sequence[Record]) -> Table:
    """Each game of the file with its board and number, what changes first."""
    known, codes, order = names(before), round_codes(before), [_CORRECTED, _LEFT, _NEW, _STORED]

    def place(game: Found) -> tuple[int, int, int, int]:
        code, played = game.source.round, game.source.game
        board = boards(before, code)[played.match]
        return order.index(_verdict(before, game)), codes.index(code), played.game_no, board

    rows: list[list[Cell]] = []
    games = _games_in(before, records, ProblemList(), [])
    forfeits = _without_moves(before, games) if _answer(records, NO_MOVES) == _FORFEIT else ()
    for game in sorted(games, key=place):
        source, result = game.source, _as_entered(game, game.row in forfeits).result
        where: list[Cell] = [round_title(before, source.round), place(game)[3], source.game_no]
        played: list[Cell] = [known[source.white], shown_result(result), known[source.black]]
        rows.append([str(_verdict(before, game)), *where, *played, source.date, game.row])
    columns = [Column("change", tr("Change")), Column("round", tr("Round")), BOARD, GAME, WHITE]
    columns += [RESULT, BLACK, Column("date", tr("Date")), Column("row", tr("Row"), "number")]
    return Table(tr("Games"), columns, rows)
