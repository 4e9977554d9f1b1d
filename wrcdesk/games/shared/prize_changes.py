"""Changing the prize list."""

from collections.abc import Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.prizes import Prize
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import tidy
from wrcdesk.games.shared.prize_money import stored_money
from wrcdesk.games.shared.prizes import BY_HAND, Honours, prize_list, prize_title

MOST_PLACES, LONGEST_TITLE = 64, 100


def _stored(facts: Facts, prizes: Sequence[Prize]) -> Facts:
    numbered = [prize._replace(number=n) for n, prize in enumerate(prizes, start=1)]
    return facts.remove(*facts[Prize].values()).put(*numbered)


def _position(prizes: Sequence[Prize], number: int) -> int:
    if not 1 <= number <= len(prizes):
        raise Refusal(tr("This prize is no longer in the list."))
    return number - 1


@dataclass(frozen=True)
class SavePrize:
    """One with the number 0 is added at the end. Its money is as typed."""

    honours: Honours
    prize: Prize

    def run(self, facts: Facts) -> Outcome:
        prizes, prize = prize_list(self.honours, facts), self._checked(facts)
        prize = prize._replace(one_each=prizes[0].one_each)
        title = prize_title(self.honours, prize)
        others = [each for each in prizes if each.number != prize.number]
        if any(prize_title(self.honours, each) == title for each in others):
            text = tr("The list already has “{prize}”. Give this one another title.", prize=title)
            raise Refusal(text, "title")
        if prize.number:
            prizes[_position(prizes, prize.number)] = prize
            sentence = tr("Changed the prize “{prize}”", prize=title)
        else:
            prizes.append(prize)
            sentence = tr("Added the prize “{prize}”", prize=title)
        doubt = self.honours.kinds[prize.kind].doubt(facts, prize)
        return Outcome(_stored(facts, prizes), sentence, notes=(doubt,) if doubt else ())

    def _checked(self, facts: Facts) -> Prize:
        prize = self.prize._replace(title=tidy(self.prize.title), detail=tidy(self.prize.detail))
        money = stored_money(prize.money)
        paid = len(money.split())
        if prize.kind == BY_HAND and paid > 1:
            raise Refusal(tr("This prize has one winner, and so one amount."), "money")
        currency = tidy(prize.currency) if money else ""
        prize = prize._replace(money=money, currency=currency, places=max(prize.places, paid))
        if not 1 <= prize.places <= MOST_PLACES:
            raise Refusal(tr("A prize has from 1 to {n} places.", n=MOST_PLACES), "places")
        for field in ("title", "detail", "currency"):
            if len(getattr(prize, field)) > LONGEST_TITLE:
                raise Refusal(tr("This is longer than {n} letters.", n=LONGEST_TITLE), field)
        if prize.kind != BY_HAND:
            option = self.honours.kinds[prize.kind].detail
            try:
                detail = option.clean(prize.detail) if option else ""
            except Refusal as refusal:
                raise Refusal(str(refusal), "detail") from None
            return prize._replace(detail=detail, player=None)
        if not prize.title:
            raise Refusal(tr("Give the prize a title, such as Fair play."), "title")
        if prize.player and prize.player not in self.honours.entrants(facts):
            raise Refusal(tr("Only a player who has taken part can be chosen."), "player")
        return prize._replace(places=1, detail="" if prize.player else prize.detail)


@dataclass(frozen=True)
class RemovePrize:
    honours: Honours
    number: int

    def run(self, facts: Facts) -> Outcome:
        prizes = prize_list(self.honours, facts)
        title = prize_title(self.honours, prizes.pop(_position(prizes, self.number)))
        if not prizes:
            raise Refusal(tr("The list keeps at least one prize. Add another first."))
        return Outcome(_stored(facts, prizes), tr("Removed the prize “{prize}”", prize=title))


@dataclass(frozen=True)
class MovePrize:
    honours: Honours
    number: int
    to: int

    def run(self, facts: Facts) -> Outcome:
        prizes = prize_list(self.honours, facts)
        source, target = _position(prizes, self.number), _position(prizes, self.to)
        prizes.insert(target, prize := prizes.pop(source))
        title = prize_title(self.honours, prize)
        sentence = tr("Made “{prize}” number {n} of the prize list", prize=title, n=self.to)
        return Outcome(_stored(facts, prizes), sentence)


@dataclass(frozen=True)
class GiveOneEach:
    honours: Honours
    one_each: bool

    def run(self, facts: Facts) -> Outcome:
        prizes = [p._replace(one_each=self.one_each) for p in prize_list(self.honours, facts)]
        sentence = tr("One prize each") if self.one_each else tr("A player can win several prizes")
        return Outcome(_stored(facts, prizes), sentence)
