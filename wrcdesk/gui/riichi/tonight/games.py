"""The night's games: those in play with their clocks, then those that are over."""

import time
from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QListWidget

from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.text import dotted
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.open_play.games import table_clock
from wrcdesk.games.riichi.rules.plan.rounds import finishes_at, missing, seatings_of, table_title
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.games.riichi.rules.scoring.points import signed
from wrcdesk.games.riichi.rules.scoring.totals import penalties_at
from wrcdesk.gui.phones.phones import phones_of
from wrcdesk.gui.phones.reports import MARKS, ReportsBar, inbox_if_any
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import OneLine, column, left_to_right, shortcut
from wrcdesk.gui.widgets.page import View
from wrcdesk.gui.widgets.pictures import icon
from wrcdesk.gui.widgets.theme import colours

_CLOCK_MILLISECONDS = 5000


class GameList(View):
    picked = Signal(object)
    """The Seating."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.night = ""
        self._games: Sequence[Seating] = ()
        self._heading, self.list = OneLine(role="heading"), QListWidget()
        self.list.setAccessibleName(tr("Games"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setAlternatingRowColors(True)
        self.reports = ReportsBar(session)
        self.setLayout(column(self._heading, (self.list, 1), self.reports, spacing=6))
        self.list.itemClicked.connect(self._pick)
        for key in ("Return", "Enter"):
            shortcut(self.list, key, self._pick)
        session.room_changed.connect(self.invalidate)
        clock = QTimer(self, interval=_CLOCK_MILLISECONDS)
        clock.timeout.connect(self.invalidate)
        clock.start()

    def _pick(self) -> None:
        if (at := self.list.currentRow()) >= 0:
            self.picked.emit(self._games[at])

    def refresh(self) -> None:
        facts, inbox = self.facts, inbox_if_any(self.session, self.night)
        own = seatings_of(facts, self.night)
        games = [*missing(facts, self.night), *(g for g in reversed(own) if g.key in facts[Result])]
        states = inbox.states(self.night) if inbox else {}
        self._heading.setText(tr("Games: {n}", n=len(games)))
        self.reports.show_counts(self.night, states.values())
        if games != self._games:
            self._games = games
            self.list.clear()
            self.list.addItems([""] * len(games))
        for at, game in enumerate(games):
            is_over, item = game.key in facts[Result], self.list.item(at)
            clock = None if is_over else table_clock(facts, game)
            title = dotted(table_title(facts, *game.key[:2]), clock and clock.reading(time.time()))
            lines = self._scores(game) if is_over else [names(facts)[p].text for p in game.players]
            mark, key = MARKS.get(states.get(game, ""), ""), () if is_over else self._key(game)
            item.setText("\n".join([f"{mark} {title}".strip(), *_in_twos(lines), *key]))
            item.setIcon(
                icon(
                    "check" if is_over else "timer",
                    colours().muted if is_over else colours().accent,
                )
            )

    def _key(self, game: Seating) -> Iterator[str]:
        if phones_of(self.session).in_use:
            from wrcdesk.core.keys import in_groups
            from wrcdesk.desk.keyring import Keyring

            yield tr("Key {key}", key=in_groups(Keyring(self.session.desk).key_of(game)))

    def _scores(self, game: Seating) -> list[str]:
        """The winner first, with any penalty in brackets."""
        facts = self.facts
        chairs = zip(finishes_at(facts, game), penalties_at(facts, game), game.players)
        return [
            f"{names(facts)[player].short_form} {signed(finish.points)}"
            + (f" ({signed(-taken)})" if taken else "")
            for finish, taken, player in sorted(chairs, key=lambda chair: chair[0].place)
        ]


def _in_twos(texts: Sequence[str]) -> list[str]:
    return [left_to_right(joined(", ", texts[at : at + 2])) for at in (0, 2)]
