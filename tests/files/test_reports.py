import csv
import subprocess
import sys
from collections import Counter

import pytest

from tests.files.files import imported
from tests.support import hybrid_events
from tests.support.wrc_events import after
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import calendar_date
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.outputs.tables.reports import REPORTS
from wrcdesk.games.chess.rules.rows import Game, Player
from wrcdesk.games.riichi.outputs.tables.reports import name_parts, period
from wrcdesk.games.riichi.rules import rows as mahjong

ANSWERS = {
    "federation": "Germany",
    "city": "Köln",
    "first-day": "24.5.2027",
    "last-day": "2027-05-30",
    "chief-arbiter": "A. Arbiter",
}


def test_the_ema_report_has_the_federation_s_columns_and_no_substitute(cli):
    cli("new", "--format", "wrc", "--name", "Club Open", "--set", "rounds=1", "--set", "cut=0")
    cli(
        "import",
        "players",
        cli.write(
            "name,country,ema_id\nZoë Rivière,FR,4000002\nJan van Dam,NL,\nBo Li,Independent,\n"
            "Al Roy,US,\nSub,,\n"
        ),
    )
    cli("import", "players", cli.write("name,status\nSub,substitute"))
    cli("draw", "--seed", "a")
    assert "every round is complete" in cli.refused("export", "ema")
    scores = {"1": 43200, "2": 31800, "3": 15000}
    rows = [row | {"score": scores.get(row["player"], 30000)} for row in cli.rows("pairings")]
    cli("import", "results", cli.write(rows))
    cli("advance")
    told = "country=Österreich city=Wien first-day=3.7.2027 last-day=2027-07-04 mers=2,5"
    lines = cli("export", "ema", *(f"--set={text}" for text in told.split())).splitlines()
    about = "04.07.2027,AUT,Wien,2.5,,Riichi,3-4 July 2027,2,NO"
    assert lines == [
        "Tournament name,Number of participants,Place,Player's first name,Player's last name,"
        "EMA number,Table points,Score,EMA member,Country,Date,Countrycourt,city,mers,shortname,"
        "rules,period,NbDays,Extra",
        f"Club Open,4,1,Zoë,RIVIÈRE,04000002,1,28200,YES,FRA,{about}",
        f"Club Open,4,2,Jan,VAN DAM,,1,6800,,NED,{about}",
        f"Club Open,4,3,Al,ROY,,1,-5000,,USA,{about}",
        f"Club Open,4,4,Bo,LI,,1,-30000,,,{about}",
    ]
    assert "Without an EMA number: Jan van Dam, Al Roy, Bo Li." in cli.errors
    assert "Left empty: Short name" in cli.errors


@pytest.mark.parametrize(
    ("details", "parts"),
    [
        ({"name": "Lee, Ann Mary"}, ("Ann Mary", "Lee")),
        ({"name": "LI Bo"}, ("Bo", "LI")),
        ({"name": "A B C", "first_name": "A", "last_name": "B C"}, ("A", "B C")),
        (
            {"name": "山田 太郎", "last_name": "山田", "latin_name": "Taro Yamada"},
            ("Taro", "Yamada"),
        ),
        ({"name": "Bo Li", "first_name": "Ann", "last_name": "Lee"}, ("Bo", "Li")),
        ({"name": "Akagi"}, ("", "Akagi")),
    ],
)
def test_a_name_is_parted_for_the_ema(details, parts):
    assert name_parts(mahjong.Player(1, **details))[:2] == parts


def test_a_date_that_could_be_either_way_round_is_refused():
    assert str(calendar_date("25/07/2027")) == str(calendar_date("7/25/2027")) == "2027-07-25"
    with pytest.raises(Refusal, match="either number could be the month"):
        calendar_date("03/07/2027")


def mixed_results(game):
    pool = ["1-0", "1/2-1/2", "0-1", "1/2-1/2", "+-", "-+", "--"]
    result = pool[(game.white * 3 + game.black + game.game_no) % 7]
    needs_a_ruling = game.game_no == 5 or (result == "--" and game.game_no % 2 == 0)
    return "0-1" if needs_a_ruling else result


@pytest.fixture(scope="module")
def full_event():
    """293 entries. After the preliminary round two leave, which makes two byes."""
    facts = after(hybrid_events.drawn(293), hybrid_events.Play("PRE", mixed_results))
    facts = facts.put(
        *(facts[Player][n]._replace(status="withdrawn") for n in (100, 101)),
        facts[Player][1]._replace(name="Żółć, Łukasz", sex="F", birth="1990-02-03", country="POL"),
        facts[Player][2]._replace(name="Long" * 10, birth="1985", fide_id=""),
    )
    for code in ("QF", "SF", "FINAL"):
        facts = after(facts, Advance("test"), hybrid_events.Play(code, mixed_results))
    return facts


def points_from_games(facts, game_numbers):
    points = Counter(dict.fromkeys(facts[Player], 0))
    for game in facts[Game].values():
        if game.game_no in game_numbers:
            points[game.white] += {"1-0": 1, "+-": 1, "1/2-1/2": 0.5}.get(game.result, 0)
            points[game.black] += {"0-1": 1, "-+": 1, "1/2-1/2": 0.5}.get(game.result, 0)
    return dict(points)


@pytest.fixture(params=[("trf", (1, 2)), ("trf-rapid", (3, 4))], ids=["classical", "rapid"])
def trf(request, full_event, tmp_path):
    """The file, and each player's points in it. Starting ranks go by player number."""
    key, game_numbers = request.param
    (path := tmp_path / "event.trf").write_bytes(
        REPORTS[key].made(full_event, ANSWERS).content.encode()
    )
    points = points_from_games(full_event, game_numbers)
    games = [game for game in full_event[Game].values() if game.game_no in game_numbers]
    playing = {player for game in games for player in (game.white, game.black)}
    listed = sorted(points if key == "trf" else playing)
    return path, {rank: points[player] for rank, player in enumerate(listed, start=1)}


def test_a_trf_has_each_field_in_its_columns(full_event):
    text, notes = REPORTS["trf"].made(full_event, ANSWERS)
    lines = text.split("\r\n")
    assert {"022 Koln", "032 GER", "042 2027/05/24", "062 293", "222 7200+30", "XXR 8"} < {*lines}
    first = " " + next(line for line in lines if line.startswith("001"))
    spans = [(5, 8), (10, 10), (11, 13), (15, 47), (49, 52), (54, 56), (58, 68), (70, 79)]
    assert [first[start : end + 1].strip() for start, end in spans] == [
        *("1", "w", "GM", "Zolc, Lukasz", "2799", "POL", "90000001", "1990/02/03")
    ]
    # No preliminary round, and then a bye.
    assert first[92:130] == "  ".join(["0000 - Z"] * 4)
    assert all(forfeit in text for forfeit in (" w +", " b -", " b +", " w -"))
    assert [note.split(":")[0] for note in notes[1:]] == [
        "Without a FIDE ID",
        "Cut to the 33 letters that TRF has for a name",
    ]


def test_py4swiss_accepts_the_trf_and_notices_a_planted_error(trf):
    parser = pytest.importorskip("py4swiss.trf", reason="py4swiss is not installed").TrfParser
    path, points = trf
    sections = parser.parse(path).player_sections
    assert {s.starting_number: s.points_times_ten / 10 for s in sections} == points
    path.write_bytes(path.read_bytes().replace(b" w 1", b" w 0", 1))
    with pytest.raises(Exception, match=r"(?i)points|result"):
        parser.parse(path)


def test_gacrux_reads_the_same_points_from_the_trf(trf):
    pytest.importorskip("gacrux", reason="gacrux is not installed")
    path, points = trf
    command = [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", path, "-f", "TRF"]
    done = subprocess.run([*command, "-t", "PTS", "-d", "T"], capture_output=True, text=True)
    rows = csv.DictReader(done.stdout.splitlines(), delimiter="\t")
    assert {int(row["StartNo"]): float(row["PTS"]) for row in rows} == points


def test_the_players_of_our_trf_import_again(full_event):
    text = REPORTS["trf"].made(full_event, ANSWERS).content
    back = imported(hybrid_events.entered(0), text, format_key="hybrid").facts[Player]
    assert [(p.number, p.title, p.rating, p.fide_id, p.country) for p in back.values()] == [
        (p.number, p.title, p.rating, p.fide_id, p.country) for p in full_event[Player].values()
    ]


def test_a_trf_is_refused_until_a_game_is_played_and_then_written(cli):
    cli("new", "--format", "hybrid", "--set", "groups=1", "--set", "chief-arbiter=A. Arbiter")
    cli("import", "players", cli.write("\n".join(f"Player {c}" for c in "ABCDEFGH")))
    cli("draw")
    out = cli.folder / "out.trf"
    assert "No classical game has been played" in cli.refused("export", "trf", "-o", out)
    cli("import", "results", cli.write([cli.rows("pairings")[0] | {"result": "1-0"}]))
    cli("export", "trf", "-o", out)
    assert b"\r\n102 A. Arbiter\r\n" in out.read_bytes()
    assert "4 matches are still open" in cli.errors


@pytest.mark.parametrize(("time", "is_rapid"), [("10+3", True), ("29+30", True), ("30+30", False)])
def test_a_trf_of_short_first_games_says_that_they_are_not_standard(time, is_rapid):
    facts = hybrid_events.finished(4, groups=1, classical_time=time)
    notes = REPORTS["trf"].made(facts, ANSWERS).notes
    assert any("rates these games as rapid" in note for note in notes) == is_rapid


@pytest.mark.parametrize(
    ("days", "written"),
    [
        ("2017-05-26 2017-05-27 2017-05-28", "26-27-28 May 2017"),
        ("2027-07-31 2027-08-01", "31 July-1 August 2027"),
        ("2027-12-31 2028-01-01", "31 December 2027-1 January 2028"),
    ],
)
def test_the_period_of_an_ema_report_names_every_day(days, written):
    assert period(list(map(calendar_date, days.split()))) == written


def test_the_period_has_only_the_days_on_which_the_timetable_has_play(cli):
    starts = ("start.Q1=2027-07-03 10:00", "start.Q2=2027-07-10 10:00", "rounds=2", "cut=0")
    cli("new", "--format", "wrc", *(f"--set={text}" for text in starts))
    cli("import", "players", cli.write("name\nAnn\nBo\nCy\nDi"))
    cli("draw")
    cli("import", "results", cli.write([row | {"score": 30000} for row in cli.rows("pairings")]))
    assert {(row["period"], row["NbDays"]) for row in cli.rows("ema")} == {("3-10 July 2027", "2")}
