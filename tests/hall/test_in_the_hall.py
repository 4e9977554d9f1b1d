"""The round that the hall is in, what is reprinted, and the order of names."""

import time

from tests.hall.events import WRC, entered
from tests.hall.test_nothing_unseen import open_on
from tests.hall.test_tables_agree import listed, stored
from tests.projector.events import contents
from tests.support.organizer import cells
from tests.support.paper import FOR_A_ROUND, as_if_printed, reprint_offer
from tests.support.wrc_events import DESCENDING, Play, after, drawn
from wrcdesk.games.riichi.actions.absences import Miss
from wrcdesk.games.riichi.actions.draw import AllotSlots, FinishDraw
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.actions.seating_wishes import PinToTable
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.rows import Player, Result
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.gui.printing import parts
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.registry import pages_of


def typed(*tables):
    return EnterResults([Result("Q1", table, 1, *DESCENDING) for table in tables])


def test_with_one_sheet_untyped_everything_has_gone_on_to_the_next_round(organizer):
    soon = time.strftime("%Y-%m-%d %H:%M", time.localtime(time.time() + 900))
    facts = after(drawn(20, rounds=3, cut=0), WRC.change_settings({"start.Q2": soon}), typed(1))
    open_on(organizer, facts)
    room = room_of(organizer.session)
    assert room.director.content("find").subtitle == room.keeper.strip().title == "Round 1"
    organizer.session.apply(typed(2, 3, 4))
    assert room.director.content("find").subtitle == room.keeper.strip().title == "Round 2"
    assert compose(WRC, organizer.facts, "pairings", Scope()).subtitle.startswith("Round 2")
    organizer.go_to("clock")
    assert organizer.find("Round").currentText().startswith("Round 2")
    untyped = next(player for player, table in stored(facts, "Q1").items() if table == "5")
    organizer.go_to("incidents")
    for case in ("A player is late", "Swap two players", "A player is not playing"):
        organizer.click(case)
        organizer.type(str(untyped))
        if "not playing" in case:
            assert organizer.find("From").currentText() == "Round 2"
            organizer.choose("How long", "The rest")
            assert organizer.find("From").currentText().startswith("Did they play Round 1?")
        else:
            assert organizer.find("Round").currentText() == "Round 2"
        assert f"Round 2 · Table {stored(facts, 'Q2')[untyped]}" in organizer.reads()
        organizer.press("Escape")


def test_a_running_clock_holds_the_hall_until_the_last_hand_is_over(organizer):
    open_on(organizer, drawn(20, rounds=3, cut=0))
    room = room_of(organizer.session)
    room.keeper.start("Q1")
    organizer.session.apply(typed(1, 2, 3, 4))
    for minutes, title in ((0, "Round 1"), (92, "Round 1"), (96, "Round 2")):
        room.keeper.now = lambda later=60 * minutes: time.time() + later
        room.keeper.tick()
        assert room.director.content("find").subtitle == room.keeper.face().title == title


def changed(organizer, action):
    before = organizer.facts
    organizer.session.apply(action)
    organizer.session.reprint_requested.emit(before)
    return before, {p.key: p for p in parts.altered_parts(organizer.session.desk, before)}


def test_when_a_table_goes_only_those_who_move_get_cards_and_a_notice_names_them(organizer):
    open_on(organizer, drawn(45, rounds=4, cut=0))
    as_if_printed(organizer.session, "draw-tickets")
    organizer.session.apply(Play("Q1"))
    before, offered = changed(organizer, Withdraw([7], seed="x"))
    now = organizer.facts
    movers = {
        player
        for code in ("Q2", "Q3", "Q4")
        for player, table in stored(now, code).items()
        if stored(before, code)[player] != table
    }
    assert list(offered) == ["table-changes", "player-cards"] and 0 < len(movers) < 30
    assert {int(sheet.key) for sheet in offered["player-cards"].document.sheets} == movers
    assert {player for player, _ in listed(now, "table-changes", column="name")} == movers
    on_wall = {entry.name.number for entry in contents(WRC, now)["changes"].body.entries}
    assert on_wall == {
        p for p, table in stored(now, "Q2").items() if stored(before, "Q2")[p] != table
    }


def test_finishing_a_draw_with_a_pin_offers_cards_for_those_whose_tickets_are_wrong(organizer):
    open_on(organizer, after(entered("rotation", 40), AllotSlots()))
    as_if_printed(organizer.session, "draw-tickets")
    organizer.session.apply(PinToTable(5, 1))
    organizer.session.apply(FinishDraw("x"))
    assert reprint_offer(organizer)
    (cards,) = parts.stale_parts(organizer.session.desk)
    misled = {player for player, _ in listed(organizer.facts, "table-changes", column="name")}
    assert {int(sheet.key) for sheet in cards.document.sheets} == misled


def test_a_reprint_is_offered_only_of_what_was_printed_and_until_its_round_is_over(organizer):
    open_on(organizer, after(drawn(20, rounds=3, cut=0), Play("Q1")))
    changed(organizer, Miss([1], ["Q2"], "x"))
    assert reprint_offer(organizer) == []
    as_if_printed(organizer.session, FOR_A_ROUND, "Q2")
    as_if_printed(organizer.session, "player-cards")
    changed(organizer, Miss([2], ["Q2"], "x"))
    assert reprint_offer(organizer)
    organizer.session.apply(Play("Q2"))
    assert reprint_offer(organizer) == []
    assert not any(part.document.sheets for part in parts.stale_parts(organizer.session.desk))


def test_after_the_draw_comes_the_paper_and_a_swiss_round_needs_no_dialog(organizer):
    open_on(organizer, after(entered("sit-outs", 13), FinishDraw("x")))
    button = organizer.window.view.next_button
    assert button.text() == "Print Round 1…"
    as_if_printed(organizer.session, "pairings", "Q1")
    assert button.text() == "Start Round 1"
    organizer.session.apply(Play("Q1"))
    assert button.text() == "Seat Round 2"
    organizer.next_step()
    assert organizer.dialog is None and "Round 2: sitting out" in organizer.reads()
    assert button.text() == "Print Round 2…"
    organizer.session.apply(Play("Q2"))
    organizer.next_step()
    assert button.text() == "Print Round 3…", "although round 2 went without paper"


def test_a_repair_at_four_tables_moves_no_whole_table(organizer):
    open_on(organizer, facts := after(drawn(13, rounds=3, cut=0), Play("Q1")))
    organizer.go_to("incidents")
    organizer.click("A player is not playing")
    organizer.type("1")
    organizer.choose("How long", "The rest")
    organizer.choose("From", "did not play")
    organizer.wait_for(lambda: "4 tables become 3" in organizer.reads())
    shown = {row[0] for row in cells(organizer.dialog.moves)}
    organizer.click("Withdraw")
    for code in ("Q2", "Q3"):
        old, new = stored(facts, code), stored(organizer.facts, code)
        assert {facts[Player][p].name for p in new if old[p] != new[p]} <= shown
        # No numbering of the same groups keeps more players where they were.
        kept = [
            sum(old[p] == numbers[int(table) - 1] for p, table in new.items())
            for numbers in ("123", "132", "213", "231", "312", "321")
        ]
        assert kept[0] == max(kept)


def test_lists_go_by_family_name_until_first_names_are_chosen(organizer):
    people = [
        Player(1, "Anna Zimmer"),
        Player(2, "YAMADA Taro"),
        Player(3, "Bo de Vries"),
        Player(4, "Li Na", last_name="Li"),
        Player(5, "佐藤 花", latin_name="Hana Sato"),
        Player(6, "Adler, Zoe"),
        Player(7, "Carl"),
        Player(8, "Émile Éluard"),
    ]
    open_on(organizer, after(entered("rotation", 0).put(*people), FinishDraw("x")))

    def on_the_wall():
        entries = contents(WRC, organizer.facts)["find"].body.entries
        return "; ".join(entry.name.latin or entry.name.text for entry in entries)

    assert on_the_wall() == (
        "Adler, Zoe; Carl; de Vries, Bo; Éluard, Émile; Li, Na; Sato, Hana; YAMADA, Taro; "
        "Zimmer, Anna"
    )
    organizer.press("Ctrl+K")
    organizer.type("sort names\n")
    organizer.choose("Sort names by", "First name")
    organizer.click("Sort them so")
    assert on_the_wall() == (
        "Anna Zimmer; Bo de Vries; Carl; Émile Éluard; Hana Sato; Li Na; YAMADA Taro; Zoe Adler"
    )


def test_a_player_s_page_a_penalty_and_the_finder_follow_the_hall(organizer):
    facts = after(drawn(20, rounds=3, cut=0), typed(1, 2, 3, 4))
    open_on(organizer, facts)
    organizer.session.player_requested.emit(1)
    organizer.settle()
    assert f"Round 2: Table {stored(facts, 'Q2')[1]}" in organizer.reads()
    organizer.click("Penalty…")
    assert organizer.dialog.round.code == "Q2"
    places = pages_of("wrc").places(organizer.session)
    tables = [(found.detail, found.title) for found in places if str(found.title)[:5] == "Table"]
    assert tables == [("Round 1", "Table 5"), *(("Round 2", f"Table {n}") for n in range(1, 6))]
