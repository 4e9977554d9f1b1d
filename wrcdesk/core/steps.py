"""Long work as a generator, so that a window can do other things between its steps."""

from collections.abc import Callable, Generator, Iterable
from typing import TypeVar, cast

from wrcdesk.core.errands import Errand

T = TypeVar("T")

Steps = Generator[tuple[int, int], None, None]
"""Done and all, after each piece of work; or UNCOUNTED."""
StepsTo = Generator[tuple[int, int], None, T]
"""Likewise, with a result."""
UNCOUNTED = 0, 0
_WAIT_SECONDS = 0.02


def gathered(items: Iterable[T]) -> StepsTo[list[T]]:
    """For those that are made only as they are read."""
    made = []
    for item in items:
        made.append(item)
        yield UNCOUNTED
    return made


def run_through(steps: StepsTo[T]) -> T:
    """In one go."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return cast(T, end.value)


def aside(work: Callable[[], T]) -> StepsTo[T]:
    """Work that may hang on a drive, or cannot be cut into steps, on a thread of its own. It must
    touch neither a widget nor the facts. If the task is cancelled, the work still goes on."""
    errand = Errand(work)
    while not errand.wait(_WAIT_SECONDS):
        yield UNCOUNTED
    return errand.result()
