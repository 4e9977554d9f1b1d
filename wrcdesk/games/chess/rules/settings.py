"""The settings of a chess event, and the ladder of games that they describe."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from wrcdesk.core.countries import stored_country
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.core.players import MOST_PLAYERS
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import (
    EVENT_OPTIONS,
    Option,
    number_between,
    setting_values,
    with_settings,
)
from wrcdesk.core.text import tidy, whole_number
from wrcdesk.core.timetable import ZONE
from wrcdesk.core.zones import clean_zone
from wrcdesk.games.chess.rules.time_control import (
    BLITZ,
    CLASSICAL,
    RAPID,
    TimeControl,
    clean_time_control,
    read_time_control,
)

CLOSED = "closed"
MOST_GROUPS = MOST_PLAYERS // 4
BY_RATING, BY_LOT, GIVEN, BY_SEED, ALTERNATE = "rating", "lot", "given", "seed", "alternate"
ARMAGEDDON = "armageddon"
_RUNGS = (CLASSICAL, RAPID, "second-rapid", BLITZ, "second-blitz", ARMAGEDDON)
KIND_TITLES = {
    CLASSICAL: msg("Classical"),
    RAPID: msg("Rapid"),
    BLITZ: msg("Blitz"),
    ARMAGEDDON: msg("Armageddon"),
}


class Rung(NamedTuple):
    """One rung of the ladder. The next is played only if this one ends level."""

    key: str
    """Of its settings and its colour lots. What kind of chess it is, its clock says."""
    games: range
    """Their numbers, which run on through the ladder."""
    clock: TimeControl

    @property
    def kind(self) -> str:
        return ARMAGEDDON if self.key == ARMAGEDDON else self.clock.speed

    @property
    def title(self) -> str:
        return str(KIND_TITLES[self.kind])


class Settings(NamedTuple):
    cup: bool
    groups: int
    """How many go on. In a cup, each from a part of the one tree."""
    third_place: bool
    seeding: str
    colours: str
    upper_white: str
    """With alternating colours: at which places of the first round, or BY_LOT."""
    boards_by_seed: bool
    ladder: tuple[Rung, ...]
    rating_date: str
    chief_arbiter: str
    federation: str
    closed: bool

    @property
    def has_champion(self) -> bool:
        return self.cup and self.groups == 1

    def stage_of(self, game_no: int) -> Rung:
        return next((stage for stage in self.ladder if game_no in stage.games), self.ladder[-1])


def _clean_date(text: str) -> str:
    try:
        return text.strip() and date.fromisoformat(text.strip()).isoformat()
    except ValueError:
        raise Refusal(tr("“{text}” is not a date like 2021-05-01.", text=text)) from None


def _clean_places(text: str) -> str:
    places = whole_number(text, 1, MOST_PLAYERS // 2)
    if places.bit_count() > 1:
        raise Refusal(tr("{n} is not a power of two: 1, 2, 4, 8 and so on.", n=places))
    return str(places)


def _is_cup(values: Mapping[str, str]) -> bool:
    return values.get("bracket") == "cup"


def _rung_options(
    key: str, labels: tuple[Text, Text], counts: str, games: str, time: str, hint: Text = ""
) -> tuple[Option, Option]:
    def is_played(values: Mapping[str, str]) -> bool:
        return values.get(f"{key}-games", games) != "0"

    def follows_a_first(values: Mapping[str, str]) -> bool:
        return is_played(values) or values.get(f"{key.removeprefix('second-')}-games") != "0"

    choices = tuple((n, n if n != "0" else msg("None")) for n in counts)
    count = Option(f"{key}-games", labels[0], games, choices=choices)
    return (
        count._replace(applies=follows_a_first) if key.startswith("second-") else count,
        Option(f"{key}-time", labels[1], time, clean_time_control, hint=hint, applies=is_played),
    )


FIELD_OPTIONS = (
    Option(
        "bracket",
        msg("Bracket"),
        "hybrid",
        choices=(
            ("hybrid", msg("European Hybrid Format: groups of eight")),
            ("cup", msg("Cup: one knockout, by seed")),
        ),
    ),
    Option(
        "groups",
        msg("Groups"),
        "36",
        number_between(1, MOST_GROUPS),
        hint=msg(
            "Each is a knockout of eight whose winner qualifies. A group takes 4 to 16 entries."
        ),
        applies=lambda values: not _is_cup(values),
    ),
    Option(
        "places",
        msg("Places to be won"),
        "1",
        _clean_places,
        hint=msg("1 for a winner. With 2, 4, 8 or more, the cup stops when so many are left."),
        applies=_is_cup,
    ),
    Option(
        "third-place",
        msg("Match for third place"),
        "no",
        choices=(("no", msg("No")), ("yes", msg("Yes"))),
        applies=_is_cup,
    ),
    Option(
        "expected-players",
        msg("Players expected"),
        clean=lambda text: tidy(text) and str(whole_number(text, 2, MOST_PLAYERS)),
        hint=msg("So that the timetable has the right rounds before the entry list is in."),
        applies=_is_cup,
    ),
    Option(
        "rating-date",
        msg("Date of the rating list"),
        clean=_clean_date,
        hint=msg("Like 2021-05-01."),
    ),
    Option("chief-arbiter", msg("Chief arbiter")),
    Option("deputy-arbiter", msg("Deputy arbiter")),
    Option("federation", msg("Organizing federation"), clean=stored_country),
)
LADDER_OPTIONS = (
    *_rung_options(
        CLASSICAL,
        (msg("Games of a match"), msg("Time control")),
        "124",
        "2",
        "120+30",
        msg(
            "Minutes for each player + seconds a move. 40/90,30+30 is 40 moves in 90 minutes, then "
            "30 minutes, with 30 seconds a move."
        ),
    ),
    *_rung_options(RAPID, (msg("Rapid games, if level"), msg("Rapid time")), "024", "2", "10+3"),
    *_rung_options(
        "second-rapid",
        (msg("More rapid games, if still level"), msg("Second rapid time")),
        "024",
        "0",
        "10+10",
    ),
    *_rung_options(
        BLITZ, (msg("Blitz games, if still level"), msg("Blitz time")), "024", "0", "3+2"
    ),
    *_rung_options(
        "second-blitz",
        (msg("More blitz games, if still level"), msg("Second blitz time")),
        "024",
        "0",
        "3+2",
    ),
    *_rung_options(
        ARMAGEDDON,
        (msg("Armageddon, if still level"), msg("Armageddon time")),
        "01",
        "1",
        "5v4",
        msg("Minutes for White v Black. A draw sends Black through."),
    ),
)
SEEDING = Option(
    "seeding",
    msg("Seeds"),
    BY_RATING,
    choices=(
        (BY_RATING, msg("By rating")),
        (BY_LOT, msg("By lot")),
        (GIVEN, msg("As given")),
    ),
    hint=msg("In the entry list's column “seed”, or on the Players page. Others follow by rating."),
    hint_for=(GIVEN,),
)
DRAW_OPTIONS = (
    SEEDING,
    Option(
        "colours",
        msg("White first"),
        BY_LOT,
        choices=(
            (BY_LOT, msg("By lot")),
            (BY_SEED, msg("The better seed")),
            (ALTERNATE, msg("Alternating, as in the World Cup")),
        ),
        hint=msg(
            "A match's place is the best seed who could be in it. That seed's side has White at "
            "every other place, and this changes over with each round."
        ),
        hint_for=(ALTERNATE,),
    ),
    Option(
        "upper-white",
        msg("In the first round"),
        BY_LOT,
        choices=(
            (BY_LOT, msg("The app draws the lot")),
            ("odd", msg("Seeds 1, 3, 5, … have White")),
            ("even", msg("Seeds 2, 4, 6, … have White")),
        ),
        applies=lambda values: values.get("colours") == ALTERNATE,
    ),
    Option(
        "boards",
        msg("Board numbers"),
        "tree",
        choices=(
            (BY_SEED, msg("By seed")),
            ("tree", msg("From the top of the tree")),
        ),
    ),
)
TIME_ZONE = Option(
    ZONE,
    msg("Time zone of the timetable"),
    clean=clean_zone,
    hint=msg("Like Europe/Berlin. Needed only if venues lie in other zones."),
)
OWN_OPTIONS = (*FIELD_OPTIONS, *DRAW_OPTIONS, *LADDER_OPTIONS, TIME_ZONE)
OPTIONS = (*EVENT_OPTIONS, *OWN_OPTIONS)


def following(old: Mapping[str, str], changed: Mapping[str, str]) -> dict[str, str]:
    """Each bracket brings its usual order of boards, unless one is chosen with it."""
    if changed.get("bracket", old.get("bracket")) == old.get("bracket") or "boards" in changed:
        return {}
    return {"boards": BY_SEED if _is_cup(changed) else "tree"}


def new_event() -> Facts:
    """With every default."""
    return with_settings(Facts(), {option.key: option.default for option in OPTIONS})


@derived
def settings(facts: Facts) -> Settings:
    values = setting_values(facts)
    ladder, first = [], 1
    for key in _RUNGS:
        if count := int(values[f"{key}-games"]):
            clock = read_time_control(values[f"{key}-time"])
            ladder.append(Rung(key, range(first, first + count), clock))
            first += count
    cup = _is_cup(values)
    return Settings(
        cup=cup,
        groups=int(values["places" if cup else "groups"]),
        third_place=cup and values["third-place"] == "yes",
        seeding=values["seeding"],
        colours=values["colours"],
        upper_white=values["upper-white"],
        boards_by_seed=values["boards"] == BY_SEED,
        ladder=tuple(ladder),
        rating_date=values.get("rating-date", ""),
        chief_arbiter=values.get("chief-arbiter", ""),
        federation=values.get("federation", ""),
        closed=CLOSED in values,
    )


def rated_speeds(facts: Facts) -> list[str]:
    """Of the ladder's games, the main games' first. An armageddon is not rated."""
    kinds = (stage.kind for stage in settings(facts).ladder)
    return [kind for kind in dict.fromkeys(kinds) if kind != ARMAGEDDON]
