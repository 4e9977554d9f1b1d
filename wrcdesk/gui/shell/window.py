"""The main window: the start page or one open event, with menus and status bar."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QMainWindow

from wrcdesk.core.elsewhere import HELPER
from wrcdesk.core.i18n import language, msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import event_name
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.folders import data_folder
from wrcdesk.desk.history import told
from wrcdesk.games.registry import format_named
from wrcdesk.gui import laptop, safety
from wrcdesk.gui.language import as_this_laptop, speak_as_chosen
from wrcdesk.gui.phones.phones import phones_of
from wrcdesk.gui.projector.room import room_of
from wrcdesk.gui.protocol import Command
from wrcdesk.gui.safety.guard import keep_the_room_going
from wrcdesk.gui.shell.event_view import EventView
from wrcdesk.gui.shell.help import help_commands
from wrcdesk.gui.widgets.basics import OneLine, room_for
from wrcdesk.gui.widgets.dialogs import inform
from wrcdesk.gui.widgets.fonts import font
from wrcdesk.gui.widgets.page import scrolling_if_cramped
from wrcdesk.gui.widgets.pictures import icon
from wrcdesk.gui.widgets.theme import apply_theme, dress
from wrcdesk.store.event_file import SUFFIX

_ROOMY = QSize(1440, 900)
_MENUS = {
    "file": msg("&File"),
    "edit": msg("&Edit"),
    "event": msg("E&vent"),
    "view": msg("Vie&w"),
    "help": msg("&Help"),
}


def prepare_application(application: QApplication) -> None:
    application.setApplicationName("wrcdesk")
    application.setStyle("Fusion")
    application.setWindowIcon(icon("wrcdesk"))
    apply_theme(application, laptop.recall("theme", "system"))
    # On Windows the first style sheet brings back the system's small fonts.
    application.setFont(font())


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        dress(self)
        HELPER.is_wanted = True
        self.view: EventView | None = None
        self._menus = {key: self.menuBar().addMenu("") for key in _MENUS}
        self.last_saved = OneLine(role="muted")
        self.last_saved.setContentsMargins(14, 2, 14, 2)
        self.statusBar().addWidget(self.last_saved, 1)
        self.statusBar().setSizeGripEnabled(False)
        self.resize(room_for(self).boundedTo(_ROOMY))

    def setVisible(self, visible: bool) -> None:
        # Not built sooner, since most launches go straight to an event.
        if visible and self.centralWidget() is None:
            self._show_start()
        super().setVisible(visible)

    def commands(self) -> list[Command]:
        return [command for group in self._command_groups() for command in group]

    def _command_groups(self) -> list[Sequence[Command]]:
        themes = {
            "light": tr("Light theme"),
            "dark": tr("Dark theme"),
            "system": tr("The system's theme"),
        }
        close = Command(
            "file", tr("Close the file"), partial(self._leaving, self._show_start), "Ctrl+W"
        )
        return [
            [
                Command("file", tr("New event…"), self.new_event, "Ctrl+N"),
                Command("file", tr("New event like…"), self.new_event_like),
                Command("file", tr("Open…"), self.choose_event, "Ctrl+O"),
                Command("file", tr("Season…"), self.choose_season),
                Command("file", tr("Restore a backup…"), self._restore),
            ],
            *(self.view.command_groups() if self.view else []),
            [*([close] if self.view else []), Command("file", tr("Quit"), self.close, "Ctrl+Q")],
            [Command("view", title, partial(_set_theme, key)) for key, title in themes.items()],
            [Command("view", tr("Language…"), partial(self._leaving, self._choose_language))],
            help_commands(self, self.view, self.commands),
        ]

    def new_event(self, like_another: bool = False) -> None:
        from wrcdesk.gui.shell.new_event import NewEventWizard

        def begin() -> None:
            wizard = NewEventWizard(self, like_another)
            wizard.created.connect(self._show_event)
            wizard.open()

        self._leaving(begin)

    def new_event_like(self) -> None:
        self.new_event(like_another=True)

    def start_club_day(self) -> None:
        from wrcdesk.gui.shell.quick_starts import start_club_day

        start_club_day(self, self._show_event)

    def start_blitz_evening(self) -> None:
        from wrcdesk.gui.shell.quick_starts import start_blitz_evening

        start_blitz_evening(self, self._show_event)

    def start_club_night(self) -> None:
        from wrcdesk.gui.shell.quick_starts import start_club_night

        start_club_night(self, self._show_event, self.choose_event)

    def choose_event(self) -> None:
        kinds = tr("wrcdesk events (*{suffix});;All files (*)", suffix=SUFFIX)
        folder = str(laptop.documents_folder())
        if path := QFileDialog.getOpenFileName(self, tr("Open an event"), folder, kinds)[0]:
            self.open_event(Path(path))

    def choose_season(self) -> None:
        from wrcdesk.gui.season.opening import choose_season

        choose_season(self)

    def open_event(self, path: Path) -> None:
        def open_now() -> None:
            try:
                desk = Desk.open(path, patience=2, meanwhile=keep_the_room_going)
            except Refusal as refusal:
                safety.explain_unopened(self, path, refusal, self.open_event)
            else:
                self._show_event(desk)

        self._leaving(open_now)

    def open_sample(self, format_key: str) -> None:
        folder = data_folder() / "samples"
        paths = (folder / f"{format_key} sample {n}{SUFFIX}" for n in count(1))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path = next(path for path in paths if not path.exists())
            settings, play = format_named(format_key).sample()
            desk = Desk.create(path, format_key, {**settings, **as_this_laptop()}, play)
        except (Refusal, OSError) as error:
            inform(self, tr("The sample cannot be made"), str(error))
        else:
            self._show_event(desk)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.view and self.view.page.unsaved():
            event.ignore()
            self.view.after_asking(self.close)
        else:
            self._close_event()

    def _restore(self) -> None:
        safety.restore_any(self, self.open_event)

    def _choose_language(self) -> None:
        from wrcdesk.gui.shell.language_dialog import LanguageDialog

        dialog = LanguageDialog(self)
        dialog.accepted.connect(self._speak_anew)
        dialog.open()

    def _speak_anew(self) -> None:
        """Everything is built again from the file, which holds the clock and the wall too."""
        before = language()
        speak_as_chosen()
        if language() == before:
            return
        if not (old := self.view):
            self._show_start()
            return
        page, projecting = old.page_key, room_of(old.session).is_projecting
        host = (service := phones_of(old.session).in_use) and service.host
        self.open_event(old.session.desk.path)
        if self.view and self.view is not old:
            self.view.toast.hide()
            self.view.show_page(page)
            if projecting:
                room_of(self.view.session).output.open()
            if host:
                phones_of(self.view.session).service.open(host)

    def _leaving(self, run: Callable[[], object]) -> None:
        if self.view:
            self.view.after_asking(run)
        else:
            run()

    def _close_event(self) -> None:
        if self.view:
            self.view.close_event()
            for feature in self.view.features:
                for widget in feature.status:
                    self.statusBar().removeWidget(widget)
                    widget.deleteLater()
            self.view = None

    def _leave_damaged(self, damage: Refusal) -> None:
        if self.view:
            path = self.view.session.desk.path
            self._show_start()
            safety.explain_unopened(self, path, damage, self.open_event)

    def _show_start(self) -> None:
        from wrcdesk.gui.shell.start_page import StartPage

        self._close_event()
        start = StartPage(
            self.new_event,
            self.new_event_like,
            self.start_club_day,
            self.start_club_night,
            self.start_blitz_evening,
            self.choose_event,
            self._restore,
            self.open_event,
            self.open_sample,
            self.choose_season,
        )
        self.setCentralWidget(scrolling_if_cramped(start))
        start.setFocus()
        self.setWindowTitle("wrcdesk")
        self.last_saved.clear()
        self._fill_menus()

    def _show_event(self, desk: Desk, notice: str = "") -> None:
        title_before = self.windowTitle()
        self._close_event()
        self.view = EventView(desk, self.commands)
        self.setCentralWidget(self.view)
        for feature in self.view.features:
            for widget in feature.status:
                self.statusBar().addPermanentWidget(widget)
        self.view.rail_changed.connect(self._fill_menus)
        self.view.session.changed.connect(self._show_saved)
        self.view.session.open_requested.connect(self.open_event)
        # Queued: it closes the view, whose guard is still at work.
        self.view.session.damage_found.connect(
            self._leave_damaged, Qt.ConnectionType.QueuedConnection
        )
        self._show_saved()
        self._fill_menus()
        self.view.page.reveal(None)
        if self.windowTitle() == title_before:
            # A restored copy looks just like the file that it replaces.
            notice = notice or tr("You are now working in {path}", path=desk.path)
        if notice:
            # Once the view is laid out, for the notice to find its place.
            QTimer.singleShot(0, self.view, partial(self.view.session.tell, notice))
        laptop.add_recent_event(desk.path, event_name(desk.facts))

    def _show_saved(self) -> None:
        if self.view:
            desk = self.view.session.desk
            self.setWindowTitle(f"{event_name(desk.facts)} – wrcdesk".replace("[*]", "[*][*]"))
            text = tr(
                "Saved {time}  ·  {what}", time=desk.latest.time[11:16], what=told(desk.latest)
            )
            self.last_saved.setText(text[:300])

    def _fill_menus(self) -> None:
        for menu in self._menus.values():
            for action in menu.actions():
                menu.removeAction(action)
                action.deleteLater()
        for group in self._command_groups():
            for key in {command.menu for command in group}:
                if not self._menus[key].isEmpty():
                    self._menus[key].addSeparator()
            for command in group:
                action = self._menus[command.menu].addAction(str(command.title))
                action.setShortcuts(QKeySequence.listFromString(command.shortcut))
                action.triggered.connect(lambda _=False, run=command.run: run())
        for name, menu in self._menus.items():
            menu.setTitle(str(_MENUS[name]))
            menu.menuAction().setVisible(not menu.isEmpty())


def _set_theme(choice: str) -> None:
    laptop.remember("theme", choice)
    if isinstance(application := QApplication.instance(), QApplication):
        apply_theme(application, choice)
