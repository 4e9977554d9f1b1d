"""A club's log, in the shapes in which clubs keep one."""

import csv
import re
from datetime import date, timedelta
from decimal import Decimal

import pytest

from tests.support.club import MEMBERS, UMA, log_rows, season

GAMES = season(9, 6, a_night=3, first=date(2025, 1, 13))


def as_logged(games):
    return [
        (night, str(number), MEMBERS[player - 1], str(score))
        for night, number, chairs in games
        for player, score in sorted(chairs)
    ]


def stored(cli):
    rows = ((r["date"], r["game"], r["name"], r["score"]) for r in cli.rows("games"))
    return sorted(rows, key=lambda row: (row[0], int(row[1]), MEMBERS.index(row[2])))


@pytest.fixture
def club(cli):
    cli("new", "--format", "wrc", "--plan", "club-nights")
    return cli


def lines(header, line, games=GAMES):
    return "\n".join([header, *(line(*game) for game in games)]) + "\n"


def seats(chairs, sign=","):
    return sign.join(f"{MEMBERS[player - 1]}{sign}{score}" for player, score in chairs)


def columns(chairs, nothing=""):
    return ",".join(str(dict(chairs).get(player, nothing)) for player in range(1, 7))


def long(day, number, chairs):
    return "\n".join(f"{day},{number},{MEMBERS[p - 1]},{score}" for p, score in chairs)


def figured(chairs, unit, start=0, uma=(0, 0, 0, 0)):
    order = sorted((score for _, score in chairs), reverse=True)
    return [(p, Decimal(s - start + 1000 * uma[order.index(s)]) / unit) for p, s in chairs]


def written(night, pattern):
    # Windows' strftime takes only letters of the system's code page.
    return re.sub("%.", lambda code: date.fromisoformat(night).strftime(code[0]), pattern)


NUMBERED = "Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Player 4,Score 4"
SHAPES = {
    "a row for each player": lines("date,game,name,score", long),
    "the newest first": lines("date,game,name,score", long, GAMES[::-1]),
    "a row for each game": lines(f"Date,Game,{NUMBERED}", lambda d, n, c: f"{d},{n},{seats(c)}"),
    "games with no numbers": lines(f"Date,{NUMBERED}", lambda d, _, c: f"{d},{seats(c)}"),
    "times, the newest first": lines(
        f"Timestamp,{NUMBERED}",
        lambda d, n, c: f"{written(d, '%m/%d/%Y')} {18 + n}:05:00,{seats(c)}",
        GAMES[::-1],
    ),
    "the newest first, with no numbers": lines(
        f"Date,{NUMBERED}", lambda d, _, c: f"{d},{seats(c)}", GAMES[::-1]
    ),
    "an id that is the game's": lines(f"id,Date,{NUMBERED}", lambda d, n, c: f"{n},{d},{seats(c)}"),
    "names, then scores": lines(
        "Date,P1,P2,P3,P4,S1,S2,S3,S4",
        lambda d, _, c: ",".join([d, *(MEMBERS[p - 1] for p, _ in c), *(str(s) for _, s in c)]),
    ),
    "points beside the scores": lines(
        "Date,GID,E,S,W,N,Pts-E,Pts-S,Pts-W,Pts-N,Scr-E,Scr-S,Scr-W,Scr-N",
        lambda d, n, c: ",".join(
            [d, str(n), *(MEMBERS[p - 1] for p, _ in c), "1.5,2,3,-6.5", *(str(s) for _, s in c)]
        ),
    ),
    "two columns for each player, and NA": lines(
        "Date," + ",".join(f"{n} {word}" for word in ("points", "score") for n in MEMBERS[:6]),
        lambda d, _, c: f"{d},{columns([(p, 7) for p, _ in c], 'NA')},{columns(c, 'NA')}",
    ),
    "hundreds": lines(f"Date,{NUMBERED}", lambda d, _, c: f"{d},{seats(figured(c, 100))}"),
    "thousands": lines(f"Date,{NUMBERED}", lambda d, _, c: f"{d},{seats(figured(c, 1000))}"),
    "months first, in short": lines(
        f"Date,{NUMBERED}", lambda d, _, c: f"{written(d, '%m/%d/%y')},{seats(c)}"
    ),
    "winds, in German": lines(
        "Datum;Ost;Punkte;Süd;Punkte;West;Punkte;Nord;Punkte",
        lambda d, _, c: f"{written(d, '%d.%m.%y')};{seats(c, ';')}",
    ),
    "a column for each player": lines(
        f"Date,Game,{','.join(MEMBERS[:6])}", lambda d, n, c: f"{d},{n},{columns(c)}"
    ),
    "a date only in the night's first row": lines(
        f"Date,{','.join(MEMBERS[:6])}", lambda d, n, c: f"{d if n == 1 else ''},{columns(c)}"
    ),
    "zero for those who did not play": lines(
        f"Date,{','.join(MEMBERS[:6])}", lambda d, _, c: f"{d},{columns(c, 0)}"
    ),
    "rows in fours": lines(
        "Date,Player,Score", lambda d, _, c: "\n".join(f"{d},{seats([chair])}" for chair in c)
    ),
    "dates in words": lines(
        "Date,Game,Name,Score", lambda d, n, c: long(written(d, "%a %d %b %Y"), f"G{n}", c)
    ),
    "in Japanese": lines(
        "日付,回戦,名前,点数", lambda d, n, c: long(written(d, "%Y年%m月%d日(月)"), f"{n}回戦", c)
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_of_log_gives_the_same_games_and_changes_nothing_a_second_time(club, shape):
    club("import", "results", source := club.write(SHAPES[shape]))
    assert stored(club) == as_logged(GAMES)
    assert club("import", "results", source) == "Nothing changed.\n"
    club("check")


@pytest.mark.parametrize("export", ["games", "pairings"])
def test_an_export_imports_into_a_new_file(club, export):
    club("import", "results", club.write(log_rows(GAMES)))
    source, games = club.write(club.rows(export)), club("export", "games")
    assert club("import", "results", source) == "Nothing changed.\n"
    club.file = club.folder / "another.wrcdesk"
    club("new", "--format", "wrc", "--plan", "club-nights")
    club("import", "results", source)
    assert club("export", "games") == games


@pytest.mark.parametrize("numbered", [True, False])
def test_a_log_that_has_grown_adds_its_new_games_and_a_changed_one_needs_a_reason(club, numbered):
    def source(games):
        rows = log_rows(games)
        return club.write(rows if numbered else [{**row, "game": ""} for row in rows])

    club("import", "results", source(GAMES[:4]))
    club("import", "results", source(GAMES))
    night, number, ((a, one), (b, other), *rest) = GAMES[1]
    corrected = [GAMES[0], (night, number, [(a, one + 100), (b, other - 100), *rest]), *GAMES[2:]]
    assert "--reason" in club.refused("import", "results", source(corrected))
    club("import", "results", source(corrected), "--reason", "Misread")
    assert stored(club) == as_logged(corrected)
    club("undo")
    assert stored(club) == as_logged(GAMES)


def test_game_ten_comes_after_game_nine(club):
    games = season(11, 4, a_night=11)
    club("import", "results", club.write(sorted(log_rows(games), key=lambda r: str(r["game"]))))
    assert stored(club) == as_logged(games)


def test_another_game_under_a_number_that_is_taken_is_refused_even_with_a_reason(club):
    one = ("2025-01-06", 1, [(1, 40_000), (2, 31_000), (3, 29_000), (4, 20_000)])
    other = ("2025-01-06", 1, [(5, 41_000), (6, 31_000), (3, 29_000), (4, 19_000)])
    club("import", "results", club.write(log_rows([one])))
    refusal = club.refused("import", "results", club.write(log_rows([other])), "--reason", "x")
    assert "is another game" in refusal


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": "Anna Berg"}, "has two scores"),
        ({"game": 7}, "has 3 players, not 4"),
        ({"score": 1000}, "short of 120,000"),
        ({"score": "lots"}, "“lots”"),
        ({"date": "2025-02-30"}, "is not a date"),
        ({"date": "January 2025"}, "is not a date"),
        ({"date": "45000"}, "is not a date"),
        ({"date": "06/01/2025"}, "--set dates=day|month|year"),
    ],
)
def test_a_bad_row_is_refused_with_its_cause(club, change, cause):
    rows = log_rows([("2025-01-06", 1, [(1, 40_000), (2, 31_000), (3, 29_000), (4, 20_000)])])
    rows[3] |= change
    assert cause in club.refused("import", "results", club.write(rows))


def test_dates_that_read_either_way_are_read_as_the_organizer_says(club):
    rows = [row | {"date": "06/01/2025"} for row in log_rows(GAMES[:1])]
    club("import", "results", club.write(rows), "--set", "dates=month")
    assert club.rows("games")[0]["date"] == "2025-06-01"


def test_short_dates_with_points_that_may_begin_with_the_year_are_asked_about(club):
    text = lines(f"Date,{NUMBERED}", lambda d, _, c: f"{written(d, '%y.%m.%d')},{seats(c)}")
    log = club.write(text, "log.csv")
    assert "--set dates=" in club.refused("import", "results", log)
    club("import", "results", log, "--set", "dates=year")
    assert stored(club) == as_logged(GAMES)


def test_a_new_name_that_is_nearly_a_members_is_asked_about(club):
    club("import", "players", club.write([{"name": name} for name in MEMBERS]))
    rows = log_rows([("2025-01-06", 1, [(1, 40_000), (2, 31_000), (3, 29_000), (4, 20_000)])])
    rows[0]["name"], rows[1]["name"] = "Ana Berg", "OKAFOR, Ben"
    assert "Ana Berg / Anna Berg" in club.refused("import", "results", club.write(rows))
    rows[0]["name"] = "Zoe Winter"
    club("import", "results", club.write(rows))
    assert "New members: Zoe Winter" in club.errors
    assert len(club.rows("players")) == len(MEMBERS) + 1


@pytest.mark.parametrize("unit", [1, 1000])
@pytest.mark.parametrize(("answer", "uma"), [("after-uma", UMA), ("before-uma", (0, 0, 0, 0))])
def test_gains_and_losses_are_read_as_the_organizer_says(club, unit, answer, uma):
    text = lines(f"Date,{NUMBERED}", lambda d, _, c: f"{d},{seats(figured(c, unit, 30_000, uma))}")
    refusal = club.refused("import", "results", log := club.write(text, "log.csv"))
    assert refusal.count("gains and losses") == 1
    assert "--set scores=after-uma|before-uma" in refusal
    club("import", "results", log, "--set", f"scores={answer}")
    assert stored(club) == as_logged(GAMES)


def test_slips_in_names_become_one_person_if_the_organizer_says_so(club):
    club("import", "players", club.write([{"name": MEMBERS[0]}]))
    rows = log_rows(GAMES)
    for name, slip in (("Anna Berg", "Ana Berg"), ("Ben Okafor", "Ben Okafo")):
        next(row for row in rows if row["name"] == name)["name"] = slip
    for said in ("Ana Berg → Anna Berg", "Nothing changed"):
        told = club("import", "results", club.write(rows), "--set", "near-names=same")
        assert said in told + club.errors
        assert stored(club) == as_logged(GAMES)


def test_near_names_at_one_table_stay_two_people(club):
    rows = log_rows(GAMES[:1])
    rows[0]["name"], rows[1]["name"] = "Jonas Ek", "Jonah Ek"
    club("import", "results", club.write(rows), "--set", "near-names=same")
    assert len(club.rows("players")) == 4


def test_a_night_that_is_still_to_come_is_asked_about(club):
    rows = [row | {"date": date.today() + timedelta(30)} for row in log_rows(GAMES[:1])]
    assert "still to come" in club.refused("import", "results", club.write(rows))


def test_scores_by_seat_are_never_taken_for_players(club):
    text = "Date,Player 1,Score 1,Score 2,Score 3,Score 4\n2025-01-06,Ann,40000,35000,25000,20000\n"
    assert "names the columns" in club.refused("import", "results", club.write(text, "log.csv"))


def test_a_guest_takes_a_place_and_is_not_ranked(club):
    people = [{"name": name, "status": "guest" if name == "Anna Berg" else ""} for name in MEMBERS]
    club("import", "players", club.write(people[:4]))
    game = ("2025-01-06", 1, [(1, 40_000), (2, 31_000), (3, 29_000), (4, 20_000)])
    club("import", "results", club.write(log_rows([game])))
    assert [(r["rank"], r["player"], r["total"]) for r in club.rows("standings")] == [
        ("1", "2", "6.0"),
        ("2", "3", "-6.0"),
        ("3", "4", "-25.0"),
    ]
    assert club.rows("players")[0]["status"] == "guest"
    assert club("import", "players", club.write(club.rows("players"))) == "Nothing changed.\n"


def test_one_who_withdraws_pays_nothing_and_a_closed_season_takes_no_games(club):
    assert "No game has been played" in club.refused("advance")
    club("import", "results", source := club.write(log_rows(GAMES[:6]), "so far.csv"))
    totals = [(row["player"], row["total"]) for row in club.rows("standings")]
    club("withdraw", 2)
    club("advance")
    assert [(row["player"], row["total"]) for row in club.rows("standings")] == totals
    assert club("import", "results", source) == "Nothing changed.\n"
    assert "has ended" in club.refused("import", "results", club.write(log_rows(GAMES)))
    club("check")


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_m_league_season_of_2020_comes_out_as_published_from_open_play(cli, data):
    folder = data / "mleague2020"
    plan = (folder / "plan.toml").read_text(encoding="utf-8")
    plan = plan.replace('rounds = 180\nseating = "manual"', 'seating = "open"')
    cli("new", "--format", "wrc", "--plan", cli.write(plan, "plan.toml"))
    cli("import", "players", folder / "players.csv")
    games, log = read(folder / "results.csv"), []
    for row in (row for row in games if row["round"].startswith("Q")):
        day, game = divmod(int(row["round"][1:]) - 1, 2)
        where = {"date": date(2020, 10, 5) + timedelta(day), "game": game + 1}
        log.append(where | {key: row[key] for key in ("player", "wind", "score")})
    cli("import", "results", cli.write(log))
    cli("advance")
    for stage in "SF":
        cli("import", "results", cli.write([r for r in games if r["round"].startswith(stage)]))
        cli("advance")

    def figures(rows, *keys):
        return sorted([row[keys[0]], *(Decimal(row[key]) for key in keys[1:])] for row in rows)

    players, keys = read(folder / "expected-standings.csv"), ("player", "rank", "total")
    assert figures(cli.rows("standings"), *keys) == figures(players, *keys)
    teams, keys = read(folder / "expected-teams.csv"), ("team", "rank", "carried", "total")
    for code, asked in (("Q180", ()), ("F12", ("--round", "F12"))):
        published = [row for row in teams if row["round"] == code]
        assert figures(cli.rows("teams", *asked), *keys) == figures(published, *keys)
    assert cli.rows("team-ranking")[0]["team"] == "Furinkazan"
    cli("check")
