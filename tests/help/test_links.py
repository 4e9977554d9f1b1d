"""Every Markdown file of the project, as a reader of the repository follows its links."""

import re
from pathlib import Path

import pytest

from wrcdesk.gui.help.manual import converted

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("resources/**/*.md")])


def links_of(page):
    return re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text(encoding="utf-8"))


def broken_links(page):
    for link in links_of(page):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield link


def anchors_of(page):
    return {each.anchor for each in converted("", page.read_text(encoding="utf-8")).sections}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_anchor_and_picture_exists(page):
    assert list(broken_links(page)) == []


def test_a_broken_link_anchor_or_picture_is_noticed(tmp_path):
    (page := tmp_path / "a.md").write_text(
        "# X\n[a](#x) [b](#y) [c](a.md#no) [d](b.md) ![e](e.png)"
    )
    assert list(broken_links(page)) == ["#y", "a.md#no", "b.md", "e.png"]


def test_every_picture_is_shown_somewhere():
    shown = {(page.parent / link).resolve() for page in PAGES for link in links_of(page)}
    assert {picture.resolve() for picture in ROOT.glob("docs/images/*")} - shown == set()
