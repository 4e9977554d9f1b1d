"""Telling a list's rows from the titles, totals and footers around them."""

import re
from collections.abc import Sequence

from wrcdesk.core.countries import is_known_country
from wrcdesk.core.text import tidy
from wrcdesk.exchange.grid import Line, Sheet
from wrcdesk.exchange.headers import is_exact
from wrcdesk.exchange.layout import Layout

_PEOPLE = (
    "players?|participants?|entries|entrants|rows|records|teilnehmer|spieler|joueurs|inscrits|"
    "jugadores|participantes"
)
_WAITING = "waiting ?list|wait ?list|warteliste|liste d.attente|lista de espera|キャンセル待ち"
_REMARK = re.compile(
    r"(grand |sub)?(totals?( g[eé]n[eé]ral)?|totaux|sum|summe|gesamt\w*|insgesamt|anzahl|count"
    r"|teilnehmerzahl|(total )?(number|no\.|nombre|número)( total)?(?= (of|de|d')))"
    rf" ?(of|de|der|d')?[\s:=\d.,]*({_PEOPLE})?[\s:=\d.,]*$"
    rf"|\(?\d+ ({_PEOPLE})\b|(合計|総計|小計|以上|計)[\s:：\d名人]*$|\d+[名人]$|※|# |// |\* "
    r"|(page|seite|página) \d|(last )?(updated?|exported|generated|printed|created)\b"
    r"|(end of|as of|erstellt|gedruckt|mis à jour|actualizado)\b|stand\b.*\d"
    rf"|({_WAITING})\W*$",
    re.IGNORECASE,
)
_PROSE = re.compile(
    r"\w: |:$|：|https?:|www\.|©|\d[./-]\d\d?[./-]\d|(\S+ ){11}| .* .*[!?]$|ください"
    r"|^(Please|Bitte|Veuillez|Merci de|Por favor) | (by|for|are|must|bis|für|sind|pour|avant) "
)
_NO_NAME = re.compile(
    rf"\w ?[:：=] ?\d|\d ({_PEOPLE})\b|\d[./-]\d\d?[./-]\d|https?:|www\.|©|^({_WAITING})\W*$",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"\b(list|liste|lista|tournament|championship|open|cup|20\d\d|entries|participants)\b"
    r"|liste\b|turnier|tournoi|torneo|大会|名簿|一覧|リスト",
    re.IGNORECASE,
)


def remark_rows(sheet: Sheet, layout: Layout) -> set[int]:
    """Rows that belong to no player. In doubt a row stays, and is seen in the preview."""
    body, header = layout.body(sheet), layout.header
    if header and not header.number:
        # Our own readers of TRF, PGN and the FIDE list pass nothing else on.
        return set()
    fills = [line.filled for line in body]
    is_wide = 2 * sum(len(filled) > 1 for filled in fills) > len(body)
    last_full = max((at for at, filled in enumerate(fills) if len(filled) > 1), default=-1)
    headings = header and [cell.strip() for cell in header.filled]
    regular = _regular_rows(sheet, header, body) if header and is_exact(header.cells) else ()
    found: set[int] = set()
    for at, (line, filled) in enumerate(zip(body, fills)):
        first = tidy(filled[0][:300]) if filled else ""
        if headings and len(filled) == len(headings) and [c.strip() for c in filled] == headings:
            found.add(line.number)
            continue
        is_remark = False
        if _REMARK.match(first):
            is_remark = len(filled) < 3 or not any(map(str.isalpha, "".join(filled[1:])))
        elif len(filled) == 1 or (at == len(body) - 1 and filled[1][:1] == " "):
            is_outside = is_wide and at > last_full and _names_nobody(line, layout, first)
            is_title = header is None and at < 3 and _is_title(first, body[at + 1 :], is_wide)
            is_remark = bool(_PROSE.search(first)) or is_outside or is_title
        in_list = line.number in regular and line.number - 1 not in found
        if is_remark and not (in_list and _is_entry(line, layout, at - len(found))):
            found.add(line.number)
    return found


def _regular_rows(sheet: Sheet, header: Line, body: Sequence[Line]) -> set[int]:
    """Those with a cell for each column, and no blank line above."""
    return {
        line.number
        for above, line in zip([header, *body], body)
        if line.number == above.number + 1
        and (not sheet.separator or len(line.cells) == len(header.cells))
    }


def _is_entry(line: Line, layout: Layout, rows_above: int) -> bool:
    """Under the documented header, anybody may be called “Total”, unless the row shows more."""
    cells = {key: tidy(line.cell(at)[:300]) for key, at in layout.columns.items()}
    name = cells.get("name") or cells.get("last_name") or cells.get("first_name")
    if not name or _NO_NAME.search(name) or cells.get("country", "").isdecimal():
        return False
    if is_known_country(cells.get("country", "")):
        return True
    figures = [c.strip() for at, c in enumerate(line.cells) if at != layout.columns.get("player")]
    figures += name.split() if _REMARK.match(name) else []
    return str(rows_above) not in figures


def _names_nobody(line: Line, layout: Layout, text: str) -> bool:
    """A lone cell under the list. If it is short, it may be a row that somebody left unfinished."""
    names = [at for key, at in layout.columns.items() if key.endswith("name")]
    if any(line.cell(at).strip() for at in names):
        return False
    is_sum = any(line.cell(layout.columns[k]) for k in ("score", "points") if k in layout.columns)
    return is_sum or len(text.split()) > 1


def _is_title(text: str, below: Sequence[Line], is_wide: bool) -> bool:
    alike = sum(bool(_TITLE.search(" ".join(line.cells))) for line in below[2:8])
    return bool(below and _TITLE.search(text)) and (is_wide or not alike)
