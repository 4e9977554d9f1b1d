"""What is held back or frozen shows in no scene, and what is not confirmed says so."""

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
from tests.support.wrc_events import after, drawn, with_scores
from wrcdesk.games.chess.rules.rows import Match
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties
from wrcdesk.games.riichi.rules.rows import Seating
from wrcdesk.games.shared.public_view import PublicView
from wrcdesk.games.shared.room_state import Publishing
from wrcdesk.wall.slide import Arrow, Panel

pytestmark = pytest.mark.usefixtures("application")


@pytest.fixture(scope="module")
def mahjong():
    return wrc_stages(people(36))


@pytest.fixture(scope="module")
def chess():
    return chess_stages(people(20), groups=2)


def wall(event_format, facts, chosen_round, **publishing):
    """All that any scene would show, but for its badges."""
    scenes = contents(event_format, facts, chosen_round, **publishing)
    return {key: slides(content._replace(badges=())) for key, content in scenes.items()}


@pytest.mark.parametrize("code", ["Q1", "Q2", "R32", "R16", "R8", "FINAL"])
def test_with_a_mahjong_round_held_back_the_wall_is_as_it_was_before_that_round(mahjong, code):
    codes = [key for key in mahjong if "+" not in key]
    held = {"holding": True, "published": tuple(codes[: codes.index(code)])}
    ended = mahjong["FINAL+"]
    charge = Charge(code, ended[Seating][code, 1, 1].player1, 30_000, "Chombo")
    ended = after(ended, GivePenalties([charge]))
    for chosen in (code, "FINAL"):
        before = wall(WRC, mahjong[code], chosen)
        assert wall(WRC, ended, chosen, **held) == before
        assert wall(WRC, ended, chosen) != before


@pytest.mark.parametrize("code", ["PRE", "QF", "SF", "FINAL"])
def test_with_a_chess_round_held_back_the_wall_is_as_it_was_before_that_round(chess, code):
    codes = [key for key in chess if "+" not in key]
    held = {"holding": True, "published": tuple(codes[: codes.index(code)])}
    for chosen in ("", code, "FINAL"):
        before = wall(CHESS, chess[code], chosen)
        assert wall(CHESS, chess["FINAL+"], chosen, **held) == before
        assert wall(CHESS, chess["FINAL+"], chosen) != before


def test_frozen_standings_hide_the_last_round_the_cut_and_the_podium(mahjong):
    for chosen in ("Q1", "Q2", "R32"):
        frozen = wall(WRC, mahjong["FINAL+"], chosen, frozen_after="Q1")
        assert frozen == wall(WRC, mahjong["Q2"], chosen)
    scenes = contents(WRC, mahjong["R32"], frozen_after="Q1")
    assert {"After Round 1", "Frozen"} <= set(words(*slides(scenes["standings"])))
    assert not {"podium", "ranking"} & scenes.keys()
    assert not players_on(*slides(scenes["find"]), *slides(scenes["pairings"]))


def test_the_organizer_is_told_of_a_round_that_stays_off_the_wall(mahjong):
    view = PublicView(WRC, mahjong["R32"], Publishing(frozen_after="Q1"))
    assert view.kept_off().startswith("Round of 32 stays off the wall")


def test_standings_are_provisional_until_confirmed_and_again_after_a_correction(mahjong):
    def provisional(facts, chosen="", **publishing):
        scenes = contents(WRC, facts, chosen, **publishing)
        return {
            key
            for key, content in scenes.items()
            if all("Provisional" in words(slide) for slide in slides(content))
        }

    facts = mahjong["FINAL+"]
    assert provisional(facts) == {"standings", "podium", "ranking"}
    confirmed = PublicView(WRC, facts, Publishing()).with_confirmation()._asdict()
    assert provisional(facts, **confirmed) == provisional(facts, "Q1", **confirmed) == set()
    corrected = after(facts, GivePenalties([Charge("Q2", 5, 1_000, "Late")]))
    assert "standings" in provisional(corrected, **confirmed)
    assert "standings" not in provisional(corrected, "Q1", **confirmed)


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
