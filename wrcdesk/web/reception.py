"""An assistant at the registration desk."""

from html import escape

from flask import Blueprint, Response, abort, request

from wrcdesk.content.records import PlayerRecord
from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import dotted
from wrcdesk.desk.assistants import Assisted
from wrcdesk.games.shared.sheet_source import Arrival, Reception
from wrcdesk.site.parts import notes, tag
from wrcdesk.site.players import directory, search_field
from wrcdesk.web.assistants import PLAYERS, admitted, assistants_page
from wrcdesk.web.cookies import TOKEN, recalled
from wrcdesk.web.forms import posting
from wrcdesk.web.page import LiveNames, button, notice
from wrcdesk.web.refusals import told_beside_the_form

routes = Blueprint("reception", __name__)


class _Callers(LiveNames):
    def address(self, page: str) -> str:
        return f"{PLAYERS}/{page.removeprefix('player-')}"


def _reception() -> Reception:
    return admitted().source.reception or abort(404)


def _state(arrival: Arrival) -> str:
    if arrival.is_here and arrival.draws:
        return dotted(tr("Checked in"), tr("No lot yet"))
    return dotted(arrival.is_here and "✓ " + tr("Checked in"), arrival.seat)


@routes.get(PLAYERS)
def everybody() -> Response:
    arrivals = _reception().arrivals(admitted().desk.facts)
    records = (
        PlayerRecord(each.name, _state(each), "", "", numbers=((tr("No."), str(number)),))
        for number, each in arrivals.items()
    )
    listed = directory(records, _Callers(arrivals))
    return assistants_page(
        PLAYERS, tr("Players"), f'{search_field()}<div id="players">{listed}</div>'
    )


def _arrival(facts: Facts, number: int) -> Arrival:
    return _reception().arrivals(facts).get(number) or abort(404)


@routes.route(f"{PLAYERS}/<int:number>", methods=["GET", "POST"])
def one_player(number: int) -> Response:
    desk, seat = admitted().desk, request.form.get("seat", "").strip()

    def action(facts: Facts) -> Action:
        arrival = _arrival(facts, number)
        if not seat:
            return _reception().check_in(number)
        if not arrival.draws:
            raise Refusal(tr("This player has no lot to draw now."))
        return _reception().record_seat(facts, number, seat)

    cause, status = "", 200
    try:
        if request.method == "POST":
            desk.apply(Assisted(desk, recalled(TOKEN), action))
    except Refusal as refusal:
        told, status = told_beside_the_form(refusal)
        cause = notice(str(told), "error")
    arrival = _arrival(desk.facts, number)
    who = LiveNames(()).whole(arrival.name, escape(tr("No. {n}", n=number)))
    state = _state(arrival) and notice(_state(arrival), "good")
    form = _to_do(arrival, seat if cause else "", cause)
    on = button(PLAYERS, tr("Next, please"), "primary" if not form.startswith("<form") else "")
    return assistants_page(PLAYERS, arrival.name.text, f"<h2>{who}</h2>{state}{form}{on}", status)


def _to_do(arrival: Arrival, seat: str, cause: str) -> str:
    if not arrival.draws:
        return (
            cause if arrival.is_here else posting(cause + tag("button", tr("Check in"), "primary"))
        )
    field = (
        f'<div class="sheet fields"><div><label for="seat">{escape(tr("Lot drawn"))}</label>'
        f'<input id="seat" name="seat" inputmode="decimal" autocomplete="off" '
        f'value="{escape(seat)}"></div></div>'
    )
    verb = tr("Record") if arrival.is_here else tr("Check in, and record any lot")
    return posting(notes(arrival.draws) + field + cause + tag("button", verb, "primary"))
