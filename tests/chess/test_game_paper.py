"""Paper and wall are those of one game: who plays it, and with which colours."""

import re

import pytest

from tests.printing.reading import EDITION, Paper
from tests.projector.events import contents, players_on, slides, words
from tests.support.hybrid_events import Play, drawn, entered, finished, with_games
from tests.support.wrc_events import after
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.withdrawals import Withdraw
from wrcdesk.games.chess.rules.matches import game_of
from wrcdesk.games.chess.rules.rows import Game, Match, Player
from wrcdesk.games.registry import format_named
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.paper.pdf import pdf_of
from wrcdesk.wall.slide import SMALLEST, Panel

CHESS = format_named("hybrid")
BY_BOARD = ("pairings", "score-sheets", "name-cards")


def printed(facts, key, game=0):
    return Paper(pdf_of([compose(CHESS, facts, key, Scope(game=game))], EDITION))


def named(paper):
    return [int(number) for number in re.findall(r"Player(\d{4})", paper.text)]


def played(*scores):
    """Seven players: seed 1 has a bye, and boards 1 to 3 have these games."""
    facts = drawn(7, groups=1)
    for match, games in enumerate(scores, start=2):
        facts = with_games(facts, ("QF", 1, match), games)
    return facts


def colours(facts, number, *matches):
    games = (game_of(facts, facts[Match]["QF", 1, match], number) for match in matches)
    return [player for game in games for player in (game.white, game.black)]


@pytest.mark.parametrize("key", BY_BOARD)
def test_day_two_has_the_colours_of_day_one_reversed(key):
    facts = played("1", "=", "0")
    reversed_ = [p for game in facts[Game].values() for p in (game.black, game.white)]
    paper = printed(facts, key)
    assert [*dict.fromkeys(named(paper))] == reversed_
    assert "Game 2" in paper.text and not paper.faults()
    assert [*dict.fromkeys(named(printed(played(), key, game=2)))] == reversed_


@pytest.mark.parametrize("key", [*BY_BOARD, "pairings-by-name", "table-cards"])
def test_the_tie_break_has_only_the_matches_that_are_level(key):
    facts = played("11", "10", "0=")
    assert set(named(printed(facts, key))) == set(facts[Match]["QF", 1, 3].players)
    assert set(named(printed(facts, key, game=4))) == set(facts[Match]["QF", 1, 3].players)
    for game in (5,) if key.startswith("pairings") else (2, 5):
        with pytest.raises(Refusal, match=f"game {game} is not due"):
            printed(facts, key, game)


@pytest.mark.parametrize("key", ["pairings", "pairings-by-name"])
def test_whoever_has_lost_an_opponent_overnight_is_on_the_list_of_day_two(key):
    facts = played("1", "=", "0")
    stays, leaves = facts[Match]["QF", 1, 2].players
    facts = after(facts, Withdraw([leaves]))
    paper = printed(facts, key)
    assert stays in named(paper) and leaves not in named(paper) and "Walkover" in paper.text
    assert stays not in named(printed(facts, "score-sheets"))


def test_each_open_match_shows_its_next_game_and_its_score_from_whites_side():
    facts = played("==", "1", "")
    lines = printed(facts, "pairings").lines()
    rows = [line for line in lines if "Player" in line]
    leader_is_white = colours(facts, 2, 3)[0] == facts[Match]["QF", 1, 3].upper
    assert rows[0].endswith("1–1 Game 3, rapid")
    assert rows[1].endswith("1–0 Game 2" if leader_is_white else "0–1 Game 2")
    assert rows[2].endswith("Game 1") and "#1 GM Player0001, Test POL 2799" in rows[3]


def test_the_command_line_takes_a_game(cli):
    cli("new", "--format", "hybrid", "--set", "bracket=cup")
    cli("import", "players", cli.write("name,rating\nAnn Lee,2000\nBo Ek,1900"))
    cli("draw")
    out, second = cli.folder / "out.pdf", cli.rows("pairings")[1]
    cli("print", "pairings", "--game", 2, "-o", out)
    text = Paper(out.read_bytes()).text
    assert text.index(second["white_name"]) < text.index(second["black_name"])
    assert "not due" in cli.refused("print", "pairings", "--game", 3, "-o", out)
    assert "not made for one game" in cli.refused("print", "bracket", "--game", 1, "-o", out)


def test_find_your_board_gives_no_board_to_a_player_who_is_out(application):
    facts = played("11", "10", "0=")
    shown = contents(CHESS, facts)
    assert players_on(*slides(shown["pairings"])) == colours(facts, 3, 3)
    assert sorted(players_on(*slides(shown["find"]))) == sorted(colours(facts, 3, 3))
    assert contents(CHESS, after(facts, Play("QF")))["find"].body.text == "No game is due."


def test_a_slip_has_its_own_signatures_and_a_box_for_each_absence():
    paper = printed(played("1", "=", "0"), "score-sheets")
    assert paper.count("Arbiter's signature") == paper.count("Did not come") == 3
    assert paper.count("leads the match 1–0") == 2 and paper.count("level at ½–½") == 1


def test_the_qualifiers_are_signed_and_show_fides_codes():
    facts = finished(8, groups=1, chief_arbiter="A. Arbiter")
    paper = printed(facts.put(facts[Player][1]._replace(country="FRO")), "qualifiers")
    assert all(word in paper.text for word in ("A. Arbiter", "Signature", "|FAI|"))


@pytest.mark.parametrize(("size", "pages"), [(2, 1), (23, 1), (64, 3), (512, 17)])
def test_a_cup_fits_its_paper_and_its_wall(application, size, pages):
    facts = drawn(size, bracket="cup", third_place="yes")
    document = compose(CHESS, facts, "bracket", Scope())
    assert len(document.sheets) == pages
    ends = document._replace(sheets=[document.sheets[0], *document.sheets[1:][-1:]])
    assert not Paper(pdf_of([ends], EDITION)).faults()
    for width in (1440, 1920):
        shown = slides(contents(CHESS, facts)["bracket"], width)
        assert set(players_on(*shown)) == set(range(1, size + 1))
        texts = [text for slide in shown for text in slide.texts]
        assert all(text.size >= SMALLEST and not text.shortened for text in texts)
        boxes = [item.area for item in shown[0].items if isinstance(item, Panel)]
        assert all(box.x >= 0 and box.right <= width and box.bottom <= 1080 for box in boxes)


def test_the_wall_has_whole_names_seeds_and_ratings_in_the_groups(application):
    first = slides(contents(CHESS, after(entered(264), CHESS.draw("s")))["bracket"])[0]
    assert {"Player0001, Test", "1", "2799"} <= set(words(first))


def test_the_podium_has_two_thirds_unless_they_play_for_it(application):
    for third_place, leads in (("no", "1233"), ("yes", "123")):
        podium = contents(CHESS, finished(8, bracket="cup", third_place=third_place))["podium"]
        assert "".join(entry.lead for entry in podium.body.entries) == leads


def test_each_game_has_its_own_date_on_paper_and_wall(application):
    starts = {"start.QF": "2027-05-24 15:00", "start.QF/2": "2027-05-25 14:00"}
    facts = after(played("1", "=", "0"), CHESS.change_settings(starts))
    for key in ("pairings", "pairings-by-name", "score-sheets"):
        assert re.search(r"Game 2 · Tue.*25.* 14:00", printed(facts, key).text), key
    assert contents(CHESS, facts)["find"].subtitle.endswith("14:00")
