"""What surrounds every page on a phone, and how it goes out."""

import gzip
from collections.abc import Mapping
from functools import lru_cache
from hashlib import blake2b
from html import escape
from urllib.parse import quote

from flask import Response, request

from wrcdesk.core.countries import country_name
from wrcdesk.core.flags import flag_png
from wrcdesk.core.i18n import LANGUAGES, language, tr
from wrcdesk.core.settings import event_languages, event_name
from wrcdesk.core.text import dotted
from wrcdesk.files.write.web_page import site_file, web_page
from wrcdesk.site.names import Names
from wrcdesk.site.pages import HOME
from wrcdesk.site.parts import tag
from wrcdesk.web.hall import the_hall

POLL_SECONDS = 5


class LiveNames(Names):
    """Each page and each flag has an address of its own."""

    def address(self, page: str) -> str:
        return "/" if page == HOME else f"/page/{quote(page, safe='')}"

    def flag(self, country: str) -> str:
        if not flag_png(country):
            return super().flag(country)
        source, name = quote(country, safe=""), escape(country_name(country))
        return f'<img class="flag" loading="lazy" src="/flag/{source}" alt="" title="{name}">'


def script() -> str:
    return site_file("search.js") + site_file("live.js")


def button(address: str, title: str, classes: str = "") -> str:
    return f'<a class="button {classes}" href="{escape(address)}">{escape(title)}</a>'


def tabs(titles: Mapping[str, str], current: str) -> str:
    """By their addresses."""
    links = "".join(
        f'<a href="{escape(address)}"{" aria-current=page" if address == current else ""}>'
        f"{escape(title)}</a>"
        for address, title in titles.items()
    )
    return f"<nav>{links}</nav>"


def notice(text: str, tone: str) -> str:
    role = "alert" if tone == "error" else "status"
    return f'<p class="notice {tone}" role="{role}">{escape(text)}</p>'


def key_box(verb: str = "") -> str:
    prompt = escape(tr("Phone key"))
    return (
        f'<form class="inline" action="/key"><input name="digits" inputmode="numeric" required '
        f'autocomplete="off" placeholder="{prompt}" aria-label="{prompt}">'
        f"{tag('button', verb or tr('Report a result'))}</form>"
    )


def live(key: str, markup: str) -> str:
    """A part that the script keeps up to date."""
    return f'<div id="{key}" data-live>{markup}</div>'


def kept_up(markup: str, seconds: int) -> str:
    offline = escape(tr("No connection. This page may be out of date."))
    return (
        f'<p id="offline" class="notice warning" role="status" hidden>{offline}</p>'
        f'<main data-every="{seconds}">{markup}</main>'
    )


def page(title: str, markup: str, status: int = 200) -> Response:
    facts = the_hall().desk.facts
    others = "".join(
        f'<a href="?language={code}" lang="{code}">{LANGUAGES[code]}</a>'
        for code in event_languages(facts)
        if code != language()
    )
    header = f'<header><h1><a href="/">{escape(event_name(facts))}</a></h1>{others}</header>'
    body = header + kept_up(markup, POLL_SECONDS)
    title = dotted(title, event_name(facts))
    return sent(title, body, site_file("site.css") + site_file("live.css"), status)


def sent(title: str, body: str, style: str, status: int = 200) -> Response:
    text = web_page(title, body, style, script(), is_served=True).encode(errors="replace")
    response = Response(status=status, content_type="text/html; charset=utf-8")
    response.vary = ("Accept-Encoding", "Accept-Language", "Cookie")
    if status == 200 and request.method != "POST":
        response.set_etag(etag := blake2b(text, digest_size=12).hexdigest(), weak=True)
        if request.if_none_match.contains_weak(etag):
            response.status_code = 304
            return response
    if request.accept_encodings["gzip"]:
        text, response.content_encoding = _compressed(text), "gzip"
    response.set_data(text)
    return response


@lru_cache(maxsize=32)
def _compressed(text: bytes) -> bytes:
    return gzip.compress(text, compresslevel=6, mtime=0)
