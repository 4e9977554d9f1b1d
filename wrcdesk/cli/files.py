"""The verbs `import` and `export`. The parser loads this module, so its imports wait."""

import os
import re
import stat
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from wrcdesk.content.table import Exportable, Table
from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import ENGLISH, speaking, tr
from wrcdesk.core.problems import FileProblems, Problem, Refusal
from wrcdesk.core.settings import cleaned
from wrcdesk.games.shared.naming import offered, round_named
from wrcdesk.games.shared.protocol import AskingExporter, Exporter

if TYPE_CHECKING:
    from wrcdesk.desk.desk import Desk
    from wrcdesk.files.read.doubts import Doubt
    from wrcdesk.files.read.records import Reading
    from wrcdesk.files.read.sources import Source
    from wrcdesk.games.shared.imports import Importer
    from wrcdesk.games.shared.reports import Made, Report

_SETTLED_BY = {"sheet": "--sheet NAME", "column": "--column KEY=COLUMN"}


def describe_import(command: ArgumentParser) -> None:
    kinds = "players", "seating", "results", "penalties", "ratings", "venues", "byes", "trf"
    command.add_argument("what", choices=kinds)
    command.add_argument("source", metavar="SOURCE", type=Path)
    command.add_argument("--reason", metavar="TEXT", default="")
    command.add_argument("--encoding", metavar="NAME", default="", help="such as cp1250")
    command.add_argument("--sheet", metavar="NAME", help="of a workbook")
    command.add_argument(
        "--column",
        metavar="KEY=COLUMN",
        action="append",
        default=[],
        help="the header or letter of the column that holds KEY; nothing to ignore KEY",
    )
    command.add_argument("--rows", metavar="2-40,43", help="read these rows and no others")
    command.add_argument(
        "--set",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        help="something that the file does not say, such as family-name=first",
    )


def import_action(desk: "Desk", request: Namespace) -> Action:
    from wrcdesk.files.read.sources import FullRatingList, read_file
    from wrcdesk.games.shared.imports import RATINGS, ImportFile

    importers, importer = desk.format.imports, desk.format.importer(request.what, desk.facts)
    try:
        source = _looked_up(desk, importer, request.source) or read_file(
            request.source, request.encoding
        )
    except FullRatingList:
        if (
            request.what != "players"
            or RATINGS not in importers
            or not desk.format.names(desk.facts)
        ):
            raise
        request.what = RATINGS
        return import_action(desk, request)
    answers = {**(importer.as_written if request.reason.strip() else {}), **_pairs(request.set)}
    return ImportFile(importer, _reading(source, importer, request), request.reason, answers)


def _looked_up(desk: "Desk", importer: "Importer", path: Path) -> "Source | None":
    from wrcdesk.files.read.sources import Lookup

    if not importer.wanted:
        return None
    lookup, watched = Lookup(path, importer.wanted(desk.facts)), sys.stderr.isatty()
    while (source := lookup.step()) is None:
        if watched:
            print(f"{lookup.done:4.0%}", end="\r", file=sys.stderr)
    return source


def _reading(source: "Source", importer: "Importer", request: Namespace) -> "Reading":
    from wrcdesk.files.read.records import Reading

    sheets = {sheet.name: at for at, sheet in enumerate(source.sheets)}
    if request.sheet is not None and request.sheet not in sheets:
        text = tr("There is no sheet “{name}”. There are: {all}.")
        raise Refusal(text.format(name=request.sheet, all=", ".join(sheets)))
    wishes = _pairs(request.column)
    reading = Reading.guessed(source, importer.fields, sheets.get(request.sheet), wishes)
    if request.rows:
        wanted, body = _row_ranges(request.rows), reading.layout.body(reading.sheet)
        reading = reading.with_rows({x.number: any(x.number in r for r in wanted) for x in body})
    if doubts := reading.doubts():
        told = (f"{doubt.text} ({_settled_by(reading, doubt)})" for doubt in doubts)
        raise FileProblems([Problem(0, "", text) for text in told])
    return reading


def _settled_by(reading: "Reading", doubt: "Doubt") -> str:
    """The option for each answer, with every other row as it is proposed."""
    if doubt.about != "row":
        return _SETTLED_BY[doubt.about]
    answers = {f"{answer.label}: ": reading.with_answer(doubt, answer) for answer in doubt.answers}
    return "; ".join(
        f"{label}--rows {_rows_of(each)}" for label, each in (answers or {"": reading}).items()
    )


def _rows_of(reading: "Reading") -> str:
    left_out, numbers = reading.left_out, [x.number for x in reading.layout.body(reading.sheet)]
    runs = (list(run) for is_out, run in groupby(numbers, left_out.__contains__) if not is_out)
    return (
        ",".join(f"{run[0]}-{run[-1]}" if run[0] < run[-1] else str(run[0]) for run in runs) or "0"
    )


def _pairs(texts: Sequence[str]) -> dict[str, str]:
    return dict(text.partition("=")[::2] for text in texts)


def _row_ranges(text: str) -> list[range]:
    parts = [re.fullmatch(r" *(\d{1,9})(?:-(\d{1,9}))? *", part) for part in text.split(",")]
    if not all(parts):
        raise Refusal(tr("“{text}” is not a list of rows like 2-40,43.", text=text))
    return [range(int(part[1]), int(part[2] or part[1]) + 1) for part in parts if part]


def describe_export(command: ArgumentParser) -> None:
    command.add_argument("what", metavar="WHAT")
    command.add_argument("--round", metavar="R")
    command.add_argument("-o", "--output", metavar="OUT", type=Path)
    command.add_argument(
        "--set",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        help="something that a report needs, such as city=Vienna",
    )


def _history(desk: "Desk", _: str | None) -> "Table":
    from wrcdesk.desk.history import history_table

    return history_table(desk)


def _keys(desk: "Desk", code: str | None) -> "Table":
    from wrcdesk.desk.keyring import Keyring

    return Keyring(desk).table(code)


def _reports(desk: "Desk", code: str | None) -> "Table":
    from wrcdesk.games.shared.inbox import Inbox

    inbox = Inbox(desk.format, desk.facts, desk.room)
    found = inbox.to_take([code] if code else inbox.codes)
    return inbox.source.results_table(desk.facts, ((sheet, read.said) for sheet, read in found))


_OF_THE_DESK = {"history": _history, "keys": _keys, "reports": _reports}
"""Tables that need more than the facts."""


def export(desk: "Desk", request: Namespace) -> None:
    from wrcdesk.files.write.tables import TABLE_ENDINGS, csv_text

    exports, endings, notes = desk.format.exports, TABLE_ENDINGS, tuple[str, ...]()
    code = request.round and round_named(desk.format.rounds(desk.facts), request.round).code
    content: Exportable
    if request.what in exports:
        with speaking(ENGLISH):
            content = _table(desk, exports[request.what], code, request)
    elif request.what in _OF_THE_DESK:
        with speaking(ENGLISH):
            content = _OF_THE_DESK[request.what](desk, code)
    else:
        from wrcdesk.games.shared.site_report import reports_of

        reports = reports_of(desk.format, desk.room)
        offered(dict.fromkeys([*exports, *_OF_THE_DESK, *reports]), request.what)
        endings = reports[request.what].endings
        content, notes = _report(desk, reports[request.what], request)
    if request.output:
        from wrcdesk.files.write.tables import save

        save(content, request.output, endings)
    elif isinstance(content, Table):
        sys.stdout.write(csv_text(content, guard=output_is_a_file()))
    else:
        sys.stdout.write("".join(content).replace("\r\n", "\n"))
    for note in notes:
        print(note, file=sys.stderr)


def _table(desk: "Desk", exporter: Exporter, code: str | None, request: Namespace) -> "Table":
    if not isinstance(exporter, AskingExporter):
        return exporter(desk.facts, code)
    typed = dict(text.partition("=")[::2] for text in request.set)
    return exporter.make(desk.facts, code, cleaned(exporter.options, typed))


def output_is_a_file() -> bool:
    """Then a spreadsheet may open it."""
    try:
        return stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode)
    except (OSError, ValueError):
        return False


def _report(desk: "Desk", report: "Report", request: Namespace) -> "Made":
    from wrcdesk.games.shared.reports import ANSWERS, proposed_answers

    times, earlier = desk.format.timetable(desk.facts), desk.room.get(ANSWERS) or {}
    answers = proposed_answers(report, desk.facts, times, earlier)
    if request.round and "round" in answers:
        answers["round"] = request.round
    return report.made(desk.facts, answers | _pairs(request.set))
