"""No language changes what is stored, drawn or exported."""

from contextlib import suppress

import pytest

from tests.languages.events import EVENTS, played
from tests.languages.pseudo import LAPTOP, LAPTOP_WORD, ROOM, ROOM_WORD
from wrcdesk.core.i18n import ENGLISH, LANGUAGES, set_laptop_language
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import Setting
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.history import told
from wrcdesk.files.write.tables import csv_text
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope
from wrcdesk.games.shared.reports import proposed_answers
from wrcdesk.games.shared.site_report import reports_of
from wrcdesk.gui.files.export_dialog import ExportDialog
from wrcdesk.gui.printing import parts


def _for_programs(organizer, path, kind, laptop, event):
    set_laptop_language(laptop)
    *_, desk = played(path, kind, language=event)
    organizer.window.open_event(path)
    desk = organizer.session.desk
    facts = desk.facts.remove(Setting("language", event))
    found = {table.__name__: list(facts[table].values()) for table in desk.format.tables}
    found["sentences"] = [entry.sentence for entry in desk.journal.entries()]
    dialog = ExportDialog(organizer.session, None)
    for key in desk.format.exports:
        dialog.tables.pick(key)
        with suppress(Refusal):
            found[key] = csv_text(dialog.content())
    dialog.deleteLater()
    for key, report in reports_of(desk.format, desk.room).items():
        answers = proposed_answers(report, facts, desk.format.timetable(facts), {})
        with suppress(Refusal):
            content = report.made(facts, answers).content if key != "site" else ""
            found[key] = content if isinstance(content, str) else csv_text(content)
    return found


@pytest.mark.parametrize("kind", EVENTS)
def test_an_event_comes_out_the_same_in_made_up_languages(pseudo, organizer, tmp_path, kind):
    english = _for_programs(organizer, tmp_path / "a.wrcdesk", kind, ENGLISH, ENGLISH)
    assert _for_programs(organizer, tmp_path / "b.wrcdesk", kind, LAPTOP, ROOM) == english
    assert english["pairings"].count("\n") > 5


@pytest.mark.parametrize("kind", ["tickets", "chess"])
def test_and_in_each_real_one(organizer, tmp_path, kind):
    codes = list(LANGUAGES)
    pairs = [(ENGLISH, ENGLISH), *zip(codes, codes[1:] + codes[:1])]
    english, *others = (
        _for_programs(organizer, tmp_path / f"{laptop}-{event}.wrcdesk", kind, laptop, event)
        for laptop, event in pairs
    )
    assert others == [english] * len(codes)


def test_an_event_moves_whole_to_a_laptop_of_another_language(pseudo, tmp_path):
    set_laptop_language(LAPTOP)
    *_, first = played(tmp_path / "event.wrcdesk", "championship", language=LAPTOP)
    kind, facts = first.format, first.facts
    printed = [
        parts.PrintPart(key, Scope(), compose(kind, facts, key, Scope()))
        for key in ("standings", "players")
    ]

    set_laptop_language(ROOM)
    second = Desk.open(first.path)
    history = " ".join(map(told, second.journal.entries()))
    assert ROOM_WORD.search(history) and not LAPTOP_WORD.search(history)
    set_laptop_language(LAPTOP)
    second.set_room(parts.PRINTED, parts.with_printed({}, facts, printed))
    set_laptop_language(ROOM)
    assert parts.stale_parts(second) == []

    second.apply(kind.change_settings({"language": ENGLISH}))
    assert len(parts.stale_parts(second)) == len(printed)
    second.close()
