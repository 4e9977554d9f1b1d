"""All pages together, behind what every request must pass."""

import socket
from collections.abc import Callable
from contextlib import ExitStack
from ipaddress import IPv4Address

from flask import Flask, Response, abort, g, request
from werkzeug.exceptions import HTTPException

from wrcdesk.core.i18n import speaking
from wrcdesk.core.keys import ADDRESS
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import event_languages
from wrcdesk.desk.assistants import assistant_with
from wrcdesk.desk.desk import Desk
from wrcdesk.files.write.web_page import content_policy
from wrcdesk.web import assistants, public, reception, reports, wall
from wrcdesk.web.cookies import LANGUAGE, TOKEN, player_picked, recalled, remember
from wrcdesk.web.hall import Hall, the_hall
from wrcdesk.web.page import script
from wrcdesk.web.refusals import failed, refused
from wrcdesk.web.server import address_of, serve


def make_app(hall: Hall) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions.update(hall=hall, screen=wall.Screen(hall))
    for part in (public, reports, assistants, reception, wall):
        app.register_blueprint(part.routes)
    app.before_request(_receive)
    app.after_request(_send_off)
    app.teardown_request(lambda _: g.pop("language", ExitStack()).close())
    app.register_error_handler(Refusal, refused)
    app.register_error_handler(HTTPException, failed)
    return app


def _receive() -> Response | None:
    hall = the_hall()
    address = hall.invitation.address
    if f"http://{request.headers.get('Host')}" != address:
        # Another site may have pointed its own name here, and could read the answer.
        return Response("Wrong address.\n", 400, content_type="text/plain")
    hall.catch_up()
    g.language = ExitStack()
    g.language.enter_context(speaking(_language(hall)))
    sender = request.headers.get("Origin") or request.headers.get("Referer") or address
    if request.method == "POST" and not f"{sender}/".startswith(f"{address}/"):
        abort(403)
    if request.endpoint not in ("public.flag", "wall.logo"):
        hall.visitors.see(request.remote_addr or "", *_who(hall))
    return None


def _language(hall: Hall) -> str:
    own = event_languages(hall.desk.facts)
    chosen = request.args.get(LANGUAGE) or recalled(LANGUAGE)
    return chosen if chosen in own else request.accept_languages.best_match(own, own[0])


def _who(hall: Hall) -> tuple[str, str]:
    if request.endpoint == "wall.wall":
        return "screen", ""
    if name := assistant_with(hall.desk, recalled(TOKEN)):
        return "assistant", name
    player = hall.desk.format.names(hall.desk.facts).get(player_picked())
    return "phone", player.text if player else ""


def _send_off(response: Response) -> Response:
    hall = the_hall()
    response.headers.setdefault("Cache-Control", "private, no-cache")
    response.headers.update(
        {
            "Content-Security-Policy": f"{content_policy(script(), True)}; frame-ancestors 'none'",
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
            "X-Now": f"{hall.clock.now():.2f}",
        }
    )
    if (chosen := request.args.get(LANGUAGE)) in event_languages(hall.desk.facts):
        remember(response, LANGUAGE, str(chosen))
    return response


def opened(desk: Desk, listener: socket.socket, has_a_clock: bool) -> Hall:
    """From now on, sheets are printed with a QR code for this address."""
    hall = Hall(desk, address := address_of(listener), has_a_clock)
    if not IPv4Address(listener.getsockname()[0]).is_loopback and desk.room.get(ADDRESS) != address:
        desk.set_room(ADDRESS, address)
    return hall


def serve_hall(hall: Hall, listener: socket.socket, goes_on: Callable[[], bool]) -> None:
    app = make_app(hall)

    def between_requests() -> bool:
        app.extensions["screen"].keep_up_with_a_ceremony()
        return goes_on()

    serve(app, listener, between_requests)
