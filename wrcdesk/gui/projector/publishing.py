"""What the room may know: results held back, standings frozen, standings confirmed."""

import hashlib
from typing import NamedTuple

from wrcdesk.content.wall import Content, Listing, Podium
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import ENGLISH, speaking, tr
from wrcdesk.core.prizes import Prize
from wrcdesk.games.shared.ceremony import telling_scenes
from wrcdesk.games.shared.naming import RoundInfo
from wrcdesk.games.shared.protocol import Format
from wrcdesk.games.shared.room import PRIZES, SEATING_SCENES, Scene, hall_round


class Publishing(NamedTuple):
    holding: bool = False
    published: tuple[str, ...] = ()
    """Rounds that are out although results are held back."""
    frozen_after: str = ""
    confirmed: tuple[str, ...] = ()
    """Digests of what the organizer confirmed. A correction makes it provisional again."""
    secret: bool | None = None
    """The winners wait for the prize ceremony. None until the organizer has said."""

    def keeps_secret(self, facts: Facts) -> bool:
        """Whoever sets up a prize list means to present it."""
        return bool(facts[Prize]) if self.secret is None else self.secret


class PublicView:
    """The event as the wall knows it. No scene but the prize ceremony sees a hidden result."""

    def __init__(
        self, event_format: Format, facts: Facts, publishing: Publishing, hall: str = ""
    ) -> None:
        """`hall` is the round that the hall is in, if more than the facts tell it."""
        self.publishing, self.source = publishing, event_format.room
        self._rounds = event_format.rounds(facts)
        self.hall = hall or hall_round(self.source, facts, self._rounds).code
        self.is_closed = self.source.is_closed(facts)
        self._has_results = self.source.with_results(facts)
        counted = list(self.source.standings_rounds(facts))
        after = publishing.frozen_after
        self._frozen = counted[counted.index(after) + 1 :] if after in counted else []
        self._held = [
            info.code
            for info in self._rounds
            if publishing.holding and info.code not in publishing.published
        ]
        hidden = {*self._held, *self._frozen}
        self.facts = self.source.concealed(facts, hidden)
        self._public_rounds = event_format.rounds(self.facts)
        self._own_facts = {PRIZES: facts, **dict.fromkeys(SEATING_SCENES, self.facts)}
        self._unsecret = self.facts
        self.secret = publishing.keeps_secret(facts)
        self._silenced = telling_scenes(event_format.honours, facts) if self.secret else set()
        if self.secret:
            self.facts = self.source.concealed(facts, {*hidden, self._rounds[-1].code})
        self._counted = counted

    def _unbadged(self, scene: Scene, chosen_round: str) -> Content | None:
        if scene.key in self._silenced:
            return None
        facts = self._own_facts.get(scene.key, self.facts)
        return scene.content(facts, self._round_for(scene, chosen_round))

    def content(self, scene: Scene, chosen_round: str = "") -> Content | None:
        content = self._unbadged(scene, chosen_round)
        if content is None or not scene.provisional:
            return content
        confirmed = self.publishing.confirmed
        is_final = self.is_closed or (confirmed and self._digest(scene, chosen_round) in confirmed)
        badges = [] if is_final else [tr("Provisional")]
        return content._replace(badges=(*badges, tr("Frozen")) if self._frozen else tuple(badges))

    def waits_for_prizes(self, key: str) -> bool:
        """Whether a scene that shows nothing would show something, but for the secret."""
        scenes = (scene for scene in self.source.scenes if self.secret and scene.key == key)
        return any(scene.content(self._unsecret, self._round_for(scene, "")) for scene in scenes)

    def _round_for(self, scene: Scene, chosen: str) -> str:
        if any(info.code == chosen for info in self._rounds):
            return chosen
        if scene.follows == "itself":
            return ""
        if scene.follows == "seating":
            return self.hall
        return (self._shown_rounds() or [self._rounds[0].code])[-1]

    def _shown_rounds(self) -> list[str]:
        shown = self.source.with_results(self.facts)
        return [info.code for info in self._rounds if info.code in shown]

    def to_publish(self) -> RoundInfo | None:
        """The earliest round with results that are held back."""
        waiting = set(self._held) & set(self._has_results)
        return next((info for info in self._rounds if info.code in waiting), None)

    def to_freeze_after(self) -> RoundInfo | None:
        """The last complete round of the standings, if one is still to come."""
        complete = [
            info
            for info in self._public_rounds
            if info.code in self._counted and info.state == "complete"
        ]
        return complete[-1] if complete and complete[-1].code != self._counted[-1] else None

    def kept_off(self) -> str:
        """What the organizer should know is missing from the wall."""
        for real, public in zip(self._rounds, self._public_rounds):
            if real.state != "unseated" and public.state == "unseated":
                text = tr("{round} stays off the wall while the results that seat it are hidden.")
                return text.format(round=real.title)
        if frozen := [info.title for info in self._rounds if info.code in self._frozen]:
            return tr("Frozen: no result of {round} or later is shown.", round=frozen[0])
        if info := self.to_publish():
            return tr("The results of {round} are held back.", round=info.title)
        if self.secret and (last := self._rounds[-1]).code in self._has_results:
            text = tr("{round}: its results wait for the prize ceremony. See the Prizes page.")
            return text.format(round=last.title)
        return ""

    def with_holding(self, holding: bool) -> Publishing:
        """Rounds that are complete have been seen, and stay out."""
        complete = tuple(info.code for info in self._rounds if info.state == "complete")
        return self.publishing._replace(holding=holding, published=complete if holding else ())

    def confirmable(self) -> list[Content]:
        contents = [self.content(scene) for scene in self.source.scenes if scene.provisional]
        return [content for content in contents if content]

    def is_confirmed(self) -> bool:
        digests = {self._digest(scene) for scene in self.source.scenes if scene.provisional} - {""}
        return bool(digests) and digests <= set(self.publishing.confirmed)

    def with_confirmation(self) -> Publishing:
        """Confirms all that can be shown now, the standings of earlier rounds included."""
        digests = {
            self._digest(scene, code)
            for scene in self.source.scenes
            if scene.provisional
            for code in (self._shown_rounds() if scene.follows == "results" else [""])
        } - {""}
        return self.publishing._replace(confirmed=tuple(sorted(digests)))

    @speaking(ENGLISH)
    def _digest(self, scene: Scene, chosen_round: str = "") -> str:
        """The same in every language. Empty if the scene shows nothing."""
        if not (content := self._unbadged(scene, chosen_round)):
            return ""
        assert isinstance(content.body, Listing | Podium), "only these can be provisional"
        places = [(e.name and e.name.number, e.lead, e.figures) for e in content.body.entries]
        return hashlib.sha256(repr(places).encode()).hexdigest()[:16]
