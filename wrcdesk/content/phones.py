"""What is made for phones: a sheet as a form to fill in, and the QR codes that lead there."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from wrcdesk.content.area import Area
from wrcdesk.content.cards import Place
from wrcdesk.content.table import Name
from wrcdesk.core.i18n import msg, tr

STAY_CONNECTED = msg(
    "This Wi-Fi has no internet. If your phone asks, stay connected, or switch mobile data off."
)


class Field(NamedTuple):
    key: str
    label: Name | str
    kind: Literal["figure", "count", "letters", "choice"]
    """Letters are asked for only once a refusal has named their field."""
    choices: tuple[tuple[str, str, str], ...] = ()
    """The value, how it is written, and what it means."""


class PhoneForm(NamedTuple):
    title: str
    pile: str
    label: str
    """Its table or board, which is enough among the sheets of its pile."""
    places: tuple[Place, ...]
    hint: str
    fields: tuple[Field, ...]


class Poster(NamedTuple):
    """What a QR code holds, and the words above and below it."""

    content: str
    title: str
    lines: tuple[str, ...]


class Invitation(NamedTuple):
    """How a phone gets in."""

    address: str
    wifi: str = ""
    password: str = ""

    def posters(self) -> Iterator[Poster]:
        lines = (self.address.removeprefix("http://"),)
        if not self.wifi:
            yield Poster(self.address, tr("Join the hall's Wi-Fi, then scan"), lines)
            return
        from segno.helpers import make_wifi_data

        content = make_wifi_data(self.wifi, self.password or None, self.password and "WPA")
        words = (self.wifi, self.password and tr("Password: {text}", text=self.password))
        yield Poster(content, tr("1. Join the Wi-Fi"), words)
        yield Poster(self.address, tr("2. Open the event"), lines)


@lru_cache(maxsize=8)
def dark_modules(content: str, square: Area) -> list[Area]:
    """Of a QR code that fills the square. It needs a white margin around that."""
    import segno

    # Choosing the best of the eight masks would take most of a score sheet's time.
    rows = segno.make_qr(content, error="m", mask=2, encoding="utf-8").matrix
    pitch, marks = square.width / len(rows), []
    for y, row in enumerate(rows):
        for is_dark, run in groupby(range(len(row)), row.__getitem__):
            if is_dark:
                xs = list(run)
                marks.append(
                    Area(square.x + xs[0] * pitch, square.y + y * pitch, len(xs) * pitch, pitch)
                )
    return marks
