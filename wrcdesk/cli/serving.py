"""The verb `serve`. The parser loads this module, so its imports wait."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wrcdesk.desk.desk import Desk


def describe_serve(command: ArgumentParser) -> None:
    command.add_argument("--host", metavar="ADDRESS", default="127.0.0.1", help="of this laptop")
    command.add_argument("--port", metavar="N", help="by default the first free one from 8642")
    command.add_argument(
        "--assistant", metavar="NAME", action="append", default=[], help="print a link for them"
    )


def serve(desk: "Desk", request: Namespace) -> None:
    import gc
    import signal
    from contextlib import closing

    from wrcdesk.core.text import whole_number
    from wrcdesk.desk.assistants import JOIN_PATH, invite
    from wrcdesk.desk.rescue import guarded
    from wrcdesk.web.app import opened, serve_hall
    from wrcdesk.web.server import listen

    gc.enable()
    ended: list[int] = []
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda number, _: ended.append(number))
    port = None if request.port is None else whole_number(request.port, 0, 65535)
    with (
        closing(listen(request.host, port)) as listener,
        guarded(desk, partial(print, file=sys.stderr)),
    ):
        hall = opened(desk, listener, has_a_clock=False)
        address, invited = hall.invitation.address, [invite(desk, n) for n in request.assistant]
        links = (f"{name}: {address}{JOIN_PATH}{code}" for name, code in invited)
        print(address, *links, sep="\n", flush=True)
        serve_hall(hall, listener, lambda: not ended)
