"""An assistant's pages: sheets without a result, check-in, and drawn seats."""

from contextlib import suppress
from html import escape
from typing import Any

from flask import Blueprint, Response, redirect, request
from werkzeug import Response as Answer

from wrcdesk.content.phones import PhoneForm
from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.desk.assistants import JOIN_PATH, Assisted, invited, join, require_assistant
from wrcdesk.games.shared.inbox import NotOpen, dead_sheet
from wrcdesk.games.shared.sheet_source import Reading, in_piles, unplayed_with
from wrcdesk.site.parts import tag
from wrcdesk.web.cookies import TOKEN, recalled, remember
from wrcdesk.web.forms import as_sent, require_plain, to_fill_in, typed_into
from wrcdesk.web.hall import Hall, the_hall
from wrcdesk.web.page import button, key_box, live, notice, page, tabs
from wrcdesk.web.refusals import guessing, told_beside_the_form

SHEETS, PLAYERS = "/assistant", "/assistant/players"
_CONFIRMED = "confirmed"

routes = Blueprint("assistants", __name__)


@routes.route(f"{JOIN_PATH}<code>", methods=["GET", "POST"])
def let_in(code: str) -> Answer:
    """Not by a mere look: a camera app may fetch what it has scanned."""
    desk = the_hall().desk
    with guessing(code):
        name = invited(desk, code)
    if request.method == "POST":
        return remember(redirect(SHEETS, 303), TOKEN, join(desk, code))
    start = tag("button", tr("I am {name}", name=name), "primary")
    text = tr("This phone will enter results and check players in, under your name.")
    form = f'<form class="narrow" method="post" data-plain>{start}</form>'
    return page(name, tag("h2", tr("Assistant")) + tag("p", text) + form)


def admitted() -> Hall:
    require_assistant(the_hall().desk, recalled(TOKEN))
    return the_hall()


def assistants_page(tab: str, title: str, markup: str, status: int = 200) -> Response:
    titles = {SHEETS: tr("Results"), PLAYERS: tr("Players"), "/": tr("Overview")}
    if not the_hall().source.reception:
        del titles[PLAYERS]
    return page(title, tabs(titles, tab) + markup, status)


def sheet_address(hall: Hall, sheet: Any) -> str:
    return f"{SHEETS}/sheet/{hall.source.identity(hall.desk.facts, sheet)}"


@routes.get(SHEETS)
def open_sheets() -> Response:
    hall, parts = admitted(), []
    source, facts = hall.source, hall.desk.facts
    sheets = (sheet for info in hall.begun_rounds() for sheet in source.unplayed(facts, info.code))
    for title, pile in in_piles(source, facts, sheets).items():
        tiles = "".join(button(sheet_address(hall, sheet), label) for label, sheet in pile.items())
        parts.append(f'{tag("h2", title)}<div class="tiles">{tiles}</div>')
    listed = "".join(parts) or tag("p", tr("No round that has begun lacks a result."), "state")
    return assistants_page(
        SHEETS, tr("Assistant"), key_box(tr("Open the sheet")) + live("page", listed)
    )


def _unplayed(hall: Hall, facts: Facts, identity: str) -> Any:
    if not (sheet := unplayed_with(hall.source, facts, identity)):
        raise dead_sheet()
    hall.require_begun(sheet)
    return sheet


def _save() -> str:
    return tag("button", tr("Save"), "primary")


@routes.get(f"{SHEETS}/sheet/<identity>")
def blank_form(identity: str) -> Response:
    hall = admitted()
    form = hall.source.form(hall.desk.facts, _unplayed(hall, hall.desk.facts, identity))
    return page(form.title, to_fill_in(form, {}, None, _save()) + button(SHEETS, tr("Cancel")))


@routes.post(f"{SHEETS}/sheet/<identity>")
def enter(identity: str) -> Response:
    hall = admitted()
    desk, source = hall.desk, hall.source
    try:
        sheet = _unplayed(hall, desk.facts, identity)
    except NotOpen:
        if saved := _saved_before(hall, identity):
            return saved
        raise
    form = source.form(desk.facts, sheet)
    typed = typed_into(form)

    def action(facts: Facts) -> Action:
        now = _unplayed(hall, facts, identity)
        return source.enter([(now, source.read(facts, now, typed).said)])

    try:
        require_plain(typed)
        reading = source.read(desk.facts, sheet, typed)
        doubts = [*reading.doubts, *filter(None, [hall.doubt_of_order(sheet)])]
        reports = hall.inbox.reports(sheet)
        if any(report["said"] != reading.said for report in reports):
            doubts.append(tr("The table has reported something else."))
        if doubts and request.form.get(_CONFIRMED) != (mark := repr(reading.said)):
            confirm = (
                notice(joined(" ", doubts), "warning")
                + f'<input type="hidden" name="{_CONFIRMED}" value="{escape(mark)}">'
                + tag("button", tr("It is as on the signed sheet"), "primary")
            )
            return page(form.title, to_fill_in(form, typed, None, confirm), 422)
        desk.apply(Assisted(desk, recalled(TOKEN), action))
    except Refusal as refusal:
        cause, status = told_beside_the_form(refusal)
        return page(form.title, to_fill_in(form, typed, cause, _save()), status)
    return _saved(form, reading)


def _saved(form: PhoneForm, reading: Reading) -> Response:
    on = button(SHEETS, tr("Next sheet"), "primary")
    return page(form.title, as_sent(form, reading.shown, tr("Saved as the result.")) + on)


def _saved_before(hall: Hall, identity: str) -> Response | None:
    """A phone that did not hear the answer sends the same again."""
    facts, source = hall.desk.facts, hall.source
    for info in hall.desk.format.rounds(facts):
        for sheet in source.played(facts, info.code):
            if source.identity(facts, sheet) == identity:
                with suppress(Refusal):
                    form = source.form(facts, sheet)
                    reading = source.read(facts, sheet, typed_into(form))
                    if source.is_stored(facts, sheet, reading.said):
                        return _saved(form, reading)
    return None
