"""A round of three days, and a cup, through the real widgets."""

from tests.files.files import FIDE_HEADER, fide_line, pgn
from tests.support.hybrid_events import Enter
from tests.support.organizer import cells
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.imports.placing import FIRST_GAME
from wrcdesk.games.chess.rules.rows import Game, Player
from wrcdesk.games.shared.documents import Scope
from wrcdesk.gui.printing import parts


def open_cup(organizer, players, *play, **settings):
    organizer.open_new("hybrid", {"bracket": "cup", **settings}, [Enter(players), *play])


def offered_games(organizer):
    organizer.go_to("print")
    box = organizer.find("Game")
    return [box.itemText(at) for at in range(box.count())], box.currentText()


def test_the_print_page_follows_a_round_from_day_to_day(organizer):
    open_cup(organizer, 4, Draw("s"))
    assert offered_games(organizer) == (["Game 1", "Game 2"], "Game 1")
    desk, coming = organizer.session.desk, Scope("SF", game=1)
    day_one = parts.round_parts(desk, [coming])
    assert [part.key for part in day_one] == [
        *("pairings", "pairings-by-name", "name-cards", "score-sheets")
    ]
    desk.set_room(parts.PRINTED, parts.with_printed({}, desk.facts, day_one))

    organizer.go_to("results")
    organizer.type("s")
    organizer.press("F2")
    assert parts.stale_parts(desk), "swapped colours make the posted sheet wrong"
    organizer.type("1")
    assert not parts.stale_parts(desk), "a result does not"
    assert offered_games(organizer)[1] == "The next game of each match"
    organizer.go_to("results")
    organizer.type("=")
    assert "Game 2 is due." in organizer.reads()
    assert offered_games(organizer) == (["Game 2", "Game 1 (over)"], "Game 2")
    organizer.go_to("results")
    organizer.type("0=")
    games, chosen = offered_games(organizer)
    assert (games[:2], chosen) == (["Game 3, rapid", "Game 4, rapid"], "Game 3, rapid")


def test_the_line_on_top_names_the_board_whose_slip_of_the_day_is_missing(organizer):
    open_cup(organizer, 8, Draw("s"))
    organizer.go_to("results")
    organizer.type("1=/4\n0")
    assert "0 of 4 matches decided. Game 1 is due. Open: board 3" in organizer.reads()


def test_a_field_that_does_not_fit_leads_to_the_number_of_groups(organizer):
    organizer.open_new("hybrid", {}, [Enter(29)])
    organizer.next_step()
    organizer.press("Ctrl+A")
    organizer.type("4\n")
    assert "seeds 1–3 have a bye" in organizer.reads()


def test_a_cup_of_23_from_its_draw_to_its_ranking(organizer):
    open_cup(organizer, 23, **{"third-place": "yes", "classical-games": "1"})
    organizer.next_step()
    assert "seeds 1–9 have a bye" in organizer.reads()
    organizer.click("Draw the cup")
    organizer.go_to("groups")
    view = organizer.page.bracket
    assert [len(tier.boxes) for tier in view.bracket.tiers] == [7, 8, 4, 2, 2]
    assert not (view.verticalScrollBar().isVisible() or view.horizontalScrollBar().isVisible())
    organizer.next_step()
    for _ in range(5):
        while "All results are in" not in organizer.reads():
            games = organizer.page.grid.list
            *_, white, _, black = cells(games)[games.currentIndex().row()]
            organizer.type("1" if white < black else "0")
        organizer.next_step()
    assert "Player0001, Test (entry no. 1) wins" in organizer.reads()
    organizer.click("Close the event")
    assert [row[0] for row in cells(organizer.page.ranking.list)][:6] == list("123455")
    organizer.go_to("groups")
    assert organizer.page.bracket.bracket.tiers[-1].boxes[1].title.startswith("Third place")


def test_two_double_forfeits_offer_the_ruling_at_once(organizer):
    open_cup(organizer, 2, Draw("s"))
    organizer.type("**")
    organizer.next_step()
    organizer.find("They play the tie-breaks after all").click()
    organizer.fill("Reason", "Both were stuck in a train\n")
    assert [row[1] for row in cells(organizer.page.grid.list)] == ["Game 3, rapid"]


def test_a_rare_result_is_entered_from_the_dialog_without_a_reason(organizer):
    open_cup(organizer, 2, Draw("s"))
    organizer.press("F2")
    organizer.choose("Result", "lost by both")
    organizer.click("Save")
    assert [game.result for game in organizer.facts[Game].values()] == ["0-0"]


def test_the_import_asks_which_game_it_is_and_then_lists_it(organizer):
    open_cup(organizer, 2, Draw("s"))
    organizer.type("==")
    first = organizer.facts[Game]["FINAL", 0, 1, 1]
    white, black = (organizer.facts[Player][p].name for p in (first.white, first.black))
    (path := organizer.folder / "games.pgn").write_text(pgn((white, black, "1/2-1/2")))
    organizer.session.import_requested.emit("results")
    organizer.settle()
    organizer.type(f"{path}\n")
    assert "Game 1 is proposed for: Final" in organizer.reads()
    organizer.choose(str(FIRST_GAME.label), "Game 3")
    organizer.click_tab("Changes")
    assert cells(organizer.find("Changes"))[0][:4] == ["New", "Final", "1", "3"]
    organizer.click("Import")
    assert len(organizer.facts[Game]) == 3


def test_players_are_added_from_the_fide_list_one_after_another(organizer):
    open_cup(organizer, 0)
    people = {11: "Roth, Jan", 12: "Roth, Lena", 13: "Vogt, Timo"}
    lines = [FIDE_HEADER, *(fide_line(n, name, rating=2000 + n) for n, name in people.items())]
    (path := organizer.folder / "list.txt").write_text("\n".join(lines))
    organizer.click("From FIDE list…")
    organizer.type(str(path))
    organizer.wait_for(lambda: "has 3 players" in organizer.reads())
    organizer.type("roth\n")
    assert not organizer.facts[Player], "there are two, and the list had not been seen"
    organizer.press("Down", "Return")
    organizer.type("13\n13\n")
    assert "Vogt, Timo is entered already" in organizer.reads()
    assert [(p.name, p.rating, p.rapid_rating) for p in organizer.facts[Player].values()] == [
        ("Roth, Lena", 2012, 2111),
        ("Vogt, Timo", 2013, 2111),
    ]
    organizer.press("Esc")
    organizer.click("From FIDE list…")
    organizer.wait_for(lambda: "has 3 players" in organizer.reads())


def test_settings_show_only_what_the_bracket_and_the_ladder_use(organizer):
    open_cup(organizer, 8)
    organizer.press("Ctrl+,")
    organizer.click_tab("Field")
    assert "Places to be won" in organizer.reads() and "Groups" not in organizer.reads()
    organizer.choose("Bracket", "Hybrid")
    assert "Places to be won" not in organizer.reads()
    organizer.click_tab("Games")
    assert "Blitz time" not in organizer.reads()
    organizer.choose("Blitz games, if still level", "2")
    assert "Blitz time" in organizer.reads() and "More blitz games" in organizer.reads()
