"""The event's stages in order, each with its progress."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame

from wrcdesk.core.i18n import tr
from wrcdesk.core.settings import event_name, setting_values
from wrcdesk.gui.protocol import RailItem
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, OneLine, air, column, row

_NAME = QSize(160, 66)


class Rail(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setProperty("role", "rail")
        self._name, self._place = Label(role="heading", wrap=True), OneLine(role="muted")
        self._name.setMaximumHeight(_NAME.height())
        head = column(self._name, self._place, spacing=0, margin=10)
        layout = column(head, spacing=air(self, 2, 0), margin=8)
        self.buttons: dict[str, Button] = {}
        self._progress: dict[RailItem, Label] = {}
        self._list = column(spacing=air(self, 2, 0))
        layout.addLayout(self._list)
        layout.addStretch(1)
        layout.addWidget(Button(tr("Settings"), session.open_settings, "settings", "stage"))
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
        button = Button(item.title, partial(self._session.go_to, item.key), item.icon, "stage")
        button.setCheckable(True)
        button.setIconSize(QSize(18, 18))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.buttons[item.key], self._progress[item] = button, Label(role="muted")
        button.setLayout(row(STRETCH, self._progress[item], 10))
        return button

    def mark(self, key: str) -> None:
        for each, button in self.buttons.items():
            button.setChecked(each == key)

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
