"""Links between pages, and names as links, with their flags."""

from base64 import b64encode
from collections.abc import Collection, Iterable
from functools import lru_cache
from html import escape

from wrcdesk.content.table import Name
from wrcdesk.core.countries import country_name
from wrcdesk.core.flags import flag_png

_NAMES_KEPT = 8192


class Names:
    """Remembers the flags that it has used, so that the file holds each of them once."""

    def __init__(self, with_a_page: Collection[int]) -> None:
        self._with_a_page = with_a_page
        self._flags: dict[str, int] = {}
        # Each name stands on some sixty pages.
        self.whole = lru_cache(maxsize=_NAMES_KEPT)(self._whole)
        self._in_latin = lru_cache(maxsize=_NAMES_KEPT)(lambda name: self.link(name.in_latin))

    def address(self, page: str) -> str:
        return f"#{page}"

    def to(self, page: str, title: str) -> str:
        return f'<a href="{escape(self.address(page))}">{escape(title)}</a>'

    def flag(self, country: str) -> str:
        if not flag_png(country):
            return '<i class="flag none"></i>' if country else ""
        number = self._flags.setdefault(country, len(self._flags))
        return f'<i class="flag f{number}" title="{escape(country_name(country))}"></i>'

    def link(self, name: Name, page: str = "") -> str:
        text = f"<bdi>{escape(name.text)}</bdi>"
        if name.number in self._with_a_page:
            page = f"player-{name.number}"
        return f'<a href="{escape(self.address(page))}">{text}</a>' if page else text

    def links(self, names: Iterable[Name]) -> str:
        """Where there is room for one form only, it is the one that most can read."""
        return " · ".join(map(self._in_latin, names))

    def _whole(self, name: Name, below: str = "", page: str = "") -> str:
        """Flag, name and Latin name, over some markup in small type."""
        latin = f" <small>{escape(name.latin)}</small>" if name.with_latin != name.text else ""
        below = below and f'<small class="below">{below}</small>'
        text = f"<span>{self.link(name, page)}{latin}{below}</span>"
        return f'<div class="who">{self.flag(name.country)}{text}</div>'

    def style(self) -> str:
        return "".join(
            f".f{number}{{background-image:url(data:image/png;base64,{b64encode(png).decode()})}}\n"
            for country, number in self._flags.items()
            if (png := flag_png(country))
        )
