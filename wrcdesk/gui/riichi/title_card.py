"""A tie for the title: as the plan has it, by ruling, shared, or played off."""

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed, whole_number
from wrcdesk.games.riichi.actions.base import RiichiAction
from wrcdesk.games.riichi.actions.title import PlayOffTitle, RuleOnTitle, ShareTitle
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.rules.scoring.ranking import final_ranking, team_ranking
from wrcdesk.games.riichi.rules.scoring.standings import STILL_LEVEL
from wrcdesk.games.riichi.rules.scoring.teams import groups
from wrcdesk.games.riichi.rules.scoring.ties import deciding_ties, is_for_the_title
from wrcdesk.games.riichi.rules.scoring.title import is_between_teams, level_for_the_title
from wrcdesk.gui.riichi.tie_card import BY_HAND, TieCard, ties_in_words
from wrcdesk.gui.widgets.basics import Label, LineEdit, column, panel
from wrcdesk.gui.widgets.dialogs import form_layout

_PLAY_OFF, _SHARE = BY_HAND + 1, BY_HAND + 2


def _ranks_as_they_stand(facts: Facts) -> dict[int, int]:
    if is_between_teams(facts):
        ranks = {groups(facts)[each.team][0]: each.rank for each in team_ranking(facts)}
    else:
        ranks = {each.player: each.rank for each in final_ranking(facts)}
    return {player: rank for player, rank in ranks.items() if player in level_for_the_title(facts)}


class TitleCard(TieCard):
    def __init__(self, facts: Facts) -> None:
        stage, ranks = plan_of(facts).numbers[-1], _ranks_as_they_stand(facts)
        teams = [facts[Player][player].team for player in ranks] if is_between_teams(facts) else []
        ties = [tie for tie in deciding_ties(facts, stage) if is_for_the_title(facts, tie)]
        choices = [tr("Confirm this order"), tr("Rule otherwise"), tr("Play it off")]
        if any(tie.why == STILL_LEVEL for tie in ties):
            choices[:2] = tr("Let the app draw"), tr("Rule on it")
            choices.append(tr("Share the title"))
        elif any(rank > 1 for rank in ranks.values()):
            choices.append(tr("Share the title"))
        else:
            choices[:2] = tr("Share the title"), tr("Rule on it")
        text = ties_in_words(facts, ties)
        title = tr("Level for the title")
        super().__init__(facts, stage, title, list(ranks), 1, choices, text, teams)
        form, self._scores = form_layout(), {}
        for player, name in zip(ranks, self.titles):
            field = self._scores[player] = LineEdit(name, tr("Score in the play-off"))
            field.textEdited.connect(self.changed)
            form.addRow(Label(name), field)
        hint = tr("It counts in no total. Until it is played, cancel: the event stays open.")
        self._play_off = panel(column(form, Label(hint, "muted", wrap=True)))
        self.lines.addWidget(self._play_off)
        self._play_off.hide()
        self.method.currentIndexChanged.connect(
            lambda at: self._play_off.setVisible(at == _PLAY_OFF)
        )

    def action(self, reason: str) -> RiichiAction | None:
        """None if it stays as the plan has it."""
        if self.method.currentIndex() == _SHARE:
            return ShareTitle()
        if self.method.currentIndex() == _PLAY_OFF:
            if blank := [f.accessibleName() for f in self._scores.values() if not f.text().strip()]:
                raise Refusal(tr("Type the play-off score of {who}.", who=listed(blank)))
            return PlayOffTitle({p: whole_number(f.text()) for p, f in self._scores.items()})
        return RuleOnTitle(self.order, reason) if self.order else None
