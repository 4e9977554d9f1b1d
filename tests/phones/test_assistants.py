"""What an assistant can do from a phone, and nothing else."""

import html
import re
import time

import pytest

from tests.support import hybrid_events
from tests.support.phones import OTHER_SCORES, SCORES
from tests.support.wrc_events import Enter
from wrcdesk.desk.assistants import invite, shut_out
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.rules.rows import Game
from wrcdesk.games.riichi.actions.draw import AllotSlots, FinishDraw
from wrcdesk.games.riichi.actions.table_rulings import SwapPlayers
from wrcdesk.games.riichi.rules.rows import Player, Result, Seating


@pytest.fixture
def hall(serving):
    return serving(Enter(16), FinishDraw("x"), rounds="3", cut="4")


def listed(phone):
    return sorted(link for link in phone.get("/assistant").links if "/sheet/" in link)


def confirming(answer):
    return {"confirmed": html.unescape(re.search('"confirmed" value="([^"]*)"', answer.markup)[1])}


def test_a_code_works_once_for_ten_minutes_and_not_by_a_look(hall, monkeypatch):
    code = invite(hall.desk, "Ann")[1]
    assert hall.phone.get(f"/key?digits={code}").headers["Location"] == f"/join/{code}"
    assert "I am Ann" in hall.phone.get(f"/join/{code}").words
    assert hall.phone.get("/assistant").status == 403
    assert hall.phone.post(f"/join/{code}").status == 303
    assert hall.phone.get("/assistant").status == 200 and "/assistant" in hall.phone.get("/").links
    assert hall.another_phone().post(f"/join/{code}").status == 403
    stored = hall.desk.path.read_bytes()
    assert not any(secret.encode() in stored for secret in (code, *hall.phone.cookies.values()))
    then = time.time() - 601
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: then)
        old = invite(hall.desk, "Bob")[1]
    assert hall.another_phone().post(f"/join/{old}").status == 403


def test_an_entry_is_the_desks_own_action_under_their_name(hall, cli):
    phone = hall.assistant("Ann <b>")
    first, *others = listed(phone)
    assert len(others) == 3 and phone.get(hall.sheets()[0]).headers["Location"] == first
    assert phone.post(first, SCORES | {"score1": "451"}).status == 422
    assert "Saved as the result" in phone.post(first, SCORES).words
    assert [*hall.facts[Result].values()] == [Result("Q1", 1, 1, 45_000, 35_000, 25_000, 15_000)]
    assert any("(by the assistant Ann <b>)" in row["action"] for row in cli.rows("history"))
    cli("check")
    cli("undo")
    assert not hall.facts[Result]


def test_nothing_stored_can_be_changed_but_the_same_may_be_sent_again(hall):
    first = listed(phone := hall.assistant())[0]
    phone.post(first, SCORES)
    before = hall.facts, hall.desk.latest
    assert [phone.post(first, each).status for each in (OTHER_SCORES, SCORES)] == [409, 200]
    assert phone.get(first).status == 409
    assert (hall.facts, hall.desk.latest) == before


def test_a_form_that_was_open_while_its_table_was_reseated_stores_nothing(hall):
    first = listed(phone := hall.assistant())[0]
    one, other = (hall.facts[Seating]["Q1", table, 1].player1 for table in (1, 2))
    hall.desk.apply(SwapPlayers("Q1", one, other, "Sat wrongly"))
    assert phone.post(first, SCORES).status == 409 and not hall.facts[Result]


def test_a_doubt_is_confirmed_for_those_very_scores(hall):
    hall.phone.post(hall.sheets()[0], SCORES)
    first = listed(phone := hall.assistant())[0]
    asked = phone.post(first, OTHER_SCORES)
    assert asked.status == 422 and "reported something else" in asked.words
    third = SCORES | {"score3": "150", "score4": "250"}
    assert phone.post(first, third | confirming(asked)).status == 422 and not hall.facts[Result]
    assert phone.post(first, OTHER_SCORES | confirming(asked)).status == 200
    assert hall.facts[Result]["Q1", 1, 1].score1 == 35_000


@pytest.mark.parametrize("how", ["shut out", "given a new code", "never let in", "forged"])
def test_nobody_else_gets_anything_done(hall, how):
    first = listed(phone := hall.assistant("Ann"))[0]
    headers = {"Origin": "http://example.org"} if how == "forged" else {}
    if how == "shut out":
        shut_out(hall.desk, "Ann")
    elif how == "given a new code":
        invite(hall.desk, "ann")
    elif how == "never let in":
        phone.cookies = dict.fromkeys(phone.cookies, "")
    before = hall.facts
    for path in (first, "/assistant/players/1"):
        assert phone.post(path, SCORES, **headers).status == 403
    assert hall.facts == before
    if not headers:
        paths = ("/assistant", first, "/assistant/players", "/assistant/players/1")
        assert {phone.get(path).status for path in paths} == {403}


def test_check_in_and_a_drawn_seat_which_cannot_be_changed(serving, cli):
    hall = serving(Enter(16), AllotSlots(), rounds="3", cut="4", schedule="rotation")
    phone = hall.assistant()
    assert phone.post("/assistant/players/1").status == 200
    assert [p.number for p in hall.facts[Player].values() if p.checked_in] == [1]
    assert phone.post("/assistant/players/2", {"seat": "nine"}).status == 422
    assert phone.post("/assistant/players/2", {"seat": "3"}).status == 200
    assert (hall.facts[Player][2].seat, hall.facts[Player][2].checked_in) == (3, True)
    assert phone.post("/assistant/players/2", {"seat": "4"}).status == 422
    assert hall.facts[Player][2].seat == 3
    assert phone.post("/assistant/players/99").status == 404
    assert sum("by the assistant Ann" in row["action"] for row in cli.rows("history")) == 2


def test_a_chess_assistant_enters_a_game(serving):
    hall = serving(hybrid_events.Enter(8), Draw("x"), game="hybrid", bracket="cup")
    phone = hall.assistant()
    assert "Game 1" in phone.get("/assistant").words and len(listed(phone)) == 8
    assert phone.post(listed(phone)[0], {"result": "0-1"}).status == 200
    assert [game.result for game in hall.facts[Game].values()] == ["0-1"]
    assert phone.get("/assistant/players").status == 404
    for odd in ("QF", "QF.1.1.9.1.8.0", "QF.1.99.1.1.8.0", "QF.1.1." + "9" * 5000 + ".1.8"):
        assert phone.get(f"/assistant/sheet/{odd}").status == 409
