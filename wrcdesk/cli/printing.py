"""The verb `print`. The parser loads this module, so its imports wait."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wrcdesk.desk.desk import Desk


def describe_print(command: ArgumentParser) -> None:
    command.add_argument("document", metavar="DOCUMENT")
    command.add_argument("--round", metavar="R")
    command.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, required=True)


def print_document(desk: "Desk", request: Namespace) -> None:
    raise NotImplementedError
