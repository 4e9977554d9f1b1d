"""Streaming the XML parts of a zipped workbook."""

from collections.abc import Callable, Mapping
from xml.parsers import expat
from zipfile import ZipFile

from wrcdesk.files.read.limits import Allowance

Attributes = Mapping[str, str]


class BookPart:
    """A subclass is told of each tag, without its prefix, and finds the text since in `texts`."""

    def __init__(self) -> None:
        self.texts: list[str] = []

    def opened(self, tag: str, attributes: Attributes) -> None:
        pass

    def closed(self, tag: str) -> None:
        pass

    def read(self, archive: ZipFile, name: str, allowance: Allowance) -> None:
        allowance.unpack(archive.getinfo(name).file_size)
        opened, closed = self.opened, self.closed
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = lambda tag, found: opened(tag.rpartition(":")[2], found)
        parser.EndElementHandler = lambda tag: closed(tag.rpartition(":")[2])
        parser.CharacterDataHandler = self.texts.append
        parser.StartDoctypeDeclHandler = _refuse_doctype
        with archive.open(name) as stream:
            parser.ParseFile(stream)


def _refuse_doctype(*_: object) -> None:
    """Its entities could grow past every limit."""
    raise ValueError("DOCTYPE")


class Tags(BookPart):
    """For a small part, whose opening tags say it all."""

    def __init__(self, told: Callable[[str, Attributes], object]) -> None:
        super().__init__()
        self._told = told

    def opened(self, tag: str, attributes: Attributes) -> None:
        self._told(tag, {key.rpartition(":")[2]: value for key, value in attributes.items()})
