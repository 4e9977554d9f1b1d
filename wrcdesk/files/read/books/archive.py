"""A zipped workbook, whose parts are held to the limits before any library parses them."""

import io
from collections.abc import Mapping
from typing import IO, Any
from zipfile import ZipFile, ZipInfo

from wrcdesk.files.read.limits import LARGEST_UNPACKED, MOST_TAGS, check_size, check_tags


class Archive(ZipFile):
    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self._size = self._tags = 0
        self.most_tags = 4 * MOST_TAGS
        self.replacing: Mapping[bytes, bytes] = {}

    def open(self, name: str | ZipInfo, *_: Any, **__: Any) -> IO[bytes]:
        entry = name if isinstance(name, ZipInfo) else self.getinfo(name)
        self._size += entry.file_size
        check_size(self._size, LARGEST_UNPACKED, unpacked=True)
        with super().open(entry) as stream:
            part = stream.read(entry.file_size)
        self._tags += part.count(b"<") - part.count(b"</")
        check_tags(self._tags, self.most_tags)
        if b"<!DOCTYPE" in part.replace(b"\0", b""):
            # Its entities could grow past every limit.
            raise ValueError("DOCTYPE")
        for old, new in self.replacing.items():
            part = part.replace(old, new)
        return io.BytesIO(part)
