import re

import pytest

from wrcdesk.gui.help.manual import ORGANIZERS_PAGES, converted, docs_folder, manual_page

ALL_PAGES = sorted({*ORGANIZERS_PAGES, *(file.stem for file in docs_folder().glob("*.md"))})


def broken_references(page):
    for link in re.findall(r'href="(.*?)"', page.html):
        file, _, anchor = link.partition("#")
        target = manual_page(file.removesuffix(".md"))
        if not target or (anchor and anchor not in {each.anchor for each in target.sections}):
            yield link
    for picture in re.findall(r'<img src="(.*?)"', page.html):
        if not (docs_folder() / picture).is_file():
            yield picture


@pytest.mark.parametrize("name", ALL_PAGES)
def test_every_link_anchor_and_picture_of_a_page_exists(name):
    page = manual_page(name)
    assert page, f"docs/{name}.md is missing"
    assert list(broken_references(page)) == []


def test_a_broken_link_anchor_or_picture_is_noticed():
    page = converted(
        "install", "[a](#installing) [b](#y) [c](install.md#no) [d](no.md) ![e](images/no.png)"
    )
    assert list(broken_references(page)) == [
        "install.md#y",
        "install.md#no",
        "no.md",
        "images/no.png",
    ]


def test_headings_get_the_anchors_that_github_gives_them():
    page = converted("x", "# The cut (2.2.1)\n## `export` & *print*\n## Ties\n## Ties\n## Ça va?")
    anchors = [section.anchor for section in page.sections]
    assert anchors == ["the-cut-221", "export--print", "ties", "ties-1", "ça-va"]


def test_a_link_out_of_the_manual_becomes_text():
    page = converted("x", "[FIDE](https://example.org/a) and the [README](../README.md)")
    assert page.html == "<p>FIDE (https://example.org/a) and the README</p>\n"


def test_angle_brackets_stay_text():
    assert "&lt;name&gt;.wrcdesk" in converted("x", "<name>.wrcdesk").html
