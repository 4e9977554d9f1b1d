"""Who wins what. The expected winners are worked out in `events.one_table`."""

import pytest

from tests.prizes.events import CHESS, WRC, chess_cup, one_table, planned
from tests.support.wrc_events import after
from wrcdesk.core.actions import Outcome
from wrcdesk.core.prizes import Prize
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import with_settings
from wrcdesk.desk.desk import Desk
from wrcdesk.games.chess.rules.rows import Player as ChessPlayer
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.shared.prize_changes import GiveOneEach, MovePrize, RemovePrize, SavePrize
from wrcdesk.games.shared.prizes import awards


def won(facts, *prizes, event_format=WRC):
    rows = event_format.exports["prizes"](facts.put(*prizes), None).rows
    return [(place, player or name, figure) for _, place, player, name, figure, *_ in rows]


def detailed(facts, table, field, *values):
    players = facts[table].values()
    return facts.put(*(p._replace(**{field: value}) for p, value in zip(players, values)))


class Played:
    def run(self, _):
        return Outcome(one_table(), "Played")


def test_the_usual_list_on_the_command_line(cli):
    Desk.create(cli.file, "wrc", {}, [Played()]).close()
    assert [list(row.values())[:5] for row in cli.rows("prizes")] == [
        ["ranking", "1", "2", "Player 002", "40"],
        ["ranking", "2", "1", "Player 001", "37"],
        ["ranking", "3", "4", "Player 004", "-15"],
        ["best-hanchan", "1", "1", "Player 001", "45"],
        ["best-hanchan", "1", "4", "Player 004", "45"],
    ]
    assert cli("export", "prizes").startswith("prize,place,player,name,figure")


def test_an_open_event_has_no_places_yet():
    assert won(one_table(closed=False)) == [(1, 1, 45), (1, 4, 45)]


@pytest.mark.parametrize(
    ("prize", "winners"),
    [
        (Prize(1, "best-hanchan", 2), [(1, 1, 45), (1, 4, 45)]),
        (Prize(1, "best-hanchan", 3), [(1, 1, 45), (1, 4, 45), (3, 2, 25)]),
        (Prize(1, "most-firsts", 4), [(1, 2, 1), (1, 1, 1), (1, 4, 1)]),
        (Prize(1, "fewest-lasts", 3), [(1, 2, 0), (1, 1, 0), (3, 3, 1)]),
        (Prize(1, "climb", 4, "2"), [(1, 2, 1), (1, 4, 1)]),
        (Prize(1, "climb"), []),
        (Prize(1, "tag", 1, "NEWCOMER"), [(1, 4, 3)]),
        (Prize(1, "teams", 2), [(1, "Owls", 22), (2, "Foxes", -22)]),
        (Prize(1, "countries", 1, "1"), [(1, "Japan", 40)]),
        (Prize(1, "countries", 1, "2"), [(1, "France", -25)]),
        (Prize(1, "by-hand", title="Fair play", player=3), [(1, 3, None)]),
        (Prize(1, "by-hand", 1, "The cook", "Thanks"), [(1, "The cook", None)]),
    ],
    ids=str,
)
def test_each_kind_of_prize(prize, winners):
    facts = detailed(one_table(), Player, "tags", "senior", "", "newcomer", "senior, Newcomer")
    facts = detailed(facts, Player, "team", "Owls", "Foxes", "Foxes", "Owls")
    assert won(detailed(facts, Player, "country", "FRA", "JPN", "FRA", "GER"), prize) == winners


def test_the_last_day_is_the_timetable_s():
    days = {"Q1": "2027-07-03 09:00", "Q2": "2027-07-03 12:00", "Q3": "2027-07-04 09:00"}
    facts = with_settings(one_table(), {f"start.{code}": time for code, time in days.items()})
    assert won(facts, Prize(1, "climb")) == [(1, 2, 1), (1, 4, 1)]


def test_one_prize_each_passes_a_prize_on_but_never_a_place():
    facts = one_table().put(Prize(1, "fewest-lasts"), Prize(2, "ranking", 2))
    facts = after(facts, GiveOneEach(WRC.honours, True))
    assert won(facts) == [(1, 3, 1), (1, 2, 40), (2, 1, 37)]
    assert awards(WRC.honours, facts)[0].passed_on == "Passed on from Player 002, Player 001"


def test_the_disqualified_win_nothing():
    facts = detailed(one_table(), Player, "status", "disqualified")
    assert [player for _, player, _ in won(facts)] == [2, 4, 3, 4]


def test_a_contest_between_teams_has_teams_on_its_podium():
    assert won(planned("teams", 32))[0][:2] == (1, "Team 1")


def test_chess_shares_third_place_and_has_categories():
    def places(facts, *prizes):
        return [row[:2] for row in won(facts, *prizes, event_format=CHESS)]

    assert places(chess_cup()) == [(1, 1), (2, 2), (3, 3), (3, 4)]
    # 7 and 8 both went out in the quarter-finals.
    assert places(chess_cup(), Prize(1, "rating", 1, "U2794")) == [(1, 7), (1, 8)]
    assert places(chess_cup(), Prize(1, "rating", 1, "2790-2792")) == [(1, 8)]
    tagged = detailed(chess_cup(), ChessPlayer, "tags", "", "", "", "junior", "junior")
    assert places(tagged, Prize(1, "tag", 2, "junior")) == [(1, 4), (2, 5)]


def test_the_list_is_changed_from_the_usual_one():
    honours = WRC.honours
    changes = SavePrize(honours, Prize(0, "most-firsts")), MovePrize(honours, 3, 2)
    facts = after(one_table(), *changes, RemovePrize(honours, 1))
    assert list(facts[Prize].values()) == [Prize(1, "most-firsts"), Prize(2, "best-hanchan")]
    with pytest.raises(Refusal, match="at least one"):
        after(facts, RemovePrize(honours, 1), RemovePrize(honours, 1))


@pytest.mark.parametrize(
    ("prize", "cause"),
    [
        (Prize(0, "ranking"), "already has"),
        (Prize(0, "tag", 1, "a, b"), "one tag"),
        (Prize(0, "rating", 1, "2000-1800"), "like 1800-1999"),
        (Prize(0, "by-hand"), "a title"),
        (Prize(0, "by-hand", title="Fair play", player=13), "taken part"),
        (Prize(7, "tag", 1, "junior"), "no longer"),
    ],
)
def test_a_prize_that_makes_no_sense_is_refused(prize, cause):
    with pytest.raises(Refusal, match=cause):
        SavePrize(CHESS.honours, prize).run(chess_cup())


@pytest.mark.parametrize(
    ("prize", "doubt"),
    [
        (Prize(0, "tag", 1, "senoir"), "No player has the tag “senoir”"),
        (Prize(0, "climb"), "no day before the last"),
        (Prize(0, "climb", 1, "3"), "No round would be left"),
        (Prize(0, "teams"), "No player is in a team"),
    ],
)
def test_a_prize_that_nobody_can_win_is_pointed_out_beforehand(prize, doubt):
    (note,) = SavePrize(WRC.honours, prize).run(one_table(closed=False)).notes
    assert doubt in note
