"""The event's stages in order, each with its progress."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from wrcdesk.core.i18n import tr
from wrcdesk.core.settings import event_name, setting_values
from wrcdesk.gui.protocol import RailItem
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    OneLine,
    air,
    column,
    panel,
    row,
    set_tip,
)
from wrcdesk.gui.widgets.page import scrolling_at_last

_NAME = QSize(160, 66)
_WIDTH, _TITLE_WIDTH = 208, 112
_TALLEST_BUTTON, _LOWEST_BUTTON = 36, 26


class Rail(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setProperty("role", "rail")
        self.setFixedWidth(_WIDTH)
        self._name, self._place = Label(role="heading", wrap=True), OneLine(role="muted")
        self._name.setMaximumHeight(_NAME.height())
        head = column(self._name, self._place, spacing=0, margin=10)
        layout = column(head, spacing=air(self, 2, 0), margin=8)
        self.buttons: dict[str, Button] = {}
        self._progress: dict[RailItem, Label] = {}
        self._list = column(spacing=air(self, 2, 0))
        self._scrolling = scrolling_at_last(panel(column((self._list, 100), STRETCH, spacing=0)))
        self._scrolling.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout.addWidget(self._scrolling, 1)
        settings = Button(tr("Settings"), session.open_settings, "settings", "stage")
        settings.setFixedHeight(_TALLEST_BUTTON)
        layout.addWidget(settings)
        self.setLayout(layout)

    def show_items(self, *groups: Sequence[RailItem]) -> None:
        while old := self._list.takeAt(0):
            if button := old.widget():
                button.hide()
                button.deleteLater()
        self.buttons, self._progress = {}, {}
        for group in groups:
            for item in group:
                self._list.addWidget(self._button(item))
            self._list.addSpacing(air(self, 14, 6))

    def _button(self, item: RailItem) -> Button:
        title = str(item.title)
        shown = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, _TITLE_WIDTH)
        button = Button(shown, partial(self._session.go_to, item.key), item.icon, "stage")
        button.setAccessibleName(title)
        set_tip(button, "" if shown == title else title)
        button.setCheckable(True)
        # With many stages the buttons close up before the list scrolls.
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        button.setMaximumHeight(_TALLEST_BUTTON)
        button.setMinimumHeight(_LOWEST_BUTTON)
        button.setIconSize(QSize(18, 18))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.buttons[item.key], self._progress[item] = button, Label(role="muted")
        button.setLayout(row(STRETCH, self._progress[item], 10))
        return button

    def mark(self, key: str) -> None:
        for each, button in self.buttons.items():
            button.setChecked(each == key)
        if key in self.buttons:
            self._scrolling.ensureWidgetVisible(self.buttons[key], 0, _LOWEST_BUTTON)

    def refresh(self) -> None:
        facts = self._session.facts
        if (name := event_name(facts)) != self._name.text():
            self._name.setText(name)
            # On a small screen it would be squeezed to one line.
            self._name.ensurePolished()
            self._name.setMinimumHeight(0)
            self._name.setMinimumHeight(
                min(self._name.heightForWidth(_NAME.width()), _NAME.height())
            )
        self._place.setText(setting_values(facts).get("place", ""))
        for item, label in self._progress.items():
            label.setText(item.progress(facts))
