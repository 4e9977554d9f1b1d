"""A table on its way from wide to long."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from wrcdesk.core.i18n import tr
from wrcdesk.files.read.grid import GridLine, Sheet
from wrcdesk.files.read.headers import meanings

_ALIASES = {
    "round": ("round", "hanchan", "game"),
    "player": ("player", "name", "last_name", "entry"),
}


class Frame(NamedTuple):
    heads: Sequence[str]
    lines: Sequence[GridLine]
    """Each has a cell for each head."""
    notes: tuple[str, ...] = ()
    """How it was rearranged."""

    def columns(self, key: str) -> list[int]:
        """Those that may hold this field."""
        keys = _ALIASES.get(key, (key,))
        found = [[at for at, head in enumerate(self.heads) if k in meanings(head)] for k in keys]
        return [at for columns in found for at in columns]

    def texts(self, column: int) -> list[str]:
        return [text for line in self.lines if (text := line.cells[column])]

    def with_column(self, head: str, texts: Sequence[str]) -> "Frame":
        lines = [line._replace(cells=[text, *line.cells]) for line, text in zip(self.lines, texts)]
        return Frame([head, *self.heads], lines, self.notes)

    def changed(self, column: int, change: Callable[[str], str]) -> "Frame":
        def cells(line: GridLine) -> list[str]:
            return [change(text) if at == column else text for at, text in enumerate(line.cells)]

        return self._replace(lines=[line._replace(cells=cells(line)) for line in self.lines])

    def told(self, note: str) -> "Frame":
        return self._replace(notes=(*self.notes, note))

    def melted(self, head: str, blocks: Sequence[tuple[str, Mapping[str, int]]]) -> "Frame":
        """A line for each block of columns in each line. A block's label goes under `head`."""
        names = list(dict.fromkeys(name for _, block in blocks for name in block))
        used = {at for _, block in blocks for at in block.values()}
        shared = [at for at in range(len(self.heads)) if at not in used]

        def cells(line: GridLine, label: str, block: Mapping[str, int]) -> list[str]:
            own = (line.cells[block[name]] if name in block else "" for name in names)
            return [*(line.cells[at] for at in shared), *([label] if head else []), *own]

        lines = [x._replace(cells=cells(x, *block)) for x in self.lines for block in blocks]
        heads = [*(self.heads[at] for at in shared), *([head] if head else []), *names]
        return Frame(heads, lines, self.notes)

    def counted_from_one(self) -> "Frame":
        frame = self
        for key, note in (
            ("round", tr("The file counts rounds from 0, so its 0 is round 1.")),
            ("table", tr("The file counts tables from 0, so its 0 is table 1.")),
            ("player", tr("The file counts players from 0, so its 0 is player 1.")),
        ):
            for at in self.columns(key):
                texts = self.texts(at)
                if "0" in texts and all(text.isdecimal() and len(text) < 9 for text in texts):
                    frame = frame.changed(at, lambda text: text and str(int(text) + 1))
                    frame = frame._replace(notes=(note, *frame.notes))
        return frame

    def sheet(self, wide: Sheet, header_number: int) -> Sheet:
        lines = [GridLine(header_number, self.heads), *self.lines]
        return Sheet(wide.name, lines, notes=(*wide.notes, *self.notes), is_reshaped=True)
