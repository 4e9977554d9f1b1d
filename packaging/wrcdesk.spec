# PyInstaller's description of the folder. Run it through `python packaging/build.py folder`.
import json
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
import branding
import wrcdesk
from wrcdesk.core.i18n import LANGUAGES

WORK = Path(workpath)
PACKAGE = Path(wrcdesk.__file__).parent
# A second process finds its work by the name of a module, which the analysis cannot see.
MODULES = [
    ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for file in PACKAGE.rglob("*.py")
]
QT_WORDS = [f"qtbase_{code}.qm" for code in LANGUAGES]
# Each of these would bring in a toolkit, or the network, that wrcdesk never uses.
UNUSED_PLUGINS = re.compile(
    r"qgtk3|virtualkeyboard|eglfs|egldevice|linuxfb|qvnc|vkkhr|minimalegl"
    r"|plugins.(tls|networkinformation|generic)"
)


def without_unused_plugins(add_qt6_dependencies):
    def filtered(hook_file):
        imports, binaries, data = add_qt6_dependencies(hook_file)
        return imports, [b for b in binaries if not UNUSED_PLUGINS.search(b[0])], data

    return filtered


# Filtered before the analysis, so that their libraries are never collected.
from PyInstaller.utils.hooks import qt

qt.add_qt6_dependencies = without_unused_plugins(qt.add_qt6_dependencies)

analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    hiddenimports=[
        *MODULES,
        *collect_submodules("reportlab.graphics.barcode"),
        *collect_submodules("chardet"),
        *collect_submodules("anyascii"),
        *collect_submodules("wakepy"),
        *collect_submodules("tzdata"),
        "_cffi_backend",
    ],
    datas=[
        (str(PACKAGE / "_resources"), "wrcdesk/_resources"),
        *collect_data_files("chardet"),
        *collect_data_files("anyascii"),
        *collect_data_files("tzdata"),
    ],
    excludes=["tkinter", "pip", "setuptools", "readline", "numpy", "pandas", "sqlite_utils.cli"],
)
binaries, data = analysis.binaries, analysis.datas
if sys.platform == "linux":
    # A stick's file system holds no symbolic links. Qt's libraries find each other without.
    binaries, data = ([e for e in toc if e[2] != "SYMLINK"] for toc in (binaries, data))
data = [e for e in data if "translations" not in Path(e[0]).parts or Path(e[0]).name in QT_WORDS]
(WORK / "binaries.json").write_text(json.dumps([entry[1] for entry in binaries]), encoding="utf-8")


def windows_version(name):
    from PyInstaller.utils.win32 import versioninfo as v

    strings = [v.StringStruct(*pair) for pair in branding.version_strings(name).items()]
    return v.VSVersionInfo(
        v.FixedFileInfo(branding.VERSION_NUMBERS, branding.VERSION_NUMBERS),
        [
            v.StringFileInfo([v.StringTable("040904B0", strings)]),
            v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])]),
        ],
    )


def program(name, console):
    extras = {}
    if sys.platform == "win32":
        extras["icon"] = str(branding.write_icon(WORK / "wrcdesk.ico"))
        extras["version"] = windows_version(name)
    return EXE(
        archive, analysis.scripts, exclude_binaries=True, name=name, console=console, **extras
    )


archive = PYZ(analysis.pure)
programs = [program("wrcdesk", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("wrcdesk-cli", console=True))
folder = COLLECT(*programs, binaries, data, name="wrcdesk")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="wrcdesk.app",
        icon=str(branding.write_icon(WORK / "wrcdesk.icns")),
        version=wrcdesk.__version__,
        bundle_identifier="wrcdesk",
    )
