"""What programs other than Excel write, and what is beside a cell without being in it."""

import io
import zipfile

import pytest

from tests.files.files import imported, xlsx, zipped
from tests.files.pages import Page, as_ods
from tests.support.wrc_events import entered
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.rows import Player

CELL = '<c r="A2"><v>7</v></c>'


def names(content):
    return [player.name for player in imported(entered(0), content).facts[Player].values()]


def edited(book, *changes):
    """With texts replaced in every part, and in the parts' names."""

    def changed(text):
        for old, new in changes:
            text = text.replace(old, new)
        return text

    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert all(any(old in text for text in parts.values()) for old, _ in changes)
    return zipped({changed(name): changed(text) for name, text in parts.items()})


def with_cell(inside, kind="inlineStr", *changes):
    return edited(xlsx(A=[["name"], [7]]), (CELL, f'<c r="A2" t="{kind}">{inside}</c>'), *changes)


@pytest.mark.parametrize(
    ("inside", "name"),
    [
        ("<v>Ann Lee</v><is><t>Ann Lee</t></is>", "Ann Lee"),
        ("<is><t>_xD842__xDFB7_田 直子</t></is>", "𠮷田 直子"),
        ("<is><t>Ann_x000D_Lee_x005F_x0041_</t></is>", "Ann Lee_x0041_"),
        (
            '<is><r><t>山田</t></r><r><t> 太郎</t></r><rPh sb="0" eb="2"><t>ヤマダ</t></rPh></is>',
            "山田 太郎",
        ),
    ],
)
def test_a_cell_s_text_is_read_once_and_whole(inside, name):
    assert names(with_cell(inside)) == [name]


@pytest.mark.parametrize(
    "changes",
    [
        [("workbook.xml", "workbook22.xml"), ("sheet1.xml", "list.xml")],
        [
            ("schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml"),
            (
                "schemas.openxmlformats.org/officeDocument/2006",
                "purl.oclc.org/ooxml/officeDocument",
            ),
        ],
        [("<pageMargins", '<mergeCells><mergeCell ref="C5:XFD1048576"/></mergeCells><pageMargins')],
    ],
    ids=["other part names", "strict", "a huge merged range"],
)
def test_a_workbook_that_is_put_together_otherwise_is_read(changes):
    assert names(edited(xlsx(A=[["name"], ["Ann Lee"]]), *changes)) == ["Ann Lee"]


ODS = as_ods(Page([["name"], ["Ann Lee"]]))
NAME = '<text:p><text:span text:style-name="was"></text:span>Ann Lee</text:p>'


@pytest.mark.parametrize(
    "book",
    [
        with_cell('<f>B2&amp;" "&amp;C2</f>', "str"),
        with_cell("<f>B2</f><v></v>", "n"),
        xlsx(A=[["name"], ['=B2&" "&C2']]),
        zipped(
            {
                "content.xml": "<table:table><table:table-row><table:table-cell><text:p>name"
                "</text:p></table:table-cell></table:table-row><table:table-row>"
                '<table:table-cell table:formula="of:=[.B2]"/></table:table-row></table:table>'
            }
        ),
    ],
    ids=["no value", "an empty one", "0 until calculated", "ods"],
)
def test_a_formula_without_a_saved_value_stops_with_that_cause(book):
    with pytest.raises(Refusal, match="Row 2, column name: This formula has no saved value"):
        names(book)


def test_a_formula_that_came_to_nothing_is_an_empty_cell():
    assert names(with_cell("<f>B2</f><v></v>", "str")) == []


def page(cell, style=""):
    return f"<html><style>{style}</style><table><tr><td>Name<tr><td>{cell}</table>"


@pytest.mark.parametrize(
    "content",
    [
        *(
            edited(ODS, (NAME, f"<{tag}><text:p>owes 50</text:p></{tag}>{NAME}"))
            for tag in ("draw:frame", "draw:custom-shape", "office:annotation")
        ),
        page('<a class="comment-indicator"></a><comment>owes <b>50</b></comment> Ann Lee'),
        page('Ann Lee<a class="msocomanch">[1]</a>'),
        page('Ann <b style="display:none"><b>owes</b> 50</b>Lee'),
        page('Ann Lee<tr><td class="s1 s2">Bo Li', ".waffle .s2{text-decoration:line-through}"),
    ],
)
def test_comments_and_text_boxes_are_no_part_of_a_cell(content):
    assert names(content) == ["Ann Lee"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: page("Ann") + "<a " * 16_000, "a tag is never closed"),
        (lambda: page("Ann") + "<!--" * 16_000, "a tag is never closed"),
        (lambda: page("<a " + "b " * 60_000 + ">"), "a tag is never closed"),
        (lambda: page("<b>" * 250_000), "more than 250,000 tags"),
        (lambda: with_cell("<v/>" * 1_000_000), "more than 1,000,000 tags"),
        (
            lambda: with_cell(
                "",
                "n",
                (
                    "<sheetData>",
                    '<cols><col min="-99999999" max="1" hidden="1"/></cols><sheetData>',
                ),
            ),
            "damaged.*column -99999999",
        ),
        (lambda: with_cell("", "n", ("<worksheet", "<!DOCTYPE a><worksheet")), "DOCTYPE"),
    ],
)
def test_a_small_file_that_would_take_long_is_refused(make, cause):
    with pytest.raises(Refusal, match=cause):
        names(make())


def test_a_named_encoding_is_obeyed_and_a_guessed_one_shows_its_names(cli):
    cli("new", "--format", "wrc")
    # These four bytes are sound UTF-8 as well.
    (path := cli.folder / "list.csv").write_bytes("name\n郑伟\n".encode("gbk"))
    cli("import", "players", path, "--encoding", "gbk")
    assert [row["name"] for row in cli.rows("players")] == ["郑伟"] and not cli.errors
    path.write_bytes("name\nAnn Lee\nJürgen Groß\nBjörn Müller\n".encode("cp1252"))
    cli("import", "players", path)
    assert "Check the accents: Jürgen Groß, Björn Müller." in cli.errors


def test_a_file_in_two_encodings_stops():
    with pytest.raises(Refusal, match=r"Accents look garbled.* 2 "):
        names("name\nJürgen Groß\n".encode() + "Zoë Rivière\n".encode("cp1252"))
