"""A player who is late, misses a hanchan, or falls ill during one."""

from collections.abc import Sequence

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import whole_number
from wrcdesk.games.riichi.actions.absences import Late, Miss
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.attendance.given_up import given_up, schedule_of
from wrcdesk.games.riichi.rules.attendance.stand_ins import hanchan_of
from wrcdesk.games.riichi.rules.plan.rounds import round_of, round_title, rounds
from wrcdesk.games.riichi.rules.rows import Begun, Result
from wrcdesk.games.riichi.rules.stages.bands import is_knockout_table
from wrcdesk.gui.riichi.incidents.dialog import IncidentDialog
from wrcdesk.gui.riichi.incidents.fields import Options, Unfinished, round_at_hand
from wrcdesk.gui.riichi.incidents.leaving import substitutes_at_hand
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import LineEdit


class PlayerRoundDialog(IncidentDialog):
    """Starts with a player and one of their rounds: by default the one that the hall is in."""

    several = False
    size_wanted = (720, 500)

    def __init__(self, session: Session, title: str, verb: str = "") -> None:
        super().__init__(session, title, verb or tr("Record it"))
        self.player = self.add_player(self.several)
        self.round = self.add(tr("Round"), Options(tr("Round")), "round")

    def offer(self) -> None:
        facts = self.facts
        own = [s for player in self.player.known[:1] for s in schedule_of(facts, player)]
        codes = [s.round for s in own] or [i.code for i in rounds(facts) if i.state != "unseated"]
        waiting = [seating.round for seating in own if seating.key not in facts[Result]]
        self.round.offer(
            [(round_title(facts, code), code) for code in dict.fromkeys(codes)],
            self.usual_round(waiting or codes),
        )

    def usual_round(self, codes: Sequence[str]) -> str | None:
        return round_at_hand(self.session, codes)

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


class MissDialog(PlayerRoundDialog):
    several = True
    size_wanted = (980, 660)

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session, title)
        self.through = self.add(tr("Up to"), Options(tr("Up to")))
        self.more = self.add(tr("Substitutes"), substitutes_at_hand(self.facts))

    def offer(self) -> None:
        super().offer()
        _, *later = self.rounds_from_here()
        self.through.offer(
            [(tr("That round only"), None), *((round_title(self.facts, c), c) for c in later)]
        )

    def make(self, reason: str) -> Action:
        players, codes = self.player.numbers(), self.rounds_from_here()
        missed = codes[: codes.index(self.through.value or codes[0]) + 1]
        return Miss(players, missed, self.seed, more_substitutes=self.more.value, reason=reason)


class IllDialog(PlayerRoundDialog):
    size_wanted = (980, 660)

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session, title)
        fates = [(tr("Plays again in the next round"), False), (tr("Withdraws"), True)]
        self.withdraws = self.add(tr("Afterwards"), Options(tr("Afterwards"), fates))

    def usual_round(self, codes: Sequence[str]) -> str | None:
        """This happens during play, and the player's table may be the last still playing."""
        begun = [info.code for info in rounds(self.facts) if info.code in self.facts[Begun]]
        return begun[-1] if begun and begun[-1] in codes else super().usual_round(codes)

    def make(self, reason: str) -> Action:
        players, code = self.player.numbers(), self.round.value
        if not self.withdraws.value:
            return Miss(players, [code], self.seed, midway=True, reason=reason)
        own = [s for s in given_up(self.facts, players[0], None) if s.round == code]
        midway = not any(
            is_knockout_table(self.facts, s) for s in hanchan_of(self.facts, code, players[0])
        )
        start = (code, own[0].hanchan if own and midway else 1)
        return Withdraw(players, seed=self.seed, start=start, midway=midway, reason=reason)
