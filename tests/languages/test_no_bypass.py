"""Walks window, wall, paper and site in made-up languages. A Latin word did not come through
a catalogue, and a word of the laptop's in the room came through the wrong one."""

import re
from contextlib import suppress
from html import unescape

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QLineEdit, QTabBar, QTabWidget, QWidget

from tests.languages.events import EVENTS, played
from tests.languages.pseudo import LAPTOP, LAPTOP_WORD, ROOM, ROOM_WORD
from wrcdesk.core.i18n import LANGUAGES, set_laptop_language, tr
from wrcdesk.core.players import SUBSTITUTE
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import setting_values
from wrcdesk.desk.history import told
from wrcdesk.games.registry import FORMAT_KEYS
from wrcdesk.games.shared.composing import compose, seated_rounds
from wrcdesk.games.shared.documents import Scope
from wrcdesk.games.shared.site_report import reports_of
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.projector.wall import Wall
from wrcdesk.gui.shell.help import help_commands
from wrcdesk.paper.edition import edition_of
from wrcdesk.paper.pdf import pdf_of
from wrcdesk.paper.pen import Pen

_CAPITALS_OR_CODE = re.compile(r"[A-Z]+|[A-Za-z]")
_ENGLISH_NUMBER = re.compile(r"\d,\d00\b|(?<![\d.])\d+\.\d(?![\d.])")
_NOT_OURS_TO_TRANSLATE = re.compile(
    r"\S*[/\\]\S*[/\\].*|[^/\\]*\.(wrcdesk|pdf|csv|xlsx|html|trf|txt|toml)\b"  # files
    r"|: [a-z_]+(, [a-z_]+)+$"  # an export's columns
    r"|\b(Ctrl|Shift|Alt|Return|Enter|Esc|PgUp|PgDown|Scroll Left|Scroll Right)\b"  # Qt's own
    r"|\b(wrcdesk|(wrc |hybrid )?sample|Ill|Entered the players|Played the round)\b"
)


def _latin(text):
    words = re.findall("[A-Za-zÀ-öø-ž]+", _NOT_OURS_TO_TRANSLATE.sub("", text))
    return {word for word in words if not _CAPITALS_OR_CODE.fullmatch(word)}


def _users_words(desk, as_stored):
    """The History page also shows what the file holds, as it is stored."""
    players = [p for p in desk.facts[desk.format.tables[0]].values() if p.status != SUBSTITUTE]
    texts = [setting_values(desk.facts).get(key, "") for key in ("name", "place")]
    texts += [getattr(p, field, "") for p in players for field in ("name", "venue", "club")]
    if as_stored:
        rows = (row for table in desk.format.tables for row in desk.facts[table].values())
        texts += {value for row in rows for value in row if isinstance(value, str)}
    return set().union(*map(_latin, [*texts, *LANGUAGES.values()]))


class Strays(dict):
    """Where each stray text was first seen."""

    def look(self, where, texts, desk, foreign):
        own = _users_words(desk, where == "history")
        for text in dict.fromkeys(texts):
            if (
                _latin(text) - own
                or _ENGLISH_NUMBER.search(text)
                or (foreign and foreign.search(text))
            ):
                self.setdefault(re.sub(r"\d+", "0", text)[:150], where)

    def told(self):
        return "\n".join(f"{where}: {text!r}" for text, where in self.items())


@pytest.fixture
def strays(pseudo, monkeypatch):
    monkeypatch.setattr("wrcdesk.gui.projector.sound.play", lambda _: "")
    monkeypatch.setattr("wrcdesk.gui.projector.awake.hold_until", lambda _: None)
    set_laptop_language(LAPTOP)
    return Strays()


def _on_paper(desk, monkeypatch):
    written, block = [], Pen.block

    def spy(pen, what, *rest, **more):
        written.append(" ".join("".join(run.text for run in line.runs) for line in what.lines))
        block(pen, what, *rest, **more)

    codes = [info.code for info in seated_rounds(desk.format, desk.facts)]
    with monkeypatch.context() as patch:
        patch.setattr(Pen, "block", spy)
        for key, kind in desk.format.documents.items():
            for code in {*codes[:1], *codes[-1:]} if kind.takes_a_round else [""]:
                with suppress(Refusal):
                    document = compose(desk.format, desk.facts, key, Scope(code))
                    pdf_of([document], edition_of(desk.facts, desk.room, 1))
                    yield key, written[:]
                    written.clear()


def _on_the_site(desk):
    with suppress(Refusal):
        page = "".join(reports_of(desk.format, desk.room)["site"].made(desk.facts, {}).content)
        assert f'<html lang="{ROOM}">' in page
        page = re.sub(r"<(style|script)>.*?</\1>", "", page, flags=re.DOTALL)
        found = re.findall(r'>([^<]+)|(?:title|label|placeholder)="([^"]*)', page)
        yield from (unescape("".join(each)) for each in found)


def _on_the_wall(session):
    director = room_of(session).director
    director.watched(director, True)
    for key in director.titles:
        director.show_only(key)
        for _ in range(min(director.page_count, 6)):
            yield key, [text.text for text in director.slide.texts]
            director.step(1)
    director.watched(director, False)


@pytest.mark.parametrize("kind", EVENTS)
def test_the_room_reads_only_the_events_language(strays, organizer, monkeypatch, tmp_path, kind):
    seen = []
    for desk in played(tmp_path / "event.wrcdesk", kind, language=ROOM):
        organizer.window.open_event(desk.path)
        site = [("site", list(_on_the_site(desk)))]
        for where, texts in [
            *_on_paper(desk, monkeypatch),
            *site,
            *_on_the_wall(organizer.session),
        ]:
            strays.look(where, texts, desk, LAPTOP_WORD)
            seen += texts
        strays.look("a sentence", map(told, desk.journal.entries()), desk, ROOM_WORD)
    assert len(set(ROOM_WORD.findall(" ".join(seen)))) > 200
    assert not strays, strays.told()


def _in_the_model(model):
    columns = range(model.columnCount() if model.inherits("QAbstractTableModel") else 1)
    if model.inherits("QAbstractTableModel"):
        yield from (model.headerData(at, Qt.Orientation.Horizontal) for at in columns)
    for row in range(min(model.rowCount(), 40)):
        yield from (model.index(row, at).data() for at in columns)


def _written_on(widget):
    yield from (widget.toolTip(), widget.accessibleName(), widget.windowTitle())
    yield from (action.text() for action in widget.findChildren(QAction))
    yield widget.placeholderText() if isinstance(widget, QLineEdit) else widget.property("text")
    if isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    if isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QAbstractItemView) and widget.model() and widget.isVisible():
        yield from _in_the_model(widget.model())


def _in_sight(organizer, monkeypatch):
    """On every tab of what is in front, whether it is a widget's text or painted."""
    found, front, draw = [], organizer.front, QPainter.drawText

    def spy(painter, *what):
        if not isinstance(painter.device(), Wall):
            found.extend(what)
        return draw(painter, *what)

    with monkeypatch.context() as patch:
        patch.setattr(QPainter, "drawText", spy)
        front.grab()
        for tabs in [each for each in front.findChildren(QTabWidget) if each.isVisible()]:
            for at in range(tabs.count()):
                tabs.setCurrentIndex(at)
                front.grab()
                found += [t for w in tabs.findChildren(QWidget) for t in _written_on(w)]
    found += [text for w in (front, *front.findChildren(QWidget)) for text in _written_on(w)]
    return [unescape(re.sub("<[^>]*>", " ", text)) for text in found if isinstance(text, str)]


def _walk(organizer, monkeypatch, strays, dialogs=True):
    window, desk = organizer.window, organizer.session.desk
    for page in window.view.rail.buttons:
        organizer.go_to(page)
        strays.look(page, _in_sight(organizer, monkeypatch), desk, None)
    # The system's own file dialogs, and the manual, which is in English.
    others = [tr("Open…"), tr("Restore a backup…"), tr("Print everything for the next round…")]
    others.append(tr("Season…"))
    others += [str(c.title) for c in help_commands(window, window.view, window.commands)]
    for title in organizer.open_each_dialog(others) if dialogs else ():
        strays.look(
            type(organizer.dialog).__name__ or title, _in_sight(organizer, monkeypatch), desk, None
        )


@pytest.mark.parametrize("key", FORMAT_KEYS)
def test_no_word_of_a_samples_window_bypasses_the_catalogue(strays, organizer, monkeypatch, key):
    organizer.window.open_sample(key)
    organizer.settle()
    _walk(organizer, monkeypatch, strays)
    assert LAPTOP_WORD.search(organizer.reads())
    assert not strays, strays.told()


@pytest.mark.parametrize("kind", ["tickets", "teams", "chess cup"])
def test_nor_at_any_other_stage_of_an_event(strays, organizer, monkeypatch, tmp_path, kind):
    for desk in played(tmp_path / "event.wrcdesk", kind, language=ROOM):
        organizer.window.open_event(desk.path)
        organizer.settle()
        _walk(organizer, monkeypatch, strays, dialogs=False)
    assert not strays, strays.told()
