"""Every scene on every screen: each player once, nothing clipped, nothing overlapping."""

import csv
from collections import Counter
from functools import cache

import pytest
from PIL import Image, ImageChops, ImageDraw
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from tests.projector.events import (
    CHESS,
    WRC,
    chess_stages,
    contents,
    people,
    picture,
    players_on,
    slides,
    words,
    wrc_stages,
)
from wrcdesk.content.wall import Content, Face, Message
from wrcdesk.gui.projector.painting import placement
from wrcdesk.gui.projector.pattern import pattern_slide
from wrcdesk.wall.slide import Arrow, Flag, Logo, Text, canvas_width
from wrcdesk.wall.themes import THEMES

pytestmark = pytest.mark.usefixtures("application")

SCREENS = [(1024, 768), (1920, 1080), (3840, 2160)]
# 1920×1080 and 4K have one shape, and so one layout. Pixels are tested at all three sizes.
WIDTHS = sorted({canvas_width(*screen) for screen in SCREENS})
EXTRAS = tuple(f"Table {n}: 12:30" for n in range(100, 112))
CLOCK = Face("Preliminary round", "+179:59", "Overtime", True, 1, EXTRAS, "Round 10 at 14:15")
CROWDED = {"clock": CLOCK, "event": "The World Riichi Championship 2027, Vienna", "logo_shape": 3}


def assert_legible(slide, may_shorten=False):
    marks = [item for item in slide.items if isinstance(item, Text | Flag | Logo | Arrow)]
    for text in slide.texts:
        assert text.size >= 28, text
        assert text.squeeze >= 0.679, text
        assert may_shorten or not text.shortened, text
    marks.sort(key=lambda mark: mark.area.y)
    for at, mark in enumerate(marks):
        a = mark.area
        assert 0 <= a.x <= a.right <= slide.width and 0 <= a.y <= a.bottom <= 1080, mark
        for other in marks[at + 1 :]:
            b = other.area
            if b.y >= a.bottom - 0.01:
                break
            assert b.x >= a.right - 0.01 or a.x >= b.right - 0.01, (mark, other)


def legible_slides(content, width, **frame):
    shown = slides(content, width, **frame)
    for slide in shown:
        assert_legible(slide)
    return shown


@cache
def wrc_event(field):
    return wrc_stages(field, 32 if len(field) >= 32 else 16)


@cache
def chess_event(field):
    return chess_stages(field, min(len(field) // 8, 36))


def scripts(data):
    with (data / "rosters" / "many-scripts.csv").open(encoding="utf-8-sig") as file:
        return tuple(map(tuple, csv.reader(file)))[1:]


@pytest.fixture(params=[16, 256, 576, "many scripts", "many scripts twice"])
def field(request):
    """Twice over, the hard names fill a knockout of 32 and a preliminary round."""
    if isinstance(request.param, int):
        return tuple(people(request.param))
    names = scripts(request.getfixturevalue("data"))
    return names + names[-13:] * ("twice" in request.param)


def drawn_names(shown):
    """The one large name of each page of a ceremony."""
    return [players_on(slide)[0] for slide in shown[1:]]


@pytest.mark.parametrize("width", WIDTHS)
def test_each_mahjong_player_is_once_in_each_list(field, width):
    stages, everyone = wrc_event(field), list(range(1, len(field) + 1))
    for stage, keys in (("Q2+", "find pairings results standings"), ("FINAL+", "ranking")):
        scenes = contents(WRC, stages[stage], "Q2")
        for key in keys.split():
            shown = legible_slides(scenes[key], width, **CROWDED)
            assert sorted(n for n in players_on(*shown) if n < 9000) == everyone, key
    shown = legible_slides(scenes["ceremony"], width)
    assert sorted(n for n in drawn_names(shown) if n < 9000) == everyone


@pytest.mark.parametrize("width", WIDTHS)
def test_the_whole_knockout_fits_one_screen_at_every_stage(field, width):
    for stage, facts in wrc_event(field).items():
        if stage in ("Q1+", "Q2", "Q2+"):
            continue
        scenes = contents(WRC, facts)
        for key in ("bracket", "whole-bracket"):
            for frame in ({}, CROWDED):
                (slide,) = legible_slides(scenes[key], width, **frame)
                boxes = [box for each in scenes[key].body.bracket.tiers for box in each.boxes]
                names = [line.name.number for box in boxes for line in box.lines if line.name]
                assert Counter(players_on(slide)) == Counter(names)
        for key in (
            {"find", "pairings", "results", "podium"} & scenes.keys() if stage[0] != "Q" else ()
        ):
            legible_slides(scenes[key], width, **CROWDED)


@pytest.mark.parametrize("width", WIDTHS)
def test_each_chess_player_is_once_in_each_list(field, width):
    stages = chess_event(field)
    first, groups = next(iter(stages)), min(len(field) // 8, 36)
    extra = len(field) - 8 * groups
    playing = list(range(len(field) - 2 * extra + 1 if extra else 1, len(field) + 1))
    for stage, key in ((first, "find"), (first, "pairings"), (first + "+", "results")):
        shown = legible_slides(contents(CHESS, stages[stage])[key], width, **CROWDED)
        assert sorted(players_on(*shown)) == playing, key
    drawn, ended = contents(CHESS, stages["QF"]), contents(CHESS, stages["FINAL+"])
    in_groups = players_on(*legible_slides(drawn["bracket"], width, **CROWDED))
    assert len(in_groups) == len(set(in_groups)) == 8 * groups
    lots = drawn_names(legible_slides(drawn["ceremony"], width))
    assert len(lots) == len(set(lots)) == 6 * groups
    assert len(players_on(*legible_slides(ended["bracket"], width, **CROWDED))) == 14 * groups
    assert len(set(players_on(*legible_slides(ended["podium"], width, **CROWDED)))) == groups


def test_the_bracket_closes_in_and_its_names_grow():
    stages = wrc_event(tuple(people(256)))
    shown = [slides(contents(WRC, stages[code])["bracket"])[0] for code in ("R32", "R16", "FINAL")]
    assert [len(players_on(slide)) for slide in shown] == [32, 16, 4]
    sizes = [max(text.size for text in slide.texts if text.player) for slide in shown]
    assert sizes[0] < sizes[1] < sizes[2]


@pytest.mark.parametrize("width", WIDTHS)
def test_the_whole_bracket_keeps_every_total_even_on_a_narrow_screen(width):
    content = contents(WRC, wrc_event(tuple(people(256)))["FINAL+"])["whole-bracket"]
    totals = [word for word in words(*slides(content, width)) if word[-2:-1] == "."]
    assert len(totals) == 32 + 16 + 8 + 4


@pytest.mark.parametrize("width", [1440, 1728, 1920, 2560])
@pytest.mark.parametrize("cut", [8, 4, 0])
def test_small_events_are_legible_on_screens_of_any_shape(cut, width):
    for facts in wrc_stages(people(9), cut).values():
        for content in contents(WRC, facts).values():
            legible_slides(content, width, **CROWDED)


@pytest.mark.parametrize("width", WIDTHS)
def test_the_clock_the_pattern_and_announcements_are_legible(width):
    for face in (CLOCK, Face("Final", "No time limit"), Face("Round 1", "28 Sep, 09:30", "Starts")):
        assert face.time in words(*legible_slides(Content(face.title, face), width))
    assert_legible(pattern_slide(width))
    for text in ("Lunch", "Lunch is in the foyer. " * 90, "次の対局は十四時に始まります。" * 12):
        shown = legible_slides(Content("", Message(text)), width, event="")
        said = "".join(word for word in words(*shown) if "/" not in word)
        assert said.replace(" ", "") == text.replace(" ", "")


def test_a_name_that_cannot_fit_gives_way_to_its_short_form_and_at_last_to_an_ellipsis():
    long = "Maria da Conceição Albuquerque de Vasconcelos Figueiredo e Sá"
    field = [(long, "", "POR"), ("W" * 200, "", "GER"), *people(62)]
    shown = slides(contents(WRC, wrc_stages(field, 0)["Q1"])["find"])
    written = {text.player: text for slide in shown for text in slide.texts}
    assert written[1].text == "Sá, M."
    assert written[2].shortened and written[2].text.endswith("W…")
    for slide in shown:
        assert_legible(slide, may_shorten=True)


def test_namesakes_keep_their_initials_however_long_the_family_name():
    family = [(f"{first} de la Rochefoucauld-Montmorency", "", "FRA") for first in ("Zoé", "Luc")]
    shown = slides(contents(WRC, wrc_stages([*family, *people(146)], 0)["Q1"])["find"])
    written = {text.player: text.text for slide in shown for text in slide.texts}
    assert (written[1][:8], written[2][:8]) == ("Z. Roche", "L. Roche")


def test_pages_by_name_say_their_letters():
    field = [(f"{letter}{n} Name", "", "") for letter in "ABCD" for n in range(32)]
    first, second = slides(contents(WRC, wrc_stages(field, 0)["Q1"])["find"])
    assert "A–B, 1/2" in words(first) and "C–D, 2/2" in words(second)


@pytest.mark.parametrize("screen", SCREENS)
def test_painted_letters_stay_where_the_layout_put_them(data, screen):
    def painted(slide):
        image = picture(slide, *screen)
        return Image.frombuffer("RGBX", screen, bytes(image.constBits())).convert("L")

    scenes = contents(WRC, wrc_event(scripts(data))["FINAL+"], "Q1")
    for key in ("find", "whole-bracket"):
        (slide,) = slides(scenes[key], canvas_width(*screen), **CROWDED)
        ink = painted(slide._replace(items=tuple(t._replace(ink="text") for t in slide.texts)))
        ink = ImageChops.difference(ink, Image.new("L", screen, ink.getpixel((0, 0))))
        for text in slide.texts:
            # The hook of a J reaches back a tenth, and DirectWrite smooths it a dot further.
            spare = text.size / 10 + 1
            area = QRectF(*text.area).adjusted(-spare, -spare, spare, spare)
            box = placement(slide, *screen).mapRect(area).toAlignedRect().getCoords()
            assert ink.crop(box).getbbox(), f"{text.text} is not painted"
            ImageDraw.Draw(ink).rectangle(box, fill=0)
        assert ink.getbbox() is None


@pytest.mark.parametrize("theme", THEMES)
def test_all_text_has_the_contrast_that_wcag_asks(theme):
    def luminance(name):
        parts = QColor(THEMES[theme][name]).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.05 + sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722)))

    inks, grounds = ("text", "muted", "accent", "gold", "alert"), ("ground", "card", "band", "tint")
    pairs = [(ink, ground) for ink in inks for ground in grounds]
    for pair in [*pairs, ("on_accent", "accent"), ("on_accent", "gold")]:
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair
