"""What the scenes say."""

import pytest

from tests.projector.events import (
    CHESS,
    WRC,
    chess_stages,
    contents,
    people,
    players_on,
    slides,
    words,
    wrc_stages,
)
from tests.support.wrc_events import drawn, with_scores
from wrcdesk.games.chess.rules.rows import Match
from wrcdesk.games.riichi.rules.rows import Seating
from wrcdesk.wall.slide import Arrow, Panel

pytestmark = pytest.mark.usefixtures("application")


@pytest.fixture(scope="module")
def mahjong():
    return wrc_stages(people(36))


@pytest.fixture(scope="module")
def chess():
    return chess_stages(people(20), groups=2)


def test_standings_show_totals_movement_and_the_cut_line():
    facts = drawn(4, seated=True, rounds=2, cut=0)
    facts = with_scores(facts, ("Q1", 1, 1), {1: 36_000, 2: 32_000, 3: 28_000, 4: 24_000})
    facts = with_scores(facts, ("Q2", 1, 1), {4: 60_000, 1: 30_000, 2: 20_000, 3: 10_000})
    content = contents(WRC, facts)["standings"]
    # 21 + 5, −21 + 45, 7 − 15 and −7 − 35.
    assert [(e.lead, e.name.number, e.moved, e.figures) for e in content.body.entries] == [
        ("1", 1, 0, ("+26.0",)),
        ("2", 4, 2, ("+24.0",)),
        ("3", 2, -1, ("−8.0",)),
        ("4", 3, -1, ("−42.0",)),
    ]
    arrows = [item.points_to for item in slides(content)[0].items if isinstance(item, Arrow)]
    assert arrows == ["up", "down", "down"]


def test_the_cut_line_lies_under_the_last_who_would_qualify():
    (slide,) = slides(contents(WRC, wrc_stages(people(20), 8)["Q2+"])["standings"])
    names = [text.area for text in slide.texts if text.player]
    (line,) = (i.area for i in slide.items if isinstance(i, Panel) and i.area.height == 6)
    assert names[7].middle < line.middle < names[8].middle and line.x < names[7].x < line.right


def test_find_your_table_names_the_table_where_each_player_is_seated(mahjong):
    facts = mahjong["Q2"]
    told = {e.name.number: e.figures for e in contents(WRC, facts)["find"].body.entries}
    seatings = [seating for seating in facts[Seating].values() if seating.round == "Q2"]
    assert told == {player: (str(s.table_no),) for s in seatings for player in s.players}


def test_a_ceremony_shows_nobody_before_their_lot_is_out(mahjong, chess):
    heads = {
        m.upper for m in chess["QF"][Match].values() if m.round == "QF" and m.match_no in (1, 4)
    }
    for event_format, facts, known in (
        (WRC, mahjong["Q1"], set()),
        (CHESS, chess["PRE"], set()),
        (CHESS, chess["QF"], heads),
    ):
        opening, *lots = slides(contents(event_format, facts)["ceremony"])
        assert lots and not players_on(opening)
        for slide in lots:
            assert len(set(players_on(slide)) - known) == 1
            known |= set(players_on(slide))


def test_with_an_optimised_schedule_a_lot_is_a_number_and_leads_to_its_first_table():
    facts = drawn(16, rounds=2, cut=0, schedule="optimised")
    lots = contents(WRC, facts)["ceremony"].body.lots
    tables = {p: s.table_no for s in facts[Seating].values() if s.round == "Q1" for p in s.players}
    assert {lot.outcome for lot in lots} == {f"Ticket {n}" for n in range(1, 17)}
    assert {lot.name.number: lot.card.title for lot in lots} == {
        player: f"Round 1, table {table}" for player, table in tables.items()
    }


def test_every_page_of_long_standings_has_the_cut_and_points_to_its_line():
    content = contents(WRC, wrc_stages(people(100))["Q1+"])["standings"]
    last = content.body.entries[31]
    pages = slides(content)
    assert len(pages) == 4
    for slide in pages:
        assert f"The line is below place {last.lead}, on {last.figures[0]}" in words(slide)
    towards = [
        {i.points_to for i in slide.items if isinstance(i, Arrow) and i.ink == "on_accent"}
        for slide in pages
    ]
    assert towards == [set(), {"up"}, {"up"}, {"up"}]


def test_a_ranking_says_why_its_scores_are_not_in_order(mahjong):
    assert "rank as they qualified" in contents(WRC, mahjong["FINAL+"])["ranking"].footnote
    assert not contents(WRC, wrc_stages(people(8), 0)["Q2+"])["ranking"].subtitle
