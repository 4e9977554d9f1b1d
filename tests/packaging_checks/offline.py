"""The checks of one installed or built wrcdesk. __main__.py runs them with the network cut off."""

import os
import shutil
import socket
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.packaging_checks.real_window import (
    opened,
    search_in_the_window,
    serve_phones,
    swiss_in_the_window,
    tour,
    virtual_screen,
)
from tests.packaging_checks.whole_events import (
    AWKWARD_FOLDER,
    play_a_club_night,
    play_a_swiss,
    play_everything,
    play_hybrid,
    play_wrc,
    search_a_seating,
)
from tests.packaging_checks.wine import wine


def require_licences(folder):
    index = (folder / "licences" / "README.txt").read_text(encoding="utf-8").lower()
    works = """python pyside6_essentials reportlab sqlite-utils flask waitress segno gacrux networkx
        python-dateutil fonts flags pdfium harfbuzz unicode-cldr"""
    for name in works.split():
        (texts,) = [each for each in (folder / "licences").iterdir() if each.name.lower() == name]
        assert name in index and any(texts.iterdir()), f"no licence for {name}"


def check_program(program, scratch, pictures):
    events = play_everything(program, scratch)
    with virtual_screen():
        tour(program, pictures)
        serve_phones(program, pictures)
        search_in_the_window(program, events, pictures)
        swiss_in_the_window(program, events, pictures)


def check_menu_entry(folder, scratch):
    data = scratch / "share"
    environment = os.environ | {"XDG_DATA_HOME": str(data)}
    script = ["sh", folder / "desktop" / "add-to-menu.sh"]
    subprocess.run(script, env=environment, check=True, capture_output=True)
    entry = data / "applications" / "wrcdesk.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    assert (data / "wrcdesk" / "program").samefile(folder / "wrcdesk")
    assert "application/x-wrcdesk:*.wrcdesk" in (data / "mime" / "globs2").read_text()
    assert "x-wrcdesk=wrcdesk.desktop" in (data / "applications" / "mimeinfo.cache").read_text()
    subprocess.run([*script, "--remove"], env=environment, check=True, capture_output=True)
    assert not entry.exists()
    print("  menu entry and file type: passed", flush=True)


def check_folder(built, scratch, pictures):
    assert not [file for file in built.rglob("*") if file.is_symlink()], "a stick holds no links"
    folder = shutil.copytree(built, scratch / AWKWARD_FOLDER / built.name)
    require_licences(folder)
    check_menu_entry(folder, scratch)
    program = [shutil.which("env"), "PATH=/nowhere", folder / "wrcdesk"]
    check_program(program, scratch, pictures)
    with virtual_screen(), opened([*program, "demo", "wrc"], f"{pictures}-alone") as window:
        window.expect("– wrcdesk")
        mapped = Path(f"/proc/{window.process.pid}/maps").read_text().splitlines()
        python = [line for line in mapped if "python" in line or "Qt6" in line]
        assert python and all(str(folder) in line for line in python), "it uses the system's files"


def is_console_program(file):
    content = file.read_bytes()
    (header,) = struct.unpack_from("<I", content, 0x3C)
    (subsystem,) = struct.unpack_from("<H", content, header + 92)
    return {2: False, 3: True}[subsystem]


def check_windows(archive, scratch, pictures):
    with zipfile.ZipFile(archive) as packed:
        # Explorer cannot extract a path of 260 characters, and the user's own folders come first.
        assert len(max(packed.namelist(), key=len)) < 160
        packed.extractall(scratch / AWKWARD_FOLDER)
    folder = scratch / AWKWARD_FOLDER / archive.stem
    require_licences(folder)
    window, command_line = folder / "wrcdesk.exe", folder / "wrcdesk-cli.exe"
    assert is_console_program(command_line) and not is_console_program(window)
    assert b'level="asInvoker"' in window.read_bytes()
    assert archive.stem.split("-")[1].encode("utf-16-le") in window.read_bytes()
    os.environ["WRCDESK_HOME"] = str(scratch / "laptop")
    with virtual_screen(), wine(scratch / "wine") as add_stand_ins:
        play_everything(["wine", command_line], scratch, [play_wrc, play_hybrid])
        add_stand_ins()
        plays = [play_a_swiss, play_a_club_night, search_a_seating]
        events = play_everything(["wine", command_line], scratch, plays)
        # As by double-click: with no standard streams.
        program = ["wine", "start", "/wait", "/unix", window]
        tour(program, pictures)
        serve_phones(program, pictures)
        search_in_the_window(program, events, pictures, ["wine", command_line])
        swiss_in_the_window(program, events, pictures, ["wine", command_line])


if __name__ == "__main__":
    kind, scratch, pictures, *what = sys.argv[1:]
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "the network is not cut off"
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    os.environ["WRCDESK_HOME"] = str(Path(scratch, "laptop"))
    os.environ.pop("QT_QPA_PLATFORM", None)
    os.environ.pop("WAYLAND_DISPLAY", None)
    # Far from any checkout, so that none can be imported by accident.
    os.chdir(scratch)
    check = {"folder": check_folder, "windows": check_windows}.get(kind, check_program)
    check(what if check is check_program else Path(*what), Path(scratch), Path(pictures))
