import pytest

from tests.support.hybrid_events import drawn, entered
from tests.support.wrc_events import after
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.draw import Draw, TakeBackDraw
from wrcdesk.games.chess.actions.players import (
    AddPlayer,
    EditPlayer,
    OrderEqualRatings,
    RemovePlayers,
)
from wrcdesk.games.chess.actions.withdrawals import Withdraw
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import seeds, tie_breaks
from wrcdesk.games.chess.rules.shapes import Shape


def field(*players):
    keys = ("name", "rating", "title")
    return after(entered(0, groups=1), *(AddPlayer(dict(zip(keys, p))) for p in players))


def in_order(facts):
    return [facts[Player][number].name for number in seeds(facts)]


def test_rating_comes_first_and_the_unrated_come_last():
    facts = field(("None", "", "GM"), ("Low", "1400"), ("Zero", "0"), ("High", "2,405"))
    assert in_order(facts) == ["High", "Low", "None", "Zero"]


def test_equal_ratings_go_by_title_in_the_order_of_fide():
    titles = ["GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM", ""]
    facts = field(*((f"{9 - at}", "2300", title) for at, title in enumerate(titles)))
    assert [facts[Player][number].title for number in seeds(facts)] == titles
    assert set(tie_breaks(facts).values()) == {"By title"}


def test_equal_titles_go_by_name_ignoring_case_and_accents():
    facts = field(("Zeller", "2000"), ("de Wit", "2000"), ("Åberg", "2000"), ("Alone", "1999"))
    assert in_order(facts) == ["Åberg", "de Wit", "Zeller", "Alone"]
    assert tie_breaks(facts) == {1: "By name", 2: "By name", 3: "By name"}


def test_old_title_letters_are_understood_and_an_unknown_title_counts_as_none():
    facts = field(("A", "2000", "AGM"), ("B", "2000", "wg"), ("C", "2000", "m"))
    assert [facts[Player][number].title for number in seeds(facts)] == ["IM", "WGM", "AGM"]


def test_the_arbiter_can_overrule_the_order_of_equal_ratings_and_give_it_back():
    facts = field(("A", "2000", "GM"), ("B", "2000"), ("Top", "2100"))
    ruled = after(facts, OrderEqualRatings([2, 1]))
    assert in_order(ruled) == ["Top", "B", "A"]
    assert tie_breaks(ruled)[1] == "By the arbiter"
    assert after(ruled, OrderEqualRatings([2, 1], by_the_rules=True)) == facts


def test_an_order_cannot_lift_a_player_over_a_higher_rating():
    with pytest.raises(Refusal, match="one rating"):
        after(field(("A", "2000"), ("Top", "2100")), OrderEqualRatings([1, 2]))


@pytest.mark.parametrize("rating", ["strong", "2400.5", "-3", "24000"])
def test_a_rating_that_is_no_rating_is_refused(rating):
    with pytest.raises(Refusal, match="Not a rating") as refusal:
        field(("A", rating))
    assert refusal.value.field == "rating"


def test_a_withdrawal_before_the_draw_reseeds():
    assert seeds(after(entered(5, groups=1), Withdraw([2]))) == {1: 1, 3: 2, 4: 3, 5: 4}


def test_a_new_rating_after_the_draw_moves_nobody_and_says_so():
    outcome = EditPlayer(8, {"rating": "2900"}).run(drawn(8, groups=1))
    assert seeds(outcome.facts)[8] == 8
    assert "changes no seed" in outcome.notes[0]


@pytest.mark.parametrize("change", [AddPlayer({"name": "Late"}), RemovePlayers([3])])
def test_a_full_field_changes_after_the_draw_only_once_that_is_taken_back(change):
    facts = drawn(8, groups=1)
    with pytest.raises(Refusal, match="draw"):
        after(facts, change)
    assert after(facts, TakeBackDraw()) == entered(8, groups=1)
    assert len(seeds(after(facts, TakeBackDraw(), change, Draw("again")))) in (7, 9)


@pytest.mark.parametrize(
    ("entries", "groups", "words"),
    [
        (264, 36, "264 players: no preliminary round, seeds 1–24 have a bye."),
        (287, 36, "287 players: no preliminary round, seed 1 has a bye."),
        (288, 36, "288 players: no preliminary round, and no byes."),
        (289, 36, "289 players: seeds 288–289 play a preliminary round of 1 match."),
        (301, 36, "301 players: seeds 276–301 play a preliminary round of 13 matches."),
        (143, 36, "143 players: 36 groups take 144 to 576 entries. 9 to 35 groups would fit."),
        (577, 36, "577 players: 36 groups take 144 to 576 entries. 37 to 144 groups would fit."),
        (7, 2, "7 players: 2 groups take 8 to 32 entries. 1 group would fit."),
        (3, 1, "3 players: 1 group takes 4 to 16 entries. Even one group needs 4."),
    ],
)
def test_an_entry_count_is_put_in_words(entries, groups, words):
    assert Shape(entries, groups).in_words == words
