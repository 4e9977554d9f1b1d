"""Files as other programs write them, and importing without an event file."""

import io
import zipfile
from xml.sax.saxutils import escape

import xlsxwriter

from wrcdesk.core.problems import Refusal
from wrcdesk.files.read.records import Reading
from wrcdesk.files.read.sources import read_bytes
from wrcdesk.games.registry import format_named
from wrcdesk.games.shared.imports import ImportFile

FIDE_HEADER = (
    f"{'ID Number':15}{'Name':61}Fed Sex Tit  WTit OTit           FOA SRtng SGm SK "
    "RRtng RGm Rk BRtng BGm BK B-day Flag"
)


def fide_line(fide_id, name, fed="GER", title="", w_title="", other="", rating="", born="1990"):
    games = "0   20" if rating else ""
    return (
        f"{fide_id:<15}{name:60} {fed} {'F' if w_title else 'M'}   {title:5}{w_title:5}"
        f"{other:19}{rating:<6}{games:7}2111  0   20 2222  0   20 {born}      "
    )


def fide_xml(fide_id, name, fed="GER", title="", rating=""):
    return (
        f"<player>\n<fideid>{fide_id}</fideid>\n<name>{escape(name)}</name>\n"
        f"<country>{fed}</country>\n<sex>M</sex>\n<title>{title}</title>\n<w_title></w_title>\n"
        f"<o_title></o_title>\n<rating>{rating}</rating>\n<games>0</games>\n<k>20</k>\n"
        "<rapid_rating>2111</rapid_rating>\n<birthday>1990</birthday>\n<flag></flag>\n</player>\n"
    )


def pgn(*games):
    """Each game is White, Black, a result, and perhaps a dict of further tags."""
    text = ""
    for white, black, result, *more in games:
        tags = {"Event": "Test", "White": white, "Black": black, "Result": result, **dict(*more)}
        text += "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
        text += f'\n1. e4 {{\n[%clk 1:59:58] [White "Nobody"] }} e5 {result}\n\n'
    return text


def xlsx(**sheets):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            if callable(rows):
                rows(sheet)
            else:
                for at, row in enumerate(rows):
                    sheet.write_row(at, 0, row)
    return out.getvalue()


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def ods(rows, repeated=1):
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{repeated}">'
        + "".join(
            f'<table:table-cell office:value-type="string"><text:p>{escape(cell)}</text:p>'
            "</table:table-cell>"
            for cell in row
        )
        + '<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'
        for row in rows
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest></manifest:manifest>",
            "content.xml": "<office:document-content><office:body><office:spreadsheet>"
            f'<table:table table:name="List">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def imported(facts, content, kind="players", format_key="wrc", reason="", **answers):
    """The outcome, by the reader's guesses alone. A doubt stops it, as on the command line."""
    importer = format_named(format_key).imports[kind]
    source = read_bytes(content.encode() if isinstance(content, str) else content)
    reading = Reading.guessed(source, importer.fields)
    if doubts := reading.doubts():
        raise Refusal(doubts[0].text)
    return ImportFile(importer, reading, reason, answers).run(facts)
