"""Works the window of a built program from outside, by keys, on a virtual screen."""

import os
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.packaging_checks.whole_events import Event, enter_games, entry_list
from tests.support.phones import Phone

PATIENCE_SECONDS = 90


@contextmanager
def running(command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def virtual_screen():
    """A 1366×768 display with a window manager, as DISPLAY."""
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset"]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        os.environ["DISPLAY"] = f":{screen.stdout.readline().strip()}"
        with running(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            yield


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)


class Window:
    def __init__(self, process, pictures):
        self.process, self.pictures = process, pictures

    def expect(self, title):
        def in_front():
            assert self.process.poll() is None, "the program ended"
            return title in xdotool("getactivewindow", "getwindowname")

        wait_until(in_front, f"a window called {title}")

    def press(self, *keys):
        for key in keys:
            xdotool("key", key)
            time.sleep(0.3)

    def run_command(self, title):
        def finder_opens():
            self.press("ctrl+k")
            return "Find" in xdotool("getactivewindow", "getwindowname")

        # Under Wine, a window has the focus a moment before it takes keys.
        wait_until(finder_opens, "the finder")
        xdotool("type", title)
        self.press("Return")

    def photograph(self, name):
        time.sleep(1)
        subprocess.run(["import", "-window", "root", f"{self.pictures}-{name}.png"], check=True)


@contextmanager
def opened(command, pictures):
    """Whatever is done inside, the program must then quit cleanly, having logged no error."""
    said = Path(f"{pictures}.log")
    with said.open("w") as log, running(command, stdout=log, stderr=log) as process:
        window = Window(process, pictures)
        try:
            yield window
        except AssertionError:
            window.photograph("failed")
            raise
        xdotool("key", "ctrl+q")
        assert process.wait(PATIENCE_SECONDS) == 0
    for log in (said, *Path(os.environ["WRCDESK_HOME"]).rglob("*.log")):
        assert "Traceback" not in (text := log.read_text(errors="replace")), text


def tour(program, pictures):
    """Each sample, every page of its rail, the manual and the venue check."""
    for sample in ("wrc", "hybrid"):
        with opened([*program, "demo", sample], f"{pictures}-{sample}") as window:
            window.expect("– wrcdesk")
            window.photograph("sample")
            for page in "1234567890":
                window.press(f"ctrl+{page}")
            window.press("F1")
            window.expect("wrcdesk manual")
            window.photograph("manual")
            window.press("Escape")
            window.expect("– wrcdesk")
            window.run_command("Ready for the venue")
            window.expect("Ready for the venue")
            # To the gong, whose library is loaded only now.
            window.press(*["Tab"] * 4, "Return")
            window.photograph("venue")
            window.press("Escape")
            window.expect("– wrcdesk")
        print(f"  the window on the {sample} sample: passed", flush=True)


def serve_phones(program, pictures):
    """From a second process, which ends with the window."""

    def answer():
        with suppress(OSError):
            return Phone("http://127.0.0.1:8642").get("/wall")
        return None

    with opened([*program, "demo", "wrc"], f"{pictures}-phones") as window:
        window.expect("– wrcdesk")
        assert not answer()
        window.run_command("Phones")
        window.expect("– wrcdesk")
        window.press("space")
        wait_until(answer, "the server")
        assert "<svg" in answer().markup
        window.photograph("open")
    assert not answer()
    print("  phones from the window: passed", flush=True)


def search_in_the_window(program, folder, pictures, command_line=None):
    """The search runs in a second process, which a bundle has to start from itself."""
    event = Event(command_line or program, folder / "窓 search.wrcdesk")
    event("new", "--format", "wrc", "--set", "schedule=optimised")
    event.load("players", entry_list(60))
    before = len(event.rows("history"))
    with opened([*program, event.file], f"{pictures}-search") as window:
        window.expect("窓 search – wrcdesk")
        window.photograph("start")
        # To the draw, whose first button makes the schedule.
        window.press("ctrl+Return", "Return")
        wait_until(lambda: len(event.rows("history")) > before, "the schedule")
        window.expect("– wrcdesk")
        window.photograph("done")
    print("  a search from the window: passed", flush=True)


def swiss_in_the_window(program, folder, pictures, command_line=None):
    """Tie-breaks and pairing each run in a second process."""
    event = Event(command_line or program, folder / "窓 swiss.wrcdesk")
    event("new", "--format", "hybrid", "--set", "bracket=swiss")
    event.load("players", entry_list(20))
    event("draw", "--seed", "check")
    enter_games(event)
    with opened([*program, event.file], f"{pictures}-swiss") as window:
        window.expect("窓 swiss – wrcdesk")
        window.run_command("Standings")
        window.expect("– wrcdesk")
        window.photograph("standings")
        window.press("ctrl+Return")
        wait_until(lambda: len(event.rows("pairings")) == 20, "the second round")
        window.expect("– wrcdesk")
        window.photograph("paired")
    print("  a Swiss from the window: passed", flush=True)
