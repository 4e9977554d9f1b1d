"""Visits every page, tab, dialog and document of one event, each for the first time, in the real
window. Prints a line of JSON for each step: the longest that the window's thread was held, and the
time until all was there. steps.py starts it.
"""

import json
import sys
import time

from tests.benchmarks.speed_probes import SIZE, in_the_app

SYSTEMS_OWN = ("Open", "Season", "Print")
"""Commands that end in a dialog of the system's."""


def timed(run):
    began = time.perf_counter()
    run()
    return time.perf_counter() - began


class Visit:
    def __init__(self, application):
        self.application = application
        self.window = next(w for w in application.topLevelWidgets() if w.isVisible())
        self.window.resize(*SIZE)
        self.view, self.session = self.window.view, self.window.view.session

    def is_busy(self):
        from wrcdesk.gui.widgets.searches import Search
        from wrcdesk.gui.widgets.task import Task

        tasks, searches = self.window.findChildren(Task), self.window.findChildren(Search)
        return any(task.is_running for task in tasks) or any(each.busy for each in searches)

    def step(self, kind, title, run):
        def until_painted():
            run()
            self.application.processEvents()

        began, held = time.perf_counter(), timed(until_painted)
        while True:
            was_busy = self.is_busy()
            held = max(held, timed(self.application.processEvents))
            if not was_busy:
                break
            time.sleep(0.001)
        found = {"kind": kind, "step": title, "held": held, "whole": time.perf_counter() - began}
        print(json.dumps(found), flush=True)

    def pause(self, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.application.processEvents()
            time.sleep(0.001)

    def pages(self):
        from PySide6.QtWidgets import QTabBar

        for key in sorted(self.view.rail.buttons, key=lambda key: key != self.view.page_key):
            self.step("page", key, self.view.rail.buttons[key].click)
            for bar in [bar for bar in self.view.page.findChildren(QTabBar) if bar.isVisible()]:
                for at in filter(bar.isTabVisible, range(bar.count())):
                    title = f"{key}: {bar.tabText(at)}"
                    self.step("page", title, lambda bar=bar, at=at: bar.setCurrentIndex(at))

    def dialogs(self):
        from PySide6.QtWidgets import QDialog

        from wrcdesk.gui.registry import pages_of

        entries = [each for each in self.window.commands() if str(each.title).endswith("…")]
        entries += [
            each
            for each in pages_of(self.session.desk.format.key).places(self.session)
            if not any(map(str.isdigit, str(each.title)))
        ]
        openers = {str(each.title): each.run for each in entries}
        openers["A player"] = lambda: self.session.player_requested.emit(1)
        for title, run in openers.items():
            if not title.startswith(SYSTEMS_OWN):
                self.step("dialog", title, run)
                while dialog := self.application.activeModalWidget():
                    QDialog.reject(dialog)
                self.pause(0.02)

    def documents(self):
        for key, kind in self.session.desk.format.documents.items():
            if kind.offered(self.session.facts):
                self.step("document", key, lambda k=key: self.session.print_requested.emit(k, ""))

    def exports(self):
        self.session.export_requested.emit(None)
        dialog = self.application.activeModalWidget()
        count = dialog.tables.count()
        dialog.reject()
        for at in range(count):
            self.session.export_requested.emit(None)
            dialog = self.application.activeModalWidget()
            self.pause(0.05)
            dialog.tables.setCurrentIndex(at)
            key = dialog.tables.currentData()
            self.step("export", f"{key}: choose", lambda d=dialog, n=at: d.tables.activated.emit(n))
            self.save(dialog, f"{key}.xlsx")
        self.session.report_requested.emit("site")
        self.pause(0.05)
        self.save(self.application.activeModalWidget(), "site.html")

    def save(self, dialog, name):
        dialog.file.setText(str(self.session.desk.path.with_name(name)))
        self.step("export", name, dialog.ok.click)
        if left_open := self.application.activeModalWidget():
            left_open.reject()

    def everything(self):
        # Nobody clicks in the moment that a window appears.
        self.pause(1.5)
        self.pages()
        self.dialogs()
        self.documents()
        self.exports()


if __name__ == "__main__":
    in_the_app(sys.argv[1], lambda application: Visit(application).everything())
