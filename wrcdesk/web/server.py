"""Listens on one address, and answers one request at a time.

Waitress reads and writes without waiting, so a phone that stalls holds up nobody. The answers are
made in the same thread, which is the one that has the event open.
"""

import math
import os
import socket
import time
from collections import deque
from collections.abc import Callable
from ipaddress import AddressValueError, IPv4Address
from typing import Any

from waitress import wasyncore
from waitress.server import TcpWSGIServer

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal

LARGEST_BODY = 16 * 1024
MOST_CONNECTIONS = 200
"""A Mac allows a program 256 open files. Beyond these, the oldest is dropped."""
_USUAL_PORTS = range(8642, 8662)
"""The first that is free: the QR codes on paper must still lead here after a restart."""
_PAUSE_SECONDS, _LONGEST_STALL_SECONDS = 0.1, 30


def listen(host: str, port: int | None) -> socket.socket:
    try:
        is_one = not IPv4Address(host).is_unspecified
    except AddressValueError:
        is_one = False
    if not is_one:
        raise Refusal(
            tr("“{host}” is not one address of this laptop, such as 192.168.8.20.", host=host)
        )
    for each in _USUAL_PORTS if port is None else [port]:
        try:
            return socket.create_server((host, each))
        except OSError as error:
            cause = os.strerror(error.errno or 0)
    where = host if port is None else f"{host}:{port}"
    raise Refusal(tr("Phones cannot be served at {where}: {cause}", where=where, cause=cause))


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()
    return f"http://{host}" if port == 80 else f"http://{host}:{port}"


class _Waiting(deque[Any]):
    """In the place of waitress's threads: connections whose request is whole."""

    add_task = deque.append


def serve(app: Any, listener: socket.socket, goes_on: Callable[[], bool]) -> None:
    """`goes_on` is asked between requests, and ten times a second without any."""
    connections: dict[int, Any] = {}
    waiting: Any = _Waiting()
    server: Any = TcpWSGIServer(
        app,
        connections,
        _sock=listener,
        dispatcher=waiting,
        sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
        bind_socket=False,
        ident="wrcdesk",
        connection_limit=2 * MOST_CONNECTIONS,
        max_request_body_size=LARGEST_BODY + 1,
        max_request_header_size=LARGEST_BODY,
        recv_bytes=4 * LARGEST_BODY,
        channel_timeout=_LONGEST_STALL_SECONDS,
        log_socket_errors=False,
    )
    # Left to itself, waitress waits on a connection that it has dropped. Windows refuses that.
    server.next_channel_cleanup = math.inf
    try:
        while goes_on():
            server.maintenance(time.time())
            wasyncore.loop(_PAUSE_SECONDS, map=connections, count=1)
            while waiting:
                channel = waiting.popleft()
                # Hundreds of phones would each keep several connections open.
                channel.requests[0].headers["CONNECTION"] = "close"
                channel.service()
            if len(server.active_channels) > MOST_CONNECTIONS:
                next(iter(server.active_channels.values())).handle_close()
    finally:
        wasyncore.close_all(connections)
