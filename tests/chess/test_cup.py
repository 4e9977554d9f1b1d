"""The cup against its definition: N + 1 − s, round by round. Player n is seed n."""

import pytest

from tests.support.hybrid_events import Play, drawn, entered, finished, scored, with_games
from tests.support.wrc_events import after
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.advance import Advance
from wrcdesk.games.chess.actions.results import EnterGames
from wrcdesk.games.chess.actions.settings import ChangeSettings
from wrcdesk.games.chess.actions.withdrawals import Withdraw
from wrcdesk.games.chess.rules.matches import game_of
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.progress import qualifiers
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rounds import round_codes
from wrcdesk.games.chess.rules.rows import Match
from wrcdesk.games.chess.views.bracket import parts
from wrcdesk.games.registry import format_named

FORMAT = format_named("hybrid")
THIRD, FINAL = ("FINAL", 0, 2), ("FINAL", 0, 1)


def cup(players, **settings):
    return drawn(players, bracket="cup", **settings)


def named(places):
    return {2: "FINAL", 4: "SF", 8: "QF"}.get(places, f"R{places}")


@pytest.mark.parametrize("sizes", [range(2, 130), range(130, 200), [*range(200, 261), 512]])
def test_if_the_better_seed_always_wins_seed_s_meets_m_plus_1_minus_s(sizes):
    for size in sizes:
        facts = finished(size, bracket="cup", classical_games=1)
        places = next(2**power for power in range(1, 10) if 2**power >= size)
        codes, ranks = [], {1: 1}
        while places > 1:
            codes.append(named(places))
            met = {match.sides for match in matches_of(facts, codes[-1])}
            others = {s: places + 1 - s for s in range(1, places // 2 + 1)}
            assert {tuple(sorted(filter(None, sides))) for sides in met} == {
                (s, other) if other <= size else (s,) for s, other in others.items()
            }, (size, places)
            ranks |= {other: places // 2 + 1 for other in others.values() if other <= size}
            places //= 2
        assert round_codes(facts) == codes
        assert ranking(facts) == [(rank, player) for player, rank in sorted(ranks.items())]
        assert not list(FORMAT.faults(facts))


def test_206_players_have_the_50_byes_of_the_world_cup():
    matches = matches_of(cup(206), "R256")
    assert sorted(m.upper for m in matches if not m.lower) == list(range(1, 51))


def test_a_winner_keeps_the_place_of_the_seed_that_was_beaten():
    facts = after(with_games(cup(8), ("QF", 0, 1), "00"), Play("QF"), Advance("s"))
    assert [match.sides for match in matches_of(facts, "SF")] == [(8, 4), (2, 3)]


def test_places_stop_the_tree_and_number_the_qualifiers_by_their_best_seed():
    def seed_2_loses(game):
        loser = 2 if 2 in (game.white, game.black) else max(game.white, game.black)
        return "0-1" if game.white == loser else "1-0"

    facts = finished(23, seed_2_loses, bracket="cup", places=4)
    assert round_codes(facts) == ["R32", "R16", "QF"]
    assert qualifiers(facts) == {1: 1, 2: 7, 3: 3, 4: 4}
    assert ranking(facts)[:6] == [(1, 1), (1, 3), (1, 4), (1, 7), (5, 5), (5, 6)]
    assert (9, 2) in ranking(facts)


@pytest.mark.parametrize(
    ("players", "settings", "cause"),
    [
        (1, {}, "needs at least 2"),
        (4, {"places": 4}, "needs at least 5"),
        (8, {"places": 3}, "not a power of two"),
        (8, {"places": 2, "third_place": "yes"}, "one winner"),
    ],
)
def test_a_cup_that_cannot_be_played_is_refused(players, settings, cause):
    with pytest.raises(Refusal, match=cause):
        cup(players, **settings)


@pytest.mark.parametrize("change", [{"bracket": "hybrid"}, {"places": "2"}])
def test_the_draw_fixes_the_tree(change):
    with pytest.raises(Refusal, match="the draw is made"):
        after(cup(8), ChangeSettings(change))


def test_a_setting_of_the_other_bracket_is_said_to_have_no_effect():
    assert "no effect" in ChangeSettings({"places": "2"}).run(entered(8, groups=1)).notes[0]


def semi_finals_played():
    return after(cup(4, third_place="yes"), Play("SF"), Advance("s"))


def test_the_losers_of_the_semi_finals_play_for_third_place():
    facts = semi_finals_played()
    assert [facts[Match][key].sides for key in (FINAL, THIRD)] == [(1, 2), (4, 3)]
    facts = with_games(facts, FINAL, "00")
    with pytest.raises(Refusal, match="Match for third place"):
        after(facts, Advance("s"))
    facts = after(with_games(facts, THIRD, "11"), Advance("s"))
    assert ranking(facts) == [(1, 2), (2, 1), (3, 4), (4, 3)]


@pytest.mark.parametrize("players", [2, 3])
def test_third_place_in_a_field_too_small_for_it_needs_no_game(players):
    facts = finished(players, bracket="cup", third_place="yes")
    assert ranking(facts) == [(n, n) for n in range(1, players + 1)]


def test_a_corrected_semi_final_reseats_both_matches_or_keeps_both():
    facts = semi_finals_played()
    turned = [scored(facts, ("SF", 0, 1), number, "0") for number in (1, 2)]
    reseated = after(facts, EnterGames(turned, "Sheets swapped", reseat=True))
    assert [reseated[Match][key].sides for key in (FINAL, THIRD)] == [(4, 2), (1, 3)]
    kept = after(facts, EnterGames(turned, "Sheets swapped"))
    assert kept[Match] == facts[Match]
    assert not [*FORMAT.faults(reseated), *FORMAT.faults(kept)]


def test_the_match_for_third_place_can_be_called_off_until_it_has_begun():
    facts, off = semi_finals_played(), ChangeSettings({"third-place": "no"})
    closed = after(facts, off, Play("FINAL"), Advance("s"))
    assert ranking(closed)[2:] == [(3, 3), (3, 4)]
    with pytest.raises(Refusal, match="has begun"):
        after(with_games(facts, THIRD, "="), off)


def test_a_withdrawal_after_a_bye_is_a_walkover_and_ranks_in_the_round_reached():
    facts = after(cup(7), Withdraw([1]))
    for code in ("QF", "SF", "FINAL"):
        facts = after(facts, Play(code), Advance("s"))
    assert ranking(facts)[:4] == [(1, 2), (2, 4), (3, 1), (3, 3)]


@pytest.mark.parametrize("settings", [{"bracket": "cup"}, {"groups": 1}])
def test_with_colours_by_seed_the_better_seed_has_white_first_in_every_stage(settings):
    facts = drawn(8, colours="seed", **settings)
    for match in matches_of(facts, "QF"):
        whites = [game_of(facts, match, number).white for number in range(1, 6)]
        better, worse = sorted(match.players)
        assert whites == [better, worse, better, worse, better]


@pytest.mark.parametrize("size", [2, 25, 33, 64, 206, 512])
@pytest.mark.parametrize("depth", [4, 5])
def test_the_parts_of_a_tree_hold_every_match_and_none_is_too_deep(size, depth):
    facts = cup(size)
    cut = parts(facts, depth)
    shown = {key for part in cut for tier in part.keys for key in tier}
    assert len(shown) == 2 ** (size - 1).bit_length() - 1
    assert max(len(part.codes) for part in cut) <= depth
    assert len({part.title for part in cut}) == len(cut)


def test_a_cup_of_23_on_the_command_line(cli):
    cli("new", "--format", "hybrid", "--set", "bracket=cup", "--set", "third-place=yes")
    players = [{"name": f"P{n}", "rating": 2500 - n, "country": "FAI"} for n in range(1, 24)]
    cli("import", "players", cli.write(players))
    cli("draw")
    opening = cli.rows("pairings")
    assert {(row["round"], row["group"]) for row in opening} == {("R32", "")}
    assert sorted(int(r["white"]) for r in opening if r["result"] == "bye") == [*range(1, 10)]
    for code in ("R32", "R16", "QF", "SF", "FINAL"):
        assert "closed" in cli.refused("export", "ranking")
        rows = cli.rows("pairings", "--round", code)
        for row in (row for row in rows if not row["result"]):
            row["result"] = "1-0" if int(row["white"]) < int(row["black"]) else "0-1"
        cli("import", "results", cli.write(rows))
        told = cli("advance")
    assert "P1 (entry no. 1) wins" in told
    final = cli.rows("ranking")
    assert final[0] == {"rank": "1", "player": "1", "name": "P1", "country": "FRO"}
    assert [int(row["rank"]) for row in final] == [1, 2, 3, 4, *[5] * 4, *[9] * 8, *[17] * 7]
    assert [(row["group"], row["player"]) for row in cli.rows("qualifiers")] == [("1", "1")]
    cli("check")


def test_the_hybrid_format_ranks_by_the_round_reached_too():
    facts = finished(17, groups=2)
    assert [rank for rank, _ in ranking(facts)] == [1, 1, 3, 3, *[5] * 4, *[9] * 8, 17]
