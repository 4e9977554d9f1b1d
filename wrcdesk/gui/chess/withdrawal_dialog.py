"""A player withdraws, is disqualified, or comes back."""

from collections.abc import Sequence

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed
from wrcdesk.games.chess.actions.fair_play import Disqualify, last_win
from wrcdesk.games.chess.actions.withdrawals import Reinstate, Withdraw
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.first_stage.schedule import paired_codes
from wrcdesk.games.chess.rules.matches import State
from wrcdesk.games.chess.rules.progress import open_matches
from wrcdesk.games.chess.rules.rounds import match_stage, match_title
from wrcdesk.games.chess.rules.rows import Game, Player
from wrcdesk.games.chess.rules.seeding import gone
from wrcdesk.gui.chess.change_dialog import ChangeDialog
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Label, Part, column, panel, row
from wrcdesk.gui.widgets.ticks import check_box


class WithdrawalDialog(ChangeDialog):
    """With no players given, it offers the list to choose from."""

    def __init__(self, session: Session, players: Sequence[int]) -> None:
        super().__init__(session, tr("A player leaves or returns"), tr("Record"), False)
        self._players = players
        kinds = self.choices(tr("Withdraws"), tr("Is disqualified"), tr("Is reinstated"))
        self._withdraws, self._disqualified, self._back = kinds
        who = listed(called(session.facts[Player][number]) for number in players)
        chooser: list[Part] = [Label(who, "heading", wrap=True)] if players else self._chooser()
        self._victim = Label(wrap=True)
        self._comes_back, self._stays_out = self.choices(
            tr("Comes back, and goes on in their place"), tr("Stays out"), first_is_usual=False
        )
        self.fields["victim"] = self._comes_back
        self._victim_choice = panel(
            column(self._victim, self._comes_back, self._stays_out, spacing=6)
        )
        self._annul = check_box(tr("Annul the games of the disqualified player"))
        self._annul.toggled.connect(self.preview)
        self._game = Label(wrap=True)
        self._forfeits, self._plays_on = self.choices(
            tr("They lose it by forfeit"),
            tr("It is played: wait for its result"),
            first_is_usual=False,
        )
        self.fields["game"] = self._forfeits
        self._game_choice = panel(column(self._game, self._forfeits, self._plays_on, spacing=6))
        fair_play = (self._game_choice, self._victim_choice, self._annul)
        body = (row(*kinds, STRETCH, spacing=18), *fair_play, self.consequences, self.reason)
        self.lay_out(*chooser, *body, self.problem)
        self._players_chosen()
        (self.reason if players else self._search).setFocus()

    def _chooser(self) -> list[Part]:
        self._search, self.list = self.player_chooser(self._selected)
        self.list.opened.connect(lambda _: self.reason.setFocus())
        return [self._search, self.list]

    def _selected(self) -> None:
        self._players = self.list.selected_players()
        self._players_chosen()

    def _players_chosen(self) -> None:
        all_gone = bool(self._players) and gone(self.session.facts).issuperset(self._players)
        if all_gone != self._back.isChecked():
            (self._back if all_gone else self._withdraws).setChecked(True)
        self._back.setVisible(all_gone)
        self.preview()

    def preview(self) -> None:
        facts, is_fair_play = self.session.facts, self._disqualified.isChecked()
        wins = [won for n in self._players if is_fair_play and (won := last_win(facts, n))]
        who = listed(
            f"{called(facts[Player][won.loser])}, {match_stage(facts, won.match.key)}"
            for won in wins
        )
        self._victim.setText(tr("The last opponent whom they beat: {who}", who=who))
        self._victim_choice.setVisible(bool(wins))
        self._annul.setVisible(is_fair_play and bool(facts[Game]))
        games = listed(match_title(facts, state.match.key) for state in self._open_games())
        self._game.setText(tr("Their game has no result yet: {match}", match=games))
        self._game_choice.setVisible(bool(games) and self._withdraws.isChecked())
        super().preview()

    def _open_games(self) -> list[State]:
        facts = self.session.facts
        still_open = (state for code in paired_codes(facts) for state in open_matches(facts, code))
        return [s for s in still_open if s.due and not {*s.match.players}.isdisjoint(self._players)]

    def action(self) -> Action:
        if not self._players:
            raise Refusal(tr("Choose the player first."), "player")
        if self._back.isChecked():
            return Reinstate(self._players, self.why)
        if not self._disqualified.isChecked():
            is_chosen = self._forfeits.isChecked() or self._plays_on.isChecked()
            if not (is_chosen or self._game_choice.isHidden()):
                raise Refusal(tr("Say what becomes of their game."), "game")
            return Withdraw(self._players, reason=self.why, plays_on=self._plays_on.isChecked())
        is_chosen = self._comes_back.isChecked() or self._stays_out.isChecked()
        if not (is_chosen or self._victim_choice.isHidden()):
            raise Refusal(tr("Say whether the opponent comes back."), "victim")
        return Disqualify(
            self._players, self.why, self._comes_back.isChecked(), self._annul.isChecked()
        )


def withdraw(session: Session, players: Sequence[int] = ()) -> None:
    WithdrawalDialog(session, players).open()
