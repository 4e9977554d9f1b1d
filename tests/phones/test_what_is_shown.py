"""Every page that a phone can reach: names stay text, and what is hidden changes nothing."""

import re
from typing import NamedTuple

import pytest

from tests.prizes.events import MARKUP, chess_cup, planned, with_a_newcomer
from tests.projector.test_public_view import turned, with_other_private_details
from tests.support import hybrid_events
from tests.support.phones import SCORES
from tests.support.wrc_events import Enter, Play, after, drawn, entered
from wrcdesk.core.actions import Outcome
from wrcdesk.games.chess.actions.results import EnterGames
from wrcdesk.games.chess.rules import rows as chess_rows
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.rules.rows import Player, Result, Seating
from wrcdesk.games.shared.room_state import CEREMONY, PUBLISHING, SHOW


class Given(NamedTuple):
    facts: object

    def run(self, _):
        return Outcome(self.facts, "Given")


def everything(hall):
    """Also as each player sees the first page, and the wall."""
    pages = hall.another_phone().browse("/", "/me", "/wall")
    assert {answer.status for answer in pages.values()} == {200}
    for link in pages["/me"].links:
        if link.startswith("/me/"):
            (phone := hall.another_phone()).get(link)
            pages[link] = phone.get("/")
    return {path: (answer.markup, answer.headers["ETag"]) for path, answer in pages.items()}


def last_round_in_play():
    facts = after(drawn(12, rounds=2, cut=4), Play("Q1"))
    return after(facts, EnterResults([Result("Q2", 1, 1, 51_100, 32_200, 23_300, 13_400)]))


def final_played():
    facts = after(drawn(8, rounds=1, cut=4), Play("Q1"), Advance("x"))
    return after(facts, Play("FINAL"))


@pytest.mark.parametrize(
    ("make", "hidden"), [(last_round_in_play, ("Q2", 1)), (final_played, ("FINAL", 2))]
)
def test_no_page_depends_on_a_result_held_back_or_on_a_private_detail(serving, make, hidden):
    hall = serving(Given(facts := make()))
    hall.desk.set_room(SHOW, {"paused": True})
    before = everything(hall)
    other = turned(facts, lambda row: (row.round, row.hanchan) == hidden)
    assert other != facts
    hall.desk.apply(Given(with_other_private_details(other)))
    for address in hall.sheets(hidden[0]):
        hall.phone.post(address, SCORES)
    assert len(before) > 20 and everything(hall) == before
    hall.desk.set_room(PUBLISHING, {"mode": "as-typed"})
    assert everything(hall) != before


def test_winners_who_wait_for_the_ceremony_are_on_no_page(serving):
    one = final_played()
    other = turned(one, lambda row: (row.round, row.hanchan) == ("FINAL", 2))
    hall = serving(Given(after(one, Advance("x"))))
    hall.desk.set_room(SHOW, {"paused": True})
    hall.desk.set_room(PUBLISHING, {"winners_wait": True})
    before = everything(hall)
    hall.desk.apply(Given(after(other, Advance("x"))))
    assert everything(hall) == before
    hall.desk.set_room(PUBLISHING, {})
    assert "Champion" in hall.phone.get("/").words


def test_a_draw_that_the_wall_is_revealing_is_not_on_the_phones(serving):
    one, other = (after(entered(16, rounds=3, cut=4), FinishDraw(seed)) for seed in "xy")
    hall = serving(Given(one))
    hall.desk.set_room(SHOW, {"scenes": [CEREMONY]})
    before = everything(hall)
    hall.desk.apply(Given(other))
    assert one[Seating] != other[Seating] and everything(hall) == before


def test_no_page_holds_a_key_a_secret_or_a_private_detail(serving):
    hall = serving(Given(with_other_private_details(with_a_newcomer())))
    keys = [address[-8:] for address in hall.sheets("R8")]
    pages = hall.assistant().browse("/", "/me", "/wall", *hall.sheets("R8"))
    assert {"/assistant/players/16", "/page/player-1"} <= pages.keys()
    private = ("owes 50", "senior", "19000123", "example.org", "1234567", "Rude")
    for path, answer in pages.items():
        secrets = (*private, hall.desk.room["key-secret"], *keys, str(hall.desk.path.parent))
        assert not any(secret in answer.markup for secret in secrets), path
        assert "Checked in" not in answer.words or path.startswith("/assistant"), path


@pytest.mark.parametrize("game", ["wrc", "hybrid"])
def test_names_stay_text_everywhere(serving, game):
    facts, table, code = drawn(4, rounds=2, cut=0, name=MARKUP), Player, "Q1"
    if game == "hybrid":
        facts = hybrid_events.drawn(2, bracket="cup", name=MARKUP)
        table, code = chess_rows.Player, "FINAL"
    renamed = (p._replace(name=f"{MARKUP} {n}") for n, p in facts[table].items())
    hall = serving(Given(facts.put(*renamed)), game=game)
    hall.desk.set_room(SHOW, {"announcement": MARKUP})
    hall.phone.get("/me/1")
    pages = hall.phone.browse("/", "/me", "/wall", *hall.sheets(code))
    pages |= hall.assistant(MARKUP).browse("/assistant")
    pages["sent"] = hall.phone.post(hall.sheets(code)[0], SCORES | {"result": "1-0"})
    for path, answer in pages.items():
        assert MARKUP in answer.words, path
        assert "<b>&amp;" not in answer.markup and answer.markup.count("</script>") == 1, path


@pytest.mark.parametrize("name", ["nobody", "undrawn", "bands", "teams", "cup", "no chess"])
def test_every_link_of_any_event_leads_to_a_page(serving, name):
    play = {
        "undrawn": lambda: [Enter(5)],
        "bands": lambda: [Given(planned("top-eight", 18, short="sit-out"))],
        "teams": lambda: [Given(planned("teams", 32))],
        "cup": lambda: [Given(chess_cup())],
    }.get(name, list)()
    hall = serving(*play, game="hybrid" if name in ("cup", "no chess") else "wrc")
    assert len(everything(hall)) >= 3
    assert {answer.status for answer in hall.assistant().browse("/assistant").values()} == {200}


def test_a_player_picks_themselves_once_and_sees_their_next_table_first(serving):
    hall = serving(Enter(16), FinishDraw("x"), rounds="3", cut="4")
    assert hall.phone.get("/me/7").status == 303
    for code, title in (("Q1", "Round 1"), ("Q2", "Round 2")):
        own = next(s for s in hall.facts[Seating].values() if s.round == code and 7 in s.players)
        words = hall.phone.get("/").words
        assert re.search("Round ., table .", words)[0] == f"{title}, table {own.table_no}"
        assert " ".join(f"Player {n:03}" for n in own.players) in words
        hall.desk.apply(Play(code))


def test_a_chess_player_whose_match_is_behind_the_others_sees_their_board(serving):
    facts = hybrid_events.drawn(16, groups=2)
    hall = serving(Given(facts), game="hybrid")
    source = hall.desk.format.sheets
    slow = source.unplayed(facts, "QF")[-1]
    for code in ("QF", "QF", "SF"):
        due = (g for g in source.unplayed(hall.facts, code) if g.match != slow.match)
        first = {g.match: g for g in reversed([*due])}.values()
        results = [g._replace(result=hybrid_events.lower_number_wins(g)) for g in first]
        hall.desk.apply(EnterGames(results))
    hall.phone.get(f"/me/{slow.white}")
    assert "Quarter-finals · Board 8 · Game 1" in hall.phone.get("/").words


def test_the_pages_are_in_the_events_languages(serving):
    hall = serving(Enter(8), FinishDraw("x"), rounds="1", cut="0", language="de")
    assert '<html lang="de"' in hall.phone.get("/", Accept_Language="fr, en").markup
    hall.desk.apply(hall.desk.format.change_settings({"second-language": "ja"}))
    assert '<html lang="ja"' in hall.phone.get("/", Accept_Language="ja-JP").markup
    hall.phone.get("/?language=ja")
    refusal = hall.phone.post(hall.sheets()[0], SCORES | {"score1": "460"}, Accept_Language="de")
    assert not re.search("[a-z]{4}", re.sub("Player|Test Open|Deutsch", "", refusal.words))
