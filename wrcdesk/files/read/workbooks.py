"""Spreadsheets: telling xlsx, xls and ods apart, and a damaged one from a sound one."""

import io
from zipfile import ZipFile

from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.files.read.books.ods import read_ods
from wrcdesk.files.read.books.xls import read_xls
from wrcdesk.files.read.books.xlsx import read_xlsx
from wrcdesk.files.read.grid import Sheet

XLS_MARK = b"\xd0\xcf\x11\xe0"
_MANIFEST = "META-INF/manifest.xml"
_LOCKED = msg("The workbook has a password. Save a copy without one.")


def is_workbook(archive: ZipFile) -> bool:
    return any(name[:3] in ("xl/", "xl\\") or name == "content.xml" for name in archive.namelist())


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        return read_xls(data) if data.startswith(XLS_MARK) else _read_zipped(data)
    except Refusal:
        raise
    except Exception as error:
        # Damage shows as nearly any error, from the archive, the XML or a cell's value.
        if "encrypted" in str(error) or "EncryptedPackage".encode("utf-16-le") in data:
            raise Refusal(str(_LOCKED)) from None
        cause = str(error)[:100]
        text = tr("The file is damaged, or is not a spreadsheet ({cause}).", cause=cause)
        raise Refusal(text) from None


def _read_zipped(data: bytes) -> list[Sheet]:
    with ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.bin" in archive.namelist():
            raise Refusal(tr("This is a {kind} file. Save the list as xlsx or CSV.", kind="xlsb"))
        if _MANIFEST in archive.namelist():
            with archive.open(_MANIFEST) as manifest:
                if b"encryption-data" in manifest.read(100_000):
                    raise Refusal(str(_LOCKED))
        return read_ods(archive) if "content.xml" in archive.namelist() else read_xlsx(archive)
