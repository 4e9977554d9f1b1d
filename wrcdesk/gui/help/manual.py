"""The pages of docs/, turned into the kind of HTML that Qt can show."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from wrcdesk.core.i18n import language
from wrcdesk.core.resources import resource

ORGANIZERS_PAGES = (
    "quick-start",
    "wrc-event",
    "club-nights",
    "hybrid-event",
    "chess-swiss",
    "when-things-go-wrong",
    "rules-wrc",
    "rules-hybrid",
    "plans",
    "seating",
    "timetable-and-badges",
    "printing",
    "projector",
    "phones",
    "prizes-and-site",
    "season",
    "import-export",
    "backups",
    "languages",
    "install",
    "command-line",
)
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_PAGE_LINK = re.compile(r"([\w-]+\.md)?(#.*)?")
# Qt's rich text takes these as attributes only, and pads nothing but table cells.
_FOR_QT = {
    "<table>": '<table width="100%" cellspacing="0" cellpadding="6">',
    "<pre>": '<table width="100%" cellpadding="10"><tr><td class="code"><pre>',
    "\n</code></pre>": "</code></pre></td></tr></table>",
    "<th>": '<th align="left">',
}


class ManualSection(NamedTuple):
    anchor: str
    level: int
    title: str
    text: str


class ManualPage(NamedTuple):
    name: str
    html: str
    sections: list[ManualSection]

    @property
    def title(self) -> str:
        return self.sections[0].title


def docs_folder() -> Path:
    """Inside an installed package, or beside resources/ in the checkout."""
    installed = resource("docs")
    return installed if installed.is_dir() else resource().parent / "docs"


def _plain(inline: Token) -> str:
    return "".join(
        " " if part.type == "softbreak" else part.content for part in inline.children or []
    )


def _sections(tokens: list[Token]) -> list[ManualSection]:
    """Gives each heading the anchor that GitHub would, so that one link works in both."""
    sections: list[ManualSection] = []
    seen: Counter[str] = Counter()
    for before, token in pairwise(tokens):
        text = _plain(token) if token.type == "inline" else token.content
        if before.type == "heading_open":
            slug = re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
            anchor = f"{slug}-{seen[slug]}" if seen[slug] else slug
            seen[slug] += 1
            before.attrSet("id", anchor)
            sections.append(ManualSection(anchor, int(before.tag[1]), text, text))
        elif sections and text:
            sections[-1] = sections[-1]._replace(text=f"{sections[-1].text} {text}")
    return sections


def _unlink_outside(inline: Token) -> None:
    """What is not in the manual cannot be opened at a venue. A web address is spelt out."""
    outside = ""
    for part in inline.children or []:
        if part.type == "link_open" and not _PAGE_LINK.fullmatch(str(part.attrs["href"])):
            outside = str(part.attrs["href"])
            part.type, part.content = "text", ""
        elif part.type == "link_close" and outside:
            spelt_out = "://" in outside and part.markup != "autolink"
            part.type, part.content, outside = "text", f" ({outside})" if spelt_out else "", ""


def converted(name: str, markdown: str) -> ManualPage:
    tokens = _MARKDOWN.parse(markdown)
    sections = _sections(tokens) or [ManualSection("", 1, name, name)]
    for token in tokens:
        _unlink_outside(token)
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    for plain, for_qt in _FOR_QT.items():
        html = html.replace(plain, for_qt)
    # Qt's history would keep a bare anchor, and later look for it on the wrong page.
    html = html.replace('<a href="#', f'<a href="{name}.md#')
    return ManualPage(name, html, sections)


@cache
def _read(file: Path) -> ManualPage:
    return converted(file.stem, file.read_text(encoding="utf-8"))


def in_laptops_language(name: str) -> str:
    """The name of the page's translation, where it has one."""
    translated = f"{name}-{language()}"
    return translated if manual_page(translated) else name


def manual_page(name: str) -> ManualPage | None:
    file = docs_folder() / f"{name}.md"
    return _read(file) if file.is_file() else None
