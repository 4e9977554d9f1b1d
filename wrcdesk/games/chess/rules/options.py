"""What the organizer can set in a chess event, and when each setting applies."""

from collections.abc import Callable, Mapping
from datetime import date

from wrcdesk.core.countries import stored_country
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.core.players import MOST_PLAYERS
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import (
    EVENT_OPTIONS,
    Option,
    number_between,
    with_settings,
)
from wrcdesk.core.text import tidy, whole_number
from wrcdesk.core.timetable import ZONE
from wrcdesk.core.zones import clean_zone
from wrcdesk.games.chess.rules.first_stage.tie_breaks import (
    ROUND_ROBIN_TIE_BREAKS,
    SWISS_TIE_BREAKS,
    clean_tie_breaks,
)
from wrcdesk.games.chess.rules.settings import (
    ALTERNATE,
    ARMAGEDDON,
    BY_LOT,
    BY_RATING,
    BY_SEED,
    GIVEN,
    MOST_GROUPS,
    MOST_ROUNDS,
    ROUND_ROBIN,
    SWISS,
    read_halves,
)
from wrcdesk.games.chess.rules.time_control import (
    BLITZ,
    CLASSICAL,
    RAPID,
    clean_time_control,
)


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


def _clean_cut(text: str) -> str:
    if (cut := whole_number(tidy(text) or "0", 0, MOST_PLAYERS)) == 1:
        raise Refusal(tr("A cup needs two players or more. With 0 there is none."))
    return str(cut)


def _clean_bye_points(text: str) -> str:
    return ("0", "0.5", "1")[read_halves(text, 2)]


def _is_one_of(*brackets: str) -> Callable[[Mapping[str, str]], bool]:
    return lambda values: values.get("bracket") in brackets


_opens_with_rounds = _is_one_of(SWISS, ROUND_ROBIN)


def _ends_in_matches(values: Mapping[str, str]) -> bool:
    return not _opens_with_rounds(values) or values.get("cut", "").strip() not in ("", "0")


def _is_cup(values: Mapping[str, str]) -> bool:
    return values.get("bracket", "hybrid") != "hybrid" and _ends_in_matches(values)


def _rung_options(
    key: str, labels: tuple[Text, Text], counts: str, games: str, time: str, hint: Text = ""
) -> tuple[Option, Option]:
    def is_played(values: Mapping[str, str]) -> bool:
        is_reached = key == CLASSICAL or _ends_in_matches(values)
        return is_reached and values.get(f"{key}-games", games) != "0"

    def follows_a_first(values: Mapping[str, str]) -> bool:
        has_a_first = values.get(f"{key.removeprefix('second-')}-games") != "0"
        return is_played(values) or (has_a_first and _ends_in_matches(values))

    choices = tuple((n, n if n != "0" else msg("None")) for n in counts)
    count = Option(f"{key}-games", labels[0], games, choices=choices, applies=_ends_in_matches)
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
            (SWISS, msg("Swiss: all play every round, against their like")),
            (ROUND_ROBIN, msg("Round robin: all play all")),
        ),
    ),
    Option(
        "rounds",
        msg("Rounds", context="how many"),
        "7",
        number_between(1, MOST_ROUNDS),
        applies=_is_one_of(SWISS),
    ),
    Option(
        "cycles",
        msg("Each meets each"),
        "1",
        choices=(("1", msg("Once")), ("2", msg("Twice, with each colour"))),
        applies=_is_one_of(ROUND_ROBIN),
    ),
    Option(
        "pools",
        msg("Pools"),
        "1",
        number_between(1, MOST_GROUPS),
        hint=msg("Round robins side by side, filled in a snake by seed."),
        applies=_is_one_of(ROUND_ROBIN),
    ),
    Option(
        "tie-breaks",
        msg("Tie-breaks"),
        SWISS_TIE_BREAKS,
        clean_tie_breaks,
        hint=msg("FIDE's codes, in order: such as DE, BH/C1, BH, SB, WIN, PS, KS or ARO."),
        applies=_opens_with_rounds,
    ),
    Option(
        "bye-points",
        msg("Points for the pairing's bye"),
        "1",
        _clean_bye_points,
        applies=_is_one_of(SWISS),
    ),
    Option(
        "cut",
        msg("Then a cup for the best"),
        "0",
        _clean_cut,
        hint=msg("How many play it, seeded by their rank. With 0, the standings are final."),
        applies=_opens_with_rounds,
    ),
    Option(
        "groups",
        msg("Groups"),
        "36",
        number_between(1, MOST_GROUPS),
        hint=msg(
            "Each is a knockout of eight whose winner qualifies. A group takes 4 to 16 entries."
        ),
        applies=_is_one_of("hybrid"),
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
        applies=_is_one_of("cup", ROUND_ROBIN),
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
        applies=_ends_in_matches,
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
        applies=lambda values: (
            values.get("bracket") == SWISS
            or (_ends_in_matches(values) and values.get("colours") == ALTERNATE)
        ),
    ),
    Option(
        "boards",
        msg("Board numbers"),
        "tree",
        choices=(
            (BY_SEED, msg("By seed")),
            ("tree", msg("From the top of the tree")),
        ),
        applies=_ends_in_matches,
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
    """Each bracket brings its usual boards and tie-breaks, unless they are chosen with it."""
    if (bracket := changed.get("bracket", old.get("bracket"))) == old.get("bracket"):
        return {}
    usual = {"boards": "tree" if bracket == "hybrid" else BY_SEED}
    if old.get("tie-breaks") in (SWISS_TIE_BREAKS, ROUND_ROBIN_TIE_BREAKS):
        usual["tie-breaks"] = ROUND_ROBIN_TIE_BREAKS if bracket == ROUND_ROBIN else SWISS_TIE_BREAKS
    return {key: value for key, value in usual.items() if key not in changed}


def new_event() -> Facts:
    """With every default."""
    return with_settings(Facts(), {option.key: option.default for option in OPTIONS})
