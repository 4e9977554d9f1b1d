"""What a WRC event adds to the window."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.formats.wrc.rules.roster import entrants
from wrcdesk.formats.wrc.rules.rounds import (
    current_round,
    is_knockout,
    rounds,
    seatings_of,
    table_title,
)
from wrcdesk.formats.wrc.rules.settings import (
    DRAWING,
    SCORING_OPTIONS,
    SEATING_OPTIONS,
    STRUCTURE_OPTIONS,
    implied_settings,
    settings,
)
from wrcdesk.gui.protocol import Feature, Found, NextStep, RailItem, Section, Template
from wrcdesk.gui.session import Session
from wrcdesk.gui.wrc.commands import commands, go_to_table
from wrcdesk.gui.wrc.emergencies.follow_up import CorrectionWatcher
from wrcdesk.gui.wrc.next_step import next_step

_DONE = "✓"


def _draw_progress(facts: Facts) -> str:
    state = settings(facts).draw_state
    if state == DRAWING:
        return f"{sum(p.seat is not None for p in entrants(facts))}/{len(entrants(facts))}"
    return _DONE if state else ""


def _rounds_progress(knockout: bool, facts: Facts) -> str:
    states = [info.state for info in rounds(facts) if is_knockout(info.code) == knockout]
    return f"{states.count('complete')}/{len(states)}" if set(states) - {"unseated"} else ""


_RAIL = (
    RailItem(
        "players",
        tr("Players"),
        "users",
        "wrc.players_page:PlayersPage",
        lambda facts: str(len(entrants(facts)) or ""),
    ),
    RailItem("draw", tr("Draw"), "dices", "wrc.draw.page:DrawPage", _draw_progress),
    RailItem(
        "qualifying",
        tr("Qualifying"),
        "layout-grid",
        "wrc.rounds_page:QualifyingPage",
        partial(_rounds_progress, False),
    ),
    RailItem("standings", tr("Standings"), "list-ordered", "wrc.standings_page:StandingsPage"),
    RailItem(
        "knockout",
        tr("Knockout"),
        "git-fork",
        "wrc.knockout_page:KnockoutPage",
        partial(_rounds_progress, True),
    ),
    RailItem(
        "ranking",
        tr("Ranking"),
        "trophy",
        "wrc.ranking_page:RankingPage",
        lambda facts: _DONE if settings(facts).closed else "",
    ),
    RailItem("incidents", tr("Incidents"), "life-buoy", "wrc.emergencies.page:IncidentsPage"),
)


class WrcPages:
    templates: Sequence[Template] = (
        Template(
            tr("WRC championship"),
            tr("Riichi mahjong: ten qualifying rounds, then a knockout of the top 32."),
            {},
        ),
        Template(
            tr("EMA weekend"),
            tr("Riichi mahjong: eight rounds under EMA rules, with no cut."),
            {
                "rules": "ema",
                "rounds": "8",
                "cut": "0",
                "sheets": "points",
                "schedule": "optimised",
            },
        ),
    )
    sections: Sequence[Section] = (
        Section(tr("Rounds"), STRUCTURE_OPTIONS),
        Section(tr("Scoring"), SCORING_OPTIONS, implied_settings),
        Section(tr("Seating"), SEATING_OPTIONS),
    )
    imports: Mapping[str, str] = {
        "seating": tr("Import a seating…"),
        "results": tr("Import results…"),
        "penalties": tr("Import penalties…"),
    }
    reports: Mapping[str, str] = {"ema": tr("Export the EMA report…")}
    rounds_a_day = 4
    timetable_note = tr("Optional. The times go on paper and on the clock's countdown.")

    def feature(self, session: Session) -> Feature:
        CorrectionWatcher(session)
        return Feature(_RAIL, commands(session))

    def next_step(self, session: Session) -> NextStep:
        return next_step(session)

    def places(self, session: Session) -> Iterable[Found]:
        from wrcdesk.gui.wrc.emergencies.cases import GROUPS

        for case in (case for cases in GROUPS.values() for case in cases):
            yield Found(case.title, case.detail, partial(case.open, session))
        if info := current_round(session.facts):
            for table in dict.fromkeys(s.table_no for s in seatings_of(session.facts, info.code)):
                go = partial(go_to_table, session, info.code, table)
                yield Found(table_title(info.code, table), info.title, go)

    def show_player(self, session: Session, number: int) -> None:
        from wrcdesk.gui.wrc.player_sheet import PlayerSheet

        PlayerSheet(session, number).open()


PAGES = WrcPages()
