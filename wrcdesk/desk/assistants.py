"""Those who may enter sheets from a phone. The event keeps only digests of what lets them in."""

import secrets
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from wrcdesk.core.actions import Action, Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import fold, tidy
from wrcdesk.desk.desk import Desk
from wrcdesk.desk.history import BY_AN_ASSISTANT

ASSISTANTS = "assistants"
"""Their place in the state of the room: by name, a `code` and its time `until`, or a `token`."""
JOIN_PATH = "/join/"
CODE_DIGITS, CODE_MINUTES, _LONGEST_NAME = 12, 10, 40


class ShutOut(Refusal):
    pass


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def _saved(desk: Desk) -> Mapping[str, Mapping[str, Any]]:
    return desk.room.get(ASSISTANTS) or {}


def assistants(desk: Desk) -> dict[str, bool]:
    """Each name, and whether they have joined."""
    return {name: "token" in entry for name, entry in _saved(desk).items()}


def invite(desk: Desk, typed_name: str) -> tuple[str, str]:
    """Their name, and a code that works once. A phone that had the name is shut out."""
    if not 0 < len(name := tidy(typed_name)) <= _LONGEST_NAME:
        raise Refusal(tr("Type the assistant's name, in at most {n} letters.", n=_LONGEST_NAME))
    code = "".join(secrets.choice("0123456789") for _ in range(CODE_DIGITS))
    entry = {"code": _digest(code), "until": time.time() + 60 * CODE_MINUTES}
    desk.change_room(ASSISTANTS, lambda: {**_without(desk, name), name: entry})
    return name, code


def _without(desk: Desk, name: str) -> dict[str, Mapping[str, Any]]:
    return {other: entry for other, entry in _saved(desk).items() if fold(other) != fold(name)}


def shut_out(desk: Desk, name: str) -> None:
    desk.change_room(ASSISTANTS, lambda: _without(desk, name))


def invited(desk: Desk, code: str) -> str:
    for name, entry in _saved(desk).items():
        if entry.get("code") == _digest(code) and time.time() < entry["until"]:
            return name
    raise ShutOut(tr("This code is wrong, used or too old. Ask the desk for a new one."))


def join(desk: Desk, code: str) -> str:
    """The token by which their phone is known from now on."""
    token = secrets.token_urlsafe(32)
    entry = {"token": _digest(token)}
    desk.change_room(ASSISTANTS, lambda: {**_saved(desk), invited(desk, code): entry})
    return token


def assistant_with(desk: Desk, token: str) -> str:
    """Empty if there is none."""
    known = (name for name, entry in _saved(desk).items() if entry.get("token") == _digest(token))
    return next(known, "")


def require_assistant(desk: Desk, token: str) -> str:
    if not (name := assistant_with(desk, token)):
        raise ShutOut(tr("This phone is not an assistant's. Ask the desk for a code."))
    return name


@dataclass(frozen=True)
class Assisted:
    """The desk's own action, under an assistant's name. It is made, and they are known, anew if
    the desk has written first."""

    desk: Desk
    token: str
    make: Callable[[Facts], Action]

    def run(self, facts: Facts) -> Outcome:
        name = require_assistant(self.desk, self.token)
        outcome = self.make(facts).run(facts)
        return outcome._replace(sentence=BY_AN_ASSISTANT.format(done=outcome.sentence, name=name))
