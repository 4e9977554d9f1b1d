"""The arbiter says who goes on from a match, or who qualifies from a group left with nobody."""

from collections.abc import Callable

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.chess.actions.consequences import name_or_nobody
from wrcdesk.games.chess.actions.rulings import LiftRuling, PlayOn, RuleMatch, candidates
from wrcdesk.games.chess.rules.matches import state_of
from wrcdesk.games.chess.rules.rounds import match_title
from wrcdesk.games.chess.rules.rows import Match, MatchKey, Ruling
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import tree
from wrcdesk.games.shared.reasons import shown_reason
from wrcdesk.gui.chess.change_dialog import ChangeDialog
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Label, column


class RulingDialog(ChangeDialog):
    def __init__(self, session: Session, key: MatchKey) -> None:
        facts = session.facts
        super().__init__(session, tr("Ruling: {match}", match=match_title(facts, key)), tr("Rule"))
        self._key = key
        self._players = [*candidates(facts, key), None]
        titles = [name_or_nobody(facts, player) for player in self._players[:-1]] + [tr("Nobody")]
        text = tr("Who goes on?")
        if key[0] == tree(facts).last:
            text = tr("Who wins?") if settings(facts).has_champion else tr("Who qualifies?")
        self._other: Callable[[MatchKey, str], Action] = LiftRuling
        if key in facts[Match] and state_of(facts, key).deserted:
            titles.append(tr("They play the tie-breaks after all"))
            self._other = PlayOn
        if ruling := facts[Ruling].get(key):
            titles.append(tr("Lift the ruling, and let the games decide"))
            name = name_or_nobody(facts, ruling.player)
            ruled = tr(
                "It was ruled for {name}: {reason}", name=name, reason=shown_reason(ruling.reason)
            )
            text = joined(" ", [text, ruled])
        self._choices = self.choices(*titles, first_is_usual=False)
        body = (column(*self._choices, spacing=6), self.consequences, self.reason, self.problem)
        self.lay_out(Label(text, wrap=True), *body)
        self.preview()
        self.fields["choice"] = self._choices[0]
        self._choices[0].setFocus()

    def action(self) -> Action:
        at = next((at for at, choice in enumerate(self._choices) if choice.isChecked()), None)
        if at is None:
            raise Refusal(tr("Choose the ruling first."), "choice")
        if at == len(self._players):
            return self._other(self._key, self.why)
        return RuleMatch(self._key, self._players[at], self.why)
