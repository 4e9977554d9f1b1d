"""The real languages, as organizer and players meet them."""

from datetime import date

import pdfplumber
import pytest
from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QFontDatabase

from tests.languages.events import played
from wrcdesk.content.line_breaks import broken
from wrcdesk.content.table import shown
from wrcdesk.core.countries import country_name
from wrcdesk.core.i18n import speaking, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import event_language
from wrcdesk.core.text import decimal_number, list_key, listed, whole_number
from wrcdesk.core.times import long_day
from wrcdesk.games.riichi.rules.scoring.points import POINT, signed
from wrcdesk.games.riichi.rules.scoring.typed_sheet import typed_winds
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.gui import laptop
from wrcdesk.gui.language import CHOICE, speak_as_chosen
from wrcdesk.gui.projector.room import room_of


@pytest.fixture(autouse=True)
def qt_in_english_afterwards(application, private_laptop):
    yield
    laptop.remember(CHOICE, "en")
    speak_as_chosen()


@pytest.mark.parametrize(
    ("code", "score", "points", "country", "day", "tables"),
    [
        ("en", "−43,200", "+12.5", "Germany", "Saturday 3 July 2027", "7, 12"),
        ("de", "−43.200", "+12,5", "Deutschland", "Samstag, 3. Juli 2027", "7, 12"),
        ("fr", "−43 200", "+12,5", "Allemagne", "samedi 3 juillet 2027", "7, 12"),
        ("ja", "−43,200", "+12.5", "ドイツ", "2027年7月3日", "7、12"),
    ],
)
def test_numbers_countries_dates_and_lists(code, score, points, country, day, tables):
    with speaking(code):
        figures = shown(-43_200, "score"), signed(25 * POINT // 2)
        assert [" ".join(each.split()) for each in figures] == [score, points]
        assert (whole_number(figures[0]), decimal_number(figures[1])) == (-43_200, 12.5)
        assert (country_name("GER"), listed([7, 12])) == (country, tables)
        assert long_day(date(2027, 7, 3)).startswith(day)


@pytest.mark.parametrize("typed", ["wesn", "WOSN", "oesn", "西東南北"])
def test_winds_are_typed_as_any_languages_sheet_has_them(typed):
    assert typed_winds(typed) == "WESN"


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("一二三。四五六", 3, ["一二", "三。四", "五六"]),
        ("一二「三四」", 3, ["一二", "「三", "四」"]),
        ("次は12卓でWRCです", 4, ["次は", "12卓で", "WRCで", "す"]),
        ("la table\xa0: oui", 8, ["la", "table\xa0:", "oui"]),
        ("a Donaudampf b", 6, ["a", "Donaud", "ampf b"]),
    ],
)
def test_lines_break_where_the_language_allows(text, width, lines):
    assert list(broken(text, lambda line: len(line) <= width)) == lines


@pytest.mark.parametrize(
    ("system", "code"), [("fr_CA", "fr"), ("ja_JP", "ja"), ("de_CH", "de"), ("pt_BR", "en")]
)
def test_at_first_the_laptop_follows_the_system(monkeypatch, system, code):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    speak_as_chosen()
    cancel = {"fr": "Annuler", "ja": "キャンセル", "de": "Abbrechen", "en": "Cancel"}[code]
    assert (tr("Cancel"), QCoreApplication.translate("QPlatformTheme", "Cancel")) == (cancel,) * 2
    assert code != "ja" or "Noto Sans JP" in QFontDatabase.families()


def _choose_language(organizer, name):
    next(c for c in organizer.window.commands() if c.title == tr("Language…")).run()
    organizer.settle()
    if name:
        organizer.choose(tr("Language of this laptop"), name)
        organizer.press("Return")


def test_changing_the_laptops_language_loses_nothing(organizer, monkeypatch):
    monkeypatch.setattr("wrcdesk.gui.projector.sound.play", lambda _: "")
    monkeypatch.setattr("wrcdesk.gui.projector.awake.hold_until", lambda _: None)
    organizer.window.open_sample("wrc")
    organizer.settle()
    organizer.type("7\n432\n")
    _choose_language(organizer, "")
    organizer.click("Keep typing")
    assert organizer.page.unsaved()
    organizer.page.discard()

    room = room_of(organizer.session)
    room.keeper.start("Q4")
    room.output.open()
    organizer.go_to("standings")
    facts, clock = organizer.facts, room.keeper.clock
    _choose_language(organizer, "")
    assert "No native speaker" in organizer.reads()
    organizer.click("Cancel")
    _choose_language(organizer, "Deutsch")

    room = room_of(organizer.session)
    assert organizer.window.menuBar().actions()[0].text() == "&Datei"
    assert (organizer.facts, organizer.window.view.page_key) == (facts, "standings")
    assert (room.keeper.clock, room.is_projecting, laptop.recall(CHOICE)) == (clock, True, "de")
    assert organizer.session.desk.pending("undo")
    assert "Time left" in [text.text for text in room.director.slide.texts]


def test_the_wizard_asks_one_language_and_the_settings_a_second(organizer):
    organizer.set_up("Tokyo Open")
    organizer.choose("Language of wall and paper", "日本語")
    assert "Headings also in" not in organizer.reads()
    while organizer.dialog:
        organizer.dialog.ok.click()
        organizer.settle()
    assert event_language(organizer.facts) == "ja"
    organizer.press("Ctrl+,")
    organizer.choose("Headings also in", "English")
    organizer.click("Apply")
    director = room_of(organizer.session).director
    director.watched(director, True)
    assert "ようこそ / Welcome" in [text.text for text in director.slide.texts]


def test_the_command_line_speaks_english_and_prints_in_the_events_language(cli):
    list(played(cli.file, "club day"))
    before = cli("export", "standings")
    cli("set", "language=ja", "second-language=en")
    cli("print", "standings", "-o", cli.folder / "standings.pdf")
    with pdfplumber.open(cli.folder / "standings.pdf") as pdf:
        assert "順位表 / Standings" in pdf.pages[0].extract_text()
    assert cli("export", "standings") == before
    assert "is not one of en, ja, fr, de" in cli.refused("set", "language=tlh")


def test_a_japanese_list_does_not_read_kanji_as_mandarin():
    names = ["渡辺", "鈴木", "Zoe", "加藤", "佐藤", "あおい"]
    with speaking("ja"):
        assert sorted(names, key=list_key) == ["Zoe", "あおい", "加藤", "佐藤", "渡辺", "鈴木"]


def test_the_window_proposes_its_own_language_for_a_new_event(organizer):
    _choose_language(organizer, "日本語")
    organizer.window.start_club_day()
    assert event_language(organizer.facts) == "ja"
    organizer.press("Ctrl+N")
    organizer.type("Open")
    organizer.click(tr("Settings first…"))
    assert organizer.find(tr("Language of wall and paper")).currentData() == "ja"


def test_a_refusal_to_print_is_in_the_laptops_language(tmp_path):
    stages = played(tmp_path / "event.wrcdesk", "club day", language="ja")
    desk = next(stages)
    with pytest.raises(Refusal, match=r"^[ -~]+$"):
        compose(desk.format, desk.facts, "player-cards", Scope())
    desk.close()
