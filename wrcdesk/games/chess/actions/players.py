"""The entry list: adding, editing and removing players, and ordering equal ratings."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.players import PRIVATE_DETAILS, called, known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import listed, tidy, whole_number
from wrcdesk.games.chess.rules.rows import Player, Seed, VoidedGame
from wrcdesk.games.chess.rules.seeding import TITLES, equally_rated
from wrcdesk.games.shared.entries import (
    country_notes,
    edit_sentence,
    family_as_spelt,
    refuse_too_many,
    tidy_details,
)

DETAILS = {
    "name": msg("Name"),
    "latin_name": msg("Name in Latin letters"),
    "reading": msg("Reading in kana"),
    "short_name": msg("Short name"),
    "country": msg("Federation"),
    "title": msg("Title"),
    "rating": msg("Rating"),
    "fide_id": msg("FIDE ID"),
    "sex": msg("Sex"),
    "birth": msg("Born"),
    "venue": msg("Venue"),
    "family_name": msg("Family name"),
    "club": msg("Club"),
    "rapid_rating": msg("Rapid rating"),
    "blitz_rating": msg("Blitz rating"),
    **PRIVATE_DETAILS,
    "tags": msg("Tags"),
    "note": msg("Note"),
}
RATING_KEYS = ("rating", "rapid_rating", "blitz_rating")
HIGHEST_RATING = 3999
_OLD_TITLES = dict(zip(("G", "M", "WG", "F", "WM", "C", "WF", "WC"), TITLES))


def read_rating(text: str, key: str = "rating") -> int | None:
    """None for an unrated player, whom lists show as blank, 0 or a dash."""
    if tidy(text).lower() in ("", "-", "–", "unrated", "unr"):
        return None
    try:
        return whole_number(text, 0, HIGHEST_RATING) or None
    except Refusal as refusal:
        raise Refusal(tr("Not a rating: {cause}", cause=refusal), key) from None


def edited(player: Player, typed: dict[str, str]) -> Player:
    """With these details, as typed, in place of the stored ones."""
    text = {key: typed.get(key, getattr(player, key)) for key in DETAILS if key not in RATING_KEYS}
    details = tidy_details(text)
    title = _OLD_TITLES.get(details["title"].upper(), details["title"].upper())
    details["title"] = title if title in TITLES else details["title"]
    family, spellings = details["family_name"], (details["name"], details["latin_name"])
    details["family_name"] = family_as_spelt(family, *spellings, family != player.family_name)
    details |= {key: read_rating(typed[key], key) for key in RATING_KEYS if key in typed}
    if details.get("rating", player.rating) != player.rating:
        details["tie_order"] = None
    return player._replace(**details)


def refuse_once_drawn(facts: Facts) -> None:
    if facts[Seed]:
        text = tr(
            "The draw is made, so the field and its seeds are fixed. Take the draw back first."
        )
        raise Refusal(text)


def with_players(facts: Facts, players: Sequence[Player]) -> tuple[Facts, tuple[str, ...]]:
    """Add or update players; and what to tell of it."""
    old, after = facts[Player], facts.put(*players)
    if len(after[Player]) > len(old):
        refuse_once_drawn(facts)
    refuse_too_many(old, after[Player])
    notes = country_notes(player.country for player in players)
    if titles := sorted({player.title for player in players} - {"", *TITLES}):
        notes.append(tr("Unknown title, seeded like none: {all}.", all=listed(titles)))
    ids = Counter(player.fide_id for player in after[Player].values())
    if twice := sorted({p.fide_id for p in players if p.fide_id and ids[p.fide_id] > 1}):
        notes.append(tr("More than one player has the FIDE ID {all}.", all=listed(twice)))
    if any(p.number in facts[Seed] and p.rating != old[p.number].rating for p in players):
        notes.append(tr("The draw is made, so a new rating changes no seed."))
    return after, tuple(notes)


@dataclass(frozen=True)
class AddPlayer:
    typed: dict[str, str]
    """By the keys of DETAILS."""

    def run(self, facts: Facts) -> Outcome:
        player = edited(Player(facts.next_number(Player), ""), self.typed)
        after, notes = with_players(facts, [player])
        sentence = tr("Added {name} as player {number}", name=player.name, number=player.number)
        return Outcome(after, sentence, notes=notes)


@dataclass(frozen=True)
class EditPlayer:
    number: int
    typed: dict[str, str]

    def run(self, facts: Facts) -> Outcome:
        old = known_player(facts[Player], self.number)
        new = edited(old, self.typed)
        after, notes = with_players(facts, [new])
        return Outcome(after, edit_sentence(DETAILS, old, new), notes=notes)


@dataclass(frozen=True)
class SetVenue:
    numbers: Sequence[int]
    venue: str

    def run(self, facts: Facts) -> Outcome:
        chosen = [known_player(facts[Player], number) for number in self.numbers]
        players = [edited(player, {"venue": self.venue}) for player in chosen]
        who, venue = listed(called(player) for player in players), tidy(self.venue) or "–"
        return Outcome(facts.put(*players), tr("Venue of {who}: {venue}", who=who, venue=venue))


@dataclass(frozen=True)
class RemovePlayers:
    numbers: Sequence[int]

    def run(self, facts: Facts) -> Outcome:
        players = [known_player(facts[Player], number) for number in self.numbers]
        on_record = {p for game in facts[VoidedGame].values() for p in (game.white, game.black)}
        if not on_record.union(facts[Seed]).isdisjoint(self.numbers):
            raise Refusal(tr("A player who has been drawn stays on record. Withdraw them instead."))
        sentence = tr("Removed {who}", who=listed(called(player) for player in players))
        return Outcome(facts.remove(*players), sentence, drastic=len(players) > 1)


@dataclass(frozen=True)
class OrderEqualRatings:
    """Overrule the order of all who share one rating, or give it back to the rules."""

    numbers: Sequence[int]
    reason: str = ""
    by_the_rules: bool = False

    def run(self, facts: Facts) -> Outcome:
        refuse_once_drawn(facts)
        players = [known_player(facts[Player], number) for number in self.numbers]
        if not players or sorted(players) != sorted(equally_rated(facts, self.numbers[0])):
            raise Refusal(tr("Only all the players of one rating can be put in order."))
        ordered = [
            player._replace(tie_order=None if self.by_the_rules else place)
            for place, player in enumerate(players, start=1)
        ]
        text = (
            tr("Seeded equal ratings by title and name again: {who}")
            if self.by_the_rules
            else tr("Seeded equal ratings in this order: {who}")
        )
        sentence = text.format(who="; ".join(called(player) for player in players))
        return Outcome(facts.put(*ordered), sentence, tidy(self.reason))
