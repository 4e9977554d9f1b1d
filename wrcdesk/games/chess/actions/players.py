"""The entry list: adding, editing and removing players, and ordering equal ratings."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from wrcdesk.core.actions import Outcome
from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg, speaking, tr
from wrcdesk.core.players import PRIVATE_DETAILS, known_player
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import event_language, with_settings
from wrcdesk.core.text import fold, listed, tidy, whole_number
from wrcdesk.games.chess.actions.latecomers import with_latecomers
from wrcdesk.games.chess.rules.called import called
from wrcdesk.games.chess.rules.options import SEEDING
from wrcdesk.games.chess.rules.rows import Annulment, Bye, Player, Seed, Venue, VoidedGame
from wrcdesk.games.chess.rules.seeding import TITLES, equally_rated, refuse_shared_seeds, seeds
from wrcdesk.games.chess.rules.settings import GIVEN
from wrcdesk.games.shared.documents import NO_VENUE
from wrcdesk.games.shared.entries import (
    country_notes,
    edit_sentence,
    family_as_spelt,
    refuse_too_many,
    tidy_details,
    told_of_names,
    typed_names,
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
    "given_seed": msg("Given seed"),
    "rapid_rating": msg("Rapid rating"),
    "blitz_rating": msg("Blitz rating"),
    **PRIVATE_DETAILS,
    "tags": msg("Tags"),
    "note": msg("Note"),
}
RATING_KEYS = ("rating", "rapid_rating", "blitz_rating")
NUMBERS = (*RATING_KEYS, "given_seed")
HIGHEST_RATING = 3999
_WITH_A_RATING = re.compile(r"(.*?[^\s,;(])[\s,;(]+([1-3][,.]?\d{3}|[4-9]\d\d|0)\)?", re.ASCII)
_OLD_TITLES = dict(zip(("G", "M", "WG", "F", "WM", "C", "WF", "WC"), TITLES))


def read_rating(text: str, key: str = "rating") -> int | None:
    """None for an unrated player, whom lists show as blank, 0 or a dash."""
    if tidy(text).lower() in ("", "-", "–", "unrated", "unr"):
        return None
    try:
        return whole_number(text, 0, HIGHEST_RATING) or None
    except Refusal as refusal:
        raise Refusal(tr("Not a rating: {cause}", cause=refusal), key) from None


def read_seed(text: str) -> int | None:
    """Also a rank such as “3.”, “=3” or “#3”. None for a blank, 0 or a dash."""
    if not (figures := tidy(text).strip("#=.-–— ")):
        return None
    try:
        return whole_number(figures if text.strip()[0] not in "-–" else text, 0, 99_999) or None
    except Refusal as refusal:
        raise Refusal(tr("Not a seed: {cause}", cause=refusal), "given_seed") from None


def edited(player: Player, typed: dict[str, str]) -> Player:
    """With these details, as typed, in place of the stored ones."""
    text = {key: typed.get(key, getattr(player, key)) for key in DETAILS if key not in NUMBERS}
    details = tidy_details(text)
    title = _OLD_TITLES.get(details["title"].upper(), details["title"].upper())
    details["title"] = title if title in TITLES else details["title"]
    family, spellings = details["family_name"], (details["name"], details["latin_name"])
    details["family_name"] = family_as_spelt(family, *spellings, family != player.family_name)
    details |= {key: read_rating(typed[key], key) for key in RATING_KEYS if key in typed}
    if "given_seed" in typed:
        details["given_seed"] = read_seed(typed["given_seed"])
    details["venue"] = details["venue"] if details["venue"] != NO_VENUE else ""
    if details.get("rating", player.rating) != player.rating:
        details["tie_order"] = None
    return player._replace(**details)


def refuse_once_drawn(facts: Facts) -> None:
    if facts[Seed]:
        raise Refusal(tr("The draw is made, so the seeds are fixed."))


def with_players(facts: Facts, players: Sequence[Player]) -> tuple[Facts, tuple[str, ...]]:
    """Add or update players; and what to tell of it."""
    old, after = facts[Player], facts.put(*_with_venues_alike(facts, players))
    refuse_too_many(old, after[Player])
    notes = country_notes(player.country for player in players)
    if titles := sorted({player.title for player in players} - {"", *TITLES}):
        notes.append(tr("Unknown title, seeded like none: {all}.", all=listed(titles)))
    ids = Counter(player.fide_id for player in after[Player].values())
    if twice := sorted({p.fide_id for p in players if p.fide_id and ids[p.fide_id] > 1}):
        notes.append(tr("More than one player has the FIDE ID {all}.", all=listed(twice)))
    if any(p.number in facts[Seed] and p.rating != old[p.number].rating for p in players):
        notes.append(tr("The draw is made, so a new rating changes no seed."))
    if any(p.number in facts[Seed] and p.given_seed != old[p.number].given_seed for p in players):
        notes.append(tr("The draw is made, so the seeds are fixed."))
    return after, tuple(notes)


def _with_venues_alike(facts: Facts, players: Sequence[Player]) -> Iterator[Player]:
    """“yerevan” is the hall that is there as “Yerevan”. A new one gets its commonest spelling."""
    changed = {player.number for player in players}
    spellings = Counter(player.venue for player in players).most_common()
    spelt = {fold(venue): venue for venue, _ in reversed(spellings)}
    spelt |= {fold(p.venue): p.venue for p in facts[Player].values() if p.number not in changed}
    spelt |= {fold(name): name for name in facts[Venue]}
    for player in players:
        yield player._replace(venue=spelt[fold(player.venue)])


@dataclass(frozen=True)
class AddPlayer:
    typed: dict[str, str]
    """By the keys of DETAILS."""

    def run(self, facts: Facts) -> Outcome:
        player = edited(Player(facts.next_number(Player), ""), self.typed)
        after, notes = with_players(facts, [player])
        sentence = tr("Added {name} as player {number}", name=player.name, number=player.number)
        late = with_latecomers(after, [player.number] if facts[Seed] else ())
        return late._replace(sentence=sentence, notes=(*late.notes, *notes))


@dataclass(frozen=True)
class AddNames:
    text: str
    """A name a line, with any rating after it."""
    details: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For those who are known from other events: by name, then by the keys of DETAILS."""

    def run(self, facts: Facts) -> Outcome:
        known, new, twice = {p.name.casefold() for p in facts[Player].values()}, list[Player](), []
        for line in typed_names(self.text, facts[Player]):
            rated = _WITH_A_RATING.fullmatch(line)
            typed = {"name": line}
            if rated:
                typed = {"name": rated[1], "rating": re.sub("[,.]", "", rated[2])}
            if re.search(r"\b\d{3,}\b", typed["name"]):
                text = tr("“{text}”: type the name, and last of all a rating from 400 to 3999.")
                raise Refusal(text.format(text=line))
            if (name := typed["name"]).casefold() in known:
                twice.append(name)
                continue
            known.add(name.casefold())
            blank = Player(facts.next_number(Player) + len(new), "")
            new.append(edited(blank, {**self.details.get(name, {}), **typed}))
        sentence, again = told_of_names([player.name for player in new], twice)
        after, notes = with_players(facts, new)
        late = with_latecomers(after, [player.number for player in new] if facts[Seed] else ())
        return late._replace(sentence=sentence, notes=(*late.notes, *notes, *again))


@dataclass(frozen=True)
class EditPlayer:
    number: int
    typed: dict[str, str]

    def run(self, facts: Facts) -> Outcome:
        old = known_player(facts[Player], self.number)
        new = edited(old, self.typed)
        after, notes = with_players(facts, [new])
        if new.given_seed != old.given_seed:
            refuse_shared_seeds(after)
        return Outcome(after, edit_sentence(DETAILS, old, new), notes=notes)


@dataclass(frozen=True)
class SetVenue:
    numbers: Sequence[int]
    venue: str | None
    """None for the hall of each one's federation."""

    def run(self, facts: Facts) -> Outcome:
        chosen = [known_player(facts[Player], number) for number in self.numbers]
        with speaking(event_language(facts)):
            halls = [
                str(country_name(p.country)) if self.venue is None else self.venue for p in chosen
            ]
        players = [edited(player, {"venue": hall}) for player, hall in zip(chosen, halls)]
        players = list(_with_venues_alike(facts, players))
        who = listed(called(player) for player in players)
        venue = listed(dict.fromkeys(player.venue or "–" for player in players))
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
        byes = (bye for bye in facts[Bye].values() if bye.player in self.numbers)
        facts = facts.remove(*byes, *(Annulment(number) for number in self.numbers))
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


@dataclass(frozen=True)
class GiveSeeds:
    """The whole field, in the arbiter's own order."""

    numbers: Sequence[int]

    def run(self, facts: Facts) -> Outcome:
        refuse_once_drawn(facts)
        if sorted(self.numbers) != sorted(seeds(facts)):
            raise Refusal(tr("The entry list has changed meanwhile. Open this again."))
        given = {number: seed for seed, number in enumerate(self.numbers, start=1)}
        players = (p._replace(given_seed=given.get(n)) for n, p in facts[Player].items())
        after = with_settings(facts.put(*players), {SEEDING.key: GIVEN})
        who = listed((called(facts[Player][number]) for number in self.numbers), 4)
        return Outcome(after, tr("Seeded in the arbiter's order: {who}", who=who))
