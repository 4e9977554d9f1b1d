"""A table reports its own sheet, by its key."""

from typing import Any

from flask import Blueprint, Response, redirect, request
from werkzeug import Response as Answer

from wrcdesk.core.i18n import tr
from wrcdesk.core.keys import SHEET_PATH, typed_digits
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.assistants import CODE_DIGITS, JOIN_PATH, assistant_with
from wrcdesk.games.shared.room_state import reports_key
from wrcdesk.site.parts import tag
from wrcdesk.web.assistants import sheet_address
from wrcdesk.web.cookies import TOKEN, recalled
from wrcdesk.web.forms import as_sent, require_plain, to_fill_in, typed_into
from wrcdesk.web.hall import Hall, the_hall
from wrcdesk.web.page import button, notice, page
from wrcdesk.web.refusals import guessing, told_beside_the_form

routes = Blueprint("reports", __name__)


@routes.get("/key")
def typed_key() -> Answer:
    digits = typed_digits(request.args.get("digits", ""))[: 2 * CODE_DIGITS] or "0"
    return redirect((JOIN_PATH if len(digits) == CODE_DIGITS else SHEET_PATH) + digits, 303)


def _sheet(hall: Hall, key: str) -> Any:
    with guessing(key):
        sheet = hall.keyring.unplayed(key)
    hall.require_begun(sheet)
    return sheet


def _send() -> str:
    return tag("button", tr("Send to the desk"), "primary")


@routes.get(f"{SHEET_PATH}<key>")
def blank_form(key: str) -> Answer:
    sheet, desk = _sheet(hall := the_hall(), key), hall.desk
    if assistant_with(desk, recalled(TOKEN)):
        return redirect(sheet_address(hall, sheet), 303)
    form, told = hall.source.form(desk.facts, sheet), ""
    if hall.inbox.reports(sheet):
        told = notice(
            tr("This sheet has been reported. Send it again only if that was wrong."), "info"
        )
    elif doubt := hall.doubt_of_order(sheet):
        told = notice(doubt, "warning")
    return page(form.title, told + to_fill_in(form, {}, None, _send()))


@routes.post(f"{SHEET_PATH}<key>")
def report(key: str) -> Response:
    sheet, desk = _sheet(hall := the_hall(), key), hall.desk
    form = hall.source.form(desk.facts, sheet)
    typed, shown = typed_into(form), dict[str, str]()

    def with_this_one() -> object:
        now = _sheet(hall, key)
        reading = hall.source.read(desk.facts, now, typed)
        shown.update(reading.shown)
        return hall.inbox.with_report(now, typed, reading.said)

    try:
        require_plain(typed)
        desk.change_room(reports_key(hall.source.round_of(sheet)), with_this_one)
    except Refusal as refusal:
        cause, status = told_beside_the_form(refusal)
        return page(form.title, to_fill_in(form, typed, cause, _send()), status)
    text = tr("The desk has your report. If you have a sheet, sign it and take it there.")
    tone = "good"
    if hall.inbox.is_disputed(sheet):
        text = tr("The desk will go by the signed sheet alone, since a report of it is in doubt.")
        tone = "warning"
    return page(form.title, as_sent(form, shown, text, tone) + button("/", tr("Overview")))
