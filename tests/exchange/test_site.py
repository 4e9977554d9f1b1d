import os
import shutil

import pytest

from tests.exchange.browser import Browser
from tests.support import hybrid_events
from tests.support.wrc_events import Play, after, qualified
from wrcdesk.formats.hybrid import reports as chess
from wrcdesk.formats.wrc.reports import REPORTS
from wrcdesk.formats.wrc.rules.rows import Player

MARKUP = 'Ana <b>&amp;</b> "</script>'


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    facts = after(qualified(16, rounds=2, cut=8), Play("R8"))
    facts = facts.put(
        facts[Player][1]._replace(name="Łukasz Żółć", ema_id="19000123"),
        facts[Player][2]._replace(name=MARKUP),
        facts[Player][3]._replace(name="山田 太郎", latin_name="Taro Yamada"),
    )
    folder, done = tmp_path_factory.mktemp("sites"), hybrid_events.finished(18, groups=2)
    (folder / "wrc.html").write_text(REPORTS["site"].made(facts, {}).content, encoding="utf-8")
    (folder / "chess.html").write_text(
        chess.REPORTS["site"].made(done, {}).content, encoding="utf-8"
    )
    return folder


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program or os.name != "posix":
        pytest.skip("Chromium is not installed, or has no debugging pipe on this system")
    running = Browser(program, tmp_path_factory.mktemp("browser"))
    yield running
    running.close()


def visible(browser, selector):
    return browser.value(
        f"[...document.querySelectorAll('{selector}')]"
        ".filter(e => e.offsetParent).map(e => e.innerText)"
    )


def test_the_site_keeps_names_as_text_and_ema_numbers_to_itself(sites):
    text = (sites / "wrc.html").read_text(encoding="utf-8")
    assert "<b>" not in text and text.count("</script>") == 1
    assert "19000123" not in text


@pytest.mark.parametrize("name", ["wrc.html", "chess.html"])
def test_the_site_loads_nothing_else_and_every_part_fits_a_phone(browser, sites, name):
    browser.open(sites / name, 360)
    tabs = visible(browser, "nav a")
    assert len(tabs) >= 4
    for at in range(len(tabs)):
        browser.value(f"document.querySelectorAll('nav a')[{at}].click()")
        assert len(visible(browser, "section")) == 1
        assert browser.value("document.documentElement.scrollWidth") == 360
    requests = browser.heard("Network.requestWillBeSent")
    assert [each["request"]["url"] for each in requests] == [(sites / name).as_uri()]
    assert browser.heard("Runtime.exceptionThrown") == browser.heard("Log.entryAdded") == []


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("zolc luk", "Łukasz Żółć"),
        ("ŻÓŁĆ", "Łukasz Żółć"),
        ("<b>", MARKUP),
        ("yamada", "山田 太郎"),
    ],
)
def test_the_search_shows_a_player_s_rank_tables_and_bracket(browser, sites, typed, name):
    browser.open(sites / "wrc.html", 360)
    browser.search(typed)
    assert visible(browser, "h2") == ["Knockout", "Standings", "Round 1", "Round 2", "Round of 8"]
    assert len(visible(browser, "tbody tr")) == 1 + 4 + 4 + 8
    assert set(visible(browser, ".found bdi")) == {name}
    browser.search("nobody at all")
    assert visible(browser, "h2") == [] and visible(browser, "#nobody")
