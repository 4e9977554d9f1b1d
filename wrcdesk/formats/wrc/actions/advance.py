"""Closing the finished stage and seating the next: the cut, each knockout round, the end."""

from collections.abc import Sequence
from typing import NamedTuple

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.lots import draw_lot, record_lot
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import with_settings
from wrcdesk.core.text import listed
from wrcdesk.formats.wrc.rules.knockout import due_tables, round_before
from wrcdesk.formats.wrc.rules.ranking import champions
from wrcdesk.formats.wrc.rules.rounds import is_knockout, missing_labels, round_title, rounds
from wrcdesk.formats.wrc.rules.rows import Player, Seating, Seed
from wrcdesk.formats.wrc.rules.schedule import cut_misfit
from wrcdesk.formats.wrc.rules.settings import CLOSED, settings
from wrcdesk.formats.wrc.rules.standings import open_ties, qualifying_order, tie_purpose


def round_to_seat(facts: Facts) -> str | None:
    """The knockout round that comes next, or None at the end. Refuses while anything is open."""
    for info in rounds(facts):
        if info.state == "unseated" and is_knockout(info.code):
            return info.code
        if info.state == "unseated":
            text = tr("{round} is not seated yet: make the draw or import a seating.")
            raise Refusal(text.format(round=info.title))
        if info.state != "complete":
            tables = listed(missing_labels(facts, info.code), 20)
            text = tr("{round} is missing results. Tables: {tables}.")
            raise Refusal(text.format(round=info.title, tables=tables))
    return None


class Advance(NamedTuple):
    seed: str
    tosses: Sequence[Sequence[int]] = ()
    """Ties that were settled by a real coin toss, each in its order. The app draws the others."""

    def run(self, facts: Facts) -> Outcome:
        if settings(facts).closed:
            raise Refusal(tr("The event is already closed."))
        code, notes = round_to_seat(facts), list[str]()
        if settings(facts).cut:
            facts, notes = self._with_ties_settled(facts)
        if code is None:
            sentence = tr("Closed the event. Champion: {who}", who=listed(champions(facts)))
            return Outcome(with_settings(facts, {CLOSED: "yes"}), sentence, notes=tuple(notes))
        sentence = tr("Seated the {round}", round=round_title(code))
        if round_before(facts, code) is None:
            facts = _with_seeds(facts)
            sentence = tr("Made the cut, and seated the {round}", round=round_title(code))
        seatings = [
            Seating._make((code, table, hanchan, *players, ""))
            for table, players in due_tables(facts, code).items()
            for hanchan in (1, 2)
        ]
        return Outcome(facts.put(*seatings), sentence, notes=tuple(notes))

    def _with_ties_settled(self, facts: Facts) -> tuple[Facts, list[str]]:
        tossed = {tuple(sorted(order)): list(order) for order in self.tosses}
        notes = []
        for tie in open_ties(facts):
            pool = sorted(tie)
            if order := tossed.pop(tuple(pool), None):
                facts = record_lot(facts, tie_purpose(pool), pool, order)
            else:
                facts, order = draw_lot(facts, tie_purpose(pool), self.seed, pool)
            who = listed(facts[Player][player].name for player in order)
            notes.append(tr("Level on everything, and ordered by lot: {who}.", who=who))
        if tossed:
            raise Refusal(tr("A coin toss names players who are not level with each other."))
        return facts, notes


def _with_seeds(facts: Facts) -> Facts:
    order = qualifying_order(facts)
    if misfit := cut_misfit(facts, len(order)):
        raise Refusal(misfit)
    qualified = order[: settings(facts).cut]
    return facts.put(*(Seed(player, seed) for seed, player in enumerate(qualified, start=1)))
