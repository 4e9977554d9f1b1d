import hashlib
import random
from collections import Counter

import pytest

from tests.support.hybrid_events import Play, drawn, entered
from tests.support.wrc_events import after
from wrcdesk.core.lots import Lot, lot_faults
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.draw import (
    Draw,
    DrawGroups,
    DrawPreliminary,
    RecordGroup,
    TakeBackDraw,
)
from wrcdesk.games.chess.actions.withdrawals import Withdraw
from wrcdesk.games.chess.format import ChessFormat
from wrcdesk.games.chess.rules.matches import game_of, states
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.progress import qualifiers
from wrcdesk.games.chess.rules.rows import Match, Ruling, Seed
from wrcdesk.games.chess.rules.seeding import categories, seeds


def faults(facts):
    return [*lot_faults(facts), *ChessFormat().faults(facts)]


def check_groups(facts, field, groups):
    """The regulation, for those who remain in seed order."""
    position = {player: at for at, player in enumerate(field, start=1)}
    matches = matches_of(facts, "QF")
    assert sorted(player for match in matches for player in match.players) == field
    assert len(matches) == 4 * groups
    for _, group, number, upper, lower in matches:
        if number in (1, 4):
            assert position[upper] == (group if number == 1 else 2 * groups + 1 - group)
        else:
            assert 2 * groups < position[upper] <= 4 * groups
        assert (lower is None) == (position[upper] <= 8 * groups - len(field))
        assert lower is None or position[lower] > 4 * groups
    letters = "A" * groups + "B" * groups + "C" * 2 * groups + "D" * 4 * groups
    assert categories(facts) == dict(zip(field, letters))


def play_at_random(facts, code, chance):
    return after(facts, Play(code, lambda _: chance.choice(["1-0", "0-1", "1/2-1/2", "+-", "-+"])))


def run_event(entries, groups, **settings):
    chance, facts = random.Random(entries), drawn(entries, groups=groups, **settings)
    extra, field = entries - 8 * groups, list(range(1, entries + 1))
    playing = sorted(player for match in matches_of(facts, "PRE") for player in match.players)
    assert playing == list(range(8 * groups - extra + 1, entries + 1))
    if extra > 0:
        assert not matches_of(facts, "QF")
        facts = play_at_random(facts, "PRE", chance)
        out = {p for s in states(facts, "PRE") for p in s.match.players if p != s.winner}
        facts, field = after(facts, Advance("next")), [p for p in field if p not in out]
        assert len(field) == 8 * groups
    check_groups(facts, field, groups)
    for code in ("QF", "SF", "FINAL"):
        facts = after(play_at_random(facts, code, chance), Advance("next"))
    group_of = {p: match.group_no for match in matches_of(facts, "QF") for p in match.players}
    assert [group_of[player] for player in qualifiers(facts).values()] == [*range(1, groups + 1)]
    return facts


@pytest.mark.parametrize("start", range(144, 577, 62))
def test_every_entry_count_is_drawn_by_the_regulation_and_ends_with_36_qualifiers(start):
    for entries in range(start, min(start + 62, 577)):
        # The shortest ladder keeps 433 whole events quick.
        run_event(entries, 36, classical_games=1, rapid_games=0)


@pytest.mark.parametrize("groups", [1, 2, 3, 5])
def test_so_is_every_entry_count_of_a_small_event(groups):
    for entries in range(4 * groups, 16 * groups + 1):
        assert faults(run_event(entries, groups)) == []


@pytest.mark.parametrize(("entries", "fitting"), [(143, "9 to 35"), (577, "37 to 144")])
def test_an_entry_count_that_does_not_fit_is_refused_with_those_that_would(entries, fitting):
    with pytest.raises(Refusal, match=fitting):
        drawn(entries)


def chi_square(counts, cells):
    expected = sum(counts.values()) / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_each_c_and_each_d_is_equally_likely_in_every_place_open_to_it():
    field, c, d = entered(14, groups=2), Counter(), Counter()
    for seed in range(1200):
        for match in matches_of(after(field, Draw(str(seed))), "QF"):
            if match.match_no in (2, 3):
                c[match.key, match.upper] += 1
            if match.lower:
                d[match.key, match.lower] += 1
    # The 0.1% points of chi-square for 9 and 25 degrees of freedom. Counts of k by k cells
    # that come from permutations exceed it by the factor k / (k - 1).
    assert chi_square(c, 4 * 4) * 3 / 4 < 27.88
    assert chi_square(d, 6 * 6) * 5 / 6 < 52.62


def test_a_c_with_a_bye_still_lands_anywhere():
    field = entered(11, groups=2)
    draws = (matches_of(after(field, Draw(str(seed))), "QF") for seed in range(400))
    places = Counter(m.key for draw in draws for m in draw if m.sides == (5, None))
    assert sum(places.values()) == 400
    assert chi_square(places, 4) < 16.27


def test_the_colour_lot_is_fair_to_the_higher_seed():
    facts = drawn(288)
    whites = sum(
        game_of(facts, match, number).white == match.upper
        for match in matches_of(facts, "QF")
        for number in (1, 3, 5)
    )
    assert abs(whites - 216) < 35  # 3.3 standard deviations of 432 tosses


def test_a_draw_can_be_repeated_with_nothing_but_sha_256():
    def taken(purpose, pot):
        digest = hashlib.sha256(f"test\n{purpose}\n0".encode()).digest()
        words = [int.from_bytes(digest[at : at + 8], "big") for at in range(0, 32, 8)]
        return [pot.pop(word % len(pot)) for word in words[: len(pot)]]

    c, d = taken("pot C", [3, 4]), taken("pot D", [5, 6, 7, 8])
    sides = [match.sides for match in matches_of(drawn(8, groups=1), "QF")]
    assert sides == list(zip([1, *c, 2], d))


@pytest.mark.parametrize("entries", [20, 23, 27, 33, 40])
def test_a_ceremony_group_by_group_equals_the_draw_at_one_stroke(entries):
    field = entered(entries, groups=5)
    assert after(field, *[DrawGroups("s", 1)] * 5) == after(field, Draw("s"))
    assert after(field, DrawGroups("s", 2), Draw("s")) == after(field, Draw("s"))
    assert after(field, Draw("other")) != after(field, Draw("s"))


def test_physical_lots_and_the_app_can_share_a_draw():
    facts = after(entered(23, groups=3), DrawGroups("s", 1))
    used = {player for match in matches_of(facts, "QF") for player in match.players}
    c, d = ([n for n in pot if n not in used] for pot in (range(12, 6, -1), range(13, 24)))
    facts = after(facts, RecordGroup(c[:2], d[:4], "colours"), Draw("s"))
    assert [facts[Match]["QF", 2, n].sides for n in (1, 2, 3, 4)] == [*zip([2, *c[:2], 5], d)]
    check_groups(facts, list(range(1, 24)), 3)
    assert faults(facts) == []


@pytest.mark.parametrize(
    ("c", "d", "cause"),
    [
        ([3, 5], [6, 7], "Seed 5 is not in this pot"),
        ([3, 3], [5, 6], "Seed 3 is drawn twice"),
        ([3], [5, 6], "2 seeds are needed, not 1"),
        ([3, 4], [5], "2 seeds are needed, not 1"),
    ],
)
def test_impossible_physical_lots_are_refused(c, d, cause):
    with pytest.raises(Refusal, match=cause):
        after(entered(6, groups=1), RecordGroup(c, d, "s"))


def test_a_preliminary_round_drawn_by_hand_pairs_the_seeds_two_by_two():
    facts = after(entered(10, groups=1), DrawPreliminary("s", [10, 7, 8, 9]))
    assert [match.sides for match in matches_of(facts, "PRE")] == [(7, 10), (8, 9)]
    assert faults(facts) == []


def test_those_who_remain_close_ranks_but_keep_their_entry_seed():
    facts = after(entered(10, groups=1), DrawPreliminary("s", [10, 7, 8, 9]), Play("PRE"))
    facts = after(facts, Withdraw([1, 8]), Advance("s"))
    check_groups(facts, [2, 3, 4, 5, 6, 7], 1)
    assert seeds(facts)[2] == 2
    assert faults(facts) == []


def test_a_group_is_still_played_when_fewer_than_four_outlast_the_preliminary_round():
    facts = after(drawn(9, groups=1), Withdraw([1, 2, 3, 4, 5, 9]), Advance("s"))
    for code in ("QF", "SF", "FINAL"):
        facts = after(facts, Play(code), Advance("s"))
    assert qualifiers(facts) == {1: 6}
    assert faults(facts) == []


def test_the_groups_wait_for_the_preliminary_round():
    with pytest.raises(Refusal, match=r"missing on board 1 \(Preliminary round\)"):
        after(drawn(9, groups=1), Advance("s"))


def test_taking_back_the_groups_leaves_the_preliminary_round_as_played():
    played = after(drawn(10, groups=1), Play("PRE"))
    assert after(played, Advance("s"), TakeBackDraw()) == played
    with pytest.raises(Refusal, match="has been played"):
        after(played, TakeBackDraw())


def swapped_lowers(facts, one, two):
    one, two = facts[Match][one], facts[Match][two]
    return facts.put(one._replace(lower=two.lower), two._replace(lower=one.lower))


def test_check_notices_tampered_placements():
    facts = swapped_lowers(drawn(16, groups=2), ("QF", 1, 2), ("QF", 2, 4))
    assert faults(facts) == [
        "Group 1, quarter-final, board 2 is not paired as it was drawn.",
        "Group 2, quarter-final, board 8 is not paired as it was drawn.",
    ]
    facts = swapped_lowers(drawn(10, groups=1), ("PRE", 0, 1), ("PRE", 0, 2))
    assert "Preliminary round, board 1 is not paired as it was drawn." in faults(facts)


def test_check_notices_a_lot_forged_together_with_its_placements():
    honest, other = drawn(16, groups=2), after(entered(16, groups=2), Draw("other"))
    forged = other.put(*(lot._replace(seed="test") for lot in other[Lot].values()))
    assert faults(honest) == faults(other) == []
    assert "does not follow from its seed" in faults(forged)[0]


def test_check_notices_forged_positions_and_places():
    facts = drawn(8, groups=1)
    five, six = facts[Seed][5], facts[Seed][6]
    moved = facts.put(five._replace(position=6), six._replace(position=5))
    assert "The positions for the draw do not follow the order of the seeds." in faults(moved)
    reordered = facts.put(facts[Lot][1]._replace(takers="15 13"))
    assert "Lot 1 (pot C) was not drawn as the rules say." in faults(reordered)


def test_check_notices_a_loser_in_the_next_round_unless_a_ruling_put_them_there():
    facts = after(drawn(8, groups=1), Play("QF"), Advance("s"))
    loser = facts[Match]["QF", 1, 1].lower
    facts = facts.put(facts[Match]["SF", 1, 1]._replace(upper=loser))
    assert "quarter-final, board 1: the next round does not have" in faults(facts)[0]
    assert faults(facts.put(Ruling("QF", 1, 1, loser, "Appeal"))) == []
