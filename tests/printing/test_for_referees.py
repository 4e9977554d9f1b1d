"""Paper for the referees and the staff, and what is carried round the hall."""

import re
from typing import NamedTuple

import pytest

from tests.printing.reading import printed, squeezed
from tests.printing.test_print_page import preview
from tests.support.paper import as_if_printed
from tests.support.wrc_events import Enter, Play, after, drawn, entered, qualified
from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import setting_values
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.rulings import Overrule
from wrcdesk.games.riichi.rules.plan.checks import CUT
from wrcdesk.games.riichi.rules.rows import Penalty, Player, Seating
from wrcdesk.gui.printing import parts

WRC = format_named("wrc")


class Become(NamedTuple):
    facts: Facts

    def run(self, _):
        return Outcome(self.facts, "Changed")


def winners_by_table(seating):
    """Table 1's winner has the most, and table 1's second the most of all seconds."""
    lead = 100 * (20 - seating.table_no)
    return [45_000 + lead, 35_000 + lead, 25_000 - lead, 15_000 - lead]


@pytest.fixture(scope="module")
def played():
    """At five tables: 1, 5, 9, 13 and 17 win, 2, 6, 10, 14 and 18 are second, then 19, 15, …"""
    facts = drawn(20, seated=True, rounds=1, cut=8)
    facts = facts.put(facts[Player][14]._replace(name="井上 誠", latin_name="Makoto Inoue"))
    return after(facts, Play("Q1", winners_by_table))


def places(facts):
    found = re.findall(r"\|(Seed|Reserve) \d+\|(\d+)\|", printed("wrc", facts, "cut").text)
    return [[int(n) for word, n in found if word == kind] for kind in ("Seed", "Reserve")]


def test_the_cut_is_the_same_before_and_after_it_is_made(played):
    due = [[1, 5, 9, 13, 17, 2, 6, 10], [14, 18, 19, 15, 11, 7, 3, 20]]
    assert places(played) == places(after(played, Advance("x"))) == due
    paper = printed("wrc", played, "cut")
    assert "Reserve1|14|井上誠(MakotoInoue)" in squeezed(paper.text)
    assert "|Head referee|Date|Signature|" in paper.text


def test_the_cut_follows_a_ruling_and_passes_over_a_leaver(played):
    ruled = after(played, Overrule(CUT, 18, 10, "Seen by the referee"))
    assert places(ruled)[0][-1] == 18
    assert "By ruling" in printed("wrc", ruled, "cut").text
    inside, reserves = places(after(played, WRC.withdraw([5], False, None, "x")))
    assert (inside, reserves[0]) == ([1, 9, 13, 17, 2, 6, 10, 14], 18)


def test_no_cut_is_signed_while_a_result_or_a_lot_is_missing():
    facts = drawn(20, rounds=1, cut=8)
    with pytest.raises(Refusal, match="once every result"):
        printed("wrc", facts, "cut")
    with pytest.raises(Refusal, match="a lot decides"):
        printed("wrc", after(facts, Play("Q1")), "cut")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_cut_of_32_and_its_reserves_are_one_page(paper):
    assert len(printed("wrc", qualified(48, rounds=1), "cut", paper=paper).pages) == 1


def test_the_log_has_each_penalty_with_its_table_and_all_else_on_record(played):
    facts = played.put(Penalty(1, "Q1", 1, 14, 8000, "Late"))
    text = printed("wrc", after(facts, WRC.withdraw([3], False, None, "x")), "incidents").text
    assert "|Penalty−8.0|Round1,table4|14|井上誠(MakotoInoue)|Late|" in squeezed(text)
    assert "|Withdrawn|3|Player 003|" in text


def test_changed_cards_come_in_the_order_of_the_tables(organizer):
    organizer.open_new("wrc", {"rounds": "4", "cut": "0"}, [Enter(21), FinishDraw("t"), Play("Q1")])
    as_if_printed(organizer.session, "player-cards")
    before, desk = organizer.facts, organizer.session.desk
    organizer.session.apply(WRC.withdraw([1], False, None, "x"))
    now = {
        p: s.table_no for s in desk.facts[Seating].values() if s.round == "Q2" for p in s.players
    }
    for found in (parts.stale_parts(desk), parts.altered_parts(desk, before)):
        (cards,) = [part.document for part in found if part.key == "player-cards"]
        tables = [now[int(sheet.key)] for sheet in cards.sheets]
        assert len(set(tables)) > 2 and tables == sorted(tables)


@pytest.mark.parametrize("allotted", [False, True])
def test_badges_do_not_go_stale_with_the_draw(organizer, allotted):
    organizer.open_new("wrc", {"start.first": "2027-07-03 09:30"}, [Enter(32, seated=allotted)])
    as_if_printed(organizer.session, "badges")
    organizer.session.apply(FinishDraw("t"))
    assert parts.stale_parts(organizer.session.desk) == []
    as_if_printed(organizer.session, "badges")
    first = organizer.facts[Player][1]
    moved = organizer.facts.put(first._replace(slot=first.slot % 4 + 1))
    organizer.session.apply(Become(moved))
    (stale,) = parts.stale_parts(organizer.session.desk)
    assert [sheet.key for sheet in stale.document.sheets] == ["1"], "but with another slot"


def test_a_badge_gives_the_slot_or_a_box_to_write_it_in():
    allotted, open_ = (
        printed("wrc", entered(4, seated), "badges").text for seated in (True, False)
    )
    assert re.findall(r"\|Slot\|(\d)\|(\d)\|", allotted) == [(n, n) for n in "1234"]
    assert re.findall(r"\|Slot\|(\d)\|\D", open_) == list("1234"), "only the player's number"


@pytest.mark.parametrize("key", ["wrc", "hybrid"])
def test_staff_are_typed_beside_their_badges(organizer, key):
    organizer.open_new(key)
    organizer.session.print_requested.emit("staff-badges", "")
    assert preview(organizer).text.count("|Staff|") == 4, "blank ones, to write on"
    organizer.click("Type the names…")
    organizer.find("Staff").setPlainText("Anna Berg (Head referee)\n\n<b>Bo</b>\tScorer\nTom Hill")
    organizer.click("Apply")
    stored = "Anna Berg (Head referee); <b>Bo</b> (Scorer); Tom Hill"
    assert setting_values(organizer.facts)["staff"] == stored
    text = preview(organizer).text
    assert all(
        f"|{b}|" in text for b in ("Anna Berg|Head referee", "<b>Bo</b>|Scorer", "Tom Hill|Staff")
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("cut", [32, 16])
def test_a_long_bracket_fills_its_page_with_names_of_eleven_points_or_more(cut, paper):
    facts = after(qualified(32, rounds=1, cut=cut), Play(f"R{cut}"), Advance("x"))
    bracket = printed("wrc", facts, "bracket", paper=paper)
    (page,) = bracket.pages
    names = page.search(r"Player \d+")
    assert len(names) == cut + cut // 2
    assert min(name["chars"][0]["size"] for name in names) >= 11
    assert max(name["bottom"] for name in names) > 0.85 * page.height
    assert bracket.faults() == []


def test_the_log_says_what_a_withdrawal_has_cost_and_who_took_the_chair():
    facts = after(drawn(16, rounds=3, cut=0), Play("Q1"), WRC.withdraw([3], False, None, "x"))
    paper = printed("wrc", after(facts, Play("Q2"), Play("Q3")), "incidents")
    assert paper.count("Missed 2 hanchan") and paper.count("Substitute 1")
