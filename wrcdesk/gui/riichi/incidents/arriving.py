"""Those who arrive: a player who returns, a late entry, and one more substitute."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer

from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.riichi.actions.absences import AddSubstitute
from wrcdesk.games.riichi.actions.players import DETAILS
from wrcdesk.games.riichi.actions.returns import LateEntry, Return, rounds_without
from wrcdesk.games.riichi.rules.attendance.roster import next_player_number
from wrcdesk.games.riichi.rules.plan.rounds import qualifying_codes, round_title
from wrcdesk.games.riichi.rules.rows import Begun, Player
from wrcdesk.gui.riichi.incidents.dialog import IncidentDialog
from wrcdesk.gui.riichi.incidents.fields import Options, Unfinished
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import LineEdit
from wrcdesk.gui.widgets.country_field import CountryField

_PAUSE_MILLISECONDS = 250


def _offer_rounds(start: Options, facts: Facts, codes: Sequence[str]) -> None:
    """By default the first that has not begun."""
    to_come = [code for code in codes if code not in facts[Begun]]
    options: list[tuple[str, str | None]] = [
        (
            round_title(facts, c)
            if c in to_come
            else tr("{round}, now in play", round=round_title(facts, c)),
            c,
        )
        for c in codes
    ]
    if not to_come:
        is_over = all(code in facts[Begun] for code in qualifying_codes(facts))
        options.append((tr("No qualifying round") if is_over else tr("The next round"), None))
    start.offer(options, to_come[0] if to_come else None)


class ReturnDialog(IncidentDialog):
    size_wanted = (820, 620)

    def __init__(self, session: Session, title: str, verb: str = "") -> None:
        super().__init__(session, title, verb or tr("Bring back"))
        self.player = self.add_player()
        self.start = self.add(tr("From"), Options(tr("From")), "start")

    def offer(self) -> None:
        codes = [
            code for player in self.player.known for code in rounds_without(self.facts, player)
        ]
        _offer_rounds(self.start, self.facts, codes)

    def make(self, reason: str) -> Action:
        return Return(self.player.number(), self.start.value, self.seed, reason)


class LateEntryDialog(IncidentDialog):
    size_wanted = (980, 660)

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session, title, tr("Enter and seat"))
        self.name = self.add(tr("Name"), LineEdit(tr("Name")), "name")
        self.country = self.add(str(DETAILS["country"]), CountryField(str(DETAILS["country"])))
        self.start = self.add(tr("From"), Options(tr("From")), "start")
        # A repair after every letter would make the typing lag.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.update_form)
        for field in (self.name, self.country):
            field.textChanged.disconnect(self.update_form)
            field.textChanged.connect(lambda: self._pause.start())
            field.editingFinished.connect(self.update_form)

    def offer(self) -> None:
        codes = rounds_without(self.facts, next_player_number(self.facts[Player]))
        _offer_rounds(self.start, self.facts, codes)

    def make(self, reason: str) -> Action:
        if not (name := self.name.text().strip()):
            raise Unfinished(tr("A player needs a name."), "name")
        player = Player(0, name, country=self.country.text(), checked_in=True)
        return LateEntry(player, self.start.value, self.seed, reason)


class SubstituteDialog(IncidentDialog):
    may_harm = False
    size_wanted = (620, 320)

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session, title, tr("Add"))
        self.name = self.add(tr("Name"), LineEdit(tr("Name"), tr("Optional")), "name")

    def make(self, reason: str) -> Action:
        return AddSubstitute(self.name.text(), reason)
