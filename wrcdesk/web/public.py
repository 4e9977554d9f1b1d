"""The results site, live and a page at a time. Its first page is each player's own."""

from collections.abc import Mapping
from html import escape
from typing import Any

from flask import Blueprint, Response, abort, redirect
from werkzeug import Response as Answer

from wrcdesk.core.clock import Clock, figures
from wrcdesk.core.flags import flag_png
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.text import dotted
from wrcdesk.desk.assistants import assistant_with
from wrcdesk.games.shared.public_view import PublicView
from wrcdesk.games.shared.room_state import show_in
from wrcdesk.site.pages import HOME, PLAYERS, Site
from wrcdesk.site.parts import tag
from wrcdesk.site.players import directory, search_field
from wrcdesk.web.assistants import SHEETS
from wrcdesk.web.cookies import PLAYER, TOKEN, player_picked, recalled, remember
from wrcdesk.web.hall import Hall, the_hall
from wrcdesk.web.page import LiveNames, button, key_box, live, notice, page, tabs

routes = Blueprint("public", __name__)


def _site(hall: Hall) -> Site:
    def make(view: PublicView) -> Site:
        results = view.pages()
        return Site(results, LiveNames(set(results.roll.numbers)))

    return hall.kept("site", make)


def _tabs(site: Site, current: str) -> str:
    address = site.names.address
    return live("tabs", tabs({address(key): title for key, title in site.tabs}, address(current)))


@routes.get("/page/<path:key>")
def site_page(key: str) -> Response:
    site = _site(hall := the_hall())
    if key == HOME or key not in site.pages:
        abort(404)
    title, markup, tab = hall.kept(key, lambda _: site.pages[key]())
    content = (
        f'{search_field()}<div id="{PLAYERS}">{markup}</div>'
        if key == PLAYERS
        else live("page", markup)
    )
    return page(title, _tabs(site, tab or key) + content)


@routes.get("/")
def front_page() -> Response:
    site = _site(hall := the_hall())
    announcement = show_in(hall.desk.room).announcement.strip()
    first = (announcement and notice(announcement, "warning")) + _own(hall, site) + _clock(hall)
    if assistant_with(hall.desk, recalled(TOKEN)):
        first = button(SHEETS, tr("Assistant")) + first
    rest = hall.kept(HOME, lambda view: _progress(view, site) + site.pages[HOME]().markup)
    return page("", _tabs(site, HOME) + live("own", first) + key_box() + live("page", rest))


def _progress(view: PublicView, site: Site) -> str:
    key = f"round-{view.hall}"
    if view.is_closed or not (own := next((r for r in site.results.rounds if r.key == key), None)):
        return ""
    count = view.results_in(view.hall)
    told = trn("{n} result is in", "{n} results are in", count) if count else own.state
    line = site.names.to(key, own.title) + tag("small", told)
    return f'<ul class="sheet narrow index"><li>{line}</li></ul>'


def _next_sheets(hall: Hall, view: PublicView) -> Mapping[int, Any]:
    """By player: their first without a result from the hall's round on, else an earlier one."""
    codes = [info.code for info in hall.desk.format.rounds(view.facts)]
    found: dict[int, Any] = {}
    at = codes.index(view.hall)
    for code in () if view.awaits_the_winners else [*codes[at:], *reversed(codes[:at])]:
        for sheet in hall.source.unplayed(view.facts, code):
            for player in hall.source.players(sheet):
                found.setdefault(player, sheet)
    return found


def _own(hall: Hall, site: Site) -> str:
    if (number := player_picked()) not in site.results.roll.numbers:
        return (
            button("/me", tr("Pick your name, and see your next table here"), "primary")
            if site.results.roll.numbers
            else ""
        )
    return hall.kept(number, lambda view: _own_card(hall, site, view, number))


def _own_card(hall: Hall, site: Site, view: PublicView, number: int) -> str:
    record, names = site.results.roll.brief(number), site.names
    other = f'<a href="/me">{escape(tr("Not you?"))}</a>'
    who = f'<div class="me">{names.whole(record.name, escape(record.standing))}{other}</div>'
    if not (sheet := hall.kept("next", lambda _: _next_sheets(hall, view)).get(number)):
        told = "" if view.is_closed else tag("p", tr("You have no next game at the moment."))
        return f'<div class="sheet narrow own">{who}{told}</div>'
    form = hall.source.form(view.facts, sheet)
    places = "".join(
        f"<li>{names.whole(place.name)}{tag('small', place.role)}</li>" for place in form.places
    )
    return f'<div class="sheet narrow own">{who}{tag("h2", form.title)}<ul>{places}</ul></div>'


def _clock(hall: Hall) -> str:
    """Nothing in it changes as time passes: the script counts."""
    keeper, now = hall.clock, hall.clock.now()
    lines, clock = [], keeper.clock
    if clock and not keeper.timing(clock.round).unlimited:
        lines.append(_reading(hall, clock, now))
        lines += [tag("p", f"{table}: +{figures(more)}") for table, more in clock.extra]
    if coming := keeper.coming():
        lines.append(
            tag("p", tr("{round} at {time}", round=coming[0], time=keeper.when(coming[1], now)))
        )
    return f'<div class="sheet narrow clock">{"".join(lines)}</div>' if lines else ""


def _reading(hall: Hall, clock: Clock, now: float) -> str:
    title = hall.clock.rounds[clock.round].title
    if clock.since is None:
        return tag("span", dotted(title, tr("Paused"))) + tag("b", clock.reading(now))
    zero = clock.since - clock.before + clock.length
    at = hall.clock.when(zero, now)
    still = tr("until {time}", time=at) if clock.length else tr("since {time}", time=at)
    kind = "until" if clock.length else "since"
    return f'{tag("span", title)}<b data-{kind}="{zero:.1f}">{escape(still)}</b>'


class _Choices(LiveNames):
    def address(self, page: str) -> str:
        return "/me/" + page.removeprefix("player-")


@routes.get("/me")
def who_are_you() -> Response:
    roll, title = _site(hall := the_hall()).results.roll, tr("Who are you?")
    names = _Choices(set(roll.numbers))
    choices = hall.kept("me", lambda _: directory(map(roll.brief, roll.numbers), names))
    return page(title, f'{tag("h2", title)}{search_field()}<div id="{PLAYERS}">{choices}</div>')


@routes.get("/me/<int:number>")
def pick(number: int) -> Answer:
    if number not in _site(the_hall()).results.roll.numbers:
        abort(404)
    return remember(redirect("/", 303), PLAYER, str(number))


@routes.get("/flag/<country>")
def flag(country: str) -> Response:
    response = Response(flag_png(country) or abort(404), content_type="image/png")
    response.cache_control.max_age = 7 * 24 * 3600
    return response
