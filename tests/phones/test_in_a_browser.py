"""A real Chromium at a phone's size."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

from tests.phones.test_what_is_shown import Given
from tests.prizes.events import LONG, MARKUP, with_a_newcomer
from tests.support import hybrid_events
from tests.support.phones import SCORES, Server
from tests.support.wrc_events import Enter, Play
from wrcdesk.desk.assistants import invite, shut_out
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.rules.rows import Result

TOO_WIDE = """
[...document.querySelectorAll('header *, main *')]
  .filter(e => e.getBoundingClientRect().right > 360.5).map(e => e.textContent.slice(0, 40))
"""
FIELDS = "[...document.querySelectorAll('.fields input')]"


@pytest.fixture
def hall(serving):
    return serving(Enter(16), FinishDraw("x"), rounds="3", cut="4")


def click(browser, selector):
    browser.value(f"document.querySelector('{selector}').click()")


def fill_in(browser, *figures):
    browser.value(f"{FIELDS}[0].focus()")
    for figure in figures:
        browser.call("Input.insertText", text=figure)
        browser.press("Enter")


def wait_for_words(browser, words):
    browser.wait_for(f"document.body?.innerText.includes({words!r})")


def join(browser, hall):
    browser.visit(f"{hall.server.address}/join/{invite(hall.desk, 'Ann')[1]}")
    click(browser, ".primary")
    browser.wait_for("document.querySelector('.tiles')")


def test_a_table_types_a_minus_reads_why_it_is_refused_and_mends_it(browser, hall, cli):
    browser.visit(hall.server.address + hall.sheets()[0])
    assert browser.value(f"{FIELDS}.map(e => e.inputMode)") == ["decimal"] * 4 + ["numeric"]
    assert min(browser.value(f"{FIELDS}.map(e => e.offsetHeight)")) >= 44
    fill_in(browser, "20", "610", "400", "210")
    click(browser, ".primary")
    wait_for_words(browser, "4,000 over")
    in_sight = (
        "[...document.querySelectorAll('#score1, .error')].map(e => e.getBoundingClientRect())"
    )
    assert browser.value(f"{in_sight}.map(box => box.top >= 0 && box.bottom <= 640)") == [True] * 2
    click(browser, ".minus")
    click(browser, ".primary")
    wait_for_words(browser, "The desk has your report")
    assert [row["score"] for row in cli.rows("reports")] == ["-2000", "61000", "40000", "21000"]


def test_nothing_typed_is_lost_to_a_reload_or_while_the_laptop_is_away(browser, hall, cli):
    browser.visit(hall.server.address + hall.sheets()[0])
    fill_in(browser, *SCORES.values())
    browser.reload()
    assert browser.value(f"{FIELDS}.map(e => e.value)") == [*SCORES.values(), ""]
    hall.server.end()
    click(browser, ".primary")
    wait_for_words(browser, "this phone keeps trying")
    hall.server = Server(hall.desk.path, "--port", str(urlsplit(hall.server.address).port))
    wait_for_words(browser, "The desk has your report")
    assert len(cli.rows("reports")) == 4


def test_a_player_finds_their_name_and_their_page_keeps_up_by_itself(browser, hall):
    browser.visit(f"{hall.server.address}/me")
    browser.search("7")
    browser.press("Enter")
    wait_for_words(browser, "Round 1, table")
    hall.desk.apply(Play("Q1"))
    browser.value("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for_words(browser, "Round 2, table")
    assert browser.visible(".me .who a") == ["Player 007"]


@pytest.mark.parametrize("game", ["wrc", "hybrid"])
def test_no_page_is_wider_than_a_phone_or_loads_from_elsewhere(browser, serving, game):
    facts, code = with_a_newcomer(), "R8"
    if game == "hybrid":
        facts, code = hybrid_events.drawn(4, bracket="cup"), "SF"
        named = zip(facts[Player].values(), (LONG, MARKUP))
        facts = facts.put(*(player._replace(name=name) for player, name in named))
    hall = serving(Given(facts), game=game)
    paths = hall.phone.browse("/", "/me", "/me/2", *hall.sheets(code))
    for path in ["/me/2", *(each for each in paths if not each.startswith("/page/player-1"))]:
        browser.visit(hall.server.address + path)
        assert browser.value(TOO_WIDE) == [], path
        assert not browser.heard("Runtime.exceptionThrown") + browser.heard("Log.entryAdded"), path
        asked = {each["request"]["url"] for each in browser.heard("Network.requestWillBeSent")}
        assert all(url.startswith((hall.server.address, "data:")) for url in asked), path


def test_a_further_screen_says_when_it_has_lost_the_laptop(browser, hall):
    browser.visit(f"{hall.server.address}/wall", 1280, 720)
    browser.wait_for("document.querySelector('svg').textContent.includes('Player 007')")
    assert browser.value("document.querySelector('#offline').offsetHeight") == 0
    hall.server.end()
    browser.wait_for("document.querySelector('#offline').offsetHeight > 40")


def test_an_assistant_enters_a_sheet_until_they_are_shut_out(browser, hall):
    join(browser, hall)
    click(browser, ".tiles a")
    browser.wait_for("document.querySelector('.minus:not([hidden])')")
    fill_in(browser, *SCORES.values(), "0")
    wait_for_words(browser, "Saved as the result")
    assert len(hall.facts[Result]) == 1
    click(browser, ".primary")
    browser.wait_for("document.querySelectorAll('.tiles a').length == 3")
    shut_out(hall.desk, "Ann")
    browser.value("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for_words(browser, "not an assistant's")


def test_another_page_cannot_send_in_an_assistants_name(browser, hall):
    """From the same host, so that the browser does send the cookie."""
    join(browser, hall)
    target = browser.value("document.querySelector('.tiles a').href")
    fields = "".join(f'<input name="{key}" value="{score}">' for key, score in SCORES.items())

    class Forger(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Referrer-Policy", "no-referrer")
            self.end_headers()
            self.wfile.write(f'<form method="post" action="{target}">{fields}</form>'.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Forger) as other:
        threading.Thread(target=other.serve_forever, args=[0.01], daemon=True).start()
        browser.visit(f"http://127.0.0.1:{other.server_port}/")
        browser.value("document.forms[0].submit()")
        wait_for_words(browser, "another site's page")
        other.shutdown()
    assert not hall.facts[Result]
