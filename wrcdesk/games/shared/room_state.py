"""What the organizer has chosen for the wall and the site, as the room's state keeps it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from wrcdesk.games.shared.naming import RoundInfo

V = TypeVar("V", bound=tuple[Any, ...])

SHOW, PUBLISHING = "show", "publishing"
SOUNDS, LOGO, CLOCK = "sounds", "logo", "clock"
CEREMONY = "ceremony"
"""The key of a format's draw, which is revealed lot by lot and does not start over."""
FOLLOW = "follow"
"""Among the chosen scenes, it stands for whichever the room needs now."""
AUTOMATIC, AS_TYPED, BY_HAND = "automatic", "as-typed", "by-hand"


class Publishing(NamedTuple):
    mode: str = AUTOMATIC
    through: str = ""
    """The last round that is published by hand."""
    winners_wait: bool = False
    """For the prize ceremony, although the event is closed."""


class Show(NamedTuple):
    scenes: tuple[str, ...] = (FOLLOW,)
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
    venue: str = ""
    """The hall that the wall keeps to. Empty for all."""


def restored(kind: type[V], saved: Mapping[str, Any]) -> V:
    """From JSON, which has lists for tuples. Fields of another release are passed over."""

    def frozen(value: Any) -> Any:
        return tuple(map(frozen, value)) if isinstance(value, list | tuple) else value

    fields = cast(Any, kind)._fields
    return kind(**{key: frozen(value) for key, value in saved.items() if key in fields})


def second_pass_key(code: str) -> str:
    return f"second-pass.{code}"


def reports_key(code: str) -> str:
    return f"reports.{code}"


def has_reports(room: Mapping[str, Any]) -> bool:
    return any(key.startswith(reports_key("")) for key in room)


def publishing_in(room: Mapping[str, Any]) -> Publishing:
    return restored(Publishing, room.get(PUBLISHING) or {})


def show_in(room: Mapping[str, Any]) -> Show:
    return restored(Show, room.get(SHOW) or {})


def draw_waits(room: Mapping[str, Any]) -> bool:
    """While the wall is revealing it."""
    return show_in(room).scenes == (CEREMONY,)


def with_winners_out(room: Mapping[str, Any], rounds: Sequence[RoundInfo]) -> dict[str, Any]:
    """What to keep under PUBLISHING, so that nothing waits any longer."""
    return publishing_in(room)._replace(through=rounds[-1].code, winners_wait=False)._asdict()
