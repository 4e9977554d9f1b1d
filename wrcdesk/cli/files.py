"""The verbs `import` and `export`. The parser loads this module, so its imports wait."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from wrcdesk.core.actions import Action
from wrcdesk.formats.protocol import offered, round_named

if TYPE_CHECKING:
    from wrcdesk.desk.desk import Desk


def describe_import(command: ArgumentParser) -> None:
    command.add_argument("what", choices=("players", "seating", "results", "penalties"))
    command.add_argument("source", metavar="SOURCE", type=Path)
    command.add_argument("--reason", metavar="TEXT", default="")


def import_action(desk: "Desk", request: Namespace) -> Action:
    from wrcdesk.exchange.records import read_records

    importer = offered(desk.format.imports, request.what)
    return importer.action(read_records(request.source, importer.fields), request.reason)


def describe_export(command: ArgumentParser) -> None:
    command.add_argument("what", metavar="WHAT")
    command.add_argument("--round", metavar="R")
    command.add_argument("-o", "--output", metavar="OUT", type=Path)


def export(desk: "Desk", request: Namespace) -> None:
    from wrcdesk.desk.history import history_table
    from wrcdesk.exchange.writers import csv_text

    exports = {**desk.format.exports, "history": lambda *_: history_table(desk)}
    code = request.round and round_named(desk.format.rounds(desk.facts), request.round).code
    text = csv_text(offered(exports, request.what)(desk.facts, code))
    if request.output:
        request.output.write_text(text, encoding="utf-8-sig")
    else:
        sys.stdout.write(text)
