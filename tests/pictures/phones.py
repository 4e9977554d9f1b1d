"""The Phones page, a report at the desk, and three pages on a phone."""

import io
from random import Random

from PIL import Image

from tests.benchmarks.speed import random_scores
from tests.pictures.prizes import in_a_row
from tests.support.browser import Browser
from tests.support.phones import Phone, Server, sheets_of
from wrcdesk.desk.desk import Desk
from wrcdesk.games.chess import sample as chess
from wrcdesk.games.riichi import sample as riichi
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.gui.phones.phones import phones_of


def take(organizer, save):
    play = [riichi.MadeUpField(), FinishDraw(riichi.SEED), riichi.MadeUpResults("Q1")]
    organizer.open_new("wrc", {"name": "Sample Open"}, play)
    desk, service, dice = organizer.session.desk, phones_of(organizer.session).service, Random(4)
    desk.apply(desk.format.start_round("Q2"))
    organizer.go_to("phones")
    service.open("127.0.0.1")
    organizer.wait_for(lambda: service.address)
    organizer.fill("The Wi-Fi's name", "Sample hall\t")
    organizer.fill("Its password", "riichi2027\t")
    sheets = sheets_of(desk, "Q2")
    for at, table in enumerate([*dice.sample(range(2, len(sheets)), 17), 1, 8, 8], 2):
        phone = Phone(service.address, f"127.0.0.{at}")
        phone.get(f"/me/{7 * at}")
        phone.post(sheets[table], {f"score{n}": s for n, s in enumerate(random_scores(dice), 1)})
    organizer.wait_for(lambda: len(service.visitors) == 20)
    desk.refresh()
    save("phones")
    organizer.go_to("qualifying")
    organizer.type("2\n")
    save("phones-report")

    browser, screens = Browser("chromium", organizer.folder / "browser"), []
    browser.visit(f"{service.address}/me/15")
    screens.append(browser.picture())
    browser.visit(service.address + sheets[0])
    for chair, score in enumerate((432, 518, 275, -15), 1):
        browser.value(f"document.querySelector('#score{chair}').value = {score}")
    browser.value("document.querySelector('.primary').click()")
    browser.wait_for("document.querySelector('.error')")
    screens.append(browser.picture())
    path = organizer.folder / "chess.wrcdesk"
    with Desk.create(path, "hybrid", chess.SETTINGS, chess.ACTIONS) as other:
        server = Server(path)
        browser.visit(server.address + sheets_of(other, "QF")[0])
    screens.append(browser.picture())
    server.end()
    browser.close()
    save("phone-pages", in_a_row([Image.open(io.BytesIO(screen)) for screen in screens]))
