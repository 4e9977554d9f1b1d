"""A web page that needs nothing but itself, and one table as such a page."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape

from wrcdesk.content.table import Cell, Table, plain
from wrcdesk.core.i18n import language
from wrcdesk.core.resources import resource
from wrcdesk.files.formulas import literal


def content_policy(script: str, is_served: bool) -> str:
    """No script but this one. Only a page that is served may ask for more, and only there."""
    digest = b64encode(sha256(script.encode()).digest()).decode()
    more = "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'"
    return (
        f"default-src 'none'; {more if is_served else 'img-src data:'}; "
        f"style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    )


def web_page(title: str, body: str, style: str, script: str = "", is_served: bool = False) -> str:
    return page_head(title, style, script, is_served) + body + page_foot(script)


def page_head(title: str, style: str, script: str, is_served: bool = False) -> str:
    no_icon = '<link rel="icon" href="data:,">' if is_served else ""
    return (
        f'<!doctype html>\n<html lang="{escape(language().replace("_", "-"))}">'
        '<head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta http-equiv="Content-Security-Policy" '
        f'content="{content_policy(script, is_served)}">'
        f"{no_icon}<title>{escape(title)}</title>\n<style>{site_file('base.css')}{style}</style></head>\n"
        "<body>"
    )


def page_foot(script: str) -> str:
    return f"\n{script and f'<script>{script}</script>'}</body></html>\n"


@cache
def site_file(name: str) -> str:
    return resource("site", name).read_text(encoding="utf-8")


def table_page(table: Table) -> str:
    """With plain values, so that it imports again."""
    figures = ("number", "score", "signed")
    kinds = [' class="figure"' if c.kind in figures else "" for c in table.columns]
    head = "".join(f"<th{k}>{escape(str(c.title))}</th>" for c, k in zip(table.columns, kinds))
    rows = "".join(
        f"<tr>{''.join(f'<td{kind}>{_text(cell)}</td>' for cell, kind in zip(row, kinds))}</tr>\n"
        for row in table.rows
    )
    body = f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"
    body = f'<h1>{escape(table.title)}</h1><div class="sheet" tabindex="0">{body}</div>'
    return web_page(table.title, body, site_file("table.css"))


def _text(cell: Cell) -> str:
    return str(cell) if isinstance(cell, int) else escape(literal(plain(cell)))
