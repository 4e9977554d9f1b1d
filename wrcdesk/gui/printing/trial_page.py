"""A page that shows whether the printer works, reaches the margins and sets every script."""

from wrcdesk.content.documents import Document, listing
from wrcdesk.content.table import Column, Table
from wrcdesk.core.i18n import msg, tr
from wrcdesk.gui.printing.job import PrintDialog
from wrcdesk.gui.session import Session

_SPECIMENS = (
    (msg("Figures"), "0123456789 +28.2 −15.0 ½"),
    (msg("Latin"), "Ää Çç Ğğ Łł Ññ Øø Þþ Ễễ Žž"),
    (msg("Greek"), "Ελληνικά"),
    (msg("Cyrillic"), "Кириллица"),
    (msg("Armenian"), "Հայերեն"),
    (msg("Georgian"), "ქართული"),
    (msg("Hebrew"), "עברית"),
    (msg("Arabic"), "العربية"),
    (msg("Japanese"), "日本語 ひらがな カタカナ"),
    (msg("Chinese"), "汉语 漢語"),
    (msg("Korean"), "한국어"),
)


def trial_page() -> Document:
    columns = [Column("script", tr("Script")), Column("specimen", tr("Specimen"))]
    note = tr("All is well if no letter is a box, and the heading and the line below are whole.")
    return listing(
        Table(tr("Test page"), columns, [(str(name), text) for name, text in _SPECIMENS]),
        strong="script",
        note=note,
    )


def print_trial_page(session: Session) -> PrintDialog:
    """Opens the system's print dialog. The job's `delivered` tells when the page has gone out."""
    job = PrintDialog(session, tr("Test page"), [trial_page()])
    job.ask_for_printer()
    return job
