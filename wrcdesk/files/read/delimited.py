"""Text with separators, as cells."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, islice

from wrcdesk.core.i18n import msg, tr
from wrcdesk.files.read.grid import GridLine, Sheet, sheet_of
from wrcdesk.files.read.headers import is_exact, meanings
from wrcdesk.files.read.limits import MOST_COLUMNS, Allowance, check_extent

WHOLE_LINES = "\n"
ALIGNED = "  "
SEPARATORS = {
    "\t": msg("Tab"),
    ";": msg("Semicolon"),
    ",": msg("Comma"),
    "|": msg("Vertical bar"),
    ALIGNED: msg("Several spaces"),
    " ": msg("Space"),
    WHOLE_LINES: msg("None", context="no separator"),
}
_SAMPLE_LINES = 60
_SAMPLE_SIZE = 50_000


def read_delimited(text: str, separator: str = "") -> Sheet:
    check_extent(text.count("\n"), 1)
    declared = re.match(r'"?sep=(.)"?[;,\t]*\n', text, re.IGNORECASE)
    if declared:
        text = text[declared.end() - 1 :]
    separator = separator or (declared[1] if declared else _guess_separator(text))
    return sheet_of("", _within_limits(_lines(text, separator)), separator)


def _within_limits(lines: Iterable[GridLine]) -> Iterator[GridLine]:
    """A spreadsheet pads every row with separators, as far as its farthest cell."""
    allowance = Allowance()
    for line in lines:
        if any(line.cells):
            check_extent(1, len(line.cells) if line.cells[-1] else 1)
            allowance.cover(len(line.cells))
            yield line


def with_rows_split(sheet: Sheet) -> Sheet:
    """Excel puts each row of a CSV file into one cell if it expects another separator."""
    if any(line.filled != [line.cell(0)] for line in sheet.lines):
        return sheet
    if sheet.lines and is_exact(sheet.lines[0].cells):
        return sheet
    for text in (line.cell(0) for line in sheet.lines[:_SAMPLE_LINES]):
        for separator in ",;\t":
            known = sum(bool(meanings(cell)) for cell in text.split(separator, MOST_COLUMNS))
            if known > 1 and not meanings(text):
                rows = ((line, _lines(line.cell(0), separator)) for line in sheet.lines)
                lines = (_split(line, part) for line, row in rows for part in row)
                split = sheet_of(sheet.name, _within_limits(lines), separator)
                return sheet._replace(lines=split.lines, separator=separator)
    return sheet


def _split(whole: GridLine, part: GridLine) -> GridLine:
    struck = dict.fromkeys(range(len(part.cells)), whole.struck[0]) if whole.struck else {}
    return part._replace(number=whole.number, look=whole.look, struck=struck)


def _lines(text: str, separator: str) -> Iterator[GridLine]:
    """The csv module either stops at `"Big" John` or lets one stray quote swallow the rows after
    it. Here a quote counts only when its partner ends the cell."""
    gap = {ALIGNED: "  +", " ": " +", WHOLE_LINES: "(?!)"}.get(separator, re.escape(separator))
    space = "" if separator in (" ", ALIGNED) else " *"
    cell = re.compile(rf'(?:{space}"((?:[^"]|"")*+)"{space}|(.*?))({gap}|\n|\Z)')
    at = 0
    for number in count(1):
        if at >= len(text):
            return
        end = end if (end := text.find("\n", at)) >= 0 else len(text)
        if '"' not in (plain := text[at:end]):
            at = end + 1
            yield GridLine(
                number, re.split(gap, plain if space else plain.strip(), maxsplit=MOST_COLUMNS)
            )
            continue
        cells, fault = [], ""
        for found in cell.finditer(text, at):
            quoted, bare, ending = found.groups()
            cells.append(bare if quoted is None else quoted.replace('""', '"'))
            if quoted is None and bare.lstrip().startswith('"') and bare.count('"') % 2:
                fault = tr("A quotation mark is opened and never closed.")
            at = found.end()
            if ending in ("\n", "") or len(cells) > MOST_COLUMNS:
                break
        yield GridLine(number, cells, fault)


def _guess_separator(text: str) -> str:
    """The one that reveals most headers, else the one that parts the lines most evenly."""
    sample = text[:_SAMPLE_SIZE]
    tried = {
        separator: sheet_of("", islice(_lines(sample, separator), _SAMPLE_LINES)).lines
        for separator in SEPARATORS
    }
    for separator in (WHOLE_LINES, ",", ";", "\t"):
        if tried[separator] and is_exact(tried[separator][0].cells):
            return separator

    def headers(separator: str) -> int:
        best = 0
        for line, whole in zip(tried[separator], tried[WHOLE_LINES]):
            known = sum(bool(meanings(cell)) for cell in line.cells)
            # Words of a title or of “First name” are not columns.
            is_phrase = meanings(whole.cells[0]) or re.search("[,;\t]", whole.cells[0])
            if separator == " " and (known < len(line.cells) or is_phrase):
                continue
            best = max(best, known)
        return best

    def evenness(separator: str) -> float:
        widths = Counter(len(line.cells) for line in tried[separator])
        alike = max((n for width, n in widths.items() if width > 1), default=0)
        return alike / max(widths.total(), 1)

    found = {separator: headers(separator) for separator in SEPARATORS}
    likeliest = max(found, key=found.__getitem__)
    if found[likeliest] > 1:
        return likeliest
    usable = [s for s in "\t;,|" if found[s] == found[likeliest] and evenness(s) > 0.5]
    has_blank_column = any(
        meanings(text := line.cell(0)) and text != text.strip(",") for line in tried[WHOLE_LINES]
    )
    if found[WHOLE_LINES] and usable in ([], [","]) and not has_blank_column:
        # A single column, whose commas belong to “Carlsen, Magnus”.
        return WHOLE_LINES
    if has_blank_column and not usable:
        return ","
    if "\t" in sample and not usable:
        return "\t"
    return max(usable, key=evenness, default=WHOLE_LINES)
