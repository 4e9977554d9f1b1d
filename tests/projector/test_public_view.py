"""Change what the room may not know, and the wall and the site stay the same.

What is hidden is worked out here from the manual's table, and not by asking the code.
"""

import random
import re
from itertools import count

import pytest

from tests.plans.playing import planned, random_scores
from tests.projector.events import CHESS, WRC, contents, slides, words
from tests.support import hybrid_events
from tests.support.wrc_events import Play, after, drawn, qualified, with_scores
from wrcdesk.core.prizes import Prize
from wrcdesk.games.chess.rules import rows as chess_rows
from wrcdesk.games.riichi.actions.penalties import Charge, GivePenalties
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.actions.rulings import Overrule
from wrcdesk.games.riichi.rules.plan.rounds import missing, planned_rounds, seatings_of
from wrcdesk.games.riichi.rules.rows import Penalty, Player, Result, Seating
from wrcdesk.games.shared.public_view import PublicView
from wrcdesk.games.shared.room import Moment
from wrcdesk.games.shared.room_state import Publishing
from wrcdesk.games.shared.site_report import reports_of

pytestmark = pytest.mark.usefixtures("application")

AUTOMATIC, KEPT = {"mode": "automatic"}, {"mode": "automatic", "winners_wait": True}
PLANS = {
    # A plan's players, and the last rounds of its stages that are ranked across tables.
    "wrc": (12, {"Q2"}),
    "swiss": (10, {"Q3"}),
    "bands": (16, {"Q2", "B2"}),
    "teams": (16, {"Q2", "B"}),
}
_STAGES = {
    "wrc": 'rounds = 2 / seating = "bracket"; takes = 8; hanchan = 2 / takes = 4; hanchan = 2',
    "swiss": 'rounds = 3; seating = "swiss"',
    "bands": 'rounds = 2 / rounds = 2; takes = 8; carry = "1/2"; seating = "snake" / takes = 4',
    "teams": "rounds = 2 / takes = 4 / takes = 4",
}


def site(event_format, facts, **publishing):
    made = reports_of(event_format, {"publishing": publishing})["site"].made(facts, {})
    return re.sub(r"As of [^<]*", "", "".join(made.content))


def public(event_format, facts, **publishing):
    """Every scene of every round, those that the wall would choose, and the site."""
    rounds = event_format.rounds(facts)
    scenes = {
        (key, code): content
        for code in ("", *(info.code for info in rounds))
        for key, content in contents(event_format, facts, code, **publishing).items()
        if key != "prizes"
    }
    view = PublicView(event_format, facts, Publishing(**publishing))
    hall = next(info for info in rounds if info.code == view.hall)
    chosen = view.source.needed(facts, Moment(hall, winners_are_out=view.winners_are_out))
    return scenes, chosen, site(event_format, facts, **publishing)


def states(name, seed, scores_for):
    """After each sheet or step, with penalties, corrections and a leaver among them."""
    lot, (players, _) = random.Random(seed), PLANS[name]
    text = "".join(f"[[stage]]\n{s.replace('; ', chr(10))}\n" for s in _STAGES[name].split(" / "))
    teams = {n: f"Team {(n + 3) // 4}" for n in range(1, players + 1)} if name == "teams" else {}
    rules = {"contest": "teams"} if teams else {"short": "sit-out"} if name == "swiss" else {}
    facts = after(planned(text, players, teams, **rules), WRC.draw("test"))
    leaves_at = lot.randrange(2, 6) if name in ("wrc", "bands") else 0
    for step in count(1):
        yield facts
        if WRC.honours.is_closed(facts):
            return
        due = next((i.code for i in WRC.rounds(facts) if i.state in ("seated", "begun")), None)
        if not due:
            facts = after(facts, WRC.advance("test"))
            continue
        first = min(seating.hanchan for seating in missing(facts, due))
        seating = lot.choice([each for each in missing(facts, due) if each.hanchan == first])
        facts = after(facts, EnterResults([Result(*seating.key, *scores_for(seating))]))
        if lot.random() < 0.2:
            charge = Charge(due, seating.player1, 1000, "Late", hanchan=seating.hanchan)
            facts = after(facts, GivePenalties([charge]))
        if step == leaves_at:
            facts = after(facts, WRC.withdraw([players], False, None, "test"))


def seeded_scores(seed):
    """Seed 0 gives few different scores, and so many ties."""

    def scores_for(seating):
        lot = random.Random(f"{seed} {seating.key}")
        few = lot.sample([45_000, 35_000, 25_000, 15_000], 4)
        return random_scores(lot) if seed else few

    return scores_for


def turned(facts, is_hidden):
    """With other scores and penalties wherever they are hidden."""
    results = (r for r in facts[Result].values() if is_hidden(r))
    penalties = (p for p in facts[Penalty].values() if is_hidden(p))
    return facts.put(
        *(r.with_scores([*r.scores[1:], r.score1]) for r in results),
        *(p._replace(amount=p.amount + 7000) for p in penalties),
    )


def with_other_private_details(facts):
    private = {"note": "owes 50", "tags": "senior", "checked_in": True, "ema_id": "19000123"}
    private |= {"email": "a@example.org", "phone": "+43 660 1234567", "paid": "no"}
    return facts.put(
        *(player._replace(**private) for player in facts[Player].values()),
        *(penalty._replace(reason="Rude") for penalty in facts[Penalty].values()),
        Prize(1, "teams"),
        Prize(2, "by-hand", title="Fair play", player=1),
    )


def standings_in(seen):
    scenes, _, page = seen
    page = re.sub(r"flag f\d+", "flag", page)
    ranks = re.findall(
        r'<section id="(?:standings|teams|team-\d+|players)".*?</section>', page, re.S
    )
    charts = re.findall(r"<svg.*?</svg>|<dl>.*?</dl>|<b class=.rank.>.*?</b>", page, re.S)
    return {k: c for k, c in scenes.items() if k[0] in ("standings", "teams")}, ranks, charts


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", PLANS)
def test_after_any_step_nothing_public_depends_on_a_hidden_fact(name, seed):
    hidden_once = 0
    for facts in states(name, seed, seeded_scores(seed)):
        last = list(planned_rounds(facts).values())[-1]
        in_play = {code for code in planned_rounds(facts) if missing(facts, code)}

        def is_hidden(row, in_play=in_play, last=last):
            is_the_end = (row.round, row.hanchan) == (last.code, last.hanchan)
            return is_the_end or row.round in in_play & PLANS[name][1]

        other, seen = turned(facts, is_hidden), public(WRC, facts, **KEPT)
        assert public(WRC, with_other_private_details(other), **KEPT) == seen
        if other != facts:
            hidden_once += 1
            assert site(WRC, other, mode="as-typed") != site(WRC, facts, mode="as-typed")
        if in_play:
            other = turned(facts, lambda row, in_play=in_play: row.round in in_play)
            assert standings_in(public(WRC, other, **KEPT)) == standings_in(seen)
    assert hidden_once >= 2
    assert site(WRC, facts, **AUTOMATIC) == site(WRC, facts, mode="as-typed") != seen[2]


@pytest.mark.parametrize("name", PLANS)
def test_two_events_that_part_after_the_published_round_look_the_same(name):
    def other_scores(seating):
        return seeded_scores(1 if seating.round == "Q1" else 2)(seating)

    *_, one = states(name, 1, seeded_scores(1))
    *_, other = states(name, 1, other_scores)
    by_hand = {"mode": "by-hand", "through": "Q1"}
    assert one[Seating] != other[Seating]
    assert public(WRC, one, **by_hand) == public(WRC, other, **by_hand)
    assert "Results from Round 2 on are kept back until you publish them." in list(
        PublicView(WRC, one, Publishing(**by_hand)).kept_back()
    )


@pytest.mark.parametrize(("through", "parting"), [("", "PRE"), ("PRE", "QF"), ("SF", "FINAL")])
def test_so_do_two_chess_events(through, parting):
    codes = ["PRE", "QF", "SF", "FINAL"]

    def upset(game):
        is_usual = codes.index(game.round) < codes.index(parting)
        return "1-0" if (game.white < game.black) == is_usual else "0-1"

    one, other = hybrid_events.finished(20, groups=2), hybrid_events.finished(20, upset, groups=2)
    private = {"note": "owes 50", "tags": "junior", "sex": "f", "birth": "2011"}
    other = other.put(*(p._replace(**private) for p in other[chess_rows.Player].values()))
    by_hand = {"mode": "by-hand", "through": through}
    assert public(CHESS, one, **by_hand) == public(CHESS, other, **by_hand)
    assert public(CHESS, one, **AUTOMATIC) != public(CHESS, other, **AUTOMATIC)


def test_a_chess_final_shows_when_it_is_saved_but_the_ranking_only_after_closing():
    facts = hybrid_events.drawn(2, bracket="cup")
    played = after(facts, hybrid_events.Play("FINAL"))
    closed = after(played, CHESS.advance("test"))
    for facts, publishing in ((played, AUTOMATIC), (closed, KEPT)):
        scenes, page = contents(CHESS, facts, **publishing), site(CHESS, facts, **publishing)
        assert "results" in scenes and not {"podium", "ranking"} & scenes.keys()
        assert "Champion" not in page and 'id="ranking"' not in page and "Rank 1" not in page
    assert {"podium", "ranking"} <= contents(CHESS, closed, **AUTOMATIC).keys()
    assert "Champion" in site(CHESS, closed, **AUTOMATIC)


def level_at_the_cut():
    """Players 4 and 5 both end on 0.0, and 4 has more first places."""
    facts = drawn(8, rounds=2, cut=4)
    facts = facts.put(
        *(
            Seating(code, table, 1, *players)
            for code in ("Q1", "Q2")
            for table, players in enumerate([(1, 4, 7, 8), (2, 3, 5, 6)], start=1)
        )
    )
    sheets = {
        ("Q1", 1, 1): {4: 45, 1: 44, 7: 20, 8: 11},
        ("Q2", 1, 1): {1: 60, 7: 25, 8: 20, 4: 15},
        ("Q1", 2, 1): {2: 50, 5: 35, 3: 30, 6: 5},
        ("Q2", 2, 1): {3: 55, 2: 35, 5: 25, 6: 5},
    }
    for key, thousands in sheets.items():
        facts = with_scores(facts, key, {player: 1000 * n for player, n in thousands.items()})
    return facts


def test_a_tie_at_the_cut_is_level_until_the_cut_is_made_whatever_is_ruled():
    facts = level_at_the_cut()
    content = contents(WRC, facts, **AUTOMATIC)["standings"]
    assert [entry.lead for entry in content.body.entries[3:5]] == ["=4", "=4"]
    assert content.body.cut_after == 3
    assert content.footnote == "Places 4–5 are level: who goes on is to be decided"
    page = site(WRC, facts, **AUTOMATIC)
    assert "Level, to be decided" in page and "More first places" not in page
    ruled = after(facts, Overrule("CUT", 5, 4, "The referee's word"))
    assert public(WRC, ruled, **AUTOMATIC) == public(WRC, facts, **AUTOMATIC)
    page = site(WRC, after(facts, WRC.advance("test")), **AUTOMATIC)
    assert "More first places" in page and "to be decided" not in page


def test_a_tie_at_a_knockout_table_sends_nobody_on_until_the_next_round_is_seated():
    facts = qualified(8, rounds=1, cut=8)
    one, two, three, four = sorted(seatings_of(facts, "R8")[0].players)
    for hanchan, (second, third) in enumerate([(two, three), (three, two)], start=1):
        scores = {one: 45_000, second: 35_000, third: 25_000, four: 15_000}
        facts = with_scores(facts, ("R8", 1, hanchan), scores)
    facts = after(facts, Play("R8"))

    def going_on(facts):
        played, final = contents(WRC, facts, **AUTOMATIC)["whole-bracket"].body.bracket.tiers
        lines = played.boxes[0].lines
        named = {line.name.number for line in final.boxes[0].lines if line.name}
        level = {line.name.number for line in lines if line.remark == "Level, to be decided"}
        return {line.name.number for line in lines if line.goes_on}, named & {two, three}, level

    assert going_on(facts) == ({one}, set(), {two, three})
    ruled = after(facts, WRC.rule_for(three, "Coin toss"))
    assert public(WRC, ruled, **AUTOMATIC) == public(WRC, facts, **AUTOMATIC)
    assert going_on(after(ruled, WRC.advance("test"))) == ({one, three}, {three}, set())


def test_no_lesser_prize_tells_a_rank_or_the_last_hanchan():
    facts = after(qualified(8, rounds=1, cut=4), Play("FINAL", hanchan=[1]))
    finalists = sorted(facts[Seating]["FINAL", 1, 2].players)
    scores = dict(zip(finalists, (15_000, 95_000, 10_000, 0)))
    facts = after(with_scores(facts, ("FINAL", 1, 2), scores), WRC.advance("test"))
    prizes = [("ranking", 3), ("tag", 1, "newcomer"), ("best-hanchan",), ("most-firsts",)]
    facts = facts.put(
        facts[Player][finalists[0]]._replace(tags="newcomer"),
        *(Prize(n, *prize) for n, prize in enumerate(prizes, start=1)),
    )
    pages = slides(contents(WRC, facts, **KEPT)["prizes"])
    lesser = " ".join(words(*pages[:7]))
    assert "Best newcomer" in lesser and "Best hanchan" in lesser and "1 first place" in lesser
    assert "Rank" not in lesser and "points" not in lesser
    assert "Third place" in words(pages[7])


def test_the_site_keeps_back_a_draw_that_the_wall_is_revealing():
    for event_format, facts in ((WRC, drawn(8)), (CHESS, hybrid_events.drawn(16, groups=2))):
        made = reports_of(event_format, {"show": {"scenes": ["ceremony"]}})["site"].made(facts, {})
        assert 'class="box"' not in "".join(made.content)
        assert made.notes == ("The draw is kept back while the wall is on its ceremony.",)
        assert 'class="box"' in site(event_format, facts, **AUTOMATIC)


def test_once_play_is_over_the_site_does_not_say_that_it_goes_on():
    page = site(WRC, after(drawn(8, rounds=1, cut=0), Play("Q1")), **AUTOMATIC)
    assert "The final ranking follows soon." in page and "No result yet" in page
    assert "Being played" not in page and "To play" not in page
