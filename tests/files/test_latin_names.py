"""A name in another script keeps its Latin form wherever the desk needs it."""

import csv
import io

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.wrc_events import Enter
from wrcdesk.content.table import Name
from wrcdesk.core.actions import Outcome
from wrcdesk.core.i18n import speaking
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.rules.rows import Player


class OneInKanji:
    def run(self, facts):
        player = facts[Player][3]._replace(name="山田 太郎", latin_name="Yamada Taro")
        return Outcome(facts.put(player), "Named")


def test_a_table_exported_as_shown_has_both_spellings(organizer):
    organizer.open_new("wrc", {"plan": "club-day"}, [Enter(8), OneInKanji(), FinishDraw("s")])
    organizer.go_to("standings")
    organizer.click("Export…")
    organizer.click("Copy to the clipboard")
    rows = list(csv.DictReader(io.StringIO(QApplication.clipboard().text()), delimiter="\t"))
    latin = {row["Name"]: row["Name, in Latin letters"] for row in rows}
    assert latin.pop("山田 太郎") == "Yamada Taro" and set(latin.values()) == {""}


@pytest.mark.parametrize(("language", "kept"), [("en", "Yamada Taro"), ("ja", "山田 太郎")])
def test_a_narrow_column_keeps_the_spelling_of_the_desks_language(language, kept):
    with speaking(language):
        forms = Name(3, "山田 太郎", latin="Yamada Taro").desk_forms
    assert forms[:2] == ("山田 太郎 (Yamada Taro)", kept)
