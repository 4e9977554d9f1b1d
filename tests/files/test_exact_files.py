"""A file with the documented header is taken at its word, whatever its cells look like."""

import csv
import io

import pytest

from tests.files.files import imported, xlsx
from tests.support import hybrid_events, wrc_events
from wrcdesk.games.chess.rules import rows as chess
from wrcdesk.games.riichi.rules import rows as wrc

NAMES = [
    "Total",
    "Count",
    "Page 3",
    "007",
    "Ann by the Sea",
    "Team: Ann",
    "Black, Nat",
    "Land Mesa",
    "Who Is She?",
    "Ana Maria de la Cruz y de los Santos de Silva e Souza Neto",
]
CELLS = {
    "country": "GER",
    "rating": "2000",
    "organization": "Total",
    "notes": "Updated on 2027-05-01",
    "empty": "",
    "first": "yes",
    "last_name": "Zed",
    "rapid_rating": "2000",
    "blitz_rating": "2100",
}


def as_csv(rows):
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


def in_both_formats(content):
    mahjong = imported(wrc_events.entered(0), content).facts[wrc.Player]
    board = imported(hybrid_events.entered(0), content, format_key="hybrid").facts[chess.Player]
    return [[(p.number, p.name) for p in players.values()] for players in (mahjong, board)]


@pytest.mark.parametrize(
    "header",
    [
        "name",
        "name,country",
        "name,player",
        "name,rating",
        "name,empty",
        "organization,name",
        "notes,name",
        "id,name",
        "name,first",
        "name,last_name",
        "name,rapid_rating,blitz_rating",
    ],
)
@pytest.mark.parametrize("names", [NAMES, NAMES[::-1], NAMES[:1]], ids=["down", "up", "one"])
def test_every_row_is_a_player_with_that_name_in_order_of_entry(header, names):
    keys, expected = header.split(","), list(enumerate(names, start=1))
    cells = [CELLS | {"name": name, "player": n, "id": 500 - n} for n, name in expected]
    rows = [keys, *([row[key] for key in keys] for row in cells)]
    for content in (as_csv(rows), xlsx(List=rows)):
        assert in_both_formats(content) == [expected] * 2


def test_a_row_of_words_that_could_head_columns_is_not_the_header():
    content = "name,a,b\nAnn,,\nNom,No,Club\nBo,,"
    assert in_both_formats(content) == [[(1, "Ann"), (2, "Nom"), (3, "Bo")]] * 2


def test_names_still_stand_for_numbers_under_a_header_in_small_letters():
    facts = wrc_events.entered(4, rounds=1, cut=0)
    rows = [["round", "table", "name"], *(["Q1", 1, f"Player 00{n}"] for n in (4, 3, 2, 1))]
    seated = imported(facts, as_csv(rows), "seating").facts
    assert seated[wrc.Seating]["Q1", 1, 1].players == (4, 3, 2, 1)


@pytest.mark.parametrize(
    "footer",
    ["Total,2", "Total: 7,", "2 players,\nPlease pay by Friday,", "\nTotal,", "Waiting list,"],
)
def test_what_is_plainly_a_footer_is_still_left_out(footer):
    content = f"name,rating\nAnn,2000\nBo,2100\n{footer}"
    assert in_both_formats(content) == [[(1, "Ann"), (2, "Bo")]] * 2
