"""Ordinary files that are easy to read wrongly without anybody noticing."""

import pytest

from tests.files.files import FIDE_HEADER, fide_line, imported, pgn, xlsx
from tests.support import hybrid_events, wrc_events
from wrcdesk.core.problems import Refusal
from wrcdesk.files.read.records import Reading
from wrcdesk.files.read.sources import read_text
from wrcdesk.games.chess.imports.players import FIELDS
from wrcdesk.games.chess.rules import rows as chess
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.rules import rows as wrc
from wrcdesk.games.shared.imports import round_code

TWO = [("Jan Jansen", "GER"), ("Eva Martin", "NOR")]
CLEAN = "name,country\nJan Jansen,GER\nEva Martin,NOR\n"
WAYS = {
    "NO for Norway": "name,country\nJan Jansen,DE\nEva Martin,NO",
    "a form's menu": "name,country\nJan Jansen,Germany (GER)\nEva Martin,NO - Norway",
    "first names inside last names": "Name;Vorname;Land\nJansen;Jan;GER\nMartin;Eva;NOR",
    "parts in brackets": "Name (last),Name (first),Country\nJansen,Jan,GER\nMartin,Eva,NOR",
    "Japanese parts": "氏名（姓）,氏名（名）,国籍\nJansen,Jan,GER\nMartin,Eva,NOR",
    "each row quoted whole": "".join(f'"{line}"\n' for line in CLEAN.splitlines()),
    "each row in one cell": xlsx(List=[[line] for line in CLEAN.splitlines()]),
    "a numbered list": "1. Jan Jansen, Germany\n2) Eva Martin, Norway",
    "a list with dashes": "- Jan Jansen\tGER\n• Eva Martin\tNOR",
    "a title with column names": f"Venue,Berlin,Country,Germany,Status,Draft\n{CLEAN}",
    "counts below": f"{CLEAN}Number of players,2\nTeilnehmerzahl,2\nTotal general,2",
    "sentences below": f"{CLEAN}\nPlease pay by Friday,\nSee you all there!,",
}


def into_chess(facts, content, kind="players"):
    return imported(facts, content, kind, "hybrid")


def chess_players(content):
    facts = into_chess(hybrid_events.entered(0), content).facts
    return list(facts[chess.Player].values())


@pytest.mark.parametrize("way", WAYS)
def test_both_formats_read_the_same_two_players(way):
    mahjong = imported(wrc_events.entered(0), WAYS[way]).facts[wrc.Player].values()
    for players in (mahjong, chess_players(WAYS[way])):
        assert [(player.name, player.country) for player in players] == TWO


@pytest.mark.parametrize(
    "content",
    [
        ",Name\n,Ann Lee",
        "Name,\nAnn Lee,",
        "Players\n\nFull name\nAnn Lee",
        "Player\nAnn Lee\n1 player",
    ],
)
def test_a_single_column_of_names_is_read_without_what_surrounds_it(content):
    assert [player.name for player in chess_players(content)] == ["Ann Lee"]


def test_a_name_in_small_letters_is_no_sentence():
    names = ["Nguyen thi hoa", "Maria de los Angeles de la Cruz", "Kim min jun"]
    assert [player.name for player in chess_players("\n".join(names))] == names


@pytest.mark.parametrize(
    ("typed", "stored"),
    [("Oesterreich", "AUT"), ("NA", "NAM"), ("n/a", ""), ("Germany/France", "Germany/France")],
)
def test_a_country_is_stored_by_its_code_only_when_that_is_sure(typed, stored):
    assert chess_players(f"name,country\nAnn,{typed}")[0].country == stored


@pytest.mark.parametrize(
    ("header", "row", "rating", "fide_id"),
    [
        ("Rating (rapid),FIDE standard rating", "2100,2300", 2300, ""),
        ("Rapid rating,Blitz rating,Standard", "2100,2200,2300", 2300, ""),
        ("Current FIDE rating,Your FIDE ID number", "2300,150 3014", 2300, "1503014"),
        ("ELO-Zahl,FIDE-Kennung", "2300,1503014", 2300, "1503014"),
        ("FIDE,DWZ", "2300,2250", 2300, ""),
        ("FIDE,Elo", "1503014,2300", 2300, "1503014"),
        ("ID,Rating", "1503014,2300", 2300, "1503014"),
        ("Classement,Rating date", "1,2021-05-01", None, ""),
    ],
)
def test_the_standard_rating_and_the_fide_id_are_found(header, row, rating, fide_id):
    [player] = chess_players(f"Name,{header}\nAnn,{row}")
    assert (player.number, player.rating, player.fide_id) == (1, rating, fide_id)


def test_titles_without_a_header_are_read_even_if_most_are_minor_ones():
    players = chess_players("No.,,Name\n1,GM,Ann\n2,AFM,Bo\n3,ACM,Cy")
    assert [player.title for player in players] == ["GM", "AFM", "ACM"]


def test_a_count_under_a_fide_list_is_no_player():
    players = chess_players(f"{FIDE_HEADER}\n{fide_line(1503014, 'Lee, Ann')}\n\n1 player")
    assert [(player.name, player.fide_id) for player in players] == [("Lee, Ann", "1503014")]


def test_neither_of_two_surnames_is_dropped_unasked():
    source = read_text("Nombre;Primer apellido;Segundo apellido\nAna;García;López")
    doubt = Reading.guessed(source, FIELDS).layout.doubts["last_name"]
    assert "Columns B and C could both be “Last name”" in doubt


def test_a_header_of_two_names_is_not_parted_at_its_spaces():
    assert chess_players("First Name,Last Name\nAnn,Lee")[0].name == "Ann Lee"


def test_a_list_above_the_header_is_not_passed_over_in_silence():
    with pytest.raises(Refusal, match=r"above the header .*: 2 .“Jan Jansen"):
        into_chess(hybrid_events.entered(0), f"{CLEAN}\nname,country,rating\nCy,FRA,2000")


def test_nor_are_bare_names_above_one_that_reads_like_a_header():
    outcome = into_chess(hybrid_events.entered(0), "Ann Lee\nNom\nBo Kim\nCy Roy")
    assert "The header is row 2, so the rows above it are not read." in outcome.notes


@pytest.fixture(scope="module")
def seated():
    seating = "Round,Table,Seat,Player\nR1,1,N,1\nR1,1,W,2\nR1,1,South,3\nR1,1,E,4"
    return imported(wrc_events.entered(4, rounds=1, cut=0), seating, "seating").facts


def test_a_seat_column_of_winds_gives_the_winds(seated):
    assert seated[wrc.Seating]["Q1", 1, 1].winds == "NWSE"


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("No,Round,Name,Score", "{row},Q1,Player 00{player},{score}"),
        ("No,Round,Name,Score", "{player},Q1,misspelt,{score}"),
        ("Round,Name,Score,Sticks", "1,Player 00{player},{score},-"),
        ("回戦,選手番号,点数,供託", "1回戦,{player},{score}点,0本"),
    ],
)
def test_scores_in_order_of_place_go_to_their_own_players(seated, header, row):
    by_place = enumerate([(2, 50_000), (1, 40_000), (4, 20_000), (3, 10_000)], start=1)
    rows = [row.format(row=n, player=player, score=score) for n, (player, score) in by_place]
    facts = imported(seated, "\n".join([header, *rows]), "results").facts
    assert facts[wrc.Result]["Q1", 1, 1].scores == (40_000, 50_000, 10_000, 20_000)


@pytest.mark.parametrize(
    ("cut", "typed", "code"),
    [
        (32, "R8", "R8"),
        (32, "r16", "R16"),
        (32, "Round of 8", "R8"),
        (32, "Round 8", "Q8"),
        (32, "16", "Q16"),
        (32, "R7", "Q7"),
        (0, "R8", "Q8"),
    ],
)
def test_a_knockout_round_is_not_taken_for_the_qualifying_round_of_that_number(cut, typed, code):
    event_rounds = format_named("wrc").rounds(wrc_events.entered(0, rounds=16, cut=cut))
    assert round_code(event_rounds, typed) == code


def test_a_seating_whose_player_column_is_empty_is_not_one_of_substitutes():
    with pytest.raises(Refusal, match="table 1 names no player"):
        imported(wrc_events.entered(4), "round,table,player" + "\nQ1,1," * 4, "seating")


def test_a_bare_sum_under_the_penalties_is_left_out(seated):
    content = "round,player,points,comment\nQ1,1,5,late\nQ1,2,3,late\n,,8,"
    penalties = imported(seated, content, "penalties").facts[wrc.Penalty].values()
    assert [(p.player, p.amount, p.reason) for p in penalties] == [
        (1, 5000, "late"),
        (2, 3000, "late"),
    ]


@pytest.fixture(scope="module")
def one_match():
    """Players 8 and 9 play the preliminary round."""
    return hybrid_events.drawn(9, groups=1)


@pytest.mark.parametrize(
    ("row", "result"),
    [("PRE;1;Player0008, Test;test player0009;1\u20110", "1-0"), ("pre;1;8;9;Remis", "1/2-1/2")],
)
def test_a_game_is_read_by_numbers_or_names(one_match, row, result):
    facts = into_chess(one_match, f"round;game;white;black;result\n{row}", "results").facts
    assert list(facts[chess.Game].values()) == [("PRE", 0, 1, 1, 8, 9, result)]


def test_a_game_that_a_pgn_holds_twice_does_not_win_the_match(one_match):
    game = ("Player0008, Test", "Player0009, Test", "1-0")
    with pytest.raises(Refusal, match="fits no game that is due"):
        into_chess(one_match, pgn(game, game), "results")
