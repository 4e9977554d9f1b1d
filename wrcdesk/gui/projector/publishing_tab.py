"""The one choice of what the wall and the results site may show."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from wrcdesk.core.i18n import msg, tr
from wrcdesk.games.shared.room_state import AS_TYPED, AUTOMATIC, BY_HAND
from wrcdesk.gui.projector.director import Director
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Button, Label, card, column, enable, panel, row
from wrcdesk.gui.widgets.ticks import radio_button

_CHOICES = {
    AUTOMATIC: (
        msg("Automatic"),
        msg("Nothing that helps a table still playing, and no winner before you close the event."),
    ),
    AS_TYPED: (msg("As typed"), msg("Everything, live: standings, the cut line and the winners.")),
    BY_HAND: (
        msg("Only what I publish"),
        msg("Like automatic, but each round's results also wait for you."),
    ),
}


class PublishingTab(QWidget):
    def __init__(self, session: Session, director: Director) -> None:
        super().__init__()
        self._session, self._director = session, director
        self._modes = {mode: radio_button(str(title)) for mode, (title, _) in _CHOICES.items()}
        choices = column(Label(tr("The wall and the results site show"), "heading"), spacing=4)
        for mode, button in self._modes.items():
            button.clicked.connect(partial(self._choose, mode))
            choices.addSpacing(6)
            choices.addWidget(button)
            choices.addLayout(row(24, (Label(_CHOICES[mode][1], "muted", wrap=True), 1)))
        self._through = QComboBox()
        self._through.setAccessibleName(tr("Published up to"))
        self._through.activated.connect(lambda: self._publish(self._through.currentData()))
        self._next = Button("", self._publish_next, "upload")
        up_to = row(Label(tr("Published up to")), (self._through, 1))
        self._by_hand = panel(column(up_to, self._next))
        self.setLayout(column(card(choices, self._by_hand), STRETCH))
        director.refreshed.connect(self._refresh)

    def showEvent(self, event: object) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        view = self._director.view
        self._modes[view.publishing.mode].setChecked(True)
        self._by_hand.setVisible(view.publishing.mode == BY_HAND)
        self._through.clear()
        self._through.addItem(tr("No round"), "")
        for info in self._session.desk.format.rounds(self._session.facts):
            self._through.addItem(info.title, info.code)
        self._through.setCurrentIndex(max(self._through.findData(view.publishing.through), 0))
        due = view.to_publish()
        self._next.set_title(tr("Publish {round}", round=due.title if due else tr("the round")))
        enable(self._next, "" if due else tr("No result is being held back."))

    def _choose(self, mode: str) -> None:
        """Rounds that are complete have been seen, and stay out."""
        publishing = self._director.view.publishing
        if mode != publishing.mode:
            through = ""
            for info in self._session.desk.format.rounds(self._session.facts):
                if info.state != "complete":
                    break
                through = info.code
            self._director.publish(publishing._replace(mode=mode, through=through))

    def _publish(self, code: str) -> None:
        self._director.publish(self._director.view.publishing._replace(through=code))

    def _publish_next(self) -> None:
        if due := self._director.view.to_publish():
            self._publish(due.code)
