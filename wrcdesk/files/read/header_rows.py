"""Finding the row, or the two rows, that name the columns."""

from collections.abc import Collection, Iterator

from wrcdesk.core.text import tidy
from wrcdesk.files.read.grid import GridLine, Sheet, has_content
from wrcdesk.files.read.headers import hinted, is_exact, meanings
from wrcdesk.files.read.values import has_word

SEARCHED_LINES = 60


def names_a_player(keys: Collection[str]) -> bool:
    return any(key in keys for key in ("name", "last_name", "player"))


def _likeness(line: GridLine, keys: Collection[str]) -> int:
    """How much the line reads like a header; 0 for not at all."""
    found = [meanings(cell) for cell in line.cells if cell]
    fitting = len({key for each in found for key in each if key in keys})
    if not fitting or line.look == "hidden":
        return 0
    # One word such as “No” among a player's answers makes no header.
    is_lone = sum(map(bool, found)) == 1 and len(line.filled) > 1
    if is_lone and not any(map(names_a_player, found)):
        return 0
    # A title such as “Venue, Berlin, Country, Germany” has column names too, but no player.
    has_name = any(names_a_player(each.keys() & keys) for each in found)
    return 2 * fitting + 4 * has_name + (len(line.filled) > 1)


def find_header(sheet: Sheet, keys: Collection[str]) -> GridLine | None:
    def fit(line: GridLine) -> tuple[bool, int, bool]:
        # “Players” may head a column, but above “Name” it is the title.
        may_be_title = any(meanings(cell).get("name", 0) > 1 for cell in line.cells if cell)
        score = _likeness(line, keys)
        return bool(score) and is_exact(line.cells), score, not may_be_title

    best = max(sheet.lines[:SEARCHED_LINES], key=fit, default=None)
    return best if best and _likeness(best, keys) else None


def are_stacked(upper: GridLine, lower: GridLine) -> bool:
    """Whether two rows are one header: “Name” across “First” and “Last”, beside “Country”."""
    own = [lower.cell(at) for at in lower.filled_columns if at not in lower.carried]
    if lower.number != upper.number + 1 or len(upper.filled) < 2 or len(own) < 2:
        return False
    if lower.carried:
        return True
    # Saved as text, merged cells leave gaps that interlock.
    above, below = set(upper.filled_columns), set(lower.filled_columns)
    return bool(below - above and (above - below or upper.spans)) and all(map(meanings, own))


def parents(upper: GridLine, lower: GridLine) -> Iterator[tuple[str, str]]:
    """For each column, the upper row's words for it, and the lower row's."""
    parent = ""
    for at in range(max(len(upper.cells), len(lower.cells))):
        own = "" if at in lower.carried else tidy(lower.cell(at))
        is_covered = any(at in span for span in upper.spans.values()) if upper.spans else own
        parent = tidy(upper.cell(at)) or (parent if is_covered else "")
        yield parent, own


def with_one_header_row(sheet: Sheet, keys: Collection[str]) -> Sheet:
    header = find_header(sheet, keys)
    if header is None or not header.number:
        return sheet
    found = sheet.lines.index(header)
    for at in (at for at in (found, found - 1) if 0 <= at < len(sheet.lines) - 1):
        upper, lower = sheet.lines[at : at + 2]
        # A first player who shares a merged cell with the header would be a strange sight.
        if are_stacked(upper, lower) and all(map(has_word, lower.filled)):
            lines = [*sheet.lines[:at], _one_row(upper, lower), *sheet.lines[at + 2 :]]
            return sheet._replace(lines=lines)
    return sheet


def _one_row(upper: GridLine, lower: GridLine) -> GridLine:
    cells, spans = [], dict(upper.spans)
    for at, (parent, own) in enumerate(parents(upper, lower)):
        both = f"{parent} {own}".strip()
        if not own or (at in spans and not meanings(own) and "name" in meanings(parent)):
            cells.append(upper.cell(at))
            continue
        spans.pop(at, None)
        is_covered = any(at in span for span in spans.values())
        is_enough = meanings(own) and not hinted(both) and "rating" not in meanings(parent)
        cells.append("" if is_covered else own if is_enough or not has_content(parent) else both)
    return GridLine(lower.number, cells, spans=spans)
