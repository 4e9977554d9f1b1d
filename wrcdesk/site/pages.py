"""The site's pages and the ways between them. Its links work without the script too."""

from collections.abc import Iterator, Sequence
from html import escape

from wrcdesk.content.records import PlayerRecord
from wrcdesk.content.site import Part, Results, SiteSection
from wrcdesk.core.i18n import tr
from wrcdesk.files.write.web_page import site_file, web_page
from wrcdesk.site.names import Names
from wrcdesk.site.parts import article, has_content, tag
from wrcdesk.site.players import directory, player_page


def results_site(
    title: str, subtitle: str, results: Results, records: Sequence[PlayerRecord]
) -> str:
    names = Names({record.name.number for record in records})
    tabs = [tab for tab in results.tabs if any(map(has_content, tab.parts))]
    rounds = [each for each in results.rounds if any(map(has_content, each.parts))]
    pages = [_page(tab.key, tab.title, _articles(tab.parts, names)) for tab in tabs]
    pages += _round_pages(rounds, names)
    pages.append(_page("players", tr("Players"), directory(records, names)))
    pages += [
        _page(f"player-{record.name.number}", record.name.text, player_page(record, names))
        for record in records
    ]
    # Last, so that a style rule can hide it while another page is the address's target.
    front = tag("p", results.state, "state") + _articles(results.front, names)
    pages.append(_page("home", "", front))
    links = [("home", tr("Overview")), *((tab.key, tab.title) for tab in tabs)]
    if rounds:
        links.append(("rounds", tr("Rounds")))
    links.append(("players", tr("Players")))
    prompt = escape(tr("Find a player"))
    body = (
        f"<header>{tag('h1', title)}{tag('p', subtitle)}"
        f'<input hidden type="search" placeholder="{prompt}" aria-label="{prompt}" '
        'autocomplete="off" autocorrect="off" spellcheck="false"></header>'
        f"<nav>{''.join(_link(*link) for link in links)}</nav><main>{''.join(pages)}</main>"
    )
    return web_page(title, body, site_file("site.css") + names.style(), site_file("site.js"))


def _link(key: str, title: str) -> str:
    return f'<a href="#{escape(key)}">{escape(title)}</a>'


def _page(key: str, title: str, content: str) -> str:
    about = f'id="{escape(key)}" data-title="{escape(title)}" tabindex="-1"'
    return f"<section {about}>{content}</section>\n"


def _articles(parts: Sequence[Part], names: Names) -> str:
    return "".join(article(part, names) for part in parts if has_content(part))


def _round_pages(rounds: Sequence[SiteSection], names: Names) -> Iterator[str]:
    rows = "".join(
        f"<li>{_link(each.key, each.title)}{tag('small', each.state)}</li>" for each in rounds
    )
    index = f'{tag("h2", tr("Rounds"))}<ul class="sheet narrow rounds">{rows}</ul>'
    yield _page("rounds", tr("Rounds"), index)
    for at, each in enumerate(rounds):
        before = "".join(_link(r.key, f"‹ {r.title}") for r in rounds[max(at - 1, 0) : at])
        after = "".join(_link(r.key, f"{r.title} ›") for r in rounds[at + 1 : at + 2])
        turn = f'<p class="turn"><span>{before}</span><span>{after}</span></p>'
        yield _page(each.key, each.title, turn + _articles(each.parts, names))
