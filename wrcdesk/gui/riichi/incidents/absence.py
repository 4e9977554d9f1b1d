"""A player who is late."""

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import whole_number
from wrcdesk.games.riichi.actions.absences import Late
from wrcdesk.games.riichi.rules.attendance.given_up import schedule_of
from wrcdesk.games.riichi.rules.plan.rounds import round_of, round_title, rounds
from wrcdesk.games.riichi.rules.rows import Result
from wrcdesk.games.riichi.rules.stages.bands import is_knockout_table
from wrcdesk.gui.riichi.incidents.dialog import IncidentDialog
from wrcdesk.gui.riichi.incidents.fields import Options, Unfinished, round_at_hand
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import LineEdit


class PlayerRoundDialog(IncidentDialog):
    """Starts with a player and one of their rounds: by default the one that the hall is in."""

    size_wanted = (720, 500)

    def __init__(self, session: Session, title: str, verb: str = "") -> None:
        super().__init__(session, title, verb or tr("Record it"))
        self.player = self.add_player()
        self.round = self.add(tr("Round"), Options(tr("Round")), "round")

    def offer(self) -> None:
        facts = self.facts
        own = [s for player in self.player.known[:1] for s in schedule_of(facts, player)]
        codes = [s.round for s in own] or [i.code for i in rounds(facts) if i.state != "unseated"]
        waiting = [seating.round for seating in own if seating.key not in facts[Result]]
        self.round.offer(
            [(round_title(facts, code), code) for code in dict.fromkeys(codes)],
            round_at_hand(self.session, waiting or codes),
        )

    def rounds_from_here(self) -> list[str]:
        """The chosen round and, in qualifying, the player's later ones that have no result."""
        code = self.round.value
        own = [s for player in self.player.known[:1] for s in schedule_of(self.facts, player)]
        later = [
            seating.round
            for seating in own
            if not is_knockout_table(self.facts, seating)
            and round_of(self.facts, seating.round).position > round_of(self.facts, code).position
            and seating.key not in self.facts[Result]
        ]
        return [code, *dict.fromkeys(later)]


class LateDialog(PlayerRoundDialog):
    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session, title)
        self.minutes = self.add(tr("Minutes late"), LineEdit(tr("Minutes late")), "minutes")
        self.minutes.setFixedWidth(90)

    def make(self, reason: str) -> Action:
        player = self.player.number()
        if not self.minutes.text().strip():
            raise Unfinished(tr("Type how many minutes late."), "minutes")
        try:
            minutes = whole_number(self.minutes.text(), 1, 600)
        except Refusal as refusal:
            raise Refusal(str(refusal), "minutes") from None
        return Late(player, self.round.value, minutes, self.seed, reason)
