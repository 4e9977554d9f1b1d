"""The tables of the screen, and the bracket, as sheets for the wall."""

from wrcdesk.content.documents import Document, Drawing, Sheet, listing
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.rules.plan.rounds import missing_labels, round_title
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.shape import FIRST
from wrcdesk.games.riichi.rules.plan.stored import plan_of, stage_name
from wrcdesk.games.riichi.rules.plan.timetable import round_heading
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.riichi.rules.scoring.ties import tie_in_words
from wrcdesk.games.riichi.views import tables
from wrcdesk.games.riichi.views.bracket import knockout_bracket
from wrcdesk.games.riichi.views.names import name_places
from wrcdesk.games.riichi.views.pairings import pairings_by_name, pairings_by_table, table_changes
from wrcdesk.games.riichi.views.quality_report import summary
from wrcdesk.games.riichi.views.ranking import (
    is_between_teams,
    podium_ties,
    ranking_table,
    team_ranking_table,
)
from wrcdesk.games.shared.documents import Scope


def players(facts: Facts, _: Scope) -> Document:
    if not (count := len(facts[Player])):
        raise Refusal(tr("There are no players yet."))
    table = tables.players_table(facts)
    by_number = dict(zip(facts[Player], table.rows))
    rows = [by_number[n] for n in name_places(facts)]
    return listing(table._replace(rows=rows), trn("{n} name", "{n} names", count))


def seating_quality(facts: Facts, _: Scope) -> Document:
    return listing(summary(facts, in_full=False), stage_name(plan_of(facts), FIRST))


def pairings(facts: Facts, scope: Scope) -> Document:
    return listing(pairings_by_table(facts, scope.round), round_heading(facts, scope.round))


def by_name(facts: Facts, scope: Scope) -> Document:
    table = pairings_by_name(facts, scope.round)
    return listing(table, round_heading(facts, scope.round), "table")


def changes(facts: Facts, _: Scope) -> Document:
    if not (table := table_changes(facts)).rows:
        raise Refusal(tr("Nobody's table has changed in a round that is still to be played."))
    count = trn("{n} player has a new table", "{n} players have a new table", len(table.rows))
    note = tr("Only the new tables are shown. All other tables stay as they were.")
    return listing(table, count, note=note)


def still_playing(facts: Facts, code: str) -> str:
    count = len(missing_labels(facts, code))
    return trn("{n} table is not in yet.", "{n} tables are not in yet.", count) if count else ""


def results(facts: Facts, scope: Scope) -> Document:
    code = scope.round
    advice = tr("Please check your score, and tell the desk of any mistake.")
    note = f"{still_playing(facts, code)} {advice}".strip()
    return listing(tables.results_by_table(facts, code), round_title(facts, code), "points", note)


def ranking(facts: Facts, _: Scope) -> Document:
    if not settings(facts).closed:
        raise Refusal(tr("There is no final ranking until the event is closed."))
    note = " ".join(tie_in_words(facts, tie) for tie in podium_ties(facts)[:1])
    whole = listing(ranking_table(facts), strong="rank", note=note)
    if not is_between_teams(facts):
        return whole
    teams = listing(team_ranking_table(facts), strong="rank", note=note)
    return whole._replace(sheets=[*teams.sheets, *listing(ranking_table(facts)).sheets])


def bracket(poster: bool, facts: Facts, _: Scope) -> Document:
    knockout = knockout_bracket(facts)
    if not knockout.tiers:
        raise Refusal(tr("This event has no knockout, so it has no bracket."))
    return Document(tr("Bracket"), knockout.title, [Sheet(Drawing(knockout, poster))])
