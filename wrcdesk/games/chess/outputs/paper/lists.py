"""The tables of the screen, and the brackets, as sheets for the wall."""

from wrcdesk.content.documents import Document, Drawing, Sheet, listing, signed_by
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.rules.progress import undrawn_groups
from wrcdesk.games.chess.rules.rows import Game, Player
from wrcdesk.games.chess.rules.settings import ARMAGEDDON, settings
from wrcdesk.games.chess.rules.tree import round_title
from wrcdesk.games.chess.views import tables
from wrcdesk.games.chess.views.bracket import bracket_of, parts
from wrcdesk.games.chess.views.pairings import (
    Pairing,
    due_games,
    game_heading,
    only_game,
    pairings,
    pairings_by_name_table,
    pairings_table,
)
from wrcdesk.games.chess.views.tables import game_label
from wrcdesk.games.shared.documents import GameChoice, Scope


def game_choices(facts: Facts, code: str) -> list[GameChoice]:
    played = {g.game_no for g in facts[Game].values() if g.round == code and g.result}
    choices = [GameChoice(n, game_label(facts, n), n in played) for n in due_games(facts, code)]
    if choices and only_game(pairings(facts, code)):
        return choices
    return [GameChoice(0, tr("The next game of each match"), True), *choices] if choices else []


def game_pairings(facts: Facts, scope: Scope) -> tuple[list[Pairing], str]:
    """And their heading."""
    shown = pairings(facts, scope.round, scope.venue or None, scope.game)
    if not shown and scope.game not in (0, *due_games(facts, scope.round)):
        text = tr("{round}: game {n} is not due in any match.")
        raise Refusal(text.format(round=round_title(facts, scope.round), n=scope.game), "game")
    if not shown:
        raise Refusal(tr("No game is due on these boards."))
    return shown, dotted(game_heading(facts, scope.round, only_game(shown)), scope.venue)


def players(facts: Facts, scope: Scope) -> Document:
    if not facts[Player]:
        raise Refusal(tr("There are no players yet."))
    table, rated = tables.seeding_table(facts, scope.venue or None), settings(facts).rating_date
    subtitle = dotted(rated and tr("Ratings of {date}", date=rated), scope.venue)
    # The seed is the one number that a player has on paper.
    table = tables.fitted(facts, table, "player")
    return listing(table._replace(title=tr("Seeding list")), subtitle, "seed")


def by_board(facts: Facts, scope: Scope) -> Document:
    shown, heading = game_pairings(facts, scope)
    table = pairings_table(facts, scope.round, scope.venue or None, scope.game, "___ : ___")
    number, scored = only_game(shown), any(column.key == "score" for column in table.columns)
    stage = settings(facts).stage_of(number or 1)
    note = dotted(
        number and dotted(stage.title, stage.clock),
        stage.key == ARMAGEDDON and tr("A draw sends Black through."),
        scored and tr("The score of the match so far is from White's side."),
    )
    return listing(table._replace(title=tr("Pairings")), heading, "board", note)


def by_name(facts: Facts, scope: Scope) -> Document:
    heading = game_pairings(facts, scope)[1]
    table = pairings_by_name_table(facts, scope.round, scope.venue or None, scope.game)
    return listing(table._replace(title=tr("Pairings by name")), heading, "board")


def results(facts: Facts, scope: Scope) -> Document:
    table = tables.results_table(facts, scope.round, scope.venue or None)
    subtitle = dotted(round_title(facts, scope.round), scope.venue)
    note = tr(
        "The score and the games G1, G2, … are from the side of the player named first, who had "
        "White (w) or Black (b)."
    )
    return listing(table._replace(title=tr("Results")), subtitle, "score", note)


def qualifiers(facts: Facts, _: Scope) -> Document:
    table = tables.qualifiers_table(facts)
    if not table.rows:
        raise Refusal(tr("Nobody has qualified yet."))
    groups = settings(facts).groups
    count = trn("{done} of {n} group", "{done} of {n} groups", groups, done=len(table.rows))
    return _signed(facts, listing(table, count, "name"))


def ranking(facts: Facts, _: Scope) -> Document:
    table = tables.ranking_table(facts)
    if not table.rows:
        raise Refusal(tr("There is no final ranking until every match is decided."))
    note = tr("Players who went out in the same round share a rank.")
    return _signed(facts, listing(table, "", "rank", note))


def _signed(facts: Facts, document: Document) -> Document:
    return signed_by(dotted(tr("Chief arbiter"), settings(facts).chief_arbiter), document)


def brackets(poster: bool, facts: Facts, _: Scope) -> Document:
    sheets, undrawn = [], set(undrawn_groups(facts))
    for number, part in enumerate(parts(facts), start=1):
        if part.group not in undrawn:
            bracket = bracket_of(facts, part)
            lines = (line for box in bracket.tiers[0].boxes for line in box.lines)
            who = ", ".join(line.name.with_latin for line in lines if line.name)
            sheets.append(Sheet(Drawing(bracket, poster), str(number), bracket.title, who))
    if not sheets:
        raise Refusal(tr("There are no brackets until the groups are drawn."))
    return Document(tr("Brackets"), "", sheets)
