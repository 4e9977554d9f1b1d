"""The site's pages and the ways between them. Its links work without the script too."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from html import escape
from typing import NamedTuple

from wrcdesk.content.records import Link
from wrcdesk.content.site import Index, Part, Results, SiteSection
from wrcdesk.core.i18n import tr
from wrcdesk.files.write.web_page import page_foot, page_head, site_file
from wrcdesk.site.names import Names
from wrcdesk.site.parts import article, has_content, tag
from wrcdesk.site.players import directory, player_page, search_field

HOME, PLAYERS = "home", "players"


class SitePage(NamedTuple):
    title: str
    markup: str
    tab: str = ""
    """The one that it lies under, unless it is one itself."""


class Site:
    """Each page is made only when it is asked for."""

    def __init__(self, results: Results, names: Names) -> None:
        self.results, self.names = results, names
        rounds = [each for each in results.rounds if any(map(has_content, each.parts))]
        index = Index(
            results.rounds_title or tr("Rounds"),
            [Link(each.key, each.title, each.state) for each in rounds],
        )
        tabs = [*results.tabs, SiteSection("rounds", index.title, [index])]
        tabs = [tab for tab in tabs if any(map(has_content, tab.parts))]
        self.tabs = [(HOME, tr("Overview")), *(tab[:2] for tab in tabs), (PLAYERS, tr("Players"))]
        self.pages: dict[str, Callable[[], SitePage]] = {
            tab.key: partial(self._tab, tab) for tab in tabs
        }
        for key, sections in {**results.beneath, "rounds": rounds}.items():
            for at, each in enumerate(sections):
                self.pages[each.key] = partial(self._one_in_a_row, key, sections, at)
        self.pages[PLAYERS] = self._players
        self.pages |= {f"player-{n}": partial(self._player, n) for n in results.roll.numbers}
        # Last, so that a style rule can hide it while another page is the address's target.
        self.pages[HOME] = self._home

    def articles(self, parts: Iterable[Part]) -> str:
        return "".join(article(part, self.names) for part in parts if has_content(part))

    def _tab(self, tab: SiteSection) -> SitePage:
        return SitePage(tab.title, self.articles(tab.parts))

    def _one_in_a_row(self, tab: str, sections: Sequence[SiteSection], at: int) -> SitePage:
        """It leads to the one before and the one after."""
        link, own = self.names.to, sections[at]
        before = "".join(link(s.key, f"‹ {s.title}") for s in sections[max(at - 1, 0) : at])
        after = "".join(link(s.key, f"{s.title} ›") for s in sections[at + 1 : at + 2])
        turn = f'<p class="turn"><span>{before}</span><span>{after}</span></p>'
        return SitePage(own.title, turn + self.articles(own.parts), tab)

    def _players(self) -> SitePage:
        roll, title = self.results.roll, tr("Players")
        return SitePage(
            title, tag("h2", title) + directory(map(roll.brief, roll.numbers), self.names)
        )

    def _player(self, number: int) -> SitePage:
        record = self.results.roll.whole(number)
        return SitePage(record.name.text, player_page(record, self.names), PLAYERS)

    def _home(self) -> SitePage:
        return SitePage(
            "", tag("p", self.results.state, "state") + self.articles(self.results.front)
        )


def results_site(title: str, subtitle: str, results: Results) -> Iterator[str]:
    """All pages in one file, a page at a time."""
    site = Site(results, names := Names(set(results.roll.numbers)))
    script = site_file("search.js") + site_file("site.js")
    yield page_head(title, site_file("site.css"), script)
    yield f"<header>{tag('h1', title)}{tag('p', subtitle)}{search_field()}</header>"
    yield f"<nav>{''.join(names.to(*tab) for tab in site.tabs)}</nav><main>"
    yield from (_section(key, make()) for key, make in site.pages.items())
    # Only now is it known which flags are used.
    yield f"</main><style>{names.style()}</style>{page_foot(script)}"


def _section(key: str, page: SitePage) -> str:
    about = f'id="{escape(key)}" data-title="{escape(page.title)}" tabindex="-1"'
    under = page.tab and f' data-tab="{escape(page.tab)}"'
    return f"<section {about}{under}>{page.markup}</section>\n"
