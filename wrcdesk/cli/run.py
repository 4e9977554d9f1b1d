"""Carrying out a parsed command."""

import io
import sys
from argparse import Namespace
from collections.abc import Callable

from wrcdesk.cli import files, printing
from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import fresh_seed
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import tidy, whole_number
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.history import told


def _seed(request: Namespace) -> str:
    return tidy(request.seed or "") or fresh_seed()


def _withdraw(desk: Desk, request: Namespace) -> Action:
    players = [whole_number(player) for player in request.players]
    replacement = whole_number(request.replacement) if request.replacement else None
    return desk.format.withdraw(players, request.disqualify, replacement, _seed(request))


def _check(desk: Desk, _: Namespace) -> None:
    if faults := desk.check():
        raise Refusal("\n".join(faults))
    print(tr("No fault found."))


_VERBS: dict[str, Callable[[Desk, Namespace], Action | None]] = {
    "set": lambda desk, request: desk.format.change_settings(dict(request.set)),
    "import": files.import_action,
    "draw": lambda desk, request: desk.format.draw(_seed(request)),
    "advance": lambda desk, request: desk.format.advance(_seed(request)),
    "withdraw": _withdraw,
    "rule": lambda desk, given: desk.format.rule_for(whole_number(given.advance), given.reason),
    "undo": lambda desk, _: print(told(desk.undo())),
    "redo": lambda desk, _: print(told(desk.redo())),
    "export": files.export,
    "print": printing.print_document,
    "check": _check,
}
"""Each does its work, or returns the action to apply."""


def _carry_out(request: Namespace) -> None:
    if request.verb == "new":
        named = {"name": request.name or request.file.stem}
        Desk.create(request.file, request.format, named | dict(request.set)).close()
        return
    with Desk.open(request.file) as desk:
        if action := _VERBS[request.verb](desk, request):
            before = desk.latest
            outcome = desk.apply(action)
            print(outcome.sentence if desk.latest != before else tr("Nothing changed."))
            for note in outcome.notes:
                print(note, file=sys.stderr)


def run(request: Namespace) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        _carry_out(request)
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough.
        sys.stdout = io.StringIO()
    except (Refusal, OSError) as refusal:
        hint = " (--reason TEXT)" if isinstance(refusal, Refusal) and refusal.needs_reason else ""
        print(f"wrcdesk: {refusal}{hint}", file=sys.stderr)
        return 1
    return 0
