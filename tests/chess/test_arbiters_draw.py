"""Given seeds, alternating colours, boards by seed and latecomers.

The expected pairings follow from arithmetic on seeds, and share no code with the rules.
"""

import random

import pytest

from tests.projector.events import CHESS, contents
from tests.support.hybrid_events import Enter, Play, drawn, entered, with_games
from tests.support.wrc_events import after
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.advance import Advance, StartRound
from wrcdesk.games.chess.actions.draw import Draw, TakeBackDraw
from wrcdesk.games.chess.actions.players import AddPlayer
from wrcdesk.games.chess.actions.settings import ChangeSettings
from wrcdesk.games.chess.actions.withdrawals import Reinstate, Withdraw
from wrcdesk.games.chess.outputs.secrecy import SECRECY
from wrcdesk.games.chess.rules.invariants import faults
from wrcdesk.games.chess.rules.matches import game_of
from wrcdesk.games.chess.rules.paired import match_of_player
from wrcdesk.games.chess.rules.rounds import boards
from wrcdesk.games.chess.rules.rows import Match, Player, Reopened, Seed
from wrcdesk.games.chess.rules.seeding import name_of, seeds
from wrcdesk.games.chess.views.pairings import players_pairings_table
from wrcdesk.games.chess.views.player_record import whereabouts
from wrcdesk.games.chess.views.tables import seeding_table

LATE = AddPlayer({"name": "Late, Lou", "rating": "2900"})


def new_cup(cli, *settings):
    words = [word for each in ("bracket=cup", *settings) for word in ("--set", each)]
    cli("new", "--format", "hybrid", *words)


def seed_of_each(cli):
    return {row["name"]: row["seed"] for row in cli.rows("players")}


@pytest.mark.parametrize("phrase", ["Goa", "Baku", "Sochi"])
def test_a_cup_of_206_has_the_pairings_colours_and_boards_of_the_world_cup(cli, phrase):
    lot, given = random.Random(phrase), list(range(1, 207))
    lot.shuffle(given)
    new_cup(cli, "seeding=given", "colours=alternate", "classical-games=1")
    entries = [
        {"name": f"S{seed}", "seed": seed, "rating": lot.randint(2000, 2800)} for seed in given
    ]
    cli("import", "players", cli.write(entries))
    cli("draw", "--seed", phrase)

    holder, odd_has_white = {seed: f"S{seed}" for seed in given}, None
    for turn, code in enumerate(["R256", "R128", "R64", "R32", "R16", "QF", "SF", "FINAL"]):
        size = 256 >> turn
        games = [row for row in cli.rows("pairings", "--round", code) if row["black"]]
        games.sort(key=lambda row: int(row["board"]))
        places = [place for place in range(1, size // 2 + 1) if size + 1 - place in holder]
        assert [int(row["board"]) for row in games] == list(range(1, len(places) + 1))
        if odd_has_white is None:
            odd_has_white = (games[0]["white_name"] == holder[places[0]]) == (places[0] % 2 == 1)
        for place, row in zip(places, games, strict=True):
            sides = [holder[place], holder.pop(size + 1 - place)]
            upper_is_white = (place % 2 == 1) == (odd_has_white == (turn % 2 == 0))
            assert [row["white_name"], row["black_name"]] == sides[:: 1 if upper_is_white else -1]
            holder[place] = lot.choice(sides)
            row["result"] = "1-0" if row["white_name"] == holder[place] else "0-1"
        assert len(games) == (78 if turn == 0 else size // 2)
        cli("import", "results", cli.write(games))
        cli("advance")
    assert cli.rows("ranking")[0]["name"] == holder[1]
    cli("check")


def first_whites(facts, code):
    states = sorted(boards(facts, code), key=boards(facts, code).get)
    return [game_of(facts, facts[Match][key], 1).white for key in states]


def test_the_colour_lot_goes_both_ways_or_is_the_arbiters():
    field = entered(8, bracket="cup", colours="alternate")
    seen = {tuple(first_whites(after(field, Draw(str(n))), "QF")) for n in range(12)}
    assert seen == {(1, 7, 3, 5), (8, 2, 6, 4)}
    chosen = after(field, ChangeSettings({"upper-white": "even"}), Draw("x"))
    assert first_whites(chosen, "QF") == [8, 2, 6, 4]


def test_in_a_group_the_b_seed_is_the_upper_side_of_the_second_semi_final():
    facts = drawn(16, groups=2, colours="alternate", upper_white="odd", boards="seed")
    assert [white < 9 for white in first_whites(facts, "QF")] == [True, False] * 4
    facts = after(facts, Play("QF"), Advance("x"))
    assert [white if white < 5 else 0 for white in first_whites(facts, "SF")] == [0, 2, 0, 4]


def test_only_a_new_cup_has_its_boards_by_seed():
    assert first_whites(drawn(8, bracket="cup", colours="seed"), "QF") == [1, 2, 3, 4]
    assert first_whites(drawn(8, bracket="cup", colours="seed", boards="tree"), "QF") == [
        1,
        4,
        2,
        3,
    ]
    assert first_whites(drawn(16, groups=2, colours="seed"), "QF")[3:5] == [4, 2]
    with pytest.raises(Refusal, match="keep their numbers"):
        after(drawn(8, bracket="cup"), Play("QF"), ChangeSettings({"boards": "tree"}))


def test_those_without_a_seed_follow_by_rating(cli):
    new_cup(cli, "seeding=given")
    cli(
        "import", "players", cli.write("name,rating,seed\nA,2400,\nB,1500,7.\nC,2500,-\nD,1400,2\n")
    )
    assert seed_of_each(cli) == {"D": "1", "B": "2", "C": "3", "A": "4"}
    assert "Seed 2 is given to both" in cli.refused(
        "import", "players", cli.write("name,seed\nA,2\n")
    )
    assert "Not a seed" in cli.refused("import", "players", cli.write("name,seed\nA,top\n"))
    cli("draw")
    assert "the draw is made" in cli.refused("set", "seeding=rating")


def test_given_seeds_that_agree_with_the_ratings_outlast_a_change_of_rating(cli):
    new_cup(cli, "seeding=given")
    for table in (
        "name,rating\nA,2400\nB,1500\n",
        "name,seed\nA,1\nB,2\n",
        "name,rating\nB,2500\n",
    ):
        cli("import", "players", cli.write(table))
    assert seed_of_each(cli) == {"A": "1", "B": "2"}


def test_seeds_in_a_list_are_named_but_not_followed_until_asked_for(cli):
    new_cup(cli)
    ranking = "Rk.,Name,Rtg\n1,Low,1500\n2,High,2400\n3,Mid,1900\n"
    cli("import", "players", cli.write(ranking))
    assert "gives other seeds" in cli.errors and seed_of_each(cli)["High"] == "1"
    assert cli("import", "players", cli.write(cli.rows("players"))) == "Nothing changed.\n"
    cli("set", "seeding=given")
    assert seed_of_each(cli) == {"Low": "1", "High": "2", "Mid": "3"}


@pytest.mark.parametrize(("size", "settings"), [(6, {"bracket": "cup"}), (18, {"groups": 2})])
def test_seeds_by_lot_are_unknown_until_drawn_and_can_be_replayed(size, settings):
    field = entered(size, seeding="lot", **settings)
    assert {row[0] for row in seeding_table(field).rows} == {None}
    draws = [after(field, Draw(str(n))) for n in range(60)]
    assert len({next(iter(seeds(facts))) for facts in draws}) > size * 0.8
    assert not any(fault for facts in draws for fault in faults(facts))
    assert after(draws[0], TakeBackDraw()) == field
    assert not SECRECY.undrawn(draws[0])[Seed]
    one, two = list(draws[0][Seed].values())[:2]
    swapped = draws[0].put(one._replace(seed=two.seed), two._replace(seed=one.seed))
    assert "The seeds are not those that the lot gave." in faults(swapped)


def test_latecomers_take_the_worst_seeds_byes_and_no_board_changes_its_number():
    before = after(drawn(23, bracket="cup"), Play("R32"))
    facts = after(before, LATE, LATE)
    new = {key: board for key, board in boards(facts, "R32").items() if board > 7}
    assert {facts[Match][key].sides: board for key, board in new.items()} == {
        (9, 24): 8,
        (8, 25): 9,
    }
    assert boards(facts, "R32") == boards(before, "R32") | new
    assert not list(faults(facts))


def test_whoever_was_to_play_the_byes_holder_awaits_the_winner():
    facts = after(drawn(23, bracket="cup"), Play("R32"), Advance("x"), LATE)
    rows = {row[0].number: row for row in players_pairings_table(facts, "R16").rows}
    assert "Awaits the winner of R32, board 8" in rows[8] and 9 not in rows
    assert "Awaits the winner" in whereabouts(facts, 8)
    found = [entry.name.number for entry in contents(CHESS, facts)["find"].body.entries]
    assert sorted(found) == [*range(1, 17), 24]
    assert ["R16", None, 2, None, 8] in [
        row[:5] for row in CHESS.exports["pairings"](facts, None).rows
    ]

    facts = after(facts, Play("R32", lambda g: "1-0" if g.white == 24 else "0-1"), Advance("x"))
    assert facts[Match]["R16", 0, 2].sides == (8, 24)
    assert not (facts[Reopened] or list(faults(facts)))


def test_it_is_too_late_once_the_holder_has_played_on():
    facts = after(drawn(23, bracket="cup"), Play("R32"), Advance("x"), StartRound("R16"))
    assert "may be under way" in LATE.run(facts).queries[0].text
    with pytest.raises(Refusal, match=r"Player0009.* has played on\.$"):
        after(with_games(facts, ("R16", 0, 2), "1"), LATE)


@pytest.mark.parametrize(("size", "groups"), [(264, 36), (9, 2), (8, 2), (15, 2)])
def test_a_hybrid_field_takes_latecomers_until_it_is_full(size, groups):
    facts = drawn(size, groups=groups)
    for late in range(size + 1, 8 * groups + 1):
        facts = after(facts, LATE)
        assert match_of_player(facts, "QF")[late].sides == (8 * groups + 1 - late, late)
        assert not list(faults(facts))
    with pytest.raises(Refusal, match="no bye"):
        after(facts, LATE)


def test_one_who_left_before_the_draw_comes_back_as_a_latecomer():
    facts = after(entered(7, bracket="cup"), Withdraw([1]), Draw("x"), Reinstate([1]))
    assert seeds(facts)[1] == 7 and match_of_player(facts, "QF")[1].sides == (3, 1)


def test_a_new_name_in_a_list_after_the_draw_is_asked_about(cli):
    new_cup(cli)
    cli("import", "players", cli.write("name\nAda\nBen\nCem\n"))
    cli("draw")
    cli("import", "players", cli.write("name,status\nDee,\nEli,withdrawn\n"))
    assert "Is this meant? New after the draw, and so put into it: Dee (entry no. 4)." in cli.errors
    assert seed_of_each(cli)["Eli"] == ""
    cli("check")


def test_the_arbiter_makes_an_order_on_the_players_page(organizer):
    organizer.open_new("hybrid", {"bracket": "cup"}, [Enter(6)])
    organizer.go_to("players")
    organizer.click("Seeds…")
    organizer.type("0005\n1\n0001\n3\n")
    organizer.press("Ctrl+Down")
    organizer.click("Save")
    assert list(seeds(organizer.facts)) == [5, 2, 3, 1, 4, 6]
    organizer.click("Seeds…")
    organizer.click("By lot")
    organizer.click("Save")
    organizer.go_to("draw")
    assert "Seeds: By lot" in organizer.reads()


@pytest.mark.parametrize(
    "name", ["María García López", "García López María", "García López, María"]
)
@pytest.mark.parametrize("country", ["ESP", "GER", ""])
def test_two_spanish_family_names_stay_together(name, country):
    assert name_of(Player(1, name, country=country)).short_form == "M. García López"


@pytest.mark.parametrize(("time", "days"), [("5+3", 1), ("10+3", 2)])
def test_the_wizards_timetable_has_the_fields_rounds_and_none_in_the_night(organizer, time, days):
    organizer.set_up("Club", "Chess club evening")
    organizer.press("Return")
    organizer.fill("Players expected", "23\n")
    organizer.press("Return")
    organizer.fill("Time control", f"{time}\n")
    organizer.fill("First start", "2027-05-24 19:00")
    assert f"play takes {days} day" in organizer.reads()
    organizer.click("Create the event")
    organizer.session.apply(Enter(23))
    items = CHESS.timetable(organizer.facts).items
    assert all(18 <= item.start.hour <= 23 for item in items)
    assert len({(item.slot.round, item.day) for item in items if item.slot}) == 5


def test_the_grid_goes_back_to_game_1_for_a_latecomer_and_else_stays_where_it_is_put(organizer):
    organizer.open_new("hybrid", {"bracket": "cup"}, [Enter(6), Draw("s"), Play("QF")])
    organizer.go_to("results")
    grid = organizer.page.grid
    organizer.choose("Game shown", "Game 1")
    grid.setFocus()
    organizer.type("/2\n")
    assert grid.number == 1
    organizer.press("Right")
    organizer.session.apply(LATE)
    assert grid.list.line == (1, ("QF", 0, 3))
