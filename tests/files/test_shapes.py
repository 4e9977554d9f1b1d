"""Seatings and results in the shapes that other riichi programs write."""

import pytest

from tests.files.files import imported
from tests.files.pages import COVERED, Cell, Page, as_html, as_xlsx
from tests.support.wrc_events import Enter, entered
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.rules.rows import Penalty, Result, Seating

TABLES = {
    ("Q1", 1): (1, 2, 3, 4),
    ("Q1", 2): (5, 6, 7, 8),
    ("Q2", 1): (1, 5, 2, 6),
    ("Q2", 2): (3, 7, 4, 8),
}
ROWS = [(code[1], table, players) for (code, table), players in TABLES.items()]
WHERE = {n: [table for _, table, players in ROWS if n in players] for n in range(1, 9)}
SCORES = (41_000, 32_000, 27_000, 20_000)


def name(number):
    return f"Player 00{number}"


def lines(header, row, rows=ROWS):
    return "\n".join([header, *(row(*each) for each in rows)])


def joined(items, between=","):
    return between.join(map(str, items))


SEATINGS = {
    "a row for each table": lines(
        "Round,Table,East,South,West,North", lambda r, t, p: f"{r},{t},{joined(p)}"
    ),
    "numbered seats and names": lines(
        "Runde;Tisch;Spieler 1;Spieler 2;Spieler 3;Spieler 4",
        lambda r, t, p: f"{r};{t};{joined(map(name, p), ';')}",
    ),
    "lettered seats": lines(
        "Session,Table,playerA,playerB,playerC,playerD", lambda r, t, p: f"{r},{t},{joined(p)}"
    ),
    "Japanese winds": lines("回戦,卓,東家,南家,西家,北家", lambda r, t, p: f"{r},{t},{joined(p)}"),
    "all from 0": lines(
        "round,table,p0,p1,p2,p3",
        lambda r, t, p: f"{int(r) - 1},{t - 1},{joined(n - 1 for n in p)}",
    ),
    "one header four times": lines(
        "Round,Player,Player,Player,Player", lambda r, t, p: f"{r},{joined(p)}"
    ),
    "the round once": lines(
        "Round,Table,E,S,W,N", lambda r, t, p: f"{r * (t == 1)},{t},{joined(p)}"
    ),
    "a table in a cell": lines("Round,Table,Players", lambda r, t, p: f"{r},{t},{joined(p, '-')}"),
    "a block for each round": "Round 1\nTable,E,S,W,N\n1,1,2,3,4\n2,5,6,7,8\n\n"
    "Round 2\nTable,E,S,W,N\n1,1,5,2,6\n2,3,7,4,8",
    "the round in the corner": "Round 1,E,S,W,N\nTable 1,1,2,3,4\nTable 2,5,6,7,8\n"
    "Round 2,E,S,W,N\nTable 1,1,5,2,6\nTable 2,3,7,4,8",
    "tables by rounds": "Table,Round 1,Round 2\n1,1-2-3-4,1-5-2-6\n2,5-6-7-8,3-7-4-8",
    "rounds by tables": ",Table 1,Table 2\nRound 1,1 2 3 4,5 6 7 8\nRound 2,1 5 2 6,3 7 4 8",
    "each player's tables": lines("Player,R1,R2", lambda n, t: f"{n},{joined(t)}", WHERE.items()),
    "each name's groups": lines(
        ",Round 1,Round 2", lambda n, t: f"{name(n)},Group {t[0]},Group {t[1]}", WHERE.items()
    ),
    "a column for each round": "Round 1,Round 2\n1,1\n2,5\n3,2\n4,6\n5,3\n6,7\n7,4\n8,8",
    "headings in a list": "Round 1\nTable,Player\n"
    + "".join(
        f"{'Round 2' * (r + str(t) == '21')}\n" + "".join(f"{t},{n}\n" for n in p)
        for r, t, p in ROWS
    ),
    "Pantheon": "1-2-3-4\n5-6-7-8\n\n1-5-2-6\n3-7-4-8\n",
    "Pantheon from 0": "0-1-2-3\r\n4-5-6-7\r\n\r\n0-4-1-5\r\n2-6-3-7",
    "no blank line": "1 - 2 - 3 - 4\n5 - 6 - 7 - 8\n1 - 5 - 2 - 6\n3 - 7 - 4 - 8",
    "labelled lines": "Round 1\nTable 1: 1, 2, 3, 4\nTable 2: 5, 6, 7, 8\n"
    "Round 2\nTable 1: 1, 5, 2, 6\nTable 2: 3, 7, 4, 8",
    "bare columns from 0": "0,0\n1,4\n2,1\n3,5\n4,2\n5,6\n6,3\n7,7",
    "bare rounds": "1 2 3 4 5 6 7 8\n1 5 2 6 3 7 4 8",
    "bare tables": joined((f"{r},{t},{joined(p)}" for r, t, p in ROWS), "\n"),
    "bare players": joined((f"{n}\t{t[0]}\t{t[1]}" for n, t in WHERE.items()), "\n"),
    "merged rounds": as_xlsx(
        Page(
            [
                [
                    Cell("Table", down=2),
                    *(c for r in "12" for c in (Cell(f"Round {r}", 4), *[COVERED] * 3)),
                ],
                [COVERED, *"ESWNESWN"],
                *([t, *TABLES["Q1", t], *TABLES["Q2", t]] for t in (1, 2)),
            ]
        )
    ),
}


def seat(content, **settings):
    return imported(entered(8, rounds=2, cut=0, **settings), content, "seating").facts


@pytest.mark.parametrize("shape", SEATINGS)
def test_a_seating_reads_the_same_in_every_shape(shape):
    found = {
        key[:2]: set(seating.players) for key, seating in seat(SEATINGS[shape])[Seating].items()
    }
    assert found == {key: set(players) for key, players in TABLES.items()}


@pytest.mark.parametrize(
    "content",
    ["Round,Table,N,W,S,E\n1,1,1,2,3,4", "Player,Round 1\n1,1N\n2,1 W\n3,S1\n4,1 East"],
)
def test_winds_come_from_the_headers_or_from_beside_the_table(content):
    seating = seat(content)[Seating]["Q1", 1, 1]
    assert dict(zip(seating.players, seating.winds)) == {1: "N", 2: "W", 3: "S", 4: "E"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("1-2-3-4\n5-6-7\n\n1-5-2-6\n3-7-4-8", "Row 2.*“5-6-7”"),
        ("1-2-3-4\n5-6-7-1\n\n1-5-2-6\n3-7-4-8", "Row 2.*Player 001 is seated twice"),
        ("1-2-3-4\n5-6-7-1", "Row 2.*Player 001 is seated twice"),
        ("0-1-2-3\n4-5-6-8", "Row 2.*There is no player 9"),
        # Each two rows hold everybody, and so does each column.
        (
            "1,2,3,4\n5,6,7,8\n2,5,8,3\n6,1,4,7\n3,8,1,6\n7,4,5,2\n4,7,6,1\n8,3,2,5",
            "Either the rows",
        ),
    ],
)
def test_a_seating_that_is_wrong_or_ambiguous_stops(content, message):
    with pytest.raises(Refusal, match=message):
        seat(content)


PAIRS = joined(f"{name(n)},{score}" for n, score in enumerate(SCORES, 1))
NAMES = joined(map(name, range(1, 5)))
RESULTS = {
    "names, then scores": "Game,Table,E Player,S Player,W Player,N Player,E Pts,S Pts,W Pts,N Pts\n"
    f"1,1,{NAMES},{joined(SCORES)}",
    "scores in another order": "Round,East,South,West,North,Score N,Score W,Score S,Score E\n"
    f"1,{NAMES},{joined(SCORES[::-1])}",
    "in pairs": f"Round,Name 1,Score 1,Name 2,Score 2,Name 3,Score 3,Name 4,Score 4\n1,{PAIRS}",
    "by place": f"Hanchan,1st,Score,2nd,Score,3rd,Score,4th,Score\n1,{PAIRS}",
    "under merged winds": f"Round,East,,South,,West,,North,\n1,{PAIRS}",
    "two header rows": as_html(
        Page(
            [
                [Cell("Round", down=2), *(c for wind in "ESWN" for c in (Cell(wind, 2), COVERED))],
                [COVERED, *["Name", "Score"] * 4],
                [1, *PAIRS.split(",")],
            ]
        )
    ),
    "hanchan as round": lines(
        "Hanchan,Name,Score", lambda n, s: f"1,{name(n)},{s}", enumerate(SCORES, 1)
    ),
    "a column for each round": lines(
        "#,Name,R1,R2,Total",
        lambda n, s: f"{5 - n},{name(n)},{s},,{s}",
        [*enumerate(SCORES, 1)][::-1],
    )
    + "\n,Total,120000,,120000",
    "table and score for each round": lines(
        "Player,R1 Table,R1 Score,R2 Table,R2 Score",
        lambda n, s: f"{n},1,{s},{WHERE[n][1]},",
        enumerate(SCORES, 1),
    ),
}


@pytest.fixture(scope="module")
def seated():
    return seat(SEATINGS["Pantheon"])


@pytest.mark.parametrize("shape", RESULTS)
def test_results_read_the_same_in_every_shape(seated, shape):
    results = imported(seated, RESULTS[shape], "results").facts[Result]
    assert {key: result.scores for key, result in results.items()} == {("Q1", 1, 1): SCORES}


@pytest.mark.parametrize(
    ("kind", "content"),
    [
        ("results", "Round,Player,Name,Score\n1,2,Player 001,30000"),
        ("penalties", "round,player,name,points\nQ1,2,Player 001,5"),
        ("seating", "Round,Table,No.,Name\n2,1,2,Player 001"),
        (
            "results",
            f"Round,{joined(f'{w} No,{w} Name,{w} Pts' for w in 'ESWN')}\n1,2,Player 001,9",
        ),
    ],
)
def test_a_number_beside_another_player_s_name_stops_the_import(seated, kind, content):
    with pytest.raises(Refusal, match=r"Row 2.*Number 2 is Player 002, and not Player 001"):
        imported(seated, content, kind)


def test_a_misspelt_name_leaves_the_number_to_decide_with_a_note(seated):
    outcome = imported(seated, "round,player,name,points\nQ1,2,Plyer 002,5", "penalties")
    assert outcome.facts[Penalty][1].player == 2
    assert "the numbers decide: Plyer 002 → Player 002 (2)" in outcome.notes[0]
    assert not outcome.queries


def test_four_names_that_are_nobody_s_are_not_stored_on_players_1_to_4(cli):
    Desk.create(cli.file, "wrc", {}, [Enter(8, seated=True), FinishDraw("x")]).close()
    rows = zip(("Ann Lee", "Bo Li", "Cy Roy", "Di Orr"), (45_000, 35_000, 25_000, 15_000))
    lines = (f"Q1,{n},{name},{score}" for n, (name, score) in enumerate(rows, start=1))
    source = cli.write("\n".join(["round,player,name,score", *lines]))
    assert "Ann Lee → Player 001 (1), Bo Li → Player 002" in cli.refused(
        "import", "results", source
    )


def test_a_name_in_two_columns_stands_for_its_player():
    facts = imported(entered(0), "name\nAnn Lee\nBo Li\n山田 太郎\nCy Roy").facts
    content = "Round,Table,Surname,First name\n1,1,Roy,Cy\n1,1,山田,太郎\n1,1,Li,Bo\n1,1,Lee,Ann"
    assert imported(facts, content, "seating").facts[Seating]["Q1", 1, 1].players == (4, 3, 2, 1)


def table_of(scores):
    return lines("Round;Player;Points", lambda n, s: f"1;{n};{s}", enumerate(scores.split(), 1))


@pytest.mark.parametrize(
    "scores",
    [
        # From 30,000, with an uma of 15, 5, −5 and −15.
        "26.3 7.0 -8.3 -25.0",
        "+26,3 +7 ▲8,3 −25",
        "26.300 7.000 -8.300 -25.000",
        "41300 32000 26700 20000",
        "41.300 32.000 26.700 20.000",
    ],
)
def test_an_event_whose_sheets_carry_points_takes_those_or_table_scores(scores):
    facts = seat(SEATINGS["Pantheon"], sheets="points")
    result = imported(facts, table_of(scores), "results").facts[Result]["Q1", 1, 1]
    assert result.scores == (41_300, 32_000, 26_700, 20_000)


def test_points_that_a_formula_worked_out_are_read_as_the_sheet_shows_them():
    points = [30, 5.1000000000001, -5, -30.099999999999]
    book = as_xlsx(
        Page([["Round", "Player", "Points"], *([1, *row] for row in enumerate(points, 1))])
    )
    facts = imported(seat(SEATINGS["Pantheon"], sheets="points"), book, "results").facts
    assert facts[Result]["Q1", 1, 1].scores == (45_000, 30_100, 30_000, 14_900)


def test_points_stop_in_another_event_and_where_their_sum_is_off(seated):
    with pytest.raises(Refusal, match="If these are points after uma"):
        imported(seated, table_of("26.3 7.0 -8.3 -25.0"), "results")
    with pytest.raises(Refusal, match="1,000 short"):
        imported(
            seat(SEATINGS["Pantheon"], sheets="points"), table_of("25.3 7 -8.3 -25"), "results"
        )


def test_the_schedule_is_exported_as_pantheon_takes_it(cli):
    cli("new", "--format", "wrc", "--set", "rounds=3", "--set", "cut=0")
    cli("import", "players", cli.write(joined(["name", *map(name, range(1, 9))], "\n")))
    assert "not seated yet" in cli.refused("export", "pantheon")
    cli("import", "seating", cli.write(SEATINGS["Pantheon"]))
    assert cli("export", "pantheon") == SEATINGS["Pantheon"]
    cli("import", "seating", cli.write("Round,N,W,S,E\n3,1,2,3,4\n3,5,6,7,8"))
    assert cli("export", "pantheon").endswith("\n\n4-3-2-1\n8-7-6-5\n")


def test_a_form_that_is_still_blank_changes_nothing(seated):
    assert imported(seated, "Round,Name,Score", "results").facts == seated
