"""Opening a file, or the one file inside a zip archive."""

import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.files.read.workbooks import is_workbook

ZIP_MARK = b"PK\x03\x04"


class Opened(NamedTuple):
    stream: IO[bytes]
    size: int
    unpacked: bool = False


@contextmanager
def unzipping() -> Iterator[None]:
    """zipfile tells of damage and of passwords in many ways."""
    try:
        yield
    except (
        BadZipFile,
        EOFError,
        RuntimeError,
        ValueError,
        zlib.error,
        lzma.LZMAError,
    ) as error:
        text = tr("The file is damaged, cut short or has a password ({cause}).", cause=error)
        raise Refusal(text) from None


@contextmanager
def opened(path: Path) -> Iterator[Opened]:
    """A workbook is a zip archive too, but stays whole."""
    try:
        if path.is_dir():
            raise Refusal(tr("{path} is a folder, not a file.", path=path))
        with path.open("rb") as file:
            size = path.stat().st_size
            if not file.peek().startswith(ZIP_MARK):
                yield Opened(file, size)
                return
            with unzipping(), ZipFile(file) as archive:
                if is_workbook(archive):
                    file.seek(0)
                    yield Opened(file, size)
                else:
                    name = _only_file(archive)
                    with archive.open(name) as member:
                        yield Opened(member, archive.getinfo(name).file_size, unpacked=True)
    except OSError as error:
        text = tr("Cannot read {path}: {cause}.", path=path, cause=error.strerror or error)
        raise Refusal(text) from None


def _only_file(archive: ZipFile) -> str:
    names = [
        name
        for name in archive.namelist()
        if not name.endswith(("/", ".DS_Store")) and not name.startswith("__MACOSX")
    ]
    if len(names) != 1:
        text = tr("This archive should hold one list, but holds {n} files: {all}.")
        raise Refusal(text.format(n=len(names), all=listed(names, 4)))
    return names[0]
