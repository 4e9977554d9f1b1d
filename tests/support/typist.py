"""A typist who looks only at the paper, and makes one slip."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from wrcdesk.core.actions import Outcome
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.games.riichi.rules.scoring.sheet_codes import sheet_code, sheet_number

KEYS = "0123456789\n+-."
_FIGURES_ALONE = str.maketrans("", "", "-/")


def sheet_keys(name, scores, sticks=0):
    """Table scores in hundreds, or any texts as they are."""
    figures = [score if isinstance(score, str) else score // 100 for score in scores]
    return "".join(f"{each}\n" for each in (name, *figures, *[f"+{sticks}"] * bool(sticks)))


class Paper(NamedTuple):
    key: tuple
    scores: tuple
    sticks: int = 0
    written: tuple = ()
    """Points after uma, on a sheet that carries those."""


def slips(keys, changes=KEYS):
    """Each is its kind, the first and last key that it touches, and what is typed."""
    for at, key in enumerate(keys):
        before, after = keys[:at], keys[at + 1 :]
        yield "dropped", at, at, before + after
        yield "doubled", at, at, before + key + key + after
        for other in changes.replace(key, ""):
            yield "changed", at, at, before + other + after
        if after and after[0] != key:
            yield "transposed", at, at + 1, before + after[0] + key + after[1:]


def type_blindly(keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return if key == "\n" else key)
        assert not QApplication.activeModalWidget(), f"a dialog took the keys of {keys!r}"


def try_slips(organizer, pile, with_codes, chosen=slips):
    """Types the pile once for each slip. Returns how many there were and how they ended, and
    the keys of those that stored something wrong."""
    facts, entry = organizer.facts, organizer.page.grid.entry
    keys, counts, wrong = "", Counter(), []
    for paper in pile:
        seating = facts[Seating][paper.key]
        name = (
            sheet_code(facts, seating)
            if with_codes
            else sheet_number(facts, seating).translate(_FIGURES_ALONE)
        )
        keys += sheet_keys(name, paper.written or paper.scores, paper.sticks)
    right = {Result(*paper.key, *paper.scores, paper.sticks) for paper in pile}

    def stored_by(typed):
        type_blindly(typed)
        stored = {*organizer.facts[Result].values()} - {*facts[Result].values()}
        has_stopped = bool(entry.stopped)
        assert has_stopped or entry.table.text() or not stored < right, f"{typed!r} lost a sheet"
        entry.clear()
        entry._last_lacked_uma = False
        organizer.session.desk.apply(_Back(facts))
        return stored, has_stopped

    assert stored_by(keys) == (right, False)
    for *_, typed in chosen(keys):
        stored, has_stopped = stored_by(typed)
        counts["slips"] += 1
        if stored <= right:
            counts["stopped" if has_stopped else "harmless" if stored == right else "waiting"] += 1
        else:
            wrong.append(typed)
    assert stored_by(keys) == (right, False), "an earlier slip stops all that follow"
    return counts, wrong


class _Back(NamedTuple):
    facts: object

    def run(self, _):
        return Outcome(self.facts, "Back to the start")
