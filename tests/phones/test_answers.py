"""Each answer that the manual promises, from a real server."""

import select
import socket
import time
from urllib.parse import urlsplit

import pytest

from tests.support import hybrid_events
from tests.support.phones import OTHER_SCORES, SCORES, Server, sheets_of
from tests.support.wrc_events import Enter, Play
from wrcdesk.desk.desk import Desk
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.chess.actions.results import SwapColours
from wrcdesk.games.chess.rules.rows import Game
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.players import CheckIn
from wrcdesk.games.riichi.actions.results import EnterResults, StartRound
from wrcdesk.games.riichi.actions.table_rulings import SwapPlayers
from wrcdesk.games.riichi.actions.voiding import VoidTable
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.web.server import listen, serve

TABLE_1 = Result("Q1", 1, 1, 45_000, 35_000, 25_000, 15_000)


@pytest.fixture
def hall(serving):
    return serving(Enter(16), FinishDraw("x"), rounds="3", cut="4")


@pytest.fixture
def chess(serving):
    return serving(hybrid_events.Enter(8), Draw("x"), game="hybrid", bracket="cup")


def reported(cli):
    return [(row["table"], row["score"], row["sticks"]) for row in cli.rows("reports")]


def test_the_front_page_is_compressed_and_304_until_something_public_changes(hall):
    first = hall.phone.get("/")
    assert (first.status, first.headers["Content-Encoding"]) == (200, "gzip")
    assert "Test Open" in first.words
    assert hall.phone.get("/", Accept_Encoding="identity").body.decode() == first.markup
    assert hall.phone.post(hall.sheets()[0], SCORES).status == 200
    hall.desk.apply(CheckIn([1]))
    again = hall.phone.get("/", If_None_Match=first.headers["ETag"])
    assert (again.status, again.body) == (304, b"")
    hall.desk.apply(EnterResults([TABLE_1]))
    assert hall.phone.get("/", If_None_Match=first.headers["ETag"]).status == 200


def test_a_report_waits_in_the_file_is_no_result_and_imports_as_one(hall, cli):
    address = f"/sheet/{cli.rows('keys', '--round', 'Q1')[0]['key']}"
    seating, before = hall.facts[Seating]["Q1", 1, 1], hall.desk.latest
    form = hall.phone.get(address).words
    places = [form.index(f"Player {number:03}") for number in seating.players]
    assert places == sorted(places)
    typed = {
        "score1": "64,000",
        "score2": "３５０",
        "score3": "25000",
        "score4": "−60",
        "sticks": "2",
    }
    answer = hall.phone.post(address, typed)
    assert answer.status == 200 and "The desk has your report" in answer.words
    assert reported(cli) == [("1", score, "2") for score in ("64000", "35000", "25000", "-6000")]
    assert not hall.facts[Result] and hall.desk.latest == before
    cli("import", "results", cli.write(cli("export", "reports")))
    assert [*hall.facts[Result].values()] == [Result("Q1", 1, 1, 64_000, 35_000, 25_000, -6000, 2)]
    assert reported(cli) == []


def test_points_after_uma_are_reported_as_the_sheet_has_them(serving, cli):
    hall = serving(Enter(8), FinishDraw("x"), rounds="1", cut="0", sheets="points")
    typed = {"score1": "30", "score2": "10,0", "score3": "-10.0", "score4": "-30"}
    assert hall.phone.post(hall.sheets()[0], typed).status == 200
    cli("import", "results", cli.write(cli("export", "reports")))
    assert [*hall.facts[Result].values()] == [TABLE_1]


def test_422_names_the_cause_and_keeps_what_was_typed(hall, cli):
    for change, cause in [
        ({"score4": "160"}, "1,000 over"),
        ({"score4": ""}, "Player"),
        ({"score2": "three"}, "three"),
        ({"sticks": "-1"}, "Riichi sticks left"),
        ({"score1": "9" * 25}, "at most 24"),
        ({"score1": '"><b>'}, '"><b>'),
    ]:
        answer = hall.phone.post(hall.sheets()[0], SCORES | change)
        assert answer.status == 422 and cause in answer.words, change
        assert 'value="250"' in answer.markup and '"><b>' not in answer.markup
    assert hall.phone.post(hall.sheets()[0], [*SCORES.items(), ("score1", "1")]).status == 422
    assert reported(cli) == []


def test_the_same_report_again_is_one_and_another_disputes_it(hall, cli):
    address = hall.sheets()[0]
    hall.phone.post(address, SCORES)
    assert hall.phone.post(address, SCORES | {"score1": "45000"}).status == 200
    assert len(reported(cli)) == 4
    form = hall.phone.get(address).words
    assert "has been reported" in form and "450" not in form and "45,000" not in form
    assert "signed sheet alone" in hall.phone.post(address, OTHER_SCORES).words
    hall.phone.post(address, SCORES)
    assert reported(cli) == []
    more = [SCORES | {"score1": 450 + n, "score4": 150 - n} for n in range(1, 5)]
    assert [hall.phone.post(address, each).status for each in more] == [200, 200, 200, 429]


def test_a_key_dies_with_a_result_and_a_replay_has_another(hall):
    address = hall.sheets()[0]
    hall.desk.apply(EnterResults([TABLE_1]))
    assert [hall.phone.get(address).status, hall.phone.post(address, SCORES).status] == [409, 409]
    hall.desk.apply(VoidTable(TABLE_1.key, "Wrong tiles"))
    assert hall.phone.post(address, SCORES).status == 409
    assert hall.phone.post(hall.sheets()[0], SCORES).status == 200


def test_a_key_and_its_report_die_when_the_table_is_reseated(hall, cli):
    before = hall.sheets()
    hall.phone.post(before[0], SCORES)
    one, other = (hall.facts[Seating]["Q1", table, 1].player1 for table in (1, 2))
    hall.desk.apply(SwapPlayers("Q1", one, other, "Sat wrongly"))
    assert reported(cli) == []
    assert [hall.phone.post(each, SCORES).status for each in before] == [409, 409, 200, 200]


def test_a_key_works_only_once_its_round_has_begun(hall):
    second, third = hall.sheets("Q2")[0], hall.sheets("Q3")[0]
    answer = hall.phone.post(second, SCORES)
    assert answer.status == 409 and "has not begun" in answer.words
    hall.desk.apply(Play("Q1"))
    assert [hall.phone.post(each, SCORES).status for each in (second, third)] == [200, 409]
    hall.desk.apply(StartRound("Q3"))
    assert hall.phone.post(third, SCORES).status == 200


def test_keys_differ_between_two_events_that_are_alike(hall, cli):
    settings = {"name": "Test Open", "rounds": "3", "cut": "4"}
    with Desk.create(cli.folder / "b.wrcdesk", "wrc", settings, [Enter(16), FinishDraw("x")]) as b:
        assert b.facts == hall.facts
        assert [hall.phone.get(each).status for each in sheets_of(b, "Q1")] == [404] * 4


def test_a_typed_key_leads_to_its_sheet(hall):
    address = hall.sheets()[0]
    answer = hall.phone.get(f"/key?digits={address[-8:-4]}+{address[-4:]}")
    assert (answer.status, answer.headers["Location"]) == (303, address)


def test_after_ten_wrong_keys_that_address_waits_and_no_other(hall, second_address):
    guesser, right = hall.another_phone(second_address), hall.sheets()[0]
    assert {guesser.get("/sheet/7").status for _ in range(20)} == {404}
    assert {guesser.post(f"/sheet/{n}", SCORES).status for n in range(10, 19)} == {404}
    assert [guesser.get(each).status for each in ("/sheet/8", right, "/")] == [429, 429, 200]
    assert hall.phone.post(right, SCORES).status == 200


def test_a_body_over_16_kb_is_413(hall):
    def with_length(length):
        filled = len("&".join(map("=".join, SCORES.items())) + "&more=")
        return hall.phone.post(hall.sheets()[0], SCORES | {"more": "x" * (length - filled)}).status

    assert [with_length(16_384), with_length(16_385)] == [200, 413]


def test_another_host_is_400_and_a_form_on_another_site_403(hall, cli):
    address, own = hall.sheets()[0], hall.server.address
    for host in ("example.org", f"localhost:{urlsplit(own).port}", "127.0.0.1", ""):
        answer = hall.phone.get("/", Host=host)
        assert answer.status == 400 and "Test Open" not in answer.markup
    for sender in ("http://example.org", "null", f"{own}0", f"{own}.example.org"):
        assert hall.phone.post(address, SCORES, Origin=sender).status == 403
        assert hall.phone.post(address, SCORES, Referer=f"{sender}/page").status == 403
    assert reported(cli) == []
    assert hall.phone.post(address, SCORES, Origin=own).status == 200


def test_no_file_is_served_and_every_answer_has_the_policy(hall):
    for path in (
        *("/event.wrcdesk", "/static/live.js", "/flag/..%2F..%2Fstyle.qss", "/flag/%00", "/logo"),
        *("/page/../../pyproject.toml", "/page/player-99", "/page/player-" + "9" * 5000),
        *("/me/99", "/me/" + "9" * 5000, "/sheet/%ff%00", "/page/round-Q9"),
    ):
        answer = hall.phone.get(path)
        assert answer.status == 404, path
        assert answer.headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_clients_that_stall_hold_up_nobody(hall):
    where = ("127.0.0.1", urlsplit(hall.server.address).port)
    half_a_report = b"POST /sheet/1 HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\nsco"
    beginnings = (b"", b"GET / HT", half_a_report)
    stalled = [socket.create_connection(where) for _ in range(240)]
    for at, line in enumerate(stalled[-150:]):
        line.sendall(beginnings[at % 3])
    assert hall.phone.post(hall.sheets()[0], SCORES).status == 200
    stalled[-1].setblocking(False)
    with pytest.raises(BlockingIOError):
        stalled[-1].recv(1)
    for line in stalled:
        line.close()


def test_a_phone_that_comes_just_as_a_stalled_one_is_dropped_is_answered(monkeypatch):
    def app(_, start_response):
        start_response("200 OK", [])
        return [b"here"]

    def turns():
        with socket.socket() as stalled, socket.socket() as fresh:
            stalled.connect(listener.getsockname())
            yield True
            monkeypatch.setattr(time, "time", lambda: later)
            fresh.connect(listener.getsockname())
            fresh.sendall(b"GET / HTTP/1.0\r\n\r\n")
            yield from [True] * 5
            assert stalled.recv(99) == b"" and fresh.recv(999).endswith(b"here")
        yield False

    def as_on_windows(*args):
        try:
            return usual(*args)
        except OSError as error:
            raise OSError(10038, "not a socket") from error

    usual = select.select
    monkeypatch.setattr(select, "select", as_on_windows)
    listener, later = listen("127.0.0.1", 0), time.time() + 40
    serve(app, listener, turns().__next__)


def test_a_board_reports_its_game(chess, cli):
    keys = cli.rows("keys", "--round", "QF")
    assert [*keys[0]] == ["round", "board", "game", "key"] and len(keys) == 8
    address = f"/sheet/{keys[0]['key']}"
    assert [chess.phone.post(address, {"result": r}).status for r in ("", "2-0")] == [422, 422]
    assert chess.phone.post(address, {"result": "½-½"}).status == 200
    assert not chess.facts[Game]
    cli("import", "results", cli.write(cli("export", "reports")))
    assert [(g.game_no, g.result) for g in chess.facts[Game].values()] == [(1, "1/2-1/2")]
    assert chess.phone.post(address, {"result": "1-0"}).status == 409


def test_a_report_is_not_turned_round_when_the_colours_are(chess, cli):
    address, game = chess.sheets("QF")[0], chess.desk.format.sheets.unplayed(chess.facts, "QF")[0]
    chess.phone.post(address, {"result": "1-0"})
    chess.desk.apply(SwapColours(game.match, 1))
    assert cli.rows("reports") == []
    assert chess.phone.post(address, {"result": "1-0"}).status == 409


def test_serve_names_what_it_cannot_listen_on(hall, cli):
    port = urlsplit(hall.server.address).port
    assert f"127.0.0.1:{port}" in cli.refused("serve", "--port", port)
    assert "not one address" in cli.refused("serve", "--host", "0.0.0.0")
    assert "70000" in cli.refused("serve", "--port", "70000")


def test_serve_prints_an_assistants_link(hall):
    second = Server(hall.desk.path, "--assistant", "Ann")
    name, link = second.process.stdout.readline().split()
    assert second.end() == ""
    assert name == "Ann:" and "I am Ann" in hall.phone.get(urlsplit(link).path).words
