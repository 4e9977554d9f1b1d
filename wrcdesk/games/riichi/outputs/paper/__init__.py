"""What a riichi event puts on paper. The keys are a contract (docs/command-line.md)."""

from collections.abc import Mapping
from functools import partial

from wrcdesk.core.i18n import msg
from wrcdesk.games.riichi.outputs.paper import cards, lists, score_sheets
from wrcdesk.games.riichi.outputs.paper.badges import badges
from wrcdesk.games.riichi.outputs.paper.rules_in_force import rules_in_force
from wrcdesk.games.riichi.outputs.paper.standings import GROUP_DOCUMENTS, of_players
from wrcdesk.games.riichi.rules.plan.timetable import timetable
from wrcdesk.games.riichi.rules.rows import TableChange
from wrcdesk.games.riichi.rules.stages.bracket import has_bracket
from wrcdesk.games.riichi.views.prizes import HONOURS
from wrcdesk.games.riichi.views.tables import has_tickets
from wrcdesk.games.shared.ceremony import ceremony_documents
from wrcdesk.games.shared.documents import DocumentKind
from wrcdesk.games.shared.handouts import badges_kind, timetable_kind

_TABLES = msg("Tables 1-5, 12, or a name")


DOCUMENTS: Mapping[str, DocumentKind] = {
    "pairings": DocumentKind(msg("Pairings by table"), lists.pairings, "before"),
    "pairings-by-name": DocumentKind(msg("Pairings by name"), lists.by_name, "before"),
    "table-cards": DocumentKind(msg("Table cards"), cards.table_cards, "before", _TABLES),
    "score-sheets": DocumentKind(msg("Score sheets"), score_sheets.filled_in, "before", _TABLES),
    "table-changes": DocumentKind(
        msg("Changes of table"),
        lists.changes,
        "notice",
        offered=lambda facts: bool(facts[TableChange]),
    ),
    "results": DocumentKind(msg("Results"), lists.results, "after"),
    "standings": DocumentKind(msg("Standings"), of_players, "so far"),
    **GROUP_DOCUMENTS,
    "bracket": DocumentKind(msg("Bracket"), partial(lists.bracket, False), offered=has_bracket),
    "bracket-poster": DocumentKind(
        msg("Bracket as a poster"), partial(lists.bracket, True), offered=has_bracket
    ),
    "ranking": DocumentKind(msg("Final ranking"), lists.ranking),
    "players": DocumentKind(msg("Players"), lists.players),
    "draw-tickets": DocumentKind(
        msg("Draw tickets"),
        cards.draw_tickets,
        choice=msg("Tickets 1-8, or slot 3"),
        offered=has_tickets,
        successors=cards.ticket_successors,
    ),
    "player-cards": DocumentKind(
        msg("Player cards"),
        cards.player_cards,
        "personal",
        msg("Players 1-8, 41, or a name"),
        offered=cards.needs_player_cards,
    ),
    "timetable": timetable_kind(timetable),
    "badges": badges_kind(badges),
    "seating-quality": DocumentKind(msg("Seating quality"), lists.seating_quality),
    **ceremony_documents(HONOURS),
    "rules": DocumentKind(msg("Rules in force"), rules_in_force),
    "blank-score-sheets": DocumentKind(msg("Blank score sheet"), score_sheets.blank),
}
