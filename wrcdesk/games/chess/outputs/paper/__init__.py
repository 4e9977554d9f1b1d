"""What a chess event puts on paper. The keys are a contract (docs/command-line.md)."""

from collections.abc import Mapping
from functools import partial

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import msg
from wrcdesk.games.chess.outputs.paper import cards, lists
from wrcdesk.games.chess.outputs.paper.badges import badges, games_programme
from wrcdesk.games.chess.outputs.paper.rules_in_force import rules_in_force
from wrcdesk.games.chess.rules.paired import is_first_stage
from wrcdesk.games.chess.rules.rounds import boards
from wrcdesk.games.chess.rules.settings import has_first_stage, has_knockout, settings
from wrcdesk.games.chess.rules.time_control import BLITZ
from wrcdesk.games.chess.rules.timetable import timetable
from wrcdesk.games.chess.rules.venues import timetable_at, venues
from wrcdesk.games.chess.views.prizes import HONOURS
from wrcdesk.games.shared.ceremony import ceremony_documents
from wrcdesk.games.shared.documents import DocumentKind, always, on_request
from wrcdesk.games.shared.handouts import (
    badges_kind,
    numbers_kind,
    staff_badges_kind,
    timetable_kind,
)

_BOARDS, _GROUPS = msg("Boards 1-5, 12, or a name"), msg("Groups or parts 1-5, or a name")
_by_venue = partial(DocumentKind, venues=venues)
_of_a_game = partial(_by_venue, timing="before", games=lists.game_choices, routine=always)
_list = partial(_of_a_game, games=lists.list_choices)

_of_a_knockout = partial(DocumentKind, choice=_GROUPS, offered=has_knockout)
_of_a_first_stage = partial(DocumentKind, timing="so far", offered=has_first_stage)
_FEW_BOARDS = 20


def _unless_few(facts: Facts, code: str) -> bool:
    return not is_first_stage(code) or len(boards(facts, code)) > _FEW_BOARDS


def _unless_blitz(facts: Facts, code: str) -> bool:
    """There the players call their result to the desk."""
    return not is_first_stage(code) or settings(facts).ladder[0].kind != BLITZ


DOCUMENTS: Mapping[str, DocumentKind] = {
    "pairings": _list(msg("Pairings by board"), lists.by_board),
    "pairings-by-name": _list(
        msg("Pairings by name"), lists.by_name, in_a_venues_pack=False, routine=_unless_few
    ),
    "name-cards": _of_a_game(
        msg("Name cards"),
        cards.name_cards,
        choice=_BOARDS,
        in_a_venues_pack=False,
        routine=lambda _, code: not is_first_stage(code),
    ),
    "score-sheets": _of_a_game(
        msg("Result slips"), cards.result_slips, choice=_BOARDS, routine=_unless_blitz
    ),
    # A page for each board is too much to print every day.
    "table-cards": _of_a_game(
        msg("Table cards"), cards.table_cards, choice=_BOARDS, routine=on_request
    ),
    "table-numbers": numbers_kind(
        msg("Board numbers"), msg("Board"), "1-5, 12", cards.board_labels
    ),
    "results": _by_venue(msg("Results"), lists.results, "after", games=lists.result_choices),
    "standings": _of_a_first_stage(msg("Standings"), lists.standings),
    "crosstable": _of_a_first_stage(msg("Crosstable"), lists.crosstable),
    "bracket": _of_a_knockout(msg("Brackets"), partial(lists.brackets, False)),
    "bracket-poster": _of_a_knockout(msg("Brackets as posters"), partial(lists.brackets, True)),
    "qualifiers": DocumentKind(
        msg("Qualifiers"), lists.qualifiers, offered=lambda facts: not settings(facts).has_champion
    ),
    "ranking": DocumentKind(msg("Final ranking"), lists.ranking),
    "players": _by_venue(msg("Seeding list"), lists.players),
    **ceremony_documents(HONOURS),
    "timetable": timetable_kind(timetable, timetable_at, venues),
    "badges": badges_kind(badges),
    "staff-badges": staff_badges_kind(games_programme),
    "rules": DocumentKind(msg("Rules in force"), rules_in_force),
    "blank-score-sheets": DocumentKind(msg("Blank result slips"), cards.blank_slips),
}
