"""Score sheets. Players stand in the grid's order, and the row that it asks for stands out."""

from collections.abc import Iterator, Sequence

from wrcdesk.content.cards import Form, FormRow
from wrcdesk.content.documents import Document, Sheet
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import figure, tr
from wrcdesk.games.riichi.outputs.paper.cards import table_sheet
from wrcdesk.games.riichi.rules.attendance.roster import names
from wrcdesk.games.riichi.rules.plan.rounds import round_of, seatings_of
from wrcdesk.games.riichi.rules.plan.settings import Settings, settings
from wrcdesk.games.riichi.rules.plan.timetable import round_heading
from wrcdesk.games.riichi.rules.rows import Seating
from wrcdesk.games.riichi.rules.scoring.hanchan import Scoring
from wrcdesk.games.riichi.rules.scoring.points import shown_points, signed
from wrcdesk.games.riichi.rules.scoring.sheet_codes import sheet_code, sheet_number
from wrcdesk.games.riichi.rules.seating.wind_names import WIND_NAMES, wind_initial
from wrcdesk.games.riichi.views.running_totals import totals_before
from wrcdesk.games.shared.documents import Scope

_HANDS = 15
_NO_PLAYERS = (None,) * 4


def filled_in(facts: Facts, scope: Scope) -> Document:
    code, rules = scope.round, settings(facts)

    def form(seating: Seating) -> Form:
        return Form(
            tr("Table"),
            sheet_number(facts, seating),
            tr("Hanchan {n} of {all}", n=seating.hanchan, all=round_of(facts, code).hanchan)
            if round_of(facts, code).hanchan > 1
            else "",
            tuple(names(facts)[player] for player in seating.players),
            tr("Riichi sticks left"),
            (_wind_row(seating.winds), *_rows(rules, _total_rows(facts, seating))),
            code=sheet_code(facts, seating),
        )

    sheets = [table_sheet(facts, seating, form(seating)) for seating in seatings_of(facts, code)]
    return Document(tr("Score sheet"), round_heading(facts, code), sheets)


def blank(facts: Facts, _: Scope) -> Document:
    rows = (_wind_row(""), *_rows(settings(facts)))
    caption = tr("Round ______     Hanchan ______")
    form = Form(tr("Table"), "", caption, _NO_PLAYERS, tr("Riichi sticks left"), rows)
    return Document(tr("Score sheet"), "", [Sheet(form)])


def uma_in_words(scoring: Scoring) -> str:
    """“+15 +5 −5 −15”, or the three rows of a floating uma."""
    if not scoring.floating:
        return uma_row(scoring.uma)
    one, two, three = map(uma_row, scoring.floating)
    return tr(
        "{one} with one player on {base:,} or more; {three} with three; else {two}",
        one=one,
        two=two,
        three=three,
        base=scoring.count_from,
    )


def uma_row(row: Sequence[int]) -> str:
    return " ".join(("+" if uma > 0 else "") + shown_points(uma).replace("-", "−") for uma in row)


def _total_rows(facts: Facts, seating: Seating) -> tuple[FormRow, ...]:
    """A total that is not known yet is left to be written in."""
    if not (before := totals_before(facts, seating)):
        return ()
    cells = tuple(
        ""
        if total is None
        else tr("starts on {points}", points=signed(total))
        if is_start
        else signed(total)
        for total, is_start in before
    )
    return (FormRow(tr("Total so far"), tr("after penalties"), cells, 1.3, stressed=True),)


def _wind_row(winds: str) -> FormRow:
    to_circle = "    ".join(map(wind_initial, WIND_NAMES))
    return FormRow(
        tr("Wind"), "", tuple(str(WIND_NAMES[wind]) for wind in winds) or (to_circle,) * 4
    )


def _rows(rules: Settings, totals: tuple[FormRow, ...] = ()) -> tuple[FormRow, ...]:
    scoring, in_points = rules.scoring, rules.sheets_carry_points
    total = 4 * scoring.start
    adds_up = tr(
        "Four table scores + 1,000 for each stick left = ______________    must be {total:,}",
        total=total,
    )
    points = _point_rows(scoring) if in_points else ()
    return (
        *totals,
        FormRow(tr("Start"), "", (figure(f"{scoring.start:,}"),) * 4),
        FormRow(hint=tr("Hand, counters")),
        *[FormRow()] * (_HANDS - (3 if in_points else 1)),
        FormRow(tr("Table score"), tr("before uma"), height=1.7, typed_in=not in_points),
        FormRow(tr("Sum"), "", (adds_up,), 1.2),
        *points,
        FormRow(tr("Penalty"), tr("points and reason"), height=1.6),
        FormRow(tr("Signature"), height=1.9),
    )


def _point_rows(scoring: Scoring) -> tuple[FormRow, ...]:
    extras = [] if scoring.count_from == scoring.start else [tr("oka")]
    if scoring.sticks_to_winner:
        extras.append(tr("sticks"))
    uma = "" if scoring.floating else uma_in_words(scoring)
    return (
        *(FormRow("", "", (note,), 0.8) for note in _scoring_notes(scoring)),
        FormRow(tr("Points"), tr("less {base:,}, ÷ 1,000", base=scoring.count_from), height=1.3),
        FormRow(", ".join([tr("Uma"), *extras]), uma, height=1.3),
        FormRow(tr("Points after uma"), tr("before penalties"), height=1.7, typed_in=True),
    )


def _scoring_notes(scoring: Scoring) -> Iterator[str]:
    if scoring.floating:
        yield tr("Uma: {rows}.", rows=uma_in_words(scoring))
    if scoring.ties_by_seat:
        yield tr("Of equal scores, the earlier wind at the start takes the better place.")
    if scoring.rounding == "half-up":
        yield tr("Round to 1,000, with 500 going up. The winner's points make the sum zero.")
    elif scoring.rounding:
        yield tr("Round to 1,000, with 500 going down. The winner's points make the sum zero.")
