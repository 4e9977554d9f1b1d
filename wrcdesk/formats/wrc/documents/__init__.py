"""What a WRC event puts on paper. The keys are a contract (docs/command-line.md)."""

from collections.abc import Mapping
from functools import partial

from wrcdesk.core.i18n import tr
from wrcdesk.formats.documents import DocumentKind
from wrcdesk.formats.wrc.documents import cards, lists, score_sheets
from wrcdesk.formats.wrc.documents.rules_in_force import rules_in_force

_TABLES = tr("Tables 1-5, 12, or a name")

DOCUMENTS: Mapping[str, DocumentKind] = {
    "pairings": DocumentKind(tr("Pairings by table"), lists.pairings, "before"),
    "pairings-by-name": DocumentKind(tr("Pairings by name"), lists.by_name, "before"),
    "table-cards": DocumentKind(tr("Table cards"), cards.table_cards, "before", _TABLES),
    "score-sheets": DocumentKind(tr("Score sheets"), score_sheets.filled_in, "before", _TABLES),
    "results": DocumentKind(tr("Results"), lists.results, "after"),
    "standings": DocumentKind(tr("Standings"), lists.standings, "so far"),
    "bracket": DocumentKind(tr("Bracket"), partial(lists.bracket, False)),
    "bracket-poster": DocumentKind(tr("Bracket as a poster"), partial(lists.bracket, True)),
    "ranking": DocumentKind(tr("Final ranking"), lists.ranking),
    "players": DocumentKind(tr("Players"), lists.players),
    "draw-tickets": DocumentKind(
        tr("Draw tickets"), cards.draw_tickets, choice=tr("Tickets 1-8, or slot 3")
    ),
    "player-cards": DocumentKind(
        tr("Player cards"), cards.player_cards, "personal", tr("Players 1-8, 41, or a name")
    ),
    "seating-quality": DocumentKind(tr("Seating quality"), lists.seating_quality),
    "rules": DocumentKind(tr("Rules in force"), rules_in_force),
    "blank-score-sheets": DocumentKind(tr("Blank score sheet"), score_sheets.blank),
}
