"""Games from files that do not number them: none is lost, and none is misplaced."""

import os
import random
from datetime import date, timedelta

import pytest

from tests.files.files import imported
from tests.support.hybrid_events import drawn, with_games
from tests.support.wrc_events import after
from wrcdesk.core.problems import Refusal
from wrcdesk.files.read.records import Reading
from wrcdesk.files.read.sources import read_text
from wrcdesk.games.chess.actions.results import EnterGames, VoidGame
from wrcdesk.games.chess.rules.ladder import with_colours_swapped
from wrcdesk.games.chess.rules.matches import game_of, state_of
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.rows import Game, Match, Player
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.registry import format_named

FORMAT = format_named("hybrid")
EIGHT, KEY, DRAWN = drawn(8, groups=1), ("QF", 1, 2), "1/2-1/2"
A, B = game_of(EIGHT, EIGHT[Match][KEY], 1)[4:6]
"""A has White in game 1."""


def name(player):
    return f"Player{player:04}, Test"


def entry(white, black, result, moves="1. c4 c5", ending=None, **tags):
    people = {"White": name(white), "Black": name(black), "Result": result}
    head = "".join(f'[{tag} "{value}"]\n' for tag, value in (people | tags).items())
    return f"{head}\n{moves} {ending or result}\n\n"


def read(facts, *entries, reason="", no_moves="played"):
    return imported(facts, "".join(entries), "results", "hybrid", reason, **{"no-moves": no_moves})


def answered(facts, first_game, *entries):
    importer = FORMAT.imports["results"]
    records = Reading.guessed(read_text("".join(entries)), importer.fields).read()[0]
    answers = [r._replace(values={**r.values, "first-game": str(first_game)}) for r in records]
    return importer.action(answers, "").run(facts).facts


def stored(facts):
    return [(game.game_no, game.white, game.result) for game in facts[Game].values()]


CLASSICAL = (
    entry(A, B, DRAWN, Date="2027.05.24", Round="1.2"),
    entry(B, A, DRAWN, Date="2027.05.25", Round="2.2"),
)
RAPID = entry(A, B, DRAWN, "1. d4 d5", Date="2027.05.26", Round="3.1")


def test_a_game_with_the_white_and_result_of_an_earlier_one_is_another_game():
    facts = read(read(EIGHT, *CLASSICAL).facts, RAPID).facts
    facts = read(facts, entry(B, A, "1-0", Date="2027.05.26", Round="4.1")).facts
    assert stored(facts) == [(1, A, DRAWN), (2, B, DRAWN), (3, A, DRAWN), (4, B, "1-0")]
    assert read(facts, RAPID, *CLASSICAL, RAPID).facts == facts


@pytest.mark.parametrize("tag", ["2.2", "2", "1.2", "1", "?"])
def test_game_2_arriving_first_does_not_become_game_1(tag):
    try:
        facts = read(EIGHT, entry(B, A, "1-0", Date="2027.05.25", Round=tag)).facts
    except Refusal as question:
        assert "leaves a doubt" in str(question) and not tag.startswith("2")
    else:
        assert stored(facts) == [(2, B, "1-0")]


def test_a_tie_break_ahead_of_its_match_is_refused():
    with pytest.raises(Refusal, match="this is game 3, which does not fit"):
        read(EIGHT, RAPID)


def test_against_games_typed_by_hand_the_arbiter_is_asked_unless_the_tags_tell():
    typed = with_games(EIGHT, KEY, "==")
    unclear = entry(A, B, DRAWN, Date="2027.05.26", Round="1.2")
    with pytest.raises(Refusal, match="leaves a doubt"):
        read(typed, unclear)
    assert len(stored(answered(typed, 3, unclear))) == 3
    once_told = answered(typed, 1, unclear)
    assert stored(once_told) == stored(typed) and read(once_told, unclear).facts == once_told
    assert stored(read(typed, *CLASSICAL).facts) == stored(typed)
    assert len(stored(read(typed, RAPID).facts)) == 3


def cup_of_two(*upper_scores, **settings):
    """Player 1 has White in the first game of each stage."""
    facts = drawn(2, bracket="cup", colours="seed", **settings)
    return with_games(facts, ("FINAL", 0, 1), "".join(upper_scores))


def test_the_same_date_round_and_moves_are_the_same_game_whatever_the_colours():
    tags = {"Date": "2027.03.01", "Round": "1.1"}
    first, mended = entry(1, 2, "1-0", **tags), entry(2, 1, "1-0", **tags)
    facts = read(cup_of_two(), first).facts
    with pytest.raises(Refusal, match=r"game 1 is stored as .* needs a reason"):
        read(facts, mended)
    assert stored(read(facts, mended, reason="Colours").facts) == [(1, 2, "1-0")]
    with pytest.raises(Refusal, match="leaves a doubt"):
        read(cup_of_two(), first, mended)


def test_a_game_that_comes_again_with_its_date_mended_too_is_not_counted_twice():
    moves = " ".join(["Nf3 Nf6 Ng1 Ng8"] * 6)
    facts = read(cup_of_two(), entry(1, 2, "1-0", moves, Date="2027.03.01", Round="1.1")).facts
    for tags in ({"Date": "2027.03.02", "Round": "1.1"}, {"Date": "2027.03.01", "Round": "2.1"}):
        with pytest.raises(Refusal, match="Game 1 is proposed"):
            read(facts, entry(2, 1, "1-0", moves, **tags))


def test_a_game_that_agrees_with_a_typed_one_is_proposed_as_that():
    with pytest.raises(Refusal, match="Game 1 is proposed"):
        read(cup_of_two("=="), entry(1, 2, DRAWN, Date="2027.03.01"))


def test_a_day_s_games_that_fit_only_from_the_file_s_end_are_proposed_so():
    games = entry(2, 1, DRAWN, "1. d4 d5"), entry(1, 2, "1-0")
    with pytest.raises(Refusal, match=r"Game 1\+2 is proposed"):
        read(cup_of_two(), *games)
    assert stored(answered(cup_of_two(), "proposed", *games)) == [(1, 1, "1-0"), (2, 2, DRAWN)]


def test_the_time_orders_a_day_and_tells_one_short_draw_from_the_next():
    starts = [("01", "22:30:00"), ("01", "23:30:00"), ("02", "0:30:00"), ("02", "01:30:00")]
    games = [
        entry(1 + n % 2, 2 - n % 2, result, Date="2027.03.01", UTCDate=f"2027.03.{d}", UTCTime=t)
        for n, (result, (d, t)) in enumerate(zip([DRAWN, DRAWN, "1-0", "0-1"], starts))
    ]
    facts = read(cup_of_two(), *reversed(games)).facts
    assert stored(facts) == [(1, 1, DRAWN), (2, 2, DRAWN), (3, 1, "1-0"), (4, 2, "0-1")]
    assert read(facts, games[2], games[0]).facts == facts


def test_game_4_on_board_4_is_not_taken_for_that_board_s_game_1():
    game = game_of(EIGHT, matches_of(EIGHT, "QF")[3], 1)
    with pytest.raises(Refusal, match="leaves a doubt"):
        read(EIGHT, entry(game.white, game.black, "1-0", Date="2027.05.26", Round="1.4"))


def test_a_blitz_game_is_not_plainly_the_classical_one_that_is_due():
    with pytest.raises(Refusal, match="leaves a doubt"):
        read(cup_of_two(), entry(1, 2, "1-0", TimeControl="180+2"))
    for clock in ("5400+30", "90+30"):
        assert stored(read(cup_of_two(), entry(1, 2, "1-0", TimeControl=clock)).facts)


def test_a_tie_break_that_may_have_skipped_a_stage_is_asked_about_unless_its_clock_tells():
    level = cup_of_two("==")
    with pytest.raises(Refusal, match="Game 3 is proposed"):
        read(level, entry(1, 2, "1-0"))
    assert stored(answered(level, "proposed", entry(1, 2, "1-0")))[2] == (3, 1, "1-0")
    assert stored(read(level, entry(1, 2, "1-0", TimeControl="600+3")).facts)[2] == (3, 1, "1-0")


@pytest.mark.parametrize("is_numbered", [False, True])
def test_an_unfinished_game_holds_up_only_its_own_match_and_is_named(is_numbered):
    def game(white, black, result, number, board=2):
        tags = {"MatchGame": number} if is_numbered else {}
        return entry(white, black, result, Round=f"{number}.{board}", **tags)

    other = game_of(EIGHT, matches_of(EIGHT, "QF")[0], 1)
    games = game(B, A, "*", 2), game(A, B, "1-0", 3), game(other.white, other.black, "0-1", 1, 1)
    outcome = read(with_games(EIGHT, KEY, "="), *games)
    assert sorted(stored(outcome.facts)) == sorted([(1, A, DRAWN), (1, other.white, "0-1")])
    assert f"Not finished, so not read: {name(B)} – {name(A)} (1)." in outcome.notes
    assert "are not read, in: Group 1, quarter-final, board 2." in outcome.notes[1]


@pytest.mark.parametrize(
    ("entered", "written"),
    [
        ("Brandt, Jörg", "Brandt, Joerg"),
        ("Müller, Jörg", "Mueller,J"),
        ("Moeller, Bo", "Møller, Bo"),
    ],
)
def test_an_umlaut_may_be_spelt_out_on_either_side(entered, written):
    facts = EIGHT.put(EIGHT[Player][A]._replace(name=entered))
    assert stored(read(facts, entry(A, B, "1-0", White=written)).facts) == [(1, A, "1-0")]


def test_a_file_mended_since_is_a_correction_that_needs_a_reason():
    facts, mended = read(EIGHT, *CLASSICAL).facts, CLASSICAL[0].replace(DRAWN, "0-1")
    with pytest.raises(Refusal, match="needs a reason"):
        read(facts, mended)
    assert stored(read(facts, mended, reason="Kings misplaced").facts)[0] == (1, A, "0-1")


def test_an_old_file_undoes_neither_a_correction_nor_a_voiding():
    facts = read(EIGHT, *CLASSICAL).facts
    corrected = EnterGames([Game(*KEY, 1, A, B, "1-0")], "Appeal")
    facts = after(facts, corrected, VoidGame(KEY, 2, "Wrong clock"))
    again = read(facts, *CLASSICAL, reason="Again")
    assert again.facts == facts and "Voided or corrected" in again.notes[0]
    replay = entry(B, A, "1-0", "1. e4 e6", Date="2027.05.26", Round="2.2")
    assert stored(read(facts, *CLASSICAL, replay).facts)[1] == (2, B, "1-0")


@pytest.mark.parametrize(
    ("game", "result"),
    [
        (entry(A, B, "1-0", "", Termination="Unplayed"), "+-"),
        (entry(A, B, "0-1", "1. e4", Termination="forfeit"), "-+"),
        (entry(A, B, "0-0", "", Termination="unplayed"), "--"),
        (entry(A, B, "+/-", "", "1-0"), "+-"),
        (entry(A, B, "1-0", "", Termination="time forfeit"), "1-0"),
        (entry(A, B, "1/2-0"), "1/2-0"),
        (entry(A, B, "0-1/2"), "0-1/2"),
        (entry(A, B, "0-0", "1. e4 e5 2. 0-0"), "0-0"),
        (entry(A, B, "1-0", "1. e4 (1. d4 0-1) e5 {1/2-1/2} 2. O-O-O"), "1-0"),
    ],
)
def test_results_that_are_not_the_usual_three(game, result):
    assert stored(read(EIGHT, game).facts) == [(1, A, result)]


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (entry(A, B, "1-0", ending=DRAWN), "says 1-0, but the moves end in 1/2-1/2"),
        (entry(A, B, "*", ending="0-1"), "gives no result"),
        (entry(A, B, "1-0", Termination="Unplayed"), "tagged as unplayed"),
        (entry(A, B, "1-0", WhiteFideId=90_000_000 + B), "the name beside it"),
        (CLASSICAL[0] + CLASSICAL[0].replace(DRAWN, "1-0"), "one game two results"),
    ],
)
def test_a_file_that_contradicts_itself_is_refused(game, cause):
    with pytest.raises(Refusal, match=cause):
        read(EIGHT, game)


@pytest.mark.parametrize(
    "written", ["Arvo,T", "Arvo,TH", "Arvo, Teodor", "T. H. Arvo", "GM Arvo Teodor", "Arvo,Te"]
)
def test_a_name_may_be_abbreviated(written):
    facts = EIGHT.put(EIGHT[Player][A]._replace(name="Arvo, Teodor Henrik"))
    assert stored(read(facts, entry(A, B, "1-0", White=written)).facts) == [(1, A, "1-0")]


@pytest.mark.parametrize("written", ["Arvo, Tilda", "Arvo,K", "Berg, Teodor"])
def test_another_name_is_no_abbreviation(written):
    facts = EIGHT.put(EIGHT[Player][A]._replace(name="Arvo, Teodor Henrik"))
    with pytest.raises(Refusal, match="No player has the name"):
        read(facts, entry(A, B, "1-0", White=written))


def test_a_bye_is_passed_over_with_a_note():
    outcome = read(EIGHT, CLASSICAL[0], entry(1, 2, "1-0", "", Black="BYE"))
    assert len(stored(outcome.facts)) == 1 and "is a bye" in outcome.notes[0]


def test_a_list_of_boards_gives_the_game_that_is_due():
    def boards(white, black, result):
        return f"Bo.;White;Rtg;Result;Black;Rtg\n1;{name(white)};2596;{result};{name(black)};2598"

    facts = read(EIGHT, boards(A, B, "0 - 1")).facts
    assert read(facts, boards(A, B, "0 - 1")).facts == facts
    assert stored(read(facts, boards(B, A, "½ - ½")).facts) == [(1, A, "0-1"), (2, B, DRAWN)]


def test_a_number_beside_another_players_name_stops_and_a_strange_name_is_queried():
    text = f'round,game,white,black,white_name,result\nQF,1,{A},{B},"{{}}",1-0'
    with pytest.raises(Refusal, match=f"The number {A} is that of {name(A)}, but the name"):
        read(EIGHT, text.format(name(B)))
    assert "nobody is called “Roe, Jo”" in read(EIGHT, text.format("Roe, Jo")).queries[0].text


def test_the_preview_lists_each_game_with_its_board_and_number():
    facts, importer = read(EIGHT, *CLASSICAL).facts, FORMAT.imports["results"]
    records = Reading.guessed(read_text(CLASSICAL[1] + RAPID), importer.fields).read()[0]
    rows = importer.review(facts, facts, records).rows
    assert [(row[0], row[2], row[3]) for row in rows] == [("New", 2, 3), ("Already entered", 2, 2)]


def test_our_own_headers_come_back_as_the_games_that_they_were_made_for():
    level = with_games(EIGHT, KEY, "==")
    headers = FORMAT.reports["pgn"].made(level, {"game": "4"}).content
    game = game_of(level, level[Match][KEY], 4)
    assert f'[White "{name(game.white)}"]' in headers and headers.count("[Event ") == 1
    assert '[Board "2"]' in headers and '[TimeControl "600+3"]' in headers
    played = read(level, headers.replace("*", "1-0")).facts
    assert stored(played)[2:] == [(4, game.white, "1-0")]


LADDER = {"second_rapid_games": 2, "blitz_games": 2, "blitz_time": "5+3", "second_blitz_games": 2}
ROUND_TAGS = {
    "game.board": lambda game, board: f"{game}.{board}",
    "round.game": lambda game, board: f"1.{game}",
    "round.game.board": lambda game, board: f"1.{game}.{board}",
    "game": lambda game, board: f"{game}",
    "round.board": lambda game, board: f"1.{board}",
}


def random_round(chance, facts, tag, as_posted):
    """The games as they were played, each with its entry in a PGN."""
    games = {}
    for board, match in enumerate(matches_of(facts, "QF"), start=1):
        while state := state_of(facts, match.key).due:
            game = game_of(facts, match, state[0])
            if game.game_no % 2 and not as_posted:
                game = with_colours_swapped(game) if chance.random() < 0.5 else game
            game = game._replace(result=chance.choice([DRAWN, DRAWN, DRAWN, "1-0", "0-1"]))
            facts = after(facts, EnterGames([game]))
            day = date(2027, 5, 23) + timedelta(min(game.game_no, 3))
            moves = chance.choice(["", "1. c4 c5", f"1. {chance.choice('abdefgh')}4 d5"])
            tags = {"Date": f"{day:%Y.%m.%d}", "Round": tag(game.game_no, board)}
            if tag(1, board) == tag(2, board):
                # Then only the clock and the moves tell one tie-break from another.
                tags["TimeControl"] = settings(facts).stage_of(game.game_no).clock.in_seconds
                moves = f"1. {'abcdefgh'[game.game_no % 8]}{3 + game.game_no // 8} d5"
            games[game] = entry(game.white, game.black, game.result, moves, **tags)
    return games


@pytest.mark.parametrize("style", ROUND_TAGS)
def test_however_games_are_cut_into_files_they_come_out_the_same_or_are_refused(style):
    start, refused = drawn(8, groups=1, **LADDER), 0
    for seed in range(int(os.environ.get("WRCDESK_EXAMPLES", "30"))):
        chance = random.Random(seed)
        games = random_round(chance, start, ROUND_TAGS[style], as_posted=True)
        files = [[] for _ in range(chance.randint(1, 12))]
        for game in games:
            for file in chance.sample(files, min(chance.choice([1, 1, 2]), len(files))):
                file.insert(chance.randint(0, len(file)), game)
        facts = start
        for file in chance.choices(files, k=3 * len(files)):
            try:
                facts = read(facts, *(games[game] for game in file)).facts
            except Refusal:
                refused += 1
            else:
                assert set(file) <= set(facts[Game].values()) <= set(games), seed
        facts = read(facts, *games.values()).facts
        assert set(facts[Game].values()) == set(games), seed
    assert refused


@pytest.mark.parametrize("style", [style for style in ROUND_TAGS if "game" in style])
def test_a_file_for_each_game_in_turn_is_never_refused_whatever_the_colours(style):
    start = drawn(32, groups=4, **LADDER)
    for seed in range(6):
        games, facts = random_round(random.Random(seed), start, ROUND_TAGS[style], False), start
        for number in sorted({game.game_no for game in games}):
            facts = read(facts, *(text for g, text in games.items() if g.game_no == number)).facts
        assert set(facts[Game].values()) == set(games), seed


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ("pgn-file-per-game-*", [DRAWN, DRAWN, DRAWN, "1-0"]),
        ("pgn-unplayed-game.pgn", ["+-"]),
        ("pgn-abbreviated-names.pgn", ["1-0", DRAWN, "0-1"]),
        ("pgn-with-bye-entry.pgn", ["1-0"]),
        ("pgn-half-to-nil.pgn", ["1/2-0"]),
        ("chess-results-board-list.csv", ["0-1"]),
    ],
)
def test_the_files_that_were_once_misread(cli, data, files, expected):
    cases = data.parent / "cases"
    cli("new", "--format", "hybrid", "--set", "groups=1")
    cli("import", "players", cases / "chess-entrants.csv")
    cli("draw", "--seed", "s")
    for path in sorted(cases.glob(files)):
        cli("import", "results", path)
    assert [row["result"] for row in cli.rows("pairings") if row["result"]] == expected


def test_the_command_line_asks_and_takes_the_answer(cli):
    cli("new", "--format", "hybrid", "--set", "bracket=cup")
    cli("import", "players", cli.write([{"name": name(1)}, {"name": name(2)}]))
    cli("draw")
    second = cli.rows("pairings")[1]
    file = cli.write(entry(int(second["white"]), int(second["black"]), "1-0"), "game.pgn")
    refusal = cli.refused("import", "results", file)
    assert "Game 1 is proposed for: Final, board 1. (--set first-game=proposed|N)" in refusal
    cli("import", "results", file, "--set", "first-game=2")
    assert [row["result"] for row in cli.rows("pairings")] == ["", "1-0"]
    assert '[Round "1.1"]' in cli("export", "pgn", "--round", "FINAL")


def test_a_forfeit_typed_by_hand_is_not_overruled_by_the_win_in_a_pgn():
    typed = after(EIGHT, EnterGames([Game(*KEY, 1, A, B, "+-")]))
    assert not read(typed, entry(A, B, "1-0", "", Round="1.2")).notes
    outcome = read(typed, entry(A, B, "1-0", Round="1.2"))
    assert stored(outcome.facts) == [(1, A, "+-")] and "the file has moves" in outcome.notes[0]


@pytest.mark.parametrize("moves", ["", "1. e4"])
@pytest.mark.parametrize(("answer", "result"), [("forfeit", "-+"), ("played", "0-1")])
def test_a_game_won_without_moves_is_a_question(moves, answer, result):
    games = CLASSICAL[0], entry(B, A, "0-1", moves, Date="2027.05.25", Round="2.2")
    with pytest.raises(Refusal, match="game 2 ends 0–1 without moves"):
        read(EIGHT, *games, no_moves="", reason="A forfeit")
    facts = read(EIGHT, *games, no_moves=answer).facts
    assert stored(facts) == [(1, A, DRAWN), (2, B, result)]
    assert read(facts, *games, no_moves="").facts == facts


def test_in_an_event_whose_files_have_results_alone_only_the_window_asks():
    game = entry(A, B, "1-0", "", Date="2027.05.24", Round="1.1")
    outcome = read(EIGHT, game, no_moves="")
    assert stored(outcome.facts) == [(1, A, "1-0")]
    assert [(q.is_value, "without moves" in q.text) for q in outcome.queries] == [(False, True)]
    assert stored(read(EIGHT, game, no_moves="forfeit").facts) == [(1, A, "+-")]


def test_fide_ids_that_contradict_the_entry_list_are_queried():
    game = entry(A, B, "1-0", WhiteFideId="1503014", BlackFideId="2020009", Round="1.1")
    white, black = (query.text for query in read(EIGHT, game).queries)
    assert f"gives {name(A)} the FIDE ID 1503014, but the entry list has 9000000{A}" in white
    assert "2020009" in black
