"""For each board of a game: a result slip, name cards, and a table card."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from wrcdesk.content.cards import Place, Tent
from wrcdesk.content.documents import Content, Document, Sheet
from wrcdesk.content.slips import SLIPS_TO_A_PAGE, NameCard, Side, Slip, SlipWords
from wrcdesk.content.table import Name
from wrcdesk.core.countries import country_name
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import heading
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.outputs.paper.lists import game_pairings
from wrcdesk.games.chess.rules.ladder import BLACK_WINS, DRAW, WHITE_WINS, shown_result
from wrcdesk.games.chess.rules.rounds import (
    match_stage,
    pool_title,
    round_codes,
    round_title,
    seeds_in,
    stage_title,
)
from wrcdesk.games.chess.rules.rows import Game, Player
from wrcdesk.games.chess.rules.seeding import names
from wrcdesk.games.chess.rules.settings import ARMAGEDDON, settings
from wrcdesk.games.chess.rules.slip_identity import slip_identity
from wrcdesk.games.chess.rules.venues import venue_named, venue_of
from wrcdesk.games.chess.views.pairings import Pairing, due_games, game_time, pairings
from wrcdesk.games.chess.views.tables import BLACK, WHITE, game_label
from wrcdesk.games.shared.documents import Scope, venue_title


def _document(
    facts: Facts, scope: Scope, title: str, make: Callable[[Pairing, Game], Iterable[Content]]
) -> Document:
    shown, subtitle = game_pairings(facts, scope)
    sheets = []
    for pairing in shown:
        if (game := pairing.game) and not (scope.game and game.result):
            who = ", ".join(names(facts)[p].with_latin for p in (game.white, game.black))
            label = tr("Board {n}", n=pairing.board)
            sheets += [Sheet(each, str(pairing.board), label, who) for each in make(pairing, game)]
    if scope.game and scope.game not in due_games(facts, scope.round):
        text = tr("{round}: game {n} is not due in any match.")
        raise Refusal(text.format(round=round_title(facts, scope.round), n=scope.game), "game")
    return Document(title, subtitle, sheets)


def _game_title(facts: Facts, game: Game) -> str:
    return game_label(facts, game.round, game.game_no) or round_title(facts, game.round)


def _detail(facts: Facts, code: str, number: int, country: Callable[[str], str] = str) -> str:
    p, seed = facts[Player][number], tr("Seed {n}", n=seeds_in(facts, code)[number])
    return dotted(p.title, p.rating, country(names(facts)[number].country), seed)


def table_cards(facts: Facts, scope: Scope) -> Document:
    def tent(pairing: Pairing, game: Game) -> Iterator[Tent]:
        places = tuple(
            Place(
                names(facts)[number],
                tr("{colour} in game {n}", colour=colour.title, n=game.game_no)
                if pairing.state.is_knockout
                else str(colour.title),
                dotted(_detail(facts, game.round, number), facts[Player][number].venue),
            )
            for number, colour in ((game.white, WHITE), (game.black, BLACK))
        )
        score = pairing.score(game.white)
        caption = dotted(
            match_stage(facts, game.match), score and tr("Match: {score}", score=score)
        )
        yield Tent(tr("Board"), str(pairing.board), places, caption)

    return _document(facts, scope, tr("Table cards"), tent)


def board_labels(facts: Facts) -> list[str]:
    """As many as the fullest round has."""
    numbers = [p.board for code in round_codes(facts) for p in pairings(facts, code) if p.board]
    if not numbers:
        raise Refusal(tr("No round is seated yet. Make the draw first."))
    return [str(n) for n in range(1, max(numbers) + 1)]


def name_cards(facts: Facts, scope: Scope) -> Document:
    def cards(pairing: Pairing, game: Game) -> Iterator[NameCard]:
        stage = stage_title(facts, game.match)
        for number, colour in ((game.white, WHITE), (game.black, BLACK)):
            if scope.venue in ("", venue_of(facts, number)):
                yield NameCard(
                    names(facts)[number],
                    _detail(facts, game.round, number, country_name),
                    dotted(tr("Board {n}", n=pairing.board), colour.title),
                    dotted(stage, game_label(facts, game.round, game.game_no)),
                )

    return _document(facts, scope, tr("Name cards"), cards)


def result_slips(facts: Facts, scope: Scope) -> Document:
    def slip(pairing: Pairing, game: Game) -> Iterator[Slip]:
        stage, number = settings(facts).stage_of(game.game_no), game.game_no
        white, black = (
            (
                names(facts)[player],
                dotted(_detail(facts, game.round, player), facts[Player][player].venue),
            )
            for player in (game.white, game.black)
        )
        when = game_time(facts, game.round, number, scope.venue)
        title = dotted(heading(facts, _game_title(facts, game)), when)
        own = scope.venue and tr("Slip of {venue}", venue=venue_title(scope.venue))
        is_knockout = pairing.state.is_knockout
        where = match_stage(facts, game.match) if is_knockout else pool_title(game.group_no)
        caption = dotted(where, stage.clock, own)
        made = _slip(facts, str(pairing.board), title, caption, white, black)
        first, second = (
            side._replace(elsewhere=_elsewhere(facts, player, scope.venue))
            for side, player in zip(made.sides, (game.white, game.black))
        )
        words = made.words._replace(
            arbiter=dotted(made.words.arbiter, venue_named(facts, scope.venue).arbiter)
        )
        note = heading(facts, _note(facts, pairing, game))
        yield made._replace(
            sides=(first, second), words=words, note=note, identity=slip_identity(facts, game)
        )

    return _document(facts, scope, tr("Result slip"), slip)


def _elsewhere(facts: Facts, player: int, venue: str) -> str:
    if venue in ("", hall := venue_of(facts, player)):
        return ""
    return heading(facts, tr("Signs in {venue}", venue=venue_title(hall)))


def _note(facts: Facts, pairing: Pairing, game: Game) -> str:
    """In words, so that the match's score is not taken for this game's."""
    if settings(facts).stage_of(game.game_no).key == ARMAGEDDON:
        return tr("The match is level. A draw sends Black through.")
    if not pairing.score(game.white):
        return ""
    (upper, lower), sides = pairing.state.play.halves, pairing.state.match.players
    if upper == lower:
        return tr("The match is level at {score}.", score=pairing.score(game.white))
    leader = sides[lower > upper]
    name = names(facts)[leader].short_form
    return tr("{name} leads the match {score}.", name=name, score=pairing.score(leader))


def blank_slips(facts: Facts, _: Scope) -> Document:
    game, caption = tr("Game ______"), tr("Round ______________________")
    slip = _slip(facts, "", game, caption, (None, ""), (None, ""))
    return Document(tr("Result slip"), "", [Sheet(slip)] * SLIPS_TO_A_PAGE)


def _slip(
    facts: Facts,
    board: str,
    game: str,
    caption: str,
    white: tuple[Name | None, str],
    black: tuple[Name | None, str],
) -> Slip:
    both = partial(heading, facts)
    sides = (
        Side(both(str(WHITE.title)), *white, shown_result(WHITE_WINS), shown_result("-+")),
        Side(both(str(BLACK.title)), *black, shown_result(BLACK_WINS), shown_result("+-")),
    )
    columns = tr("Won"), tr("Draw", context="a game's result"), tr("Did not come"), tr("Signature")
    words = SlipWords(both(tr("Board")), tuple(map(both, columns)), both(tr("Arbiter's signature")))
    return Slip(board, game, caption, sides, shown_result(DRAW), words)
