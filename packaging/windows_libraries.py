"""Which DLLs a Windows folder needs, read from the import tables of its programs."""

import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

import pefile

# Part of every Windows that Qt supports.
_SYSTEM = re.compile(
    r"api-ms-win-.*|(advapi32|authz|bcrypt|bcryptprimitives|comdlg32|crypt32|d3d9|d3d11|d3d12"
    r"|dnsapi|dwmapi|dwrite|dxgi|gdi32|icuuc|imm32|iphlpapi|kernel32|mpr|msvcrt|ncrypt|netapi32"
    r"|ntdll|ole32|oleaut32|propsys|rpcrt4|secur32|setupapi|shell32|shlwapi|uiautomationcore"
    r"|user32|userenv|usp10|uxtheme|version|winhttp|winmm|ws2_32|wtsapi32"
    r"|mscms|psapi)\.dll|winspool\.drv"
)


def _imports(binary: Path) -> list[str]:
    with pefile.PE(binary, fast_load=True) as program:
        wanted = [pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]]
        program.parse_data_directories(wanted, import_dllnames_only=True)
        entries = getattr(program, "DIRECTORY_ENTRY_IMPORT", [])
        return [entry.dll.decode().lower() for entry in entries]


def _binaries(folder: Path) -> list[Path]:
    return [file for file in folder.rglob("*") if file.suffix in (".dll", ".pyd")]


def supply(runtime: Path, sources: Sequence[Path]) -> None:
    """Copy in each DLL that Windows itself lacks. Stop if there is one that nobody has."""
    on_offer = {file.name.lower(): file for folder in sources for file in folder.glob("*.dll")}
    waiting = _binaries(runtime)
    present = {file.name.lower() for file in waiting}
    missing = []
    while waiting:
        binary = waiting.pop()
        for name in _imports(binary):
            if name in on_offer and not _SYSTEM.fullmatch(name):
                waiting.append(Path(shutil.copy(on_offer.pop(name), runtime)))
                present.add(name)
            elif name not in present and not _SYSTEM.fullmatch(name):
                missing.append(f"{binary.name} needs {name}")
    if missing:
        sys.exit("The zip would not start on Windows:\n" + "\n".join(missing))
