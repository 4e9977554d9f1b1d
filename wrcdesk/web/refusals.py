"""How each refusal is answered."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import quote

from flask import Response, request
from werkzeug.exceptions import HTTPException

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.assistants import ShutOut
from wrcdesk.desk.keyring import NoSuchKey
from wrcdesk.games.shared.inbox import NotOpen, TooManyReports
from wrcdesk.site.parts import tag
from wrcdesk.store.errors import StorageError
from wrcdesk.web.hall import the_hall
from wrcdesk.web.page import button, key_box, notice, page


class Barred(Refusal):
    pass


_STATUS = {ShutOut: 403, NoSuchKey: 404, NotOpen: 409, TooManyReports: 429, Barred: 429}


@contextmanager
def guessing(key: str) -> Iterator[None]:
    """Around the trial of a key or code. After too many wrong ones, a right one waits too."""
    visitors, address = the_hall().visitors, request.remote_addr or ""
    if visitors.is_barred(address):
        raise Barred(tr("Too many wrong keys. Wait a minute, then try again."))
    try:
        yield
    except (NoSuchKey, ShutOut):
        visitors.note_wrong_key(address, key)
        raise


def told_beside_the_form(refusal: Refusal) -> tuple[Refusal, int]:
    """A storage error's own words name the laptop's files."""
    if isinstance(refusal, StorageError):
        return Refusal(tr("The laptop could not save this. Try again, or tell the desk.")), 503
    return refusal, _STATUS.get(type(refusal), 422)


def refused(refusal: Refusal) -> Response:
    cause, status = told_beside_the_form(refusal)
    again = key_box() if status == 404 else ""
    if status == 409:
        again = tag("p", tr("If that cannot be right, take the sheet to the desk."))
        again += button(quote(request.path), tr("Try again"))
    response = page("", notice(str(cause), "error") + again + button("/", tr("Overview")), status)
    if isinstance(refusal, Barred):
        response.headers["Retry-After"] = "60"
    return response


def failed(error: HTTPException) -> Response:
    text = {
        403: tr("This was sent from another site's page, and is not taken."),
        404: tr("There is no such page, or not yet."),
    }.get(error.code or 0, tr("The laptop cannot answer this. Tell the desk if it goes on."))
    return page("", notice(text, "error") + button("/", tr("Overview")), error.code or 500)
