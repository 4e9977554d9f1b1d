"""Several halls: their local times, their packs, their wall, and the two slips of a game."""

from datetime import UTC, datetime

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.printing.reading import Paper, printed
from tests.projector.events import CHESS, contents
from tests.support.hybrid_events import VENUES, Enter, Play, drawn
from tests.support.organizer import cells
from tests.support.wrc_events import after
from wrcdesk.content.table import only_columns
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import with_settings
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.venues import DescribeVenues
from wrcdesk.games.chess.rules.matches import game_of
from wrcdesk.games.chess.rules.progress import open_matches
from wrcdesk.games.chess.rules.rows import Game, Match, Player, SecondSlip, Venue
from wrcdesk.games.chess.views.pairings import game_time
from wrcdesk.games.shared.composing import compose, compose_all
from wrcdesk.games.shared.documents import Scope
from wrcdesk.gui.projector.room import room_of

# Summer time: two, three and four hours ahead of UTC.
STARTS = {
    **dict.fromkeys(("Belgrade", "Berlin", "Madrid", "Paris", "Rome", "Warsaw"), "15:00"),
    **dict.fromkeys(("Athens", "Riga", "Sofia"), "16:00"),
    **dict.fromkeys(("Tbilisi", "Yerevan"), "17:00"),
}
THREE_DAYS = {"start.QF": "2027-05-24 15:00", "per-day": "1", "start.QF/3": "2027-05-26 15:00"}


def save_the_packs(organizer, folder):
    organizer.go_to("venues")
    organizer.click("All packs…")
    organizer.click("Save a file for each venue…")
    folder.mkdir()
    chooser = organizer.window.findChild(QFileDialog)
    chooser.fileSelected.emit(str(folder))
    chooser.hide()
    organizer.wait_for(lambda: any(folder.iterdir()) and not organizer.dialog)
    chooser.deleteLater()
    return {path.name.partition(",")[0]: path for path in folder.iterdir()}


def key_for(game):
    """Every third board is drawn twice; everywhere else the better seed wins."""
    is_drawn = game.game_no < 3 and (game.group_no + game.match_no) % 3 == 0
    return "=" if is_drawn else "1" if game.white < game.black else "0"


def test_a_three_day_round_at_eleven_venues_in_three_time_zones(organizer):
    settings = {**THREE_DAYS, "groups": "6", "rapid-games": "0"}
    organizer.open_new("hybrid", settings, [Enter(44, tuple(STARTS)), Draw("s")])
    organizer.go_to("venues")
    organizer.click("Time zones and arbiters…")
    organizer.fill("Time zone of the timetable", "berlin")
    organizer.fill("Arbiter of Yerevan", "A. Arbiter")
    organizer.click("Save")
    hall = {number: player.venue for number, player in organizer.facts[Player].items()}

    for number, day in enumerate(("Mon 24 May", "Tue 25 May", "Wed 26 May"), start=1):
        facts = organizer.facts
        due = [s.match for s in open_matches(facts, "QF") if number in s.due]
        games = [game_of(facts, match, number) for match in due]
        packs = save_the_packs(organizer, organizer.folder / day)
        assert packs.keys() >= {hall[player] for match in due for player in match.players}
        for venue, path in packs.items():
            own = [g for g in games if venue in (hall[g.white], hall[g.black])]
            if venue in ("Yerevan", "Riga"):
                text = Paper(path.read_bytes()).text
                assert text.count(f"{day} {STARTS[venue]} local time") == len(own) + bool(own)
                assert ("A. Arbiter" in text) == (venue == "Yerevan" and bool(own or number == 1))
            # Each hall's pile is typed from top to bottom, with one key a slip.
            organizer.session.go_to("results", Scope("QF", venue, number))
            organizer.settle()
            organizer.type("".join(map(key_for, own)))
            assert not organizer.dialog
        stored = [game for game in organizer.facts[Game].values() if game.game_no >= number]
        assert [game._replace(result="") for game in stored] == games
        spanning = [g for g in stored if hall[g.white] != hall[g.black]]
        assert spanning and all(
            organizer.facts[SecondSlip][g.key].result == g.result for g in spanning
        )
    assert "Every match of the round is decided" in organizer.reads()


def in_three_halls():
    facts = drawn(7, venues=VENUES, groups=1, time_zone="Europe/Berlin")
    facts = with_settings(facts, THREE_DAYS)
    return after(facts, DescribeVenues([Venue("yerevan", "UTC+4"), Venue("Madrid", "madrid")]))


def test_a_pack_has_the_halls_own_players_and_no_more():
    facts = in_three_halls()
    own = {n for n, player in facts[Player].items() if player.venue == "Yerevan"}
    pairings, slips = compose_all(CHESS, facts, "pack", Scope(venue="Yerevan"))
    assert {row[1].number for row in pairings.sheets[0].content.table.rows} == own
    sides = [side for sheet in slips.sheets for side in sheet.content.sides]
    assert {side.name.number for side in sides if not side.elsewhere} == own
    cards = compose(CHESS, facts, "name-cards", Scope(venue="Yerevan")).sheets
    assert sorted(sheet.content.name.number for sheet in cards) == sorted(own)
    assert not printed("hybrid", facts, "pairings", venue="Yerevan").faults()


@pytest.mark.parametrize(
    ("start", "venue", "told"),
    [
        ("2027-05-24 15:00", "Yerevan", "Mon 24 May 17:00 local time (UTC+4)"),
        ("2027-01-04 22:00", "Yerevan", "Tue 5 Jan 01:00 local time (UTC+4)"),
        ("2027-01-04 22:00", "Madrid", "Mon 4 Jan 22:00 local time (UTC+1)"),
        ("2027-05-24 15:00", "Berlin", "Mon 24 May 15:00 UTC+2"),
    ],
)
def test_a_time_always_says_whose_it_is(start, venue, told):
    facts = with_settings(in_three_halls(), {"start.QF": start})
    assert game_time(facts, "QF", 1, venue) == told
    bare = with_settings(facts.remove(*facts[Venue].values()), {"time-zone": ""})
    assert game_time(bare, "QF", 1, venue).endswith("organizer's time")


def test_badges_and_the_timetable_have_the_local_time():
    facts = in_three_halls()
    assert "17:00" in printed("hybrid", facts, "timetable", venue="Yerevan").text
    backs = {
        s.content.name.number: s.content for s in compose(CHESS, facts, "badges", Scope()).sheets
    }
    assert "Mon 17:00" in str(backs[2]) and "Mon 15:00" in str(backs[1])


def test_the_command_line_takes_venues_and_writes_a_file_for_each(cli):
    cli(
        "new", "--format", "hybrid", "--set", "bracket=cup", "--set", "start.first=2027-05-24 15:00"
    )
    cli("import", "players", cli.write("name,venue\nA,Riga\nB,riga\nC,../x\nD,\nE,..\\x\n"))
    cli("draw")
    zones = cli.write("Venue,Time zone,Arbiter\nRiga,Europe/Riga,R. Arbiter\n")
    assert "time zone of the timetable" in cli.refused("import", "venues", zones)
    cli("set", "time-zone=UTC")
    cli("import", "venues", zones)
    assert "time zone of the timetable" in cli.refused("set", "time-zone=")
    for wrong, cause in (("Riga,../../etc/passwd", "not a time zone"), ("Oslo,UTC", "no venue")):
        assert cause in cli.refused("import", "venues", cli.write(f"venue,time_zone\n{wrong}\n"))
    assert list(cli.rows("venues")[2].values()) == ["Riga", "Europe/Riga", "R. Arbiter", "2"]

    cli("print", "pack", "--each-venue", "-o", folder := cli.folder / "packs")
    assert len(list(folder.iterdir())) == 4 and any(folder.glob("No venue*"))
    assert "18:00 local time" not in Paper(next(folder.glob("No venue*")).read_bytes()).text


def open_the_halls(organizer):
    """Board 1 is 1 (Madrid) against 8 (Yerevan)."""
    settings = {"bracket": "cup", "time-zone": "Europe/Berlin", "start.first": "2027-05-24 15:00"}
    organizer.open_new("hybrid", settings, [Enter(8, VENUES), Draw("s")])
    organizer.go_to("results")
    return organizer.page.grid


def test_a_second_slip_confirms_and_is_never_another_game(organizer):
    grid = open_the_halls(organizer)
    organizer.type("1111")
    assert grid.number == 1 and "3 second slips to come" in organizer.reads()
    organizer.type("/1\n1/1\n1")
    assert [game.game_no for game in organizer.facts[Game].values()] == [1] * 4
    assert [row[-1] for row in cells(grid.list)] == ["✓", "to come", "", "to come"]
    organizer.type("↓/2\n11")
    assert grid.number == 2 and len(organizer.facts[Game]) == 4


def test_a_halls_own_slip_typed_twice_confirms_nothing(organizer):
    open_the_halls(organizer)
    organizer.choose("Venue", "Yerevan")
    organizer.page.grid.setFocus()
    organizer.type("/1\n1/1\n1")
    assert "This venue's slip is in already" in organizer.reads()
    assert [slip.result for slip in organizer.facts[SecondSlip].values()] == [""]


@pytest.mark.parametrize(
    ("choice", "result"),
    [("The first is right: 1–0 stands", "1-0"), ("The second is right: correct it to 0–1…", "0-1")],
)
def test_a_disputed_game_holds_up_the_next_round_until_it_is_settled(organizer, choice, result):
    open_the_halls(organizer)
    organizer.type("1/1\n0")
    organizer.press("Return")
    assert "the two slips of game 1 differ" in organizer.reads()
    assert organizer.page.grid.list.line[1] != ("QF", 0, 1)
    played = after(organizer.facts, Play("QF"))
    with pytest.raises(Refusal, match=r"^The two slips differ on board 1 \S+$"):
        after(played, Advance("s"))
    card = contents(CHESS, played)["results"].body.cards[0]
    assert "disputed" in card.title and not any(entry.marked for entry in card.entries)
    organizer.next_step()
    organizer.click(choice)
    if result == "0-1":
        organizer.click("Save")
    organizer.fill("Reason", "Asked both arbiters\n")
    assert organizer.facts[Game]["QF", 0, 1, 1].result == result
    assert ("SF", 0, 1) in after(organizer.facts, Play("QF"), Advance("s"))[Match]


def test_a_late_second_slip_is_asked_about_on_the_next_game(organizer):
    open_the_halls(organizer)
    organizer.type("1111↓/2\n1")
    organizer.choose("Game shown", "Game 2")
    organizer.page.grid.setFocus()
    organizer.type("/2\n=")
    organizer.agrees_to_first_sheet = False
    organizer.type("/1\n1")
    assert "whose second slip is still to come" in organizer.reads()


def test_the_wall_keeps_to_one_venue_and_its_clocks(organizer, monkeypatch):
    open_the_halls(organizer)
    organizer.session.apply(DescribeVenues([Venue("Yerevan", "Asia/Yerevan")]))
    room = room_of(organizer.session)
    monkeypatch.setattr(room.keeper, "now", datetime(2027, 5, 24, 12, 30, tzinfo=UTC).timestamp)
    organizer.go_to("venues")
    organizer.type("↓↓")
    organizer.click("Keep the wall to it")
    find = room.director.content("find")
    assert [entry.name.number for entry in find.body.entries] == [2, 5, 8]
    assert "17:00 local time" in find.subtitle and find.badges == ("Yerevan",)
    face = room.keeper.face()
    assert (face.time, face.later) == ("30:00", "On the timetable at 17:00")


def test_the_list_of_a_game_prints_when_it_is_over():
    facts = after(drawn(8, bracket="cup", colours="seed"), Play("QF"), Advance("s"))
    for key in ("pairings", "results"):
        table = compose(CHESS, facts, key, Scope("QF", game=2)).sheets[0].content.table
        rows = only_columns(table, "white", "result", "black").rows
        assert [(w.number, result, b.number) for w, result, b in rows] == [
            (9 - seed, "0–1", seed) for seed in range(1, 5)
        ]


def test_a_halls_slips_are_typed_into_the_game_that_it_owes(organizer):
    grid = open_the_halls(organizer)
    for venue in ("Madrid", "Berlin"):
        organizer.session.go_to("results", Scope("QF", venue, 1))
        organizer.settle()
        organizer.type("1" * len(grid.list.lines))
    organizer.go_to("venues")
    assert [row[3] for row in cells(organizer.page.list)] == ["G2: 1", "G2: 3", "G1: 3 · G2: 3"]
    organizer.click("Type its slips")
    assert (grid.venue, grid.number) == ("Berlin", 2)
    organizer.go_to("venues")
    organizer.type("↓↓")
    organizer.click("Type its slips")
    organizer.click("Game 1")
    assert (grid.venue, grid.number) == ("Yerevan", 1)
    assert (
        "3 results have only one" in Advance("s").run(after(organizer.facts, Play("QF"))).notes[0]
    )
