"""Documents for a PDF or a printer, made a page at a time so that a window stays responsive."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain
from typing import Any

from wrcdesk.content.agenda import Agenda, Badge
from wrcdesk.content.cards import Form, Programme, Tent
from wrcdesk.content.documents import Document, Drawing, Listing, Rulebook, texts_in
from wrcdesk.content.phones import Invitation
from wrcdesk.content.records import Diploma, PlayerRecord
from wrcdesk.content.slips import NameCard, Slip
from wrcdesk.core.i18n import speaking, trn
from wrcdesk.core.steps import UNCOUNTED, Steps, StepsTo, aside, gathered, run_through
from wrcdesk.core.text import listed
from wrcdesk.paper.agendas import agenda_pages
from wrcdesk.paper.badges import badge_pages
from wrcdesk.paper.brackets import bracket_pages
from wrcdesk.paper.diplomas import diploma_pages
from wrcdesk.paper.edition import Edition
from wrcdesk.paper.fonts import missing_characters
from wrcdesk.paper.forms import form_pages
from wrcdesk.paper.listings import listing_pages
from wrcdesk.paper.name_cards import name_card_pages
from wrcdesk.paper.pages import Page, PageFrame
from wrcdesk.paper.pdf_surface import PdfSurface
from wrcdesk.paper.pen import Pen
from wrcdesk.paper.phones import poster_pages
from wrcdesk.paper.programmes import programme_pages
from wrcdesk.paper.report_cards import report_card_pages
from wrcdesk.paper.rulebook import rulebook_pages
from wrcdesk.paper.slips import slip_pages
from wrcdesk.paper.surface import Surface
from wrcdesk.paper.tents import tent_pages

_LAYOUTS: dict[type, Callable[[PageFrame, Any], list[Page]]] = {
    Listing: listing_pages,
    Tent: tent_pages,
    Programme: programme_pages,
    Form: form_pages,
    Slip: slip_pages,
    NameCard: name_card_pages,
    Agenda: agenda_pages,
    Badge: badge_pages,
    Drawing: bracket_pages,
    Rulebook: rulebook_pages,
    Diploma: diploma_pages,
    PlayerRecord: report_card_pages,
    Invitation: poster_pages,
}


class Press:
    """Run through `steps`, then take `pdf`; or through `lay_out`, then `draw` on any surface.

    Each document numbers its own pages.
    """

    def __init__(self, documents: Sequence[Document], edition: Edition) -> None:
        self._documents, self._edition = documents, edition
        self._pages: list[tuple[PageFrame, Page, int, int]] = []
        self.pdf = b""

    @property
    def page_count(self) -> int:
        return len(self._pages)

    def lay_out(self) -> Steps:
        for title, subtitle, sheets in self._documents:
            contents = yield from gathered(sheet.content for sheet in sheets)
            # Never across a yield, where the window goes on in its own language.
            with speaking(self._edition.language):
                frame = PageFrame(self._edition, title, subtitle)
                pages = _LAYOUTS[type(contents[0])](frame, contents)
            self._pages += [(frame, page, at, len(pages)) for at, page in enumerate(pages, start=1)]
            yield UNCOUNTED

    def draw(self, surface: Surface, chosen: Sequence[int]) -> Steps:
        """These pages, counted from 0."""
        pen = Pen(surface, self._edition.logo)
        for done, at in enumerate(chosen, start=1):
            frame, page, number, count = self._pages[at]
            with speaking(self._edition.language), surface.page(*frame.size(page.landscape)):
                page.draw(pen)
                if not page.plain:
                    frame.draw_foot(pen, page.landscape, number, count)
            yield done, len(chosen)

    def make_pdf(self, chosen: Sequence[int]) -> Steps:
        surface = PdfSurface(f"{self._edition.event}: {self._documents[0].title}")
        yield from self.draw(surface, chosen)
        self.pdf = yield from aside(surface.finished)

    def steps(self) -> Steps:
        yield from self.lay_out()
        yield from self.make_pdf(range(self.page_count))


def pdf_of(documents: Sequence[Document], edition: Edition) -> bytes:
    press = Press(documents, edition)
    run_through(press.steps())
    return press.pdf


def texts_of(documents: Sequence[Document], event: str) -> StepsTo[Collection[str]]:
    """Each once."""
    found = {event: None}
    for title, subtitle, sheets in documents:
        for part in chain([title, subtitle], sheets):
            found |= dict.fromkeys(texts_in(part))
            yield UNCOUNTED
    return found


def font_warning(documents: Sequence[Document], event: str) -> str:
    return warning_about(run_through(texts_of(documents, event)))


def warning_about(every_text: Iterable[str]) -> str:
    """Names the characters that no font has, and where they are. Empty if there are none."""
    texts = [text for text in every_text if not text.isascii()]
    if not (missing := missing_characters(" ".join(texts))):
        return ""
    return trn(
        "No font has the character {characters}, in {texts}. Latin letters stand in for it.",
        "No font has the characters {characters}, in {texts}. Latin letters stand in for them.",
        len(missing),
        characters=listed((f"{each} (U+{ord(each):04X})" for each in missing), 5),
        texts=listed((f"“{text}”" for text in texts if not set(text).isdisjoint(missing)), 5),
    )
