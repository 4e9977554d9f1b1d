"""The settings of a riichi event, as options and as the typed values that the rules use."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import Text, joined, msg, tr, trn
from wrcdesk.core.number_lists import number_parts, shown_numbers, unclear_commas
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import EVENT_OPTIONS, Option, number_between, setting_values
from wrcdesk.core.text import whole_number
from wrcdesk.games.riichi.rules.plan.counting import COUNTING_OPTIONS, Counting, counting_in
from wrcdesk.games.riichi.rules.plan.rulebooks import SECOND_HAND_RULES
from wrcdesk.games.riichi.rules.plan.shape import MOST_ROUNDS
from wrcdesk.games.riichi.rules.scoring.hanchan import Scoring
from wrcdesk.games.riichi.rules.scoring.points import (
    TABLE_UNIT,
    Points,
    as_points,
    shown_points,
    table_units,
)

CUTS = (32, 16, 8, 4, 0)


def _four(text: str) -> list[str]:
    if len(parts := number_parts(text)) == 4:
        return parts
    if len(parts) > 4 and re.fullmatch(r"[^\s/;]*\d,\d[^\s/;]*", text.strip()):
        raise unclear_commas(text)
    raise Refusal(tr("“{text}” is not four numbers.", text=text))


def _shown_rows(stored: str) -> str:
    # Not each language's own semicolon: the Japanese one is a comma.
    return joined(" ; ", (shown_numbers(row.split(",")) for row in stored.split("/")))


def _clean_score(text: str) -> str:
    if (score := whole_number(text, 0, 100_000)) % 100:
        raise Refusal(tr("{score:,} is not a multiple of 100.", score=score))
    return str(score)


def _uma_rows(text: str) -> list[str]:
    """A floating uma has three, with semicolons between as shown, or slashes as stored."""
    splits = (re.split(between, text) for between in ("[;；]", "[/／]"))
    floats = len(re.findall(r"\d+", text)) >= 12
    return next((rows for rows in splits if floats and len(rows) == 3), [text])


def _clean_uma(text: str) -> str:
    rows = [list(map(table_units, _four(row))) for row in _uma_rows(text)]
    if any(max(map(abs, row)) > 1_000_000 for row in rows):
        raise Refusal(tr("The uma is given in points: 15 stands for 15,000 on the table."))
    if any(row != sorted(row, reverse=True) for row in rows):
        raise Refusal(tr("Give points from first place to last, such as 15 / 5 / −5 / −15."))
    return "/".join(",".join(map(as_points, row)) for row in rows)


def _doubt_uma(values: Mapping[str, str]) -> str:
    for text in values["uma"].split("/"):
        row = list(map(table_units, text.split(",")))
        if (extra := sum(row)) > 0:
            return tr(
                "The uma sums to {sum}, not to zero. If it has the oka in it, write it as {uma}, "
                "and let points count from {gap:,} above the starting score.",
                sum=shown_points(extra),
                uma=shown_numbers(map(as_points, (row[0] - extra, *row[1:]))),
                gap=extra // 4,
            )
        if extra:
            return tr("The uma sums to {sum}, not to zero.", sum=shown_points(extra))
    return ""


def _doubt_start(values: Mapping[str, str]) -> str:
    """Some rules start from zero, but none from a few thousand."""
    score = int(values["start"])
    return tr("Each player starts with only {score:,}.", score=score) if 0 < score < 10_000 else ""


def _doubt_minutes(values: Mapping[str, str]) -> str:
    if 20 <= (minutes := int(values["minutes"])) <= 240:
        return ""
    return trn("A hanchan lasts {n} minute.", "A hanchan lasts {n} minutes.", minutes)


def _clean_points(text: str) -> str:
    if abs(units := table_units(text)) > 100_000:
        raise Refusal(tr("Give points from −100 to 100."))
    return as_points(units)


def _clean_steps(text: str) -> str:
    return ",".join(str(whole_number(part, -1000, 1000)) for part in _four(text))


def _clean_deduction(text: str) -> str:
    if not 0 <= (units := table_units(text)) <= 100_000:
        raise Refusal(tr("Give the points taken off, from 0 to 100."))
    return as_points(units)


def _choice(key: str, label: Text, choices: Mapping[str, Text], hint: Text = "") -> Option:
    return Option(key, label, next(iter(choices)), choices=tuple(choices.items()), hint=hint)


def _where(*conditions: tuple[str, str]) -> Callable[[Mapping[str, str]], bool]:
    return lambda values: all(values[key] == to for key, to in conditions)


_ROTATES, _HAS_SUBSTITUTES = ("schedule", "rotation"), ("short", "substitutes")
SCORING_OPTIONS = (
    _choice(
        "rules",
        msg("Rulebook"),
        {
            "wrc2022": msg("WRC 2022"),
            "ema": msg("EMA"),
            "wrc2025": msg("WRC 2025 (second-hand)"),
            "jpml-a": msg("JPML A (second-hand)"),
            "m-league": msg("M-League (second-hand)"),
            "saikouisen": msg("Saikouisen (second-hand)"),
            "npm": msg("NPM (second-hand)"),
        },
        msg("Taken from clubs' pages and other programs. Check the values against your rulebook."),
    )._replace(hint_for=tuple(SECOND_HAND_RULES)),
    Option("start", msg("Starting score"), "30000", _clean_score, doubt=_doubt_start),
    Option(
        "count-from",
        msg("Points count from"),
        "30000",
        _clean_score,
        hint=msg("Above the starting score, the difference goes to the winner as oka."),
    ),
    Option("uma", msg("Uma"), "15,5,-5,-15", _clean_uma, doubt=_doubt_uma, show=_shown_rows),
    _choice(
        "sticks",
        msg("Riichi sticks left"),
        {"lost": msg("Lost"), "winner": msg("Go to the winner")},
    ),
    Option("chombo", msg("Chombo costs"), "30", _clean_deduction),
    Option("missed", msg("A missed hanchan costs"), "30", _clean_deduction),
    _choice(
        "midway",
        msg("Substitute in mid-hanchan"),
        {"place": msg("Takes a place like anyone"), "last": msg("Is last, whatever the score")},
    ),
    _choice(
        "disqualified",
        msg("A disqualified player"),
        {"removed": msg("Leaves the ranking"), "last": msg("Is ranked last")},
    ),
)
STRUCTURE_OPTIONS = (
    Option("rounds", msg("Qualifying rounds"), "10", number_between(1, MOST_ROUNDS)),
    _choice(
        "cut",
        msg("Cut"),
        {str(n): msg("Top {n} play a knockout", n=n) if n else msg("No knockout") for n in CUTS},
    ),
    _choice(
        "sheets",
        msg("Players write down"),
        {"scores": msg("Table scores (43,200)"), "points": msg("Points after uma (+28.2)")},
        msg("The event's first sheet shows its working, so that you can see which kind it is."),
    ),
    Option("minutes", msg("Minutes a hanchan"), "90", number_between(1, 600), doubt=_doubt_minutes),
)
SEATING_OPTIONS = (
    _choice(
        "schedule",
        msg("Schedule"),
        {"rotation": msg("WRC rotation"), "optimised": msg("Optimised")},
    ),
    _choice(
        "winds",
        msg("Winds"),
        {"lot": msg("Drawn at the table"), "assigned": msg("Assigned evenly")},
    ),
    Option(
        "steps",
        msg("Tables each slot moves"),
        "1,2,3,4",
        _clean_steps,
        applies=_where(_ROTATES),
        show=_shown_rows,
    ),
    Option(
        "substitute-slot",
        msg("Slot for substitutes"),
        "4",
        number_between(1, 4),
        applies=_where(_ROTATES, _HAS_SUBSTITUTES),
    ),
    Option(
        "substitutes",
        msg("Substitutes at hand"),
        "3",
        number_between(3, 100),
        applies=_where(_HAS_SUBSTITUTES),
    ),
)
PLACE_OPTIONS = (
    _choice(
        "ties",
        msg("Equal scores"),
        {"share": msg("Share their places"), "seat": msg("The earlier wind is ahead")},
    ),
    _choice(
        "round-scores",
        msg("Round to 1,000"),
        {
            "no": msg("No"),
            "half-up": msg("Yes, and 500 goes up"),
            "half-down": msg("Yes, and 500 goes down"),
        },
    ),
)
FIELD_OPTIONS = (
    _choice(
        "short",
        msg("If the last table is short"),
        {"substitutes": msg("Substitutes fill it"), "sit-out": msg("Players sit out in turn")},
    ),
    Option(
        "sit-out-points",
        msg("Points for sitting out"),
        "0",
        _clean_points,
        applies=_where(("short", "sit-out"), ("rank-by", "total")),
    ),
    *COUNTING_OPTIONS,
)
TEAM_OPTIONS = (
    _choice(
        "contest", msg("The contest is between"), {"players": msg("Players"), "teams": msg("Teams")}
    ),
    _choice(
        "team-mates",
        msg("Team-mates"),
        {"apart": msg("Are kept apart"), "may-meet": msg("May meet")},
    ),
    Option(
        "team-best",
        msg("Members who count"),
        "0",
        number_between(0, 100),
        hint=msg("The best so many of a team, or 0 for all."),
    ),
)
FURTHER_OPTIONS = (*PLACE_OPTIONS, *FIELD_OPTIONS, *TEAM_OPTIONS)
"""Those that the WRC has no use for."""


def _is_for_whoever_comes(values: Mapping[str, str]) -> bool:
    return values.get("short") == "sit-out" or values.get("rank-by") == "average"


LEAVING = _choice(
    "leaving",
    msg("A player who leaves"),
    {"free": msg("Pays nothing"), "missed": msg("Pays for each hanchan missed")},
)._replace(applies=_is_for_whoever_comes)
DRAW = _choice(
    "draw",
    msg("Tickets are drawn"),
    {"desk": msg("By each player, at the desk"), "at-once": msg("For everybody at once")},
)._replace(applies=_where(("schedule", "optimised")))
ENTRIES = _choice(
    "entries",
    msg("Players are entered"),
    {"list": msg("From an entry list"), "names": msg("By typing their names")},
)
AWAY_IS_FREE = _choice(
    "away",
    msg("Being away for a round"),
    {"missed": msg("Counts as missing it"), "free": msg("Can be free of cost")},
)._replace(applies=_where(_HAS_SUBSTITUTES, ("contest", "players")))
NAME_ORDER = _choice(
    "name-order",
    msg("Sort names by"),
    {"family": msg("Family name: Vogt, Lena"), "first": msg("First name: Lena Vogt")},
)
BEST_FEW = Option(
    "best-few", msg("Members who count for a country or club"), "", number_between(1, 100)
)
# These two are chosen on the Print page, and stored only from then on.
SHEET_SIZE = _choice(
    "sheet-size",
    msg("Tables write on"),
    {"full": msg("A score sheet, hand by hand"), "slip": msg("A result slip, four to a page")},
)._replace(default="")
LISTS = _choice(
    "lists",
    msg("Who sits where"),
    {"each-round": msg("Two lists for each round"), "all-rounds": msg("One list for all rounds")},
)._replace(default="")
OPTIONS = (
    *EVENT_OPTIONS,
    SHEET_SIZE,
    LISTS,
    NAME_ORDER,
    BEST_FEW,
    *STRUCTURE_OPTIONS,
    *SCORING_OPTIONS,
    *PLACE_OPTIONS,
    *SEATING_OPTIONS,
    *FIELD_OPTIONS,
    LEAVING,
    AWAY_IS_FREE,
    ENTRIES,
    DRAW,
    *TEAM_OPTIONS,
)

# Where the event stands. Stored with the settings, but only actions set them.
DRAW_STATE = "draw-state"
DRAWING, DRAWN, IMPORTED = "drawing", "drawn", "imported"
DEALT = "dealt"
"""Drawn for everybody at once, with no slots or numbers."""
CLOSED = "closed"
KEPT_TABLES = "kept-tables"
"""The draw keeps so many despite no-shows, while the substitutes at hand can fill them."""


class Settings(NamedTuple):
    scoring: Scoring
    chombo: int
    """In table units, like a penalty."""
    missed: Points
    midway_is_last: bool
    disqualified_last: bool
    sheets_carry_points: bool
    minutes: int
    optimised: bool
    winds_assigned: bool
    steps: tuple[int, ...]
    substitute_slot: int
    substitutes: int
    draw_state: str
    closed: bool
    sits_out: bool
    sit_out_points: Points
    counting: Counting
    leaving_is_free: bool
    may_be_away: bool
    enters_names: bool
    draws_at_desk: bool
    team_contest: bool
    team_mates_apart: bool
    team_best: int
    uses_slips: bool
    has_one_list: bool


@derived
def settings(facts: Facts) -> Settings:
    value = setting_values(facts)
    uma = tuple(tuple(map(table_units, row.split(","))) for row in value["uma"].split("/"))
    return Settings(
        scoring=Scoring(
            int(value["start"]),
            int(value["count-from"]),
            uma[len(uma) // 2],
            value["sticks"] == "winner",
            uma if len(uma) > 1 else (),
            value["ties"] == "seat",
            value["round-scores"].removeprefix("no"),
        ),
        chombo=table_units(value["chombo"]),
        missed=-table_units(value["missed"]) * TABLE_UNIT,
        midway_is_last=value["midway"] == "last",
        disqualified_last=value["disqualified"] == "last",
        sheets_carry_points=value["sheets"] == "points",
        minutes=int(value["minutes"]),
        optimised=value["schedule"] == "optimised",
        winds_assigned=value["winds"] == "assigned",
        steps=tuple(map(int, value["steps"].split(","))),
        substitute_slot=int(value["substitute-slot"]),
        substitutes=int(value["substitutes"]),
        draw_state=value.get(DRAW_STATE, ""),
        closed=CLOSED in value,
        sits_out=value["short"] == "sit-out",
        sit_out_points=table_units(value["sit-out-points"]) * TABLE_UNIT,
        counting=counting_in(value),
        leaving_is_free=value["leaving"] == "free" and _is_for_whoever_comes(value),
        may_be_away=value["away"] == "free" or not AWAY_IS_FREE.applies(value),
        enters_names=value["entries"] == "names",
        draws_at_desk=value["draw"] == "desk",
        team_contest=value["contest"] == "teams",
        team_mates_apart=value["team-mates"] == "apart",
        team_best=int(value["team-best"]),
        uses_slips=value.get(SHEET_SIZE.key) == "slip",
        has_one_list=value.get(LISTS.key) == "all-rounds",
    )
