"""Adding a prize, or changing one."""

from PySide6.QtWidgets import QComboBox, QSpinBox

from wrcdesk.core.actions import Outcome
from wrcdesk.core.i18n import tr
from wrcdesk.core.number_lists import shown_numbers
from wrcdesk.core.prizes import Prize
from wrcdesk.core.text import listed
from wrcdesk.games.shared.prize_changes import MOST_PLACES, SavePrize
from wrcdesk.games.shared.prizes import BY_HAND, awards, prize_list
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import STRETCH, Label, LineEdit
from wrcdesk.gui.widgets.dialogs import ActionDialog, form_layout


class PrizeDialog(ActionDialog):
    def __init__(self, session: Session, prize: Prize | None = None) -> None:
        title = tr("Change the prize") if prize else tr("Add a prize")
        super().__init__(session, title, tr("Save") if prize else tr("Add"))
        self._honours, facts = session.desk.format.honours, session.facts
        self._kind, self._player = QComboBox(), QComboBox()
        for key, kind in self._honours.kinds.items():
            if kind.offered(facts) or (prize and prize.kind == key):
                self._kind.addItem(str(kind.title), key)
        self._player.addItem(tr("Not decided, or not a player"), None)
        for name in sorted(self._honours.entrants(facts).values(), key=lambda name: name.order):
            self._player.addItem(f"{name.with_latin} ({name.number})", name.number)
        self._player.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._places = QSpinBox(minimum=1, maximum=MOST_PLACES)
        self._title, self._detail = LineEdit(tr("Title", context="of a prize")), LineEdit("")
        self._money = LineEdit(tr("Money"), tr("Optional: for each place, like 500 / 300 / 200"))
        self._currency = LineEdit(tr("Currency"), "EUR")
        self._rule, self._detail_label = Label(role="muted", wrap=True), Label()
        self.fields = {"title": self._title, "detail": self._detail, "player": self._player}
        self.fields |= {"money": self._money, "currency": self._currency}
        self._form = form = form_layout()
        for label, widget in (
            (Label(tr("Prize")), self._kind),
            (Label(), self._rule),
            (Label(tr("Title", context="of a prize")), self._title),
            (Label(tr("Winner")), self._player),
            (self._detail_label, self._detail),
            (Label(tr("Places")), self._places),
            (Label(tr("Money")), self._money),
            (Label(tr("Currency")), self._currency),
        ):
            widget.setAccessibleName(label.text())
            form.addRow(label, widget)
        self.lay_out(form, self.consequences, self.problem, STRETCH)
        self._load(prize or self._fresh())
        self._kind.currentIndexChanged.connect(self._detail.clear)
        for box in (self._kind, self._player):
            box.currentIndexChanged.connect(self._arrange)
        self._places.valueChanged.connect(self.preview)
        for field in (self._title, self._detail, self._money, self._currency):
            field.textEdited.connect(self.preview)
        self._arrange()
        (self._player if prize and prize.kind == BY_HAND else self._kind).setFocus()

    def _fresh(self) -> Prize:
        used = {prize.kind for prize in prize_list(self._honours, self.session.facts)}
        offered = (self._kind.itemData(at) for at in range(self._kind.count()))
        return Prize(0, next((key for key in offered if key not in used), BY_HAND))

    def _load(self, prize: Prize) -> None:
        self._number = prize.number
        self._kind.setCurrentIndex(self._kind.findData(prize.kind))
        self._player.setCurrentIndex(max(self._player.findData(prize.player), 0))
        self._places.setValue(prize.places)
        self._title.setText(prize.title)
        self._detail.setText(prize.detail)
        self._money.setText(shown_numbers(prize.money.split()))
        others = (each.currency for each in prize_list(self._honours, self.session.facts))
        self._currency.setText(prize.currency or max(others))

    def _arrange(self) -> None:
        kind = self._honours.kinds[self._kind.currentData()]
        option, is_by_hand = kind.detail, self._kind.currentData() == BY_HAND
        self._rule.setText(kind.rule)
        example = tr("Fair play", context="a prize")
        self._title.setPlaceholderText(example if is_by_hand else tr("Optional"))
        self._detail_label.setText(option.label if option else tr("Or a name"))
        self._detail.setAccessibleName(self._detail_label.text())
        self._detail.setPlaceholderText(str(option.hint) if option else "")
        is_outsider = is_by_hand and not self._player.currentData()
        self._form.setRowVisible(self._detail, bool(option) or is_outsider)
        self._form.setRowVisible(self._player, is_by_hand)
        self._form.setRowVisible(self._places, not is_by_hand)
        self.preview()

    def action(self) -> SavePrize:
        kind, places = self._kind.currentData(), self._places.value()
        prize = Prize(self._number, kind, places, self._detail.text(), self._title.text())
        prize = prize._replace(money=self._money.text(), currency=self._currency.text())
        return SavePrize(self._honours, prize._replace(player=self._player.currentData()))

    def foretell(self, outcome: Outcome) -> None:
        number = self._number or len(outcome.facts[Prize])
        won = [a for a in awards(self._honours, outcome.facts) if a.prize.number == number]
        if outcome.notes:
            self.consequences.say("\n".join(outcome.notes), "warning")
        elif winners := [winner.name for award in won for winner in award.winners]:
            self.consequences.say(tr("It would go to: {who}", who=listed(winners, 4)), "plain")
        elif self._honours.is_closed(outcome.facts):
            self.consequences.say(tr("Nobody would win it."), "warning")
