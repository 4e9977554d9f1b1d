"""The verb `print`. The parser loads this module, so its imports wait."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wrcdesk.desk.desk import Desk


def describe_print(command: ArgumentParser) -> None:
    command.add_argument("document", metavar="DOCUMENT", help="such as pack, standings or badges")
    command.add_argument(
        "--round", metavar="R", default="", help="or a range, Q1-Q4; by default the current one"
    )
    command.add_argument("--game", metavar="N", help="of a chess round; by default the next")
    command.add_argument("--venue", metavar="NAME", default="", help="only what is played there")
    command.add_argument(
        "--each-venue", action="store_true", help="a file for each venue, in the folder OUT"
    )
    command.add_argument(
        "--only", metavar="LIST", default="", help="tables, players or groups, such as 1-5,12"
    )
    command.add_argument("--paper", type=str.lower, choices=("a4", "letter"))
    command.add_argument("--badge-size", choices=("large", "small"))
    command.add_argument(
        "--badge-back", choices=("fold", "duplex", "none"), help="where the programme goes"
    )
    command.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, required=True)


def print_document(desk: "Desk", request: Namespace) -> None:
    from wrcdesk.content.documents import Document
    from wrcdesk.core.files import save_file
    from wrcdesk.core.i18n import tr
    from wrcdesk.core.problems import Refusal
    from wrcdesk.core.text import whole_number
    from wrcdesk.games.shared.composing import compose_all, compose_by_venue, venue_files
    from wrcdesk.games.shared.documents import PACK, Scope, chosen
    from wrcdesk.paper.edition import edition_of
    from wrcdesk.paper.pdf import font_warning, pdf_of

    game = 0 if request.game is None else whole_number(request.game, 1, 99)
    scope = Scope(request.round, request.venue, game)
    files: Mapping[Path, Sequence[Document]]
    if request.each_venue:
        if request.venue or request.only.strip():
            raise Refusal(tr("--each-venue goes with neither --venue nor --only."))
        packs = compose_by_venue(desk.format, desk.facts, request.document, scope)
        request.output.mkdir(exist_ok=True)
        files = {request.output / name: own for name, own in venue_files(packs).items()}
    else:
        documents = compose_all(desk.format, desk.facts, request.document, scope)
        if request.document == PACK and request.only.strip():
            # Of a pack, some tables' own paper is wanted, and not the lists for the wall.
            documents = [document for document in documents if document.sheets[0].key]
        files = {request.output: [chosen(document, request.only) for document in documents]}
    edition = edition_of(desk.facts, desk.room, desk.latest.id)
    edition = edition._replace(
        paper=request.paper or edition.paper,
        badge_size=request.badge_size or edition.badge_size,
        badge_back=request.badge_back or edition.badge_back,
    )
    if warning := font_warning([each for own in files.values() for each in own], edition.event):
        print(warning, file=sys.stderr)
    for path, own in files.items():
        save_file(pdf_of(own, edition), path, desk.path)
        if request.each_venue:
            print(path)
