import time

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QTabBar, QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.desk.desk import Desk
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.gui.chess.game_list import GameList
from wrcdesk.gui.files.save_dialog import SaveDialog
from wrcdesk.gui.registry import pages_of
from wrcdesk.gui.riichi.results_grid import FirstPass
from wrcdesk.gui.safety.backup_list import BackupListDialog
from wrcdesk.gui.shell.window import MainWindow
from wrcdesk.gui.widgets.dialogs import Dialog
from wrcdesk.gui.widgets.task import Task


class Organizer:
    """Works the real window by keys and clicks, on a 1366×768 laptop."""

    def __init__(self, folder):
        self.folder = folder
        self.keystrokes = 0
        self.agrees_to_first_sheet = True
        """Presses F2 where the grid stops only to show an event's first working, or to ask whether
        a chess round's next game has been played."""
        self.is_patient = True
        """Waits until an export is written, or the backups or the wall's scenes are listed."""
        self.window = MainWindow()
        self.window.resize(1366, 728)
        self.window.show()
        self.settle()

    def open_new(self, format_key="wrc", settings=None, play=(), name="event"):
        """Open an event that these actions have already been applied to."""
        path = self.folder / f"{name}.wrcdesk"
        Desk.create(path, format_key, {"name": "Test Open", **(settings or {})}, play).close()
        self.window.open_event(path)
        self.settle()

    def set_up(self, name="Open", template=""):
        """Into the wizard's steps, at the first."""
        self.press("Ctrl+N")
        if template:
            self.click(template)
        self.fill("Name", name)
        self.click("Settings first…")

    def leave(self):
        while self.dialog:
            # Not its own `reject`, which may ask first.
            QDialog.reject(self.dialog)
            self.settle()
        if self.window.view:
            self.page.discard()
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def session(self):
        return self.window.view.session

    @property
    def facts(self):
        return self.session.facts

    @property
    def page(self):
        return self.window.view.page

    @property
    def dialog(self):
        found = QApplication.activeModalWidget()
        return found if isinstance(found, QDialog) else None

    @property
    def front(self):
        return self.dialog or self.window

    def settle(self):
        QApplication.processEvents()
        while self.is_patient and any(task.is_running for task in self._brief_tasks()):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if QApplication.activeWindow() is not self.front:
            # A window manager would do this.
            self.front.activateWindow()
        QApplication.processEvents()

    def _brief_tasks(self):
        """All but those that make paper."""
        if isinstance(self.dialog, SaveDialog | BackupListDialog):
            return self.dialog.findChildren(Task)
        view = self.window.view
        return view.page.findChildren(Task) if view and view.page_key == "projector" else ()

    def wait_for(self, condition):
        """For work that the window does in the background."""
        for _ in range(6000):
            self.settle()
            if condition():
                # A dialog that has only just closed gives the focus back.
                return self.settle()
            time.sleep(0.01)
        raise AssertionError(f"waited in vain; the window reads:\n{self.reads()}")

    def press(self, *keys):
        """Keys by name, such as "Ctrl+Z", to whatever has the focus."""
        for key in keys:
            self.keystrokes += 1
            combination = QKeySequence(key)[0]
            target = QApplication.focusWidget() or self.front
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.settle()
            if key == "Return" and self.agrees_to_first_sheet and self._is_at_first_sheet():
                QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_F2)
                self.settle()

    def _is_at_first_sheet(self):
        focus = QApplication.focusWidget()
        entry = focus and focus.parent()
        return (
            isinstance(entry, FirstPass)
            and entry.stopped
            and entry.stopped.why == entry.how_it_is_read()
            and not self.facts[Result]
        )

    def type(self, text):
        """To whatever has the focus. A line end is Enter, a tab is Tab, and ↑ ↓ are keys."""
        for character in text:
            if key := {"\n": "Return", "\t": "Tab", "↑": "Up", "↓": "Down"}.get(character):
                self.press(key)
                continue
            self.keystrokes += 1
            target = QApplication.focusWidget() or self.front
            if character.isascii():
                QTest.keyClick(target, character)
            else:
                plain = Qt.KeyboardModifier.NoModifier
                QApplication.sendEvent(target, QKeyEvent(QEvent.Type.KeyPress, 0, plain, character))
            if self.dialog and self.agrees_to_first_sheet and self._is_at_first_game():
                self.dialog.accept()
                self.settle()
        self.settle()

    def _is_at_first_game(self):
        is_of_the_grid = isinstance(self.dialog.parent(), GameList) and type(self.dialog) is Dialog
        return is_of_the_grid and self.dialog.windowTitle() != tr("Is this meant?")

    def find(self, name, kind=QWidget):
        """The visible widget with this accessible name."""
        visible = [w for w in self.front.findChildren(kind) if w.isVisible()]
        found = [w for w in visible if w.accessibleName() == name]
        assert found, f"no {name!r} among {sorted({w.accessibleName() for w in visible})}"
        return found[-1]

    def click(self, name):
        button = self.find(name, QAbstractButton)
        assert button.isEnabled(), f"{name!r} is disabled: {button.toolTip()}"
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        self.settle()

    def click_at(self, widget, point):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point)
        self.settle()

    def click_tab(self, title):
        for bar in self.front.findChildren(QTabBar):
            for at in range(bar.count()):
                if bar.isVisible() and title in bar.tabText(at):
                    return self.click_at(bar, bar.tabRect(at).center())
        raise AssertionError(f"no tab {title!r}")

    def fill(self, name, text):
        self.find(name).setFocus()
        self.press("Ctrl+A", "Delete")
        self.type(text)

    def choose(self, name, text):
        """In a drop-down list, by the arrow keys."""
        box = self.find(name)
        wanted = next(at for at in range(box.count()) if text in box.itemText(at))
        box.setFocus()
        steps = wanted - box.currentIndex()
        self.press(*["Down" if steps > 0 else "Up"] * abs(steps))

    def go_to(self, key):
        QTest.mouseClick(self.window.view.rail.buttons[key], Qt.MouseButton.LeftButton)
        self.settle()

    def next_step(self):
        QTest.mouseClick(self.window.view.next_button, Qt.MouseButton.LeftButton)
        self.settle()

    def start_play(self):
        """Round 1 of a riichi event, without the paper that the line on top offers first."""
        self.go_to("qualifying")
        self.click("Start round")

    def open_each_dialog(self, but=("Open", "Season", "Restore a", "Print every")):
        """Yields a title while its dialog is open: those of the menus, incidents and a player."""
        entries = [c for c in self.window.commands() if str(c.title).endswith("…")]
        entries += list(pages_of(self.session.desk.format.key).places(self.session))[:20]
        openers = {str(e.title): e.run for e in entries if not str(e.title).startswith(tuple(but))}
        if self.session.desk.format.names(self.facts):
            openers["A player"] = lambda: self.session.player_requested.emit(1)
        for title, run in openers.items():
            run()
            self.settle()
            while self.dialog:
                yield title
                self.dialog.reject()
                self.settle()

    def reads(self):
        """All the text of the visible labels."""
        return "\n".join(w.text() for w in self.front.findChildren(QLabel) if w.isVisible())


def cells(view):
    """A table view's text, row by row."""
    model = view.model()
    columns = range(model.columnCount())
    return [[model.index(row, at).data() for at in columns] for row in range(model.rowCount())]
