"""The Projector page: a live preview, and everything that steers it."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QTabWidget, QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.games.shared.room import PRIZES
from wrcdesk.games.shared.room_state import FOLLOW
from wrcdesk.gui import laptop
from wrcdesk.gui.projector.clock_bar import ClockBar
from wrcdesk.gui.projector.director import Director
from wrcdesk.gui.projector.publishing_tab import PublishingTab
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.projector.screens import (
    CHOSEN,
    IN_A_WINDOW,
    free_screens,
    screen_title,
    screen_warning,
)
from wrcdesk.gui.projector.tabs import AnnouncementTab, LookTab, ScenesTab
from wrcdesk.gui.projector.wall import Wall
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    STRETCH,
    Button,
    Notice,
    OneLine,
    column,
    panel,
    row,
    scrolling,
    set_tip,
)
from wrcdesk.gui.widgets.page import Page
from wrcdesk.wall.slide import HEIGHT

_TABS_WIDTH = 390


class WallPreview(QWidget):
    """The wall in the projector's shape, as large as there is room for."""

    def __init__(self, director: Director) -> None:
        super().__init__()
        self.wall = Wall(director)
        self.wall.setParent(self)
        self.wall.setAccessibleName(tr("Preview"))
        self.setMinimumHeight(160)
        director.changed.connect(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        scale = min(self.width() / self.wall.slide.width, self.height() / HEIGHT)
        size = QSize(self.wall.slide.width, HEIGHT) * scale
        self.wall.resize(size)
        self.wall.move((self.width() - size.width()) // 2, (self.height() - size.height()) // 2)


class ProjectorPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        room = room_of(session)
        self._director, self._output = director, output = room.director, room.output
        self._screens = QComboBox()
        self._screens.setAccessibleName(tr("Screen"))
        self._screens.setMinimumWidth(230)
        self._screens.activated.connect(lambda: output.choose(self._screens.currentData()))
        self._open = Button("", output.toggle, "presentation", "primary")
        set_tip(self._open, "F12")
        self._warning, self._kept_off = Notice(), Notice()
        self._hand_back = Button(tr("Hand back"), partial(director.show_only, FOLLOW), "undo-2")
        set_tip(self._hand_back, tr("The wall follows the day again"))
        self._winners = Button(tr("Show the winners now"), director.show_winners, "trophy")
        self.preview = WallPreview(director)
        self._position = OneLine(role="muted")
        previous = Button(tr("Previous"), partial(director.step, -1), "chevron-left")
        following = Button(tr("Next"), partial(director.step, 1), "chevron-right")
        self._pause = Button("", director.toggle_pause)
        self._blank = Button("", director.toggle_blank, "eye-off")
        keys = {previous: "F7", self._pause: "F6", following: "F8", self._blank: "F9"}
        for button, key in keys.items():
            set_tip(button, tr("{key}, on any page", key=key))
        transport = row(previous, self._pause, following, 4, (self._position, 1), self._blank)

        tabs = QTabWidget()
        tabs.setFixedWidth(_TABS_WIDTH)
        tabs.setUsesScrollButtons(False)
        tabs.addTab(scrolling(ScenesTab(session, director)), tr("Scenes"))
        tabs.addTab(scrolling(PublishingTab(session, director)), tr("Publish"))
        tabs.addTab(AnnouncementTab(director), tr("Announce"))
        tabs.addTab(LookTab(session, director, output), tr("Look"))
        self._clock = panel(row(ClockBar(session, room.keeper), margin=10), "card")
        stage = column(
            self._warning,
            row((self._kept_off, 1), self._winners),
            (self.preview, 1),
            transport,
            self._clock,
            spacing=8,
        )
        self.lay_out(
            tr("Projector"),
            [STRETCH, self._hand_back, self._screens, self._open],
            (row((stage, 1), tabs, spacing=18), 1),
        )
        output.changed.connect(self.invalidate)
        director.changed.connect(self._show_position)
        director.refreshed.connect(self._show_kept_off)

    def reveal(self, target: object) -> None:
        self.preview.wall.setFocus()

    def refresh(self) -> None:
        output, chosen = self._output, laptop.recall(CHOSEN)
        self._open.set_title(tr("Close projector") if output.window else tr("Open projector"))
        self._clock.setHidden(self.session.desk.format.room.secrecy.is_open_ended(self.facts))
        self._screens.clear()
        for screen in free_screens(self):
            self._screens.addItem(screen_title(screen), screen.name())
        has_choice = self._screens.count() > 0
        self._screens.addItem(tr("In a window"), IN_A_WINDOW)
        self._screens.setCurrentIndex(max(self._screens.findData(chosen), 0))
        self._screens.setEnabled(has_choice)
        if output.is_waiting:
            text = tr("Waiting for the projector. The picture returns when it is plugged in again.")
            self._warning.say(text, "warning")
        else:
            self._warning.say(screen_warning(self), "warning" if output.window else "info")

    def _show_position(self) -> None:
        director, show = self._director, self._director.show
        self._pause.set_title(tr("Play") if show.paused else tr("Pause"))
        self._blank.set_title(tr("Show again") if show.blank else tr("Blank"))
        self._hand_back.setVisible(not director.is_following)
        if show.blank:
            text = tr("The screen is blank")
        elif director.scene not in director.titles:
            text = "" if director.is_following else tr("Nothing to show yet")
        elif director.scene == PRIZES:
            text = tr("Step {n} of {all}, by hand", n=director.page, all=director.page_count - 1)
        elif director.is_ceremony:
            text = tr("{n} of {all} lots out", n=director.page, all=director.page_count - 1)
        else:
            title = director.titles[director.scene]
            text = f"{title}, {director.page + 1}/{director.page_count}"
        if cut := [each.text for each in director.slide.texts if each.shortened and each.player]:
            text = tr("{name} needs a short name", name=cut[0])
        self._position.setText(text)

    def _show_kept_off(self) -> None:
        view = self._director.view
        self._kept_off.say("\n".join(view.kept_back()), "warning" if view.held else "info")
        self._winners.setVisible(view.is_closed and not view.winners_are_out)
