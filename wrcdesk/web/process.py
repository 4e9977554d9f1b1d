"""The server as the window runs it: in a process of its own, which ends when the window does."""

from contextlib import closing, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from wrcdesk.content.phones import Invitation
from wrcdesk.core.i18n import set_laptop_language
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.desk import Desk


def work(pipe: "Connection[Any, Any]", path: Path, host: str, language: str) -> None:
    """Sends its address, or why it has none. Then it answers the Wi-Fi's name and password, each
    time that they come, with who is there."""
    from wrcdesk.web.app import opened, serve_hall
    from wrcdesk.web.server import listen

    def goes_on() -> bool:
        if pipe.poll():
            hall.invitation = Invitation(hall.invitation.address, *pipe.recv())
            hall.catch_up()
            pipe.send(("visitors", hall.visitors.recent()))
        return True

    set_laptop_language(language)
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        try:
            with Desk.open(path) as desk, closing(listen(host, None)) as listener:
                hall = opened(desk, listener, has_a_clock=True)
                pipe.send(("open", hall.invitation.address))
                serve_hall(hall, listener, goes_on)
        except Refusal as refusal:
            pipe.send(("refused", str(refusal)[:]))
