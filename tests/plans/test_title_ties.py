"""Two end level at the top: the title is ruled on, shared or played off, whatever the plan."""

import pytest

from tests.plans.playing import FORMAT, exported, planned
from tests.prizes.events import site_of
from tests.prizes.test_ceremony import Become
from tests.projector.events import contents
from tests.support.wrc_events import Play, after, with_scores
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.rules.rows import Result, Seating

ONE_STAGE = "[[stage]]\nrounds = 1"
PLANS = {
    "one stage": (ONE_STAGE, {}),
    "by average": (ONE_STAGE, {"rank_by": "average"}),
    "by table": (ONE_STAGE + '\norder = "table"', {}),
    "a final": (ONE_STAGE + '\n[[stage]]\ntakes = 4\nseating = "bracket"\nhanchan = 1', {}),
    "teams": (ONE_STAGE + "\n[[stage]]\ntakes = 4", {"contest": "teams"}),
}
LEVEL = {1: 40_000, 2: 40_000, 3: 25_000, 4: 15_000}


def level_at_the_top(name):
    """Players 1 and 2, or their teams A and B. Player 1 was the better before the last round."""
    text, settings = PLANS[name]
    teams = {n: "ABCD"[(n - 1) % 4] for n in range(1, 17)} if name == "teams" else {}
    facts = after(planned(text, len(teams) or 4, teams, **settings), FORMAT.draw("test"))
    *earlier, last = (info.code for info in FORMAT.rounds(facts))
    for code in earlier:
        facts = after(facts, Play(code), FORMAT.advance("test"))
    for key, seating in facts[Seating].items():
        if key[0] == last:
            facts = with_scores(facts, key, {p: LEVEL[(p - 1) % 4 + 1] for p in seating.players})
    return facts


def top(facts, name):
    """The ranks of the first, second and third player or team."""
    rows = exported(facts, "team-ranking" if name == "teams" else "ranking")
    ranks = {row.get("player") or "ABCD".index(row["team"]) + 1: row["rank"] for row in rows}
    return [ranks[n] for n in (1, 2, 3)]


def closing(organizer, name):
    organizer.open_new(play=[Become(level_at_the_top(name))])
    organizer.next_step()
    assert "Level for the title" in organizer.reads()
    return organizer.dialog.title


@pytest.mark.parametrize("name", PLANS)
def test_shared(organizer, name):
    closing(organizer, name)
    organizer.choose("How the tie is settled", "Share the title")
    organizer.click("Confirm and close")
    assert top(organizer.facts, name) == [1, 1, 3]
    podium = contents(FORMAT, organizer.facts)["podium"].body.entries
    assert [entry.lead for entry in podium[:3]] == ["1", "1", "3"]
    assert "Champions" in site_of("wrc", organizer.facts)
    assert organizer.session.desk.check() == []


@pytest.mark.parametrize("name", PLANS)
def test_ruled_on(organizer, name):
    card = closing(organizer, name)
    organizer.choose("How the tie is settled", "Rule")
    organizer.choose("Place 1", card.titles[card.players.index(2)])
    organizer.click("Confirm and close")
    assert "Type a reason" in organizer.reads()
    organizer.type("Fewer penalties\n")
    assert top(organizer.facts, name) == [2, 1, 3]
    page = site_of("wrc", organizer.facts)
    assert ">Champions<" not in page and "By ruling" in page and "Fewer penalties" not in page


@pytest.mark.parametrize("name", PLANS)
def test_played_off(organizer, name):
    card = closing(organizer, name)
    before = organizer.facts
    first, second = (card.titles[card.players.index(player)] for player in (1, 2))
    organizer.choose("How the tie is settled", "Play it off")
    organizer.fill(first, "31,000\n")
    assert f"Type the play-off score of {second}." in organizer.reads()
    organizer.fill(second, "31000\n")
    assert "The play-off is level too" in organizer.reads() and organizer.facts == before
    organizer.fill(second, "33400\n")
    assert top(organizer.facts, name) == [2, 1, 3]
    assert organizer.facts[Result] == before[Result]
    assert "By play-off" in contents(FORMAT, organizer.facts)["podium"].footnote


def test_the_word_on_the_title_lapses_when_a_correction_parts_them():
    facts = after(level_at_the_top("one stage"), FORMAT.rule_for(2, "Toss"), FORMAT.advance("x"))
    assert top(facts, "one stage") == [2, 1, 3]
    scores = LEVEL | {1: 40_100, 2: 39_900}
    assert top(with_scores(facts, ("Q1", 1, 1), scores, reason="Typo"), "one stage") == [1, 2, 3]


def test_from_the_command_line(cli):
    Desk.create(cli.file, "wrc", {}, [Become(level_at_the_top("a final"))]).close()
    cli("rule", "--share", "--reason", "Both agreed")
    cli("advance")
    assert [row["rank"] for row in cli.rows("ranking")] == ["1", "1", "3", "4"]
    cli("rule", "--advance", 2, "--reason", "Won the play-off")
    first, second, *_ = cli.rows("ranking")
    assert (first["rank"], first["player"], second["rank"]) == ("1", "2", "2")
