"""Rows of an imported file, with their columns recognised. The one reader behind every import."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from wrcdesk.core.i18n import Text, tr
from wrcdesk.core.players import MOST_PLAYERS, PRIVATE_DETAILS
from wrcdesk.core.problems import FileProblems, Problem, Refusal
from wrcdesk.core.text import fold, listed, tidy
from wrcdesk.files.formulas import unguarded
from wrcdesk.files.read import notes
from wrcdesk.files.read.decoding import ENCODINGS
from wrcdesk.files.read.delimited import WHOLE_LINES
from wrcdesk.files.read.doubts import Answer, Doubt, on_ids_twice
from wrcdesk.files.read.grid import UNSAVED, GridLine, Sheet, column_letters
from wrcdesk.files.read.header_rows import SEARCHED_LINES, find_header, with_one_header_row
from wrcdesk.files.read.layout import Labels, Layout, guess_layout
from wrcdesk.files.read.limits import LONGEST_CELL, MOST_LIST_ROWS, TooLarge
from wrcdesk.files.read.sections import Sections, sections_of
from wrcdesk.files.read.shapes.reshaping import reshaped
from wrcdesk.files.read.sheet_choice import Candidate, candidates
from wrcdesk.files.read.sources import Source
from wrcdesk.files.read.values import is_error, is_rounded
from wrcdesk.files.read.wording import LIST_MARK

_MOST_ASKED = 30
_SPLIT_AT_COMMA = re.compile(r"[^\W\d], [^\W\d]|\d,\d00\b")
_GAP = re.compile(r"(?<=[^\s,])[ \xa0]{2}(?=\S)")
BEFORE_GAP = "name before a double space"
"""Among a record's values. Chess-Results ends the family name so."""


class Field(NamedTuple):
    key: str
    label: Text
    required: bool = False
    stand_in: str = ""
    """The key of a field that will do instead."""

    @property
    def keys(self) -> set[str]:
        return {self.key, self.stand_in}


class Record(NamedTuple):
    row: int
    """As a spreadsheet numbers it."""
    values: Mapping[str, str]
    """By field key. A column that the file lacks is absent."""
    has_names: bool = False
    """Whether the players' column holds names, where it might hold numbers."""


class Reading(NamedTuple):
    """How a source is understood. Each part is a guess, until the organizer changes it."""

    source: Source
    fields: Sequence[Field]
    sheet: Sheet
    layout: Layout = Layout(None, {})
    sections: Sections = Sections()
    chosen: Mapping[int, bool] = {}
    """Whether a row is read, where the organizer has said so."""
    checked: frozenset[int] = frozenset()
    """Rows that were picked one by one, or left out, and so are in no doubt."""
    answered: frozenset[str] = frozenset()
    """The texts of doubts. An answer to one says nothing of another about the same rows."""
    rivals: Sequence[str] = ()
    """Other sheets that could as well be the one that is meant."""

    @classmethod
    def guessed(
        cls,
        source: Source,
        fields: Sequence[Field],
        sheet: int | None = None,
        wishes: Mapping[str, str] = {},
    ) -> "Reading":
        """`wishes` give a field the column of that header or letter, or with no text, none."""
        sheets = candidates(source.sheets) if sheet is None else [source.sheets[sheet]]
        named = [each for each in sheets if _line_naming(each, wishes)]
        needed = [field.keys for field in fields if field.required]
        headed = (cls(source, fields, each)._headed() for each in named or sheets)
        tried = [Candidate(each.sheet, each.layout, needed) for each in headed]
        best = max(tried, key=Candidate.fit)
        if best.sheet.fault:
            raise Refusal(best.sheet.fault)
        # The list may well be on the sheet that is too large.
        if sheet is None and not best.is_headed_so:
            for each in (each for each in source.sheets if each.fault and not each.hidden):
                raise Refusal(each.fault)
        rivals = [each for each in tried if each is best or each.rivals(best)]
        best = next(each for each in rivals if each is best or each.has_the_columns)
        reading = cls(source, fields, best.sheet, best.layout)
        if "name" in reading.labels and (rows := len(reading.sheet.lines)) > MOST_LIST_ROWS:
            text = tr("The list has {n:,} rows, and an event holds at most {most:,} players.")
            raise TooLarge(text.format(n=rows, most=MOST_PLAYERS))
        others = [each.sheet.name for each in rivals if each is not best]
        reading = reading._settled()._replace(rivals=others)
        return reading._told(wishes)._with_sections() if wishes else reading

    @property
    def labels(self) -> Labels:
        return {field.key: field.label for field in self.fields}

    def _headed(self) -> "Reading":
        labels, needed = self.labels, [field.key for field in self.fields if field.required]
        sheet = reshaped(self.sheet, labels, needed) or with_one_header_row(self.sheet, labels)
        header = sheet.lines[0] if sheet.is_reshaped else find_header(sheet, labels)
        return self._replace(sheet=sheet, layout=guess_layout(sheet, labels, header))

    def under(self, header: GridLine | None) -> "Reading":
        """With this line as the header, and the columns guessed afresh."""
        return self._replace(layout=guess_layout(self.sheet, self.labels, header))._settled()

    def _with_sections(self) -> "Reading":
        is_list, encoding = "name" in self.labels, self.source.encoding
        return self._replace(sections=sections_of(self.sheet, self.layout, is_list, encoding))

    def _settled(self) -> "Reading":
        """Without a header, the columns are guessed again from the rows that are entries."""
        reading, sheet = self._with_sections(), self.sheet
        if self.layout.header or not (lines := reading.lines):
            return reading
        layout = guess_layout(sheet._replace(lines=lines), self.labels, None)
        if layout.doubts and _is_list_of_names(sheet, lines):
            whole = [line._replace(cells=[",".join(line.cells)]) for line in sheet.lines]
            return self._replace(sheet=Sheet(sheet.name, whole, WHOLE_LINES)).under(None)
        return reading._replace(layout=layout)

    def assigned(self, column: int, key: str) -> "Reading":
        """With this column holding this field; with no key, ignored."""
        return self._replace(layout=self.layout.assigned(column, key))._with_sections()

    def with_rows(self, chosen: Mapping[int, bool]) -> "Reading":
        return self._replace(chosen={**self.chosen, **chosen}, checked=self.checked | {*chosen})

    def with_answer(self, doubt: Doubt, answer: Answer) -> "Reading":
        out = {line.number: False for line in self.sheet.lines if line.number in answer.leave}
        chosen = {**self.chosen, **dict.fromkeys(answer.take, True)}
        return self._replace(chosen=chosen, answered=self.answered | {doubt.text}).with_rows(out)

    def _told(self, wishes: Mapping[str, str]) -> "Reading":
        layout, header = self.layout, self.layout.header
        if not _names_all(header, wishes) and (line := _line_naming(self.sheet, wishes)):
            layout = guess_layout(self.sheet, self.labels, header := line)
        places = {column_letters(at).lower(): at for at in range(self.sheet.width)}
        places |= {_folded(text): at for at, text in enumerate(header.cells if header else ())}
        for key, text in wishes.items():
            if key not in self.labels:
                keys = ", ".join(self.labels)
                raise Refusal(tr("“{text}” is not one of {all}.", text=key, all=keys))
            if not text:
                layout = layout.assigned(layout.columns.get(key, -1), "")
            elif _folded(text) in places:
                layout = layout.assigned(places[_folded(text)], key)
            else:
                raise Refusal(tr("The file has no column “{text}”.", text=text))
        return self._replace(layout=layout)

    @property
    def left_out(self) -> Collection[int]:
        """Rows that are not read."""
        rows = dict.fromkeys(self.sections.left_out, False) | dict(self.chosen)
        return {number for number, is_read in rows.items() if not is_read}

    @property
    def lines(self) -> list[GridLine]:
        left_out = self.left_out
        return [line for line in self.layout.body(self.sheet) if line.number not in left_out]

    def doubts(self) -> list[Doubt]:
        """The first of those that are still open."""
        columns = (Doubt("column", text) for text in self.layout.doubts.values())
        twice = on_ids_twice(self.lines, self.layout) if "name" in self.labels else ()
        found = chain(self._on_sheets(), columns, self.sections.doubts, twice)
        return list(islice(filter(self._is_open, found), _MOST_ASKED))

    def _is_open(self, doubt: Doubt) -> bool:
        return doubt.text not in self.answered and not (doubt.rows and doubt.rows <= self.checked)

    def _on_sheets(self) -> Iterator[Doubt]:
        if self.rivals:
            wanted, sheets = (self.sheet.name, *self.rivals), enumerate(self.source.sheets)
            answers = [Answer(s.name, sheet=at) for at, s in sheets if s.name in wanted]
            text = tr("Several sheets could be the one to import: {all}. Which is it?")
            yield Doubt("sheet", text.format(all=listed(a.label for a in answers)), answers)

    def read(self) -> tuple[list[Record], list[Problem]]:
        """The rows, and what is wrong with any of them. Raises if no row can be read."""
        layout, lines = self.layout, self.lines
        require_columns([field for field in self.fields if field.required], layout.columns)
        if not layout.columns:
            raise Refusal(layout.doubts.get("") or tr("No column is chosen."))
        usual = Counter(len(line.cells) for line in lines).most_common(1)
        records, problems = [], []
        for line in lines:
            values = {
                key: unguarded(layout.text(line, at))[: LONGEST_CELL + 1]
                for key, at in layout.columns.items()
            }
            if layout.header is None and "name" in values:
                values["name"] = LIST_MARK.sub("", values["name"])
            values |= {key: "" for key, text in values.items() if _is_spoilt(key, text)}
            for key, text in values.items():
                if cause := _cell_fault(text):
                    problems.append(Problem(line.number, key, cause))
            if "name" in values and (gap := _GAP.search(line.cell(layout.columns["name"]))):
                values[BEFORE_GAP] = tidy(gap.string[: gap.start()])
            if fault := line.fault or self._surplus(line, usual[0][0]):
                problems.append(Problem(line.number, "", fault))
            # Running numbers and tick boxes often go on below the last player.
            if any(text for key, text in values.items() if key not in ("entry", "paid")):
                records.append(Record(line.number, {**values, **line.unseen}))
        return records, list(dict.fromkeys(problems))

    def _surplus(self, line: GridLine, usual: int) -> str:
        """A separator inside a value moves every cell after it."""
        header, separator = self.layout.header, self.sheet.separator
        if not header or separator in ("", "\t") or len(line.cells) == len(header.cells):
            return ""
        extra = line.cells[len(header.cells) :]
        split = (
            separator == ","
            and len(line.cells) > usual
            and _SPLIT_AT_COMMA.search(",".join(line.cells))
        )
        if "".join(extra).strip() or (extra and split):
            text = tr(
                "This row has {n} cells, and the header {m}. Put quotes round any value "
                "that holds “{separator}”."
            )
        elif separator.isspace():
            text = tr(
                "This row has {n} cells, and the header {m}. Spaces do not show which is empty."
            )
        else:
            return ""
        return text.format(n=len(line.cells), m=len(header.cells), separator=separator)

    def notes(self) -> list[str]:
        """Every guess that the organizer might want to overrule, and all that is not read."""
        sheet, layout = self.sheet, self.layout
        return [
            *self.on_encoding(),
            *notes.on_rows(sheet, layout, self.left_out),
            *sheet.notes,
            *notes.on_columns(layout, self.lines),
            *self._on_spoilt_cells(),
            *notes.on_sheets(sheet, self.source.sheets),
        ]

    def _on_spoilt_cells(self) -> Iterator[str]:
        layout = self.layout
        for key in (key for key in PRIVATE_DETAILS if key in layout.columns):
            at = layout.columns[key]
            if rows := [x.number for x in self.lines if _is_spoilt(key, layout.text(x, at))]:
                yield tr(
                    "The spreadsheet has spoilt “{column}” in these rows, so it is not read there: "
                    "{rows}. Format the column as text.",
                    column=layout.column_name(at),
                    rows=listed(rows),
                )

    def accented(self) -> list[str]:
        """Of the rows that are read, if they have any."""
        return notes.accented(self.lines) or notes.accented(self.sheet.lines)

    def on_encoding(self) -> Iterator[str]:
        if self.source.is_guessed:
            yield tr(
                "The encoding is a guess: {name}. Check the accents: {examples}.",
                name=ENCODINGS.get(self.source.encoding, self.source.encoding),
                examples=listed(self.accented()),
            )

    def named(self, problem: Problem) -> Problem:
        """With the column as the file calls it."""
        at = self.layout.columns.get(problem.column)
        return problem if at is None else problem._replace(column=self.layout.column_name(at))


def _folded(text: str) -> str:
    return fold(tidy(text[:300]))


def _names_all(line: GridLine | None, wishes: Mapping[str, str]) -> bool:
    wanted = {_folded(text) for text in wishes.values() if not re.fullmatch("[A-Za-z]{0,2}", text)}
    return bool(line and wanted and wanted <= set(map(_folded, line.cells)))


def _line_naming(sheet: Sheet, wishes: Mapping[str, str]) -> GridLine | None:
    return next((x for x in sheet.lines[:SEARCHED_LINES] if _names_all(x, wishes)), None)


def require_columns(fields: Sequence[Field], found: Collection[str]) -> None:
    if absent := [field for field in fields if field.keys.isdisjoint(found)]:
        text = tr("The file has no column “{key}” ({label}).")
        raise FileProblems([Problem(0, "", text.format(**field._asdict())) for field in absent])


def _is_list_of_names(sheet: Sheet, lines: Sequence[GridLine]) -> bool:
    """Lines such as “Carlsen, Magnus”."""
    return sheet.separator == "," and all(
        len(line.cells) == 1 or (len(line.cells) == 2 and line.cells[1].startswith(" "))
        for line in lines
    )


def _is_spoilt(key: str, text: str) -> bool:
    """A spreadsheet takes +43 660… for a formula or a number. That keeps nobody from playing."""
    if key not in PRIVATE_DETAILS:
        return False
    return is_error(text) or UNSAVED in text or (key == "phone" and is_rounded(text))


def _cell_fault(text: str) -> str:
    if len(text) > LONGEST_CELL:
        return tr("This is longer than {n:,} characters, the limit for a cell.", n=LONGEST_CELL)
    if "\ufffd" in text:
        return tr("A letter of “{text}” was lost when the file was saved.", text=text)
    if UNSAVED in text:
        return tr("This formula has no saved value. Have a spreadsheet calculate it, and save.")
    if is_error(text):
        return tr("The spreadsheet has the error {text} here.", text=text)
    return ""
