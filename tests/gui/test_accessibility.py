"""Every page, and every dialog that a menu opens, is gone through control by control."""

import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QTextEdit,
    QWidget,
)

from wrcdesk.games.registry import FORMAT_KEYS

INPUTS = (QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit, QTextEdit)


def faults_of(window):
    for widget in window.findChildren(QWidget):
        is_button = isinstance(widget, QAbstractButton)
        if not (is_button or isinstance(widget, INPUTS)) or not widget.isVisible():
            continue
        if isinstance(widget, QHeaderView) or isinstance(widget.parent(), (*INPUTS, QTabBar)):
            continue
        name = widget.accessibleName() or (widget.text() if is_button else "")
        if not name:
            yield f"a {type(widget).__name__} has no name"
        if is_button and not widget.isEnabled() and not widget.toolTip():
            yield f"{name} does not say why it is disabled"


def faults_of_every_tab(organizer):
    yield from faults_of(organizer.front)
    for bar in organizer.front.findChildren(QTabBar):
        for at in filter(bar.isTabEnabled, range(bar.count() * bar.isVisible())):
            bar.setCurrentIndex(at)
            organizer.settle()
            yield from faults_of(organizer.front)


@pytest.mark.parametrize("in_play", [False, True])
@pytest.mark.parametrize("key", FORMAT_KEYS)
def test_every_control_has_a_name_and_a_disabled_one_says_why(organizer, key, in_play):
    (organizer.window.open_sample if in_play else organizer.open_new)(key)
    faults = set()
    for page in organizer.window.view.rail.buttons:
        organizer.go_to(page)
        faults |= {(page, fault) for fault in faults_of_every_tab(organizer)}
    for title in organizer.open_each_dialog():
        faults |= {(title, fault) for fault in faults_of_every_tab(organizer)}
    assert not faults, "\n".join(map(str, sorted(faults)))
