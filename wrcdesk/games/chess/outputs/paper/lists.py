"""The tables of the screen, and the brackets, as sheets for the wall."""

from wrcdesk.content.documents import Document, Drawing, Sheet, listing, signed_by
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.players import MOST_PLAYERS
from wrcdesk.core.problems import Refusal
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.rules.first_stage.standings import rounds_counted
from wrcdesk.games.chess.rules.paired import is_first_stage, number_of
from wrcdesk.games.chess.rules.progress import undrawn_groups
from wrcdesk.games.chess.rules.rounds import round_title
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import disqualified
from wrcdesk.games.chess.rules.settings import ARMAGEDDON, first_stage, has_first_stage, settings
from wrcdesk.games.chess.rules.venues import venue_named
from wrcdesk.games.chess.views import tables
from wrcdesk.games.chess.views.bracket import bracket_of, names_in, parts
from wrcdesk.games.chess.views.pairings import (
    Pairing,
    due_games,
    game_heading,
    game_time,
    only_game,
    pairings,
    pairings_table,
    played_games,
    players_pairings_table,
)
from wrcdesk.games.chess.views.standings import (
    crosstable_note,
    crosstable_of,
    standings_heading,
    standings_table,
    tie_break_notes,
)
from wrcdesk.games.chess.views.tables import game_label
from wrcdesk.games.shared.documents import GameChoice, Scope, venue_title

_MOST_GAMES_LED = 4


def game_choices(facts: Facts, code: str) -> list[GameChoice]:
    """Those that are due."""
    if is_first_stage(code):
        return [GameChoice(0, "", number_of(code) <= rounds_counted(facts))]
    played = played_games(facts, code)
    choices = [
        GameChoice(n, game_label(facts, code, n), n in played) for n in due_games(facts, code)
    ]
    if choices and only_game(pairings(facts, code)):
        return choices
    return [GameChoice(0, tr("The next game of each match"), True), *choices] if choices else []


def list_choices(facts: Facts, code: str) -> list[GameChoice]:
    """Those too that are over."""
    if is_first_stage(code):
        return game_choices(facts, code)
    over = [n for n in played_games(facts, code) if n not in due_games(facts, code)]
    titles = ((n, tr("{game} (over)", game=game_label(facts, code, n))) for n in over)
    return [*game_choices(facts, code), *(GameChoice(n, title, True) for n, title in titles)]


def result_choices(facts: Facts, code: str) -> list[GameChoice]:
    if is_first_stage(code):
        return []
    games = (GameChoice(n, game_label(facts, code, n)) for n in played_games(facts, code))
    return [GameChoice(0, tr("Whole matches")), *games]


def game_pairings(facts: Facts, scope: Scope) -> tuple[list[Pairing], str]:
    """And their heading. A venue's time is too long for it."""
    code, venue = scope.round, scope.venue
    if scope.game not in (0, *due_games(facts, code), *played_games(facts, code)):
        text = tr("{round}: game {n} is not due in any match.")
        raise Refusal(text.format(round=round_title(facts, code), n=scope.game), "game")
    if not (shown := pairings(facts, code, venue or None, scope.game)):
        raise Refusal(tr("No game is due on these boards."))
    number = only_game(shown)
    if venue:
        game = number and game_label(facts, scope.round, number)
        return shown, dotted(venue_title(venue), round_title(facts, code), game)
    return shown, game_heading(facts, code, number)


def players(facts: Facts, scope: Scope) -> Document:
    if not facts[Player]:
        raise Refusal(tr("There are no players yet."))
    table, rated = tables.seeding_table(facts, scope.venue or None), settings(facts).rating_date
    subtitle = dotted(rated and tr("Ratings of {date}", date=rated), venue_title(scope.venue))
    # The seed is the one number that a player has on paper.
    table = tables.fitted(facts, table, "player")
    return listing(table._replace(title=tr("Seeding list")), subtitle, "seed")


def _for_a_venue(facts: Facts, scope: Scope, title: str, in_board_order: bool) -> Document:
    """Its own players, under when they start by its clocks."""
    shown, heading = game_pairings(facts, scope)
    table = players_pairings_table(facts, scope.round, scope.venue, scope.game, in_board_order)
    numbers = sorted({pairing.game.game_no for pairing in shown if pairing.game})
    lead = [
        dotted(
            numbers[1:] and game_label(facts, scope.round, number),
            game_time(facts, scope.round, number, scope.venue),
            settings(facts).stage_of(number).clock,
        )
        for number in numbers[:_MOST_GAMES_LED]
    ]
    arbiter = venue_named(facts, scope.venue).arbiter
    lead += [tr("Arbiter: {name}", name=arbiter)] if arbiter else []
    note = _note(facts, only_game(shown), "")
    strong = "board" if in_board_order else "name"
    return listing(table._replace(title=title), heading, strong, note, lead)


def _note(facts: Facts, number: int | None, more: str) -> str:
    stage = settings(facts).stage_of(number or 1)
    return dotted(
        number and dotted(stage.title, stage.clock),
        stage.key == ARMAGEDDON and tr("A draw sends Black through."),
        more,
    )


def _one_game(facts: Facts, scope: Scope, title: str, blank: str, *unwanted: str) -> Document:
    """White, result and Black."""
    shown, heading = game_pairings(facts, scope)
    table = pairings_table(facts, scope.round, scope.venue or None, scope.game, blank)
    table = tables.fitted(facts, table, "venue", *unwanted)
    scored = any(column.key == "score" for column in table.columns)
    side = tr("The score of the match so far is from White's side.") if scored else ""
    note = _note(facts, only_game(shown), side)
    return listing(table._replace(title=title), heading, "board" if blank else "result", note)


def by_board(facts: Facts, scope: Scope) -> Document:
    if scope.venue:
        return _for_a_venue(facts, scope, tr("Pairings"), in_board_order=True)
    return _one_game(facts, scope, tr("Pairings"), "___ : ___")


def by_name(facts: Facts, scope: Scope) -> Document:
    if scope.venue:
        return _for_a_venue(facts, scope, tr("Pairings by name"), in_board_order=False)
    heading = game_pairings(facts, scope)[1]
    table = players_pairings_table(facts, scope.round, None, scope.game)
    return listing(table._replace(title=tr("Pairings by name")), heading, "board")


def results(facts: Facts, scope: Scope) -> Document:
    if is_first_stage(scope.round):
        scope = scope._replace(game=1)
    if scope.game:
        return _one_game(
            facts, scope, tr("Results"), "", "seed", "country", "rating", "score", "points"
        )
    table = tables.results_table(facts, scope.round, scope.venue or None)
    subtitle = dotted(round_title(facts, scope.round), venue_title(scope.venue))
    note = tr(
        "The score and the games G1, G2, … are from the side of the player named first, who had "
        "White (w) or Black (b)."
    )
    return listing(table._replace(title=tr("Results")), subtitle, "score", note)


def _round_counted(facts: Facts, scope: Scope) -> int:
    """A round of the cup stands for the whole first stage."""
    first_stage(facts)
    if not rounds_counted(facts):
        raise Refusal(tr("No game has been played yet."), "round")
    asked = number_of(scope.round) if is_first_stage(scope.round) else MOST_PLAYERS
    return min(asked, rounds_counted(facts))


def standings(facts: Facts, scope: Scope) -> Document:
    through = _round_counted(facts, scope)
    table, heading = standings_table(facts, through), standings_heading(facts, through)
    return listing(table, heading, "points", "\n".join(tie_break_notes(facts)))


def crosstable(facts: Facts, scope: Scope) -> Document:
    through = _round_counted(facts, scope)
    table, heading = crosstable_of(facts, through), standings_heading(facts, through)
    return listing(table, heading, "points", crosstable_note(facts))


def qualifiers(facts: Facts, _: Scope) -> Document:
    table = tables.qualifiers_table(facts)
    if not table.rows:
        raise Refusal(tr("Nobody has qualified yet."))
    groups = settings(facts).groups
    count = trn("{done} of {n} group", "{done} of {n} groups", groups, done=len(table.rows))
    return _signed(facts, listing(table, count, "name", tables.disqualified_note(facts)))


def ranking(facts: Facts, _: Scope) -> Document:
    table = tables.ranking_table(facts)
    if not table.rows:
        raise Refusal(tr("There is no final ranking until every match is decided."))
    note = tables.shared_ranks_note(facts)
    if disqualified(facts):
        note = joined(" ", [note, tr("The disqualified have no rank and no prize.")])
    return _signed(facts, listing(table, "", "rank", note))


def _signed(facts: Facts, document: Document) -> Document:
    return signed_by(dotted(tr("Chief arbiter"), settings(facts).chief_arbiter), document)


def brackets(poster: bool, facts: Facts, _: Scope) -> Document:
    sheets, undrawn = [], set(undrawn_groups(facts))
    for number, part in enumerate(parts(facts), start=1):
        if part.group not in undrawn:
            bracket = bracket_of(facts, part)
            who = ", ".join(name.with_latin for name in names_in(bracket))
            sheets.append(Sheet(Drawing(bracket, poster), str(number), bracket.title, who))
    if not sheets:
        if has_first_stage(facts):
            raise Refusal(tr("There is no bracket until a cup is drawn."))
        raise Refusal(tr("There are no brackets until the groups are drawn."))
    return Document(tr("Brackets"), "", sheets)
