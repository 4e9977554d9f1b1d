"""Score sheets as a phone reports them. A report says four table scores, sticks and winds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from wrcdesk.content.cards import Place
from wrcdesk.content.phones import Field, PhoneForm
from wrcdesk.content.table import Cell, Table, keyed_columns, shown
from wrcdesk.core.actions import Action
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.results import EnterResults
from wrcdesk.games.riichi.phones.reception import RiichiReception
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.rounds import (
    hanchan_label,
    hanchan_title,
    lacks_winds,
    missing,
    round_title,
    seatings_of,
    table_label,
)
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.rows import Result, Seating
from wrcdesk.games.riichi.rules.scoring.points import signed
from wrcdesk.games.riichi.rules.scoring.sheet_doubts import doubts, odd_scores
from wrcdesk.games.riichi.rules.scoring.sheet_identity import identities_of, sheet_identity
from wrcdesk.games.riichi.rules.scoring.typed_sheet import (
    WINDS_HINT,
    half_width,
    read_sheet,
    typed_figure,
    typed_points,
    typed_sticks,
    typed_winds,
    wrong_sum,
)
from wrcdesk.games.riichi.rules.seating.wind_names import WIND_NAMES, wind_initial
from wrcdesk.games.riichi.views.second_pass import retyped
from wrcdesk.games.shared.sheet_source import Reading, Reception, Said, SheetSource

T = TypeVar("T")

SCORES, STICKS, WINDS = ("score1", "score2", "score3", "score4"), "sticks", "winds"


def result_said(seating: Seating, said: Said) -> tuple[Result, str]:
    """And the winds, if it needed them."""
    *figures, winds = said
    return Result._make((*seating.key, *figures, "")), winds


def _in_field(key: str, label: object, read: Callable[[], T]) -> T:
    try:
        return read()
    except Refusal as refusal:
        raise Refusal(joined(": ", (label, refusal)), key) from None


def _needed_winds(
    facts: Facts, seating: Seating, texts: Sequence[str], sticks: int, typed: str
) -> str:
    """The typed winds, where the sheet cannot be read or scored without."""
    if seating.winds or not settings(facts).scoring.ties_by_seat:
        return ""
    winds = _in_field(WINDS, tr("Winds"), lambda: typed_winds(typed)) if typed else ""
    result = read_sheet(facts, seating._replace(winds=winds), texts, sticks)
    if wrong_sum(facts, result) or not lacks_winds(facts, seating, result.scores):
        return ""
    if not winds:
        text = tr("Equal scores, so the winds at the start decide. {how}", how=WINDS_HINT)
        raise Refusal(text, WINDS)
    return winds


class RiichiSheets(SheetSource[Seating]):
    reception: Reception | None = RiichiReception()

    def identity(self, facts: Facts, sheet: Seating) -> str:
        return sheet_identity(facts, sheet)

    def identities_ever(self, facts: Facts, ever: Callable[[type], list[Any]]) -> Iterable[str]:
        return identities_of(facts, ever(Seating))

    def round_of(self, sheet: Seating) -> str:
        return sheet.round

    def players(self, sheet: Seating) -> Sequence[int]:
        return sheet.players

    def unplayed(self, facts: Facts, code: str) -> Sequence[Seating]:
        return missing(facts, code)

    def unplayed_as(self, facts: Facts, parts: tuple[Any, ...]) -> Seating | None:
        return None if parts[:3] in facts[Result] else facts[Seating].get(parts[:3])

    def played(self, facts: Facts, code: str) -> Sequence[Seating]:
        return [seating for seating in seatings_of(facts, code) if seating.key in facts[Result]]

    def before(self, facts: Facts, sheet: Seating) -> Seating | None:
        return self.unplayed_as(facts, (sheet.round, sheet.table_no, sheet.hanchan - 1))

    def form(self, facts: Facts, sheet: Seating) -> PhoneForm:
        places = tuple(
            Place(names(facts)[player], str(WIND_NAMES.get(sheet.winds[chair : chair + 1], "")))
            for chair, player in enumerate(sheet.players)
        )
        hint = tr("Table scores before uma, as on the sheet: 43200, or 432.")
        if settings(facts).sheets_carry_points:
            hint = tr("Points after uma, as on the sheet: 28.2, or −15.5.")
        fields = (
            *(Field(key, place.name, "figure") for key, place in zip(SCORES, places)),
            Field(STICKS, tr("Riichi sticks left"), "count"),
            Field(WINDS, tr("Winds"), "letters"),
        )
        title, label = hanchan_title(facts, sheet.key), hanchan_label(facts, sheet.key)
        return PhoneForm(title, round_title(facts, sheet.round), label, places, hint, fields)

    def read(self, facts: Facts, sheet: Seating, typed: Mapping[str, str]) -> Reading:
        in_points = settings(facts).sheets_carry_points
        *texts, left, letters = (half_width(typed.get(k, "")) for k in (*SCORES, STICKS, WINDS))
        for key, player, text in zip(SCORES, sheet.players, texts):
            _in_field(key, names(facts)[player].text, partial(typed_figure, text, in_points))
        sticks = _in_field(STICKS, tr("Riichi sticks left"), partial(typed_sticks, left))
        winds = _needed_winds(facts, sheet, texts, sticks, letters)
        seating = sheet._replace(winds=winds or sheet.winds)
        result = read_sheet(facts, seating, texts, sticks)
        if fault := wrong_sum(facts, result):
            raise Refusal(fault)
        figures = [shown(score, "score") for score in result.scores]
        if in_points:
            figures = [signed(typed_points(text)) for text in texts]
        told = {
            **dict(zip(SCORES, figures)),
            STICKS: str(result.sticks),
            WINDS: " ".join(map(wind_initial, winds)),
        }
        odd = (query.text for query in odd_scores(facts, result))
        why = (*odd, *doubts(facts, result, texts, by_enter=False))
        return Reading([*result.scores, result.sticks, winds], told, why)

    def enter(self, results: Sequence[tuple[Seating, Said]]) -> Action:
        read = [result_said(*each) for each in results]
        return EnterResults(
            [result for result, _ in read],
            winds={result.key: winds for result, winds in read if winds},
            players={seating.key: seating.players for seating, _ in results},
        )

    def is_stored(self, facts: Facts, sheet: Seating, said: Said) -> bool:
        return facts[Result].get(sheet.key) == result_said(sheet, said)[0]

    def is_typed_again(self, facts: Facts, room: Mapping[str, Any], sheet: Seating) -> bool:
        return retyped(room, sheet.round).get(sheet.key) == facts[Result][sheet.key]

    def keys_table(self, facts: Facts, keys: Iterable[tuple[Seating, str]]) -> Table:
        rows = [[*_where(facts, seating), key] for seating, key in keys]
        return Table(tr("Keys"), keyed_columns("round table hanchan key"), rows)

    def results_table(self, facts: Facts, results: Iterable[tuple[Seating, Said]]) -> Table:
        read = [(seating, *result_said(seating, said)) for seating, said in results]
        keys = "round table hanchan player score sticks"
        keys += " wind" if any(winds for *_, winds in read) else ""
        columns = keyed_columns(keys)
        rows = [
            [*_where(facts, seating), player, score, result.sticks, winds[at : at + 1]]
            for seating, result, winds in read
            for at, (player, score) in enumerate(zip(seating.players, result.scores))
        ]
        return Table(tr("Reports"), columns, [row[: len(columns)] for row in rows])


def _where(facts: Facts, seating: Seating) -> list[Cell]:
    return [seating.round, table_label(facts, *seating.key[:2]), seating.hanchan]


SHEETS = RiichiSheets()
