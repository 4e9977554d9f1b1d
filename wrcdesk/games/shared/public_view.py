"""The event as the room may know it. Wall, results site and phones are made from nothing else."""

from collections.abc import Iterator
from functools import cached_property

from wrcdesk.content.site import Results
from wrcdesk.content.wall import Content
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.games.shared.ceremony import prize_giver, prize_ladders
from wrcdesk.games.shared.documents import venue_title
from wrcdesk.games.shared.naming import RoundInfo
from wrcdesk.games.shared.protocol import Format
from wrcdesk.games.shared.room import Scene, hall_round
from wrcdesk.games.shared.room_state import AS_TYPED, BY_HAND, Publishing


class PublicView:
    def __init__(
        self,
        event_format: Format,
        facts: Facts,
        publishing: Publishing,
        hall: str = "",
        draw_waits: bool = False,
    ) -> None:
        """`hall` is the round that the hall is in, if more than the facts tell it. The draw waits
        while a ceremony is revealing it."""
        self.publishing, self.source = publishing, event_format.room
        self._format, self._all, self._secrecy = event_format, facts, self.source.secrecy
        self._rounds, self._draw_waits = event_format.rounds(facts), draw_waits
        self.hall = hall or hall_round(self.source, facts, self._rounds).code
        self.is_closed = event_format.honours.is_closed(facts)
        self.is_open_ended = self._secrecy.is_open_ended(facts)
        self.winners_are_out = self.is_closed and not (publishing.winners_wait or self.held)

    @cached_property
    def held(self) -> RoundInfo | None:
        """The first round that is not published, where that is done by hand."""
        if self.publishing.mode != BY_HAND:
            return None
        codes, through = [info.code for info in self._rounds], self.publishing.through
        first = codes.index(through) + 1 if through in codes else 0
        return next(iter(self._rounds[first:]), None)

    @cached_property
    def _published(self) -> Facts:
        facts = self._secrecy.undrawn(self._all) if self._draw_waits else self._all
        return self._secrecy.held_from(facts, self.held.code) if self.held else facts

    @property
    def _hides_nothing(self) -> bool:
        is_kept = self.is_closed and self.publishing.winners_wait
        is_as_typed = self.publishing.mode == AS_TYPED and not is_kept
        return self.winners_are_out or self.is_open_ended or is_as_typed

    @property
    def awaits_the_winners(self) -> bool:
        """Play is over, but the room does not know how it ended."""
        return not self._hides_nothing and all(info.state == "complete" for info in self._rounds)

    @cached_property
    def facts(self) -> Facts:
        """With every result that the room may see."""
        facts = self._published
        if self._hides_nothing:
            return facts
        if waiting := self._secrecy.waiting_round(facts):
            facts = self._secrecy.held_from(facts, waiting)
        return self._secrecy.before_closing(facts)

    @cached_property
    def ranked(self) -> Facts:
        """For standings, ranks and totals: without any round in play."""
        if self._hides_nothing or not (code := self._secrecy.unranked_round(self.facts)):
            return self.facts
        return self._secrecy.held_from(self.facts, code)

    def inherit(self, older: "PublicView") -> None:
        """What was worked out of ranks that are still the same."""
        if self.ranked is not self.facts and self.ranked == older.ranked:
            self.ranked = older.ranked

    def results_in(self, code: str) -> int:
        return sum(key[0] == code for key in self._secrecy.results(self.facts))

    def pages(self) -> Results:
        """Of the results site, and of phones."""
        facts, honours = self.facts, self._format.honours
        pages, with_prizes = self._format.site(facts, self.ranked), prize_giver(honours, facts)
        whole = pages.roll.whole
        pages = pages._replace(
            front=[*pages.front, *prize_ladders(honours, facts)],
            roll=pages.roll._replace(whole=lambda number: with_prizes(whole(number))),
        )
        if not self.awaits_the_winners:
            return pages
        # A round whose results are kept back would read as being played.
        rounds = [each._replace(state="") for each in pages.rounds]
        return pages._replace(
            state=tr("Play is over. The final ranking follows soon."), rounds=rounds
        )

    def content(self, scene: Scene, chosen_round: str = "", venue: str = "") -> Content | None:
        if scene.reads == "ranks":
            facts = self.ranked
        else:
            facts = self._all if scene.reads == "all" else self.facts
        code = self._round_for(scene, chosen_round, facts)
        if scene.at_venue and venue in self.source.venues(facts):
            own = scene.at_venue(facts, code, venue)
            return own and own._replace(badges=(venue_title(venue),))
        content = scene.content(facts, code)
        is_provisional = self._hides_nothing and not (self.is_closed or self.is_open_ended)
        if content and scene.reads == "ranks" and is_provisional:
            return content._replace(badges=(tr("Provisional"),))
        return content

    def _round_for(self, scene: Scene, chosen: str, facts: Facts) -> str:
        if any(info.code == chosen for info in self._rounds):
            return chosen
        if scene.follows == "itself":
            return ""
        if scene.follows == "seating":
            return self.hall
        played = {key[0] for key in self._secrecy.results(facts)}
        codes = [info.code for info in self._rounds]
        return next((code for code in reversed(codes) if code in played), codes[0])

    def to_publish(self) -> RoundInfo | None:
        """The next round to publish by hand, once it has a result."""
        return self.held if self.held and self._first_lost(self._all, self._published) else None

    def _first_lost(self, before: Facts, after: Facts) -> str:
        """The title of the first round that has lost a result."""
        lost = set(self._secrecy.results(before)).difference(self._secrecy.results(after))
        codes = {key[0] for key in lost}
        return next((info.title for info in self._rounds if info.code in codes), "")

    def kept_back(self) -> Iterator[str]:
        """Sentences for the organizer, on all that is entered but not public."""
        if self._draw_waits and self._secrecy.undrawn(self._all) != self._all:
            yield tr("The draw is kept back while the wall is on its ceremony.")
        elif unseen := self._first_unseen_seating():
            text = tr("The seating of {round} is kept back with the results that decide it.")
            yield text.format(round=unseen)
        if title := self._first_lost(self._all, self._published):
            yield tr("Results from {round} on are kept back until you publish them.", round=title)
        elif self._hides_nothing:
            return
        elif self.is_closed:
            yield tr("The winners are kept for the prize ceremony.")
        elif self.awaits_the_winners:
            yield tr("The winners are kept back until you close the event.")
        if not (title := self._first_lost(self._published, self.facts)):
            if not self.awaits_the_winners and (title := self._first_lost(self.facts, self.ranked)):
                yield tr("The standings leave out {round} until it is complete.", round=title)
        elif self._secrecy.waiting_round(self._published) not in ("", self._rounds[-1].code):
            yield tr("The results of {round} are kept back until it is complete.", round=title)
        else:
            yield tr("{round}: its last results wait with the winners.", round=title)

    def _first_unseen_seating(self) -> str:
        for real, public in zip(self._rounds, self._format.rounds(self.facts)):
            if real.state != "unseated" and public.state == "unseated":
                return real.title
        return ""
