"""The Prizes page, a winner on the wall, the paper that people keep, and the site."""

import io

from PIL import Image
from PySide6.QtGui import QImage

from tests.pictures.paper import sample
from tests.printing.reading import printed
from tests.prizes.events import WRC, site_of
from tests.prizes.test_ceremony import Become
from tests.projector.events import contents, picture, slides
from tests.support.browser import Browser
from tests.support.wrc_events import after
from wrcdesk.core.prizes import Prize
from wrcdesk.core.settings import event_name
from wrcdesk.games.riichi.sample import MadeUpResults

PRIZES = (
    Prize(1, "ranking", 3),
    Prize(2, "countries", 1, "3"),
    Prize(3, "best-hanchan"),
    Prize(4, "fewest-lasts"),
    Prize(5, "by-hand", title="Fair play", player=12),
)


def played_out(facts):
    for info in WRC.rounds(facts):
        if info.state != "complete":
            facts = after(facts, MadeUpResults(info.code))
        if info.code not in [f"Q{n}" for n in range(1, 10)]:
            facts = after(facts, WRC.advance("manual"))
    return facts


def in_a_row(images):
    width, height = images[0].size
    row = Image.new("RGB", (len(images) * (width + 10) + 10, height + 20), "#dfe4e7")
    for at, image in enumerate(images):
        row.paste(image, (10 + at * (width + 10), 10))
    return QImage(row.tobytes(), *row.size, 3 * row.width, QImage.Format.Format_RGB888).copy()


def take(organizer, save):
    facts = played_out(sample("wrc")).put(*(p._replace(one_each=True) for p in PRIZES))
    organizer.open_new("wrc", play=[Become(facts)])
    organizer.go_to("prizes")
    save("prizes")
    event, champion = event_name(facts), WRC.honours.ranking(facts)[0].name
    last = slides(contents(WRC, facts)["prizes"], event=event)[-1]
    save("projector-prize", picture(last, 960, 540))

    by_name = sorted(WRC.honours.entrants(facts).values(), key=lambda name: name.order)
    card = [name.number for name in by_name].index(champion.number)
    pages = [
        printed("wrc", facts, key, event=event).pages[at].to_image(66, antialias=True).original
        for key, at in (("diplomas", -1), ("report-cards", card))
    ]
    save("paper-keepsakes", in_a_row(pages))

    (path := organizer.folder / "site.html").write_text(site_of("wrc", facts), encoding="utf-8")
    browser, screens = Browser("chromium", organizer.folder / "browser"), []
    for address in ("home", "standings", f"player-{champion.number}"):
        browser.open(path, 360, 720, address)
        screens.append(Image.open(io.BytesIO(browser.picture())))
    browser.close()
    save("site", in_a_row(screens))
