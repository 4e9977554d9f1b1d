"""How a search tells whoever is waiting for it how far it has come."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_listener: ContextVar[Callable[[float], object] | None] = ContextVar("listener", default=None)


def report(done: float) -> None:
    """From 0, as a search begins, to 1."""
    if listener := _listener.get():
        listener(done)


@contextmanager
def reporting_to(listener: Callable[[float], object]) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
