"""Events of both formats at each stage, and what the wall makes of them."""

from itertools import cycle

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from tests.support.wrc_events import after
from wrcdesk.core.countries import stored_country
from wrcdesk.core.facts import Facts
from wrcdesk.games.chess.rules.rows import Player as ChessPlayer
from wrcdesk.games.chess.sample import MadeUpGames
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.sample import MadeUpResults
from wrcdesk.games.shared.made_up_names import made_up_names
from wrcdesk.games.shared.public_view import PublicView
from wrcdesk.games.shared.room_state import Publishing
from wrcdesk.gui.projector.painting import measure, paint
from wrcdesk.wall.deck import Deck, SlideFrame

WRC, CHESS = format_named("wrc"), format_named("hybrid")

EVERY_GROUP = range(1000)


def people(count):
    """Name, Latin name and country."""
    some = made_up_names(dict.fromkeys(["JPN", "GER", "POL", "SWE", "ESP"], 40), "wall")
    return [(f"{a} {b}", "", country) for (a, b, country), _ in zip(cycle(some), range(count))]


def wrc_stages(field, cut=32):
    """The facts after each step, by the code of the round just seated or, with a "+", played."""
    players = [
        Player(n, name, latin_name=latin, country=stored_country(country))
        for n, (name, latin, country) in enumerate(field, 1)
    ]
    facts = after(Facts(), WRC.change_settings({"rounds": "2", "cut": str(cut)})).put(*players)
    return _played(WRC, facts, MadeUpResults)


def chess_stages(field, groups):
    players = [
        ChessPlayer(n, name, latin, country=stored_country(country), rating=2800 - n, title="WGM")
        for n, (name, latin, country) in enumerate(field, 1)
    ]
    facts = after(Facts(), CHESS.change_settings({"groups": str(groups)})).put(*players)
    return _played(CHESS, facts, lambda code: MadeUpGames(code, EVERY_GROUP))


def _played(event_format, facts, play):
    facts, stages = after(facts, event_format.draw("wall")), {}
    for at, info in enumerate(event_format.rounds(facts)):
        if event_format.rounds(facts)[at].state == "unseated":
            facts = after(facts, event_format.advance("wall"))
        stages[info.code] = facts
        stages[info.code + "+"] = facts = after(facts, play(info.code))
    return stages


def contents(event_format, facts, chosen_round="", mode="as-typed", **publishing):
    """Every scene that has something to show, by its key."""
    view = PublicView(event_format, facts, Publishing(mode, **publishing))
    found = {scene.key: view.content(scene, chosen_round) for scene in view.source.scenes}
    return {key: content for key, content in found.items() if content}


def slides(content, width=1920, clock=None, event="Test Open", logo_shape=0):
    deck = Deck(content, SlideFrame(width, event, logo_shape, strip=bool(clock)), measure)
    return [deck.slide(page, clock) for page in range(len(deck))]


def words(*shown):
    return [text.text for slide in shown for text in slide.texts]


def players_on(*shown):
    return [text.player for slide in shown for text in slide.texts if text.player]


def picture(slide, width, height, theme="dark"):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint(painter, slide, theme, None, QRectF(image.rect()))
    return image
