import csv
import re

import pytest

from tests.printing.events import finished
from tests.printing.reading import Paper, printed
from tests.support import hybrid_events
from tests.support.club import MEMBERS, Played, season
from tests.support.first_stages import PlayRounds, by_lot, swiss
from tests.support.wrc_events import Play, after, drawn, entered, qualified, with_scores
from wrcdesk.core.facts import Facts
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import with_settings
from wrcdesk.games.chess.rules.matches import game_of
from wrcdesk.games.chess.rules.rows import Match
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.rules.rows import Player, Seating
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope, chosen

WRC, HYBRID = format_named("wrc"), format_named("hybrid")
KEEPSAKES = ("diplomas", "all-diplomas", "report-cards")


def players_on(text):
    return [int(number) for number in re.findall(r"Player ?(\d{3,4})", text)]


@pytest.mark.parametrize(
    ("format_key", "key"), [(f.key, key) for f in (WRC, HYBRID) for key in f.documents]
)
def test_every_page_is_faultless_and_tells_when_and_for_what_it_was_made(format_key, key):
    facts = finished(format_key)
    if key in ("timetable", "badges"):
        first = format_named(format_key).rounds(facts)[0].code
        facts = with_settings(facts, {f"start.{first}": "2027-07-03 09:30", "per-day": "2"})
    if key == "table-changes":
        facts = (
            WRC.withdraw([1], False, None, "x")
            .run(after(drawn(21, name="Test Open"), Play("Q1")))
            .facts
        )
    if key.startswith(("night-", "month-")):
        club = WRC.change_settings({"plan": "club-nights", "name": "Test Open"})
        facts = after(Facts(), club, Played(MEMBERS, season(30, 12)))
    if format_key == "hybrid" and key in ("standings", "crosstable"):
        facts = after(swiss(90, rounds=9, cut=8, name="Test Open"), PlayRounds(by_lot(1, 0.05)))
    if key in ("teams", "clubs"):
        grouped = (p._replace(team="Owls", organization="Owls") for p in facts[Player].values())
        facts = facts.put(*grouped)
    paper = printed(format_key, facts, key)
    # A badge's cut marks stand where its sheet's size puts them.
    assert [f for f in paper.faults() if "badges" not in key or "line is outside" not in f] == []
    for at in range(len(paper.pages)):
        stamp = f"2027-07-03 09:12 · revision 41 · Page {at + 1} of {len(paper.pages)}"
        assert (stamp in paper.page_text(at)) == (key not in KEEPSAKES)
        assert "Test Open" in paper.page_text(at)


@pytest.mark.parametrize("players", [16, 256, 576])
def test_wall_sheets_show_each_player_once_and_never_split_a_table(players):
    facts = drawn(players, rounds=1, cut=0)
    paper = printed("wrc", facts, "pairings")
    pages = [players_on(paper.page_text(at)) for at in range(len(paper.pages))]
    tables = [tuple(page[at : at + 4]) for page in pages for at in range(0, len(page), 4)]
    assert tables == [seating.players for seating in facts[Seating].values()]
    assert all("|Table|No.|Name|" in paper.page_text(at) for at in range(len(pages)))
    by_name = printed("wrc", facts, "pairings-by-name")
    assert players_on(by_name.text) == list(range(1, players + 1))
    assert paper.faults() == by_name.faults() == []


def test_the_wall_sheet_of_wrc_2025_has_the_published_tables(data, cli):
    cli("new", "--format", "wrc", "--set", "steps=0,1,2,3")
    cli("import", "players", data / "wrc2025" / "players.csv")
    cli("draw")
    cli("print", "pairings-by-name", "--round", "Q7", "-o", cli.folder / "wall.pdf")

    found = re.findall(r"\|(\d+)\|(\d+)(?=\|)", Paper((cli.folder / "wall.pdf").read_bytes()).text)
    with (data / "wrc2025" / "expected-pairings.csv").open(encoding="utf-8-sig") as file:
        published = [(r["player"], r["table"]) for r in csv.DictReader(file) if r["round"] == "Q7"]
    assert sorted(found) == sorted(published)


def test_a_table_card_shows_its_number_and_players_on_both_faces():
    paper = printed("wrc", drawn(48, seated=True), "table-cards", "Q2")
    # In round 2, table 5 of 12 has seat 4 of slot 1, seat 3 of slot 2, and so on.
    assert players_on(paper.page_text(4)) == [13, 10, 7, 4] * 2
    page = paper.pages[4]
    numbers = [
        (c["text"], c["matrix"][3] > 0, c["top"] > page.height / 2)
        for c in page.chars
        if c["size"] > 150
    ]
    assert numbers == [("5", True, True), ("5", False, False)]


def test_a_draw_ticket_has_the_whole_programme_before_any_seat_is_drawn():
    facts = with_settings(entered(48, rounds=4), {"start.Q1": "2027-07-03 09:30"})
    paper = printed("wrc", facts, "draw-tickets")
    assert paper.text.count("|Name|") == 48
    (ticket,) = [t for t in paper.text.split("|Test Open|") if "Slot|3|Seat|10|" in t]
    # Seat 10 of slot 3 moves three of twelve tables a round.
    assert "|1|Sat 09:30|10|2|1|Round|Table|3|4|4|7" in ticket


def test_under_an_optimised_schedule_a_ticket_and_its_holders_card_agree():
    facts = drawn(16, rounds=4, cut=0, schedule="optimised")
    tickets, cards = (
        [s.content for s in compose(WRC, facts, key, Scope()).sheets]
        for key in ("draw-tickets", "player-cards")
    )
    assert [t.figures for t in tickets] == [(("Ticket", str(n)),) for n in range(1, 17)]
    assert sorted(c.appointments for c in cards) == sorted(t.appointments for t in tickets)
    seating = facts[Seating]["Q3", 2, 1]
    card = next(card for card in cards if card.name.number == seating.player1)
    assert card.appointments[2].table == f"2 {seating.winds[0]}"


def test_an_imported_seating_has_player_cards_but_no_tickets():
    facts = with_settings(drawn(16, cut=0), {"draw-state": "imported"})
    assert len(compose(WRC, facts, "player-cards", Scope()).sheets) == 16
    with pytest.raises(Refusal, match="seating was imported"):
        compose(WRC, facts, "draw-tickets", Scope())


def test_a_player_card_has_slot_seat_and_every_table():
    paper = printed("wrc", drawn(48, seated=True, rounds=4), "player-cards")
    (card,) = [card for card in paper.text.split("|Test Open|") if "Player 039" in card]
    assert card.startswith("Player|39|") and "Slot 3, seat 10" in card
    assert "|1|10|2|1|Round|Table|3|4|4|7" in card


@pytest.mark.parametrize("key", ["player-cards", "standings"])
def test_thirty_rounds_still_fit(key):
    assert printed("wrc", qualified(8, rounds=30, cut=4), key).faults() == []


@pytest.mark.parametrize(
    ("sheets", "row"), [("scores", "Table score"), ("points", "Points after uma")]
)
def test_a_score_sheet_marks_the_row_that_the_grid_asks_for(sheets, row):
    facts = drawn(16, cut=4, sheets=sheets, start=25000)
    paper = printed("wrc", facts, "score-sheets")
    white_on_black = [c for c in paper.pages[0].chars if c["non_stroking_color"] in (1, (1,))]
    assert "".join(c["text"] for c in white_on_black if "Bold" in c["fontname"]) == row
    assert "must be 100,000" in paper.page_text(0)
    assert tuple(players_on(paper.page_text(0))) == facts[Seating]["Q1", 1, 1].players


def test_a_knockout_table_gets_a_score_sheet_for_each_hanchan():
    paper = printed("wrc", qualified(16, rounds=1, cut=8), "score-sheets", "R8")
    assert re.findall(r"\|Table\|(\w)/\d-\d\|.*?Hanchan (\d)", paper.text) == [*zip("EEFF", "1212")]


def test_results_show_score_place_and_points():
    scores = {1: 43_200, 2: 30_000, 3: 28_800, 4: 18_000}
    facts = with_scores(drawn(8, seated=True, cut=4), ("Q1", 1, 1), scores)
    text = printed("wrc", facts, "results").text
    assert "|Player 001|FRA|43,200|1|+28.2|" in text
    assert "|Player 004|GER|18,000|4|−27.0|" in text
    assert "1 table is not in yet." in text


def test_the_cut_line_runs_under_the_last_qualifier():
    page = printed("wrc", after(drawn(16, cut=4), Play("Q1")), "standings").pages[0]
    (line,) = [line for line in page.lines if line["linewidth"] > 2]
    assert sum(word["top"] < line["top"] for word in page.search("Player")) == 4


def test_the_rules_page_states_this_events_own_values_and_marks_our_decisions():
    paper = printed("wrc", entered(0, rules="ema", start=25000, count_from=30000), "rules")
    assert len(paper.pages) == 1
    for words in ("start on 25,000", "oka of 20.", "chombo costs 20", "go to the winner"):
        assert paper.count(words) == 1
    assert "A missed hanchan †" in paper.text


@pytest.mark.parametrize("cut", [32, 16, 8, 4])
def test_a_poster_says_all_that_the_page_does_only_larger(cut):
    facts = qualified(32, rounds=1, cut=cut)
    page, poster = (printed("wrc", facts, key) for key in ("bracket", "bracket-poster"))
    assert len(page.pages) == 1
    assert len(set(players_on(page.text))) == cut
    assert sorted(players_on(poster.text)) == sorted(players_on(page.text))
    small, large = (p.pages[0].search("Player")[0]["chars"][0]["size"] for p in (page, poster))
    assert large >= small * (1.2 if cut == 32 else 1)
    assert page.faults() == poster.faults() == page.pages[0].images == []


def test_chess_sheets_for_one_venue_hold_those_who_play_there():
    facts = hybrid_events.drawn(30, venues=hybrid_events.VENUES, groups=4)
    in_berlin = set(range(3, 31, 3))
    by_name = printed("hybrid", facts, "pairings-by-name", venue="berlin")
    assert {players_on(line)[0] for line in by_name.lines() if players_on(line)} == in_berlin
    matches = [set(m.players) for m in facts[Match].values() if in_berlin & set(m.players)]
    by_board = printed("hybrid", facts, "pairings", venue="Berlin")
    assert set(players_on(by_board.text)) == set().union(*matches)
    assert sorted(players_on(printed("hybrid", facts, "pairings").text)) == list(range(1, 31))


def test_a_bye_gets_no_slip_and_a_slip_has_the_colours_of_the_grid():
    facts = hybrid_events.drawn(7, groups=1)
    paper = printed("hybrid", facts, "score-sheets")
    games = [game_of(facts, facts[Match]["QF", 1, n], 1) for n in (2, 3, 4)]
    assert players_on(paper.text) == [p for game in games for p in (game.white, game.black)]
    assert (
        len(re.findall(r"\|White\|Player.*?\|1–0\|.*?\|Black\|Player.*?\|0–1\|", paper.text)) == 3
    )


def test_the_list_of_qualifiers_has_each_groups_winner():
    (page,) = (paper := printed("hybrid", hybrid_events.finished(144), "qualifiers")).pages
    assert players_on(paper.text) == list(range(1, 37))
    assert page.search("Rating")[0]["x0"] > page.width / 2, "the list fills the page's width"


@pytest.mark.parametrize(
    ("typed", "tables"),
    [("1", "1"), ("12, 3–5", "3 4 5 12"), ("2 11", "2 11"), ("table 1", "1"), ("player 046", "12")],
)
def test_sheets_are_chosen_by_number_range_or_name(typed, tables):
    cards = compose(WRC, drawn(48, seated=True), "table-cards", Scope())
    assert [sheet.key for sheet in chosen(cards, typed).sheets] == tables.split()


def test_a_knockout_table_is_chosen_by_its_letter_and_an_unknown_one_is_refused():
    cards = compose(WRC, qualified(16, rounds=1, cut=16), "table-cards", Scope())
    assert [sheet.key for sheet in chosen(cards, "b").sheets] == ["B"]
    with pytest.raises(Refusal, match="no sheet for “9”"):
        chosen(cards, "A, 9")
