"""The speaker's sheet, diplomas and report cards, and the records that they are made from."""

import csv
from decimal import Decimal

import pytest

from tests.printing.reading import printed
from tests.prizes.events import LONG, WRC, one_table, planned, with_a_newcomer
from tests.support.wrc_events import Play, after, qualified
from wrcdesk.core.prizes import Prize
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.views.bracket import knockout_bracket


def test_the_speaker_and_the_diplomas_go_from_the_last_prize_to_the_champion():
    order = [("Best hanchan", 1), ("Best hanchan", 4), ("Third place", 4), ("Second place", 1)]
    order.append(("Champion", 2))
    rows = [line for line in printed("wrc", one_table(), "prizes").lines() if "Player" in line]
    diplomas = printed("wrc", one_table(), "diplomas")
    for texts in (rows, [diplomas.page_text(at) for at in range(len(diplomas.pages))]):
        assert len(texts) == len(order)
        assert all(prize in t and f"Player 00{n}" in t for t, (prize, n) in zip(texts, order))
    assert "Shared by 2" in diplomas.page_text(0) and "Head referee" in diplomas.page_text(0)


def test_before_the_end_no_diploma_names_a_place():
    with pytest.raises(Refusal, match="until the event is closed"):
        printed("wrc", one_table(closed=False), "diplomas")
    assert printed("wrc", one_table(closed=False), "all-diplomas").text.count("taking part") == 4


def test_a_report_card_has_every_hanchan_and_the_rank_after_each_round():
    assert WRC.honours.roll(one_table()).whole(4).chart.ranks == (("Q1", 4), ("Q2", 4), ("Q3", 3))
    lines = printed("wrc", one_table(), "report-cards").lines(3)
    assert [line.split()[-3:] for line in lines if line.startswith("Round ")] == [
        ["4th", "10,000", "−35.0"],
        ["4th", "20,000", "−25.0"],
        ["1st", "60,000", "+45.0"],
    ]
    assert "Total −15.0" in lines and "Rank, round by round" in lines


def test_a_long_season_goes_on_to_further_pages_and_loses_no_hanchan():
    paper = printed("wrc", qualified(4, rounds=30, cut=0), "report-cards", paper="letter")
    assert len(paper.pages) == 8
    assert paper.text.count("|Table 1|") == 4 * 30 and paper.faults() == []


@pytest.mark.parametrize(
    "event",
    [
        with_a_newcomer,
        lambda: planned("top-eight", 18, short="sit-out", **{"sit-out-points": "5"}),
        lambda: planned("divisions", 32),
        lambda: planned("teams", 32),
    ],
)
def test_the_rows_of_a_record_add_up_to_each_of_its_totals(event):
    totals = 0
    roll = WRC.honours.roll(event())
    for record in map(roll.whole, roll.numbers):
        running = 0
        for step in (step for step in record.steps if step.points):
            points = Decimal(step.points.replace("−", "-"))
            running += -points if step.is_total else points
            totals += step.is_total
            assert not step.is_total or abs(running) <= Decimal("0.1"), record.name
    assert totals >= 16


@pytest.mark.parametrize("key", ["all-diplomas", "report-cards"])
def test_every_script_and_a_long_name_fit(data, key):
    with (data / "rosters" / "many-scripts.csv").open(encoding="utf-8-sig") as file:
        rows = [{"name": LONG}, *csv.DictReader(file)][:20]
    facts = qualified(20, rounds=2, cut=0)
    facts = facts.put(*(p._replace(**row) for p, row in zip(facts[Player].values(), rows)))
    paper = printed("wrc", facts, key)
    assert paper.faults() == [] and len(paper.pages) == 20
    assert all(paper.count(row["name"]) for row in rows[:5])


def test_the_bracket_says_what_is_in_a_total_and_why_a_player_is_back():
    facts = after(with_a_newcomer(), Play("R8"), WRC.advance("test"))
    finalist = knockout_bracket(facts).tiers[1].boxes[0].lines[0].name.number
    facts = after(facts, WRC.withdraw([finalist], False, None, "test"))
    text = printed("wrc", facts, "bracket").text
    # The leader's successor starts ten behind the last, who has −30.
    assert "(−40.0)" in text and "Starts on −40.0" in text and "Penalty −20.0" in text
    assert text.count("In for ") == 2 and text.count("Called back") == text.count("Withdrawn") == 1


def test_each_member_of_a_winning_team_gets_a_diploma_of_their_own():
    paper = printed("wrc", planned("teams", 32).put(Prize(1, "ranking")), "diplomas")
    assert len(paper.pages) == paper.text.count("|Champion|With Team 1|") == 4
    assert paper.count("Łukasz Żółć") == paper.count("Taro Yamada") == 1


@pytest.mark.parametrize("document", ["all-diplomas", "report-cards"])
def test_what_everybody_takes_home_is_in_the_order_of_family_names(document):
    facts, entered = one_table(), ["Ada Vogt", "Zoe Abel", "Bo Young", "Cem Li"]
    facts = facts.put(*(facts[Player][n + 1]._replace(name=x) for n, x in enumerate(entered)))
    paper = printed("wrc", facts, document)
    expected = ["Zoe Abel", "Cem Li", "Ada Vogt", "Bo Young"]
    firsts = [min(entered, key=(paper.page_text(at) + "".join(entered)).index) for at in range(4)]
    assert firsts == expected
