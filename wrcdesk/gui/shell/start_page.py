"""What the window shows while no event is open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.games.registry import FORMAT_KEYS, format_named
from wrcdesk.gui import laptop
from wrcdesk.gui.widgets.basics import STRETCH, Button, Choice, Label, column, panel, row
from wrcdesk.gui.widgets.pictures import icon

_MOST_SHOWN = 5


class StartPage(QWidget):
    def __init__(
        self,
        new_event: Callable[[], object],
        new_event_like: Callable[[], object],
        club_day: Callable[[], object],
        club_night: Callable[[], object],
        blitz_evening: Callable[[], object],
        choose_event: Callable[[], object],
        restore: Callable[[], object],
        open_event: Callable[[Path], object],
        open_sample: Callable[[str], object],
        season: Callable[[], object],
    ) -> None:
        super().__init__()
        logo = Label()
        logo.setPixmap(icon("wrcdesk").pixmap(60, 60))
        tagline = Label(tr("A whole championship from one laptop, with no internet."), "muted")
        new = Button(tr("New event"), new_event, "file-plus", "primary")
        samples = [
            Choice(
                tr("{format} sample", format=format_named(key).title),
                tr("A made-up event in mid-play. Try anything."),
                partial(open_sample, key),
            )
            for key in FORMAT_KEYS
        ]
        recent: list[QWidget] = [
            Choice(name, str(path), partial(open_event, path))
            for path, name in laptop.recent_events()[:_MOST_SHOWN]
        ] or [Label(tr("Events that you open appear here."), "muted")]
        quick = (
            Choice(
                tr("Club night"), tr("Riichi every week: tick who is here, and play."), club_night
            ),
            Choice(tr("Club day"), tr("Riichi, right now: type the names and draw."), club_day),
            Choice(
                tr("Blitz evening"), tr("Chess, right now: type the names and pair."), blitz_evening
            ),
            Choice(
                tr("New event like…"), tr("The plan and players of an earlier one."), new_event_like
            ),
            Choice(tr("Season…"), tr("One table from a folder of events."), season),
        )
        beside = column(Label(tr("Start quickly"), "heading"), *quick, STRETCH, spacing=8)
        below = row(*((sample, 1) for sample in samples), spacing=28)
        lists = row(
            (column(Label(tr("Recent events"), "heading"), *recent, STRETCH, spacing=8), 1),
            (beside, 1),
            spacing=28,
        )
        top = row(
            logo,
            8,
            column(Label("wrcdesk", "display"), tagline, spacing=0),
            STRETCH,
            Button(tr("Restore…"), restore, "history"),
            Button(tr("Open…"), choose_event, "folder-open"),
            new,
        )
        body = panel(column(top, 8, lists, Label(tr("Look around"), "heading"), below))
        body.setFixedWidth(860)
        body.setMinimumHeight(420)
        self.setLayout(column(STRETCH, row(STRETCH, body, STRETCH), STRETCH))
        # After a crash, Enter is all it takes to be back.
        self.setFocusProxy(recent[0] if isinstance(recent[0], Choice) else new)
