"""Real screens: several of Qt's offscreen ones, and an X server whose monitors come and go."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


def run(scenario, folder, **environment):
    command = [sys.executable, "-m", "tests.projector.hall_with_screens", scenario, str(folder)]
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2]), **environment}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr


def offscreen(folder, *screens):
    listed = [dict(zip(("name", "x", "width", "height"), screen), y=0) for screen in screens]
    (folder / "screens.json").write_text(json.dumps({"screens": listed}))
    return "offscreen:configfile=screens.json"


def test_it_fills_the_chosen_screen_updates_live_and_returns_after_a_crash(tmp_path):
    screens = ("a", 0, 1366, 768), ("b", 1366, 1920, 1080), ("c", 3286, 1024, 768)
    run("placement", tmp_path, QT_QPA_PLATFORM=offscreen(tmp_path, *screens))


def test_a_projector_that_mirrors_the_laptop_is_warned_of_and_never_filled(tmp_path):
    screens = ("a", 0, 1366, 768), ("b", 0, 1920, 1080)
    run("mirrored", tmp_path, QT_QPA_PLATFORM=offscreen(tmp_path, *screens))


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xrandr")):
        pytest.skip("unplugging a monitor needs Xvfb and xrandr")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    command += ["-screen", "0", "3286x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            name = f":{int(server.stdout.readline())}"
            laptop = ["--setmonitor", "*a", "1366/360x768/200+0+0", "screen"]
            subprocess.run(["xrandr", "--display", name, *laptop], check=True, capture_output=True)
            yield name
        finally:
            server.terminate()


def test_unplugging_never_covers_the_desk_and_plugging_in_loses_nothing(tmp_path, display):
    run("unplugging", tmp_path, QT_QPA_PLATFORM="xcb", DISPLAY=display)
