import pytest

from tests.files.files import imported, xlsx
from tests.support.wrc_events import entered
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.rows import Penalty, Result, Seating

SEATING = "round,table,player\n" + "".join(f"Q1,1,{n}\n" for n in (1, 2, 3, 4))
SCORES = (43_200, 51_800, 27_500, -2_500)


@pytest.fixture(scope="module")
def seated():
    return imported(entered(4, rounds=1, cut=0), SEATING, "seating").facts


def sheet(scores, header="round;table;player;score", where="Q1;1"):
    return header + "".join(f"\n{where};{n};{score}" for n, score in enumerate(scores, start=1))


def merged_cells(page):
    page.write_row(0, 0, ["round", "table", "player", "score"])
    page.merge_range(1, 0, 4, 0, "Q1")
    page.merge_range(1, 1, 4, 1, 1)
    for n, score in enumerate(SCORES, start=1):
        page.write_row(n, 2, [n, score])


@pytest.mark.parametrize(
    "content",
    [
        sheet(["43,200", "51.800", "27 500", "▲2,500"]),
        sheet(["43\u202f200", "51’800", "27500.0", "Δ2500"]),
        sheet(["+43200", "５１，８００", "27.500,00", "−2 500"]),
        sheet(["43200", "51800", "27,500.00", "(2,500)"]),
        sheet(SCORES, "Runde;Tisch;Spieler;Punkte", "Runde 1;Tisch 01"),
        sheet(SCORES, "Ronde;Table;Joueur;Score", "1.0;1.0"),
        sheet(SCORES, "Ronda;Mesa;Nº;Puntuación", "q1;1"),
        sheet(SCORES, "回戦;卓;選手番号;得点", "１回戦;１卓"),
        sheet(SCORES).replace(";", " "),
        sheet(SCORES) + "\nTotal;;;120000",
        "round,player,score" + "".join(f"\n1,Player 00{n},{s}" for n, s in enumerate(SCORES, 1)),
        xlsx(Results=merged_cells),
    ],
)
def test_scores_read_the_same_however_they_are_written(seated, content):
    assert imported(seated, content, "results").facts[Result]["Q1", 1, 1].scores == SCORES


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (sheet(["43.2", *SCORES[1:]]), "^Row 2, column score: “43.2” is not a whole number.$"),
        (sheet(["43,200", *SCORES[1:]]).replace(";", ","), "^Row 2: This row has 5 cells"),
        (sheet(SCORES, where="Q1;2"), "Row 2, column table: Player 001 sits at table 1, not 2"),
        (sheet(SCORES[:3]), "Row 2, column score: .* has no score for Player 004"),
        ("round,player\nQ1,1", "no column “score”"),
    ],
)
def test_a_doubtful_score_is_refused_with_its_row(seated, content, message):
    with pytest.raises(Refusal, match=message):
        imported(seated, content, "results")


@pytest.mark.parametrize(
    ("typed", "winds"),
    [("east South W n", "ESWN"), ("O S W N", "ESWN"), ("O S E N", "WSEN"), ("北 西 南 東", "NWSE")],
)
def test_winds_are_read_in_each_language(typed, winds):
    content = sheet(typed.split(), "round;table;player;wind")
    facts = imported(entered(4, rounds=1, cut=0), content, "seating").facts
    seating = facts[Seating]["Q1", 1, 1]
    assert dict(zip(seating.players, seating.winds)) == dict(enumerate(winds, start=1))


def test_penalties_take_a_decimal_comma_and_add_nothing_the_second_time(seated):
    content = "Runde;Spieler;Strafpunkte;Grund\n1;1;2,5;spät\n1;2;30;chombo\n1;2;30;chombo\n"
    facts = imported(seated, content, "penalties").facts
    assert [(p.player, p.amount) for p in facts[Penalty].values()] == [
        (1, 2500),
        (2, 30_000),
        (2, 30_000),
    ]
    assert imported(facts, content, "penalties").facts == facts
