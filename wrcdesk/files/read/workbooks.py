"""Spreadsheets: telling xlsx, xls and ods apart, and a damaged one from a sound one."""

from zipfile import ZipFile

from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.files.read.books.archive import Archive
from wrcdesk.files.read.books.ods import read_ods
from wrcdesk.files.read.books.xls import read_xls
from wrcdesk.files.read.grid import Sheet

XLS_MARK = b"\xd0\xcf\x11\xe0"
_MANIFEST = "META-INF/manifest.xml"
_OTHER_KINDS = {"xl/workbook.bin": "xlsb", "word/document.xml": "Word"}
_LOCKED = msg("The workbook has a password. Save a copy without one.")


def is_workbook(archive: ZipFile) -> bool:
    return not {"[Content_Types].xml", "content.xml"}.isdisjoint(archive.namelist())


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
    with Archive(data) as archive:
        parts = archive.namelist()
        for part, kind in _OTHER_KINDS.items():
            if part in parts:
                raise Refusal(tr("This is a {kind} file. Save the list as xlsx or CSV.", kind=kind))
        if _MANIFEST in parts and b"encryption-data" in archive.read(_MANIFEST):
            raise Refusal(str(_LOCKED))
        if "content.xml" in parts:
            return read_ods(archive)
        # openpyxl takes long to load.
        from wrcdesk.files.read.books.xlsx import read_xlsx

        return read_xlsx(archive)
