"""What a phone remembers. The next event may be served at the same address, so each has its own."""

from typing import TypeVar

from flask import request
from werkzeug import Response

from wrcdesk.web.hall import the_hall

R = TypeVar("R", bound=Response)

PLAYER, LANGUAGE, TOKEN = "player", "language", "assistant"
_A_FORTNIGHT = 14 * 24 * 3600


def recalled(key: str) -> str:
    return request.cookies.get(f"{key}-{the_hall().mark}", "")


def remember(response: R, key: str, value: str) -> R:
    name = f"{key}-{the_hall().mark}"
    response.set_cookie(name, value, _A_FORTNIGHT, httponly=True, samesite="Lax")
    return response


def player_picked() -> int:
    """0 for nobody."""
    text = recalled(PLAYER)
    return int(text) if text.isdecimal() and len(text) < 10 else 0
