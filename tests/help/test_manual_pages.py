from wrcdesk.gui.help.manual import ORGANIZERS_PAGES, converted, manual_page


def test_every_page_of_the_contents_exists():
    assert [name for name in ORGANIZERS_PAGES if not manual_page(name)] == []


def test_headings_get_the_anchors_that_github_gives_them():
    page = converted("x", "# The cut (2.2.1)\n## `export` & *print*\n## Ties\n## Ties\n## Ça va?")
    anchors = [section.anchor for section in page.sections]
    assert anchors == ["the-cut-221", "export--print", "ties", "ties-1", "ça-va"]


def test_a_link_out_of_the_manual_becomes_text():
    page = converted("x", "[FIDE](https://example.org/a) and the [README](../README.md)")
    assert page.html == "<p>FIDE (https://example.org/a) and the README</p>\n"


def test_angle_brackets_stay_text():
    assert "&lt;name&gt;.wrcdesk" in converted("x", "<name>.wrcdesk").html
