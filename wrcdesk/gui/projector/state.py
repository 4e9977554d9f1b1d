"""What the projector keeps in the room's state."""

from typing import Any, NamedTuple, TypeVar, cast

V = TypeVar("V", bound=tuple[Any, ...])

SHOW, PUBLISHING, SOUNDS, LOGO = "show", "publishing", "sounds", "logo"
CLOCK_SCENE, TIMETABLE, ANNOUNCEMENT = "clock", "timetable", "announcement"

CLOCK = "clock"
PROJECTING = "projecting"
"""Laptop state: the event whose projector is open. Only a crash leaves it behind."""


class Show(NamedTuple):
    scenes: tuple[str, ...] = ("find",)
    """Those that take turns."""
    round: str = ""
    """Empty to follow the event."""
    seconds: int = 12
    strip: bool = True
    theme: str = "dark"
    announcement: str = ""
    paused: bool = False
    blank: bool = False
    at: tuple[str, int] = ("", 0)
    """The scene and page last stepped to, so that a restart does not give away a draw."""


def restored(kind: type[V], saved: dict[str, Any]) -> V:
    """From JSON, which has lists for tuples. Fields of another release are passed over."""

    def frozen(value: Any) -> Any:
        return tuple(map(frozen, value)) if isinstance(value, list | tuple) else value

    fields = cast(Any, kind)._fields
    return kind(**{key: frozen(value) for key, value in saved.items() if key in fields})
