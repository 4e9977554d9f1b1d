"""A real CUPS server of a test's own: its own folders and socket, no port, and files as queues."""

import os
import shutil
import struct
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

_PATH = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
_PROGRAMS = {name: shutil.which(name, path=_PATH) for name in ("cupsd", "lpadmin", "lp")}
MISSING = [name for name, path in _PROGRAMS.items() if not path]

_SERVER = """Listen {folder}/socket
Browsing No
WebInterface No
PreserveJobFiles Yes
DirtyCleanInterval 0
DefaultAuthType None
<Location />
Order allow,deny
Allow all
</Location>
<Policy default>
<Limit All>
Order deny,allow
</Limit>
</Policy>
"""
_FILES = """ServerRoot {folder}
RequestRoot {folder}/spool
TempDir {folder}/spool/tmp
CacheDir {folder}/cache
StateDir {folder}/state
ErrorLog {folder}/errors
AccessLog {folder}/access
PageLog {folder}/pages
Printcap {folder}/printcap
FileDevice Yes
"""
_PPD = """*PPD-Adobe: "4.3"
*FormatVersion: "4.3"
*FileVersion: "1.0"
*LanguageVersion: English
*LanguageEncoding: ISOLatin1
*PCFileName: "LASER.PPD"
*Manufacturer: "Test"
*Product: "(Laser)"
*ModelName: "Test laser"
*ShortNickName: "Test laser"
*NickName: "Test laser"
*PSVersion: "(3010.000) 0"
*LanguageLevel: "3"
*ColorDevice: False
*DefaultResolution: 600dpi
*TTRasterizer: Type42
*cupsFilter: "application/pdf 0 -"
*cupsFilter: "application/postscript 0 -"
*OpenUI *Duplex: PickOne
*DefaultDuplex: None
*Duplex None: "<</Duplex false>>setpagedevice"
*Duplex DuplexNoTumble: "<</Duplex true/Tumble false>>setpagedevice"
*Duplex DuplexTumble: "<</Duplex true/Tumble true>>setpagedevice"
*CloseUI: *Duplex
"""
_SIZES = {"Letter": (612, 792), "A4": (595, 842), "A3": (842, 1191)}


def _description(papers):
    """Of a printer that takes these papers, the first unless told otherwise."""
    lines, sizes = [], {name: _SIZES[name] for name in papers}
    for option in ("PageSize", "PageRegion"):
        lines += [f"*OpenUI *{option}: PickOne", f"*Default{option}: {papers[0]}"]
        for name, (width, height) in sizes.items():
            lines.append(f'*{option} {name}: "<</PageSize[{width} {height}]>>setpagedevice"')
        lines.append(f"*CloseUI: *{option}")
    lines += [f"*Default{option}: {papers[0]}" for option in ("ImageableArea", "PaperDimension")]
    for name, (width, height) in sizes.items():
        lines.append(f'*ImageableArea {name}: "12 12 {width - 12} {height - 12}"')
        lines.append(f'*PaperDimension {name}: "{width} {height}"')
    return _PPD + "\n".join(lines) + "\n"


class Cups:
    def __init__(self, folder):
        self.folder = folder
        self.environment = {"CUPS_SERVER": str(folder / "socket")}
        """With this, a program talks to this server and to no other."""

    def run(self, program, *words):
        command = [shutil.which(program, path=_PATH), *map(str, words)]
        environment = os.environ | self.environment
        return subprocess.run(command, env=environment, check=True, capture_output=True, timeout=30)

    def add_queue(self, name, papers=("Letter", "A4", "A3")):
        (ppd := self.folder / f"{name}.ppd").write_text(_description(papers))
        self.run("lpadmin", "-p", name, "-v", f"file://{self.folder}/{name}.out", "-P", ppd, "-E")
        self.run("lpadmin", "-d", name)

    def jobs(self):
        """Each job's document as it was handed over, and its attributes, oldest first."""
        return [
            (file.read_bytes(), _attributes(file.with_name(f"c{file.name[1:6]}").read_bytes()))
            for file in sorted((self.folder / "spool").glob("d*-001"))
        ]


def _attributes(message):
    """The first value of each name in an IPP message (RFC 8010, 3.1)."""
    found, at = {}, 8
    while (tag := message[at]) != 3:
        at += 1
        if tag >= 0x10:
            fields = []
            for _ in ("name", "value"):
                (length,) = struct.unpack_from(">H", message, at)
                fields.append(message[at + 2 : (at := at + 2 + length)])
            name, value = fields
            found.setdefault(name.decode(), int.from_bytes(value) if tag < 0x30 else value)
    return found


@contextmanager
def private_cups():
    # Not under pytest's folder, whose path may be too long for a socket.
    with tempfile.TemporaryDirectory(prefix="cups") as name:
        folder = Path(name)
        for part in ("spool/tmp", "cache", "state"):
            (folder / part).mkdir(parents=True)
        settings, files = folder / "cupsd.conf", folder / "cups-files.conf"
        settings.write_text(_SERVER.format(folder=folder))
        files.write_text(_FILES.format(folder=folder))
        server = subprocess.Popen([_PROGRAMS["cupsd"], "-f", "-c", settings, "-s", files])
        try:
            while not (folder / "socket").exists():
                assert server.poll() is None, (folder / "errors").read_text()
                time.sleep(0.02)
            yield Cups(folder)
        finally:
            server.terminate()
            server.wait()
