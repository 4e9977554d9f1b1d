"""What FIDE needs to rate the games, and the lists that the ratings come from."""

import pytest

from tests.files.files import FIDE_HEADER, fide_line, fide_xml, imported, pgn, zipped
from tests.support.hybrid_events import Enter, Play, drawn, entered, finished, with_games
from tests.support.wrc_events import after
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.files.read.fide_search import FideIndex
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.results import EnterGames, VoidGame
from wrcdesk.games.chess.outputs.tables.reports import REPORTS
from wrcdesk.games.chess.rules.rows import Game, Match, Player
from wrcdesk.games.registry import format_named

ANSWERS = dict.fromkeys(("federation", "city", "first-day", "last-day", "chief-arbiter"), "")
KEY = ("QF", 1, 2)


def report(facts, key="trf", **answers):
    """The header's records by their codes, the players' lines, and the notes as one text."""
    text, notes = REPORTS[key].made(
        facts, ANSWERS | {k.replace("_", "-"): v for k, v in answers.items()}
    )
    lines = text.splitlines()
    return {x[:3]: x for x in lines}, [x for x in lines if x[:3] == "001"], "\n".join(notes)


def test_record_132_has_each_date_in_its_rounds_columns():
    facts = drawn(8, groups=1)
    white, black = (facts[Player][p].name for p in facts[Match][KEY].players)
    days = ({"Date": f"2027.05.{day}", "Round": f"{day - 23}"} for day in (24, 25))
    games = pgn((white, black, "1-0", next(days)), (black, white, "0-1", next(days)))
    records, *_ = report(imported(facts, games, "results", "hybrid").facts, deputy_arbiter="D. Ep")
    assert (records["132"][91:99], records["132"][101:109]) == ("27/05/24", "27/05/25")
    assert records["112"] == "112 D. Ep"


def test_an_event_of_one_day_needs_no_timetable_and_a_longer_one_is_told():
    facts = with_games(drawn(8, groups=1), KEY, "1")
    assert "27/05/24" in report(facts, first_day="2027-05-24", last_day="2027-05-24")[0]["132"]
    assert "FIDE needs the date" in report(facts, first_day="2027-05-24", last_day="2027-05-26")[2]


def test_the_rapid_report_has_only_its_players_and_their_rapid_ratings():
    facts = with_games(drawn(8, groups=1), KEY, "==11")
    better, worse = sorted(facts[Match][KEY].players)
    facts = facts.put(facts[Player][better]._replace(rapid_rating=2111))
    records, players, notes = report(facts, "trf-rapid")
    assert [line[48:52] for line in players] == ["2111", "    "] and records["062"] == "062 2"
    assert f"Without a rapid rating, which FIDE's list can fill in: Player{worse:04}" in notes


def test_ranks_follow_who_went_on_and_not_the_points():
    # Seed 1 has a bye and wins the rest by armageddon, so others have more points.
    def result(game):
        if 1 in (game.white, game.black) and game.game_no < 5:
            return "1/2-1/2"
        return "1-0" if game.white < game.black else "0-1"

    players = report(finished(7, result, groups=1))[1]
    assert float(players[0][80:84]) < float(players[1][80:84])
    assert [int(line[85:89]) for line in players[:2]] == [1, 2]


def test_a_game_that_was_played_and_voided_is_named():
    facts = after(with_games(drawn(8, groups=1), KEY, "11"), VoidGame(KEY, 2, "Wrong clock"))
    assert "1 game was played, but is voided or uncounted" in report(facts)[2]


@pytest.mark.parametrize(
    ("time", "rating", "needs"),
    [("60", 1799, ""), ("60", 1800, "90"), ("60+30", 2399, ""), ("60+30", 2400, "120")],
)
def test_stronger_players_need_more_time_for_a_standard_game(time, rating, needs):
    facts = with_games(drawn(8, groups=1, classical_time=time), KEY, "1")
    facts = facts.put(*(player._replace(rating=rating) for player in facts[Player].values()))
    notes = report(facts)[2]
    assert f"asks for {needs} minutes" in notes if needs else "asks for" not in notes


def test_an_event_of_rapid_games_is_reported_as_rapid_under_either_name():
    facts = after(drawn(8, groups=1, classical_time="10+3"), Play("QF"))
    assert report(facts)[:2] == report(facts, "trf-rapid")[:2]
    assert report(facts)[0]["012"].endswith("(rapid)")
    with pytest.raises(Refusal, match="No blitz game"):
        report(facts, "trf-blitz")


def test_half_a_point_to_nil_is_written_for_each_player():
    facts = drawn(8, groups=1)
    white, black = facts[Match][KEY].players
    players = report(after(facts, EnterGames([Game(*KEY, 1, white, black, "1/2-0")])))[1]
    assert (players[white - 1][96:99], players[black - 1][96:99]) == ("w =", "b 0")


def test_a_chess_results_list_gives_lastname_comma_firstname():
    text = "No.;Name;FED;Rtg\n1;Van Galt Oren;NED;2400\n2;Esker Nadia;SWE;2300"
    facts = imported(entered(0, bracket="cup"), text, format_key="hybrid").facts
    facts = after(facts, Draw("s"), Play("FINAL"))
    assert [line[14:47].strip() for line in report(facts)[1]] == ["Van Galt, Oren", "Esker, Nadia"]


def listed(cli, name, header=FIDE_HEADER):
    line = fide_line(11, "Roth Lind, Jan", rating=2600)
    return cli.write(f"{header}\r\n{line if header == FIDE_HEADER else line[:125]}", name)


@pytest.fixture
def entrant(cli):
    cli("new", "--format", "hybrid", "--set", "bracket=cup", "--set", "rating-date=2027-05-01")
    cli("import", "players", cli.write("name,fide_id,rating\nRoth Lind Jan,11,2000\nBo Ek,12,1900"))
    return lambda *keys: [cli.rows("players")[0][key] for key in keys]


def test_the_full_list_gives_all_three_ratings_and_the_family_name(cli, entrant):
    cli("import", "ratings", listed(cli, "players_list.txt"))
    keys = "rating", "rapid_rating", "blitz_rating", "family_name"
    assert entrant(*keys) == ["2600", "2111", "2222", "Roth Lind"]


def test_the_blitz_list_changes_no_seed_and_another_month_needs_a_reason(cli, entrant):
    header = FIDE_HEADER[: FIDE_HEADER.index("SRtng")] + "APR27 Gms K"
    words = ("import", "ratings", listed(cli, "blitz_rating_list.txt", header))
    assert "2027-04, but the event goes by that of 2027-05" in cli.refused(*words)
    cli(*words, "--reason", "There is no newer one here")
    assert "blitz list" in cli.errors
    assert entrant("rating", "blitz_rating") == ["2000", "2600"]


def test_after_the_draw_the_list_fills_in_only_what_the_report_needs(cli, entrant):
    cli("draw")
    cli("import", "ratings", listed(cli, "players_list.txt"))
    assert entrant("rating", "rapid_rating") == ["2000", "2111"]


@pytest.mark.parametrize("kind", ["txt", "xml"])
def test_a_player_is_found_by_any_start_of_the_name_or_by_id(tmp_path, kind):
    people = dict.fromkeys(range(1000, 5000), "Other, Otto")
    people |= {7: "Rothe, Jan", 11: "Roth, Jürgen", 111: "O'Roth-Lind, Ada & Co"}
    entry = fide_xml if kind == "xml" else lambda *a, **k: fide_line(*a, **k) + "\r\n"
    text = "".join(entry(n, name, rating=2000) for n, name in people.items())
    text = f"<playerslist>{text}</playerslist>" if kind == "xml" else f"{FIDE_HEADER}\r\n{text}"
    (path := tmp_path / "list.zip").write_bytes(zipped({f"list.{kind}": text}))
    index = FideIndex()
    assert len(list(index.read(path))) > 2 and index.players == len(people)

    def found(typed):
        return [int(player["fide_id"]) for player in index.find(typed, 5)]

    assert found("roth") == [11, 7]
    assert found("JURG, rot") == found("011") == [11]
    assert found("lind o'ro") == [111]
    assert found("oth") == [1000, 1001, 1002, 1003, 1004]
    assert found("") == found("nobody") == found("ther") == []
    assert index.find("11", 5)[0]["name"] == "Roth, Jürgen"


def test_the_timetable_dates_the_rounds_of_both_reports():
    days = {"start.QF": "24", "start.QF/2": "25", "start.QF/3": "26"}
    typed = {key: f"2027-05-{day} 15:00" for key, day in days.items()}
    starts = format_named("hybrid").change_settings(typed)
    facts = with_games(after(drawn(8, groups=1), starts), KEY, "==11")
    assert report(facts)[0]["132"].split()[1:] == ["27/05/24", "27/05/25"]
    assert report(facts, "trf-rapid")[0]["132"].split()[1:] == ["27/05/26", "27/05/26"]


def test_the_first_and_last_day_are_the_rounds_own_and_never_made_up(cli):
    Desk.create(cli.file, "hybrid", {"groups": "1"}, [Enter(8), Draw("x")]).close()
    game = cli.rows("pairings")[0]
    white, black = game["white_name"], game["black_name"]
    cli("import", "results", cli.write([game | {"result": "1-0"}]))
    assert not {"042", "052", "132"} & {line[:3] for line in cli("export", "trf").splitlines()}
    assert "First day, Last day" in cli.errors
    cli("undo")
    days = ({"Date": f"2025.11.0{day}", "Round": f"{day}"} for day in (1, 2))
    games = pgn((white, black, "1-0", next(days)), (black, white, "0-1", next(days)))
    cli("import", "results", cli.write(games, "games.pgn"))
    records = {line[:3]: line[3:].split() for line in cli("export", "trf").splitlines()}
    assert records["042"] + records["052"] == ["2025/11/01", "2025/11/02"]
    assert records["132"] == ["25/11/01", "25/11/02"]
    why = cli.refused("export", "trf", "--set", "last-day=2025-11-01")
    assert "Round 2 of this report is dated 2025-11-02" in why
