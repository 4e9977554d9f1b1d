"""Disqualifications, unrated games, and prizes by sex, age and money."""

from decimal import Decimal

import pytest

from tests.printing.reading import printed
from tests.projector.events import CHESS, contents
from tests.support.hybrid_events import Enter, Play, drawn, finished, with_games
from tests.support.organizer import cells
from tests.support.wrc_events import after
from wrcdesk.__main__ import main
from wrcdesk.core.prizes import Prize
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.fair_play import Disqualify
from wrcdesk.games.chess.actions.results import MarkRated, VoidGame
from wrcdesk.games.chess.actions.rulings import RuleFor
from wrcdesk.games.chess.actions.withdrawals import Reinstate
from wrcdesk.games.chess.rules.invariants import faults
from wrcdesk.games.chess.rules.progress import qualifiers
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rows import Game, Match, Player, VoidedGame
from wrcdesk.games.chess.views.prizes import HONOURS
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.games.shared.prize_changes import SavePrize
from wrcdesk.games.shared.prizes import awards
from wrcdesk.gui.chess.withdrawal_dialog import withdraw

TO_THE_FINAL = (Draw("s"), Play("QF"), Advance("s"), Play("SF"), Advance("s"))


def in_the_final(**settings):
    """1 has beaten 8 and 4, and is to play 2."""
    return after(drawn(8, bracket="cup", **settings), *TO_THE_FINAL[1:])


def trf_results(facts):
    """Each player's results, by starting rank; and the notes."""
    report = CHESS.reports["trf"]
    text, notes = report.made(facts, {question.key: "" for question in report.questions})
    lines = [line for line in text.splitlines() if line.startswith("001")]
    return [(line[98::10], float(line[80:84])) for line in lines], " ".join(notes), text


def test_the_window_wants_a_word_on_the_victim_before_anybody_wins(organizer):
    organizer.open_new("hybrid", {"groups": "1"}, [Enter(8), *TO_THE_FINAL])
    victim, before = organizer.facts[Match]["SF", 1, 1].lower, organizer.facts
    withdraw(organizer.session, [1])
    organizer.click("Is disqualified")
    organizer.click("Record")
    assert "Say whether the opponent comes back" in organizer.reads() and organizer.facts is before
    organizer.click("Stays out")
    assert "Player0002, Test (entry no. 2) has a walkover" in organizer.reads()
    organizer.click("Comes back, and goes on in their place")
    assert (
        f"becomes Player000{victim}, Test (entry no. {victim}) against Player0002"
        in organizer.reads()
    )
    organizer.click("Record")
    assert organizer.facts[Match]["FINAL", 1, 1].sides == (victim, 2)
    assert not qualifiers(organizer.facts)


def test_a_final_that_was_begun_with_the_cheat_is_voided_and_kept_on_record():
    facts = with_games(in_the_final(third_place="yes"), ("FINAL", 0, 1), "1")
    facts = after(facts, Disqualify([1], comes_back=True), Play("FINAL"), Advance("s"))
    assert len(facts[VoidedGame]) == 1 and not list(faults(facts))
    assert ranking(facts) == [(1, 2), (2, 4), (3, 3), (4, 5), (4, 6), (4, 7), (4, 8)]


def test_the_beaten_finalist_can_be_given_the_title_at_once_or_later():
    closed = finished(8, bracket="cup")
    assert ranking(after(closed, Disqualify([1], comes_back=True)))[0] == (1, 2)
    waiting = after(closed, Disqualify([1]))
    assert not qualifiers(waiting) and qualifiers(after(waiting, RuleFor(2, "Fair play"))) == {1: 2}


def test_on_the_command_line_the_victim_is_named_as_the_replacement(cli):
    Desk.create(cli.file, "hybrid", {"bracket": "cup"}, [Enter(8), *TO_THE_FINAL]).close()
    assert "not Player0008" in cli.refused("withdraw", 1, "--disqualify", "--replacement", 8)
    cli("withdraw", 1, "--disqualify")
    assert (
        "Player0004, Test (entry no. 4), who lost to Player0001, Test (entry no. 1), stays out"
        in cli.errors
    )
    assert cli.rows("pairings", "--round", "FINAL")[0]["note"] == "disqualified 1"
    cli("undo")
    cli("withdraw", 1, "--annul", "--replacement", 4)
    final = cli.rows("pairings", "--round", "FINAL")[0]
    assert {final["white"], final["black"]} == {"4", "2"}
    assert cli.rows("pairings", "--round", "QF")[0]["note"] == "annulled"
    cli("check")


def test_annulled_games_leave_the_report_and_the_records_until_the_player_is_reinstated():
    facts = after(in_the_final(), Disqualify([1], annul=True))
    results, notes, text = trf_results(facts)
    assert results[0] == results[7] == ("ZZZZ", 0) and results[3] == ("11ZZ", 2)
    assert "Annulled" in notes and "### Disqualified, with no rank: Player0001, Test" in text
    assert dict(HONOURS.roll(facts).whole(4).figures)["Games"] == "2"
    assert trf_results(after(facts, Reinstate([1])))[0][0] == ("1111", 4)


def test_every_output_says_who_is_disqualified(application):
    facts = after(finished(8, bracket="cup"), Disqualify([2]))
    for key in ("ranking", "players", "results", "prizes"):
        assert "Disqualified" in printed("hybrid", facts, key).text, key
    assert "DQ" in printed("hybrid", facts, "bracket").text
    assert "Player0002" not in printed("hybrid", facts, "all-diplomas").text
    wall = contents(CHESS, facts)
    assert "Player0002" in wall["ranking"].footnote and len(wall["ranking"].body.entries) == 7
    assert wall["results"].body.cards[0].entries[1].figures[-1] == "DQ"
    site = CHESS.site(facts, facts)
    assert "Player0002" in site.tabs[0].parts[0].notes[-1]
    assert site.roll.whole(2)[2:4] == ("", "Disqualified")


def test_an_unrated_game_is_written_as_w_d_or_l():
    facts = with_games(drawn(2, bracket="cup"), ("FINAL", 0, 1), "1=")
    facts = after(facts, MarkRated(("FINAL", 0, 1), 1, False))
    assert trf_results(facts)[0] == [("W=", 1.5), ("L=", 0.5)]
    facts = after(facts, MarkRated(("FINAL", 0, 1), 2, False), MarkRated(("FINAL", 0, 1), 1, True))
    assert trf_results(facts)[0] == [("1D", 1.5), ("0D", 0.5)]
    replayed = with_games(
        after(facts, VoidGame(("FINAL", 0, 1), 2, "Again")), ("FINAL", 0, 1), "1="
    )
    assert trf_results(replayed)[0][0] == ("1=", 1.5)


@pytest.mark.parametrize(
    ("time", "rating", "written"),
    [("60+30", 2399, "1"), ("60+30", 2400, "W"), ("45+30", 1799, "1"), ("45+30", 1800, "W")],
)
def test_so_is_one_that_is_too_short_for_its_players_ratings(time, rating, written):
    facts = with_games(drawn(2, bracket="cup", classical_time=time), ("FINAL", 0, 1), "1")
    facts = facts.put(*(p._replace(rating=rating - p.number + 1) for p in facts[Player].values()))
    assert trf_results(facts)[0][0] == (written, 1)


def test_a_game_is_marked_in_the_grid_or_in_a_file(organizer):
    organizer.open_new("hybrid", {"bracket": "cup"}, [Enter(4), Draw("s")])
    organizer.go_to("results")
    organizer.type("1↑u")
    organizer.press("F2")
    assert cells(organizer.page.grid.list)[0][1] == "Game 1, unrated"
    cli = organizer.session.desk.path
    (game,) = organizer.facts[Game].values()
    file = cli.with_name("games.csv")
    file.write_text(
        f"round,game,white,black,result,rated\nSF,1,{game.white},{game.black},1-0,yes\n"
    )
    assert main(["import", str(cli), "results", str(file)]) == 0
    organizer.wait_for(lambda: cells(organizer.page.grid.list)[0][1] == "Game 1")


def winners(facts, prize):
    facts = after(facts, SavePrize(HONOURS, prize))
    won = [a for a in awards(HONOURS, facts) if a.prize.kind == prize.kind]
    return [(winner.name.number, award.money) for award in won for winner in award.winners]


def test_women_juniors_and_veterans_come_from_the_entry_list():
    facts = finished(8, bracket="cup")
    details = {2: ("M", "1977-12-31"), 3: ("", "31.12.2006"), 4: ("F", "2007"), 5: ("w", "1978")}
    facts = facts.put(*(facts[Player][n]._replace(sex=s, birth=b) for n, (s, b) in details.items()))
    assert winners(facts, Prize(0, "women", 2)) == [(4, None), (5, None)]
    assert winners(facts, Prize(0, "juniors", 2, "2007")) == [(4, None)]
    assert winners(facts, Prize(0, "veterans", 2, "1977")) == [(2, None)]
    assert (
        "With no year of birth"
        in SavePrize(HONOURS, Prize(0, "juniors", 1, "2007")).run(facts).notes[0]
    )
    with pytest.raises(Refusal, match="Type a year of birth"):
        winners(facts, Prize(0, "juniors", 1, "U20"))


@pytest.mark.parametrize(
    ("typed", "currency", "shares"),
    [
        ("1,000 / 500 / 300 / 200 / 100", "EUR", "1000 500 250 250 25 25 25 25"),
        ("1.000; 250,50; 0,05", "", "1000 250.50 0.02 0.02"),
        ("9000, 5000, 1001", "JPY", "9000 5000 500 500"),
    ],
)
def test_those_who_tie_share_the_money_of_their_places(typed, currency, shares):
    won = winners(finished(8, bracket="cup"), Prize(1, "ranking", money=typed, currency=currency))
    assert [money for _, money in won] == list(map(Decimal, shares.split()))


@pytest.mark.parametrize("typed", ["500 300", "500,300,20,1", "a cake", "-5", "€5"])
def test_money_that_is_unclear_is_refused(typed):
    with pytest.raises(Refusal, match="is not an amount"):
        winners(finished(2, bracket="cup"), Prize(1, "ranking", money=typed))


def test_qualifiers_share_no_place():
    facts = finished(32, groups=4)
    for key in ("prizes", "diplomas"):
        text = printed("hybrid", facts, key).text
        assert "Qualified" in text and "First place" not in text and "Shared" not in text
    assert "First place" not in printed("hybrid", facts, "all-diplomas").text


def test_the_match_for_third_place_is_never_called_the_final():
    facts = in_the_final(third_place="yes")
    cards = [sheet.content.caption for sheet in compose(CHESS, facts, "name-cards", Scope()).sheets]
    assert cards == ["Final · Game 1"] * 2 + ["Match for third place · Game 1"] * 2
    assert "Third place" in printed("hybrid", facts, "pairings").text
    assert contents(CHESS, facts)["pairings"].body.cards[1].title == "Board 2 · Third place"
