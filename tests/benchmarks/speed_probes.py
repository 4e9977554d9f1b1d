"""The processes that speed.py measures. Each prints one line of JSON, and imports only its own."""

import json
import sys
import time

SIZE = (1366, 728)


def report(**figures):
    # Not getrusage, whose peak is inherited from the parent process.
    with open("/proc/self/status") as status:  # noqa: PTH123
        peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
    print(json.dumps({"memory": peak / 1024, **figures}), flush=True)


def until_painted(application):
    while not any(window.isExposed() for window in application.topLevelWindows()):
        application.processEvents()
    application.processEvents()


def bare_window(_):
    from PySide6.QtWidgets import QApplication, QMainWindow

    application, window = QApplication([]), QMainWindow()
    window.resize(*SIZE)
    window.show()
    until_painted(application)
    report()


def in_the_app(path, then):
    """The real entry point, with `then` in place of waiting for the organizer."""
    from wrcdesk.__main__ import main
    from wrcdesk.gui import launch

    def instead(application):
        until_painted(application)
        then(application)
        for window in application.topLevelWidgets():
            window.close()

    def start_qt():
        # No sooner than the app itself would: Qt slows down each import that follows it.
        application = as_usual()
        type(application).exec = instead
        return application

    as_usual, launch._start_qt = launch._start_qt, start_qt
    sys.argv[1:] = [path]
    main()


def launch(path):
    in_the_app(path, lambda _: report())


def time_saves(application, prepare, target, last_key="\r"):
    """The median time from the last Enter until the events that it caused have been handled."""
    from statistics import median

    from PySide6.QtTest import QTest

    times = []
    for table in range(1, 25):
        prepare(table)
        QTest.qWait(20)
        began = time.perf_counter()
        QTest.keyClick(target(), last_key)
        application.processEvents()
        application.processEvents()
        times.append(time.perf_counter() - began)
    return median(times)


def bare_save(folder):
    import sqlite3

    from PySide6.QtWidgets import QApplication, QTableWidget, QTableWidgetItem

    db = sqlite3.connect(f"{folder}/bare.db")
    db.execute("CREATE TABLE IF NOT EXISTS scores (table_no, chair, score)")

    class Grid(QTableWidget):
        def keyPressEvent(self, event):
            rows = [(self.currentRow(), chair, 30_000) for chair in range(4)]
            with db:
                db.executemany("INSERT INTO scores VALUES (?, ?, ?)", rows)
            for row, chair, score in rows:
                self.setItem(row, chair + 1, QTableWidgetItem(str(score)))
            self.viewport().update()

    application, grid = QApplication([]), Grid(64, 6)
    for row in range(64):
        for at in range(6):
            grid.setItem(row, at, QTableWidgetItem(str(row * at)))
    grid.resize(*SIZE)
    grid.show()
    until_painted(application)
    report(time=time_saves(application, lambda table: grid.setCurrentCell(table, 0), lambda: grid))


def type_results(path, typed_before, last_key):
    def work(application):
        from PySide6.QtTest import QTest

        window = next(w for w in application.topLevelWidgets() if w.isVisible())
        window.resize(*SIZE)
        window.view.next_button.click()
        before = window.view.session.desk.latest.id

        def prepare(table):
            for key in typed_before(window.view, table):
                QTest.keyClick(window.focusWidget(), key)

        seconds = time_saves(application, prepare, window.focusWidget, last_key)
        assert window.view.session.desk.latest.id == before + 24
        report(time=seconds)

    in_the_app(path, work)


def save(path):
    def sheet(view, table):
        from wrcdesk.games.riichi.rules.rows import Seating
        from wrcdesk.games.riichi.rules.scoring.sheet_codes import sheet_number

        facts = view.session.facts
        number = sheet_number(facts, facts[Seating][view.page.grid.code, table, 1])
        return f"{number}\r{432 + table}\r{288 - table}\r215\r265"

    type_results(path, sheet, "\r")


def chess_save(path):
    type_results(path, lambda *_: "", "1")


def correction(path):
    """Of a league's second round, which puts every later seating in question. Until the window is
    repainted; the median of seven in a row."""

    def work(application):
        from statistics import median

        from wrcdesk.games.riichi.actions.results import EnterResults
        from wrcdesk.games.riichi.rules.rows import Result

        window, times = next(w for w in application.topLevelWidgets() if w.isVisible()), []
        for table in range(1, 8):
            result = Result("Q2", table, 1, 45_000, 35_000, 25_000, 15_000)
            began = time.perf_counter()
            window.view.session.apply(EnterResults([result], "Misread"))
            application.processEvents()
            times.append(time.perf_counter() - began)
        report(time=median(times))

    in_the_app(path, work)


def site(path):
    from wrcdesk.__main__ import main

    sys.argv[1:] = ["export", path, "site", "-o", f"{path}.html"]
    assert main() == 0
    report()


if __name__ == "__main__":
    globals()[sys.argv[1]](sys.argv[2])
