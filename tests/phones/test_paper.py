"""Keys and QR codes, read back from the paper."""

import re
import shutil
import subprocess

import pytest

from tests.printing.reading import EDITION, Paper
from tests.support import hybrid_events
from tests.support.wrc_events import Enter
from wrcdesk.content.documents import Document, Sheet
from wrcdesk.content.phones import Invitation
from wrcdesk.core.keys import ADDRESS
from wrcdesk.desk.desk import Desk
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.paper.pdf import pdf_of

HALL = "http://192.168.100.200:8642"
RIICHI = [Enter(12), FinishDraw("x")], "Q1"
EVENTS = {
    "sheets": ("wrc", {"rounds": "2", "cut": "0"}, *RIICHI),
    "slips": ("wrc", {"rounds": "2", "cut": "0", "sheet-size": "slip"}, *RIICHI),
    "chess": ("hybrid", {"bracket": "cup"}, [hybrid_events.Enter(8), Draw("x")], "QF"),
}


def scanned(paper, folder):
    """By zbar, at the 150 dots an inch of a poor print."""
    if not shutil.which("zbarimg"):
        pytest.skip("zbarimg is not installed")
    pictures = [folder / f"{at}.png" for at in range(len(paper.pages))]
    for page, picture in zip(paper.pages, pictures):
        page.to_image(resolution=150, antialias=True).save(picture)
    command = ["zbarimg", "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", *pictures]
    return sorted(subprocess.run(command, capture_output=True, text=True).stdout.splitlines())


@pytest.mark.parametrize("kind", EVENTS)
def test_each_sheet_has_its_key_and_a_qr_code_once_the_address_is_known(cli, kind):
    game, settings, play, code = EVENTS[kind]
    Desk.create(cli.file, game, settings, play).close()

    def printed():
        cli("print", "score-sheets", "--round", code, "-o", cli.folder / "out.pdf")
        return Paper((cli.folder / "out.pdf").read_bytes())

    def keys_on(paper):
        return [each.replace(" ", "") for each in re.findall(r"\d{4} \d{4}", paper.text)]

    keys = [row["key"] for row in cli.rows("keys", "--round", code) if row.get("game") != "2"]
    assert len(keys) >= 3 and sorted(keys_on(plain := printed())) == sorted(keys)
    assert scanned(plain, cli.folder) == []
    with Desk.open(cli.file) as desk:
        desk.set_room(ADDRESS, HALL)
    assert sorted(keys_on(paper := printed())) == sorted(keys)
    assert scanned(paper, cli.folder) == sorted(f"{HALL}/sheet/{key}" for key in keys)


def test_the_poster_joins_the_wifi_and_opens_the_event(tmp_path):
    poster = Document("On your phone", "", [Sheet(Invitation(HALL, "Hall", "open sesame"))])
    paper = Paper(pdf_of([poster], EDITION))
    assert scanned(paper, tmp_path) == ["WIFI:T:WPA;S:Hall;P:open sesame;;", HALL]
    assert "open sesame" in paper.text and "192.168.100.200:8642" in paper.text
