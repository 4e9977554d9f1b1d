"""Documents as one PDF, made a page at a time so that a window can stay responsive."""

from collections.abc import Callable, Generator, Sequence
from typing import Any

from wrcdesk.core.i18n import trn
from wrcdesk.core.text import listed
from wrcdesk.printing.brackets import bracket_pages
from wrcdesk.printing.edition import Edition
from wrcdesk.printing.fonts import missing_characters
from wrcdesk.printing.forms import form_pages
from wrcdesk.printing.listings import listing_pages
from wrcdesk.printing.pages import Frame, Page
from wrcdesk.printing.pen import Pen
from wrcdesk.printing.programmes import programme_pages
from wrcdesk.printing.rulebook import rulebook_pages
from wrcdesk.printing.tents import tent_pages
from wrcdesk.sheets.cards import Form, Programme, Tent
from wrcdesk.sheets.documents import Document, Drawing, Listing, Rulebook, texts_in

_LAYOUTS: dict[type, Callable[[Frame, Any], list[Page]]] = {
    Listing: listing_pages,
    Tent: tent_pages,
    Programme: programme_pages,
    Form: form_pages,
    Drawing: bracket_pages,
    Rulebook: rulebook_pages,
}


class Press:
    """Run through `steps`, then take `pdf`. Each document numbers its own pages."""

    def __init__(self, documents: Sequence[Document], edition: Edition) -> None:
        self._documents, self._edition = documents, edition
        self.pdf = b""

    def steps(self) -> Generator[tuple[int, int], None, None]:
        """Pages done and pages in all, after each piece of work."""
        laid_out = []
        for title, subtitle, sheets in self._documents:
            frame = Frame(self._edition, title, subtitle)
            contents = [sheet.content for sheet in sheets]
            laid_out.append((frame, _LAYOUTS[type(contents[0])](frame, contents)))
            yield 0, 0
        done, count = 0, sum(len(pages) for _, pages in laid_out)
        pen = Pen(f"{self._edition.event}: {self._documents[0].title}", self._edition.logo)
        for frame, pages in laid_out:
            for number, page in enumerate(pages, start=1):
                with pen.page(*frame.size(page.landscape)):
                    page.draw(pen)
                    frame.draw_foot(pen, page.landscape, number, len(pages))
                done += 1
                yield done, count
        self.pdf = pen.finished()


def pdf_of(documents: Sequence[Document], edition: Edition) -> bytes:
    press = Press(documents, edition)
    for _ in press.steps():
        pass
    return press.pdf


def font_warning(documents: Sequence[Document], event: str) -> str:
    """Names the characters that no font has, and where they are. Empty if there are none."""
    texts = [text for text in dict.fromkeys(texts_in([event, *documents])) if not text.isascii()]
    if not (missing := missing_characters(" ".join(texts))):
        return ""
    return trn(
        "No font has the character {characters}, in {texts}. Latin letters stand in for it.",
        "No font has the characters {characters}, in {texts}. Latin letters stand in for them.",
        len(missing),
        characters=listed((f"{each} (U+{ord(each):04X})" for each in missing), 5),
        texts=listed((f"“{text}”" for text in texts if not set(text).isdisjoint(missing)), 5),
    )
