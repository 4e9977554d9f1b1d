import csv

import pytest

from tests.files.files import FIDE_HEADER, fide_line, fide_xml, imported, pgn, zipped
from tests.support.hybrid_events import drawn, entered, with_games
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.rules.matches import game_of
from wrcdesk.games.chess.rules.rows import Game, Match, Player

MATCH = ("QF", 1, 2)


def field(content):
    return list(imported(entered(0), content, format_key="hybrid").facts[Player].values())


def details(players):
    return {p.fide_id: (p.country, p.title, p.rating) for p in players}


@pytest.fixture(scope="module")
def published(data):
    """Cut from the list by the positions that its header shows."""
    lines = (data / "chess" / "fide-list-400.txt").read_text().splitlines()[1:]
    return {
        x[:8]: (x[76:79], x[84:88].strip() or x[89:93].strip(), int(x[108:114].split()[-1][-4:]))
        for x in lines
    }


def test_the_sample_fide_list_reads_with_every_rating_and_title(data, published):
    players = field((data / "chess" / "fide-list-400.txt").read_bytes())
    assert [(p.title, p.rating) for p in players] == [each[1:] for each in published.values()]
    with (data / "chess" / "players-264.csv").open() as file:
        for row, player in zip(csv.DictReader(file), players):
            assert (player.name, player.title, str(player.rating)) == (
                row["name"],
                row["title"],
                row["rating"],
            )


@pytest.mark.parametrize(
    ("name", "count", "unrated"), [("players-264.csv", 264, 0), ("starting-rank-301.xlsx", 301, 2)]
)
def test_the_other_samples_agree_with_the_fide_list(data, published, name, count, unrated):
    players = field((data / "chess" / name).read_bytes())
    assert (len(players), sum(p.rating is None for p in players)) == (count, unrated)
    for player in (p for p in players if p.rating):
        assert (player.title, player.rating) == published[player.fide_id][1:]


LISTED = [
    fide_line(11, "Roth, Jürgen", title="GM", rating=2600),
    fide_line(12, "Vogt, Lena", "AUT", w_title="WIM", rating=2250),
    fide_line(13, "Unrated, Udo"),
    fide_line(14, "Trainer, Tom", title="IM", other="FST,IA,IO,NI,DI,SI,FT", rating=2410),
    fide_line(15, "Long" * 16, "FID", rating=1850),
    fide_line(16, "Arbiter, Ada", other="FST,IA,IO,NI,DI,SI,FT"),
]
DETAILS = {
    "11": ("GER", "GM", 2600),
    "12": ("AUT", "WIM", 2250),
    "13": ("GER", "", None),
    "14": ("GER", "IM", 2410),
    "15": ("FID", "", 1850),
    "16": ("GER", "", None),
}


@pytest.mark.parametrize("space", [" ", "\xa0"])
def test_fide_rows_that_overflow_keep_their_own_standard_rating(space):
    players = field("\r\n".join([FIDE_HEADER, *LISTED]).replace(" ", space))
    assert details(players) == DETAILS
    assert {p.birth for p in players} == {"1990"}


def test_the_columns_of_an_old_fide_list_are_read_from_its_header():
    text = (
        "ID number Name                             TitlFed  Mar10 GamesBorn  Flag\n"
        "   700070 Vogt, Lena                       wg  HUN  2382    0  1976  w\n"
    )
    assert details(field(text)) == {"700070": ("HUN", "WGM", 2382)}


def test_a_starting_rank_prefers_the_international_rating():
    text = "Starting rank\nNo.\t\tName\tFideID\tFED\tRtgN\tRtgI\n"
    text += "1\tFM\tRoth Jan \t11\tGER\t2200\t2300\n"
    assert details(field(text)) == {"11": ("GER", "FM", 2300)}


def test_players_come_from_a_trf_with_old_titles():
    line = "001    7 w wg Vogt, Lena                        2382 HUN      700070 1976/07/23"
    line += "  1.0    1     2 w 1"
    assert field(f"012 Open\n{line}\n") == [
        Player(7, "Vogt, Lena", "", "", "HUN", "WGM", 2382, "700070", "w", "1976/07/23")
    ]
    with pytest.raises(Refusal, match="Row 3: The columns of this TRF line are out of place"):
        field(f"012 Open\n{line}\n{line.replace('Lena ', 'Lena').replace('70', '80')}")


def long_list(kind, count=9000):
    strangers = range(1000, 1000 + count)
    if kind == "txt":
        return "\r\n".join(
            [FIDE_HEADER, *(fide_line(n, "Other, Otto") for n in strangers), *LISTED]
        )
    players = [
        *(fide_xml(n, "Other, Otto") for n in strangers),
        fide_xml(11, "Roth, Jürgen", "GER", "GM", 2600),
    ]
    return f'<?xml version="1.0"?>\n<playerslist>\n{"".join(players)}</playerslist>\n'


@pytest.mark.parametrize("kind", ["txt", "xml"])
@pytest.mark.parametrize("verb", ["ratings", "players"])
def test_a_long_fide_list_refreshes_the_entrants_and_adds_nobody(cli, kind, verb):
    cli("new", "--format", "hybrid")
    (path := cli.folder / "list.zip").write_bytes(zipped({f"list.{kind}": long_list(kind)}))
    assert "FIDE ID" in cli.refused("import", verb, path)
    cli(
        "import",
        "players",
        cli.write("name,fide_id,rating\nJürgen Roth,11,2000\nNew Comer,99,1500"),
    )
    cli("import", verb, path)
    assert "Not found by FIDE ID, and unchanged: New Comer" in cli.errors
    assert [
        (r["name"], r["title"], r["rating"], r["country"], r["birth"]) for r in cli.rows("players")
    ] == [
        ("Jürgen Roth", "GM", "2600", "GER", "1990"),
        ("New Comer", "", "1500", "", ""),
    ]


def test_a_mistyped_fide_id_is_noticed_and_a_list_cut_short_is_refused(cli):
    cli("new", "--format", "hybrid")
    cli("import", "players", cli.write("name,fide_id\nAnn Lee,11"))
    assert "cut short" in cli.refused("import", "ratings", cli.write(long_list("xml", 3)[:-20]))
    words = ("import", "ratings", cli.write(long_list("xml", 3)))
    assert "The FIDE ID 11 of Ann Lee is that of Roth, Jürgen" in cli.refused(*words)
    cli(*words, "--reason", "She has changed her name")
    assert "the list has another name: Ann Lee (Roth, Jürgen)" in cli.errors


@pytest.fixture(scope="module")
def paired():
    """The facts, and the names of game 1's White and Black in MATCH."""
    facts = drawn(8, groups=1)
    game = with_games(facts, MATCH, "=")[Game][*MATCH, 1]
    return facts, facts[Player][game.white], facts[Player][game.black]


def played(facts, content, reason=""):
    facts = imported(facts, content, "results", "hybrid", reason).facts
    return [(g.game_no, g.white, g.result) for g in facts[Game].values()]


def test_pgn_games_are_matched_by_fide_id_or_by_name(paired):
    facts, a, b = paired
    ids = {"WhiteFideId": b.fide_id, "BlackFideId": a.fide_id, "Round": "2.1"}
    turned = " ".join(a.name.split(", ")[::-1]).upper()
    text = pgn(("?", "Misspelt", "0-1", ids), (turned, b.name[:-3] + ".", "½-½", {"Round": "1.1"}))
    assert played(facts, text) == [(1, a.number, "1/2-1/2"), (2, b.number, "0-1")]


def test_a_pgn_may_repeat_earlier_games_or_hold_only_the_later_ones(paired):
    facts, a, b = paired
    first, second = (a.name, b.name, "1/2-1/2"), (b.name, a.name, "1/2-1/2")
    facts = with_games(facts, MATCH, "=")
    assert len(played(facts, pgn(first, (b.name, a.name, "*")))) == 1
    assert played(facts, pgn(second)) == played(facts, pgn(first, second))
    level = imported(facts, pgn(second), "results", "hybrid").facts
    white, black = (level[Player][n] for n in game_of(level, level[Match][MATCH], 3)[4:6])
    rapid = (white.name, black.name, "1-0")
    for tags in ({"TimeControl": "600+3"}, {"Round": "3"}):
        assert played(level, pgn((*rapid, tags)))[2] == (3, white.number, "1-0")


def test_a_pgn_that_contradicts_a_stored_game_needs_a_reason(paired):
    facts, a, b = paired
    facts, text = with_games(facts, MATCH, "="), pgn((a.name, b.name, "1-0"))
    with pytest.raises(Refusal, match="needs a reason"):
        played(facts, text)
    assert played(facts, text, "typo") == [(1, a.number, "1-0")]


def test_a_pgn_game_of_strangers_is_refused_with_its_line(paired):
    facts, a, b = paired
    with pytest.raises(Refusal, match=r"Row 9, column black_name: No player .* “Roe, Jo”"):
        played(facts, pgn((a.name, b.name, "1-0"), (a.name, "Roe, Jo", "1-0")))


def test_chess_results_are_read_in_other_languages_and_spellings(paired):
    facts, a, b = paired
    text = f"Runde;Partie;Weiß;Schwarz;Ergebnis\nqf;1;{a.number};{b.number};½ - ½\n"
    text += f"QF;２;{b.number};{a.number};０−１"
    assert played(facts, text) == [(1, a.number, "1/2-1/2"), (2, b.number, "0-1")]
