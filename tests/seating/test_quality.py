import csv
from collections import Counter
from itertools import combinations

import pytest

from tests.seating.counting import assert_whole, late, tables_of
from tests.support.wrc_events import Play, after, entered
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.imported_seating import VACANT, SeatRounds
from wrcdesk.games.riichi.actions.players import NoShow
from wrcdesk.games.riichi.rules.rows import KeptApart, Player, Seating
from wrcdesk.games.riichi.rules.seating.draw.quality import quality
from wrcdesk.games.riichi.views.quality_report import summary

IMPORT = SeatRounds(
    [
        Seating("Q1", 1, 1, 1, 2, 3, 4, "ESWN"),
        Seating("Q1", 2, 1, 5, 6, VACANT, VACANT, "ESWN"),
        Seating("Q2", 1, 1, 1, 2, 5, VACANT, "EWSN"),
        Seating("Q2", 2, 1, 3, 4, 6, VACANT, "ESWN"),
    ]
)


def imported(*details):
    facts = entered(6, rounds=2, cut=0)
    players = [Player(n, f"P{n}", **each) for n, each in enumerate(details, start=1)]
    return after(facts.put(*players), IMPORT)


def test_an_imported_seating_is_graded():
    facts = imported(*[{"country": code} for code in ("JPN", "JPN", "JPN", "KOR", "FRA", "GER")])
    marks = quality(facts.put(KeptApart(1, 5), facts[Player][3]._replace(pinned_table=1)))
    # By hand: 1–2 and 3–4 meet twice, and so does one substitute with each of 5 and 6.
    assert (marks.repeats, marks.repeats_bound, marks.most_meetings) == (4, 4, 2)
    assert (marks.own, marks.own_bound, marks.own_of) == (4, 2, {1: 3, 2: 3, 3: 2})
    assert (marks.substitute_meetings, marks.apart_meetings, marks.missed_pins) == (1, 1, 1)
    assert (marks.regional, marks.winds_of[1], marks.winds_of[2]) == (9, (2, 0, 0, 0), (0, 1, 1, 0))
    own = summary(facts).rows[1]
    assert own[1:] == [4, 2, "2 above the lower bound of 2. Japan: from 2 to 3 a player."]


@pytest.mark.parametrize(
    ("one", "other", "own"),
    [
        ({"country": "NOR", "organization": "A"}, {"country": "NOR", "organization": "B"}, 2),
        ({"country": "NOR", "organization": "Club"}, {"country": "SWE", "organization": "club"}, 2),
        ({"country": "NOR", "organization": "A"}, {"country": "NOR", "organization": "A"}, 2),
        ({"country": "NOR", "staff": True}, {"country": "NOR"}, 0),
        ({"country": "NOR", "staff": True}, {"country": "SWE", "staff": True}, 2),
        ({}, {}, 0),
    ],
)
def test_a_country_or_an_organization_makes_a_meeting_own_and_staff_have_no_country(
    one, other, own
):
    assert quality(imported(one, other, {}, {}, {}, {})).own == own


def test_an_imported_seating_takes_late_entries_and_no_shows_until_its_chairs_run_out():
    facts = after(imported(), late(), FinishDraw("x"), NoShow([1]))
    assert_whole(facts, 2)
    assert (tables_of(facts, 7), tables_of(facts, 3)) == ([2, 1], [1, 2])
    with pytest.raises(Refusal, match="no chair for Third"):
        after(facts, late("First"), late("Second"), late("Third"), FinishDraw("x"))


def test_a_round_that_has_begun_cannot_be_imported_anew():
    other = [Seating("Q1", 1, 1, 1, 2, 3, 5), Seating("Q1", 2, 1, 4, 6, VACANT, VACANT)]
    with pytest.raises(Refusal, match="Round 1 has begun"):
        after(imported(), Play("Q1"), SeatRounds(other))


def counted(cli):
    country = {row["player"]: row["country"] for row in cli.rows("players")}
    rows = cli.rows("pairings")
    chairs = [sorted(row["player"] for row in rows[at : at + 4]) for at in range(0, len(rows), 4)]
    pairs = [pair for table in chairs for pair in combinations(table, 2)]
    own = [pair for pair in pairs if country[pair[0]] == country[pair[1]]]
    loads = Counter(Counter(player for pair in own for player in pair).values())
    winds = set(Counter((row["player"], row["wind"]) for row in rows).values())
    return len(pairs) - len(set(pairs)), len(own), loads, winds


@pytest.mark.parametrize("with_seats", [True, False])
def test_the_command_line_beats_the_real_seating_of_wrc_2025(cli, data, with_seats):
    with (data / "wrc2025" / "players.csv").open(encoding="utf-8") as file:
        listed = list(csv.DictReader(file))
    columns = ["player", "name", "country", *["slot", "seat"] * with_seats]
    cli("new", "--format", "wrc", "--set", "schedule=optimised")
    cli("import", "players", cli.write([{key: row[key] for key in columns} for row in listed]))
    cli("draw", "--seed", "Tokyo")
    # 101 from Japan at 64 tables: 37 pairs a round, so 740 to share, which is 7 or 8 each.
    assert counted(cli) == (0, 370, {7: 68, 8: 33}, {2, 3})
    stored = [[row[key] for key in columns[3:]] for row in cli.rows("players")]
    assert stored == [[row[key] for key in columns[3:]] for row in listed]
    cli("check")
    pairings = cli("export", "pairings")
    cli("undo")
    cli("draw", "--seed", "Tokyo")
    assert cli("export", "pairings") == pairings


def test_the_real_seating_of_wrc_2025_is_graded_two_above_the_bound(cli, data):
    cli("new", "--format", "wrc", "--set", "steps=0,1,2,3")
    cli("import", "players", data / "wrc2025" / "players.csv")
    cli("draw")
    figures = [(row["count"], row["bound"]) for row in cli.rows("quality")]
    assert figures[:3] == [("0", "0"), ("372", "370"), ("", "")]
