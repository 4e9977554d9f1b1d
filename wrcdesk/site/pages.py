"""The site's pages and the ways between them. Its links work without the script too."""

from collections.abc import Iterator, Sequence
from html import escape

from wrcdesk.content.records import Link
from wrcdesk.content.site import Index, Part, Results, SiteSection
from wrcdesk.core.i18n import tr
from wrcdesk.files.write.web_page import site_file, web_page
from wrcdesk.site.names import Names, link
from wrcdesk.site.parts import article, has_content, tag
from wrcdesk.site.players import directory, player_page


def results_site(title: str, subtitle: str, results: Results) -> str:
    records = results.records
    names = Names({record.name.number for record in records})
    rounds = [each for each in results.rounds if any(map(has_content, each.parts))]
    index = Index(tr("Rounds"), [Link(each.key, each.title, each.state) for each in rounds])
    tabs = [*results.tabs, SiteSection("rounds", index.title, [index])]
    tabs = [tab for tab in tabs if any(map(has_content, tab.parts))]
    pages = [_page(tab.key, tab.title, _articles(tab.parts, names)) for tab in tabs]
    for key, sections in {**results.beneath, "rounds": rounds}.items():
        pages += _pages_in_a_row(key, sections, names)
    pages.append(_page("players", tr("Players"), directory(records, names)))
    pages += [
        _page(f"player-{each.name.number}", each.name.text, player_page(each, names), "players")
        for each in records
    ]
    # Last, so that a style rule can hide it while another page is the address's target.
    front = tag("p", results.state, "state") + _articles(results.front, names)
    pages.append(_page("home", "", front))
    links = [("home", tr("Overview")), *(tab[:2] for tab in tabs), ("players", tr("Players"))]
    prompt = escape(tr("Find a player"))
    body = (
        f"<header>{tag('h1', title)}{tag('p', subtitle)}"
        f'<input hidden type="search" placeholder="{prompt}" aria-label="{prompt}" '
        'autocomplete="off" autocorrect="off" spellcheck="false"></header>'
        f"<nav>{''.join(link(*each) for each in links)}</nav><main>{''.join(pages)}</main>"
    )
    return web_page(title, body, site_file("site.css") + names.style(), site_file("site.js"))


def _page(key: str, title: str, content: str, tab: str = "") -> str:
    about = f'id="{escape(key)}" data-title="{escape(title)}" tabindex="-1"'
    under = tab and f' data-tab="{escape(tab)}"'
    return f"<section {about}{under}>{content}</section>\n"


def _articles(parts: Sequence[Part], names: Names) -> str:
    return "".join(article(part, names) for part in parts if has_content(part))


def _pages_in_a_row(tab: str, sections: Sequence[SiteSection], names: Names) -> Iterator[str]:
    """Each leads to the one before and the one after."""
    for at, each in enumerate(sections):
        before = "".join(link(s.key, f"‹ {s.title}") for s in sections[max(at - 1, 0) : at])
        after = "".join(link(s.key, f"{s.title} ›") for s in sections[at + 1 : at + 2])
        turn = f'<p class="turn"><span>{before}</span><span>{after}</span></p>'
        yield _page(each.key, each.title, turn + _articles(each.parts, names), tab)
